package findingsconnector

import (
	"maps"
	"slices"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/pmetric"

	"github.com/batondiff/batondiff/internal/emit"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/printable"
	"github.com/batondiff/batondiff/internal/record"
)

// membersByID indexes where findings belong by their ids.
func membersByID(members []incident.Member) map[string]incident.Member {
	byID := make(map[string]incident.Member, len(members))
	for _, m := range members {
		byID[m.Record.ID()] = m
	}
	return byID
}

// silenced marks the findings of muted incidents as muted, in place, so that rules on findings fall quiet too.
func silenced(records []record.Record, members map[string]incident.Member) []record.Record {
	for i, r := range records {
		if r.Finding != nil && r.Finding.Muted == "" && members[r.ID()].State == incident.Muted {
			records[i].Finding = new(*r.Finding)
			records[i].Finding.Muted = "its incident is muted"
		}
	}
	return records
}

func incidentLabels(id string, f record.Finding) []label {
	return []label{
		{attrIncident, id}, {attrService, f.Service}, {attrEnvironment, f.Environment},
		{emit.AttrKind, string(f.Kind)}, {emit.AttrSeverity, string(f.Severity)}, {emit.AttrClass, string(f.Class)},
		{emit.AttrAgent, f.Agent}, {emit.AttrOwner, f.Owner}, {emit.AttrField, f.Field},
	}
}

func putLabels(attributes pcommon.Map, labels []label) {
	for _, l := range labels {
		if l.value != "" {
			attributes.PutStr(l.key, printable.Line(l.value))
		}
	}
}

func writeIncidentEvent(event plog.LogRecord, in incident.Incident, e incident.Event) {
	severity := record.Info
	if e.Type.Alerts() {
		severity = in.Severity
	}
	stamp(event, "batondiff.incident."+string(e.Type), e.Time, severity)
	event.SetTraceID(traceID(e.TraceID))
	event.Body().SetStr(printable.Line(in.Title))
	event.Attributes().PutInt(attrCount, int64(in.Count))
	putLabels(event.Attributes(), append(incidentLabels(in.ID, in.Finding),
		label{emit.AttrMessage, in.Message}, label{emit.AttrNextStep, in.NextStep}, label{attrNote, e.Note}))
}

// openIncidents is a gauge with a series at 1 for each open incident.
type openIncidents struct {
	// shown has the labels that the last report gave each.
	shown map[string][]label
}

// report also sets the series that have ended to zero, since an exporter repeats a last value for minutes.
func (o *openIncidents) report(metrics pmetric.MetricSlice, openers map[string]record.Finding, names *fieldNames, now time.Time) {
	current := map[string][]label{}
	for id, f := range openers {
		if f.Quoted || !names.allows(f) {
			f.Field = ""
		}
		labels := incidentLabels(id, f)
		for i := range labels {
			labels[i].value = record.Excerpt(labels[i].value)
		}
		current[id] = labels
	}
	if len(current)+len(o.shown) == 0 {
		return
	}
	metric := metrics.AppendEmpty()
	metric.SetName("batondiff.incident.open")
	metric.SetUnit("{incident}")
	metric.SetDescription("1 while an incident is open.")
	points := metric.SetEmptyGauge().DataPoints()
	add := func(labels []label, value float64) {
		point := points.AppendEmpty()
		point.SetTimestamp(pcommon.NewTimestampFromTime(now))
		point.SetDoubleValue(value)
		putLabels(point.Attributes(), labels)
	}
	for _, id := range slices.Sorted(maps.Keys(current)) {
		add(current[id], 1)
	}
	for id, labels := range o.shown {
		if !slices.Equal(labels, current[id]) {
			add(labels, 0)
		}
	}
	o.shown = current
}
