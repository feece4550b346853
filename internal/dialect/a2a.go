package dialect

import (
	"strings"

	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

var sdkA2A = newSDK("A2A", "instrument the agent that answers the call")

// isA2AClient recognises a send by the A2A Python SDK, whose spans have no attributes.
func isA2AClient(scope, name string) bool {
	return scope == "a2a-python-sdk" && strings.HasPrefix(name, "a2a.client.") && strings.Contains(name, ".send_message")
}

// readA2A makes the client's side of a message a call to a remote agent.
func readA2A(s *span) {
	s.sdk = sdkA2A
	method := string(fold(nil, s.attrs.text("a2a.method.name")))
	sends := strings.HasPrefix(method, "send") || strings.HasPrefix(method, "message/")
	if sends && s.src.Kind() == ptrace.SpanKindClient || isA2AClient(s.scope, s.src.Name()) {
		s.Kind, s.Remote, s.Name = step.Agent, true, s.attrs.text("gen_ai.agent.name")
	}
	if state := s.attrs.text("a2a.task.state"); s.Failure == nil && (state == "TASK_STATE_FAILED" || state == "TASK_STATE_REJECTED") {
		s.Failure = &step.Failure{Type: state}
	}
}

func a2aIDs(a attributes) (ids []string) {
	for _, key := range []string{"a2a.task.id", "a2a.message.id"} {
		if id := a.text(key); id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}
