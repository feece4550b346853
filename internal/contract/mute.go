package contract

import (
	"regexp"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/record"
)

// mute is a Mute, compiled. With both a fingerprint and a condition, both must fit.
type mute struct {
	At[Mute]
	fingerprint string
	condition   *condition
	until       time.Time
}

var fingerprintForm = regexp.MustCompile(`^[0-9a-f]{16}$`)

func (c compiler) mute(at At[Mute]) {
	m := mute{At: at, fingerprint: strings.ToLower(at.Value.Fingerprint.Value), condition: c.condition(at.Value.Condition, mutePaths)}
	switch {
	case m.fingerprint == "" && at.Value.Condition.Value == "":
		c.add(at.Line, "the mute selects nothing; add fingerprint or condition")
	case m.fingerprint != "" && !fingerprintForm.MatchString(m.fingerprint):
		c.add(at.Value.Fingerprint.Line, "%q is not a fingerprint; copy the 16 hex digits that `batondiff check` shows", m.fingerprint)
	}
	var ok bool
	if m.until, ok = expiry(at.Value.Expires.Value); !ok {
		c.add(at.Value.Expires.Line, "%q is not one certain day; write it as year-month-day, such as 2027-03-31", at.Value.Expires.Value)
	}
	c.mutes = append(c.mutes, m)
}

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

// Mute marks the findings that a mute covers. A fault that followed from a muted one then stands alone.
func (r *Rules) Mute(p *checks.Pass, findings []*checks.Finding) {
	if r == nil || len(r.mutes) == 0 {
		return
	}
	v := r.review(p)
	muted := map[string]bool{}
	for _, f := range findings {
		f.Muted = r.muteReason(&scope{review: v, hop: f.Hop, finding: &f.Finding})
		muted[f.ID] = f.Muted != ""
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
	return r.muteReason(&scope{review: &review{Rules: r}, finding: &f})
}

func (r *Rules) muteReason(s *scope) string {
	now := r.clock.Now()
	for _, m := range r.mutes {
		if !now.Before(m.until) || m.fingerprint != "" && m.fingerprint != s.finding.Fingerprint {
			continue
		}
		if holds, blind := s.holds(m.condition); holds && blind == nil {
			return m.Value.Reason
		}
	}
	return ""
}

// ExpiredMutes lists the mutes that no longer apply.
func (r *Rules) ExpiredMutes() (expired []At[Mute]) {
	if r == nil {
		return nil
	}
	for _, m := range r.mutes {
		if !r.clock.Now().Before(m.until) {
			expired = append(expired, m.At)
		}
	}
	return expired
}
