package delivery

import (
	"context"
	"time"

	"go.opentelemetry.io/collector/component"
	"go.uber.org/zap"
)

const (
	drainPoll = 25 * time.Millisecond
	// leastDrain is for an exporter that stops after others have used up the time.
	leastDrain = time.Second
)

// draining delivers what is queued before it stops. By itself, a queue in memory would give
// each request one last try, and a stored one would wait for a next start that may never come.
type draining[T any] struct {
	queued
	enqueue func(context.Context, T) error
	sender  *sender[T]
}

func (d draining[T]) Start(ctx context.Context, host component.Host) error {
	d.sender.factory.waited.Store(0)
	return d.queued.Start(ctx, host)
}

func (d draining[T]) take(ctx context.Context, data T) error {
	n := d.sender.signal.count(data)
	d.sender.waiting.Add(n)
	err := d.enqueue(ctx, data)
	if err != nil {
		d.sender.waiting.Add(-n)
	}
	return err
}

func (d draining[T]) Shutdown(ctx context.Context) error {
	s := d.sender
	drained := s.drain(ctx)
	s.giveUp()
	switch {
	case drained:
	case s.queue.Get().StorageID != nil:
		s.logger.Warn("The backend did not take everything in time. The rest stays in the queue's storage, and goes out at the next start if that is on a disk")
	default:
		s.logger.Error("The backend did not take everything in time. The rest is lost, because sending_queue has no storage", zap.Int(s.signal.items, s.waiting.Len()))
	}
	return d.queued.Shutdown(ctx)
}

// drain waits until the queue is empty, and reports false if the time ran out first.
func (s *sender[T]) drain(ctx context.Context) bool {
	clock := s.factory.clock
	began, allowed := clock.Now(), max(leastDrain, ShutdownGrace-time.Duration(s.factory.waited.Load()))
	defer func() { s.factory.waited.Add(int64(clock.Since(began))) }()
	// What an earlier run left in the queue was never counted, and shows only as a sender that is kept busy.
	for before := int64(-1); ; {
		pushes, busy := s.activity()
		idle := !busy && s.waiting.Len() == 0
		if late := clock.Since(began) >= allowed || ctx.Err() != nil; late || idle && pushes == before {
			return idle
		}
		before = pushes
		clock.Sleep(drainPoll)
	}
}
