package page

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/report/patterns"
)

// patience is how long a job may keep requests waiting. After that they show what there is.
const patience = 100 * time.Millisecond

// job is work that may take longer than a request should. One runs at a time, and goes on without the request.
type job[T any] struct {
	mu     sync.Mutex
	latest *attempt[T]
}

type attempt[T any] struct {
	began time.Time
	done  chan struct{}
	// The rest is set when done is closed.
	ended  time.Time
	result T
	err    error
}

func (a *attempt[T]) finished() bool {
	select {
	case <-a.done:
		return true
	default:
		return false
	}
}

// start returns the attempt that is running or that ended within fresh, and else a new one.
func (j *job[T]) start(h *Handler, fresh time.Duration, work func(context.Context) (T, error)) *attempt[T] {
	j.mu.Lock()
	defer j.mu.Unlock()
	if a := j.latest; a != nil && (!a.finished() || h.clock.Since(a.ended) < fresh) {
		return a
	}
	a := &attempt[T]{began: h.clock.Now(), done: make(chan struct{})}
	h.jobs.Go(func() {
		a.result, a.err = work(h.lifetime)
		a.ended = h.clock.Now()
		close(a.done)
	})
	j.latest = a
	return a
}

// await reports whether the attempt ends within its patience.
func (a *attempt[T]) await(clock clockwork.Clock) bool {
	timer := clock.NewTimer(patience - clock.Since(a.began))
	defer timer.Stop()
	select {
	case <-a.done:
	case <-timer.Chan():
	}
	return a.finished()
}

// readLedger gives the incidents the records that they have not had.
func (h *Handler) readLedger(ctx context.Context) (none struct{}, err error) {
	l, err := h.ledger(ctx)
	if err != nil {
		return none, err
	}
	for {
		records, next, err := l.After(ctx, h.replayed.Load())
		if err != nil || next == h.replayed.Load() {
			return none, err
		}
		h.incidents.Add(records)
		h.replayed.Store(next)
	}
}

// catchUp brings incidents that come from the ledger up to date. If that takes long, it says how far it is.
func (h *Handler) catchUp(ctx context.Context) (progress string, err error) {
	if !h.replaying {
		return "", nil
	}
	a := h.replay.start(h, 0, h.readLedger)
	if a.await(h.clock) {
		return "", a.err
	}
	l, err := h.ledger(ctx)
	if err != nil {
		return "", err
	}
	head, err := l.Head(ctx)
	return fmt.Sprintf("record %s of %s", number(h.replayed.Load()), number(head.Seq)), err
}

// whenReplayed keeps programs from taking a part of the incidents for all.
func (h *Handler) whenReplayed(next http.Handler) http.Handler {
	if !h.replaying {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		a := h.replay.start(h, 0, h.readLedger)
		select {
		case <-r.Context().Done():
		case <-a.done:
			if a.err != nil {
				http.Error(w, a.err.Error(), http.StatusServiceUnavailable)
				return
			}
			next.ServeHTTP(w, r)
		}
	})
}

// compared is how many of the newest chains the patterns are sought in.
const compared = 2000

func (h *Handler) loadPatterns(*http.Request) (view, error) {
	a := h.patterns.start(h, 10*time.Second, func(ctx context.Context) (patterns.Report, error) {
		chains, err := h.archive.newest(ctx, compared)
		return patterns.Find(chains), err
	})
	if !a.await(h.clock) {
		return view{template: "comparing", reload: 1}, nil
	}
	return view{template: "patterns", data: map[string]any{"Report": a.result, "Ledger": h.ledger != nil, "Most": compared}}, a.err
}
