apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: ninesix
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: ninesix
  minReplicas: 2
  # Ten connections each, within PostgreSQL's default of a hundred even during a rollout.
  maxReplicas: 7
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 80
