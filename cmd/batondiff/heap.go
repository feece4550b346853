package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// Go lets a heap grow by as much as is live. Held chains are mostly text, which costs nothing to
// mark, so a large heap is worth collecting more often. A small one is not.
const (
	spareHeapBytes = 32 << 20
	minGCPercent   = 40
	maxGCPercent   = 100
)

func gcPercent(liveBytes uint64) int {
	return int(min(max(100*spareHeapBytes/max(liveBytes, 1), minGCPercent), maxGCPercent))
}

// paceHeap runs until ctx ends, unless the user has set GOGC.
func paceHeap(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for ticks, percent := time.Tick(250*time.Millisecond), maxGCPercent; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		metrics.Read(live)
		if next := gcPercent(live[0].Value.Uint64()); next != percent {
			percent = next
			debug.SetGCPercent(percent)
		}
	}
}
