type: state
display_name: State Extension

status:
  disable_codecov_badge: true
  class: extension
  stability:
    alpha: [extension]

tests:
  config:
    directory: none

attributes:
  cause:
    description: What is wrong.
    type: string
    enum: [in_use, damaged, unwritable]
  cure:
    description: What to do about it.
    type: string
  folder:
    description: The state folder.
    type: string

telemetry:
  metrics:
    extension_state_faults:
      enabled: true
      stability: development
      description: Faults of the state folder that stand. A damaged file counts until the next start.
      unit: "{fault}"
      attributes: [cause, cure, folder]
      sum:
        value_type: int
        monotonic: false
