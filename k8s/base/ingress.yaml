# The public routes, one by one: metrics and probes are not among them. It suits any controller, and goes to the
# cluster's default one unless an overlay names a class. docs/operations.md says what to set on the controller.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ninesix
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
          - path: /techniques
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /books
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /sheets
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /players
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /packs
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /calibration
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /q/swagger-ui
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
          - path: /q/openapi
            pathType: Prefix
            backend: {service: {name: ninesix, port: {name: http}}}
