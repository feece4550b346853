type: handoff
display_name: Handoff Processor

status:
  disable_codecov_badge: true
  class: processor
  stability:
    alpha: [traces, logs]

telemetry:
  metrics:
    processor_handoff_added_spans_lost:
      enabled: true
      stability: development
      description: Added spans that the next consumer refused for good, or still refused at shutdown.
      unit: "{span}"
      sum:
        value_type: int
        monotonic: true
    processor_handoff_bytes_held:
      enabled: true
      stability: development
      description: Estimated memory held for analysis, queues included.
      unit: "By"
      sum:
        value_type: int
        monotonic: false
    processor_handoff_chains_open:
      enabled: true
      stability: development
      description: Chains that wait for more spans.
      unit: "{chain}"
      sum:
        value_type: int
        monotonic: false
    processor_handoff_evictions:
      enabled: true
      stability: development
      description: Chains closed early to stay within the memory budget or the size limit of a chain.
      unit: "{chain}"
      sum:
        value_type: int
        monotonic: true
    processor_handoff_handoffs_checked:
      enabled: true
      stability: development
      description: Handoffs whose two sides were compared.
      unit: "{handoff}"
      sum:
        value_type: int
        monotonic: true
    processor_handoff_handoffs_unchecked:
      enabled: true
      stability: development
      description: Handoffs that could not be seen well enough to compare.
      unit: "{handoff}"
      sum:
        value_type: int
        monotonic: true
    processor_handoff_late_spans:
      enabled: true
      stability: development
      description: Spans and log records that came after their chain had closed.
      unit: "{span}"
      sum:
        value_type: int
        monotonic: true
    processor_handoff_panics:
      enabled: true
      stability: development
      description: Internal errors, each of which cost one chain its analysis.
      unit: "{panic}"
      sum:
        value_type: int
        monotonic: true
    processor_handoff_shed_spans:
      enabled: true
      stability: development
      description: Spans and log records that were forwarded without being analysed.
      unit: "{span}"
      sum:
        value_type: int
        monotonic: true
