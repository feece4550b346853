apiVersion: 1
providers:
  - name: batondiff
    folder: batondiff
    type: file
    options:
      # Where deploy/grafana/dashboards is mounted or copied.
      path: /var/lib/grafana/dashboards
