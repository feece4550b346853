package input

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/pmetric"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"golang.org/x/text/encoding/unicode"
)

var (
	epoch   = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	traceID = pcommon.TraceID{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
)

// spans gives one span for each second named.
func spans(seconds ...int) ptrace.Traces {
	traces := ptrace.NewTraces()
	resource := traces.ResourceSpans().AppendEmpty()
	resource.Resource().Attributes().PutStr("service.name", "desk")
	scope := resource.ScopeSpans().AppendEmpty()
	scope.Scope().SetName("sdk")
	for _, second := range seconds {
		span := scope.Spans().AppendEmpty()
		span.SetName(fmt.Sprint("span ", second))
		span.SetTraceID(traceID)
		span.SetSpanID(pcommon.SpanID{7: byte(second)})
		span.SetEndTimestamp(pcommon.NewTimestampFromTime(epoch.Add(time.Duration(second) * time.Second)))
		span.Attributes().PutStr("note", "Zoë\n€5")
	}
	return traces
}

func logAt(second int) plog.Logs {
	logs := plog.NewLogs()
	log := logs.ResourceLogs().AppendEmpty().ScopeLogs().AppendEmpty().LogRecords().AppendEmpty()
	log.Body().SetStr(fmt.Sprint("log ", second))
	log.SetObservedTimestamp(pcommon.NewTimestampFromTime(epoch.Add(time.Duration(second) * time.Second)))
	return logs
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func asJSON(traces ptrace.Traces) string {
	return string(must(new(ptrace.JSONMarshaler).MarshalTraces(traces)))
}

func asProto(traces ptrace.Traces) string {
	return string(must(new(ptrace.ProtoMarshaler).MarshalTraces(traces)))
}

func framed(message string) string {
	return string(binary.BigEndian.AppendUint32(nil, uint32(len(message)))) + message
}

func gzipped(data string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	must(io.WriteString(w, data))
	w.Close()
	return b.String()
}

func zstdCompressed(data string) string {
	return string(must(zstd.NewWriter(nil)).EncodeAll([]byte(data), nil))
}

func indented(document string) string {
	var b bytes.Buffer
	must(0, json.Indent(&b, []byte(document), "", "\t"))
	return b.String()
}

type result struct {
	items, warnings []string
	batches         []Batch
}

func readPaths(stdin string, paths ...string) (result, error) {
	var r result
	opts := FileOptions{Stdin: strings.NewReader(stdin), Warn: func(m string) { r.warnings = append(r.warnings, m) }}
	err := ReadFiles(context.Background(), paths, opts, func(b Batch) error {
		r.batches = append(r.batches, b)
		for _, resource := range b.Traces.ResourceSpans().All() {
			for _, scope := range resource.ScopeSpans().All() {
				for _, span := range scope.Spans().All() {
					r.items = append(r.items, span.Name())
				}
			}
		}
		for _, resource := range b.Logs.ResourceLogs().All() {
			r.items = append(r.items, resource.ScopeLogs().At(0).LogRecords().At(0).Body().Str())
		}
		return nil
	})
	return r, err
}

func TestEveryFormatGivesTheSameSpans(t *testing.T) {
	first, second, both := asJSON(spans(1)), asJSON(spans(2)), asJSON(spans(1, 2))
	lines := first + "\n" + second + "\n"
	tempo := strings.NewReplacer(
		"resourceSpans", "batches", "scopeSpans", "instrumentationLibrarySpans", `"scope"`, `"instrumentationLibrary"`).Replace(both)
	base64IDs := strings.NewReplacer(
		traceID.String(), base64.StdEncoding.EncodeToString(traceID[:]),
		"0000000000000001", "AAAAAAAAAAE=", "0000000000000002", "AAAAAAAAAAI=").Replace(both)
	metrics := pmetric.NewMetrics()
	metrics.ResourceMetrics().AppendEmpty().ScopeMetrics().AppendEmpty().Metrics().AppendEmpty().SetName("calls")

	for name, content := range map[string]string{
		"lines":                 lines,
		"no last line end":      first + "\n" + second,
		"CRLF and blank lines":  "\r\n\r\n" + first + "\r\n \r\n" + second + "\r\n\r\n",
		"CR":                    first + "\r" + second + "\r",
		"byte-order mark":       "\ufeff" + lines,
		"UTF-16":                must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(lines)),
		"indented":              "\n" + indented(both),
		"list of requests":      "[" + first + "," + second + "]",
		"empty requests":        "{}\n" + lines + `{"resourceSpans":[]}`,
		"metrics among them":    string(must(new(pmetric.JSONMarshaler).MarshalMetrics(metrics))) + "\n" + lines,
		"gzip":                  gzipped(lines),
		"gzip files joined":     gzipped(first) + gzipped(second),
		"zstd":                  zstdCompressed(lines),
		"protobuf":              asProto(spans(1, 2)),
		"gzipped protobuf":      gzipped(asProto(spans(1)) + asProto(spans(2))),
		"framed protobuf":       framed(asProto(spans(1))) + framed(string(must(new(pmetric.ProtoMarshaler).MarshalMetrics(metrics)))) + framed(asProto(spans(2))),
		"framed zstd":           framed(zstdCompressed(first)) + framed(zstdCompressed(asProto(spans(2)))),
		"Tempo export":          tempo,
		"Tempo API":             `{"trace":` + base64IDs + `,"metrics":{}}`,
		"Jaeger API v3":         `{"result":` + both + `}`,
		"id without its zeroes": strings.ReplaceAll(both, traceID.String(), strings.TrimLeft(traceID.String(), "0")),
	} {
		t.Run(name, func(t *testing.T) {
			r, err := readPaths(content, Stdin)
			require.NoError(t, err)
			assert.Empty(t, r.warnings)
			require.Len(t, r.batches, 2)
			assert.JSONEq(t, first, asJSON(r.batches[0].Traces))
			assert.JSONEq(t, second, asJSON(r.batches[1].Traces))
		})
	}
}

func TestJaegerDownload(t *testing.T) {
	const trace = `{"traceID":"abc","spans":[{"traceID":"abc","spanID":"2","operationName":"chat","processID":"p1",
	 "startTime":1000,"duration":500,"warnings":null,
	 "references":[{"refType":"FOLLOWS_FROM","traceID":"def","spanID":"9"},{"refType":"CHILD_OF","traceID":"abc","spanID":"1"}],
	 "tags":[{"key":"tokens","type":"int64","value":7},{"key":"big","type":"int64","value":"9007199254740993"},
	  {"key":"heat","type":"float64","value":0.5},{"key":"error","type":"bool","value":true},
	  {"key":"otel.status_description","type":"string","value":"timeout"},{"key":"span.kind","type":"string","value":"client"},
	  {"key":"otel.scope.name","type":"string","value":"sdk"},{"key":"otel.dropped_attributes_count","type":"int64","value":3}],
	 "logs":[{"timestamp":1200,"fields":[{"key":"event","type":"string","value":"gen_ai.choice"},{"key":"message","type":"string","value":"hi"}]}]}],
	 "processes":{"p1":{"serviceName":"desk","tags":[]}}}`
	const want = `{"resourceSpans":[{"resource":{"attributes":[{"key":"service.name","value":{"stringValue":"desk"}}]},
	 "scopeSpans":[{"scope":{"name":"sdk"},"spans":[{"traceId":"00000000000000000000000000000abc","spanId":"0000000000000002",
	  "parentSpanId":"0000000000000001","name":"chat","kind":3,"startTimeUnixNano":"1000000","endTimeUnixNano":"1500000",
	  "droppedAttributesCount":3,"status":{"code":2,"message":"timeout"},
	  "events":[{"timeUnixNano":"1200000","name":"gen_ai.choice","attributes":[{"key":"message","value":{"stringValue":"hi"}}]}],
	  "links":[{"traceId":"00000000000000000000000000000def","spanId":"0000000000000009"}]}]}]}]}`
	for _, content := range []string{`{"data":[` + trace + `],"total":0,"errors":null}`, trace} {
		r, err := readPaths(content, Stdin)
		require.NoError(t, err)
		require.Len(t, r.batches, 1)
		attributes := r.batches[0].Traces.ResourceSpans().At(0).ScopeSpans().At(0).Spans().At(0).Attributes()
		assert.Equal(t, map[string]any{"tokens": int64(7), "big": int64(9007199254740993), "heat": 0.5}, attributes.AsRaw())
		attributes.Clear()
		assert.JSONEq(t, want, asJSON(r.batches[0].Traces))
	}
}

func TestPythonConsoleSpans(t *testing.T) {
	const span = `{"name": "chat", "context": {"trace_id": "0x00000000000000000000000000000abc", "span_id": "0x0000000000000002"},
	 "kind": "SpanKind.CLIENT", "parent_id": "0x0000000000000001",
	 "start_time": "1970-01-01T00:00:00.001000Z", "end_time": "1970-01-01T00:00:00.001500Z",
	 "status": {"status_code": "ERROR", "description": "timeout"}, "attributes": {"heat": [0.5, 2.0], "tokens": 7},
	 "events": [{"name": "gen_ai.choice", "timestamp": "1970-01-01T00:00:00.001200Z", "attributes": {"message": "hi"}}],
	 "links": [{"context": {"trace_id": "0xdef", "span_id": "0x9"}, "attributes": {}}],
	 "resource": {"attributes": {"service.name": "desk"}, "schema_url": ""}}`
	const want = `{"resourceSpans":[{"resource":{"attributes":[{"key":"service.name","value":{"stringValue":"desk"}}]},
	 "scopeSpans":[{"scope":{},"spans":[{"traceId":"00000000000000000000000000000abc","spanId":"0000000000000002",
	  "parentSpanId":"0000000000000001","name":"chat","kind":3,"startTimeUnixNano":"1000000","endTimeUnixNano":"1500000",
	  "attributes":[{"key":"heat","value":{"arrayValue":{"values":[{"doubleValue":0.5},{"doubleValue":2}]}}},{"key":"tokens","value":{"intValue":"7"}}],
	  "status":{"code":2,"message":"timeout"},
	  "events":[{"timeUnixNano":"1200000","name":"gen_ai.choice","attributes":[{"key":"message","value":{"stringValue":"hi"}}]}],
	  "links":[{"traceId":"00000000000000000000000000000def","spanId":"0000000000000009"}]}]}]}]}`
	for _, content := range []string{span + "\n" + span, "[" + span + "," + span + "]"} {
		r, err := readPaths(content, Stdin)
		require.NoError(t, err)
		require.Len(t, r.batches, 2)
		assert.JSONEq(t, want, asJSON(r.batches[1].Traces))
	}
}

func TestFilesAndFoldersAreOneStreamInTimeOrder(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"a.jsonl":       asJSON(spans(9, 1)) + "\n" + asJSON(spans(5)),
		"deep/b.pb":     string(must(new(plog.ProtoMarshaler).MarshalLogs(logAt(2)))),
		"deep/c.json":   string(must(new(plog.JSONMarshaler).MarshalLogs(logAt(7)))),
		"empty.jsonl":   "",
		"labels.json":   `{"data": [1, 2], "agents": ["a"]}`,
		"notes.md":      "# Notes",
		".git/old.json": asJSON(spans(3)),
	} {
		path := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	}
	r, err := readPaths(asJSON(spans(6)), dir, Stdin)
	require.NoError(t, err)
	assert.Equal(t, []string{"span 1", "log 2", "span 5", "span 6", "log 7", "span 9"}, r.items)
	assert.Equal(t, []string{"skipped 2 files that hold no traces, such as " + filepath.Join(dir, "labels.json")}, r.warnings)

	_, err = readPaths("", filepath.Join(dir, "notes.md"))
	assert.ErrorContains(t, err, "notes.md:1: not traces")
	_, err = readPaths("", filepath.Join(dir, "absent.json"))
	assert.ErrorIs(t, err, os.ErrNotExist)
}

func TestACutAnywhereInTheLastBatchIsAWarning(t *testing.T) {
	for name, batches := range map[string][3]string{
		"JSON":                {asJSON(spans(1)) + "\n", strings.TrimSuffix(asJSON(spans(2)), "}]}"), ""},
		"JSON and a line end": {asJSON(spans(1)) + "\n", strings.TrimSuffix(asJSON(spans(2)), "}]}"), "\r\n"},
		"protobuf":            {asProto(spans(1)), asProto(spans(2)), ""},
		"frames":              {framed(asProto(spans(1))), framed(asProto(spans(2))), ""},
		"gzip":                {gzipped(asJSON(spans(1))), gzipped(asJSON(spans(2)))[:60], ""},
	} {
		for cut := 1; cut < len(batches[1]); cut++ {
			r, err := readPaths(batches[0]+batches[1][:cut]+batches[2], Stdin)
			require.NoError(t, err, "%s cut at %d", name, cut)
			require.Equal(t, []string{"span 1"}, r.items, "%s cut at %d", name, cut)
			require.Len(t, r.warnings, 1, "%s cut at %d", name, cut)
			require.Contains(t, r.warnings[0], "cut short")
		}
	}
}

func TestBadInputNamesTheLineAndTheCause(t *testing.T) {
	good := asJSON(spans(1)) + "\n"
	const console = `{"context": {"trace_id": "0x1", "span_id": "0x2"}, "start_time": "2026-03-02T00:00:00Z", "attributes": %s}`
	many := map[int]bool{}
	for i := range maxAttributes + 1 {
		many[i] = true
	}
	for _, tc := range [][2]string{
		{good + fmt.Sprintf(console, `{"a": `+strings.Repeat("[", 200)+strings.Repeat("]", 200)+`}`), "standard input:2: a value is nested too deep"},
		{fmt.Sprintf(console, must(json.Marshal(many))), "standard input:1: invalid console span: over 10000 attributes"},
		{`{"spans":[{"traceID":"1","spanID":"2","tags":[{}` + strings.Repeat(",{}", maxAttributes) + `]}],"processes":{}}`, "invalid Jaeger trace: over 10000 attributes"},
		{"", "no spans or logs in standard input"},
		{"time,agent\n1,a\n", "standard input:1: not traces"},
		{"\n\n" + `{"name":` + "\n" + `"report"}`, "standard input:3: not traces"},
		{"\x89PNG\r\n\x1a\n\x00\x00", "standard input: not traces"},
		{strings.Repeat("[", 1<<20), "not traces"},
		{good[:50], "standard input:1: the file is cut short before its first batch ends"},
		{good + good[:50] + "\n" + good, "standard input:2: invalid JSON"},
		{good + "\nStopping...\n" + good, "standard input:3: invalid JSON"},
		{good + `{"level":"info"}`, "standard input:2: this is neither spans, logs nor metrics"},
		{good + strings.Replace(good, traceID.String(), "xyz", 1), "standard input:2: invalid OTLP spans"},
		{strings.Replace(indented(good), `"desk"`, "desk", 1), "standard input:9: invalid JSON"},
		{`{"data":[{"spans":[{"traceID":"zz"}],"processes":{}}]}`, "standard input:1: invalid Jaeger trace"},
		{"\n\xff\xff\xff\xff\x7f\x00", "larger than 256 MiB"},
		{framed(asProto(spans(1))) + framed("\x01\x02"), "message 2 is damaged"},
		{gzipped(gzipped(gzipped(gzipped(gzipped(good))))), "more than 4 times"},
	} {
		r, err := readPaths(tc[0], Stdin)
		assert.ErrorContains(t, err, tc[1])
		assert.Empty(t, r.items)
	}
}

func TestInputPastMemoryIsSortedOnDiskAndLeavesNoFile(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	s := spool{memoryLimit: 300}
	for second := 50; second > 0; second-- {
		require.NoError(t, s.addTraces(spans(second)))
	}
	require.NotNil(t, s.file)
	var times []time.Time
	require.NoError(t, s.replay(func(b Batch, _ int64) error {
		assert.JSONEq(t, asJSON(spans(len(times)+1)), asJSON(b.Traces))
		times = append(times, b.Time)
		return nil
	}))
	s.close()
	assert.Len(t, times, 50)
	assert.True(t, slices.IsSortedFunc(times, time.Time.Compare))
	assert.Empty(t, must(os.ReadDir(dir)))
}

// FuzzRead requires that input is either refused or visited, and that what was visited gives the same spans when it is saved and read again.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		asJSON(spans(1, 2)), asProto(spans(1)), framed(asProto(spans(1))), gzipped(asJSON(spans(1))),
		`{"data":[{"spans":[{"traceID":"1","spanID":"2","tags":[{"key":"a","type":"int64","value":1}]}],"processes":{}}]}`,
		`{"batches":[{"instrumentationLibrarySpans":[{"spans":[{"spanId":"AAAAAAAAAAE="}]}]}]}`,
		`{"context":{"trace_id":"0x1","span_id":"0x2"},"start_time":"2026-03-02T00:00:00Z","attributes":{"a":[1,{"b":true}]},"events":[{}]}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		r, err := readPaths(content, Stdin)
		require.Equal(t, err == nil, len(r.batches) > 0, "input is either visited or refused: %v", err)
		var saved string
		var want []string
		for _, b := range r.batches {
			if b.Traces.SpanCount() > 0 {
				want = append(want, asProto(b.Traces))
				saved += framed(asProto(b.Traces))
			}
		}
		again, _ := readPaths(gzipped(saved), Stdin)
		require.Len(t, again.batches, len(want))
		for i, b := range again.batches {
			require.Equal(t, want[i], asProto(b.Traces))
		}
	})
}
