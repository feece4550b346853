package input

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"
)

// export is a product's own form of a span, known by keys that it always has.
type export struct {
	keys []string
	read func(record gjson.Result, out *spool) error
}

var exports = []export{
	{[]string{"spans", "processes"}, readJaeger},
	{[]string{"traceId", "startTime", "type"}, readLangfuse},
	{[]string{"run_type", "start_time"}, readLangSmith},
	{[]string{"span_id", "start_time_unix_nano"}, readMLflow},
	{[]string{"context", "start_time", "attributes.mlflow\\.spanType"}, readMLflow},
	{[]string{"context", "start_time"}, readConsoleSpan},
	{[]string{"spanId", "startTimeUnixNano"}, readCloudWatchSpan},
	{[]string{"span_id", "trace_id", "start_time"}, readCloudWatchSpan},
	{[]string{"spanId", "timeUnixNano", "body"}, readCloudWatchLog},
	{[]string{"traceId", "id", "binaryAnnotations"}, refuse("Zipkin's version 1", "fetch the trace from /api/v2/trace/ID")},
	{[]string{"traceId", "id", "timestamp"}, readZipkin},
	{[]string{"htmlPath", "timestamp"}, refuse("a list of Langfuse traces without their observations", "download each trace, or fetch /api/public/traces/ID")},
	{[]string{"Segments"}, refuse("X-Ray's segments", "export the spans from the log group aws/spans, and the agent's own log group")},
}

// listKeys hold the records of an export. In CloudWatch's, a record is the text of a message.
var (
	listKeys    = []string{"observations", "spans", "runs", "traces", "Traces", "events", "results"}
	messageKeys = []string{"message", `\@message`, "value"}
)

// unreadable is a format that is known and not read.
type unreadable struct{ format, instead string }

func (u unreadable) Error() string {
	return fmt.Sprintf("this is %s, which batondiff cannot read: %s", u.format, u.instead)
}

func refuse(format, instead string) func(gjson.Result, *spool) error {
	return func(gjson.Result, *spool) error { return unreadable{format, instead} }
}

// unreadableFile recognises by its first bytes a file that may hold traces in a form that is not read.
func unreadableFile(head []byte) error {
	header, _, _ := bytes.Cut(head, []byte("\n"))
	header = bytes.ToLower(bytes.TrimLeft(header, "\xef\xbb\xbf \t"))
	switch {
	case bytes.HasPrefix(head, []byte("PAR1")):
		return unreadable{"Parquet", "convert its rows to JSON lines, or export as JSON"}
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		return unreadable{"a zip archive", "unpack it, and name the folder"}
	case !bytes.ContainsAny(header, "{[") && bytes.Count(header, []byte(",")) >= 2 && (bytes.Contains(header, []byte("traceid")) || bytes.Contains(header, []byte("trace_id"))):
		return unreadable{"a table of traces as CSV", "export as JSON instead"}
	}
	return nil
}

// readRecords reads a record of any export, or those in the lists inside it, and counts them.
func readRecords(v gjson.Result, out *spool, depth int) (n int, err error) {
	within := func(inner gjson.Result) bool {
		var found int
		found, err = readRecords(inner, out, depth+1)
		n += found
		return err == nil
	}
	switch {
	case depth > 2*maxEnvelopes:
	case v.IsArray():
		v.ForEach(func(_, item gjson.Result) bool { return within(item) })
	case v.Type == gjson.String && json.Valid([]byte(v.Str)):
		within(gjson.Parse(v.Str))
	case v.IsObject():
		// A Langfuse trace that has its observations also has the keys of one that lacks them.
		if observations := v.Get("observations"); observations.Get("0").IsObject() {
			within(observations)
			break
		}
		for _, e := range exports {
			if !slices.ContainsFunc(e.keys, func(key string) bool { return !v.Get(key).Exists() }) {
				return 1, e.read(v, out)
			}
		}
		for _, key := range slices.Concat(listKeys, messageKeys, []string{"data"}) {
			if !within(v.Get(key)) {
				break
			}
		}
	}
	return n, err
}

func readJaeger(record gjson.Result, out *spool) error {
	traces, err := unmarshalJaeger([]byte(record.Raw))
	if err != nil {
		return err
	}
	return out.addTraces(traces)
}

func readConsoleSpan(record gjson.Result, out *spool) error {
	traces, err := unmarshalConsoleSpan([]byte(record.Raw))
	if err != nil {
		return err
	}
	return out.addTraces(traces)
}
