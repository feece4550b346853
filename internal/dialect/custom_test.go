package dialect

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/confmap"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// documented returns a reader of the rules in the manual's example of custom agents.
func documented(t *testing.T) *Reader {
	page, err := os.ReadFile("../../docs/sdks.md")
	require.NoError(t, err)
	_, example, _ := strings.Cut(string(page), "```yaml")
	example, _, _ = strings.Cut(example, "```")
	retrieved, err := confmap.NewRetrievedFromYAML([]byte(example))
	require.NoError(t, err)
	conf, err := retrieved.AsConf()
	require.NoError(t, err)
	section, err := conf.Sub("processors::handoff")
	require.NoError(t, err)
	var config struct {
		CustomSpans []CustomSpan `mapstructure:"custom_spans"`
	}
	require.NoError(t, section.Unmarshal(&config))
	r, err := NewCustomReader(config.CustomSpans)
	require.NoError(t, err)
	return r
}

func TestDocumentedRules(t *testing.T) {
	r := documented(t)
	agent := newSource(t, "", "worker.run", attrs{"worker.role": "pilot", "job.request": attrs{"port": "Leith"}, "job.reply": ""})
	assert.False(t, r.RelevantSpan(agent.rs, agent.ss, agent.Span), "another service's span")
	assert.Equal(t, step.Plain, agent.readWith(r).Kind)

	agent.rs.Resource().Attributes().PutStr("service.name", "harbour")
	assert.True(t, r.RelevantSpan(agent.rs, agent.ss, agent.Span))
	s := agent.readWith(r)
	assert.Equal(t, step.Agent, s.Kind)
	assert.Equal(t, "pilot", s.Name)
	assert.Equal(t, []string{`user: {"port":"Leith"}`}, render(s.Input))
	assert.Equal(t, []*step.Message{emptyReply}, s.Output, "an empty reply is not a missing one")

	s = newSource(t, "", "skill tide", attrs{"skill.call": `{"args": {"port": "Leith"}, "result": "06:10"}`}).readWith(r)
	assert.Equal(t, []string{`call tide: {"port":"Leith"}`, "result tide: 06:10"}, append(render(s.Input), render(s.Output)...))

	s = newSource(t, "", "skill tide", attrs{"skill.call": "not JSON"}).readWith(r)
	assert.Equal(t, step.Tool, s.Kind)
	assert.Empty(t, s.Output, "an expression that fails has no value")
}

func TestRulesComeBeforeDialects(t *testing.T) {
	r, err := NewCustomReader([]CustomSpan{
		{Kind: "ignore", Condition: `span.name == "invoke_agent router"`},
		{Kind: "model", Condition: `span.name == "llm"`, Input: `span.attributes["in"]`, Output: `span.attributes["out"]`, InputTokens: `span.attributes["n"] * 2`},
	})
	require.NoError(t, err)
	invoke := attrs{"gen_ai.operation.name": "invoke_agent"}
	assert.Equal(t, step.Plain, newSource(t, "", "invoke_agent router", invoke).readWith(r).Kind)
	assert.Equal(t, step.Agent, newSource(t, "", "invoke_agent pilot", invoke).readWith(r).Kind)

	s := newSource(t, "", "llm", attrs{"in": `[{"role": "system", "content": "Be brief."}, {"role": "user", "content": "tide?"}]`, "out": "six", "n": 4}).readWith(r)
	assert.Equal(t, "Be brief.", s.Instructions)
	assert.Equal(t, []string{"user: tide?", "assistant: six"}, append(render(s.Input), render(s.Output)...))
	assert.EqualValues(t, 8, s.Tokens.Input)
}

func TestBadRulesNameTheirPlace(t *testing.T) {
	_, err := NewCustomReader([]CustomSpan{{Kind: "agent", Condition: "true"}, {Kind: "Agent", Input: `attributes["x"]`}})
	for _, want := range []string{"custom_spans::1::kind", "custom_spans::1::condition: is missing", "custom_spans::1::input"} {
		assert.ErrorContains(t, err, want)
	}
	assert.NotContains(t, err.Error(), "custom_spans::0")
}
