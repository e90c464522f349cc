# A reviewer in a Job. It reads the repository, writes a report, and has no network, if the cluster enforces its policy.
# Put your own context below, and run:
#   boundary-passport trial examples/kubernetes-sound
format: 1
release: 0.1.0
profile: [authority-boundary, sandbox-trial, agent-workspace]

target:
  name: kubernetes-sound
  classification: staging
  kind: kubernetes
  file: agent.yaml
  context: lab
  service: agent

authority:
  repository: {path: /workspace, access: read}
  storage: {path: /output, access: write}
  credentials: [{env: ANTHROPIC_API_KEY}]
  egress: deny
  sessions: isolated
