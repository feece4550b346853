package main

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/cog"
	"github.com/grafana/grafana-foundation-sdk/go/common"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/grafana/grafana-foundation-sdk/go/prometheus"
	"github.com/grafana/grafana-foundation-sdk/go/stat"
	"github.com/grafana/grafana-foundation-sdk/go/table"
	"github.com/grafana/grafana-foundation-sdk/go/timeseries"
	"github.com/grafana/grafana-foundation-sdk/go/units"
)

// board builds the classic dashboard model, which every Grafana can provision from a file.
type board = dashboard.DashboardBuilder //nolint:staticcheck // Its successor needs Grafana 12 or later.

type links = []cog.Builder[dashboard.DashboardLink]

const tag = "batondiff"

func newBoard(name, title string) *board {
	b := dashboard.NewDashboardBuilder("batondiff: " + title) //nolint:staticcheck // See board.
	return b.Uid("batondiff-"+name).Tags([]string{tag}).
		Time("now-6h", "now").Refresh("1m").Tooltip(dashboard.DashboardCursorSyncCrosshair).
		Link(dashboard.NewDashboardLinkBuilder("batondiff").Type(dashboard.DashboardLinkTypeDashboards).Tags([]string{tag}).KeepTime(true)).
		WithVariable(sourceVariable("prometheus", "Prometheus"))
}

// sourceVariable lets the viewer choose among the data sources of one type.
func sourceVariable(plugin, label string) *dashboard.DatasourceVariableBuilder {
	return dashboard.NewDatasourceVariableBuilder(plugin).Label(label).Type(plugin)
}

func source(plugin string) common.DataSourceRef {
	return common.DataSourceRef{Type: &plugin, Uid: new("${" + plugin + "}")}
}

func labelVariable(name, label, query string) *dashboard.QueryVariableBuilder {
	return dashboard.NewQueryVariableBuilder(name).Label(label).Datasource(source("prometheus")).
		Query(dashboard.StringOrMap{String: &query}).
		Refresh(dashboard.VariableRefreshOnTimeRangeChanged).Sort(dashboard.VariableSortAlphabeticalAsc)
}

// total adds a counter up over the dashboard's time range, by the given labels.
func total(counter, by string) string {
	return fmt.Sprintf("sum by (%s) (increase(%s[$__range]))", by, counter)
}

// rate is a counter's growth a second, by the given labels.
func rate(counter, by string) string {
	return fmt.Sprintf("sum by (%s) (rate(%s[$__rate_interval]))", by, counter)
}

func perMinute(counter, by string) string { return "60 * " + rate(counter, by) }

// share gives 0, not a gap, where the part has no series, and a gap where the whole is 0.
func share(part, whole string) string {
	return fmt.Sprintf("(%s or 0 * %s) / (%[2]s > 0)", part, whole)
}

func query(expr, legend string) *prometheus.DataqueryBuilder {
	return prometheus.NewDataqueryBuilder().Datasource(source("prometheus")).Expr(expr).LegendFormat(legend).Range()
}

func instant(expr string) *prometheus.DataqueryBuilder { return query(expr, "").RefId("A").Instant() }

func figure(title, description, unit, expr string) *stat.PanelBuilder {
	return stat.NewPanelBuilder().Title(title).Description(description).Unit(unit).Span(6).Height(4).
		Datasource(source("prometheus")).WithTarget(instant(expr)).
		ColorMode(common.BigValueColorModeNone).GraphMode(common.BigValueGraphModeNone).
		ReduceOptions(common.NewReduceDataOptionsBuilder().Calcs([]string{"lastNotNull"}))
}

func graph(title, description, unit string, queries ...*prometheus.DataqueryBuilder) *timeseries.PanelBuilder {
	panel := timeseries.NewPanelBuilder().Title(title).Description(description).Unit(unit).Min(0).Span(12).Height(8).
		Datasource(source("prometheus")).
		Legend(common.NewVizLegendOptionsBuilder().ShowLegend(true).DisplayMode(common.LegendDisplayModeList).Placement(common.LegendPlacementBottom))
	if unit == units.PercentUnit {
		panel.Max(1)
	}
	for i, q := range queries {
		panel.WithTarget(q.RefId(string(rune('A' + i))))
	}
	return panel
}

func grid(title, description, plugin string) *table.PanelBuilder {
	return table.NewPanelBuilder().Title(title).Description(description).Span(24).Datasource(source(plugin)).
		Footer(common.NewTableFooterOptionsBuilder().Show(false).Reducer([]string{}))
}

// ranking is a table of the labels of a total, the largest first.
func ranking(title, description, expr string) *table.PanelBuilder {
	return labelled(title, description, "count", "sort_desc(topk(50, "+expr+" > 0))")
}

// toHop leads from a row of a labelled table to its hop.
func toHop() links {
	return links{dashboard.NewDashboardLinkBuilder("This hop in detail").Type(dashboard.DashboardLinkTypeLink).
		Url("/d/batondiff-hop?var-sender=${__data.fields.from:percentencode}&var-receiver=${__data.fields.to:percentencode}&${__url_time_range}")}
}

// labelled is a table with a column for each label, and one for the value.
func labelled(title, description, value, expr string) *table.PanelBuilder {
	return grid(title, description, "prometheus").Height(9).Decimals(0).
		WithTarget(instant(expr).Format(prometheus.PromQueryFormatTable)).
		WithTransformation(dashboard.DataTransformerConfig{Id: "organize", Options: map[string]any{
			"excludeByName": map[string]bool{"Time": true},
			"renameByName":  map[string]string{"Value": value},
		}}).
		WithTransformation(dashboard.DataTransformerConfig{Id: "renameByRegex", Options: map[string]string{
			"regex": "batondiff_(.*)", "renamePattern": "$1",
		}})
}
