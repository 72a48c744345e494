resources: [../../part]
nameSuffix: -identity
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: identity }
