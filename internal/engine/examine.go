package engine

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/record"
)

// occasion is why a run is looked at.
type occasion uint8

const (
	onSchedule occasion = iota
	underPressure
	beforeRestart
	atTheEnd
)

// verdict is the result of one look at a run.
type verdict struct {
	// result is nil when there is nothing to say.
	result   *record.Chain
	closed   bool
	patience time.Duration
}

// examine analyses runs and publishes what is new. It returns the runs as they are after joining.
func (e *Engine) examine(runs []*run, now time.Time, why occasion) []*run {
	runs = e.survey(runs)
	verdicts := make([]verdict, len(runs))
	var oneLarge sync.Mutex
	e.parallel(len(runs), func(i int) {
		r := runs[i]
		// An analysis needs several times the size of its run.
		if r.bytes > e.budget.Chain/2 {
			oneLarge.Lock()
			defer oneLarge.Unlock()
		}
		if stack := guarded(func() { verdicts[i] = e.decide(r, now, why) }); stack != nil {
			r.crashed(stack)
			verdicts[i] = verdict{result: r.bareRecord(r.loss), closed: true}
		}
	})
	for i, r := range runs {
		e.conclude(r, verdicts[i], now)
	}
	return runs
}

// decide runs beside other calls of itself, and changes nothing outside its run.
func (e *Engine) decide(r *run, now time.Time, why occasion) verdict {
	quiet := now.Sub(r.lastArrival)
	v := verdict{patience: e.patience(r)}
	switch why {
	case onSchedule:
		v.closed = quiet >= v.patience
	case beforeRestart:
		v.closed = v.patience <= e.opts.Timing.Grace || r.loss != nil
	default:
		v.closed = true
	}
	c := r.built
	switch {
	case !v.closed && (r.loss != nil || e.replaying), c != nil && judge.Own(c):
	case r.loss != nil:
		v.result = e.unchecked(r, r.loss)
	case c == nil:
	case !v.closed && quiet < e.opts.Timing.Grace:
		v.result = e.analyseOpen(r, r.buildSettled(&e.responses, now.Add(-e.opts.Timing.Grace)))
	case !v.closed:
		v.result = e.analyseOpen(r, c)
	case why == underPressure && v.patience > e.opts.Timing.Grace && quiet < min(v.patience, DefaultTiming().Idle):
		v.result = e.analyseEarly(r)
	default:
		if why == underPressure && quiet < min(e.opts.Timing.Grace, DefaultTiming().Grace) {
			r.markSilences(c, roomForCall, closedEarly) // Another process's batch may still be due.
		}
		v.result = e.analyse(r, c, true)
		v.result.Unchecked = e.halved(r, why)
	}
	if v.result != nil && !v.closed {
		e.awaitNames(r, c, v.result, now)
	}
	return v
}

// awaitNames holds back what would go out under a stand-in name while the span with the real one is still due.
// A loop cannot wait for its agent to end, so it is held only until the next batch has had time to come.
func (e *Engine) awaitNames(r *run, c *chain.Chain, result *record.Chain, now time.Time) {
	// The result may be of fewer spans than the chain, in which the stand-in has then given way already.
	awaited, replaced := false, false
	for _, f := range result.Findings {
		for _, agent := range []string{f.Agent, f.From, f.To} {
			i := slices.IndexFunc(c.Turns, func(t *chain.Turn) bool { return t.Agent == agent })
			awaited = awaited || i >= 0 && c.Turns[i].Unnamed && !c.Turns[i].Ended
			replaced = replaced || i < 0 && agent != ""
		}
	}
	if awaited && r.namesDue.IsZero() {
		r.namesDue = now.Add(e.opts.Timing.Grace)
	}
	if replaced || awaited && now.Before(r.namesDue) {
		result.Findings, result.Handoffs = nil, nil
	}
}

// analyseOpen passes over a run in which nothing has happened that could settle a finding.
func (e *Engine) analyseOpen(r *run, c *chain.Chain) *record.Chain {
	if c == nil {
		return nil
	}
	news := e.opts.Analysis.News(c)
	if news == r.analysedNews && r.namesDue.IsZero() {
		return nil
	}
	r.analysedNews = news
	return e.analyse(r, c, false)
}

func (e *Engine) analyse(r *run, c *chain.Chain, closed bool) *record.Chain {
	var cut time.Time
	for _, t := range r.traces {
		if t.Earlier != nil {
			cut = latest(cut, t.Earlier.Until)
		}
	}
	blindBefore(c, cut, partReleased)
	r.markSilences(c, roomForAgent, noMiddle)
	if closed {
		r.markHoles(c)
	} else {
		c = withoutBranches(c)
	}
	result := e.analyseForReview(r, c, closed)
	result.Mask(secretsOf(c))
	// A later revision would be a second sample of the same request.
	if closed && !e.opts.Redact && len(r.published.Revisions) == 0 {
		result.Prompts = e.samplePrompts(c, r.traces[0].Tenant)
	}
	r.namePart(&result)
	result.Start = r.requestStart(c.Root, result.Start)
	return &result
}

// withoutBranches leaves out the handoffs from branches that a turn yet to come may prove to have fed.
func withoutBranches(c *chain.Chain) *chain.Chain {
	certain := *c
	certain.Handoffs = slices.DeleteFunc(slices.Clone(c.Handoffs), func(h *chain.Handoff) bool { return h.Basis == chain.ByBranch })
	return &certain
}

// requestStart is the start of the root, so that backends list the chain's span before the agents'.
// A root that began long before the first turn stands for more than one request.
func (r *run) requestStart(root step.Ref, firstTurn time.Time) time.Time {
	for _, t := range r.traces {
		for i := range t.Steps {
			if s := &t.Steps[i]; s.Ref == root && firstTurn.Sub(s.Start) < time.Minute {
				return earliest(s.Start, firstTurn)
			}
		}
	}
	return firstTurn
}

// analyseEarly closes a run that is visibly incomplete. It keeps what more spans could not have
// changed, and shows the rest as unchecked.
func (e *Engine) analyseEarly(r *run) *record.Chain {
	result := e.analyse(r, r.built, false)
	// Of two handoffs with one id, the first is published.
	result.Handoffs = append(result.Handoffs, e.unchecked(r, closedEarly).Handoffs...)
	result.Unchecked = closedEarly.Why
	return result
}

// unchecked gives the shape and the totals of a run, and no findings. It uses up r.built.
func (e *Engine) unchecked(r *run, why *step.Blind) *record.Chain {
	if r.built == nil {
		return r.bareRecord(why)
	}
	blindAll(r.built, why)
	result := e.analyse(r, r.built, true)
	result.Findings, result.Gaps, result.Unchecked = nil, nil, why.Why
	return result
}

// bareRecord says only that a run was there and was not checked.
func (r *run) bareRecord(why *step.Blind) *record.Chain {
	first := slices.MinFunc(r.traces, func(a, b *trace) int { return a.Start.Compare(b.Start) })
	id := record.ID("chain", first.ID.String())
	result := &record.Chain{Summary: record.Summary{
		ID: id, TraceIDs: []string{first.ID.String()}, Start: first.Start, Agents: []string{}, Unchecked: why.Why,
	}}
	for _, t := range r.traces {
		result.End = latest(result.End, t.End)
		if t != first {
			result.TraceIDs = append(result.TraceIDs, t.ID.String())
		}
	}
	r.namePart(result)
	return result
}

// namePart gives the later part of a released trace an id of its own.
func (r *run) namePart(result *record.Chain) {
	for _, t := range r.traces {
		if t.Earlier != nil && t.ID.String() == result.TraceIDs[0] {
			result.ID = record.ID(result.ID, t.Earlier.Until.UTC().Format(time.RFC3339Nano))
		}
	}
}

func (e *Engine) conclude(r *run, v verdict, now time.Time) {
	if r.crash != nil {
		e.stats.Panics++
		if e.opts.OnPanic != nil {
			e.opts.OnPanic(r.crash)
		}
		r.crash = nil
	}
	if v.result != nil {
		e.emit(r.published.update(*v.result, v.closed), r.traces[0].Tenant)
		e.submit(r)
	}
	if v.closed && e.opts.OnBlind != nil {
		e.advise(r)
	}

	r.built, r.surveyed = nil, false
	r.analysedAt, r.analysedSize, r.patience = now, r.size(), v.patience
	// Spans of the last grace period were left out, so they are still to be seen.
	if r.unseenSince = (time.Time{}); !v.closed && now.Sub(r.lastArrival) < e.opts.Timing.Grace {
		r.unseenSince = r.lastArrival
	}
	if !v.closed && !r.closed {
		e.weigh(r)
		e.schedule(r)
		return
	}
	e.unfile(r)
	r.closed = v.closed
	e.file(r)
}

func (e *Engine) emit(records []record.Record, tenant string) {
	for _, rec := range records {
		rec.Tenant = tenant
		if e.opts.Redact {
			rec = rec.Redacted()
		}
		e.out = append(e.out, rec)
	}
}

func (e *Engine) advise(r *run) {
	if r.built == nil {
		if r.loss != nil {
			e.opts.OnBlind("", *r.loss)
		}
		return
	}
	if r.built.Blind != nil {
		e.opts.OnBlind(r.built.Turns[0].Service, *r.built.Blind)
	}
	for _, t := range r.built.Turns {
		if blind := cmp.Or(t.Blind, t.Unrecorded); blind != nil {
			e.opts.OnBlind(t.Service, *blind)
		}
	}
	for _, h := range r.built.Handoffs {
		if h.Blind != nil && h.Blind != h.From.Blind && h.Blind != h.To.Blind {
			e.opts.OnBlind(h.From.Service, *h.Blind)
		}
	}
}
