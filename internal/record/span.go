package record

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.opentelemetry.io/otel/trace"
)

const (
	// ServiceName is the service.name of added spans.
	ServiceName = "batondiff"
	// ScopeName tells added spans from the user's, even after a processor has renamed the service.
	ScopeName = "github.com/batondiff/batondiff"

	prefix = "batondiff."

	// maxAttributeBytes is where Tempo cuts an attribute.
	maxAttributeBytes = 2048

	// namedAgents is how many agents a chain's span names before the row stops being readable.
	namedAgents = 5

	usualAttributes = 12
)

// The attributes that findings carry in every signal.
const (
	AttrChainID     = prefix + "chain.id"
	AttrKind        = prefix + "kind"
	AttrSeverity    = prefix + "severity"
	AttrAgent       = prefix + "agent"
	AttrField       = prefix + "field"
	AttrFrom        = prefix + "from"
	AttrTo          = prefix + "to"
	AttrMessage     = prefix + "message"
	AttrReason      = prefix + "reason"
	AttrClass       = prefix + "class"
	AttrOwner       = prefix + "owner"
	AttrBefore      = prefix + "before"
	AttrAfter       = prefix + "after"
	AttrNextStep    = prefix + "next_step"
	AttrFingerprint = prefix + "fingerprint"
	AttrCausedBy    = prefix + "caused_by"
	AttrFlagged     = prefix + "flagged"
	AttrScore       = prefix + "score"
	AttrEvidence    = prefix + "evidence"
)

// ToSpans writes records as the spans that batondiff adds to the analysed traces.
// A record always gets the same span id. The spans hold no value of an unflagged field: see putRecord.
func ToSpans(records []Record) ptrace.Traces {
	td := ptrace.NewTraces()
	if len(records) == 0 {
		return td
	}
	rs := td.ResourceSpans().AppendEmpty()
	rs.Resource().Attributes().PutStr("service.name", ServiceName)
	ss := rs.ScopeSpans().AppendEmpty()
	ss.Scope().SetName(ScopeName)
	writeSpans(ss.Spans(), records)
	return td
}

func writeSpans(spans ptrace.SpanSlice, records []Record) {
	spans.EnsureCapacity(spans.Len() + len(records))
	l := newLayout(records)
	var noted []string
	notes := map[string][]Record{}
	for _, r := range records {
		switch {
		case r.Summary != nil:
			writeChain(spans, r)
		case r.Handoff != nil:
			writeHandoff(spans, l, r)
		case r.Finding != nil && r.Finding.Flagged():
			writeFinding(spans, l, r)
		case r.Finding != nil:
			if notes[r.ChainID] == nil {
				noted = append(noted, r.ChainID)
			}
			notes[r.ChainID] = append(notes[r.ChainID], r)
		}
	}
	for _, chainID := range noted {
		writeNotes(spans, l, notes[chainID])
	}
}

func writeChain(spans ptrace.SpanSlice, r Record) {
	s := r.Summary
	name := "chain " + strings.Join(s.Agents[:min(len(s.Agents), namedAgents)], " → ")
	if more := len(s.Agents) - namedAgents; more > 0 {
		name += fmt.Sprintf(" and %d more", more)
	}
	span := addSpan(spans, r, "chain", s.Revision, s.RootSpanID, strings.TrimSpace(name), between(s.Start, s.End))
	attrs := span.Attributes()
	attrs.PutBool(AttrFlagged, s.Flagged)
	putText(attrs, prefix+"agents", strings.Join(s.Agents, ", "))
	putText(attrs, prefix+"services", strings.Join(s.Services(), ", "))
	attrs.PutInt(prefix+"tokens.input", s.Tokens.Input)
	attrs.PutInt(prefix+"tokens.output", s.Tokens.Output)
	putGaps(attrs, s)
	putText(attrs, prefix+"supersedes", strings.Join(s.Supersedes, ", "))
	if c := s.RootCause; c != nil {
		putText(attrs, prefix+"root_cause.agent", c.Agent)
		putText(attrs, prefix+"root_cause.kind", string(c.Kind))
		putText(attrs, prefix+"root_cause.class", string(c.Class))
	}
	putRecord(attrs, r)
	addScores(span, s)
}

func writeHandoff(spans ptrace.SpanSlice, l layout, r Record) {
	h := r.Handoff
	hop := h.From + " → " + h.To
	span := addSpan(spans, r, "handoff", h.ID, r.ChainID, "handoff "+hop, l[h.ID])
	attrs := span.Attributes()
	putText(attrs, AttrFrom, h.From)
	putText(attrs, AttrTo, h.To)
	putText(attrs, prefix+"handoff.kind", h.Kind)
	putText(attrs, prefix+"basis", h.Basis)
	attrs.PutBool(prefix+"checked", h.Checked)
	putText(attrs, prefix+"why", h.Why)
	putText(attrs, prefix+"fix", h.Fix)
	for _, fate := range []Fate{Dropped, Changed, Added, Kept} {
		putText(attrs, prefix+"diff."+string(fate), fieldNames(h.Fields, fate))
	}
	putRecord(attrs, r)

	for _, side := range []Side{h.Sender, h.Receiver} {
		if !addLink(span, side.TraceID, side.SpanID) || side.TraceID == r.TraceID {
			continue
		}
		// A link leads one way, so the other trace gets a span that leads back.
		away := Record{ChainID: r.ChainID, TraceID: side.TraceID}
		back := addSpan(spans, away, "join", ID("join", h.ID, side.SpanID), side.SpanID, "joined "+hop, l.at(side.SpanID, h.Time))
		putText(back.Attributes(), prefix+"basis", h.Basis)
		addLink(back, r.TraceID, h.ID)
	}
}

// fieldNames lists the fields of one fate. Names that were taken from the user's content are only counted.
func fieldNames(fields []Field, fate Fate) string {
	names, quoted := make([]string, 0, 32), 0
	for i := range fields {
		switch f := &fields[i]; {
		case f.Fate != fate:
		case f.Quoted:
			quoted++
		case !slices.Contains(names, f.Name):
			names = append(names, f.Name)
		}
	}
	if quoted > 0 {
		names = append(names, fmt.Sprintf("(%d hidden)", quoted))
	}
	return strings.Join(names, ", ")
}

func writeFinding(spans ptrace.SpanSlice, l layout, r Record) {
	f := r.Finding
	// Span names become metric labels in many backends, so they hold no words of the user's.
	name := string(f.Kind) + " " + f.Field
	if f.Quoted || strings.Contains(string(f.Kind), f.Field) {
		name = string(f.Kind) + " by " + f.Agent
	}
	parent := f.HandoffID
	if parent == "" {
		parent = r.ChainID
	}
	when, underHandoff := l[f.HandoffID]
	if !underHandoff {
		when = l.at(r.ChainID, f.Time)
	}
	span := addSpan(spans, r, "finding", f.ID, parent, name, when)
	if f.Severity == Error {
		span.Status().SetCode(ptrace.StatusCodeError)
		span.Status().SetMessage(validText(f.Message))
	}
	attrs := span.Attributes()
	attrs.PutBool(AttrFlagged, true)
	putFinding(attrs, f)
	putText(attrs, AttrReason, f.Reason)
	putText(attrs, AttrClass, string(f.Class))
	putText(attrs, AttrOwner, f.Owner)
	putText(attrs, AttrFrom, f.From)
	putText(attrs, AttrTo, f.To)
	putText(attrs, AttrBefore, f.Before)
	putText(attrs, AttrAfter, f.After)
	putText(attrs, AttrNextStep, f.NextStep)
	putText(attrs, AttrFingerprint, f.Fingerprint)
	putText(attrs, AttrCausedBy, f.CausedBy)
	PutEvidence(attrs, f)
	putRecord(attrs, r)
	addEvent(span, f)
	addLink(span, f.TraceID, f.SpanID)
}

// writeNotes puts a chain's info and muted findings on one row, as an event each.
func writeNotes(spans ptrace.SpanSlice, l layout, notes []Record) {
	ids := []string{"notes"}
	for _, r := range notes {
		ids = append(ids, r.Finding.ID)
	}
	first := notes[0]
	span := addSpan(spans, first, "notes", ID(ids...), first.ChainID, "notes", l.at(first.ChainID, first.Finding.Time))
	for _, r := range notes {
		f := new(r.Finding.Redacted())
		attrs := addEvent(span, f).Attributes()
		putText(attrs, prefix+"muted", f.Muted)
		PutEvidence(attrs, f)
		putRecord(attrs, r)
	}
}

func addEvent(span ptrace.Span, f *Finding) ptrace.SpanEvent {
	event := span.Events().AppendEmpty()
	event.SetName(prefix + string(f.Kind))
	event.SetTimestamp(timestamp(f.Time))
	putFinding(event.Attributes(), f)
	return event
}

func putFinding(attrs pcommon.Map, f *Finding) {
	putText(attrs, AttrMessage, f.Message)
	putText(attrs, AttrKind, string(f.Kind))
	putText(attrs, AttrSeverity, string(f.Severity))
	putText(attrs, AttrAgent, f.Agent)
	putText(attrs, AttrField, f.Field)
}

// PutEvidence writes the score of a finding that has one, and the reasons for it.
func PutEvidence(attrs pcommon.Map, f *Finding) {
	if f.Score > 0 {
		attrs.PutDouble(AttrScore, f.Score)
	}
	putText(attrs, AttrEvidence, strings.Join(f.Evidence, "; "))
}

func addSpan(spans ptrace.SpanSlice, r Record, role, id, parent, name string, when interval) ptrace.Span {
	span := spans.AppendEmpty()
	span.SetTraceID(traceID(r.TraceID))
	span.SetSpanID(spanID(id))
	span.SetParentSpanID(spanID(parent))
	span.SetName(validText(name))
	span.SetKind(ptrace.SpanKindInternal)
	span.SetStartTimestamp(when.start)
	span.SetEndTimestamp(when.end)
	span.Attributes().EnsureCapacity(usualAttributes)
	span.Attributes().PutStr(prefix+"span", role)
	span.Attributes().PutStr(AttrChainID, r.ChainID)
	return span
}

// addLink reports false, and adds nothing, when the ids name no span.
func addLink(span ptrace.Span, inTrace, target string) bool {
	t, s := traceID(inTrace), spanID(target)
	if t.IsEmpty() || s.IsEmpty() {
		return false
	}
	link := span.Links().AppendEmpty()
	link.SetTraceID(t)
	link.SetSpanID(s)
	return true
}

func putText(attrs pcommon.Map, key, text string) {
	if text != "" {
		attrs.PutStr(key, shortened(validText(text), maxAttributeBytes))
	}
}

// shortened cuts a text to so many bytes, between two characters.
func shortened(text string, bytes int) string {
	const mark = "…"
	if len(text) <= bytes {
		return text
	}
	return strings.ToValidUTF8(text[:bytes-len(mark)], "") + mark
}

// validText matters because backends refuse a whole request over one invalid string.
func validText(text string) string {
	if utf8.ValidString(text) { // Far quicker than ToValidUTF8 at finding nothing to do.
		return text
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}

// traceID and spanID are empty unless text is a whole id.
func traceID(text string) pcommon.TraceID {
	id, _ := trace.TraceIDFromHex(text)
	return pcommon.TraceID(id)
}

func spanID(text string) pcommon.SpanID {
	id, _ := trace.SpanIDFromHex(text)
	return pcommon.SpanID(id)
}

// putGaps says on a chain's span whether it was checked, and the first reason why not.
func putGaps(attrs pcommon.Map, s *Summary) {
	if s.Unchecked == "" && len(s.Gaps) == 0 {
		return
	}
	attrs.PutBool(prefix+"checked", false)
	if s.Unchecked != "" {
		putText(attrs, prefix+"why", s.Unchecked)
		return
	}
	putText(attrs, prefix+"why", s.Gaps[0].String())
	putText(attrs, prefix+"fix", s.Gaps[0].Fix)
}
