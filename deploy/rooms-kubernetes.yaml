# Push the image to your registry, name it below, and:
#     kubectl create configmap rooms-balancer --from-file=default.conf=deploy/rooms-nginx.conf
#     kubectl apply -f deploy/rooms-kubernetes.yaml
# Each further replica needs a Service of its own here, and its lines in rooms-nginx.conf.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rooms
spec:
  replicas: 2
  serviceName: rooms
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app: rooms}
  template:
    metadata:
      labels: {app: rooms}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9100"}
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 310  # Above --drain-seconds.
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: rooms
          image: tilerack:2.0.0
          args: [rooms, --metrics-port, "9100"]
          ports:
            - {name: http, containerPort: 8001}
            - {name: metrics, containerPort: 9100}
          env:
            - name: TILERACK_API_KEYS
              valueFrom:
                secretKeyRef: {name: tilerack, key: api-keys, optional: true}
          resources:
            requests: {cpu: "1", memory: 256Mi}
            limits: {memory: 1Gi}
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 90
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          livenessProbe:
            tcpSocket: {port: http}
---
apiVersion: v1
kind: Service
metadata:
  name: rooms-0
spec:
  selector: {statefulset.kubernetes.io/pod-name: rooms-0}
  publishNotReadyAddresses: true  # So that players can resume while it lets its games finish.
  ports:
    - {name: http, port: 8001}
---
apiVersion: v1
kind: Service
metadata:
  name: rooms-1
spec:
  selector: {statefulset.kubernetes.io/pod-name: rooms-1}
  publishNotReadyAddresses: true  # So that players can resume while it lets its games finish.
  ports:
    - {name: http, port: 8001}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rooms-balancer
spec:
  replicas: 2
  selector:
    matchLabels: {app: rooms-balancer}
  template:
    metadata:
      labels: {app: rooms-balancer}
    spec:
      automountServiceAccountToken: false
      containers:
        - name: nginx
          image: nginxinc/nginx-unprivileged:1.28-alpine
          # Each player takes two of nginx's connections, and the image allows only 1,024.
          command: [sh, -c, "sed 's/1024/16384/' /etc/nginx/nginx.conf > /tmp/nginx.conf && exec nginx -c /tmp/nginx.conf -g 'daemon off;'"]
          ports:
            - {name: http, containerPort: 8081}
          readinessProbe:
            tcpSocket: {port: http}
          volumeMounts:
            - {name: configuration, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: configuration
          configMap: {name: rooms-balancer}
---
apiVersion: v1
kind: Service
metadata:
  name: rooms
spec:
  selector: {app: rooms-balancer}
  ports:
    - {name: http, port: 80, targetPort: http}
