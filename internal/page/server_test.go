package page

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

func serve(t *testing.T, token string, records []record.Record) http.Handler {
	t.Helper()
	l, err := ledger.Open(t.Context(), filepath.Join(t.TempDir(), "ledger.db"), ledger.Options{Mode: ledger.Create})
	require.NoError(t, err)
	t.Cleanup(func() { l.Close() })
	_, err = l.Append(t.Context(), records)
	require.NoError(t, err)
	return NewHandler(func(context.Context) (*ledger.Ledger, error) { return l, nil }, token)
}

func answer(h http.Handler, r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	return w
}

func get(path string) *http.Request {
	return httptest.NewRequest(http.MethodGet, "http://localhost:4319"+path, nil)
}

func TestViews(t *testing.T) {
	story := ledgertest.Renewal("C-1042", ledgertest.Start)
	story.Renewal.Scores = []record.Score{{Name: "helpfulness", Value: new(0.25), Poor: true}}
	// Only the ledger links these chains.
	records := slices.DeleteFunc(story.Records(), func(r record.Record) bool { return r.Handoff != nil && r.Handoff.WriteID != "" })
	h, finding := serve(t, "", records), story.Support.Findings[0]
	for path, want := range map[string]string{
		"/":                                      `href="/findings/` + finding.Fingerprint,
		"/findings/" + finding.Fingerprint:       "fingerprint: &#34;" + finding.Fingerprint,
		"/chains":                                "renewal → outreach",
		"/chains?flagged":                        finding.Message,
		"/chains/" + story.Renewal.TraceIDs[0]:   "Root cause: <b>support</b>",
		"/search?q=" + story.Renewal.TraceIDs[0]: "via the store, 1 h later",
		"/chains/" + story.Renewal.ID:            `0.25  <span class="tag bad">poor`,
		"/search?q=c-1042":                       "send_discount",
		"/search?q=C-1":                          "no record that holds it",
		"/agents":                                "team-outreach",
	} {
		w := answer(h, get(path))
		assert.Equal(t, http.StatusOK, w.Code, path)
		assert.Contains(t, w.Body.String(), want, path)
	}
	for path, want := range map[string]int{"/chains/ffff": http.StatusNotFound, "/findings/ffff": http.StatusNotFound, "/search": http.StatusBadRequest} {
		assert.Equal(t, want, answer(h, get(path)).Code, path)
	}
	assert.Equal(t, http.StatusMethodNotAllowed, answer(h, httptest.NewRequest(http.MethodPost, "http://localhost/", nil)).Code)
}

func TestNothingSeenIsNotShownAsGreen(t *testing.T) {
	var file strings.Builder
	require.NoError(t, Write(&file, nil))
	assert.Contains(t, file.String(), "No work of agents has been seen")
	assert.Contains(t, answer(serve(t, "", nil), get("/")).Body.String(), "No work of agents has been seen")
}

func TestOnlyLocalhostIsAnsweredWithoutAToken(t *testing.T) {
	h := serve(t, "", nil)
	for host, want := range map[string]int{
		"localhost:4319": http.StatusOK, "LOCALHOST": http.StatusOK, "127.0.0.1:80": http.StatusOK, "[::1]:4319": http.StatusOK,
		"rebound.invalid:4319": http.StatusForbidden, "localhost.invalid": http.StatusForbidden, "": http.StatusForbidden,
	} {
		r := get("/")
		r.Host = host
		assert.Equal(t, want, answer(h, r).Code, host)
	}
}

func TestATokenIsAlwaysAskedFor(t *testing.T) {
	h := serve(t, "s3cret", nil)
	assert.Equal(t, http.StatusUnauthorized, answer(h, get("/")).Code)
	for password, want := range map[string]int{"s3cret": http.StatusOK, "s3cre": http.StatusUnauthorized, "": http.StatusUnauthorized} {
		basic, bearer := get("/"), get("/")
		basic.Host = "batondiff.invalid"
		basic.SetBasicAuth("anyone", password)
		bearer.Header.Set("Authorization", "Bearer "+password)
		assert.Equal(t, []int{want, want}, []int{answer(h, basic).Code, answer(h, bearer).Code}, password)
	}
}

func TestTextStaysText(t *testing.T) {
	const hostile = `"><u onclick='x'>{{.}}</u>` + "\x1b[31m\u202e"
	s := newScene(hostile, hostile+"2")
	s.Turns[0].Given = []record.Value{ledgertest.Value(hostile, hostile)}
	s.flag(record.DroppedField, s.hand(0, 1, field(hostile, hostile, record.Dropped)))
	var file strings.Builder
	require.NoError(t, Write(&file, []record.Chain{s.Chain, newScene("other").Chain}))

	pages, h := []string{file.String()}, serve(t, "", s.Records())
	for _, path := range []string{"/", "/agents", "/chains/" + s.ID, "/findings/" + s.Findings[0].Fingerprint, "/search?q=" + url.QueryEscape(hostile)} {
		pages = append(pages, answer(h, get(path)).Body.String())
	}
	for _, page := range pages {
		assert.Contains(t, page, "&lt;u onclick=&#39;x&#39;&gt;{{.}}")
		assert.NotRegexp(t, "<u |[\x1b\u202e]", page)
	}
}
