package dialect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var (
	sdkMonocle          = newSDK("Monocle", "keep Monocle's data.input and data.output span events")
	blindMonocleHistory = &step.Blind{
		Why: "Monocle recorded only the first part of each message",
		Fix: "export Google ADK's own spans instead",
	}
)

// readMonocle reads Monocle's spans, which name their entities in attributes and hold content in events.
func readMonocle(s *span) {
	s.sdk = sdkMonocle
	var input, output string
	var returned bool
	for _, event := range s.src.Events().All() {
		switch a := (attributes{event.Attributes()}); event.Name() {
		case "data.input":
			input = a.text("input")
		case "data.output":
			output, returned = a.lookup("response", "output")
			if a.text("error_code") == "error" && s.Failure == nil {
				s.Failure, returned = &step.Failure{Message: output}, false
			}
		case "metadata":
			s.Tokens = step.Tokens{Input: a.count("prompt_tokens"), Output: a.count("completion_tokens")}
			s.Finish = finishReason(a.text("finish_reason"))
		}
	}
	switch s.attrs.text("span.type") {
	case "inference", "inference.framework":
		s.Kind, s.Name = step.Model, monocleEntity(s.attrs, 2)
		for _, message := range items(input) {
			s.Input = append(s.Input, s.monocleMessage(message.text(), "user")...)
		}
		if returned && output != "" {
			s.Output = s.monocleMessage(output, "assistant")
		}
		if slices.ContainsFunc(s.Input, func(m *step.Message) bool { return m.Role == step.Relayed && m.Gap == step.Cut }) {
			s.Blind = blindMonocleHistory
		}
	case "agentic.invocation":
		s.Kind, s.Name = step.Agent, graphName(monocleEntity(s.attrs, 1))
		if strings.HasPrefix(s.src.Name(), "llama_index.") && strings.HasSuffix(s.src.Name(), ".finalize") {
			s.Kind = step.Signature
		} else {
			s.setValues(monocleText(input), output)
		}
	case "agentic.tool.invocation", "agentic.mcp.invocation":
		s.setCall(monocleEntity(s.attrs, 1), "", monocleText(input))
		if returned {
			s.setResult(output)
		}
		s.Owner = monocleEntity(s.attrs, 2)
	}
}

// monocleEntity reads the name of the nth entity, from flattened attributes or from their list.
func monocleEntity(a attributes, n int) string {
	if flattened := a.list("entity."); len(flattened) >= n {
		return flattened[n-1].text("name")
	}
	if list := items(a.text("entity")); len(list) >= n {
		return list[n-1].get("name").str()
	}
	return ""
}

// monocleText joins a list of texts.
func monocleText(raw string) string {
	var texts []string
	for _, item := range items(raw) {
		texts = append(texts, item.text())
	}
	return cmp.Or(strings.Join(texts, "\n"), raw)
}

// monocleMessage reads a message written as {role: content}.
func (p parser) monocleMessage(raw, role string) []*step.Message {
	return p.texts.Messages(xxh3.HashStringSeed(raw, xxh3.HashString(role)+4), func() []*step.Message {
		d := draft{role: role}
		switch o := fields(raw); {
		case o.has("tool_function"):
			d.role = "assistant"
			d.addCall(o)
		case o.has("call_id"):
			d.add(resultPart(callID(o), "", o.text("output")))
		case len(o) != 1:
			d.addText(raw)
		case isToolRole(o[0].key):
			d.add(resultPart("", "", o[0].value.text()))
		default:
			if o[0].key != "tools" {
				d.role = o[0].key
			}
			d.addMonocleContent(o[0].value)
		}
		return d.finish()
	})
}

func (d *draft) addMonocleContent(content value) {
	list := items(content.text())
	if content.isObject() {
		list = []value{content}
	}
	isCall := func(item value) bool {
		o := fields(item.text())
		return o.has("tool_name", "tool_function") || o.text("type") == "tool_call"
	}
	if !slices.ContainsFunc(list, isCall) {
		d.addContent(content.text())
		return
	}
	for _, item := range list {
		d.addCall(fields(item.text()))
	}
}
