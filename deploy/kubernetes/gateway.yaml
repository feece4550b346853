# The gateway and history tiers of docs/deployment.md. Replace the image and BACKEND_ENDPOINT, and make the key:
#   kubectl create secret generic batondiff --from-literal=hash-key="$(openssl rand -hex 32)"
# Sidecars (sidecar.yaml) then run with --config /etc/batondiff/scale-sidecar.yaml.
apiVersion: v1
kind: Service
metadata:
  name: batondiff-gateway
spec:
  # Headless, so that sidecars see each gateway's own address.
  clusterIP: None
  selector: {app.kubernetes.io/name: batondiff-gateway}
  ports:
    - {name: otlp-grpc, port: 4317, appProtocol: grpc}
---
apiVersion: apps/v1
# Each gateway keeps what the backend has not taken on a volume that outlives its pod.
kind: StatefulSet
metadata:
  name: batondiff-gateway
spec:
  # Each change of this number splits some running chains, so do not let an autoscaler move it often.
  replicas: 3
  serviceName: batondiff-gateway
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: batondiff-gateway}
  template:
    metadata:
      labels: {app.kubernetes.io/name: batondiff-gateway}
    spec:
      terminationGracePeriodSeconds: 60
      securityContext: {fsGroup: 65532}
      containers:
        - name: batondiff
          image: batondiff:dev
          args: [--config, /etc/batondiff/scale-gateway.yaml]
          env:
            - {name: BACKEND_ENDPOINT, value: "jaeger-collector:4317"}
            - {name: HISTORY_ENDPOINT, value: "batondiff-history:4317"}
            - {name: BATONDIFF_HASH_KEY, valueFrom: {secretKeyRef: {name: batondiff, key: hash-key}}}
            - {name: GOMEMLIMIT, value: 1800MiB}
          ports:
            - {name: otlp-grpc, containerPort: 4317}
            - {name: telemetry, containerPort: 8888}
          readinessProbe:
            httpGet: {port: 13133}
          resources:
            requests: {cpu: "2", memory: 2Gi}
            limits: {memory: 2Gi}
          volumeMounts:
            - {name: data, mountPath: /data}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 2Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: batondiff-history
spec:
  selector: {app.kubernetes.io/name: batondiff-history}
  ports:
    - {name: otlp-grpc, port: 4317, appProtocol: grpc}
    - {name: findings, port: 8889}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: batondiff-history
spec:
  replicas: 1
  serviceName: batondiff-history
  selector:
    matchLabels: {app.kubernetes.io/name: batondiff-history}
  template:
    metadata:
      labels: {app.kubernetes.io/name: batondiff-history}
    spec:
      terminationGracePeriodSeconds: 60
      securityContext: {fsGroup: 65532}
      containers:
        - name: batondiff
          image: batondiff:dev
          args: [--config, /etc/batondiff/scale-history.yaml]
          env:
            - {name: BACKEND_ENDPOINT, value: "jaeger-collector:4317"}
            - {name: GOMEMLIMIT, value: 900MiB}
          ports:
            - {name: otlp-grpc, containerPort: 4317}
            - {name: telemetry, containerPort: 8888}
            - {name: findings, containerPort: 8889}
          readinessProbe:
            httpGet: {port: 13133}
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {memory: 1Gi}
          volumeMounts:
            - {name: data, mountPath: /data}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 20Gi}
