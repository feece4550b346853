package ledger

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

// listed pages through a list, and returns the ids of its chains.
func listed(t *testing.T, l *Ledger, filter Filter, size int) (ids []string) {
	t.Helper()
	for after := (Cursor{}); ; {
		listing := must(l.List(t.Context(), filter, after, size, 1))(t)
		for _, why := range listing.Chains {
			ids = append(ids, why.Chains[0].ID)
		}
		if after = must(ParseCursor(listing.Next.String()))(t); after == (Cursor{}) {
			return ids
		}
	}
}

func TestListsByVerdictAndSubject(t *testing.T) {
	unseen := ledgertest.NewChain("unseen", start.Add(3*time.Hour), "clerk", "desk")
	unseen.Handoffs = []record.Handoff{ledgertest.Handoff(unseen.Turns[0], unseen.Turns[1])}
	unseen.Handoffs[0].Checked = false
	gap := ledgertest.NewChain("gap", start.Add(4*time.Hour), "clerk", "desk")
	gap.Gaps = []record.Gap{{Agent: "desk", Why: "content capture is off"}}
	l := filled(t, story.Records(), unseen.Records(), gap.Records())

	both := []string{story.Support.Findings[0].Fingerprint, story.Renewal.Findings[0].Fingerprint}
	for name, test := range map[string]struct {
		filter Filter
		want   []string
	}{
		"flagged":               {Filter{Verdict: Flagged}, []string{story.Support.ID}},
		"flagged in a service":  {Filter{Verdict: Flagged, Service: "crm"}, []string{story.Support.ID}},
		"another agent's flags": {Filter{Verdict: Flagged, Agent: "scoring"}, nil},
		"unchecked":             {Filter{Verdict: Unchecked}, []string{gap.ID, unseen.ID}},
		"an agent unchecked":    {Filter{Verdict: Unchecked, Agent: "clerk"}, []string{unseen.ID}},
		"an agent":              {Filter{Agent: "outreach"}, []string{story.Renewal.ID}},
		"a hop":                 {Filter{From: "clerk", To: "desk"}, []string{unseen.ID}},
		"fingerprints":          {Filter{Fingerprints: both}, []string{story.Renewal.ID, story.Support.ID}},
		"faults in a scope":     {Filter{Fingerprints: both, Scope: &record.Scope{Service: "crm"}}, []string{story.Support.ID}},
		"faults in another":     {Filter{Fingerprints: both, Scope: &record.Scope{Service: "crm", Environment: "staging"}}, nil},
	} {
		assert.Equal(t, test.want, listed(t, l, test.filter, 1), name)
	}
	for _, span := range []string{story.Renewal.RootSpanID, story.Renewal.Turns[1].SpanID, story.Renewal.Turns[1].Tools[0].SpanID, story.Renewal.Handoffs[1].ID} {
		assert.Equal(t, story.Renewal.TraceIDs[0], must(l.Why(t.Context(), span, limit))(t).TraceID)
	}
}

func TestPagingMissesNoChainOfOneInstant(t *testing.T) {
	var records []record.Record
	var want []string
	for i := range 23 {
		c := ledgertest.NewChain(fmt.Sprint(i), start.Add(time.Duration(i/10)*time.Second), "clerk")
		records, want = append(records, c.Records()...), append(want, c.ID)
	}
	assert.ElementsMatch(t, want, listed(t, filled(t, records), Filter{}, 4))
}

func TestASessionIsFoundAndErased(t *testing.T) {
	c := ledgertest.NewChain("talk", start, "clerk")
	c.Session = ledgertest.Value("", "session-77")
	l := filled(t, c.Records(), story.Records())
	found := must(l.Session(t.Context(), "Session-77", limit, 1))(t)
	require.Len(t, found.Chains, 1)
	assert.Equal(t, c.TraceIDs[0], found.Chains[0].TraceID)
	assert.Empty(t, must(l.Session(t.Context(), "C-1042", limit, 1))(t).Chains, "a value that is no session")

	assert.Equal(t, 1, must(l.Erase(t.Context(), "session-77", false))(t).Records)
	entries := must(read(t.Context(), l, func(t txn) ([]entry, error) { return t.entries("") }))(t)
	assert.NotContains(t, fmt.Sprint(entries), c.Session.Hash)
	assert.False(t, slices.ContainsFunc(must(l.Newest(t.Context(), limit))(t), func(c record.Chain) bool { return c.Session.Excerpt != "" }))
}
