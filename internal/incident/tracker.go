package incident

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/jonboulle/clockwork"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// MaxIncidents bounds the faults that are told apart. Further ones share one incident for each kind.
	MaxIncidents = 1000
	// abandonedAfter is how long an open incident must have been unseen to give way to a new one.
	abandonedAfter     = 30 * 24 * time.Hour
	rememberedFindings = 20_000
	rememberedAgents   = 1000
	upkeepEvery        = time.Minute
)

// Tracker holds incidents. It is safe for concurrent use, and what it returns is the caller's.
type Tracker struct {
	clock  clockwork.Clock
	resent *record.ResendFilter

	mu        sync.Mutex
	incidents map[string]*tracked
	byActor   map[actor][]*tracked
	runs      *runs
	// places says where recent findings went, by their ids.
	places *simplelru.LRU[string, place]
	// prompts has each agent's latest change, for an incident that it is yet to cause.
	prompts *simplelru.LRU[actor, PromptChange]
	totals  Totals
	latest  time.Time
	// upkeepAt is when a mute ends or samples are pruned next.
	upkeepAt time.Time

	// changed has the ids of the incidents that must be stored again or deleted.
	changed        map[string]bool
	promptsChanged bool
	flow           *Flow
	// flowChanged and recounted, the incidents that have only counted clean runs, are not stored before storeCountsAt.
	flowChanged   bool
	recounted     map[string]bool
	storeCountsAt time.Time
	// save is nil unless the tracker is stored.
	save func() error
}

// place is where a finding went.
type place struct {
	incident      string
	opens, folded bool
	// events is how many the incident had had with this finding.
	events int
}

// Member is a warning or an error, and the incident that it belongs to.
type Member struct {
	Record   record.Record
	Incident string
	// State is the incident's, now.
	State State
	// Opens marks the finding that opened the incident or brought it back, and Folded one that only followed from the fault.
	Opens, Folded bool
	events        int
}

// New returns a Tracker that has seen nothing. The clock dates people's acts and ends their mutes.
func New(clock clockwork.Clock) *Tracker {
	t := &Tracker{
		clock: clock, resent: record.NewResendFilter(), runs: newRuns(), flow: NewFlow(),
		incidents: map[string]*tracked{}, byActor: map[actor][]*tracked{}, changed: map[string]bool{}, recounted: map[string]bool{},
	}
	// They fail only for a size below one.
	t.places, _ = simplelru.NewLRU[string, place](rememberedFindings, nil)
	t.prompts, _ = simplelru.NewLRU[actor, PromptChange](rememberedAgents, nil)
	return t
}

// Of returns the incidents of saved chains.
func Of(chains []record.Chain) *Tracker {
	t := New(clockwork.NewRealClock())
	t.AddChains(slices.SortedStableFunc(slices.Values(chains), func(a, b record.Chain) int { return a.End.Compare(b.End) })...)
	return t
}

// Shared returns the tracker of a collector's incidents extension, or nil if it has none.
func Shared[ID comparable, Extension any](extensions map[ID]Extension) *Tracker {
	for _, extension := range extensions {
		if keeper, ok := any(extension).(interface{ Incidents() *Tracker }); ok {
			return keeper.Incidents()
		}
	}
	return nil
}

// SharedOrNew is Shared for a component that can do with incidents of its own, which end with the process.
func SharedOrNew[ID comparable, Extension any](extensions map[ID]Extension, clock clockwork.Clock) *Tracker {
	if t := Shared(extensions); t != nil {
		return t
	}
	return New(clock)
}

// AddChains takes whole chains, in the order in which they ended.
func (t *Tracker) AddChains(chains ...record.Chain) {
	for _, c := range chains {
		t.Add(c.Records())
	}
}

// Add takes records and says where their warnings and errors belong. Any number of components may
// give it the same records: each counts once, and all of them get the same answer.
func (t *Tracker) Add(records []record.Record) (members []Member) {
	defer t.lock()()
	var order []string
	byChain := map[string][]record.Record{}
	for _, r := range t.resent.Fresh(slices.Clone(records)) {
		if byChain[r.ChainID] == nil {
			order = append(order, r.ChainID)
		}
		byChain[r.ChainID] = append(byChain[r.ChainID], r)
	}
	slices.SortStableFunc(order, func(a, b string) int { return endOf(byChain[a]).Compare(endOf(byChain[b])) })
	for _, id := range order {
		t.addChain(byChain[id])
	}
	for _, r := range records {
		if r.Finding == nil {
			continue
		}
		if p, ok := t.places.Peek(r.Finding.ID); ok && t.incidents[p.incident] != nil {
			members = append(members, Member{Record: r, Incident: p.incident, State: t.incidents[p.incident].state(), Opens: p.opens, Folded: p.folded, events: p.events})
		}
	}
	return members
}

// endOf is the latest time in some records of a chain.
func endOf(records []record.Record) (end time.Time) {
	for _, r := range records {
		switch {
		case r.Summary != nil:
			return r.Summary.End
		case r.Finding != nil && r.Finding.Time.After(end):
			end = r.Finding.Time
		}
	}
	return end
}

// lock also does what time has made due. It returns the unlock.
func (t *Tracker) lock() func() {
	t.mu.Lock()
	if now := t.clock.Now(); !now.Before(t.upkeepAt) {
		t.upkeepAt = now.Add(upkeepEvery)
		t.endMutes(now)
		t.runs.prune(now)
	}
	return t.mu.Unlock
}

func (t *Tracker) addChain(records []record.Record) {
	r, whole := t.runs.add(records)
	var findings []record.Finding
	var summary *record.Summary
	for _, rec := range records {
		if summary = cmp.Or(rec.Summary, summary); rec.Finding != nil {
			findings = append(findings, *rec.Finding)
		} else if rec.Handoff != nil {
			t.flow.Add(rec.Handoff)
			t.flowChanged = true
		}
	}
	for _, f := range causesFirst(findings) {
		t.addFinding(r, f)
	}
	if summary != nil && whole {
		t.total(r)
		t.weigh(r)
	}
	for _, f := range findings {
		if f.Severity == record.Info && f.Reason == record.Ended {
			t.end(r, f)
		}
	}
}

// causesFirst orders findings by time, with each after the one that it follows from.
func causesFirst(findings []record.Finding) []record.Finding {
	causes := map[string]string{}
	for _, f := range findings {
		causes[f.ID] = f.CausedBy
	}
	const deepest = 16 // Causes that name each other have no first one.
	depth := func(f record.Finding) (n int) {
		for id := f.CausedBy; id != "" && n < deepest; id = causes[id] {
			n++
		}
		return n
	}
	slices.SortFunc(findings, func(a, b record.Finding) int { return cmp.Or(depth(a)-depth(b), record.CompareFindings(a, b)) })
	return findings
}

func (t *Tracker) addFinding(r *run, f record.Finding) {
	t.see(f.Time)
	if f.Kind == record.PromptChanged && f.Edit != nil {
		t.addPrompt(actor{r.Tenant, f.Scope(), f.Agent}, f)
	}
	if f.Severity == record.Info {
		return
	}
	id := t.idOf(r.Tenant, f)
	cause := t.causeOf(r.Tenant, f)
	if cause != nil && f.CauseFingerprint != "" && cause.state() == Resolved {
		cause = nil // What goes on after its lasting cause was resolved must not stay untold.
	}
	if own := t.incidents[id]; cause != nil && cause != own && !Follows(f, cause.Finding) {
		// Another field's fault goes to its own incident if that is known, or if a mute would hide it.
		if own != nil && own.state() != Resolved {
			cause = nil
		} else if cause.Mute != nil {
			cause = t.heirOf(r, f)
		}
	}
	if cause != nil && cause.ID != id {
		cause.fold(f)
		t.changed[cause.ID] = true
		t.places.Add(f.ID, place{incident: cause.ID, folded: true})
		return
	}
	in := t.incidents[id]
	if in == nil {
		in = t.open(id, r.Tenant, f)
	}
	in = t.setApart(in, r, f)
	opens := in.recur(f)
	t.countBad(in, r, f, opens)
	t.changed[in.ID] = true
	t.places.Add(f.ID, place{incident: in.ID, opens: opens, events: in.Happened})
}

// causeOf returns the incident of what a finding follows from, if that is known.
func (t *Tracker) causeOf(tenant string, f record.Finding) *tracked {
	if f.CausedBy == "" {
		return nil
	}
	if p, ok := t.places.Get(f.CausedBy); ok {
		return t.incidents[p.incident]
	}
	for _, in := range t.incidents {
		if in.Tenant == tenant && in.Scope() == f.Scope() && slices.Contains(in.Fingerprints, f.CauseFingerprint) {
			return in
		}
	}
	return nil
}

// heirOf returns the open incident of another field that went wrong with a muted one, so that the rest are still one fault.
func (t *Tracker) heirOf(r *run, f record.Finding) *tracked {
	for _, other := range r.Findings {
		if other.CausedBy != f.CausedBy || family(other.Kind) != family(f.Kind) {
			continue
		}
		if in := t.incidents[t.idOf(r.Tenant, other)]; in != nil && in.state() == Open {
			return in
		}
	}
	return nil
}

// open makes an incident that has had no event yet, or returns the one for the faults of a kind that find no room.
func (t *Tracker) open(id, tenant string, f record.Finding) *tracked {
	in := &tracked{Incident: Incident{
		ID: id, Kind: f.Kind, Severity: f.Severity, Class: f.Class, Finding: f, FirstSeen: f.Time.UTC(), Fingerprints: []string{},
	}, Opener: f}
	if t.makeRoom() {
		in.Tenant, in.Service, in.Environment, in.Agent, in.Field, in.Quoted = tenant, f.Service, f.Environment, f.Agent, f.Field, f.Quoted
		if f.Kind == record.RoutingShift {
			in.Field = f.To
		}
	} else if in.ID = shortID("overflow", string(knownKind(f.Kind))); t.incidents[in.ID] != nil {
		return t.incidents[in.ID]
	}
	if change, ok := t.prompts.Peek(in.actor()); ok {
		in.notePrompt(change)
	}
	t.index(in)
	return in
}

// knownKind keeps forged records from making any number of incidents.
func knownKind(kind record.Kind) record.Kind {
	if slices.Contains(record.Kinds, kind) {
		return kind
	}
	return ""
}

func (t *Tracker) index(in *tracked) {
	t.incidents[in.ID] = in
	t.byActor[in.actor()] = append(t.byActor[in.actor()], in)
}

// makeRoom forgets the incident that was over or abandoned first. A person's mute is never forgotten.
func (t *Tracker) makeRoom() bool {
	if len(t.incidents) < MaxIncidents {
		return true
	}
	var oldest *tracked
	for _, in := range t.incidents {
		spent := !in.OverAt.IsZero() || t.latest.Sub(in.LastSeen) > abandonedAfter
		if spent && (in.Mute == nil || in.Mute.InFile) && (oldest == nil || cmp.Or(in.LastSeen.Compare(oldest.LastSeen), cmp.Compare(in.ID, oldest.ID)) < 0) {
			oldest = in
		}
	}
	if oldest == nil {
		return false
	}
	for _, s := range oldest.samples() {
		t.runs.release(s.ChainID)
	}
	who := oldest.actor()
	if t.byActor[who] = slices.DeleteFunc(t.byActor[who], func(in *tracked) bool { return in == oldest }); len(t.byActor[who]) == 0 {
		delete(t.byActor, who)
	}
	delete(t.incidents, oldest.ID)
	t.changed[oldest.ID] = true
	return true
}

func (t *Tracker) addPrompt(who actor, f record.Finding) {
	change := PromptChange{Time: f.Time.UTC(), From: f.Edit.From, To: f.Edit.To, TraceID: f.TraceID, Finding: &f}
	t.prompts.Add(who, change)
	t.promptsChanged = true
	for _, in := range t.byActor[who] {
		in.notePrompt(change)
		t.changed[in.ID] = true
	}
}

// see notes a time of the traces. One from a clock that runs ahead must not age every incident.
func (t *Tracker) see(at time.Time) {
	if now := t.clock.Now(); at.After(now) {
		at = now
	}
	if at.After(t.latest) {
		t.latest = at
	}
}
