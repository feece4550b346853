package findingsconnector

import (
	"maps"
	"slices"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/pmetric"

	"github.com/batondiff/batondiff/internal/incident"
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

func classLabels(f record.Finding) []label {
	return []label{{record.AttrKind, string(f.Kind)}, {record.AttrSeverity, string(f.Severity)}, {record.AttrClass, string(f.Class)}}
}

func nameLabels(incidentID string, f record.Finding) []label {
	return []label{
		{attrIncident, incidentID}, {attrService, f.Service}, {attrEnvironment, f.Environment},
		{record.AttrAgent, f.Agent}, {record.AttrOwner, f.Owner}, {record.AttrField, f.Field},
	}
}

func putLabels(attributes pcommon.Map, lists ...[]label) {
	for _, l := range slices.Concat(lists...) {
		switch {
		case l.key == overflowLabel:
			attributes.PutBool(l.key, true)
		case l.value != "":
			attributes.PutStr(l.key, record.Printable(l.value))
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
	event.Body().SetStr(record.Printable(in.Title))
	event.Attributes().PutInt(attrCount, int64(in.Count))
	putLabels(event.Attributes(), classLabels(in.Finding), nameLabels(in.ID, in.Finding),
		[]label{{record.AttrMessage, in.Message}, {record.AttrNextStep, in.NextStep}, {attrNote, e.Note}})
}

// openIncidents is a gauge of the open incidents. Each has a series to itself, until there are too many.
type openIncidents struct {
	// last has the series of the last report, by their labels as text.
	last map[string]*series
}

// report also sets the series that have ended to zero, since an exporter repeats a last value for minutes.
func (o *openIncidents) report(metrics pmetric.MetricSlice, openers map[string]record.Finding, names *fieldNames, maxSeries int, now time.Time) {
	var open instrument
	// The oldest keep their series, so that a flood renames no alert.
	for _, id := range slices.SortedFunc(maps.Keys(openers), func(a, b string) int { return record.CompareFindings(openers[a], openers[b]) }) {
		f := openers[id]
		if f.Quoted || !names.allows(f) {
			f.Field = ""
		}
		open.add(measurement{value: 1, classes: classLabels(f), names: nameLabels(id, f)}, now, maxSeries)
	}
	if len(open.series)+len(o.last) == 0 {
		return
	}
	metric := metrics.AppendEmpty()
	metric.SetName("batondiff.incidents.open")
	metric.SetUnit("{incident}")
	metric.SetDescription("Incidents that are open.")
	points := metric.SetEmptyGauge().DataPoints()
	add := func(labels []label, value float64) {
		point := points.AppendEmpty()
		point.SetTimestamp(pcommon.NewTimestampFromTime(now))
		point.SetDoubleValue(value)
		putLabels(point.Attributes(), labels)
	}
	for _, s := range open.series {
		add(s.labels, s.sum)
	}
	for key, s := range o.last {
		if open.series[key] == nil {
			add(s.labels, 0)
		}
	}
	o.last = open.series
}
