package ledger

import (
	"slices"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// The evidence that a read returned a write.
const (
	// BasisHandoff is a store handoff that the history processor recorded.
	BasisHandoff = "handoff"
	// BasisValue is the newest earlier write of the same value to the same entity. The ledger
	// remembers for longer than the history processor does, and across its restarts.
	BasisValue = "same_value"
)

// maxCandidates bounds the search among the chains that read or wrote one value of one entity.
const maxCandidates = 1000

// Link is a write to shared memory and a read that returned it.
type Link struct {
	Write Event  `json:"write"`
	Read  Event  `json:"read"`
	Basis string `json:"basis"`
}

// site is an access and the turn that made it.
type site struct {
	turn   record.Turn
	access record.Access
}

func (s site) event() Event { return accessEvent(s.turn, s.access) }

func sitesOf(turns []record.Turn, ops ...record.Operation) []site {
	var sites []site
	for _, turn := range turns {
		for _, a := range turn.Accesses {
			if slices.Contains(ops, a.Operation) {
				sites = append(sites, site{turn, a})
			}
		}
	}
	return sites
}

// source is a write that a read returned.
type source struct {
	site
	basis string
}

// explorer follows reads and writes from chain to chain, loading each chain once.
type explorer struct {
	txn     txn
	byTrace map[string]*Chain
}

func newExplorer(t txn) *explorer { return &explorer{txn: t, byTrace: map[string]*Chain{}} }

// chain returns the chain that ran in a trace, which is empty if the ledger holds none.
func (x *explorer) chain(trace string) (*Chain, error) {
	if c, ok := x.byTrace[trace]; ok {
		return c, nil
	}
	chains, err := x.txn.chains(trace)
	x.byTrace[trace] = &Chain{}
	x.remember(chains)
	return x.byTrace[trace], err
}

func (x *explorer) remember(chains []Chain) {
	for i, c := range chains {
		for _, id := range c.TraceIDs {
			x.byTrace[id] = &chains[i]
		}
	}
}

// sources returns the writes that a read returned.
func (x *explorer) sources(read site) ([]source, error) {
	reader, err := x.chain(read.turn.TraceID)
	if err != nil {
		return nil, err
	}
	sources, err := x.recordedSources(reader, read)
	if err != nil {
		return nil, err
	}
	for _, v := range read.access.Values {
		if v.Hash == "" || slices.ContainsFunc(sources, func(s source) bool { return s.event().holds(v.Hash) }) {
			continue
		}
		write, found, err := x.lastWrite(reader.Tenant, read.access, v)
		if err != nil {
			return nil, err
		}
		if found {
			sources = append(sources, source{write, BasisValue})
		}
	}
	return sources, nil
}

func (x *explorer) recordedSources(reader *Chain, read site) ([]source, error) {
	var sources []source
	for _, h := range reader.Handoffs {
		if h.WriteID == "" || refOfSide(h.Receiver) != refOf(read.turn) {
			continue
		}
		writer, err := x.chain(h.Sender.TraceID)
		if err != nil {
			return nil, err
		}
		for _, write := range sitesOf(writer.Turns, record.Write) {
			if write.access.ID == h.WriteID && readOf(write, read.turn).ID == read.access.ID {
				sources = append(sources, source{write, BasisHandoff})
			}
		}
	}
	return sources, nil
}

// readOf picks the read that a store handoff stands for, since the handoff names only the reader's turn.
func readOf(write site, reader record.Turn) record.Access {
	var best record.Access
	bestScore := -1
	for _, read := range sitesOf([]record.Turn{reader}, record.Read) {
		score := 0
		if slices.ContainsFunc(write.access.Values, func(v record.Value) bool { return v.Hash != "" && read.event().holds(v.Hash) }) {
			score += 2
		}
		if read.access.Entity.Hash == write.access.Entity.Hash {
			score += 4
		}
		if !read.access.Time.Before(write.access.Time) {
			score++
		}
		if score > bestScore {
			best, bestScore = read.access, score
		}
	}
	return best
}

// lastWrite finds a tenant's newest write of a value to the entity that was read, before the read.
func (x *explorer) lastWrite(tenant string, read record.Access, v record.Value) (last site, found bool, err error) {
	// Chains are ordered by their start, and one that began earlier may have written later.
	const overlapping = 8
	looked := 0
	for s, err := range x.txn.newest(accessKey(record.Write, read.Entity, v), read.Time.UnixMilli()) {
		if err != nil {
			return last, false, err
		}
		for _, write := range sitesOf(turnsOf(s), record.Write) {
			a := write.access
			same := s.Tenant == tenant && a.Entity.Hash == read.Entity.Hash && write.event().holds(v.Hash)
			if same && !a.Time.After(read.Time) && (!found || a.Time.After(last.access.Time)) {
				last, found = write, true
			}
		}
		if looked++; (found && looked >= overlapping) || looked == maxCandidates {
			break
		}
	}
	return last, found, nil
}

// readerTraces returns the oldest traces that may have read a write, and whether there are more.
func (x *explorer) readerTraces(write site, limit int) (traces []string, more bool, err error) {
	writer, err := x.chain(write.turn.TraceID)
	if err != nil {
		return nil, false, err
	}
	// A reader's chain may have begun before the write.
	const longestChain = 24 * time.Hour
	from := writer.Start.Add(-longestChain).UnixMilli()
	for _, k := range append(accessKeys(record.Read, write.access), readersKey(write.access.ID)) {
		looked := 0
		for s, err := range x.txn.oldest(k, from) {
			if err != nil {
				return nil, false, err
			}
			known := slices.Contains(traces, s.TraceID)
			if looked++; looked > maxCandidates || (!known && len(traces) == limit) {
				more = true
				break
			}
			if !known && (s.Summary == nil || !s.Summary.End.Before(write.access.Time)) {
				traces = append(traces, s.TraceID)
			}
		}
	}
	return traces, more, nil
}

func turnsOf(s stored) []record.Turn {
	if s.Summary == nil {
		return nil
	}
	return s.Summary.Turns
}

// findingsOn returns the findings about a write.
func (x *explorer) findingsOn(write site) ([]record.Finding, error) {
	c, err := x.chain(write.turn.TraceID)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(slices.Clone(c.Findings), func(f record.Finding) bool { return f.SpanID != write.access.SpanID }), nil
}
