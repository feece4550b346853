package page

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/incident"
)

func TestOnlyLocalhostIsAnsweredWithoutAToken(t *testing.T) {
	s := bare(t, nil)
	for host, want := range map[string]int{
		"localhost:4319": http.StatusOK, "LOCALHOST": http.StatusOK, "127.0.0.1:80": http.StatusOK, "[::1]:4319": http.StatusOK,
		"rebound.invalid:4319": http.StatusForbidden, "localhost.invalid": http.StatusForbidden, "": http.StatusForbidden,
	} {
		r := get("/")
		r.Host = host
		assert.Equal(t, want, s.answer(r).Code, host)
	}
}

func TestATokenIsAlwaysAskedFor(t *testing.T) {
	s := newSite(t, Options{Incidents: trackerWith(reviews("shop")), Token: "s3cret"})
	id := s.incidents.All()[0].ID
	for _, r := range []*http.Request{get("/"), get("/api/incidents"), post("/incidents/"+id+"/resolve", nil), post("/api/incidents/"+id+"/resolve", nil)} {
		assert.Equal(t, http.StatusUnauthorized, s.answer(r).Code, r.URL)
	}
	assert.Equal(t, incident.Open, s.incidents.All()[0].State)
	for password, want := range map[string]int{"s3cret": http.StatusOK, "s3cre": http.StatusUnauthorized, "": http.StatusUnauthorized} {
		basic, bearer := get("/"), get("/api/incidents")
		basic.Host = "batondiff.invalid"
		basic.SetBasicAuth("anyone", password)
		bearer.Header.Set("Authorization", "Bearer "+password)
		assert.Equal(t, []int{want, want}, []int{s.answer(basic).Code, s.answer(bearer).Code}, password)
	}
}

func TestNoOtherSiteCanChangeAnIncident(t *testing.T) {
	s := bare(t, reviews("shop"))
	resolve := "/incidents/" + s.incidents.All()[0].ID + "/resolve"
	for _, path := range []string{resolve, "/api" + resolve} {
		for _, header := range [][2]string{
			{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}, {"Origin", "http://localhost:3000"}, {"Origin", "null"},
		} {
			r := post(path, nil)
			r.Header.Set(header[0], header[1])
			assert.Equal(t, http.StatusForbidden, s.answer(r).Code, header)
		}
		assert.Equal(t, http.StatusMethodNotAllowed, s.answer(get(path)).Code)
	}
	require.Equal(t, incident.Open, s.incidents.All()[0].State)

	own := post(resolve, url.Values{"back": {"//elsewhere.invalid/"}})
	own.Header.Set("Origin", "http://localhost:4319")
	assert.Regexp(t, `^/\?`, s.answer(own).Header().Get("Location"))
	assert.Equal(t, incident.Resolved, s.incidents.All()[0].State)
}

func TestAPageOverALedgerChangesNothing(t *testing.T) {
	s := overLedger(t, reviews("shop"))
	assert.Contains(t, s.body("/api/incidents"), "clerk drops due_date")
	path := s.link("/", "clerk drops")
	assert.NotContains(t, s.body(path), `method="post"`)
	assert.Equal(t, http.StatusConflict, s.answer(post(path+"/resolve", nil)).Code)
	assert.Equal(t, http.StatusConflict, s.answer(post("/api"+path+"/resolve", nil)).Code)
}

func TestBackendsAreWebAddresses(t *testing.T) {
	require.NoError(t, Backends{TraceURL: `https://grafana.invalid/explore?left={"query":"{trace_id}"}`, GrafanaURL: "http://localhost:3000/"}.Validate())
	require.ErrorContains(t, Backends{TraceURL: "http://localhost:16686"}.Validate(), "{trace_id}")
	require.ErrorContains(t, Backends{GrafanaURL: "localhost:3000"}.Validate(), "grafana_url must begin with http")
}
