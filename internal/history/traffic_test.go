package history

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/facts/prompt"
	"github.com/batondiff/batondiff/internal/record"
)

var epoch = time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)

// traffic makes the records of a dispatcher that sends work to one specialist, and of a summarizer that briefs a planner.
type traffic struct {
	*History
	random *rand.Rand
	runs   int

	tenant string
	scope  record.Scope
	// survival is each field's chance to reach the planner, and shares each specialist's to get the work.
	survival map[string]float64
	shares   []float64
	prompt   func() string
	// sticky is the chance that a request is of the same kind as the one before, which draw holds.
	sticky, draw float64
}

func newTraffic(cfg Config, seed uint64) *traffic {
	return &traffic{
		History: New(cfg), random: rand.New(rand.NewPCG(seed, 1)),
		survival: map[string]float64{"region": 1}, prompt: func() string { return "v1" },
	}
}

func (t *traffic) now() time.Time { return epoch.Add(time.Duration(t.runs) * time.Second) }

func (t *traffic) next() []record.Record {
	t.runs++
	trace := fmt.Sprintf("%032x", t.runs)
	c := record.Chain{Summary: record.Summary{ID: trace[16:], Revision: trace[16:], TraceIDs: []string{trace}, Start: t.now(), End: t.now()}}
	hop := func(from, to, kind string) record.Handoff {
		return record.Handoff{ID: from + trace[16:], From: from, To: to, Kind: kind, Time: t.now(), Checked: true, Sender: record.Side{TraceID: trace, SpanID: from, Service: t.scope.Service, Environment: t.scope.Environment}}
	}
	if len(t.survival) > 0 {
		brief := hop("summarizer", "planner", "sequence")
		brief.Sender.Prompt = t.prompt()
		names := make([]string, 0, len(t.survival))
		for name := range t.survival {
			names = append(names, name)
		}
		slices.Sort(names)
		for _, name := range names {
			row := record.Field{Name: name, Fate: record.Kept}
			if t.random.Float64() >= t.survival[name] {
				row.Fate = record.Dropped
			}
			brief.Fields = append(brief.Fields, row)
		}
		c.Handoffs = append(c.Handoffs, brief)
	}
	if t.sticky == 0 || t.random.Float64() >= t.sticky {
		t.draw = t.random.Float64()
	}
	draw := t.draw
	if len(t.shares) > 0 {
		c.Turns = []record.Turn{{Agent: "dispatcher", TraceID: trace, Start: t.now(), Service: t.scope.Service, Environment: t.scope.Environment}}
	}
	for i, share := range t.shares {
		if draw -= share; draw < 0 {
			c.Handoffs = append(c.Handoffs, hop("dispatcher", fmt.Sprint("specialist-", i), "delegate"))
			break
		}
	}
	records := c.Records()
	for i := range records {
		records[i].Tenant = t.tenant
	}
	return records
}

// run returns the findings of n more runs.
func (t *traffic) run(n int) (findings []record.Finding) {
	for range n {
		findings = append(findings, findingsOf(t.Add(t.next(), t.now()))...)
	}
	return findings
}

// runsUntil returns how many runs it takes until a finding of the kind is flagged, or limit+1.
func (t *traffic) runsUntil(kind record.Kind, limit int) int {
	for n := 1; n <= limit; n++ {
		if len(ofKind(flagged(t.run(1)), kind)) > 0 {
			return n
		}
	}
	return limit + 1
}

func (t *traffic) templatedPrompt() string {
	names := []string{"Dana Reyes", "Li Wei", "Ana María Ruiz", "Okafor"}
	return prompt.Version("", fmt.Sprintf("You brief the planner on the case of %s. Today is %s.\nCase: {\"open_items\": %d}",
		names[t.random.IntN(len(names))], epoch.AddDate(0, 0, t.runs/300).Format("Monday, January 2, 2006"), t.random.IntN(5)))
}

func findingsOf(records []record.Record) (findings []record.Finding) {
	for _, r := range records {
		if r.Finding != nil {
			findings = append(findings, *r.Finding)
		}
	}
	return findings
}

func flagged(findings []record.Finding) []record.Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f record.Finding) bool { return !f.Flagged() })
}

func ended(findings []record.Finding) []record.Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f record.Finding) bool { return f.Reason != record.Ended })
}

func ofKind(findings []record.Finding, kind record.Kind) []record.Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f record.Finding) bool { return f.Kind != kind })
}
