apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ta
spec:
  tls:
    - { hosts: [erp.example.com], secretName: ta-tls }
  rules:
    - host: erp.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: ta-gateway, port: { name: http } }
