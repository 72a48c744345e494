resources: [../../part]
nameSuffix: -bi
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: bi }
