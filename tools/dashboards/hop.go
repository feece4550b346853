package main

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/units"
)

func hop() *board {
	const (
		fromSender = `batondiff_from="$sender"`
		onHop      = fromSender + `, batondiff_to="$receiver"`
		fields     = "batondiff_fields_total{" + onHop
		gain       = "batondiff_confidence_gain"
	)
	promptUses := func(agent string) string { return `batondiff_prompt_uses_total{batondiff_agent="` + agent + `"}` }
	return newBoard("hop", "one hop").
		WithVariable(labelVariable("sender", "From", "label_values("+handoffs+", batondiff_from)")).
		WithVariable(labelVariable("receiver", "To", "label_values("+handoffs+"{"+fromSender+"}, batondiff_to)")).
		Annotation(newPrompts("Sender's new prompts", "purple", promptUses("$sender"))).
		Annotation(newPrompts("Receiver's new prompts", "blue", promptUses("$receiver"))).
		WithPanel(graph("Field survival", "Of the handoffs in which the sender had a field, those in which the receiver saw it unchanged.", units.PercentUnit,
			query(share(rate(fields+`, batondiff_fate="kept"}`, "batondiff_field"), rate(fields+"}", "batondiff_field")), "{{batondiff_field}}")).
			Span(24).Height(10)).
		WithPanel(graph("Findings", "Findings on this hop a minute. Each dot leads to a trace.", units.Short,
			query(perMinute("batondiff_findings_total{"+onHop+"}", "batondiff_kind, batondiff_severity"), "{{batondiff_severity}} {{batondiff_kind}}").Exemplar(true))).
		WithPanel(graph("Confidence gain", "The mean rise in stated confidence, where both agents state one.", units.PercentUnit,
			query(rate(gain+"_sum{"+onHop+"}", "")+" / ("+rate(gain+"_count{"+onHop+"}", "")+" > 0)", "mean"))).
		WithPanel(graph("Routing", "Where the sender's handoffs go.", units.PercentUnit,
			query(rate(handoffs+"{"+fromSender+"}", "batondiff_to")+" / on () group_left () ("+rate(handoffs+"{"+fromSender+"}", "")+" > 0)", "{{batondiff_to}}"))).
		WithPanel(graph("Prompt versions", "Uses a minute. Two versions run side by side during a rollout.", units.Short,
			query(perMinute(promptUses("$sender"), "batondiff_prompt"), "$sender {{batondiff_prompt}}"),
			query(perMinute(promptUses("$receiver"), "batondiff_prompt"), "$receiver {{batondiff_prompt}}")))
}

// newPrompts marks the time when a prompt version is first seen after a day without it.
func newPrompts(name, color, uses string) *dashboard.AnnotationQueryBuilder {
	const by = "group by (batondiff_agent, batondiff_prompt)"
	return dashboard.NewAnnotationQueryBuilder().Name(name).IconColor(color).Enable(true).Datasource(source("prometheus")).
		Expr(fmt.Sprintf("%s (%s) unless %[1]s (last_over_time(%[2]s[1d] offset $__interval))", by, uses)).Step("1m").
		TitleFormat("{{batondiff_agent}} has a new prompt").TextFormat("{{batondiff_prompt}}")
}
