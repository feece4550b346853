package guard

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"strings"

	"go.uber.org/zap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// DefaultEndpoint is where the guard listens unless the user says otherwise.
	DefaultEndpoint = "localhost:4320"
	// MaxRequestBytes is that of a message which the analysis reads.
	MaxRequestBytes = 4 << 20
)

// API serves the guard under /v1/. Whoever mounts it checks who is asking. A pause is stored before it is answered.
func API(g *Guard, store func() error, logger *zap.Logger) http.Handler {
	stored := func(err error) (any, error) {
		if err == nil {
			if err = store(); err != nil {
				err = fmt.Errorf("this is in force, but a restart would undo it: %w", err)
			}
		}
		return g.Pauses(), err
	}
	mux := http.NewServeMux()
	post(mux, "/v1/check", func(req Request) (any, error) {
		a, err := g.Check(req)
		if a.Outcome != "" {
			// Its reason may name a key of the user's data.
			logger.Warn("The guard objected to a step", zap.String("outcome", a.Outcome), zap.String("kind", string(a.Kind)), zap.String("contract", a.Contract),
				zap.String("agent", req.Agent), zap.String("step", req.Tool+req.To+req.Model), zap.String("trace_id", req.TraceID))
		}
		return a, err
	})
	post(mux, "/v1/report", func(req Request) (any, error) { return struct{}{}, g.Report(req) })
	post(mux, "/v1/pause", func(p Pause) (any, error) { return stored(g.Pause(p)) })
	post(mux, "/v1/resume", func(p Pause) (any, error) { return stored(g.Resume(p.Agent)) })
	mux.HandleFunc("GET /v1/paused", func(w http.ResponseWriter, _ *http.Request) { reply(w, g.Pauses(), nil) })
	return mux
}

func post[T any](mux *http.ServeMux, path string, answer func(T) (any, error)) {
	mux.HandleFunc("POST "+path, func(w http.ResponseWriter, r *http.Request) {
		var request T
		var body any
		err := decode(http.MaxBytesReader(w, r.Body, MaxRequestBytes), &request)
		if err == nil {
			body, err = answer(request)
		}
		reply(w, body, err)
	})
}

var errTooLarge = fmt.Errorf("the request is over %d MiB; pass large documents by reference", MaxRequestBytes>>20)

func decode(body io.Reader, request any) error {
	// Some editors and shells start a file with a byte order mark.
	decoder := json.NewDecoder(transform.NewReader(body, unicode.BOMOverride(transform.Nop)))
	decoder.DisallowUnknownFields() // A misspelt "arguments" must not pass for a write of nothing.
	err := decoder.Decode(request)
	if err == nil {
		if _, err = decoder.Token(); errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			err = errors.New("more follows it")
		}
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return errTooLarge
	}
	switch wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); {
	case ok && wrong.Field == "":
		return Invalid(fmt.Sprintf("the request must be one JSON object, and is a JSON %.40s", wrong.Value))
	case ok:
		wanted := "a string"
		if wrong.Type.Kind() == reflect.Uint32 {
			wanted = "a count in digits"
		}
		return Invalid(fmt.Sprintf("%s cannot be the JSON %.40s that it is; give %s", wrong.Field, wrong.Value, wanted))
	case errors.Is(err, io.EOF):
		return Invalid("the request must be one JSON object, and is empty")
	}
	return Invalid(fmt.Sprintf("the request must be one JSON object: %.200s", strings.TrimPrefix(err.Error(), "json: ")))
}

func reply(w http.ResponseWriter, body any, err error) {
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		status := http.StatusInternalServerError
		if _, invalid := errors.AsType[Invalid](err); invalid {
			status = http.StatusBadRequest
		} else if errors.Is(err, errTooLarge) {
			status = http.StatusRequestEntityTooLarge
		}
		w.WriteHeader(status)
		body = map[string]string{"error": err.Error()}
	}
	_ = json.NewEncoder(w).Encode(body) // The client has gone.
}
