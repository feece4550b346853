package record

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// private stands wherever a record can hold content that is not flagged.
const private = "Alder Row"

func privateChain() Chain {
	c := chainForSpans()
	values := []Value{{Name: private, Quoted: true, Excerpt: private, Hash: private}}
	c.Topics, c.Contracts = []string{private}, []ContractUse{{Name: "keeps the address", Found: private}}
	c.Scores, c.Increase.Scores = []Score{{ID: "s", Name: "helpfulness", Judge: "m", Explanation: private}}, []string{"s"}
	c.Turns = []Turn{{Agent: "intake", Given: values, Said: values, Tools: []ToolCall{{Arguments: values}}, Accesses: []Access{{Values: values}}}}
	c.Handoffs[0].Fields = append(c.Handoffs[0].Fields,
		Field{Name: "address", Fate: Changed, Path: private, Owner: private, Before: private, After: private, Hash: private},
		Field{Name: private, Quoted: true, Fate: Changed})
	c.Findings[0].Before, c.Findings[0].Score, c.Findings[0].Evidence = "nuts", 0.93, []string{"it reads as a caveat", "it was asked for"}
	for i := 1; i < len(c.Findings); i++ {
		f := &c.Findings[i]
		f.Field, f.Quoted, f.Before, f.After, f.Message, f.NextStep = private, true, private, private, "intake lost "+private, "Pass on "+private
	}
	return c
}

// exported returns what another process gets of some spans, and their bytes.
func exported(t *testing.T, td ptrace.Traces) (ptrace.Traces, string) {
	data, err := new(ptrace.ProtoMarshaler).MarshalTraces(td)
	require.NoError(t, err)
	received, err := new(ptrace.ProtoUnmarshaler).UnmarshalTraces(data)
	require.NoError(t, err)
	return received, string(data)
}

func TestABackendGetsNamesAndFatesAndOnlyFlaggedValues(t *testing.T) {
	received, data := exported(t, ToSpans(privateChain().Records()))
	assert.NotContains(t, data, private)
	spans := spansByName(received)
	assert.Subset(t, spans["handoff intake → summarizer"].Attributes().AsRaw(),
		map[string]any{"batondiff.diff.dropped": "allergy", "batondiff.diff.changed": "address, (1 hidden)"})
	assert.Subset(t, spans["dropped_field allergy"].Attributes().AsRaw(),
		map[string]any{"batondiff.before": "nuts", "batondiff.score": 0.93, "batondiff.evidence": "it reads as a caveat; it was asked for"})

	records := FromSpans(received)
	require.Len(t, records, 5)
	for _, r := range records {
		assert.Equal(t, r.Finding == nil || !r.Finding.Flagged(), r.Abridged)
	}
	assert.Equal(t, []Field{{Name: "allergy", Fate: Dropped}, {Name: "address", Fate: Changed}}, records[0].Handoff.Fields)
	assert.Equal(t, 1, records[0].Handoff.Omitted)
}

func TestWholeRecordsFollowEveryCopyOfASpanAndGoWithTheLast(t *testing.T) {
	records, copied := privateChain().Records(), ptrace.NewTraces()
	ToSpans(records).CopyTo(copied)
	runtime.GC()
	assert.ElementsMatch(t, records, FromSpans(copied))

	var keys []uintptr
	for _, written := range carriers(addedSpans(copied)) {
		keys = append(keys, address(written))
	}
	require.Eventually(t, func() bool {
		runtime.GC()
		return !slices.ContainsFunc(keys, func(key uintptr) bool { _, kept := wholes.Load(key); return kept })
	}, time.Minute, time.Millisecond)
}

func TestEnclosedRecordsReachAnotherTierAndGoNoFurther(t *testing.T) {
	records := privateChain().Records()
	td := ToSpans(records)
	Enclose(td)
	received, _ := exported(t, td)
	received.MarkReadOnly()
	assert.ElementsMatch(t, records, FromSpans(received))

	onward := Withheld(received)
	assert.ElementsMatch(t, records, FromSpans(onward))
	_, data := exported(t, onward)
	assert.NotContains(t, data, private)
}

func TestNoAttributeIsCutByABackend(t *testing.T) {
	for _, long := range []string{strings.Repeat("é", 3000), strings.Repeat("\x01<", 3000)} {
		c := chainForSpans()
		for i := range 500 {
			c.Agents, c.TraceIDs = append(c.Agents, fmt.Sprint("agent ", i)), append(c.TraceIDs, otherTrace)
			c.Handoffs[0].Fields = append(c.Handoffs[0].Fields, Field{Name: fmt.Sprint(i, long[:100]), Fate: Kept})
			c.Findings[0].Series = append(c.Findings[0].Series, Point{Agent: long})
		}
		f := &c.Findings[0]
		f.Message, f.NextStep, f.Agent, f.Owner, f.From, f.To, f.Field, f.Before, f.After, f.Contract = long, long, long, long, long, long, long, long, long, long
		td := ToSpans(c.Records())
		assert.ElementsMatch(t, c.Records(), FromSpans(td))

		received, _ := exported(t, td)
		for attrs := range carriers(addedSpans(received)) {
			attrs.Range(func(key string, value pcommon.Value) bool {
				return assert.LessOrEqual(t, len(value.Str()), 2048, key) && assert.True(t, utf8.ValidString(value.Str()), key)
			})
		}
		chains := Fold(FromSpans(received))
		require.Len(t, chains, 1)
		assert.True(t, chains[0].Flagged)
		assert.Len(t, chains[0].Handoffs, 1)
		assert.Len(t, chains[0].Findings, 3)
	}
}

func TestRewriteGivesAChangedFindingItsNewPlace(t *testing.T) {
	c, other := privateChain(), Chain{Summary: Summary{ID: ID("other"), Revision: ID("other"), TraceIDs: []string{otherTrace}}}
	td := ToSpans(append(c.Records(), other.Records()...))
	td.ResourceSpans().At(0).Resource().Attributes().PutStr("tenant", "acme")
	td.MarkReadOnly()

	c.Findings[0].Severity, c.Findings[1].Severity = Info, Warning
	rewritten := Rewrite(td, c.Records()[1:3])
	assert.ElementsMatch(t, append(c.Records(), other.Records()...), FromSpans(rewritten))
	assert.Equal(t, "acme", rewritten.ResourceSpans().At(0).Resource().Attributes().AsRaw()["tenant"])
	assert.Equal(t, td.SpanCount(), rewritten.SpanCount())
	assert.Contains(t, spansByName(rewritten), "loop by intake")
	_, data := exported(t, rewritten)
	assert.NotContains(t, data, "nuts")
}
