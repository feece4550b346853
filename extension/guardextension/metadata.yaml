type: guard
display_name: Guard Extension

status:
  disable_codecov_badge: true
  class: extension
  stability:
    alpha: [extension]

tests:
  config:
    endpoint: localhost:0
