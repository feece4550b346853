package ledgerexporter

import (
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/extension/xextension/storage"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	causeOverflow = "the ledger's queue was full"
	causeCrash    = "the collector did not stop in good order, so the chains that it held are missing"

	holesKey = "v1/holes"
	// maxHoles bounds what a collector that keeps crashing beside a dead database remembers.
	maxHoles = 100
)

// holes remembers what the ledger has missed until the ledger can be told.
type holes struct {
	clock clockwork.Clock

	mu    sync.Mutex
	store storage.Client
	saved savedHoles
}

type savedHoles struct {
	// Alive is when the collector last ran. It is zero after an orderly stop.
	Alive time.Time `json:"alive,omitzero"`
	// Growing is the hole of a queue that has overflowed, and Closed are those that no longer change.
	Growing record.Hole   `json:"growing,omitzero"`
	Closed  []record.Hole `json:"closed,omitempty"`
}

// open takes up what an earlier run left in a storage.
func (h *holes) open(ctx context.Context, store storage.Client) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.store = store
	if data, err := store.Get(ctx, holesKey); err != nil || json.Unmarshal(data, &h.saved) != nil {
		h.saved = savedHoles{}
	}
	now := h.clock.Now().UTC()
	if !h.saved.Alive.IsZero() {
		h.add(record.Hole{Cause: causeCrash, From: h.saved.Alive, To: now})
	}
	h.save(ctx, now)
}

func (h *holes) add(hole record.Hole) {
	if n := len(h.saved.Closed); n >= maxHoles {
		h.saved.Closed[n-1].Widen(hole.Cause, hole.Spans, hole.To)
	} else {
		h.saved.Closed = append(h.saved.Closed, hole)
	}
}

func (h *holes) overflowed(spans int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.saved.Growing.Widen(causeOverflow, spans, h.clock.Now())
}

// tell gives the holes to note, and forgets them if that succeeds. It is never called from two goroutines at once.
func (h *holes) tell(ctx context.Context, note func(context.Context, []record.Hole) error) error {
	h.mu.Lock()
	if h.saved.Growing.Cause != "" {
		h.add(h.saved.Growing)
		h.saved.Growing = record.Hole{}
	}
	told := slices.Clone(h.saved.Closed)
	h.mu.Unlock()

	err := note(ctx, told)

	h.mu.Lock()
	defer h.mu.Unlock()
	if err == nil {
		h.saved.Closed = nil
	}
	h.save(ctx, h.clock.Now().UTC())
	return err
}

// close marks the stop as orderly.
func (h *holes) close(ctx context.Context) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.save(ctx, time.Time{})
	return h.store.Close(ctx)
}

func (h *holes) save(ctx context.Context, alive time.Time) {
	h.saved.Alive = alive
	if data, err := json.Marshal(h.saved); err == nil {
		_ = h.store.Set(ctx, holesKey, data) // The queue shares this storage, and reports its failures.
	}
}
