resources: [../../part]
nameSuffix: -mail
labels:
  - includeSelectors: true
    pairs: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: mail }
