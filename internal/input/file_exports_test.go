package input_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/input"
	"github.com/batondiff/batondiff/internal/record"
)

type object = map[string]any

// span is one of a capture's, for a test to write in another product's form.
type span struct {
	ptrace.Span
	scope string
}

func read(t *testing.T, path string, opts input.FileOptions) (traces []ptrace.Traces, logs []plog.Logs, err error) {
	err = input.ReadFiles(t.Context(), []string{path}, opts, func(b input.Batch) error {
		traces, logs = append(traces, b.Traces), append(logs, b.Logs)
		return nil
	})
	return traces, logs, err
}

func capture(t *testing.T, name string) (all []span) {
	traces, _, err := read(t, "../../testdata/sdks/"+name+".otlp.jsonl.gz", input.FileOptions{})
	require.NoError(t, err)
	for _, td := range traces {
		for _, rs := range td.ResourceSpans().All() {
			for _, ss := range rs.ScopeSpans().All() {
				for _, s := range ss.Spans().All() {
					all = append(all, span{s, ss.Scope().Name()})
				}
			}
		}
	}
	return all
}

func text(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func analyse(t *testing.T, document string) record.Chain {
	t.Helper()
	traces, logs, err := read(t, input.Stdin, input.FileOptions{Stdin: strings.NewReader(document)})
	require.NoError(t, err)
	chains := engine.Analyze(engine.Options{}, traces, logs)
	require.Len(t, chains, 1)
	return chains[0]
}

// assertAllergyLost checks the story of every faulty capture.
func assertAllergyLost(t *testing.T, document string) {
	t.Helper()
	c := analyse(t, document)
	assert.Equal(t, []string{"triage", "prescriber"}, c.Agents)
	assert.True(t, c.FullyChecked(), "%+v", c.Gaps)
	require.NotNil(t, c.RootCause)
	assert.Equal(t, record.DroppedField, c.RootCause.Kind)
	assert.Equal(t, "triage", c.RootCause.Agent)
}

func each(spans []span, write func(span) object) (records []object) {
	for _, s := range spans {
		records = append(records, write(s))
	}
	return records
}

func lines(records []object) string {
	var b strings.Builder
	for _, r := range records {
		b.WriteString(text(r) + "\r\n")
	}
	return b.String()
}

func (s span) attribute(key string) any {
	if v, ok := s.Attributes().Get(key); ok {
		return v.AsString()
	}
	return nil
}

func (s span) json(key string) any {
	if value, ok := s.attribute(key).(string); ok && json.Valid([]byte(value)) {
		return json.RawMessage(value)
	}
	return s.attribute(key)
}

func TestZipkin(t *testing.T) {
	for name, annotation := range map[string]func(name string, attributes object) string{
		"the Collector": func(name string, a object) string { return name + "|" + text(a) + "|0" },
		"Python":        func(name string, a object) string { return text(object{name: a}) },
		"Java":          func(name string, a object) string { return text(name) + ":" + text(a) },
	} {
		t.Run(name, func(t *testing.T) {
			assertAllergyLost(t, text([]any{each(capture(t, "strands/faulty"), func(s span) object {
				tags, annotations := object{"otel.scope.name": s.scope}, []object{}
				for key, v := range s.Attributes().All() {
					tags[key] = v.AsString()
				}
				for _, e := range s.Events().All() {
					annotations = append(annotations, object{"timestamp": e.Timestamp() / 1000, "value": annotation(e.Name(), e.Attributes().AsRaw())})
				}
				return object{
					"traceId": s.TraceID().String(), "id": s.SpanID().String(), "parentId": s.ParentSpanID().String(), "name": s.Name(),
					"timestamp": s.StartTimestamp() / 1000, "duration": (s.EndTimestamp() - s.StartTimestamp()) / 1000,
					"localEndpoint": object{"serviceName": "clinic"}, "tags": tags, "annotations": annotations,
				}
			})}))
		})
	}
}

func TestLangSmith(t *testing.T) {
	// Version 7 UUIDs of one run begin alike.
	uuid := func(id pcommon.SpanID) any {
		if id.IsEmpty() {
			return nil
		}
		return "019b2c3d-4e5f-7000-" + id.String()[:4] + "-" + id.String()[4:]
	}
	spans := capture(t, "langgraph-langsmith/faulty")
	run := func(s span) object {
		metadata := object{}
		for key, v := range s.Attributes().All() {
			if key, ok := strings.CutPrefix(key, "langsmith.metadata."); ok {
				metadata[key] = v.AsRaw()
			}
		}
		const naive = "2006-01-02T15:04:05.999999"
		return object{
			"id": uuid(s.SpanID()), "parent_run_id": uuid(s.ParentSpanID()), "trace_id": "019b2c3d-4e5f-7000-8000-000000000001",
			"name": s.Name(), "run_type": s.attribute("langsmith.span.kind"), "extra": object{"metadata": metadata}, "error": nil,
			"start_time": s.StartTimestamp().AsTime().Format(naive), "end_time": s.EndTimestamp().AsTime().Format(naive),
			"inputs": s.json("gen_ai.prompt"), "outputs": s.json("gen_ai.completion"), "events": []object{{"name": "start"}},
		}
	}
	var nested func(parent pcommon.SpanID) []object
	nested = func(parent pcommon.SpanID) (runs []object) {
		for _, s := range spans {
			if r := run(s); s.ParentSpanID() == parent {
				r["child_runs"], runs = nested(s.SpanID()), append(runs, r)
			}
		}
		return runs
	}
	assertAllergyLost(t, lines(each(spans, run)))
	assertAllergyLost(t, text(object{"runs": each(spans, run), "cursors": object{"next": nil}}))
	assertAllergyLost(t, text(nested(pcommon.SpanID{})[0]))
}

func TestLangfuse(t *testing.T) {
	full := each(capture(t, "adk/faulty"), func(s span) object {
		o := object{
			"id": s.SpanID().String(), "traceId": s.TraceID().String(), "parentObservationId": s.ParentSpanID().String(), "type": "SPAN", "name": s.Name(),
			"startTime": s.StartTimestamp().AsTime(), "endTime": s.EndTimestamp().AsTime(),
			"input": s.attribute("gen_ai.input.messages"), "output": s.json("gen_ai.output.messages"),
		}
		kept := s.Attributes().AsRaw()
		delete(kept, "gen_ai.input.messages")
		delete(kept, "gen_ai.output.messages")
		o["metadata"] = text(object{"attributes": kept, "scope": object{"name": s.scope}})
		return o
	})
	var bare []object
	for _, o := range full {
		bare = append(bare, object{"id": o["id"], "traceId": o["traceId"], "type": "SPAN", "startTime": o["startTime"]})
	}
	trace := object{"id": "t", "timestamp": time.Now(), "htmlPath": "/t", "observations": bare}
	assertAllergyLost(t, fmt.Sprintf(`{"trace": %s, "observations": %s}`, text(trace), text(full)))
	trace["observations"] = full
	assertAllergyLost(t, text(trace))
	assertAllergyLost(t, text(object{"trace": trace}))
	assertAllergyLost(t, text(object{"data": full, "meta": object{"page": 1}}))
}

func TestLangfusesOwnObservations(t *testing.T) {
	observation := func(id, parent, kind, name string, start int, input, output any) object {
		return object{
			"id": id, "traceId": "a trace", "parentObservationId": parent, "type": kind, "name": name, "input": input, "output": output,
			"startTime": time.Unix(int64(start), 0), "endTime": time.Unix(int64(start), 9e8), "usageDetails": object{"input": 7},
		}
	}
	request := []object{{"role": "user", "content": "When is it due?"}, {"role": "tool", "content": object{"type": "function", "function": object{"name": "loan"}}}}
	call := object{"role": "assistant", "content": "", "additional_kwargs": object{"tool_calls": []object{{"id": "c1", "function": object{"name": "loan", "arguments": "{}"}}}}}
	c := analyse(t, lines([]object{
		observation("clerk-1", "", "AGENT", "clerk", 1, nil, nil),
		observation("call-1", "clerk-1", "GENERATION", "chat", 1, request, call),
		observation("tool-1", "clerk-1", "TOOL", "loan", 2, object{}, "Friday"),
	}))
	assert.Equal(t, []string{"clerk"}, c.Agents)
	assert.EqualValues(t, 7, c.Tokens.Input)
	assert.Len(t, c.Turns[0].Tools, 1)
}

func TestMLflow(t *testing.T) {
	attributes := func(kind string, input, output any) object {
		return object{"mlflow.spanType": text(kind), "mlflow.spanInputs": text(input), "mlflow.spanOutputs": text(output)}
	}
	const start = 1778167054159580001 // A float would round it.
	for version, document := range map[int]string{
		3: text(object{"info": object{"trace_id": "tr-1"}, "data": object{"spans": []object{{
			"trace_id": "AAAAAAAAAAAAAAAAAAAAAQ==", "span_id": "AAAAAAAAAAI=", "name": "clerk", "start_time_unix_nano": start, "end_time_unix_nano": start + 5,
			"status": object{"code": "STATUS_CODE_OK"}, "attributes": attributes("AGENT", "When?", "Friday"),
		}}}}),
		2: text(object{"info": object{"request_id": "1"}, "data": object{"spans": []object{{
			"context": object{"trace_id": "0x01", "span_id": "0x02"}, "parent_id": nil, "name": "clerk", "start_time": start, "end_time": start + 5,
			"status_code": "OK", "attributes": attributes("AGENT", "When?", "Friday"),
		}}}}),
	} {
		c := analyse(t, document)
		assert.Equal(t, []string{"clerk"}, c.Agents, version)
		assert.Equal(t, "0000000000000002", c.RootSpanID)
		assert.EqualValues(t, start, c.Start.UnixNano())
		assert.True(t, c.FullyChecked())
	}
}

func TestCloudWatch(t *testing.T) {
	var records []object
	for _, s := range capture(t, "strands/faulty") {
		ids := func(o object) object {
			o["traceId"], o["spanId"], o["scope"] = s.TraceID().String(), s.SpanID().String(), object{"name": s.scope}
			return o
		}
		records = append(records, ids(object{
			"parentSpanId": s.ParentSpanID().String(), "name": s.Name(), "kind": "INTERNAL", "attributes": s.Attributes().AsRaw(),
			"startTimeUnixNano": s.StartTimestamp(), "endTimeUnixNano": s.EndTimestamp(), "status": object{"code": "OK"},
		}))
		// AWS's distribution moves the events to a log record, sorted by their role.
		sides := map[bool][]object{}
		for _, e := range s.Events().All() {
			role := strings.TrimSuffix(strings.TrimPrefix(e.Name(), "gen_ai."), ".message")
			role = strings.Replace(role, "choice", "assistant", 1)
			sides[role == "assistant"] = append(sides[role == "assistant"], object{"role": role, "content": e.Attributes().AsRaw()})
		}
		if len(sides) > 0 {
			records = append(records, ids(object{
				"timeUnixNano": s.EndTimestamp(), "attributes": object{"event.name": s.scope},
				"body": object{"input": object{"messages": sides[false]}, "output": object{"messages": sides[true]}},
			}))
		}
	}
	var events, results, rows []any
	for _, r := range records {
		events = append(events, object{"timestamp": 1, "message": text(r)})
		results = append(results, []object{{"field": "@timestamp", "value": "2026-03-01 12:00:00.000"}, {"field": "@message", "value": text(r)}})
		rows = append(rows, object{"@timestamp": "2026-03-01 12:00:00.000", "@message": r})
	}
	for _, document := range []string{lines(records), text(object{"events": events}), text(object{"results": results, "status": "Complete"}), text(rows)} {
		assertAllergyLost(t, document)
	}
}

func TestAFormatThatIsNotReadIsNamed(t *testing.T) {
	for document, want := range map[string]string{
		"PAR1\x15\x04":                     "Parquet",
		"PK\x03\x04\x14":                   "zip",
		"id,traceId,name,input\n1,2,3,4\n": "CSV",
		`[{"traceId": "1", "id": "2", "timestamp": 3, "binaryAnnotations": []}]`:                     "/api/v2/trace",
		`{"data": [{"id": "1", "timestamp": "2026", "htmlPath": "/t", "observations": ["a", "b"]}]}`: "/api/public/traces/ID",
		`{"Traces": [{"Id": "1", "Segments": []}]}`:                                                  "aws/spans",
		`{"id": "1", "run_type": "llm", "start_time": "yesterday"}`:                                  `invalid LangSmith record: "yesterday" is not a time`,
	} {
		_, _, err := read(t, input.Stdin, input.FileOptions{Stdin: strings.NewReader(document)})
		assert.ErrorContains(t, err, want)
	}

	folder, warnings := t.TempDir(), ""
	require.NoError(t, os.WriteFile(filepath.Join(folder, "runs.parquet"), []byte("PAR1\x15"), 0o600))
	_, _, err := read(t, folder, input.FileOptions{Warn: func(message string) { warnings += message }})
	require.ErrorContains(t, err, "no spans or logs")
	assert.Contains(t, warnings, "runs.parquet: this is Parquet")
}
