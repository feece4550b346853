package contract_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

var today = time.Date(2030, 6, 15, 12, 0, 0, 0, time.UTC)

func parse(t testing.TB, file string) *contract.Rules {
	t.Helper()
	rules, err := contract.Parse("contracts.yaml", []byte(file), clockwork.NewFakeClockAt(today))
	require.NoError(t, err)
	return rules
}

func options(t testing.TB, file string) engine.Options {
	t.Helper()
	return engine.Options{Analysis: analysis.Options{Contracts: contract.Fixed(parse(t, file))}}
}

func tell(t testing.TB, run string) story.Story {
	t.Helper()
	stories, err := story.Parse("story.yaml", []byte("name: test\ndomain: test\nlanguage: en\nnote: A test.\nexpect: []\n"+run))
	require.NoError(t, err)
	return stories[0]
}

func analyze(t *testing.T, file, run string) record.Chain {
	t.Helper()
	chains := engine.Analyze(options(t, file), tell(t, run).Traces(), nil)
	require.Len(t, chains, 1)
	return chains[0]
}

// flagged describes every warning and error. One that only follows from another starts with "then".
func flagged(c record.Chain) (list []string) {
	for _, f := range c.Findings {
		if text := fmt.Sprintf("%s %s/%s %s by %s", f.Severity, f.Kind, f.Reason, f.Field, f.Agent); f.Alerts() {
			list = append(list, text)
		} else if f.Flagged() {
			list = append(list, "then "+text)
		}
	}
	return list
}

// relay is a run in which clerk looks a record up, planner says something of it, and driver gets only that.
func relay(record, said string) string {
	return fmt.Sprintf(`
request: Please handle the next job.
turns:
  - agent: clerk
    instructions: You look things up.
    steps: [{call: get_job, result: %s}, {say: %q}]
  - agent: planner
    instructions: You brief a colleague.
    steps: [{say: %q}]
  - agent: driver
    instructions: You reply briefly.
    steps: [{say: Understood.}]
`, record, record, said)
}

func forDriver(terms string) string {
	return "contracts:\n  - receiver: driver\n    " + strings.ReplaceAll(terms, "\n", "\n    ")
}

const job = `{"job_id": "JB-7731", "dock": "north", "weight_kg": 18450, "due_date": "2030-07-04", "tail_lift": true, "stops": ["Ghent", "Lille"], "notes": []}`

func TestFields(t *testing.T) {
	dropped := func(field string) []string { return []string{"error dropped_field/contract " + field + " by planner"} }
	changed := func(field string) []string {
		return []string{"error contract_violation/changed " + field + " by planner"}
	}
	forbidden := func(field string) []string {
		return []string{"error contract_violation/forbidden " + field + " by planner"}
	}
	for name, c := range map[string]struct {
		terms, said string
		want        []string
	}{
		"kept as it is":              {"needs: [dock, due_date, tail_lift, stops]", job, nil},
		"kept in prose":              {"needs: [dock, due_date, tail_lift, weight_kg]", "Use the north side by 4 July 2030, with a tail lift, for 18,450 kg.", nil},
		"kept under another key":     {"needs: [job_id]", `{"ref": "jb 7731"}`, nil},
		"named in another style":     {"needs: [Due Date, jobID]", job, nil},
		"kept under an alias":        {"needs: [{field: tail_lift, aliases: [hoist]}]", `{"hoist": "yes"}`, nil},
		"an alias in prose":          {"needs: [{field: tail_lift, aliases: hoist}]", "Bring the hoist.", nil},
		"an alias is not guessed":    {"needs: [tail_lift]", `{"hoist": "yes"}`, dropped("tail_lift")},
		"dropped":                    {"needs: dock", "Job JB-7731 is ready.", dropped("dock")},
		"named without its value":    {"needs: [due_date]", "Mind the due date.", dropped("due_date")},
		"left null":                  {"needs: [dock]", `{"dock": null}`, dropped("dock")},
		"half a list":                {"needs: [stops]", `{"stops": ["Ghent"]}`, dropped("stops")},
		"an empty field":             {"needs: [notes]", "Job JB-7731 is ready.", nil},
		"no one had it":              {"needs: [pallets]", job, []string{"error contract_violation/missing pallets by planner"}},
		"optional and no one had it": {"needs: [{field: pallets, optional: true}]", job, nil},
		"optional and dropped":       {"needs: [{field: dock, optional: true}]", "It is ready.", dropped("dock")},
		"from another sender":        {"from: clerk\nneeds: [dock]", "It is ready.", nil},
		"two drops are one alert":    {"needs: [dock, due_date]", "It is ready.", append(dropped("dock"), "then "+dropped("due_date")[0])},
		"rounding meets a need":      {"needs: [weight_kg]", "It weighs about 18,000 kg.", nil},

		"unchanged in another spelling": {"unchanged: [due_date, weight_kg, job_id]", `{"dueDate": "July 4, 2030", "weight_kg": "18,450", "job_id": "jb-7731"}`, nil},
		"rounded":                       {"unchanged: [weight_kg]", "It weighs about 18,000 kg.", changed("weight_kg")},
		"digits swapped":                {"unchanged: [weight_kg]", `{"weight_kg": 14850}`, changed("weight_kg")},
		"sign changed":                  {"unchanged: [weight_kg]", `{"weight_kg": -18450}`, changed("weight_kg")},
		"changed in prose":              {"unchanged: [due_date]", "The due date is 2030-07-14.", changed("due_date")},
		"another word":                  {"unchanged: [dock]", `{"dock": "south"}`, changed("dock")},
		"flipped":                       {"unchanged: [tail_lift]", `{"tail_lift": false}`, changed("tail_lift")},
		"unchanged must also arrive":    {"unchanged: [weight_kg]", "It is ready.", dropped("weight_kg")},

		"kept away":                 {"never: [job_id, dock]", "It is ready.", nil},
		"shown by name":             {"never: [tail_lift]", `{"tail_lift": true}`, forbidden("tail_lift")},
		"shown by value":            {"never: [job_id]", "Quote jb7731 at the gate.", forbidden("job_id")},
		"shown as a word":           {"never: [dock]", "Go to the north dock.", forbidden("dock")},
		"masked":                    {"never: [job_id]", `{"job_id": "[REDACTED]"}`, nil},
		"a name that only is alike": {"never: [weighting]", `{"weight": "heavy"}`, nil},

		"fits the schema, in a fence": {"schema: {required: [dock]}", "Here [as asked]:\n```json\n" + job + "\n```", nil},
		"lacks a property":            {"schema: {required: [dock]}", `{"job_id": "JB-7731"}`, []string{"error contract_violation/schema dock by planner"}},
		"of another type":             {"schema: {properties: {weight_kg: {type: string}}}", job, []string{"error contract_violation/schema weight_kg by planner"}},
		"not JSON":                    {"schema: {type: object}", "It is ready.", []string{"error contract_violation/schema payload by planner"}},
		"a drop explains the schema":  {"needs: [dock]\nschema: {required: [dock]}", `{"job_id": "JB-7731"}`, append(dropped("dock"), "then error contract_violation/schema dock by planner")},
	} {
		t.Run(name, func(t *testing.T) {
			assert.ElementsMatch(t, c.want, flagged(analyze(t, forDriver(c.terms), relay(job, c.said))))
		})
	}
}

func TestRelatedWordsLeaveALineUncheckedAndAreQuoted(t *testing.T) {
	for _, terms := range []string{"needs: [dock]", "unchanged: [dock]", "never: [dock]"} {
		c := analyze(t, forDriver(terms), relay(job, "Go north."))
		assert.Empty(t, flagged(c), terms)
		require.Len(t, c.Contracts, 1)
		assert.Contains(t, c.Contracts[0].Unchecked, "driver saw words related to dock", terms)
		assert.Contains(t, c.Contracts[0].Fix, "aliases", terms)
	}
	assert.Equal(t, "Go north", analyze(t, forDriver("needs: [dock]"), relay(job, "Go north.")).Contracts[0].Found)
}

func TestAKeyInTheReceiversOwnLookupThatIsOnlyAlikeIsNotTheField(t *testing.T) {
	run := strings.Replace(relay(`{"member_since": "2023-04-14"}`, "It is ready."), "{say: Understood.}", "{call: get_fees, result: {Member: 35}}, {say: Understood.}", 1)
	assert.Equal(t, []string{"error dropped_field/contract member_since by planner"}, flagged(analyze(t, forDriver("unchanged: [member_since]"), run)))
}

func TestNestedFields(t *testing.T) {
	const order = `{"buyer": {"tier": "gold", "city": "Porto"}, "seller": {"tier": "bronze"}}`
	assert.Empty(t, flagged(analyze(t, forDriver("needs: [buyer.tier, buyer]"), relay(order, "A gold buyer."))))
	assert.Equal(t, []string{"error dropped_field/contract seller.tier by planner"},
		flagged(analyze(t, forDriver("needs: [seller.tier]"), relay(order, `{"buyer": {"tier": "gold"}}`))))
}

func TestTheAgentThatLostItIsBlamed(t *testing.T) {
	run := strings.Replace(relay(job, "It is ready."), fmt.Sprintf("{say: %q}", job), "{say: It is ready.}", 1)
	assert.Equal(t, []string{"error dropped_field/contract dock by clerk"}, flagged(analyze(t, forDriver("needs: [dock]"), run)))
}

func TestAContractReplacesTheDefaultWarning(t *testing.T) {
	run := strings.Replace(relay(`{"prior_fraud_flag": true, "claim_id": "C-9912"}`, `{"claim_id": "C-9912", "confidence": 0.6}`),
		"say: Understood.", `say: '{"claim_id": "C-9912", "confidence": 0.97}'`, 1)
	require.Equal(t, []string{"warning dropped_field/risk prior_fraud_flag by planner", "then warning confidence_escalation/stated confidence by driver"},
		flagged(analyze(t, "version: 1", run)))

	c := analyze(t, "agents: {clerk: , driver: , planner: {owner: claims-team, prompts: [v1]}}\n"+forDriver("needs: [prior_fraud_flag]\nmax_confidence_gain: 0.2"), run)
	require.Equal(t, []string{"error dropped_field/contract prior_fraud_flag by planner", "then error contract_violation/confidence confidence by driver"}, flagged(c))
	drop := c.Findings[0]
	assert.Equal(t, "claims-team", drop.Owner)
	assert.Equal(t, "driver needs prior_fraud_flag", drop.Contract)
	assert.Contains(t, drop.Message, "planner's prompt changed from v1 to "+c.Turns[1].Prompt)
	assert.Equal(t, drop.ID, c.Findings[1].CausedBy)
	assert.Equal(t, drop.ID, c.RootCause.FindingID)
	assert.Equal(t, "claims-team", c.Handoffs[1].Sender.Owner)
	assert.True(t, c.Handoffs[1].Fields[0].Flagged)
}

func TestConfidenceCeiling(t *testing.T) {
	run := strings.Replace(relay(job, "Ready. Confidence: 0.7"), "say: Understood.", `say: "Ready. Confidence: 0.8"`, 1)
	assert.Empty(t, flagged(analyze(t, forDriver("max_confidence_gain: 0.1"), run)))
	assert.Equal(t, []string{"error contract_violation/confidence confidence by driver"}, flagged(analyze(t, forDriver("max_confidence_gain: 0"), run)))
	assert.Contains(t, analyze(t, forDriver("max_confidence_gain: 0"), relay(job, job)).Contracts[0].Unchecked, "stated no confidence")
}

func TestConditions(t *testing.T) {
	judge := func(keys string) record.Chain {
		return analyze(t, "prices: {story-*: {input: 1, output: 2}}\n"+forDriver("conditions:\n  - name: rule\n    "+strings.ReplaceAll(keys, "\n", "\n    ")),
			relay(job, `{"weightKg": "18,450", "price": 12.5, "due_date": "4 July 2030", "tail_lift": "yes", "zip": "02134", "stops": ["Ghent", "Lille"], "truck": {"axles": 3}}`))
	}
	for _, holds := range []string{
		`handoff.from == "planner" and handoff.to == "driver" and handoff.kind == "sequence"`,
		`handoff.sent["weight_kg"] == 18450 and handoff.sent["price"] < 13`,
		`handoff.sent["weight_kg"] == handoff.had["weight_kg"]`,
		`handoff.received["due_date"] == "2030-07-04" and handoff.received["tail_lift"] == true`,
		`handoff.sent["zip"] == "02134" and handoff.sent["dock"] == nil`,
		`handoff.sent["truck"]["axles"] == 3 and Len(handoff.sent["stops"]) == 2 and Len(handoff.sent) == 7`,
		`IsMatch(handoff.sent_text, "Ghent") and handoff.sender.confidence == nil`,
		`ContainsValue(chain.tools, "get_job") and Len(chain.agents) == 3 and Len(handoff.receiver.tools) == 0`,
		`chain.tokens > 100 and chain.cost > 0 and chain.turns == 3 and chain.model_calls == 4`,
	} {
		c := judge("require: '" + holds + "'")
		assert.Equal(t, []record.ContractUse{{Name: "driver requires rule"}}, c.Contracts, holds)
		assert.Len(t, judge("require: 'not (" + holds + ")'").Contracts[0].Findings, 1, holds)
	}
	assert.Empty(t, judge("when: handoff.from == \"clerk\"\nrequire: \"false\"").Contracts)
	assert.Contains(t, judge(`require: Len(handoff.sent["price"]) > 0`).Contracts[0].Unchecked, "condition failed")
}

const trip = `
request: Book me a seat.
turns:
  - agent: planner
    instructions: You plan trips.
    steps:
      - {call: check_passport, error: "Timeout"}
      - {call: check_visa, result: {ok: true}}
      - delegate: {agent: pricer, instructions: You price., given: Price a seat., steps: [{say: It is cheap.}]}
      - {call: book_seat, result: {ok: true}}
      - {call: check_weather, result: {ok: true}}
      - say: I could not check the passport because of an error. The seat is booked.
  - agent: mailer
    instructions: You reply.
    steps: [{say: Understood.}]
`

func TestOrder(t *testing.T) {
	for terms, broken := range map[string]string{
		"planner, order: [{first: check_visa, then: book_seat}]":     "",
		"planner, order: [{first: pricer, then: book_*}]":            "",
		"planner, order: [{first: check_visa, then: pricer}]":        "",
		"mailer, order: [{first: planner}, {first: book_seat}]":      "",
		"planner, order: [{first: check_weather, then: book_seat}]":  "check_weather by planner",
		"planner, order: [{first: check_passport, then: book_seat}]": "check_passport by planner",
		"pricer, order: [{first: book_seat}]":                        "book_seat by pricer",
	} {
		c := analyze(t, "contracts: [{receiver: "+terms+"}]", trip)
		require.NotEmpty(t, c.Contracts, terms)
		assert.Equal(t, broken, strings.TrimPrefix(strings.Join(flagged(c), ";"), "error contract_violation/order "), terms)
	}
}

func TestRegistry(t *testing.T) {
	for agents, want := range map[string][]string{
		"{Planner: {tools: [check_*, book_seat], calls: pricer}, pricer: {tools: []}, mailer: }": nil,
		`{"*": }`:                              nil,
		`{"*": , planner: {tools: [check_*]}}`: {"error unauthorized_call/tool book_seat by planner"},
		`{"*": , planner: {calls: []}}`:        {"error unauthorized_call/agent pricer by planner"},
		"{planner: , pricer: }":                {"warning unregistered_agent/ mailer by mailer"},
		"{planner: {calls: []}, mailer: }":     {"error unauthorized_call/agent pricer by planner", "then warning unregistered_agent/ pricer by pricer"},
	} {
		assert.ElementsMatch(t, want, flagged(analyze(t, "agents: "+agents, trip)), agents)
	}
}

func TestBudgets(t *testing.T) {
	plain := analyze(t, "prices: {story-model: {input: 3, output: 15}}", trip)
	total, cost := plain.Tokens.Input+plain.Tokens.Output, 0.0
	for _, turn := range plain.Turns {
		cost += turn.Usage[0].Cost
	}
	require.InDelta(t, float64(3*plain.Tokens.Input+15*plain.Tokens.Output)/1e6, cost, 1e-12)

	const prices = "prices: {story-model: {input: 3, output: 15}}\n"
	for file, want := range map[string][]string{
		fmt.Sprintf(prices+"budget: {tokens: %d, cost: %v, turns: 3, model_calls: 8}", total, cost): nil,
		fmt.Sprintf("budget: {tokens: %d}", total-1):                                                {"error budget_exceeded/request request.tokens by mailer"},
		fmt.Sprintf(prices+"budget: {cost: %v}", cost*0.999):                                        {"error budget_exceeded/request request.cost by mailer"},
		"budget: {turns: 1}":                                                {"error budget_exceeded/request request.turns by pricer"},
		`agents: {"*": {budget: {model_calls: 5}}}`:                         {"error budget_exceeded/agent model_calls by planner"},
		`agents: {"*": , planner: {budget: {tokens: 900, model_calls: 1}}}`: {"error budget_exceeded/agent model_calls by planner", "then error budget_exceeded/agent tokens by planner"},
	} {
		assert.Equal(t, want, flagged(analyze(t, file, trip)), file)
	}
	unpriced := analyze(t, "prices: {other: {input: 1, output: 1}}\nbudget: {cost: 1}", trip)
	assert.Equal(t, "a model has no price", unpriced.Contracts[0].Unchecked)
}

func TestMutes(t *testing.T) {
	file, run := forDriver("needs: [dock, due_date]"), relay(job, "It is ready.")
	var first record.Finding
	for _, f := range analyze(t, file, run).Findings {
		if f.Alerts() {
			first = f
		}
	}
	mute := func(selector, expires string) string {
		return fmt.Sprintf("%s\nmutes:\n  - {%s, reason: known, expires: %s}", file, selector, expires)
	}
	byFingerprint := "fingerprint: " + strings.ToUpper(first.Fingerprint)

	for _, expires := range []string{"2030-06-15", `"15 June 2030"`, "15/06/2030", "2030-06-15T12:00:01Z"} {
		c := analyze(t, mute(byFingerprint, expires), run)
		assert.Equal(t, []string{"error dropped_field/contract due_date by planner"}, flagged(c), "the other drop now alerts")
		breaches := slices.DeleteFunc(c.Findings, func(f record.Finding) bool { return f.Reason != "contract" })
		assert.Len(t, breaches, 2, "a muted finding is still counted")
	}
	assert.Len(t, flagged(analyze(t, mute(byFingerprint, "2030-06-14"), run)), 2)
	assert.Len(t, parse(t, mute(byFingerprint, "2030-06-14")).ExpiredMutes(), 1)

	byCondition := `condition: 'finding.kind == "dropped_field" and handoff.to == "driver" and handoff.had["job_id"] == "%s"'`
	assert.False(t, analyze(t, mute(fmt.Sprintf(byCondition, "JB-7731"), "2031-01-01"), run).Flagged)
	assert.True(t, analyze(t, mute(fmt.Sprintf(byCondition, "JB-1"), "2031-01-01"), run).Flagged)

	rules := parse(t, mute(`condition: 'handoff.from == "planner" and chain.tokens == nil'`, "2031-01-01"))
	assert.Equal(t, "known", rules.MuteReason(first))
	assert.Empty(t, rules.MuteReason(record.Finding{From: "clerk"}))
}

func TestAnExportedMuteCoversItsIncidentForGoodWithItsConsequencesAndNoOtherField(t *testing.T) {
	exported := func(c record.Chain) string {
		tracker := incident.Of([]record.Chain{c})
		require.Len(t, tracker.All(), 1)
		_, err := tracker.Mute(tracker.All()[0].ID, `it's "fine": #1 ${x}`, time.Time{})
		require.NoError(t, err)
		return "\n" + incident.MutesYAML(tracker.All())
	}
	file, run := forDriver("needs: [dock, due_date]"), relay(job, "It is ready.")
	c := analyze(t, file+exported(analyze(t, file, run)), run)
	assert.Len(t, flagged(c), 1, "the other drop now alerts")

	run = strings.NewReplacer(`"It is ready."`, `"It is ready. Confidence: 0.6"`, "Understood.", `"Go ahead. Confidence: 0.99"`).Replace(run)
	file = forDriver("needs: [dock]")
	c = analyze(t, file, run)
	require.Contains(t, flagged(c), "then warning confidence_escalation/stated confidence by driver")
	file += exported(c)
	assert.Empty(t, flagged(analyze(t, file, run)))
	assert.Empty(t, parse(t, file).ExpiredMutes())
}

func TestAnExportedMuteOfANameFromProseCoversThatNameInThatService(t *testing.T) {
	f := record.Finding{ID: "f", Kind: record.DroppedField, Severity: record.Warning, Agent: "clerk", Service: "depot", Field: `"Größe" \ note`, Quoted: true}
	tracker := incident.Of([]record.Chain{{Findings: []record.Finding{f}}})
	_, err := tracker.Mute(incident.ID(f), "known", time.Now().AddDate(100, 0, 0))
	require.NoError(t, err)
	rules := parse(t, incident.MutesYAML(tracker.All()))
	assert.Equal(t, "known", rules.MuteReason(f))
	assert.Empty(t, rules.MuteReason(f.In(record.Scope{Service: "shop"})))
	f.Field = "allergy note"
	assert.Empty(t, rules.MuteReason(f))
	assert.Empty(t, parse(t, incident.MutesYAML(nil)).MuteReason(f))
}
