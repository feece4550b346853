package reportexporter

import (
	"io"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

// chainRecords gives a handoff, a finding if asked for, and the summary.
func chainRecords(name string, flagged bool) []record.Record {
	id, trace := record.ID(name), record.ID(name)+record.ID(name)
	c := record.Chain{
		Summary: record.Summary{
			ID: id, Revision: id, TraceIDs: []string{trace}, Agents: []string{name, "writer", "editor"}, Increase: record.Increase{Chains: 1},
		},
		Handoffs: []record.Handoff{{ID: record.ID(name, "handoff"), From: name, To: "writer", Checked: true}},
	}
	if flagged {
		c.Findings = []record.Finding{{
			ID: record.ID(name, "finding"), Kind: record.DroppedField, Severity: record.Warning, Agent: name,
			HandoffID: c.Handoffs[0].ID, Field: "deadline", Message: "writer never saw deadline",
		}}
	}
	c.Settle()
	return c.Records()
}

func plainReport() *printer {
	return newReport(report.TextOptions{}, incident.New(clockwork.NewFakeClock()), "report")
}

// again is another run with the fault of chainRecords("planner", true).
func again(run string) []record.Record {
	records := chainRecords(run, true)
	records[1].Finding.Agent = "planner"
	return records
}

func TestAnIncidentIsPrintedOnceAndThenItsEvents(t *testing.T) {
	r := plainReport()
	id := incident.ID(*again("0")[1].Finding)
	assert.Contains(t, r.add(again("1")), "incident "+id+" opened: planner drops deadline\n")
	assert.Empty(t, r.add(again("2")))

	restarted := newReport(report.TextOptions{}, r.incidents, "report")
	assert.Regexp(t, "(?s)writer never saw deadline.*incident "+id+" open:", restarted.add(again("3")))

	r.opts.EveryRun = true
	assert.Contains(t, r.add(again("4")), "writer never saw deadline")

	_, err := r.incidents.Mute(id, "known", time.Time{})
	require.NoError(t, err)
	assert.Equal(t, "incident "+id+" muted: planner drops deadline: known\n\n", r.add(nil))
	assert.Empty(t, r.add(again("5")))
}

func TestAFindingIsPrintedOnArrivalAndOnce(t *testing.T) {
	r := plainReport()
	records := chainRecords("planner", true)
	assert.Empty(t, r.add(records[:1]))
	text := r.add(records[1:2])
	assert.Contains(t, text, "✗ planner → writer")
	assert.Contains(t, text, "writer never saw deadline")
	assert.Contains(t, text, "root cause: dropped_field in planner")
	assert.Empty(t, r.add(records))
	assert.Empty(t, r.add(records))
	assert.Equal(t, "1 chain: 1 flagged\n1 handoff: 1 checked\n1 incident open: see `batondiff incidents`\n\n", r.changedTotals())
	assert.Empty(t, r.changedTotals())
}

func TestOnlyTheFirstHealthyChainIsPrinted(t *testing.T) {
	r := plainReport()
	assert.Contains(t, r.add(chainRecords("first", false)), "✓ first → writer → editor")
	assert.Empty(t, r.add(chainRecords("second", false)))

	r.opts.Info = true
	assert.Contains(t, r.add(chainRecords("third", false)), "✓ third")
}

func TestAnEarlierUncheckedHandoffIsNotShownAsAPass(t *testing.T) {
	r := plainReport()
	records := chainRecords("planner", false)
	records[0].Handoff.Checked, records[0].Handoff.Why = false, "content capture is off"
	assert.Empty(t, r.add(records[:1]))
	text := r.add(records[1:])
	assert.Contains(t, text, "? planner")
	assert.Contains(t, text, "not checked: content capture is off")
}

func TestAWriterInAnotherChainIsNotListedAfterItsReader(t *testing.T) {
	r := plainReport()
	records := chainRecords("planner", true)
	r.add(records[2:])
	records[0].Handoff.From, records[0].Handoff.WriteID = "archivist", record.ID("write")
	assert.Contains(t, r.add(records[:2]), "✗ planner → writer → editor  ")
}

func TestLongChainsAreForgottenSooner(t *testing.T) {
	r := plainReport()
	const handoffs = rememberedRecords / 4
	for chain := range 10 {
		var records []record.Record
		for i := range handoffs {
			records = append(records, record.Record{ChainID: strconv.Itoa(chain), Handoff: &record.Handoff{ID: strconv.Itoa(i), Checked: true}})
		}
		r.add(records)
	}
	assert.Equal(t, []string{"6", "7", "8", "9"}, r.chains.Keys())
	assert.Equal(t, 10*handoffs, r.coverage.Handoffs)
}

// terminal hands each write to the test, and so is stuck while the test does not read.
type terminal chan string

func (t terminal) Write(p []byte) (int, error) {
	t <- string(p)
	return len(p), nil
}

func startExporter(t *testing.T, out io.Writer) (*reportExporter, *clockwork.FakeClock) {
	clock := clockwork.NewFakeClock()
	e := newReportExporter(component.MustNewID("report"), createDefaultConfig().(*Config), out, clock, zap.NewNop())
	require.NoError(t, e.start(t.Context(), componenttest.NewNopHost()))
	require.NoError(t, clock.BlockUntilContext(t.Context(), 2))
	return e, clock
}

func TestTotalsFollowAtIntervals(t *testing.T) {
	out := make(terminal)
	e, clock := startExporter(t, out)
	require.NoError(t, e.consume(t.Context(), record.ToSpans(chainRecords("planner", true))))
	assert.Contains(t, <-out, "dropped_field deadline")
	clock.Advance(time.Minute)
	assert.Contains(t, <-out, "1 chain: 1 flagged")
	require.NoError(t, e.shutdown(t.Context()))
}

func TestAStuckTerminalHoldsUpNeitherBatchesNorShutdown(t *testing.T) {
	out := make(terminal)
	e, clock := startExporter(t, out)
	for i := range queuedReports + 10 {
		require.NoError(t, e.consume(t.Context(), record.ToSpans(chainRecords(strconv.Itoa(i), true))))
	}
	e.polling.Stop() // Its ticker would be taken for the timer of the shutdown.
	go func() {
		assert.NoError(t, clock.BlockUntilContext(t.Context(), 2))
		clock.Advance(drainTimeout)
	}()
	require.NoError(t, e.shutdown(t.Context()))

	go func() {
		<-e.done
		close(out)
	}()
	var printed strings.Builder
	for text := range out {
		printed.WriteString(text)
	}
	assert.Contains(t, printed.String(), "reports left out")
	assert.Contains(t, printed.String(), "266 chains: 266 flagged")
}

func TestAnIntervalWithoutItsUnitIsRefused(t *testing.T) {
	assert.ErrorContains(t, (&Config{SummaryInterval: 60}).Validate(), "unit")
	assert.NoError(t, (&Config{}).Validate())
}
