package dialect

import (
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// agntcyProperties stands where OpenLLMetry has its own prefix for a run's metadata.
const agntcyProperties = "ioa_observe.association.properties."

var sdkAGNTCY = newSDK("AGNTCY Observe", "set OBSERVE_TRACE_CONTENT=true")

// readAGNTCY reads the spans of AGNTCY's decorators. Its model spans are OpenLLMetry's.
func readAGNTCY(s *span) {
	s.sdk = sdkAGNTCY
	name := s.attrs.text("ioa_observe.entity.name")
	input := decoratedInput(s.attrs.text("ioa_observe.entity.input"))
	output, returned := s.attrs.lookup("ioa_observe.entity.output")
	switch s.attrs.text("ioa_observe.span.kind") {
	case "agent":
		// Inside a LangGraph node the decorator starts a trace of its own, and the graph's trace has all the work.
		if s.Parent.IsEmpty() && s.attrs.has(agntcyProperties+"langgraph_node") {
			return
		}
		s.Kind, s.Name = step.Agent, agntcyAgent(name)
		s.setValues(input, output)
	case "tool":
		s.setCall(name, "", input)
		if returned {
			s.setResult(output)
		}
	}
}

// agntcyAgent drops the method from the name that a decorated class gives each of its methods' spans.
func agntcyAgent(entity string) string {
	if dot := strings.LastIndexByte(entity, '.'); dot > 0 {
		return entity[:dot]
	}
	return entity
}

func agntcyOwner(a attributes) string { return agntcyAgent(a.text("ioa_observe.workflow.name")) }
