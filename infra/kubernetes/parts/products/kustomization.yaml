resources: [../../part]
nameSuffix: -products
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: products }
