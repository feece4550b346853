package history

import (
	"flag"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/record"
)

var seeds = flag.Int("seeds", 20, "how many times to repeat each simulation; steady traffic runs once for every 50")

func TestSimulatedChanges(t *testing.T) {
	// Whoever relies on an alert needs it nine times in ten. One case falls short, as docs/accuracy.md says,
	// and its floor only keeps it from getting worse.
	const needed, shortOfNeeded = 0.9, 0.75
	survival := func(chance float64) func(*traffic) {
		return func(t *traffic) { t.survival = map[string]float64{"region": chance} }
	}
	shares := func(shares ...float64) func(*traffic) {
		return func(t *traffic) { t.survival, t.shares = nil, shares }
	}
	for _, tc := range []struct {
		name          string
		before, after func(*traffic)
		good, within  int
		kind          record.Kind
		// wanted is the least share of simulations that must report in time.
		wanted float64
	}{
		{"a field vanishes", survival(1), survival(0), 200, 5, record.DroppedField, 1},
		{"a field at 99% vanishes", survival(0.99), survival(0), 200, 5, record.DroppedField, 0.95},
		{"survival falls from 99% to 80%", survival(0.99), survival(0.8), 200, 100, record.FieldDrift, needed},
		{"survival falls from 99% to 80%", survival(0.99), survival(0.8), 1000, 100, record.FieldDrift, 0.95},
		{"shares 50/30/20 become 30/50/20", shares(0.5, 0.3, 0.2), shares(0.3, 0.5, 0.2), 200, 200, record.RoutingShift, shortOfNeeded},
		{"shares 50/30/20 become 30/50/20", shares(0.5, 0.3, 0.2), shares(0.3, 0.5, 0.2), 200, 500, record.RoutingShift, needed},
		{"shares 50/30/20 become 30/50/20", shares(0.5, 0.3, 0.2), shares(0.3, 0.5, 0.2), 1000, 200, record.RoutingShift, needed},
		{"shares 60/30/10 become 40/30/30", shares(0.6, 0.3, 0.1), shares(0.4, 0.3, 0.3), 1000, 200, record.RoutingShift, 0.95},
		{"shares 50/50 become 40/40/20", shares(0.5, 0.5), shares(0.4, 0.4, 0.2), 200, 200, record.RoutingShift, 1},
		{"one of two routes is kept", shares(0.5, 0.5), shares(0.5), 200, 50, record.RoutingShift, 1},
	} {
		t.Run(fmt.Sprintf("%s after %d runs", tc.name, tc.good), func(t *testing.T) {
			var delays []int
			for seed := range *seeds {
				traffic := newTraffic(DefaultConfig(), uint64(seed))
				tc.before(traffic)
				traffic.run(tc.good)
				tc.after(traffic)
				delays = append(delays, traffic.runsUntil(tc.kind, tc.within))
			}
			slices.Sort(delays)
			inTime, _ := slices.BinarySearch(delays, tc.within+1)
			t.Logf("%d of %d within %d runs; median %d", inTime, len(delays), tc.within, delays[len(delays)/2])
			assert.GreaterOrEqual(t, float64(inTime)/float64(len(delays)), tc.wanted)
		})
	}
}

func TestSimulatedSteadyTraffic(t *testing.T) {
	for seed := range max(*seeds/50, 1) {
		traffic := newTraffic(DefaultConfig(), uint64(seed))
		traffic.shares, traffic.prompt = []float64{0.5, 0.3, 0.2}, traffic.templatedPrompt
		for i, chance := range []float64{0.999, 0.99, 0.99, 0.97, 0.95, 0.9, 0.8, 0.5, 0.1} {
			traffic.survival[fmt.Sprint("field_", i)] = chance
		}
		findings := traffic.run(100_000)
		warnings := flagged(findings)
		t.Logf("seed %d: %d warnings in 100,000 runs: %d field_drift, %d dropped_field, %d routing_shift", seed, len(warnings),
			len(ofKind(warnings, record.FieldDrift)), len(ofKind(warnings, record.DroppedField)), len(ofKind(warnings, record.RoutingShift)))
		assert.LessOrEqual(t, len(warnings), 10)
		assert.Empty(t, ofKind(findings, record.PromptChanged))
	}
}

// A young baseline is where most users are, and where a test is least sure.
func TestSimulatedFirstThousandRuns(t *testing.T) {
	for _, tc := range []struct {
		shares []float64
		sticky float64
	}{
		{[]float64{0.5, 0.3, 0.2}, 0},
		{[]float64{0.3, 0.2, 0.1, 0.05, 0.02}, 0},
		{[]float64{0.5, 0.3, 0.2}, 0.3},
	} {
		alarmed := 0
		for seed := range *seeds {
			traffic := newTraffic(DefaultConfig(), uint64(seed))
			traffic.survival, traffic.shares, traffic.sticky = nil, tc.shares, tc.sticky
			if traffic.runsUntil(record.RoutingShift, 1000) <= 1000 {
				alarmed++
			}
		}
		t.Logf("shares %v, %.0f%% repeats: a false shift in %d of %d", tc.shares, 100*tc.sticky, alarmed, *seeds)
		assert.LessOrEqual(t, alarmed, *seeds/20)
	}
}

func TestSimulatedFloodOfNames(t *testing.T) {
	cfg := DefaultConfig()
	cfg.MaxMemoryMiB = 8
	before := liveHeap()
	traffic := newTraffic(cfg, 0)
	_, err := traffic.Restore(nil)
	assert.NoError(t, err)
	traffic.run(200)

	const agents, fieldsEach = 40_000, 24
	for i := range agents {
		records := traffic.next()
		h := records[0].Handoff
		h.From, h.Fields = fmt.Sprint("agent-", i), nil
		for j := range fieldsEach {
			h.Fields = append(h.Fields, record.Field{Name: fmt.Sprint("field-", i, "-", j), Fate: record.Kept})
		}
		traffic.Add(records, traffic.now())
	}
	held, stats := liveHeap()-before, traffic.Stats()
	t.Logf("%d names: %.1f MiB live, %.1f MiB estimated, %d evictions", agents*(fieldsEach+1), float64(held)/(1<<20), float64(stats.Bytes)/(1<<20), stats.Evictions)
	assert.Less(t, held, cfg.MaxMemoryMiB<<20)
	assert.Greater(t, stats.Evictions, 950_000)

	traffic.survival["region"] = 0
	assert.LessOrEqual(t, traffic.runsUntil(record.FieldDrift, 5), 5, "the flood must not evict a baseline")
}

func liveHeap() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// BenchmarkGrowth reports how much more ten times the history costs.
func BenchmarkGrowth(b *testing.B) {
	learn := func(chains int) time.Duration {
		t, start := newTraffic(DefaultConfig(), 1), time.Now()
		t.survival, t.shares = map[string]float64{"region": 1, "amount": 0.99, "note": 0.5}, []float64{0.6, 0.4}
		t.run(chains)
		return time.Since(start)
	}
	var small, large time.Duration
	for b.Loop() {
		small, large = small+learn(10_000), large+learn(100_000)
	}
	b.ReportMetric(float64(large)/float64(small), "x/10x")
}
