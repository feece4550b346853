package input

import (
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// readLangfuse makes of an observation the span that was sent to Langfuse. It keeps a span's attributes
// in the metadata, less the content, which is given back under the names that Langfuse's own SDKs use.
func readLangfuse(o gjson.Result, out *spool) error {
	f := newForeign("Langfuse", o.Get("name").Str, o.Get("traceId").Str, o.Get("id").Str, o.Get("parentObservationId").Str)
	f.setTimes(o.Get("startTime"), o.Get("endTime"), time.Millisecond)
	f.setError(o.Get("level").Str == "ERROR", o.Get("statusMessage").Str)
	metadata := parsed(o.Get("metadata"))
	f.setScope(metadata.Get("scope"))
	f.putAll(f.resource, "", metadata.Get("resourceAttributes"))
	f.putAll(f.Attributes(), "", metadata.Get("attributes"))
	const prefix = "langfuse.observation."
	f.Attributes().PutStr(prefix+"type", strings.ToLower(o.Get("type").Str))
	f.put(prefix+"input", o.Get("input"))
	f.put(prefix+"output", o.Get("output"))
	f.put(prefix+"model.name", first(o, "model", "providedModelName"))
	f.put(prefix+"usage_details", first(o, "usageDetails", "usage"))
	for _, key := range []string{"langgraph_node", "langgraph_step", "lc_agent_name", "thread_id"} {
		f.put(prefix+"metadata."+key, metadata.Get(key))
	}
	return f.addTo(out)
}
