type: incidents
display_name: Incidents Extension

status:
  disable_codecov_badge: true
  class: extension
  stability:
    alpha: [extension]

tests:
  config:
