package dialect

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/zeebo/xxh3"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// maxName bounds a name in bytes, since names reach span names, labels and terminals.
const maxName = 200

// span is a step being read from its source.
type span struct {
	step.Step
	parser
	src   ptrace.Span
	attrs attributes
	scope string
	sdk   *sdk
	// flat marks messages that were spread over many attributes, any of which may have been dropped.
	flat bool
}

// setCall makes the span a call to a tool.
func (s *span) setCall(name, id, arguments string) {
	s.Kind, s.Name, s.ID = step.Tool, name, id
	s.setCallPart(callPart(id, name, arguments), isCut(arguments))
}

func (s *span) setCallPart(call step.Part, cut bool) {
	s.Input = s.single(step.Assistant, call, cut)
}

// setResult records what a Tool returned. Some SDKs name the call only there.
func (s *span) setResult(raw string) {
	result := resultPart(s.ID, s.Name, raw)
	s.Output = s.single(step.User, result, isCut(raw))
	if result.ID != s.ID || result.Name != s.Name || result.Steer != step.Work {
		s.ID, s.Name = result.ID, result.Name
		call := callPart(s.ID, s.Name, s.call().Text)
		if result.Steer != step.Work {
			call.Steer, call.Target = result.Steer, result.Target
		}
		s.setCallPart(call, false)
	}
}

// setTransfer makes the span an SDK's own record of passing control.
func (s *span) setTransfer(target string) {
	call := s.call()
	call.Steer, call.Target = step.Transfer, cmp.Or(target, call.Target)
	s.Kind = step.Tool
	s.setCallPart(call, false)
}

// call is the one part of a Tool's input.
func (s *span) call() step.Part {
	for _, part := range step.Parts(s.Input) {
		return part
	}
	return step.NewPart(step.Call, "")
}

func (s *span) single(role step.Role, part step.Part, cut bool) []*step.Message {
	d := draft{Message: step.Message{Role: role}}
	d.add(part)
	if cut {
		d.Gap = max(d.Gap, step.Cut)
	}
	flags := []byte{byte(part.Steer), byte(d.Gap)}
	if part.Failed {
		flags = append(flags, 1)
	}
	hash := xxh3.HashStringSeed(strings.Join([]string{part.ID, part.Name, part.Target, string(flags)}, "\x00"), part.Hash)
	return s.texts.Messages(hash, func() []*step.Message { return []*step.Message{&d.Message} })
}

// setValues reads the input and output of an agent or node, which may be text, messages or a graph's state.
func (s *span) setValues(input, output string) {
	s.Input, s.StateIn = s.splitState(input, "user")
	s.Output, s.StateOut = s.splitState(output, "assistant")
}

func (s *span) splitState(raw, role string) (messages []*step.Message, state string) {
	o := fields(raw)
	if update := o.get("update"); update.isObject() && o.has("goto") {
		o = update.fields()
	}
	switch list := o.get("messages"); {
	case isConversation(list.raw()) && s.Kind == step.Node:
		return s.messages(list.raw(), role), o.json("messages")
	case isConversation(list.raw()):
		if rest := o.json("messages"); rest != "" {
			messages = s.text(rest, role)
		}
		return slices.Concat(messages, s.messages(list.raw(), role)), ""
	case list.raw() == "[]" && s.Kind == step.Node:
		return nil, o.json("messages")
	case isConversation(raw), o.has("role", "lc"), isCut(raw):
		return s.messages(raw, role), ""
	case o != nil && s.Kind == step.Node:
		return nil, o.json()
	case raw == "":
		return nil, ""
	}
	return s.text(unquote(raw), role), ""
}

// isConversation reports whether raw is a list of messages or blocks, rather than of the user's own records.
func isConversation(raw string) bool {
	list := items(raw)
	if len(list) == 0 {
		return false
	}
	first := list[0].fields()
	return first.has("role", "lc", "kwargs") || langchainRole(first) != "" || isBlocks(list)
}

// finish fills in what every convention spells alike, and lets go of the source.
func (s *span) finish() step.Step {
	s.TaskIDs = a2aIDs(s.attrs)
	s.Conversation = cmp.Or(s.attrs.text("gen_ai.conversation.id", "session.id"), s.Conversation)
	s.Conversation, s.ID = s.texts.Keep(s.Conversation), s.texts.Keep(s.ID)
	if s.Kind == step.Model || s.Kind == step.Agent {
		s.Previous = s.texts.Keep(cmp.Or(s.Previous, keptHistory(s.attrs)))
	}
	s.Name, s.Owner, s.Operation = s.name(s.Name), s.name(s.Owner), s.name(s.Operation)
	s.PromptVersion = s.name(cmp.Or(s.PromptVersion, s.attrs.text("gen_ai.prompt.version", "llm.prompt_template.version")))
	s.StateIn, s.StateOut = s.texts.Keep(s.StateIn), s.texts.Keep(s.StateOut)
	s.Failure = s.failure(s.Failure)
	if s.sdk == nil {
		s.sdk = sdkGenAI
	}
	s.SDK, s.Off = s.sdk.name, s.sdk.off
	s.Blind = cmp.Or(s.Blind, s.lost(), s.sdk.blind(&s.Content))
	s.settle(&s.Content)
	return s.Step
}

// lost explains content that the SDK's limits dropped, or that went elsewhere.
func (s *span) lost() *step.Blind {
	missing := len(s.Input) == 0 || len(s.Output) == 0 && s.Failure == nil
	switch {
	case s.src.DroppedAttributesCount() > 0 && (s.flat || missing):
		return blindAttributeLimit
	case s.src.DroppedEventsCount() > 0 && (missing || !s.attrs.has("gen_ai.input.messages")) && !s.flat:
		return blindEventLimit
	case s.Kind != step.Plain && s.Kind != step.Workflow && cutByTempo(s.src):
		return blindTempo
	case missing && s.attrs.has("gen_ai.input.messages_ref", "gen_ai.output.messages_ref"):
		return blindUploaded
	}
	return nil
}

// settle moves system messages to the instructions, and takes the finish reason from the reply.
func (p parser) settle(c *step.Content) {
	isSystem := func(m *step.Message) bool { return m.Role == step.System }
	if slices.ContainsFunc(c.Input, isSystem) {
		var rest []*step.Message
		for _, m := range c.Input {
			if !isSystem(m) {
				rest = append(rest, m)
				continue
			}
			for _, part := range m.Parts {
				if c.Instructions == "" {
					c.Instructions = part.Text
				} else if c.Instructions != part.Text {
					c.Instructions += "\n" + part.Text
				}
			}
		}
		c.Input = rest
	}
	c.Instructions = p.texts.Keep(c.Instructions)
	for _, m := range c.Output {
		c.Finish = cmp.Or(c.Finish, m.Finish)
	}
}

func (p parser) name(name string) string {
	name = strings.TrimSpace(name)
	if name = name[:min(len(name), maxName)]; !utf8.ValidString(name) {
		name = strings.ToValidUTF8(name, "")
	}
	return p.texts.Keep(name)
}

// scoped returns the SDK whose word is in the name of the span's instrumentation scope.
func (s *span) scoped(otherwise *sdk, known ...scopedSDK) *sdk {
	for _, k := range known {
		if strings.Contains(s.scope, k.word) {
			return k.sdk
		}
	}
	return otherwise
}

type scopedSDK struct {
	word string
	sdk  *sdk
}
