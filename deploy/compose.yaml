# batondiff with Jaeger, Prometheus and Grafana, for one machine: docker compose -f deploy/compose.yaml up
name: batondiff

services:
  batondiff:
    build: ..
    command: [--config, /etc/batondiff/recipe-everything.yaml]
    environment:
      BACKEND_ENDPOINT: jaeger:4317
    ports:
      - 127.0.0.1:4317:4317
      - 127.0.0.1:4318:4318
      - 127.0.0.1:9090:9090 # Prometheus
    volumes:
      - ledger:/data # Also the state folder.
    stop_grace_period: 30s
    depends_on: [jaeger]

  jaeger:
    image: jaegertracing/jaeger:2.12.0
    ports:
      - 127.0.0.1:16686:16686

  prometheus:
    image: prom/prometheus:v3.5.0
    # prometheus.yaml scrapes localhost, so that it also works without containers.
    network_mode: service:batondiff
    command: [--config.file=/etc/prometheus/prometheus.yaml, --enable-feature=exemplar-storage]
    volumes:
      - ./prometheus:/etc/prometheus:ro

  grafana:
    image: grafana/grafana:12.1.0
    environment:
      PROMETHEUS_URL: http://batondiff:9090
      JAEGER_URL: http://jaeger:16686
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Editor # Trace links open in Explore, which a Viewer may not use.
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - ./grafana/provisioning:/etc/grafana/provisioning:ro
      - ./grafana/dashboards:/var/lib/grafana/dashboards:ro

volumes:
  ledger:
