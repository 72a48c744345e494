resources: [../../part]
nameSuffix: -admin
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: admin }
