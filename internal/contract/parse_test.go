package contract

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"
)

func TestMistakesNameTheirLineAndACure(t *testing.T) {
	const contract, mute = "contracts:\n  - receiver: b\n    ", "mutes:\n  - reason: r\n    "
	for _, c := range [][2]string{
		{"# nothing\n", "1: the file is empty"},
		{"- a\n", "1: the file is a list; write keys with values"},
		{"version: 2\n", "1: version is 2; this batondiff reads 1"},
		{"version: '1'\n", `1: version is "1"; this batondiff reads 1`},
		{"version:\u00a01\n# a remark\nagents: {}\n", "indent with spaces"},
		{"version: 1\nContract: []\n", `2: unknown key "Contract" in the file; did you mean "contracts"?`},
		{"agents:\n  a:\n    onwer: x\n", `3: unknown key "onwer" in a; did you mean "owner"?`},
		{"agents:\n  a:\n    zzzzzzzz: x\n", "3: unknown key \"zzzzzzzz\" in a; choose from budget, calls, owner,"},
		{"agents:\n  a:\n    tools:\n", "3: tools is empty; write text, or a list"},
		{"agents:\n  a:\n    budget: {tokens: 20k}\n", "3: tokens is text; write a whole number"},
		{"agents:\n  a:\n    budget: {cost: .nan}\n", "3: cost is text; write a number"},
		{"agents:\n  a:\n    budget: {cost: 1}\n", "3: a cost budget needs prices"},
		{"agents:\n  a:\n  a:\n", `3: mapping key "a" already defined at line 2`},
		{"agents:\n\ta: {}\n", "2: found character that cannot start any token; indent with spaces"},
		{"agents:\n  writer:\n    calls: [writter]\n", `3: "writter" is not under agents; add it there, or did you mean "writer"?`},
		{"version: 1\n---\nagents: {}\n", "2: a second document starts"},
		{"contracts:\n  - needs: [x]\n", "2: an item of contracts lacks a key; add receiver"},
		{"contracts:\n  - receiver: b\n", "2: the contract of b asks for nothing"},
		{contract + "needs:\n      - x\n      - {field: y, alias: z}\n", `5: unknown key "alias" in an item of needs; did you mean "aliases"?`},
		{contract + "needs: ['--']\n", `3: "--" or an alias of it holds no word`},
		{contract + "needs: [x]\n    never: [X]\n", "4: b both needs X and must never see it"},
		{contract + "max_confidence_gain: 20\n", "3: max_confidence_gain is out of range"},
		{contract + "schema: {type: objekt}\n", "3: schema is not a JSON Schema: at type,"},
		{contract + "schema: {$ref: other.json}\n", "3: schema must be whole"},
		{contract + "conditions:\n      - name: n\n        require: handoff.snet[\"a\"] > 1\n", `5: unknown path handoff.snet; did you mean "handoff.sent"?`},
		{contract + "conditions: [{name: n, require: 'IsMach(handoff.to, \"a\")'}]\n", `did you mean "IsMatch"?`},
		{contract + "conditions: [{name: n, require: 'handoff.to = 1'}]\n", "write a comparison such as"},
		{contract + "conditions: [{name: n, require: 'handoff.sent[0] == 1'}]\n", "3: a field is named by text"},
		{contract + "conditions: [{name: n, require: 'finding.kind == \"loop\"'}]\n", "3: unknown path finding.kind"},
		{mute + "incident: 0123456789abcdef\n", `3: "0123456789abcdef" is not an incident`},
		{mute + "expires: 2031-01-01\n", "2: the mute selects nothing"},
		{mute + "expires: 2031-01-01\n    fingerprint: abc\n", `4: "abc" is not a fingerprint`},
		{mute + "expires: 03/04/2031\n    condition: 'true'\n", `3: "03/04/2031" is not one certain day`},
		{mute + "expires: March 31\n    condition: 'true'\n", `3: "March 31" is not one certain day`},
	} {
		_, err := Parse("f.yaml", []byte(c[0]), clockwork.NewFakeClock())
		assert.ErrorContains(t, err, c[1], c[0])
	}
}

func TestAFileMayBeSavedAndTypedInManyWays(t *testing.T) {
	const clean = "agents:\n  a: {tools: [t], prompts: ['00123456']}\n  b: {tools: [t], prompts: ['00123456']}\ncontracts:\n  - {receiver: b, needs: [{field: x}]}\n"
	clauses := func(content string) (names []string) {
		rules, err := Parse("f.yaml", []byte(content), clockwork.NewFakeClock())
		require.NoError(t, err, content)
		for _, c := range rules.Clauses {
			names = append(names, c.Name)
		}
		return append(names, rules.File.Agents["b"].Prompts...)
	}
	for _, content := range []string{
		"\ufeff---\r\n\r\n" + strings.ReplaceAll(clean, "\n", "\r\n\r\n") + "---\r\n",
		"agents:\n  a: &same {tools: t, prompts: 00123456}\n  b: {<<: *same}\ncontracts:\n  - {receiver: b, needs: x}\nmutes:\n",
	} {
		assert.Equal(t, clauses(clean), clauses(content))
	}
}

func TestTheSchemaHasTheKeysOfTheFile(t *testing.T) {
	require.True(t, json.Valid([]byte(Schema)))
	inSchema, inFile := map[string]bool{}, map[string]bool{"version": true}
	for _, part := range fileSchema() {
		for key := range part.Properties {
			inSchema[key] = true
		}
	}
	var walk func(reflect.Type)
	walk = func(typ reflect.Type) {
		switch typ.Kind() {
		case reflect.Slice, reflect.Map:
			walk(typ.Elem())
		case reflect.Struct:
			for field := range typ.Fields() {
				if key := field.Tag.Get("yaml"); key != "" && key != "-" {
					inFile[key] = true
				}
				walk(field.Type)
			}
		}
	}
	walk(reflect.TypeFor[File]())
	assert.Equal(t, inFile, inSchema)
}

func TestMatch(t *testing.T) {
	for pattern, want := range map[string]bool{"GET_order": true, "*": true, "get_*": true, "*_order": true, "g*_*r": true, "get": false, "get_order*r": false, "*x*": false} {
		assert.Equal(t, want, Match(pattern, "get_order"), pattern)
	}
	key, _ := Lookup(map[string]int{"*": 0, "gpt-4o*": 0, "gpt-4o-mini*": 0}, "gpt-4o-mini-2024")
	assert.Equal(t, "gpt-4o-mini*", key)
}

func TestReloadKeepsTheLastGoodFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "contracts.yaml")
	save := func(content string) { require.NoError(t, os.WriteFile(path, []byte(content), 0o600)) }
	save("agents: {a: {owner: first}}")
	core, logs := observer.New(zap.ErrorLevel)
	clock := clockwork.NewFakeClock()
	source, err := Open(path, clock, zap.New(core))
	require.NoError(t, err)
	owner := func() string { return source.Rules().File.Agents["a"].Owner }
	w := watcher{Source: source, previous: source.content, tried: source.content}

	save("agents: {a: {owner: second}}")
	w.poll()
	assert.Equal(t, "first", owner(), "the file may still be being written")
	w.poll()
	assert.Equal(t, "second", owner())

	for i, spoil := range []func(){func() { save("agents: {a: {onwer: x}}") }, func() { save("") }, func() { os.Remove(path) }} {
		spoil()
		for range 4 {
			w.poll()
		}
		assert.Equal(t, "second", owner())
		assert.Equal(t, i+1, logs.Len(), "each refusal is logged once")
	}

	save("agents: {a: {owner: third}}")
	ctx, cancel := context.WithCancel(t.Context())
	stopped := make(chan struct{})
	go func() { source.Watch(ctx); close(stopped) }()
	assert.Eventually(t, func() bool { clock.Advance(pollInterval); return owner() == "third" }, time.Minute, time.Millisecond)
	cancel()
	<-stopped
}

func TestOpenRefusesAHugeFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "traces.json")
	require.NoError(t, os.WriteFile(path, make([]byte, maxFileBytes+1), 0o600))
	_, err := Open(path, clockwork.NewFakeClock(), zap.NewNop())
	assert.ErrorContains(t, err, "over 4 MiB")
}
