type: findings
display_name: Findings Connector

status:
  disable_codecov_badge: true
  class: connector
  stability:
    alpha: [traces_to_traces, traces_to_logs, traces_to_metrics]
