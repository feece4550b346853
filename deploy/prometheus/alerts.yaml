# Tested by: promtool test rules deploy/prometheus/alerts_test.yaml
groups:
  - name: batondiff-incidents
    rules:
      # last_over_time carries the alert over a restart. The field is no label of the alert,
      # since its name may be hidden at first, and a new label would page again.
      - alert: BatondiffIncident
        expr: |
          label_replace(
            max by (batondiff_incident_id, batondiff_service, batondiff_environment, batondiff_kind, batondiff_severity, batondiff_class, batondiff_agent, batondiff_owner) (
              last_over_time(batondiff_incidents_open[10m])
            ) > 0,
            "severity", "$1", "batondiff_severity", "(.+)"
          )
        annotations:
          summary: >-
            {{ $labels.batondiff_kind }} by {{ or $labels.batondiff_agent "an agent" }}
            {{- with $labels.batondiff_service }} in {{ . }}{{ end }}
            {{- with $labels.batondiff_environment }} ({{ . }}){{ end }}
            {{- with printf "batondiff_incidents_open{batondiff_incident_id=%q, batondiff_field!=''} > 0" $labels.batondiff_incident_id | query }}: {{ . | first | label "batondiff_field" }}{{ end }}
          description: 'See batondiff incidents{{ with $labels.batondiff_incident_id }}, or /incidents/{{ . }} on the page{{ end }}.'

  - name: batondiff-sight
    rules:
      - alert: BatondiffCannotSee
        expr: |
          sum by (batondiff_from, batondiff_to, batondiff_why) (increase(batondiff_handoffs_total{batondiff_checked="false"}[30m]))
          / on (batondiff_from, batondiff_to) group_left ()
          (sum by (batondiff_from, batondiff_to) (increase(batondiff_handoffs_total[30m])) >= 5)
          > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: 'batondiff cannot see {{ $value | humanizePercentage }} of {{ $labels.batondiff_from }} → {{ $labels.batondiff_to }}: {{ $labels.batondiff_why }}'
          description: batondiff doctor names the setting that cures it.

      - alert: BatondiffSkipsChains
        expr: |
          sum by (batondiff_why) (increase(batondiff_chains_unchecked_total[30m]))
          / on () group_left () (sum(increase(batondiff_chains_total[30m])) >= 5)
          > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: '{{ $value | humanizePercentage }} of chains are not analysed: {{ $labels.batondiff_why }}'

      - alert: BatondiffSeesNoAgents
        expr: |
          sum(increase({__name__=~"otelcol_receiver_accepted_spans(_total)?", job="batondiff"}[1h])) > 0
          and sum(increase(batondiff_chains_total[1h])) == 0
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: Spans arrive, but none of them reads as an agent's work.
          description: batondiff doctor shows what it makes of them.

  - name: batondiff-health
    rules:
      - alert: BatondiffDown
        expr: up{job="batondiff"} == 0 or absent(batondiff_chains_total)
        for: 5m
        labels: {severity: error}
        annotations:
          summary: batondiff reports no metrics{{ with $labels.instance }} at {{ . }}{{ end }}, so silence means nothing.

      # These counters appear with their first failure, already above zero.
      - alert: BatondiffLosesData
        expr: |
          sum by (exporter) (
            (batondiff:losses:sum > batondiff:losses:sum offset 15m)
            or (
              batondiff:losses:sum > 0
              unless batondiff:losses:sum offset 15m
              and on (job, instance) up offset 15m
            )
          )
        labels: {severity: error}
        annotations:
          summary: '{{ with $labels.exporter }}{{ . }} has dropped or refused data.{{ else }}The handoff or history processor has skipped analysis or lost results.{{ end }}'

      # A backend that takes only traces, as Jaeger does, answers logs and metrics with Unimplemented.
      # Spans that are answered so still count, as refused_spans.
      - record: batondiff:losses:sum
        expr: |
          sum by (job, instance, exporter) (
            {job="batondiff", error_type!="Unimplemented", __name__=~"otelcol_(exporter_((send|enqueue)_failed_|refused_spans)|processor_(handoff|history)_(shed_spans|added_spans_lost|panics|storage_failures)).*"}
          )

      - alert: BatondiffStateFault
        expr: sum by (instance, cause, folder, cure) (otelcol_extension_state_faults{job="batondiff"}) > 0
        labels: {severity: warning}
        annotations:
          summary: 'The state folder {{ $labels.folder }} has a fault: {{ $labels.cause }}.'
          description: '{{ $labels.cure }}.'

      - alert: BatondiffSeriesOverflow
        expr: count({__name__=~"batondiff_.+", otel_metric_overflow="true"})
        for: 15m
        labels: {severity: info}
        annotations:
          summary: Some findings are counted without their agent, hop or field.
          description: Raise metrics.max_series of the findings connector, or look for agents whose names hold an id.
