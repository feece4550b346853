// Package judge asks a model about a sample of chains, off to the side of their analysis.
// Whatever goes wrong with the model costs a result, which is counted, and nothing else.
package judge

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"sync"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/endpoint"
	"github.com/batondiff/batondiff/internal/judge/score"
	"github.com/batondiff/batondiff/internal/record"
)

// Judge is safe for concurrent use.
type Judge struct {
	cfg       Config
	limits    score.Limits
	telemetry component.TelemetrySettings
	client    client
	pace      pace
	tally     *tally

	queue   chan *Case
	stop    context.CancelFunc
	workers sync.WaitGroup
	// pending counts the cases that wait or are being judged.
	pending sync.WaitGroup

	mu     sync.Mutex
	closed []*Case
}

// Case is the questions about one chain. It shares no memory with the chain's texts.
type Case struct {
	// Scores and Findings are the answers. They are complete once Closed has returned the case.
	Scores   []record.Score
	Findings []record.Finding

	// grading is nil when there are no rubrics.
	grading *grading
	doubts  []doubt
}

func (c *Case) questions() int {
	if c.grading == nil {
		return len(c.doubts)
	}
	return len(c.doubts) + 1
}

// New returns a judge for a valid configuration. It calls no one before Start.
func New(cfg Config, limits score.Limits, telemetry component.TelemetrySettings, clock clockwork.Clock) (*Judge, error) {
	address, err := completionsURL(cfg.Client.Endpoint)
	if err != nil {
		return nil, err
	}
	tally, err := newTally(telemetry)
	if err != nil {
		return nil, err
	}
	return &Judge{
		cfg: cfg, limits: limits, telemetry: telemetry, tally: tally, queue: make(chan *Case, cfg.QueueSize), stop: func() {},
		client: client{cfg: cfg, url: address, clock: clock}, pace: newPace(clock, cfg.TokensPerHour),
	}, nil
}

// Start says where content will go, and begins to take cases. They are judged until Stop, or until ctx ends.
func (j *Judge) Start(ctx context.Context, extensions map[component.ID]component.Component) error {
	// Without a tracer the client adds no spans, and leaves the judge's own trace id in place.
	untraced := j.telemetry
	untraced.TracerProvider = nil
	var err error
	if j.client.http, err = j.cfg.Client.ToClient(ctx, extensions, untraced); err != nil {
		return fmt.Errorf("judge: %w", err)
	}
	j.client.http.CheckRedirect = endpoint.NoRedirects
	j.telemetry.Logger.Warn(fmt.Sprintf("The judge is on: prompts, messages and tool results from traces will be sent to %s://%s, for the model %s.",
		j.client.url.Scheme, j.client.url.Host, j.cfg.Model))

	ctx, j.stop = context.WithCancel(ctx)
	for range j.cfg.Concurrency {
		j.workers.Go(func() {
			for c := range j.queue {
				j.try(ctx, c)
			}
		})
	}
	return nil
}

// Stop gives up the cases that are not yet judged. It is called once, and no Submit may follow.
func (j *Judge) Stop() {
	j.stop()
	close(j.queue)
	j.workers.Wait()
	if j.client.http != nil {
		j.client.http.CloseIdleConnections()
	}
}

// Prepare returns the case of a closed chain, or nil if the chain is not to be judged.
func (j *Judge) Prepare(p *checks.Pass, c record.Chain) *Case {
	if len(p.Turns) == 0 || c.Unchecked != "" || !j.sampled(c.TraceIDs[0]) && (!j.cfg.Flagged || !c.Flagged) {
		return nil
	}
	prepared := &Case{doubts: doubtsOf(p, j.cfg.SecondOpinions)}
	switch rubrics := j.cfg.rubrics(); {
	case len(rubrics) == 0:
	case p.Turns[0].Blind != nil || score.Answerer(p.Chain).Blind != nil:
		j.tally.count(&failure{outcome: Blind, detail: "the trace does not show its request or its answer"}, 1)
	default:
		prepared.grading = newGrading(p.Chain, c, rubrics, j.cfg.MaxInputTokens*bytesPerToken)
	}
	if prepared.questions() == 0 {
		return nil
	}
	return prepared
}

// sampled gives the same answer in every collector and every run. Not all SDKs' ids are random, hence the hash.
func (j *Judge) sampled(traceID string) bool {
	n, _ := strconv.ParseUint(record.ID("judge", traceID)[:8], 16, 32)
	return float64(n) < j.cfg.SamplingPercentage/100*(math.MaxUint32+1)
}

// Submit queues a case, and reports false if there is no room. Only with wait does it ever block.
func (j *Judge) Submit(c *Case, wait bool) bool {
	j.pending.Add(1)
	if wait {
		j.queue <- c
		return true
	}
	select {
	case j.queue <- c:
		return true
	default:
		j.pending.Done()
		j.tally.count(&failure{outcome: QueueFull, detail: "the judge is slower than the chains come"}, c.questions())
		return false
	}
}

// Wait returns when every case submitted so far is closed.
func (j *Judge) Wait() { j.pending.Wait() }

// Closed returns the cases that have been finished since the last call, with answers or without.
func (j *Judge) Closed() []*Case {
	j.mu.Lock()
	defer j.mu.Unlock()
	closed := j.closed
	j.closed = nil
	return closed
}

func (j *Judge) try(ctx context.Context, c *Case) {
	defer j.pending.Done()
	// A fault on a handoff is the cause of a low score, so it is listed first.
	var low []record.Finding
	if c.grading != nil {
		var f *failure
		c.Scores, low, f = j.grade(ctx, c.grading)
		j.tally.count(f, 1)
	}
	for _, d := range c.doubts {
		found, f := j.settle(ctx, d)
		if j.tally.count(f, 1); found != nil {
			c.Findings = append(c.Findings, *found)
		}
	}
	c.Findings = append(c.Findings, low...)
	j.mu.Lock()
	defer j.mu.Unlock()
	j.closed = append(j.closed, c)
}
