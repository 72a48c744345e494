resources: [../../part]
nameSuffix: -accounting
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: accounting }
