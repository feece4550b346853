package main

import (
	"fmt"

	"github.com/grafana/grafana-foundation-sdk/go/units"
)

// own selects one of the collector's own metrics, whose suffix depends on how its telemetry is set up.
func own(name string) string {
	return fmt.Sprintf(`{__name__=~"otelcol_%s(_bytes|_seconds)?(_total)?", job="$job"}`, name)
}

func health() *board {
	const handoff = "processor_handoff_"
	perInstance := func(name string) string { return "sum by (instance) (" + own(name) + ")" }
	return newBoard("health", "collector health").
		WithVariable(labelVariable("job", "Job", "label_values("+chains+", job)")).
		WithPanel(graph("Spans in and out", "Spans a second. More leave than arrive, because batondiff adds its own.", units.Short,
			query(rate(own("receiver_accepted_spans"), ""), "accepted"),
			query(rate(own("receiver_refused_spans"), ""), "refused"),
			query(rate(own("exporter_sent_spans"), "exporter"), "sent by {{exporter}}"))).
		WithPanel(graph("Failed exports", "Spans, or webhook messages, a second that an exporter gave up on or had no room for.", units.Short,
			query(rate(own("exporter_send_failed_spans"), "exporter"), "{{exporter}} failed"),
			query(rate(own("exporter_send_failed_log_records"), "exporter"), "{{exporter}} failed"),
			query(rate(own("exporter_enqueue_failed_spans"), "exporter"), "{{exporter}} was full")).NoValue("none")).
		WithPanel(graph("Queues", "How full each exporter's queue is. The connector's are named findings/….", units.PercentUnit,
			query("max by (exporter) ("+own("exporter_queue_size")+" / "+own("exporter_queue_capacity")+")", "{{exporter}}"))).
		WithPanel(graph("Analysis at its limits", "Events a second. Spans are forwarded all the same.", units.Short,
			query(rate(own(handoff+"shed_spans"), ""), "spans not analysed"),
			query(rate(own(handoff+"evictions"), ""), "chains closed early"),
			query(rate(own(handoff+"late_spans"), ""), "late spans"),
			query(rate(own(handoff+"added_spans_lost"), ""), "added spans lost"),
			query(rate(own(handoff+"panics"), ""), "internal errors"))).
		WithPanel(graph("Memory", "What analysis holds is bounded by max_memory_mib.", units.BytesIEC,
			query(perInstance("process_memory_rss"), "{{instance}} resident"),
			query(perInstance(handoff+"bytes_held"), "{{instance}} held for analysis")).Span(8)).
		WithPanel(graph("CPU", "Cores in use.", units.Short, query(rate(own("process_cpu"), "instance"), "{{instance}}")).Span(8)).
		WithPanel(graph("Open chains", "Chains that wait for more spans.", units.Short, query(perInstance(handoff+"chains_open"), "{{instance}}")).Span(8)).
		WithPanel(graph("Judge", "Questions a minute. Every outcome but judged gave no result.", units.Short,
			query(perMinute(own(handoff+"judge_questions"), "outcome"), "{{outcome}}")).NoValue("no judge").Span(24))
}
