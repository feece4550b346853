package dialect

import "github.com/batondiff/batondiff/internal/dialect/step"

var sdkMLflow = newSDK("MLflow", "remove the span processors in mlflow.tracing.configure that mask inputs and outputs")

// readMLflow reads MLflow's spans, whose attributes are all encoded as JSON.
func readMLflow(s *span) {
	s.sdk = sdkMLflow
	r := runInJSON(s.attrs.text("metadata"))
	input := s.attrs.text("mlflow.spanInputs")
	output, returned := s.attrs.lookup("mlflow.spanOutputs")
	s.Conversation = r.thread
	switch unquote(s.attrs.text("mlflow.spanType")) {
	case "CHAT_MODEL", "LLM":
		s.Kind, s.Name, s.Owner = step.Model, unquote(s.attrs.text("mlflow.llm.model")), r.owner()
		s.Input, s.Output = s.messages(input, "user"), s.messages(output, "assistant")
		s.Tools = s.toolSpecs(s.attrs.text("mlflow.chat.tools"))
		usage := fields(s.attrs.text("mlflow.chat.tokenUsage"))
		s.Tokens = step.Tokens{Input: usage.get("input_tokens").count(), Output: usage.get("output_tokens").count()}
	case "TOOL":
		s.setCall(s.src.Name(), "", input)
		if returned {
			s.setResult(output)
		}
		s.Owner = r.owner()
	case "AGENT":
		s.Kind, s.Name = step.Agent, graphName(s.src.Name())
		s.setValues(input, output)
	case "CHAIN":
		s.readRun(r, s.src.Name(), input, output)
	}
}
