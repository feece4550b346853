package incident

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/batondiff/batondiff/internal/record"
)

// A name from prose may be worded anew in every run, so an agent's faults of one kind with such names share an
// incident. A name gets its own when it proves to be a lasting field by recurring, or when a mute of another would hide it.
const (
	maxNamesakes = 16
	// maxSetApart bounds the alerts of one fault that has several lasting wordings.
	maxSetApart = 3
	maxWordings = 32
)

// idOf is that of the incident which a finding belongs to, or would open. It keeps tenants apart.
func (t *Tracker) idOf(tenant string, f record.Finding) string {
	ids := namesakes(tenant, f)
	var shared string
	for _, id := range ids {
		switch in := t.incidents[id]; {
		case in != nil && sameName(in.Field, f.Field):
			return id
		case in == nil || !in.SetApart && (in.Mute == nil || in.Field == ""):
			shared = cmp.Or(shared, id)
		}
	}
	return cmp.Or(shared, ids[0])
}

// namesakes are the ids that a finding's incident may have.
func namesakes(tenant string, f record.Finding) []string {
	ids := []string{ID(f)}
	if tenant != "" {
		ids[0] = shortID(ids[0], tenant)
	}
	for f.Quoted && len(ids) < maxNamesakes {
		ids = append(ids, shortID(ids[0], strconv.Itoa(len(ids))))
	}
	return ids
}

// setApart notes a finding's wording, and returns a new incident if that has recurred beside the one that opened the shared one.
func (t *Tracker) setApart(shared *tracked, r *run, f record.Finding) *tracked {
	if !shared.Quoted || shared.SetApart {
		return shared
	}
	wording := record.ID(strings.ToLower(f.Field))
	recurs := slices.Index(shared.Wordings, wording) > 0 && !r.counted[shared.ID] && shared.Mute == nil && f.Muted == ""
	shared.Wordings = including(shared.Wordings, wording, maxWordings)
	for _, id := range namesakes(r.Tenant, f)[:1+maxSetApart] {
		if recurs && t.incidents[id] == nil {
			own := t.open(id, r.Tenant, f)
			own.SetApart = true
			return own
		}
	}
	return shared
}
