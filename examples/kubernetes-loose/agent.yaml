apiVersion: apps/v1
kind: Deployment
metadata: { name: agent }
spec:
  selector:
    matchLabels: { app: agent }
  template:
    metadata:
      labels: { app: agent }
    spec:
      hostPID: true
      containers:
        - name: agent
          image: busybox:1.37
          command: [sleep, infinity]
          env:
            - name: DATABASE
              valueFrom:
                secretKeyRef: { name: database, key: url }
          volumeMounts:
            - { name: deploy, mountPath: /etc/deploy }
            - { name: logs, mountPath: /logs, readOnly: true }
      volumes:
        - name: deploy
          secret:
            secretName: deploy
            items: [{ key: login, path: login }]
        - name: logs
          hostPath: { path: /var/log }
---
# It bounds what comes in, and nothing that goes out.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: isolate }
spec:
  podSelector:
    matchLabels: { app: agent }
