package page

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/report/patterns"
)

// Options say what the page shows, and to whom.
type Options struct {
	// Incidents are those of the running collector. Without them the page derives its own from the ledger, and changes nothing.
	Incidents *incident.Tracker
	// Ledger opens the ledger. Without one, the page has only the chains that Incidents holds.
	Ledger func(context.Context) (*ledger.Ledger, error)
	// Token is asked of every request. Without one the page answers only as localhost.
	Token    string
	Backends Backends
	// Clock is the real one if nil.
	Clock clockwork.Clock
}

// Handler serves the page, and the incidents' JSON under /api/.
type Handler struct {
	http.Handler
	incidents *incident.Tracker
	ledger    func(context.Context) (*ledger.Ledger, error)
	archive   archive
	links     links
	clock     clockwork.Clock

	// replaying is true if the incidents come from the ledger, of which replayed records have been read.
	replaying bool
	replayed  atomic.Int64
	replay    job[struct{}]
	patterns  job[patterns.Report]

	jobs     sync.WaitGroup
	lifetime context.Context
	stop     context.CancelFunc
}

// tab is a view that the frame links to.
type tab struct{ Name, Path string }

var (
	incidentsTab = tab{"Incidents", "/"}
	flowTab      = tab{"Flow", "/flow"}
	chainsTab    = tab{"Chains", "/chains"}
	agentsTab    = tab{"Agents", "/agents"}
	patternsTab  = tab{"Patterns", "/patterns"}

	tabs = []tab{incidentsTab, flowTab, chainsTab, agentsTab, patternsTab}
)

// view is a template in assets and its data, or an address that answers instead.
type view struct {
	template string
	data     any
	// title defaults to the tab's name.
	title    string
	redirect string
	// reload is the seconds after which the browser asks again, if what it waits for has not come.
	reload int
}

// NewHandler needs Incidents, a Ledger or both. Close releases it.
func NewHandler(opts Options) *Handler {
	h := &Handler{incidents: opts.Incidents, ledger: opts.Ledger, clock: opts.Clock, replaying: opts.Incidents == nil}
	if h.clock == nil {
		h.clock = clockwork.NewRealClock()
	}
	if h.replaying {
		h.incidents = incident.New(h.clock)
	}
	h.archive = inMemory{h.incidents}
	if h.ledger != nil {
		h.archive = inLedger{h.ledger, inMemory{h.incidents}}
	}
	h.links = links{Backends: opts.Backends, incidents: h.incidents, live: !h.replaying}
	h.lifetime, h.stop = context.WithCancel(context.Background())

	mux := http.NewServeMux()
	for _, route := range []struct {
		pattern string
		tab     tab
		load    func(*http.Request) (view, error)
	}{
		{"GET /{$}", incidentsTab, h.loadHome},
		{"GET /incidents/{id}", incidentsTab, h.loadIncident},
		{"POST /incidents/{id}/{act}", incidentsTab, h.act},
		{"GET /findings/{fingerprint}", incidentsTab, h.loadGroup},
		{"GET /flow", flowTab, h.loadFlow},
		{"GET /chains", chainsTab, h.loadChains},
		{"GET /chains/{id}", chainsTab, h.loadChain},
		{"GET /agents", agentsTab, h.loadAgents},
		{"GET /patterns", patternsTab, h.loadPatterns},
		{"GET /search", tab{Name: "Search"}, h.loadSearch},
	} {
		mux.HandleFunc(route.pattern, func(w http.ResponseWriter, r *http.Request) { h.show(w, r, route.tab, route.load) })
	}
	mux.Handle("/api/", h.whenReplayed(incident.API(h.incidents, h.replaying)))
	h.Handler = protect(opts.Token, mux)
	return h
}

// Close ends the work that requests have left running.
func (h *Handler) Close() {
	h.stop()
	h.jobs.Wait()
}

func (h *Handler) show(w http.ResponseWriter, r *http.Request, in tab, load func(*http.Request) (view, error)) {
	var shown view
	frame := document{Tabs: tabs, Path: in.Path, Query: r.URL.Query().Get("q")}
	var err error
	if frame.Reading, err = h.catchUp(r.Context()); err == nil {
		shown, err = load(r)
	}
	if err == nil && shown.redirect != "" {
		http.Redirect(w, r, shown.redirect, http.StatusSeeOther)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if err != nil {
		w.WriteHeader(statusOf(err))
		shown = view{template: "problem", data: problem{Message: err.Error(), Act: r.Method == http.MethodPost}}
	}
	frame.Title, frame.Reload = cmp.Or(shown.title, in.Name), shown.reload
	if frame.Reading != "" && (in == incidentsTab || in == flowTab) {
		frame.Reload = 2
	}
	if err := frame.write(w, shown.template, shown.data); err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}

type problem struct {
	Message string
	// Act is true if something was to be changed.
	Act bool
}

// badRequest is a mistake in an address or a form.
type badRequest struct{ error }

func statusOf(err error) int {
	switch {
	case errors.Is(err, ledger.ErrNotFound), errors.Is(err, incident.ErrNotFound), errors.Is(err, errNotHeld):
		return http.StatusNotFound
	case errors.As(err, new(badRequest)), errors.Is(err, ledger.ErrEmptyValue), errors.Is(err, incident.ErrInvalid), errors.Is(err, incident.ErrAmbiguous):
		return http.StatusBadRequest
	case errors.Is(err, errReadOnly):
		return http.StatusConflict
	}
	return http.StatusServiceUnavailable
}
