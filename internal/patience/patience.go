// Package patience bounds how long draining a queue may delay the collector's exit.
// The exporter helper waits for every queued request, however long each one hangs.
package patience

import (
	"context"
	"time"

	"github.com/jonboulle/clockwork"
)

// Grace is how long a shutdown waits before it cancels what is left.
const Grace = 10 * time.Second

// Limit cancels calls that are still running a Grace after shutdown began.
type Limit struct {
	clock  clockwork.Clock
	lasts  context.Context
	giveUp context.CancelFunc
}

// NewLimit returns a Limit that cancels nothing until Shutdown is called.
func NewLimit(clock clockwork.Clock) *Limit {
	lasts, giveUp := context.WithCancel(context.Background())
	return &Limit{clock: clock, lasts: lasts, giveUp: giveUp}
}

// Bound returns call with a context that the limit cancels.
func Bound[T any](l *Limit, call func(context.Context, T) error) func(context.Context, T) error {
	return func(ctx context.Context, data T) error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(l.lasts, cancel)()
		return call(ctx, data)
	}
}

// Shutdown runs drain, and cancels the bound calls if it takes longer than Grace.
func (l *Limit) Shutdown(ctx context.Context, drain func(context.Context) error) error {
	defer l.giveUp()
	defer l.clock.AfterFunc(Grace, l.giveUp).Stop()
	return drain(ctx)
}

// BoundShutdown is Bound for a component's own shutdown function.
func BoundShutdown(l *Limit, shutdown func(context.Context) error) func(context.Context) error {
	bound := Bound(l, func(ctx context.Context, _ struct{}) error { return shutdown(ctx) })
	return func(ctx context.Context) error { return bound(ctx, struct{}{}) }
}

// Await returns when done is true or the limit has passed.
func (l *Limit) Await(done func() bool) {
	const poll = 25 * time.Millisecond
	for !done() && l.lasts.Err() == nil {
		l.clock.Sleep(poll)
	}
}
