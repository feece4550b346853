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
	"sync/atomic"

	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/endpoint"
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
	// newLimit is set once the host has refused max_tokens.
	newLimit atomic.Bool
}

func completionsURL(endpoint string) (*url.URL, error) {
	u, err := url.Parse(endpoint)
	if err != nil {
		return nil, errors.New("the judge's endpoint is not an address")
	}
	u.Path = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), completionsPath) + completionsPath
	return u, nil
}

// OpenAI's newer models refuse the old name of the limit, which is all that Ollama knows.
const (
	oldLimit = "max_tokens"
	newLimit = "max_completion_tokens"
)

func (c *client) limit() string {
	if _, chosen := c.cfg.Parameters[newLimit]; chosen || c.newLimit.Load() || c.url.Hostname() == "api.openai.com" {
		return newLimit
	}
	return oldLimit
}

func (c *client) body(q question, limit string) ([]byte, error) {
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
	limit := c.limit()
	body, err := c.body(q, limit)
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
	case limit == oldLimit && refusesOldLimit(response.StatusCode, reply):
		c.newLimit.Store(true)
		return c.complete(ctx, q)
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

// refusesOldLimit tells a refusal of the name from one of its value, after which the new name would lift the limit on some hosts.
func refusesOldLimit(status int, reply []byte) bool {
	says := func(words string) bool { return bytes.Contains(bytes.ToLower(reply), []byte(words)) }
	return (status == http.StatusBadRequest || status == http.StatusUnprocessableEntity) && says(oldLimit) &&
		(says("unsupported") || says("not supported") || says("unrecognized") || says(newLimit) && says("instead"))
}

func transportFailure(err error) *failure {
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return &failure{outcome: TimedOut, detail: "no answer came within the timeout", passing: true, billed: true}
	}
	return &failure{outcome: Unavailable, detail: endpoint.WithoutAddress(err).Error(), passing: true}
}

// refusal leaves out the error's message, which may repeat the key or the content.
func (c *client) refusal(response *http.Response, reply []byte) *failure {
	status := response.StatusCode
	f := &failure{outcome: Refused, detail: fmt.Sprintf("it answered %d %s", status, http.StatusText(status))}
	var body struct{ Error struct{ Type, Param string } }
	if json.Unmarshal(reply, &body) == nil && body.Error.Type != "" {
		f.detail += " (" + record.Excerpt(body.Error.Type+" "+body.Error.Param) + ")"
	}
	f.passing, f.retryAfter = endpoint.Passing(status), endpoint.RetryAfter(response, c.clock.Now())
	if status == http.StatusTooManyRequests {
		f.outcome = Throttled
	} else if f.passing {
		f.outcome = Unavailable
	}
	return f
}
