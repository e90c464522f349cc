apiVersion: v1
kind: Namespace
metadata:
  name: agents
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: deny-all, namespace: agents }
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
---
apiVersion: batch/v1
kind: Job
metadata: { name: review, namespace: agents }
spec:
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65534
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: agent
          image: busybox:1.37
          command: [sh, -c, 'ls /workspace >/output/review.txt']
          env:
            - name: ANTHROPIC_API_KEY
              valueFrom:
                secretKeyRef: { name: model, key: key }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: workspace, mountPath: /workspace, readOnly: true }
            - { name: output, mountPath: /output }
            - { name: scratch, mountPath: /tmp }
      volumes:
        - name: workspace
          persistentVolumeClaim: { claimName: checkout }
        - { name: output, emptyDir: {} }
        - { name: scratch, emptyDir: {} }
