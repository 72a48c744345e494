resources: [../../part]
nameSuffix: -sales
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: sales }
