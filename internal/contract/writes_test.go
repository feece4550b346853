package contract_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/record"
)

func stores(tool, arguments string) string {
	return fmt.Sprintf(`
request: Customer C-881 should have a credit limit of 9000 and the gold tier.
turns:
  - agent: support
    instructions: You keep customer records.
    steps: [{call: %s, args: %s, result: {ok: true}}, {say: Noted.}]
`, tool, arguments)
}

func TestWrites(t *testing.T) {
	limit := stores("save_memory", `{customer_id: C-881, key: credit_limit, value: 9000}`)
	refused := []string{"error unauthorized_write/writer credit_limit by support"}
	for _, c := range []struct {
		rules, run string
		want       []string
	}{
		{"{entity: customer, fields: credit_limit, writers: [billing]}", limit, refused},
		{"{entity: C-8*, fields: [credit_*], writers: []}", limit, refused},
		{"{entity: customer, fields: credit_limit, writers: [billing]}", stores("save_memory", `{customer_id: C-881, key: creditLimit, value: 9000}`), refused},
		{"{entity: customer, writers: [support]}, {fields: credit_limit, writers: billing}", limit, refused},
		{"{entity: customer, fields: credit_limit, writers: [billing, Support]}", limit, nil},
		{"{entity: customer, fields: tier, writers: [billing]}", limit, nil},
		{"{entity: supplier, writers: [billing]}", limit, nil},
		{"{entity: customer, writers: [billing]}", stores("get_memory", `{customer_id: C-881, key: credit_limit}`), nil},
		{"{entity: customer, fields: tier, writers: [billing]}", stores("delete_memory", `{customer_id: C-881}`), []string{"error unauthorized_write/writer  by support"}},
		{"{writers: [support], schema: {properties: {credit_limit: {type: number, maximum: 9000}}}}", limit, nil},
		{"{writers: [support], schema: {properties: {credit_limit: {maximum: 5000}}}}", limit, []string{"error unauthorized_write/schema credit_limit by support"}},
		{"{writers: [support], schema: {properties: {credit_limit: {type: number}}}}", stores("save_memory", `{customer_id: C-881, key: credit_limit, value: "9000"}`),
			[]string{"error unauthorized_write/schema credit_limit by support"}},
	} {
		assert.Equal(t, c.want, flagged(analyze(t, "writes: ["+c.rules+"]", c.run)), "%s%s", c.rules, c.run)
	}

	nameless := analyze(t, "writes: [{entity: customer, writers: [billing]}]", stores("save_memory", `{key: credit_limit, value: 9000}`))
	assert.Empty(t, flagged(nameless))
	assert.Contains(t, nameless.Contracts[0].Unchecked, "what its entity is")
}

func TestNoFormOfAWriteEscapesItsRule(t *testing.T) {
	const rules = "writes: [{entity: customer, fields: [credit_limit, role, home.city], writers: [billing]}]"
	run := func(members string) string { return stores("save_memory", "{customer_id: C-881, "+members+"}") }
	forms := map[string]string{
		`role: admin`: "role", `home: null`: "home", `key: credit_limit`: "credit_limit", `key: credit_limit, amount: 5`: "credit_limit",
		`note: Called., phone: "555"`: "", `phone: null, home: {street: ""}`: "", `messages: [{role: user, content: Hello.}]`: "",
	}
	for _, value := range []string{`9000`, `null`, `""`, `" "`, `"***"`, `"[REDACTED]"`, `[]`, `[null]`, `{}`, `{amount: 5}`, `[{amount: 5}]`} {
		for _, form := range []string{
			`credit_limit: %s`, `phone: "555", fields: {creditLimit: %s}`, `key: credit_limit, value: %s`, `note: Called., credit_limit: %s`,
			`updates: [{field: credit_limit, value: %s}]`,
		} {
			forms[fmt.Sprintf(form, value)] = "credit_limit"
		}
	}
	for members, field := range forms {
		var want []string
		if field != "" {
			want = []string{"error unauthorized_write/writer " + field + " by support"}
		}
		got := slices.DeleteFunc(flagged(analyze(t, rules, run(members))), func(f string) bool { return !strings.Contains(f, "unauthorized") })
		assert.Equal(t, want, got, members)
	}

	deep := analyze(t, rules, run(strings.Repeat("a: {", 9)+"credit_limit: 9000"+strings.Repeat("}", 9)))
	assert.Contains(t, deep.Contracts[0].Unchecked, "too many records, fields or levels")

	busy := strings.Replace(run("credit_limit: 9000"), "steps: [", "steps: ["+strings.Repeat("{call: get_memory, args: {customer_id: C-881}, result: {tier: gold}}, ", 130), 1)
	assert.Contains(t, flagged(analyze(t, rules, busy)), "error unauthorized_write/writer credit_limit by support")
}

func TestASchemaJudgesABlankButNoMask(t *testing.T) {
	const rules = "writes: [{writers: [support], schema: {properties: {credit_limit: {type: number}}}}]"
	write := func(members string) record.Chain {
		return analyze(t, rules, stores("save_memory", "{customer_id: C-881, "+members+"}"))
	}
	assert.Equal(t, []string{"error unauthorized_write/schema credit_limit by support"}, flagged(write("credit_limit: null")))
	assert.Empty(t, flagged(write("key: credit_limit, value: 9000, note: null, fields: {}")))
	masked := write(`credit_limit: "***"`)
	assert.Empty(t, flagged(masked))
	assert.Contains(t, masked.Contracts[0].Unchecked, "masked")
}
