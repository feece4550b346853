rule_files: [alerts.yaml]
evaluation_interval: 1m

tests:
  - name: an incident alerts while it is open, also over a restart and when its field gets a name
    interval: 1m
    input_series:
      - series: batondiff_incidents_open{instance="a", batondiff_incident_id="3f9a", batondiff_service="clinic", batondiff_environment="production", batondiff_kind="dropped_field", batondiff_severity="warning", batondiff_agent="triage"}
        values: _x10 1x9 stale
      - series: batondiff_incidents_open{instance="b", batondiff_incident_id="3f9a", batondiff_service="clinic", batondiff_environment="production", batondiff_kind="dropped_field", batondiff_severity="warning", batondiff_agent="triage", batondiff_field="allergy"}
        values: _x25 1x19 0x4 stale
    alert_rule_test:
      - {eval_time: 5m, alertname: BatondiffIncident}
      - eval_time: 23m
        alertname: BatondiffIncident
        exp_alerts:
          - exp_labels: &labels {severity: warning, batondiff_incident_id: 3f9a, batondiff_service: clinic, batondiff_environment: production, batondiff_kind: dropped_field, batondiff_severity: warning, batondiff_agent: triage}
            exp_annotations:
              summary: dropped_field by triage in clinic (production)
              description: See batondiff incidents, or /incidents/3f9a on the page.
      - eval_time: 44m
        alertname: BatondiffIncident
        exp_alerts:
          - exp_labels: *labels
            exp_annotations:
              summary: "dropped_field by triage in clinic (production): allergy"
              description: See batondiff incidents, or /incidents/3f9a on the page.
      - {eval_time: 45m, alertname: BatondiffIncident}

  - name: one blind hop alerts among many that are seen, and a rare or slightly blind one does not
    interval: 1m
    input_series:
      - {series: 'batondiff_handoffs_total{batondiff_from="a", batondiff_to="b", batondiff_checked="true"}', values: 0+100x60}
      - {series: 'batondiff_handoffs_total{batondiff_from="a", batondiff_to="b", batondiff_checked="false", batondiff_why="cut short"}', values: 0+2x60}
      - {series: 'batondiff_handoffs_total{batondiff_from="b", batondiff_to="c", batondiff_checked="false", batondiff_why="content capture is off"}', values: 0+2x60}
      - {series: 'batondiff_handoffs_total{batondiff_from="c", batondiff_to="d", batondiff_checked="false", batondiff_why="cut short"}', values: 0x5 1x55}
    alert_rule_test:
      - {eval_time: 5m, alertname: BatondiffCannotSee}
      - eval_time: 30m
        alertname: BatondiffCannotSee
        exp_alerts:
          - exp_labels: {severity: warning, batondiff_from: b, batondiff_to: c, batondiff_why: content capture is off}
            exp_annotations:
              summary: "batondiff cannot see 100% of b → c: content capture is off"
              description: batondiff doctor names the setting that cures it.

  - name: skipped chains alert by their share
    interval: 1m
    input_series:
      - {series: batondiff_chains_total, values: 0+100x60}
      - {series: 'batondiff_chains_unchecked_total{batondiff_why="memory"}', values: 0+20x60}
      - {series: 'batondiff_chains_unchecked_total{batondiff_why="size"}', values: 0+1x60}
    alert_rule_test:
      - eval_time: 30m
        alertname: BatondiffSkipsChains
        exp_alerts:
          - exp_labels: {severity: warning, batondiff_why: memory}
            exp_annotations: {summary: "20% of chains are not analysed: memory"}

  - name: spans without chains alert until a chain is seen
    interval: 1m
    input_series:
      - {series: 'otelcol_receiver_accepted_spans_total{job="batondiff"}', values: 0+50x120}
      - {series: batondiff_chains_total, values: 0x90 1x30}
    alert_rule_test:
      - eval_time: 70m
        alertname: BatondiffSeesNoAgents
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Spans arrive, but none of them reads as an agent's work.
              description: batondiff doctor shows what it makes of them.
      - {eval_time: 100m, alertname: BatondiffSeesNoAgents}

  - name: a healthy, idle collector is quiet until it stops
    interval: 1m
    input_series:
      - {series: 'up{job="batondiff", instance="pod:8889"}', values: 1x90 0x30}
      - {series: 'otelcol_receiver_accepted_spans_total{job="batondiff"}', values: 9x90}
      - {series: 'otelcol_exporter_send_failed_spans_total{job="batondiff", instance="pod:8889", exporter="otlp_grpc"}', values: 0x90}
      - {series: batondiff_chains_total, values: 0x90}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 80m, exp_samples: []}
    alert_rule_test:
      - eval_time: 110m
        alertname: BatondiffDown
        exp_alerts:
          - exp_labels: {severity: error, job: batondiff, instance: "pod:8889"}
            exp_annotations: {summary: "batondiff reports no metrics at pod:8889, so silence means nothing."}
          - exp_labels: {severity: error}
            exp_annotations: {summary: "batondiff reports no metrics, so silence means nothing."}

  - name: a first and a further loss alert, and then clear
    interval: 1m
    input_series:
      - {series: 'up{job="batondiff"}', values: 1x60}
      - {series: 'otelcol_exporter_enqueue_failed_spans_total{job="batondiff", exporter="findings/traces"}', values: _x20 4x40}
      - {series: 'otelcol_exporter_send_failed_log_records{job="batondiff", exporter="webhook"}', values: 1x20 2x40}
      - {series: 'otelcol_processor_handoff_shed_spans_total{job="batondiff"}', values: 0x20 9x40}
    alert_rule_test:
      - {eval_time: 18m, alertname: BatondiffLosesData}
      - eval_time: 25m
        alertname: BatondiffLosesData
        exp_alerts:
          - exp_labels: {severity: error, exporter: findings/traces}
            exp_annotations: {summary: findings/traces has dropped or refused data.}
          - exp_labels: {severity: error, exporter: webhook}
            exp_annotations: {summary: webhook has dropped or refused data.}
          - exp_labels: {severity: error}
            exp_annotations: {summary: The handoff or history processor has skipped analysis or lost results.}
      - {eval_time: 45m, alertname: BatondiffLosesData}

  - name: a loss of history's alerts, and a backend that takes no logs does not
    interval: 1m
    input_series:
      - {series: 'up{job="batondiff"}', values: 1x60}
      - {series: 'otelcol_processor_history_added_spans_lost_total{job="batondiff"}', values: _x20 4x40}
      - {series: 'otelcol_exporter_send_failed_log_records_total{job="batondiff", exporter="otlp_grpc", error_type="Unimplemented"}', values: 1+1x60}
      - {series: 'otelcol_exporter_send_failed_metric_points_total{job="batondiff", exporter="otlp_grpc", error_type="Unimplemented"}', values: 1+1x60}
      - {series: 'otelcol_exporter_refused_log_records_total{job="batondiff", exporter="otlp_grpc"}', values: 1+1x60}
    alert_rule_test:
      - {eval_time: 18m, alertname: BatondiffLosesData}
      - eval_time: 25m
        alertname: BatondiffLosesData
        exp_alerts:
          - exp_labels: {severity: error}
            exp_annotations: {summary: The handoff or history processor has skipped analysis or lost results.}

  - name: a fault of the state folder alerts while it stands
    interval: 1m
    input_series:
      - {series: 'otelcol_extension_state_faults{job="batondiff", cause="unwritable", folder="/data/state", cure="Free space"}', values: 1x9 0x9}
    alert_rule_test:
      - eval_time: 5m
        alertname: BatondiffStateFault
        exp_alerts:
          - exp_labels: {severity: warning, cause: unwritable, folder: /data/state, cure: Free space}
            exp_annotations: {summary: "The state folder /data/state has a fault: unwritable.", description: Free space.}
      - {eval_time: 15m, alertname: BatondiffStateFault}

  - name: an overflow series alerts
    interval: 1m
    input_series:
      - {series: 'batondiff_fields_total{otel_metric_overflow="true"}', values: _x20 1+1x40}
    alert_rule_test:
      - {eval_time: 18m, alertname: BatondiffSeriesOverflow}
      - eval_time: 40m
        alertname: BatondiffSeriesOverflow
        exp_alerts:
          - exp_labels: {severity: info}
            exp_annotations:
              summary: Some findings are counted without their agent, hop or field.
              description: Raise metrics.max_series of the findings connector, or look for agents whose names hold an id.
