package judge

import (
	"context"
	"sync"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/jonboulle/clockwork"
)

const (
	attempts     = 3
	firstBackOff = 500 * time.Millisecond
	lastBackOff  = 2 * time.Minute
	// A question waits this long for the endpoint to recover, or as long as the endpoint asks up to
	// maxAskedWait. During a longer rest it is given up at once, so that a dead endpoint holds nothing up.
	maxOwnWait   = 5 * time.Second
	maxAskedWait = time.Minute
	maxRest      = time.Hour
)

// pace holds what all calls share: the rest after a failure, and the hour's tokens.
type pace struct {
	clock   clockwork.Clock
	perHour int

	mu sync.Mutex
	// No call is made before restUntil, for restFor. giveUp says that it is too long to wait.
	restUntil time.Time
	restFor   *failure
	giveUp    bool
	backOff   time.Duration
	backOffs  backoff.ExponentialBackOff

	hourEnds time.Time
	spent    int
}

func newPace(clock clockwork.Clock, perHour int) pace {
	return pace{clock: clock, perHour: perHour, backOffs: backoff.ExponentialBackOff{InitialInterval: firstBackOff, Multiplier: 2, MaxInterval: lastBackOff}}
}

// ask puts a question to the model and decodes its answer.
func (j *Judge) ask(ctx context.Context, q question, answer any) (f *failure) {
	for range attempts {
		if f := j.pace.wait(ctx); f != nil {
			return f
		}
		var words string
		if words, f = j.attempt(ctx, q); f == nil {
			return readAnswer(words, answer)
		}
		if ctx.Err() != nil {
			return stopped
		}
		if !f.passing {
			break
		}
	}
	return f
}

func (j *Judge) attempt(ctx context.Context, q question) (string, *failure) {
	most := q.tokens() + j.cfg.MaxOutputTokens
	settle, ok := j.pace.reserve(most)
	if !ok {
		return "", &failure{outcome: OverBudget, detail: "tokens_per_hour is used up"}
	}
	words, used, f := j.client.complete(ctx, q)
	switch {
	case used.Input > 0 && used.Output >= 0 && max(used.Input, used.Output) < 1<<30:
		settle(used.Input + used.Output)
		j.tally.spend(used)
	case f == nil:
		settle(q.tokens() + len(words)/bytesPerToken)
	case !f.billed:
		settle(0)
	}
	j.pace.note(f)
	return words, f
}

// wait returns once a call may be made, or says why none may.
func (p *pace) wait(ctx context.Context) *failure {
	for ctx.Err() == nil {
		p.mu.Lock()
		rest, cause, giveUp := p.clock.Until(p.restUntil), p.restFor, p.giveUp
		p.mu.Unlock()
		if rest <= 0 {
			return nil
		}
		if giveUp {
			return cause
		}
		select {
		case <-p.clock.After(rest):
		case <-ctx.Done():
		}
	}
	return stopped
}

// note starts a rest after a failure that may pass. Any other result shows that the endpoint is up.
func (p *pace) note(f *failure) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if f == nil || !f.passing {
		p.backOff = 0
		p.backOffs.Reset()
		return
	}
	now := p.clock.Now()
	// Calls that fail side by side are one failure.
	if !now.Before(p.restUntil) {
		p.backOff = p.backOffs.NextBackOff()
	}
	if until := now.Add(min(max(p.backOff, f.retryAfter), maxRest)); until.After(p.restUntil) {
		p.restUntil, p.restFor, p.giveUp = until, f, p.backOff > maxOwnWait || f.retryAfter > maxAskedWait
	}
}

// reserve takes the most that a call can cost from the hour's tokens. settle replaces that with its real cost.
func (p *pace) reserve(most int) (settle func(cost int), ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now := p.clock.Now(); !now.Before(p.hourEnds) {
		p.hourEnds, p.spent = now.Add(time.Hour), 0
	}
	if p.spent+most > p.perHour {
		return nil, false
	}
	p.spent += most
	hour := p.hourEnds
	return func(cost int) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.hourEnds.Equal(hour) {
			p.spent += cost - most
		}
	}, true
}
