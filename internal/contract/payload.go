package contract

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/checks/confidence"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

const reasonConfidence = "confidence"

var noConfidence = &step.Blind{
	Why: "the receiver or its sender stated no confidence",
	Fix: "have both agents state a confidence, or remove max_confidence_gain",
}

func (d *delivery) confidence(ceiling float64) {
	if blind := diff.Hidden(d.handoffs); blind != nil {
		d.unchecked(d.clause, blind)
		return
	}
	gain, ok := confidence.Gain(d.turn, d.handoffs)
	if !ok {
		d.unchecked(d.clause, noConfidence)
		return
	}
	if d.applied(d.clause); gain.Size() <= ceiling {
		return
	}
	f := d.violation(gain.Handoff, reasonConfidence, "confidence")
	f.Turn, f.When, f.Until, f.Series = d.turn, d.turn.End, d.turn, []record.Point{gain.From, gain.To}
	f.Before, f.After = rounded(gain.From.Confidence), rounded(gain.To.Confidence)
	f.Message = fmt.Sprintf("confidence rose from %s at %s to %s at %s, which may gain at most %v", f.Before, gain.From.Agent, f.After, d.turn.Agent, ceiling)
	f.NextStep = fmt.Sprintf("Tell %s not to state more confidence than its sources did, unless it has checked.", d.turn.Agent)
	f.Cause = d.cause(func(other *checks.Finding) bool {
		return other.Kind == record.DroppedField && slices.Contains(d.handoffs, other.Handoff)
	})
	same := func(old *checks.Finding) bool {
		return old.Kind == record.ConfidenceEscalation && old.Turn == d.turn && old.Reason == "stated"
	}
	if old := d.cause(same); old != nil && f.Cause == nil {
		f.Cause = old.Cause
	}
	d.replace(d.broken(d.clause, f), same)
}

// rounded shows a number that came from arithmetic.
func rounded(x float64) string {
	const places = 1e6
	return strconv.FormatFloat(math.Round(x*places)/places, 'f', -1, 64)
}

func (d *delivery) fits(schema *jsonschema.Schema) {
	for _, h := range d.handoffs {
		if h.Blind != nil {
			d.unchecked(d.clause, h.Blind)
			continue
		}
		d.applied(d.clause)
		field, problem := misfit(schema, h.Sent)
		if field == "" {
			continue
		}
		f := d.violation(h, "schema", field)
		f.After, f.Until = problem, d.turn
		f.Message = fmt.Sprintf("what %s sent does not fit the schema of %s, at %s", h.Sender.Agent, d.turn.Agent, field)
		f.NextStep = fmt.Sprintf("Give %s this schema as its structured output.", h.Sender.Agent)
		f.Cause = d.cause(func(other *checks.Finding) bool {
			return other.Handoff == h && other.Field == field && other.Reason != "schema" || other.Kind == record.EmptyResponse && other.Turn == h.Sender
		})
		d.broken(d.clause, f)
	}
}

// misfit says where the last JSON among some texts fails, and nothing when any of them fits.
func misfit(schema *jsonschema.Schema, texts []string) (field, problem string) {
	field, problem = "payload", "no JSON"
	for _, text := range texts {
		if payload, ok := firstJSON(text); ok {
			found := faults(schema.Validate(payload))
			if len(found) == 0 {
				return "", ""
			}
			field, problem = faultyProperty(found[0]), explain(found[0])
		}
	}
	return field, problem
}

// firstJSON finds a payload, which models wrap in fences and remarks.
func firstJSON(text string) (payload any, ok bool) {
	const mostAttempts = 8
	for range mostAttempts {
		start := strings.IndexAny(text, "{[")
		if start < 0 {
			break
		}
		decoder := json.NewDecoder(strings.NewReader(text[start:]))
		decoder.UseNumber()
		if decoder.Decode(&payload) == nil {
			return payload, true
		}
		text = text[start+1:]
	}
	return nil, false
}
