apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: ta
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: ticari-asistan }
