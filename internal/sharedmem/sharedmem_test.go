package sharedmem

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component/componenttest"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/record"
)

const id = "5d1c7e90-3b2a-4f68-8c11-a0b1c2d3e4f5"

// recognized gives each use as "operation entity#record name=value ...".
func recognized(r *Recognizer, c *chain.Call) string {
	turn := turnOf("Go on.", c)
	var lines []string
	for _, u := range r.Find(turn)[turn.Turns[0]] {
		line := fmt.Sprintf("%s %s", u.Operation, u.Entity)
		if u.Record != "" {
			line += "#" + u.Record
		}
		for _, f := range u.Fields {
			line += fmt.Sprintf(" %s=%s", f.Name, f.Value)
		}
		lines = append(lines, strings.ReplaceAll(line, id, "ID"))
	}
	return strings.Join(lines, "; ")
}

var builtInCalls = []struct{ name, arguments, result, wanted string }{
	// mem0
	{"add_memory", `{"text": "I moved to Oslo", "user_id": "ana"}`, `{"results": [{"id": "m-101", "memory": "Lives in Oslo", "event": "ADD"}, {"id": "m-007", "memory": "Lives in Rome", "event": "DELETE"}]}`,
		"write ana#m-101 memory=Lives in Oslo; delete ana#m-007"},
	{"add_memory", `{"text": "Hello", "user_id": "ana"}`, `{"results": [{"id": "m-101", "memory": "Lives in Oslo", "event": "NONE"}]}`, ""},
	{"add_memory", `{"messages": [{"role": "user", "content": "I like tea"}], "user_id": "ana"}`, `{}`, "write ana content=I like tea"},
	{"mcp__mem0__search_memories", `{"query": "city", "filters": {"user_id": "ana"}}`, `{"results": [{"id": "m-101", "memory": "Lives in Oslo", "score": 0.8, "created_at": "2026-01-01"}]}`,
		"read ana#m-101 memory=Lives in Oslo"},
	{"update_memory", `{"memory_id": "m-101", "text": "Lives in Bergen"}`, `{}`, "write m-101#m-101 text=Lives in Bergen"},
	{"delete_all_memories", `{"user_id": "ana"}`, `{}`, "delete ana"},
	{"delete_entities", `{"user_id": "ana"}`, `{}`, "delete ana"},
	{"mem0_memory", `{"action": "store", "content": "Likes tea", "user_id": "ana"}`, `ok`, "write ana content=Likes tea"},
	// LangGraph and langmem
	{"manage_memory", `{"content": "Likes tea"}`, "created memory " + id, "write ID#ID content=Likes tea"},
	{"manage_memory", `{"action": "delete", "id": "` + id + `"}`, "Deleted memory " + id, "delete ID#ID"},
	{"search_memory", `{"query": "drinks"}`, `[{"namespace": ["memories", "C-7"], "key": "` + id + `", "value": {"content": "Likes tea"}, "score": null}]`, "read C-7#ID content=Likes tea"},
	{"search_memory", `{"query": "drinks"}`, `[]`, "read "},
	{"put", `{"namespace": ["users", "ana"], "key": "profile", "value": {"plan": "gold", "home": {"city": "Oslo"}}}`, ``, "write ana plan=gold home.city=Oslo"},
	{"store.get", `{"namespace": ["users"], "key": "ana"}`, `{"namespace": ["users"], "key": "ana", "value": {"tags": ["b", "a"]}}`, "read ana tags=a, b"},
	// Neotoma
	{"neotoma.store", `{"entities": [{"entity_type": "contact", "name": "Ana", "city": "Oslo"}], "idempotency_key": "k"}`, `{"entities": [{"entity_id": "ent_1a"}]}`, "write Ana#ent_1a name=Ana city=Oslo"},
	{"correct", `{"entity_id": "ent_1a", "entity_type": "contact", "field": "city", "value": "Bergen"}`, `{}`, "write ent_1a#ent_1a city=Bergen"},
	{"retrieve_entity_snapshot", `{"entity_id": "ent_1a"}`, `{"entity_id": "ent_1a", "snapshot": {"city": "Oslo"}, "provenance": {"city": "obs_1"}}`, "read ent_1a#ent_1a city=Oslo"},
	{"delete_entity", `{"entity_id": "ent_1a"}`, `{}`, "delete ent_1a#ent_1a"},
	// AgentCore
	{"CreateEvent", `{"memoryId": "shop-x1", "actorId": "U-9", "sessionId": "s", "payload": [{"conversational": {"role": "USER", "content": {"text": "I like tea"}}}]}`, `{}`, "write U-9 text=I like tea"},
	{"RetrieveMemoryRecords", `{"memoryId": "shop-x1", "namespace": "/users/U-9/facts"}`, `{"memoryRecordSummaries": [{"memoryRecordId": "mem-55", "content": {"text": "Likes tea"}, "score": 0.4}]}`,
		"read U-9#mem-55 text=Likes tea"},
	// Plain names
	{"saveCustomerMemory", `{"ticketId": "T-1", "customerId": "C-7", "note": "Called twice", "importance": 3}`, ``, "write C-7 note=Called twice"},
	{"remember", `{"entity": "customer:C-7", "attribute": "plan", "value": "gold"}`, ``, "write C-7 plan=gold"},
	{"recall", `{"key": "customer:C-7:plan"}`, `"gold"`, "read C-7 plan=gold"},
	{"memory_set", `{"key": "freeze", "value": true}`, ``, "write freeze value=true"},
	{"memory_get", `{"key": "freeze"}`, `true`, "read freeze content=true value=true"},
	{"memory_store_get", `{"order_id": 12345678901234567890}`, `{'stage': 'packed'}`, "read 12345678901234567890 content={'stage': 'packed'} stage=packed"},
	{"get_notes", `{"account_id": "A-1"}`, `"[\"One\", \"Two\"]"`, "read A-1 content=One content=Two"},
	{"memory", `{"command": "create", "path": "/memories/todo.md", "file_text": "Call Ana"}`, ``, "write /memories/todo.md#/memories/todo.md file_text=Call Ana"},
	{"memory_set", `{"user_id": "****", "fields": {"plan": "gold", "email": "<EMAIL_ADDRESS>", "phone": "[REDACTED]"}}`, ``, "write  plan=gold"},
	// Not memory
	{"get_memory_usage", `{"host_id": "h1"}`, `{"used": 3}`, ""},
	{"create_event", `{"title": "Lunch"}`, `{}`, ""},
	{"recall_product", `{"product_id": "p1"}`, `{}`, ""},
	{"get_release_notes", `{"release_id": "r1"}`, `{}`, ""},
	{"get_store", `{"key": "s1"}`, `{}`, ""},
	{"search", `{"query": "tea"}`, `{}`, ""},
	{"get_state", `{"order_id": "o1"}`, `{}`, ""},
}

func TestBuiltInTools(t *testing.T) {
	for _, tc := range builtInCalls {
		assert.Equal(t, tc.wanted, recognized(nil, &chain.Call{Name: tc.name, Arguments: tc.arguments, Result: tc.result}), tc.name)
	}
}

func TestGenAIOperations(t *testing.T) {
	for operation, tc := range map[string]struct{ arguments, result, wanted string }{
		"upsert_memory":       {`{"store_id": "s", "records": [{"id": "rec-1", "content": "Likes tea", "metadata": {"user_id": "ana"}}]}`, "", "write ana#rec-1 content=Likes tea"},
		"search_memory":       {`{"store_id": "s", "query": "tea"}`, `[{"id": "rec-1", "content": "Likes tea", "score": 0.9}]`, "read rec-1#rec-1 content=Likes tea"},
		"delete_memory":       {`{"store_id": "s", "record_id": "rec-1"}`, "", "delete rec-1#rec-1"},
		"create_memory_store": {`{"store_id": "s"}`, "", ""},
	} {
		assert.Equal(t, tc.wanted, recognized(nil, &chain.Call{Name: operation, Operation: operation, Arguments: tc.arguments, Result: tc.result}), operation)
	}
}

func TestMappingsAndAliases(t *testing.T) {
	r, err := NewRecognizer(Config{
		Tools: []ToolConfig{
			{When: `tool.name == "add_note"`, Operation: "none"},
			{When: `tool.name == "crm" and tool.arguments["mode"] == 1`, Operation: "write", Entity: `tool.arguments["who"][0]`, Value: `tool.arguments["set"]`},
			{When: `tool.name == "tag"`, Operation: "write", Entity: `ToUpperCase(tool.arguments["who"])`, Field: `"label"`, Value: `tool.arguments["as"]`},
			{When: `IsMatch(tool.name, "^crm_") and tool.agent == "writer"`, Operation: "read"},
		},
		Aliases: Aliases{Entities: map[string][]string{"C-7": {"Ana@example.com"}}, Fields: map[string][]string{"plan": {"service_tier"}}},
	}, componenttest.NewNopTelemetrySettings())
	require.NoError(t, err)
	for _, tc := range []struct{ name, arguments, result, wanted string }{
		{"add_note", `{"user_id": "ana", "note": "x"}`, "", ""},
		{"crm", `{"mode": 1, "who": ["ana@example.com"], "set": {"serviceTier": "gold"}}`, "", "write C-7 plan=gold"},
		{"crm", `{"mode": 2}`, "", ""},
		{"crm", `not JSON`, "", ""},
		{"tag", `{"who": "c-9", "as": "vip"}`, "", "write C-9 label=vip"},
		{"crm_lookup", `{"customer_id": "C-7"}`, `{"plan": "gold"}`, "read C-7 plan=gold"},
		{"memory_get", `{"customer_id": "ana@example.com"}`, `{"service_tier": "gold"}`, "read C-7 plan=gold"},
	} {
		assert.Equal(t, tc.wanted, recognized(r, &chain.Call{Name: tc.name, Arguments: tc.arguments, Result: tc.result}), tc.name)
	}
}

func TestMistakesInTheConfigurationAreNamed(t *testing.T) {
	require.NoError(t, Config{}.Validate())
	err := Config{
		Tools:   []ToolConfig{{When: `tool.title == "x"`, Operation: "save", Entity: `tool.arguments[`}},
		Aliases: Aliases{Fields: map[string][]string{"plan": {"tier"}, "level": {"Tier"}}},
	}.Validate()
	for _, cause := range []string{"tools[0]::when", "use tool.name", "tools[0]::operation", "tools[0]::entity", `"tier" under both`} {
		assert.ErrorContains(t, err, cause)
	}
}

func accessesOf(c *chain.Call) []record.Access {
	turn := turnOf("Go on.", c)
	return (*Recognizer)(nil).Find(turn).Accesses(turn, turn.Turns[0], record.Hasher{Key: "k"})
}

func TestSpellingsOfAValueShareAMeaning(t *testing.T) {
	meaning := func(value string) string {
		return accessesOf(&chain.Call{Name: "memory_set", Arguments: `{"user_id": "u", "key": "plan", "value": ` + value + `}`})[0].Cells[0].Meaning
	}
	for _, pair := range [][2]string{{`1200`, `"$1,200.00"`}, {`"Gold"`, `"the gold plan"`}, {`true`, `"yes"`}, {`"2026-03-02"`, `"March 2, 2026"`}} {
		assert.Equal(t, meaning(pair[0]), meaning(pair[1]), pair)
	}
	for _, pair := range [][2]string{{`1200`, `-1200`}, {`"gold"`, `"not gold"`}, {`true`, `false`}, {`"A"`, `"B"`}, {`"10 mg"`, `"25 mg"`}} {
		assert.NotEqual(t, meaning(pair[0]), meaning(pair[1]), pair)
	}
	assert.Empty(t, meaning(`"Whatever suits a family with three small children and a large dog"`))
}

func TestKeysThatAreDataAreQuoted(t *testing.T) {
	a := accessesOf(&chain.Call{Name: "memory_set", Arguments: `{"user_id": "u", "value": {"ana@example.com": true, "plan": "gold"}}`})[0]
	assert.Equal(t, []bool{true, false}, []bool{a.Values[0].Quoted, a.Values[1].Quoted})
}

func TestALargeOrDeepResultGivesASmallRecord(t *testing.T) {
	var records []string
	for i := range 5000 {
		records = append(records, fmt.Sprintf(`{"id": "rec-%d", "content": "Note %d"}`, i, i))
	}
	assert.Len(t, accessesOf(&chain.Call{Name: "search_memory", Result: "[" + strings.Join(records, ",") + "]"}), maxUsesPerCall)
	assert.Len(t, accessesOf(&chain.Call{Name: "search_memory", Result: `[` + strings.Repeat(`"a note",`, 5000) + `"z"]`})[0].Values, maxFields)
	assert.Empty(t, accessesOf(&chain.Call{Name: "search_memory", Result: strings.Repeat("[", 5000) + `"a"` + strings.Repeat("]", 5000)})[0].Values)
}

func TestNamesInAnyStyleGiveTheirWords(t *testing.T) {
	for name, want := range map[string]string{
		"user_id": "user id", "userID": "user id", " User ID ": "user id", "HTTPServer2go": "httpserver2go",
		"mcp__mem0__add": "mcp mem0 add", "gedächtnisÄndern": "gedächtnis ändern", "a\xffb": "a b", "--": "",
	} {
		assert.Equal(t, want, strings.Join(nameWords(name), " "), name)
	}
}
