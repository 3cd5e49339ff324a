# The public routes, one by one: metrics and probes are not among them.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ninesix
  annotations:
    # With another controller, set the like: room for an import, time for a search, and batches sent as they come.
    nginx.ingress.kubernetes.io/proxy-body-size: 17m
    nginx.ingress.kubernetes.io/proxy-read-timeout: "75"
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
spec:
  rules:
    - host: ninesix.localhost
      http:
        paths:
          - path: /
            pathType: Exact
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /puzzles
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /types
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /players
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /q/swagger-ui
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /q/openapi
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
