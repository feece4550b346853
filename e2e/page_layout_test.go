//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/page"
	"github.com/batondiff/batondiff/internal/record"
)

// onTop is a function of the page that reports whether an element is in the window, with nothing over it.
const onTop = `(e => {
	const r = e.getBoundingClientRect()
	return e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2))
})`

// openRelay shows a chain of agents, the last but one of which loses a field.
func (b browser) openRelay(agents int) {
	names := make([]string, agents)
	for i := range names {
		names[i] = fmt.Sprint("recommender_", i)
	}
	c := ledgertest.NewChain("relay", ledgertest.Start, names...)
	for i := range agents - 1 {
		c.Handoffs = append(c.Handoffs, ledgertest.Handoff(c.Turns[i], c.Turns[i+1],
			ledgertest.Kept(ledgertest.Value("prior_fraud_flag", "true")), ledgertest.Kept(ledgertest.Value("claim", strings.Repeat("long", 30)))))
	}
	last := &c.Handoffs[agents-2]
	last.Fields[0].Fate, last.Fields[0].Flagged = record.Dropped, true
	c.Findings = []record.Finding{{
		ID: "lost", Kind: record.DroppedField, Severity: record.Warning, Agent: last.From, HandoffID: last.ID, Field: "prior_fraud_flag", Message: "It was lost",
	}}
	var html strings.Builder
	require.NoError(b.t, page.Write(&html, []record.Chain{c}, incident.Of([]record.Chain{c})))
	b.do(chromedp.Navigate("file://" + writeTemp(b.t, "relay.html", html.String())))
}

func testFaultIsInView(t *testing.T, b browser) {
	b.resize(390)
	for _, agents := range []int{3, 7, 20} {
		b.openRelay(agents)
		assert.Equal(t, true, b.evaluate(onTop+`(document.querySelector("td.flag i"))`), "%d agents", agents)
		assert.EqualValues(t, 390, b.evaluate(`document.documentElement.scrollWidth`), "%d agents", agents)
	}
}

func testFocusIsInView(t *testing.T, b browser) {
	for _, width := range []int64{1280, 900, 390} {
		b.resize(width)
		b.openRelay(3)
		b.do(click("tr.flagged th button"))
		for range 6 {
			b.do(chromedp.KeyEvent(kb.Tab))
			assert.Equal(t, true, b.evaluate(`document.activeElement === document.body || `+onTop+`(document.activeElement)`),
				"at %d px the focus is on %v", width, b.evaluate(`document.activeElement.outerHTML.slice(0, 80)`))
		}
	}
}
