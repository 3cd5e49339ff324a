# In: the namespaces of the ingress controller and of Prometheus. Out: DNS, and PostgreSQL on its usual port.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ninesix
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: ninesix
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchExpressions:
              - key: kubernetes.io/metadata.name
                operator: In
                values: [ingress-nginx, traefik, kube-system, monitoring]
      ports:
        - port: 8080
  egress:
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
    - ports:
        - port: 5432
