package reportexporter

import (
	"slices"
	"strings"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

// These bound the memory spent on printing each finding once and under its chain.
const (
	rememberedChains  = 2048
	rememberedRecords = 32 << 10
)

// printer turns records, which come in pieces and more than once, into text that says each thing once.
type printer struct {
	opts   report.TextOptions
	chains *simplelru.LRU[string, *chainState]
	// records counts those that the chains have seen.
	records  int
	coverage report.Coverage
	totals   string

	incidents *incident.Tracker
	feed      *incident.Feed
	// shown has the incidents of which a chain has been printed since the start.
	shown *simplelru.LRU[string, bool]
}

// chainState is the little that a later finding needs of its chain.
type chainState struct {
	record.Chain
	seen map[string]bool
	// shown is set once the chain has been printed for an incident, so that its later findings are too.
	shown bool
}

func newReport(opts report.TextOptions, incidents *incident.Tracker, name string) *printer {
	r := &printer{opts: opts, incidents: incidents, feed: incidents.Feed(name)}
	r.shown, _ = simplelru.NewLRU[string, bool](2*incident.MaxIncidents, nil)
	r.chains, _ = simplelru.NewLRU(rememberedChains, func(_ string, c *chainState) { r.records -= len(c.seen) })
	return r
}

// add returns the text of what is new in a batch, and of the incidents' new events.
func (r *printer) add(records []record.Record) string {
	members := r.incidents.Add(records)
	r.feed.Follow(members)
	notices := r.feed.Untold()
	firsts, stillOpen := r.firsts(members, notices)
	var order []string
	byChain := map[string][]record.Record{}
	for _, rec := range records {
		if byChain[rec.ChainID] == nil {
			order = append(order, rec.ChainID)
		}
		byChain[rec.ChainID] = append(byChain[rec.ChainID], rec)
	}
	var text strings.Builder
	for _, id := range order {
		if news, show := r.addChain(byChain[id], firsts[id]); show {
			text.WriteString(report.ChainText(news, r.opts) + "\n")
		}
	}
	for r.records > rememberedRecords && r.chains.Len() > 1 {
		r.chains.RemoveOldest()
	}
	for _, n := range notices {
		text.WriteString(report.EventText(n.Incident, n.Event, r.opts) + "\n")
		r.feed.Told(n)
	}
	return text.String() + stillOpen
}

// firsts picks the chains to print: each that opens an incident, and the first of one that was open at the start.
func (r *printer) firsts(members []incident.Member, notices []incident.Notice) (chains map[string]bool, stillOpen string) {
	chains = map[string]bool{}
	for _, m := range members {
		if m.Folded || m.State == incident.Muted {
			continue
		}
		first := m.Opens || !r.shown.Contains(m.Incident)
		if first || r.opts.EveryRun {
			chains[m.Record.ChainID] = true
		}
		r.shown.Add(m.Incident, true)
		if !first || m.Opens || slices.ContainsFunc(notices, func(n incident.Notice) bool { return n.Incident.ID == m.Incident }) {
			continue
		}
		if in, err := r.incidents.Get(m.Incident); err == nil && in.State == incident.Open {
			stillOpen += report.StateText(in, r.opts) + "\n"
		}
	}
	return chains, stillOpen
}

// addChain returns a chain with only its new handoffs and findings, and whether that is worth printing.
func (r *printer) addChain(records []record.Record, first bool) (news record.Chain, show bool) {
	c, ok := r.chains.Get(records[0].ChainID)
	if !ok {
		c = &chainState{seen: map[string]bool{}}
		c.TraceIDs = []string{records[0].TraceID}
		r.chains.Add(records[0].ChainID, c)
	}
	c.shown = c.shown || first
	for _, rec := range records {
		if c.seen[rec.ID()] {
			continue
		}
		c.seen[rec.ID()] = true
		r.records++
		switch {
		case rec.Handoff != nil:
			r.coverage.AddHandoff(*rec.Handoff)
			news.Handoffs = append(news.Handoffs, *rec.Handoff)
			show = show || r.opts.Diff
		case rec.Finding != nil:
			news.Findings = append(news.Findings, *rec.Finding)
			show = show || r.opts.Info || c.shown && rec.Finding.Flagged()
		case rec.Summary != nil:
			// The first chain is printed whatever it holds, so that a new user sees that spans arrive.
			show = show || r.coverage.Chains == 0 && !c.Flagged || r.opts.Info
			r.coverage.Chains += rec.Summary.Increase.Chains
			if rec.Summary.Unchecked != "" && c.Unchecked == "" {
				r.coverage.UncheckedChains++
			}
			if len(c.Gaps) == 0 {
				r.coverage.AddGaps(*rec.Summary)
			}
			c.Gaps = rec.Summary.Gaps
			c.Agents, c.TraceIDs, c.Start, c.Unchecked = rec.Summary.Agents, rec.Summary.TraceIDs, rec.Summary.Start, rec.Summary.Unchecked
		}
	}
	news.Settle()
	wasFlagged, earlierBlind := c.Flagged, slices.Clone(c.Handoffs)
	c.remember(news)
	news.Handoffs = append(earlierBlind, news.Handoffs...)
	if c.Flagged && !wasFlagged {
		r.coverage.Flagged++
	}
	news.Summary = c.Summary
	if !slices.ContainsFunc(news.Findings, record.Finding.Flagged) {
		news.RootCause = nil
	}
	return news, show
}

// remember keeps what a later piece needs: the agents, the unchecked handoffs, and the flagged findings.
func (c *chainState) remember(news record.Chain) {
	meet := func(agent string) {
		if agent != "" && !slices.Contains(c.Agents, agent) {
			c.Agents = append(c.Agents, agent)
		}
	}
	for _, h := range news.Handoffs {
		if h.WriteID == "" { // The writer of a store handoff ran in another chain.
			meet(h.From)
		}
		meet(h.To)
		if !h.Checked {
			c.Handoffs = append(c.Handoffs, h)
		}
	}
	for _, f := range news.Findings {
		if len(c.Agents) == 0 {
			meet(f.Agent)
		}
		if f.Flagged() {
			c.Findings = append(c.Findings, f)
		}
	}
	c.Settle()
}

// changedTotals returns the totals since the start, or "" if they are as last time.
func (r *printer) changedTotals() string {
	totals := r.coverage.String()
	if open := r.incidents.Facets().States[incident.Open]; open > 0 {
		totals += report.Count(open, "incident") + " open: see `batondiff incidents`\n"
	}
	if r.coverage.Chains == 0 && r.coverage.Handoffs == 0 || totals == r.totals {
		return ""
	}
	r.totals = totals
	return totals + "\n"
}
