package main

import (
	"github.com/grafana/grafana-foundation-sdk/go/units"
)

const (
	chains        = "batondiff_chains_total"
	flaggedChains = "batondiff_chains_flagged_total"
	partialChains = "batondiff_chains_partial_total"
	handoffs      = "batondiff_handoffs_total"
	checked       = handoffs + `{batondiff_checked="true"}`
	unchecked     = handoffs + `{batondiff_checked="false"}`
	alerts        = `batondiff_findings_total{batondiff_alerts="true"}`
	tokens        = "batondiff_tokens_total"
	cost          = "batondiff_cost_total"
	scores        = "batondiff_scores_total"
	scoreValue    = "batondiff_score_value"
	scoreName     = "gen_ai_evaluation_name"
)

func overview() *board {
	perRequest := " / on () group_left () (" + rate(chains, "") + " > 0)"
	return newBoard("overview", "overview").
		WithPanel(figure("Chains", "Requests that agents worked on.", units.Short, total(chains, "")).Decimals(0)).
		WithPanel(figure("Flagged", "Chains with a warning or an error. Read it beside the coverage.", units.PercentUnit,
			share(total(flaggedChains, ""), total(chains, "")))).
		WithPanel(figure("Coverage", "Handoffs whose content batondiff could see. The rest neither passed nor failed.", units.PercentUnit,
			share(total(checked, ""), total(handoffs, "")))).
		WithPanel(figure("Cost for each request", "In the currency of the registry's prices.", units.Number,
			total(cost, "")+" / ("+total(chains, "")+" > 0)").NoValue("no prices")).
		WithPanel(labelled("Open incidents", "Neither muted nor resolved. The page has each at /incidents/ID.", "open",
			"max by (batondiff_incident_id, batondiff_service, batondiff_kind, batondiff_severity, batondiff_agent, batondiff_field) (batondiff_incidents_open) > 0").
			Height(7).NoValue("none")).
		WithPanel(graph("Flagged share and coverage", "", units.PercentUnit,
			query(share(rate(flaggedChains, ""), rate(chains, "")), "flagged"),
			query(share(rate(checked, ""), rate(handoffs, "")), "coverage"))).
		WithPanel(graph("Quality against infrastructure", "Flagged chains a minute, by the class of their root cause.", units.Short,
			query(perMinute(flaggedChains, "batondiff_class"), "{{batondiff_class}}").Exemplar(true))).
		WithPanel(graph("Tokens for each request", "By the agent that used them.", units.Short,
			query(rate(tokens, "batondiff_agent")+perRequest, "{{batondiff_agent}}"))).
		WithPanel(graph("Cost for each request, by agent", "Needs prices in the registry.", units.Number,
			query(rate(cost, "batondiff_agent")+perRequest, "{{batondiff_agent}}"))).
		WithPanel(graph("Scores", "The mean of each. The judge's run from 0 to 1; other evaluators have scales of their own.", units.Short,
			query(share(rate(scoreValue+"_sum", scoreName), rate(scoreValue+"_count", scoreName)), "{{"+scoreName+"}}")).NoValue("no scores")).
		WithPanel(graph("Poor scores", "`batondiff patterns` shows what these chains share.", units.PercentUnit,
			query(share(rate(scores+`{batondiff_poor="true"}`, scoreName), rate(scores, scoreName)), "{{"+scoreName+"}}")).NoValue("no scores")).
		WithPanel(ranking("Faults", "Findings that alert: not muted, and not the consequence of another.",
			total(alerts, "batondiff_kind, batondiff_severity, batondiff_agent, batondiff_owner, batondiff_field"))).
		WithPanel(ranking("Hops", "Click a row for the hop in detail.", total(handoffs, "batondiff_from, batondiff_to")).
			DataLinks(toHop()).Span(12)).
		WithPanel(ranking("What batondiff cannot see", "`batondiff doctor` names the setting that cures each cause.",
			total(unchecked, "batondiff_from, batondiff_to, batondiff_why")).Span(12)).
		WithPanel(ranking("Chains checked in part", "A turn, or a part of the run, could not be checked. These neither passed nor failed.",
			total(partialChains, "batondiff_agent, batondiff_why")))
}
