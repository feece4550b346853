package dialect

import (
	"cmp"
	"slices"
	"strings"

	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// maxFailure bounds an error's text in bytes.
const maxFailure = 2000

// controlFlow holds the exceptions with which SDKs pause a run or pass control.
var controlFlow = []string{
	"ParentCommand", "GraphInterrupt", "NodeInterrupt", "GraphBubbleUp", "GraphDrained", // LangGraph
	"CallDeferred", "ApprovalRequired", // Pydantic AI
	"InterruptException", // Strands
	"GeneratorExit",      // a stream that its reader left
}

// spanFailure reads a span's error. An exception on a span that did not fail was handled.
func spanFailure(src ptrace.Span) *step.Failure {
	a := attributes{src.Attributes()}
	if src.Status().Code() != ptrace.StatusCodeError && !a.has("error.type") && a.text("gen_ai.tool.status") != "error" {
		return nil
	}
	f := &step.Failure{Type: a.text("error.type"), Message: src.Status().Message()}
	for _, event := range src.Events().All() {
		if event.Name() == "exception" {
			thrown := exception(attributes{event.Attributes()})
			f.Type, f.Message = cmp.Or(thrown.Type, f.Type), cmp.Or(thrown.Message, f.Message)
		}
	}
	if isControlFlow(f.Type) || isControlFlow(src.Status().Message()) || isControlFlow(f.Message) {
		return nil
	}
	return f
}

func exception(a attributes) *step.Failure {
	return &step.Failure{Type: a.text("exception.type", "error.type"), Message: a.text("exception.message")}
}

// isControlFlow looks at the first word of an exception's type or text, less its module.
func isControlFlow(text string) bool {
	word := strings.TrimSpace(text)
	if end := strings.IndexAny(word, ":( \n"); end >= 0 {
		word = word[:end]
	}
	return slices.Contains(controlFlow, word[strings.LastIndexByte(word, '.')+1:])
}

// failure keeps an error without its stack trace.
func (p parser) failure(f *step.Failure) *step.Failure {
	if f == nil {
		return nil
	}
	message := f.Message
	for _, stack := range []string{"\n    at ", "Traceback (most recent call last)"} {
		if before, _, _ := strings.Cut(message, stack); before != "" {
			message = before
		}
	}
	return &step.Failure{Type: p.name(f.Type), Message: p.texts.Keep(strings.TrimSpace(message[:min(len(message), maxFailure)]))}
}
