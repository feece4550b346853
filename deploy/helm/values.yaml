# One batondiff for a cluster, through the OpenTelemetry project's own chart:
#   helm install batondiff open-telemetry/opentelemetry-collector -f deploy/helm/values.yaml
# Replace the image and BATONDIFF_FORWARD. Applications send to http://batondiff:4318.
fullnameOverride: batondiff
# The old pod stops before the new one starts, and hands it the volume with the baselines.
mode: statefulset
statefulset:
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 2Gi}
extraVolumeMounts:
  - {name: data, mountPath: /data}
podSecurityContext: {fsGroup: 65532}
terminationGracePeriodSeconds: 60
# A second replica would get half of each chain. docs/deployment.md shows how to run several.
replicaCount: 1

image:
  repository: batondiff
  tag: dev

# Without the chart's ConfigMap, the built-in configuration runs. For another, add
# --config=/etc/batondiff/NAME.yaml below, or remove these two lines and write an alternateConfig.
configMap:
  create: false

command:
  extraArgs:
    # The chart's probes ask this extension.
    - --set=extensions.health_check.endpoint=${env:BATONDIFF_HOST}:13133
    - --set=service.extensions=[state, health_check]
    # Printed findings would put excerpts of your content into the pod's log.
    - --set=exporters.nop={}
    - --set=service.pipelines.traces/findings.exporters=[nop]

extraEnvs:
  - {name: BATONDIFF_FORWARD, value: "jaeger-collector:4317"}

ports:
  jaeger-compact: {enabled: false}
  jaeger-thrift: {enabled: false}
  jaeger-grpc: {enabled: false}
  zipkin: {enabled: false}

resources:
  requests: {cpu: 500m, memory: 512Mi}
  limits: {memory: 1Gi}

securityContext:
  runAsNonRoot: true
  readOnlyRootFilesystem: true
  allowPrivilegeEscalation: false
  capabilities: {drop: [ALL]}
  seccompProfile: {type: RuntimeDefault}
