// Package judgetest is a local server that speaks the chat completions protocol, for tests.
package judgetest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

// Call is one request that the server got.
type Call struct {
	Header http.Header
	Path   string
	Body   map[string]any
	// Topic is "scores", "second_opinion" or "prompt_edit", and Keys are those that the answer must have.
	Topic        string
	Keys         []string
	System, Data string
}

// Reply answers one call.
type Reply func(http.ResponseWriter, *http.Request, Call)

// Server records calls and answers them.
type Server struct {
	// Endpoint is the judge's endpoint.
	Endpoint string

	mu    sync.Mutex
	calls []Call
}

// NewServer answers its calls with the replies in turn, and all later ones with the last.
func NewServer(t testing.TB, replies ...Reply) *Server {
	s := &Server{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		call := readCall(r)
		s.mu.Lock()
		reply := replies[min(len(s.calls), len(replies)-1)]
		s.calls = append(s.calls, call)
		s.mu.Unlock()
		reply(w, r, call)
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.Endpoint = server.URL + "/v1"
	return s
}

func readCall(r *http.Request) Call {
	var request struct {
		Messages [2]struct{ Content string }
		Format   struct {
			Spec struct {
				Name   string
				Schema struct{ Required []string }
			} `json:"json_schema"`
		} `json:"response_format"`
	}
	call := Call{Header: r.Header, Path: r.URL.Path}
	// A test sees a request that cannot be read as an empty call.
	body, _ := io.ReadAll(r.Body)
	_, _ = json.Unmarshal(body, &request), json.Unmarshal(body, &call.Body)
	call.Topic, call.Keys = request.Format.Spec.Name, request.Format.Spec.Schema.Required
	call.System, call.Data = request.Messages[0].Content, request.Messages[1].Content
	return call
}

// Calls returns the calls so far.
func (s *Server) Calls() []Call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// The usage that every completion reports.
const (
	InputTokens  = 900
	OutputTokens = 100
)

// Finishes completes with these words and this finish reason.
func Finishes(words, reason string) Reply {
	return func(w http.ResponseWriter, _ *http.Request, _ Call) {
		_ = json.NewEncoder(w).Encode(map[string]any{
			"choices": []any{map[string]any{"message": map[string]any{"role": "assistant", "content": words}, "finish_reason": reason}},
			"usage":   map[string]int{"prompt_tokens": InputTokens, "completion_tokens": OutputTokens},
		})
	}
}

// Says completes with these words.
func Says(words string) Reply { return Finishes(words, "stop") }

// Reasoning is what Grades gives for every score.
const Reasoning = "The reply names the wrong parcel."

// Grades puts the given scores, and 5 for any other rubric, on the first turn. It says no to a second opinion.
func Grades(scores map[string]int) Reply {
	return func(w http.ResponseWriter, r *http.Request, call Call) {
		answer := map[string]any{"evidence": "", "reasoning": "Nothing is lost.", "verdict": "no"}
		if call.Topic == "scores" {
			clear(answer)
			for _, rubric := range call.Keys {
				score, given := scores[rubric]
				if !given {
					score = 5
				}
				answer[rubric] = map[string]any{"reasoning": Reasoning, "score": score, "turn": 1}
			}
		}
		words, _ := json.Marshal(answer) // Strings and numbers always marshal.
		Says(string(words))(w, r, call)
	}
}

// Status refuses, with a Retry-After header unless that is empty.
func Status(status int, retryAfter string) Reply {
	return func(w http.ResponseWriter, _ *http.Request, _ Call) {
		if retryAfter != "" {
			w.Header().Set("Retry-After", retryAfter)
		}
		w.WriteHeader(status)
	}
}

// Hangs never answers.
func Hangs(_ http.ResponseWriter, r *http.Request, _ Call) { <-r.Context().Done() }

// Breaks closes the connection in the middle of a reply.
func Breaks(w http.ResponseWriter, _ *http.Request, _ Call) {
	w.Header().Set("Content-Length", "1000")
	_, _ = io.WriteString(w, `{"choices":[{"message":{"content":"`)
}

// Writes answers 200 with this body.
func Writes(body string) Reply {
	return func(w http.ResponseWriter, _ *http.Request, _ Call) { _, _ = io.WriteString(w, body) }
}
