package incident

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// What the methods of a Tracker refuse.
var (
	ErrNotFound  = errors.New("there is no such incident")
	ErrAmbiguous = errors.New("several incidents fit")
	ErrInvalid   = errors.New("that cannot be done")
)

// shortestPrefix is how many digits of an id must be given.
const shortestPrefix = 4

// Filter selects incidents. A part that is left empty selects all.
type Filter struct {
	Service, Environment, Agent string
	Kind                        record.Kind
	State                       State
	// Since and Until select those that were seen between them.
	Since, Until  time.Time
	Offset, Limit int
}

// Validate refuses a kind or a state that no incident has, which would look like good news.
func (f Filter) Validate() error {
	switch {
	case f.Kind != "" && !slices.Contains(record.Kinds, record.Kind(strings.ToLower(string(f.Kind)))):
		return refusal(fmt.Sprintf("%.40q is no kind; choose from %v", f.Kind, record.Kinds))
	case f.State != "" && !slices.Contains(States, State(strings.ToLower(string(f.State)))):
		return refusal(fmt.Sprintf("%.40q is no state; choose from %v", f.State, States))
	}
	return nil
}

func (f Filter) selects(in *tracked) bool {
	fits := func(wanted, has string) bool { return wanted == "" || strings.EqualFold(wanted, has) }
	return fits(f.Service, in.Service) && fits(f.Environment, in.Environment) && fits(f.Agent, in.Agent) &&
		fits(string(f.Kind), string(in.Kind)) && fits(string(f.State), string(in.state())) &&
		!in.LastSeen.Before(f.Since) && (f.Until.IsZero() || !in.FirstSeen.After(f.Until))
}

// List returns one page of the selected incidents, and how many there are. Open ones come first, the
// new and growing before the rest, and then the last seen.
func (t *Tracker) List(f Filter) (page []Incident, total int) {
	defer t.lock()()
	page = []Incident{}
	ranks := map[string]int{}
	for _, in := range t.incidents {
		if !f.selects(in) {
			continue
		}
		v := in.view()
		if !v.Growing(t.latest) {
			ranks[v.ID] = 1 + slices.Index(States, v.State)
		}
		page = append(page, v)
	}
	slices.SortFunc(page, func(a, b Incident) int {
		return cmp.Or(ranks[a.ID]-ranks[b.ID], b.LastSeen.Compare(a.LastSeen), cmp.Compare(a.ID, b.ID))
	})
	total = len(page)
	if page = page[min(max(f.Offset, 0), total):]; f.Limit > 0 {
		page = page[:min(f.Limit, len(page))]
	}
	return page, total
}

// All is List without a filter.
func (t *Tracker) All() []Incident {
	all, _ := t.List(Filter{})
	return all
}

// Get takes an id, the start of one, or the fingerprint of a member.
func (t *Tracker) Get(id string) (Incident, error) {
	defer t.lock()()
	in, err := t.find(id)
	if err != nil {
		return Incident{}, err
	}
	return in.view(), nil
}

func (t *Tracker) find(id string) (*tracked, error) {
	id = strings.ToLower(strings.TrimSpace(id))
	var fitting []string
	for _, in := range t.incidents {
		if len(id) >= shortestPrefix && strings.HasPrefix(in.ID, id) || slices.Contains(in.Fingerprints, id) {
			fitting = append(fitting, in.ID)
		}
	}
	switch len(fitting) {
	case 0:
		return nil, fmt.Errorf("%w: %.40q", ErrNotFound, id)
	case 1:
		return t.incidents[fitting[0]], nil
	}
	slices.Sort(fitting)
	return nil, fmt.Errorf("%w: %s", ErrAmbiguous, strings.Join(fitting, ", "))
}

// IncidentOf returns the incident that holds a finding. A consequence is found only while it is recent.
func (t *Tracker) IncidentOf(tenant string, f record.Finding) (Incident, bool) {
	defer t.lock()()
	p, known := t.places.Peek(f.ID)
	if !known && f.Severity != record.Info {
		p.incident = t.idOf(tenant, f)
	}
	in := t.incidents[p.incident]
	if in == nil {
		return Incident{}, false
	}
	return in.view(), true
}

// Latest is the newest time in the traces, which is the present of a replay.
func (t *Tracker) Latest() time.Time {
	defer t.lock()()
	return t.latest
}

// Facets are the values that a Filter can select.
type Facets struct {
	Services, Environments, Agents []string
	Kinds                          []record.Kind
	States                         map[State]int
}

// Facets returns them sorted.
func (t *Tracker) Facets() Facets {
	defer t.lock()()
	f := Facets{States: map[State]int{}}
	for _, in := range t.incidents {
		f.Services, f.Environments = append(f.Services, in.Service), append(f.Environments, in.Environment)
		f.Agents, f.Kinds = append(f.Agents, in.Agent), append(f.Kinds, in.Kind)
		f.States[in.state()]++
	}
	f.Services, f.Environments, f.Agents, f.Kinds = distinct(f.Services), distinct(f.Environments), distinct(f.Agents), distinct(f.Kinds)
	return f
}

func distinct[T ~string](names []T) []T {
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name T) bool { return name == "" })
}

// Totals counts the chains since the start. Unchecked ones were not checked in full.
type Totals struct {
	Chains    int `json:"chains"`
	Flagged   int `json:"flagged"`
	Unchecked int `json:"unchecked"`
}

// Totals returns the present figures.
func (t *Tracker) Totals() Totals {
	defer t.lock()()
	return t.totals
}

// Chain returns a run that an incident shows as a sample, by its id or that of one of its traces.
func (t *Tracker) Chain(id string) (record.Chain, bool) {
	defer t.lock()()
	for _, r := range t.runs.kept {
		if r.ID == id || slices.Contains(r.TraceIDs, id) {
			return r.chain(), true
		}
	}
	return record.Chain{}, false
}

// Chains returns the flagged samples, newest first.
func (t *Tracker) Chains() (chains []record.Chain) {
	defer t.lock()()
	for _, r := range t.runs.kept {
		if r.flagged() {
			chains = append(chains, r.chain())
		}
	}
	slices.SortFunc(chains, func(a, b record.Chain) int { return cmp.Or(b.Start.Compare(a.Start), cmp.Compare(a.ID, b.ID)) })
	return chains
}
