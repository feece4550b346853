package judge

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component/componenttest"

	"github.com/batondiff/batondiff/internal/record"
)

// cannedReply answers every request with itself.
type cannedReply string

func (r cannedReply) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(string(r)))}, nil
}

// FuzzReply requires that no reply, as a whole body or as the model's words, gives a score off the scale,
// blames an agent that did not run, quotes what the trace does not hold, or gives tokens back.
func FuzzReply(f *testing.F) {
	for _, seed := range []string{
		`{"tone": {"reasoning": "It is curt.", "score": 2, "turn": 1}}`,
		"<think>{}</think>```json\n{\"tone\": {\"score\": 0}}\n```",
		`{"evidence": "A single camping stove.", "reasoning": "It matters.", "verdict": "Yes"}`,
		`{"choices": [{"message": {"content": "{\"verdict\": \"no\"}"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 9, "completion_tokens": 1}}`,
	} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	const fact = "kitchen: a single camping stove"
	cfg := DefaultConfig()
	cfg.Client.Endpoint, cfg.Model = "http://localhost/v1", "m"
	f.Fuzz(func(t *testing.T, reply string, asWords bool) {
		if asWords {
			words, err := json.Marshal(reply)
			require.NoError(t, err)
			reply = `{"choices": [{"message": {"content": ` + string(words) + `}}]}`
		}
		j, err := New(cfg, nil, componenttest.NewNopTelemetrySettings(), clockwork.NewFakeClock())
		require.NoError(t, err)
		j.client.http = &http.Client{Transport: cannedReply(reply)}

		scores, low, failed := j.grade(t.Context(), &grading{rubrics: []string{"tone"}, subjects: []record.Score{{Agent: "clerk"}}})
		if failed != nil {
			require.Equal(t, BadReply, failed.outcome)
			require.Empty(t, scores)
		}
		require.LessOrEqual(t, len(low), len(scores))
		for _, s := range scores {
			require.Equal(t, "clerk", s.Agent)
			require.InDelta(t, 0.5, *s.Value, 0.5)
			require.Equal(t, s.Poor, len(low) == 1)
			require.NotEmpty(t, s.Explanation)
			require.True(t, utf8.ValidString(s.Explanation))
		}

		if found, failed := j.settle(t.Context(), doubt{suspects: []suspect{{text: fact}}}); found != nil {
			require.Nil(t, failed)
			require.Equal(t, fact, found.Before)
		}
		require.GreaterOrEqual(t, j.pace.spent, 0)
	})
}
