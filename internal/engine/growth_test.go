package engine

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkGrowth reports how much more ten times the input costs, from its arrival to its records.
func BenchmarkGrowth(b *testing.B) {
	const roomy = 4 << 30
	for name, load := range map[string]func(n int) time.Duration{
		"open chains": func(n int) time.Duration {
			var visits []spans
			for i := range n {
				visits = append(visits, newScript(i).visit())
			}
			r, start := newRig(Options{MaxBytes: roomy}), time.Now()
			for _, visit := range visits {
				r.send(visit[:2])
			}
			r.wait(5 * time.Second)
			for _, visit := range visits {
				r.send(visit[2:])
			}
			require.Len(b, r.finish(), n)
			return time.Since(start)
		},
		// Four spans come every five seconds, so ten thousand take three and a half hours.
		"spans of one run": func(n int) time.Duration {
			s := newScript(0)
			var turns []func() spans
			for i := range n / 4 {
				lot := fmt.Sprintf("LOT-%06d", i*7919)
				turns = append(turns, s.agentOf(fmt.Sprint("clerk", i%5),
					s.chat("Check "+lot, "Looking."), s.tool("get_lot", `{"id": "`+lot+`"}`, fmt.Sprintf(`{"boxes": %d}`, i)), s.chat("Check "+lot, lot+" is in stock.")))
			}
			all := s.plain(turns...)()
			r, start := newRig(Options{MaxBytes: roomy}), time.Now()
			for batch := range slices.Chunk(all, 4) {
				r.send(batch)
				r.wait(5 * time.Second)
			}
			require.Len(b, r.finish(), 1)
			return time.Since(start)
		},
	} {
		b.Run(name, func(b *testing.B) {
			var small, large time.Duration
			for b.Loop() {
				small, large = small+load(1000), large+load(10_000)
			}
			b.ReportMetric(float64(large)/float64(small), "x/10x")
		})
	}
}
