# Two or more replicas on an outside database, behind TLS. Replace each example with your own.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: ninesix
resources:
  - ../../base
images:
  - name: ninesix
    newName: registry.example.com/ninesix
    newTag: 2.0.0
configMapGenerator:
  - name: ninesix
    behavior: merge
    literals:
      - QUARKUS_DATASOURCE_JDBC_URL=jdbc:postgresql://postgres.example.com:5432/ninesix?sslmode=require
patches:
  - target: {kind: Ingress}
    patch: |-
      - {op: add, path: /spec/ingressClassName, value: example} # from: kubectl get ingressclass
      - {op: replace, path: /spec/rules/0/host, value: puzzles.example.com}
      - {op: add, path: /spec/tls, value: [{hosts: [puzzles.example.com], secretName: ninesix-tls}]}
