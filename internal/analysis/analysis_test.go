package analysis_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/loadgen"
	"github.com/batondiff/batondiff/tools/runs"
	"github.com/batondiff/batondiff/tools/story"
)

func analyze(t *testing.T, text string, severities map[record.Kind]record.Severity) record.Chain {
	stories, err := story.Parse("test.yaml", []byte("name: test\ndomain: test\nlanguage: en\nnote: test\nexpect: []\n"+text))
	require.NoError(t, err)
	chains := engine.Analyze(engine.Options{Analysis: analysis.Options{Severities: severities}}, stories[0].Traces(), nil)
	require.Len(t, chains, 1)
	return chains[0]
}

const miscopiedAndBooked = `
request: Hire a van for order ORD-48213.
turns:
  - {agent: clerk, instructions: Brief the desk., steps: [{say: "Please book a van for ORD-48231."}]}
  - agent: desk
    instructions: Book vans.
    steps:
      - {call: book_van, args: {order: ORD-48231}, result: {ok: true}}
      - say: The van for ORD-48231 is booked.
`

func TestConsequencesStandUnderTheirCause(t *testing.T) {
	c := analyze(t, miscopiedAndBooked, nil)
	require.Len(t, c.Findings, 3)
	cause := c.Findings[0]
	assert.Equal(t, record.MutatedValue, cause.Kind)
	assert.Equal(t, cause.ID, c.RootCause.FindingID)
	for i, reached := range []string{"book_van", "answer"} {
		assert.Equal(t, cause.ID, c.Findings[i+1].CausedBy)
		assert.Equal(t, []string{reached}, c.Findings[i+1].Reached)
	}
	assert.Equal(t, record.Field{
		Name: cause.Field, Quoted: true, Fate: record.Changed, Match: record.Altered, Before: "ORD-48213", After: "ORD-48231",
		Hash: record.Hasher{}.Sum("ORD-48213"), Flagged: true,
	}, c.Handoffs[0].Fields[0])
}

func TestUsersChooseSeverities(t *testing.T) {
	assert.Empty(t, analyze(t, miscopiedAndBooked, map[record.Kind]record.Severity{record.MutatedValue: analysis.Off}).Findings)
	assert.Nil(t, analyze(t, miscopiedAndBooked, map[record.Kind]record.Severity{record.MutatedValue: record.Info}).RootCause)
	assert.Equal(t, record.Error, analyze(t, miscopiedAndBooked, map[record.Kind]record.Severity{record.MutatedValue: record.Error}).Findings[0].Severity)
}

func TestRedactedRecordsHoldNoValue(t *testing.T) {
	records := analyze(t, miscopiedAndBooked, nil).Records()
	whole, err := json.Marshal(records)
	require.NoError(t, err)
	require.Contains(t, string(whole), "ORD-")
	for _, r := range records {
		text, err := json.Marshal(r.Redacted())
		require.NoError(t, err)
		assert.NotContains(t, string(text), "ORD-")
	}
}

func TestTheClassOfACauseFollowsItsError(t *testing.T) {
	for text, want := range map[string]string{
		"AccessDeniedException: not authorized to perform vans:Create": "infrastructure denied",
		"HTTP 429":                       "infrastructure throttled",
		"ReadTimeout after 30s":          "infrastructure timeout",
		"服务不可用":                          "infrastructure unavailable",
		"Monthly quota exceeded":         "infrastructure quota",
		"ValueError: size must be large": "quality error",
	} {
		c := analyze(t, `
request: Hire a van.
turns:
  - {agent: desk, instructions: Book vans., steps: [{call: book_van, error: "`+text+`"}, {say: Your van is booked.}]}`, nil)
		require.Len(t, c.Findings, 1, text)
		assert.Equal(t, want, string(c.RootCause.Class)+" "+c.Findings[0].Reason)
		assert.Contains(t, c.Findings[0].Before, text)
		assert.NotEmpty(t, c.RootCause.NextStep)
	}
}

func TestALoopNamesItsCallsAndACallItsError(t *testing.T) {
	c := analyze(t, `
request: Refund order ORD-48213.
turns:
  - agent: clerk
    instructions: Give refunds.
    steps:
`+strings.Repeat("      - {call: refund, args: {order: ORD-48213}, error: 503 Service Unavailable}\n", 6)+`
      - say: The refund failed.
`, nil)
	require.NotNil(t, c.RootCause)
	loop, calls := c.Findings[0], c.Turns[0].Tools
	require.GreaterOrEqual(t, len(loop.Repeats), 3)
	for i, span := range loop.Repeats {
		assert.Equal(t, calls[i].SpanID, span)
	}
	assert.Contains(t, calls[0].Error.Excerpt, "Service Unavailable")
}

func TestTheDiffSeesThroughRenamingAndRespelling(t *testing.T) {
	c := analyze(t, `
request: Prepare the job.
turns:
  - agent: reader
    instructions: Summarise.
    steps:
      - {call: get_job, result: {due_date: "2031-03-15", price: 1200, insured: true, colour: teal, crates: 14}}
      - say: '{"job": {"deadline": "15 March 2031", "cost": "$1.2k", "note": "It is insured", "crates": 41, "dock": "D-77"}}'
  - {agent: planner, instructions: Plan., steps: [{say: Planned.}]}`, nil)
	fates := map[string]record.Fate{}
	for _, f := range c.Handoffs[0].Fields {
		fates[f.Name] = f.Fate
	}
	assert.Subset(t, fates, map[string]record.Fate{
		"due_date": record.Kept, "price": record.Kept, "insured": record.Kept,
		"colour": record.Dropped, "crates": record.Changed, "dock": record.Added,
	})
}

func TestATurnWithoutItsCallsInventsNothing(t *testing.T) {
	bare := turn("desk", 0, "Hire a van.", "Booked, confirmation VN-20931.")
	run := func() bool {
		return analysis.Run(&chain.Chain{Turns: []*chain.Turn{bare}}, true, analysis.Options{}).Flagged
	}
	assert.False(t, run())
	bare.ModelCalls = []chain.ModelCall{{}}
	assert.True(t, run())
}

// Readers keep handoffs and summaries for long, and a piece of a message would keep all of it.
func TestHandoffsAndSummariesShareNoMemoryWithMessages(t *testing.T) {
	all, err := runs.Load("../../testdata/stories/memory")
	require.NoError(t, err)
	all = append(all, runs.Run{Traces: []ptrace.Traces{loadgen.Reviews(1)(1)}})
	for _, run := range all {
		for _, c := range run.Chains() {
			result := analysis.Run(c, true, analysis.Options{})
			for _, text := range textsIn(reflect.ValueOf([]any{result.Summary, result.Handoffs})) {
				for _, turn := range c.Turns {
					require.False(t, slices.ContainsFunc(turn.Entries, func(e chain.Entry) bool {
						return len(text) > 0 && reflect.ValueOf(unsafe.StringData(text)).Pointer()-reflect.ValueOf(unsafe.StringData(e.Text)).Pointer() < uintptr(len(e.Text))
					}), "%q in %s", text, run.Name)
				}
			}
		}
	}
}

func textsIn(v reflect.Value) (texts []string) {
	switch v.Kind() {
	case reflect.String:
		return []string{v.String()}
	case reflect.Pointer, reflect.Interface:
		return textsIn(v.Elem())
	case reflect.Slice:
		for _, item := range v.Seq2() {
			texts = append(texts, textsIn(item)...)
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			texts = append(texts, textsIn(field)...)
		}
	}
	return texts
}
