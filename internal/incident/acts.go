package incident

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

const maxNoteRunes = 500

// refusal is an ErrInvalid in its own words.
type refusal string

func (r refusal) Error() string { return string(r) }
func (refusal) Unwrap() error   { return ErrInvalid }

// Mute silences an incident and its consequences until a time, or for good if that is zero.
func (t *Tracker) Mute(id, reason string, until time.Time) (Incident, error) {
	return t.act(id, reason, func(in *tracked, reason string, now time.Time) error {
		switch {
		case reason == "":
			return refusal("a mute needs a reason")
		case !until.IsZero() && !until.After(now):
			return refusal("the mute would have ended already")
		}
		in.Mute = &Mute{Reason: reason, Until: until.UTC()}
		in.happen(Event{Type: EventMuted, Time: now, Note: reason})
		t.upkeepAt = now
		return nil
	})
}

// Unmute ends a mute. An incident whose fault has gone in the meantime is resolved.
func (t *Tracker) Unmute(id string) (Incident, error) {
	return t.act(id, "", func(in *tracked, _ string, now time.Time) error {
		switch {
		case in.Mute == nil:
			return refusal("the incident is not muted")
		case in.Mute.InFile:
			return refusal("the contracts file mutes the incident; remove the mute there")
		}
		in.unmute(now, "")
		return nil
	})
}

// Resolve takes a person's word that a fault is over. It regresses with the next run that shows it.
func (t *Tracker) Resolve(id, note string) (Incident, error) {
	return t.act(id, note, func(in *tracked, note string, now time.Time) error {
		if in.state() == Resolved {
			return nil
		}
		if in.Mute = nil; in.OverAt.IsZero() {
			in.OverAt, in.ByHand = now, true
		}
		in.happen(Event{Type: EventResolved, Time: now, Note: note})
		return nil
	})
}

// act changes an incident for a person, who is answered only when that is stored.
func (t *Tracker) act(id, note string, change func(in *tracked, note string, now time.Time) error) (v Incident, err error) {
	note = strings.TrimSpace(record.Printable(note))
	if len([]rune(note)) > maxNoteRunes {
		return v, refusal(fmt.Sprintf("a reason or note may have %d characters", maxNoteRunes))
	}
	unlock := t.lock()
	in, err := t.find(id)
	if err == nil {
		err = change(in, note, t.clock.Now())
	}
	if err == nil {
		t.changed[in.ID], v = true, in.view()
	}
	save := t.save
	unlock()
	if err == nil && save != nil {
		if err = save(); err != nil {
			err = fmt.Errorf("it is done, but may not outlast a restart: %w", err)
		}
	}
	return v, err
}

// unmute tells only the state that results, so that a fault which is over wakes no one.
func (in *tracked) unmute(now time.Time, note string) {
	event := Event{Type: EventUnmuted, Time: now, Note: note}
	if in.Mute = nil; !in.OverAt.IsZero() {
		event.Type, event.Note = EventResolved, in.proof()
	}
	in.happen(event)
}

// endMutes also makes sure of an upkeep when the next one ends.
func (t *Tracker) endMutes(now time.Time) {
	for _, in := range t.incidents {
		switch {
		case in.Mute == nil || in.Mute.Until.IsZero():
		case !in.Mute.Until.After(now):
			in.unmute(in.Mute.Until, "the mute has expired")
			t.changed[in.ID] = true
		case in.Mute.Until.Before(t.upkeepAt):
			t.upkeepAt = in.Mute.Until
		}
	}
}

// Accepts reports whether a person has muted a finding's fault for good, which makes a lasting change the new normal.
func (t *Tracker) Accepts(tenant string, f record.Finding) bool {
	defer t.lock()()
	in := t.incidents[t.idOf(tenant, f)]
	return in != nil && in.Mute != nil && !in.Mute.InFile && in.Mute.Until.IsZero()
}

var (
	lengthForm = regexp.MustCompile(`^(\d{1,4}) ?(d|days?|w|weeks?)$`)
	dayLengths = map[byte]int{'d': 1, 'w': 7}
)

// ParseUntil reads the end of a mute: nothing or "forever", a length such as "7d", a day, which counts to its end in UTC, or a time.
func ParseUntil(text string, now time.Time) (time.Time, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" || text == "forever" {
		return time.Time{}, nil
	}
	if parts := lengthForm.FindStringSubmatch(text); parts != nil {
		n, _ := strconv.Atoi(parts[1]) // The form allows only digits.
		return now.AddDate(0, 0, n*dayLengths[parts[2][0]]), nil
	}
	if length, err := time.ParseDuration(text); err == nil {
		return now.Add(length), nil
	}
	if day, err := time.Parse("2006-1-2", strings.ReplaceAll(text, "/", "-")); err == nil {
		return day.AddDate(0, 0, 1), nil
	}
	if instant, err := time.Parse(time.RFC3339, strings.ToUpper(text)); err == nil && !instant.IsZero() {
		return instant, nil
	}
	return time.Time{}, refusal(fmt.Sprintf("%.40q is no length or date; write 90m, 12h, 7d, 2w or 2027-03-31", text))
}
