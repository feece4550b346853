package page

import (
	"context"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

// now is some time after all runs of the tests. The clock stands still, so a request waits for every job.
var now = ledgertest.Start.AddDate(0, 0, 10)

type site struct {
	testing.TB
	*Handler
}

func newSite(t testing.TB, opts Options) site {
	if opts.Clock == nil {
		opts.Clock = clockwork.NewFakeClockAt(now)
	}
	h := NewHandler(opts)
	t.Cleanup(h.Close)
	return site{t, h}
}

func ledgerWith(t testing.TB, records []record.Record) func(context.Context) (*ledger.Ledger, error) {
	l, err := ledger.Open(t.Context(), filepath.Join(t.TempDir(), "ledger.db"), ledger.Options{Mode: ledger.Create})
	require.NoError(t, err)
	t.Cleanup(func() { l.Close() })
	_, err = l.Append(t.Context(), records)
	require.NoError(t, err)
	return func(context.Context) (*ledger.Ledger, error) { return l, nil }
}

func trackerWith(records []record.Record) *incident.Tracker {
	tracker := incident.New(clockwork.NewFakeClockAt(now))
	tracker.Add(records)
	return tracker
}

// overLedger is as `batondiff ui` serves, and bare as a collector without a ledger does.
func overLedger(t *testing.T, records []record.Record) site {
	return newSite(t, Options{Ledger: ledgerWith(t, records)})
}

func bare(t *testing.T, records []record.Record) site {
	return newSite(t, Options{Incidents: trackerWith(records)})
}

func onEachSite(t *testing.T, records []record.Record, test func(*testing.T, site)) {
	t.Run("ledger", func(t *testing.T) { test(t, overLedger(t, records)) })
	t.Run("bare", func(t *testing.T) { test(t, bare(t, records)) })
}

func get(path string) *http.Request {
	return httptest.NewRequest(http.MethodGet, "http://localhost:4319"+path, nil)
}

func post(path string, form url.Values) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "http://localhost:4319"+path, strings.NewReader(form.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return r
}

func (s site) answer(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w
}

// body follows redirects.
func (s site) body(path string) string {
	s.Helper()
	w := s.answer(get(path))
	if w.Code == http.StatusSeeOther {
		return s.body(w.Header().Get("Location"))
	}
	require.Equal(s, http.StatusOK, w.Code, "%s: %s", path, textOf(w.Body.String()))
	return w.Body.String()
}

func (s site) text(path string) string {
	s.Helper()
	return textOf(s.body(path))
}

// link returns the address of the first link on a page whose text has some words, or nothing.
func (s site) link(path, words string) string {
	s.Helper()
	for _, a := range anchors.FindAllStringSubmatch(s.body(path), -1) {
		if strings.Contains(textOf(a[2]), words) {
			return html.UnescapeString(a[1])
		}
	}
	return ""
}

var (
	anchors = regexp.MustCompile(`(?s)<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>`)
	markup  = regexp.MustCompile(`(?s)^.*<main>|<[^>]*>`)
)

func textOf(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(markup.ReplaceAllString(page, ""))), " ")
}

// review is a run in which a clerk passes a due date on to a desk, or loses it.
func review(at time.Time, service, prompt string, lost bool) *scene {
	s := &scene{ledgertest.NewChain(service, at, "clerk", "desk")}
	for i := range s.Turns {
		s.Turns[i].Service, s.Turns[i].Prompt = service, prompt
	}
	due := field("due_date", "2026-04-01", record.Kept)
	if lost {
		due.Fate = record.Dropped
	}
	if h := s.hand(0, 1, field("order", "7", record.Kept), field("footer", "bye", record.Dropped), due); lost {
		s.flag(record.DroppedField, h)
	}
	return s
}

// reviews are four days of hourly runs. From the third on, a new prompt loses the date in every other one.
func reviews(service string) (records []record.Record) {
	for hour := range 96 {
		s := review(ledgertest.Start.Add(time.Duration(hour)*time.Hour), service, fmt.Sprint("v", 1+hour/48), hour >= 48 && hour%2 == 1)
		if hour == 48 {
			s.Findings = append(s.Findings, record.Finding{
				ID: record.ID(s.ID, "prompt"), Kind: record.PromptChanged, Severity: record.Info, Agent: "clerk", Service: service, TraceID: s.TraceIDs[0], Time: s.Start,
				Edit: &record.PromptEdit{Agent: "clerk", From: "v1", To: "v2", Diff: []string{"- Pass on every date.", "+ Be brief."}},
			})
		}
		records = append(records, s.Records()...)
	}
	return records
}
