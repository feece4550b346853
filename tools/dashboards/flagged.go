package main

import (
	"github.com/grafana/grafana-foundation-sdk/go/cog/variants"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/table"
	"github.com/grafana/grafana-foundation-sdk/go/tempo"
	"github.com/grafana/grafana-foundation-sdk/go/units"
)

func flagged() *board {
	const limit = 100
	// The SDK has no builder for Jaeger's queries.
	inJaeger := variants.NewUnknownDataqueryBuilderFromObject(variants.UnknownDataquery{
		"refId": "A", "queryType": "search", "service": "batondiff", "tags": "batondiff.flagged=true", "limit": limit,
	})
	inTempo := tempo.NewDataqueryBuilder().RefId("A").QueryType("traceql").Limit(limit).TableType(tempo.SearchTableTypeSpans).
		Query(`{ resource.service.name = "batondiff" && span.batondiff.flagged = true && span.batondiff.kind != nil } | select(span.batondiff.message)`)
	traces := func(plugin string) *table.PanelBuilder {
		return grid("Flagged traces", "Click a trace id to open it.", plugin).Height(14)
	}
	return newBoard("flagged", "flagged chains").
		WithVariable(sourceVariable("jaeger", "Jaeger")).
		WithVariable(sourceVariable("tempo", "Tempo")).
		WithPanel(graph("Flagged chains", "Chains a minute, by root cause. Each dot leads to a trace.", units.Short,
			query(perMinute(flaggedChains, "batondiff_kind, batondiff_agent"), "{{batondiff_kind}} by {{batondiff_agent}}").Exemplar(true)).Span(24)).
		WithRow(dashboard.NewRowBuilder("In Jaeger")).
		WithPanel(traces("jaeger").WithTarget(inJaeger)).
		// Collapsed, so that it runs no query where there is no Tempo.
		WithRow(dashboard.NewRowBuilder("In Tempo").Collapsed(true).WithPanel(traces("tempo").WithTarget(inTempo)))
}
