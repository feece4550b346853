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
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	completionsPath = "/chat/completions"
	maxReplyBytes   = 1 << 20
	// bytesPerToken is on the low side for English and JSON, so that an estimate is seldom short.
	bytesPerToken = 3
)

// question is one request to the model. Only data holds text from traces, and it is JSON.
type question struct {
	topic  string
	task   string
	data   string
	schema schema
}

func (q question) tokens() int { return (len(preamble) + len(q.task) + len(q.data)) / bytesPerToken }

// quoted writes trace text as JSON, from which no text can break out.
func quoted(data any) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(data) // Only strings, numbers and lists of them are written.
	// Local servers read a chat template's own tokens, such as <|im_end|>, even inside a message.
	return strings.ReplaceAll(strings.TrimSpace(b.String()), "<", `\u003c`)
}

// schema is a JSON Schema, of the subset that every server with structured output takes.
type schema map[string]any

var textSchema = schema{"type": "string"}

// objectSchema requires every property. Models write them in the order of their names.
func objectSchema(properties map[string]schema) schema {
	return schema{"type": "object", "properties": properties, "required": slices.Sorted(maps.Keys(properties)), "additionalProperties": false}
}

func rangeSchema(low, high int) schema {
	var values []int
	for n := low; n <= high; n++ {
		values = append(values, n)
	}
	return schema{"type": "integer", "enum": values}
}

// usage is what a server says that a call cost.
type usage struct {
	Input  int `json:"prompt_tokens"`
	Output int `json:"completion_tokens"`
}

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

func readCompletion(reply []byte) (string, usage, *failure) {
	var completion struct {
		Choices []struct {
			Message struct{ Content string }
			Finish  string `json:"finish_reason"`
		}
		Usage usage
	}
	if json.Unmarshal(reply, &completion) != nil || len(completion.Choices) == 0 {
		return "", usage{}, badReply("it is not a chat completion")
	}
	choice := completion.Choices[0]
	switch choice.Finish {
	case "length":
		return "", completion.Usage, badReply("it was cut short; raise max_output_tokens")
	case "content_filter":
		return "", completion.Usage, badReply("a content filter stopped it")
	}
	return choice.Message.Content, completion.Usage, nil
}

// readAnswer decodes the JSON object in a model's words, which may think aloud or put it in a code fence.
func readAnswer(words string, answer any) *failure {
	for _, tag := range []string{"think", "reasoning"} {
		if strings.HasPrefix(strings.TrimSpace(words), "<"+tag+">") {
			_, words, _ = strings.Cut(words, "</"+tag+">")
		}
	}
	first, last := strings.IndexByte(words, '{'), strings.LastIndexByte(words, '}')
	if first < 0 || last < first || json.Unmarshal([]byte(words[first:last+1]), answer) != nil {
		return badReply("it is not the JSON that was asked for")
	}
	return nil
}

// transportFailure leaves out the address, whose query may hold a key.
func transportFailure(err error) *failure {
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return &failure{outcome: TimedOut, detail: "no answer came within the timeout", passing: true, billed: true}
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	return &failure{outcome: Unavailable, detail: err.Error(), passing: true}
}

// refusal leaves out the error's message, which may repeat the key or the content.
func (c *client) refusal(response *http.Response, reply []byte) *failure {
	status := response.StatusCode
	f := &failure{outcome: Refused, detail: fmt.Sprintf("it answered %d %s", status, http.StatusText(status))}
	var body struct{ Error struct{ Type, Param string } }
	if json.Unmarshal(reply, &body) == nil && body.Error.Type != "" {
		f.detail += " (" + record.Excerpt(body.Error.Type+" "+body.Error.Param) + ")"
	}
	switch {
	case status == http.StatusTooManyRequests:
		f.outcome, f.passing = Throttled, true
	case status >= http.StatusInternalServerError || status == http.StatusRequestTimeout:
		f.outcome, f.passing = Unavailable, true
	}
	after := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(after, 10, 31); err == nil {
		f.retryAfter = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(after); err == nil {
		f.retryAfter = c.clock.Until(date)
	}
	return f
}
