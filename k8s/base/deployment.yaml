apiVersion: apps/v1
kind: Deployment
metadata:
  name: ninesix
spec:
  # The autoscaler owns the number of replicas.
  selector:
    matchLabels:
      app.kubernetes.io/name: ninesix
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels:
        app.kubernetes.io/name: ninesix
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/path: /q/metrics
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # Kubernetes would add variables such as NINESIX_PORT, which look like settings.
      enableServiceLinks: false
      # The pause before SIGTERM, and then the 65 s that the service gives requests under way.
      terminationGracePeriodSeconds: 75
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: ninesix
      containers:
        - name: ninesix
          image: ninesix:2.0.0
          ports:
            - name: http
              containerPort: 8080
          envFrom:
            - configMapRef:
                name: ninesix
          env:
            - name: QUARKUS_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: ninesix
                  key: database-password
            - name: NINESIX_OPERATOR_KEY
              valueFrom:
                secretKeyRef:
                  name: ninesix
                  key: operator-key
                  optional: true
          resources:
            requests:
              cpu: "1"
              memory: 768Mi
            limits:
              # One more than the search threads, so that a full pool does not throttle the cheap routes.
              cpu: "3"
              memory: 768Mi
          startupProbe:
            httpGet:
              path: /q/health/started
              port: http
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet:
              path: /q/health/ready
              port: http
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet:
              path: /q/health/live
              port: http
            periodSeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # Keep serving until the ingress controller has heard that this pod is leaving.
            preStop:
              sleep:
                seconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: tmp
          emptyDir:
            sizeLimit: 64Mi
