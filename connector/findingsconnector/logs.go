package findingsconnector

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/consumer/consumererror"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/delivery"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

var severityNumbers = map[record.Severity]plog.SeverityNumber{
	record.Info:    plog.SeverityNumberInfo,
	record.Warning: plog.SeverityNumberWarn,
	record.Error:   plog.SeverityNumberError,
}

// eventsEvery is how often events that no span caused, such as a mute, are looked for.
const eventsEvery = time.Second

// logsOutput writes one log event for each finding, each score of the judge and each event of an incident.
type logsOutput struct {
	id     component.ID
	cfg    LogsConfig
	clock  clockwork.Clock
	next   consumer.Logs
	resent *record.ResendFilter

	incidents *incident.Tracker
	feed      *incident.Feed
	polling   delivery.Loop
	// mu is held from reading an incident's event until it is marked as told.
	mu sync.Mutex
}

func newLogsOutput(id component.ID, cfg LogsConfig, clock clockwork.Clock, next consumer.Logs) *logsOutput {
	return &logsOutput{id: id, cfg: cfg, clock: clock, next: next, resent: record.NewResendFilter()}
}

func (o *logsOutput) start(_ context.Context, host component.Host) error {
	o.incidents = incident.SharedOrNew(host.GetExtensions(), o.clock)
	o.feed = o.incidents.Feed(o.id.String())
	o.polling.Start(o.clock, eventsEvery, func(ctx context.Context) { _ = o.write(ctx, nil) }) // What is refused stays untold.
	return nil
}

func (o *logsOutput) shutdown(context.Context) error {
	o.polling.Stop()
	return nil
}

func (o *logsOutput) consume(ctx context.Context, td ptrace.Traces) error {
	return o.write(ctx, o.resent.Fresh(record.FromSpans(td)))
}

func (o *logsOutput) write(ctx context.Context, records []record.Record) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	logs := plog.NewLogs()
	resource := logs.ResourceLogs().AppendEmpty()
	scope := resource.ScopeLogs().AppendEmpty()
	describeSource(resource.Resource(), scope.Scope())
	newEvent := func() plog.LogRecord {
		event := scope.LogRecords().AppendEmpty()
		event.SetObservedTimestamp(pcommon.NewTimestampFromTime(o.clock.Now()))
		return event
	}
	members := o.incidents.Add(records)
	o.feed.Follow(members)
	byID := membersByID(members)
	for _, r := range silenced(records, byID) {
		if !o.cfg.IncludeValues {
			r = r.Redacted()
		}
		switch {
		case r.Finding != nil:
			writeEvent(newEvent(), r.ChainID, byID[r.ID()].Incident, *r.Finding)
		case r.Summary != nil:
			for _, score := range r.Summary.NewScores() {
				// Other evaluators have sent their own events.
				if score.Judge != "" {
					writeScore(newEvent(), r.ChainID, score)
				}
			}
		}
	}
	notices := o.feed.Untold()
	for _, n := range notices {
		if !o.cfg.IncludeValues {
			n.Incident = n.Incident.Redacted()
		}
		writeIncidentEvent(newEvent(), n.Incident, n.Event)
	}
	if logs.LogRecordCount() == 0 {
		return nil
	}
	err := o.next.ConsumeLogs(ctx, logs)
	if err == nil || consumererror.IsPermanent(err) {
		for _, n := range notices {
			o.feed.Told(n)
		}
	}
	return err
}

func stamp(event plog.LogRecord, name string, at time.Time, severity record.Severity) {
	event.SetEventName(record.Printable(name))
	event.SetTimestamp(pcommon.NewTimestampFromTime(at))
	event.SetSeverityNumber(severityNumbers[severity])
	event.SetSeverityText(strings.ToUpper(event.SeverityNumber().String()))
}

func writeEvent(event plog.LogRecord, chainID, incidentID string, f record.Finding) {
	stamp(event, "batondiff."+string(f.Kind), f.Time, f.Severity)
	event.SetTraceID(traceID(f.TraceID))
	event.SetSpanID(spanID(f.SpanID))
	event.Body().SetStr(record.Printable(sentence(f)))
	event.Attributes().PutBool(attrAlerts, f.Alerts())
	event.Attributes().PutBool(attrMuted, f.Muted != "")
	putLabels(event.Attributes(), classLabels(f), nameLabels(incidentID, f), []label{
		{record.AttrReason, f.Reason}, {record.AttrFrom, f.From}, {record.AttrTo, f.To},
		{record.AttrBefore, f.Before}, {record.AttrAfter, f.After}, {record.AttrNextStep, f.NextStep},
		{record.AttrChainID, chainID}, {attrFinding, f.ID}, {record.AttrFingerprint, f.Fingerprint}, {record.AttrCausedBy, f.CausedBy},
	})
	record.PutEvidence(event.Attributes(), &f)
}

func writeScore(event plog.LogRecord, chainID string, s record.Score) {
	event.SetEventName(record.EvaluationEvent)
	event.SetTimestamp(pcommon.NewTimestampFromTime(s.Time))
	event.SetSeverityNumber(plog.SeverityNumberInfo)
	event.SetTraceID(traceID(s.TraceID))
	event.SetSpanID(spanID(s.SpanID))
	s.Explanation, s.Agent = record.Printable(s.Explanation), record.Printable(s.Agent)
	record.PutScore(event.Attributes(), s)
	event.Attributes().PutStr(record.AttrChainID, chainID)
}

func sentence(f record.Finding) string {
	if f.Before == "" && f.After == "" {
		return f.Message
	}
	return fmt.Sprintf("%s (before: %q, after: %q)", f.Message, f.Before, f.After)
}
