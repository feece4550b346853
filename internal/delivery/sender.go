package delivery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"sync"

	"go.opentelemetry.io/collector/config/configoptional"
	"go.opentelemetry.io/collector/config/configretry"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/consumer/consumererror"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"
	"go.uber.org/zap"
)

var errStopping = errors.New("the collector is stopping")

// sender stands between a queue and the stock exporter, which does the retrying.
type sender[T any] struct {
	factory *factory
	signal  signal[T]
	queue   queueConfig
	// maxBytes is the size past which a request is split, or 0.
	maxBytes int
	send     func(context.Context, T) error

	logger  *zap.Logger
	refused metric.Int64Counter
	labels  metric.MeasurementOption

	lasts  context.Context
	giveUp context.CancelFunc
	// waiting counts the items that were queued and have not left.
	waiting Backlog

	mu     sync.Mutex
	pushes int64
	// sending holds the requests that have left the queue and have no final answer.
	sending map[int64]T
}

func newSender[T any](f *factory, set exporter.Settings, sig signal[T], queue queueConfig) (*sender[T], error) {
	refused, err := set.MeterProvider.Meter("github.com/batondiff/batondiff/internal/delivery").Int64Counter(
		"otelcol_exporter_refused_"+sig.items, metric.WithDescription("Items that the backend refused for good."))
	s := &sender[T]{
		factory: f, signal: sig, queue: queue, logger: set.Logger, sending: map[int64]T{},
		refused: refused, labels: metric.WithAttributes(attribute.String("exporter", set.ID.String())),
	}
	s.lasts, s.giveUp = context.WithCancel(context.Background())
	// The queue's own batcher drops an item that is larger than max_size, without asking the backend.
	if batch := s.queue.Get().Batch.Get(); batch != nil && batch.Sizer == exporterhelper.RequestSizerTypeBytes && sig.part != nil {
		s.maxBytes, batch.MaxSize = int(batch.MaxSize), 0
		if batch.MinSize == 0 {
			s.queue.Get().Batch = configoptional.None[exporterhelper.BatchConfig]()
		}
	}
	return s, err
}

func (s *sender[T]) options(stock queued, send func(context.Context, T) error) []exporterhelper.Option {
	s.send = send
	if stock.Capabilities().MutatesData {
		// A request that is refused is still needed, to be split or named.
		s.send = func(ctx context.Context, data T) error { return send(ctx, s.signal.clone(data)) }
	}
	// It only ever sees errStopping. A stored queue keeps a request only if a retry was cut short by shutdown.
	untilShutdown := configretry.NewDefaultBackOffConfig()
	untilShutdown.MaxElapsedTime = 0
	return []exporterhelper.Option{
		exporterhelper.WithStart(stock.Start), exporterhelper.WithShutdown(stock.Shutdown),
		exporterhelper.WithCapabilities(consumer.Capabilities{}), exporterhelper.WithTimeout(exporterhelper.TimeoutConfig{}),
		exporterhelper.WithQueue(s.queue), exporterhelper.WithRetry(untilShutdown),
	}
}

func (s *sender[T]) push(ctx context.Context, data T) error {
	s.mu.Lock()
	s.pushes++
	number := s.pushes
	s.sending[number] = data
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.sending, number)
	}()

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(s.lasts, cancel)()
	err := s.deliver(ctx, data)
	if errors.Is(err, errStopping) {
		return errStopping
	}
	s.waiting.Add(-s.signal.count(data))
	if err != nil {
		return consumererror.NewPermanent(err)
	}
	return nil
}

func (s *sender[T]) activity() (pushes int64, busy bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pushes, len(s.sending) > 0
}

// tooLarge matches the answers of gRPC servers, of HTTP proxies and of the stock HTTP receiver, which says 400.
var tooLarge = regexp.MustCompile(`(?i)Status Code 413|larger than max|too large`)

// deliver halves a request for as long as it is too large, so that one item is refused only for itself.
func (s *sender[T]) deliver(ctx context.Context, data T) error {
	if s.lasts.Err() != nil {
		return errStopping
	}
	n := s.signal.count(data)
	divisible := n > 1 && s.signal.part != nil
	if !divisible || s.maxBytes == 0 || s.signal.bytes(data) <= s.maxBytes {
		switch err := s.send(ctx, data); {
		case err == nil:
			return nil
		case !consumererror.IsPermanent(err) && s.lasts.Err() != nil:
			return errStopping
		case !divisible || !tooLarge.MatchString(err.Error()):
			s.lose(ctx, int64(n), err, data)
			return err
		}
	}
	first := s.deliver(ctx, s.signal.part(data, 0, n/2))
	second := s.deliver(ctx, s.signal.part(data, n/2, n))
	if errors.Is(second, errStopping) {
		return second
	}
	return cmp.Or(first, second)
}

// lose reports n items, which are among those of the requests.
func (s *sender[T]) lose(ctx context.Context, n int64, cause error, requests ...T) {
	s.refused.Add(ctx, n, s.labels)
	fields := []zap.Field{zap.Int64(s.signal.items, n), zap.Error(cause)}
	if ids := s.signal.traceIDs(requests); len(ids) > 0 {
		fields = append(fields, zap.Strings("trace_ids", ids))
	}
	s.logger.Error(fmt.Sprintf("The backend refused %s for good; they are lost", s.signal.noun), fields...)
}
