package reportexporter

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

const (
	// queuedReports is how many batches' text waits for a slow terminal before more is dropped.
	queuedReports = 256
	// drainTimeout is how long a stuck terminal may hold up shutdown.
	drainTimeout = 3 * time.Second
	// eventsEvery is how often events that no span caused, such as a mute, are looked for.
	eventsEvery = time.Second
)

// reportExporter writes from a goroutine of its own, because a paused terminal or a full pipe blocks for ever.
type reportExporter struct {
	id       component.ID
	opts     report.TextOptions
	out      io.Writer
	clock    clockwork.Clock
	logger   *zap.Logger
	interval time.Duration

	mu     sync.Mutex
	report *printer

	texts   chan string
	dropped atomic.Int64
	stop    context.CancelFunc
	done    chan struct{}
	polling delivery.Loop
}

func newReportExporter(id component.ID, cfg *Config, out io.Writer, clock clockwork.Clock, logger *zap.Logger) *reportExporter {
	return &reportExporter{
		id: id, out: out, clock: clock, logger: logger, interval: cfg.SummaryInterval,
		opts:  report.TextOptions{Color: report.WantsColor(out), Info: cfg.Info, Diff: cfg.Diff, EveryRun: cfg.EveryRun},
		texts: make(chan string, queuedReports),
		done:  make(chan struct{}),
	}
}

func (e *reportExporter) start(_ context.Context, host component.Host) error {
	e.report = newReport(e.opts, incident.SharedOrNew(host.GetExtensions(), e.clock), e.id.String())
	e.polling.Start(e.clock, eventsEvery, func(context.Context) { e.tell(nil) })
	var ctx context.Context
	ctx, e.stop = context.WithCancel(context.Background())
	go e.write(ctx)
	return nil
}

func (e *reportExporter) consume(_ context.Context, traces ptrace.Traces) error {
	if records := record.FromSpans(traces); len(records) > 0 {
		e.tell(records)
	}
	return nil
}

func (e *reportExporter) tell(records []record.Record) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if text := e.report.add(records); text != "" {
		select {
		case e.texts <- text:
		default:
			e.dropped.Add(1)
		}
	}
}

func (e *reportExporter) write(ctx context.Context) {
	defer close(e.done)
	var tick <-chan time.Time
	if e.interval > 0 {
		ticker := e.clock.NewTicker(e.interval)
		defer ticker.Stop()
		tick = ticker.Chan()
	}
	for {
		select {
		case text := <-e.texts:
			e.print(text)
		case <-tick:
			e.printTotals()
		case <-ctx.Done():
			for len(e.texts) > 0 {
				e.print(<-e.texts)
			}
			e.printTotals()
			return
		}
	}
}

func (e *reportExporter) printTotals() {
	e.mu.Lock()
	totals := e.report.changedTotals()
	e.mu.Unlock()
	e.print(totals)
}

func (e *reportExporter) print(text string) {
	if dropped := e.dropped.Swap(0); dropped > 0 {
		text += "(" + report.Count(int(dropped), "report") + " left out: the output could not keep up)\n\n"
	}
	if text == "" {
		return
	}
	if _, err := io.WriteString(e.out, text); err != nil {
		e.logger.Warn("Cannot print findings", zap.Error(err))
	}
}

func (e *reportExporter) shutdown(ctx context.Context) error {
	if !e.polling.Stop() {
		return nil
	}
	e.tell(nil)
	e.stop()
	// Nothing is logged here: standard error is often the same stuck terminal.
	timeout := e.clock.NewTimer(drainTimeout)
	defer timeout.Stop()
	select {
	case <-e.done:
	case <-timeout.Chan():
	case <-ctx.Done():
	}
	return nil
}
