# Scrapes a collector that runs config/recipe-everything.yaml. Exemplars need the flag:
#   prometheus --config.file deploy/prometheus/prometheus.yaml --enable-feature=exemplar-storage
global:
  # Shorter than the connector's interval, so that every new series is seen at zero first.
  scrape_interval: 10s
  evaluation_interval: 30s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: batondiff
    static_configs:
      - targets:
          - localhost:8889 # findings
          - localhost:8888 # the collector's own metrics
