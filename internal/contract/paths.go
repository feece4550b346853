package contract

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"

	"github.com/open-telemetry/opentelemetry-collector-contrib/pkg/ottl"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks/confidence"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/facts/prompt"
	"github.com/batondiff/batondiff/internal/record"
)

// getter gives either a value, or texts whose fields can be looked up.
type getter struct {
	value  func(*scope) any
	fields func(*scope) *facts.Set
}

// paths is an OTTL context. Its names are public.
type paths map[string]getter

var handoffPaths = func() paths {
	p := paths{
		"handoff.from": ofHandoff(func(_ *scope, h *diff.Handoff) any { return h.Sender.Agent }),
		"handoff.to":   ofHandoff(func(_ *scope, h *diff.Handoff) any { return h.Receiver.Agent }),
		"handoff.kind": ofHandoff(func(_ *scope, h *diff.Handoff) any { return string(h.Kind) }),
	}
	p.addChain("tokens", func(s *scope) any { return int64(s.total(unitTokens)) })
	p.addChain("cost", func(s *scope) any { return s.total(unitCost) })
	p.addChain("turns", func(s *scope) any { return int64(s.total(unitTurns)) })
	p.addChain("model_calls", func(s *scope) any { return int64(s.total(unitModelCalls)) })
	p.addChain("tools", func(s *scope) any { return s.toolsOf(s.Turns...) })
	p.addChain("agents", func(s *scope) any {
		agents, seen := []any{}, map[string]bool{}
		for _, t := range s.Turns {
			if !seen[t.Agent] {
				agents, seen[t.Agent] = append(agents, t.Agent), true
			}
		}
		return agents
	})
	p.addTexts("had", func(h *diff.Handoff) *facts.Set { return h.Held })
	p.addTexts("sent", func(h *diff.Handoff) *facts.Set { return h.Passed })
	p.addTexts("received", func(h *diff.Handoff) *facts.Set { return h.Received.Messages })
	p.addSide("sender", func(h *diff.Handoff) *diff.Turn { return h.Sender })
	p.addSide("receiver", func(h *diff.Handoff) *diff.Turn { return h.Receiver })
	return p
}()

var mutePaths = func() paths {
	p := maps.Clone(handoffPaths)
	for name, get := range map[string]func(*record.Finding) string{
		"handoff.from":        func(f *record.Finding) string { return f.From },
		"handoff.to":          func(f *record.Finding) string { return f.To },
		"finding.kind":        func(f *record.Finding) string { return string(f.Kind) },
		"finding.severity":    func(f *record.Finding) string { return string(f.Severity) },
		"finding.reason":      func(f *record.Finding) string { return f.Reason },
		"finding.agent":       func(f *record.Finding) string { return f.Agent },
		"finding.field":       func(f *record.Finding) string { return f.Field },
		"finding.fingerprint": func(f *record.Finding) string { return f.Fingerprint },
	} {
		p[name] = getter{value: func(s *scope) any { return get(s.finding) }}
	}
	return p
}()

func ofHandoff(get func(*scope, *diff.Handoff) any) getter {
	return getter{value: func(s *scope) any {
		if s.handoff == nil {
			return nil
		}
		return get(s, s.handoff)
	}}
}

func (p paths) addChain(name string, get func(*scope) any) {
	p["chain."+name] = getter{value: func(s *scope) any {
		if s.Pass == nil {
			return nil
		}
		return s.once(reading{name, nil}, get)
	}}
}

// reading is a path of a turn, or with none of the whole chain.
type reading struct {
	name string
	turn *diff.Turn
}

// answer is a reading's value, and what hid part of it.
type answer struct {
	value any
	blind *step.Blind
}

// once works a value out for the first condition that asks. Every handoff of a long chain may ask again.
func (s *scope) once(r reading, get func(*scope) any) any {
	a, known := s.answers[r]
	if !known {
		own := &scope{review: s.review}
		a.value = get(own)
		a.blind = own.blind
		s.answers[r] = a
	}
	s.blind = cmp.Or(s.blind, a.blind)
	return a.value
}

func (p paths) addTexts(name string, side func(*diff.Handoff) *facts.Set) {
	docs := func(s *scope) *facts.Set {
		if s.handoff == nil {
			return facts.NewSet()
		}
		s.blind = cmp.Or(s.blind, s.handoff.Blind)
		return side(s.handoff)
	}
	p["handoff."+name] = getter{fields: docs}
	p["handoff."+name+"_text"] = getter{value: func(s *scope) any {
		var texts []string
		for _, d := range docs(s).Docs {
			texts = append(texts, d.Text)
		}
		return strings.Join(texts, "\n")
	}}
}

func (p paths) addSide(side string, turn func(*diff.Handoff) *diff.Turn) {
	for name, get := range map[string]func(*scope, *diff.Turn) any{
		"service": func(_ *scope, t *diff.Turn) any { return t.Service },
		"prompt":  func(_ *scope, t *diff.Turn) any { return prompt.Version(t.PromptVersion, t.Instructions) },
		"tools":   func(s *scope, t *diff.Turn) any { return s.toolsOf(t) },
		"owner": func(s *scope, t *diff.Turn) any {
			agent, _ := s.Agent(t.Agent)
			return agent.Owner
		},
		"confidence": func(s *scope, t *diff.Turn) any {
			if level, ok := confidence.Stated(t); ok {
				return level
			}
			s.blind = cmp.Or(s.blind, t.Blind)
			return nil
		},
	} {
		p["handoff."+side+"."+name] = ofHandoff(func(s *scope, h *diff.Handoff) any {
			return s.once(reading{name, turn(h)}, func(s *scope) any { return get(s, turn(h)) })
		})
	}
}

func (s *scope) total(unit string) (sum float64) {
	for _, e := range expensesOf(s.Turns) {
		amount, blind := s.measure(e, unit)
		sum, s.blind = sum+amount, cmp.Or(s.blind, blind)
	}
	return sum
}

func (s *scope) toolsOf(turns ...*diff.Turn) []any {
	tools := []any{}
	for _, t := range turns {
		s.blind = cmp.Or(s.blind, hiddenCalls(t))
		for _, e := range t.Log {
			if e.Kind == chain.Called && e.Work() {
				tools = append(tools, e.Call.Name)
			}
		}
	}
	return tools
}

// fieldsGetter reads ["customer"]["tier"] as the field customer.tier, and no keys as a map of all fields.
func fieldsGetter(docs func(*scope) *facts.Set, keys []ottl.Key[*scope]) (ottl.GetSetter[*scope], error) {
	var parts []string
	for _, key := range keys {
		part, err := key.String(context.Background(), nil)
		if err != nil || part == nil {
			return nil, errors.New(`a field is named by text in double quotes, as in handoff.sent["amount"]`)
		}
		parts = append(parts, *part)
	}
	field, named := diff.NewTerm(strings.Join(parts, "."))
	if !named && len(keys) > 0 {
		return nil, errors.New(`the field's name holds no word; write one such as handoff.sent["amount"]`)
	}
	return ottl.StandardGetSetter[*scope]{Getter: func(_ context.Context, s *scope) (any, error) {
		if named {
			return field.Value(docs(s)), nil
		}
		return diff.Values(docs(s).Docs), nil
	}}, nil
}
