apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ta-backups
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 50Gi }
---
# Not a CronJob, since between backups it notes each minute which invoice numbers have been issued.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ta-backups
spec:
  replicas: 1
  strategy: { type: Recreate }
  selector:
    matchLabels: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: backups }
  template:
    metadata:
      labels: { app.kubernetes.io/name: ticari-asistan, app.kubernetes.io/component: backups }
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        # Or every start would open the backups to the group.
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: backups
          image: ticari-asistan
          command: [node, infra/server/dist/backups-main.js]
          envFrom:
            - configMapRef: { name: ta-settings }
            - secretRef: { name: ta-secrets }
          resources:
            requests: { cpu: 50m, memory: 256Mi }
            # Room for a restore or a check, which runs every service.
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: backups, mountPath: /data }
      volumes:
        - name: backups
          persistentVolumeClaim: { claimName: ta-backups }
