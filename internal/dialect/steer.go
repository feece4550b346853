package dialect

import (
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// steer recognises the tools that SDKs define to pass control or to give a typed answer.
func steer(call *step.Part) {
	switch call.Name {
	case "transfer_to_agent", "handoff_to_agent": // Google ADK, Strands for Python
		call.Steer, call.Target = step.Transfer, fields(call.Text).text("agent_name", "agentName")
	case "handoff": // LlamaIndex
		if call.Target = fields(call.Text).text("to_agent"); call.Target != "" {
			call.Steer = step.Transfer
		}
	case "strands_structured_output":
		call.Steer = step.Final
		if call.Target = fields(call.Text).text("agentId"); call.Target != "" {
			call.Steer = step.Transfer
		}
	case "final_result", "final_answer", "final_output", "set_model_response": // Pydantic AI, smolagents, any-agent, Google ADK
		call.Steer = step.Final
	default:
		steerByPrefix(call)
	}
}

func steerByPrefix(call *step.Part) {
	if strings.HasPrefix(call.Name, "final_result_") { // Pydantic AI, with several output types
		call.Steer = step.Final
	}
	if strings.HasPrefix(call.Name, "transfer_back_to_") { // LangGraph's supervisor
		call.Steer = step.Back
	}
	for _, prefix := range []string{"transfer_to_", "handoff_to_"} {
		if target, ok := strings.CutPrefix(call.Name, prefix); ok {
			call.Target = target
			// With arguments it may be work, such as a bank's transfer_to_savings, until that agent runs.
			if call.Text == "{}" {
				call.Steer = step.Transfer
			}
		}
	}
}
