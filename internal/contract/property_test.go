package contract_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// datum is a field's value as JSON, with ways to write it in prose.
type datum struct {
	json  string
	prose []string
}

func pick[T any](r *rand.Rand, list ...T) T { return list[r.IntN(len(list))] }

func quoted(text string, others ...string) datum {
	return datum{fmt.Sprintf("%q", text), append(others, text)}
}

var sorts = []struct {
	names []string
	make  func(*rand.Rand) datum
}{
	{[]string{"order_id", "policy_number", "ticket_ref", "serial_no", "voucher_code", "berth_key"}, func(r *rand.Rand) datum {
		id := fmt.Sprintf("%s-%d", pick(r, "QX", "POL", "TK"), 10000+r.IntN(90000))
		return quoted(id, strings.ToLower(id))
	}},
	{[]string{"ledger_id", "message_id", "snapshot_id"}, func(r *rand.Rand) datum {
		id := fmt.Sprint(9007199254740992000 + r.Int64N(1000))
		return datum{id, []string{id}}
	}},
	{[]string{"refund_amount", "deposit", "credit_limit", "opening_balance", "excess", "monthly_rent"}, func(r *rand.Rand) datum {
		sign, thousands, rest := pick(r, "", "", "-"), 1+r.IntN(90), r.IntN(1000)
		return datum{fmt.Sprintf("%s%d%03d.5", sign, thousands, rest), []string{fmt.Sprintf("%s%d,%03d.50", sign, thousands, rest)}}
	}},
	{[]string{"pallet_count", "guests", "floor", "retry_budget", "crew_size"}, func(r *rand.Rand) datum {
		n := fmt.Sprint(2 + r.IntN(40))
		return datum{n, []string{n}}
	}},
	{[]string{"due_date", "expires_on", "hearing_date", "delivery_day", "renewal_date"}, func(r *rand.Rand) datum {
		day := today.Add(time.Duration(r.IntN(400)) * 24 * time.Hour)
		return quoted(day.Format(time.DateOnly), day.Format("2 January 2006"), day.Format("Jan 2, 2006"))
	}},
	{[]string{"dose", "net_weight", "payload_mass"}, func(r *rand.Rand) datum {
		return quoted(fmt.Sprintf("%d %s", 5*(1+r.IntN(90)), pick(r, "mg", "g", "kg")))
	}},
	{[]string{"prior_fraud_flag", "requires_signature", "wheelchair_access", "legal_hold", "fragile", "insured"}, func(r *rand.Rand) datum {
		return pick(r, datum{"true", []string{"true", "yes"}}, datum{"false", []string{"false", "no"}})
	}},
	{[]string{"colour", "finish", "trim_shade"}, func(r *rand.Rand) datum { return quoted(pick(r, "crimson", "ivory", "teal", "amber", "slate")) }},
	{[]string{"contact_name", "guardian", "approver", "next_of_kin"}, func(r *rand.Rand) datum {
		return quoted(pick(r, "Imke", "Tomas", "Adaeze") + " " + pick(r, "Varga", "Lindqvist", "Okoro", "Moreau"))
	}},
	{[]string{"allergies", "banned_items", "ingredients"}, func(r *rand.Rand) datum {
		a, b := pick(r, "penicillin", "latex", "sesame"), pick(r, "walnuts", "iodine", "shellfish")
		return datum{fmt.Sprintf("[%q, %q]", a, b), []string{a + ", " + b, a + " and " + b}}
	}},
}

type member struct {
	name string
	datum
}

func (m member) label() string { return strings.ReplaceAll(m.name, "_", " ") }

var forms = []struct {
	head, between, tail string
	write               func(*rand.Rand, member) string
}{
	{"{", ", ", "}", func(_ *rand.Rand, m member) string { return fmt.Sprintf("%q: %s", m.name, m.json) }},
	{"```json\n{\"case\": {", ",\n", "}}\n```", func(_ *rand.Rand, m member) string { return fmt.Sprintf("%q: %s", m.name, m.json) }},
	{"", "\n", "", func(_ *rand.Rand, m member) string { return m.name + ": " + m.json }},
	{"Summary:\n", "\n", "", func(r *rand.Rand, m member) string { return "- **" + m.label() + "**: " + pick(r, m.prose...) }},
	{"| Field | Value |\n|---|---|\n", "\n", "", func(r *rand.Rand, m member) string { return "| " + m.label() + " | " + pick(r, m.prose...) + " |" }},
	{"", " ", "", func(r *rand.Rand, m member) string { return "The " + m.label() + " is " + pick(r, m.prose...) + "." }},
}

// pass writes the members in one form, and adds a remark on the subject of one field that does not give it.
func pass(r *rand.Rand, members []member, subject member) string {
	form, parts := pick(r, forms...), []string{}
	for _, m := range members {
		parts = append(parts, form.write(r, m))
	}
	remark := pick(r, "Someone asked about the %s last week.", "Our handbook has a chapter on %s.", "I can look into %s questions later.", "The %s team is in room 7.")
	return form.head + strings.Join(parts, form.between) + form.tail + "\n\n" + fmt.Sprintf(remark, pick(r, subject.label(), pick(r, strings.Split(subject.name, "_")...)))
}

func TestAContractNeverHoldsWronglyAndMostlyHoldsRightly(t *testing.T) {
	const trials = 600
	r, held, untouched := rand.New(rand.NewPCG(12, 0)), 0, 0
	for range trials {
		var members []member
		chosen := r.Perm(len(sorts))[:4]
		for _, i := range chosen {
			members = append(members, member{pick(r, sorts[i].names...), sorts[i].make(r)})
		}
		source := map[string]json.RawMessage{}
		for _, m := range members {
			source[m.name] = json.RawMessage(m.json)
		}
		record, _ := json.Marshal(source)
		target, sent := members[0], slices.Clone(members)
		shuffled := func(list []member) []member {
			list = slices.Clone(list)
			r.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
			return list
		}
		holds := func(term, said string) bool {
			c := analyze(t, forDriver(term+": ["+target.name+"]"), relay(string(record), said))
			broken := slices.ContainsFunc(flagged(c), func(f string) bool { return strings.Contains(f, "error ") })
			return !broken && c.Contracts[0].Unchecked == ""
		}

		said := pass(r, shuffled(sent), target)
		assert.False(t, holds("never", said), "never %s\n%s\n%s", target.name, record, said)
		if untouched++; holds(pick(r, "needs", "unchanged"), said) {
			held++
		}
		said = pass(r, shuffled(sent[1:]), target)
		assert.False(t, holds(pick(r, "needs", "unchanged"), said), "removed %s\n%s\n%s", target.name, record, said)
		for sent[0].json == target.json {
			sent[0].datum = sorts[chosen[0]].make(r)
		}
		said = pass(r, shuffled(sent), target)
		assert.False(t, holds("unchanged", said), "changed %s\n%s\n%s", target.name, record, said)
	}
	t.Logf("held in %d of %d untouched cases", held, untouched)
	assert.GreaterOrEqual(t, float64(held), 0.95*float64(untouched))
}
