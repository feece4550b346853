package findingsconnector

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/pmetric"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// meter drives the metrics output without its queue, so that each step has ended when it returns.
type meter struct {
	t       *testing.T
	clock   *clockwork.FakeClock
	output  *metricsOutput
	reports chan pmetric.Metrics
	// open has the gauge of the last report, which next leaves out.
	open map[string]float64
}

func newMeter(t *testing.T, maxSeries int) *meter {
	m := &meter{t: t, clock: clockwork.NewFakeClock(), reports: make(chan pmetric.Metrics, 2)}
	next, err := consumer.NewMetrics(func(_ context.Context, md pmetric.Metrics) error {
		m.reports <- md
		return nil
	})
	require.NoError(t, err)
	m.output = newMetricsOutput(MetricsConfig{Interval: time.Hour, MaxSeries: maxSeries, Fields: []string{"allergy", "dose"}}, componenttest.NewNopTelemetrySettings(), m.clock, next)
	require.NoError(t, m.output.start(t.Context(), componenttest.NewNopHost()))
	t.Cleanup(func() { require.NoError(t, m.output.shutdown(context.Background())) })
	return m
}

func (m *meter) send(records ...record.Record) {
	require.NoError(m.t, m.output.consume(m.t.Context(), batch(records...)))
}

func (m *meter) next() map[string]float64 {
	m.clock.Advance(time.Hour)
	all := values(<-m.reports)
	m.open = maps.Clone(all)
	maps.DeleteFunc(m.open, func(series string, _ float64) bool { return !strings.HasPrefix(series, "incidents.open") })
	maps.DeleteFunc(all, func(series string, _ float64) bool { return strings.HasPrefix(series, "incidents.open") })
	return all
}

// settled skips the report in which new series are zero.
func (m *meter) settled() map[string]float64 {
	m.next()
	return m.next()
}

func metricsIn(md pmetric.Metrics) pmetric.MetricSlice {
	return md.ResourceMetrics().At(0).ScopeMetrics().At(0).Metrics()
}

// values lists each series as "name key=value ...", without the prefix "batondiff.".
func values(md pmetric.Metrics) map[string]float64 {
	all := map[string]float64{}
	put := func(name string, attributes pcommon.Map, value float64) {
		var labels []string
		for key, v := range attributes.All() {
			labels = append(labels, " "+key+"="+v.AsString())
		}
		slices.Sort(labels)
		all[strings.ReplaceAll(name+strings.Join(labels, ""), "batondiff.", "")] = value
	}
	for _, metric := range metricsIn(md).All() {
		if metric.Type() == pmetric.MetricTypeSum {
			for _, p := range metric.Sum().DataPoints().All() {
				put(metric.Name(), p.Attributes(), p.DoubleValue())
			}
			continue
		}
		if metric.Type() == pmetric.MetricTypeGauge {
			for _, p := range metric.Gauge().DataPoints().All() {
				put(metric.Name(), p.Attributes(), p.DoubleValue())
			}
			continue
		}
		for _, p := range metric.Histogram().DataPoints().All() {
			put(fmt.Sprint(metric.Name(), p.BucketCounts().AsRaw()), p.Attributes(), p.Sum())
		}
	}
	return all
}

func TestMetricsCountEachRecordOnceAndHoldNoValues(t *testing.T) {
	m := newMeter(t, 100)
	blind := flaggedChain("c")
	blind.Findings, blind.RootCause, blind.Increase, blind.Unchecked = nil, nil, record.Increase{Chains: 1}, "too many spans"
	blind.Handoffs = []record.Handoff{{ID: record.ID("blind"), From: "a", To: "b", Kind: "delegate", Why: "content capture is off"}}
	for _, c := range []record.Chain{flaggedChain("a"), flaggedChain("b"), flaggedChain("a"), blind} {
		m.send(c.Records()...)
	}
	assert.Equal(t, map[string]float64{
		"chains": 3,
		"chains.flagged agent=triage class=quality kind=dropped_field":                        2,
		"chains.unchecked why=too many spans":                                                 1,
		"tokens agent=triage gen_ai.request.model=small gen_ai.token.type=input":              200,
		"tokens agent=triage gen_ai.request.model=small gen_ai.token.type=output":             40,
		"cost agent=triage gen_ai.request.model=small":                                        0.5,
		"handoffs checked=true from=triage handoff.kind=sequence to=pharmacist":               2,
		"handoffs checked=false from=a handoff.kind=delegate to=b why=content capture is off": 1,
		"fields fate=dropped field=allergy from=triage to=pharmacist":                         2,
		"fields fate=kept field=dose from=triage to=pharmacist":                               2,
		"fields fate=kept field=(hidden) from=triage to=pharmacist":                           2,
		"confidence.gain[0 0 0 0 2 0 0] from=triage to=pharmacist":                            0.5,
		"prompt.uses agent=triage prompt=v2":                                                  2,

		"findings agent=triage alerts=true class=quality field=allergy from=triage kind=dropped_field muted=false reason=risk severity=warning to=pharmacist": 2,
		"findings agent=pharmacist alerts=false class=quality field=(hidden) kind=mutated_value muted=true severity=error":                                    2,
	}, m.settled())
}

func TestToolCallsAndLateFlagsAreCounted(t *testing.T) {
	m, summary := newMeter(t, 100), revision("a", 1)
	summary.Summary.Increase.Calls = []record.Calls{{Agent: "desk", Tool: "refund", Count: 2}, {Agent: "desk", Tool: "refund", Cause: "denied", Count: 1}}
	late := record.Finding{ID: record.ID("late"), Kind: record.Contradiction, Severity: record.Warning, Class: record.Quality, Agent: "desk", FlagsChain: true}
	m.send(summary, record.Record{Version: record.Version, TraceID: testTrace, Finding: &late})
	assert.Subset(t, m.settled(), map[string]float64{
		"tool.calls agent=desk gen_ai.tool.name=refund":                   2,
		"tool.calls agent=desk error.type=denied gen_ai.tool.name=refund": 1,
		"chains.flagged agent=desk class=quality kind=contradiction":      1,
	})
}

func TestTheGaugeFollowsAnIncidentAndAMuteSilencesItsFindings(t *testing.T) {
	m, id := newMeter(t, 100), incident.ID(flaggedChain("a").Findings[0])
	series := "incidents.open agent=triage class=quality field=allergy incident.id=" + id + " kind=dropped_field severity=warning"
	m.send(flaggedChain("a").Records()...)
	m.next()
	assert.Equal(t, map[string]float64{series: 1}, m.open)

	_, err := m.output.incidents.Mute(id, "known", time.Time{})
	require.NoError(t, err)
	m.send(flaggedChain("b").Records()...)
	m.next()
	assert.Equal(t, map[string]float64{series: 0}, m.open)
	assert.Subset(t, m.next(), map[string]float64{
		"findings agent=triage alerts=false class=quality field=allergy from=triage kind=dropped_field muted=true reason=risk severity=warning to=pharmacist": 1,
	})
	assert.Empty(t, m.open)
}

func TestIdleCollectorReportsZeroChains(t *testing.T) {
	assert.Equal(t, map[string]float64{"chains": 0}, newMeter(t, 100).settled())
}

func TestNewSeriesStartsAtZeroAndIdleSeriesEnds(t *testing.T) {
	const series = "prompt.uses agent=triage prompt=v2"
	m := newMeter(t, 100)
	m.send(flaggedChain("a").Records()...)
	assert.Subset(t, m.next(), map[string]float64{series: 0})
	for range 23 {
		assert.Subset(t, m.next(), map[string]float64{series: 1})
	}
	assert.Equal(t, map[string]float64{"chains": 1}, m.next())
}

func revision(name string, increase int) record.Record {
	return record.Record{Version: record.Version, TraceID: testTrace, Summary: &record.Summary{Revision: record.ID(name), Increase: record.Increase{Chains: increase}}}
}

func TestJoinedChainsNeverMakeACounterFall(t *testing.T) {
	m := newMeter(t, 100)
	m.send(revision("a", 1), revision("b", 1), revision("a reopened", 0))
	assert.Equal(t, 2.0, m.settled()["chains"])
	m.send(revision("a and b joined", -1))
	assert.Equal(t, 2.0, m.next()["chains"])
	m.send(revision("c", 1), revision("d", 1))
	assert.Equal(t, 3.0, m.next()["chains"])
}

func flood(n int, change func(f *record.Finding, text string)) []record.Record {
	var records []record.Record
	for i := range n {
		f := record.Finding{ID: record.ID(strconv.Itoa(i)), Kind: record.Loop, Severity: record.Error, Class: record.Quality}
		change(&f, strconv.Itoa(i))
		records = append(records, record.Record{Version: record.Version, TraceID: testTrace, Finding: &f})
	}
	return records
}

func TestOverflowKeepsWhatAlertsNeed(t *testing.T) {
	m := newMeter(t, 10)
	m.send(flood(100, func(f *record.Finding, text string) { f.Agent = text })...)
	got := m.settled()
	assert.Len(t, got, 1+10+1)
	assert.Len(t, m.open, 10+1)
	assert.Equal(t, 90.0, m.open["incidents.open class=quality kind=loop severity=error otel.metric.overflow=true"])
	assert.Equal(t, 90.0, got["findings alerts=true class=quality kind=loop muted=false severity=error otel.metric.overflow=true"])
}

func TestOverflowSeriesAreBoundedToo(t *testing.T) {
	m := newMeter(t, 10)
	m.send(flood(1000, func(f *record.Finding, text string) { f.Kind = record.Kind(text) })...)
	got := m.settled()
	assert.Len(t, got, 1+10+overflowRoom+1)
	assert.Equal(t, float64(1000-10-overflowRoom), got["findings otel.metric.overflow=true"])
}

func TestLabelsAreShortPlainText(t *testing.T) {
	m := newMeter(t, 10)
	m.send(flood(1, func(f *record.Finding, _ string) { f.Agent = "a\x1b[2J\n\u202e" + strings.Repeat("x", 5000) })...)
	got := m.settled()
	maps.Copy(got, m.open)
	require.Len(t, got, 3)
	for series := range got {
		assert.NotRegexp(t, `[\p{Cc}\p{Cf}]`, series)
		assert.Less(t, len(series), 300)
	}
}

func TestShutdownReportsTotalsWithExemplars(t *testing.T) {
	sink, set := new(consumertest.MetricsSink), settings()
	set.Resource = pcommon.NewResource()
	set.Resource.Attributes().PutStr("service.instance.id", "pod-1")
	c, err := newFactory(clockwork.NewFakeClock()).CreateTracesToMetrics(t.Context(), set, createDefaultConfig(), sink)
	require.NoError(t, err)
	start(t, c)
	chain := flaggedChain("a")
	require.NoError(t, c.ConsumeTraces(t.Context(), batch(chain.Records()...)))
	require.NoError(t, c.Shutdown(t.Context()))

	require.Len(t, sink.AllMetrics(), 1)
	report := sink.AllMetrics()[0]
	assert.Equal(t, map[string]any{"service.name": "batondiff", "service.instance.id": "pod-1"}, report.ResourceMetrics().At(0).Resource().Attributes().AsRaw())
	chains := metricsIn(report).At(0).Sum().DataPoints().At(0)
	assert.Equal(t, 1.0, chains.DoubleValue())
	assert.Equal(t, testTrace, chains.Exemplars().At(0).TraceID().String())
	assert.Equal(t, chain.ID, chains.Exemplars().At(0).SpanID().String())
}

func TestAKeyIsALabelOnlyOnceItRecursOrIsDeclared(t *testing.T) {
	m := newMeter(t, 100)
	run := func(id, key, contract string) {
		c := flaggedChain(id)
		c.Handoffs[0].Fields = []record.Field{{Name: key, Fate: record.Dropped}, {Name: key, Fate: record.Kept}}
		c.Findings[0].Field, c.Findings[0].Contract = key, contract
		m.send(c.Records()...)
	}
	for i := range recurringRuns {
		run(fmt.Sprint("schema", i), "region", "")
		if i > 0 {
			run(fmt.Sprint("user", i), "jane_quixote", "")
		}
	}
	run("contract", "claim_id", "pharmacist needs claim_id")
	series := fmt.Sprint(m.settled())
	assert.NotContains(t, series, "jane_quixote")
	assert.Contains(t, series, "field=region from=triage kind=dropped_field")
	assert.Contains(t, series, "field=claim_id from=triage kind=dropped_field")
}
