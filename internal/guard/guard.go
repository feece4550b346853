// Package guard answers an agent that asks before it acts. The rules are judged by the contract package,
// on a chain of the one planned step. This package keeps what they need to know of the run so far.
package guard

import (
	"crypto/rand"
	"strings"
	"sync"

	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// What each table may hold. Past that, the entry that has been idle for longest goes.
const (
	maxRunBytes    = 32 << 20
	maxEntityBytes = 32 << 20
	maxSourceBytes = 32 << 20
)

// Options are the user's choices.
type Options struct {
	// Contracts is nil when the user has none, and Memory when only the built-in memory tools are known.
	Contracts *contract.Source
	Memory    *sharedmem.Recognizer
	// Trial allows everything.
	Trial bool
}

// Guard is safe for concurrent use.
type Guard struct {
	opts  Options
	clock clockwork.Clock

	// hasher changes only in Restore.
	hasher record.Hasher

	mu       sync.Mutex
	runs     *table[*run]
	entities *table[*entity]
	// sources are never stored, as they hold the user's values.
	sources *table[*sources]
	pauses  map[string]Pause
	// lastStamp orders reads and writes. headChanged is set while the key or the pauses are not stored.
	lastStamp   int64
	headChanged bool
}

// New returns a guard that knows of no run.
func New(opts Options, clock clockwork.Clock) *Guard {
	return &Guard{
		opts: opts, clock: clock, hasher: record.Hasher{Key: rand.Text()}, pauses: map[string]Pause{}, headChanged: true,
		runs: newTable[*run](maxRunBytes, clock), entities: newTable[*entity](maxEntityBytes, clock), sources: newTable[*sources](maxSourceBytes, clock),
	}
}

// Check says whether a step may be taken. One that may is counted as begun. The error is an Invalid.
func (g *Guard) Check(req Request) (Answer, error) {
	if err := req.tidy(); err != nil {
		return Answer{}, err
	}
	p := g.plan(req)
	p.judge()

	g.mu.Lock()
	defer g.mu.Unlock()
	r := g.runs.get(p.TraceID)
	answer := g.firstObjection(p, r)
	switch {
	case answer.Kind == "":
		answer = p.doubt
	case g.opts.Trial:
		answer.Outcome = record.Trial
	default:
		answer.Outcome, answer.Message = record.Prevented, step.RefusalText(string(answer.Kind), answer.Reason)
		return answer, nil
	}
	g.begin(p, r)
	answer.Allow = true
	return answer, nil
}

// firstObjection puts first what no change of the step would mend.
func (g *Guard) firstObjection(p *plan, r *run) Answer {
	if a, ok := g.pausedIn(p); ok {
		return a
	}
	if a, ok := r.overspent(p); ok {
		return a
	}
	if p.objection.Kind != "" {
		return p.objection
	}
	return g.staleWrite(p, r)
}

// begin notes a step that goes ahead. Most calls of tools leave nothing to note.
func (g *Guard) begin(p *plan, r *run) {
	if p.Tool != "" && len(p.accesses) == 0 {
		return
	}
	r = r.orNew()
	switch {
	case p.To != "":
		r.handOver(p)
	case p.Model != "":
		r.spend(p.Agent, p.expense())
		if p.startsTurn() {
			r.part(p.Agent).Awaited = ""
		}
		if p.firstWords != nil {
			g.keep(p.TraceID, r, *p.firstWords)
		}
	default:
		g.beginAccesses(p, r)
	}
	g.runs.put(p.TraceID, r)
}

// Report takes what came of a step. The error is an Invalid.
func (g *Guard) Report(req Request) error {
	if err := req.tidy(); err != nil || req.To != "" {
		return err
	}
	rules := g.opts.Contracts.Rules()
	var done *plan
	var asked []access
	var result source
	if req.Tool != "" {
		done, asked = g.planCall(req, rules, true), g.planCall(req, rules, false).accesses
		if result = done.source(); len(asked)+len(result.fields) == 0 {
			return nil
		}
	}

	g.mu.Lock()
	defer g.mu.Unlock()
	r := g.runs.get(req.TraceID).orNew()
	if r.Last = req.Agent; done != nil {
		g.finishAccesses(done, r, asked)
		g.keep(req.TraceID, r, result)
	} else {
		tokens := record.Tokens{Input: int64(req.InputTokens), Output: int64(req.OutputTokens)}
		cost, _ := rules.Cost(req.Model, tokens)
		r.spend(req.Agent, contract.Budget{Tokens: float64(tokens.Input + tokens.Output), Cost: cost})
	}
	g.runs.put(req.TraceID, r)
	return nil
}

// Observe takes the collector's findings, which tell of budgets that were passed by steps that no one reported.
func (g *Guard) Observe(records []record.Record) {
	for _, rec := range records {
		if f := rec.Finding; f != nil && f.Kind == record.BudgetExceeded && !f.Guarded() {
			g.mu.Lock()
			r := g.runs.get(f.TraceID).orNew()
			r.notePassed(*f)
			g.runs.put(f.TraceID, r)
			g.mu.Unlock()
		}
	}
}

func fold(name string) string { return strings.ToLower(name) }
