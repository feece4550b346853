package main

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/units"
)

func flow() *board {
	const (
		inService = `batondiff_service="$service"`
		inScope   = inService + `, batondiff_environment=~"$environment"`
		byHop     = "batondiff_from, batondiff_to"
		byField   = byHop + ", batondiff_field"
		// A name taken from content is "(hidden)", and is no one field.
		fields = "batondiff_fields_total{" + inScope + `, batondiff_field!="(hidden)"`
		sent   = fields + `, batondiff_from=~"$sender"`
		kept   = `, batondiff_fate="kept"}`
	)
	arrives := func(within string) string {
		over := func(counter string) string {
			return fmt.Sprintf("sum by (%s) (increase(%s[%s]))", byField, counter, within)
		}
		return share(over(sent+kept), over(sent+"}"))
	}
	anyOf := func(v *dashboard.QueryVariableBuilder) *dashboard.QueryVariableBuilder {
		all := dashboard.StringOrArrayOfString{String: new("$__all")}
		return v.IncludeAll(true).Current(dashboard.VariableOption{Text: dashboard.StringOrArrayOfString{String: new("All")}, Value: all})
	}
	return newBoard("flow", "flow of a service").Time("now-7d", "now").
		WithVariable(labelVariable("service", "Service", "label_values("+handoffs+", batondiff_service)")).
		// The pattern also matches a service that names no environment.
		WithVariable(anyOf(labelVariable("environment", "Environment", "label_values("+handoffs+"{"+inService+"}, batondiff_environment)")).AllValue(".*")).
		WithVariable(anyOf(labelVariable("sender", "From", "label_values("+handoffs+"{"+inScope+"}, batondiff_from)")).Multi(true)).
		Annotation(newPrompts("Senders' new prompts", "purple", `batondiff_prompt_uses_total{batondiff_agent=~"$sender"}`)).
		WithPanel(labelled("Every field and hop", "Of the times that the sender had a field, the share in which the receiver saw it unchanged. "+
			"Summaries drop things on purpose, so a low share is no alarm.", "arrives", "sort("+arrives("$__range")+")").
			Unit(units.PercentUnit).DataLinks(toHop()).Span(12).Height(12)).
		WithPanel(labelled("What has moved", "The share in the last hour, less that in the whole time. With few runs an hour it is noisy.", "change",
			"sort(("+arrives("1h")+") - ("+arrives("$__range")+"))").Unit(units.PercentUnit).DataLinks(toHop()).Span(12).Height(12)).
		WithPanel(graph("What arrives from $sender", "", units.PercentUnit,
			query(share(rate(sent+kept, byField), rate(sent+"}", byField)), "{{batondiff_field}} → {{batondiff_to}}")).
			Interval("1h").Repeat("sender").RepeatDirection(dashboard.PanelRepeatDirectionV).Span(24).Height(9)).
		WithPanel(graph("Coverage", "The handoffs that could be checked. The others are in no field's share.", units.PercentUnit,
			query(share(rate(handoffs+"{"+inScope+`, batondiff_checked="true"}`, byHop), rate(handoffs+"{"+inScope+"}", byHop)), "{{batondiff_from}} → {{batondiff_to}}")).
			Interval("1h").Span(24))
}
