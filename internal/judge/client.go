package judge

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/outbound"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	completionsPath = "/chat/completions"
	maxReplyBytes   = 1 << 20
)

// client speaks the chat completions protocol.
type client struct {
	cfg   Config
	url   *url.URL
	http  *http.Client
	clock clockwork.Clock
}

func completionsURL(endpoint string) (*url.URL, error) {
	u, err := url.Parse(endpoint)
	if err != nil {
		return nil, errors.New("the judge's endpoint is not an address")
	}
	u.Path = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), completionsPath) + completionsPath
	return u, nil
}

func (c *client) body(q question) ([]byte, error) {
	// OpenAI's newer models refuse max_tokens, which is all that Ollama knows.
	limit := "max_tokens"
	if _, chosen := c.cfg.Parameters["max_completion_tokens"]; chosen || c.url.Hostname() == "api.openai.com" {
		limit = "max_completion_tokens"
	}
	body := map[string]any{
		"model": c.cfg.Model, limit: c.cfg.MaxOutputTokens,
		"messages":        []map[string]string{{"role": "system", "content": preamble + q.task}, {"role": "user", "content": q.data}},
		"response_format": map[string]any{"type": "json_schema", "json_schema": map[string]any{"name": q.topic, "strict": true, "schema": q.schema}},
	}
	maps.Copy(body, c.cfg.Parameters)
	maps.DeleteFunc(body, func(_ string, value any) bool { return value == nil })
	return json.Marshal(body)
}

// complete makes one call, and returns the model's words.
func (c *client) complete(ctx context.Context, q question) (string, usage, *failure) {
	body, err := c.body(q)
	if err != nil {
		return "", usage{}, &failure{outcome: Refused, detail: "parameters cannot be written as JSON"}
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url.String(), bytes.NewReader(body))
	if err != nil {
		return "", usage{}, transportFailure(err)
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Traceparent", ownTraceparent())
	if key := strings.TrimSpace(string(c.cfg.APIKey)); key != "" {
		request.Header.Set("Authorization", "Bearer "+key)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return "", usage{}, transportFailure(err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	switch {
	case response.StatusCode/100 != 2:
		return "", usage{}, c.refusal(response, reply)
	case err != nil:
		f := transportFailure(err)
		f.billed = true
		return "", usage{}, f
	case len(reply) > maxReplyBytes:
		return "", usage{}, badReply("it is over 1 MiB")
	}
	return readCompletion(reply)
}

func transportFailure(err error) *failure {
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return &failure{outcome: TimedOut, detail: "no answer came within the timeout", passing: true, billed: true}
	}
	return &failure{outcome: Unavailable, detail: outbound.WithoutAddress(err).Error(), passing: true}
}

// refusal leaves out the error's message, which may repeat the key or the content.
func (c *client) refusal(response *http.Response, reply []byte) *failure {
	status := response.StatusCode
	f := &failure{outcome: Refused, detail: fmt.Sprintf("it answered %d %s", status, http.StatusText(status))}
	var body struct{ Error struct{ Type, Param string } }
	if json.Unmarshal(reply, &body) == nil && body.Error.Type != "" {
		f.detail += " (" + record.Excerpt(body.Error.Type+" "+body.Error.Param) + ")"
	}
	f.passing, f.retryAfter = outbound.Passing(status), outbound.RetryAfter(response, c.clock.Now())
	if status == http.StatusTooManyRequests {
		f.outcome = Throttled
	} else if f.passing {
		f.outcome = Unavailable
	}
	return f
}
