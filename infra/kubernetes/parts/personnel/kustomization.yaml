resources: [../../part]
nameSuffix: -personnel
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: personnel }
