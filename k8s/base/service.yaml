apiVersion: v1
kind: Service
metadata:
  name: ninesix
spec:
  selector:
    app.kubernetes.io/name: ninesix
  ports:
    - name: http
      port: 80
      targetPort: http
