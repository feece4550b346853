package engine

import (
	"encoding/json"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"

	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/engine/assemble"
	"github.com/batondiff/batondiff/internal/record"
)

var tries = flag.Int("tries", 3, "how often each recorded run is damaged in each way")

// recording is a run in one trace that is fully checked when it is whole.
type recording struct {
	name  string
	spans spans
	logs  []plog.Logs
	whole record.Chain
}

func recordings(t *testing.T) (all []recording) {
	paths, err := filepath.Glob("../../testdata/*/*/*.labels.json")
	require.NoError(t, err)
	for _, path := range paths {
		var labels struct {
			Anonymous bool
			Faults    []any
		}
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(text, &labels))
		name := strings.TrimSuffix(path, "labels.json")
		spans, logs := readRun(t, name+"otlp.jsonl.gz")
		chains := Analyze(Options{}, spans, logs)
		if len(chains) == 1 && len(labels.Faults) > 0 && !chains[0].Flagged {
			continue // A fault that is missed in the whole run makes it neither healthy nor a test of delivery.
		}
		if len(chains) == 1 && len(chains[0].TraceIDs) == 1 && len(chains[0].Handoffs) > 0 && chains[0].FullyChecked() && !labels.Anonymous {
			all = append(all, recording{strings.TrimPrefix(filepath.ToSlash(name), "../../testdata/"), spans, logs, chains[0]})
		}
	}
	require.Greater(t, len(all), 50)
	return all
}

// turn picks an agent that is not the root, and returns its spans and the others, as copies.
func (rec recording) turn(rng *rand.Rand) (own, others spans) {
	parents := map[string]string{}
	for _, td := range rec.spans {
		parents[spanOf(td).SpanID().String()] = spanOf(td).ParentSpanID().String()
	}
	turns := slices.DeleteFunc(slices.Clone(rec.whole.Turns), func(t record.Turn) bool { return parents[t.SpanID] == "" })
	if len(turns) == 0 {
		return nil, nil
	}
	top := turns[rng.IntN(len(turns))].SpanID
	for _, td := range rec.spans {
		id := spanOf(td).SpanID().String()
		for id != "" && id != top {
			id = parents[id]
		}
		if copied := (spans{td}).request(); id == top {
			own = append(own, copied)
		} else {
			others = append(others, copied)
		}
	}
	return own, others
}

// without removes a random span that has children, or one that has none, and names it.
func (rec recording) without(rng *rand.Rand, parent bool) (spans, pcommon.SpanID) {
	isParent := map[pcommon.SpanID]bool{}
	for _, td := range rec.spans {
		isParent[spanOf(td).ParentSpanID()] = true
	}
	for {
		if i := rng.IntN(len(rec.spans)); isParent[spanOf(rec.spans[i]).SpanID()] == parent {
			return slices.Concat(rec.spans[:i], rec.spans[i+1:]), spanOf(rec.spans[i]).SpanID()
		}
	}
}

// logged reports whether a log record holds a span's messages.
func (rec recording) logged(id pcommon.SpanID) bool {
	reader := dialect.NewReader()
	for _, ld := range rec.logs {
		for _, resource := range ld.ResourceLogs().All() {
			for _, scope := range resource.ScopeLogs().All() {
				for _, l := range scope.LogRecords().All() {
					if read, _ := reader.Log(new(step.Texts), resource.Resource(), l); l.SpanID() == id && len(read.Input)+len(read.Output) > 0 {
						return true
					}
				}
			}
		}
	}
	return false
}

// delivery is what arrives at once, and what arrives a batch later.
type delivery struct {
	first, late spans
	// visible damage leaves a sign in the spans. For the rest, the rates are only logged.
	visible bool
}

// skew moves one agent's clock. That shows for certain when the agent then lies outside its parent.
func skew(rec recording, rng *rand.Rand) (d delivery) {
	own, others := rec.turn(rng)
	by := []time.Duration{-5000, -2000, -300, 300, 2000, 5000}[rng.IntN(6)] * time.Millisecond
	for _, td := range own {
		td.ResourceSpans().At(0).Resource().Attributes().PutStr("service.name", "elsewhere")
		span := spanOf(td)
		span.SetStartTimestamp(pcommon.NewTimestampFromTime(span.StartTimestamp().AsTime().Add(by)))
		span.SetEndTimestamp(pcommon.NewTimestampFromTime(span.EndTimestamp().AsTime().Add(by)))
		for _, other := range others {
			const margin = pcommon.Timestamp(101 * time.Millisecond)
			if parent := spanOf(other); parent.SpanID() == span.ParentSpanID() {
				d.visible = span.StartTimestamp()+margin < parent.StartTimestamp() || span.EndTimestamp() > parent.EndTimestamp()+margin
			}
		}
	}
	d.first = append(own, others...)
	return d
}

var damages = map[string]func(rec recording, rng *rand.Rand) delivery{
	"an agent comes a batch late": func(rec recording, rng *rand.Rand) delivery {
		own, others := rec.turn(rng)
		return delivery{first: others, late: own, visible: true}
	},
	"a parent is lost": func(rec recording, rng *rand.Rand) delivery {
		rest, _ := rec.without(rng, true)
		return delivery{first: rest, visible: true}
	},
	"an agent's clock is off": skew,
	"a leaf is lost": func(rec recording, rng *rand.Rand) delivery {
		rest, lost := rec.without(rng, false)
		return delivery{first: rest, visible: rec.logged(lost)}
	},
	"a whole agent is lost": func(rec recording, rng *rand.Rand) delivery {
		_, others := rec.turn(rng)
		return delivery{first: others}
	},
}

func (rec recording) deliver(first, late spans) []record.Chain {
	r := newRig(Options{})
	for _, ld := range rec.logs {
		r.Add(assemble.TakeLogs(r.opts.Reader, ld), r.now)
	}
	r.send(first)
	r.wait(5 * time.Second)
	r.send(late)
	for _, d := range []time.Duration{afterGrace, DefaultTiming().Lateness, DefaultTiming().Idle} {
		r.now = r.now.Add(d)
		r.records = append(r.records, r.Advance(r.now)...)
	}
	return r.finish()
}

// wrong says how the results of a damaged run mislead, or nothing.
func (rec recording) wrong(chains []record.Chain) string {
	guilty := func(agent string) bool {
		return slices.ContainsFunc(rec.whole.Findings, func(f record.Finding) bool { return f.Flagged() && f.Agent == agent })
	}
	green := len(chains) > 0
	for _, c := range chains {
		green = green && !c.Flagged && c.FullyChecked()
		for _, f := range c.Findings {
			switch {
			case f.Flagged() && !rec.whole.Flagged:
				return "healthy and flagged"
			case f.Alerts() && !guilty(f.Agent) && slices.Contains(rec.whole.Agents, f.Agent):
				return "another agent blamed"
			}
		}
	}
	if green && rec.whole.Flagged {
		return "faulty and green"
	}
	return ""
}

func TestDamagedDeliveryGivesTheRightFindingOrAMark(t *testing.T) {
	all := recordings(t)
	for _, name := range slices.Sorted(maps.Keys(damages)) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rng, counts := rand.New(rand.NewPCG(14, 4)), map[string]int{}
			for _, rec := range all {
				for try := range *tries {
					d := damages[name](rec, rng)
					if len(d.first) == 0 {
						continue
					}
					mistake := rec.wrong(rec.deliver(d.first, d.late))
					if d.visible {
						assert.Empty(t, mistake, "%s, try %d", rec.name, try)
						counts["visible"]++
						continue
					}
					counts[map[bool]string{false: "invisible, healthy", true: "invisible, faulty"}[rec.whole.Flagged]]++
					if mistake != "" {
						counts[mistake]++
					}
				}
			}
			t.Log(counts)
		})
	}
}
