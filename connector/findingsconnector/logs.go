package findingsconnector

import (
	"context"
	"fmt"
	"strings"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/emit"
	"github.com/batondiff/batondiff/internal/printable"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/resent"
)

var severityNumbers = map[record.Severity]plog.SeverityNumber{
	record.Info:    plog.SeverityNumberInfo,
	record.Warning: plog.SeverityNumberWarn,
	record.Error:   plog.SeverityNumberError,
}

// logsOutput writes one log event for each finding, and for each score of the judge.
type logsOutput struct {
	cfg    LogsConfig
	clock  clockwork.Clock
	next   consumer.Logs
	resent *resent.Filter
}

func newLogsOutput(cfg LogsConfig, clock clockwork.Clock, next consumer.Logs) *logsOutput {
	return &logsOutput{cfg: cfg, clock: clock, next: next, resent: resent.NewFilter()}
}

func (o *logsOutput) consume(ctx context.Context, td ptrace.Traces) error {
	logs := plog.NewLogs()
	resource := logs.ResourceLogs().AppendEmpty()
	scope := resource.ScopeLogs().AppendEmpty()
	describeSource(resource.Resource(), scope.Scope())
	newEvent := func() plog.LogRecord {
		event := scope.LogRecords().AppendEmpty()
		event.SetObservedTimestamp(pcommon.NewTimestampFromTime(o.clock.Now()))
		return event
	}
	for _, r := range o.resent.Fresh(emit.Records(td)) {
		if !o.cfg.IncludeValues {
			r = r.Redacted()
		}
		switch {
		case r.Finding != nil:
			writeEvent(newEvent(), r.ChainID, *r.Finding)
		case r.Summary != nil:
			for _, score := range r.Summary.NewScores() {
				// Other evaluators have sent their own events.
				if score.Judge != "" {
					writeScore(newEvent(), r.ChainID, score)
				}
			}
		}
	}
	if logs.LogRecordCount() == 0 {
		return nil
	}
	return o.next.ConsumeLogs(ctx, logs)
}

func writeEvent(event plog.LogRecord, chainID string, f record.Finding) {
	event.SetEventName("batondiff." + printable.Line(string(f.Kind)))
	event.SetTimestamp(pcommon.NewTimestampFromTime(f.Time))
	event.SetSeverityNumber(severityNumbers[f.Severity])
	event.SetSeverityText(strings.ToUpper(event.SeverityNumber().String()))
	event.SetTraceID(traceID(f.TraceID))
	event.SetSpanID(spanID(f.SpanID))
	event.Body().SetStr(printable.Line(sentence(f)))
	event.Attributes().PutBool(attrAlerts, f.Alerts())
	event.Attributes().PutBool(attrMuted, f.Muted != "")
	for _, l := range []label{
		{emit.AttrKind, string(f.Kind)}, {emit.AttrSeverity, string(f.Severity)}, {emit.AttrClass, string(f.Class)}, {emit.AttrReason, f.Reason},
		{emit.AttrAgent, f.Agent}, {emit.AttrOwner, f.Owner}, {emit.AttrFrom, f.From}, {emit.AttrTo, f.To}, {emit.AttrField, f.Field},
		{emit.AttrBefore, f.Before}, {emit.AttrAfter, f.After}, {emit.AttrNextStep, f.NextStep},
		{emit.AttrChainID, chainID}, {attrFinding, f.ID}, {emit.AttrFingerprint, f.Fingerprint}, {emit.AttrCausedBy, f.CausedBy},
	} {
		if l.value != "" {
			event.Attributes().PutStr(l.key, printable.Line(l.value))
		}
	}
	emit.PutEvidence(event.Attributes(), &f)
}

func writeScore(event plog.LogRecord, chainID string, s record.Score) {
	event.SetEventName(emit.EvaluationEvent)
	event.SetTimestamp(pcommon.NewTimestampFromTime(s.Time))
	event.SetSeverityNumber(plog.SeverityNumberInfo)
	event.SetTraceID(traceID(s.TraceID))
	event.SetSpanID(spanID(s.SpanID))
	s.Explanation, s.Agent = printable.Line(s.Explanation), printable.Line(s.Agent)
	emit.PutScore(event.Attributes(), s)
	event.Attributes().PutStr(emit.AttrChainID, chainID)
}

func sentence(f record.Finding) string {
	if f.Before == "" && f.After == "" {
		return f.Message
	}
	return fmt.Sprintf("%s (before: %q, after: %q)", f.Message, f.Before, f.After)
}
