package delivery

import (
	"context"
	"time"

	"github.com/jonboulle/clockwork"
)

// ShutdownGrace is how long a shutdown waits before it cancels what is left.
const ShutdownGrace = 10 * time.Second

// ShutdownLimit cancels calls that are still running ShutdownGrace after shutdown began.
type ShutdownLimit struct {
	clock  clockwork.Clock
	lasts  context.Context
	giveUp context.CancelFunc
}

// NewShutdownLimit returns a ShutdownLimit that cancels nothing until Shutdown is called.
func NewShutdownLimit(clock clockwork.Clock) *ShutdownLimit {
	lasts, giveUp := context.WithCancel(context.Background())
	return &ShutdownLimit{clock: clock, lasts: lasts, giveUp: giveUp}
}

// Bound returns call with a context that the limit cancels.
func Bound[T any](l *ShutdownLimit, call func(context.Context, T) error) func(context.Context, T) error {
	return func(ctx context.Context, data T) error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(l.lasts, cancel)()
		return call(ctx, data)
	}
}

// Shutdown runs drain, and cancels the bound calls if it takes longer than ShutdownGrace.
func (l *ShutdownLimit) Shutdown(ctx context.Context, drain func(context.Context) error) error {
	defer l.giveUp()
	defer l.clock.AfterFunc(ShutdownGrace, l.giveUp).Stop()
	return drain(ctx)
}

// BoundShutdown is Bound for a component's own shutdown function.
func BoundShutdown(l *ShutdownLimit, shutdown func(context.Context) error) func(context.Context) error {
	bound := Bound(l, func(ctx context.Context, _ struct{}) error { return shutdown(ctx) })
	return func(ctx context.Context) error { return bound(ctx, struct{}{}) }
}

// Await returns when done is true or the limit has passed.
func (l *ShutdownLimit) Await(done func() bool) {
	const poll = 25 * time.Millisecond
	for !done() && l.lasts.Err() == nil {
		l.clock.Sleep(poll)
	}
}
