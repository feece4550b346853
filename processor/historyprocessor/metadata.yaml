type: history
display_name: History Processor

status:
  disable_codecov_badge: true
  class: processor
  stability:
    alpha: [traces]

telemetry:
  metrics:
    processor_history_added_spans_lost:
      enabled: true
      stability: development
      description: Results that the next consumer refused for good, or for so long that too many waited.
      unit: "{span}"
      sum:
        value_type: int
        monotonic: true
    processor_history_bytes_held:
      enabled: true
      stability: development
      description: Estimated memory held by what has been learnt.
      unit: "By"
      sum:
        value_type: int
        monotonic: false
    processor_history_evictions:
      enabled: true
      stability: development
      description: Entries forgotten to stay within the memory budget.
      unit: "{entry}"
      sum:
        value_type: int
        monotonic: true
    processor_history_storage_failures:
      enabled: true
      stability: development
      description: Attempts to read or store the state that failed.
      unit: "{attempt}"
      sum:
        value_type: int
        monotonic: true
