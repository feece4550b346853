package contract

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// mute is a Mute, compiled. All that it names must fit.
type mute struct {
	At[Mute]
	incident, fingerprint string
	condition             *condition
	until                 time.Time
}

var (
	incidentForm    = regexp.MustCompile(`^[0-9a-f]{12}$`)
	fingerprintForm = regexp.MustCompile(`^[0-9a-f]{16}$`)
)

func (c compiler) mute(at At[Mute]) {
	m := mute{
		At: at, incident: strings.ToLower(at.Value.Incident.Value), fingerprint: strings.ToLower(at.Value.Fingerprint.Value),
		condition: c.condition(at.Value.Condition, mutePaths),
	}
	switch {
	case m.incident == "" && m.fingerprint == "" && at.Value.Condition.Value == "":
		c.add(at.Line, "the mute selects nothing; add incident, fingerprint or condition")
	case m.incident != "" && !incidentForm.MatchString(m.incident):
		c.add(at.Value.Incident.Line, "%q is not an incident; copy the 12 hex digits that `batondiff incidents` shows", m.incident)
	case m.fingerprint != "" && !fingerprintForm.MatchString(m.fingerprint):
		c.add(at.Value.Fingerprint.Line, "%q is not a fingerprint; copy the 16 hex digits that `batondiff check` shows", m.fingerprint)
	}
	if expires := at.Value.Expires; expires.Line > 0 {
		var ok bool
		if m.until, ok = expiry(expires.Value); !ok {
			c.add(expires.Line, "%q is not one certain day; write it as year-month-day, such as 2027-03-31", expires.Value)
		}
	}
	c.mutes = append(c.mutes, m)
}

func (m mute) expired(now time.Time) bool { return m.Value.Expires.Line > 0 && !now.Before(m.until) }

// expiry reads a time, or a day in any spelling that has one reading. A day counts to its end.
func expiry(text string) (time.Time, bool) {
	if instant, err := time.Parse(time.RFC3339, text); err == nil {
		return instant, true
	}
	values := facts.Read(text).Values
	if len(values) != 1 || values[0].Kind != facts.Date || values[0].Number != values[0].Other {
		return time.Time{}, false
	}
	day, err := time.Parse("20060102", rounded(values[0].Number))
	return day.AddDate(0, 0, 1), err == nil
}

// Mute marks the findings that a mute covers. That of an incident also covers its consequences.
// Any other fault that followed from a muted one then stands alone.
func (r *Rules) Mute(p *checks.Pass, findings []*checks.Finding) {
	if r == nil || len(r.mutes) == 0 {
		return
	}
	v := r.review(p)
	muted, byID, withConsequences := map[string]bool{}, map[string]*checks.Finding{}, map[string]bool{}
	for _, f := range findings {
		byID[f.ID] = f
		if m := r.muteOf(&scope{review: v, handoff: f.Handoff, finding: &f.Finding}); m != nil {
			f.Muted, muted[f.ID], withConsequences[f.ID] = m.Value.Reason, true, m.incident != ""
		}
	}
	for grew := true; grew; {
		grew = false
		for _, f := range findings {
			if cause := byID[f.CausedBy]; withConsequences[f.CausedBy] && !withConsequences[f.ID] && incident.Follows(f.Finding, cause.Finding) {
				f.Muted, muted[f.ID], withConsequences[f.ID], grew = cmp.Or(f.Muted, cause.Muted), true, true, true
			}
		}
	}
	heirs := map[string]*checks.Finding{}
	for _, f := range findings {
		if !muted[f.CausedBy] || !f.Flagged() {
			continue
		}
		if heir := heirs[f.CausedBy]; heir != nil {
			f.Cause, f.CausedBy = heir, heir.ID
		} else {
			heirs[f.CausedBy], f.CausedBy = f, ""
		}
	}
}

// MuteReason is for a finding whose chain is no longer at hand. It is empty when no mute covers it.
func (r *Rules) MuteReason(f record.Finding) string {
	if r == nil {
		return ""
	}
	if m := r.muteOf(&scope{review: &review{Rules: r}, finding: &f}); m != nil {
		return m.Value.Reason
	}
	return ""
}

func (r *Rules) muteOf(s *scope) *mute {
	now, id := r.clock.Now(), incident.ID(*s.finding)
	for i, m := range r.mutes {
		if m.expired(now) || m.incident != "" && m.incident != id || m.fingerprint != "" && m.fingerprint != s.finding.Fingerprint {
			continue
		}
		if holds, blind := s.holds(m.condition); holds && blind == nil {
			return &r.mutes[i]
		}
	}
	return nil
}

// ExpiredMutes lists the mutes that no longer apply.
func (r *Rules) ExpiredMutes() (expired []At[Mute]) {
	if r == nil {
		return nil
	}
	for _, m := range r.mutes {
		if m.expired(r.clock.Now()) {
			expired = append(expired, m.At)
		}
	}
	return expired
}
