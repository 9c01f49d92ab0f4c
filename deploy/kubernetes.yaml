# Push the image to your registry, name it below, and:  kubectl apply -f deploy/kubernetes.yaml
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tilerack
spec:
  selector:
    matchLabels: {app: tilerack}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  template:
    metadata:
      labels: {app: tilerack}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9100"}
    spec:
      # Or Kubernetes would set TILERACK_PORT to the Service's URL.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 40
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: tilerack
          image: tilerack:2.0.0
          ports:
            - {name: http, containerPort: 8000}
            - {name: metrics, containerPort: 9100}  # Not in the Service, and needs no key.
          env:
            - {name: TILERACK_METRICS_PORT, value: "9100"}
            - name: TILERACK_API_KEYS
              valueFrom:
                secretKeyRef: {name: tilerack, key: api-keys, optional: true}
          resources:
            requests: {cpu: "1", memory: 384Mi}
            limits: {cpu: "2", memory: 1280Mi}  # The CPU limit sets the number of workers.
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          startupProbe:  # Long enough to compile a large list of your own.
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 15
            timeoutSeconds: 10
            failureThreshold: 4
          lifecycle:
            preStop:  # Keep serving until the Service has stopped sending.
              exec: {command: [sleep, "5"]}
---
apiVersion: v1
kind: Service
metadata:
  name: tilerack
spec:
  selector: {app: tilerack}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: tilerack
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: tilerack}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: tilerack
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: tilerack}
