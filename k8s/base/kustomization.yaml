apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - ingress.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
  - network-policy.yaml
configMapGenerator:
  - name: ninesix
    literals:
      - NINESIX_RATE_LIMIT_ENABLED=true
      # The private ranges, where an ingress controller's pods are found. Narrow this to your cluster's pod range.
      - NINESIX_RATE_LIMIT_TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fd00::/8
      - NINESIX_SEARCH_THREADS=2
      - QUARKUS_DATASOURCE_USERNAME=ninesix
