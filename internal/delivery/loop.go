package delivery

import (
	"context"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
)

// Loop does a component's periodic work. The zero value is ready, and may be stopped without having been started.
type Loop struct {
	stop    context.CancelFunc
	running sync.WaitGroup
}

// Start calls work at an interval, with a context that Stop cancels.
func (l *Loop) Start(clock clockwork.Clock, interval time.Duration, work func(context.Context)) {
	ctx, stop := context.WithCancel(context.Background())
	l.stop = stop
	ticker := clock.NewTicker(interval)
	l.running.Go(func() {
		defer ticker.Stop()
		for {
			select {
			case <-ticker.Chan():
				work(ctx)
			case <-ctx.Done():
				return
			}
		}
	})
}

// Stop returns when the work has ended, and reports whether it had been started.
func (l *Loop) Stop() bool {
	if l.stop == nil {
		return false
	}
	l.stop()
	l.running.Wait()
	return true
}
