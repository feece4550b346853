//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
)

const (
	droppedFlagCapture = "testdata/traces/strands-py/claims-dropped.otlp.jsonl.gz"
	cleanClaimCapture  = "testdata/traces/strands-py/claims-clean.otlp.jsonl.gz"
)

// browser is a tab of headless Chromium.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, steps...))
}

// follow does what leads to another address, and waits for that page.
func (b browser) follow(step chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	_, err := chromedp.RunResponse(b.ctx, step)
	require.NoError(b.t, err)
}

func (b browser) text(selector chromedp.CSS) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Text(selector, chromedp.NodeVisible))
	require.NoError(b.t, err)
	return text
}

func (b browser) evaluate(expression string) any {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[any](expression))
	require.NoError(b.t, err)
	return value
}

func (b browser) resize(width int64) { b.do(chromedp.EmulateViewport(width, 800)) }

func click(selector chromedp.CSS) chromedp.Action[chromedp.Void] { return chromedp.Click(selector) }

func TestPageInChromium(t *testing.T) {
	t.Parallel()
	binary(t)
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-component-update", true), chromedp.WindowSize(1200, 900), chromedp.StartTimeout(patience))
	ctx, stopBrowser := chromedp.NewExecAllocator(t.Context(), options...)
	defer stopBrowser()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	require.NoError(t, chromedp.Do(ctx))

	for name, test := range map[string]func(*testing.T, browser){
		"a file": testPageAsFile, "served by the collector": testPageOfCollector, "text stays text": testPageKeepsTextAsText,
		"a mute stops the alerts": testMuteStopsTheAlerts, "the fault is in view": testFaultIsInView, "the focus is in view": testFocusIsInView,
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(ctx, patience)
			defer cancel()
			b := browser{t, ctx}
			b.resize(1280)
			test(t, b)
		})
	}
}

func testPageAsFile(t *testing.T, b browser) {
	html, err := exec.Command(binary(t), "analyze", "--format", "html", repoPath(t, cleanClaimCapture), repoPath(t, droppedFlagCapture)).Output()
	require.NoError(t, err)
	b.do(chromedp.Navigate("file://"+writeTemp(t, "report.html", string(html))), click(".incidents a"))
	assert.Contains(t, b.text(":target h1"), "summarizer drops prior_fraud_flag")
	b.do(click(":target .compare a"), chromedp.WaitVisible(chromedp.CSS(":target .chain")))
	assert.Contains(t, b.text(":target h1"), "prior_fraud_flag")
	assert.NotContains(t, b.text("main"), "Nothing flagged", "the other chain and the list are out of sight")
	assert.EqualValues(t, 0, b.evaluate(`performance.getEntriesByType("resource").length`))

	b.do(chromedp.Focus(chromedp.CSS(":target .back")), chromedp.KeyEvent(kb.Tab+kb.Enter))
	assert.Regexp(t, `(?s)prior_fraud_flag.*Before\s+true\s+After\s+missing`, b.text(":popover-open"))
	b.do(chromedp.KeyEvent(kb.Escape))
	assert.Equal(t, true, b.evaluate(`document.querySelector(":popover-open") === null`))

	before := b.text(":target .picture table")
	b.do(click(":target .toggle"))
	assert.Greater(t, len(b.text(":target .picture table")), len(before))

	backgrounds := map[any]bool{}
	for _, scheme := range []string{"dark", "light"} {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		require.NoError(t, err)
		backgrounds[b.evaluate(`getComputedStyle(document.body).backgroundColor`)] = true
	}
	assert.Len(t, backgrounds, 2)
}

func testPageOfCollector(t *testing.T, b browser) {
	addr, path := freeAddr(t), filepath.Join(t.TempDir(), "ledger.db")
	c := startCollector(t, []string{"BATONDIFF_LEDGER=" + path}, "--set=extensions.ui.endpoint="+addr)
	c.send(droppedFlagCapture)
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		out, err := exec.Command(binary(t), "ledger", "agents", "--db", path).Output()
		require.NoError(c, err)
		assert.Contains(c, string(out), "3 agents in 1 chain")
	}, patience, 5*poll)

	b.do(chromedp.Navigate("http://" + addr))
	b.follow(chromedp.Click(`//*[contains(@class, "incidents")]//a[contains(., "prior_fraud_flag")]`))
	assert.Contains(t, b.text(".guard"), `needs: [{field: "prior_fraud_flag"`)
	b.follow(click(".lines a"))
	b.do(click("td.flag button"))
	assert.Contains(t, b.text(":popover-open"), "summarizer → recommender dropped")

	b.do(chromedp.KeyEvent(kb.Escape))
	b.follow(chromedp.SendKeys(chromedp.CSS("input[type=search]"), "clm-2026-04817"+kb.Enter))
	assert.Contains(t, b.text(".lines"), "recommender")
	b.follow(click(`nav a[href="/agents"]`))
	b.follow(click(`.map a[href$="summarizer"]`))
	assert.Contains(t, b.text(".lines"), "prior_fraud_flag")
	c.stop()
}

func testPageKeepsTextAsText(t *testing.T, b browser) {
	const markup = `</style></title>"><img src=x onerror="document.title='ran'"><script>document.title='ran'</script>{{.}}${x}`
	story := ledgertest.Renewal(markup+"\x1b[31m", ledgertest.Start)
	story.Renewal.Turns[1].Agent, story.Renewal.Handoffs[1].To, story.Renewal.Handoffs[1].Fields[0].Name = markup, markup, markup
	story.Support.Findings[0].Message = markup
	path := filepath.Join(t.TempDir(), "ledger.db")
	l, err := ledger.Open(t.Context(), path, ledger.Options{Mode: ledger.Create})
	require.NoError(t, err)
	_, err = l.Append(t.Context(), story.Records())
	require.NoError(t, err)
	require.NoError(t, l.Close())

	addr := freeAddr(t)
	ui := startProcess(t, exec.Command(binary(t), "ui", "--db", path, "--endpoint", addr), addr)
	status, _ := fetch(t, http.DefaultClient, "GET", "http://"+addr+"/api/incidents", "")
	require.Equal(t, http.StatusOK, status, "it answers once the ledger has been read")
	for _, view := range []string{"/", "/agents", "/search?q=high", "/chains/" + story.Renewal.ID} {
		b.do(chromedp.Navigate("http://" + addr + view))
		assert.Contains(t, b.text("main"), markup, view)
		assert.Equal(t, "0 false", fmt.Sprint(b.evaluate(`document.querySelectorAll("img, script").length + " " + (document.title === "ran")`)), view)
	}
	ui.stop()
}
