package main

import (
	"fmt"
	"time"
)

// pipeline is one configuration of the collector.
type pipeline struct {
	name string
	// yaml is merged over common.
	yaml string
	// holds is how long after the last span the pipeline still has work to do.
	holds time.Duration
	// stock pipelines run on the stock collector.
	stock bool
	// builtIn pipelines start from the configuration that runs without --config, and change the values in set.
	builtIn bool
	set     []string
}

// common leaves out compression, which would cost several times as much as all the rest.
func common(listen, sink string) string {
	return fmt.Sprintf(`
receivers: {otlp: {protocols: {grpc: {endpoint: %q, max_recv_msg_size_mib: 64}}}}
exporters:
  otlp_grpc: {endpoint: %q, tls: {insecure: true}, compression: none, sending_queue: {block_on_overflow: true}}
service:
  telemetry: {metrics: {level: none}, logs: {level: error}}
  pipelines: {traces: {receivers: [otlp], exporters: [otlp_grpc]}}
`, listen, sink)
}

// pastGrace lets the last chains close by themselves. A shutdown would analyse them all at once.
const pastGrace = 8 * time.Second

var passthrough = pipeline{name: "passthrough", yaml: "{}"}

// builtInPassthrough has the built-in exporter, with its queue on disk.
var builtInPassthrough = pipeline{name: "built-in, no processors", builtIn: true, set: []string{
	"service::pipelines::traces::processors=[]", "service::pipelines::logs::processors=[]",
}}

var builtIn = pipeline{name: "built-in", builtIn: true, holds: pastGrace}

// holdAndParse is the least that stock components must do before they could compare anything. Its wait outlasts the pieces of a run.
var holdAndParse = pipeline{name: "hold and parse", stock: true, holds: 13 * time.Second, yaml: `
processors:
  groupbytrace: {wait_duration: 12s}
  transform:
    error_mode: silent
    trace_statements:
      - statements:
          - set(span.cache["in"], ParseJSON(span.attributes["gen_ai.input.messages"])) where span.attributes["gen_ai.input.messages"] != nil
          - set(span.cache["out"], ParseJSON(span.attributes["gen_ai.output.messages"])) where span.attributes["gen_ai.output.messages"] != nil
          - set(span.cache["in"], ParseJSON(span.attributes["input.value"])) where span.attributes["input.value"] != nil
          - set(span.cache["out"], ParseJSON(span.attributes["output.value"])) where span.attributes["output.value"] != nil
          - set(span.cache["in"], ParseJSON(span.attributes["traceloop.entity.input"])) where span.attributes["traceloop.entity.input"] != nil
          - set(span.cache["out"], ParseJSON(span.attributes["traceloop.entity.output"])) where span.attributes["traceloop.entity.output"] != nil
          - set(span.cache["in"], ParseJSON(span.attributes["gcp.vertex.agent.llm_request"])) where span.attributes["gcp.vertex.agent.llm_request"] != nil
          - set(span.cache["out"], ParseJSON(span.attributes["gcp.vertex.agent.llm_response"])) where span.attributes["gcp.vertex.agent.llm_response"] != nil
      - statements:
          - set(spanevent.cache["in"], ParseJSON(spanevent.attributes["content"])) where spanevent.attributes["content"] != nil
          - set(spanevent.cache["out"], ParseJSON(spanevent.attributes["message"])) where spanevent.attributes["message"] != nil
service: {pipelines: {traces: {processors: [groupbytrace, transform]}}}
`}

var analysis = pipeline{name: "handoff, history", holds: pastGrace, yaml: `
processors: {handoff: {}, history: {}}
service: {pipelines: {traces: {processors: [handoff, history]}}}
`}

var withConnector = pipeline{name: "with the connector", holds: pastGrace, yaml: `
processors: {handoff: {}, history: {}}
connectors: {findings: {}}
exporters: {nop: {}}
service:
  pipelines:
    traces: {processors: [handoff, history], exporters: [otlp_grpc, findings]}
    metrics/findings: {receivers: [findings], exporters: [nop]}
`}

var withLedger = pipeline{name: "with the ledger", holds: pastGrace, yaml: `
processors: {handoff: {}, history: {}}
connectors: {findings: {}}
exporters: {ledger: {path: ledger.db}}
service:
  pipelines:
    traces: {processors: [handoff, history], exporters: [otlp_grpc, findings]}
    traces/findings: {receivers: [findings], exporters: [ledger]}
`}

var smallBudget = pipeline{name: "handoff, 64 MiB", yaml: `
processors: {handoff: {max_memory_mib: 64}}
service: {pipelines: {traces: {processors: [handoff]}}}
`}
