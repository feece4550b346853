# Grafana fills in PROMETHEUS_URL and JAEGER_URL from its environment,
# for example http://localhost:9090 and http://localhost:16686.
apiVersion: 1
datasources:
  - name: Prometheus
    uid: prometheus
    type: prometheus
    access: proxy
    url: $PROMETHEUS_URL
    jsonData:
      # The connector's interval, which is longer than the scrape's.
      timeInterval: 15s
      # Makes each exemplar a link to its trace.
      exemplarTraceIdDestinations:
        - name: trace_id
          datasourceUid: jaeger
  - name: Jaeger
    uid: jaeger
    type: jaeger
    access: proxy
    url: $JAEGER_URL
