resources: [../../part]
nameSuffix: -customers
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: customers }
