package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// maxEnvelopes limits the objects and lists around the data, as in [{"result": {"resourceSpans": …}}].
const maxEnvelopes = 4

// lineError is an error at a line of a text file.
type lineError struct {
	error
	line int
}

func (e lineError) Unwrap() error { return e.error }

// jsonFile walks a sequence of JSON documents and decodes one list element at a time,
// so that neither line breaks nor the size of a document matter.
type jsonFile struct {
	source  io.Reader
	decoder *json.Decoder
	out     *spool
	// lines counts the line breaks that the decoder has fetched, and budget what it may yet fetch for one value.
	lines, budget int
	// lists counts the lists of telemetry that were found.
	lists int
	// observations are those inside the member "trace", which is being read while inTrace is set.
	observations json.RawMessage
	inTrace      bool
}

func decodeJSON(source io.Reader, out *spool) error {
	f := &jsonFile{source: source, out: out}
	f.decoder = json.NewDecoder(f)
	for {
		start, err := f.token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = f.document(start)
		}
		if err != nil {
			return f.explain(err)
		}
	}
}

func (f *jsonFile) Read(p []byte) (int, error) {
	if f.budget < 0 {
		return 0, errTooLarge
	}
	n, err := f.source.Read(p)
	f.lines += bytes.Count(p[:n], []byte("\n"))
	f.budget -= n
	return n, err
}

func (f *jsonFile) token() (json.Token, error) {
	f.budget = maxBatchBytes
	return f.decoder.Token()
}

func (f *jsonFile) value() (json.RawMessage, error) {
	f.budget = maxBatchBytes
	var raw json.RawMessage
	err := f.decoder.Decode(&raw)
	return raw, err
}

// document reads one top-level value. Once a file has shown telemetry, a document without any is damage.
func (f *jsonFile) document(start json.Token) error {
	before, line := f.lists, 0
	if before == 0 {
		line = f.line()
	}
	empty := start == json.Delim('{') && !f.decoder.More()
	if err := f.envelope(start, 0); err != nil {
		return err
	}
	switch {
	case f.lists > before || empty:
		return nil
	case before == 0:
		return lineError{errNotTraces, line}
	}
	return errors.New("this is neither spans, logs nor metrics")
}

func (f *jsonFile) envelope(start json.Token, depth int) error {
	switch {
	case start != json.Delim('{') && start != json.Delim('['):
		return nil
	case depth > maxEnvelopes:
		return errNotTraces
	case start == json.Delim('{'):
		return f.object(depth)
	}
	for f.decoder.More() {
		start, err := f.token()
		if err == nil {
			err = f.envelope(start, depth+1)
		}
		if err != nil {
			return err
		}
	}
	_, err := f.token()
	return err
}

func (f *jsonFile) object(depth int) error {
	// The other members may make up one record of an export.
	others, size := map[string]json.RawMessage{}, 0
	for f.decoder.More() {
		token, err := f.token()
		if err != nil {
			return err
		}
		switch key, _ := token.(string); key {
		case "resourceSpans", "resource_spans":
			err = f.list(depth, f.resourceSpans)
		case "batches":
			err = f.list(depth, f.tempoBatch)
		case "resourceLogs", "resource_logs":
			err = f.list(depth, f.resourceLogs)
		case "resourceMetrics", "resource_metrics", "resourceProfiles":
			err = f.list(depth, func(json.RawMessage) error { return nil })
		case "data", "result":
			err = f.list(depth, f.listed)
		case "trace":
			f.inTrace = true
			err = f.list(depth, f.listed)
			f.inTrace = false
		default:
			others[key], err = f.value()
			if size += len(key) + len(others[key]); size > maxBatchBytes {
				err = errTooLarge
			}
		}
		if err != nil {
			return err
		}
	}
	if _, err := f.token(); err != nil {
		return err
	}
	// Langfuse lists a trace's observations without their content, and then again beside the trace with it.
	if f.inTrace && others["observations"] != nil {
		f.observations = others["observations"]
		return nil
	}
	if others["observations"] == nil && f.observations != nil {
		others["observations"] = f.observations
	}
	f.observations = nil
	// json.Marshal would rewrite the members, and a tool's result must stay as the model saw it.
	object := []byte("{")
	for key, value := range others {
		object = append(append(append(gjson.AppendJSONString(object, key), ':'), value...), ',')
	}
	n, err := readRecords(gjson.ParseBytes(append(bytes.TrimSuffix(object, []byte(",")), '}')), f.out, 0)
	f.lists += n
	return err
}

// list gives add each element of the list that comes next. An object there is one more envelope.
func (f *jsonFile) list(depth int, add func(json.RawMessage) error) error {
	start, err := f.token()
	if err != nil {
		return err
	}
	if start != json.Delim('[') {
		return f.envelope(start, depth+1)
	}
	f.lists++
	for f.decoder.More() {
		element, err := f.value()
		if err != nil {
			return err
		}
		if err := add(element); err != nil {
			return lineError{err, f.line() - bytes.Count(element, []byte("\n"))}
		}
	}
	_, err = f.token()
	return err
}

func (f *jsonFile) resourceSpans(element json.RawMessage) error {
	traces, err := unmarshalResourceSpans(element)
	if err != nil || traces.SpanCount() == 0 {
		return f.tempoBatch(element)
	}
	return f.out.addTraces(traces)
}

func (f *jsonFile) tempoBatch(element json.RawMessage) error {
	standard, err := standardOTLP(element)
	if err != nil {
		return err
	}
	traces, err := unmarshalResourceSpans(standard)
	if err != nil {
		return invalid("spans", err)
	}
	return f.out.addTraces(traces)
}

func unmarshalResourceSpans(element []byte) (ptrace.Traces, error) {
	return new(ptrace.JSONUnmarshaler).UnmarshalTraces(slices.Concat([]byte(`{"resourceSpans":[`), element, []byte("]}")))
}

func (f *jsonFile) resourceLogs(element json.RawMessage) error {
	standard, err := standardOTLP(element)
	if err != nil {
		return err
	}
	logs, err := new(plog.JSONUnmarshaler).UnmarshalLogs(slices.Concat([]byte(`{"resourceLogs":[`), standard, []byte("]}")))
	if err != nil {
		return invalid("logs", err)
	}
	return f.out.addLogs(logs)
}

func (f *jsonFile) listed(element json.RawMessage) error {
	n, err := readRecords(gjson.ParseBytes(element), f.out, 0)
	if n == 0 && err == nil {
		return errNotTraces
	}
	return err
}

// invalid keeps the cause from one of pdata's errors and leaves out its long quotation of the user's data.
func invalid(signal string, err error) error {
	cause, _, _ := strings.Cut(err.Error(), ", error found in")
	return fmt.Errorf("invalid OTLP %s: %s", signal, cause)
}

// line is the line at which the decoder stands.
func (f *jsonFile) line() int {
	ahead, _ := io.ReadAll(f.decoder.Buffered())
	return 1 + f.lines - bytes.Count(ahead, []byte("\n"))
}

// explain adds the line to an error, and tells a file that is cut short from one that is damaged.
func (f *jsonFile) explain(err error) error {
	if _, ok := errors.AsType[lineError](err); ok {
		return err
	}
	line := f.line()
	if errors.Is(err, io.EOF) {
		return lineError{io.ErrUnexpectedEOF, line}
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); !ok {
		return lineError{err, line}
	}
	if f.lists == 0 {
		return lineError{fmt.Errorf("%w (%w)", errNotTraces, err), line}
	}
	// The decoder still stands at the start of the bad value, and its own offset leaves out the tokens.
	ahead, _ := io.ReadAll(f.decoder.Buffered())
	if again, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(ahead, new(json.RawMessage))); ok && again.Error() == err.Error() {
		line += bytes.Count(ahead[:again.Offset-1], []byte("\n"))
		ahead = ahead[again.Offset-1:]
	}
	if more, _ := io.ReadAll(io.LimitReader(f.source, sniffBytes)); len(more) < sniffBytes && len(bytes.TrimSpace(append(ahead, more...))) == 0 {
		return lineError{io.ErrUnexpectedEOF, line}
	}
	return lineError{fmt.Errorf("invalid JSON: %w", err), line}
}
