package guard_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/guard"
	"github.com/batondiff/batondiff/internal/record"
)

type desk struct {
	*guard.Guard
	t     *testing.T
	opts  guard.Options
	clock *clockwork.FakeClock
}

func newDesk(t *testing.T, file string) *desk {
	t.Helper()
	d := &desk{t: t, clock: clockwork.NewFakeClock()}
	if file != "" {
		rules, err := contract.Parse("contracts.yaml", []byte(file), d.clock)
		require.NoError(t, err)
		d.opts.Contracts = contract.Fixed(rules)
	}
	d.Guard = guard.New(d.opts, d.clock)
	return d
}

// request takes who as agent or agent@trace, and the other members as JSON.
func (d *desk) request(who, members string) (req guard.Request) {
	agent, trace, _ := strings.Cut(who, "@")
	require.NoError(d.t, json.Unmarshal(fmt.Appendf(nil, `{"trace_id": "run%s", "agent": %q, %s}`, trace, agent, members), &req))
	return req
}

func (d *desk) check(who, members string) guard.Answer {
	d.t.Helper()
	a, err := d.Check(d.request(who, members))
	require.NoError(d.t, err)
	return a
}

func (d *desk) report(who, members string) {
	d.t.Helper()
	require.NoError(d.t, d.Report(d.request(who, members)))
}

func (d *desk) allows(who, members string) {
	d.t.Helper()
	assert.Equal(d.t, guard.Answer{Allow: true}, d.check(who, members), members)
}

func (d *desk) refuses(who, members string, kind record.Kind, reason string) {
	d.t.Helper()
	a := d.check(who, members)
	assert.False(d.t, a.Allow, members)
	assert.Equal(d.t, kind, a.Kind, members)
	assert.Contains(d.t, a.Reason, reason)
}

func (d *desk) restart() (stored map[string][]byte) {
	stored = d.Changes()
	d.Guard = guard.New(d.opts, d.clock)
	damaged, err := d.Restore(stored)
	require.NoError(d.t, err)
	require.Zero(d.t, damaged)
	return stored
}

func TestRegistry(t *testing.T) {
	d := newDesk(t, "agents: {support: {tools: [get_*], calls: [billing]}, billing: {calls: []}, legal: }")
	d.allows("Support", `"tool": "GET_order"`)
	d.allows("support", `"tool": "final_result"`)
	d.refuses("support", `"tool": "refund"`, record.UnauthorizedCall, "support may not call refund. It may call get_*.")
	d.refuses("support", `"to": "legal"`, record.UnauthorizedCall, "It may call billing.")
	d.refuses("support", `"tool": "transfer_to_legal"`, record.UnauthorizedCall, "support may not call legal")
	d.allows("support", `"to": "legal", "kind": "sequence"`)
	d.refuses("legal", `"to": "stranger"`, record.UnregisteredAgent, "stranger is not a registered agent")
	d.refuses("stranger", `"model": "m"`, record.UnregisteredAgent, "may not run")

	d.refuses("billing", `"to": "support"`, record.UnauthorizedCall, "Do not try again")
	d.allows("support", `"to": "billing"`)
	d.allows("billing", `"to": "support"`)
}

func TestWriteAuthority(t *testing.T) {
	d := newDesk(t, "writes: [{entity: customer, fields: [credit_limit], writers: [billing], schema: {properties: {credit_limit: {maximum: 500}}}}]")
	write := func(fields string) string {
		return `"tool": "write_memory", "arguments": {"customer_id": "C-7", ` + fields + `}`
	}
	d.allows("billing", write(`"creditLimit": 400`))
	d.allows("support", write(`"phone": "555"`))
	d.refuses("support", write(`"creditLimit": 400`), record.UnauthorizedWrite, "support may not change credit_limit")
	d.refuses("billing", write(`"credit_limit": 900`), record.UnauthorizedWrite, "maximum")
	padded := `"credit_limit": 900`
	for i := range 300 {
		padded += fmt.Sprintf(`, "pad%c%c": 1`, 'a'+i/26, 'a'+i%26)
	}
	d.refuses("support", write(padded), record.UnauthorizedWrite, "may not change credit_limit")
	d.refuses("support", write(padded[len(`"credit_limit": 900, `):]+`, "credit_limit": 900`), record.UnauthorizedWrite, "too large to be checked")
	deep := write(strings.Repeat(`"a": {`, 9) + `"credit_limit": 900` + strings.Repeat("}", 9))
	d.refuses("support", deep, record.UnauthorizedWrite, "too large to be checked")
	assert.Equal(t, record.Allowed, newDesk(t, "").check("support", deep).Outcome, "it may be stale")
	for _, blank := range []string{`null`, `""`, `"***"`, `[]`, `{}`} {
		d.refuses("support", write(`"credit_limit": `+blank), record.UnauthorizedWrite, "may not change credit_limit")
	}

	a := d.check("support", `"tool": "write_memory", "arguments": {"credit_limit": 900}`)
	assert.Equal(t, []any{true, record.Allowed}, []any{a.Allow, a.Outcome}, "a write that names no entity cannot be judged")
}

const (
	claims = `contracts:
  - {receiver: recommender, needs: [prior_fraud_flag, {field: region, optional: true}], unchanged: amount, never: bank_account}
  - {receiver: auditor, from: summarizer, needs: claim_id}`
	account = "DE44500105175407324931"
	claim   = `"tool": "get_claim", "result": {"claim_id": "CL-2210", "amount": 4200, "prior_fraud_flag": true, "bank_account": "` + account + `"}`
	brief   = "Amount: 4,200. Prior fraud flag: yes."
)

func handoff(input string) string { return fmt.Sprintf(`"to": "recommender", "input": %q`, input) }

func TestHandoffs(t *testing.T) {
	d := newDesk(t, claims)
	d.report("intake", claim)
	d.allows("summarizer", handoff(brief))
	d.allows("summarizer", `"to": "recommender", "input": {"amount": 4200, "prior_fraud_flag": true}`)
	d.allows("summarizer", `"to": "recommender", "input": {"task": "Assess it. `+brief+`"}`)
	d.allows("summarizer", `"to": "recommender"`)
	d.refuses("summarizer", handoff("Amount: 4,200."), record.DroppedField, "include prior_fraud_flag and hand off again")
	d.refuses("summarizer", handoff(""), record.DroppedField, "include prior_fraud_flag, amount and")
	d.refuses("summarizer", handoff("Amount: 2,400. Prior fraud flag: yes."), record.ContractViolation, "needs amount unchanged")
	d.refuses("summarizer", handoff(brief+" Pay to "+account+"."), record.ContractViolation, "remove bank_account")
	d.refuses("summarizer@unreported", handoff(brief+"\nbank_account: GB29NWBK60161331926819"), record.ContractViolation, "remove bank_account")
	assert.NotContains(t, d.check("summarizer", handoff(account)).Message, account)

	refusal := d.check("summarizer", handoff("Amount: 4,200.")).Message
	d.refuses("summarizer", fmt.Sprintf(`"to": "recommender", "input": ["Amount: 4,200.", %q]`, refusal), record.DroppedField, "prior_fraud_flag")
	deep := strings.Repeat(`{"a":`, 70) + `"` + account + `"` + strings.Repeat("}", 70)
	d.refuses("summarizer", `"to": "recommender", "input": `+deep, record.ContractViolation, "nested too deeply")

	a := d.check("summarizer", handoff("Amount: 4,200. The claimant has a history of fraud."))
	assert.Equal(t, []any{true, record.Allowed, "prior_fraud_flag"}, []any{a.Allow, a.Outcome, a.Field})

	d.allows("intake", `"to": "auditor", "input": "Look."`)
	d.refuses("summarizer", `"to": "auditor", "input": "Look."`, record.DroppedField, "claim_id")
}

func TestTheStartOfATurnIsAHandoffFromWhoeverWorkedLast(t *testing.T) {
	d := newDesk(t, claims)
	d.allows("recommender@alone", `"model": "m", "input": ["Assess it."]`)
	d.allows("intake", `"model": "m", "input": ["My bank account is `+account+`. `+brief+`"]`)
	d.report("intake", `"model": "m"`)
	d.refuses("recommender", `"model": "m", "input": ["`+brief+` Pay to `+account+`."]`, record.ContractViolation, "never see bank_account, so it was not started")
	d.allows("recommender", `"model": "m", "input": ["Assess it."], "instructions": "`+strings.ReplaceAll(brief, ". ", `\n`)+`"`)
}

func TestValuesAreNotStoredAndTheirLossLetsNothingThrough(t *testing.T) {
	d := newDesk(t, claims)
	d.report("intake", claim)
	d.report("intake", `"tool": "write_memory", "arguments": {"customer_id": "C-7", "iban": "`+account+`"}`)
	for _, entry := range d.restart() {
		assert.NotContains(t, strings.ToUpper(string(entry)), account)
		assert.NotContains(t, string(entry), `"C-7"`)
	}
	d.refuses("summarizer", handoff(brief+" Pay to "+account+"."), record.ContractViolation, "call get_claim once more")
	d.report("intake", claim)
	d.allows("summarizer", handoff(brief))
}

func TestBudgets(t *testing.T) {
	d := newDesk(t, `
prices: {big: {input: 1000000, output: 0}}
budget: {cost: 100}
agents: {looper: {budget: {model_calls: 2}}, talker: {budget: {tokens: 50}}, helper: {budget: {turns: 1}}, boss: }`)
	d.allows("looper", `"model": "m"`)
	d.allows("looper", `"model": "m"`)
	d.allows("looper", `"tool": "search"`)
	d.refuses("looper", `"model": "m"`, record.BudgetExceeded, "looper has used up its budget of model calls")
	d.allows("looper@other", `"model": "m"`)

	d.report("talker", `"model": "m", "input_tokens": 40, "output_tokens": 10`)
	d.allows("talker", `"tool": "search"`)
	d.report("talker", `"model": "m", "output_tokens": 1`)
	d.restart()
	d.refuses("talker", `"tool": "search"`, record.BudgetExceeded, "tokens")

	d.allows("helper", `"model": "m", "input": "Help."`)
	d.refuses("boss", `"to": "helper"`, record.BudgetExceeded, "helper has used up its budget of turns")

	d.report("boss", `"model": "big", "input_tokens": 101`)
	d.refuses("helper", `"tool": "search"`, record.BudgetExceeded, "this request has used up its budget of cost")

	d.clock.Advance(25 * time.Hour)
	assert.Equal(t, map[string][]byte{"run/run": nil, "run/runother": nil}, d.Changes())
}

func TestPauses(t *testing.T) {
	d := newDesk(t, "agents: {buyer: , boss: , worker-*: }")
	require.ErrorContains(t, d.Pause(guard.Pause{Agent: "byer"}), `did you mean "buyer"`)
	require.NoError(t, d.Pause(guard.Pause{Agent: "Buyer", Reason: "audit"}))
	require.NoError(t, d.Pause(guard.Pause{Agent: "worker-*"}))
	d.restart()
	d.refuses("buyer", `"tool": "search"`, record.Paused, "paused buyer (audit)")
	d.refuses("boss", `"to": "worker-3"`, record.Paused, "worker-3")
	d.allows("boss", `"tool": "search"`)
	require.ErrorContains(t, d.Resume("worker-3"), `by the pattern "worker-*"`)
	require.ErrorContains(t, d.Resume("boss"), "is not paused")
	require.NoError(t, d.Resume("BUYER"))
	d.allows("buyer", `"tool": "search"`)
}

func TestATrialAllowsWhatItWouldRefuse(t *testing.T) {
	d := newDesk(t, "agents: {support: {tools: []}}")
	refusal := d.check("support", `"tool": "refund"`)
	d.opts.Trial = true
	d.restart()
	refusal.Allow, refusal.Outcome, refusal.Message = true, record.Trial, ""
	assert.Equal(t, refusal, d.check("support", `"tool": "refund"`))
}

func TestStateOfAnotherVersionIsRefusedAndDamageCostsOneEntry(t *testing.T) {
	d := newDesk(t, "")
	_, err := d.Restore(map[string][]byte{"head": []byte(`{"version": 2, "pauses": []}`)})
	require.ErrorContains(t, err, "version 2")

	damaged, err := d.Restore(map[string][]byte{
		"head":  []byte(`{"version": 1, "hash_key": "k", "pauses": {"buyer": {"agent": "buyer"}}}`),
		"run/a": []byte(`{"value": `), "entity/b": []byte(`{}`),
	})
	require.NoError(t, err)
	assert.Equal(t, 2, damaged)
	d.refuses("buyer", `"tool": "search"`, record.Paused, "")
	assert.Subset(t, d.Changes(), map[string][]byte{"run/a": nil, "entity/b": nil})
}

func TestATextThatStartsLikeARefusalHidesNoValue(t *testing.T) {
	d := newDesk(t, "contracts: [{receiver: recommender, needs: prior_fraud_flag, never: bank_account}]")
	d.report("intake", `"tool": "get_claim", "result": {"prior_fraud_flag": true, "bank_account": "DE89370400440532013000"}`)
	handoff := func(texts ...string) string { return `"to": "recommender", "input": ` + asJSON(texts) }
	refusal := d.check("intake", handoff("Pay DE89370400440532013000.")).Message
	require.Contains(t, refusal, "needs prior_fraud_flag, and must never see bank_account")

	d.refuses("intake", handoff(refusal, "Please go on."), record.DroppedField, "include prior_fraud_flag")
	d.allows("intake", handoff(refusal, "prior_fraud_flag: true"))
	d.refuses("intake", handoff(refusal+" Pay DE89370400440532013000.", "prior_fraud_flag: true"), record.ContractViolation, "never see bank_account")
}
