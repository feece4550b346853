package guard_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/guard"
)

func TestTheProtocol(t *testing.T) {
	api := guard.API(newDesk(t, "agents: {support: {tools: []}}").Guard, func() error { return errors.New("the disk is full") }, zap.NewNop())
	const step = `{"trace_id": "a1", "agent": "support", `
	for _, c := range []struct {
		path, body string
		status     int
		answer     string
	}{
		{"check", step + `"tool": "refund"}}`, 400, "one JSON object"},
		{"check", `[]`, 400, "is a JSON array"},
		{"check", step + `"to": "support", "kind": "Sequence"}`, 200, `"allow":true`},
		{"check", step + `"tool": "refund", "arguments": {"amount": 90}}`, 200, `"message":"Refused by batondiff (unauthorized_call): support may not call refund.`},
		{"check", "\ufeff" + step + `"model": "m"}` + "\r\n", 200, `{"allow":true}`},
		{"report", step + `"tool": "refund", "arguments": "{}", "result": null}`, 200, `{}`},
		{"check", ``, 400, "one JSON object"},
		{"check", step + `"tool": "a"} {}`, 400, "more follows"},
		{"check", `{"agent": "support", "tool": "a"}`, 400, "trace_id is required"},
		{"check", `{"trace_id": "0000", "agent": "support", "tool": "a"}`, 400, "all zeros"},
		{"check", step + `"tool": "a", "to": "b"}`, 400, "exactly one of tool, to and model"},
		{"check", step + `"tool": "a", "args": {}}`, 400, `unknown field \"args\"`},
		{"check", step + `"to": "b", "kind": "call"}`, 400, "choose from transfer"},
		{"report", step + `"model": "m", "input_tokens": -1}`, 400, "input_tokens cannot be the JSON number -1 that it is; give a count"},
		{"check", step + `"tool": "a", "arguments": "` + strings.Repeat("x", guard.MaxRequestBytes) + `"}`, 413, "over 4 MiB"},
		{"pause", `{}`, 400, "agent is required"},
		{"pause", `{"agent": "support"}`, 500, "a restart would undo it: the disk is full"},
	} {
		w := httptest.NewRecorder()
		api.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/v1/"+c.path, strings.NewReader(c.body)))
		assert.Equal(t, c.status, w.Code, c.answer)
		assert.Contains(t, w.Body.String(), c.answer)
	}
}
