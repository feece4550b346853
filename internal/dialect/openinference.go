package dialect

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

const openInferenceFix = "unset OPENINFERENCE_HIDE_INPUTS, OPENINFERENCE_HIDE_OUTPUTS and the other OPENINFERENCE_HIDE_* variables"

var (
	sdkOpenInference = newSDK("OpenInference", openInferenceFix)
	sdkLangChainOI   = newSDK("LangChain (OpenInference)", openInferenceFix)
)

// readOpenInference reads the conventions that Arize's instrumentations share.
func readOpenInference(s *span) {
	s.sdk = s.scoped(sdkOpenInference,
		scopedSDK{"langchain", sdkLangChainOI}, scopedSDK{"openai_agents", sdkOpenAIAgents}, scopedSDK{"crewai", sdkCrewAI},
		scopedSDK{"claude_agent", sdkClaude}, scopedSDK{"smolagents", sdkSmolagents}, scopedSDK{"llama_index", sdkLlamaIndex})
	input, output := s.attrs.text("input.value"), s.attrs.text("output.value")
	run := runInJSON(s.attrs.text("metadata"))
	s.Conversation = run.thread
	switch kind := s.attrs.text("openinference.span.kind"); {
	case kind == "LLM", kind == "":
		readOpenInferenceModel(s, input, output)
		s.Owner = run.owner()
	case kind == "TOOL":
		s.setCall(cmp.Or(s.attrs.text("tool.name"), s.src.Name()), s.attrs.text("tool.id", "tool_call.id"), input)
		if s.attrs.has("output.value") {
			s.setResult(output)
		}
		s.Owner = run.owner()
	// The LangChain instrumentation calls any run with "agent" in its name an agent.
	case kind == "CHAIN", kind == "AGENT" && (s.sdk == sdkLangChainOI || run.node != ""):
		s.readRun(run, s.src.Name(), input, output)
	case kind == "AGENT":
		s.Kind, s.Name = step.Agent, cmp.Or(s.attrs.text("agent.name", "gen_ai.agent.name", "graph.node.name", "graph.node.id"), s.src.Name())
		if name, ok := strings.CutPrefix(s.Name, adkOldAgentPrefix); ok {
			s.Name = strings.TrimSuffix(name, "]")
		}
		s.setValues(input, output)
		s.Tokens = openInferenceTokens(s.attrs)
	}
	switch s.sdk {
	case sdkOpenAIAgents:
		refineOpenAIAgents(s)
	case sdkCrewAI:
		refineCrewAI(s, input, output)
	case sdkClaude:
		refineClaude(s)
	case sdkSmolagents:
		refineSmolagents(s, input)
	case sdkLlamaIndex:
		refineLlamaIndex(s, input, output)
	}
}

func readOpenInferenceModel(s *span, input, output string) {
	s.Kind, s.Name, s.Tokens = step.Model, s.attrs.text("llm.model_name"), openInferenceTokens(s.attrs)
	s.Finish = finishReason(s.attrs.text("llm.finish_reason"))
	s.Input, s.Output = s.flattened(s.attrs, "llm.input_messages.", "user"), s.flattened(s.attrs, "llm.output_messages.", "assistant")
	s.flat = true
	if len(s.Input) == 0 {
		s.Input = s.messages(input, "user")
	} else if isCut(input) && s.attrs.text("input.mime_type") == "application/json" {
		// A length limit leaves no mark on the flattened texts, but shows here.
		s.Input = append(s.Input, cutMessage)
	}
	if len(s.Output) == 0 {
		s.Output = s.messages(output, "assistant")
	}
	if strings.HasPrefix(output, "{") {
		s.ID = gjson.Get(output, "id").Str
		s.Finish = cmp.Or(s.Finish, finishReason(gjson.Get(output, "choices.0.finish_reason").Str))
		readResponse(s, input, output)
	}
	for _, tool := range s.attrs.list("llm.tools.") {
		s.Tools = append(s.Tools, s.toolSpecs(tool.text("tool.json_schema"))...)
	}
}

func openInferenceTokens(a attributes) step.Tokens {
	return step.Tokens{Input: a.count("llm.token_count.prompt"), Output: a.count("llm.token_count.completion")}
}
