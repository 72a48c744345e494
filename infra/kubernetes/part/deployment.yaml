apiVersion: apps/v1
kind: Deployment
metadata:
  name: ta
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  template:
    spec:
      # Kubernetes would otherwise set variables that begin with TA_, after the services' names.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: part
          image: ticari-asistan
          args: [$(PART)]
          env:
            - name: PART
              valueFrom:
                fieldRef: { fieldPath: "metadata.labels['app.kubernetes.io/component']" }
          envFrom:
            - configMapRef: { name: ta-settings }
            - secretRef: { name: ta-secrets }
          ports:
            - { name: http, containerPort: 3000 }
            - { name: monitor, containerPort: 9464 }
          livenessProbe:
            httpGet: { path: /live, port: monitor }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /ready, port: monitor }
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            # Requests go on arriving until every node has heard that this pod is leaving.
            preStop:
              sleep: { seconds: 5 }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: scratch, mountPath: /tmp, subPath: tmp }
            - { name: scratch, mountPath: /data, subPath: data }
      volumes:
        - { name: scratch, emptyDir: {} }
