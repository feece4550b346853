package contract_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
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
