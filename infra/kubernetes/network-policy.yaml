apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ta-parts
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: ticari-asistan }
  ingress:
    - ports: [{ port: http }]
      from:
        - podSelector:
            matchLabels: { app.kubernetes.io/name: ticari-asistan }
    - ports: [{ port: monitor }]
      from:
        - namespaceSelector:
            matchLabels: { kubernetes.io/metadata.name: monitoring }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ta-gateway
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: gateway }
  ingress:
    - ports: [{ port: http }]
