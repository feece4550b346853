package findingsconnector

import (
	"bytes"
	"context"
	"errors"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/connector"
	"go.opentelemetry.io/collector/connector/connectortest"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/batondiff/batondiff/connector/findingsconnector/internal/metadata"
	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	testTrace = "0102030405060708090a0b0c0d0e0f10"
	secret    = "sk-planted-4417"
)

var testTime = time.Unix(1_700_000_000, 0).UTC()

// flaggedChain has the secret wherever a record may hold the user's content.
func flaggedChain(name string) record.Chain {
	id := record.ID("chain", name)
	c := record.Chain{
		Summary: record.Summary{
			ID: id, Revision: id, TraceIDs: []string{testTrace}, Agents: []string{"triage", "pharmacist"},
			Increase: record.Increase{Chains: 1, Flagged: 1, Usage: []record.Usage{
				{Agent: "triage", Model: "small", Tokens: record.Tokens{Input: 100, Output: 20}, Cost: 0.25},
			}},
		},
		Handoffs: []record.Handoff{{
			ID: record.ID("handoff", name), From: "triage", To: "pharmacist", Kind: "sequence", Checked: true,
			Sender: record.Side{Prompt: "v2", Confidence: new(0.5)}, Receiver: record.Side{Confidence: new(0.75)},
			Fields: []record.Field{
				{Name: "allergy", Fate: record.Dropped, Before: secret},
				{Name: "dose", Fate: record.Kept},
				{Name: secret, Quoted: true, Fate: record.Kept},
				{Name: "greeting", Fate: record.Added, After: secret},
			},
		}},
		Findings: []record.Finding{{
			ID: record.ID("cause", name), Kind: record.DroppedField, Severity: record.Warning, Class: record.Quality, Reason: "risk",
			Agent: "triage", From: "triage", To: "pharmacist", Field: "allergy", Before: secret, Fingerprint: "f1",
			Message: "triage had allergy; pharmacist never saw it", TraceID: testTrace, SpanID: "00000000000000ab", Time: testTime,
		}, {
			ID: record.ID("muted", name), Kind: record.MutatedValue, Severity: record.Error, Class: record.Quality, Muted: "known",
			Agent: "pharmacist", Field: secret, Quoted: true, Message: "pharmacist changed " + secret, NextStep: "Check " + secret,
			TraceID: testTrace, Time: testTime.Add(time.Second),
		}},
	}
	c.Settle()
	return c
}

// batch is what the handoff processor passes on: a span of the user's, and the added ones.
func batch(records ...record.Record) ptrace.Traces {
	td := record.ToSpans(records)
	td.ResourceSpans().AppendEmpty().ScopeSpans().AppendEmpty().Spans().AppendEmpty().SetName("the user's")
	td.MarkReadOnly()
	return td
}

func configured(t *testing.T, settings map[string]any) *Config {
	cfg := createDefaultConfig()
	require.NoError(t, confmap.NewFromStringMap(settings).Unmarshal(cfg))
	return cfg.(*Config)
}

func settings() connector.Settings { return connectortest.NewNopSettings(metadata.Type) }

func start(t *testing.T, c component.Component) {
	require.NoError(t, c.Start(t.Context(), componenttest.NewNopHost()))
}

func TestTracesOutputGetsOnlyTheAddedSpans(t *testing.T) {
	sink := new(consumertest.TracesSink)
	c, err := NewFactory().CreateTracesToTraces(t.Context(), settings(), createDefaultConfig(), sink)
	require.NoError(t, err)
	start(t, c)
	records := flaggedChain("a").Records()

	ended, cancel := context.WithCancel(t.Context())
	require.NoError(t, c.ConsumeTraces(ended, batch()))
	require.NoError(t, c.ConsumeTraces(ended, batch(records...)))
	cancel()
	require.NoError(t, c.Shutdown(t.Context()))

	require.Len(t, sink.AllTraces(), 1)
	assert.Equal(t, record.ToSpans(records).SpanCount(), sink.SpanCount())
	assert.ElementsMatch(t, records, record.FromSpans(sink.AllTraces()[0]))
}

func TestTracesOutputSendsValuesAwayOnlyWhenAsked(t *testing.T) {
	for _, include := range []bool{false, true} {
		sink := new(consumertest.TracesSink)
		c, err := NewFactory().CreateTracesToTraces(t.Context(), settings(), configured(t, map[string]any{"traces::include_values": include}), sink)
		require.NoError(t, err)
		start(t, c)
		chain := flaggedChain("a")
		chain.Handoffs[0].Fields = []record.Field{{Name: "address", Fate: record.Kept, Before: "14 Alder Row"}}
		require.NoError(t, c.ConsumeTraces(t.Context(), batch(chain.Records()...)))
		require.NoError(t, c.Shutdown(t.Context()))

		sent, err := new(ptrace.ProtoMarshaler).MarshalTraces(sink.AllTraces()[0])
		require.NoError(t, err)
		assert.Equal(t, include, bytes.Contains(sent, []byte("Alder Row")))
		assert.ElementsMatch(t, chain.Records(), record.FromSpans(sink.AllTraces()[0]))
	}
}

func TestFailingOutputDoesNotFailTheBatch(t *testing.T) {
	c, err := NewFactory().CreateTracesToTraces(t.Context(), settings(), createDefaultConfig(), consumertest.NewErr(errors.New("disk full")))
	require.NoError(t, err)
	start(t, c)
	assert.NoError(t, c.ConsumeTraces(t.Context(), batch(flaggedChain("a").Records()...)))
	assert.NoError(t, c.Shutdown(t.Context()))
}

func TestStuckOutputHoldsUpNeitherBatchesNorShutdown(t *testing.T) {
	stuck, err := consumer.NewTraces(func(ctx context.Context, _ ptrace.Traces) error {
		<-ctx.Done()
		return ctx.Err()
	})
	require.NoError(t, err)
	core, logged := observer.New(zap.ErrorLevel)
	set, clock := settings(), clockwork.NewFakeClock()
	set.Logger = zap.New(core)
	cfg := configured(t, map[string]any{"sending_queue::queue_size": 20_000})
	c, err := newFactory(clock).CreateTracesToTraces(t.Context(), set, cfg, stuck)
	require.NoError(t, err)
	start(t, c)

	for range 50 {
		require.NoError(t, c.ConsumeTraces(t.Context(), batch(flaggedChain("a").Records()...)))
	}
	assert.NotZero(t, logged.FilterMessageSnippet("Rejecting data").Len(), "a full queue must be visible")

	done := make(chan error)
	go func() { done <- c.Shutdown(t.Context()) }()
	require.NoError(t, clock.BlockUntilContext(t.Context(), 1))
	clock.Advance(delivery.ShutdownGrace)
	assert.NoError(t, <-done)
}

func TestConfigMistakes(t *testing.T) {
	assert.NoError(t, confmap.Validate(createDefaultConfig()))
	for key, mistake := range map[string]struct {
		value any
		want  string
	}{
		"sending_queue::enabled":           {false, "never hold up"},
		"sending_queue::block_on_overflow": {true, "never hold up"},
		"sending_queue::wait_for_result":   {true, "never hold up"},
		"metrics::interval":                {"0s", "interval must be positive"},
		"metrics::max_series":              {0, "max_series must be positive"},
	} {
		assert.ErrorContains(t, confmap.Validate(configured(t, map[string]any{key: mistake.value})), mistake.want, key)
	}
}
