resources: [../../part]
nameSuffix: -gateway
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: gateway }
