package dialect

import (
	"slices"
	"strings"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// Causes of blindness that any SDK can have.
var (
	blindCut = &step.Blind{
		Why: "content was cut short",
		Fix: "unset OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT and OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT, or raise them",
	}
	blindTempo = &step.Blind{
		Why: "content was cut at 2,048 bytes",
		Fix: "raise Tempo's max_attribute_bytes, which cuts there by default, or analyse the spans before they reach Tempo",
	}
	blindDeltas = &step.Blind{
		Why: "a reply was recorded as the pieces of a stream",
		Fix: "update the instrumentation to one that records the whole reply, or call the model without streaming",
	}
	blindAttributeLimit = &step.Blind{
		Why: "messages were lost to the attribute limit",
		Fix: "set OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT=4096",
	}
	blindEventLimit = &step.Blind{
		Why: "messages were lost to the event limit",
		Fix: "set OTEL_SPAN_EVENT_COUNT_LIMIT=4096",
	}
	blindUploaded = &step.Blind{
		Why: "content was uploaded elsewhere",
		Fix: "set OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY, so that spans hold it too",
	}
)

// sdk is an instrumentation, with the setting that makes it record content.
type sdk struct {
	name          string
	off, redacted *step.Blind
}

func newSDK(name, fix string) *sdk {
	return &sdk{
		name:     name,
		off:      &step.Blind{Why: "content capture is off", Fix: fix},
		redacted: &step.Blind{Why: "content is redacted", Fix: fix},
	}
}

// blind explains the worst gap in some content.
func (s *sdk) blind(c *step.Content) *step.Blind {
	gap := step.Whole
	for _, messages := range [][]*step.Message{c.Input, c.Output} {
		for _, m := range messages {
			gap = max(gap, m.Gap)
		}
	}
	return [...]*step.Blind{step.Whole: nil, step.Cut: blindCut, step.Streamed: blindDeltas, step.Redacted: s.redacted, step.Absent: s.off}[gap]
}

// tempoLimit is the length in bytes at which Tempo cuts attributes by default.
const tempoLimit = 2048

// cutByTempo reports whether a span holds a text of just that length which does not end as JSON or a sentence does.
func cutByTempo(src ptrace.Span) bool {
	cut := func(a pcommon.Map) bool {
		for key, v := range a.All() {
			text := v.Str()
			if len(text) == tempoLimit && !strings.Contains(key, "tool.def") && !strings.Contains(key, "schema") && !strings.Contains(key, "description") &&
				(isCut(text) || !strings.ContainsAny(text[tempoLimit-1:], `.!?"]}`)) {
				return true
			}
		}
		return false
	}
	for _, event := range src.Events().All() {
		if event.Name() != "exception" && cut(event.Attributes()) {
			return true
		}
	}
	return cut(src.Attributes())
}

// placeholder recognises what SDKs and the redaction processor write in place of content.
func placeholder(text string) step.Gap {
	if len(text) > 32 {
		return step.Whole
	}
	switch strings.Trim(text, "\" \n") {
	case "__REDACTED__", "[REDACTED]", "<REDACTED>", "<redacted>", "[redacted]", "****":
		return step.Redacted
	case "<elided>", "<not serializable>", "<not specified>":
		return step.Absent
	}
	return step.Whole
}

func endsTruncated(text string) bool {
	return slices.ContainsFunc([]string{"[truncated]", "(truncated)", "<truncated>"}, func(mark string) bool {
		return strings.EqualFold(text[max(0, len(text)-len(mark)):], mark)
	})
}
