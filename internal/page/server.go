package page

import (
	"context"
	"errors"
	"net/http"

	"github.com/batondiff/batondiff/internal/ledger"
)

// tab is a view that the frame links to.
type tab struct{ Name, Path string }

// route is one view of the ledger: load gives the data of the template.
type route struct {
	pattern string
	title   string
	// tab is the path of a view that the frame links to.
	tab  string
	load func(*http.Request, *ledger.Ledger) (view, error)
}

// view is a template in assets and its data.
type view struct {
	template string
	data     any
}

var views = []route{
	{pattern: "/{$}", title: "Findings", tab: "/", load: loadOverview},
	{pattern: "/chains", title: "Chains", tab: "/chains", load: loadChains},
	{pattern: "/agents", title: "Agents", tab: "/agents", load: loadAgents},
	{pattern: "/patterns", title: "Patterns", tab: "/patterns", load: loadPatterns},
	{pattern: "/chains/{id}", title: "Chain", load: loadChain},
	{pattern: "/findings/{fingerprint}", title: "Finding", load: loadGroup},
	{pattern: "/search", title: "Search", load: loadSearch},
}

// NewHandler serves the ledger that open returns, read-only. Without a token it answers only as localhost.
func NewHandler(open func(context.Context) (*ledger.Ledger, error), token string) http.Handler {
	var tabs []tab
	for _, v := range views {
		if v.tab != "" {
			tabs = append(tabs, tab{v.title, v.tab})
		}
	}
	mux := http.NewServeMux()
	for _, v := range views {
		mux.HandleFunc("GET "+v.pattern, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			var shown view
			l, err := open(r.Context())
			if err == nil {
				shown, err = v.load(r, l)
			}
			if err != nil {
				w.WriteHeader(statusOf(err))
				shown = view{"problem", err.Error()}
			}
			frame := document{Title: v.title, Tabs: tabs, Path: r.URL.Path, Query: r.FormValue("q")}
			if err := frame.write(w, shown.template, shown.data); err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
			}
		})
	}
	return guard(token, mux)
}

func statusOf(err error) int {
	switch {
	case errors.Is(err, ledger.ErrNotFound):
		return http.StatusNotFound
	case errors.Is(err, ledger.ErrEmptyValue):
		return http.StatusBadRequest
	}
	return http.StatusServiceUnavailable
}
