# batondiff as a native sidecar (Kubernetes 1.29 or later), which starts before the application
# and stops after it. Replace the two images and BACKEND_ENDPOINT.
#
# It is a StatefulSet because a pod's own disk, and the baselines on it, would go with each rollout.
# An application that must be a Deployment runs scale-sidecar.yaml, and leaves baselines to gateway.yaml.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: agents
spec:
  replicas: 1
  serviceName: agents
  selector:
    matchLabels: {app.kubernetes.io/name: agents}
  template:
    metadata:
      labels: {app.kubernetes.io/name: agents}
    spec:
      terminationGracePeriodSeconds: 60
      securityContext: {fsGroup: 65532}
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
          volumeMounts:
            - {name: data, mountPath: /data}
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
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 2Gi}
