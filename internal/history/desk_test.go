package history

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// desk passes whole chains through a History. A run is written as its agents in order, each with any calls
// and how they ended: "supervisor billing:refund=denied:refund".
type desk struct {
	*History
	random  *rand.Rand
	runs    int
	prompts map[string]string
	// last is the latest chain's records, as they went on.
	last []record.Record
}

func newDesk(cfg Config, seed uint64) *desk {
	return &desk{History: New(cfg), random: rand.New(rand.NewPCG(seed, 2)), prompts: map[string]string{}}
}

func (d *desk) chain(run string) record.Chain {
	d.runs++
	trace, now := fmt.Sprintf("%032x", d.runs), epoch.Add(time.Duration(d.runs)*time.Second)
	c := record.Chain{Summary: record.Summary{ID: trace[16:], Revision: trace[16:], TraceIDs: []string{trace}, Start: now, End: now}}
	for i, word := range strings.Fields(run) {
		parts := strings.Split(word, ":")
		turn := record.Turn{Agent: parts[0], TraceID: trace, SpanID: fmt.Sprint(i), Start: now, Prompt: d.prompts[parts[0]]}
		for _, call := range parts[1:] {
			name, cause, failed := strings.Cut(call, "=")
			turn.Tools = append(turn.Tools, record.ToolCall{Name: name, Time: now, Failed: failed, Cause: cause})
		}
		if c.Turns = append(c.Turns, turn); i > 0 {
			c.Handoffs = append(c.Handoffs, record.Handoff{
				ID: record.ID(trace, turn.SpanID), From: c.Turns[i-1].Agent, To: turn.Agent, Kind: "transfer", Time: now, Checked: true, Sender: sideOf(&c.Turns[i-1]),
			})
		}
	}
	return c
}

// run returns the findings of n runs, each drawn from those given.
func (d *desk) run(n int, runs ...string) (findings []record.Finding) {
	for range n {
		findings = slices.Concat(findings, d.pass(d.chain(runs[d.random.IntN(len(runs))])))
	}
	return findings
}

func (d *desk) pass(c record.Chain) []record.Finding {
	d.last = c.Records()
	_, added := d.Pass(d.last, c.End)
	return findingsOf(added)
}

func (d *desk) summary() *record.Summary { return d.last[len(d.last)-1].Summary }
