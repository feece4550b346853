package page

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/batondiff/batondiff/internal/endpoint"
	"github.com/batondiff/batondiff/internal/incident"
)

const traceID = "{trace_id}"

// Backends are the user's tools that the page links to. Each may be empty.
type Backends struct {
	// TraceURL is the address of a trace, with {trace_id} in place of its id.
	TraceURL string `mapstructure:"trace_url"`
	// GrafanaURL is that of a Grafana which has batondiff's dashboards.
	GrafanaURL string `mapstructure:"grafana_url"`
}

// Validate reports every mistake.
func (b Backends) Validate() (err error) {
	for _, option := range [][2]string{{"trace_url", b.TraceURL}, {"grafana_url", b.GrafanaURL}} {
		if option[1] != "" && !endpoint.IsAddress(option[1]) {
			err = errors.Join(err, fmt.Errorf("%s must begin with http:// or https://", option[0]))
		}
	}
	if b.TraceURL != "" && !strings.Contains(b.TraceURL, traceID) {
		err = errors.Join(err, errors.New("trace_url must hold {trace_id}, as in http://localhost:16686/trace/{trace_id}"))
	}
	return err
}

// links knows where things are. An empty address means that there is nothing to link to.
type links struct {
	Backends
	incidents *incident.Tracker
	// live is true if incidents can be changed.
	live bool
	// sheets is set for a file. It has the anchors of the traces and incidents that the file shows.
	sheets map[string]string
}

func (l links) served() bool { return l.sheets == nil }

func (l links) chain(trace string) string { return l.own("/chains/", trace) }

func (l links) incident(id string) string { return l.own("/incidents/", id) }

func (l links) own(path, id string) string {
	if !l.served() || id == "" {
		return l.sheets[id]
	}
	return path + url.PathEscape(id)
}

// trace leads to the user's backend.
func (l links) trace(id string) string {
	return strings.ReplaceAll(l.TraceURL, traceID, url.QueryEscape(id))
}

func (l links) dashboard(name string, query ...string) string {
	if l.GrafanaURL == "" {
		return ""
	}
	return address(strings.TrimRight(l.GrafanaURL, "/")+"/d/batondiff-"+name, query...)
}

// address takes names and values in turn, and leaves out the empty.
func address(path string, query ...string) string {
	values := url.Values{}
	for i := 0; i+1 < len(query); i += 2 {
		if query[i+1] != "" {
			values.Set(query[i], query[i+1])
		}
	}
	return strings.TrimSuffix(path+"?"+values.Encode(), "?")
}

// choice is one of a row of links, or of a menu's options.
type choice struct {
	Label, Value, Href string
	Chosen             bool
}
