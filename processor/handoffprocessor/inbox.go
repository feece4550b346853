package handoffprocessor

import (
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/assemble"
)

// wakeBytes is how much may wait for the next tick. Waking the engine for less costs more than it saves.
const wakeBytes = 1 << 20

// inbox carries batches from the data path to the engine. It never makes the data path wait:
// when it is full it sheds first the content of a batch, and then all of it.
type inbox struct {
	clock    clockwork.Clock
	maxBytes int
	wake     chan struct{}

	mu      sync.Mutex
	waiting []delivery
	// content and outlines are the bytes of whole and of shed batches that have not been digested.
	content, outlines int
	gap               bool
	// vanished counts the spans and log records that were shed without an outline.
	vanished int
}

type delivery struct {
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
	d := delivery{batch: b, bytes: b.Bytes()}
	in.mu.Lock()
	defer in.mu.Unlock()
	// One batch is always let in, however large, unless the engine is behind already.
	if in.content+d.bytes <= in.maxBytes || in.content < wakeBytes {
		in.content += d.bytes
	} else {
		d.batch, d.shed = b.Shed(), true
		if d.bytes = d.batch.Bytes(); in.outlines+d.bytes > in.maxBytes/4 {
			in.gap = true
			in.vanished += len(b.Items)
			return
		}
		in.outlines += d.bytes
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

// drain gives what waits to digest, and returns the time up to which nothing else has come.
// The engine goes by that time, so a backlog never makes a chain look quiet.
func (in *inbox) drain(digest func(assemble.Batch, time.Time)) time.Time {
	in.mu.Lock()
	waiting, now := in.waiting, in.clock.Now()
	if in.gap {
		waiting = append(waiting, delivery{batch: assemble.Batch{AfterGap: true}, at: now})
	}
	in.waiting, in.gap = nil, false
	in.mu.Unlock()

	for i, d := range waiting {
		waiting[i] = delivery{}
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

func (in *inbox) stats() (bytes, vanished int) {
	in.mu.Lock()
	defer in.mu.Unlock()
	return in.content + in.outlines, in.vanished
}
