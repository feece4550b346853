package findingsconnector

import (
	"strconv"

	"github.com/batondiff/batondiff/internal/record"
)

// instruments says which metrics there are, and what each record adds to them.
type instruments struct {
	chains, flagged, unchecked, tokens, cost  *instrument
	handoffs, fields, confidenceGain, prompts *instrument
	findings, scores, scoreValues, partial    *instrument
	toolCalls                                 *instrument
	all                                       []*instrument

	fieldNames *fieldNames
}

func newInstruments(declaredFields []string) *instruments {
	is := instruments{fieldNames: newFieldNames(declaredFields)}
	define := func(name, unit, description string, bounds ...float64) *instrument {
		in := &instrument{name: name, unit: unit, description: description, bounds: bounds}
		is.all = append(is.all, in)
		return in
	}
	is.chains = define("batondiff.chains", "{chain}", "Chains that closed.")
	is.flagged = define("batondiff.chains.flagged", "{chain}", "Chains with a warning or an error, by root cause.")
	is.unchecked = define("batondiff.chains.unchecked", "{chain}", "Chains that could not be analysed as a whole.")
	is.partial = define("batondiff.chains.partial", "{chain}", "Chains with a turn, or a part of the run, that could not be checked.")
	is.tokens = define("batondiff.tokens", "{token}", "Tokens that an agent's model read and wrote.")
	is.cost = define("batondiff.cost", "{currency}", "Cost of an agent's tokens, at the prices in the registry.")
	is.handoffs = define("batondiff.handoffs", "{handoff}", "Handoffs, checked and unchecked.")
	is.fields = define("batondiff.fields", "{field}", "Fields that a sender had, by what became of them.")
	is.confidenceGain = define("batondiff.confidence.gain", "1", "Rise in stated confidence over a handoff. A fall counts as 0.",
		0, 0.05, 0.1, 0.2, 0.3, 0.5)
	is.prompts = define("batondiff.prompt.uses", "{use}", "Times that an agent sent or received a handoff under a prompt version.")
	is.toolCalls = define("batondiff.tool.calls", "{call}", "Calls of tools. One that failed has its cause in error.type.")
	is.findings = define("batondiff.findings", "{finding}", "Findings, muted ones too.")
	is.scores = define("batondiff.scores", "{score}", "Scores from the judge and from other evaluators.")
	is.scoreValues = define("batondiff.score.value", "1", "Values of those scores. The judge's run from 0 to 1.", 0, 0.25, 0.5, 0.75, 1)
	return &is
}

type addFunc func(*instrument, measurement)

func (is *instruments) measure(r record.Record, add addFunc) {
	// The exemplar leads to the added span, which holds the evidence.
	source := exemplar{trace: traceID(r.TraceID), span: spanID(r.ID())}
	addWithExemplar := func(in *instrument, m measurement) {
		m.exemplar = source
		add(in, m)
	}
	switch {
	case r.Summary != nil:
		is.measureSummary(r.Summary, addWithExemplar)
	case r.Handoff != nil:
		is.measureHandoff(r.Redacted().Handoff, r.ChainID, addWithExemplar)
	case r.Finding != nil:
		is.measureFinding(r.Finding.Redacted(), r.ChainID, addWithExemplar)
	}
}

func (is *instruments) measureSummary(s *record.Summary, add addFunc) {
	add(is.chains, measurement{value: float64(s.Increase.Chains)})
	if s.Unchecked != "" && s.Increase.Chains > 0 {
		add(is.unchecked, measurement{value: float64(s.Increase.Chains), names: []label{{attrWhy, s.Unchecked}}})
	} else if len(s.Gaps) > 0 && s.Increase.Chains > 0 {
		add(is.partial, measurement{value: float64(s.Increase.Chains), names: []label{{attrWhy, s.Gaps[0].Why}, {record.AttrAgent, s.Gaps[0].Agent}}})
	}
	if cause := s.RootCause; cause != nil && s.Increase.Flagged != 0 {
		add(is.flagged, flaggedBy(cause, s.Increase.Flagged))
	}
	for _, c := range s.Increase.Calls {
		add(is.toolCalls, measurement{
			value:   float64(c.Count),
			classes: []label{{attrErrorType, c.Cause}},
			names:   []label{{record.AttrAgent, c.Agent}, {attrTool, c.Tool}},
		})
	}
	for _, score := range s.NewScores() {
		names := []label{{record.AttrEvaluationName, score.Name}, {record.AttrAgent, score.Agent}, {attrJudge, score.Judge}}
		add(is.scores, measurement{value: 1, classes: []label{{attrPoor, strconv.FormatBool(score.Poor)}}, names: names})
		// Prometheus takes a sum that falls for a restart.
		if score.Value != nil && *score.Value >= 0 {
			add(is.scoreValues, measurement{value: *score.Value, names: names})
		}
	}
	for _, u := range s.Increase.Usage {
		user := []label{{record.AttrAgent, u.Agent}, {attrModel, u.Model}}
		add(is.tokens, measurement{value: float64(u.Tokens.Input), classes: []label{{attrTokenType, "input"}}, names: user})
		add(is.tokens, measurement{value: float64(u.Tokens.Output), classes: []label{{attrTokenType, "output"}}, names: user})
		if u.Cost != 0 {
			add(is.cost, measurement{value: u.Cost, names: user})
		}
	}
}

func flaggedBy(cause *record.RootCause, chains int) measurement {
	return measurement{
		value:   float64(chains),
		classes: []label{{record.AttrClass, string(cause.Class)}, {record.AttrKind, string(cause.Kind)}},
		names:   []label{{record.AttrAgent, cause.Agent}},
	}
}

func (is *instruments) measureHandoff(h *record.Handoff, chainID string, add addFunc) {
	from, to := label{record.AttrFrom, h.From}, label{record.AttrTo, h.To}
	service, environment := label{attrService, h.Sender.Service}, label{attrEnvironment, h.Sender.Environment}
	add(is.handoffs, measurement{
		value:   1,
		classes: []label{{attrHandoffKind, h.Kind}, {attrChecked, strconv.FormatBool(h.Checked)}},
		names:   []label{service, environment, from, to, {attrWhy, h.Why}},
	})
	for _, f := range h.Fields {
		if f.Fate != record.Added {
			field := label{record.AttrField, is.fieldNames.label(f.Name, chainID)}
			add(is.fields, measurement{value: 1, classes: []label{{attrFate, string(f.Fate)}}, names: []label{service, environment, from, to, field}})
		}
	}
	if before, after := h.Sender.Confidence, h.Receiver.Confidence; before != nil && after != nil {
		add(is.confidenceGain, measurement{value: max(0, *after-*before), names: []label{from, to}})
	}
	for _, use := range []struct{ agent, prompt string }{{h.From, h.Sender.Prompt}, {h.To, h.Receiver.Prompt}} {
		if use.prompt != "" {
			add(is.prompts, measurement{value: 1, names: []label{{record.AttrAgent, use.agent}, {attrPrompt, use.prompt}}})
		}
	}
}

func (is *instruments) measureFinding(f record.Finding, chainID string, add addFunc) {
	if f.FlagsChain {
		add(is.flagged, flaggedBy(&record.RootCause{Agent: f.Agent, Class: f.Class, Kind: f.Kind}, 1))
	}
	add(is.findings, measurement{
		value: 1,
		classes: []label{
			{record.AttrKind, string(f.Kind)}, {record.AttrSeverity, string(f.Severity)}, {record.AttrClass, string(f.Class)},
			{attrAlerts, strconv.FormatBool(f.Alerts())}, {attrMuted, strconv.FormatBool(f.Muted != "")},
		},
		names: []label{
			{record.AttrReason, f.Reason}, {record.AttrAgent, f.Agent}, {record.AttrOwner, f.Owner}, {record.AttrFrom, f.From}, {record.AttrTo, f.To},
			{record.AttrField, is.fieldNames.labelOf(f, chainID)},
		},
	})
}
