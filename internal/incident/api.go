package incident

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"

	"github.com/batondiff/batondiff/internal/record"
)

const maxRequestBytes = 16 << 10

var errReadOnly = errors.New("this page only reads a ledger; ask the page of the running collector")

// Listing is the answer to GET /api/incidents.
type Listing struct {
	Incidents []Incident `json:"incidents"`
	Total     int        `json:"total"`
	// Seen tells "nothing is wrong" from "nothing was seen".
	Seen Totals `json:"seen"`
}

// Listing is List with the totals.
func (t *Tracker) Listing(f Filter) Listing {
	page, total := t.List(f)
	return Listing{page, total, t.Totals()}
}

// Act is the body of a request that changes an incident.
type Act struct {
	Reason string `json:"reason,omitempty"`
	// Until is anything that ParseUntil reads.
	Until string `json:"until,omitempty"`
	Note  string `json:"note,omitempty"`
}

// Problem is the body of a refusal.
type Problem struct {
	Error string `json:"error"`
}

// API serves incidents as JSON under /api/. Whoever mounts it checks who is asking.
func API(t *Tracker, readOnly bool) http.Handler {
	mux := http.NewServeMux()
	handle := func(pattern string, answer func(*http.Request) (any, error)) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			body, err := answer(r)
			w.Header().Set("Content-Type", "application/json")
			if err != nil {
				w.WriteHeader(statusOf(err))
				body = Problem{err.Error()}
			}
			_ = json.NewEncoder(w).Encode(body) // The client has gone.
		})
	}
	act := func(name string, do func(id string, a Act) (Incident, error)) {
		handle("POST /api/incidents/{id}/"+name, func(r *http.Request) (any, error) {
			if readOnly {
				return nil, errReadOnly
			}
			var a Act
			decoder := json.NewDecoder(io.LimitReader(r.Body, maxRequestBytes))
			decoder.DisallowUnknownFields() // A misspelt "until" must not mute for good.
			if err := decoder.Decode(&a); err != nil && !errors.Is(err, io.EOF) {
				return nil, refusal("the request cannot be read: " + err.Error())
			}
			return do(r.PathValue("id"), a)
		})
	}
	handle("GET /api/incidents", func(r *http.Request) (any, error) {
		filter, err := filterOf(r)
		return t.Listing(filter), err
	})
	handle("GET /api/incidents/{id}", func(r *http.Request) (any, error) { return t.Get(r.PathValue("id")) })
	act("mute", func(id string, a Act) (Incident, error) {
		until, err := ParseUntil(a.Until, t.clock.Now())
		if err != nil {
			return Incident{}, err
		}
		return t.Mute(id, a.Reason, until)
	})
	act("unmute", func(id string, _ Act) (Incident, error) { return t.Unmute(id) })
	act("resolve", func(id string, a Act) (Incident, error) { return t.Resolve(id, a.Note) })
	return mux
}

func filterOf(r *http.Request) (f Filter, err error) {
	query := r.URL.Query()
	f = Filter{
		Service: query.Get("service"), Environment: query.Get("environment"), Agent: query.Get("agent"),
		Kind: record.Kind(query.Get("kind")), State: State(query.Get("state")),
	}
	for name, number := range map[string]*int{"offset": &f.Offset, "limit": &f.Limit} {
		if text := query.Get(name); text != "" {
			if *number, err = strconv.Atoi(text); err != nil {
				return f, refusal(name + " must be a number")
			}
		}
	}
	return f, f.Validate()
}

func statusOf(err error) int {
	switch {
	case errors.Is(err, ErrNotFound):
		return http.StatusNotFound
	case errors.Is(err, ErrInvalid), errors.Is(err, ErrAmbiguous):
		return http.StatusBadRequest
	case errors.Is(err, errReadOnly):
		return http.StatusConflict
	}
	return http.StatusInternalServerError
}
