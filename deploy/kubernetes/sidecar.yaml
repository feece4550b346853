# batondiff as a native sidecar (Kubernetes 1.29 or later), which starts before the application
# and stops after it. Replace the two images and BACKEND_ENDPOINT.
apiVersion: v1
kind: Pod
metadata:
  name: agents
spec:
  initContainers:
    - name: batondiff
      image: batondiff:dev
      restartPolicy: Always
      args: [--config, /etc/batondiff/sidecar.yaml]
      env:
        - {name: BACKEND_ENDPOINT, value: "jaeger-collector:4317"}
        - {name: GOMEMLIMIT, value: 400MiB}
      startupProbe:
        httpGet: {port: 13133}
        periodSeconds: 1
        failureThreshold: 30
      resources:
        requests: {cpu: 100m, memory: 128Mi}
        # Room for the analysis, for a full queue while the backend is down, and for the program.
        limits: {memory: 512Mi}
      securityContext:
        runAsNonRoot: true
        readOnlyRootFilesystem: true
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL]}
        seccompProfile: {type: RuntimeDefault}
  containers:
    - name: app
      image: your-agents:dev
      env:
        - {name: OTEL_EXPORTER_OTLP_ENDPOINT, value: "http://localhost:4318"}
        - {name: OTEL_EXPORTER_OTLP_PROTOCOL, value: http/protobuf}
