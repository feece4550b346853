package dialect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// Stand-ins for content that is known to be missing.
var (
	cutMessage      = &step.Message{Gap: step.Cut}
	redactedMessage = &step.Message{Gap: step.Redacted}
	streamedMessage = &step.Message{Gap: step.Streamed}
	emptyReply      = &step.Message{Role: step.Assistant}
)

// Providers spell messages in much the same way, and SDKs pass those spellings through,
// so one parser reads them all.
type parser struct{ texts *step.Texts }

// messages reads a list of messages, a request or response that holds one, a single message or plain text.
// The role is for messages that name none.
func (p parser) messages(raw, role string) []*step.Message {
	if raw == "" {
		return nil
	}
	return p.appendMessages(nil, raw, role, 0)
}

func (p parser) appendMessages(out []*step.Message, raw, role string, depth int) []*step.Message {
	raw = strings.TrimSpace(raw)
	switch gap := placeholder(raw); {
	case raw == "" || raw == "{}" || gap == step.Absent:
		return out
	case gap == step.Redacted:
		return append(out, redactedMessage)
	case depth > maxDepth:
		return append(out, cutMessage)
	}
	if list := items(raw); list != nil && !isBlocks(list) {
		if len(list) == 0 && role == "assistant" {
			return append(out, emptyReply)
		}
		out = slices.Grow(out, len(list))
		for _, item := range list {
			if item.isArray() {
				out = p.appendMessages(out, item.raw(), role, depth+1)
			} else {
				out = append(out, p.message(item.raw(), role)...)
			}
		}
		return out
	}
	o := fields(raw)
	if list := o.get("messages", "contents", "choices", "generations"); list.isArray() && !o.has("role") {
		if system := o.get("system", "instructions"); system.exists() {
			out = append(out, p.message(system.raw(), "system")...)
		}
		return p.appendMessages(out, list.raw(), role, depth+1)
	}
	if o.text("object") == "response" {
		return p.appendMessages(out, o.text("output"), role, depth+1)
	}
	if strings.HasPrefix(raw, "data: {") {
		return append(out, streamedMessage)
	}
	if o == nil && isCut(raw) {
		return append(out, cutMessage)
	}
	return append(out, p.message(raw, role)...)
}

// message reads one message, once for each trace.
func (p parser) message(raw, role string) []*step.Message {
	// One call's output is the next one's input, and the same message wherever it names its own role.
	seed := xxh3.HashString(role)
	if namesRole(raw) {
		seed = 0
	}
	return p.texts.Messages(xxh3.HashString(raw)^seed, func() []*step.Message {
		d := draft{role: role}
		if o := fields(raw); o != nil {
			d.readMessage(o, raw, 0)
		} else {
			d.addContent(unquote(raw))
		}
		return d.finish()
	})
}

// namesRole knows a message by its first key, which is where nearly all SDKs put the role.
func namesRole(raw string) bool {
	rest, ok := strings.CutPrefix(raw, `{"role":`)
	rest = strings.TrimPrefix(rest, " ")
	return ok && len(rest) > 1 && rest[0] == '"' && rest[1] != '"'
}

// text reads what is known to be one message's content.
func (p parser) text(content, role string) []*step.Message {
	switch placeholder(content) {
	case step.Absent:
		return nil
	case step.Redacted:
		return []*step.Message{redactedMessage}
	}
	return p.texts.Messages(xxh3.HashString(content)^(xxh3.HashString(role)+1), func() []*step.Message {
		d := draft{role: role}
		d.addContent(content)
		return d.finish()
	})
}

// draft is a message being read.
type draft struct {
	step.Message
	role string
}

func (d *draft) readMessage(o object, raw string, depth int) {
	d.Finish = cmp.Or(finishReason(o.text("finish_reason", "finishReason", "stop_reason")), d.Finish)
	d.role = cmp.Or(o.text("role"), langchainRole(o), d.role)
	if isDelta(o) {
		d.Gap = step.Streamed
		return
	}
	if inner := messageWithin(o); inner.isObject() && depth < maxDepth {
		d.readMessage(inner.fields(), inner.raw(), depth+1)
		d.addCalls(o.get("tool_calls"))
		return
	}
	if !o.has("role", "parts", "tool_calls", "tool_call_id") && langchainRole(o) == "" && depth == 0 {
		// The Responses API lists calls and results beside messages. Anything else is data.
		if !d.addBlock(o) {
			d.addText(raw)
		}
		if len(d.Parts) > 0 && d.Parts[0].Kind == step.Call {
			d.role = "assistant"
		}
		return
	}
	d.Name = cmp.Or(o.text("name"), d.Name)
	content := o.get("parts", "content")
	if isToolRole(d.role) && !holdsCalls(content.text()) {
		result := resultPart(o.text("tool_call_id", "id"), d.Name, content.text())
		result.Failed = result.Failed || o.text("status") == "error"
		d.add(result)
		d.Name = ""
		return
	}
	if content.isArray() && !strings.HasPrefix(strings.TrimSpace(content.raw()[1:]), "{") {
		for _, text := range content.items() {
			d.addText(text.text())
		}
	} else {
		d.addContent(content.text())
	}
	d.addText(o.text("refusal"))
	d.addCalls(cmp.Or(o.get("tool_calls", "toolCalls"), o.get("additional_kwargs").get("tool_calls")))
	if call := o.get("function_call"); call.isObject() {
		d.addCall(call.fields())
	}
}

// messageWithin finds the message in a choice, in LangChain's serialised forms and in a Gemini response.
func messageWithin(o object) value {
	if langchainRole(o) != "" && o.has("data") {
		return o.get("data")
	}
	if content := o.get("content"); content.isObject() && !o.has("role") && content.get("role").exists() {
		return content
	}
	if o.only("index", "message", "finish_reason", "logprobs", "tool_calls") || o.has("generationInfo", "generation_info") || o.get("message").get("lc").exists() {
		return o.get("message")
	}
	if o.has("lc") || o.only("kwargs") {
		return o.get("kwargs")
	}
	return ""
}

func isToolRole(role string) bool {
	return role == "tool" || role == "function" || role == "tool-response"
}

func (d *draft) addCalls(calls value) {
	if !calls.isArray() {
		return
	}
	// LangChain repeats here the calls that some providers put in the content.
	inContent := map[string]bool{}
	for _, part := range d.Parts {
		inContent[part.ID] = part.Kind == step.Call && part.ID != ""
	}
	for _, call := range calls.items() {
		if o := call.fields(); !inContent[callID(o)] {
			d.addCall(o)
		}
	}
}

func (d *draft) add(part step.Part) {
	if gap := placeholder(part.Text); gap != step.Whole {
		d.Gap = max(d.Gap, gap)
		part = withText(part, "")
	} else if endsTruncated(part.Text) {
		d.Gap = max(d.Gap, step.Cut)
	}
	if part.Kind != step.Text || part.Text != "" {
		d.Parts = append(d.Parts, part)
	}
}

func (d *draft) addText(text string) {
	if call, ok := responsesCallRepr(text); ok {
		d.add(call)
	} else {
		d.add(step.NewPart(step.Text, text))
	}
}

// finish gives the message, or the messages that an SDK folded into it.
func (d *draft) finish() []*step.Message {
	m := &d.Message
	switch strings.ToLower(d.role) {
	case "assistant", "ai", "model", "agent", "tool-call":
		m.Role = step.Assistant
	case "system", "developer":
		m.Role = step.System
	}
	if relayed := adkRelayed(m); relayed != nil {
		return relayed
	}
	m.Parts = smolagentsParts(d.role, joinTexts(m.Parts))
	if nested := nestedHistory(m); nested != nil {
		return nested
	}
	if m.Role == step.Assistant {
		m.Parts = reactParts(m.Parts)
	}
	return []*step.Message{m}
}

// joinTexts makes one part of each run of text parts, since a model reads them as one text.
func joinTexts(parts []step.Part) []step.Part {
	out := parts[:0]
	for i := 0; i < len(parts); i++ {
		part := parts[i]
		if part.Kind == step.Text && i+1 < len(parts) && parts[i+1].Kind == step.Text {
			texts := []string{part.Text}
			for ; i+1 < len(parts) && parts[i+1].Kind == step.Text; i++ {
				texts = append(texts, parts[i+1].Text)
			}
			part = step.NewPart(step.Text, strings.Join(texts, "\n"))
		}
		out = append(out, part)
	}
	return out
}

func withText(part step.Part, text string) step.Part {
	fresh := step.NewPart(part.Kind, text)
	part.Text, part.Hash = fresh.Text, fresh.Hash
	return part
}

// finishReason maps a provider's word, alone or in a list, to one of ours.
func finishReason(word string) string {
	if list := items(word); len(list) > 0 {
		word = list[0].str()
	}
	switch string(fold(make([]byte, 0, 32), word)) {
	case "stop", "endturn", "stopsequence", "completed", "success":
		return "stop"
	case "toolcall", "toolcalls", "tooluse", "functioncall", "functioncalls":
		return "tool_call"
	case "length", "maxtokens", "maxoutputtokens", "modelcontextwindowexceeded":
		return "length"
	case "contentfilter", "contentfiltered", "guardrailintervened", "safety", "recitation", "blocklist", "prohibitedcontent", "spii", "refusal":
		return "content_filter"
	case "error", "malformedfunctioncall":
		return "error"
	}
	return ""
}

// fold makes tool_call, tool-call and toolCall one word, in a buffer.
func fold(buffer []byte, word string) []byte {
	for i := range len(word) {
		switch c := word[i]; {
		case c-'A' < 26:
			buffer = append(buffer, c|0x20)
		case c != '_' && c != '-':
			buffer = append(buffer, c)
		}
	}
	return buffer
}
