type: ui
display_name: UI Extension

status:
  disable_codecov_badge: true
  class: extension
  stability:
    alpha: [extension]

tests:
  config:
    endpoint: localhost:0
