// Package dialect reads the spans and logs of agent SDKs into neutral steps.
// It is the only package that names an SDK's attributes.
package dialect

import (
	"strings"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// convention is a way of writing spans, known by any one of its marker attributes.
type convention struct {
	markers []string
	read    func(*span)
}

// conventions are tried in order: several also write some of the GenAI attributes.
var conventions = []convention{
	{[]string{"openinference.span.kind", "llm.output_messages.0.message.role"}, readOpenInference},
	{[]string{"mlflow.spanType"}, readMLflow},
	{[]string{"monocle_apptrace.version"}, readMonocle},
	{[]string{"langsmith.span.kind"}, readLangSmith},
	{[]string{"ioa_observe.span.kind"}, readAGNTCY},
	{[]string{"traceloop.span.kind", "llm.request.type"}, readOpenLLMetry},
	{[]string{"mastra.span.type"}, readMastra},
	{[]string{"ai.operationId"}, readVercel},
	{[]string{"gcp.vertex.agent.llm_request"}, readADK},
	{[]string{"mcp.method.name"}, readMCP},
	{[]string{"gen_ai.operation.name", "gen_ai.input.messages"}, readGenAI},
	{[]string{"agent_loop.cycle_id", "event_loop.cycle_id"}, readStrandsCycle},
	{[]string{"a2a.method.name", "a2a.task.id", "a2a.message.id"}, readA2A},
	{[]string{langfusePrefix + "type"}, readLangfuse},
}

// Reader turns spans and logs into steps. It is safe for concurrent use with different Texts.
type Reader struct {
	// markers gives each marker's place in conventions.
	markers map[string]int
	// lengths has, for each first byte, a bit for the length of every marker. It spares most keys the map.
	lengths [256]uint64
	rules   []rule
}

// NewReader returns a reader of every built-in dialect.
func NewReader() *Reader {
	r := &Reader{markers: map[string]int{}}
	for i, c := range conventions {
		for _, marker := range c.markers {
			r.markers[marker] = i
			r.lengths[marker[0]] |= 1 << len(marker)
		}
	}
	return r
}

// RelevantSpan reports whether Span could give more than a span's ids and times. It parses nothing.
func (r *Reader) RelevantSpan(rs ptrace.ResourceSpans, ss ptrace.ScopeSpans, span ptrace.Span) bool {
	for key := range span.Attributes().All() {
		if r.place(key) < len(conventions) {
			return true
		}
	}
	return unmarkedReading(ss.Scope(), span) != nil || hasEvaluation(span) || span.Name() == guardSpan || r.matching(rs, ss, span) != nil
}

// place gives the place in conventions that a key marks, or their number.
func (r *Reader) place(key string) int {
	if key != "" && r.lengths[key[0]]>>len(key)&1 != 0 {
		if i, ok := r.markers[key]; ok {
			return i
		}
	}
	return len(conventions)
}

// reading returns the function that reads a span, or nil.
func (r *Reader) reading(scope pcommon.InstrumentationScope, src ptrace.Span) func(*span) {
	first := len(conventions)
	for key := range src.Attributes().All() {
		first = min(first, r.place(key))
	}
	if first < len(conventions) {
		return conventions[first].read
	}
	return unmarkedReading(scope, src)
}

// unmarkedReading knows the spans that have no attributes to go by.
func unmarkedReading(scope pcommon.InstrumentationScope, src ptrace.Span) func(*span) {
	switch {
	case scope.Name() == adkScope, strings.HasPrefix(src.Name(), adkOldAgentPrefix):
		return readADK
	case isA2AClient(scope.Name(), src.Name()):
		return readA2A
	case strings.HasPrefix(src.Name(), claudeCodePrefix):
		return readClaudeCode
	}
	return nil
}

// Span reads one span. The step keeps no reference to it.
func (r *Reader) Span(texts *step.Texts, res pcommon.Resource, scope pcommon.InstrumentationScope, src ptrace.Span) step.Step {
	st := step.Step{
		Ref: step.Ref{Trace: src.TraceID(), Span: src.SpanID()}, Parent: src.ParentSpanID(),
		Start: src.StartTimestamp().AsTime(), End: src.EndTimestamp().AsTime(),
		Service:     strings.ToValidUTF8(attributes{res.Attributes()}.text("service.name"), "\uFFFD"),
		Environment: strings.ToValidUTF8(attributes{res.Attributes()}.text("deployment.environment.name", "deployment.environment"), "\uFFFD"),
	}
	for _, link := range src.Links().All() {
		st.Links = append(st.Links, step.Ref{Trace: link.TraceID(), Span: link.SpanID()})
	}
	st.Evaluations = parser{texts}.evaluations(src)
	if st.Verdict = (parser{texts}).verdict(src); st.Verdict != nil {
		return st
	}
	read := r.customReading(res, scope, src)
	if read == nil {
		read = r.reading(scope, src)
	}
	if read == nil {
		return st
	}
	s := &span{Step: st, parser: parser{texts}, src: src, attrs: attributes{src.Attributes()}, scope: scope.Name()}
	s.Failure = spanFailure(src)
	read(s)
	refineLangfuse(s)
	return s.finish()
}
