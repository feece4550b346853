package handoffprocessor

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/engine/assemble"
)

// wakeBytes is how much may wait for the next tick. Waking the engine for less costs more than it saves.
const wakeBytes = 1 << 20

// inbox carries batches from the data path to the engine. It never makes the data path wait:
// as it fills it sheds the content of more and more traces, and in the end whole batches.
type inbox struct {
	clock    clockwork.Clock
	maxBytes int
	wake     chan struct{}
	// closing is set at shutdown, when no more comes and all that is open must be analysed.
	closing atomic.Bool

	mu      sync.Mutex
	waiting []arrival
	// content and outlines are the bytes of whole and of shed batches that have not been digested.
	content, outlines int
	gap               bool
	// vanished counts the spans and log records that were shed without an outline.
	vanished int
}

type arrival struct {
	batch assemble.Batch
	at    time.Time
	bytes int
	shed  bool
}

func newInbox(clock clockwork.Clock, maxBytes int) *inbox {
	return &inbox{clock: clock, maxBytes: maxBytes, wake: make(chan struct{}, 1)}
}

func (in *inbox) put(b assemble.Batch) {
	if b.Empty() {
		return
	}
	bytes := b.Bytes()
	in.mu.Lock()
	defer in.mu.Unlock()
	d := arrival{batch: b, bytes: bytes}
	share := in.shareToShed(bytes)
	if share > 0 {
		d.batch, d.shed = b.Shed(share), share == 1
		d.bytes = d.batch.Bytes()
	}
	switch {
	case !d.shed:
		in.content += d.bytes
	case in.outlines+d.bytes <= in.maxBytes/4:
		in.outlines += d.bytes
	default:
		in.gap = true
		in.vanished += len(b.Items)
		return
	}
	d.at, d.batch.AfterGap, in.gap = in.clock.Now(), in.gap, false
	in.waiting = append(in.waiting, d)
	if in.content >= wakeBytes {
		select {
		case in.wake <- struct{}{}:
		default:
		}
	}
}

// shareToShed rises from 0 to 1 over the last third of the inbox.
func (in *inbox) shareToShed(bytes int) float64 {
	switch {
	// One batch is always let in, however large, unless the engine is behind already.
	case in.content < wakeBytes:
		return 0
	case in.content+bytes > in.maxBytes:
		return 1
	}
	return 3*float64(in.content)/float64(in.maxBytes) - 2
}

// drain gives what waits to digest, and returns the time up to which nothing else has come.
// The engine goes by that time, so a backlog never makes a chain look quiet.
func (in *inbox) drain(digest func(assemble.Batch, time.Time)) time.Time {
	in.mu.Lock()
	waiting, now := in.waiting, in.clock.Now()
	if in.gap {
		waiting = append(waiting, arrival{batch: assemble.Batch{AfterGap: true}, at: now})
	}
	in.waiting, in.gap = nil, false
	in.mu.Unlock()

	for i, d := range waiting {
		waiting[i] = arrival{}
		digest(d.batch, d.at)
		in.mu.Lock()
		if d.shed {
			in.outlines -= d.bytes
		} else {
			in.content -= d.bytes
		}
		in.mu.Unlock()
	}
	return now
}

// piling reports whether the engine should use every core.
func (in *inbox) piling() bool {
	bytes, _ := in.stats()
	return bytes > in.maxBytes/4 || in.closing.Load()
}

func (in *inbox) stats() (bytes, vanished int) {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.content + in.outlines, in.vanished
}
