package guard_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

type object = map[string]any

func pick[T any](r *rand.Rand, list ...T) T { return list[r.IntN(len(list))] }

func some(r *rand.Rand, list ...string) []string {
	chosen := []string{}
	for _, item := range list {
		if r.IntN(2) == 0 {
			chosen = append(chosen, item)
		}
	}
	return chosen
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

var agents = []string{"support", "billing", "legal", "worker-1"}

func randomRules(r *rand.Rand) string {
	registry := object{"support": object{}}
	for _, name := range some(r, "support", "Billing", "legal", "worker-*", "*") {
		entry := object{}
		if r.IntN(3) > 0 {
			entry["tools"] = some(r, "get_*", "REFUND", "*_memory", "write_memory", "put")
		}
		if r.IntN(3) > 0 {
			entry["calls"] = some(r, "support", "bill*", "*l", "worker-*")
		}
		registry[name] = entry
	}
	writes := []object{}
	for range r.IntN(3) {
		rule := object{"writers": some(r, "support", "b*", "*-1")}
		if r.IntN(2) == 0 {
			rule["entity"] = pick(r, "customer", "C-7", "customer:C-8", "order")
		}
		if r.IntN(3) > 0 {
			rule["fields"] = pick(r, "credit_limit", "plan", "ph*")
		}
		if r.IntN(2) == 0 {
			rule["schema"] = object{"properties": object{"credit_limit": object{"type": "number", "maximum": 500}}}
		}
		writes = append(writes, rule)
	}
	return asJSON(object{"agents": registry, "writes": writes})
}

func randomCall(r *rand.Rand) (tool string, arguments object) {
	entity, field, value := pick(r, "C-7", "C-8"), pick(r, "credit_limit", "creditLimit", "plan", "phone"), pick[any](r, 100, 900, "100", "gold", nil, "", object{}, object{"amount": 5})
	switch r.IntN(6) {
	case 0:
		return "put", object{"namespace": []string{"customer", entity}, "key": "profile", "value": object{field: value}}
	case 1:
		return "delete_memory", object{"customer_id": entity}
	case 2, 3:
		return "write_memory", object{pick(r, "customer_id", "order_id"): entity, field: value}
	}
	return pick(r, "get_order", "refund", "read_memory"), object{"customer_id": entity}
}

var guardedKinds = map[record.Kind]bool{record.UnauthorizedCall: true, record.UnregisteredAgent: true, record.UnauthorizedWrite: true}

// Each trial is one step, which is put to the guard, and then taken whatever it said and analysed from its spans.
func TestTheGuardRefusesExactlyWhatCheckReportsAfterwards(t *testing.T) {
	r, seen := rand.New(rand.NewPCG(18, 0)), map[record.Kind]int{}
	for range 1000 {
		file, agent := randomRules(r), pick(r, agents...)
		tool, arguments := randomCall(r)
		asked, taken := fmt.Sprintf(`"tool": %q, "arguments": %s`, tool, asJSON(arguments)), object{"call": tool, "args": arguments, "result": object{"ok": true}}
		if callee := pick(r, agents...); r.IntN(3) == 0 && callee != agent {
			asked = fmt.Sprintf(`"to": %q, "kind": "delegate", "input": "Go on."`, callee)
			taken = object{"delegate": object{"agent": callee, "instructions": "You help.", "given": "Go on.", "steps": []object{{"say": "Done."}}}}
		}
		d := newDesk(t, file)
		answer := d.check(agent, asked)

		stories, err := story.Parse("story.yaml", []byte(asJSON(object{
			"name": "trial", "domain": "test", "language": "en", "note": "A test.", "expect": []object{}, "request": "Please handle it.",
			"turns": []object{{"agent": agent, "instructions": "You work.", "steps": []object{taken, {"say": "Done."}}}},
		})))
		require.NoError(t, err)
		var reported []string
		for _, f := range engine.Analyze(engine.Options{Analysis: analysis.Options{Contracts: d.opts.Contracts}}, stories[0].Traces(), nil)[0].Findings {
			if guardedKinds[f.Kind] {
				reported = append(reported, string(f.Kind)+" "+f.Field)
			}
		}
		about := strings.Join([]string{file, agent, asked}, "\n")
		if answer.Allow {
			require.Empty(t, reported, about)
			seen[""]++
		} else {
			require.Contains(t, reported, string(answer.Kind)+" "+answer.Field, about)
			seen[answer.Kind]++
		}
	}
	t.Log(seen)
	for _, kind := range []record.Kind{"", record.UnauthorizedCall, record.UnregisteredAgent, record.UnauthorizedWrite} {
		assert.Greater(t, seen[kind], 50, kind)
	}
}
