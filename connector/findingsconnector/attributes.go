package findingsconnector

import (
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/otel/trace"

	"github.com/batondiff/batondiff/connector/findingsconnector/internal/metadata"
	"github.com/batondiff/batondiff/internal/record"
)

// The attributes of log events and metrics, beyond those that they share with findings' spans.
const (
	attrAlerts      = "batondiff.alerts"
	attrChecked     = "batondiff.checked"
	attrCount       = "batondiff.count"
	attrEnvironment = "batondiff.environment"
	attrErrorType   = "error.type"
	attrFate        = "batondiff.fate"
	attrFinding     = "batondiff.finding.id"
	attrHandoffKind = "batondiff.handoff.kind"
	attrIncident    = "batondiff.incident.id"
	attrInstance    = "service.instance.id"
	attrJudge       = "batondiff.judge"
	attrModel       = "gen_ai.request.model"
	attrMuted       = "batondiff.muted"
	attrNote        = "batondiff.note"
	attrPoor        = "batondiff.poor"
	attrPrompt      = "batondiff.prompt"
	attrService     = "batondiff.service"
	attrTokenType   = "gen_ai.token.type"
	attrTool        = "gen_ai.tool.name"
	attrWhy         = "batondiff.why"
)

func describeSource(resource pcommon.Resource, scope pcommon.InstrumentationScope) {
	resource.Attributes().PutStr("service.name", record.ServiceName)
	scope.SetName(metadata.ScopeName)
}

// traceID and spanID give the empty id for text that is not one.
func traceID(text string) pcommon.TraceID {
	id, _ := trace.TraceIDFromHex(text)
	return pcommon.TraceID(id)
}

func spanID(text string) pcommon.SpanID {
	id, _ := trace.SpanIDFromHex(text)
	return pcommon.SpanID(id)
}
