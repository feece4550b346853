package judge_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/judge/judgetest"
)

func oneRubric(cfg *judge.Config) {
	cfg.Rubrics = map[string]string{"correctness": "", "goal_completion": "", "tool_choice": ""}
}

func TestTheRequest(t *testing.T) {
	b := newBench(t, func(cfg *judge.Config) {
		cfg.Client.Endpoint += "/chat/completions/"
		cfg.APIKey, cfg.Parameters = "key\n", map[string]any{"temperature": 0, "max_completion_tokens": 99, "response_format": nil}
	}, judgetest.Says("{}"))
	b.analyze(traceOf(t, 0, healthy))
	call := b.server.Calls()[0]
	assert.Equal(t, "/v1/chat/completions", call.Path)
	assert.Equal(t, "Bearer key", call.Header.Get("Authorization"))
	delete(call.Body, "messages")
	assert.Equal(t, map[string]any{"model": "m", "temperature": 0.0, "max_completion_tokens": 99.0}, call.Body)
}

func TestRepliesAsModelsWriteThem(t *testing.T) {
	const answer = `{"helpfulness": {"reasoning": "It answers.", "score": 4, "turn": 1}}`
	for _, words := range []string{answer, "```json\n" + answer + "\n```", "<think>Is {this} good?</think>\nHere: " + answer} {
		chains := newBench(t, oneRubric, judgetest.Says(words)).analyze(traceOf(t, 0, healthy))
		require.Len(t, chains[0].Scores, 1, words)
		assert.Equal(t, 0.75, *chains[0].Scores[0].Value)
	}
}

func TestNonsenseIsCountedAndNeverAScore(t *testing.T) {
	grade := func(fields string) judgetest.Reply { return judgetest.Says(`{"helpfulness": {` + fields + `}}`) }
	for name, reply := range map[string]judgetest.Reply{
		"a web page":     judgetest.Writes("<html>Sign in</html>"),
		"nothing":        judgetest.Writes(""),
		"no choices":     judgetest.Writes(`{"choices": []}`),
		"null content":   judgetest.Writes(`{"choices": [{"message": {"content": null}}]}`),
		"too large":      judgetest.Says(strings.Repeat(" ", 2<<20) + `{"helpfulness": {"reasoning": "r", "score": 1, "turn": 1}}`),
		"out of tokens":  judgetest.Finishes(`{"helpfulness": {"reasoning": "r", "score": 1, "turn": 1}}`, "length"),
		"half an answer": judgetest.Says(`{"helpfulness": {"reasoning": "r", "score": 1`),
		"prose":          judgetest.Says("I would give it a 1."),
		"other rubrics":  judgetest.Says(`{"beauty": {"reasoning": "r", "score": 1, "turn": 1}}`),
		"off the scale":  grade(`"reasoning": "r", "score": 9, "turn": 1`),
		"another scale":  grade(`"reasoning": "r", "score": 0.9, "turn": 1`),
		"a word":         grade(`"reasoning": "r", "score": "bad", "turn": 1`),
		"no reasoning":   grade(`"reasoning": " ", "score": 1, "turn": 1`),
		"no such turn":   grade(`"reasoning": "r", "score": 1, "turn": 2`),
	} {
		b := newBench(t, oneRubric, reply)
		chains := b.analyze(traceOf(t, 0, healthy))
		assert.Empty(t, chains[0].Scores, name)
		assert.False(t, chains[0].Flagged, name)
		assert.Equal(t, map[judge.Outcome]int{judge.BadReply: 1}, b.Stats().Questions, name)
	}
}

func TestRetryAfterIsHonoured(t *testing.T) {
	for _, asDate := range []bool{false, true} {
		var b bench
		b = newBench(t, nil, func(w http.ResponseWriter, r *http.Request, call judgetest.Call) {
			after := "30"
			if asDate {
				after = b.clock.Now().Add(30 * time.Second).UTC().Format(http.TimeFormat)
			}
			judgetest.Status(http.StatusTooManyRequests, after)(w, r, call)
		}, judgetest.Grades(nil))
		done := b.inBackground(traceOf(t, 0, healthy))
		for _, wait := range []time.Duration{28 * time.Second, 2 * time.Second} {
			require.NoError(t, b.clock.BlockUntilContext(t.Context(), 1))
			require.Len(t, b.server.Calls(), 1)
			b.clock.Advance(wait)
		}
		assert.Len(t, (<-done)[0].Scores, 4)
	}
}

func TestALongRetryAfterHoldsNothingUp(t *testing.T) {
	b := newBench(t, nil, judgetest.Status(http.StatusTooManyRequests, "600"), judgetest.Grades(nil))
	b.analyze(tracesOf(t, 5, healthy)...)
	assert.Len(t, b.server.Calls(), 1)
	assert.Equal(t, map[judge.Outcome]int{judge.Throttled: 5}, b.Stats().Questions)
	b.clock.Advance(10 * time.Minute)
	assert.Len(t, b.analyze(traceOf(t, 9, healthy))[0].Scores, 4)
}

func TestADeadEndpointIsBackedOffFromAndThenLeftAlone(t *testing.T) {
	for name, c := range map[string]struct {
		reply   judgetest.Reply
		timeout time.Duration
		want    judge.Outcome
	}{
		"500":  {judgetest.Status(http.StatusInternalServerError, ""), time.Minute, judge.Unavailable},
		"429":  {judgetest.Status(http.StatusTooManyRequests, ""), time.Minute, judge.Throttled},
		"cut":  {judgetest.Breaks, time.Minute, judge.Unavailable},
		"hang": {judgetest.Hangs, 20 * time.Millisecond, judge.TimedOut},
	} {
		b := newBench(t, func(cfg *judge.Config) { cfg.Client.Timeout = c.timeout }, c.reply)
		done := b.inBackground(tracesOf(t, 20, healthy)...)
		for wait := 500 * time.Millisecond; wait <= 4*time.Second; wait *= 2 {
			require.NoError(t, b.clock.BlockUntilContext(t.Context(), 1))
			b.clock.Advance(wait)
		}
		for _, chain := range <-done {
			assert.Empty(t, chain.Scores, name)
		}
		assert.LessOrEqual(t, len(b.server.Calls()), 5, name)
		assert.Equal(t, map[judge.Outcome]int{c.want: 20}, b.Stats().Questions, name)
	}
}

func TestARefusalOrARedirectIsNotFollowedUp(t *testing.T) {
	elsewhere := judgetest.NewServer(t, judgetest.Grades(nil))
	b := newBench(t, nil, judgetest.Status(http.StatusUnauthorized, ""), func(w http.ResponseWriter, r *http.Request, _ judgetest.Call) {
		http.Redirect(w, r, elsewhere.Endpoint, http.StatusTemporaryRedirect)
	})
	b.analyze(tracesOf(t, 2, healthy)...)
	assert.Len(t, b.server.Calls(), 2)
	assert.Empty(t, elsewhere.Calls())
	assert.Equal(t, map[judge.Outcome]int{judge.Refused: 2}, b.Stats().Questions)
}

func TestTheHoursTokensAreNeverExceeded(t *testing.T) {
	b := newBench(t, func(cfg *judge.Config) { cfg.TokensPerHour, cfg.Concurrency = 10_000, 3 }, judgetest.Grades(nil))
	b.analyze(tracesOf(t, 30, healthy)...)
	stats := b.Stats()
	assert.LessOrEqual(t, stats.InputTokens+stats.OutputTokens, 10_000)
	assert.GreaterOrEqual(t, stats.Questions[judge.Judged], 5)
	assert.Equal(t, 30, stats.Questions[judge.Judged]+stats.Questions[judge.OverBudget])
	b.clock.Advance(time.Hour)
	assert.Len(t, b.analyze(traceOf(t, 99, healthy))[0].Scores, 4)
}

func TestAHostThatRefusesMaxTokensGetsTheNewName(t *testing.T) {
	for refusal, want := range map[string][]string{
		"Unsupported parameter: 'max_tokens' is not supported with this model.": {"max_tokens", "max_completion_tokens", "max_completion_tokens"},
		"max_tokens is too large: 2000.":                                        {"max_tokens", "max_tokens"},
	} {
		b := newBench(t, oneRubric, func(w http.ResponseWriter, r *http.Request, call judgetest.Call) {
			if call.Body["max_tokens"] != nil {
				http.Error(w, `{"error": {"message": "`+refusal+`"}}`, http.StatusBadRequest)
				return
			}
			judgetest.Grades(nil)(w, r, call)
		})
		scores := len(b.analyze(traceOf(t, 0, healthy))[0].Scores) + len(b.analyze(traceOf(t, 1, healthy))[0].Scores)
		calls := b.server.Calls()
		require.Len(t, calls, len(want), refusal)
		for i, call := range calls {
			assert.Contains(t, call.Body, want[i])
		}
		assert.Equal(t, 2*(len(want)-2), scores)
	}
}

func TestContentThatIsAList(t *testing.T) {
	reply := judgetest.Writes(`{"choices": [{"message": {"content": [{"type": "thinking", "thinking": [{"type": "text", "text": "Is {this} good?"}]},
		{"type": "text", "text": "{\"helpfulness\": {\"reasoning\": \"It answers.\","}, {"type": "text", "text": "\"score\": 4, \"turn\": 1}}"}]}}]}`)
	chains := newBench(t, oneRubric, reply).analyze(traceOf(t, 0, healthy))
	require.Len(t, chains[0].Scores, 1)
	assert.Equal(t, 0.75, *chains[0].Scores[0].Value)
}
