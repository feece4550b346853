package record

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

const (
	homeTrace  = "0102030405060708090a0b0c0d0e0f10"
	otherTrace = "1112131415161718191a1b1c1d1e1f20"
)

func chainForSpans() Chain {
	at := time.Unix(1_700_000_000, 0).UTC()
	id, hop := ID("chain"), ID("hop")
	note := Finding{ID: ID("note 1"), Kind: Loop, Severity: Info, Agent: "intake", Time: at}
	muted := Finding{ID: ID("note 2"), Kind: Loop, Severity: Warning, Muted: "known", Time: at}
	return Chain{
		Summary: Summary{
			ID: id, Revision: id, TraceIDs: []string{homeTrace}, RootSpanID: "00000000000000aa",
			Start: at, End: at.Add(time.Second), Agents: []string{"intake", "summarizer"}, Flagged: true,
		},
		Handoffs: []Handoff{{
			ID: hop, From: "intake", To: "summarizer", Kind: "sequence", Time: at, Checked: true,
			Sender:   Side{TraceID: homeTrace, SpanID: "00000000000000ab"},
			Receiver: Side{TraceID: homeTrace, SpanID: "00000000000000ac"},
			Fields:   []Field{{Name: "allergy", Fate: Dropped, Before: "nuts"}},
		}},
		Findings: []Finding{{
			ID: ID("finding"), Kind: DroppedField, Severity: Warning, Agent: "intake", Field: "allergy",
			HandoffID: hop, Message: "intake had allergy; summarizer never saw it", Time: at,
			TraceID: homeTrace, SpanID: "00000000000000ab",
		}, note, muted},
	}
}

func spansByName(td ptrace.Traces) map[string]ptrace.Span {
	named := map[string]ptrace.Span{}
	for _, span := range td.ResourceSpans().At(0).ScopeSpans().At(0).Spans().All() {
		named[span.Name()] = span
	}
	return named
}

func TestRecordsReadsWhatSpansWrote(t *testing.T) {
	records := chainForSpans().Records()
	assert.ElementsMatch(t, records, FromSpans(ToSpans(records)))
}

func TestSpansFormATreeUnderTheUsersRoot(t *testing.T) {
	spans := spansByName(ToSpans(chainForSpans().Records()))
	require.Len(t, spans, 4)
	chain, hop := spans["chain intake → summarizer"], spans["handoff intake → summarizer"]
	finding, notes := spans["dropped_field allergy"], spans["notes"]

	assert.Equal(t, "00000000000000aa", chain.ParentSpanID().String())
	assert.Equal(t, chain.SpanID(), hop.ParentSpanID())
	assert.Equal(t, hop.SpanID(), finding.ParentSpanID())
	assert.Equal(t, 2, hop.Links().Len())
	assert.Subset(t, finding.Attributes().AsRaw(), map[string]any{
		"batondiff.flagged": true, "batondiff.kind": "dropped_field", "batondiff.severity": "warning",
		"batondiff.agent": "intake", "batondiff.field": "allergy",
		"batondiff.message": "intake had allergy; summarizer never saw it",
	})
	assert.Equal(t, "batondiff.dropped_field", finding.Events().At(0).Name())
	assert.Equal(t, 2, notes.Events().Len())
	assert.NotContains(t, notes.Attributes().AsRaw(), "batondiff.flagged")
}

func TestSpansLinkJoinedTracesBothWays(t *testing.T) {
	c := chainForSpans()
	c.Handoffs[0].Receiver.TraceID = otherTrace
	spans := spansByName(ToSpans(c.Records()))
	hop, back := spans["handoff intake → summarizer"], spans["joined intake → summarizer"]

	assert.Equal(t, otherTrace, hop.Links().At(1).TraceID().String())
	assert.Equal(t, otherTrace, back.TraceID().String())
	assert.Equal(t, "00000000000000ac", back.ParentSpanID().String())
	assert.Equal(t, hop.TraceID(), back.Links().At(0).TraceID())
	assert.Equal(t, hop.SpanID(), back.Links().At(0).SpanID())
}

func TestSpanNamesAreValidAndHoldNoQuotedWords(t *testing.T) {
	c := chainForSpans()
	c.Agents[0] = "in\xfftake"
	c.Findings[0].Quoted = true
	spans := spansByName(ToSpans(c.Records()))
	assert.Contains(t, spans, "dropped_field by intake")
	for name := range spans {
		assert.True(t, utf8.ValidString(name), name)
	}
}

func TestRecordsSkipsWhatItCannotTrust(t *testing.T) {
	for name, spoil := range map[string]func(ptrace.ScopeSpans){
		"the user's scope": func(ss ptrace.ScopeSpans) { ss.Scope().SetName("app") },
		"cut short":        func(ss ptrace.ScopeSpans) { ss.Spans().At(0).Attributes().PutStr(recordKey, `{"v":1,"hand`) },
		"a later version": func(ss ptrace.ScopeSpans) {
			ss.Spans().At(0).Attributes().PutStr(recordKey, `{"v":2,"handoff":{"id":"00000000000000ab"}}`)
		},
	} {
		td := ToSpans(chainForSpans().Records()[:1])
		spoil(td.ResourceSpans().At(0).ScopeSpans().At(0))
		assert.Empty(t, FromSpans(td), name)
	}
}

func TestAddedLeavesOutTheUsersSpans(t *testing.T) {
	records := chainForSpans().Records()
	td := ToSpans(records)
	td.ResourceSpans().AppendEmpty().ScopeSpans().AppendEmpty().Spans().AppendEmpty().SetName("GET /")
	assert.Equal(t, ToSpans(records), AddedSpans(td))
}

func TestEverySpanTakesTimeAndLiesInsideItsParent(t *testing.T) {
	c := chainForSpans()
	c.Handoffs[0].Time = c.End
	c.Findings[0].Time = c.Start
	c.Findings[1].Time = c.End.Add(time.Hour)
	spans := spansByName(ToSpans(c.Records()))
	for name, span := range spans {
		assert.Less(t, span.StartTimestamp(), span.EndTimestamp(), name)
		for _, parent := range spans {
			if parent.SpanID() == span.ParentSpanID() {
				assert.GreaterOrEqual(t, span.StartTimestamp(), parent.StartTimestamp(), name)
				assert.LessOrEqual(t, span.EndTimestamp(), parent.EndTimestamp(), name)
			}
		}
	}
}

func TestARecordIsSharedOnlyWhileItsSpanIsUnchanged(t *testing.T) {
	written := []Record{{Version: Version, ChainID: "c", Handoff: &Handoff{ID: "00000000000000a1", From: "intake", To: "billing"}}}
	td := ToSpans(written)
	assert.Same(t, written[0].Handoff, FromSpans(td)[0].Handoff)
	queued := AddedSpans(td)
	Enclose(queued)
	assert.Same(t, written[0].Handoff, FromSpans(Withheld(queued))[0].Handoff)

	masked := ptrace.NewTraces()
	td.CopyTo(masked)
	for span := range addedSpans(masked) {
		data, _ := span.Attributes().Get(recordKey)
		data.SetStr(strings.ReplaceAll(data.Str(), "intake", "****"))
	}
	assert.Equal(t, "****", FromSpans(masked)[0].Handoff.From)

	for span := range addedSpans(queued) {
		data, _ := span.Attributes().Get(wholeKey)
		data.SetStr(strings.ReplaceAll(data.Str(), "intake", "****"))
	}
	assert.Equal(t, "****", FromSpans(queued)[0].Handoff.From)
}
