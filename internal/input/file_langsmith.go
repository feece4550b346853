package input

import (
	"errors"
	"time"

	"github.com/tidwall/gjson"
)

// maxRunDepth limits how deep runs are nested in one record.
const maxRunDepth = 64

// readLangSmith makes of a run, and of those inside it, the spans that LangSmith's own OpenTelemetry export writes.
func readLangSmith(run gjson.Result, out *spool) error {
	return readRun(run, first(run, "trace_id", "id").Str, run.Get("parent_run_id").Str, out, 0)
}

func readRun(run gjson.Result, trace, parent string, out *spool, depth int) error {
	id := run.Get("id").Str
	f := newForeign("LangSmith", run.Get("name").Str, trace, id, parent)
	if depth > maxRunDepth {
		f.fail(errors.New("its runs are nested too deep"))
	}
	f.setTimes(run.Get("start_time"), run.Get("end_time"), time.Millisecond)
	f.setError(run.Get("error").Str != "", run.Get("error").Str)
	f.scope.SetName("langsmith")
	metadata := parsed(run.Get("extra")).Get("metadata")
	f.putAll(f.Attributes(), "langsmith.metadata.", metadata)
	f.put("langsmith.span.kind", run.Get("run_type"))
	f.put("gen_ai.prompt", run.Get("inputs"))
	f.put("gen_ai.completion", run.Get("outputs"))
	f.put("gen_ai.request.model", metadata.Get("ls_model_name"))
	f.put("gen_ai.usage.input_tokens", run.Get("prompt_tokens"))
	f.put("gen_ai.usage.output_tokens", run.Get("completion_tokens"))
	err := f.addTo(out)
	for _, child := range run.Get("child_runs").Array() {
		if err == nil {
			err = readRun(child, trace, id, out, depth+1)
		}
	}
	return err
}
