//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

// sendLoss sends a new run in which a service loses a field.
func (c *collector) sendLoss(service, run string) {
	s := readStories(c.t, "testdata/dashboards.yaml")[0]
	s.Name = service + " " + run
	traces := s.Traces()[0]
	for _, resource := range traces.ResourceSpans().All() {
		resource.Resource().Attributes().PutStr("service.name", service)
	}
	c.sendTraces(traces)
}

// count is that of the messages about a service's loss that would wake someone.
func (p *pager) count(service string) (alerts int) {
	id := incident.ID(record.Finding{Service: service, Kind: record.DroppedField, Agent: "intake", Field: "prior_fraud_flag"})
	for _, event := range p.got() {
		if strings.HasPrefix(event, id) && !strings.HasPrefix(event, id+" muted") {
			alerts++
		}
	}
	return alerts
}

func testMuteStopsTheAlerts(t *testing.T, b browser) {
	paged := startPager(t)
	addr, state := freeAddr(t), t.TempDir()
	start := func() *collector {
		// With reminders on, every run that shows an open incident alerts.
		return startCollector(t, []string{"BATONDIFF_STATE=" + state, "BATONDIFF_WEBHOOK=" + paged.url}, "--set=extensions.ui.endpoint="+addr,
			"--set=exporters.webhook.cool_down=0s", "--set=exporters.webhook.group_wait=0s", "--set=processors.handoff.timing.grace=100ms")
	}
	await := func(service string, alerts int) {
		require.Eventually(t, func() bool { return paged.count(service) == alerts }, patience, poll, service)
	}
	c := start()
	for run := range 2 {
		c.sendLoss("claims", fmt.Sprint("open ", run))
		await("claims", run+1)
	}
	b.do(chromedp.Navigate("http://"+addr), click(".menu summary"))
	action := b.evaluate(`document.querySelector(".menu form").action`)
	b.follow(chromedp.SendKeys(chromedp.CSS("input[name=reason]"), "the new prompt is on its way"+kb.Enter))
	assert.Contains(t, b.text(".done"), "intake drops prior_fraud_flag is now muted")

	for i, witness := range []string{"before", "after"} {
		c.sendLoss("claims", witness)
		require.Eventually(t, func() bool {
			_, body := fetch(t, http.DefaultClient, "GET", "http://"+addr+"/api/incidents?service=claims", "")
			return gjson.Get(body, "incidents.0.count").Int() == int64(3+i)
		}, patience, poll)
		// The same fault in another service still alerts, and later than the muted one would have.
		c.sendLoss(witness, "first")
		await(witness, 1)
		c.stop()
		assert.Equal(t, 2, paged.count("claims"), "%s the restart", witness)
		c = start()
	}

	unmute := strings.Replace(action.(string), "/mute", "/unmute", 1)
	elsewhere := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><form method="post" action="%s"><button>Go</button></form>`, unmute)
	}))
	defer elsewhere.Close()
	b.do(chromedp.Navigate(elsewhere.URL))
	b.follow(click("button"))
	assert.Contains(t, b.text("body"), "cross-origin")

	b.do(chromedp.Navigate("http://" + addr + "/flow?service=claims"))
	assert.Regexp(t, `(?s)4 handoffs.*Never arrives\s+prior_fraud_flag`, b.text("main"), "the flow has outlasted the restarts")
	b.do(chromedp.Navigate("http://" + addr + "/?state=muted"))
	assert.Contains(t, b.text(".incidents"), "the new prompt is on its way")
	b.follow(click(".acts button"))
	require.Eventually(t, func() bool { return paged.count("claims") > 2 }, patience, poll)
	c.stop()
}

// fetch sends the token, if there is one.
func fetch(t *testing.T, client *http.Client, method, address, token string) (status int, body string) {
	request, err := http.NewRequest(method, address, nil)
	require.NoError(t, err)
	request.SetBasicAuth("anyone", token)
	response, err := client.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(text)
}

func TestPageOverPostgresAndTLS(t *testing.T) {
	t.Parallel()
	const token = "a-token-for-the-page"
	db, lender, addr := newPostgres(t), newLender(t), freeAddr(t)
	db.start()
	c := startCollector(t, []string{"BATONDIFF_LEDGER=" + db.dsn(), "BATONDIFF_HASH_KEY=0123456789abcdef", "BATONDIFF_UI_TOKEN=" + token},
		"--set=extensions.ui.endpoint="+addr, "--set=extensions.ui.tls.cert_file="+writeTemp(t, "tls.crt", string(lender.certificate)),
		"--set=extensions.ui.tls.key_file="+writeTemp(t, "tls.key", string(lender.key)), "--set=processors.handoff.timing.grace=100ms")
	for run := range 3 {
		c.sendLoss("claims", fmt.Sprint(run))
	}
	ask := func(method, path, token string) (int, string) {
		return fetch(t, lender.Client(), method, "https://"+addr+path, token)
	}
	shows := func(path, want string) (body string) {
		require.EventuallyWithT(t, func(c *assert.CollectT) {
			_, body = ask("GET", path, token)
			assert.Contains(c, body, want)
		}, patience, poll, path)
		return body
	}
	shows("/agents", `<td class="n">3</td>`)
	opened := regexp.MustCompile(`/incidents/\w+`).FindString(shows("/", "intake drops prior_fraud_flag"))
	chain := regexp.MustCompile(`/chains/\w+`).FindString(shows("/chains?verdict=flagged&agent=intake", "intake → recommender"))
	shows(chain, "8400")
	shows(opened, "The newest chains with it")
	shows("/search?q=clm-30562", "fetch_claim")
	shows("/flow", "3 handoffs")
	shows("/patterns", "3 chains")

	for _, method := range []string{"GET", "POST"} {
		status, _ := ask(method, opened+"/resolve", "another")
		assert.Equal(t, http.StatusUnauthorized, status)
	}
	_, body := ask("POST", opened+"/resolve", token)
	assert.Contains(t, body, "✓ resolved")
	c.stop()
}
