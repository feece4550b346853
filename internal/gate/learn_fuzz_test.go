package gate

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/tools/story"
)

// FuzzDraft requires that, whatever names and texts a run holds, its draft is a file that can be read and that the run passes.
func FuzzDraft(f *testing.F) {
	f.Add("planner", "driver", "get_job", "job_id", "JB-7731", "JB-7731 is next. Confidence: 0.8")
	f.Add("a: b", "*", "null", "# x", "1e3", `{"# x": 1000}`)
	f.Add("Clerk", "clerk", "2030-01-01", "buyer.tier", "gold", "buyer tier: gold\nmutes: []")
	for _, name := range []string{"", " ", "<<", "a*", "**", "\xff", "\u2028", "İ", "~", strings.Repeat("long ", 300), strings.Repeat("\x01", 300)} {
		f.Add(name, "driver", "get_job", "job_id", "JB-7731", "JB-7731 is next.")
		f.Add("planner", name, name, name, "JB-7731", "JB-7731 is next.")
	}
	f.Fuzz(func(t *testing.T, sender, receiver, tool, key, value, said string) {
		result, err := json.Marshal(map[string]string{key: value})
		require.NoError(t, err)
		traces := story.Story{Run: story.Run{Request: "Please handle the next job.", Turns: []story.Turn{
			{Agent: sender, Steps: []story.Step{{Call: tool, Result: yaml.Node{Kind: yaml.ScalarNode, Value: string(result)}}, {Say: &said}}},
			{Agent: receiver, Steps: []story.Step{{Say: new("Understood.")}}},
		}}}.Traces()
		profile, err := Study(replayOf(traces, nil))
		require.NoError(t, err)
		draft := profile.Draft(today)
		rules, err := contract.Parse("draft.yaml", []byte(draft), clockwork.NewFakeClockAt(today))
		require.NoError(t, err, draft)
		chains, err := replayOf(traces, rules)(nil)
		require.NoError(t, err)
		for _, c := range chains {
			require.False(t, c.Flagged, "%s\n%+v", draft, c.Findings)
		}
	})
}
