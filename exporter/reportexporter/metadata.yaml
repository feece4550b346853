type: report
display_name: Report Exporter
description: Prints batondiff's findings for a person at a terminal.

status:
  disable_codecov_badge: true
  class: exporter
  stability:
    alpha: [traces]
