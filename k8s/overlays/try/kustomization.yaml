# One replica and a PostgreSQL on a volume, at http://ninesix.localhost. docs/operations.md has the steps.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ninesix
resources:
  - ../../base
  - postgres.yaml
configMapGenerator:
  - name: ninesix
    behavior: merge
    literals:
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://postgres:5432/ninesix
patches:
  - target: {kind: HorizontalPodAutoscaler}
    patch: |-
      - {op: replace, path: /spec/minReplicas, value: 1}
      - {op: replace, path: /spec/maxReplicas, value: 2}
  - target: {kind: Deployment}
    patch: |-
      - {op: replace, path: /spec/template/spec/containers/0/resources/requests/cpu, value: 250m}
