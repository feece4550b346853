package ledger

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

// BenchmarkQuestions asks each question of 100,000 records and of a million, and reports how much slower the latter is.
func BenchmarkQuestions(b *testing.B) {
	storyOf := func(n int) (string, ledgertest.Story) {
		customer := fmt.Sprint("C-", n)
		return customer, ledgertest.Renewal(customer, start.Add(time.Duration(n)*time.Second))
	}
	path, stories := tempPath(b), 0
	writer := open(b, path, Options{Mode: Create})
	smallest := map[string]float64{}
	for _, size := range []int{100_000, 1_000_000} {
		for stories*8 < size {
			var batch []record.Record
			for range 500 {
				_, s := storyOf(stories)
				batch, stories = append(batch, s.Records()...), stories+1
			}
			must(writer.Append(b.Context(), batch))(b)
		}
		for _, question := range []string{"touched", "touched-common", "why", "knew", "impact", "findings", "agents", "head"} {
			b.Run(fmt.Sprint(size, "/", question), func(b *testing.B) {
				random := rand.New(rand.NewPCG(1, 2))
				for b.Loop() {
					customer, s := storyOf(random.IntN(stories))
					ask(b, path, question, customer, s)
				}
				each := b.Elapsed().Seconds() / float64(b.N)
				if smallest[question] == 0 {
					smallest[question] = each
				}
				b.ReportMetric(each/smallest[question], "x-smallest")
			})
		}
	}
}

// ask opens the ledger for one question, as a command does.
func ask(b *testing.B, path, question, customer string, s ledgertest.Story) {
	ctx := b.Context()
	l := must(Open(ctx, path, Options{}))(b)
	defer l.Close()
	switch question {
	case "touched":
		require.Len(b, must(l.Touched(ctx, customer, time.Time{}, limit))(b).Events, len(everyTouch))
	case "touched-common":
		require.Len(b, must(l.Touched(ctx, "high", time.Time{}, limit))(b).Events, limit)
	case "why":
		require.Len(b, must(l.Why(ctx, s.Renewal.TraceIDs[0], limit))(b).Chains, 3)
	case "knew":
		require.Len(b, must(l.Knew(ctx, "renewal", customer, s.Renewal.End, limit))(b).Facts, 2)
	case "impact":
		require.Len(b, must(l.Impact(ctx, s.Support.Turns[0].Accesses[0].ID, limit))(b).Effects, 2)
	case "findings":
		require.Len(b, must(l.Findings(ctx, true, limit))(b).Groups, 2)
	case "agents":
		require.Len(b, must(l.Agents(ctx))(b).Agents, 4)
	case "head":
		require.Positive(b, must(l.Head(ctx))(b).Seq)
	}
}
